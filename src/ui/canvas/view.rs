//! One frame of a board on screen: where its cells are, and ways to draw on them.

use std::ops::Range;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::camera::Placement;
use super::{Gesture, Layer};
use crate::art::{BoardArt, Colour, Palette, Point, pt};
use crate::core::direction::Direction;
use crate::core::editing::{Area, Spot};
use crate::core::position::{Position, Size};
use crate::ui::theme;
use crate::ui::widgets::ScreenPen;

pub struct View {
    /// The painter is clipped to the canvas.
    pub painter: Painter,
    pub palette: &'static Palette,
    /// The cell under the pointer, which may be off the board.
    pub pointer: Option<Spot>,
    pub gestures: Vec<Gesture>,
    /// The direction of the drag that is under way or has just ended, even within one cell.
    pub flick: Option<Direction>,
    pub is_touched: bool,
    placement: Placement,
    size: Size,
    has_grid_lines: bool,
}

impl View {
    /// Paints the empty floor.
    pub(super) fn new(
        painter: Painter,
        placement: Placement,
        size: Size,
        has_grid_lines: bool,
    ) -> Self {
        let palette = theme::palette(painter.ctx());
        let view = Self {
            painter,
            palette,
            pointer: None,
            gestures: Vec::new(),
            flick: None,
            is_touched: false,
            placement,
            size,
            has_grid_lines,
        };
        view.painter.rect(
            view.board_rect(),
            0,
            palette.floor,
            (1.0, palette.border),
            StrokeKind::Outside,
        );
        view
    }

    /// Makes a non-interactive view that fits `rect`, for a thumbnail or a preview.
    pub fn fitted(ui: &Ui, rect: Rect, size: Size) -> Self {
        Self::new(
            ui.painter_at(rect),
            Placement::fitted(rect.shrink(1.0), size, ui.pixels_per_point()),
            size,
            true,
        )
    }

    /// Makes a view of a smaller board, whose top left lies on the cell `corner` of this one.
    pub fn part(&self, corner: Spot, size: Size) -> Self {
        let placement =
            Placement { origin: self.area_rect(Area { corner, size }).min, cell: self.cell() };
        Self::new(self.painter.clone(), placement, size, self.has_grid_lines)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns a cell's side, in points.
    pub fn cell(&self) -> f32 {
        self.placement.cell
    }

    /// Returns whether cells are drawn as shapes: they are large enough to make out, and few enough
    /// to draw.
    pub fn shows_shapes(&self) -> bool {
        let room = self.painter.clip_rect().size() / self.cell();
        let most_in_view = room.x.min(self.size.cols as f32) * room.y.min(self.size.rows as f32);
        self.cell() >= 8.0 && (most_in_view <= 10_000.0 || self.cell() >= 16.0)
    }

    pub fn hovered(&self) -> Option<Position> {
        self.pointer?.on(self.size)
    }

    pub fn to_screen(&self, point: Point) -> Pos2 {
        self.placement.origin + vec2(point.x, point.y) * self.cell()
    }

    pub fn board_rect(&self) -> Rect {
        self.area_rect(Area::whole(self.size))
    }

    pub fn area_rect(&self, area: Area) -> Rect {
        let corner = self.to_screen(pt(area.corner.col as f32, area.corner.row as f32));
        Rect::from_min_size(
            corner,
            vec2(area.size.cols as f32, area.size.rows as f32) * self.cell(),
        )
    }

    pub fn cell_rect(&self, at: Position) -> Rect {
        self.area_rect(Area { corner: at.into(), size: Size::new(1, 1) })
    }

    /// Returns the rows and the columns that are at least partly in view.
    pub fn visible_ranges(&self) -> (Range<usize>, Range<usize>) {
        let clip = self.painter.clip_rect();
        let (near, far) = (self.placement.spot(clip.min), self.placement.spot(clip.max));
        let range = |near: isize, far: isize, count: usize| {
            near.max(0) as usize..((far + 1).max(0) as usize).min(count)
        };
        (range(near.row, far.row, self.size.rows), range(near.col, far.col, self.size.cols))
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Position> + use<> {
        let (rows, cols) = self.visible_ranges();
        rows.flat_map(move |row| cols.clone().map(move |col| Position::new(row, col)))
    }

    pub fn pen(&self) -> ScreenPen {
        ScreenPen::new(self.painter.clone(), self.placement.origin, self.cell())
    }

    /// Returns a pen that stops at the board's edges, for a snake that wraps.
    pub fn board_pen(&self) -> ScreenPen {
        ScreenPen::new(
            self.painter.with_clip_rect(self.board_rect()),
            self.placement.origin,
            self.cell(),
        )
    }

    /// Paints a level's cells, the grid lines and its markers.
    pub fn paint_board<B: BoardArt>(&self, layer: &mut Layer<B::Cell>, board: &B) {
        layer.paint(self, board.cells());
        self.paint_grid_lines();
        board.draw_markers(&mut self.board_pen(), self.palette);
    }

    /// Paints nothing if the lines are switched off, or would be too dense.
    pub fn paint_grid_lines(&self) {
        if !self.has_grid_lines || self.cell() < 6.0 {
            return;
        }
        let (board, pixel) = (self.board_rect(), 1.0 / self.painter.pixels_per_point());
        let (rows, cols) = self.visible_ranges();
        let mut mesh = Mesh::default();
        let colour = Color32::from(self.palette.grid_line);
        for row in rows.filter(|&row| row > 0) {
            let start = self.to_screen(pt(0.0, row as f32));
            mesh.add_colored_rect(Rect::from_min_size(start, vec2(board.width(), pixel)), colour);
        }
        for col in cols.filter(|&col| col > 0) {
            let start = self.to_screen(pt(col as f32, 0.0));
            mesh.add_colored_rect(Rect::from_min_size(start, vec2(pixel, board.height())), colour);
        }
        self.painter.add(Shape::mesh(mesh));
    }

    pub fn fill_cell(&self, at: Position, colour: Colour) {
        self.painter.rect_filled(self.cell_rect(at), 0, colour);
    }

    /// Frames a cell, large enough to find at any zoom.
    pub fn outline_cell(&self, at: Position, colour: Colour) {
        let rect =
            Rect::from_center_size(self.cell_rect(at).center(), Vec2::splat(self.cell().max(7.0)));
        let width = (self.cell() / 12.0).clamp(1.5, 3.0);
        self.painter.rect_stroke(
            rect,
            (self.cell() / 10.0).min(5.0),
            Stroke::new(width, colour),
            StrokeKind::Middle,
        );
    }
}
