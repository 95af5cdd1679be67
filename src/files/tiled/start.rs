//! Where Tiled draws an object, such as the one that marks the start.

use super::file::Object;
use super::map::{Pixels, Place, TiledMap};
use super::tiles::{Cell, Frame, whole};
use crate::core::direction::Direction;
use crate::core::snake::Start;
use crate::language::{Text, tr};

#[derive(Clone, Copy)]
pub struct Marker {
    /// The one that holds the object's middle.
    pub cell: Cell,
    heading: Direction,
}

impl Marker {
    pub fn start_in(self, frame: Frame, remarks: &mut Vec<Text>) -> Option<Start> {
        let start = frame.position(self.cell).map(|at| Start { at, heading: self.heading });
        remarks.extend(start.is_none().then(|| left_out(&tr!("it lies off the map"))));
        start
    }
}

fn left_out(cause: &Text) -> Text {
    tr!("the start object is not carried over: {cause}", cause)
}

impl TiledMap<'_> {
    pub fn marker(&self, remarks: &mut Vec<Text>) -> Option<Marker> {
        if self.start.as_ref().map_or(self.has_templates, |(_, object)| object.template.is_some()) {
            remarks.push(tr!(
                "templates are not opened, so the start may be missed or misplaced; detach them in Tiled"
            ));
        }
        let Some((place, object)) = &self.start else {
            remarks.extend(self.has_hidden_start.then(|| left_out(&tr!("it is hidden"))));
            return None;
        };
        if object.gid.and_then(|id| self.tileset(id)).is_some_and(|it| it.source.is_some()) {
            remarks.push(tr!(
                "the start's tileset is not opened, so its tile is taken to stand on its lower left corner"
            ));
        }
        if place.has_parallax {
            remarks.push(tr!("the parallax of the start's layer is not carried over"));
        }
        let cell = self.centre(place, object);
        // A rotation's rounding must not carry a middle that lies on a border across it.
        let cell = cell.map(|it| if it.is_nan() { -1 } else { whole((it + 1e-9).floor()) });

        let of_tile = || self.tile(object.gid?)?.heading();
        let heading = object.heading().or_else(of_tile).and_then(|word| {
            let remark =
                |cause: Text| tr!("the start heads right, since its heading {cause}", cause);
            word.parse().map_err(|cause| remarks.push(remark(cause))).ok()
        });
        Some(Marker { cell, heading: heading.unwrap_or(Direction::Right) })
    }

    /// Returns the object's middle, in cells across and down.
    pub fn centre(&self, place: &Place, object: &Object) -> [f64; 2] {
        let [across, down] = self.middle(object);
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let turned = [across * cosine - down * sine, across * sine + down * cosine];
        let anchor = [object.x, object.y];
        [0, 1].map(|axis| (place.offset[axis] + anchor[axis] + turned[axis]) / self.cell[axis])
    }

    /// Returns the way from the object's anchor to its middle, before it is rotated.
    fn middle(&self, object: &Object) -> Pixels {
        let corners = || object.polygon.iter().chain(&object.polyline).map(|it| [it.x, it.y]);
        if corners().next().is_some() {
            return [0, 1].map(|axis| {
                let along = || corners().map(|corner| corner[axis]);
                along().fold(f64::MAX, f64::min).midpoint(along().fold(f64::MIN, f64::max))
            });
        }
        let extent = [object.width, object.height];
        let Some(id) = object.gid else { return extent.map(|side| side / 2.0) };
        let (tile, offset) = self.size_and_offset(id);
        let anchor = match self.tileset(id).map_or("", |it| it.objectalignment.as_str()) {
            "topleft" => [0.0, 0.0],
            "top" => [0.5, 0.0],
            "topright" => [1.0, 0.0],
            "left" => [0.0, 0.5],
            "center" => [0.5, 0.5],
            "right" => [1.0, 0.5],
            "bottom" => [0.5, 1.0],
            "bottomright" => [1.0, 1.0],
            _ => [0.0, 1.0],
        };
        [0, 1].map(|axis| {
            let own = if tile[axis] > 0.0 { tile[axis] } else { self.cell[axis] };
            // An object with no size has its tile's, and one that is stretched stretches the offset.
            let side = if extent[axis] > 0.0 { extent[axis] } else { own };
            side * (0.5 - anchor[axis] + offset[axis] / own)
        })
    }
}
