//! Layout decisions that depend on the screen's size, and on the lecture view.

use egui::{Context, Id};

use super::CONTROL;

/// With less room in either direction, the panels cannot stand beside the board.
const ROOM_FOR_PANELS: egui::Vec2 = egui::vec2(780.0, 460.0);
/// In a narrower window, two whole columns would leave the board too little.
const ROOM_FOR_COLUMNS: f32 = 1200.0;
const FINGER_CONTROL: f32 = 38.0;

/// Returns whether the screen is a phone's, held either way: panels fold away, and controls fit a
/// finger.
pub fn is_narrow(ctx: &Context) -> bool {
    (ctx.content_rect().size() - ROOM_FOR_PANELS).min_elem() < 0.0
}

/// Returns whether the panels stand beside the board, but should be slim.
pub fn is_small(ctx: &Context) -> bool {
    !is_narrow(ctx) && ctx.content_rect().width() < ROOM_FOR_COLUMNS
}

/// Returns whether the screen is narrow, and has more room beside the board than under it.
pub fn is_sideways(ctx: &Context) -> bool {
    is_narrow(ctx) && ctx.content_rect().aspect_ratio() > 1.25
}

/// Returns whether the lecture view is on, which leaves out the panels around a board.
pub fn is_lecture(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("lecture"))).unwrap_or(false)
}

pub fn set_lecture(ctx: &Context, is_on: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("lecture"), is_on));
}

/// Returns the height of a button or a field on this screen.
pub fn control(ctx: &Context) -> f32 {
    finger_or(ctx, CONTROL)
}

/// Returns `for_mouse`, or on a narrow screen a size that a finger can hit.
pub fn finger_or(ctx: &Context, for_mouse: f32) -> f32 {
    if is_narrow(ctx) { FINGER_CONTROL } else { for_mouse }
}

/// Sets egui's own controls to the height of ours.
pub fn fit_controls(ctx: &Context) {
    let height = control(ctx);
    ctx.all_styles_mut(|style| style.spacing.interact_size.y = height);
}
