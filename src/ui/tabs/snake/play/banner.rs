//! The card over a game that has not begun, is paused or is over.

use egui::{Align2, Area, Frame, Id, Order, Pos2, Rect, RichText, Ui, pos2};

use super::round::Round;
use super::snapshot::{Driver, Hint, Phase, Snapshot};
use super::strip;
use super::table::{PLAY_AGAIN, RESUME, TAKE_BACK};
use crate::core::level::{GameLevel, shown_name};
use crate::core::snake::Status;
use crate::language::{Text, tr};
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, Emphasis};

const WIDTH: f32 = 290.0;

/// The banner is put in the half of `room` that the head is not in.
pub fn show(ui: &Ui, shell: &mut Shell, room: Rect, head: Pos2, round: &Round, game: &Snapshot) {
    let is_opening = game.phase == Phase::Waiting && game.last_tick == 0 && game.hint == Hint::None;
    // A turn-based game has no clock to start, and its strip and panel give the goal and the note.
    let is_opening = is_opening && !round.map.turn_based;
    if !is_opening && (game.phase != Phase::Halted || game.tick < game.last_tick) {
        return;
    }
    let palette = theme::palette(ui);
    let (title, colour, story) = match game.status {
        Status::Dead(death) => (tr!("Game Over"), palette.error, tr!("The snake {death}.", death)),
        Status::Won if game.driver == Driver::Replay => {
            (tr!("a game" => "Won"), palette.success, win(round, game))
        }
        Status::Won => (tr!("You Win"), palette.success, win(round, game)),
        Status::Running if is_opening => (
            strip::goal(&round.map),
            palette.text_strong,
            shown_name(&widgets::clipped(&round.map.header().note)),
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
    let area = if theme::is_narrow(ui) { area.constrain_to(room) } else { area };
    area.fixed_pos(pos2(room.center().x, room.center().y + gap)).show(ui.ctx(), |ui| {
        let edge = (1.5, palette.panel.mix(colour, 0.55));
        Frame::window(ui.style()).stroke(edge).inner_margin(16).show(ui, |ui| {
            ui.set_width(WIDTH.min(room.width() - 48.0));
            ui.vertical_centered(|ui| {
                let size = if is_opening { 17.0 } else { 24.0 };
                ui.label(RichText::new(title).font(theme::bold(size)).color(colour));
                if !story.english().is_empty() {
                    ui.label(story);
                }
                if game.status != Status::Running {
                    score(ui, round, game);
                }
            });
            ui.columns_const(|[left, right]| {
                let main = if game.status == Status::Running { &RESUME } else { &PLAY_AGAIN };
                let label = if is_opening { tr!("a game" => "Start") } else { main.label.clone() };
                let is_lost = game.status.death().is_some();
                if is_lost && round.map.turn_based {
                    shell.button(left, &TAKE_BACK);
                } else {
                    let emphasis = if is_lost { Emphasis::Normal } else { Emphasis::Primary };
                    shell.labelled_button(left, main, label, emphasis);
                }
                shell.button(right, round.purpose.way_out());
            });
        });
    });
}

fn win(round: &Round, game: &Snapshot) -> Text {
    let ticks = game.tick;
    match (round.map.goal, round.search.par()) {
        (_, Some(par)) if par == ticks => {
            tr!("{n} tick: that is par!" | "{n} ticks: that is par!" % ticks)
        }
        (_, Some(par)) => {
            tr!("{n} tick, and par is {par}." | "{n} ticks, and par is {par}." % ticks, par)
        }
        (Some(goal), _) if game.achieved >= goal.count.into() => {
            tr!("The goal is met after {n} tick." | "The goal is met after {n} ticks." % ticks)
        }
        _ => {
            tr!("The board is full after {n} tick." | "The board is full after {n} ticks." % ticks)
        }
    }
}

fn score(ui: &mut Ui, round: &Round, game: &Snapshot) {
    let score = game.score;
    let text = if round.is_new_best && game.is_ranked {
        tr!("Score {score}, a new best!", score)
    } else {
        tr!("Score {score}", score)
    };
    widgets::heading(ui, text);
    if game.status == Status::Won && !game.is_ranked && game.driver != Driver::Replay {
        widgets::note(ui, tr!("This win was assisted."));
    }
}
