//! The card over a game that is paused or over.

use egui::{Align2, Area, Frame, Id, Order, Pos2, Rect, RichText, Ui, pos2};

use super::round::Round;
use super::session::{Phase, Snapshot};
use super::table::{CHOOSE, END_PLAYTEST, PLAY_AGAIN, RESUME};
use crate::core::snake::Status;
use crate::language::tr;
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
        Status::Dead(death) => (tr!("Game Over"), palette.error, tr!("The snake {death}.", death)),
        Status::Won => (
            tr!("You Win"),
            palette.success,
            tr!("The board is full after {n} tick."
                | "The board is full after {n} ticks." % game.tick),
        ),
        Status::Running if game.is_capped => {
            (tr!("Stopped"), palette.warning, tr!("The autopilot has reached its cap on ticks."))
        }
        Status::Running => {
            (tr!("Paused"), palette.text_strong, tr!("Drag the timeline to rewind."))
        }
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
                    (&END_PLAYTEST, tr!("Editor"))
                } else {
                    (&CHOOSE, tr!("Other game"))
                };
                shell.primary_button(left, main);
                shell.labelled_button(right, leave, text, Emphasis::Normal);
            });
        });
    });
}

fn score(ui: &mut Ui, round: &Round, game: &Snapshot) {
    let score = game.score;
    let text = if round.is_new_best && game.is_ranked {
        tr!("Score {score}, a new best!", score)
    } else {
        tr!("Score {score}", score)
    };
    widgets::heading(ui, text);
}
