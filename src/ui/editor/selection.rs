//! The selected rectangle, and the clipboard.

use super::tools::Tool;
use super::{EditedLevel, Editor};
use crate::core::editing::{Area, Editable, Spot, Transform, clip};
use crate::core::grid::Grid;
use crate::core::position::Size;
use crate::language::{Text, tr};
use crate::ui::shell::FloatingPaste;

pub struct Selection<L: Editable> {
    /// A selection that is larger than the board hangs over its edge.
    pub area: Area,
    /// The level without the selection, and the selected pieces. Keeping them from move to move
    /// brings back whatever the selection has passed over.
    lifted: Option<(L, Grid<L::Piece>)>,
    /// Consecutive rotations turn around this cell, even if an edge pushes the selection off it.
    pivot: Option<Spot>,
}

impl<L: Editable> Selection<L> {
    pub fn new(area: Area) -> Self {
        Self { area, lifted: None, pivot: None }
    }

    /// Returns the level with the selection at `corner`, or as near as keeps it on the board.
    pub fn move_to(&mut self, level: &L, corner: Spot) -> L {
        let (under, pieces) = self.lift(level);
        let area = Area { corner, size: pieces.size() }.pushed_onto(under.size());
        let mut moved = under.clone();
        clip::paste(&mut moved, pieces, area.corner);
        (self.area, self.pivot) = (area, None);
        moved
    }

    /// From now on the selection moves as a copy, and leaves its pieces where they are.
    pub fn duplicate(&mut self, level: &L) {
        self.lift(level).0 = level.clone();
    }

    fn transform(&mut self, level: &L, transform: Transform) -> L {
        let pivot = self.pivot.unwrap_or(self.area.centre());
        let (_, pieces) = self.lift(level);
        *pieces = clip::transformed(pieces, transform);
        let corner = Area::centred_on(pivot, pieces.size()).corner;
        let turned = self.move_to(level, corner);
        self.pivot = Some(pivot);
        turned
    }

    fn lift(&mut self, level: &L) -> &mut (L, Grid<L::Piece>) {
        self.lifted.get_or_insert_with(|| {
            let mut under = level.clone();
            clip::clear(&mut under, self.area);
            (under, clip::copy(level, self.area))
        })
    }
}

impl<L: EditedLevel> Editor<L> {
    pub(super) fn selected_pieces(&self) -> Option<Grid<L::Piece>> {
        let level = self.document.level();
        Some(clip::copy(level, self.selected_area()?.within(level.size())?))
    }

    /// Clears the selection or, without one, the cursor's cell.
    pub(super) fn delete(&mut self, step: &Text) {
        self.cancel();
        let cursor = Area::between(self.cursor.into(), self.cursor.into());
        let mut level = self.document.level().clone();
        clip::clear(&mut level, self.selection.take().map_or(cursor, |selection| selection.area));
        self.commit(step, level);
    }

    pub(super) fn nudge(&mut self, by: Spot) {
        if let Some(selection) = &mut self.selection {
            let before = selection.area;
            let level = selection.move_to(self.document.level(), before.corner + by);
            self.commit_move(tr!("Move selection"), level, Some(before));
        }
    }

    /// Transforms the floating paste if there is one, or else the selection, or else the stamp.
    pub(super) fn transform(&mut self, transform: Transform, step: &Text) {
        if let Some(pieces) = &mut self.floating {
            *pieces = clip::transformed(pieces, transform);
            self.preview = None;
        } else if let Some(selection) = &mut self.selection {
            let (level, before) = (self.document.level(), selection.area);
            let level = if before == Area::whole(level.size()) && selection.pivot.is_none() {
                let turned = clip::turned(level, transform);
                *selection = Selection::new(Area::whole(turned.size()));
                turned
            } else {
                selection.transform(level, transform)
            };
            self.commit_move(step, level, Some(before));
            self.cursor = self.cursor();
        } else if let Some((_, pieces)) = &mut self.stamping.held {
            *pieces = clip::transformed(pieces, transform);
            self.preview = None;
        }
    }

    pub fn floating_paste(&mut self) -> Option<&mut dyn FloatingPaste> {
        if self.floating.is_some() { Some(self) } else { None }
    }

    /// The board goes out of view. A paste stays where it was shown, and a drag is dropped.
    pub fn leave(&mut self) {
        self.put_down();
        self.cancel();
    }

    /// Returns where floating pieces of `size` lie when they are aimed at `spot`.
    pub(super) fn landing(&self, size: Size, spot: Spot) -> Area {
        Area::centred_on(spot, size).pushed_onto(self.document.level().size())
    }

    /// Pasted pieces stay selected, ready to be moved again.
    pub(super) fn paste_at(&mut self, pieces: Grid<L::Piece>, spot: Spot) {
        let (area, under) = (self.landing(pieces.size(), spot), self.document.level().clone());
        let mut selection = Selection { lifted: Some((under, pieces)), ..Selection::new(area) };
        let level = selection.move_to(self.document.level(), area.corner);
        self.selection = Some(selection);
        self.commit_move(tr!("Paste"), level, None);
        self.tool = Tool::Select;
    }
}

impl<L: EditedLevel> FloatingPaste for Editor<L> {
    fn put_down(&mut self) {
        // A change from elsewhere, such as an undo, drops the paste.
        self.sync();
        if let Some(spot) = self.aim()
            && let Some(pieces) = self.floating.take()
        {
            self.paste_at(pieces, spot);
        }
    }

    fn discard(&mut self) {
        self.floating = None;
    }
}
