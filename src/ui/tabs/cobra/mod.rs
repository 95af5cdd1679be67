//! The COBRA tab: a debugger that runs a script forward and backward, down to single pointers.

mod board;
mod comparer;
mod debugger;
mod generator;
mod list_view;
mod output_pane;
mod recorder;
mod run;
mod scene;
mod script_pane;
mod scroller;
mod step_panel;
mod table;
#[cfg(test)]
mod tests;

use egui::Ui;

use super::Tab;
use crate::core::cobra::{NodeId, Script};
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Command, Table};
use crate::ui::documents::Document;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, layout, transport};
use board::Board;
use comparer::Comparer;
use debugger::Debugger;
use generator::Generator;
use list_view::ListView;
use output_pane::OutputPane;
use recorder::Recorder;
use script_pane::ScriptPane;

pub fn tables() -> Vec<Table> {
    vec![transport::TABLE, table::TABLE, canvas::TABLE]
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

static MODES: [(Mode, &str, &Command); 4] = [
    (Mode::Debug, "Debug", &table::DEBUG),
    (Mode::Record, "Record", &table::RECORD),
    (Mode::Compare, "Compare", &table::COMPARE),
    (Mode::Generate, "Generate", &table::GENERATE),
];

#[derive(Default)]
pub struct CobraTab {
    document: Document<Script>,
    debugger: Debugger,
    mode: Mode,
    script_pane: ScriptPane,
    board: Board,
    list_view: ListView,
    output_pane: OutputPane,
    recorder: Recorder,
    comparer: Comparer,
    generator: Generator,
    /// The node whose cell is under the pointer.
    hovered_on_board: Option<NodeId>,
}

impl CobraTab {
    pub fn document(&mut self) -> &mut Document<Script> {
        &mut self.document
    }

    fn enter(&mut self, mode: Mode) {
        if mode == Mode::Record && self.mode != mode {
            self.debugger.go_to_end();
        }
        self.mode = mode;
    }

    fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut mode = self.mode;
        widgets::choice(ui, &mut mode, &MODES.map(|(mode, label, _)| (mode, label)));
        self.enter(mode);
        match self.mode {
            Mode::Debug => step_panel::show(ui, &mut self.debugger, &mut self.document),
            Mode::Record => self.recorder.show(ui, shell, &self.debugger),
            Mode::Compare => self.comparer.show(ui, shell),
            Mode::Generate => self.generator.show(ui, shell, &self.debugger),
        }
        table::GUIDE.show(ui);
    }

    fn centre(&mut self, ui: &mut Ui, shell: &mut Shell, hovered_in_list: Option<NodeId>) {
        if self.mode == Mode::Compare && self.comparer.is_at_difference(&self.debugger) {
            return layout::centre(ui, |ui| self.comparer.show_sides(ui));
        }
        self.output_pane.show(ui, &mut self.debugger);
        let is_recording = self.mode == Mode::Record;
        let pointing = layout::centre(ui, |ui| {
            self.board.show(ui, shell, &self.debugger, hovered_in_list, is_recording)
        });
        if std::mem::replace(&mut self.hovered_on_board, pointing.node) != pointing.node {
            ui.request_repaint();
        }
        if let Some(cell) = pointing.pressed.filter(|_| is_recording) {
            recorder::place(cell, shell, &mut self.debugger, &mut self.document);
        }
    }
}

impl Tab for CobraTab {
    fn commands(&mut self, shell: &mut Shell) {
        self.debugger.follow(&shell.ctx, &self.document);
        for (mode, _, command) in MODES {
            if shell.offer_switch(command, ALWAYS, self.mode == mode) {
                self.enter(if self.mode == mode { Mode::Debug } else { mode });
            }
        }
        if self.mode == Mode::Record {
            self.recorder.commands(shell, &mut self.debugger, &mut self.document);
        }
        if self.comparer.commands(shell, &mut self.debugger, self.mode == Mode::Compare) {
            self.mode = Mode::Compare;
        }
        self.generator.commands(shell, &mut self.debugger, &mut self.document);
        self.debugger.follow(&shell.ctx, &self.document);
        self.debugger.commands(shell, self.script_pane.cursor_line());
        self.output_pane.commands(shell);
        self.board.canvas.commands(shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let place = self.debugger.place();
        shell.hint(match self.mode {
            Mode::Record => "W A S D steer · a click places a fruit · Ctrl+Z takes back",
            _ => {
                "← → step · ↑ ↓ one pointer · Space plays · a click in the gutter sets a breakpoint"
            }
        });
        let problems = [self.debugger.run().problems.as_slice(), self.document.notes()].concat();
        let clicked = layout::inspector(ui, Some(&problems), |ui| self.inspector(ui, shell));
        if let Some(span) = clicked.and_then(|problem| problem.span) {
            self.debugger.go_to_line(span.line);
            self.script_pane.point_at(span);
        }
        layout::bottom(ui, |ui| self.debugger.bar(ui, shell));
        let hovered_in_list = self.list_view.show(ui, self.debugger.scene(), self.hovered_on_board);
        self.script_pane.show(ui, &mut self.debugger, &mut self.document);
        self.centre(ui, shell, hovered_in_list);

        // A panel may have moved on after those before it were drawn.
        self.debugger.follow(ui, &self.document);
        if self.debugger.place() != place {
            ui.request_repaint();
        }
    }

    fn leave(&mut self) {
        self.debugger.pause();
    }
}
