//! `gridsmith snake`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::meter::Meter;
use super::{Answer, Failure, Outcome, input};
use crate::core::position::Position;
use crate::core::snake::autopilot::{Autopilot, Flight, Spread, default_max_ticks};
use crate::core::snake::circuit::{self, Verdict};
use crate::core::snake::{Cause, FruitKind, Game, Map, Species, Status, moves};
use crate::core::words::{counted, grouped};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a file of moves on a map, and print the game after them
    #[command(
        after_help = "Example:\n  echo ...s..a | gridsmith snake run levels/snake/courtyard.json - --seed 7"
    )]
    Run(Run),
    /// Find a circuit through every reachable cell, or show why there is none
    #[command(after_help = "Example:\n  gridsmith snake prove levels/snake/full-house.json")]
    Prove {
        /// A Snake map in any format
        map: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the autopilot play a map
    #[command(
        after_help = "Example:\n  gridsmith snake autoplay levels/snake/open-field.json --games 10"
    )]
    Autoplay(Autoplay),
}

#[derive(clap::Args)]
pub struct Setup {
    /// A Snake map in any format
    map: PathBuf,
    /// simple, kitty or star
    #[arg(long, default_value_t)]
    species: Species,
    /// Decides where fruit appears
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    setup: Setup,
    /// One character a tick: w, a, s or d to turn, `.` to go on
    moves: PathBuf,
    /// Print a line of JSON for the start and one for each tick
    #[arg(long)]
    trace: bool,
}

#[derive(clap::Args)]
pub struct Autoplay {
    #[command(flatten)]
    setup: Setup,
    /// How many games; each takes the next seed
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Stop a game here [default: the number of cells squared, from 10,000 to 50,000,000]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
}

pub fn run(command: Command) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    let answer = match command {
        Command::Run(arguments) => replay(&arguments, &mut out),
        Command::Prove { map, json } => prove(&map, json, &mut out),
        Command::Autoplay(arguments) => autoplay(&arguments, &mut out),
    }?;
    out.flush()?;
    Ok(answer)
}

impl Setup {
    fn game(&self, map: &Map, seed: u64) -> Result<Game, Failure> {
        Game::new(map, self.species, seed).map_err(input::unreadable(&self.map))
    }
}

fn replay(Run { setup, moves: path, trace }: &Run, out: &mut impl Write) -> Outcome {
    if setup.map == Path::new("-") && path == Path::new("-") {
        return Err(Failure::Usage("only one of MAP and MOVES can be standard input".into()));
    }
    let mut game = setup.game(&input::read_runnable(&setup.map)?, setup.seed)?;
    for turn in moves::read(&input::read_text(path)?).map_err(input::unreadable(path))? {
        if !game.is_running() {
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
        let (length, head) = (counted(game.body().len(), "cell"), game.body()[0].at);
        writeln!(out, "snake: {length}, head at {head}, heading {}", game.heading())?;
        for fruit in game.fruits() {
            writeln!(out, "{} fruit: {}", fruit.kind, fruit.at)?;
        }
    }
    Ok(Answer::Done)
}

fn write_state(game: &Game, out: &mut impl Write) -> io::Result<()> {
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
        body: game.body().iter().map(|segment| pair(segment.at)).collect(),
        fruits: fruits.collect(),
    };
    serde_json::to_writer(&mut *out, &state)?;
    writeln!(out)
}

fn prove(path: &Path, json: bool, out: &mut impl Write) -> Outcome {
    #[derive(Serialize)]
    struct Report<'a> {
        circuit: Verdict,
        cells: Vec<[usize; 2]>,
        reason: &'a str,
    }
    let map: Map = input::read_runnable(path)?;
    let meter = Meter::new("searching");
    let proof = circuit::prove(&map, &mut |spent| meter.show(spent));
    drop(meter);
    let proof = proof.map_err(input::unreadable(path))?;
    if json {
        let cells = proof.cells.iter().copied().map(pair).collect();
        serde_json::to_writer(
            &mut *out,
            &Report { circuit: proof.verdict, cells, reason: &proof.reason },
        )
        .map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "{}: {}\n{}", proof.verdict, proof.reason, proof.verdict.meaning())?;
        if !proof.cells.is_empty() {
            writeln!(out, "\n{}", proof.diagram(&map))?;
        }
    }
    Ok(if proof.verdict == Verdict::Found { Answer::Done } else { Answer::No })
}

/// Each game is printed as it ends, so that many take no more memory than one.
fn autoplay(Autoplay { setup, games, max_ticks }: &Autoplay, out: &mut impl Write) -> Outcome {
    let map = input::read_runnable(&setup.map)?;
    let first = setup.game(&map, setup.seed)?;
    let max_ticks = max_ticks.unwrap_or(default_max_ticks(&first));
    let meter = Meter::new("playing");
    let pilot = Autopilot::new(&first, &mut |_| meter.show(0.0));
    let mut spread = Spread::default();
    for index in 0..*games {
        let seed = setup.seed.wrapping_add(index.into());
        let mut progress = |share| meter.show((index as f32 + share) / *games as f32);
        let flight = pilot.clone().fly(setup.game(&map, seed)?, max_ticks, &mut progress);
        spread.add(&flight);
        meter.suspend(|| {
            if setup.json {
                write!(out, "{}", if index == 0 { "{\"games\":[" } else { "," })?;
                write_flight(seed, &flight, out)?;
            } else {
                let ticks = flight.moves.len() as u64;
                writeln!(out, "seed {seed}: {}", summary(flight.status, ticks, flight.score))?;
            }
            out.flush()
        })?;
    }
    drop(meter);
    if setup.json {
        writeln!(out, "]}}")?;
    } else {
        let (score, ticks) = (spread.mean_score(), grouped(spread.mean_ticks()));
        writeln!(out, "{spread}; mean score {score:.1}, mean ticks {ticks}")?;
    }
    Ok(Answer::Done)
}

fn write_flight(seed: u64, flight: &Flight, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Entry {
        seed: u64,
        status: &'static str,
        ticks: usize,
        score: u64,
        moves: String,
    }
    let (status, ticks, score) = (flight.status.name(), flight.moves.len(), flight.score);
    let entry = Entry { seed, status, ticks, score, moves: moves::write(&flight.moves) };
    Ok(serde_json::to_writer(out, &entry)?)
}

fn summary(status: Status, ticks: u64, score: u64) -> String {
    let cause = status.death().map(|death| format!(" ({death})")).unwrap_or_default();
    let ticks = counted(ticks as usize, "tick");
    format!("{}{cause} after {ticks}, score {}", status.name(), grouped(score))
}

fn pair(at: Position) -> [usize; 2] {
    [at.row, at.col]
}
