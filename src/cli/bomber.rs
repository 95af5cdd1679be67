//! The `bomber` commands.

use std::cell::Cell;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use super::arguments::within;
use super::input::{read_runnable, read_text};
use super::invent::Generate;
use super::study::{need_of, said_without, searching, write_json};
use super::{Answer, Failure, Outcome, Output, examples, report};
use crate::core::answer::{self, Effort, Need, Verdict};
use crate::core::bomber::{
    self, Action, Arena, Bomb, Compass, DEFAULT_BUDGET_MEGABYTES, Game, PlayerId, SearchOptions,
    Solution, Status,
};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Position;
use crate::core::progress::Progress;
use crate::language::{Text, tr};

/// Only this many refused actions are reported one by one.
const LISTED_REFUSALS: usize = 100;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = tr!("Play a file of actions and print the game after them"))]
    #[command(after_help = Text::join([
        tr!("\
ACTIONS has one action a line: a player's id, then `move D`, `dash D`, `face D`, `bomb`, `throw` or
`wait`, where D is N, S, L or E (east), O or W (west). `detonate ROW COL` sets off a bomb and takes
no turn. `#` starts a comment."),
        examples(&[
            "printf '1 move S\\n2 face N\\n2 bomb\\n' | \
             gridsmith bomber run levels/bomber/courtyard.json - --log",
        ]),
    ], "\n\n"))]
    Run(Run),
    #[command(about = tr!("Print a shortest list of actions by which one player wins while the others stand still"))]
    #[command(after_help = Text::join([
        tr!("Exits with 1 after `cannot be won`, which is proven, or `unknown`, \
             when the memory ran out first."),
        examples(&[
            "gridsmith bomber solve levels/bomber/moat.json | \
             gridsmith bomber run levels/bomber/moat.json -",
        ]),
    ], "\n\n"))]
    Solve(Solve),
    #[command(about = tr!("Print a new puzzle that has a proven par and no spare piece"))]
    #[command(after_help = examples(&["gridsmith bomber generate --rows 6 --cols 6 --seed 1 --needs throw"]))]
    Generate(Generate),
}

#[derive(clap::Args)]
pub struct Run {
    #[arg(help = tr!("The arena; `-` is standard input"))]
    #[arg(value_name = tr!("LEVEL"))]
    level: PathBuf,
    #[arg(help = tr!("The actions; `-` is standard input"))]
    #[arg(value_name = tr!("ACTIONS"))]
    actions: PathBuf,
    #[arg(help = tr!("Print the game as JSON"))]
    #[arg(long)]
    json: bool,
    #[arg(help = tr!("Tell each turn in sentences first"))]
    #[arg(long, conflicts_with = "json")]
    log: bool,
}

#[derive(clap::Args)]
pub struct Solve {
    #[arg(help = tr!("The arena; `-` is standard input"))]
    #[arg(value_name = tr!("LEVEL"))]
    level: PathBuf,
    #[arg(help = tr!("The player who acts [default: the puzzle's, or the lowest id]"))]
    #[arg(long, value_name = "ID", value_parser = within::<PlayerId>(0..=255))]
    player: Option<PlayerId>,
    #[arg(help = tr!("Print the best win that is found quickly, even if a shorter one may exist"))]
    #[arg(long)]
    any: bool,
    #[arg(help = tr!("Use none of these actions: bomb, dash or throw, with commas between them"))]
    #[arg(long, value_name = tr!("LIST"), value_delimiter = ',', value_parser = need_of::<Game>)]
    without: Vec<Need>,
    #[arg(help = tr!("The most memory that the search may hold"))]
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_BUDGET_MEGABYTES as u16)]
    #[arg(value_parser = within::<u16>(1..=4000))]
    memory: u16,
    #[arg(help = tr!("Print the answer as JSON"))]
    #[arg(long)]
    json: bool,
}

pub fn run(command: Command, out: &mut Output) -> Outcome {
    match command {
        Command::Generate(arguments) => arguments.run::<bomber::ArenaDraft>(out),
        Command::Run(Run { level, actions, json, log }) => {
            let game = replay(&level, &actions, log.then_some(&mut *out))?;
            if json { print_json(&game, out) } else { print_text(&game, out) }?;
            Ok(Answer::Done)
        }
        Command::Solve(arguments) => solve(&arguments, out),
    }
}

fn start(level: &Path) -> Result<Game, Failure> {
    Game::new(&read_runnable::<Arena>(level)?).ok_or(Failure::BrokenRule)
}

fn replay(level: &Path, actions: &Path, mut log: Option<&mut impl Write>) -> Result<Game, Failure> {
    if level == Path::new("-") && actions == level {
        return Err(Failure::Usage(tr!("LEVEL and ACTIONS cannot both be standard input")));
    }
    let (mut game, text) = (start(level)?, read_text(actions)?);
    // A mistyped line stops the run before anything is printed.
    if let Some(problem) = bomber::read_commands(&text).find_map(Result::err) {
        return Err(Failure::Unreadable(actions.into(), problem));
    }
    let (mut events, mut refused) = (Vec::new(), 0);
    for (line, command) in bomber::read_commands(&text).flatten() {
        events.clear();
        if let Err(refusal) = game.apply(command, &mut |event| events.push(event)) {
            refused += 1;
            if refused <= LISTED_REFUSALS {
                let command = command.to_string();
                let message = tr!("`{command}` is refused: {refusal}", command, refusal);
                report(actions, &Diagnostic::warning("refused-action", message).at_line(line));
            }
        } else if let Some(log) = &mut log {
            let (turn, events) = (Text::verbatim(game.turn()), bomber::sentences(&events));
            writeln!(log, "{}", tr!("Turn {turn}: {events}", turn, events))?;
        }
    }
    if refused > LISTED_REFUSALS {
        let message =
            tr!("{n} more action refused" | "{n} more actions refused" % refused - LISTED_REFUSALS);
        report(actions, &Diagnostic::warning("refused-action", message));
    }
    Ok(game)
}

fn print_text(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let stacks = game.stacks();
    for row in 0..stacks.size().rows {
        let cells: Vec<_> = stacks.row(row).map(|stack| format!("{stack:<3}")).collect();
        writeln!(out, "{}", cells.join(" ").trim_end())?;
    }
    writeln!(out)?;
    for (at, bomber::Player { id, facing, skates, bomb, throw }) in game.players() {
        let facing = Compass(*facing).shown_letter();
        let player = tr!(
            "player {id} at {at}: facing {facing}, skates {skates}, bomb {bomb}, throw {throw}",
            id,
            at,
            facing,
            skates,
            bomb,
            throw
        );
        writeln!(out, "{player}")?;
    }
    for (at, Bomb { fuse, range }) in game.bombs() {
        let bomb = match fuse {
            Some(fuse) => tr!("bomb at {at}: fuse {fuse}, range {range}", at, fuse, range),
            None => tr!("bomb at {at}: dormant, range {range}", at, range),
        };
        writeln!(out, "{bomb}")?;
    }
    writeln!(out, "{}", game.status().after(game.turn()))
}

#[derive(Serialize)]
struct GameJson {
    status: &'static str,
    winner: Option<PlayerId>,
    turn: u64,
    grid: Vec<String>,
    players: Vec<PlayerJson>,
    bombs: Vec<BombJson>,
}

#[derive(Serialize)]
struct PlayerJson {
    id: PlayerId,
    row: usize,
    col: usize,
    facing: Compass,
    skates: u32,
    bomb: u32,
    throw: u32,
}

#[derive(Serialize)]
struct BombJson {
    row: usize,
    col: usize,
    fuse: Option<u32>,
    range: u32,
}

fn print_json(game: &Game, out: &mut Output) -> io::Result<()> {
    let (status, winner) = match game.status() {
        Status::Running => ("running", None),
        Status::Won(id) => ("won", Some(id)),
        Status::Draw => ("draw", None),
        Status::Lost => ("lost", None),
    };
    let players = game.players().iter().map(|&(at, player)| {
        let bomber::Player { id, facing, skates, bomb, throw } = player;
        PlayerJson { id, row: at.row, col: at.col, facing: Compass(facing), skates, bomb, throw }
    });
    let bomb = |(Position { row, col }, Bomb { fuse, range })| BombJson { row, col, fuse, range };
    let whole = GameJson {
        status,
        winner,
        turn: game.turn(),
        grid: bomber::write_rows(&game.stacks()),
        players: players.collect(),
        bombs: game.bombs().into_iter().map(bomb).collect(),
    };
    write_json(out, &whole)
}

fn solve(arguments: &Solve, out: &mut Output) -> Outcome {
    let &Solve { ref level, player, any: takes_any, ref without, memory, json } = arguments;
    let megabytes = usize::from(memory);
    let game = start(level)?;
    let ids: Vec<_> = game.players().iter().map(|(_, player)| player.id).collect();
    if let Some(id) = player.filter(|id| !ids.contains(id)) {
        let ids = format!("{ids:?}");
        let cause = tr!("the level has no player {id}; its players are {ids}", id, ids);
        return Err(Failure::Usage(cause));
    }
    let hero = player.unwrap_or(game.player_to_solve_for());
    let puzzle = game.into_puzzle(hero).solved_without(without);
    let found = searching(|progress| search(&puzzle, takes_any, megabytes * 1_000_000, progress));
    let best = found.solution.best.as_deref();
    let lines = |plan: &[Action]| -> Vec<_> {
        plan.iter().map(|&it| bomber::Command::Act(hero, it).to_string()).collect()
    };
    let accepted = best.filter(|_| takes_any || found.par().is_some());
    let actions = lines(accepted.unwrap_or_default());
    let reason =
        reason(&found, takes_any, megabytes).map(|it| String::from(said_without(without, it)));
    if json {
        let answer = json!({
            "win": found.verdict.shortest_win(), "player": hero, "actions": actions, "reason": reason,
            "best": best.map(lines), "at_least": found.at_least,
        });
        writeln!(out, "{answer}")?;
    } else {
        // After actions the reason is written as a comment, so that `bomber run` can read the
        // output.
        let mark = if accepted.is_some() { "# " } else { "" };
        let reason = reason.map(|reason| format!("{mark}{reason}"));
        actions.iter().chain(&reason).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(if accepted.is_some() { Answer::Done } else { Answer::No })
}

fn search(
    puzzle: &Game,
    takes_any: bool,
    budget_bytes: usize,
    progress: Progress,
) -> answer::Answer<Solution> {
    let options = |effort| SearchOptions { effort, budget_bytes };
    if takes_any {
        let quick = bomber::solve(puzzle, options(Effort::Quick), progress, &mut drop);
        if quick.verdict != Verdict::Unknown {
            return quick;
        }
    }
    let is_done = Cell::new(false);
    bomber::solve(
        puzzle,
        options(Effort::Exhaustive),
        &mut |spent| if is_done.get() { ControlFlow::Break(()) } else { progress(spent) },
        &mut |so_far| is_done.set(takes_any && so_far.length.is_some()),
    )
}

/// Why the answer is not a proven shortest win.
fn reason(found: &answer::Answer<Solution>, takes_any: bool, megabytes: usize) -> Option<Text> {
    let megabytes = Text::verbatim(megabytes);
    let at_least = found.at_least.unwrap_or_default();
    Some(match (found.solution.obstacle, found.length) {
        _ if found.par().is_some() => return None,
        (Some(obstacle), _) => tr!("cannot be won: {obstacle}", obstacle),
        (_, Some(_)) if takes_any => found.summary.clone(),
        (_, Some(turns)) => tr!(
            "unknown: par is from {at_least} to {turns}, and {megabytes} MB of memory look too little to prove it; see --any and --memory",
            at_least,
            turns,
            megabytes
        ),
        (_, None) => tr!(
            "unknown: a win takes at least {n} action, and {megabytes} MB of memory reach no further; see --memory"
                | "unknown: a win takes at least {n} actions, and {megabytes} MB of memory reach no further; see --memory"
                    % at_least,
            megabytes
        ),
    })
}
