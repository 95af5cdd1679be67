//! A pack's report: a row for each level, under a plot of how the difficulty runs.

use std::collections::HashMap;

use egui::{Align, Align2, FontId, Margin, Panel, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use serde::{Deserialize, Serialize};

use super::PackTab;
use crate::art::{Colour, Palette};
use crate::core::answer::Verdict;
use crate::core::level::{AnyLevel, Kind};
use crate::core::report::{Assessment, playtest};
use crate::core::snake::{Map, Replay};
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::desk::{OpenFile, OpenLevel};
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Caption, Tone, button, layout};

/// Levels that one job takes. Starting a job costs a page a tenth of a second.
const BATCH: usize = 4;
const ROW_HEIGHT: f32 = 32.0;
const PLOT_HEIGHT: f32 = 130.0;

/// Each level with its revision.
#[derive(Serialize, Deserialize)]
struct Assess(Vec<(u64, AnyLevel)>);

impl Task for Assess {
    type Output = Vec<(u64, Assessment)>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let mut done = Vec::new();
        for (revision, level) in self.0 {
            done.push((revision, Assessment::of(&level, &mut |_| reporter.report(0.0), &mut drop)));
            if reporter.share(done.clone()).is_break() {
                break;
            }
        }
        done
    }
}

/// One game of a map's playtest, by its seed.
#[derive(Serialize, Deserialize)]
struct PlayAgain(Map, u64);

impl Task for PlayAgain {
    type Output = Option<Replay>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        playtest(self.0).replay(self.1, &mut |spent| reporter.report(spent)).ok()
    }
}

#[derive(Default)]
pub struct Report {
    replay: Option<Job<Option<Replay>>>,
    /// By the levels' revisions, so that only an edited level is assessed again.
    assessed: HashMap<u64, Assessment>,
    job: Option<Job<Vec<(u64, Assessment)>>>,
    is_stopped: bool,
}

#[derive(Clone, Copy)]
enum Click {
    Edit(usize),
    Watch(usize),
}

impl Report {
    pub fn resume(&mut self) {
        self.is_stopped = false;
    }

    fn of(&self, level: &OpenLevel) -> Option<&Assessment> {
        self.assessed.get(&level.tab.document().revision())
    }

    fn advance(&mut self, levels: &[OpenLevel], shell: &Shell) {
        self.assessed.extend(self.job.as_ref().and_then(Job::take_so_far).unwrap_or_default());
        let was_running = self.job.is_some();
        match Job::finish(&mut self.job) {
            Some(done) => self.assessed.extend(done),
            // A job that failed would fail again.
            None => self.is_stopped |= was_running && self.job.is_none(),
        }
        if self.job.is_none() && !self.is_stopped {
            let open = levels.iter().filter(|level| self.of(level).is_none()).take(BATCH);
            let batch: Vec<_> = open
                .map(|it| (it.tab.document().revision(), it.tab.document().snapshot()))
                .collect();
            self.job = (!batch.is_empty()).then(|| Job::start(&shell.ctx, Assess(batch)));
        }
    }

    /// Bars give the length of a shortest win, and the line the share of games that are cleared.
    fn plot(&self, ui: &mut Ui, levels: &[OpenLevel]) -> Option<Click> {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), PLOT_HEIGHT), Sense::click());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("The curve of difficulty"))
        });
        let (painter, palette) = (ui.painter(), theme::palette(ui));
        painter.rect_filled(rect, RADIUS, palette.sunken);
        let plot = Rect::from_min_max(rect.min + vec2(10.0, 14.0), rect.max - vec2(46.0, 20.0));
        let (small, weak) = (FontId::proportional(11.0), palette.text_weak.into());
        for share in [0.0, 0.5, 1.0] {
            let y = plot.bottom() - share * plot.height();
            painter.hline(plot.x_range(), y, (1.0, palette.border));
            painter.text(
                pos2(plot.right() + 6.0, y),
                Align2::LEFT_CENTER,
                widgets::percent(share),
                small.clone(),
                weak,
            );
        }
        // Ticks, turns and blanks do not compare, so each game has its own scale.
        let mut longest = HashMap::new();
        for level in levels {
            let length = self.of(level).and_then(|it| it.answer.length).unwrap_or(0);
            longest
                .entry(level.kind)
                .and_modify(|most| *most = length.max(*most))
                .or_insert(length.max(1));
        }
        let width = plot.width() / levels.len() as f32;
        let pointed = response
            .hover_pos()
            .map(|at| (((at.x - plot.left()) / width) as usize).min(levels.len() - 1));
        let mut curve = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            let x = plot.left() + (index as f32 + 0.5) * width;
            if (index + 1).is_multiple_of((30.0 / width).ceil() as usize) {
                painter.text(
                    pos2(x, plot.bottom() + 4.0),
                    Align2::CENTER_TOP,
                    index + 1,
                    small.clone(),
                    weak,
                );
            }
            let Some(assessment) = self.of(level) else { continue };
            let height = assessment.answer.length.unwrap_or(0) as f32 / longest[&level.kind] as f32
                * plot.height();
            let half = (width * 0.36).clamp(0.5, 18.0);
            let bar = Rect::from_x_y_ranges(
                x - half..=x + half,
                plot.bottom() - height.max(2.0)..=plot.bottom(),
            );
            painter.rect_filled(
                bar,
                2,
                colour(level.kind, palette).with_opacity(if pointed == Some(index) {
                    1.0
                } else {
                    0.6
                }),
            );
            // The axis is the line's, so a bar says its own length.
            if let Some(length) = assessment.answer.length.filter(|_| width >= 26.0) {
                let floor = if height < 16.0 { bar.top() } else { plot.bottom() };
                let (at, ink) = (pos2(x, floor - 2.0), palette.text_strong.into());
                painter.text(at, Align2::CENTER_BOTTOM, length, small.clone(), ink);
            }
            curve.extend(
                assessment
                    .playtest
                    .map(|it| pos2(x, plot.bottom() - it.clear_rate * plot.height())),
            );
        }
        painter.line(curve.clone(), (1.5, palette.text_strong));
        for point in curve.into_iter().filter(|_| width >= 6.0) {
            painter.circle(point, 3.5, palette.text_strong, (1.5, palette.sunken));
        }
        let index = pointed?;
        let response =
            response.on_hover_text_at_pointer(level_name(levels[index].tab.document().name()));
        response.clicked().then_some(Click::Watch(index))
    }

    fn row(&self, ui: &mut Ui, index: usize, level: &OpenLevel) -> bool {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let (palette, assessment) = (theme::palette(ui), self.of(level));
        if response.hovered() || index % 2 == 1 {
            ui.painter().rect_filled(
                rect,
                RADIUS,
                if response.hovered() { palette.hovered } else { palette.panel },
            );
        }
        button::focus_ring(ui, &response);
        let swatch = Rect::from_center_size(rect.left_center() + vec2(8.0, 0.0), vec2(4.0, 16.0));
        ui.painter().rect_filled(swatch, 2, colour(level.kind, palette));
        let name = tr!(
            "{number}. {name}",
            number = Text::verbatim(index + 1),
            name = level_name(level.tab.document().name())
        );
        let texts = match assessment {
            Some(it) => {
                let (icon, ink) = tone(it).look(palette);
                icon.paint(
                    ui.painter(),
                    columns(rect)[1].left_center() - vec2(12.0, 0.0),
                    15.0,
                    ink,
                );
                let rate = it.playtest.map_or(Text::verbatim("–"), |playtest| {
                    widgets::percent(playtest.clear_rate)
                });
                [name, it.answer.summary.capitalised(), it.problem_counts().capitalised(), rate]
            }
            None => [name, Text::verbatim("…"), Text::EMPTY, Text::EMPTY],
        };
        button::describe(&response, Text::join(&texts, ", "), None);
        cells(ui, rect, texts, palette.text);
        match assessment.and_then(|it| it.first_problem.as_ref()) {
            Some(problem) => {
                response.on_hover_text(widgets::prose(widgets::full_sentence(problem))).clicked()
            }
            None => response.clicked(),
        }
    }
}

impl PackTab<'_> {
    pub(super) fn report_commands(&mut self, shell: &mut Shell) {
        if let Some(file) = self.desk.files.get(self.id) {
            self.screen.report.advance(file.levels(), shell);
        }
        if let Some(replay) = Job::finish(&mut self.screen.report.replay) {
            self.desk.replay = replay;
            shell.ctx.request_repaint();
        }
    }

    pub(super) fn show_report(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(levels) = self.desk.files.get(self.id).map(OpenFile::levels) else { return };
        let (report, mut click) = (&mut self.screen.report, None);
        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(16, 10));
        Panel::top("plot").resizable(false).frame(frame).show(ui, |ui| {
            click = report.plot(ui, levels);
            widgets::note(ui, tr!(
                "A bar is the best win known, in ticks, turns or blanks to fill, to each game's own scale. The line is the share of Snake games that a model of a fallible player clears; it was not measured on people."
            ));
            let done = levels.iter().filter(|level| report.of(level).is_some()).count();
            let doing = tr!("Assessed {done} of {count}", done, count = levels.len());
            if report.job.is_some() && widgets::progress(ui, done as f32 / levels.len() as f32, doing) {
                (report.job, report.is_stopped) = (None, true);
            } else if report.is_stopped && done < levels.len() {
                shell.button(ui, &super::table::REPORT);
            }
        });
        layout::centre(ui, |ui| {
            egui::Frame::new().inner_margin(Margin::symmetric(16, 4)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let (head, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
                let titles =
                    [tr!("Level"), tr!("Proof or par"), tr!("Problems"), tr!("Clear rate")];
                cells(ui, head, titles, theme::palette(ui).text_weak);
                ScrollArea::vertical().auto_shrink(false).show_rows(
                    ui,
                    ROW_HEIGHT,
                    levels.len(),
                    |ui, rows| {
                        for index in rows {
                            if report.row(ui, index, &levels[index]) {
                                click = Some(Click::Edit(index));
                            }
                        }
                    },
                );
            });
        });
        shell.hint(tr!("A click on a row edits its level · A click on a Snake level's bar replays one of its games"));
        let Some(clicked @ (Click::Edit(index) | Click::Watch(index))) = click else { return };
        let playtest = report.of(&levels[index]).and_then(|assessment| assessment.playtest);
        match (clicked, playtest, levels[index].tab.document().snapshot()) {
            (Click::Watch(_), Some(playtest), AnyLevel::Snake(map)) => {
                report.replay = Some(Job::start(&shell.ctx, PlayAgain(map, playtest.typical_seed)));
            }
            _ => self.edit(index),
        }
        ui.request_repaint();
    }
}

fn tone(assessment: &Assessment) -> Tone {
    match assessment.answer.verdict {
        _ if assessment.errors > 0 => Tone::Error,
        Verdict::Impossible => Tone::Error,
        Verdict::Unknown => Tone::Info,
        Verdict::Winnable | Verdict::Shortest => Tone::Success,
    }
}

fn colour(kind: Kind, palette: &Palette) -> Colour {
    match kind {
        Kind::Snake => palette.green,
        Kind::Cobra => palette.purple,
        Kind::Goto => palette.accent,
        Kind::Bomber => palette.orange,
    }
}

fn columns(row: Rect) -> [Rect; 4] {
    [(0.0, 0.28, 18.0), (0.28, 0.72, 24.0), (0.72, 0.88, 6.0), (0.88, 1.0, 0.0)].map(
        |(from, to, indent)| {
            let x = |share: f32| row.left() + share * (row.width() - 10.0);
            Rect::from_x_y_ranges(x(from) + indent..=x(to), row.y_range())
        },
    )
}

fn cells(ui: &Ui, row: Rect, texts: [Text; 4], ink: Colour) {
    for (index, (text, room)) in texts.into_iter().zip(columns(row)).enumerate() {
        let align = if index == 3 { Align::Max } else { Align::Min };
        Caption::new(text, FontId::proportional(13.0), ink)
            .aligned(align)
            .paint(ui.painter(), room);
    }
}
