//! The function that is running, as large as a lecture has room for.

use egui::{Panel, RichText, Ui, Vec2, vec2};

use super::debugger::Debugger;
use super::step_panel;
use crate::art::code;
use crate::language::tr;
use crate::ui::shell::Shell;
use crate::ui::theme::PADDING;
use crate::ui::widgets::layout;

/// The pane takes at most this share of the width, or of the height on an upright screen.
const SHARE: f32 = 0.5;

/// Shows the pane only in a lecture, whose bar then says what the step does.
pub fn show(ui: &mut Ui, shell: &mut Shell, debugger: &mut Debugger) {
    let Some(scene) = debugger.scene().filter(|_| layout::is_lecture(ui)) else { return };
    shell.caption(|| scene.sentence());
    let is_upright = ui.content_rect().aspect_ratio() < 1.0;
    let share = if is_upright { vec2(1.0, SHARE) } else { vec2(SHARE, 1.0) };
    let margins = Vec2::splat(2.0 * f32::from(PADDING));
    let extent = vec2(code::extent().x, code::extent().y);
    let size = ((ui.available_size() * share - margins) / extent).min_elem().floor().max(1.0);
    let room = (extent * size + margins).ceil();
    let panel = if is_upright {
        Panel::bottom("code").exact_size(room.y)
    } else {
        Panel::right("code beside").exact_size(room.x)
    };
    let frame = layout::panel_frame(ui).inner_margin(PADDING);
    let shown = panel.resizable(false).frame(frame).show(ui, |ui| {
        if scene.code().is_none() {
            let text = RichText::from(tr!("This step changes no pointer."));
            ui.centered_and_justified(|ui| ui.weak(text.size(size)));
            return None;
        }
        ui.add_space(((ui.available_height() - extent.y * size) / 2.0).max(0.0).floor());
        step_panel::listing(ui, scene, size)
    });
    if let Some(index) = shown.inner {
        debugger.go_to_pointer_step(index);
    }
}
