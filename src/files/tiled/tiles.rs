//! Lays a layer's tiles on the cells where Tiled draws them.

use super::file::Object;
use super::map::{Pixels, TILE_BITS, TileLayer, TiledMap};
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::files::choices::shown_path;
use crate::files::drawing::check_cells;
use crate::language::{Text, tr};

/// This limits the chunks in all the layers of an infinite map.
pub const MAX_CHUNKS: usize = 20_000;

/// A column and a row, which may be negative.
pub type Cell = [i64; 2];

/// The part of Tiled's plane that becomes the board.
#[derive(Clone, Copy)]
pub struct Frame {
    corner: Cell,
    pub size: Size,
}

impl Frame {
    pub fn position(self, [col, row]: Cell) -> Option<Position> {
        let (row, col) = (row - self.corner[1], col - self.corner[0]);
        Some(Position::new(row.try_into().ok()?, col.try_into().ok()?))
            .filter(|&at| self.size.contains(at))
    }
}

/// The result may be far enough to be off any board, but is near enough for sums not to overflow.
pub fn whole(number: f64) -> i64 {
    number.clamp(-1e9, 1e9) as i64
}

impl TiledMap<'_> {
    pub fn frame_as_stated(&self) -> Result<Frame, Diagnostic> {
        Ok(Frame { corner: [0, 0], size: Size::checked(self.rows, self.cols, MAX_SIDE)? })
    }

    /// Returns the board's frame, and the id of the topmost tile in each of its cells.
    pub fn cells(
        &self,
        layers: &[&TileLayer],
        start: Option<Cell>,
        remarks: &mut Vec<Text>,
    ) -> Result<(Frame, Vec<u32>), Diagnostic> {
        self.check_extent(layers)?;
        let frame = if self.is_infinite { self.bounds(start)? } else { self.frame_as_stated()? };
        let mut ids = vec![0; frame.size.area()];
        for layer in layers {
            self.lay(layer, frame, &mut ids, remarks)?;
        }
        Ok((frame, ids))
    }

    fn lay(
        &self,
        layer: &TileLayer,
        frame: Frame,
        ids: &mut [u32],
        remarks: &mut Vec<Text>,
    ) -> Result<(), Diagnostic> {
        let mut outside = 0_usize;
        let is_askew = self.each_tile(layer, |cell, id| match frame.position(cell) {
            Some(at) => ids[frame.size.index(at)] = id,
            None => outside += 1,
        })?;
        let path = shown_path(&layer.place.path);
        if is_askew || layer.place.has_parallax {
            remarks.push(tr!(
                "Tiled draws tiles of the layer {path} across the borders of cells; each is read as one whole cell",
                path
            ));
        }
        let mut sizes = layer.chunks.iter().map(|chunk| chunk.size);
        if let Some(size) = sizes.find(|&size| !self.is_infinite && size != frame.size) {
            let (size, map) = (size.in_words(), frame.size.in_words());
            remarks.push(tr!(
                "the layer {path} has {size}, but the map has {map}",
                path,
                size,
                map
            ));
        }
        if outside > 0 {
            remarks.push(tr!("{n} tile lies off the map, and is left out"
                | "{n} tiles lie off the map, and are left out" % outside));
        }
        Ok(())
    }

    /// Checks the limits before anything is unpacked.
    fn check_extent(&self, chosen: &[&TileLayer]) -> Result<(), Diagnostic> {
        let read =
            if self.is_infinite { self.tile_layers.iter().collect() } else { chosen.to_vec() };
        let objects = read.iter().flat_map(|layer| &layer.objects);
        let mut cells = objects.fold(0_usize, |sum, it| sum.saturating_add(self.span(it).area()));
        check_cells(cells)?;
        for (count, chunk) in read.iter().flat_map(|layer| &layer.chunks).enumerate() {
            if count == MAX_CHUNKS {
                let message = tr!("the map passes the limit of {limit} chunks", limit = MAX_CHUNKS);
                return Err(Diagnostic::error("too-large", message));
            }
            cells += Size::checked(chunk.size.rows, chunk.size.cols, MAX_SIDE)?.area();
            check_cells(cells)?;
        }
        Ok(())
    }

    /// Returns the smallest frame around the start and the tiles of every layer.
    fn bounds(&self, start: Option<Cell>) -> Result<Frame, Diagnostic> {
        let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
        let mut include = |cell: Cell| {
            least = [0, 1].map(|axis| least[axis].min(cell[axis]));
            most = [0, 1].map(|axis| most[axis].max(cell[axis]));
        };
        start.into_iter().for_each(&mut include);
        for layer in &self.tile_layers {
            self.each_tile(layer, |cell, _| include(cell))?;
        }
        let span =
            |axis: usize| (most[axis].saturating_sub(least[axis]) + 1).clamp(0, i32::MAX.into());
        let size = Size::checked(span(1) as usize, span(0) as usize, MAX_SIDE)?;
        Ok(Frame { corner: least, size })
    }

    /// Visits each tile with its cell, and returns whether some tile does not fit its cell.
    fn each_tile(
        &self,
        layer: &TileLayer,
        mut visit: impl FnMut(Cell, u32),
    ) -> Result<bool, Diagnostic> {
        let (mut is_askew, mut last) = (false, (0, [0, 0]));
        for chunk in &layer.chunks {
            let ids = chunk.ids().map_err(|problem| {
                let (layer, cause) = (shown_path(&layer.place.path), problem.message);
                Diagnostic { message: tr!("layer {layer}: {cause}", layer, cause), ..problem }
            })?;
            let [left, top] = chunk.corner.map(whole);
            for (at, id) in chunk.size.positions().zip(ids).filter(|&(_, id)| id != 0) {
                if id != last.0 {
                    let (shift, fits) = self.shift(layer.place.offset, id);
                    (last, is_askew) = ((id, shift), is_askew || !fits);
                }
                visit([left + last.1[0] + at.col as i64, top + last.1[1] + at.row as i64], id);
            }
        }
        for object in &layer.objects {
            let (size, [across, down]) = (self.span(object), self.centre(&layer.place, object));
            let corner = [across - size.cols as f64 / 2.0, down - size.rows as f64 / 2.0];
            is_askew |= corner.iter().any(|it| (it - it.round()).abs() > 0.001);
            let [left, top] = corner.map(|it| whole(it.round()));
            let id = object.gid.unwrap_or(0) & TILE_BITS;
            for at in size.positions() {
                visit([left + at.col as i64, top + at.row as i64], id);
            }
        }
        Ok(is_askew)
    }

    /// Returns the cells that a tile object is stretched over.
    fn span(&self, object: &Object) -> Size {
        let Object { width, height, .. } = *object;
        let is_on_its_side = object.rotation.to_radians().sin().abs() > 0.7;
        let extent = if is_on_its_side { [height, width] } else { [width, height] };
        let [cols, rows] = [0, 1]
            .map(|axis| ((extent[axis] / self.cell[axis]).round() as usize).clamp(1, MAX_SIDE));
        Size::new(rows, cols)
    }

    /// Returns by how many cells a tile is moved, and whether it then fills one cell.
    fn shift(&self, offset: Pixels, id: u32) -> (Cell, bool) {
        let (tile, own) = self.size_and_offset(id);
        let is_large = tile[0] > self.cell[0] || tile[1] > self.cell[1];
        // The offset of large tiles only centres their art on the cell.
        let own = if is_large { [0.0; 2] } else { own };
        let cells = [0, 1].map(|axis| (offset[axis] + own[axis]) / self.cell[axis]);
        let cells = cells.map(|it| if it.is_finite() { it } else { 0.0 });
        let fits = !is_large && cells.iter().all(|it| (it - it.round()).abs() < 0.001);
        (cells.map(|it| whole(it.round())), fits)
    }
}
