//! One row of the student's source, with its number and its marks.

use egui::{CursorIcon, Rect, Sense, Ui, pos2, vec2};

use super::listing::{Letter, Listing, Row};
use super::{Moment, write};
use crate::art::{Align, Font};
use crate::c::Span;
use crate::language::{Text, tr};
use crate::ui::tabs::cobra::script_pane::squiggle;
use crate::ui::theme;
use crate::ui::widgets::button;

pub const GUTTER: f32 = 42.0;
pub const ROW_HEIGHT: f32 = 18.0;

/// Marks a row of the statement that has just run.
pub fn paint_band(ui: &Ui, rect: Rect) {
    let palette = theme::palette(ui);
    ui.painter().rect_filled(rect, 0, palette.accent.with_opacity(0.1));
    ui.painter().rect_filled(rect.with_max_x(rect.left() + 2.5), 0, palette.accent);
}

pub struct RowLook<'a> {
    pub listing: &'a Listing,
    pub row: &'a Row,
    pub font: Font,
    /// This statement has just run, and lies at least partly in the row.
    pub running: Option<Span>,
    pub moment: Option<&'a Moment>,
    pub underlined: Option<Span>,
    pub has_breakpoint: bool,
}

impl RowLook<'_> {
    /// Returns whether the line's number was clicked.
    pub fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let Self { listing, row, font, .. } = *self;
        let (palette, painter) = (theme::palette(ui), ui.painter());
        let letters = &listing.letters(row.line)[row.letters.clone()];
        let x =
            |column: usize| rect.left() + GUTTER + (row.indent + column) as f32 * font.width("0");
        let stretch = |span: Span| {
            let start = letters.partition_point(|it| it.offset < span.start);
            let margin = letters.iter().take_while(|it| it.character == ' ').count();
            // A span that is only a line has no end.
            let end = letters.partition_point(|it| span.end == 0 || it.offset < span.end);
            (start.max(margin) < end)
                .then(|| Rect::from_x_y_ranges(x(start.max(margin))..=x(end), rect.y_range()))
        };
        if let Some(span) = self.running {
            paint_band(ui, rect);
            if let Some(place) = stretch(span) {
                let fill = palette.accent.with_opacity(0.2);
                painter.rect_filled(place.expand2(vec2(2.0, -1.0)), 3, fill);
            }
        }
        let alarm = self.moment.map(|it| it.tone.look(palette).1);
        if let Some((place, colour)) = self.underlined.and_then(stretch).zip(alarm) {
            squiggle(painter, place.translate(vec2(0.0, 1.0)), colour.into());
        }
        let middle = rect.center().y;
        let mut column = 0;
        let is_plain = |it: &Letter| it.character.is_ascii_graphic();
        for run in
            letters.chunk_by(|one, next| one.ink == next.ink && is_plain(one) && is_plain(next))
        {
            if run[0].character != ' ' {
                let text: String = run.iter().map(|it| it.character).collect();
                let ink = run[0].ink.colour(palette);
                write(painter, pos2(x(column), middle), Align::Left, font, &text, ink);
            }
            column += run.len();
        }
        if row.letters.start > 0 {
            return false;
        }
        let gutter = rect.with_max_x(rect.left() + GUTTER - 4.0);
        let response = ui.interact(gutter, ui.scope_id().with(row.line), Sense::CLICK);
        let name = tr!("Breakpoint at line {line} of the C", line = Text::verbatim(row.line));
        button::describe(&response, name, Some(self.has_breakpoint));
        if self.has_breakpoint || response.hovered() {
            let colour = palette.red.with_opacity(if self.has_breakpoint { 1.0 } else { 0.4 });
            painter.circle_filled(gutter.left_center() + vec2(9.0, 0.0), 4.5, colour);
        }
        let usual = if self.running.is_some() { palette.text_strong } else { palette.text_weak };
        let (at, number) = (pos2(gutter.right() - 4.0, middle), row.line.to_string());
        write(painter, at, Align::Right, Font::mono(11.0), &number, alarm.unwrap_or(usual));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        response.on_hover_text(tr!("Click for a breakpoint")).clicked()
    }
}
