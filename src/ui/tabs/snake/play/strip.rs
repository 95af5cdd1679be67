//! The strip that stays beside the board on any screen: the game's progress, and its buttons.

use egui::{Align, Layout, Margin, Ui, vec2};

use super::round::Round;
use super::snapshot::{Hint, Snapshot};
use super::table::{DOWN, HINT, LEFT, PAUSE, RIGHT, TAKE_BACK, UP};
use crate::core::snake::{Aim, Cause, Map, Refusal};
use crate::language::{Argument, Text, tr};
use crate::ui::panels::attempt::hint_or_way_back;
use crate::ui::panels::pad::{self, PadKey};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{Caption, Emphasis, layout};

pub fn show(ui: &mut Ui, shell: &mut Shell, round: &Round, game: &Snapshot) {
    let palette = theme::palette(ui);
    let (text, ink) = match advice(game) {
        Some(advice) => (advice, palette.warning),
        None if game.tick == 0 => {
            let par = round.search.par().map(|par| tr!("Par {par}", par));
            (Text::join([goal(&round.map)].into_iter().chain(par), " · "), palette.text_strong)
        }
        None => {
            // On a phone, the panel that has the score is folded away.
            let score = theme::is_narrow(ui).then(|| tr!("Score {score}", score = game.score));
            (
                Text::join(score.into_iter().chain([progress(round, game)]), " · "),
                palette.text_strong,
            )
        }
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
        let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            shell.icon_button(ui, &TAKE_BACK);
            let (hint, name) = hint_or_way_back(shell, &HINT);
            shell.labelled_button(ui, hint, name, Emphasis::Quiet);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let room = vec2(ui.available_width(), size.y);
                ui.label(Caption::new(text, theme::bold(15.0), ink).fit(ui.painter(), room));
            });
        });
    });
}

/// Returns a hint, or why the last key made no move.
pub fn advice(game: &Snapshot) -> Option<Text> {
    Some(match (game.bump, &game.hint) {
        (_, Hint::WayBackWanted) => tr!("Looking for the last winnable turn…"),
        _ if game.is_trapped => tr!("The snake has nowhere to go."),
        (Some((_, Refusal::Backwards)), _) => tr!("A snake cannot go backwards."),
        (Some((_, Refusal::Fatal(Cause::Body))), _) => tr!("The snake would bite itself."),
        (Some((_, Refusal::Fatal(Cause::Bomb))), _) => tr!("That is a bomb."),
        (Some(_), _) => tr!("The way is blocked."),
        (_, Hint::Way(way)) => tr!("Hint: go {way}", way),
        (_, Hint::Lacking(reason)) => reason.clone(),
        (_, Hint::Wanted) => tr!("Looking for a hint…"),
        (_, Hint::None) => return None,
    })
}

pub fn goal(map: &Map) -> Text {
    map.goal.map_or(tr!("Fill the board"), |goal| goal.to_text())
}

fn progress(round: &Round, game: &Snapshot) -> Text {
    let (done, tick) = (game.achieved, game.tick);
    let Some(goal) = round.map.goal else {
        return tr!("{done} of {n} cell" | "{done} of {n} cells" % game.cells_to_win, done);
    };
    let time = match (goal.within, round.search.par()) {
        _ if goal.aim == Aim::Survive => return goal.progress(done),
        (None, None) => tr!("tick {tick}", tick),
        (None, Some(par)) => tr!("tick {tick}, par {par}", tick, par),
        (Some(limit), None) => tr!("tick {tick} of {limit}", tick, limit),
        (Some(limit), Some(par)) => tr!("tick {tick} of {limit}, par {par}", tick, limit, par),
    };
    Text::join([goal.progress(done), time], " · ")
}

/// Shows steering buttons, for a screen without keys. A swipe steers too.
pub fn pad(ui: &mut Ui, shell: &mut Shell, can_pause: bool) {
    let key = |command, name| Some(PadKey::of(shell, command, name));
    let pause = if can_pause { key(&PAUSE, tr!("Pause")) } else { None };
    let rows = [
        [
            None,
            key(&UP, tr!("a button" => "Up")),
            pause.map(|key| PadKey { emphasis: Emphasis::Quiet, ..key }),
        ],
        [
            key(&LEFT, tr!("a button" => "Left")),
            key(&DOWN, tr!("a button" => "Down")),
            key(&RIGHT, tr!("a button" => "Right")),
        ],
    ];
    pad::commands(ui, shell, &rows);
}
