//! The board editor that the Map, Goto and Bomberman tabs share.

mod actions;
mod board;
mod checks;
mod panels;
mod resize;
mod selection;
mod table;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use super::background::Derived;
use super::canvas::{Canvas, Coordinates, Layer, Tints};
use super::commands::Command;
use super::documents::{AnyDocument, Document, next_revision};
use super::widgets::guide::Sketch;
use crate::art::{BoardArt, Colour};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::paint::Mirror;
use crate::core::editing::{Editable, Spot};
use crate::core::grid::Grid;
use crate::core::position::Position;
use checks::Checks;
use resize::ResizeDialog;
use selection::Selection;
pub use table::*;
use tools::{Drag, Tool};

/// Boards with more cells are analysed off the UI thread.
const LIGHT_AREA: usize = 128 * 128;

/// What the editor needs to know about a game.
pub trait EditedLevel: Editable + BoardArt {
    const COORDINATES: Coordinates;
    /// The first is chosen at the start.
    const BRUSHES: &'static [BrushInfo<Self::Brush>];
    /// If there are any, the first is chosen at the start.
    const OWN_TOOLS: &'static [OwnTool<Self>] = &[];
}

pub struct BrushInfo<Brush> {
    pub brush: Brush,
    pub name: &'static str,
    /// Chooses it, usually by a number key.
    pub command: &'static Command,
    pub sketch: Sketch,
}

/// A tool of one game. It gets preview, cancel, undo and keyboard use from the editor.
pub struct OwnTool<L> {
    pub command: &'static Command,
    /// For the status bar.
    pub hint: &'static str,
    /// The step's name in the history.
    pub step: &'static str,
    /// Edits a copy of the level, given the cells dragged through so far. Each shares a side with
    /// the one before; a click gives one cell.
    pub apply: fn(&mut L, &[Position]),
}

pub struct Editor<L: EditedLevel> {
    pub document: Document<L>,
    pub canvas: Canvas,
    /// What the pencil and the shape tools paint.
    pub brush: L::Brush,
    tool: Tool,
    mirror: Mirror,
    drag: Option<Drag<L>>,
    /// The level as the unfinished drag leaves it, and that state's own revision.
    draft: Option<(L, u64)>,
    selection: Option<Selection<L>>,
    /// Pasted pieces that follow the pointer until they are put down.
    floating: Option<Grid<L::Piece>>,
    cursor: Position,
    /// Whether the keyboard, and not the pointer, was the last to aim.
    aims_by_keys: bool,
    /// The pointer's cell in the last frame.
    pointer: Option<Spot>,
    resize: Option<ResizeDialog<L>>,
    checks: Checks,
    /// The document's revision and load that the state above belongs to.
    seen: (u64, u64),
    layer: Layer<L::Cell>,
    preview: Option<(board::PreviewKey<L>, L)>,
    fill_seed: Position,
    fill_region: Derived<Grid<Colour>, (u64, Position, Mirror)>,
    fill_tints: Tints,
}

/// Opens on the game's first example.
impl<L: EditedLevel> Default for Editor<L> {
    fn default() -> Self {
        let document = Document::<L>::default();
        Self {
            seen: (document.revision(), document.load_count()),
            document,
            canvas: Canvas::new(L::COORDINATES),
            brush: L::BRUSHES[0].brush,
            tool: if L::OWN_TOOLS.is_empty() { Tool::Pencil } else { Tool::Own(0) },
            mirror: Mirror::default(),
            drag: None,
            draft: None,
            selection: None,
            floating: None,
            cursor: Position::default(),
            aims_by_keys: false,
            pointer: None,
            resize: None,
            checks: Checks::default(),
            layer: Layer::default(),
            preview: None,
            fill_seed: Position::default(),
            fill_region: Derived::default(),
            fill_tints: Tints::default(),
        }
    }
}

impl<L: EditedLevel> Editor<L> {
    /// The level with the stroke that is under way, and a number that changes whenever it does.
    pub fn working(&self) -> (&L, u64) {
        match &self.draft {
            Some((level, revision)) => (level, *revision),
            None => (self.document.level(), self.document.revision()),
        }
    }

    /// Whether an analysis of this board belongs off the UI thread.
    pub fn is_large(&self) -> bool {
        self.document.level().size().area() > LIGHT_AREA
    }

    /// The cell last clicked or reached by the arrow keys. It is always on the board.
    pub fn cursor(&self) -> Position {
        Spot::from(self.cursor).nearest_on(self.document.level().size())
    }

    /// The level's problems and the import's warnings. On a large board they trail an edit briefly.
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

    /// Drops the drag or the paste that is under way.
    pub fn cancel(&mut self) {
        if let Some(Drag::Move { before, .. }) = self.drag.take()
            && let Some(selection) = &mut self.selection
        {
            selection.area = before;
        }
        self.draft = None;
        self.floating = None;
    }

    /// Catches up with an undo, a load or an edit that did not come from the tools.
    fn sync(&mut self) {
        let now = (self.document.revision(), self.document.load_count());
        if now == self.seen {
            return;
        }
        self.cancel();
        // An undo may have put moved pieces back, and their frame would then stand on other cells.
        let unmoved = self.selection.take().filter(|selection| !selection.is_lifted());
        let area =
            unmoved.and_then(|selection| selection.area.within(self.document.level().size()));
        if now.1 == self.seen.1 {
            self.selection = area.map(Selection::new);
        } else {
            self.canvas.fit();
            self.resize = None;
        }
        self.cursor = self.cursor();
        self.seen = now;
    }

    fn set_draft(&mut self, level: L) {
        self.draft = Some((level, next_revision()));
    }

    fn commit(&mut self, step: &str, level: L) {
        self.document.commit(step, level);
        self.seen.0 = self.document.revision();
    }
}
