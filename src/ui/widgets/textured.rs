//! Pictures as textures, and the quads that show them.

use egui::epaint::Vertex;
use egui::{ColorImage, Context, Mesh, TextureHandle, TextureOptions};
use tiny_skia::Pixmap;

pub fn texture(ctx: &Context, pixmap: &Pixmap) -> TextureHandle {
    let size = [pixmap.width(), pixmap.height()].map(|side| side as usize);
    let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
    ctx.load_texture("picture", image, TextureOptions::LINEAR)
}

/// The first and the last corner lie across from each other. `Mesh::add_rect_with_uv` pushes its ten
/// items one by one, which shows at 10,000 quads a frame.
#[inline]
pub fn add_quad(mesh: &mut Mesh, corners: [Vertex; 4]) {
    let first = mesh.vertices.len() as u32;
    mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
    mesh.vertices.extend(corners);
}
