//! The cells that are sealed off or in a dead end, counted and shaded as the map is drawn.

use egui::{Align, Layout, Sense, Ui, vec2};

use super::SHADE;
use crate::art::{CellArt, Colour, Palette, Pen, pt};
use crate::core::grid::Grid;
use crate::core::snake::{Map, Reachability};
use crate::language::{Text, tr};
use crate::ui::background::Derived;
use crate::ui::canvas::{BoardPainter, Layer};
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, paint_sketch};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Shade {
    Sound,
    Sealed,
    DeadEnd,
}

impl CellArt for Shade {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Sound => Colour::CLEAR,
            Self::Sealed => palette.purple.with_opacity(0.4),
            Self::DeadEnd => palette.orange.with_opacity(0.4),
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        pen.rect(pt(0.0, 0.0), pt(1.0, 1.0), 0.0, self.colour(palette));
        match self {
            Self::Sound => {}
            Self::Sealed => pen.line(&[pt(0.25, 0.75), pt(0.75, 0.25)], 0.08, palette.purple),
            Self::DeadEnd => pen.circle(pt(0.5, 0.5), 0.13, palette.orange),
        }
    }
}

/// A [`Reachability`], ready to show.
struct Shading {
    reachable: usize,
    sealed: usize,
    dead_ends: usize,
    shades: Option<Grid<Shade>>,
}

impl Shading {
    fn of(map: &Map) -> Option<Self> {
        let Reachability { reachable, unreachable, dead_ends } = Reachability::of(map)?;
        let shades = (unreachable.len() + dead_ends.len() > 0).then(|| {
            let size = map.grid.size();
            let mut shades = vec![Shade::Sound; size.area()];
            for (cells, shade) in [(&unreachable, Shade::Sealed), (&dead_ends, Shade::DeadEnd)] {
                for &at in cells {
                    shades[size.index(at)] = shade;
                }
            }
            Grid::from_slice(size, &shades)
        });
        Some(Self { reachable, sealed: unreachable.len(), dead_ends: dead_ends.len(), shades })
    }
}

#[derive(Default)]
pub struct LostCells {
    shading: Derived<Option<Shading>>,
    hides_shades: bool,
    shades: Layer<Shade>,
}

impl LostCells {
    pub fn commands(&mut self, shell: &mut Shell, editor: &Editor<Map>) {
        let (map, revision) = editor.working();
        self.shading.update(&shell.ctx, revision, map, editor.is_large(), Shading::of);
        self.hides_shades ^= shell.offer_switch(&SHADE, Ok(()), !self.hides_shades);
    }

    pub fn show(&self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(Some(shading)) = self.shading.latest() {
            widgets::figure(ui, tr!("Within reach"), in_cells(shading.reachable));
            if shading.shades.is_some() {
                shaded_figure(ui, Shade::Sealed, tr!("Sealed off"), shading.sealed);
                shaded_figure(ui, Shade::DeadEnd, tr!("In dead ends"), shading.dead_ends);
                if widgets::switch(ui, &mut !self.hides_shades, &SHADE.label).changed() {
                    shell.choose(&SHADE);
                }
            }
        }
    }

    pub fn paint(&mut self, view: &impl BoardPainter) {
        if let Some(Some(Shading { shades: Some(shades), .. })) = self.shading.latest()
            && !self.hides_shades
        {
            view.lay(&mut self.shades, shades);
        }
    }
}

fn shaded_figure(ui: &mut Ui, shade: Shade, label: Text, cells: usize) {
    let size = vec2(ui.available_width(), 16.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let (square, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
        paint_sketch(ui, square, |pen, palette| shade.draw(pen, palette));
        widgets::figure(ui, label, in_cells(cells));
    });
}

fn in_cells(count: usize) -> Text {
    tr!("{n} cell" | "{n} cells" % count)
}
