//! The sections and labelled fields of an inspector.

use egui::{Align, FontId, Layout, Rect, Response, Sense, TextEdit, Ui, lerp, pos2, vec2};

use super::Caption;
use super::button::{self, Emphasis, describe, focus_ring};
use super::{amount, number};
use crate::core::position::Size;
use crate::language::{Text, tr};
use crate::ui::background::ReplaceJob;
use crate::ui::theme::{self, CONTROL, Icon, RADIUS};

const LABEL_WIDTH: f32 = 104.0;

/// Shows a titled part of a panel, which a click on the title folds.
pub fn section(
    ui: &mut Ui,
    title: impl Into<Text>,
    starts_open: bool,
    contents: impl FnOnce(&mut Ui),
) {
    let title = &title.into();
    let (id, palette) = (ui.make_persistent_id(title), theme::palette(ui));
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), theme::finger_or(ui, 20.0)),
        Sense::click(),
    );
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(starts_open) != response.clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    describe(&response, title, Some(is_open));
    focus_ring(ui, &response);
    let room = rect.with_max_x(rect.right() - 18.0);
    Caption::new(title, theme::bold(12.5), palette.text_strong).paint(ui.painter(), room);
    let ink = if response.hovered() { palette.text_strong } else { palette.text_weak };
    Icon(if is_open { "caret-down" } else { "caret-right" }).paint(
        ui.painter(),
        rect.right_center() - vec2(7.0, 0.0),
        12.0,
        ink,
    );
    if is_open {
        ui.push_id(title, contents);
        ui.add_space(2.0);
    }
    let (rule, _) = ui.allocate_exact_size(vec2(ui.available_width(), 1.0), Sense::hover());
    ui.painter().rect_filled(rule, 0, palette.border);
}

/// Opens the [`section`] of this title that follows in `ui`.
pub fn unfold(ui: &Ui, title: &Text) {
    let id = ui.make_persistent_id(title);
    ui.data_mut(|data| data.insert_temp(id, true));
}

/// Shows a label with its controls beside it, which take it as their accessible name.
pub fn row<R>(ui: &mut Ui, label: impl Into<Text>, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let label = &label.into();
    let size = vec2(ui.available_width(), theme::control(ui));
    let shown = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(LABEL_WIDTH, CONTROL), Sense::hover());
        let ink = theme::palette(ui).text_weak;
        Caption::new(label, FontId::proportional(13.0), ink).paint(ui.painter(), rect);
        ui.name_inputs(label, controls)
    });
    shown.inner
}

/// Makes a field for one line of text, which stays centred when the field grows for a finger.
pub fn text_field<'a>(ui: &Ui, text: &'a mut String) -> TextEdit<'a> {
    let field = TextEdit::singleline(text);
    if theme::is_narrow(ui) { field.align(egui::Align2::LEFT_CENTER) } else { field }
}

/// Call this before a dialog's field is first drawn, so that typing replaces `text`.
pub fn focus_and_select(ui: &Ui, field: egui::Id, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = egui::text_edit::TextEditState::default();
    let end = CCursor::new(text.chars().count());
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0usize), end)));
    state.store(ui, field);
    ui.memory_mut(|memory| memory.request_focus(field));
}

/// Shows a label with a value that cannot be edited.
pub fn figure(ui: &mut Ui, label: impl Into<Text>, value: impl Into<Text>) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 16.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.weak(label.into());
            let value =
                Caption::new(value, FontId::proportional(13.0), theme::palette(ui).text_strong);
            let value =
                value.aligned(Align::Max).fit(ui.painter(), vec2(ui.available_width(), CONTROL));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(value));
        },
    );
}

/// Shows a few options side by side, and returns whether the value changed.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, Text)]) -> bool {
    let (palette, before) = (theme::palette(ui), *value);
    let (track, whole) =
        ui.allocate_exact_size(vec2(ui.available_width(), theme::control(ui)), Sense::hover());
    ui.painter().rect_filled(track, RADIUS, palette.raised);
    let caption =
        |label, ink| Caption::new(label, FontId::proportional(12.5), ink).aligned(Align::Center);
    let wanted =
        options.iter().map(|(_, label)| caption(label, palette.text).width(ui.painter()) + 10.0);
    let (widths, mut left) = (shares(track.width(), wanted.collect()), track.left());
    for (index, (&(option, ref label), width)) in options.iter().zip(widths).enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + width, track.y_range());
        left += width;
        let response = ui.interact(rect, whole.id.with(index), Sense::click());
        if response.clicked() {
            *value = option;
        }
        describe(&response, label, Some(option == before));
        if option == before {
            ui.painter().rect_filled(
                rect.shrink(2.0),
                RADIUS - 1,
                palette.raised.mix(palette.accent, 0.28),
            );
        }
        focus_ring(ui, &response);
        let ink = if option == before || response.hovered() {
            palette.text_strong
        } else {
            palette.text_weak
        };
        caption(label, ink).paint(ui.painter(), rect.shrink2(vec2(4.0, 0.0)));
    }
    if *value != before {
        ui.request_repaint();
    }
    *value != before
}

/// Splits `whole` equally if every wanted width then fits, and otherwise in proportion.
fn shares(whole: f32, wanted: Vec<f32>) -> Vec<f32> {
    let (equal, sum) = (whole / wanted.len() as f32, wanted.iter().sum::<f32>());
    let all_fit = wanted.iter().all(|&width| width <= equal);
    wanted.into_iter().map(|width| if all_fit { equal } else { whole * width / sum }).collect()
}

/// Shows a label with a switch at the right end of the line.
pub fn switch(ui: &mut Ui, is_on: &mut bool, label: impl Into<Text>) -> Response {
    let (label, palette) = (&label.into(), theme::palette(ui));
    let (rect, mut response) = ui.allocate_exact_size(
        vec2(ui.available_width(), theme::finger_or(ui, 20.0)),
        Sense::click(),
    );
    if response.clicked() {
        *is_on = !*is_on;
        response.mark_changed();
    }
    describe(&response, label, Some(*is_on));
    focus_ring(ui, &response);
    let ink = if response.hovered() { palette.text_strong } else { palette.text };
    let room = rect.with_max_x(rect.right() - 36.0).expand2(vec2(0.0, 3.0));
    Caption::new(label, FontId::proportional(13.0), ink).paint(ui.painter(), room);
    let on = ui.animate_bool_responsive(response.id, *is_on);
    let track = Rect::from_center_size(rect.right_center() - vec2(15.0, 0.0), vec2(30.0, 16.0));
    ui.painter().rect_filled(track, 8, palette.hovered.mix(palette.accent, on));
    let knob = pos2(lerp(track.left() + 8.0..=track.right() - 8.0, on), track.center().y);
    ui.painter().circle_filled(knob, 5.5, palette.text_weak.mix(palette.on_accent, on));
    response
}

/// Shows fields for a board's columns and rows, or for the side of a square one.
pub fn size_fields(ui: &mut Ui, size: &mut Size, most: usize, is_square: bool, takes_focus: bool) {
    let label = if is_square { tr!("Side") } else { tr!("Columns") };
    side_field(ui, label, &mut size.cols, most, takes_focus);
    if is_square {
        size.rows = size.cols;
    } else {
        side_field(ui, tr!("Rows"), &mut size.rows, most, false);
    }
}

/// Like [`size_fields`], for a game that gives the rows first.
pub fn rows_and_columns(ui: &mut Ui, size: &mut Size, most: usize, takes_focus: bool) {
    side_field(ui, tr!("Rows"), &mut size.rows, most, takes_focus);
    side_field(ui, tr!("Columns"), &mut size.cols, most, false);
}

fn side_field(ui: &mut Ui, label: Text, side: &mut usize, most: usize, takes_focus: bool) {
    row(ui, label, |ui| {
        // Requesting the focus before the field is drawn also selects its text.
        if takes_focus {
            let field = ui.next_auto_id();
            ui.memory_mut(|memory| memory.request_focus(field));
        }
        number(ui, side, 1..=most);
    });
}

/// Shows a seed to type, with a button that rolls another.
pub fn seed_field(ui: &mut Ui, seed: &mut u32) {
    row(ui, tr!("Seed"), |ui| {
        amount(ui, seed, 0..=u32::MAX, Text::verbatim);
        if button::icon(ui, Icon("dice-five"), tr!("Roll another seed"), None).clicked() {
            *seed = (crate::ui::platform::fresh_seed() % 100_000) as u32;
        }
    });
}

/// Shows a search's progress, and returns whether its Cancel button was clicked.
pub fn progress(ui: &mut Ui, share: f32, doing: impl Into<Text>) -> bool {
    let doing = &doing.into();
    let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
    let shown = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let is_cancelled = button::plain(ui, tr!("Cancel"), Emphasis::Normal).clicked();
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), CONTROL + 2.0), Sense::hover());
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::ProgressIndicator, true, doing));
        let (palette, painter) = (theme::palette(ui), ui.painter());
        let room = rect.with_max_y(rect.top() + 15.0);
        Caption::new(doing, FontId::proportional(12.0), palette.text).paint(painter, room);
        let track = Rect::from_min_max(
            rect.left_bottom() - vec2(0.0, 7.0),
            rect.right_bottom() - vec2(0.0, 2.0),
        );
        painter.rect_filled(track, 2, palette.hovered);
        painter.rect_filled(
            track.with_max_x(lerp(track.x_range(), share.clamp(0.02, 1.0))),
            2,
            palette.accent,
        );
        is_cancelled
    });
    shown.inner
}

/// Makes a drop-down list with our own caret.
pub fn dropdown(id: impl egui::AsIdSalt) -> egui::ComboBox<'static> {
    egui::ComboBox::from_id_salt(id).height(320.0).icon(|ui, rect, visuals, _| {
        Icon("caret-down").paint(ui.painter(), rect.center(), 12.0, visuals.fg_stroke.color);
    })
}

/// Shows a generator's progress once it is slow enough, and returns whether it did.
pub fn rework<T: Send + 'static>(ui: &mut Ui, job: &mut ReplaceJob<T>) -> bool {
    let Some(share) = job.progress(ui) else { return false };
    if progress(ui, share, tr!("Generating")) {
        job.cancel();
    }
    true
}
