//! Recording: the user plays, and the script writes itself.

use egui::Ui;

use super::debugger::Debugger;
use super::places::Edit;
use super::{step_panel, table};
use crate::core::cobra::{Action, Script, record};
use crate::core::direction::Direction;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};
use crate::ui::commands::{ALWAYS, Availability, Command, when};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, Tone};

static MOVES: [(&Command, Direction, &str); 4] = [
    (&table::UP, Direction::Up, "W"),
    (&table::LEFT, Direction::Left, "A"),
    (&table::DOWN, Direction::Down, "S"),
    (&table::RIGHT, Direction::Right, "D"),
];

pub struct Recorder {
    size: Size,
}

impl Default for Recorder {
    fn default() -> Self {
        Self { size: Size::new(6, 8) }
    }
}

impl Recorder {
    pub fn commands(
        &self,
        shell: &mut Shell,
        debugger: &mut Debugger,
        document: &mut Document<Script>,
    ) {
        for (command, direction, _) in MOVES {
            if shell.offer(command, can_record(debugger, document)) {
                add(Action::Move(direction), shell, debugger, document);
            }
        }
        if shell.offer(&table::EMPTY_BOARD, ALWAYS) {
            debugger.go_to_end();
            let script = document.level().with_text(&Action::Board(self.size).to_string());
            debugger.replace_script(document, &table::EMPTY_BOARD.label, script);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, debugger: &Debugger) {
        widgets::section(ui, tr!("Play to write the script"), true, |ui| {
            ui.horizontal(|ui| {
                for (command, _, key) in MOVES {
                    shell.labelled_button(ui, command, Text::verbatim(key), Emphasis::Normal);
                }
            });
            let later = debugger.run().last_step() - debugger.step();
            let obstacle = shell.offers.find(&table::UP).and_then(|offer| offer.availability.err());
            match (obstacle, debugger.scene()) {
                (Some(obstacle), scene) => {
                    if let Some(scene) = scene.filter(|scene| scene.verdict().is_some()) {
                        step_panel::sentence(ui, scene);
                    }
                    widgets::note(ui, widgets::full_sentence(obstacle));
                }
                _ if later > 0 => {
                    widgets::callout(
                        ui,
                        Tone::Warning,
                        tr!("Recording from here replaces {n} later step."
                            | "Recording from here replaces {n} later steps." % later),
                    );
                }
                (_, Some(scene)) if scene.head().is_none() => {
                    widgets::callout(ui, Tone::Info, tr!("Click a cell to place the snake."));
                }
                _ => widgets::callout(
                    ui,
                    Tone::Info,
                    tr!("Steer with W, A, S and D. Click an empty cell to place a fruit."),
                ),
            }
        });
        widgets::section(ui, tr!("Start afresh"), true, |ui| {
            widgets::rows_and_columns(ui, &mut self.size, MAX_SIDE, false);
            ui.vertical_centered_justified(|ui| shell.button(ui, &table::EMPTY_BOARD));
            widgets::note(ui, tr!("Replaces the script, as one step that Undo takes back."));
        });
    }
}

/// A click on the board places the snake if there is none, and else a fruit.
pub fn place(
    cell: Position,
    shell: &mut Shell,
    debugger: &mut Debugger,
    document: &mut Document<Script>,
) {
    let has_snake = debugger.scene().is_some_and(|scene| scene.step.after.list().head().is_some());
    match can_record(debugger, document) {
        Ok(()) => add(
            if has_snake { Action::Fruit(cell) } else { Action::Snake(cell) },
            shell,
            debugger,
            document,
        ),
        Err(obstacle) => shell.notify(obstacle),
    }
}

fn can_record(debugger: &Debugger, document: &Document<Script>) -> Availability {
    let run = debugger.run();
    when(
        run.is_editable && run.revision == document.revision(),
        &tr!("The script is too long to edit"),
    )?;
    when(run.script.program().is_some(), &tr!("Mend the errors in the script first"))?;
    let has_ended = debugger.scene().is_some_and(|scene| scene.step.after.verdict().is_some());
    when(
        !has_ended,
        &tr!("The game has ended. Step back to record another ending, or start afresh"),
    )
}

fn add(
    action: Action,
    shell: &mut Shell,
    debugger: &mut Debugger,
    document: &mut Document<Script>,
) {
    let Some(trace) = &debugger.run().trace else { return };
    match record(document.level(), trace, debugger.step(), action) {
        Ok(script) => {
            // The action stands on the last line, and all that came before it is kept.
            let from = script.text().len() - format!("\n{action}\n").len();
            debugger.go_to_end();
            document
                .commit(tr!("Record {instruction}", instruction = Text::verbatim(action)), script);
            debugger.note_edit(document, Edit::Rewritten { from });
        }
        Err(refusal) => shell.notify(refusal.capitalised()),
    }
}
