//! Stamps: a selection that has become a brush.

use std::collections::HashMap;

use egui::{Sense, StrokeKind, Ui, Vec2};

use super::tools::Tool;
use super::{EditedLevel, Editor, table};
use crate::art::BoardArt;
use crate::core::editing::paint::{self, Ink};
use crate::core::editing::stamp::Pattern;
use crate::core::editing::{Area, Piece, Spot, clip};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};
use crate::ui::canvas::{Layer, View};
use crate::ui::commands::{ALWAYS, general, when};
use crate::ui::document::AnyDocument;
use crate::ui::shell::Shell;
use crate::ui::stamps::Stamp;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, button};

const LONGEST_SIDE: usize = 64;
const MOST_STAMPS: usize = 30;
const CARD: f32 = 48.0;

pub struct Stamping<L: EditedLevel> {
    /// This is the selected stamp, with its pieces as they are currently turned.
    pub held: Option<(Stamp, Grid<L::Piece>)>,
    pub is_see_through: bool,
    /// The cell that the first copy of a stroke is centred on.
    pub anchor: Spot,
    /// The panel still has to scroll to a new stamp.
    is_unseen: bool,
    /// The value is `None` for a stamp that cannot be read.
    pictures: HashMap<Stamp, Option<Picture<L>>>,
    /// The latest comes last.
    removals: Vec<Removal>,
}

/// What Undo needs to bring a stamp back.
struct Removal {
    stamp: Stamp,
    /// Its place among the game's stamps.
    index: usize,
    /// The level's revision when the stamp was removed.
    revision: u64,
}

struct Picture<L: BoardArt> {
    size: Size,
    cells: Grid<L::Cell>,
    layer: Layer<L::Cell>,
}

impl<L: EditedLevel> Default for Stamping<L> {
    fn default() -> Self {
        Self {
            held: None,
            is_see_through: false,
            anchor: Spot::default(),
            is_unseen: false,
            pictures: HashMap::new(),
            removals: Vec::new(),
        }
    }
}

impl<L: EditedLevel> Editor<L> {
    pub(super) fn stamp_commands(&mut self, shell: &mut Shell) {
        let area = self.selected_area();
        let is_small = area.is_none_or(|it| it.size.rows.max(it.size.cols) <= LONGEST_SIDE);
        let has_room = shell.stamps.of(L::KIND).len() < MOST_STAMPS;
        let can_make = when(area.is_some(), super::actions::NOTHING_SELECTED)
            .and(when(is_small, &tr!("A stamp has at most 64 cells a side")))
            .and(when(has_room, &tr!("There are 30 stamps already; remove one first")));
        if shell.offer(&table::MAKE_STAMP, can_make)
            && let Some(pieces) = self.selected_pieces()
        {
            let stamp = Stamp::from(L::Piece::to_text(&pieces.map(Piece::duplicated)));
            shell.stamps.add(L::KIND, stamp.clone());
            self.take_stamp(stamp);
            self.stamping.is_unseen = true;
        }
        let held = self.stamping.held.as_ref().map(|(stamp, _)| stamp.clone());
        if shell.offer(&table::REMOVE_STAMP, when(held.is_some(), &tr!("Choose a stamp first")))
            && let Some(stamp) = held
        {
            self.remove_stamp(shell, stamp);
        }
        // Stamps are no part of the level's history. A removal is the latest thing done whenever
        // the level is as it was then, so Undo takes both back in the order of time.
        let revision = self.document.revision();
        if self.stamping.removals.last().is_some_and(|it| it.revision == revision)
            && shell.offer(&general::UNDO, ALWAYS)
            && let Some(Removal { stamp, index, .. }) = self.stamping.removals.pop()
        {
            shell.stamps.insert(L::KIND, index, stamp.clone());
            self.take_stamp(stamp);
            self.stamping.is_unseen = true;
        }
        if shell.offer_switch(&table::SEE_THROUGH, ALWAYS, self.stamping.is_see_through) {
            self.stamping.is_see_through ^= true;
            self.preview = None;
        }
    }

    fn remove_stamp(&mut self, shell: &mut Shell, stamp: Stamp) {
        let index = shell.stamps.of(L::KIND).iter().take_while(|it| **it != stamp).count();
        shell.stamps.remove(L::KIND, stamp.clone());
        self.stamping.removals.push(Removal { stamp, index, revision: self.document.revision() });
        self.choose_brush(self.brush);
        shell.notify(tr!("The stamp is removed. Undo brings it back."));
    }

    fn take_stamp(&mut self, stamp: Stamp) {
        self.choose_brush(self.brush);
        self.selection = None;
        self.stamping.held = L::Piece::from_text(&stamp).ok().map(|pieces| (stamp, pieces));
    }

    /// Returns the pieces that the tool in hand paints, if they are a stamp's.
    pub(super) fn stamp(&self) -> Option<&Grid<L::Piece>> {
        self.stamping.held.as_ref().filter(|_| self.tool.uses_brush()).map(|(_, pieces)| pieces)
    }

    /// Paints with the eraser, the brush or the stamp. A stamp's first copy is centred on `anchor`.
    pub(super) fn lay(&self, level: &mut L, cells: &[Position], ink: Ink<L::Brush>, anchor: Spot) {
        let Some(pieces) = self.stamp().filter(|_| ink != Ink::Eraser) else {
            return paint::apply(level, cells, ink, self.mirror, self.bounds());
        };
        let is_see_through = self.stamping.is_see_through;
        if matches!(self.tool, Tool::Fill | Tool::Shape(super::tools::Shape::FilledRectangle)) {
            Pattern { pieces, corner: anchor, is_see_through }.paint(
                level,
                cells,
                self.mirror,
                self.bounds(),
            );
        } else {
            let corner = Area::centred_on(anchor, pieces.size()).corner;
            let pattern = Pattern { pieces, corner, is_see_through };
            pattern.paint(
                level,
                &pattern.whole_copies(cells, level.size()),
                self.mirror,
                self.bounds(),
            );
        }
    }

    /// Shows nothing until the game has a stamp.
    pub(super) fn stamp_section(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !shell.stamps.of(L::KIND).is_empty() {
            let see_through = tr!("See-through");
            widgets::section(ui, tr!("Stamps"), true, |ui| self.stamps(ui, shell, see_through));
        }
    }

    pub(super) fn stamp_rail(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !shell.stamps.of(L::KIND).is_empty() {
            ui.separator();
            self.stamps(ui, shell, Text::EMPTY);
        }
    }

    fn stamps(&mut self, ui: &mut Ui, shell: &mut Shell, see_through: Text) {
        let stamps = shell.stamps.of(L::KIND).to_vec();
        self.stamping.pictures.retain(|stamp, _| stamps.contains(stamp));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for (number, stamp) in (1..).zip(stamps).take(MOST_STAMPS) {
                if self.stamp_card(ui, number, &stamp) {
                    self.take_stamp(stamp);
                    ui.request_repaint();
                }
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            shell.labelled_button(ui, &table::SEE_THROUGH, see_through, widgets::Emphasis::Quiet);
            let last = shell.icon_button(ui, &table::REMOVE_STAMP);
            if std::mem::take(&mut self.stamping.is_unseen) {
                last.scroll_to_me(None);
            }
        });
    }

    /// Returns whether it was clicked.
    fn stamp_card(&mut self, ui: &mut Ui, number: usize, stamp: &Stamp) -> bool {
        let is_held =
            self.stamp().and(self.stamping.held.as_ref()).is_some_and(|it| it.0 == *stamp);
        let picture = self.stamping.pictures.entry(stamp.clone()).or_insert_with(|| {
            let pieces = L::Piece::from_text(stamp).ok()?;
            let cells = clip::board_of::<L>(&pieces).cells().clone();
            Some(Picture { size: pieces.size(), cells, layer: Layer::default() })
        });
        let Some(Picture { size, cells, layer }) = picture else { return false };
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(CARD), Sense::click());
        let (name, palette) =
            (tr!("Stamp {number}: {size}", number, size = *size), theme::palette(ui));
        button::describe(&response, &name, Some(is_held));
        let edge = match (is_held, response.hovered()) {
            (true, _) => palette.accent,
            (false, true) => palette.text_weak,
            (false, false) => palette.border,
        };
        ui.painter().rect(rect, RADIUS, palette.raised, (1.5, edge), StrokeKind::Inside);
        button::focus_ring(ui, &response);
        layer.paint(&View::fitted(ui, rect.shrink(4.0), cells.size()), cells);
        response.on_hover_text(name).clicked()
    }
}
