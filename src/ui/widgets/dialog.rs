//! Modal dialogs.

use egui::{
    Align, Color32, Context, Frame, Id, Key, Label, Layout, Modal, Modifiers, RichText, Ui, vec2,
};

use super::button::{self, Emphasis};
use crate::language::{Text, tr};
use crate::ui::theme::{self, CONTROL, Icon};

pub fn modal(ctx: &Context, id: Id) -> Modal {
    let frame = Frame::window(&ctx.global_style()).inner_margin(16);
    Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(120))
}

/// Gives what `contents` gives, or `None` when Esc or the cross dismisses it. A click outside does
/// not, since people click there to bring the window forward.
pub fn show<R>(
    ctx: &Context,
    title: impl Into<Text>,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let (title, mut is_crossed) = (title.into(), false);
    let shown = modal(ctx, Id::unique(("dialog", &title))).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0));
        end_row(ui, |ui| {
            is_crossed = button::icon(ui, Icon("x"), tr!("Close"), None).clicked();
            let title =
                RichText::new(super::prose(title)).heading().color(theme::palette(ui).text_strong);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(title).truncate())
            });
        });
        contents(ui)
    });
    let is_escaped = shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (!is_crossed && !is_escaped).then_some(shown.inner)
}

/// A part of a dialog that scrolls when the window is too low for it.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.ctx().content_rect().height() - 170.0;
    egui::ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room)
        .auto_shrink([false, true])
        .content_margin(egui::Margin { right: 10, ..egui::Margin::ZERO })
        .show(ui, contents);
}

/// A dialog's buttons, from the right. The first is the main one, and Enter chooses it.
pub fn answers<T: Copy>(ui: &mut Ui, options: &[(T, Text)]) -> Option<T> {
    ui.add_space(4.0);
    let is_unfocused = ui.memory(|memory| memory.focused().is_none());
    let enter =
        is_unfocused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let mut answer = options.first().filter(|_| enter).map(|&(answer, _)| answer);
    end_row(ui, |ui| {
        for (index, (option, label)) in options.iter().enumerate() {
            if button::plain(
                ui,
                label,
                if index == 0 { Emphasis::Primary } else { Emphasis::Normal },
            )
            .clicked()
            {
                answer = Some(*option);
            }
        }
    });
    answer
}

fn end_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL + 2.0),
        Layout::right_to_left(Align::Center),
        contents,
    );
}
