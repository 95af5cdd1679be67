//! The board at the debugger's current step, with each node's number on its cell.

use egui::{Align2, CursorIcon, Pos2, Rect, Ui, Vec2, vec2};

use super::debugger::{Debugger, DebuggerPosition};
use crate::art::cobra::{
    LONGEST_OUTLINED, Symbol, draw_fruit, draw_head_number, draw_marks, draw_number, figure,
    symbols,
};
use crate::core::cobra::{NodeId, Scene, Verdict};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::canvas::{Button, Canvas, Coordinates, Gesture, Layer, View};
use crate::ui::shell::Shell;
use crate::ui::theme;

/// The size is in points.
const SMALLEST_NUMBERED_CELL: f32 = 26.0;
/// On a smaller cell, an outline alone is hard to see against the snake.
const SMALLEST_FRAMED_CELL: f32 = 12.0;
const VERDICT: Vec2 = vec2(108.0, 24.0);

pub struct Board {
    pub canvas: Canvas,
    /// The cell of the node that is hovered, here or in the list.
    pub lit: Option<Position>,
    layer: Layer<Symbol>,
    symbols: Option<(DebuggerPosition, Grid<Symbol>)>,
    followed: Option<DebuggerPosition>,
}

/// What the pointer does on the board.
#[derive(Default)]
pub struct BoardInput {
    pub node: Option<NodeId>,
    pub pressed: Option<Position>,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(Coordinates::RowAndColumn),
            lit: None,
            layer: Layer::default(),
            symbols: None,
            followed: None,
        }
    }
}

impl Board {
    /// `lit` is the node that is hovered in the list.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        debugger: &Debugger,
        lit: Option<NodeId>,
        is_recording: bool,
    ) -> BoardInput {
        let Some(scene) = debugger.scene() else {
            let text = tr!("The board appears once the script starts with MATRIZ rows columns.");
            ui.centered_and_justified(|ui| ui.weak(text));
            return BoardInput::default();
        };
        let (size, place) = (scene.step.after.size(), debugger.place());
        if self.followed.replace(place) != Some(place)
            && let Some(head) = scene.head()
        {
            self.canvas.keep_in_view(head);
        }
        let view = self.canvas.show(ui, shell, size);
        self.paint_game(&view, scene, place);
        paint_numbers(&view, scene);

        let node = view.hovered().and_then(|cell| scene.node_on(cell));
        self.lit = node.or(lit).and_then(|node| scene.cell_of(node));
        if let Some(cell) = self.lit {
            if view.cell() < SMALLEST_FRAMED_CELL {
                view.fill_cell(cell, view.palette.ink);
            }
            view.outline_cell(cell, view.palette.accent);
        } else if is_recording && let Some(cell) = view.hovered() {
            view.outline_cell(cell, view.palette.text_weak);
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        if let Some(verdict) = scene.verdict() {
            paint_verdict(&view, verdict, scene.head());
        }
        let pressed = view.gestures.iter().find_map(|gesture| match gesture {
            Gesture::Press(spot, Button::Left, _) => spot.on(size),
            _ => None,
        });
        BoardInput { node, pressed }
    }

    /// Only nodes that the head leads to are drawn, so within a move the snake shows what is
    /// linked.
    fn paint_game(&mut self, view: &View, scene: &Scene, place: DebuggerPosition) {
        let (list, palette, mut pen) = (scene.list(), view.palette, view.pen());
        if list.len() > LONGEST_OUTLINED {
            self.symbols.take_if(|(made_for, _)| *made_for != place);
            let make = || (place, symbols(view.size(), list, scene.fruit()));
            self.layer.paint(view, &self.symbols.get_or_insert_with(make).1);
            view.paint_grid_lines();
        } else {
            view.paint_grid_lines();
            if let Some(fruit) = scene.fruit() {
                draw_fruit(&mut pen, palette, fruit);
            }
            if let Some(snake) = figure(list, scene.moves(), scene.collision().is_some()) {
                snake.draw(&mut view.board_pen(), palette, 1.0);
            }
        }
        if list.len() > LONGEST_OUTLINED || view.cell() < 6.0 {
            for (cell, colour) in
                [(scene.head(), palette.text_strong), (scene.fruit(), palette.red)]
            {
                if let Some(cell) = cell {
                    view.outline_cell(cell, colour);
                }
            }
        }
        if let Some(cell) = scene.walker().and_then(|node| scene.cell_of(node)) {
            view.outline_cell(cell, palette.warning);
        }
        if let Some(collision) = scene.collision() {
            view.outline_cell(collision.cell, palette.error);
        }
        draw_marks(&mut pen, palette, scene);
    }
}

fn paint_numbers(view: &View, scene: &Scene) {
    // An enlarged interface has fewer points to a cell, but they are no harder to read.
    let seen_cell = view.cell() * view.painter.ctx().zoom_factor().max(1.0);
    if seen_cell < SMALLEST_NUMBERED_CELL {
        return;
    }
    let (mut pen, palette) = (view.pen(), view.palette);
    let is_lecture = theme::is_lecture(view.painter.ctx());
    let largest = if is_lecture { 24.0 } else { 14.0 };
    if is_lecture {
        draw_head_number(&mut pen, palette, scene);
    }
    for cell in view.visible_cells().filter(|&cell| Some(cell) != scene.head()) {
        if let Some(node) = scene.node_on(cell) {
            let label = node.to_string();
            let size = (0.95 / label.len() as f32).min(0.3).min(largest / view.cell());
            if size * seen_cell < 8.0 {
                continue;
            }
            draw_number(&mut pen, palette, scene, node, size);
        }
    }
}

fn paint_verdict(view: &View, verdict: Verdict, head: Option<Position>) {
    let (palette, painter) = (view.palette, &view.painter);
    let colour = if verdict == Verdict::Won { palette.success } else { palette.error };
    let head = head.map(|cell| view.cell_rect(cell));
    let middle = place_of_verdict(view.board_rect(), painter.clip_rect(), head);
    painter.rect_filled(Rect::from_center_size(middle, VERDICT), 12, colour);
    painter.text(
        middle,
        Align2::CENTER_CENTER,
        verdict.text(),
        theme::bold(13.0),
        palette.on_accent.into(),
    );
}

/// Puts the verdict beside the board if it fits, or else at the edge furthest from the head.
fn place_of_verdict(board: Rect, view: Rect, head: Option<Rect>) -> Pos2 {
    let around = board.expand2(VERDICT / 2.0 + vec2(8.0, 8.0));
    let room = view.shrink2(VERDICT / 2.0).shrink(2.0);
    let places = [around.center_bottom(), around.right_center(), around.center_top()];
    places.into_iter().find(|&place| room.contains(place)).unwrap_or_else(|| {
        let is_head_low = head.is_some_and(|head| head.center().y > view.center().y);
        if is_head_low { room.center_top() } else { room.center_bottom() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_covers_no_cell_if_it_can_and_never_the_head() {
        let view = Rect::from_min_size(Pos2::ZERO, vec2(600.0, 300.0));
        let pill =
            |board, head| Rect::from_center_size(place_of_verdict(board, view, head), VERDICT);
        for size in [vec2(590.0, 200.0), vec2(300.0, 290.0)] {
            let board = Rect::from_center_size(view.center(), size);
            assert!(!pill(board, None).intersects(board) && view.contains_rect(pill(board, None)));
        }
        for middle in [view.center_top(), view.center_bottom()] {
            let head = Rect::from_center_size(middle, vec2(60.0, 60.0));
            assert!(!pill(view, Some(head)).intersects(head));
        }
    }
}
