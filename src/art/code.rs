//! Draws a C function, and highlights the line that has just run.

use super::{Align, Font, Palette, Pen, Point, pt};
use crate::core::cobra::Code;

/// The font is sized for the largest function, so that it is the same for all of them.
pub const MOST_LINES: usize = 11;
pub const LONGEST_LINE: usize = 35;
/// This is the line height, as a share of the font's size.
const LEADING: f32 = 1.4;
/// This is the margin on each side of the text, as a share of the font's size.
const INSET: f32 = 0.5;

/// Returns the room that a font of size 1 needs.
pub fn extent() -> Point {
    let width = Font::mono(1.0).width("0") * LONGEST_LINE as f32 + 2.0 * INSET;
    pt(width, MOST_LINES as f32 * LEADING)
}

/// Draws the code between `min` and `max`, in the largest font that fits, up to `largest_size`.
pub fn draw(
    pen: &mut dyn Pen,
    palette: &Palette,
    code: Code,
    min: Point,
    max: Point,
    largest_size: f32,
) {
    let (room, needed) = (max - min, extent());
    let size = (room.x / needed.x).min(room.y / needed.y).min(largest_size);
    draw_lines(pen, palette, code.lines, code.current, min, room.x, size);
}

/// Draws lines in a font of that `size`, and marks the `current` one across the `width`.
pub fn draw_lines(
    pen: &mut dyn Pen,
    palette: &Palette,
    lines: &[impl AsRef<str>],
    current: Option<usize>,
    min: Point,
    width: f32,
    size: f32,
) {
    let height = size * LEADING;
    for (index, line) in lines.iter().map(AsRef::as_ref).enumerate() {
        let top = min.y + index as f32 * height;
        let ink = match current {
            Some(current) if current == index => {
                let band = palette.panel.mix(palette.warning, 0.22);
                for (width, colour) in [(width, band), (size / 4.0, palette.warning)] {
                    pen.rect(pt(min.x, top), pt(min.x + width, top + height), 0.0, colour);
                }
                palette.text_strong
            }
            Some(_) => palette.text_weak,
            None => palette.text,
        };
        // Formats differ in what they do with leading spaces.
        let (font, text) = (Font::mono(size), line.trim_start());
        let left = min.x + size * INSET + font.width(&line[..line.len() - text.len()]);
        pen.write(pt(left, top + height / 2.0), Align::Left, font, text, ink);
    }
}
