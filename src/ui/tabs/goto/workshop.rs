//! Infects, cures and generates boards, off the UI thread and as one undoable step each.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::table::{CURE, GENERATE, GENERATE_PACK, INFECT};
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, Difficulty, Exam, Infection, SIDES, Viruses};
use crate::core::level::{Content, Pack};
use crate::core::limits::MAX_PACK_LEVELS;
use crate::core::position::{Position, Size};
use crate::language::{Language, Text, tr};
use crate::ui::background::{ChangeDetector, ReplaceJob, Reporter, Task};
use crate::ui::canvas::View;
use crate::ui::commands::when;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::editor::Editor;
use crate::ui::shell::{Request, Shell};
use crate::ui::widgets::{self, Tone, full_sentence};

#[derive(Clone, Copy, Serialize, Deserialize)]
enum BoardChange {
    Infect(Infection),
    Cure,
    Generate {
        side: usize,
        difficulty: Difficulty,
        seed: u64,
        trap: Option<bool>,
        language: Language,
    },
}

/// Why a board cannot be infected or cured.
#[derive(Serialize, Deserialize)]
struct Refusal {
    message: Text,
    cells: Vec<Position>,
}

#[derive(Serialize, Deserialize)]
struct Remake(Board, BoardChange);

impl Task for Remake {
    type Output = Result<Board, Refusal>;

    fn run(self, _: &Reporter<Self::Output>) -> Self::Output {
        let Self(old, work) = self;
        let board = match work {
            BoardChange::Infect(infection) => goto::infect(&old, infection),
            BoardChange::Cure => goto::cure(&old),
            BoardChange::Generate { side, difficulty, seed, trap, language } => {
                Ok(old.with_puzzle(&goto::generate(side, difficulty, seed, trap), language))
            }
        };
        board.map_err(|error| Refusal { message: error.message, cells: error.cells })
    }
}

impl Task for Exam {
    type Output = Result<Pack, Text>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        self.generate(&mut |share| reporter.report(share))
    }
}

pub struct Workshop {
    viruses: Viruses,
    strength: usize,
    virus_seed: u32,
    /// It follows the board's size, and can be typed over.
    side: usize,
    board_size: ChangeDetector<Size>,
    difficulty: Difficulty,
    puzzle_seed: u32,
    trap: Option<bool>,
    /// A generated pack has this many boards.
    count: usize,
    packing: ReplaceJob<Result<Pack, Text>>,
    /// The user last asked for this.
    work: BoardChange,
    job: ReplaceJob<Result<Board, Refusal>>,
    refusal: Option<Refusal>,
    /// The revision that the refusal is about.
    revision: ChangeDetector,
}

impl Default for Workshop {
    fn default() -> Self {
        Self {
            viruses: Viruses::Both,
            strength: 60,
            virus_seed: 1,
            side: *SIDES.start(),
            board_size: ChangeDetector::default(),
            difficulty: Difficulty::Medium,
            puzzle_seed: 1,
            trap: None,
            count: 6,
            packing: ReplaceJob::default(),
            work: BoardChange::Cure,
            job: ReplaceJob::default(),
            refusal: None,
            revision: ChangeDetector::default(),
        }
    }
}

impl Workshop {
    /// Applies the finished work, unless the document has changed meanwhile.
    pub fn finish(&mut self, shell: &mut Shell, editor: &mut Editor<Board>) {
        let revision = editor.document.revision();
        if self.revision.update(revision) {
            self.refusal = None;
        }
        // No edit makes a pack stale, so its revision is a constant.
        match self.packing.finish(0) {
            Some(Ok(pack)) => shell.request(Request::Open(Box::new(Content::Pack(pack)))),
            Some(Err(refusal)) => shell.notify(full_sentence(refusal)),
            None => {}
        }
        match self.job.finish(revision) {
            Some(Ok(board)) => {
                if board.size() != editor.document.level().size() {
                    editor.canvas.fit();
                } else if board == *editor.document.level() {
                    shell.notify(tr!("That gives the board that is already here."));
                }
                self.refusal = None;
                let step = match self.work {
                    BoardChange::Infect(_) => tr!("Infect"),
                    BoardChange::Cure => tr!("Cure"),
                    BoardChange::Generate { .. } => tr!("Generate"),
                };
                editor.document.commit(step, board);
            }
            Some(Err(refusal)) => {
                if let Some(&at) = refusal.cells.first() {
                    editor.canvas.reveal(at);
                }
                // The section that shows it may be folded.
                shell.notify(full_sentence(&refusal.message));
                self.refusal = Some(refusal);
            }
            None => {}
        }
    }

    pub fn commands(&mut self, shell: &mut Shell, document: &Document<Board>) {
        let size = document.level().size();
        if self.board_size.update(size) {
            self.side = size.rows.max(size.cols).max(*SIDES.start());
        }
        let idle = when(self.job.is_idle(), &tr!("The last board is still being made"));
        let Self { viruses, strength, side, difficulty, trap, .. } = *self;
        let infection = Infection { viruses, strength, seed: self.virus_seed.into() };
        let (seed, language) = (self.puzzle_seed.into(), Language::current());
        for (command, work) in [
            (&INFECT, BoardChange::Infect(infection)),
            (&CURE, BoardChange::Cure),
            (&GENERATE, BoardChange::Generate { side, difficulty, seed, trap, language }),
        ] {
            if shell.offer(command, idle) {
                let task = Remake(document.level().clone(), work);
                self.job = ReplaceJob::start(&shell.ctx, document.revision(), task);
                self.work = work;
            }
        }
        let idle = when(self.packing.is_idle(), &tr!("The last pack is still being made"));
        if shell.offer(&GENERATE_PACK, idle) {
            let exam = Exam { side, difficulty, seed, trap, count: self.count };
            self.packing = ReplaceJob::start(&shell.ctx, 0, exam);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_generating = matches!(self.work, BoardChange::Generate { .. });
        widgets::section(ui, tr!("Infect"), false, |ui| {
            let viruses = [
                (Viruses::First, tr!("First virus")),
                (Viruses::Second, tr!("Second")),
                (Viruses::Both, tr!("Both")),
            ];
            widgets::choice(ui, &mut self.viruses, &viruses);
            widgets::row(ui, tr!("Strength"), |ui| {
                widgets::amount(ui, &mut self.strength, 1..=100, |number| tr!("{number} %", number))
            });
            widgets::seed_field(ui, &mut self.virus_seed);
            if is_generating || !widgets::rework(ui, &mut self.job) {
                shell.button_pair(ui, [(&INFECT, tr!("Infect")), (&CURE, tr!("Cure"))]);
            }
            if let Some(refusal) = &self.refusal {
                widgets::callout(ui, Tone::Error, full_sentence(&refusal.message));
            }
        });
        widgets::section(ui, tr!("Generate"), false, |ui| {
            let difficulties = [
                (Difficulty::Easy, tr!("Easy")),
                (Difficulty::Medium, tr!("Medium")),
                (Difficulty::Hard, tr!("Hard")),
            ];
            widgets::choice(ui, &mut self.difficulty, &difficulties);
            let traps = [
                (None, tr!("By chance")),
                (Some(true), tr!("A trap")),
                (Some(false), tr!("No trap")),
            ];
            widgets::choice(ui, &mut self.trap, &traps);
            widgets::row(ui, tr!("Puzzle size"), |ui| widgets::number(ui, &mut self.side, SIDES));
            widgets::seed_field(ui, &mut self.puzzle_seed);
            if !is_generating || !widgets::rework(ui, &mut self.job) {
                shell.wide_button(ui, &GENERATE);
            }
            widgets::row(ui, tr!("Boards"), |ui| {
                widgets::number(ui, &mut self.count, 1..=MAX_PACK_LEVELS)
            });
            if !widgets::rework(ui, &mut self.packing) {
                shell.wide_button(ui, &GENERATE_PACK);
            }
        });
    }

    /// Marks the squares that a refusal names.
    pub fn paint(&self, view: &View) {
        for &at in self.refusal.iter().flat_map(|refusal| &refusal.cells) {
            view.fill_cell(at, view.palette.red.with_opacity(0.25));
            view.outline_cell(at, view.palette.red);
        }
    }
}
