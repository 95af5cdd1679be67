//! The card over a game that is paused or over.

use egui::{Align2, Area, Frame, Id, Order, Pos2, Rect, RichText, Ui, pos2};

use super::round::Round;
use super::session::{Phase, Snapshot};
use super::table::{CHOOSE, END_PLAYTEST, PLAY_AGAIN, RESUME};
use crate::core::snake::Status;
use crate::core::words::{counted, grouped};
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, Emphasis};

const WIDTH: f32 = 290.0;

/// It lies in the half of `room` that the head is not in.
pub fn show(ui: &Ui, shell: &mut Shell, room: Rect, head: Pos2, round: &Round, game: &Snapshot) {
    if game.phase != Phase::Halted || game.tick < game.last_tick {
        return;
    }
    let palette = theme::palette(ui);
    let (title, colour, story) = match game.status {
        Status::Dead(death) => ("Game Over", palette.error, format!("The snake {death}.")),
        Status::Won => (
            "You Win",
            palette.success,
            format!("The board is full after {}.", counted(game.tick, "tick")),
        ),
        Status::Running if game.is_capped => {
            ("Stopped", palette.warning, "The autopilot has reached its cap on ticks.".into())
        }
        Status::Running => ("Paused", palette.text_strong, "Drag the timeline to rewind.".into()),
    };
    let (pivot, gap) = if head.y > room.center().y {
        (Align2::CENTER_BOTTOM, -0.1 * room.height())
    } else {
        (Align2::CENTER_TOP, 0.1 * room.height())
    };
    let area = Area::new(Id::unique("banner")).order(Order::Middle).fade_in(false).pivot(pivot);
    area.fixed_pos(pos2(room.center().x, room.center().y + gap)).show(ui.ctx(), |ui| {
        let edge = (1.5, palette.panel.mix(colour, 0.55));
        Frame::window(ui.style()).stroke(edge).inner_margin(16).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(title).font(theme::bold(24.0)).color(colour));
                ui.label(story);
                if game.status != Status::Running {
                    score(ui, round, game);
                }
            });
            ui.columns_const(|[left, right]| {
                let main = if game.status == Status::Running { &RESUME } else { &PLAY_AGAIN };
                let (leave, text) = if round.is_playtest {
                    (&END_PLAYTEST, "Editor")
                } else {
                    (&CHOOSE, "Other game")
                };
                shell.primary_button(left, main);
                shell.labelled_button(right, leave, text, Emphasis::Normal);
            });
        });
    });
}

fn score(ui: &mut Ui, round: &Round, game: &Snapshot) {
    let remark = if round.is_new_best && game.is_ranked { ", a new best!" } else { "" };
    widgets::heading(ui, &format!("Score {}{remark}", grouped(game.score)));
}
