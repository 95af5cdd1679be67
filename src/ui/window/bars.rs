//! The bars at the top and the bottom of the window.

use egui::{Align, FontId, Label, Layout, Margin, Panel, Rect, RichText, Ui, UiBuilder, vec2};

use super::languages::Languages;
use super::{TabId, file_list, menus, tab_switcher};
use crate::language::tr;
use crate::ui::commands::general;
use crate::ui::desk::OpenFiles;
use crate::ui::shell::{Shell, Status};
use crate::ui::theme;
use crate::ui::widgets::{Caption, Emphasis, layout};

const TAB_HEIGHT: f32 = 28.0;

pub fn top(
    ui: &mut Ui,
    shell: &mut Shell,
    languages: &mut Languages,
    files: &OpenFiles,
    active: TabId,
) {
    let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(8, 0));
    Panel::top("top bar").resizable(false).exact_size(42.0).frame(frame).show(ui, |ui| {
        let bar =
            Rect::from_center_size(ui.max_rect().center(), vec2(ui.available_width(), TAB_HEIGHT));
        let mut left = ui.new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(0.0, 1.0))));
        let menus_end = egui::MenuBar::new().ui(&mut left, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            menus::bar(ui, shell);
            menus::language(ui, languages);
            ui.cursor().left()
        });
        // The tabs are in the middle of the bar, unless the menus reach that far.
        let width = tab_switcher::full_width(ui) + if bar.width() < 1100.0 { 4.0 } else { 64.0 };
        let left = (bar.center().x - width / 2.0).max(menus_end.inner + 6.0);
        let track = Rect::from_x_y_ranges(left..=left + width, bar.y_range().expand(4.0));
        tab_switcher::show(ui, shell, files, active, track);
        let rest = UiBuilder::new().max_rect(bar.with_min_x(track.right() + 6.0));
        let rest = &mut ui.new_child(rest.layout(Layout::right_to_left(Align::Center)));
        document_title(rest, shell, files, active);
    });
}

fn document_title(ui: &mut Ui, shell: &mut Shell, files: &OpenFiles, active: TabId) {
    ui.spacing_mut().item_spacing.x = 1.0;
    // Somebody who has opened and drawn nothing yet is offered a game instead of a file's name.
    let is_first_screen = files.listed().next().is_none();
    if ui.available_width() > if is_first_screen { 250.0 } else { 200.0 } {
        for command in [&general::PALETTE, &general::GALLERY, &general::SAVE] {
            shell.icon_button(ui, command);
        }
        ui.add_space(8.0);
    }
    if is_first_screen {
        if ui.available_width() > 150.0 {
            shell.labelled_button(ui, &general::FIRST_STEPS, tr!("First steps"), Emphasis::Normal);
        } else {
            shell.icon_button(ui, &general::FIRST_STEPS);
        }
        return;
    }
    let Some((file, _)) = (active != TabId::Play).then(|| files.front()) else { return };
    if file.is_unsaved() {
        ui.label(RichText::new(" •").color(theme::palette(ui).warning))
            .accessible_name(tr!("Unsaved changes"));
    }
    let title = Caption::new(file.title(), FontId::proportional(13.0), theme::palette(ui).text);
    let title = title.aligned(Align::Max).fit(ui.painter(), vec2(ui.available_width(), TAB_HEIGHT));
    ui.add(Label::new(title).show_tooltip_when_elided(false)).on_hover_text(file_list::place(file));
}

/// Keeps room for the status bar, whose texts are known only after the tab is drawn.
pub fn reserve_status(ui: &mut Ui) -> Rect {
    let panel = Panel::bottom("status bar")
        .resizable(false)
        .exact_size(26.0)
        .frame(layout::panel_frame(ui));
    panel.show(ui, |ui| ui.max_rect()).inner.shrink2(vec2(12.0, 0.0))
}

pub fn status(ui: &mut Ui, rect: Rect, status: Status) {
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    ui.set_clip_rect(rect);
    ui.spacing_mut().item_spacing.x = 18.0;
    for figure in status.figures.into_iter().rev() {
        ui.label(RichText::new(figure).size(12.0));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let hint =
            Caption::new(status.hint, FontId::proportional(12.0), theme::palette(ui).text_weak);
        ui.label(hint.fit(ui.painter(), vec2(ui.available_width(), rect.height())));
    });
}
