//! Offers the editor's commands, and runs them.

use egui::{Modifiers, ViewportCommand};

use super::resize::ResizeDialog;
use super::selection::Selection;
use super::tools::{Drag, Tool};
use super::{EditedLevel, Editor, table};
use crate::core::direction::Direction;
use crate::core::editing::{Area, Piece, Spot, Transform};
use crate::language::{Text, tr};
use crate::ui::canvas::Button;
use crate::ui::commands::{ALWAYS, general, when};
use crate::ui::document::AnyDocument;
use crate::ui::shell::Shell;

pub(super) const NOTHING_SELECTED: &Text = &tr!("Select some cells first");

impl<L: EditedLevel> Editor<L> {
    /// Offers every editing command, and the canvas's.
    pub fn commands(&mut self, shell: &mut Shell) {
        self.sync();
        self.stroke_ends.follow(self.document.revision());
        self.canvas.commands(shell);
        super::panels::offer_width(shell);
        self.tool_commands(shell);
        self.selection_commands(shell);
        self.stamp_commands(shell);
        self.transform_commands(shell);
        self.keyboard_commands(shell);
    }

    fn tool_commands(&mut self, shell: &mut Shell) {
        for tool in Tool::all::<L>() {
            if shell.offer_switch(tool.command::<L>(), ALWAYS, self.tool == tool) {
                self.choose_tool(tool);
            }
        }
        shell.toggle(&table::MIRROR_LEFT_RIGHT, &mut self.mirror.left_right);
        shell.toggle(&table::MIRROR_TOP_BOTTOM, &mut self.mirror.top_bottom);
        for info in L::BRUSHES {
            if shell.offer_switch(
                info.command,
                ALWAYS,
                self.brush == info.brush && self.stamping.held.is_none(),
            ) {
                self.choose_brush(info.brush);
            }
        }
    }

    fn selection_commands(&mut self, shell: &mut Shell) {
        let selected = when(self.selection.is_some(), NOTHING_SELECTED);
        let is_cut = shell.offer(&table::CUT, selected);
        if (shell.offer(&table::COPY, selected) || is_cut)
            && let Some(pieces) = self.selected_pieces()
        {
            shell.ctx.copy_text(L::Piece::to_text(&pieces));
        }
        if is_cut {
            self.delete(&table::CUT.label);
        }
        if shell.offer(&table::PASTE, ALWAYS) {
            shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        // Any other text is left to the window, which reads it as a whole level.
        if let Some(pieces) = shell.offers.take_paste(|text| L::Piece::from_text(text).ok()) {
            self.cancel();
            let (board, size) = (self.document.level().size(), pieces.size());
            if size.rows > board.rows || size.cols > board.cols {
                shell.notify(tr!("The pasted {size} cells do not fit. File > Paste as a new level keeps them all.", size));
            }
            (self.floating, self.selection, self.preview) = (Some(pieces), None, None);
        }
        if shell.offer(&table::DELETE, if self.aims_by_keys { ALWAYS } else { selected }) {
            self.delete(&table::DELETE.label);
        }
        if shell.offer(&table::SELECT_ALL, ALWAYS) {
            self.choose_tool(Tool::Select);
            self.selection = Some(Selection::new(Area::whole(self.document.level().size())));
        }
        let is_busy = self.drag.is_some() || self.floating.is_some();
        // An unfinished drag or paste is the latest thing done, so Undo cancels only that.
        let is_undone = is_busy && shell.offer(&general::UNDO, ALWAYS);
        if shell.offer(&table::CANCEL, if is_busy { ALWAYS } else { selected }) || is_undone {
            if !is_busy || matches!(self.drag, Some(Drag::Select { .. })) {
                self.selection = None;
            }
            self.cancel();
        }
    }

    fn transform_commands(&mut self, shell: &mut Shell) {
        let has_pieces = self.floating.is_some() || self.stamp().is_some();
        let held = when(self.selection.is_some() || has_pieces, NOTHING_SELECTED);
        for (command, transform) in [
            (&table::FLIP_LEFT_RIGHT, Transform::FlipLeftRight),
            (&table::FLIP_TOP_BOTTOM, Transform::FlipTopBottom),
            (&table::ROTATE_CLOCKWISE, Transform::RotateClockwise),
            (&table::ROTATE_ANTICLOCKWISE, Transform::RotateAnticlockwise),
        ] {
            if shell
                .offer(command, held.and(when(self.drag.is_none(), &tr!("Finish the drag first"))))
            {
                self.transform(transform, &command.label);
            }
        }
        if shell.offer(&table::RESIZE, ALWAYS) {
            self.cancel();
            self.resize = Some(ResizeDialog::new(self.document.level().size()));
        }
    }

    fn keyboard_commands(&mut self, shell: &mut Shell) {
        let commands = [
            [&table::CURSOR_UP, &table::EXTEND_UP, &table::NUDGE_UP],
            [&table::CURSOR_RIGHT, &table::EXTEND_RIGHT, &table::NUDGE_RIGHT],
            [&table::CURSOR_DOWN, &table::EXTEND_DOWN, &table::NUDGE_DOWN],
            [&table::CURSOR_LEFT, &table::EXTEND_LEFT, &table::NUDGE_LEFT],
        ];
        for (direction, [step, extend, nudge]) in Direction::ALL.into_iter().zip(commands) {
            if shell.offer(step, ALWAYS) {
                self.step_cursor(direction);
                self.drag_to(self.cursor.into());
            }
            if shell.offer(extend, when(self.drag.is_none(), &tr!("Finish the drag first"))) {
                self.extend_selection(direction);
            }
            if shell.offer(
                nudge,
                when(self.selection.is_some() && self.drag.is_none(), NOTHING_SELECTED),
            ) {
                self.nudge(direction.into());
            }
        }
        if shell.offer(&table::USE_TOOL, ALWAYS) {
            self.use_tool_at_cursor();
        }
    }

    fn step_cursor(&mut self, direction: Direction) {
        self.cursor =
            (Spot::from(self.cursor) + direction.into()).nearest_on(self.document.level().size());
        self.aims_by_keys = true;
        self.canvas.keep_in_view(self.cursor);
    }

    /// Moves the selection's corner at the cursor, and keeps the opposite corner in place.
    fn extend_selection(&mut self, direction: Direction) {
        let cursor = Spot::from(self.cursor);
        let held = self
            .selection
            .as_ref()
            .map(|selection| selection.area)
            .filter(|area| area.contains(cursor));
        let fixed = held.map_or(cursor, |area| area.corner + (area.far_corner() - cursor));
        self.step_cursor(direction);
        self.selection = Area::between(fixed, self.cursor.into())
            .within(self.document.level().size())
            .map(Selection::new);
    }

    /// A tool that needs two cells starts at the first Enter, and ends at the second.
    fn use_tool_at_cursor(&mut self) {
        let spot = if self.floating.is_some() {
            self.aim().unwrap_or(self.cursor.into())
        } else {
            self.cursor.into()
        };
        self.aims_by_keys = true;
        if self.drag.is_none() {
            self.press(spot, Button::Left, Modifiers::NONE);
            if self.tool != Tool::Pencil && !matches!(self.drag, Some(Drag::Stroke { .. })) {
                return;
            }
        }
        self.release(spot);
    }
}
