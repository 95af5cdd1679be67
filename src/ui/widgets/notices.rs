//! A sentence that shows for a few seconds, at the top of the board.

use std::time::Duration;

use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, RichText, vec2};

use crate::language::Text;
use crate::ui::theme;

#[derive(Default)]
pub struct Notices {
    /// This holds the text, and the time at which it disappears.
    shown: Option<(Text, f64)>,
}

impl Notices {
    pub fn show(&mut self, ctx: &Context, text: Text) {
        let reading_time = 2.5 + super::prose(&text).len() as f64 / 25.0;
        self.shown = Some((text, ctx.time() + reading_time));
        ctx.request_repaint();
    }

    /// Hides the notice once the user moves on, since it may no longer be true.
    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    pub fn paint(&mut self, ctx: &Context) {
        let now = ctx.time();
        self.shown.take_if(|(_, until)| *until <= now);
        let Some((text, until)) = &self.shown else { return };
        ctx.request_repaint_after(Duration::from_secs_f64(until - now));
        let palette = theme::palette(ctx);
        let area =
            Area::new(Id::unique(("notice", text))).order(Order::Tooltip).interactable(false);
        // The lecture view has no bars to stay under.
        let top = if theme::is_lecture(ctx) { 4.0 } else { 72.0 };
        area.anchor(Align2::CENTER_TOP, vec2(0.0, top)).show(ctx, |ui| {
            let frame = Frame::popup(ui.style())
                .fill(palette.raised.into())
                .inner_margin(Margin::symmetric(14, 9));
            frame.show(ui, |ui| {
                // It stays clear of the inspector.
                let spared = if theme::is_narrow(ctx) { 56.0 } else { 620.0 };
                ui.set_max_width((ctx.content_rect().width() - spared).clamp(240.0, 480.0));
                ui.add(
                    Label::new(RichText::new(super::prose(text)).color(palette.text_strong)).wrap(),
                );
            });
        });
    }
}
