//! Which part of the board is in view, and how large.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::art::{Point, centre};
use crate::core::editing::Spot;
use crate::core::position::{Position, Size};

/// A cell's side at 100 %, in points.
pub const NATURAL_CELL: f32 = 32.0;
const SMALLEST_CELL: f32 = 0.2;
const LARGEST_CELL: f32 = 160.0;
const LARGEST_FITTED_CELL: f32 = 96.0;
/// A drag past the edge of the view pans it at a speed between these, in points a second.
const SLOWEST_PAN: f32 = 120.0;
const FASTEST_PAN: f32 = 1500.0;
/// Each point that the pointer is past the edge adds this much speed.
const PAN_GAIN: f32 = 8.0;
/// Such a pan stops this many points beyond the board. A fitted board has a wider margin, so it never
/// pans.
const EDGE_MARGIN: f32 = 4.0;

/// Where a board lies on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Placement {
    /// The board's top left corner.
    pub origin: Pos2,
    /// A cell's side, in points.
    pub cell: f32,
}

impl Placement {
    /// Makes a board of `size` as large as fits, centred in `rect`.
    pub fn fitted(rect: Rect, size: Size, pixels_per_point: f32) -> Self {
        let cell = snapped((rect.size() / extent(size)).min_elem().max(0.01), pixels_per_point);
        Self::around(rect.center(), extent(size) / 2.0, cell, pixels_per_point)
    }

    fn around(middle: Pos2, focus: Vec2, cell: f32, pixels_per_point: f32) -> Self {
        Self {
            origin: ((middle - focus * cell) * pixels_per_point).round() / pixels_per_point,
            cell,
        }
    }

    pub fn spot(self, pos: Pos2) -> Spot {
        // The limit is far off any board, yet keeps a line drawn to it short.
        let cells = ((pos - self.origin) / self.cell)
            .floor()
            .clamp(Vec2::splat(-4096.0), Vec2::splat(4096.0));
        Spot::new(cells.y as isize, cells.x as isize)
    }
}

/// Cells of a whole number of pixels keep pieces and grid lines even.
fn snapped(cell: f32, pixels_per_point: f32) -> f32 {
    let pixels = cell * pixels_per_point;
    if pixels < 4.0 { cell } else { pixels.floor() / pixels_per_point }
}

fn extent(size: Size) -> Vec2 {
    vec2(size.cols as f32, size.rows as f32)
}

pub struct Camera {
    viewport: Rect,
    size: Size,
    pixels_per_point: f32,
    /// The point in the middle of the view, in cells.
    focus: Vec2,
    /// A cell's side before snapping, so that small zoom steps add up.
    zoom: f32,
    is_fitted: bool,
    followed: Option<(Point, f32)>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            viewport: Rect::ZERO,
            size: Size::new(1, 1),
            pixels_per_point: 1.0,
            focus: Vec2::ZERO,
            zoom: NATURAL_CELL,
            is_fitted: true,
            followed: None,
        }
    }
}

impl Camera {
    /// Updates the camera for this frame's viewport. A board of another size is fitted again.
    pub fn frame(&mut self, viewport: Rect, margin: f32, size: Size, pixels_per_point: f32) {
        self.is_fitted |= size != self.size;
        (self.viewport, self.size, self.pixels_per_point) = (viewport, size, pixels_per_point);
        if self.is_fitted {
            let room = viewport.shrink(margin).size();
            self.zoom = (room / extent(size)).min_elem().clamp(SMALLEST_CELL, LARGEST_FITTED_CELL);
            self.focus = extent(size) / 2.0;
        }
        if let Some((point, least)) = self.followed.take() {
            if self.is_fitted {
                self.zoom = self.zoom.max(least);
            }
            // The view stops at the board's edges, and is centred on an axis that fits.
            let half = ((viewport.size() / 2.0 - Vec2::splat(margin)) / self.cell())
                .min(extent(size) / 2.0);
            self.focus = vec2(point.x, point.y).clamp(half, extent(size) - half);
        }
    }

    pub fn placement(&self) -> Placement {
        Placement::around(self.viewport.center(), self.focus, self.cell(), self.pixels_per_point)
    }

    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    pub fn align_with(&mut self, other: &Self) {
        (self.focus, self.zoom, self.is_fitted) = (other.focus, other.zoom, other.is_fitted);
    }

    pub fn follow(&mut self, point: Point, least: f32) {
        self.followed = Some((point, least));
    }

    /// Zooms so that what lies under `fixed`, or else in the middle, stays there.
    pub fn zoom(&mut self, factor: f32, fixed: Option<Pos2>) {
        let arm = fixed.map_or(Vec2::ZERO, |pos| pos - self.viewport.center());
        let point = self.focus + arm / self.cell();
        self.zoom = (self.zoom * factor).clamp(SMALLEST_CELL, LARGEST_CELL);
        self.look_at(point - arm / self.cell());
    }

    pub fn pan(&mut self, points: Vec2) {
        self.look_at(self.focus - points / self.cell());
    }

    /// Pans toward `pos` if that lies outside the view less `inset`, and the faster the farther out.
    /// It stops once the board's edge is in view. Returns whether it moved.
    pub fn pan_toward(&mut self, pos: Pos2, inset: f32, seconds: f32) -> bool {
        let beyond = pos - self.viewport.shrink(inset).clamp(pos);
        let half = (self.viewport.size() / 2.0 - Vec2::splat(EDGE_MARGIN)) / self.cell();
        let mut focus = self.focus;
        for axis in 0..2 {
            let speed = (SLOWEST_PAN + PAN_GAIN * beyond[axis].abs()).min(FASTEST_PAN);
            let step = speed * seconds / self.cell();
            if beyond[axis] > 0.0 {
                let hidden = extent(self.size)[axis] - half[axis] - focus[axis];
                focus[axis] += step.min(hidden.max(0.0));
            } else if beyond[axis] < 0.0 {
                let hidden = focus[axis] - half[axis];
                focus[axis] -= step.min(hidden.max(0.0));
            }
        }
        let has_moved = (focus - self.focus).length() * self.cell() > 0.01;
        if has_moved {
            self.look_at(focus);
        }
        has_moved
    }

    /// Brings a cell into view, zooming in if it is smaller than `least` points.
    pub fn reveal(&mut self, at: Position, least: f32) {
        let target = vec2(centre(at).x, centre(at).y);
        if self.zoom < least {
            self.zoom = least * 1.6;
            self.look_at(target);
        } else if !self.is_fitted {
            let reach =
                (self.viewport.size() / 2.0 / self.cell() - Vec2::splat(1.5)).max(Vec2::ZERO);
            self.look_at(self.focus.clamp(target - reach, target + reach));
        }
    }

    /// A strip of the board always stays in view, so that it cannot get lost.
    fn look_at(&mut self, focus: Vec2) {
        let slack = (self.viewport.size() / 2.0 - Vec2::splat(24.0)).max(Vec2::ZERO) / self.cell();
        self.focus = focus.clamp(-slack, extent(self.size) + slack);
        self.is_fitted = false;
    }

    fn cell(&self) -> f32 {
        snapped(self.zoom, self.pixels_per_point)
    }
}
