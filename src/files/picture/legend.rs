//! What the pieces on a sheet's boards stand for, since paper has no tooltips.

use super::page::Style;
use crate::art::{Align, BoardImage, DisplayList, LevelArt, Pen, Point, pt};
use crate::core::level::{AnyLevel, Kind, with_game};
use crate::language::Text;

const SIDE: f32 = 15.0;
const GAP: Point = pt(12.0, 3.0);
const WORDS: Style = Style::prose(8.0);

fn pieces_of<L: LevelArt>(levels: &[AnyLevel]) -> Vec<(Text, DisplayList)> {
    let own: Vec<L> = levels.iter().filter_map(|level| level.clone().try_into().ok()).collect();
    if own.is_empty() { Vec::new() } else { L::legend(&own, BoardImage::PALETTE) }
}

/// Draws a legend of the pieces in `levels`, and returns its height.
pub fn draw(pen: &mut dyn Pen, levels: &[AnyLevel], width: f32) -> f32 {
    let (mut next, mut end) = (pt(0.0, 0.0), 0.0);
    let pieces = Kind::ALL.map(|kind| with_game!(kind, Game => pieces_of::<Game>(levels)));
    for (name, picture) in pieces.into_iter().flatten() {
        let name = name.to_string();
        let length = 1.25 * SIDE + WORDS.font.width(&name);
        if next.x + length > width {
            next = pt(0.0, end);
        }
        picture.draw(pen, next, SIDE);
        pen.write(next + pt(1.25, 0.5) * SIDE, Align::Left, WORDS.font, &name, WORDS.ink);
        next.x += length + GAP.x;
        end = next.y + SIDE + GAP.y;
    }
    end
}
