//! The script with its gutter: a text field, or a listing when it is too long for one.

mod galley;
mod lines;

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::text_selection::text_cursor_state::byte_index_from_char_index;
use egui::{
    Align, Color32, Event, Frame, Id, Margin, Panel, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    Ui, UiBuilder, pos2, vec2,
};

use super::debugger::Debugger;
use super::places::{Bookmark, Edit};
use super::run::{MOST_EDITED_LINES, Run};
use super::scroller::{Axis, Extent, Scroller};
use crate::core::cobra::Script;
use crate::core::diagnostic::Span;
use crate::language::tr;
use crate::ui::background::ChangeDetector;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::{self, layout};
use galley::CachedGalley;
pub use lines::squiggle;
use lines::{LINE_HEIGHT, Lines};

/// This many lines stay in view on each side of the current one.
const CONTEXT: f32 = 3.0;
/// The length is in bytes.
const LONGEST_PASTE: usize = 1_000_000;

#[derive(Default)]
pub struct ScriptPane {
    listing: Scroller,
    galley: CachedGalley,
    /// The step that was last brought into view, and the room that there was for it.
    followed: ChangeDetector<Option<(usize, Rect)>>,
    /// The field's cursor belongs to this text. It is `None` after the field's own edits.
    cursor_text: Option<Arc<Run>>,
    /// A problem to bring into view and put the cursor on.
    pointed: Option<Span>,
    cursor_line: Option<usize>,
}

impl ScriptPane {
    /// Returns the line that is being typed.
    pub fn cursor_line(&self) -> Option<usize> {
        self.cursor_line
    }

    pub fn point_at(&mut self, span: Span) {
        self.pointed = Some(span);
    }

    /// `is_slim` leaves more room to a student's source.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        debugger: &mut Debugger,
        document: &mut Document<Script>,
        is_slim: bool,
    ) {
        // `cursor_line` stays `None` while the pane is folded away.
        let is_typing = self.cursor_line.take().is_some();
        let frame = Frame::new().fill(theme::palette(ui).sunken.into());
        let panel = Panel::left(("script", is_slim))
            .default_size(if is_slim { 138.0 } else { 196.0 })
            .size_range(138.0..=(ui.available_width() / 2.0).max(138.0));
        layout::pane(ui, panel.frame(frame), Drawer::new(tr!("Script"), Icon("file-code")), |ui| {
            let run = debugger.run().clone();
            let is_current = run.revision == document.revision();
            let about = if is_current {
                tr!("{n} line" | "{n} lines" % run.line_count())
            } else {
                tr!("Running…")
            };
            layout::pane_title(ui, tr!("Script"), about);
            if !run.is_editable {
                Frame::new().inner_margin(Margin::symmetric(12, 4)).show(ui, |ui| {
                    let cause = if run.line_count() > MOST_EDITED_LINES {
                        tr!("Read-only: over {limit} lines", limit = MOST_EDITED_LINES)
                    } else {
                        tr!("Read-only: very long lines")
                    };
                    widgets::note(ui, cause);
                });
            }
            let area = ui.available_rect_before_wrap();
            let text_area =
                area.with_min_x(area.left() + lines::gutter_width(ui, run.line_count()));
            // While the user types, the view belongs to the text cursor.
            let has_moved = self.followed.update(is_current.then_some((debugger.step(), area)));
            let followed = if has_moved && !is_typing { debugger.line() } else { None };
            let target = self.pointed.map(|span| span.line).or(followed);
            let shown = if run.is_editable && is_current {
                refuse_huge_paste(ui, shell, is_typing);
                self.field(ui, text_area, target, debugger, document)
            } else {
                self.list(ui, area, text_area, &run, target)
            };
            // What was just typed is coloured and checked in this same frame.
            debugger.follow(ui, document);
            shown.show(ui, area.with_max_x(text_area.left()), debugger);
            if !run.is_editable {
                self.listing.bar(ui, area, listing_extent(&run, area), tr!("Scroll the script"));
            }
            ui.advance_cursor_after_rect(area);
        });
    }

    /// The field draws its cursor and selection but no letters: colouring all of a long script in
    /// every frame would be slow, so [`Lines`] draws the visible ones over it.
    fn field(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        target: Option<usize>,
        debugger: &mut Debugger,
        document: &mut Document<Script>,
    ) -> Lines {
        let run = debugger.run().clone();
        let mut text = run.script.text().strip_suffix('\n').unwrap_or_default().to_owned();
        let id = ui.make_persistent_id("script text");
        if let Some(before) =
            self.cursor_text.replace(run.clone()).filter(|it| it.revision != run.revision)
        {
            carry_cursor(ui, id, &before, debugger);
        }
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
            self.galley.of(ui.painter(), text.as_str())
        };
        let mut child = ui.new_child(UiBuilder::new().max_rect(area));
        // Otherwise the field would colour the selected letters.
        child.visuals_mut().selection.stroke.color = Color32::TRANSPARENT;
        let scrolling = ScrollArea::both().auto_shrink(false).animated(false);
        let shown = scrolling.show(&mut child, |ui| {
            let field =
                TextEdit::multiline(&mut text).id(id).font(lines::font()).layouter(&mut layouter);
            let frame = Frame::new().inner_margin(Margin::symmetric(4, 2));
            let field = field.frame(frame).desired_width(f32::INFINITY).min_size(area.size());
            let first_shape = ui.painter().add(Shape::Noop);
            let shown = ui.name_inputs(tr!("Script text"), |ui| field.show(ui));
            if shown.cursor_range.is_none_or(|range| range.is_empty()) {
                galley::withdraw(ui.painter(), first_shape);
            }
            if let Some(row) = target.and_then(|line| shown.galley.rows.get(line - 1)) {
                let top = shown.galley_pos.y + row.pos.y;
                let line = Rect::from_min_size(pos2(area.left(), top), vec2(1.0, LINE_HEIGHT));
                ui.scroll_to_rect(line.expand2(vec2(0.0, CONTEXT * LINE_HEIGHT)), None::<Align>);
            }
            shown
        });
        let shown = shown.inner;
        // This must follow the field, which loses the focus at the very click that chose the
        // problem.
        if let Some(span) = self.pointed.take() {
            select(ui, id, &run, span);
        }
        let cursor = if shown.response.has_focus() { shown.cursor_range } else { None };
        self.cursor_line =
            cursor.map(|range| shown.galley.layout_from_cursor(range.primary).row + 1);
        if shown.response.changed() {
            self.cursor_text = None;
            text.push('\n');
            document.adjust(tr!("Edit the script"), |script| *script = script.with_text(&text));
            if let Some(range) = shown.cursor_range {
                // The script may change the line ends of a paste, but not the text after it.
                let after = text.len() - byte_index_from_char_index(&text, range.primary.index).0;
                let cursor = document.level().text().len().saturating_sub(after);
                debugger.note_edit(document, Edit::Typed { cursor });
            }
        }
        let rows = &shown.galley.rows;
        let first = rows.partition_point(|row| shown.galley_pos.y + row.max_y() < area.top());
        let top = |index: usize| shown.galley_pos.y + rows[index].pos.y;
        Lines::new(area, shown.galley_pos.x, first..rows.len(), top)
    }

    fn list(
        &mut self,
        ui: &Ui,
        whole: Rect,
        area: Rect,
        run: &Run,
        target: Option<usize>,
    ) -> Lines {
        self.pointed = None;
        let extent = listing_extent(run, whole);
        if let Some(line) = target {
            self.listing.reveal(line - 1, extent.visible, CONTEXT.into());
        }
        self.listing.take_wheel(ui, whole, extent, true);
        let first = self.listing.offset as usize;
        let top =
            |index: usize| area.top() + (index as f64 - self.listing.offset) as f32 * LINE_HEIGHT;
        Lines::new(area, area.left() + 4.0, first..run.line_count(), top)
    }
}

/// Refuses a huge paste, which would be slow to lay out and could make the file too large.
fn refuse_huge_paste(ui: &Ui, shell: &mut Shell, has_focus: bool) {
    let is_huge = |event: &Event| matches!(event, Event::Paste(text) if text.len() > LONGEST_PASTE);
    if has_focus && ui.input_mut(|input| input.events.extract_if(.., |it| is_huge(it)).count()) > 0
    {
        shell.notify(tr!("That is too long to paste here. Use File > Paste as a new level."));
    }
}

fn listing_extent(run: &Run, area: Rect) -> Extent {
    let visible = f64::from(area.height() / LINE_HEIGHT);
    Extent { axis: Axis::Down, total: run.line_count() as f64, visible, points: LINE_HEIGHT }
}

/// Keeps the cursor beside the same text when Undo changes the script under it.
fn carry_cursor(ui: &Ui, field: Id, before: &Run, debugger: &Debugger) {
    let Some(cursor) = TextEdit::load_state(ui, field).and_then(|state| state.cursor.char_range())
    else {
        return;
    };
    let offset = byte_index_from_char_index(before.script.text(), cursor.primary.index).0;
    let offset = debugger.offset_of(Bookmark { revision: before.revision, offset });
    let text = debugger.run().script.text();
    let characters = text[..text.floor_char_boundary(offset)].chars().count();
    set_selection(ui, field, characters, 0);
}

fn select(ui: &Ui, field: Id, run: &Run, span: Span) {
    let line_start = run.script.text()[..run.line_start(span.line)].chars().count();
    set_selection(ui, field, line_start + span.column - 1, span.len);
    ui.memory_mut(|memory| memory.request_focus(field));
    ui.request_repaint();
}

/// `start` and `length` count characters.
fn set_selection(ui: &Ui, field: Id, start: usize, length: usize) {
    let mut state = TextEdit::load_state(ui, field).unwrap_or_default();
    let range = CCursorRange::two(CCursor::new(start), CCursor::new(start + length));
    state.cursor.set_char_range(Some(range));
    state.store(ui, field);
}
