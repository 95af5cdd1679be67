//! The inspector while debugging: what this step did, pointer by pointer.

use egui::{Align2, FontId, Pos2, Sense, Ui, vec2};

use super::debugger::Debugger;
use super::scene::Scene;
use crate::art::Colour;
use crate::core::cobra::{Script, Verdict};
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::panels::name_field;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{self, Tone, button};

const ROW_HEIGHT: f32 = 21.0;
/// Room for the longest sentence and the seven operations of a move, so that nothing below them
/// jumps from step to step.
const SENTENCE_ROOM: f32 = 66.0;
const OPERATIONS_ROOM: f32 = 7.0 * ROW_HEIGHT;

pub fn show(ui: &mut Ui, debugger: &mut Debugger, document: &mut Document<Script>) {
    if let Some(scene) = debugger.scene() {
        ui.scope(|ui| {
            ui.set_min_height(SENTENCE_ROOM);
            sentence(ui, scene);
        });
        let mut clicked = None;
        widgets::section(ui, tr!("Pointer steps"), true, |ui| clicked = operations(ui, scene));
        if let Some(index) = clicked {
            debugger.go_to_operation(index);
        }
    }
    widgets::section(ui, tr!("Game"), true, |ui| {
        name_field(ui, document);
        if let Some(trace) = &debugger.run().trace {
            let (step, meals) = (debugger.step(), trace.meals());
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

/// Gives the one that was clicked.
fn operations(ui: &mut Ui, scene: &Scene) -> Option<usize> {
    ui.set_min_height(OPERATIONS_ROOM);
    if scene.step.operations.is_empty() {
        widgets::note(
            ui,
            tr!(
                "This step changes no pointer. ↑ and ↓ go through the moves around it, one pointer at a time."
            ),
        );
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let (palette, current) = (theme::palette(ui), scene.operation_index());
    let mut clicked = None;
    for index in 0..scene.step.operations.len() {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let (code, is_current) = (scene.step.code(index), current == Some(index));
        button::describe(&response, Text::verbatim(code), Some(is_current));
        button::focus_ring(ui, &response);
        if is_current || response.hovered() {
            let fill =
                if is_current { palette.panel.mix(palette.warning, 0.18) } else { palette.raised };
            ui.painter().rect_filled(rect, RADIUS, fill);
        }
        let (icon, ink) = match current {
            _ if is_current => (Some(("arrow-right", palette.warning)), palette.text_strong),
            Some(current) if current < index => (None, palette.text_weak),
            _ => (Some(("check", palette.text_weak)), palette.text),
        };
        if let Some((icon, colour)) = icon {
            Icon(icon).paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 12.0, colour);
        }
        paint_code(ui, rect.left_center() + vec2(24.0, 0.0), code, ink);
        clicked = clicked.or(response
            .on_hover_text(scene.step.operation_sentence(index))
            .clicked()
            .then_some(index));
    }
    clicked
}

/// In pieces, or the font would join `->` into an arrow that nobody can type.
pub fn paint_code(ui: &Ui, mut start: Pos2, code: &str, ink: Colour) {
    for piece in code.split_inclusive('-') {
        start.x = ui
            .painter()
            .text(start, Align2::LEFT_CENTER, piece, FontId::monospace(12.0), ink.into())
            .right();
    }
}
