//! The student's source, with the line that has just run, its values and the breakpoints.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{CursorIcon, FontId, Galley, Rect, Sense, Ui, pos2, vec2};

use super::listing::{Listing, Row};
use super::variables::{Word, flow};
use super::{Moment, Question};
use crate::art::{Align, Font, Pen, pt};
use crate::c::{Inline, InlineResult, Replay, SourceFile, Span};
use crate::core::cobra::student::stepping::{Recording, Sight, Slot};
use crate::language::{Text, tr};
use crate::ui::tabs::cobra::script_pane::squiggle;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, ScreenPen, button, layout};

const GUTTER: f32 = 42.0;
const ROW_HEIGHT: f32 = 18.0;
/// This many rows stay in view on each side of the current one.
const CONTEXT: f32 = 3.0;

/// A file's index, and a line in it.
type Line = (u16, u32);

pub struct SourcePane {
    pub listings: Vec<Listing>,
    pub breakpoints: BTreeSet<Line>,
    pub file: usize,
    /// The rows are those of this file, at this many columns.
    rows: ((usize, usize), Vec<Row>),
    /// This step and line were last brought into view, with this much room.
    followed: Option<(Option<usize>, Span, Rect)>,
}

/// What stands between two lines of the source.
enum Insert<'a> {
    Values(&'a Sight, Vec<Word>),
    Remark(&'a Moment, Arc<Galley>),
}

impl SourcePane {
    pub fn new(files: &[SourceFile]) -> Self {
        let listings = files.iter().map(Listing::new).collect();
        Self {
            listings,
            breakpoints: BTreeSet::new(),
            file: 0,
            rows: Default::default(),
            followed: None,
        }
    }

    pub fn keep_from(&mut self, earlier: &Self) {
        self.breakpoints =
            earlier.breakpoints.iter().map(|&it| self.line_like(earlier, it)).collect();
    }

    pub fn line_like(&self, earlier: &Self, (file, line): Line) -> Line {
        let found = earlier.listings.get(usize::from(file)).and_then(|old| {
            let file = self.listings.iter().position(|it| it.name == old.name)?;
            Some((file as u16, self.listings[file].line_like(old, line)))
        });
        found.unwrap_or((0, line))
    }

    pub fn toggle_breakpoint(&mut self, line: Line) {
        if !self.breakpoints.remove(&line) {
            self.breakpoints.insert(line);
        }
    }

    /// A line of several statements stops a run only at the first of them.
    pub fn stops_at(&self, replay: &Replay, step: usize) -> bool {
        let span = replay.span(step);
        let follows_on = |before: Span| before.place() == span.place() && before.start < span.start;
        self.breakpoints.contains(&span.place()) && !(step > 0 && follows_on(replay.span(step - 1)))
    }

    /// Fills `ui`. `active` is the one of the `moments` whose message is shown.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: Option<(&Recording, &Sight)>,
        moments: &[Moment],
        active: Option<&Moment>,
    ) -> Option<Question> {
        let area = ui.available_rect_before_wrap();
        let current = shown.map(|(recording, sight)| (recording.replay.span(sight.step), sight));
        let wanted = active.map(|it| it.span).or(current.map(|it| it.0));
        let now = wanted.map(|span| (current.map(|it| it.1.step), span, area));
        let earlier = std::mem::replace(&mut self.followed, now);
        let wanted =
            wanted.filter(|it| earlier != now && usize::from(it.file) < self.listings.len());
        self.file = wanted.map_or(self.file, |it| it.file.into());
        let listing = self.listings.get(self.file)?;

        let font = Font::mono(if area.width() < 560.0 { 12.0 } else { 13.0 });
        let columns = ((area.width() - GUTTER - 6.0) / font.width("0")) as usize;
        if self.rows.0 != (self.file, columns) {
            self.rows = ((self.file, columns), listing.rows(columns));
        }
        let rows = &self.rows.1;
        let is_here = |span: &Span| usize::from(span.file) == self.file;
        let current = current.filter(|it| is_here(&it.0));
        // An insert follows the last row of its statement.
        let rows_of = |span: Span| {
            let first = rows.partition_point(|it| it.line < span.line);
            let starts =
                |it: &Row| listing.letters(it.line).get(it.letters.start).map(|it| it.offset);
            let within = |it: &&Row| {
                starts(it).is_some_and(|start| start < span.end)
                    || (it.line == span.line && span.end == 0)
            };
            first
                ..first
                    + rows[first..].iter().take_while(within).count().max(1).min(rows.len() - first)
        };
        let indent = |span: Span| {
            let margin =
                listing.letters(span.line).iter().take_while(|it| it.character == ' ').count();
            GUTTER + margin.min(columns / 4) as f32 * font.width("0")
        };
        let mut inserts = Vec::new();
        if let Some((span, sight)) = current.filter(|it| !it.1.inline.values.is_empty()) {
            let words = inline_words(ui, &sight.inline);
            let height = flow(&words, font, area.width() - indent(span) - 12.0).1 + 6.0;
            inserts.push((rows_of(span).end, span, height, Insert::Values(sight, words)));
        }
        if let Some(moment) = active.filter(|it| is_here(&it.span) && it.message != Text::EMPTY) {
            let ink = theme::palette(ui).text_strong.into();
            let width = area.width() - indent(moment.span) - 28.0;
            let text = ui.painter().layout(
                widgets::prose(&moment.message),
                FontId::proportional(12.5),
                ink,
                width,
            );
            let after = rows_of(moment.span).end;
            let after = inserts
                .iter()
                .filter(|it| it.1.line == moment.span.line)
                .fold(after, |all, it| all.max(it.0));
            inserts.push((after, moment.span, text.size().y + 16.0, Insert::Remark(moment, text)));
        }
        inserts.sort_by_key(|it| it.0);
        let top_of = |row: usize| {
            4.0 + row as f32 * ROW_HEIGHT
                + inserts.iter().filter(|it| it.0 <= row).map(|it| it.2).sum::<f32>()
        };

        let mut question = None;
        let mut toggled = None;
        let scrolling =
            layout::scroll_area(ui).id_salt(self.file).auto_shrink(false).animated(false);
        scrolling.min_scrolled_height(0.0).show_viewport(ui, |ui, viewport| {
            let whole = ui.allocate_space(vec2(area.width(), top_of(rows.len()) + 8.0)).1;
            let band = |top: f32, height: f32| {
                Rect::from_min_size(whole.min + vec2(0.0, top), vec2(whole.width(), height))
            };
            if let Some(range) = wanted.map(rows_of) {
                let target = band(top_of(range.start), top_of(range.end) - top_of(range.start));
                // A jump lands in the middle, and a step scrolls no more than it must.
                let is_near =
                    earlier.is_some_and(|it| it.2 == area) && ui.clip_rect().intersects(target);
                let spare =
                    ((area.height() - target.height()) / 2.0).clamp(0.0, CONTEXT * ROW_HEIGHT);
                ui.scroll_to_rect(
                    target.expand2(vec2(0.0, spare)),
                    (!is_near).then_some(egui::Align::Center),
                );
                ui.request_repaint();
            }
            let first = ((viewport.top() - top_of(rows.len()) + rows.len() as f32 * ROW_HEIGHT)
                / ROW_HEIGHT) as usize;
            for (index, row) in rows
                .iter()
                .enumerate()
                .skip(first)
                .take_while(|it| top_of(it.0) < viewport.bottom())
            {
                let line = (self.file as u16, row.line);
                let look = RowLook {
                    listing,
                    row,
                    font,
                    running: current.map(|it| it.0).filter(|&it| rows_of(it).contains(&index)),
                    moment: moments.iter().find(|it| it.span.place() == line),
                    underlined: active.map(|it| it.span).filter(|it| it.place() == line),
                    has_breakpoint: self.breakpoints.contains(&line),
                };
                if look.show(ui, band(top_of(index), ROW_HEIGHT)) {
                    toggled = Some(line);
                }
            }
            let mut above = 0.0;
            for (row, span, height, insert) in &inserts {
                let rect = band(4.0 + *row as f32 * ROW_HEIGHT + above, *height);
                above += height;
                question = question.take().or(insert.show(ui, rect, indent(*span), font));
            }
        });
        toggled.inspect(|&line| self.toggle_breakpoint(line));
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
        words.push(Word {
            slot,
            is_boxed: true,
            ..Word::plain(&text[value.range.clone()], palette.text_strong)
        });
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
                let slot = super::variables::show_words(
                    ui,
                    "inline",
                    words,
                    font,
                    inner.translate(vec2(0.0, 1.0)),
                )?;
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

fn paint_band(ui: &Ui, rect: Rect) {
    let palette = theme::palette(ui);
    ui.painter().rect_filled(rect, 0, palette.accent.with_opacity(0.1));
    ui.painter().rect_filled(rect.with_max_x(rect.left() + 2.5), 0, palette.accent);
}

struct RowLook<'a> {
    listing: &'a Listing,
    row: &'a Row,
    font: Font,
    /// This statement has just run, and lies at least partly in the row.
    running: Option<Span>,
    moment: Option<&'a Moment>,
    underlined: Option<Span>,
    has_breakpoint: bool,
}

impl RowLook<'_> {
    /// Returns whether the line's number was clicked.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let Self { listing, row, font, .. } = *self;
        let (palette, painter) = (theme::palette(ui), ui.painter());
        let letters = &listing.letters(row.line)[row.letters.clone()];
        let x =
            |column: usize| rect.left() + GUTTER + (row.indent + column) as f32 * font.width("0");
        let stretch = |span: Span| {
            let start = letters.partition_point(|it| it.offset < span.start);
            let margin = letters.iter().take_while(|it| it.character == ' ').count();
            let end = if span.end == 0 {
                letters.len()
            } else {
                letters.partition_point(|it| it.offset < span.end)
            };
            (start.max(margin) < end)
                .then(|| Rect::from_x_y_ranges(x(start.max(margin))..=x(end), rect.y_range()))
        };
        if let Some(span) = self.running {
            paint_band(ui, rect);
            if let Some(place) = stretch(span) {
                painter.rect_filled(
                    place.expand2(vec2(2.0, -1.0)),
                    3,
                    palette.accent.with_opacity(0.2),
                );
            }
        }
        let alarm = self.moment.map(|it| it.tone.look(palette).1);
        if let Some((place, colour)) = self.underlined.and_then(stretch).zip(alarm) {
            squiggle(painter, place.translate(vec2(0.0, 1.0)), colour.into());
        }
        let mut pen = ScreenPen::new(painter.clone(), pos2(0.0, rect.center().y), 1.0);
        let mut column = 0;
        for run in letters.chunk_by(|one, next| {
            one.ink == next.ink
                && one.character.is_ascii_graphic()
                && next.character.is_ascii_graphic()
        }) {
            if run[0].character != ' ' {
                let text: String = run.iter().map(|it| it.character).collect();
                pen.write(pt(x(column), 0.0), Align::Left, font, &text, run[0].ink.colour(palette));
            }
            column += run.len();
        }
        if row.letters.start > 0 {
            return false;
        }
        let gutter = rect.with_max_x(rect.left() + GUTTER - 4.0);
        let response = ui.interact(gutter, ui.scope_id().with(row.line), Sense::CLICK);
        let line = Text::verbatim(row.line);
        button::describe(
            &response,
            tr!("Breakpoint at line {line} of the C", line),
            Some(self.has_breakpoint),
        );
        if self.has_breakpoint || response.hovered() {
            let colour = palette.red.with_opacity(if self.has_breakpoint { 1.0 } else { 0.4 });
            painter.circle_filled(gutter.left_center() + vec2(9.0, 0.0), 4.5, colour);
        }
        let usual = if self.running.is_some() { palette.text_strong } else { palette.text_weak };
        pen.write(
            pt(gutter.right() - 4.0, 0.0),
            Align::Right,
            Font::mono(11.0),
            &row.line.to_string(),
            alarm.unwrap_or(usual),
        );
        response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(tr!("Click for a breakpoint"))
            .clicked()
    }
}
