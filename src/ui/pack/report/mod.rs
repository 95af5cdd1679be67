//! A pack's report: a row for each level, under a plot of how the difficulty runs.

mod plot;
mod rows;
mod typical_game;

use egui::{Margin, Panel, Ui};

use super::PackTab;
use super::assessments::Assessments;
use crate::art::{Colour, LevelArt, Palette};
use crate::core::level::{Kind, with_game};
use crate::core::report::Extra;
use crate::language::{Text, tr};
use crate::ui::background::Job;
use crate::ui::desk::OpenFile;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, layout};

#[derive(Default)]
pub struct ReportScreen {
    pub assessments: Assessments,
    replay: Option<typical_game::ReplayJob>,
}

impl PackTab<'_> {
    pub(super) fn report_commands(&mut self, shell: &mut Shell) {
        if let Some(file) = self.desk.files.get(self.id) {
            self.screen.report.assessments.advance(file.levels(), Extra::Playtest, &shell.ctx);
        }
        if let Some(replay) = Job::finish(&mut self.screen.report.replay) {
            self.desk.recorded_game = replay.map(crate::files::replay::to_code);
            shell.ctx.request_repaint();
        }
    }

    pub(super) fn show_report(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(levels) = self.desk.files.get(self.id).map(OpenFile::levels) else { return };
        let ReportScreen { assessments, replay } = &mut self.screen.report;
        let has_rates =
            levels.iter().any(|it| assessments.of(it).is_some_and(|it| it.playtest.is_some()));
        let mut clicked_bar = None;
        let mut clicked_row = None;
        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(16, 10));
        Panel::top("plot").resizable(false).frame(frame).show(ui, |ui| {
            clicked_bar = plot::show(ui, levels, assessments, has_rates);
            let bars = tr!("A bar is the best win known, in ticks, turns or blanks to fill, to each game's own scale.");
            let line = tr!("The line is the share of Snake games against a clock that a model of a fallible player clears; it was not measured on people.");
            widgets::note(ui, Text::join([bars].into_iter().chain(has_rates.then_some(line)), " "));
            let done = levels.iter().filter(|level| assessments.is_finished(level)).count();
            let doing = tr!("Assessed {done} of {count}", done, count = levels.len());
            if assessments.is_running() && widgets::progress(ui, done as f32 / levels.len() as f32, doing) {
                assessments.stop();
            } else if !assessments.is_running() && done < levels.len() {
                shell.button(ui, &super::table::REPORT);
            }
        });
        layout::centre(ui, |ui| {
            egui::Frame::new().inner_margin(Margin::symmetric(16, 4)).show(ui, |ui| {
                clicked_row = rows::show(ui, levels, assessments);
            });
        });
        shell.hint(tr!("A click on a row edits its level · A click on a bar with a clear rate replays one of its games"));
        let Some(index) = clicked_bar.or(clicked_row) else { return };
        let level = &levels[index];
        *replay = clicked_bar.and(assessments.of(level)).and_then(|assessment| {
            typical_game::start(&shell.ctx, level.tab.document().snapshot(), assessment)
        });
        if replay.is_none() {
            self.edit(index);
        }
        ui.request_repaint();
    }
}

fn colour(kind: Kind, palette: &Palette) -> Colour {
    with_game!(kind, Game => Game::game_colour(palette))
}
