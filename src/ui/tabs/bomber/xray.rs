//! Shows one layer of all stacks at a time.

use egui::{StrokeKind, Ui};

use super::table::{NEXT_LAYER, XRAY};
use crate::art::bomber::Slice;
use crate::art::{BoardImage, Coordinates};
use crate::core::bomber::{SLOTS, Stack};
use crate::core::grid::Grid;
use crate::language::{Text, tr};
use crate::ui::canvas::{Layer, View};
use crate::ui::commands::ALWAYS;
use crate::ui::shell::Shell;
use crate::ui::widgets;

pub struct Xray {
    is_on: bool,
    slot: usize,
    layer: Layer<Slice>,
}

/// It starts on the second layer, where gifts hide.
impl Default for Xray {
    fn default() -> Self {
        Self { is_on: false, slot: 1, layer: Layer::default() }
    }
}

impl Xray {
    pub fn commands(&mut self, shell: &mut Shell) {
        shell.toggle(&XRAY, &mut self.is_on);
        if shell.offer(&NEXT_LAYER, ALWAYS) {
            self.slot = (self.slot + usize::from(self.is_on)) % SLOTS;
            self.is_on = true;
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::switch(ui, &mut self.is_on, &XRAY.label)
            .on_hover_text(tr!("Shows one layer of every stack (V)"));
        if self.is_on {
            let layers = [0, 1, 2, 3].map(|slot| (slot, tr!("Layer {layer}", layer = slot + 1)));
            widgets::choice(ui, &mut self.slot, &layers);
        }
    }

    /// Returns the shown layer of `stacks`, if the X-ray is on.
    pub fn slices(&self, stacks: &Grid<Stack>) -> Option<Grid<Slice>> {
        self.is_on.then(|| stacks.map(|stack| Slice::of(stack, self.slot)))
    }

    /// Draws the layer or the whole stacks, for a picture.
    pub fn board_image(&self, stacks: &Grid<Stack>) -> BoardImage {
        match self.slices(stacks) {
            Some(slices) => BoardImage::of_cells(&slices, Coordinates::RowAndColumn),
            None => BoardImage::of_cells(stacks, Coordinates::RowAndColumn),
        }
    }

    /// Paints the layer over the board.
    pub fn paint(&mut self, view: &View, stacks: &Grid<Stack>) {
        if let Some(slices) = self.slices(stacks) {
            self.layer.paint(view, &slices);
            view.paint_grid_lines();
            let edge = (2.0, view.palette.accent);
            view.painter.rect_stroke(view.board_rect(), 0, edge, StrokeKind::Outside);
        }
    }

    /// Returns a text for the status bar while the X-ray is on.
    pub fn caption(&self) -> Option<Text> {
        self.is_on.then(|| tr!("X-ray: layer {layer} of {all}", layer = self.slot + 1, all = SLOTS))
    }
}
