//! A stack drawn exploded: its slots from the bottom up, each item floating over its own plate.

use egui::{Align2, FontId, Frame, Margin, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, vec2};

use crate::art::bomber::draw_item;
use crate::art::{Colour, pt};
use crate::core::bomber::{Item, SLOTS, Stack};
use crate::core::position::Position;
use crate::language::{Argument, Text, tr};
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Caption, ScreenPen, button};

const ROW_HEIGHT: f32 = 32.0;
const EMPTY_ROW_HEIGHT: f32 = 22.0;

/// One slot as it was drawn.
pub struct Slot {
    pub row: Response,
    /// The row, together with whatever was shown under it.
    pub area: Rect,
}

pub fn paint_item(painter: &egui::Painter, centre: Pos2, side: f32, item: Option<&Item>) {
    let mut pen = ScreenPen::new(painter.clone(), centre, side);
    let scale = if matches!(item, None | Some(Item::Grass)) { 0.8 } else { 1.0 };
    draw_item(&mut pen, theme::palette(painter.ctx()), item, pt(0.0, 0.0), scale);
}

/// Shows a stack that cannot be edited.
pub fn show(ui: &mut Ui, stack: &Stack, at: Position) {
    show_with(ui, stack, at, Sense::hover(), |_, _, _| {});
}

/// Returns the slots, the base first. Those that hold an item get `sense`, and `add_controls` is
/// called for each of them with its number and its row.
pub fn show_with(
    ui: &mut Ui,
    stack: &Stack,
    at: Position,
    sense: Sense,
    mut add_controls: impl FnMut(&mut Ui, usize, Rect),
) -> Vec<Slot> {
    let palette = theme::palette(ui);
    let frame = Frame::new().fill(palette.sunken.into()).corner_radius(RADIUS);
    let mut slots = Vec::new();
    frame.inner_margin(Margin::symmetric(0, 4)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for slot in (0..stack.items().len().max(SLOTS)).rev() {
            let is_filled = slot < stack.items().len();
            let tint = stack.fault_at(slot).map(|_| palette.sunken.mix(palette.error, 0.14));
            let frame = Frame::new().fill(tint.unwrap_or(Colour::CLEAR).into());
            let shown = ui.push_id(slot, |ui| {
                frame.show(ui, |ui| {
                    let row = row(ui, stack, slot, if is_filled { sense } else { Sense::hover() });
                    if is_filled {
                        add_controls(ui, slot, row.rect);
                    }
                    if stack.fault_at(slot).is_some() {
                        // A tooltip would cover the rule under the row.
                        return row;
                    }
                    row.on_hover_ui(|ui| tooltip(ui, stack, slot, at))
                })
            });
            slots.push(Slot { row: shown.inner.inner, area: shown.response.rect });
        }
    });
    slots.reverse();
    slots
}

fn row(ui: &mut Ui, stack: &Stack, slot: usize, sense: Sense) -> Response {
    let (palette, item) = (theme::palette(ui), stack.items().get(slot));
    let height = if item.is_some() { ROW_HEIGHT } else { EMPTY_ROW_HEIGHT };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    let name = match item {
        Some(item) => item.symbol().to_text(),
        None if slot == 0 => tr!("empty, so this is a hole"),
        None => tr!("a slot" => "empty"),
    };
    let spoken = tr!("Slot {slot}: {name}", slot = slot + 1, name = name.clone());
    button::describe(&response, spoken, None);

    let ink = match (item, stack.fault_at(slot)) {
        (None, _) => palette.text_weak,
        (_, Some(_)) => palette.error,
        (_, None) => palette.text_strong,
    };
    let number_centre = rect.left_center() + vec2(12.0, 0.0);
    let (font, weak) = (FontId::proportional(11.5), palette.text_weak.into());
    ui.painter().text(number_centre, Align2::CENTER_CENTER, slot + 1, font, weak);
    paint_plate(ui, rect.left_bottom() + vec2(48.0, -10.0), item, ink);
    let room = rect.with_min_x(rect.left() + 82.0).with_max_x(rect.right() - 30.0);
    Caption::new(name.capitalised(), FontId::proportional(12.5), ink).paint(ui.painter(), room);
    response
}

fn paint_plate(ui: &Ui, middle: Pos2, item: Option<&Item>, ink: Colour) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let plate = [vec2(-24.0, 0.0), vec2(0.0, -8.0), vec2(24.0, 0.0), vec2(0.0, 8.0)]
        .map(|corner| middle + corner);
    let (fill, edge) = match item {
        None => (Colour::CLEAR, palette.border),
        Some(Item::Grass) => (palette.grass, palette.grass.mix(palette.green, 0.5)),
        Some(_) => (palette.raised, palette.raised.mix(ink, 0.25)),
    };
    painter.add(Shape::convex_polygon(plate.into(), fill, Stroke::new(1.0, edge)));
    if !matches!(item, None | Some(Item::Grass)) {
        paint_item(painter, middle - vec2(0.0, 8.0), 25.0, item);
    }
}

fn tooltip(ui: &mut Ui, stack: &Stack, slot: usize, at: Position) {
    if let Some(name) = stack.items().get(slot).and_then(|item| item.symbol().assignment_name()) {
        ui.label(widgets::prose(tr!("The assignment calls this `{name}`.", name)));
    }
    let code = Text::verbatim(stack);
    widgets::note(ui, tr!("The stack at {at} is written `{code}` in a file.", at, code));
}
