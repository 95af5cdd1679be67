//! The class's table, whose rows open each student's failure.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use egui::{CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, lerp, pos2, vec2};

use super::request::{GradedProgram, grade_all};
use crate::art::{Colour, Palette};
use crate::core::cobra::grade::GradeReport;
use crate::core::grading::Outcome;
use crate::core::words::printable;
use crate::files::class::{Separator, csv};
use crate::files::hand_in::{Game, HandIn};
use crate::language::{Argument, Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::commands::when;
use crate::ui::panels::class::{SAVE_MARKS, Setup};
use crate::ui::shell::{FileName, Request, Shell};
use crate::ui::tabs::cobra::table;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{self, Caption, Tone, button, layout};

const ROW: f32 = 36.0;
const MARGIN: f32 = 16.0;
/// The columns' edges are shares of the width.
const COLUMNS: [f32; 6] = [0.0, 0.24, 0.37, 0.68, 0.85, 1.0];

pub struct Class {
    setup: Setup,
    job: Option<Job<Vec<GradedProgram>>>,
    rows: Vec<GradedProgram>,
    clicked: Option<usize>,
    /// The row that was last opened.
    visited: Option<usize>,
}

#[derive(serde::Serialize, serde::Deserialize)]
struct ClassRequest(Setup);

impl Task for ClassRequest {
    type Output = Vec<GradedProgram>;

    fn files(&self) -> Vec<std::path::PathBuf> {
        self.0.paths.clone()
    }

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let hand_ins = self.0.hand_ins(Game::Cobra).unwrap_or_default();
        let mut rows = Vec::new();
        grade_all(&self.0, &hand_ins, None, &mut |it| reporter.report(it), |row| rows.push(row));
        rows
    }
}

pub fn name_of(path: &Path) -> Text {
    Text::verbatim(printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()))
}

/// Moodle's own names are too long to show.
pub fn name_of_student(hand_in: &HandIn) -> Text {
    match hand_in.student.id {
        Some(_) => Text::verbatim(printable(&hand_in.student.name)),
        None => name_of(&hand_in.path),
    }
}

impl Class {
    pub fn start(shell: &Shell, setup: Setup) -> Self {
        let job = Some(Job::start(&shell.ctx, ClassRequest(setup.clone())));
        Self { setup, job, rows: Vec::new(), clicked: None, visited: None }
    }

    pub fn grade_again(&mut self, shell: &Shell) {
        *self = Self::start(shell, self.setup.clone());
    }

    pub fn commands(&mut self, shell: &mut Shell) {
        if let Some(rows) = Job::finish(&mut self.job) {
            self.rows = rows;
        }
        if shell.offer(&SAVE_MARKS, when(self.job.is_none(), &tr!("Building and testing"))) {
            self.save(shell);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        shell.hint(tr!("A click on a row opens that student's failure"));
        layout::inspector(ui, None, |ui| {
            shell.button(ui, &table::CLOSE_PROGRAM);
            if let Some(job) = &self.job
                && widgets::progress(ui, job.progress(), tr!("Building and testing"))
            {
                self.job = None;
            }
            shell.button_pair(
                ui,
                [(&table::RUN_AGAIN, tr!("Again")), (&SAVE_MARKS, tr!("Save CSV…"))],
            );
            self.show_summary(ui, self.job.is_none());
        });
        layout::centre(ui, |ui| self.show_rows(ui, true));
    }

    /// Returns the student whose row was clicked, and how they were graded.
    pub fn take_clicked(&mut self) -> Option<(GradedProgram, Setup)> {
        let index = self.clicked.take()?;
        self.visited = Some(index);
        Some((self.rows.get(index)?.clone(), self.setup.clone()))
    }

    pub fn update(&mut self, fresh: &GradedProgram) {
        self.rows
            .iter_mut()
            .filter(|row| row.hand_in.path == fresh.hand_in.path)
            .for_each(|row| row.clone_from(fresh));
    }

    fn reports(&self) -> impl Iterator<Item = &GradeReport> {
        self.rows.iter().filter_map(|row| row.report.as_ref().ok())
    }

    pub fn save(&self, shell: &mut Shell) {
        let table = csv(&self.rows, None, Separator::of_current_language());
        let content =
            Arc::new(move |file: &mut dyn std::io::Write| file.write_all(table.as_bytes()));
        shell.request(Request::Write {
            name: FileName::Whole(tr!("a file's name" => "marks").to_string() + ".csv"),
            content,
        });
    }

    /// Shows how many programs pass, and what goes wrong most often.
    pub fn show_summary(&self, ui: &mut Ui, is_whole: bool) {
        let mut failures = BTreeMap::new();
        for report in self.reports().filter(|it| it.outcome() != Outcome::Pass) {
            let [_, result, ..] = report.columns();
            failures.entry((report.outcome(), report.mistake())).or_insert((result, 0_usize)).1 +=
                1;
        }
        let mut failures: Vec<_> = failures.into_values().collect();
        let mut faults = BTreeMap::new();
        for list in self.reports().filter_map(|report| report.list.as_ref()) {
            if let Some(problem) = list.problem() {
                faults.entry(problem).or_insert((list.label(), 0)).1 += 1;
            }
        }
        failures.extend(faults.into_values());
        failures.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let passed = self.reports().filter(|it| it.outcome() == Outcome::Pass).count();
        let tally = Outcome::tally(passed, self.rows.len());
        let (tone, text) = match (is_whole, passed == self.rows.len()) {
            (false, _) => (Tone::Info, tr!("So far, {tally}.", tally)),
            (true, true) => (Tone::Success, widgets::full_sentence(tally)),
            (true, false) => (Tone::Info, widgets::full_sentence(tally)),
        };
        widgets::callout(ui, tone, text);
        for (result, count) in failures {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
            let (palette, (left, right)) =
                (theme::palette(ui), rect.split_left_right_at_x(rect.left() + 28.0));
            Caption::new(count.to_text(), theme::bold(13.0), palette.text_strong)
                .paint(ui.painter(), left);
            Caption::new(plain(&result.capitalised()), FontId::proportional(12.5), palette.text)
                .paint(ui.painter(), right.expand2(vec2(0.0, 3.0)));
        }
    }

    /// `takes_clicks` is false while the class is being graded, since a click would cancel that.
    fn show_rows(&mut self, ui: &mut Ui, takes_clicks: bool) {
        let palette = theme::palette(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
        ui.painter().rect_filled(top, 0, palette.panel);
        for (heading, room) in GradeReport::headings().into_iter().zip(columns(top)) {
            Caption::new(heading, theme::bold(12.5), palette.text_strong).paint(ui.painter(), room);
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            self.rows.len(),
            |ui, range| {
                for index in range {
                    let sense = if takes_clicks { Sense::click() } else { Sense::hover() };
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(ui.available_width(), ROW), sense);
                    let is_visited = self.visited == Some(index);
                    if is_visited || (takes_clicks && response.hovered()) {
                        let fill =
                            if is_visited { theme::selected_fill(palette) } else { palette.raised };
                        ui.painter().rect_filled(rect.shrink2(vec2(6.0, 1.0)), RADIUS, fill);
                    }
                    ui.painter().hline(
                        rect.x_range().shrink(MARGIN),
                        rect.bottom(),
                        (1.0, palette.border),
                    );
                    let cells = paint_row(ui, rect, &self.rows[index]);
                    button::describe(&response, Text::join(cells, ", "), Some(is_visited));
                    button::focus_ring(ui, &response);
                    if takes_clicks && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
                    {
                        self.clicked = Some(index);
                        ui.request_repaint();
                    }
                }
            },
        );
    }
}

/// Replaces backticks with quotation marks.
fn plain(text: &Text) -> Text {
    Text::verbatim(widgets::prose(text))
}

fn columns(row: Rect) -> [Rect; 5] {
    let across = row.left() + MARGIN + 24.0..=row.right() - MARGIN;
    std::array::from_fn(|index| {
        let [left, right] = [index, index + 1].map(|edge| lerp(across.clone(), COLUMNS[edge]));
        Rect::from_x_y_ranges(left..=right - 8.0, row.y_range())
    })
}

fn inks(report: &GradeReport, palette: &Palette) -> (Tone, [Colour; 3]) {
    let passes = report.outcome() == Outcome::Pass;
    let list_is_wrong = report.list.as_ref().is_some_and(|it| it.problem().is_some());
    let memory_is_wrong = report.memory.is_sound() == Some(false);
    let tone = match (passes, list_is_wrong || memory_is_wrong) {
        (false, _) => Tone::Error,
        (true, true) => Tone::Warning,
        (true, false) => Tone::Success,
    };
    let ink = |is_wrong, colour| if is_wrong { colour } else { palette.text_weak };
    (
        tone,
        [
            ink(!passes, palette.error),
            ink(list_is_wrong, palette.warning),
            ink(memory_is_wrong, palette.warning),
        ],
    )
}

/// Returns the texts of the row's cells.
fn paint_row(ui: &Ui, rect: Rect, row: &GradedProgram) -> Vec<Text> {
    let (palette, painter, rooms) = (theme::palette(ui), ui.painter(), columns(rect));
    let font = FontId::proportional(12.5);
    let name = name_of_student(&row.hand_in);
    Caption::new(&name, FontId::proportional(13.0), palette.text_strong).paint(painter, rooms[0]);
    let mark = |tone: Tone| {
        let (icon, colour): (Icon, _) = tone.look(palette);
        icon.paint(painter, pos2(rect.left() + MARGIN + 8.0, rect.center().y), 16.0, colour);
        colour
    };
    let Ok(report) = &row.report else {
        let cause = Text::join(row.notes(), "; ");
        mark(Tone::Info);
        Caption::new(plain(&cause), font, palette.text_weak)
            .paint(painter, rooms[1].union(rooms[4]));
        return vec![name, cause];
    };
    let ((tone, inks), cells) = (inks(report, palette), report.columns());
    mark(tone);
    Caption::new(&cells[0], font.clone(), palette.text)
        .paint(painter, rooms[1].translate(vec2(0.0, -4.0)));
    let track = Rect::from_min_size(
        rooms[1].left_bottom() - vec2(0.0, 11.0),
        vec2(rooms[1].width().min(64.0), 3.0),
    );
    let share = report.passed as f32 / report.total.max(1) as f32;
    painter.rect_filled(track, 1, palette.hovered);
    painter.rect_filled(track.with_max_x(lerp(track.x_range(), share)), 1, palette.success);
    for ((cell, ink), &room) in cells[1..].iter().zip(inks).zip(&rooms[2..]) {
        Caption::new(plain(cell), font.clone(), ink).paint(painter, room);
    }
    [name].into_iter().chain(cells).collect()
}
