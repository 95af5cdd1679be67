//! The tab while it records: the user plays, and the script writes itself.

use egui::Ui;

use super::places::Edit;
use super::{CobraTab, step_panel, table};
use crate::core::cobra::{Action, record};
use crate::core::direction::Direction;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::commands::{ALWAYS, Availability, Command, when};
use crate::ui::document::AnyDocument;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, Tone};

static MOVES: [(&Command, Direction, &str); 4] = [
    (&table::UP, Direction::Up, "W"),
    (&table::LEFT, Direction::Left, "A"),
    (&table::DOWN, Direction::Down, "S"),
    (&table::RIGHT, Direction::Right, "D"),
];

impl CobraTab {
    pub(super) fn recording_commands(&mut self, shell: &mut Shell) {
        for (command, direction, _) in MOVES {
            if shell.offer(command, self.can_record()) {
                self.record(Action::Move(direction), shell);
            }
        }
        if shell.offer(&table::EMPTY_BOARD, ALWAYS) {
            let text = Action::Board(self.empty_board).to_string();
            let script = self.document.level().with_text(&text);
            self.debugger.go_to_end();
            self.debugger.replace_script(&mut self.document, &table::EMPTY_BOARD.label, script);
        }
    }

    pub(super) fn recording_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Play to write the script"), true, |ui| {
            ui.horizontal(|ui| {
                for (command, _, key) in MOVES {
                    shell.labelled_button(ui, command, Text::verbatim(key), Emphasis::Normal);
                }
            });
            self.recording_advice(ui);
        });
        widgets::section(ui, tr!("Start afresh"), true, |ui| {
            widgets::rows_and_columns(ui, &mut self.empty_board, MAX_SIDE, false);
            shell.wide_button(ui, &table::EMPTY_BOARD);
            widgets::note(ui, tr!("Replaces the script, as one step that Undo takes back."));
        });
    }

    fn recording_advice(&self, ui: &mut Ui) {
        let scene = self.debugger.scene();
        let later = self.debugger.run().last_step() - self.debugger.step();
        if let Err(obstacle) = self.can_record() {
            if let Some(scene) = scene.filter(|scene| scene.verdict().is_some()) {
                step_panel::sentence(ui, scene);
            }
            widgets::note(ui, widgets::full_sentence(obstacle));
        } else if later > 0 {
            let warning = tr!("Recording from here replaces {n} later step."
                | "Recording from here replaces {n} later steps." % later);
            widgets::callout(ui, Tone::Warning, warning);
        } else if scene.is_some_and(|scene| scene.head().is_none()) {
            widgets::callout(ui, Tone::Info, tr!("Click a cell to place the snake."));
        } else {
            let advice = tr!("Steer with W, A, S and D. Click an empty cell to place a fruit.");
            widgets::callout(ui, Tone::Info, advice);
        }
    }

    /// A click on the board places the snake if there is none, and else a fruit.
    pub(super) fn record_click(&mut self, cell: Position, shell: &mut Shell) {
        let has_snake = self.debugger.scene().is_some_and(|it| it.step.after.list().len() > 0);
        match self.can_record() {
            Ok(()) if has_snake => self.record(Action::Fruit(cell), shell),
            Ok(()) => self.record(Action::Snake(cell), shell),
            Err(obstacle) => shell.notify(obstacle),
        }
    }

    fn can_record(&self) -> Availability {
        let run = self.debugger.run();
        let is_editable = run.is_editable && run.revision == self.document.revision();
        when(is_editable, &tr!("The script is too long to edit"))?;
        when(run.script.program().is_some(), &tr!("Mend the errors in the script first"))?;
        let goes_on = self.debugger.scene().is_none_or(|it| it.step.after.verdict().is_none());
        when(
            goes_on,
            &tr!("The game has ended. Step back to record another ending, or start afresh"),
        )
    }

    fn record(&mut self, action: Action, shell: &mut Shell) {
        let Self { debugger, document, .. } = self;
        let Some(trace) = &debugger.run().trace else { return };
        match record(document.level(), trace, debugger.step(), action) {
            Ok(script) => {
                // The action stands on the last line, and all that came before it is kept.
                let from = script.text().len() - format!("\n{action}\n").len();
                let step = tr!("Record {instruction}", instruction = Text::verbatim(action));
                debugger.go_to_end();
                document.commit(step, script);
                debugger.note_edit(document, Edit::Rewritten { from });
            }
            Err(refusal) => shell.notify(refusal.capitalised()),
        }
    }
}
