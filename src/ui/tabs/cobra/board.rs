//! The board at the debugger's current step, with each node's number on its cell.

use egui::{Align2, CursorIcon, Rect, Ui, Vec2, vec2};

use super::debugger::{Debugger, DebuggerPosition};
use crate::art::cobra::{
    LONGEST_OUTLINED, Symbol, draw_game, draw_head_number, draw_marks, draw_number, outlines,
    symbols,
};
use crate::core::cobra::{NodeId, Scene, Verdict};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::background::ChangeDetector;
use crate::ui::canvas::{Button, Canvas, Coordinates, Gesture, Layer, View};
use crate::ui::shell::Shell;
use crate::ui::theme;

/// The size is in points.
const SMALLEST_NUMBERED_CELL: f32 = 26.0;
/// On a smaller cell, an outline alone is hard to see against the snake.
const SMALLEST_FRAMED_CELL: f32 = 12.0;
pub(super) const VERDICT: Vec2 = vec2(108.0, 24.0);
/// The verdict keeps this far from the edge of the view.
const VERDICT_MARGIN: f32 = 2.0;

pub struct Board {
    pub canvas: Canvas,
    /// The cell of the node that is hovered, here or in the list.
    pub lit: Option<Position>,
    layer: Layer<Symbol>,
    symbols: Option<(DebuggerPosition, Grid<Symbol>)>,
    followed: ChangeDetector<DebuggerPosition>,
    /// There was no room for the verdict beside the board, so the board leaves it a strip below.
    has_verdict_strip: bool,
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
            followed: ChangeDetector::default(),
            has_verdict_strip: false,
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
        if self.followed.update(place)
            && let Some(head) = scene.head()
        {
            self.canvas.keep_in_view(head);
        }
        let whole = ui.available_rect_before_wrap();
        self.has_verdict_strip &= scene.verdict().is_some();
        let strip = if self.has_verdict_strip { VERDICT.y + 2.0 * VERDICT_MARGIN } else { 0.0 };
        let room = vec2(whole.width(), (whole.height() - strip).max(0.0));
        let view = ui.allocate_ui(room, |ui| self.canvas.show(ui, shell, size)).inner;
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
            self.paint_verdict(ui, &view, whole, verdict);
        }
        let pressed = view.gestures.iter().find_map(|gesture| match gesture {
            Gesture::Press(spot, Button::Left, _) => spot.on(size),
            _ => None,
        });
        BoardInput { node, pressed }
    }

    fn paint_verdict(&mut self, ui: &Ui, view: &View, whole: Rect, verdict: Verdict) {
        let room = view.painter.clip_rect().with_max_y(whole.bottom());
        let room = room.shrink2(VERDICT / 2.0).shrink(VERDICT_MARGIN);
        let around = view.board_rect().expand2(VERDICT / 2.0).expand(8.0);
        let places = [around.center_bottom(), around.right_center(), around.center_top()];
        let beside = places.into_iter().find(|&place| room.contains(place));
        if beside.is_none() && !self.has_verdict_strip {
            self.has_verdict_strip = true;
            return ui.request_repaint();
        }
        let (middle, palette) = (beside.unwrap_or(room.center_bottom()), view.palette);
        let colour = if verdict == Verdict::Won { palette.success } else { palette.error };
        let (font, ink) = (theme::bold(13.0), palette.on_accent.into());
        ui.painter().rect_filled(Rect::from_center_size(middle, VERDICT), 12, colour);
        ui.painter().text(middle, Align2::CENTER_CENTER, verdict.text(), font, ink);
    }

    fn paint_game(&mut self, view: &View, scene: &Scene, place: DebuggerPosition) {
        let (list, palette) = (scene.list(), view.palette);
        if list.len() > LONGEST_OUTLINED {
            self.symbols.take_if(|(made_for, _)| *made_for != place);
            let make = || (place, symbols(view.size(), list, scene.fruit()));
            self.layer.paint(view, &self.symbols.get_or_insert_with(make).1);
            view.paint_grid_lines();
        } else {
            view.paint_grid_lines();
            draw_game(&mut view.board_pen(), palette, scene);
        }
        let is_far = list.len() > LONGEST_OUTLINED || view.cell() < 6.0;
        for (cell, colour) in outlines(scene, palette, is_far) {
            view.outline_cell(cell, colour);
        }
        draw_marks(&mut view.pen(), palette, scene);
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
            if size * seen_cell >= 8.0 {
                draw_number(&mut pen, palette, scene, node, size);
            }
        }
    }
}
