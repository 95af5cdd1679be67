//! Whether a circuit passes once through every reachable cell: a Hamiltonian cycle.
//!
//! The question is NP-complete, so no method is quick on every map. The prover first looks for
//! simple obstacles, then covers the cells with loops, and then merges those. Given enough time,
//! its search always finds the answer.

mod cover;
mod loops;
mod matching;
mod mend;
mod obstacles;
mod search;
#[cfg(test)]
mod tests;

use super::checks;
use super::map::Map;
use super::species::Species;
use super::terrain::{Cell, Terrain};
use crate::core::answer::Existence;
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::progress::Progress;
use crate::language::{Argument, Text, tr};
use cover::Cover;
use matching::LinkMatching;
pub use mend::{Mending, mend};
use obstacles::Colouring;
use search::{Ending, search};

/// The search gives up after this many visits to cells. Counting work, not time, gives every
/// machine the same answer.
const BUDGET: u64 = 400_000_000;

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Proof {
    pub verdict: Existence,
    /// The circuit from the start on, or the cells that rule one out.
    pub cells: Vec<Position>,
    /// It starts in lower case and has no full stop.
    pub reason: Text,
}

impl Proof {
    /// Returns whether a Simple snake that follows the circuit wins, wherever the fruit lands.
    pub fn is_sure_to_win(&self, map: &Map) -> bool {
        self.verdict == Existence::Found && map.fruit.is_plain() && hindrance(map).is_none()
    }

    /// Returns whether following the circuit wins if chance is kind. Only Bomb and Decrease fruit
    /// can stop it, so it wins when every special fruit happens to be a Big one.
    pub fn wins_with_luck(&self, map: &Map) -> bool {
        let may_be_harmless = !map.fruit.can_harm() || map.fruit.weights.big > 0;
        self.verdict == Existence::Found && may_be_harmless && hindrance(map).is_none()
    }

    /// Says what the proof means for a player, and claims no more.
    pub fn meaning(&self, map: &Map) -> Text {
        match self.verdict {
            Existence::Found => hindrance(map).unwrap_or(tr!(
                "Following it is sure to win only with special fruit off and lasting simple fruit."
            )),
            Existence::Impossible => tr!("The map may still be won, but no circuit guarantees it."),
            Existence::Unknown => tr!("A circuit may or may not exist."),
        }
    }

    /// Joins the reason and its consequence into one clause. A win needs `cells_to_win` filled.
    pub fn summary(&self, map: &Map, cells_to_win: usize) -> Text {
        let reason = self.reason.clone();
        let is_enough = self.cells.len() == cells_to_win;
        match self.verdict {
            Existence::Found if is_enough && self.is_sure_to_win(map) => reason,
            Existence::Found if is_enough && self.wins_with_luck(map) => {
                tr!("{reason}, and following it wins if the fruit falls well", reason)
            }
            Existence::Found => {
                tr!("{reason}, but following it is not sure to win this map", reason)
            }
            Existence::Impossible => {
                tr!("there is no full circuit, though the map may be won: {reason}", reason)
            }
            Existence::Unknown => tr!("no full circuit is known: {reason}", reason),
        }
    }

    /// Returns each cell of the circuit, with the way on from it. Nothing if there is no circuit.
    pub fn steps<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = (Position, Direction)> + 'a {
        let cells = if self.verdict == Existence::Found { &self.cells[..] } else { &[] };
        let mut back = None;
        cells.iter().zip(cells.iter().cycle().skip(1)).filter_map(move |(&at, &next)| {
            let leads_on = |&way: &_| Some(way) != back && map.step(at, way) == Some(next);
            let way = Direction::ALL.into_iter().find(leads_on)?;
            back = Some(way.opposite());
            Some((at, way))
        })
    }

    /// Returns the map's grid, with an arrow on each cell of a circuit or an `x` on each that rules
    /// one out.
    pub fn diagram(&self, map: &Map) -> String {
        let mut symbols = map.grid.map(|tile| tile.symbol());
        self.cells.iter().for_each(|&at| symbols.set(at, 'x'));
        self.steps(map).for_each(|(at, way)| symbols.set(at, way.arrow()));
        symbols.to_rows(|&symbol| symbol).join("\n")
    }
}

/// Says what keeps a circuit from being a sure win, apart from the kinds of fruit.
fn hindrance(map: &Map) -> Option<Text> {
    if map.course.first_sealed(&Terrain::new(map, Species::Simple)).is_some() {
        return Some(tr!("Following it may not win, because a fruit of the course is sealed off."));
    }
    map.time_limit().map(|_| tr!("Following it may not win within the time limit."))
}

/// Fails with the map's first error.
pub fn prove(map: &Map, progress: Progress) -> Result<Proof, Diagnostic> {
    checks::playable(map)?;
    let terrain = Terrain::new(map, Species::Simple);
    let start = terrain.size().index(map.start.at);
    Ok(prove_along(terrain, &[start], map.start.heading, BUDGET, progress))
}

/// Returns a circuit that a snake with this `body`, head first, can follow from where it is.
pub(super) fn along(
    terrain: &Terrain,
    body: &[Cell],
    heading: Direction,
    progress: Progress,
) -> Option<Vec<Cell>> {
    let proof = prove_along(terrain.clone(), body, heading, BUDGET, progress);
    let cells = proof.cells.iter().map(|&at| terrain.size().index(at));
    (proof.verdict == Existence::Found).then(|| cells.collect())
}

fn prove_along(
    terrain: Terrain,
    body: &[Cell],
    heading: Direction,
    budget: u64,
    progress: Progress,
) -> Proof {
    let (size, count) = (terrain.size(), terrain.cells().len());
    // One or two cells make a circuit only round an edge that wraps.
    let (first, last) = (terrain.cells()[0], terrain.cells()[count - 1]);
    let is_tiny_ring =
        count <= 2 && terrain.neighbours(first).filter(|it| it.1 == last).count() > 1;
    let terrain = terrain.without_repeated_links();
    let ending = if is_tiny_ring {
        Ending::Found(terrain.cells().to_vec())
    } else {
        match start_cover(&terrain, body) {
            Ok(cover) => search(cover, budget, progress),
            Err(proof) => return proof,
        }
    };
    let (verdict, cells, reason) = match ending {
        Ending::Found(mut circuit) => {
            let behind = body.get(1).copied().or(terrain.step(body[0], heading.opposite()));
            let head = circuit.iter().position(|&cell| cell == body[0]).unwrap_or(0);
            circuit.rotate_left(head);
            if circuit.get(1).copied() == behind {
                circuit[1..].reverse();
            }
            let reason = tr!("a circuit passes through the {n} reachable cell"
                | "a circuit passes through the {n} reachable cells" % count);
            (Existence::Found, circuit, reason)
        }
        Ending::Refuted(cells) => {
            let reason = tr!(
                "the narrow ways around {at} leave no means to pass through every cell there and \
                 go on to the rest",
                at = size.position(cells[0])
            );
            (Existence::Impossible, cells, reason)
        }
        Ending::Exhausted(cells) => {
            let last = size.position(cells[0]);
            let reason =
                tr!("a complete search found none; its last try failed around {last}", last);
            (Existence::Impossible, cells, reason)
        }
        Ending::OutOfBudget => {
            (Existence::Unknown, Vec::new(), tr!("the search used up its budget"))
        }
        Ending::Cancelled => (Existence::Unknown, Vec::new(), tr!("the search was cancelled")),
    };
    Proof { verdict, cells: terrain.positions(cells), reason }
}

/// Returns a cover that holds the body, unless there is a plain reason against any circuit.
fn start_cover<'a>(terrain: &'a Terrain, body: &[Cell]) -> Result<Cover<'a>, Proof> {
    let refutation = |cells: Vec<Cell>, reason| Proof {
        verdict: Existence::Impossible,
        cells: terrain.positions(cells),
        reason,
    };
    let rule_out = |cells: Vec<Cell>, describe: fn(Text) -> Text| {
        let Some(&first) = cells.first() else { return Ok(()) };
        let first = terrain.size().position(first);
        let reason = describe(match cells.len() - 1 {
            0 => first.to_text(),
            more => tr!("{first} (and {more} more)", first, more),
        });
        Err(refutation(cells, reason))
    };
    rule_out(obstacles::blind_ends(terrain), |at| {
        tr!("{at} is a dead end, which a circuit could not leave", at)
    })?;
    rule_out(obstacles::doorways(terrain), |at| {
        tr!("{at} is a single doorway, which a circuit would need twice", at)
    })?;
    let colouring = Colouring::of(terrain);
    if let Some(surplus) = colouring.surplus(terrain) {
        let reason = tr!(
            "a circuit alternates between chessboard colours, but {most} cells have one colour and \
             {fewest} the other",
            most = surplus.len(),
            fewest = terrain.cells().len() - surplus.len(),
        );
        return Err(refutation(surplus, reason));
    }
    // Where the colours alternate, the search starts with this very matching.
    if !colouring.alternates {
        let groups = LinkMatching::new(terrain, terrain.cells()).fill().groups;
        rule_out(groups.into_iter().next().unwrap_or_default(), |at| {
            tr!(
                "the cells at {at} have too few neighbours for a circuit to enter and leave them all",
                at
            )
        })?;
    }
    let mut cover = Cover::new(terrain, colouring.dark);
    for pair in body.windows(2) {
        let link = terrain.way_between(pair[0], pair[1]).map(|way| (pair[0], way));
        if link.is_none_or(|link| cover.force(link).is_err()) {
            rule_out(pair.to_vec(), |at| {
                tr!("{at} is a part of the snake that no circuit can follow", at)
            })?;
        }
    }
    Ok(cover)
}
