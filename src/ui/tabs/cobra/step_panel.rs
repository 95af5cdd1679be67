//! The inspector while debugging: what this step did, pointer by pointer.

use egui::{Rect, Sense, Ui, vec2};

use super::debugger::Debugger;
use super::{jumps, table};
use crate::art::{code, pt};
use crate::core::cobra::{Scene, Script, Verdict};
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::panels::{name_field, transport};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, ScreenPen, Tone, button};

/// This fits the longest sentence, so that nothing below it jumps from step to step.
const SENTENCE_ROOM: f32 = 82.0;
const LARGEST_CODE: f32 = 12.0;

#[derive(Default)]
pub struct StepPanel {
    /// The C comes into view with the first step that runs any, and then stays.
    shows_code: bool,
}

impl StepPanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        debugger: &mut Debugger,
        document: &mut Document<Script>,
    ) {
        if let Some(scene) = debugger.scene() {
            // The button comes first, so that no long sentence moves it from under the pointer.
            ui.vertical_centered_justified(|ui| shell.primary_button(ui, &transport::FORWARD));
            ui.scope(|ui| {
                ui.set_min_height(SENTENCE_ROOM);
                sentence(ui, scene);
            });
            if !debugger.breakpoints().is_empty() {
                jumps::BREAKPOINT.row(ui, shell);
            }
            self.shows_code |= scene.code().is_some();
            if self.shows_code
                && let Some(index) = pointer_steps(ui, shell, scene)
            {
                debugger.go_to_pointer_step(index);
            }
        }
        widgets::section(ui, tr!("Game"), false, |ui| {
            name_field(ui, document);
            game(ui, shell, debugger);
        });
        widgets::section(ui, tr!("Make a script"), false, |ui| {
            let modes = [(&table::RECORD, tr!("Record")), (&table::GENERATE, tr!("Generate"))];
            shell.button_pair(ui, modes);
        });
    }
}

/// Returns the pointer step whose line was clicked.
fn pointer_steps(ui: &mut Ui, shell: &mut Shell, scene: &Scene) -> Option<usize> {
    let mut clicked = None;
    widgets::section(ui, tr!("Pointer steps"), true, |ui| {
        jumps::POINTER_STEP.row(ui, shell);
        let size = (ui.available_width() / code::extent().x).floor().min(LARGEST_CODE);
        ui.scope(|ui| clicked = listing(ui, scene, size));
    });
    clicked
}

fn game(ui: &mut Ui, shell: &mut Shell, debugger: &Debugger) {
    let Some((trace, scene)) = debugger.run().trace.as_ref().zip(debugger.scene()) else { return };
    let now = trace.meals().partition_point(|&meal| meal <= scene.shown_step());
    widgets::figure(ui, tr!("Fruit eaten"), tr!("{now} of {all}", now, all = trace.meals().len()));
    let verdict = trace.verdict().map_or(tr!("no verdict"), |it| Text::verbatim(it.text()));
    widgets::figure(ui, tr!("Ends with"), verdict);
    jumps::FRUIT.row(ui, shell);
    shell.wide_button(ui, &table::OUTPUT);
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
        let note = tr!(
            "This step changes no pointer. ↑ and ↓ go through the moves around it, one pointer at a time."
        );
        widgets::note(ui, note);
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
