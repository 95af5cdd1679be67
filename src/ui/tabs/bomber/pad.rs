//! Buttons that a thumb can play with.

use egui::{Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::steering::Keys;
use crate::core::bomber::Action;
use crate::core::direction::Direction;
use crate::language::{Text, tr};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis};

const KEY: Vec2 = vec2(50.0, 44.0);
const GAP: f32 = 4.0;
const WIDEST: f32 = 440.0;

/// What the four arrows do. A dash or a turn is chosen for one action, as Shift would be held.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub enum Pad {
    #[default]
    Move,
    Dash,
    Face,
}

impl Pad {
    fn action(self, way: Direction) -> Action {
        match self {
            Self::Move => Action::Move(way),
            Self::Dash => Action::Dash(way),
            Self::Face => Action::Face(way),
        }
    }

    /// Shows the arrows as on a keyboard, and beside or above them what they do and the other
    /// actions.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, keys: Keys) {
        let block = vec2(3.0, 2.0) * (KEY + Vec2::splat(GAP)) - Vec2::splat(GAP);
        let is_stacked = ui.available_width() < 2.0 * block.x;
        let size = vec2(
            ui.available_width(),
            if is_stacked { 2.0 * block.y + 3.0 * GAP } else { block.y },
        );
        let (whole, _) = ui.allocate_exact_size(size, Sense::hover());
        let area = Rect::from_center_size(whole.center(), size.min(vec2(WIDEST, size.y)));
        let (arrows, right) = if is_stacked {
            (
                area.center_bottom() - vec2(block.x / 2.0, block.y),
                area.with_max_y(area.top() + block.y),
            )
        } else {
            (area.min, area.with_min_x(area.left() + block.x + 3.0 * GAP))
        };
        let mut button = |ui: &mut Ui, rect: Rect, action| {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
            let emphasis =
                if action == Action::Bomb { Emphasis::Primary } else { Emphasis::Normal };
            let command = keys.command(action);
            ui.centered_and_justified(|ui| {
                shell.labelled_button(ui, command, Text::EMPTY, emphasis)
            })
            .inner
            .clicked()
        };
        for way in Direction::ALL {
            let place =
                [vec2(1.0, 0.0), vec2(2.0, 1.0), vec2(1.0, 1.0), vec2(0.0, 1.0)][way as usize];
            let rect = Rect::from_min_size(arrows + place * (KEY + Vec2::splat(GAP)), KEY);
            if button(ui, rect, self.action(way)) {
                *self = Self::Move;
            }
        }

        let width = (right.width() + GAP) / 3.0;
        for (column, action) in
            [0.0, 1.0, 2.0].into_iter().zip([Action::Wait, Action::Throw, Action::Bomb])
        {
            let corner = right.min + vec2(column * width, KEY.y + GAP);
            button(ui, Rect::from_min_size(corner, vec2(width - GAP, KEY.y)), action);
        }
        let mut top =
            ui.new_child(UiBuilder::new().max_rect(right.with_max_y(right.top() + KEY.y)));
        let modes =
            [(Self::Move, tr!("Move")), (Self::Dash, tr!("Dash")), (Self::Face, tr!("Face"))];
        top.horizontal_centered(|ui| widgets::choice(ui, self, &modes));
    }
}
