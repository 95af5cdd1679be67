//! Draws a grid of any size in little time: as stamps when cells are large, else as one texture.

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Rect, Shape, TextureFilter, TextureHandle,
    TextureOptions, pos2,
};
use rustc_hash::FxBuildHasher;

use super::View;
use crate::art::raster::Raster;
use crate::art::{BoardArt, CellArt, Colour, MiniatureRenderer, Palette, Pen, pt};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::ui::widgets::textured::{add_quad, texture};

const LARGEST_STAMP_PIXELS: usize = 320;
/// Once there are more unused stamps than this, they are dropped.
const MOST_SPARE_STAMPS: usize = 512;
const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The pictures that one grid needs, kept from frame to frame.
pub struct Layer<C> {
    overview: Overview<C>,
    /// The value is `None` for a cell that draws nothing.
    stamps: HashMap<C, Option<Stamp>>,
    stamps_made_for: (usize, &'static Palette),
}

struct Stamp {
    texture: TextureHandle,
    /// How many cells it showed in the last frame.
    uses: usize,
}

impl Stamp {
    /// Returns a mesh with enough room, since one that grows is copied again and again.
    fn mesh(&self) -> Mesh {
        let (mut mesh, quads) = (Mesh::with_texture(self.texture.id()), self.uses + self.uses / 8);
        mesh.reserve_vertices(4 * quads);
        mesh.reserve_triangles(2 * quads);
        mesh
    }
}

impl<C> Default for Layer<C> {
    fn default() -> Self {
        Self {
            overview: Overview(None),
            stamps: HashMap::new(),
            stamps_made_for: (0, &Palette::DARK),
        }
    }
}

impl<C: CellArt> Layer<C> {
    /// A grid of another size, such as a result from before a resize, is left out.
    pub fn paint(&mut self, view: &View, cells: &Grid<C>) {
        if !view.shows_shapes() {
            self.overview.paint(view, cells);
        } else if cells.size() == view.size() {
            self.paint_stamps(view, cells);
        }
    }

    fn paint_stamps(&mut self, view: &View, cells: &Grid<C>) {
        let pixels = ((view.cell() * view.painter.pixels_per_point()).round() as usize)
            .clamp(1, LARGEST_STAMP_PIXELS);
        if self.stamps_made_for != (pixels, view.palette) {
            self.stamps.clear();
            self.stamps_made_for = (pixels, view.palette);
        }
        // A board has few kinds of cell, and comparing them is quicker than hashing each.
        let mut meshes: Vec<(&C, Option<Mesh>)> = Vec::new();
        let (rows, cols) = view.visible_ranges();
        let step = egui::vec2(view.cell(), 0.0);
        for row in rows {
            let mut next = view.cell_rect(Position::new(row, cols.start));
            for run in cells.slices(row, cols.clone()).flat_map(|slice| slice.chunk_by(C::eq)) {
                let cell = &run[0];
                let index =
                    meshes.iter().position(|(kind, _)| *kind == cell).unwrap_or_else(|| {
                        let make = || stamp(view.painter.ctx(), cell, pixels, view.palette);
                        let stamp = self.stamps.entry(cell.clone()).or_insert_with(make);
                        meshes.push((cell, stamp.as_ref().map(Stamp::mesh)));
                        meshes.len() - 1
                    });
                if let Some(mesh) = &mut meshes[index].1 {
                    for offset in 0..run.len() {
                        add_stamp(mesh, next.translate(step * offset as f32));
                    }
                }
                next = next.translate(step * run.len() as f32);
            }
        }
        for (cell, mesh) in &meshes {
            if let (Some(Some(stamp)), Some(mesh)) = (self.stamps.get_mut(cell), mesh) {
                stamp.uses = mesh.vertices.len() / 4;
            }
        }
        if self.stamps.len() > meshes.len() + MOST_SPARE_STAMPS {
            self.stamps.retain(|cell, _| meshes.iter().any(|(kind, _)| *kind == cell));
        }
        view.painter.extend(meshes.into_iter().filter_map(|(_, mesh)| mesh).map(Shape::mesh));
    }
}

fn add_stamp(mesh: &mut Mesh, rect: Rect) {
    let corners = [Rect::left_top, Rect::right_top, Rect::left_bottom, Rect::right_bottom];
    add_quad(
        mesh,
        corners.map(|corner| egui::epaint::Vertex {
            pos: corner(&rect),
            uv: corner(&WHOLE_TEXTURE),
            color: Color32::WHITE,
        }),
    );
}

fn stamp(ctx: &Context, cell: &impl CellArt, pixels: usize, palette: &Palette) -> Option<Stamp> {
    let mut raster = Raster::new(1, 1, pixels);
    cell.draw(&mut raster, palette);
    let pixmap = raster.into_pixmap();
    pixmap
        .data()
        .iter()
        .any(|&byte| byte != 0)
        .then(|| Stamp { texture: texture(ctx, &pixmap), uses: 0 })
}

/// A small board that never changes, as one texture: a screen may show a hundred of them.
#[derive(Default)]
pub struct Miniature(Option<((usize, &'static Palette), TextureHandle)>);

impl Miniature {
    pub fn paint<B: BoardArt>(&mut self, view: &View, board: &B) {
        let pixels = (view.cell() * view.painter.pixels_per_point()).round() as usize;
        let wanted = (pixels.max(1), view.palette);
        self.0.take_if(|(made_for, _)| *made_for != wanted);
        let (_, texture) = self.0.get_or_insert_with(|| {
            let ctx = view.painter.ctx();
            let shared: Arc<Mutex<MiniatureRenderer<B::Cell>>> =
                ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
            let picture = shared.lock().draw(board, wanted.0, wanted.1);
            (wanted, texture(ctx, &picture))
        });
        view.painter.image(texture.id(), view.board_rect(), WHOLE_TEXTURE, Color32::WHITE);
    }
}

/// A flat, usually translucent colour on each cell: a heat map or a region.
pub struct Tints(Overview<Colour>);

impl Default for Tints {
    fn default() -> Self {
        Self(Overview(None))
    }
}

impl Tints {
    pub fn paint(&mut self, view: &View, colours: &Grid<Colour>) {
        self.0.paint(view, colours);
    }
}

impl CellArt for Colour {
    fn colour(&self, _palette: &Palette) -> Colour {
        *self
    }

    fn draw(&self, pen: &mut dyn Pen, _palette: &Palette) {
        pen.rect(pt(0.0, 0.0), pt(1.0, 1.0), 0.0, *self);
    }
}

/// A texture with one pixel a cell, and what it shows. Only the blocks that change are redrawn.
struct Overview<C>(Option<(TextureHandle, Grid<C>, &'static Palette)>);

impl<C: CellArt> Overview<C> {
    fn paint(&mut self, view: &View, cells: &Grid<C>) {
        if cells.size() != view.size() {
            return;
        }
        // Averaging keeps a thin wall visible when several cells share a pixel.
        let options =
            TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };
        let texture = match self.0.take() {
            Some((mut texture, shown, palette))
                if shown.size() == cells.size() && palette == view.palette =>
            {
                for (corner, size) in cells.blocks_apart_from(&shown) {
                    texture.set_partial(
                        [corner.col, corner.row],
                        image(cells, corner, size, palette),
                        options,
                    );
                }
                texture
            }
            _ => {
                let whole = image(cells, Position::default(), cells.size(), view.palette);
                view.painter.ctx().load_texture("overview", whole, options)
            }
        };
        view.painter.image(texture.id(), view.board_rect(), WHOLE_TEXTURE, Color32::WHITE);
        self.0 = Some((texture, cells.clone(), view.palette));
    }
}

fn image<C: CellArt>(
    cells: &Grid<C>,
    corner: Position,
    size: Size,
    palette: &Palette,
) -> ColorImage {
    let mut pixels = Vec::with_capacity(size.area());
    let mut known = HashMap::with_hasher(FxBuildHasher);
    // Mixing a colour takes far longer than looking it up.
    let mut colour =
        |cell| *known.entry(cell).or_insert_with(|| Color32::from(C::colour(cell, palette)));
    for row in corner.row..corner.row + size.rows {
        for slice in cells.slices(row, corner.col..corner.col + size.cols) {
            // A large mark or tint fills whole stretches, whose colour is worked out once.
            if slice[1..] == slice[..slice.len() - 1] {
                pixels.resize(pixels.len() + slice.len(), colour(&slice[0]));
            } else {
                pixels.extend(slice.iter().map(&mut colour));
            }
        }
    }
    ColorImage::new([size.cols, size.rows], pixels)
}
