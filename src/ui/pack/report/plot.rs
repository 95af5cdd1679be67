//! The report's plot. A bar is a level's best win, and the line joins the clear rates.

use std::collections::HashMap;

use egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};

use super::colour;
use crate::language::tr;
use crate::ui::desk::OpenLevel;
use crate::ui::pack::assessments::Assessments;
use crate::ui::panels::level_name;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets;

const HEIGHT: f32 = 130.0;

/// Returns the index of the level whose bar was clicked. The axis is drawn only if it `has_rates`.
pub fn show(
    ui: &mut Ui,
    levels: &[OpenLevel],
    assessments: &Assessments,
    has_rates: bool,
) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("The curve of difficulty"))
    });
    let (painter, palette) = (ui.painter(), theme::palette(ui));
    painter.rect_filled(rect, RADIUS, palette.sunken);
    let plot = Rect::from_min_max(rect.min + vec2(10.0, 14.0), rect.max - vec2(46.0, 20.0));
    let (small, weak) = (FontId::proportional(11.0), palette.text_weak.into());
    for &share in if has_rates { &[0.0, 0.5, 1.0][..] } else { &[] } {
        let y = plot.bottom() - share * plot.height();
        painter.hline(plot.x_range(), y, (1.0, palette.border));
        painter.text(
            pos2(plot.right() + 6.0, y),
            Align2::LEFT_CENTER,
            widgets::percent(share),
            small.clone(),
            weak,
        );
    }
    // Ticks, turns and blanks do not compare, so each game has its own scale.
    let mut longest = HashMap::new();
    for level in levels {
        let length = assessments.of(level).and_then(|it| it.answer.length).unwrap_or(0);
        longest
            .entry(level.kind)
            .and_modify(|most| *most = length.max(*most))
            .or_insert(length.max(1));
    }
    let width = plot.width() / levels.len() as f32;
    let pointed = response
        .hover_pos()
        .map(|at| (((at.x - plot.left()) / width) as usize).min(levels.len() - 1));
    let mut curve = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        let x = plot.left() + (index as f32 + 0.5) * width;
        if (index + 1).is_multiple_of((30.0 / width).ceil() as usize) {
            painter.text(
                pos2(x, plot.bottom() + 4.0),
                Align2::CENTER_TOP,
                index + 1,
                small.clone(),
                weak,
            );
        }
        let Some(assessment) = assessments.of(level) else { continue };
        let height = assessment.answer.length.unwrap_or(0) as f32 / longest[&level.kind] as f32
            * plot.height();
        let half = (width * 0.36).clamp(0.5, 18.0);
        let bar = Rect::from_x_y_ranges(
            x - half..=x + half,
            plot.bottom() - height.max(2.0)..=plot.bottom(),
        );
        painter.rect_filled(
            bar,
            2,
            colour(level.kind, palette).with_opacity(if pointed == Some(index) {
                1.0
            } else {
                0.6
            }),
        );
        // The axis is the line's, so a bar says its own length.
        if let Some(length) = assessment.answer.length.filter(|_| width >= 26.0) {
            let floor = if height < 16.0 { bar.top() } else { plot.bottom() };
            let (at, ink) = (pos2(x, floor - 2.0), palette.text_strong.into());
            painter.text(at, Align2::CENTER_BOTTOM, length, small.clone(), ink);
        }
        curve.extend(
            assessment.playtest.map(|it| pos2(x, plot.bottom() - it.clear_rate * plot.height())),
        );
    }
    painter.line(curve.clone(), (1.5, palette.text_strong));
    for point in curve.into_iter().filter(|_| width >= 6.0) {
        painter.circle(point, 3.5, palette.text_strong, (1.5, palette.sunken));
    }
    let index = pointed?;
    let response =
        response.on_hover_text_at_pointer(level_name(levels[index].tab.document().name()));
    response.clicked().then_some(index)
}
