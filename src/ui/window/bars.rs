//! The bars at the top and the bottom of the window.

use egui::{
    Align, Align2, FontId, Label, Layout, Margin, Panel, Rect, RichText, Sense, Ui, UiBuilder,
    pos2, vec2,
};

use super::languages::Languages;
use super::{TabId, file_list, menus};
use crate::language::{Text, tr};
use crate::ui::commands::general;
use crate::ui::desk::OpenFiles;
use crate::ui::shell::{Shell, Status};
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::Caption;
use crate::ui::widgets::{Emphasis, button, layout};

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
        let switcher = tab_switcher(ui, shell, files, active, bar, menus_end.inner);
        let right = UiBuilder::new().max_rect(bar.with_min_x(switcher.right() + 8.0));
        document_title(
            &mut ui.new_child(right.layout(Layout::right_to_left(Align::Center))),
            shell,
            files,
            active,
        );
    });
}

/// In the middle of the bar, unless the menus reach that far. Gives its rectangle.
fn tab_switcher(
    ui: &mut Ui,
    shell: &mut Shell,
    files: &OpenFiles,
    active: TabId,
    bar: Rect,
    menus_end: f32,
) -> Rect {
    let palette = theme::palette(ui);
    let labels = TabId::ALL.map(|id| {
        ui.painter().layout_no_wrap(
            id.title().into(),
            theme::bold(12.5),
            egui::Color32::PLACEHOLDER,
        )
    });
    let padding = if bar.width() < 1100.0 { 36.0 } else { 48.0 };
    let width: f32 = labels.iter().map(|label| label.size().x + padding).sum();
    let track = Rect::from_min_size(
        pos2((bar.center().x - width / 2.0).max(menus_end + 8.0), bar.top()),
        vec2(width, TAB_HEIGHT),
    );
    ui.painter().rect_filled(track.expand(2.0), RADIUS + 2, palette.backdrop);
    let mut left = track.left();
    for (id, label) in TabId::ALL.into_iter().zip(labels) {
        let rect = Rect::from_min_size(
            pos2(left, track.top()),
            vec2(label.size().x + padding, TAB_HEIGHT),
        );
        left = rect.right();
        let (command, is_active) = (id.command(), id == active);
        let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
        button::describe(&response, &command.label, Some(is_active));
        if is_active {
            ui.painter().rect_filled(
                rect,
                RADIUS,
                if ui.visuals().dark_mode { palette.hovered } else { palette.sunken },
            );
        }
        button::focus_ring(ui, &response);
        let ink =
            if is_active || response.hovered() { palette.text_strong } else { palette.text_weak };
        let start = rect.left_center() + vec2(padding / 2.0 - 11.0, 0.0);
        command.icon.paint(
            ui.painter(),
            start + vec2(8.0, 0.0),
            16.0,
            if is_active { palette.accent } else { ink },
        );
        ui.painter().galley(
            Align2::LEFT_CENTER.anchor_size(start + vec2(21.0, 0.0), label.size()).min,
            label,
            ink.into(),
        );
        if files
            .iter()
            .any(|file| file.game().is_some() && file.game() == id.kind() && file.is_unsaved())
        {
            ui.painter().circle_filled(rect.right_top() + vec2(-7.0, 8.0), 2.5, palette.warning);
        }
        if response.on_hover_text(Text::join([id.purpose(), command.shortcut()], "   ")).clicked() {
            shell.choose(command);
        }
    }
    track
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
