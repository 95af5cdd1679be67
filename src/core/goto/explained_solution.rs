//! The solver's reasoning, square by square.

use super::fate::{Fate, Lead};
use super::flat_grid::FlatGrid;
use super::{Board, Solution, Square, Xy};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::language::{Text, tr};

/// A solved board that can explain each step of its route: the path or, where there is none, the
/// squares that the start leads through.
#[derive(Debug)]
pub struct ExplainedSolution {
    pub board: Board,
    pub solution: Solution,
    step_at: FlatGrid<Option<u32>>,
    blank_steps: Vec<usize>,
}

/// Why the solver takes or rejects one neighbour of a blank.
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
    // The last two reasons occur only on a board that is not legal.
    LeadsBack,
    NoBetter,
}

impl Reason {
    pub const fn label(self) -> Text {
        match self {
            Self::Taken => tr!("the way on"),
            Self::OffBoard => tr!("off the board"),
            Self::CameFrom => tr!("where we came from"),
            Self::Blank => tr!("a neighbour" => "blank"),
            Self::Circles => tr!("a neighbour" => "circles"),
            Self::Exits => tr!("a neighbour" => "exits"),
            Self::Skips(_) => tr!("skips part of the path"),
            Self::LeadsBack => tr!("leads back"),
            Self::NoBetter => tr!("no better"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Neighbour {
    pub direction: Direction,
    pub reason: Reason,
    /// The arrows that were followed from it, if any were.
    pub lead: Option<Lead>,
    /// The sentence starts in lower case, and has no full stop.
    pub sentence: Text,
}

impl ExplainedSolution {
    pub fn new(board: Board, solution: Solution) -> Self {
        let mut step_at = FlatGrid::filled(board.size(), None);
        let mut blank_steps = Vec::new();
        for (step, &at) in solution.route().iter().enumerate() {
            step_at[at] = Some(step as u32);
            if board.piece(at) == Square::Blank {
                blank_steps.push(step);
            }
        }
        Self { board, solution, step_at, blank_steps }
    }

    pub fn route(&self) -> &[Position] {
        self.solution.route()
    }

    pub fn step_at(&self, at: Position) -> Option<usize> {
        self.step_at[at].map(|step| step as usize)
    }

    /// Returns the steps of the route that stand on a blank, in order.
    pub fn blank_steps(&self) -> &[usize] {
        &self.blank_steps
    }

    /// Returns the direction in which the route goes on from `step`.
    fn way_on(&self, step: usize) -> Option<Direction> {
        self.route()[step].direction_to(*self.route().get(step + 1)?)
    }

    /// Returns the arrow that leaves the route's square at `step`, whether or not it leads
    /// anywhere.
    pub fn arrow_at(&self, step: usize) -> Option<Direction> {
        self.board.piece(self.route()[step]).arrow().or_else(|| self.way_on(step))
    }

    /// Says what happens at `step`, in a sentence.
    pub fn describe(&self, step: usize) -> Text {
        let at = self.route()[step];
        let xy = self.board.xy(at);
        match (self.board.piece(at), self.way_on(step)) {
            (Square::Finish, _) => tr!("{xy} is the finish", xy),
            (Square::Arrow(way), Some(_)) => {
                tr!("{xy} points {way}, so the path follows it", xy, way)
            }
            (Square::Arrow(way), None) if self.board.size().step(at, way).is_none() => {
                tr!("{xy} points {way}, off the board", xy, way)
            }
            (Square::Arrow(way), None) => tr!("{xy} points {way}, and closes a circle", xy, way),
            (Square::Blank, Some(way)) if self.solution.is_legal() => {
                tr!("{xy} is blank, and its arrow must have pointed {way}", xy, way)
            }
            (Square::Blank, Some(way)) => {
                tr!("{xy} is blank, and a shortest path goes {way}", xy, way)
            }
            (Square::Blank, None) => tr!("{xy} is blank, and no neighbour leads to the finish", xy),
        }
    }

    /// Explains why the route takes or rejects one neighbour of the blank at `step`.
    pub fn weigh(&self, step: usize, direction: Direction) -> Neighbour {
        let Some(at) = self.board.size().step(self.route()[step], direction) else {
            let sentence = tr!("going {direction} would step off the board", direction);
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
        let sentence = self.cause(self.board.xy(at), reason, lead.as_ref());
        Neighbour { direction, reason, lead, sentence }
    }

    fn judge(&self, step: usize, lead: &Lead) -> Reason {
        match (lead.fate, self.step_at(lead.last())) {
            (Fate::Circles, _) => Reason::Circles,
            (Fate::Exits, _) => Reason::Exits,
            (_, Some(met)) if met <= step => Reason::LeadsBack,
            (_, Some(met)) if self.solution.is_legal() => Reason::Skips(met - step - 1),
            _ => Reason::NoBetter,
        }
    }

    fn cause(&self, xy: Xy, reason: Reason, lead: Option<&Lead>) -> Text {
        let length = lead.map_or(0, |lead| lead.squares.len());
        let end = lead.map_or(xy, |lead| self.board.xy(lead.last()));
        let (is_legal, has_path) = (self.solution.is_legal(), self.solution.path().is_some());
        match reason {
            Reason::Taken if is_legal => tr!("{xy} is the only way left", xy),
            Reason::Taken => tr!("{xy} lies on a shortest path", xy),
            Reason::OffBoard => tr!("{xy} is off the board", xy),
            Reason::CameFrom => tr!("{xy} is where we came from", xy),
            Reason::Blank if is_legal => {
                tr!("{xy} is blank too, and neighbours are never both erased", xy)
            }
            Reason::Blank if has_path => {
                tr!("{xy} is blank too, and no shorter path goes that way", xy)
            }
            Reason::Blank => {
                tr!("{xy} is blank too, and the finish cannot be reached from there", xy)
            }
            Reason::Circles => tr!(
                "{xy} leads into a circle, which closes after {n} square"
                    | "{xy} leads into a circle, which closes after {n} squares" % length,
                xy
            ),
            Reason::Exits => tr!(
                "{xy} leads off the board after {n} square"
                    | "{xy} leads off the board after {n} squares" % length,
                xy
            ),
            Reason::Skips(count) => tr!(
                "{xy} is further along the path: going there would skip {n} square"
                    | "{xy} is further along the path: going there would skip {n} squares" % count,
                xy
            ),
            Reason::LeadsBack => tr!("{xy} leads back to {end}, where we have been", xy, end),
            Reason::NoBetter if has_path => {
                tr!("{xy} leads to {end}, and no shorter path goes that way", xy, end)
            }
            Reason::NoBetter => {
                tr!("{xy} leads to {end}, and the finish cannot be reached from there", xy, end)
            }
        }
    }
}
