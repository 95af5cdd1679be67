//! The report's table, with a row for each level.

use egui::{Align, FontId, Rect, ScrollArea, Sense, Ui, vec2};

use super::colour;
use crate::art::Colour;
use crate::core::answer::Verdict;
use crate::core::report::Assessment;
use crate::language::{Text, tr};
use crate::ui::desk::OpenLevel;
use crate::ui::pack::assessments::Assessments;
use crate::ui::panels::level_name;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Caption, Tone, button};

const ROW_HEIGHT: f32 = 32.0;

/// Returns the index of the level whose row was clicked.
pub fn show(ui: &mut Ui, levels: &[OpenLevel], assessments: &Assessments) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let titles = [tr!("Level"), tr!("Proof or par"), tr!("Problems"), tr!("Clear rate")];
    cells(ui, head, titles, theme::palette(ui).text_weak);
    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        levels.len(),
        |ui, rows| {
            for index in rows {
                if row(ui, index, &levels[index], assessments) {
                    clicked = Some(index);
                }
            }
        },
    );
    clicked
}

fn row(ui: &mut Ui, index: usize, level: &OpenLevel, assessments: &Assessments) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (palette, assessment) = (theme::palette(ui), assessments.of(level));
    if response.hovered() || index % 2 == 1 {
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if response.hovered() { palette.hovered } else { palette.panel },
        );
    }
    button::focus_ring(ui, &response);
    let swatch = Rect::from_center_size(rect.left_center() + vec2(8.0, 0.0), vec2(4.0, 16.0));
    ui.painter().rect_filled(swatch, 2, colour(level.kind, palette));
    let name = tr!(
        "{number}. {name}",
        number = Text::verbatim(index + 1),
        name = level_name(level.tab.document().name())
    );
    let texts = match assessment {
        Some(it) => {
            let (icon, ink) = tone(it).look(palette);
            icon.paint(ui.painter(), columns(rect)[1].left_center() - vec2(12.0, 0.0), 15.0, ink);
            let no_rate =
                Text::verbatim(if assessments.is_finished(level) { "–" } else { "…" });
            let rate =
                it.playtest.map_or(no_rate, |playtest| widgets::percent(playtest.clear_rate));
            [name, it.answer.summary.capitalised(), it.problem_counts().capitalised(), rate]
        }
        None => [name, Text::verbatim("…"), Text::EMPTY, Text::EMPTY],
    };
    button::describe(&response, Text::join(&texts, ", "), None);
    cells(ui, rect, texts, palette.text);
    match assessment.and_then(|it| it.first_problem.as_ref()) {
        Some(problem) => {
            response.on_hover_text(widgets::prose(widgets::full_sentence(problem))).clicked()
        }
        None => response.clicked(),
    }
}

fn tone(assessment: &Assessment) -> Tone {
    match assessment.answer.verdict {
        _ if assessment.errors > 0 => Tone::Error,
        Verdict::Impossible => Tone::Error,
        Verdict::Unknown => Tone::Info,
        Verdict::Winnable | Verdict::Shortest => Tone::Success,
    }
}

fn columns(row: Rect) -> [Rect; 4] {
    [(0.0, 0.28, 18.0), (0.28, 0.72, 24.0), (0.72, 0.88, 6.0), (0.88, 1.0, 0.0)].map(
        |(from, to, indent)| {
            let x = |share: f32| row.left() + share * (row.width() - 10.0);
            Rect::from_x_y_ranges(x(from) + indent..=x(to), row.y_range())
        },
    )
}

fn cells(ui: &Ui, row: Rect, texts: [Text; 4], ink: Colour) {
    for (index, (text, room)) in texts.into_iter().zip(columns(row)).enumerate() {
        let align = if index == 3 { Align::Max } else { Align::Min };
        Caption::new(text, FontId::proportional(13.0), ink)
            .aligned(align)
            .paint(ui.painter(), room);
    }
}
