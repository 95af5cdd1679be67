//! The inspector beside a game.

use egui::{Align, Layout, RichText, Ui};

use super::round::Round;
use super::scores::{MapKey, Scores};
use super::session::LoopCommand;
use super::snapshot::{Driver, Phase, Snapshot};
use super::table::{
    AUTOPILOT, EXPORT_MAP, EXPORT_MOVES, PAUSE, PLAIN_FRUIT, PLAY_AGAIN, RESTART, RESUME, TAKE_BACK,
};
use crate::core::level::{GameLevel, shown_name};
use crate::core::snake::{FruitKind, Species, Status};
use crate::language::{Argument, Text, tr};
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::species_name;
use crate::ui::theme;
use crate::ui::widgets;

/// These are multiples of the map's own speed.
const SPEEDS: [u32; 5] = [1, 4, 20, 200, u32::MAX];

pub fn show(ui: &mut Ui, shell: &mut Shell, round: &mut Round, game: &Snapshot, scores: &Scores) {
    widgets::section(ui, tr!("Game"), true, |ui| {
        let note = &round.map.header().note;
        if !note.is_empty() {
            widgets::callout(ui, widgets::Tone::Info, shown_name(&widgets::clipped(note)));
        }
        figures(ui, round, game, scores);
        ui.columns_const(|[left, right]| {
            let is_running = game.status == Status::Running;
            if round.map.turn_based && game.driver == Driver::Person {
                shell.button(left, &TAKE_BACK);
            } else if is_running {
                shell.primary_button(left, if round.is_live() { &PAUSE } else { &RESUME });
            } else {
                shell.button(left, &RESUME);
            }
            shell.button(right, if is_running { &RESTART } else { &PLAY_AGAIN });
        });
        ui.vertical_centered_justified(|ui| shell.button(ui, round.purpose.way_out()));
        autopilot(ui, shell, round, game);
    });
    widgets::section(ui, tr!("Replay"), false, |ui| {
        let exports = [(&EXPORT_MOVES, tr!("Save moves…")), (&EXPORT_MAP, tr!("Save map…"))];
        shell.button_pair(ui, exports);
        widgets::note(ui, tr!("With both files, this command plays the game again:"));
        let (moves, species, seed) = (round.moves_file_name(), round.species, round.seed);
        let command =
            format!("gridsmith snake run map.json {moves} --species {species} --seed {seed}");
        ui.add(egui::Label::new(RichText::new(command).monospace()).selectable(true).wrap());
    });
}

fn figures(ui: &mut Ui, round: &Round, game: &Snapshot, scores: &Scores) {
    ui.horizontal(|ui| {
        ui.set_height(32.0);
        ui.weak(tr!("Score"));
        let score = RichText::new(game.score.to_text()).font(theme::bold(26.0));
        let ink = theme::palette(ui).text_strong;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(score.color(ink)));
    });
    best_score(ui, scores, round.key, round.species);
    widgets::figure(ui, tr!("Map"), level_name(&round.map.header().name));
    widgets::figure(ui, tr!("Length"), game.length.to_text());
    // Rounding down keeps 100 % for a board that is full.
    let filled = (game.filled * 100.0).floor() / 100.0;
    widgets::figure(ui, tr!("Board filled"), widgets::percent(filled));
    for (label, is_special) in [(tr!("Simple fruit"), false), (tr!("Special fruit"), true)] {
        let fruit = game.fruits.iter().find(|it| (it.kind != FruitKind::Simple) == is_special);
        let text = fruit.map_or(tr!("a fruit" => "none"), |fruit| {
            let time = fruit.ticks_left(game.tick as u64).map_or(tr!("stays"), |ticks| {
                if round.map.turn_based {
                    return tr!("{n} tick" | "{n} ticks" % ticks);
                }
                let seconds = (ticks as f32 * round.map.tick_ms as f32 / 1000.0).ceil();
                tr!("{seconds} s left", seconds = Text::decimal(seconds, 0))
            });
            match fruit.kind {
                FruitKind::Simple => time,
                FruitKind::Big => tr!("Big, {time}", time),
                FruitKind::Bomb => tr!("Bomb, {time}", time),
                FruitKind::Decrease => tr!("Decrease, {time}", time),
            }
        });
        widgets::figure(ui, label, text);
    }
}

fn autopilot(ui: &mut Ui, shell: &mut Shell, round: &mut Round, game: &Snapshot) {
    let mut is_on = matches!(game.driver, Driver::Planner | Driver::Pilot(_));
    if widgets::switch(ui, &mut is_on, &AUTOPILOT.label).changed() {
        shell.choose(&AUTOPILOT);
    }
    if game.driver != Driver::Person
        && widgets::choice(ui, &mut round.speed, &SPEEDS.map(|it| (it, speed_name(it))))
    {
        round.game_loop.send(LoopCommand::Speed(round.speed));
    }
    match (game.driver, game.phase) {
        (Driver::Person | Driver::Replay, _) | (Driver::Planner, Phase::Halted) => {}
        (Driver::Planner, _) => widgets::note(ui, tr!("It is making a plan…")),
        (Driver::Pilot(guarantee), _) => {
            widgets::note(ui, guarantee.to_text());
            if guarantee.blames_fruit() {
                shell.wide_button(ui, &PLAIN_FRUIT);
            }
        }
    }
    if game.driver == Driver::Replay {
        widgets::note(ui, tr!("This is a replay. Steer to play on from any tick."));
    } else if !game.is_ranked {
        widgets::note(
            ui,
            tr!("After a hint, a rewind or the autopilot, a game is assisted and sets no record."),
        );
    } else if game.tick < game.last_tick && !round.map.turn_based {
        widgets::note(ui, tr!("If you play on from here, the game sets no record."));
    }
}

pub fn best_score(ui: &mut Ui, scores: &Scores, map: MapKey, species: Species) {
    let label = tr!("Best as {species}", species = species_name(species));
    let best = scores.best(map, species).map_or(tr!("none yet"), |it| it.to_text());
    widgets::figure(ui, label, best);
}

fn speed_name(speed: u32) -> Text {
    if speed == u32::MAX { tr!("Max") } else { Text::verbatim(format_args!("{speed}×")) }
}
