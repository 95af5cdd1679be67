//! The inspector beside a game.

use egui::{Align, Layout, RichText, Ui};

use super::round::Round;
use super::scores::{MapKey, Scores};
use super::session::{Driver, Order, Phase, Snapshot};
use super::table::{
    AUTOPILOT, CHOOSE, END_PLAYTEST, EXPORT_MAP, EXPORT_MOVES, PAUSE, PLAY_AGAIN, RESTART, RESUME,
};
use crate::core::level::GameLevel;
use crate::core::snake::{FruitKind, Map, Species, Status};
use crate::core::words::grouped;
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets;

const SPEEDS: [(u32, &str); 5] =
    [(1, "1×"), (4, "4×"), (20, "20×"), (200, "200×"), (u32::MAX, "Max")];

pub fn show(ui: &mut Ui, shell: &mut Shell, round: &mut Round, game: &Snapshot, scores: &Scores) {
    widgets::section(ui, "Game", true, |ui| {
        figures(ui, round, game, scores);
        ui.columns_const(|[left, right]| {
            if game.status == Status::Running {
                shell.primary_button(
                    left,
                    if game.phase == Phase::Halted { &RESUME } else { &PAUSE },
                );
                shell.button(right, &RESTART);
            } else {
                shell.button(left, &RESUME);
                shell.primary_button(right, &PLAY_AGAIN);
            }
        });
        let leave = if round.is_playtest { &END_PLAYTEST } else { &CHOOSE };
        ui.vertical_centered_justified(|ui| shell.button(ui, leave));
        autopilot(ui, shell, round, game);
    });
    widgets::section(ui, "Replay", false, |ui| {
        shell.button_pair(ui, [(&EXPORT_MOVES, "Save moves…"), (&EXPORT_MAP, "Save map…")]);
        widgets::note(ui, "With both files, this command plays the game again:");
        let (moves, species, seed) = (round.moves_file_name(), round.species, round.seed);
        let command =
            format!("gridsmith snake run map.json {moves} --species {species} --seed {seed}");
        ui.add(egui::Label::new(RichText::new(command).monospace()).selectable(true).wrap());
    });
}

fn figures(ui: &mut Ui, round: &Round, game: &Snapshot, scores: &Scores) {
    ui.horizontal(|ui| {
        ui.set_height(32.0);
        ui.weak("Score");
        let score = RichText::new(grouped(game.score)).font(theme::bold(26.0));
        let ink = theme::palette(ui).text_strong;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(score.color(ink)));
    });
    best_score(ui, scores, round.key, round.species);
    widgets::figure(ui, "Map", map_name(&round.map));
    widgets::figure(ui, "Length", grouped(game.figure.body.len() as u64));
    widgets::figure(ui, "Board filled", format!("{:.0} %", (game.filled * 100.0).floor()));
    for (label, is_special) in [("Simple fruit", false), ("Special fruit", true)] {
        let fruit = game.fruits.iter().find(|it| (it.kind != FruitKind::Simple) == is_special);
        let text = fruit.map_or("none".into(), |fruit| {
            let time = fruit.ticks_left(game.tick as u64).map_or("stays".into(), |ticks| {
                format!("{:.0} s left", (ticks as f32 * round.map.tick_ms as f32 / 1000.0).ceil())
            });
            if is_special {
                format!("{}, {time}", widgets::sentence(fruit.kind.name()))
            } else {
                time
            }
        });
        widgets::figure(ui, label, text);
    }
}

fn autopilot(ui: &mut Ui, shell: &mut Shell, round: &mut Round, game: &Snapshot) {
    if widgets::switch(ui, &mut (game.driver != Driver::Person), AUTOPILOT.label).changed() {
        shell.choose(&AUTOPILOT);
    }
    if game.driver != Driver::Person && widgets::choice(ui, &mut round.speed, &SPEEDS) {
        round.game_loop.order(Order::Speed(round.speed));
    }
    match (game.driver, game.phase) {
        (Driver::Person, _) | (Driver::Planner, Phase::Halted) => {}
        (Driver::Planner, _) => widgets::note(ui, "It is looking for a circuit…"),
        (Driver::Rider, _) => widgets::note(ui, "It rides a circuit, and cannot die."),
        (Driver::Forager, _) => {
            widgets::note(ui, "It has no safe circuit, and scores what it can.");
        }
    }
    if !game.is_ranked {
        widgets::note(ui, "After a rewind or the autopilot, a game sets no record.");
    } else if game.tick < game.last_tick {
        widgets::note(ui, "If you play on from here, the game sets no record.");
    }
}

pub fn best_score(ui: &mut Ui, scores: &Scores, map: MapKey, species: Species) {
    let label = format!("Best as {}", widgets::sentence(species.name()));
    widgets::figure(ui, &label, scores.best(map, species).map_or("none yet".into(), grouped));
}

pub fn map_name(map: &Map) -> &str {
    if map.header().name.is_empty() { "Untitled" } else { &map.header().name }
}
