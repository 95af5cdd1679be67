//! Generates barriers to start from.

use egui::Ui;

use super::GENERATE;
use crate::core::snake::Map;
use crate::core::snake::generate::{Style, generate};
use crate::ui::background::Job;
use crate::ui::commands::when;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::widgets;

pub struct Generator {
    style: Style,
    seed: u32,
    /// Gives the revision that it started from, the step's name and the new map.
    job: Option<Job<(u64, String, Map)>>,
}

impl Default for Generator {
    fn default() -> Self {
        Self { style: Style::Rooms, seed: 1, job: None }
    }
}

impl Generator {
    pub fn commands(&mut self, shell: &mut Shell, document: &mut Document<Map>) {
        if let Some((revision, step, map)) = Job::finish(&mut self.job)
            && revision == document.revision()
        {
            document.commit(&step, map);
        }
        if shell.offer(&GENERATE, when(self.job.is_none(), "Barriers are being generated")) {
            let (map, revision, style, seed) =
                (document.level().clone(), document.revision(), self.style, self.seed);
            let work = move |_: &_| {
                (revision, format!("Generate {style} {seed}"), generate(&map, style, seed.into()))
            };
            self.job = Some(Job::spawn(&shell.ctx, work));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::choice(
            ui,
            &mut self.style,
            &[(Style::Maze, "Maze"), (Style::Rooms, "Rooms"), (Style::Pillars, "Pillars")],
        );
        widgets::seed_field(ui, &mut self.seed);
        ui.vertical_centered_justified(|ui| shell.button(ui, &GENERATE));
        widgets::note(ui, "Replaces all barriers, as one step. Every free cell stays in reach.");
    }
}
