//! Solving a board by hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Square;
use super::explained_solution::{ExplainedSolution, Neighbour, Reason};
use super::fate::{Fate, Lead};

use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::language::{Text, tr};

/// A player's arrows over the blanks of a board, which itself never changes.
#[derive(Debug)]
pub struct Puzzle {
    explained: Arc<ExplainedSolution>,
    guesses: BTreeMap<Position, Direction>,
    /// Each change is stored with the arrow that stood there before.
    changes: Vec<(Position, Option<Direction>)>,
    trail: Lead,
    hint: Option<Hint>,
    hints_used: usize,
}

/// The solver's reasoning at the first blank that is not yet right, as far as it has been told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub at: Position,
    pub told: Vec<Neighbour>,
}

impl Puzzle {
    /// Returns `None` if the board has no path.
    pub fn new(explained: Arc<ExplainedSolution>) -> Option<Self> {
        explained.solution.path()?;
        let guesses = BTreeMap::new();
        let trail = trail(&explained, &guesses);
        Some(Self { explained, guesses, changes: Vec::new(), trail, hint: None, hints_used: 0 })
    }

    pub fn explained(&self) -> &Arc<ExplainedSolution> {
        &self.explained
    }

    pub fn guesses(&self) -> &BTreeMap<Position, Direction> {
        &self.guesses
    }

    /// Returns where the board's arrows and the player's lead from the start.
    pub fn trail(&self) -> &Lead {
        &self.trail
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn hints_used(&self) -> usize {
        self.hints_used
    }

    /// Fills or empties a blank. Any other square is left alone.
    pub fn guess(&mut self, at: Position, arrow: Option<Direction>) {
        let before = self.guesses.get(&at).copied();
        if self.explained.board.piece(at) == Square::Blank && arrow != before {
            self.changes.push((at, before));
            self.set(at, arrow);
        }
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Undoes the last guess.
    pub fn take_back(&mut self) {
        if let Some((at, before)) = self.changes.pop() {
            self.hint = None;
            self.set(at, before);
        }
    }

    fn set(&mut self, at: Position, arrow: Option<Direction>) {
        match arrow {
            Some(direction) => self.guesses.insert(at, direction),
            None => self.guesses.remove(&at),
        };
        self.trail = trail(&self.explained, &self.guesses);
        if self.is_solved() || self.hint.as_ref().is_some_and(|hint| !self.is_open(hint.at)) {
            self.hint = None;
        }
    }

    /// Turns the player's arrow clockwise, and takes it away after the last direction.
    pub fn turn(&mut self, at: Position) {
        let next = self.guesses.get(&at).map_or(0, |&direction| direction as usize + 1);
        self.guess(at, Direction::ALL.get(next).copied());
    }

    /// A legal board has one right path. On any other, every way to the finish counts.
    pub fn is_solved(&self) -> bool {
        self.trail.fate == Fate::JoinsPath
            && (!self.explained.solution.is_legal() || self.trail.squares == self.explained.route())
    }

    /// Says how the attempt stands, in a sentence.
    pub fn status(&self) -> Text {
        let last = self.explained.board.xy(self.trail.last());
        match self.trail.fate {
            Fate::Circles => tr!("your arrows close a circle at {last}", last),
            Fate::Exits => tr!("your arrows leave the board at {last}", last),
            Fate::ReachesBlank => tr!("your arrows stop at the blank {last}", last),
            Fate::JoinsPath if !self.is_solved() => tr!(
                "your arrows reach the finish at {last}, \
                 but not by the path that obeys the viruses' rules",
                last
            ),
            Fate::OnPath | Fate::JoinsPath => tr!("your arrows reach the finish at {last}", last),
        }
    }

    /// Rules out one more neighbour of the first blank that is not yet right, starting with the
    /// player's own wrong choice. When only one is left, it fills that in.
    pub fn ask_hint(&mut self) {
        if self.is_solved() {
            return;
        }
        let explained = Arc::clone(&self.explained);
        let mut steps = explained.blank_steps().iter().copied();
        let Some(step) = steps.find(|&step| self.is_open(explained.route()[step])) else { return };
        let at = explained.route()[step];
        let mut told =
            self.hint.take().filter(|hint| hint.at == at).map_or(Vec::new(), |hint| hint.told);

        let mut untold: Vec<_> = Direction::ALL
            .into_iter()
            .filter(|&direction| told.iter().all(|known| known.direction != direction))
            .map(|direction| explained.weigh(step, direction))
            .collect();
        // These two reasons are too obvious to be hints of their own, so they come with the first.
        told.extend(
            untold.extract_if(.., |it| matches!(it.reason, Reason::OffBoard | Reason::CameFrom)),
        );
        let chosen = self.guesses.get(&at);
        let next = untold
            .into_iter()
            .min_by_key(|it| (it.reason == Reason::Taken, Some(&it.direction) != chosen));
        if let Some(way) = next.as_ref().filter(|next| next.reason == Reason::Taken) {
            self.guess(at, Some(way.direction));
        }
        told.extend(next);
        self.hint = (!self.is_solved()).then_some(Hint { at, told });
        self.hints_used += 1;
    }

    /// Returns whether a blank of the path still lacks its right arrow.
    fn is_open(&self, at: Position) -> bool {
        let right = self.explained.step_at(at).and_then(|step| self.explained.arrow_at(step));
        self.guesses.get(&at).copied() != right
    }
}

fn trail(explained: &ExplainedSolution, guesses: &BTreeMap<Position, Direction>) -> Lead {
    let board = &explained.board;
    Lead::follow(board.start(), board.size(), |at| match board.piece(at) {
        Square::Blank => guesses.get(&at).copied().map_or(Square::Blank, Square::Arrow),
        square => square,
    })
}
