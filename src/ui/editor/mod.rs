//! The board editor that the Map, Goto and Bomberman tabs share.

mod actions;
mod board;
mod checks;
mod panels;
mod resize;
mod selection;
mod stamping;
mod table;
#[cfg(test)]
mod tests;
mod tools;
mod what_if;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::art::{BoardArt, Colour};
use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::direction::Direction;
use crate::core::editing::paint::Mirror;
use crate::core::editing::{Area, Editable, Spot};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::Text;
use crate::ui::background::Derived;
use crate::ui::canvas::{Canvas, Layer, Tints};
use crate::ui::commands::Command;
use crate::ui::document::{AnyDocument, Document, next_revision};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Sketch};
use checks::Checks;
pub use panels::actions;
use resize::ResizeDialog;
use selection::Selection;
use stamping::Stamping;
pub use table::*;
use tools::{Drag, StrokeEnds, Tool};

/// What the editor needs to know about a game.
pub trait EditedLevel: Editable + BoardArt {
    /// The first brush is selected at the start.
    const BRUSHES: &'static [BrushInfo<Self::Brush>];
    /// If there are any, the first is selected at the start.
    const OWN_TOOLS: &'static [OwnTool<Self>] = &[];
    /// Says what becomes of a marker that a resize would cut off.
    const RESCUE_NOTE: Text;
    /// The tools and mirrors that this game seldom needs. They are folded away.
    const RARE_TOOLS: &'static [&'static Command];
    /// Whether the brushes are shown only while the tool in hand paints with one.
    const HIDES_IDLE_BRUSHES: bool = false;
    /// What the game's own tools do, in place of a click, when a drag stays inside one cell.
    const FLICK: Option<fn(&mut Self, Position, Direction)> = None;
    /// Boards with more cells are analysed off the UI thread.
    const LIGHT_AREA: usize = 128 * 128;

    /// Returns the tool that takes the pencil's place for a brush that puts down one marker at a time.
    fn marker_tool(_brush: Self::Brush) -> Option<&'static OwnTool<Self>> {
        None
    }

    /// Returns the cell that the cursor is on when the level opens.
    fn first_cursor(&self) -> Position {
        Position::default()
    }
}

pub struct BrushInfo<Brush> {
    pub brush: Brush,
    pub name: Text,
    /// This command selects the brush, usually by a number key.
    pub command: &'static Command,
    pub sketch: Sketch,
}

/// A tool of one game. It gets preview, cancel, undo and keyboard use from the editor.
pub struct OwnTool<L> {
    pub command: &'static Command,
    /// The hint is shown in the status bar.
    pub hint: Text,
    /// The step's name in the history.
    pub step: Text,
    /// Edits a copy of the level, given the cells dragged through so far. Each shares a side with
    /// the one before; a click gives one cell.
    pub apply: fn(&mut L, &[Position]),
}

pub struct Editor<L: EditedLevel> {
    pub document: Document<L>,
    pub canvas: Canvas,
    /// The pencil and the shape tools paint with this.
    pub brush: L::Brush,
    stamping: Stamping<L>,
    /// A click on one of these cells goes to the tab, and not to the tool.
    pub links: Vec<Position>,
    /// The clicked link waits here until the tab takes it.
    pub followed_link: Option<Position>,
    tool: Tool,
    mirror: Mirror,
    stroke_ends: StrokeEnds,
    drag: Option<Drag<L>>,
    /// The level as the unfinished drag leaves it, and that state's own revision.
    draft: Option<(L, u64)>,
    selection: Option<Selection<L>>,
    /// Pasted pieces that follow the pointer until they are put down.
    floating: Option<Grid<L::Piece>>,
    cursor: Position,
    /// The keyboard, and not the pointer, was the last to aim.
    aims_by_keys: bool,
    /// The pointer's cell in the last frame.
    pointer: Option<Spot>,
    resize: Option<ResizeDialog<L>>,
    checks: Checks,
    /// The document's revision that the state above belongs to.
    seen: u64,
    /// The selection before and after each step that moved it, by the step's revision.
    moves: BTreeMap<u64, [Option<Area>; 2]>,
    layer: Layer<L::Cell>,
    preview_layer: Layer<L::Cell>,
    preview: Option<(board::PreviewKey<L>, L)>,
    fill_seed: Position,
    fill_region: Derived<Grid<Colour>, (u64, Position, Mirror, Area)>,
    fill_tints: Tints,
}

impl<L: EditedLevel> Editor<L> {
    pub fn new(document: Document<L>) -> Self {
        Self {
            seen: document.revision(),
            cursor: document.level().first_cursor(),
            moves: BTreeMap::new(),
            document,
            canvas: Canvas::new(L::COORDINATES),
            brush: L::BRUSHES[0].brush,
            tool: if L::OWN_TOOLS.is_empty() { Tool::Pencil } else { Tool::Own(0) },
            stamping: Stamping::default(),
            links: Vec::new(),
            followed_link: None,
            mirror: Mirror::default(),
            stroke_ends: StrokeEnds::default(),
            drag: None,
            draft: None,
            selection: None,
            floating: None,
            aims_by_keys: false,
            pointer: None,
            resize: None,
            checks: Checks::default(),
            layer: Layer::default(),
            preview_layer: Layer::default(),
            preview: None,
            fill_seed: Position::default(),
            fill_region: Derived::default(),
            fill_tints: Tints::default(),
        }
    }

    /// Returns the level with the stroke that is under way, and a number that changes whenever it
    /// does.
    pub fn working(&self) -> (&L, u64) {
        match &self.draft {
            Some((level, revision)) => (level, *revision),
            None => (self.document.level(), self.document.revision()),
        }
    }

    /// Returns whether the board shows a change that the document does not have yet.
    pub fn is_mid_stroke(&self) -> bool {
        self.draft.as_ref().is_some_and(|(draft, _)| draft != self.document.level())
    }

    /// Returns whether an analysis of this board belongs off the UI thread.
    pub fn is_large(&self) -> bool {
        self.document.level().size().area() > L::LIGHT_AREA
    }

    /// Returns the cell last clicked or reached by the arrow keys. It is always on the board.
    pub fn cursor(&self) -> Position {
        Spot::from(self.cursor).nearest_on(self.document.level().size())
    }

    /// Returns the level's problems and the import's warnings. On a large board they trail an edit
    /// briefly.
    pub fn problems(&self) -> Arc<[Diagnostic]> {
        self.checks.problems()
    }

    /// Moves the cursor to a problem's cell, and shows it.
    pub fn go_to(&mut self, problem: &Diagnostic) {
        if let Some(&at) = problem.cells.first() {
            self.cursor = Spot::from(at).nearest_on(self.document.level().size());
            self.aims_by_keys = true;
            self.canvas.reveal(self.cursor);
        }
    }

    /// Shows the level's first error, for a command that cannot run because of it.
    pub fn go_to_error(&mut self, shell: &mut Shell) {
        let problems = self.document.level().problems();
        if let Some(error) = problems.iter().find(|it| it.severity == Severity::Error) {
            self.go_to(error);
            shell.notify(widgets::full_sentence(&error.message));
        }
    }

    /// Cancels the drag or the paste that is under way.
    pub fn cancel(&mut self) {
        if let Some(Drag::Move { before, is_copy, .. }) = self.drag.take()
            && let Some(selection) = &mut self.selection
        {
            selection.area = before;
            if is_copy {
                *selection = Selection::new(before);
            }
        }
        self.draft = None;
        self.floating = None;
    }

    /// Catches up with an undo, a redo or an edit that did not come from the tools.
    fn sync(&mut self) {
        if self.document.revision() == self.seen {
            return;
        }
        self.cancel();
        // Later states have larger revisions, so these are the moves that were undone or redone.
        let (then, now) = (self.seen, self.document.revision());
        let passed = self.moves.range(then.min(now) + 1..=then.max(now));
        let mut passed = passed.filter(|&(&revision, _)| self.document.has_edit(revision));
        let area = if now < then {
            passed.next().map(|(_, &[before, _])| before)
        } else {
            passed.next_back().map(|(_, &[_, after])| after)
        };
        let area = area.unwrap_or(self.selected_area());
        self.selection =
            area.and_then(|area| area.within(self.document.level().size())).map(Selection::new);
        self.cursor = self.cursor();
        self.seen = now;
    }

    fn selected_area(&self) -> Option<Area> {
        self.selection.as_ref().map(|selection| selection.area)
    }

    fn set_draft(&mut self, level: L) {
        self.draft = Some((level, next_revision()));
    }

    fn commit(&mut self, step: impl Into<Text>, mut level: L) {
        level.finish_edit(self.document.level());
        self.document.commit(step, level);
        self.seen = self.document.revision();
    }

    /// Commits a step that moved the selection from `before`, to which Undo moves it back.
    fn commit_move(&mut self, step: impl Into<Text>, level: L, before: Option<Area>) {
        let revision = self.document.revision();
        self.commit(step, level);
        if self.document.revision() != revision {
            self.moves.insert(self.document.revision(), [before, self.selected_area()]);
        }
    }
}
