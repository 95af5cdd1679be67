//! Where Tiled draws an object, such as the one that marks the start.

use super::map::{Object, Pixels, Place, TiledMap};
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
    pub fn start_in(self, frame: Frame, doubts: &mut Vec<Text>) -> Option<Start> {
        let start = frame.position(self.cell).map(|at| Start { at, heading: self.heading });
        doubts.extend(start.is_none().then(|| left_out(&tr!("it lies off the map"))));
        start
    }
}

fn left_out(cause: &Text) -> Text {
    tr!("the start object is not carried over: {cause}", cause)
}

impl TiledMap<'_> {
    pub fn marker(&self, doubts: &mut Vec<Text>) -> Option<Marker> {
        if self.start.as_ref().map_or(self.has_templates, |(_, object)| object.has_template) {
            doubts.push(tr!(
                "templates are not opened, so the start may be missed or misplaced; detach them in Tiled"
            ));
        }
        let Some((place, object)) = &self.start else {
            doubts.extend(self.has_hidden_start.then(|| left_out(&tr!("it is hidden"))));
            return None;
        };
        if object.tile.and_then(|id| self.tileset(id)).is_some_and(|it| it.is_external) {
            doubts.push(tr!(
                "the start's tileset is not opened, so its tile is taken to stand on its lower left corner"
            ));
        }
        if place.has_parallax {
            doubts.push(tr!("the parallax of the start's layer is not carried over"));
        }
        let cell = self.centre(place, object);
        // A rotation's rounding must not carry a middle that lies on a border across it.
        let cell = cell.map(|it| if it.is_nan() { -1 } else { whole((it + 1e-9).floor()) });

        let of_tile = || self.tile(object.tile?)?.heading.as_ref();
        let heading = object.heading.as_ref().or_else(of_tile).and_then(|word| {
            let doubt =
                |cause: Text| tr!("the start heads right, since its heading {cause}", cause);
            word.parse().map_err(|cause| doubts.push(doubt(cause))).ok()
        });
        Some(Marker { cell, heading: heading.unwrap_or(Direction::Right) })
    }

    /// Returns the object's middle, in cells across and down.
    pub fn centre(&self, place: &Place, object: &Object) -> [f64; 2] {
        let [across, down] = self.middle(object);
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let turned = [across * cosine - down * sine, across * sine + down * cosine];
        [0, 1]
            .map(|axis| (place.offset[axis] + object.anchor[axis] + turned[axis]) / self.cell[axis])
    }

    /// From the object's anchor, before it is rotated.
    fn middle(&self, object: &Object) -> Pixels {
        if !object.points.is_empty() {
            return [0, 1].map(|axis| {
                let along = || object.points.iter().map(|point| point[axis]);
                along().fold(f64::MAX, f64::min).midpoint(along().fold(f64::MIN, f64::max))
            });
        }
        let Some(id) = object.tile else { return object.extent.map(|side| side / 2.0) };
        let tileset = self.tileset(id);
        let anchor = match tileset.map_or("", |it| it.alignment.as_str()) {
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
            let own =
                tileset.map(|it| it.tile[axis]).filter(|&it| it > 0.0).unwrap_or(self.cell[axis]);
            // An object with no size has its tile's, and one that is stretched stretches the offset.
            let side = if object.extent[axis] > 0.0 { object.extent[axis] } else { own };
            side * (0.5 - anchor[axis] + tileset.map_or(0.0, |it| it.offset[axis]) / own)
        })
    }
}
