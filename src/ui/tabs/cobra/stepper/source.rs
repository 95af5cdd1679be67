//! The student's source, which follows the line that has just run, and its breakpoints.

use std::collections::BTreeSet;

use egui::{Align, Rect, Ui, vec2};

use super::listing::{Listing, Row};
use super::row::{GUTTER, ROW_HEIGHT, RowLook};
use super::sheet::Sheet;
use super::{Moment, Question};
use crate::art::Font;
use crate::c::{Replay, SourceFile, Span};
use crate::core::cobra::student::stepping::{Recording, Sight};
use crate::language::Text;
use crate::ui::widgets::layout;

/// This many rows stay in view on each side of the current one.
const CONTEXT: f32 = 3.0;

/// A file's index, and a line in it.
type Line = (u16, u32);

#[derive(Default)]
pub struct SourcePane {
    pub listings: Vec<Listing>,
    pub breakpoints: BTreeSet<Line>,
    pub file: usize,
    /// The rows are those of this file, at this many columns.
    rows: ((usize, usize), Vec<Row>),
    /// This step and line were last brought into view, with this much room.
    followed: Option<(Option<usize>, Span, Rect)>,
}

impl SourcePane {
    pub fn new(files: &[SourceFile]) -> Self {
        Self { listings: files.iter().map(Listing::new).collect(), ..Self::default() }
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
        let is_here = |span: Span| usize::from(span.file) == self.file;
        let current = current.filter(|it| is_here(it.0));
        let mut sheet = Sheet::new(listing, &self.rows.1, font, area.width());
        if let Some((span, sight)) = current.filter(|it| !it.1.inline.values.is_empty()) {
            sheet.add_values(ui, span, sight);
        }
        if let Some(moment) = active.filter(|it| is_here(it.span) && it.message != Text::EMPTY) {
            sheet.add_remark(ui, moment);
        }

        let running = current.map(|it| it.0);
        let mut toggled = None;
        let scrolling =
            layout::scroll_area(ui).id_salt(self.file).auto_shrink(false).animated(false);
        let shown = scrolling.min_scrolled_height(0.0).show_viewport(ui, |ui, viewport| {
            let whole =
                ui.allocate_space(vec2(area.width(), sheet.top_of(self.rows.1.len()) + 8.0)).1;
            let band = |top: f32, bottom: f32| {
                whole.with_min_y(whole.top() + top).with_max_y(whole.top() + bottom)
            };
            if let Some(rows) = wanted.map(|it| sheet.rows_of(it)) {
                let target = band(sheet.top_of(rows.start), sheet.top_of(rows.end));
                // A jump lands in the middle, and a step scrolls no more than it must.
                let is_near =
                    earlier.is_some_and(|it| it.2 == area) && ui.clip_rect().intersects(target);
                let spare =
                    ((area.height() - target.height()) / 2.0).clamp(0.0, CONTEXT * ROW_HEIGHT);
                let target = target.expand2(vec2(0.0, spare));
                ui.scroll_to_rect(target, (!is_near).then_some(Align::Center));
                ui.request_repaint();
            }
            for (index, row) in sheet.rows_in(viewport) {
                let line = (self.file as u16, row.line);
                let look = RowLook {
                    listing,
                    row,
                    font,
                    running: running.filter(|&it| sheet.rows_of(it).contains(&index)),
                    moment: moments.iter().find(|it| it.span.place() == line),
                    underlined: active.map(|it| it.span).filter(|it| it.place() == line),
                    has_breakpoint: self.breakpoints.contains(&line),
                };
                if look.show(ui, band(sheet.top_of(index), sheet.top_of(index) + ROW_HEIGHT)) {
                    toggled = Some(line);
                }
            }
            sheet.show_inserts(ui, whole)
        });
        if let Some(line) = toggled {
            self.toggle_breakpoint(line);
        }
        shown.inner
    }
}
