//! What the strip says of a game that has not begun, is paused or is over.

use egui::Ui;

use super::round::Round;
use super::snapshot::{Driver, Hint, Phase, Snapshot};
use super::table::{PLAY_AGAIN, RESUME};
use crate::art::{Colour, Palette};
use crate::core::snake::{Cause, Status};
use crate::language::{Text, tr};
use crate::ui::shell::Shell;
use crate::ui::widgets::Emphasis;

pub struct Banner {
    pub title: Text,
    pub ink: Colour,
    pub story: Text,
}

/// Returns `None` while the game goes on, or is rewound.
pub fn of(round: &Round, game: &Snapshot, palette: &Palette) -> Option<Banner> {
    if !is_stopped(game) {
        return None;
    }
    let (title, ink, story) = match game.status {
        Status::Dead(death) => (tr!("Game Over"), palette.error, cause_of_loss(death.cause)),
        Status::Won if game.driver == Driver::Replay => {
            (tr!("a game" => "Won"), palette.success, win(round, game))
        }
        Status::Won => (tr!("You Win"), palette.success, win(round, game)),
        Status::Running if game.is_capped => {
            (tr!("Stopped"), palette.warning, tr!("The autopilot has reached its cap on ticks."))
        }
        Status::Running => {
            (tr!("Paused"), palette.text_strong, tr!("Drag the timeline to rewind."))
        }
    };
    let score = if round.is_new_best && game.is_ranked && game.status != Status::Running {
        tr!("Score {score}, a new best!", score = game.score)
    } else {
        tr!("Score {score}", score = game.score)
    };
    let is_assisted =
        game.status == Status::Won && !game.is_ranked && game.driver != Driver::Replay;
    let assisted = is_assisted.then_some(tr!("This win was assisted."));
    let story = Text::join([story].into_iter().chain(assisted), " ");
    Some(Banner { title: Text::join([title, score], " · "), ink, story })
}

/// Shows the ways to go on, from the right, if the game is waiting for one.
pub fn buttons(ui: &mut Ui, shell: &mut Shell, round: &Round, game: &Snapshot) {
    // A turn-based game has no clock to start.
    let is_opening = game.phase == Phase::Waiting
        && game.last_tick == 0
        && game.hint == Hint::None
        && !round.map.turn_based;
    let (main, label, emphasis) = match game.status {
        _ if is_opening => (&RESUME, tr!("a game" => "Start"), Emphasis::Primary),
        _ if !is_stopped(game) => return,
        Status::Running => (&RESUME, RESUME.label.clone(), Emphasis::Primary),
        Status::Won => (&PLAY_AGAIN, PLAY_AGAIN.label.clone(), Emphasis::Primary),
        Status::Dead(_) => (&PLAY_AGAIN, PLAY_AGAIN.label.clone(), Emphasis::Normal),
    };
    shell.icon_button(ui, round.purpose.way_out());
    shell.labelled_button(ui, main, label, emphasis);
}

fn is_stopped(game: &Snapshot) -> bool {
    game.phase == Phase::Halted && game.tick == game.last_tick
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

/// A player has no rulers, so this names no cell.
pub fn cause_of_loss(cause: Cause) -> Text {
    match cause {
        Cause::Barrier => tr!("The snake hit a barrier."),
        Cause::Border => tr!("The snake hit the border."),
        Cause::Body => tr!("The snake bit itself."),
        Cause::Bomb => tr!("The snake ate a bomb."),
        Cause::Time => tr!("The snake ran out of time."),
    }
}
