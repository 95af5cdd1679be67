//! The Generate section: whole puzzles, and barriers to start from.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::GENERATE;
use crate::core::snake::generate::{Style, generate};
use crate::core::snake::{CourseDraft, Map};
use crate::language::{Text, tr};
use crate::ui::background::{ReplaceJob, Reporter, Task};
use crate::ui::commands::when;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::panels::inventor::Inventor;
use crate::ui::shell::Shell;
use crate::ui::widgets;

#[derive(Serialize, Deserialize)]
struct Generate {
    map: Map,
    style: Style,
    seed: u32,
}

impl Task for Generate {
    /// The step's name, and the new map.
    type Output = (Text, Map);

    fn run(self, _: &Reporter<Self::Output>) -> Self::Output {
        let Self { map, style, seed } = self;
        (step_name(style, seed), generate(&map, style, seed.into()))
    }
}

pub struct Generator {
    pub inventor: Inventor,
    style: Style,
    seed: u32,
    job: ReplaceJob<(Text, Map)>,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            inventor: Inventor::new::<CourseDraft>(),
            style: Style::Rooms,
            seed: 1,
            job: ReplaceJob::default(),
        }
    }
}

impl Generator {
    pub fn commands(&mut self, shell: &mut Shell, document: &mut Document<Map>) {
        self.inventor.commands(shell);
        if let Some((step, map)) = self.job.finish(document.revision()) {
            document.commit(&step, map);
        }
        if shell.offer(&GENERATE, when(self.job.is_idle(), &tr!("Barriers are being generated"))) {
            let task =
                Generate { map: document.level().clone(), style: self.style, seed: self.seed };
            self.job = ReplaceJob::start(&shell.ctx, document.revision(), task);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        Inventor::button(ui, shell);
        let styles = [
            (Style::Maze, tr!("Maze")),
            (Style::Rooms, tr!("Rooms")),
            (Style::Pillars, tr!("Pillars")),
        ];
        widgets::choice(ui, &mut self.style, &styles);
        widgets::seed_field(ui, &mut self.seed);
        if !widgets::rework(ui, &mut self.job) {
            shell.wide_button(ui, &GENERATE);
        }
        let note = tr!("Replaces all barriers, as one step. Every free cell stays in reach.");
        widgets::note(ui, note);
    }
}

fn step_name(style: Style, seed: u32) -> Text {
    let seed = Text::verbatim(seed);
    match style {
        Style::Maze => tr!("Generate maze {seed}", seed),
        Style::Rooms => tr!("Generate rooms {seed}", seed),
        Style::Pillars => tr!("Generate pillars {seed}", seed),
    }
}
