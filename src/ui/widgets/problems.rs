//! The list of a level's problems.

use std::sync::Arc;

use egui::{Align2, FontId, Galley, Margin, ScrollArea, Sense, Ui, vec2};

use super::button::{describe, focus_ring};
use super::{Tone, prose};
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};
use crate::ui::theme::{self, RADIUS};

const TITLE_HEIGHT: f32 = 36.0;
const ROW_PADDING: f32 = 5.0;
/// Listing more would only slow the frame, since the first ones get fixed first.
const MOST_LISTED: usize = 100;

pub fn tone(problem: &Diagnostic) -> Tone {
    if problem.is_error() { Tone::Error } else { Tone::Warning }
}

/// Returns the height that shows the whole list, up to `most`.
pub fn height(ui: &Ui, problems: &[Diagnostic], most: f32) -> f32 {
    let rows = problems
        .iter()
        .take(12)
        .map(|it| text(ui, it, ui.available_width() - 8.0).size().y + 2.0 * ROW_PADDING);
    (TITLE_HEIGHT + rows.sum::<f32>() + if problems.is_empty() { 0.0 } else { 8.0 })
        .min(most.max(TITLE_HEIGHT))
}

/// Returns the problem that was clicked.
pub fn list(ui: &mut Ui, problems: &[Diagnostic]) -> Option<Diagnostic> {
    let palette = theme::palette(ui);
    let width = ui.available_width() - 8.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    let (rect, title) = ui.allocate_exact_size(vec2(width, TITLE_HEIGHT - 1.0), Sense::hover());
    let summary = if problems.is_empty() {
        tr!("No problems")
    } else {
        tr!("{n} problem" | "{n} problems" % problems.len())
    };
    title.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &summary));
    let (icon, colour) =
        problems.iter().min_by_key(|it| it.severity).map_or(Tone::Success, tone).look(palette);
    icon.paint(ui.painter(), rect.left_center() + vec2(20.0, 0.0), 16.0, colour);
    let place = rect.left_center() + vec2(34.0, 0.0);
    ui.painter().text(
        place,
        Align2::LEFT_CENTER,
        summary,
        theme::bold(12.5),
        palette.text_strong.into(),
    );

    let mut clicked = None;
    ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(Margin::symmetric(4, 0))
        .show(ui, |ui| {
            for problem in problems.iter().take(MOST_LISTED) {
                let text = text(ui, problem, width);
                let (rect, response) = ui.allocate_exact_size(
                    vec2(width, text.size().y + 2.0 * ROW_PADDING),
                    Sense::click(),
                );
                describe(&response, Text::verbatim(text.text()), None);
                if response.hovered() {
                    ui.painter().rect_filled(rect, RADIUS, palette.raised);
                }
                focus_ring(ui, &response);
                let (icon, colour) = tone(problem).look(palette);
                icon.paint(ui.painter(), rect.min + vec2(16.0, ROW_PADDING + 7.5), 14.0, colour);
                ui.painter().galley(rect.min + vec2(30.0, ROW_PADDING), text, palette.text.into());
                if response.clicked() {
                    clicked = Some(problem.clone());
                }
            }
        });
    clicked
}

fn text(ui: &Ui, problem: &Diagnostic, row_width: f32) -> Arc<Galley> {
    let text = match problem.line() {
        Some(line) => {
            tr!("Line {line}: {cause}", line = Text::verbatim(line), cause = problem.message)
        }
        None => problem.message.capitalised(),
    };
    ui.painter().layout(
        prose(text),
        FontId::proportional(12.0),
        theme::palette(ui).text.into(),
        row_width - 38.0,
    )
}
