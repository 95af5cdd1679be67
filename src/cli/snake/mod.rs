//! The `snake` commands. Those that play a game are here.

mod searches;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arguments::within;
use super::invent::Generate;
use super::progress_meter::ProgressMeter;
use super::study::write_json;
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::core::snake::autopilot::{
    Autopilot, PlayedGame, Player, PlaytestResults, default_max_ticks,
};
use crate::core::snake::{Cause, CourseDraft, Fruit, FruitKind, Game, Map, Species, Status, moves};
use crate::language::{Text, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = tr!("Play a file of moves on a map, and print the game after them"))]
    #[command(after_help = examples(&[
        "echo ...s..a | gridsmith snake run levels/snake/courtyard.json - --seed 7",
    ]))]
    Run(Run),
    #[command(about = tr!("Find a circuit through every reachable cell, or show why there is none"))]
    #[command(after_help = examples(&["gridsmith snake prove levels/snake/full-house.json"]))]
    Prove(searches::Prove),
    #[command(about = tr!("Find few cells to switch between barrier and free so that there is a circuit"))]
    #[command(after_help = examples(&["gridsmith snake mend levels/snake/kittys-vaults.json"]))]
    Mend(searches::Mend),
    #[command(about = tr!("Find the shortest win of a course"))]
    #[command(after_help = examples(&["gridsmith snake solve levels/snake/orchard.json"]))]
    Solve(searches::Solve),
    #[command(about = tr!("Let the autopilot play a map"))]
    #[command(after_help = examples(&["gridsmith snake autoplay levels/snake/open-field.json --games 10"]))]
    Autoplay(Autoplay),
    #[command(about = tr!("Print a new puzzle that has a proven par and no spare piece"))]
    #[command(after_help = examples(&["gridsmith snake generate --rows 6 --cols 6 --seed 1 --par 20"]))]
    Generate(Generate),
}

#[derive(clap::Args)]
pub struct Setup {
    #[arg(help = tr!("A Snake map in any format"))]
    #[arg(value_name = tr!("MAP"))]
    map: PathBuf,
    #[arg(help = tr!("simple, kitty or star [default: the map's own]"))]
    #[arg(long, value_name = tr!("SPECIES"))]
    species: Option<Species>,
    #[arg(help = tr!("Decides where fruit appears"))]
    #[arg(long, default_value_t = 0, value_name = tr!("SEED"))]
    seed: u64,
    #[arg(help = tr!("Print JSON"))]
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    setup: Setup,
    #[arg(help = tr!("One character a tick: w, a, s or d to turn, `.` to go on"))]
    #[arg(value_name = tr!("MOVES"))]
    moves: PathBuf,
    #[arg(help = tr!("Print a line of JSON for the start and one for each tick"))]
    #[arg(long)]
    trace: bool,
}

#[derive(clap::Args)]
pub struct Autoplay {
    #[command(flatten)]
    setup: Setup,
    #[arg(help = tr!("How many games; each takes the next seed"))]
    #[arg(long, default_value_t = 1, value_name = tr!("GAMES"))]
    #[arg(value_parser = within::<u32>(1..=1_000_000))]
    games: u32,
    #[arg(help = tr!("Stop a game here [default: the number of cells squared, from 10,000 to 50,000,000]"))]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    #[arg(help = tr!("careful, or fallible: a model of a person, who reacts late and sometimes slips"))]
    #[arg(long, default_value_t = Player::Careful, value_name = tr!("PLAYER"))]
    player: Player,
}

pub fn run(command: Command, out: &mut Output) -> Outcome {
    match command {
        Command::Run(arguments) => replay(&arguments, out),
        Command::Prove(arguments) => arguments.run(out),
        Command::Mend(arguments) => arguments.run(out),
        Command::Solve(arguments) => arguments.run(out),
        Command::Autoplay(arguments) => autoplay(&arguments, out),
        Command::Generate(arguments) => arguments.run::<CourseDraft>(out),
    }
}

impl Setup {
    fn game(&self, map: &Map, seed: u64) -> Result<Game, Failure> {
        Game::new(map, self.species.unwrap_or(map.species), seed)
            .map_err(input::unreadable(&self.map))
    }
}

fn replay(Run { setup, moves: path, trace }: &Run, out: &mut Output) -> Outcome {
    if setup.map == Path::new("-") && path == Path::new("-") {
        return Err(Failure::Usage(tr!("only one of MAP and MOVES can be standard input")));
    }
    let mut game = setup.game(&input::read_runnable(&setup.map)?, setup.seed)?;
    for turn in moves::read(&input::read_text(path)?).map_err(input::unreadable(path))? {
        if !game.is_running() || out.is_closed() {
            break;
        }
        if *trace {
            write_state(&game, out)?;
        }
        game.tick(turn);
    }
    if setup.json || *trace {
        write_state(&game, out)?;
    } else {
        writeln!(out, "{}", summary(game.status(), game.ticks(), game.score()))?;
        let (length, head, way) = (game.body().len(), game.body()[0].at, game.heading());
        let snake = tr!(
            "snake: {n} cell, head at {head}, heading {way}"
                | "snake: {n} cells, head at {head}, heading {way}" % length,
            head,
            way
        );
        writeln!(out, "{snake}")?;
        for Fruit { kind, at, .. } in game.fruits() {
            let fruit = match kind {
                FruitKind::Simple => tr!("simple fruit: {at}", at),
                FruitKind::Big => tr!("big fruit: {at}", at),
                FruitKind::Bomb => tr!("bomb fruit: {at}", at),
                FruitKind::Decrease => tr!("decrease fruit: {at}", at),
            };
            writeln!(out, "{fruit}")?;
        }
    }
    Ok(Answer::Done)
}

fn write_state(game: &Game, out: &mut Output) -> io::Result<()> {
    #[derive(Serialize)]
    struct State {
        status: &'static str,
        cause: Option<Cause>,
        ticks: u64,
        score: u64,
        body: Vec<[usize; 2]>,
        fruits: Vec<PlacedFruit>,
    }
    #[derive(Serialize)]
    struct PlacedFruit {
        kind: FruitKind,
        row: usize,
        col: usize,
    }
    let fruits =
        game.fruits().map(|it| PlacedFruit { kind: it.kind, row: it.at.row, col: it.at.col });
    let state = State {
        status: game.status().name(),
        cause: game.status().death().map(|death| death.cause),
        ticks: game.ticks(),
        score: game.score(),
        body: game.body().iter().map(|segment| [segment.at.row, segment.at.col]).collect(),
        fruits: fruits.collect(),
    };
    write_json(out, &state)
}

/// Each game is printed as it ends, so that many take no more memory than one.
fn autoplay(Autoplay { setup, games, max_ticks, player }: &Autoplay, out: &mut Output) -> Outcome {
    let map = input::read_runnable(&setup.map)?;
    let first = setup.game(&map, setup.seed)?;
    let max_ticks = max_ticks.unwrap_or(default_max_ticks(&first));
    let meter = ProgressMeter::new(&tr!("playing"));
    let pilot = Autopilot::playing_as(*player, &first, &mut |_| meter.show(0.0));
    let mut results = PlaytestResults::default();
    for index in 0..*games {
        let seed = setup.seed.wrapping_add(index.into());
        let mut progress = |share| meter.show((index as f32 + share) / *games as f32);
        let played =
            pilot.clone().seeded(seed).play(setup.game(&map, seed)?, max_ticks, &mut progress);
        results.add(&played);
        meter.suspend(|| {
            if setup.json {
                write!(out, "{}", if index == 0 { "{\"games\":[" } else { "," })?;
                write_game(seed, &played, out)?;
            } else {
                let game = summary(played.status, played.moves.len() as u64, played.score);
                writeln!(out, "{}", tr!("seed {seed}: {game}", seed = Text::verbatim(seed), game))?;
            }
            out.flush()
        })?;
        if out.is_closed() {
            break;
        }
    }
    drop(meter);
    if setup.json {
        writeln!(out, "]}}")?;
    } else {
        let (score, ticks) = (Text::decimal(results.mean_score(), 1), results.mean_ticks());
        let means = tr!("mean score {score}, mean ticks {ticks}", score, ticks);
        writeln!(out, "{results}; {means}")?;
    }
    Ok(Answer::Done)
}

fn write_game(seed: u64, played: &PlayedGame, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct GameJson {
        seed: u64,
        status: &'static str,
        ticks: usize,
        score: u64,
        moves: String,
    }
    let (status, ticks, score) = (played.status.name(), played.moves.len(), played.score);
    let game = GameJson { seed, status, ticks, score, moves: moves::write(&played.moves) };
    Ok(serde_json::to_writer(out, &game)?)
}

fn summary(status: Status, ticks: u64, score: u64) -> Text {
    match status {
        Status::Running => tr!(
            "running after {n} tick, score {score}"
                | "running after {n} ticks, score {score}" % ticks,
            score
        ),
        Status::Won => tr!(
            "won after {n} tick, score {score}" | "won after {n} ticks, score {score}" % ticks,
            score
        ),
        Status::Dead(death) => tr!(
            "dead ({death}) after {n} tick, score {score}"
                | "dead ({death}) after {n} ticks, score {score}" % ticks,
            death,
            score
        ),
    }
}
