//! Panels on a narrow screen. Each is a drawer with a handle in the dock, and one is open at a time,
//! next to the board, which stays in view and in use.

use egui::{Align, Context, FontId, Id, Panel, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::{Caption, Tone, button};
use crate::language::Text;
use crate::ui::theme::{self, Icon, RADIUS};

const HANDLE: Vec2 = vec2(68.0, 50.0);
/// The width of what stands beside the board on a sideways screen.
pub const SIDE_WIDTH: f32 = 288.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Drawer {
    pub title: Text,
    pub icon: Icon,
    /// Marks the handle, when something inside needs attention.
    pub alert: Option<Tone>,
}

impl Drawer {
    pub fn new(title: Text, icon: Icon) -> Self {
        Self { title, icon, alert: None }
    }
}

#[derive(Clone, Default)]
struct Drawers {
    /// The screen, and the drawers that it had in the last frame.
    known: Option<(Id, Vec<Text>)>,
    offered: Vec<Drawer>,
    open: Option<Text>,
    /// The open drawer is drawn here in this frame.
    room: Option<Rect>,
}

fn with<R>(ctx: &Context, act: impl FnOnce(&mut Drawers) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::unique("drawers"))))
}

pub fn is_any_open(ctx: &Context) -> bool {
    with(ctx, |drawers| drawers.room.is_some())
}

pub fn close(ctx: &Context) {
    with(ctx, |drawers| drawers.open = None);
    ctx.request_repaint();
}

/// Call this before a screen is drawn. It reserves space for the open drawer and the dock, and
/// returns the dock's.
pub fn reserve(ui: &mut Ui) -> Option<Rect> {
    let (has_any, is_open) = with(ui, |drawers| {
        drawers.room = None;
        (!std::mem::take(&mut drawers.offered).is_empty(), drawers.open.is_some())
    });
    if !has_any || !theme::is_narrow(ui) {
        return None;
    }
    let is_sideways = theme::is_sideways(ui);
    let height = (ui.available_height() * 0.48).round();
    let mut take = |name, size: Vec2| {
        let panel = if is_sideways {
            Panel::right(name).exact_size(size.x)
        } else {
            Panel::bottom(name).exact_size(size.y)
        };
        let frame = super::layout::panel_frame(ui);
        panel.resizable(false).frame(frame).show(ui, |ui| ui.max_rect()).inner
    };
    // The line along a panel's edge takes a point.
    let dock = take("dock", HANDLE + Vec2::splat(1.0));
    let room = is_open.then(|| take("drawer", vec2(SIDE_WIDTH, height)));
    with(ui, |drawers| drawers.room = room);
    Some(dock)
}

/// Puts a drawer's handle in the dock, and draws its contents if it is open.
pub fn offer(ui: &mut Ui, drawer: Drawer, contents: impl FnOnce(&mut Ui)) {
    let salt = Id::unique(&drawer.title);
    let room = with(ui, |drawers| {
        let room = if drawers.open.as_ref() == Some(&drawer.title) { drawers.room } else { None };
        drawers.offered.push(drawer);
        room
    });
    if let Some(room) = room {
        let mut ui = ui.new_child(UiBuilder::new().id_salt(salt).max_rect(room));
        ui.set_clip_rect(room);
        contents(&mut ui);
    }
}

/// Call this after `screen` is drawn, to get its drawers. A change of screen closes them all.
pub fn gather(ctx: &Context, screen: Id) -> Vec<Drawer> {
    let offered = with(ctx, |drawers| drawers.offered.clone());
    let now = Some((screen, offered.iter().map(|drawer| drawer.title.clone()).collect()));
    if with(ctx, |drawers| std::mem::replace(&mut drawers.known, now.clone())) != now {
        close(ctx);
    }
    offered
}

/// Shows the button that opens and closes a drawer, at most `room` wide.
pub fn handle(ui: &mut Ui, drawer: &Drawer, room: f32) {
    let size = vec2(HANDLE.x.min(room), HANDLE.y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let is_open = with(ui, |drawers| drawers.open.as_ref() == Some(&drawer.title));
    if response.clicked() {
        with(ui, |drawers| drawers.open = (!is_open).then(|| drawer.title.clone()));
        ui.request_repaint();
    }
    button::describe(&response, &drawer.title, Some(is_open));
    let (palette, painter) = (theme::palette(ui), ui.painter());
    if is_open {
        painter.rect_filled(rect.shrink(3.0), RADIUS, theme::selected_fill(palette));
    }
    button::focus_ring(ui, &response);
    let ink = if is_open { palette.text_strong } else { palette.text };
    let picture = rect.center() - vec2(0.0, 7.0);
    drawer.icon.paint(painter, picture, 20.0, if is_open { palette.accent } else { ink });
    let line = Rect::from_center_size(rect.center() + vec2(0.0, 12.0), vec2(size.x - 6.0, 14.0));
    let caption = Caption::new(&drawer.title, FontId::proportional(10.5), ink);
    caption.aligned(Align::Center).paint(painter, line);
    if let Some(tone) = drawer.alert {
        painter.circle(picture + vec2(11.0, -7.0), 4.5, tone.look(palette).1, (1.5, palette.panel));
    }
}
