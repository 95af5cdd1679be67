//! The lecture view: the whole screen, drawn large, with one quiet bar in place of all the others.

use egui::{
    Align, Context, FontId, Layout, Margin, Panel, Rect, Ui, UiBuilder, Vec2, ViewportCommand, vec2,
};

use crate::language::Text;
use crate::ui::commands::ALWAYS;
use crate::ui::commands::general::{END_LECTURE, LECTURE, LECTURE_BACK, LECTURE_ON};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{self, Caption, layout};

/// The interface grows until the screen has only this many points, so that every projector shows
/// much the same picture.
const ROOM: Vec2 = vec2(850.0, 530.0);
/// This fits two lines of a caption.
const BAR_HEIGHT: f32 = 36.0;
const CAPTION_SIZE: f32 = 16.0;

#[derive(Default)]
pub struct Lecture {
    /// A window that already filled the screen goes on doing so afterwards.
    was_full_screen: bool,
    /// Whether the window filled the screen when it was last looked at.
    is_full_screen: bool,
}

impl Lecture {
    /// Call before the tab's commands, which may have a use for Esc too.
    pub fn commands(&mut self, shell: &mut Shell) {
        let (ctx, was_on) = (shell.ctx.clone(), theme::is_lecture(&shell.ctx));
        let is_full_screen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        let has_shrunk =
            std::mem::replace(&mut self.is_full_screen, is_full_screen) && !is_full_screen;
        if was_on && has_shrunk {
            // A browser keeps the Esc that ends its full screen, so no key arrives.
            return theme::set_lecture(&ctx, false);
        }
        if !shell.offer(if was_on { &END_LECTURE } else { &LECTURE }, ALWAYS) {
            return;
        }
        if !was_on {
            self.was_full_screen = is_full_screen;
        }
        theme::set_lecture(&ctx, !was_on);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!was_on || self.was_full_screen));
        // The control that had the keys is gone.
        ctx.memory_mut(egui::Memory::stop_text_input);
    }
}

/// Returns how large the interface is drawn. It goes by twentieths, as each scale takes new fonts.
pub fn scale(ctx: &Context) -> f32 {
    let screen = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    (((screen / ROOM).min_elem() * 20.0).floor() / 20.0).max(1.0)
}

/// Keeps room for the bar, whose caption is known only after the tab is drawn.
pub fn reserve_bar(ui: &mut Ui) -> Rect {
    let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 0));
    // A narrow screen needs more lines, and higher buttons.
    let height = match (theme::is_narrow(ui), theme::is_sideways(ui)) {
        (false, _) => BAR_HEIGHT,
        (true, true) => 1.5 * BAR_HEIGHT,
        (true, false) => 2.5 * BAR_HEIGHT,
    };
    let panel = Panel::bottom("lecture bar").resizable(false).exact_size(height);
    panel.frame(frame).show_separator_line(false).show(ui, |ui| ui.max_rect()).inner
}

/// Shows what the step does, and the buttons for those who have no keys.
pub fn bar(ui: &mut Ui, rect: Rect, shell: &mut Shell, caption: Text) {
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.scope(|ui| {
        ui.multiply_opacity(if ui.rect_contains_pointer(rect) { 1.0 } else { 0.5 });
        for (command, gap) in [(&END_LECTURE, 12.0), (&LECTURE_ON, 0.0), (&LECTURE_BACK, 4.0)] {
            if shell.offers.find(command).is_some() {
                shell.icon_button(ui, command);
                ui.add_space(gap);
            }
        }
    });
    if caption != Text::EMPTY {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let (font, ink) = (FontId::proportional(CAPTION_SIZE), theme::palette(ui).text_strong);
            let caption = Caption::new(Text::verbatim(widgets::prose(caption)), font, ink);
            let caption = caption.wrapping_at(CAPTION_SIZE - 1.5);
            ui.label(caption.fit(ui.painter(), vec2(ui.available_width(), rect.height())));
        });
    }
}
