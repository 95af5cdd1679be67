//! The board on screen. The canvas owns the camera and all pointer arithmetic; a tab gets a [`View`]
//! to draw on, and the pointer's gestures in cells.

mod board_painter;
mod camera;
mod fingers;
mod flick;
mod layer;
mod navigation;
mod pointer;
mod rulers;
mod view;

use egui::{CursorIcon, Id, Key, Rect, Role, Sense, Ui, WidgetInfo};

pub use crate::art::Coordinates;
use crate::art::Point;
use crate::core::position::{Position, Size};
use crate::language::tr;
use crate::ui::commands::{ALWAYS, Command, commands, ctrl, key};
use crate::ui::shell::Shell;
use crate::ui::theme;
pub use board_painter::{BoardPainter, painted};
use camera::Camera;
use flick::FlickTracker;
pub use layer::{Layer, Miniature, Tints};
use pointer::Pointer;
pub use pointer::{Button, Gesture};
pub use view::View;

commands! { TABLE:
    tr!("View") => {
        ZOOM_IN = tr!("Zoom in"), "magnifying-glass-plus", View, [key(Key::Plus).repeating(), key(Key::Equals).repeating()];
        ZOOM_OUT = tr!("Zoom out"), "magnifying-glass-minus", View, [key(Key::Minus).repeating()];
        FIT = tr!("Fit the board"), "corners-out", View, [crate::ui::commands::digit(0)];
        GRID_LINES = tr!("Grid lines"), "grid-nine", View, [ctrl(Key::G)];
    }
}

const ZOOM_STEP: f32 = 1.25;

pub struct Canvas {
    /// A player's board has none, and so no rulers.
    coordinates: Option<Coordinates>,
    camera: Camera,
    pointer: Pointer,
    flick: FlickTracker,
    marked: Option<Position>,
    takes_only_taps: bool,
    steering: Option<[&'static Command; 4]>,
}

impl Canvas {
    pub fn new(coordinates: Coordinates) -> Self {
        Self { coordinates: Some(coordinates), ..Self::without_rulers() }
    }

    pub fn without_rulers() -> Self {
        Self {
            coordinates: None,
            camera: Camera::default(),
            pointer: Pointer::default(),
            flick: FlickTracker::default(),
            marked: None,
            takes_only_taps: false,
            steering: None,
        }
    }

    pub fn commands(&mut self, shell: &mut Shell) {
        for (command, factor) in [(&ZOOM_IN, ZOOM_STEP), (&ZOOM_OUT, ZOOM_STEP.recip())] {
            if shell.offer(command, ALWAYS) {
                self.camera.zoom(factor, self.pointer.hover());
            }
        }
        if shell.offer(&FIT, ALWAYS) {
            self.fit();
        }
        shell.grid_lines ^= shell.offer_switch(&GRID_LINES, ALWAYS, shell.grid_lines);
    }

    /// Keeps the whole board in view from now on, until the user zooms or pans.
    pub fn fit(&mut self) {
        self.camera.fit();
    }

    /// Copies the zoom and position of another canvas, which shows a board of the same size.
    pub fn align_with(&mut self, other: &Self) {
        self.camera.align_with(&other.camera);
    }

    /// Brings a cell into view, at a size where it can be made out.
    pub fn reveal(&mut self, at: Position) {
        self.camera.reveal(at, 10.0);
    }

    /// Scrolls just enough to bring a cell into view.
    pub fn keep_in_view(&mut self, at: Position) {
        self.camera.reveal(at, 0.0);
    }

    /// Call this before [`Self::show`]. If the fitted board's cells would be under `least` points,
    /// it shows them at that size and keeps `point` near the middle.
    pub fn follow(&mut self, point: Point, least: f32) {
        self.camera.follow(point, least);
    }

    /// Call this before [`Self::show`] to make the rulers and the status bar name this cell.
    pub fn mark(&mut self, at: Position) {
        self.marked = Some(at);
    }

    /// Call this before [`Self::show`] where a press acts at once. A finger then presses only when
    /// it lifts without having moved, so that the start of a pinch does nothing.
    pub fn take_only_taps(&mut self) {
        self.takes_only_taps = true;
    }

    /// Call this before [`Self::show`] to make swipes run these, in the order of `Direction::ALL`.
    pub fn steer_by_swipes(&mut self, commands: [&'static Command; 4]) {
        self.take_only_taps();
        self.steering = Some(commands);
    }

    /// Fills the rest of `ui` with the rulers and an empty board of `size`.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, size: Size) -> View {
        // It takes no focus: keys reach the board whenever no other widget has them.
        let (outer, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("Board")));
        let rulers = self.coordinates.map(|_| rulers::thickness(ui)).unwrap_or_default();
        let viewport = Rect::from_min_max(outer.min + rulers, outer.max);
        let margin = if theme::is_narrow(ui) || theme::is_lecture(ui) { 6.0 } else { 16.0 };
        self.camera.frame(viewport, margin, size, ui.pixels_per_point());
        self.pointer.fingers.taps_only = std::mem::take(&mut self.takes_only_taps);
        let touches = self.pointer.read(ui, viewport, &mut self.camera);
        if let Some(steering) = self.steering.take() {
            for way in touches.swipes {
                shell.choose(steering[way as usize]);
            }
        }
        if self.pointer.is_panning() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }

        let placement = self.camera.placement();
        let mut view = View::new(ui.painter_at(viewport), placement, size, shell.grid_lines);
        view.pointer = self.pointer.hover().map(|pos| placement.spot(pos));
        view.gestures = touches.gestures;
        view.flick = self.flick.read(ui, placement.cell);
        view.is_touched = self.pointer.fingers.are_down();
        let marked = self.marked.take().filter(|&at| size.contains(at)).or(view.hovered());
        // Tests find the cells on screen through this.
        ui.data_mut(|data| data.insert_temp(Id::unique("board"), (view.board_rect(), size)));

        let Some(coordinates) = self.coordinates else { return view };
        rulers::paint(&ui.painter_at(outer), &view, marked, coordinates, theme::palette(ui));
        let place = marked.map(|at| coordinates.name(at, size));
        let zoom = crate::ui::widgets::percent(placement.cell / camera::NATURAL_CELL);
        if place.is_some() || shell.status.figures.is_empty() {
            shell.status.figures =
                place.into_iter().chain([coordinates.extent(size), zoom]).collect();
        }
        view
    }
}
