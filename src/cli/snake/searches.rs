//! `snake prove`, `snake mend` and `snake solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::cli::outcome::{file_name, report, tell};
use crate::cli::study::{need_of, pairs, said_without, searching, write_json};
use crate::cli::{Answer, Failure, Outcome, Output, input};
use crate::core::answer::{Effort, Existence, Need, Puzzle};
use crate::core::snake::circuit::{self, Mending};
use crate::core::snake::{Map, Species, Tile, moves};
use crate::language::tr;

#[derive(clap::Args)]
pub struct Prove {
    #[arg(help = tr!("Snake maps in any format"))]
    #[arg(required = true, value_name = tr!("MAP"))]
    maps: Vec<PathBuf>,
    #[arg(help = tr!("Print JSON"))]
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Mend {
    #[arg(help = tr!("A Snake map in any format"))]
    #[arg(value_name = tr!("MAP"))]
    map: PathBuf,
    #[arg(help = tr!("Print JSON"))]
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Solve {
    #[arg(help = tr!("A Snake map with a course"))]
    #[arg(value_name = tr!("MAP"))]
    map: PathBuf,
    #[arg(help = tr!("simple, kitty or star [default: the map's own]"))]
    #[arg(long, value_name = tr!("SPECIES"))]
    species: Option<Species>,
    #[arg(help = tr!("Print the best win that is found quickly, even if it may not be shortest"))]
    #[arg(long)]
    any: bool,
    #[arg(help = tr!("Give `wrap` to cross no border"))]
    #[arg(long, value_name = tr!("LIST"), value_delimiter = ',', value_parser = need_of::<Map>)]
    without: Vec<Need>,
    #[arg(help = tr!("Print JSON"))]
    #[arg(long)]
    json: bool,
}

impl Prove {
    /// One map that cannot be read or run does not stop the others.
    pub fn run(&self, out: &mut Output) -> Outcome {
        let (mut is_unreadable, mut has_all) = (false, true);
        for path in &self.maps {
            match self.prove(path, out) {
                Ok(verdict) => has_all &= verdict == Existence::Found,
                Err(Failure::BrokenRule) => has_all = false,
                Err(Failure::Unreadable(path, problem)) => {
                    report(&path, &problem);
                    is_unreadable = true;
                }
                Err(failure) => return Err(failure),
            }
            out.flush()?;
        }
        if is_unreadable { Err(Failure::AlreadyReported) } else { Ok(answer(has_all)) }
    }

    fn prove(&self, path: &Path, out: &mut Output) -> Result<Existence, Failure> {
        #[derive(Serialize)]
        struct ProofJson {
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<String>,
            circuit: Existence,
            cells: Vec<[usize; 2]>,
            reason: String,
        }
        let map: Map = input::read_runnable(path)?;
        let proof = searching(|progress| circuit::prove(&map, progress));
        let proof = proof.map_err(input::unreadable(path))?;
        let (reason, is_one_of_many) = (&proof.reason, self.maps.len() > 1);
        let verdict = match proof.verdict {
            Existence::Found => tr!("found: {reason}", reason),
            Existence::Impossible => tr!("none: {reason}", reason),
            Existence::Unknown => tr!("unknown: {reason}", reason),
        };
        if self.json {
            let file = is_one_of_many.then(|| path.to_string_lossy().into_owned());
            let (circuit, cells) = (proof.verdict, pairs(&proof.cells));
            write_json(out, &ProofJson { file, circuit, cells, reason: reason.to_string() })?;
        } else if is_one_of_many {
            writeln!(out, "{}: {verdict}", file_name(path))?;
        } else {
            writeln!(out, "{verdict}\n{}", proof.meaning(&map))?;
            if !proof.cells.is_empty() {
                writeln!(out, "\n{}", proof.diagram(&map))?;
            }
        }
        Ok(proof.verdict)
    }
}

impl Mend {
    pub fn run(&self, out: &mut Output) -> Outcome {
        #[derive(Serialize)]
        struct MendingJson {
            edits: Option<Vec<[usize; 2]>>,
            at_least: usize,
        }
        let map: Map = input::read_runnable(&self.map)?;
        let mending = searching(|progress| circuit::mend(&map, progress));
        let mending = mending.map_err(input::unreadable(&self.map))?;
        let Mending { edits, at_least } = &mending;
        if self.json {
            let edits = edits.as_deref().map(pairs);
            write_json(out, &MendingJson { edits, at_least: *at_least })?;
        } else {
            writeln!(out, "{}", mending.summary())?;
            for &at in edits.iter().flatten() {
                let edit = match map.grid[at] {
                    Tile::Free => tr!("put a barrier at {at}", at),
                    Tile::Barrier => tr!("remove the barrier at {at}", at),
                };
                writeln!(out, "{edit}")?;
            }
        }
        Ok(answer(edits.is_some()))
    }
}

impl Solve {
    /// When a win is found, the summary goes to standard error, so that the moves can be piped.
    pub fn run(&self, out: &mut Output) -> Outcome {
        #[derive(Serialize)]
        struct AnswerJson<'a> {
            win: Existence,
            moves: &'a str,
            reason: Option<String>,
            best: Option<&'a str>,
            at_least: Option<usize>,
        }
        let map: Map = input::read_runnable(&self.map)?;
        let map = map.played_as(self.species.unwrap_or(map.species));
        // A map with chance has no moves that are sure to win, so none are searched for.
        let is_quick = self.any || map.fruits_to_par().is_err();
        let effort = if is_quick { Effort::Quick } else { Effort::Exhaustive };
        let mut found =
            searching(|progress| map.solve_without(&self.without, effort, progress, &mut drop));
        found.summary = said_without(&self.without, found.summary);
        let best = found.solution.best.as_ref().map(|win| moves::write(&win.moves));
        let is_proven = found.par().is_some();
        let accepted = best.as_deref().filter(|_| is_proven || self.any);
        if self.json {
            let needs_reason = !is_proven || found.solution.misses_goal;
            let whole = AnswerJson {
                win: found.verdict.shortest_win(),
                moves: accepted.unwrap_or_default(),
                reason: needs_reason.then(|| found.summary.to_string()),
                best: best.as_deref(),
                at_least: found.at_least,
            };
            write_json(out, &whole)?;
        } else if let Some(moves) = &best {
            tell(&found.summary);
            writeln!(out, "{moves}")?;
        } else {
            writeln!(out, "{}", found.summary)?;
        }
        Ok(answer(accepted.is_some()))
    }
}

fn answer(is_yes: bool) -> Answer {
    if is_yes { Answer::Done } else { Answer::No }
}
