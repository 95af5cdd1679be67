//! A stack drawn exploded: its slots from the bottom up, each item floating over its own plate.

use egui::{Align2, FontId, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::art::bomber::draw_item;
use crate::art::{Colour, pt};
use crate::core::bomber::{Item, SLOTS, Stack};
use crate::core::position::Position;
use crate::language::{Argument, Text, tr};
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::ScreenPen;
use crate::ui::widgets::{self, button};

const ROW_HEIGHT: f32 = 32.0;

pub fn paint_item(painter: &egui::Painter, centre: Pos2, side: f32, item: Option<&Item>) {
    let mut pen = ScreenPen::new(painter.clone(), centre, side);
    let scale = if matches!(item, None | Some(Item::Grass)) { 0.8 } else { 1.0 };
    draw_item(&mut pen, theme::palette(painter.ctx()), item, pt(0.0, 0.0), scale);
}

/// Returns each slot's response, the base first. `sense` is for the slots that hold an item.
pub fn show(ui: &mut Ui, stack: &Stack, at: Position, sense: Sense) -> Vec<Response> {
    widgets::figure(
        ui,
        at.to_text().capitalised(),
        if stack.items().is_empty() { tr!("A hole") } else { Text::verbatim(stack) },
    );
    let (palette, count) = (theme::palette(ui), stack.items().len().max(SLOTS));
    let (whole, area) = ui.allocate_exact_size(
        vec2(ui.available_width(), ROW_HEIGHT * count as f32 + 8.0),
        Sense::hover(),
    );
    ui.painter().rect_filled(whole, RADIUS, palette.sunken);
    let slot = |slot: usize| {
        let top = whole.bottom() - 4.0 - ROW_HEIGHT * (slot + 1) as f32;
        let rect = Rect::from_min_size(pos2(whole.left(), top), vec2(whole.width(), ROW_HEIGHT));
        let item = stack.items().get(slot);
        let response = ui.interact(
            rect,
            area.id.with(slot),
            if item.is_some() { sense } else { Sense::hover() },
        );
        let name = item.map_or(tr!("a slot" => "empty"), |item| item.symbol().to_text());
        button::describe(&response, tr!("Slot {slot}: {name}", slot = slot + 1, name), None);
        let fault = stack.fault_at(slot);
        paint_slot(
            ui,
            rect,
            slot,
            item,
            if fault.is_some() { palette.error } else { palette.text_strong },
        );
        match fault {
            Some(fault) => response.on_hover_text(fault.to_text().capitalised()),
            None => response,
        }
    };
    (0..count).map(slot).collect()
}

fn paint_slot(ui: &Ui, rect: Rect, slot: usize, item: Option<&Item>, ink: Colour) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let (small, weak) = (FontId::proportional(11.5), palette.text_weak.into());
    let left = rect.left_center();
    painter.text(left + vec2(12.0, 0.0), Align2::CENTER_CENTER, slot + 1, small.clone(), weak);

    let middle = left + vec2(48.0, 7.0);
    let plate = [vec2(-24.0, 0.0), vec2(0.0, -8.0), vec2(24.0, 0.0), vec2(0.0, 8.0)]
        .map(|corner| middle + corner);
    let (fill, edge) = match item {
        None => (Colour::CLEAR, palette.border),
        Some(Item::Grass) => (palette.grass, palette.grass.mix(palette.green, 0.5)),
        Some(_) => (palette.raised, palette.raised.mix(ink, 0.25)),
    };
    painter.add(Shape::convex_polygon(plate.into(), fill, Stroke::new(1.0, edge)));
    let Some(item) = item else {
        painter.text(left + vec2(82.0, 0.0), Align2::LEFT_CENTER, tr!("Empty"), small, weak);
        return;
    };
    if *item != Item::Grass {
        paint_item(painter, middle - vec2(0.0, 8.0), 25.0, Some(item));
    }
    let name = item.symbol().to_text().capitalised();
    painter.text(
        left + vec2(82.0, -7.0),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(12.5),
        ink.into(),
    );
    let theirs = item.symbol().assignment_name().unwrap_or_default();
    painter.text(
        left + vec2(82.0, 7.0),
        Align2::LEFT_CENTER,
        theirs,
        FontId::monospace(11.0),
        weak,
    );
}
