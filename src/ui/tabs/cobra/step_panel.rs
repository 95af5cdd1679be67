//! The inspector while debugging: what this step did, pointer by pointer.

use egui::{Rect, Sense, Ui, vec2};

use super::debugger::Debugger;
use crate::art::{code, pt};
use crate::core::cobra::{Scene, Script, Verdict};
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::panels::name_field;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, ScreenPen, Tone, button};

/// This fits the longest sentence, so that nothing below it jumps from step to step.
const SENTENCE_ROOM: f32 = 66.0;
const LARGEST_CODE: f32 = 12.0;

pub fn show(ui: &mut Ui, debugger: &mut Debugger, document: &mut Document<Script>) {
    if let Some(scene) = debugger.scene() {
        ui.scope(|ui| {
            ui.set_min_height(SENTENCE_ROOM);
            sentence(ui, scene);
        });
        let mut clicked = None;
        widgets::section(ui, tr!("Pointer steps"), true, |ui| {
            let size = (ui.available_width() / code::extent().x).floor().min(LARGEST_CODE);
            clicked = listing(ui, scene, size);
        });
        if let Some(index) = clicked {
            debugger.go_to_pointer_step(index);
        }
    }
    widgets::section(ui, tr!("Game"), true, |ui| {
        name_field(ui, document);
        if let Some(trace) = &debugger.run().trace {
            let (step, meals) = (debugger.scene().map_or(0, Scene::shown_step), trace.meals());
            let share = |now: usize, all: usize| tr!("{now} of {all}", now, all);
            widgets::figure(
                ui,
                tr!("Moves"),
                share(trace.moves_until(step), trace.moves_until(trace.last_step())),
            );
            widgets::figure(
                ui,
                tr!("Fruit eaten"),
                share(meals.partition_point(|&meal| meal <= step), meals.len()),
            );
            widgets::figure(
                ui,
                tr!("Ends with"),
                trace.verdict().map_or(tr!("no verdict"), |it| Text::verbatim(it.text())),
            );
        }
    });
}

pub fn sentence(ui: &mut Ui, scene: &Scene) {
    let tone = match scene.verdict() {
        Some(Verdict::Won) => Tone::Success,
        Some(Verdict::Lost(_)) => Tone::Error,
        None => Tone::Info,
    };
    widgets::callout(ui, tone, scene.sentence());
}

/// Shows the running function in a font of `size`. Returns the clicked line's pointer step.
pub fn listing(ui: &mut Ui, scene: &Scene, size: f32) -> Option<usize> {
    let room = vec2(ui.available_width(), code::extent().y * size);
    ui.set_min_height(room.y);
    let Some(code) = scene.code() else {
        widgets::note(
            ui,
            tr!(
                "This step changes no pointer. ↑ and ↓ go through the moves around it, one pointer at a time."
            ),
        );
        return None;
    };
    let (area, palette) = (ui.allocate_space(room).1, theme::palette(ui));
    let height = room.y / code::MOST_LINES as f32;
    let mut clicked = None;
    for (line, text) in code.lines.iter().enumerate() {
        let Some(index) = scene.pointer_step_on(line) else { continue };
        let min = area.min + vec2(0.0, line as f32 * height);
        let rect = Rect::from_min_size(min, vec2(room.x, height));
        let response = ui.interact(rect, ui.scope_id().with(text), Sense::click());
        button::describe(&response, Text::verbatim(text.trim()), Some(code.current == Some(line)));
        if response.hovered() {
            ui.painter().rect_filled(rect, RADIUS, palette.raised);
        }
        button::focus_ring(ui, &response);
        clicked = clicked.or(response.clicked().then_some(index));
    }
    let mut pen = ScreenPen::new(ui.painter().clone(), area.min, 1.0);
    code::draw(&mut pen, palette, code, pt(0.0, 0.0), pt(room.x, room.y), size);
    clicked
}
