//! The games of a playtest by score, as bars that can be clicked.

use egui::{Align2, CursorIcon, FontId, Rect, Sense, Ui, vec2};

use crate::core::snake::Status;
use crate::core::snake::autopilot::GameResult;
use crate::language::{Argument, tr};
use crate::ui::theme;
use crate::ui::widgets::button;

const BARS: u64 = 20;
const WIDEST_BAR: f32 = 40.0;

/// Returns the indices of the games in the bar that was clicked. `ends` is not empty.
pub fn show(ui: &mut Ui, ends: &[GameResult]) -> Option<Vec<usize>> {
    let (low, high) =
        ends.iter().fold((u64::MAX, 0), |(low, high), it| (it.score.min(low), it.score.max(high)));
    let width = (high - low + 1).div_ceil(BARS);
    let mut bars = vec![Vec::new(); ((high - low) / width + 1) as usize];
    for (index, end) in ends.iter().enumerate() {
        bars[((end.score - low) / width) as usize].push(index);
    }
    let (rect, whole) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let name = tr!("Scores from {low} to {high}", low, high);
    whole.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let plot = rect.with_max_y(rect.bottom() - 16.0);
    painter.rect_filled(plot, theme::RADIUS, palette.sunken);
    let (plot, most) = (plot.shrink(4.0), bars.iter().map(Vec::len).max().unwrap_or(1));
    let (step, mut clicked) = ((plot.width() / bars.len() as f32).min(WIDEST_BAR), None);
    let first = plot.center().x - step * bars.len() as f32 / 2.0;
    for (index, games) in bars.into_iter().enumerate().filter(|(_, games)| !games.is_empty()) {
        let (left, score) = (first + step * index as f32, low + width * index as u64);
        let column = Rect::from_x_y_ranges(left + 1.0..=left + step - 1.0, plot.y_range());
        let response = ui.interact(column, whole.id.with(index), Sense::click());
        let name = tr!(
            "Watch the {n} game from score {score}"
                | "Watch one of {n} games from score {score}" % games.len(),
            score
        );
        button::describe(&response, &name, None);
        button::focus_ring(ui, &response);
        if response.hovered() {
            painter.rect_filled(column, 1, palette.hovered);
        }
        let wins = games.iter().filter(|&&game| ends[game].status == Status::Won).count();
        for (count, colour) in [(games.len(), palette.accent), (wins, palette.green)] {
            let height =
                (plot.height() * count as f32 / most as f32).max(2.0 * count.min(1) as f32);
            painter.rect_filled(column.with_min_y(plot.bottom() - height), 1, colour);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
            clicked = Some(games);
        }
    }
    for (align, text) in [
        (Align2::LEFT_BOTTOM, low.to_text()),
        (Align2::CENTER_BOTTOM, tr!("games by score")),
        (Align2::RIGHT_BOTTOM, high.to_text()),
    ] {
        let font = FontId::proportional(11.5);
        painter.text(align.pos_in_rect(&rect), align, text, font, palette.text_weak.into());
    }
    clicked
}
