//! Infects, cures and generates boards, off the UI thread and as one undoable step each.

use egui::Ui;

use super::analysis::full_sentence;
use super::table::{CURE, GENERATE, INFECT};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, Difficulty, Infection, SIDES, Viruses};
use crate::core::level::GameLevel;
use crate::ui::background::Job;
use crate::ui::canvas::View;
use crate::ui::commands::when;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Tone};

type Work = Box<dyn FnOnce(&Board) -> Result<Board, Diagnostic> + Send>;

/// The revision that the work started from, the step's name and the outcome.
type Done = (u64, &'static str, Result<Board, Diagnostic>);

pub struct Workshop {
    viruses: Viruses,
    strength: usize,
    virus_seed: u32,
    side: usize,
    difficulty: Difficulty,
    puzzle_seed: u32,
    job: Option<Job<Done>>,
    /// Why the board of this revision could not be infected or cured.
    refusal: Option<(u64, Diagnostic)>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self {
            viruses: Viruses::Both,
            strength: 60,
            virus_seed: 1,
            side: 12,
            difficulty: Difficulty::Medium,
            puzzle_seed: 1,
            job: None,
            refusal: None,
        }
    }
}

impl Workshop {
    /// Takes in the finished work, unless the document has changed meanwhile.
    pub fn finish(&mut self, shell: &mut Shell, editor: &mut Editor<Board>) {
        let revision = editor.document.revision();
        self.refusal.take_if(|(refused, _)| *refused != revision);
        match Job::finish(&mut self.job).filter(|done| done.0 == revision) {
            Some((_, step, Ok(board))) => {
                if board.size() != editor.document.level().size() {
                    editor.canvas.fit();
                } else if board == *editor.document.level() {
                    shell.notify("That gives the board that is already here.");
                }
                self.refusal = None;
                editor.document.commit(step, board);
            }
            Some((_, _, Err(refusal))) => {
                if let Some(&at) = refusal.cells.first() {
                    editor.canvas.reveal(at);
                }
                // The section that shows it may be folded.
                shell.notify(full_sentence(&refusal.message));
                self.refusal = Some((revision, refusal));
            }
            None => {}
        }
    }

    pub fn commands(&mut self, shell: &mut Shell, document: &Document<Board>) {
        if let Some((step, work)) = self.chosen_work(shell) {
            let (board, revision) = (document.level().clone(), document.revision());
            self.job = Some(Job::spawn(&shell.ctx, move |_| (revision, step, work(&board))));
        }
    }

    fn chosen_work(&self, shell: &mut Shell) -> Option<(&'static str, Work)> {
        let idle = when(self.job.is_none(), "The last board is still being made");
        let Self { viruses, strength, side, difficulty, .. } = *self;
        let infection = Infection { viruses, strength, seed: self.virus_seed.into() };
        let seed = self.puzzle_seed.into();
        match [&INFECT, &CURE, &GENERATE].map(|command| shell.offer(command, idle)) {
            [true, ..] => Some(("Infect", Box::new(move |board| goto::infect(board, infection)))),
            [_, true, _] => Some(("Cure", Box::new(goto::cure))),
            [.., true] => Some((
                "Generate",
                Box::new(move |old| {
                    let mut board = goto::generate(side, difficulty, seed).board;
                    board.header_mut().unknown = old.header().unknown.clone();
                    Ok(board)
                }),
            )),
            _ => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, "Infect", false, |ui| {
            let viruses = [
                (Viruses::First, "First virus"),
                (Viruses::Second, "Second"),
                (Viruses::Both, "Both"),
            ];
            widgets::choice(ui, &mut self.viruses, &viruses);
            widgets::row(ui, "Strength", |ui| {
                widgets::number(ui, &mut self.strength, 1..=100, "%")
            });
            widgets::seed_field(ui, &mut self.virus_seed);
            shell.button_pair(ui, [(&INFECT, "Infect"), (&CURE, "Cure")]);
            if let Some((_, refusal)) = &self.refusal {
                widgets::callout(ui, Tone::Error, full_sentence(&refusal.message));
            }
        });
        widgets::section(ui, "Generate", false, |ui| {
            let difficulties = [
                (Difficulty::Easy, "Easy"),
                (Difficulty::Medium, "Medium"),
                (Difficulty::Hard, "Hard"),
            ];
            widgets::choice(ui, &mut self.difficulty, &difficulties);
            widgets::row(ui, "Puzzle size", |ui| widgets::number(ui, &mut self.side, SIDES, ""));
            widgets::seed_field(ui, &mut self.puzzle_seed);
            ui.vertical_centered_justified(|ui| shell.button(ui, &GENERATE));
        });
    }

    /// Marks the squares that a refusal names.
    pub fn paint(&self, view: &View) {
        for &at in self.refusal.iter().flat_map(|(_, refusal)| &refusal.cells) {
            view.fill_cell(at, view.palette.red.with_opacity(0.25));
            view.outline_cell(at, view.palette.red);
        }
    }
}
