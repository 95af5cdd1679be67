//! The file as the preview shows it, with the box round its board.

use std::collections::HashMap;
use std::ops::Range;

use egui::{
    Color32, ColorImage, CursorIcon, FontId, Painter, PointerButton, Pos2, Rect, Response, Sense,
    StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::symbols::colour;
use crate::core::position::Position;
use crate::core::words::printable;
use crate::files::drawing::{Crop, Cut, Drawing, Legend, Meaning, Reading, is_blank};
use crate::language::tr;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::button;

/// These are in points: the height of a symbol at most, and at least for its name to be shown.
const LARGEST: f32 = 44.0;
const LEGIBLE: f32 = 8.0;
/// A drag that starts this near an edge of the box moves that edge.
const REACH: f32 = 6.0;

pub enum Gesture {
    Drag(Crop),
    Release,
    Click(Position),
}

/// The columns and rows in view, and the symbol that is lit.
type ShownPart = ([Range<usize>; 2], Option<usize>);

#[derive(Default)]
pub struct SourceView {
    /// This is the symbol that the pointer is on in the list.
    pub pointed: Option<usize>,
    /// The place in the drawing that is in the middle of the view, and the height of a symbol.
    camera: Option<(Vec2, f32)>,
    /// The camera starts anew whenever the view is no longer this large.
    room: Vec2,
    /// For each axis on which a drag moves the box, this is the edge that stays.
    anchors: [Option<f32>; 2],
    is_new_box: bool,
    picture: Option<(ShownPart, TextureHandle)>,
}

/// Where the drawing lies on the screen.
#[derive(Clone, Copy)]
struct Placement {
    origin: Pos2,
    symbol: Vec2,
}

impl Placement {
    fn on_screen(self, col: usize, row: usize) -> Pos2 {
        self.origin + vec2(col as f32, row as f32) * self.symbol
    }

    fn rect(self, crop: Crop) -> Rect {
        Rect::from_min_max(
            self.on_screen(crop.left, crop.top),
            self.on_screen(crop.right(), crop.bottom()),
        )
    }

    fn in_drawing(self, point: Pos2) -> Vec2 {
        (point - self.origin) / self.symbol
    }
}

fn corners(crop: Crop) -> Rect {
    Placement { origin: Pos2::ZERO, symbol: Vec2::splat(1.0) }.rect(crop)
}

impl SourceView {
    pub fn forget_colours(&mut self) {
        self.picture = None;
    }

    pub fn zoom_buttons(&mut self, ui: &mut Ui) {
        let buttons = [
            ("magnifying-glass-plus", tr!("Zoom in"), 1.5),
            ("magnifying-glass-minus", tr!("Zoom out"), 1.0 / 1.5),
        ];
        for (icon, name, factor) in buttons {
            if button::icon(ui, Icon(icon), name, None).clicked()
                && let Some((_, zoom)) = &mut self.camera
            {
                *zoom *= factor;
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Vec2,
        drawing: &Drawing,
        shown: Option<(&Reading, &Cut)>,
        crop: Crop,
    ) -> Option<Gesture> {
        let (frame, response) = ui.allocate_exact_size(room, Sense::CLICK | Sense::DRAG);
        button::describe(&response, tr!("The file"), None);
        if (std::mem::replace(&mut self.room, room) - room).length() > 2.0 {
            self.camera = None;
        }
        let placement = self.place(ui, &response, drawing, crop);
        let (painter, palette) = (ui.painter_at(frame), theme::palette(ui));
        painter.rect_filled(frame, RADIUS, palette.backdrop);
        self.paint_symbols(ui, &painter, placement, drawing, shown.map(|(reading, _)| reading));
        paint_box(ui, &painter, placement, crop, shown.map(|(_, cut)| cut));
        self.gesture(ui, &response, placement, corners(Crop::all_of(drawing.size())), crop)
    }

    /// The wheel and a pinch zoom, and the other buttons and two fingers pan.
    fn place(&mut self, ui: &Ui, response: &Response, drawing: &Drawing, crop: Crop) -> Placement {
        let shape = vec2(if drawing.legend == Legend::Characters { 0.62 } else { 1.0 }, 1.0);
        let (frame, whole) = (response.rect, corners(Crop::all_of(drawing.size())));
        let fitting = |part: Rect| {
            ((frame.size() - Vec2::splat(28.0)) / (part.size() * shape))
                .min_elem()
                .clamp(1e-4, LARGEST)
        };
        let (centre, zoom) = self.camera.get_or_insert_with(|| {
            // A long text is shown round its board, where that can be read.
            let is_legible = drawing.legend == Legend::Colours || fitting(whole) >= 1.5 * LEGIBLE;
            let part = if is_legible { whole } else { corners(crop).expand(3.0).intersect(whole) };
            (part.center().to_vec2(), fitting(part))
        });
        let before = *zoom;
        if response.contains_pointer() {
            // On a phone's screen the wheel scrolls the whole form.
            let wheel =
                if theme::is_narrow(ui) { 0.0 } else { ui.input(|it| it.smooth_scroll_delta().y) };
            *zoom *= ui.input(egui::InputState::zoom_delta) * (wheel / 200.0).exp();
        }
        *zoom = zoom.clamp(fitting(whole), LARGEST);
        let from_middle = response.hover_pos().map_or(Vec2::ZERO, |it| it - frame.center());
        let panned = match ui.input(egui::InputState::multi_touch) {
            Some(fingers) => fingers.translation_delta,
            None if response.dragged_by(PointerButton::Primary) => Vec2::ZERO,
            None => response.drag_delta(),
        };
        let symbol = shape * *zoom;
        *centre += from_middle / (shape * before) - (from_middle + panned) / symbol;
        // The view stays on the drawing, and is centred on an axis on which all of it fits.
        let half = ((frame.size() / 2.0 - Vec2::splat(14.0)) / symbol).min(whole.size() / 2.0);
        *centre = centre.max(half).min(whole.size() - half);
        Placement { origin: frame.center() - *centre * symbol, symbol }
    }

    fn paint_symbols(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        placement: Placement,
        drawing: &Drawing,
        reading: Option<&Reading>,
    ) {
        let (palette, size, frame) = (theme::palette(ui), drawing.size(), painter.clip_rect());
        let (first, last) =
            (placement.in_drawing(frame.min), placement.in_drawing(frame.max).ceil());
        let cols = first.x as usize..size.cols.min(last.x as usize);
        let rows = first.y as usize..size.rows.min(last.y as usize);
        if cols.is_empty() || rows.is_empty() {
            return;
        }
        let shown = ([cols.clone(), rows.clone()], self.pointed);
        self.picture.take_if(|(drawn, _)| *drawn != shown);
        let (_, picture) = self.picture.get_or_insert_with(|| {
            let tint = |(id, symbol)| {
                let used = reading.filter(|it| it.counts[id] > 0);
                let own = colour(symbol, used.map_or(Meaning::Free, |it| it.meanings[id]), palette);
                let is_lit = self.pointed == Some(id);
                if is_lit { own.lerp_to_gamma(palette.accent.into(), 0.5) } else { own }
            };
            let tints: Vec<Color32> = drawing.symbols.iter().enumerate().map(tint).collect();
            // The picture has at most one pixel for each point of the view.
            let stride = (1.0 / placement.symbol.x).ceil() as usize;
            let (cols, rows) = (cols.clone().step_by(stride), rows.clone().step_by(stride));
            let extent = [cols.len(), rows.len()];
            let ids = rows.flat_map(|row| cols.clone().map(move |col| drawing.at(row, col)));
            let image = ColorImage::new(extent, ids.map(|id| tints[usize::from(id)]).collect());
            (shown, ui.ctx().load_texture("preview", image, TextureOptions::NEAREST))
        });
        let part =
            Crop { left: cols.start, top: rows.start, width: cols.len(), height: rows.len() };
        let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(picture.id(), placement.rect(part), all, Color32::WHITE);
        if drawing.legend == Legend::Colours || placement.symbol.y < LEGIBLE {
            return;
        }
        let mut names = HashMap::new();
        for (row, col) in rows.flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let id = drawing.at(row, col);
            if is_blank(id) {
                continue;
            }
            let galley = names.entry(id).or_insert_with(|| {
                let name = if drawing.name(id) == "comma" { "," } else { drawing.name(id) };
                let name: String = printable(name).chars().take(4).collect();
                let share = (1.4 / name.chars().count() as f32).min(0.72);
                let font = FontId::monospace((placement.symbol.y * share).clamp(5.0, 18.0).round());
                painter.layout_no_wrap(name, font, palette.text_strong.into())
            });
            let corner = placement.on_screen(col, row) + (placement.symbol - galley.size()) / 2.0;
            painter.galley(corner, galley.clone(), Color32::PLACEHOLDER);
        }
    }

    fn gesture(
        &mut self,
        ui: &Ui,
        response: &Response,
        placement: Placement,
        whole: Rect,
        crop: Crop,
    ) -> Option<Gesture> {
        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        let (on_screen, now) = (placement.rect(crop), corners(crop));
        let held = ui.input(|it| it.pointer.press_origin()).unwrap_or(pointer);
        let opposite_edge = |axis: usize| {
            let is_near = |edge: Pos2| {
                on_screen.expand(REACH).contains(held) && (held[axis] - edge[axis]).abs() <= REACH
            };
            let edges = [(on_screen.min, now.max), (on_screen.max, now.min)];
            edges.into_iter().find(|(edge, _)| is_near(*edge)).map(|(_, opposite)| opposite[axis])
        };
        if response.drag_started_by(PointerButton::Primary)
            || !response.dragged() && !response.drag_stopped()
        {
            self.anchors = [0, 1].map(opposite_edge);
            self.is_new_box = self.anchors == [None; 2];
            if self.is_new_box {
                self.anchors = [0, 1].map(|axis| Some(placement.in_drawing(held)[axis]));
            }
        }
        ui.ctx().set_cursor_icon(match self.anchors {
            _ if self.is_new_box => CursorIcon::Crosshair,
            [_, None] => CursorIcon::ResizeHorizontal,
            [None, _] => CursorIcon::ResizeVertical,
            _ => CursorIcon::Move,
        });
        let at = placement.in_drawing(pointer);
        if response.clicked() && whole.contains(at.to_pos2()) {
            return Some(Gesture::Click(Position::new(at.y as usize, at.x as usize)));
        }
        if response.drag_stopped_by(PointerButton::Primary) {
            return Some(Gesture::Release);
        }
        if !response.dragged_by(PointerButton::Primary)
            || ui.input(egui::InputState::multi_touch).is_some()
        {
            return None;
        }
        // A new box takes every symbol that it touches, and an edge goes to the nearest border.
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let moved = if self.is_new_box { at[axis] } else { at[axis].round() };
            let (one, other) =
                self.anchors[axis].map_or((now.min[axis], now.max[axis]), |it| (it, moved));
            let start = one.min(other).floor().min(whole.max[axis] - 1.0) as usize;
            let end = one.max(other).ceil().min(whole.max[axis]) as usize;
            (start, end.saturating_sub(start).max(1))
        });
        Some(Gesture::Drag(Crop { left, top, width, height }))
    }
}

/// Dims what lies outside the box, and marks where each cell is read if it takes several symbols.
fn paint_box(ui: &Ui, painter: &Painter, placement: Placement, crop: Crop, cut: Option<&Cut>) {
    let (palette, frame, rect) = (theme::palette(ui), painter.clip_rect(), placement.rect(crop));
    let beside = Rect::from_x_y_ranges(frame.x_range(), rect.y_range());
    let outside = [
        frame.with_max_y(rect.top()),
        frame.with_min_y(rect.bottom()),
        beside.with_max_x(rect.left()),
        beside.with_min_x(rect.right()),
    ];
    for part in outside.into_iter().filter(Rect::is_positive) {
        let veil = Color32::from(palette.backdrop).gamma_multiply(0.6);
        painter.rect_filled(part.intersect(frame.shrink(2.0)), 0, veil);
    }
    if let Some(cut) =
        cut.filter(|cut| cut.size() != crop.size() && rect.width() > 9.0 * cut.cols.len() as f32)
    {
        let middle = |col, row| placement.on_screen(col, row) + placement.symbol / 2.0;
        let rows = cut.rows.iter().filter(|&&row| frame.y_range().contains(middle(0, row).y));
        for &row in rows.take(100) {
            for dot in cut.cols.iter().map(|&col| middle(col, row)).filter(|&it| frame.contains(it))
            {
                // A character would hide behind its dot, so that stands under it.
                let dot = dot + vec2(0.0, 0.4 * placement.symbol.y);
                let dot = Rect::from_center_size(dot, Vec2::splat(3.0));
                painter.rect_filled(dot, 0, palette.accent);
            }
        }
    }
    painter.rect_stroke(rect, 0, (2.0, palette.accent), StrokeKind::Outside);
    for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        let handle = Rect::from_center_size(corner, Vec2::splat(9.0));
        painter.rect(handle, 2, palette.paper, (1.5, palette.accent), StrokeKind::Inside);
    }
}
