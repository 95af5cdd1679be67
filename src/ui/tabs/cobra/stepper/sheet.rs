//! Where the rows of a file stand, with the values and the remark that come between them.

use std::ops::Range;
use std::sync::Arc;

use egui::{FontId, Galley, Rect, Sense, Ui, vec2};

use super::listing::{Listing, Row};
use super::row::{GUTTER, ROW_HEIGHT, paint_band};
use super::variables::{Word, flow, show_words};
use super::{Moment, Question};
use crate::art::Font;
use crate::c::{Inline, InlineResult, Span};
use crate::core::cobra::student::stepping::{Sight, Slot};
use crate::language::{Text, tr};
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, button};

const TOP: f32 = 4.0;

/// What stands between two lines of the source.
enum Insert<'a> {
    Values(&'a Sight, Vec<Word>),
    Remark(&'a Moment, Arc<Galley>),
}

/// An insert, which stands before the row with this index.
struct Placed<'a> {
    row: usize,
    span: Span,
    height: f32,
    insert: Insert<'a>,
}

pub struct Sheet<'a> {
    listing: &'a Listing,
    rows: &'a [Row],
    font: Font,
    width: f32,
    /// These are in the order of their rows.
    inserts: Vec<Placed<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn new(listing: &'a Listing, rows: &'a [Row], font: Font, width: f32) -> Self {
        Self { listing, rows, font, width, inserts: Vec::new() }
    }

    pub fn add_values(&mut self, ui: &Ui, span: Span, sight: &'a Sight) {
        let words = inline_words(ui, &sight.inline);
        let height = flow(&words, self.font, self.width - self.indent(span) - 12.0).1 + 6.0;
        self.add(span, height, Insert::Values(sight, words));
    }

    pub fn add_remark(&mut self, ui: &Ui, moment: &'a Moment) {
        let font = FontId::proportional(12.5);
        let ink = theme::palette(ui).text_strong.into();
        let width = self.width - self.indent(moment.span) - 28.0;
        let text = ui.painter().layout(widgets::prose(&moment.message), font, ink, width);
        self.add(moment.span, text.size().y + 16.0, Insert::Remark(moment, text));
    }

    /// An insert follows the last row of its span, and any earlier insert of the same line.
    fn add(&mut self, span: Span, height: f32, insert: Insert<'a>) {
        let earlier = self.inserts.iter().filter(|it| it.span.line == span.line);
        let row = earlier.fold(self.rows_of(span).end, |row, it| row.max(it.row));
        self.inserts.push(Placed { row, span, height, insert });
        self.inserts.sort_by_key(|it| it.row);
    }

    /// Returns the rows from the start of a span's line to the span's end.
    pub fn rows_of(&self, span: Span) -> Range<usize> {
        let first = self.rows.partition_point(|it| it.line < span.line);
        let is_within = |row: &&Row| match self.listing.letters(row.line).get(row.letters.start) {
            _ if span.end == 0 => row.line == span.line,
            letter => letter.is_some_and(|it| it.offset < span.end),
        };
        let count = self.rows[first..].iter().take_while(is_within).count().max(1);
        first..(first + count).min(self.rows.len())
    }

    fn indent(&self, span: Span) -> f32 {
        let margin = self.listing.letters(span.line).iter().take_while(|it| it.character == ' ');
        GUTTER + (margin.count() as f32 * self.font.width("0")).min(self.width / 4.0)
    }

    pub fn top_of(&self, row: usize) -> f32 {
        let inserted: f32 =
            self.inserts.iter().filter(|it| it.row <= row).map(|it| it.height).sum();
        TOP + row as f32 * ROW_HEIGHT + inserted
    }

    /// Returns the rows that may reach into `viewport`, which is measured from the sheet's top.
    pub fn rows_in(&self, viewport: Rect) -> impl Iterator<Item = (usize, &Row)> {
        let inserted: f32 = self.inserts.iter().map(|it| it.height).sum();
        let first = ((viewport.top() - TOP - inserted) / ROW_HEIGHT) as usize;
        let rows = self.rows.iter().enumerate().skip(first);
        rows.take_while(move |it| self.top_of(it.0) < viewport.bottom())
    }

    /// `whole` is where the sheet lies.
    pub fn show_inserts(&self, ui: &Ui, whole: Rect) -> Option<Question> {
        let mut question = None;
        let mut above = TOP;
        for Placed { row, span, height, insert } in &self.inserts {
            let min = whole.min + vec2(0.0, above + *row as f32 * ROW_HEIGHT);
            let rect = Rect::from_min_size(min, vec2(whole.width(), *height));
            question = question.or(insert.show(ui, rect, self.indent(*span), self.font));
            above += height;
        }
        question
    }
}

/// Splits a statement with its values written in, as in `j = (0 - 1 + 3) % 3 → 2`.
fn inline_words(ui: &Ui, inline: &Inline) -> Vec<Word> {
    let palette = theme::palette(ui);
    let plain = |text: &str| {
        text.split_inclusive(' ').map(|it| Word::plain(it, palette.text_weak)).collect::<Vec<_>>()
    };
    let mut words = Vec::new();
    let mut at = 0;
    let text = inline.text.trim_end_matches(';');
    for value in &inline.values {
        words.extend(plain(&text[at..value.range.start]));
        let slot = value.source.clone().map(|(location, ty)| Slot { ty, location });
        let word = Word::plain(&text[value.range.clone()], palette.text_strong);
        words.push(Word { slot, is_boxed: true, ..word });
        at = value.range.end;
    }
    words.extend(plain(&text[at..]));
    let result = match &inline.result {
        // Nothing can be said of what follows from an unset value.
        _ if words.iter().any(|it| it.is_boxed && it.text == "?") => None,
        Some(InlineResult::Value(value))
            if !text.ends_with(&format!("= {value}")) && text != format!("return {value}") =>
        {
            Some(value.clone())
        }
        Some(InlineResult::Truth(true)) => Some(tr!("a condition" => "true").to_string()),
        Some(InlineResult::Truth(false)) => Some(tr!("a condition" => "false").to_string()),
        _ => None,
    };
    words.extend(result.map(|it| Word::plain(&format!(" → {it}"), palette.accent)));
    words
}

impl Insert<'_> {
    fn show(&self, ui: &Ui, rect: Rect, indent: f32, font: Font) -> Option<Question> {
        let palette = theme::palette(ui);
        let inner = rect.with_min_x(rect.left() + indent).with_max_x(rect.right() - 12.0);
        match self {
            Self::Values(sight, words) => {
                paint_band(ui, rect);
                let response = ui.interact(rect, ui.scope_id().with("values"), Sense::hover());
                let text: String = words.iter().map(|it| &*it.text).collect();
                button::describe(&response, Text::verbatim(text), None);
                let slot = show_words(ui, "inline", words, font, inner.translate(vec2(0.0, 1.0)))?;
                // The statement read the value before it wrote anything.
                Some(Question::WhoWroteBefore(slot, sight.step))
            }
            Self::Remark(moment, text) => {
                let (card, colour) = (inner.shrink2(vec2(0.0, 3.0)), moment.tone.look(palette).1);
                ui.painter().rect_filled(card, RADIUS, palette.sunken.mix(colour, 0.18));
                ui.painter().galley(card.min + vec2(8.0, 5.0), text.clone(), colour.into());
                let response = ui.interact(card, ui.scope_id().with("remark"), Sense::hover());
                response.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Label, true, text.text())
                });
                None
            }
        }
    }
}
