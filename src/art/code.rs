//! A function of C, with the line that has just run lit.

use super::{Align, Font, Palette, Pen, Point, pt};
use crate::core::cobra::Code;

/// The room is shared out for the largest function, so that the size stays from one to the next.
pub const MOST_LINES: usize = 10;
pub const LONGEST_LINE: usize = 35;
/// From one line to the next, as a share of the font's size.
const LEADING: f32 = 1.4;
/// On each side of the text, as a share of the font's size.
const INSET: f32 = 0.5;

/// The room that a font of size 1 needs.
pub fn extent() -> Point {
    let width = Font::mono(1.0).width("0") * LONGEST_LINE as f32 + 2.0 * INSET;
    pt(width, MOST_LINES as f32 * LEADING)
}

/// Draws it from `min`, as large as fits up to `largest_size`.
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
    let height = size * LEADING;
    for (index, line) in code.lines.iter().enumerate() {
        let top = min.y + index as f32 * height;
        let ink = match code.current {
            Some(current) if current == index => {
                let band = palette.panel.mix(palette.warning, 0.22);
                pen.rect(pt(min.x, top), pt(max.x, top + height), 0.0, band);
                pen.rect(
                    pt(min.x, top),
                    pt(min.x + size / 4.0, top + height),
                    0.0,
                    palette.warning,
                );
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
