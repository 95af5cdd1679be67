//! Buttons to play with. Each shows its name and its key, and is large enough for a thumb.

use egui::{
    Align, Context, Event, FontId, Id, PointerButton, Pos2, Rect, Response, Sense, TouchPhase, Ui,
    UiBuilder, Vec2, vec2,
};

use crate::language::Text;
use crate::ui::commands::Command;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{Caption, Emphasis, button};

pub const KEY_HEIGHT: f32 = 42.0;
pub const GAP: f32 = 4.0;
const WIDEST: f32 = 440.0;
const ICON_WIDTH: f32 = 21.0;

/// One button. A press returns its `value`.
pub struct PadKey<T> {
    pub value: T,
    pub icon: Icon,
    pub name: Text,
    /// The name in full, for assistive technology.
    pub label: Text,
    pub keys: Text,
    pub is_enabled: bool,
    pub is_on: Option<bool>,
    pub emphasis: Emphasis,
}

impl PadKey<&'static Command> {
    pub fn of(shell: &Shell, command: &'static Command, name: Text) -> Self {
        Self {
            value: command,
            icon: command.icon,
            name,
            label: command.label.clone(),
            keys: command.shortcut(),
            is_enabled: shell.offers.find(command).is_some_and(|it| it.availability.is_ok()),
            is_on: None,
            emphasis: Emphasis::Normal,
        }
    }

    /// Shows it over the width of `ui` as an ordinary button, which acts when it is let go.
    pub fn button(&self, ui: &mut Ui, shell: &mut Shell) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
        if self.show(ui, rect).clicked() {
            shell.choose(self.value);
        }
    }
}

impl<T> PadKey<T> {
    pub fn giving<U>(self, value: U) -> PadKey<U> {
        let Self { icon, name, label, keys, is_enabled, is_on, emphasis, .. } = self;
        PadKey { value, icon, name, label, keys, is_enabled, is_on, emphasis }
    }

    fn show(&self, ui: &mut Ui, rect: Rect) -> Response {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        if !self.is_enabled && ui.is_enabled() {
            ui.disable();
        }
        let response = ui.allocate_rect(rect, Sense::click());
        button::describe(&response, &self.label, self.is_on);
        let is_lit = response.hovered() || response.is_pointer_button_down_on();
        let (fill, ink) = button::colours(&ui, self.emphasis, self.is_on, is_lit);
        let painter = ui.painter();
        painter.rect_filled(rect, RADIUS, fill);
        button::focus_ring(&ui, &response);
        let mut room = rect.shrink(3.0);
        // A phone has no keys to name.
        if !(theme::is_narrow(&ui) && ui.input(egui::InputState::has_touch_screen)) {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.6);
            let keys = Caption::new(&self.keys, FontId::proportional(10.5), ink.mix(fill, 0.3));
            keys.aligned(Align::Center).paint(painter, lower);
            room = upper;
        }
        let name = Caption::new(&self.name, FontId::proportional(13.0), ink);
        let spare = room.width() - name.width(painter) - ICON_WIDTH;
        if spare < 0.0 {
            name.aligned(Align::Center).paint(painter, room);
        } else {
            let left = room.left_center() + vec2(spare / 2.0, 0.0);
            self.icon.paint(painter, left + vec2(8.0, 0.0), 17.0, ink);
            name.paint(painter, room.with_min_x(left.x + ICON_WIDTH));
        }
        response
    }
}

/// Shows rows of three buttons that act as soon as they are touched. Returns the values of all
/// that were touched since the last frame, in order.
pub fn show<T: Copy>(ui: &mut Ui, rows: &[[Option<PadKey<T>>; 3]]) -> Vec<T> {
    let height = rows.len() as f32 * (KEY_HEIGHT + GAP) - GAP;
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let area = Rect::from_center_size(whole.center(), whole.size().min(vec2(WIDEST, height)));
    let pitch = vec2((area.width() + GAP) / 3.0, KEY_HEIGHT + GAP);
    let mut pressed = Vec::new();
    let mut targets = Vec::new();
    for (index, key) in rows.iter().flatten().enumerate() {
        let Some(key) = key else { continue };
        let corner = area.min + pitch * vec2((index % 3) as f32, (index / 3) as f32);
        let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        let response = key.show(ui, rect);
        // The keyboard and assistive technology click without a pointer.
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            pressed.push(key.value);
        }
        if response.enabled() {
            targets.push((rect.expand(GAP / 2.0).intersect(ui.clip_rect()), key.value));
        }
    }
    let is_free = !ui.any_popup_open() && ui.memory(|it| it.top_modal_layer().is_none());
    for at in Landings::of_this_frame(ui) {
        if is_free && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id()) {
            pressed.extend(targets.iter().find(|(rect, _)| rect.contains(at)).map(|it| it.1));
        }
    }
    if !pressed.is_empty() {
        ui.request_repaint();
    }
    pressed
}

/// Does [`show`] for buttons that run commands.
pub fn commands(ui: &mut Ui, shell: &mut Shell, rows: &[[Option<PadKey<&'static Command>>; 3]]) {
    for command in show(ui, rows) {
        shell.choose(command);
    }
}

/// Finds where fingers and the mouse come down. egui's own clicks will not do, since it has at most
/// one a frame, and none for a second finger. A page reports one finger up to three times, and not
/// always in one frame: as a pointer, as the mouse, and as a touch.
#[derive(Clone, Default)]
struct Landings {
    pass: u64,
    places: Vec<Pos2>,
    is_down: bool,
    /// A press was counted here, and its touch may still follow.
    counted: Option<Pos2>,
}

impl Landings {
    fn of_this_frame(ctx: &Context) -> Vec<Pos2> {
        let id = Id::unique("landings");
        let pass = ctx.cumulative_pass_nr();
        // While no pad was shown, nobody saw whether the finger lifted.
        let recent = ctx.data(|data| data.get_temp::<Self>(id)).filter(|it| it.pass + 1 >= pass);
        let mut landings = recent.unwrap_or_default();
        if std::mem::replace(&mut landings.pass, pass) != pass {
            ctx.input(|input| landings.read(&input.events));
            ctx.data_mut(|data| data.insert_temp(id, landings.clone()));
        }
        landings.places
    }

    fn read(&mut self, events: &[Event]) {
        self.places.clear();
        let has_touches = events.iter().any(|event| matches!(event, Event::Touch { .. }));
        for event in events {
            match *event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    if pressed && !self.is_down && self.counted.is_none() {
                        self.places.push(pos);
                        self.counted = Some(pos);
                    } else if !pressed && !has_touches {
                        self.counted = None;
                    }
                    self.is_down = pressed;
                }
                Event::Touch { phase: TouchPhase::Start, pos, .. } => {
                    if self.counted.take().is_none_or(|counted| counted.distance(pos) > 4.0) {
                        self.places.push(pos);
                    }
                    self.is_down = true;
                }
                Event::Touch { phase: TouchPhase::Cancel, .. } => self.is_down = false,
                _ => {}
            }
        }
    }
}
