//! The solver's reasoning, square by square.

use std::cmp::Ordering;

use super::fate::{Fate, Lead};
use super::table::Table;
use super::{Board, Solution, Square, Verdict};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::core::words::counted;

/// A solved board that can explain each step of its route: the path or, where there is none, the
/// squares that the start leads through.
#[derive(Debug)]
pub struct Recovery {
    pub board: Board,
    pub solution: Solution,
    step_at: Table<Option<u32>>,
    blank_steps: Vec<usize>,
}

/// What the solver makes of one neighbour of a blank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Taken,
    OffBoard,
    CameFrom,
    Blank,
    Circles,
    Exits,
    /// It leads to a later square of the path, and leaves out this many.
    Skips(usize),
    // Only a board that is not legal has the last two.
    LeadsBack,
    NoBetter,
}

impl Reason {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Taken => "the way on",
            Self::OffBoard => "off the board",
            Self::CameFrom => "where we came from",
            Self::Blank => "blank",
            Self::Circles => "circles",
            Self::Exits => "exits",
            Self::Skips(_) => "skips part of the path",
            Self::LeadsBack => "leads back",
            Self::NoBetter => "no better",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Neighbour {
    pub direction: Direction,
    pub reason: Reason,
    /// The arrows that were followed from it, if any were.
    pub lead: Option<Lead>,
    /// Starts in lower case, and has no full stop.
    pub sentence: String,
}

impl Recovery {
    pub fn new(board: Board, solution: Solution) -> Self {
        let mut step_at = Table::filled(board.size(), None);
        let mut blank_steps = Vec::new();
        for (step, &at) in route_of(&solution).iter().enumerate() {
            step_at[at] = Some(step as u32);
            if board.piece(at) == Square::Blank {
                blank_steps.push(step);
            }
        }
        Self { board, solution, step_at, blank_steps }
    }

    pub fn route(&self) -> &[Position] {
        route_of(&self.solution)
    }

    pub fn step_at(&self, at: Position) -> Option<usize> {
        self.step_at[at].map(|step| step as usize)
    }

    /// The steps of the route that stand on a blank, in order.
    pub fn blank_steps(&self) -> &[usize] {
        &self.blank_steps
    }

    /// The direction in which the route goes on from `step`.
    fn way_on(&self, step: usize) -> Option<Direction> {
        self.route()[step].direction_to(*self.route().get(step + 1)?)
    }

    /// The arrow that leaves the route's square at `step`, whether or not it leads anywhere.
    pub fn arrow_at(&self, step: usize) -> Option<Direction> {
        match self.board.piece(self.route()[step]) {
            Square::Arrow(direction) => Some(direction),
            _ => self.way_on(step),
        }
    }

    /// What happens at `step`, in a sentence.
    pub fn describe(&self, step: usize) -> String {
        let at = self.route()[step];
        let xy = self.board.xy(at);
        match (self.board.piece(at), self.way_on(step)) {
            (Square::Finish, _) => format!("{xy} is the finish"),
            (Square::Arrow(way), Some(_)) => format!("{xy} points {way}, so the path follows it"),
            (Square::Arrow(way), None) if self.board.size().step(at, way).is_none() => {
                format!("{xy} points {way}, off the board")
            }
            (Square::Arrow(way), None) => format!("{xy} points {way}, and closes a circle"),
            (Square::Blank, Some(way)) if self.solution.is_legal() => {
                format!("{xy} is blank, and its arrow must have pointed {way}")
            }
            (Square::Blank, Some(way)) => format!("{xy} is blank, and a shortest path goes {way}"),
            (Square::Blank, None) => format!("{xy} is blank, and no neighbour leads to the finish"),
        }
    }

    /// Weighs one neighbour of the blank at `step`.
    pub fn weigh(&self, step: usize, direction: Direction) -> Neighbour {
        let Some(at) = self.board.size().step(self.route()[step], direction) else {
            let sentence = format!("going {direction} would step off the board");
            return Neighbour { direction, reason: Reason::OffBoard, lead: None, sentence };
        };
        let (reason, lead) = match self.step_at(at) {
            Some(next) if next == step + 1 => (Reason::Taken, None),
            Some(last) if last + 1 == step => (Reason::CameFrom, None),
            _ if self.board.piece(at) == Square::Blank => (Reason::Blank, None),
            _ => {
                let lead = Lead::follow(at, self.board.size(), |at| match self.step_at[at] {
                    Some(_) => Square::Finish,
                    None => self.board.piece(at),
                });
                (self.judge(step, &lead), Some(lead))
            }
        };
        let sentence = format!("{} {}", self.board.xy(at), self.cause(reason, lead.as_ref()));
        Neighbour { direction, reason, lead, sentence }
    }

    fn judge(&self, step: usize, lead: &Lead) -> Reason {
        match (lead.fate, self.step_at(lead.last()).map(|met| (met, met.cmp(&step)))) {
            (Fate::Circles, _) => Reason::Circles,
            (Fate::Exits, _) => Reason::Exits,
            (_, Some((met, Ordering::Greater))) if self.solution.is_legal() => {
                Reason::Skips(met - step - 1)
            }
            (_, Some((_, Ordering::Less | Ordering::Equal))) => Reason::LeadsBack,
            _ => Reason::NoBetter,
        }
    }

    fn cause(&self, reason: Reason, lead: Option<&Lead>) -> String {
        let length = counted(lead.map_or(0, |lead| lead.squares.len()), "square");
        let end = lead.map(|lead| self.board.xy(lead.last()).to_string()).unwrap_or_default();
        let is_legal = self.solution.is_legal();
        let no_use = match self.solution.path() {
            Some(_) => "no shorter path goes that way",
            None => "the finish cannot be reached from there",
        };
        match reason {
            Reason::Taken if is_legal => "is the only way left".into(),
            Reason::Taken => "lies on a shortest path".into(),
            Reason::OffBoard => "is off the board".into(),
            Reason::CameFrom => "is where we came from".into(),
            Reason::Blank if is_legal => {
                "is blank too, and neighbours are never both erased".into()
            }
            Reason::Blank => format!("is blank too, and {no_use}"),
            Reason::Circles => format!("leads into a circle, which closes after {length}"),
            Reason::Exits => format!("leads off the board after {length}"),
            Reason::Skips(count) => {
                format!(
                    "is further along the path: going there would skip {}",
                    counted(count, "square")
                )
            }
            Reason::LeadsBack => format!("leads back to {end}, where we have been"),
            Reason::NoBetter => format!("leads to {end}, and {no_use}"),
        }
    }
}

fn route_of(solution: &Solution) -> &[Position] {
    match &solution.verdict {
        Verdict::Legal { path } | Verdict::BreaksRules { path, .. } => path,
        Verdict::NoPath { lead, .. } => &lead.squares,
    }
}
