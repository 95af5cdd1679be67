//! Tells a [`WhatIfOverlay`] what a click on each cell would paint.

use super::tools::Tool;
use super::{EditedLevel, Editor};
use crate::core::position::Position;
use crate::core::what_if::Changeable;
use crate::ui::document::AnyDocument;
use crate::ui::panels::answer::{Click, Hand, LiveAnswer, WhatIfOverlay};
use crate::ui::shell::Shell;

impl<L: EditedLevel> Editor<L> {
    /// Offers the overlay's switch. Turning it on takes up the brush, unless the tool in hand paints.
    pub fn offer_what_if<P: Changeable>(
        &mut self,
        shell: &mut Shell,
        overlay: &mut WhatIfOverlay<P>,
        answer: &mut LiveAnswer<P>,
    ) {
        if overlay.commands(shell, answer) && self.click().is_none() {
            self.choose_tool(Tool::Pencil);
            self.choose_brush(self.brush);
        }
    }

    /// Call this just before [`Self::board`]. `puzzle_of` returns `None` for a level without a par.
    pub fn update_what_if<P: Changeable>(
        &self,
        shell: &Shell,
        overlay: &mut WhatIfOverlay<P>,
        answer: &LiveAnswer<P>,
        puzzle_of: impl Fn(L) -> Option<P>,
    ) {
        let hand = Hand {
            click: self.click(),
            cursor: self.aims_by_keys.then(|| self.cursor()),
            is_mid_stroke: self.is_mid_stroke(),
            after_click: &|at| puzzle_of(self.committed_by_click(at)),
        };
        overlay.follow(&shell.ctx, answer, &hand);
    }

    fn click(&self) -> Option<Click> {
        let brush = match self.tool {
            _ if self.floating.is_some() => return None,
            Tool::Eraser => None,
            Tool::Pencil | Tool::Shape(_) if self.stamp().is_none() => {
                Some(L::BRUSHES.iter().position(|info| info.brush == self.brush)?)
            }
            _ => return None,
        };
        let (revision, places_marker) = (self.document.revision(), self.own_tool().is_some());
        Some(Click { revision, brush, places_marker, mirror: self.mirror })
    }

    /// Returns the level that the document would hold after a click.
    fn committed_by_click(&self, at: Position) -> L {
        let before = self.document.level();
        let mut level = before.clone();
        match self.own_tool() {
            Some(tool) => (tool.apply)(&mut level, &[at]),
            None => level = self.after_click(at.into()).unwrap_or(level),
        }
        level.finish_edit(before);
        level
    }
}
