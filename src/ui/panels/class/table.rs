//! The class's table, with a row for each hand-in.

use egui::{Align, CursorIcon, FontId, Rangef, Rect, Sense, Ui, lerp, pos2, vec2};

use super::name_of_student;
use crate::core::grading::{Outcome, Weights};
use crate::core::words::printable;
use crate::files::class::{Report, Row};
use crate::language::{Text, tr};
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{self, Caption, Tone, button, layout};

const HEAD: f32 = 34.0;
const ROW: f32 = 44.0;
const MARGIN: f32 = 14.0;
const ICON_WIDTH: f32 = 26.0;
/// A narrower table shows only the name, the tests and the mark.
const LEAST_FULL_WIDTH: f32 = 520.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Column {
    #[default]
    Student,
    Tests,
    /// This is a place in [`Row::cells`].
    Cell(usize),
    Mark,
}

#[derive(Default)]
pub struct Table {
    sorted_by: Column,
    is_reversed: bool,
    clicked: Option<usize>,
    /// The row that was last opened.
    visited: Option<usize>,
}

/// What all the rows of one frame have in common.
struct Sheet {
    columns: Vec<(Column, Rangef)>,
    weights: Option<Weights>,
    is_grading: bool,
}

impl Table {
    pub fn take_clicked(&mut self) -> Option<usize> {
        self.clicked.take().inspect(|&index| self.visited = Some(index))
    }

    pub fn show<R: Report>(
        &mut self,
        ui: &mut Ui,
        rows: &[Row<R>],
        weights: Option<Weights>,
        is_grading: bool,
    ) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEAD), Sense::hover());
        let columns = columns(top.x_range(), R::headings().len(), weights.is_some());
        let sheet = Sheet { columns, weights, is_grading };
        self.show_headings::<R>(ui, top, &sheet);
        layout::scroll_area(ui).id_salt("class").auto_shrink(false).show(ui, |ui| {
            for index in self.order(rows, weights) {
                self.show_row(ui, index, &rows[index], &sheet);
            }
        });
    }

    fn show_headings<R: Report>(&mut self, ui: &Ui, top: Rect, sheet: &Sheet) {
        let palette = theme::palette(ui);
        ui.painter().rect_filled(top, 0, palette.panel);
        for (index, &(column, across)) in sheet.columns.iter().enumerate() {
            let heading = match column {
                Column::Student => tr!("Student"),
                Column::Tests => R::headings().remove(0),
                Column::Cell(place) => R::headings().remove(place),
                Column::Mark => tr!("a grade" => "Mark"),
            };
            let room = Rect::from_x_y_ranges(across, top.y_range());
            let response = ui.interact(room, ui.make_persistent_id(index), Sense::click());
            button::describe(&response, tr!("Sort by {heading}", heading = heading.clone()), None);
            button::focus_ring(ui, &response);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                self.is_reversed = self.sorted_by == column && !self.is_reversed;
                self.sorted_by = column;
                ui.request_repaint();
            }
            let caption = Caption::new(heading, theme::bold(12.5), palette.text_strong);
            let (words, _) = caption.paint(ui.painter(), room);
            if self.sorted_by == column {
                let caret = Icon(if self.is_reversed { "caret-down" } else { "caret-up" });
                let place = words.right_center() + vec2(9.0, 0.0);
                caret.paint(ui.painter(), place, 11.0, palette.accent);
            }
        }
    }

    /// The rows come in the order of their names, which equal ones keep.
    fn order<R: Report>(&self, rows: &[Row<R>], weights: Option<Weights>) -> Vec<usize> {
        let mut order: Vec<_> = (0..rows.len()).collect();
        order.sort_by_cached_key(|&index| {
            let row = &rows[index];
            match self.sorted_by {
                Column::Student => (None, String::new()),
                Column::Tests => (row.passed(), String::new()),
                Column::Mark => {
                    (row.mark(weights).map(|it| (it * 100.0).round() as usize), String::new())
                }
                Column::Cell(place) => {
                    let is_right = verdict(row, place) != Some(false);
                    (Some(is_right.into()), row.cells()[place].to_string())
                }
            }
        });
        if self.is_reversed {
            order.reverse();
        }
        order
    }

    fn show_row<R: Report>(&mut self, ui: &mut Ui, index: usize, row: &Row<R>, sheet: &Sheet) {
        let palette = theme::palette(ui);
        let is_waiting = sheet.is_grading && row.is_waiting();
        let notes = if is_waiting { Vec::new() } else { row.all_notes(sheet.weights) };
        let sentence = |note: &Text| {
            let note = widgets::prose(note.capitalised());
            if note.ends_with('.') { note } else { note + "." }
        };
        let notes = notes.iter().map(sentence).collect::<Vec<_>>().join(" ");
        let width = ui.available_width() - 2.0 * MARGIN - ICON_WIDTH;
        let ink = palette.warning.mix(palette.text, 0.35);
        let galley = (!notes.is_empty()).then(|| {
            ui.painter().layout(notes.clone(), FontId::proportional(12.0), ink.into(), width)
        });
        let height = ROW + galley.as_ref().map_or(0.0, |it| it.size().y + 6.0);
        let sense = if is_waiting { Sense::hover() } else { Sense::click() };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
        if !ui.is_rect_visible(rect.expand(ROW)) {
            return;
        }
        let is_visited = self.visited == Some(index);
        if is_visited || (response.hovered() && !is_waiting) {
            let fill = if is_visited { theme::selected_fill(palette) } else { palette.raised };
            ui.painter().rect_filled(rect.shrink2(vec2(6.0, 1.0)), RADIUS, fill);
        }
        ui.painter().hline(rect.x_range().shrink(MARGIN), rect.bottom(), (1.0, palette.border));
        let line = rect.with_max_y(rect.top() + ROW);
        let mut said = paint_cells(ui, line, row, sheet, is_waiting);
        if let Some(galley) = galley {
            let place = line.left_bottom() + vec2(MARGIN + ICON_WIDTH, -2.0);
            ui.painter().galley(place, galley, ink.into());
            said.push(Text::verbatim(notes));
        }
        said.retain(|it| !it.to_string().is_empty());
        button::describe(&response, Text::join(said, ", "), Some(is_visited));
        button::focus_ring(ui, &response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !is_waiting && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            self.clicked = Some(index);
            ui.request_repaint();
        }
    }
}

fn columns(across: Rangef, cells: usize, has_mark: bool) -> Vec<(Column, Rangef)> {
    const GAP: f32 = 10.0;
    const TESTS: f32 = 76.0;
    const MARK: f32 = 62.0;
    let mut shares = vec![(Column::Student, 3.6), (Column::Tests, 0.0)];
    if across.span() >= LEAST_FULL_WIDTH {
        shares.extend((1..cells).map(|it| (Column::Cell(it), if it == 1 { 2.9 } else { 1.9 })));
    }
    shares.extend(has_mark.then_some((Column::Mark, 0.0)));
    let mut left = across.min + MARGIN + ICON_WIDTH;
    let free = across.max - MARGIN - left - TESTS - if has_mark { MARK } else { 0.0 };
    let unit = free / shares.iter().map(|it| it.1).sum::<f32>();
    let place = |(column, share): (Column, f32)| {
        let start = left;
        left += match column {
            Column::Tests => TESTS,
            Column::Mark => MARK,
            _ => share * unit,
        };
        (column, Rangef::new(start, left - GAP))
    };
    shares.into_iter().map(place).collect()
}

/// Returns whether what a cell reports is right, or `None` if that is not known.
pub fn verdict<R: Report>(row: &Row<R>, place: usize) -> Option<bool> {
    let [list, memory] = row.report.as_ref().map_or([None; 2], R::soundness);
    let result = row.passed().map(|_| row.outcome() == Outcome::Pass);
    [None, result, list, memory].get(place).copied().flatten()
}

fn tone<R: Report>(row: &Row<R>) -> Tone {
    let has_flaw = [2, 3].into_iter().any(|place| verdict(row, place) == Some(false));
    match row.outcome() {
        Outcome::NotRun => Tone::Info,
        Outcome::Pass if has_flaw || !row.notes().is_empty() => Tone::Warning,
        Outcome::Pass => Tone::Success,
        _ => Tone::Error,
    }
}

/// Returns the texts that it has painted.
fn paint_cells<R: Report>(
    ui: &Ui,
    line: Rect,
    row: &Row<R>,
    sheet: &Sheet,
    is_waiting: bool,
) -> Vec<Text> {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let (icon, colour) =
        if is_waiting { (Icon("clock"), palette.text_weak) } else { tone(row).look(palette) };
    icon.paint(painter, pos2(line.left() + MARGIN + 8.0, line.center().y), 17.0, colour);
    let cells = row.cells();
    let font = FontId::proportional(12.5);
    let shown = if is_waiting { &sheet.columns[..1] } else { &sheet.columns };
    let paint = |&(column, across): &(Column, Rangef)| {
        let room = Rect::from_x_y_ranges(across, line.y_range().shrink(3.0));
        match column {
            Column::Student => paint_student(ui, room, row),
            Column::Tests => {
                Caption::new(&cells[0], font.clone(), palette.text)
                    .paint(painter, room.translate(vec2(0.0, -4.0)));
                if let Some(passed) = row.passed() {
                    let corner = room.left_center() + vec2(0.0, 8.0);
                    let track = Rect::from_min_size(corner, vec2(room.width() - 8.0, 3.0));
                    let end = lerp(track.x_range(), passed as f32 / row.total.max(1) as f32);
                    painter.rect_filled(track, 1, palette.hovered);
                    painter.rect_filled(track.with_max_x(end), 1, palette.success);
                }
                cells[0].clone()
            }
            Column::Cell(place) => {
                let ink = match verdict(row, place) {
                    Some(false) if place == 1 => palette.error,
                    Some(false) => palette.warning,
                    _ => palette.text_weak,
                };
                let words = Text::verbatim(widgets::prose(&cells[place]));
                Caption::new(words, font.clone(), ink).paint(painter, room.expand2(vec2(0.0, 2.0)));
                cells[place].clone()
            }
            Column::Mark => {
                let mark = row.shown_mark(sheet.weights);
                let words = row.mark(sheet.weights).map_or(Text::verbatim("–"), |_| mark.clone());
                Caption::new(words, theme::bold(13.0), palette.text_strong)
                    .aligned(Align::Max)
                    .paint(painter, room.with_max_x(room.left() + 40.0));
                mark
            }
        }
    };
    shown.iter().map(paint).collect()
}

/// Paints the name, over Moodle's number and the files that were taken.
fn paint_student<R>(ui: &Ui, room: Rect, row: &Row<R>) -> Text {
    let (palette, name) = (theme::palette(ui), name_of_student(&row.hand_in));
    let files = printable(&row.hand_in.file_names().join(", "));
    let id = row.hand_in.student.id.map(|id| id.to_string());
    let has_other_files = !files.is_empty() && files != name.to_string();
    let details: Vec<_> = id.into_iter().chain(has_other_files.then_some(files)).collect();
    let details = Text::verbatim(details.join(" · "));
    let (upper, lower) = room.split_top_bottom_at_fraction(0.55);
    let is_alone = details.to_string().is_empty();
    let (_, is_name_cut) = Caption::new(&name, FontId::proportional(13.0), palette.text_strong)
        .paint(ui.painter(), if is_alone { room } else { upper });
    let (_, are_details_cut) =
        Caption::new(&details, FontId::proportional(11.5), palette.text_weak)
            .paint(ui.painter(), lower.translate(vec2(0.0, -2.0)));
    let whole = if is_alone { name } else { Text::join([name, details], ", ") };
    if is_name_cut || are_details_cut {
        let id = ui.make_persistent_id(&row.hand_in.path);
        ui.interact(room, id, Sense::hover()).on_hover_text(&whole);
    }
    whole
}
