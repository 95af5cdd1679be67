//! Draws a rounded line with thousands of bends as one mesh, textured with a disc.
//!
//! egui would make dozens of triangles for each bend. Here a bend takes two, and so does a segment.

use egui::epaint::Vertex;
use egui::{Color32, Context, Id, Mesh, Pos2, Shape, Stroke, TextureHandle, Vec2, pos2, vec2};

use super::textured::{add_quad, texture};
use crate::art::raster::Raster;
use crate::art::{Colour, Pen, pt};

/// The width is in pixels. A wider line needs no mesh, since few of its bends fit on a screen.
const WIDEST: f32 = 64.0;

pub struct LineMesh {
    mesh: Mesh,
    /// This is the distance from the line's middle to the edge of the texture, in points.
    reach: f32,
    colour: Color32,
}

impl LineMesh {
    /// Returns `None` for a line that is too wide.
    pub fn new(ctx: &Context, stroke: Stroke) -> Option<Self> {
        let pixels = (stroke.width * ctx.pixels_per_point()).round().max(1.0);
        (pixels <= WIDEST).then(|| Self {
            mesh: Mesh::with_texture(disc(ctx, pixels as usize).id()),
            reach: stroke.width / 2.0 * (pixels + 2.0) / pixels,
            colour: stroke.color,
        })
    }

    /// Adds the segment that leads to a bend, if there is one, and the bend.
    pub fn add(&mut self, from: Option<Pos2>, to: Pos2) {
        if let Some(from) = from {
            let aside = (to - from).normalized().rot90() * self.reach;
            self.band([(from, 0.5), (to, 0.5)], aside);
        }
        let ahead = vec2(self.reach, 0.0);
        self.band([(to - ahead, 0.0), (to + ahead, 1.0)], ahead.rot90());
    }

    /// Adds a quad. Each end is a position, and the column of the disc's texture that it shows.
    fn band(&mut self, [start, end]: [(Pos2, f32); 2], aside: Vec2) {
        let vertex = |(at, column): (Pos2, f32), row: f32| Vertex {
            pos: at + aside * (2.0 * row - 1.0),
            uv: pos2(column, row),
            color: self.colour,
        };
        let corners = [vertex(start, 0.0), vertex(start, 1.0), vertex(end, 0.0), vertex(end, 1.0)];
        add_quad(&mut self.mesh, corners);
    }
}

impl From<LineMesh> for Shape {
    fn from(ribbon: LineMesh) -> Self {
        Self::mesh(ribbon.mesh)
    }
}

/// Returns a white disc with a transparent border, which smooths the line. Each size is cached.
fn disc(ctx: &Context, pixels: usize) -> TextureHandle {
    let (id, side) = (Id::unique(("disc", pixels)), pixels + 2);
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let mut raster = Raster::new(1, 1, side);
        raster.circle(pt(0.5, 0.5), 0.5 * pixels as f32 / side as f32, Colour([u8::MAX; 4]));
        let texture = texture(ctx, &raster.into_pixmap());
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_covers_its_line_and_a_pixel_around_it() {
        let mut ribbon =
            LineMesh::new(&Context::default(), Stroke::new(10.0, Color32::RED)).unwrap();
        ribbon.add(None, pos2(20.0, 20.0));
        ribbon.add(Some(pos2(20.0, 20.0)), pos2(20.0, 60.0));
        assert_eq!(ribbon.mesh.indices.len(), 3 * 6);
        assert_eq!(
            ribbon.mesh.calc_bounds(),
            egui::Rect::from_min_max(pos2(14.0, 14.0), pos2(26.0, 66.0))
        );
    }
}
