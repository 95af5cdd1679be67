//! The COBRA tab: a debugger that runs a script forward and backward, down to single pointers.

mod attempt;
mod board;
mod breakpoints;
mod code_pane;
mod comparer;
mod debugger;
mod examiner;
mod generator;
mod jumps;
mod list_pane;
mod output_pane;
mod own_program;
mod pictures;
mod places;
mod recorder;
mod run;
mod script_pane;
mod scroller;
mod step_panel;
mod stepper;
mod table;
#[cfg(test)]
mod tests;

use egui::Ui;

use crate::art::list;
use crate::core::cobra::{NodeId, Script};
use crate::core::level::GameLevel;
use crate::core::position::Size;
use crate::language::{Text, tr};
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Command, Table, general};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::panels::{class, transport};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{self, layout};
pub use attempt::attempt;
use board::Board;
use comparer::{Comparer, SideBySide};
use debugger::Debugger;
use examiner::{Examiner, TabParts};
use generator::Generator;
use list_pane::ListPane;
use output_pane::OutputPane;

use script_pane::ScriptPane;
use step_panel::StepPanel;

pub fn tables() -> Vec<Table> {
    vec![transport::TABLE, table::TABLE, class::TABLE, canvas::TABLE]
}

/// What the inspector is for. The debugger works in all of them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Debug,
    Record,
    Compare,
    Generate,
}

static MODES: [(Mode, &Text, &Command); 4] = [
    (Mode::Debug, &tr!("Debug"), &table::DEBUG),
    (Mode::Compare, &tr!("Test my program"), &table::COMPARE),
    (Mode::Record, &tr!("Record"), &table::RECORD),
    (Mode::Generate, &tr!("Generate"), &table::GENERATE),
];

pub struct CobraTab {
    document: Document<Script>,
    debugger: Debugger,
    mode: Mode,
    step_panel: StepPanel,
    script_pane: ScriptPane,
    board: Board,
    list_pane: ListPane,
    output_pane: OutputPane,
    /// A recording that starts afresh gets a board of this size.
    empty_board: Size,
    comparer: Comparer,
    examiner: Examiner,
    generator: Generator,
    /// The node whose cell is under the pointer.
    hovered_on_board: Option<NodeId>,
}

impl CobraTab {
    pub fn new(document: Document<Script>) -> Self {
        Self {
            debugger: Debugger::default(),
            document,
            mode: Mode::default(),
            step_panel: StepPanel::default(),
            script_pane: ScriptPane::default(),
            board: Board::default(),
            list_pane: ListPane::default(),
            output_pane: OutputPane::default(),
            empty_board: Script::SIZES.usual,
            comparer: Comparer::default(),
            examiner: Examiner::default(),
            generator: Generator::default(),
            hovered_on_board: None,
        }
    }

    /// Returns the expected frame and the program's, if they replace the board.
    fn sides(&mut self) -> Option<&mut SideBySide> {
        let sides = self.examiner.sides(&self.debugger).or(self.comparer.sides(&self.debugger));
        if self.mode == Mode::Compare { sides } else { None }
    }

    fn shows_class(&self) -> bool {
        self.mode == Mode::Compare && self.examiner.shows_class()
    }

    /// Choosing a program closes a compared output, and the other way round.
    fn compare_commands(&mut self, shell: &mut Shell) {
        let is_active = self.mode == Mode::Compare && !self.examiner.is_in_use();
        let pasted = comparer::take_pasted_output(shell, self.script_pane.cursor_line().is_some());
        if self.comparer.commands(shell, &mut self.debugger, pasted, is_active) {
            (self.mode, self.examiner) = (Mode::Compare, Examiner::default());
        }
        let tab = &mut TabParts { debugger: &mut self.debugger, document: &mut self.document };
        if self.examiner.commands(shell, tab, self.mode == Mode::Compare) {
            (self.mode, self.comparer) = (Mode::Compare, Comparer::default());
        }
    }

    fn enter(&mut self, mode: Mode) {
        if mode == Mode::Record && self.mode != mode {
            self.debugger.go_to_end();
        }
        self.mode = mode;
    }

    fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut mode = self.mode;
        // The modes that make a script are folded away in the debugger's panel until they are used.
        let is_listed = |it: Mode| matches!(it, Mode::Debug | Mode::Compare) || it == self.mode;
        let listed = MODES.iter().filter(|&&(it, ..)| is_listed(it));
        let options: Vec<_> = listed.map(|&(it, label, _)| (it, label.clone())).collect();
        widgets::choice(ui, &mut mode, &options);
        self.enter(mode);
        if self.debugger.run().revision != self.document.revision() {
            widgets::callout(ui, widgets::Tone::Info, tr!("Running the script…"));
        }
        match self.mode {
            Mode::Debug => self.step_panel.show(ui, shell, &mut self.debugger, &mut self.document),
            Mode::Record => self.recording_panel(ui, shell),
            Mode::Compare if self.examiner.is_in_use() => {
                let tab =
                    &mut TabParts { debugger: &mut self.debugger, document: &mut self.document };
                self.examiner.show(ui, shell, tab);
            }
            Mode::Compare if self.comparer.is_in_use() => {
                self.comparer.show(ui, shell);
                Examiner::invite(ui, shell);
            }
            Mode::Compare => {
                Examiner::invite(ui, shell);
                self.comparer.show(ui, shell);
            }
            Mode::Generate => self.generator.show(ui, shell, &self.debugger),
        }
        if self.mode != Mode::Compare || !self.examiner.is_in_use() {
            table::GUIDE.show(ui);
        }
    }

    /// Shows the linked list, with the step's sentence on a narrow screen. Returns the hovered
    /// node.
    fn list(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<NodeId> {
        let shows_sides = self.sides().is_some();
        let (scene, lit) = (self.debugger.scene(), self.hovered_on_board);
        if !layout::is_narrow(ui) || layout::is_lecture(ui) {
            return self.list_pane.show(ui, scene, lit);
        }
        if shows_sides {
            return None;
        }
        let mut hovered = None;
        layout::wide_actions(ui, list::LEAST_WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if let Some(scene) = scene {
                layout::steady(ui, |ui| step_panel::sentence(ui, scene));
            }
            hovered = self.list_pane.show_inline(ui, scene, lit);
            if self.mode == Mode::Record {
                widgets::note(ui, tr!("Swipe to steer · Tap a cell to place a fruit"));
            } else {
                jumps::strip(ui, shell);
            }
        });
        hovered
    }

    fn centre(&mut self, ui: &mut Ui, shell: &mut Shell, hovered_in_list: Option<NodeId>) {
        if let Some(sides) = self.sides() {
            shell.caption(|| widgets::full_sentence(&sides.cause));
            return layout::centre(ui, |ui| sides.show(ui, shell));
        }
        code_pane::show(ui, shell, &mut self.debugger);
        self.output_pane.show(ui, &mut self.debugger);
        let is_recording = self.mode == Mode::Record;
        if is_recording {
            let steering = [&table::UP, &table::RIGHT, &table::DOWN, &table::LEFT];
            self.board.canvas.steer_by_swipes(steering);
        } else {
            self.board.canvas.take_only_taps();
        }
        let pointing = layout::centre(ui, |ui| {
            self.board.show(ui, shell, &self.debugger, hovered_in_list, is_recording)
        });
        if std::mem::replace(&mut self.hovered_on_board, pointing.node) != pointing.node {
            ui.request_repaint();
        }
        if is_recording && let Some(cell) = pointing.pressed {
            self.record_click(cell, shell);
        }
    }
}

impl LevelTab for CobraTab {
    fn document(&self) -> &dyn AnyDocument {
        &self.document
    }

    fn document_mut(&mut self) -> &mut dyn AnyDocument {
        &mut self.document
    }
}

impl Tab for CobraTab {
    fn commands(&mut self, shell: &mut Shell) {
        self.debugger.follow(&shell.ctx, &self.document);
        // The table of a class hides the script, so no key may change that unseen.
        let modes = &MODES[..if self.shows_class() { 2 } else { MODES.len() }];
        for &(mode, _, command) in modes {
            if shell.offer_switch(command, ALWAYS, self.mode == mode) {
                self.enter(if self.mode == mode { Mode::Debug } else { mode });
            }
        }
        if self.mode == Mode::Record {
            self.recording_commands(shell);
        }
        self.compare_commands(shell);
        if self.shows_class() {
            return;
        }
        self.generator.commands(shell, &mut self.debugger, &mut self.document);
        self.debugger.follow(&shell.ctx, &self.document);
        let is_about_output = self.examiner.is_about_output();
        if self.stepper().is_some()
            && let Some(stepper) = self.examiner.stepper()
        {
            stepper.follow(&shell.ctx, &mut self.debugger);
            stepper.commands(shell, &self.debugger);
            stepper.follow(&shell.ctx, &mut self.debugger);
            return self.output_pane.commands(shell, is_about_output || stepper.needs_output());
        }
        self.debugger.commands(shell, self.script_pane.cursor_line());
        let is_comparing = self.mode == Mode::Compare && self.comparer.is_in_use();
        self.output_pane.commands(shell, is_comparing || self.mode == Mode::Generate);
        pictures::commands(shell, &mut self.debugger);
        if let Some(sides) = self.sides() {
            sides.commands(shell);
        } else {
            self.board.canvas.commands(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.shows_class() {
            return self.examiner.show_class(ui, shell);
        }
        if self.stepper().is_some() {
            return self.show_stepper(ui, shell);
        }
        let (place, shows_sides) = (self.debugger.place(), self.sides().is_some());

        shell.hint(match self.mode {
            Mode::Record => tr!("W A S D steer · a click places a fruit · {keys} takes back", keys = general::UNDO.shortcut()),
            _ if shows_sides => {
                tr!("The wheel zooms both boards · a middle drag pans · 0 fits them")
            }
            _ => {
                tr!("← → step · ↑ ↓ one pointer · Space plays · a click in the gutter sets a breakpoint")
            }
        });
        let problems = [self.debugger.run().problems.as_slice(), self.document.notes()].concat();
        let listed = (!problems.is_empty()).then_some(&problems[..]);
        let has_source = self.source().is_some() && !layout::is_lecture(ui);
        if has_source {
            self.source_panel(ui, shell);
        } else if let Some(problem) = layout::inspector(ui, listed, |ui| self.inspector(ui, shell))
            && let Some(span) = problem.span
        {
            self.debugger.go_to_line(span.line);
            self.script_pane.point_at(span);
        }
        layout::bottom(ui, |ui| self.debugger.bar(ui, shell));
        let hovered_in_list = self.list(ui, shell);
        self.script_pane.show(ui, shell, &mut self.debugger, &mut self.document, has_source);
        self.centre(ui, shell, hovered_in_list);
        if self.mode == Mode::Record {
            shell.caption(|| {
                tr!("Recording: W, A, S and D change the script from here on. R stops.")
            });
        }

        // A panel may have moved on after those before it were drawn.
        self.debugger.follow(ui, &self.document);
        if self.debugger.place() != place {
            ui.request_repaint();
        }
    }

    fn leave(&mut self) {
        self.debugger.pause();
        if let Some(stepper) = self.examiner.stepper() {
            stepper.pause();
        }
    }
}
