//! The numbers along the board's edges, in the game's own coordinates.

use egui::{Align2, Context, FontId, Painter, Rect, Vec2, pos2, vec2};

use super::View;
use crate::art::{Colour, Coordinates, Palette, centre};
use crate::core::position::Position;
use crate::ui::theme;

/// Returns the width of the left ruler and the height of the top one.
pub fn thickness(ctx: &Context) -> Vec2 {
    vec2(if theme::is_narrow(ctx) { 22.0 } else { 32.0 }, 20.0)
}

pub fn paint(
    painter: &Painter,
    view: &View,
    marked: Option<Position>,
    coordinates: Coordinates,
    palette: &Palette,
) {
    let outer = painter.clip_rect();
    let corner = outer.min + thickness(painter.ctx());
    let top = Rect::from_min_max(pos2(corner.x, outer.top()), pos2(outer.right(), corner.y));
    let left = Rect::from_min_max(pos2(outer.left(), corner.y), pos2(corner.x, outer.bottom()));
    let band = palette.backdrop.mix(palette.panel, 0.55);
    painter.rect_filled(top.with_min_x(outer.left()), 0, band);
    painter.rect_filled(left, 0, band);

    let label_every = |room: f32| {
        [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&it| it as f32 * view.cell() >= room)
    };
    let (rows, cols) = view.visible_ranges();
    for (strip, lines, is_top) in [(top, cols, true), (left, rows, false)] {
        let cells =
            lines.map(|it| if is_top { Position::new(0, it) } else { Position::new(it, 0) });
        let painter = painter.with_clip_rect(strip);
        let every = label_every(if is_top { 28.0 } else { 18.0 }).unwrap_or(500);
        let number = |at| {
            let (across, upright) = coordinates.numbers(at, view.size());
            if is_top { across } else { upright }
        };
        let place = |at| {
            let middle = view.to_screen(centre(at));
            if is_top { pos2(middle.x, strip.center().y) } else { pos2(strip.center().x, middle.y) }
        };
        let write = |at, ink: Colour| {
            let font = FontId::proportional(10.5);
            painter.text(place(at), Align2::CENTER_CENTER, number(at), font, ink.into());
        };
        let clearance = if is_top { 24.0 } else { 14.0 };
        let is_clear =
            |at| marked.is_none_or(|marked| place(marked).distance(place(at)) >= clearance);
        for at in cells.filter(|&at| number(at) % every == 0 && is_clear(at)) {
            write(at, palette.text_weak);
        }
        if let Some(at) = marked {
            let pill = Rect::from_center_size(place(at), vec2(28.0, 16.0));
            painter.rect_filled(pill, 4, palette.accent);
            write(at, palette.on_accent);
        }
    }
}
