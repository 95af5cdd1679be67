//! Seeded scripts that end in a chosen way.
//!
//! The snake follows a circuit through every cell, on which it cannot lose. A loss is one step off
//! the circuit, from a place where that step lands on the wanted part of the snake.

use std::fmt::Write;

use super::{Action, Part};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::named::named_enum;
use crate::core::position::{Position, Size};
use crate::core::progress::{Progress, unwatched};
use crate::core::random::Random;
use crate::language::tr;

/// Fruit lands nearer on a large board, so that a win has at most this many moves and the script
/// stays within the limit on instructions.
const MOST_MOVES: usize = 2_000_000;
/// A losing snake is no longer than this, nor its fruit further away, so it can be followed by eye.
const SHORT: usize = 40;
const FRUITS_PER_REPORT: usize = 4096;

named_enum! {
    /// How a generated script ends.
    pub enum Ending {
        Win = "win",
        Tail = "tail",
        Neck = "neck",
        Body = "body",
    }
}

impl Ending {
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Win => None,
            Self::Tail => Some(Part::Tail),
            Self::Neck => Some(Part::Neck),
            Self::Body => Some(Part::Body),
        }
    }
}

/// Returns the text of a script, or an error if this board cannot have such an ending.
pub fn generate(size: Size, ending: Ending, seed: u64) -> Result<String, Diagnostic> {
    generate_watched(size, ending, seed, &mut unwatched).expect("nothing cancels it")
}

/// Works like [`generate`], but reports progress and returns `None` if it is cancelled.
pub fn generate_watched(
    size: Size,
    ending: Ending,
    seed: u64,
    progress: Progress,
) -> Option<Result<String, Diagnostic>> {
    let mut random = Random::new(seed);
    let circuit = Circuit::random(size, &mut random);
    let area = size.area();
    let Some(part) = ending.part() else {
        let gaps = gaps(area - 1, area, (MOST_MOVES / area).max(1), &mut random);
        return circuit.script(random.below(area), &gaps, 0, progress).map(Ok);
    };

    let Some(bite) = random.pick(&circuit.bites(part)) else {
        return Some(Err(impossible(size, part)));
    };
    let length = bite.shortest + random.below(bite.longest - bite.shortest + 1);
    // The last fruit stays uneaten, since students' programs may rely on there being one.
    let gaps = gaps(length, area, SHORT.min(size.rows + size.cols), &mut random);
    let short_by = 1 + random.below(gaps[length - 1]);
    let moves = gaps.iter().sum::<usize>() - short_by;
    let script = circuit.script(bite.place + area - moves % area, &gaps, short_by, progress)?;
    Some(Ok(format!("{script}{}\n", Action::Move(bite.direction))))
}

/// Chooses how far ahead of the head each fruit lands: on a free cell, within `reach`.
fn gaps(fruits: usize, area: usize, reach: usize, random: &mut Random) -> Vec<usize> {
    (1..=fruits).map(|length| 1 + random.below(reach.min(area - length))).collect()
}

fn impossible(size: Size, part: Part) -> Diagnostic {
    let board = Action::Board(size).to_string();
    let message = match part {
        Part::Neck => tr!(
            "on the board `{board}` no snake can bite its neck: it wins before it is long enough",
            board
        ),
        Part::Body => tr!(
            "on the board `{board}` no snake can bite its body: it wins before it is long enough",
            board
        ),
        Part::Tail => tr!(
            "on the board `{board}` no snake can bite its tail: it wins before it is long enough",
            board
        ),
    };
    Diagnostic::error("impossible-ending", message)
}

/// A move from `place` on the circuit that kills a snake of `shortest..=longest` nodes.
#[derive(Debug, Clone, Copy)]
struct FatalMove {
    place: usize,
    direction: Direction,
    shortest: usize,
    longest: usize,
}

/// A closed route that visits every cell once.
struct Circuit {
    size: Size,
    cells: Vec<Position>,
}

impl Circuit {
    /// Winds along the rows and returns by the first column, over the edge when the rows are odd
    /// in number. Since the board wraps, the circuit may be turned, mirrored and shifted at will.
    fn random(size: Size, random: &mut Random) -> Self {
        let [turned, mirrored, reversed] = [(); 3].map(|()| random.chance(50));
        let (rows, cols) = if turned { (size.cols, size.rows) } else { (size.rows, size.cols) };
        let (down, right) = (random.below(rows), random.below(cols));
        let winding = (0..rows).flat_map(|row| {
            (1..cols).map(move |col| (row, if row % 2 == 0 { col } else { cols - col }))
        });
        let cells = winding.chain((0..rows).rev().map(|row| (row, 0))).map(|(row, col)| {
            let col = if mirrored { cols - 1 - col } else { col };
            let (row, col) = ((row + down) % rows, (col + right) % cols);
            if turned { Position::new(col, row) } else { Position::new(row, col) }
        });
        let mut cells: Vec<_> = cells.collect();
        if reversed {
            cells.reverse();
        }
        Self { size, cells }
    }

    /// Lists the moves with which a short snake can bite `part`.
    fn bites(&self, part: Part) -> Vec<FatalMove> {
        let area = self.size.area();
        let cap = (area - 1).min(self.size.rows + self.size.cols + 4).min(SHORT);
        let mut places = vec![0; area];
        for (place, &cell) in self.cells.iter().enumerate() {
            places[self.size.index(cell)] = place;
        }
        let mut bites = Vec::new();
        for (place, &cell) in self.cells.iter().enumerate() {
            for direction in Direction::ALL {
                let target = places[self.size.index(self.size.step_wrapping(cell, direction))];
                let behind = (place + area - target) % area;
                let (shortest, longest) = match (part, behind == 1) {
                    (Part::Neck, true) => (2, cap),
                    (Part::Tail, false) => (behind + 1, cap.min(behind + 1)),
                    (Part::Body, false) => (behind + 2, cap),
                    _ => continue,
                };
                if shortest <= longest {
                    bites.push(FatalMove { place, direction, shortest, longest });
                }
            }
        }
        bites
    }

    /// Goes round from `start` with a fruit after each gap, and stops `short_by` moves early.
    fn script(
        &self,
        start: usize,
        gaps: &[usize],
        short_by: usize,
        progress: Progress,
    ) -> Option<String> {
        let cell = |place: usize| self.cells[place % self.cells.len()];
        let end = start + gaps.iter().sum::<usize>() - short_by;
        let mut text = String::new();
        let mut add = |action: Action| writeln!(text, "{action}").expect("a string takes any text");
        add(Action::Board(self.size));
        add(Action::Snake(cell(start)));
        let mut head = start;
        for (index, gap) in gaps.iter().enumerate() {
            if index % FRUITS_PER_REPORT == 0 {
                progress(index as f32 / gaps.len() as f32).continue_value()?;
            }
            add(Action::Fruit(cell(head + gap)));
            for place in head..end.min(head + gap) {
                let direction = self.size.direction_wrapping(cell(place), cell(place + 1));
                add(Action::Move(direction.expect("the circuit has no jumps")));
            }
            head += gap;
        }
        Some(text)
    }
}
