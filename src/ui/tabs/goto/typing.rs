//! Copies a board from paper: each key writes one square and moves on, in reading order.

use std::collections::HashMap;

use egui::Ui;

use super::table::{
    EDIT, RECOVER, TYPE_BACK, TYPE_BLANK, TYPE_DOWN, TYPE_FINISH, TYPE_LEFT, TYPE_RIGHT, TYPE_UP,
};
use crate::core::direction::Direction;
use crate::core::editing::{Area, Editable, Spot};
use crate::core::goto::{Board, SIDES, Square};
use crate::core::position::Size;
use crate::language::{Text, tr};
use crate::ui::canvas::{Canvas, Gesture, View};
use crate::ui::commands::{ALWAYS, Command, when};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, Tone};

static WRITING_KEYS: [(&Command, Square); 6] = [
    (&TYPE_LEFT, Square::Arrow(Direction::Left)),
    (&TYPE_UP, Square::Arrow(Direction::Up)),
    (&TYPE_DOWN, Square::Arrow(Direction::Down)),
    (&TYPE_RIGHT, Square::Arrow(Direction::Right)),
    (&TYPE_BLANK, Square::Blank),
    (&TYPE_FINISH, Square::Finish),
];

/// The squares that are still to be typed lie under a veil of this opacity.
const VEIL_OPACITY: f32 = 0.8;

#[derive(Default)]
pub struct Typing {
    /// The square that the next key writes, counted in reading order.
    next: usize,
    /// The revision that `next` belongs to.
    revision: u64,
    /// Where the typing stood in earlier revisions, so that Undo and Redo take it back there.
    next_by_revision: HashMap<u64, usize>,
}

impl Typing {
    /// Returns whether the board is half typed, and has not been edited since.
    pub fn can_resume(&self, document: &Document<Board>) -> bool {
        (1..document.level().size().area()).contains(&self.next)
            && self.revision == document.revision()
    }

    /// Returns whether the last square has just been written.
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        document: &mut Document<Board>,
        canvas: &mut Canvas,
    ) -> bool {
        self.follow(document);
        let (size, before) = (document.level().size(), self.next);
        for (command, square) in WRITING_KEYS {
            if shell.offer(command, ALWAYS) {
                let at = size.position(self.next);
                document.adjust(tr!("Type squares"), |board| board.put(at, square));
                if document.revision() != self.revision {
                    self.next_by_revision.insert(self.revision, self.next);
                    self.revision = document.revision();
                }
                self.next += 1;
            }
        }
        if shell.offer(&TYPE_BACK, when(self.next > 0, &tr!("This is the first square"))) {
            self.next -= 1;
        }
        let is_complete = self.next == size.area();
        if self.next != before && !is_complete {
            canvas.reveal(size.position(self.next));
        }
        is_complete
    }

    /// Catches up with an edit that was not typed, such as an undo.
    fn follow(&mut self, document: &Document<Board>) {
        if document.revision() != self.revision {
            self.next_by_revision.insert(self.revision, self.next);
            self.revision = document.revision();
            self.next = self.next_by_revision.get(&self.revision).copied().unwrap_or(0);
        }
        self.next = self.next.min(document.level().size().area() - 1);
    }

    pub fn show(ui: &mut Ui, shell: &mut Shell, document: &mut Document<Board>) {
        let task =
            tr!("Type the squares row by row, from the top left. The board is checked at the end.");
        widgets::callout(ui, Tone::Info, task);
        let old_side = document.level().size().rows.max(*SIDES.start());
        let mut side = old_side;
        widgets::row(ui, tr!("Side"), |ui| widgets::number(ui, &mut side, SIDES));
        if side != old_side {
            let square = Size::new(side, side);
            document.adjust(tr!("Start an empty board"), |board| *board = board.cleared(square));
        }
        widgets::note(ui, tr!("Changing the side above starts an empty board of that size."));
        Self::show_keys(ui, shell);
        let keys = tr!(
            "An arrow key writes its arrow, Space a blank and F the finish. Backspace goes back."
        );
        widgets::note(ui, keys);
        ui.vertical_centered_justified(|ui| {
            shell.primary_button(ui, &RECOVER);
            shell.button(ui, &EDIT);
        });
    }

    /// Shows a button for each key, since a phone has no arrow keys.
    pub fn show_keys(ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for command in WRITING_KEYS.map(|(command, _)| command).into_iter().chain([&TYPE_BACK])
            {
                shell.labelled_button(ui, command, Text::EMPTY, Emphasis::Normal);
            }
        });
    }

    /// Veils the squares that are still to be typed, and frames the next one.
    pub fn paint(&mut self, view: &View, shell: &mut Shell, document: &Document<Board>) {
        self.follow(document);
        let size = view.size();
        for gesture in &view.gestures {
            if let Gesture::Press(spot, ..) = *gesture
                && let Some(at) = spot.on(size)
            {
                self.next = size.index(at);
            }
        }
        let at = size.position(self.next);
        let rest_of_row = Area { corner: at.into(), size: Size::new(1, size.cols - at.col) };
        let rows_below = Area {
            corner: Spot { row: rest_of_row.corner.row + 1, col: 0 },
            size: Size::new(size.rows - at.row - 1, size.cols),
        };
        for area in [rest_of_row, rows_below] {
            let veil = view.palette.floor.with_opacity(VEIL_OPACITY);
            view.painter.rect_filled(view.area_rect(area), 0, veil);
        }
        view.outline_cell(at, view.palette.accent);
        shell.hint(tr!(
            "Arrow keys write · Space leaves a blank · F is the finish · Backspace goes back · Esc stops"
        ));
    }
}
