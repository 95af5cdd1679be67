use egui::{
    Align, Align2, Color32, Context, Frame, Id, Key, Label, Layout, Modal, Modifiers, RichText, Ui,
    vec2,
};

use super::button::{self, Emphasis};
use crate::language::{Text, tr};
use crate::ui::theme::{self, Icon};

pub fn modal(ctx: &Context, id: Id) -> Modal {
    let frame = Frame::window(&ctx.global_style()).inner_margin(16);
    let modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(120));
    if theme::is_narrow(ctx) {
        // A phone's keyboard comes up from below.
        modal.area(Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 8.0)))
    } else {
        modal
    }
}

/// Returns `wanted`, or less if a dialog that wide would not fit the screen.
pub fn width(ctx: &Context, wanted: f32) -> f32 {
    wanted.min(ctx.content_rect().width() - if theme::is_narrow(ctx) { 50.0 } else { 64.0 })
}

/// Draws the window. egui keeps a tooltip while the pointer rests on its control, even under a
/// dialog, so the pointer is hidden for the one frame after a dialog has opened.
pub fn dropping_covered_tooltips(ctx: &Context, window: impl FnOnce()) {
    let (top, id) = (ctx.memory(egui::Memory::top_modal_layer), Id::unique("top dialog"));
    let before = ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), top));
    let is_clicking = ctx.input(|it| it.pointer.any_down() || it.pointer.any_released());
    let hides = top.is_some() && top != before && !is_clicking;
    let pointer = hides.then(|| ctx.input_mut(|input| std::mem::take(&mut input.pointer)));
    window();
    if let Some(pointer) = pointer {
        ctx.input_mut(|input| input.pointer = pointer);
    }
}

/// Returns what `contents` returns, or `None` when Esc or the cross dismisses the dialog. A click
/// outside does not, since people click there to bring the window forward.
pub fn show<R>(
    ctx: &Context,
    title: impl Into<Text>,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let (title, mut is_crossed) = (title.into(), false);
    let shown = modal(ctx, Id::unique(("dialog", &title))).show(ctx, |ui| {
        ui.set_width(self::width(ctx, width));
        end_row(ui, |ui| {
            is_crossed = button::icon(ui, Icon("x"), tr!("Close"), None).clicked();
            let title =
                RichText::new(super::prose(title)).heading().color(theme::palette(ui).text_strong);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(title).truncate())
            });
        });
        if theme::is_narrow(ctx) {
            let room = ctx.content_rect().height() - 98.0;
            let area = super::layout::scroll_area(ui).id_salt("dialog").max_height(room);
            area.min_scrolled_height(room).show(ui, contents).inner
        } else {
            contents(ui)
        }
    });
    let is_escaped = shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (!is_crossed && !is_escaped).then_some(shown.inner)
}

/// Shows a part of a dialog that scrolls when the window is too low for it.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.ctx().content_rect().height() - 170.0;
    super::layout::scroll_area(ui)
        .max_height(room)
        .min_scrolled_height(room)
        .auto_shrink([false, true])
        .content_margin(egui::Margin { right: 10, ..egui::Margin::ZERO })
        .show(ui, contents);
}

/// Shows a dialog's buttons from the right, or from the top on an upright phone. The first is the
/// main one, and Enter chooses it.
pub fn answers<T: Copy>(ui: &mut Ui, options: &[(T, Text)]) -> Option<T> {
    ui.add_space(4.0);
    let is_unfocused = ui.memory(|memory| memory.focused().is_none());
    let enter =
        is_unfocused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let mut answer = options.first().filter(|_| enter).map(|&(answer, _)| answer);
    let buttons = |ui: &mut Ui| {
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
    };
    if theme::is_narrow(ui) && !theme::is_sideways(ui) {
        ui.vertical_centered_justified(buttons);
    } else {
        end_row(ui, buttons);
    }
    answer
}

fn end_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), theme::control(ui) + 2.0),
        Layout::right_to_left(Align::Center),
        contents,
    );
}
