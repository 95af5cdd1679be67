//! Solving a board by hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::explained_solution::{ExplainedSolution, Neighbour, Reason};
use super::fate::{Fate, Lead};
use super::flat_grid::FlatGrid;
use super::search::fewest_blanks;
use super::{Square, Trap};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::language::{Text, tr};

/// A player's arrows over the blanks of a board, which itself never history. If its path has no
/// blank, the player follows that path square by square instead.
#[derive(Debug)]
pub struct Puzzle {
    explained: Arc<ExplainedSolution>,
    guesses: BTreeMap<Position, Direction>,
    history: Vec<Guess>,
    par: usize,
    trail: Lead,
    hint: Option<Hint>,
    hints_used: usize,
}

/// One move: what the player had on a blank, and what they put there.
#[derive(Debug)]
struct Guess {
    at: Position,
    before: Option<Direction>,
    after: Option<Direction>,
}

/// The solver's reasoning at the first blank that is not yet right, as far as it has been told.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hint {
    pub at: Position,
    pub told: Vec<Neighbour>,
}

impl Puzzle {
    /// Returns `None` if the board has no path.
    pub fn new(explained: Arc<ExplainedSolution>) -> Option<Self> {
        explained.solution.path()?;
        let par = if explained.solution.is_unique() {
            explained.route().iter().filter(|&&at| takes_guess(&explained, at)).count()
        } else {
            fewest_blanks(&FlatGrid::of(explained.board.grid()))?
        };
        let (guesses, history) = (BTreeMap::new(), Vec::new());
        let trail = trail(&explained, &guesses);
        Some(Self { explained, guesses, history, par, trail, hint: None, hints_used: 0 })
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

    /// Says what counts as the path. On a legal board, one path meets it.
    pub fn task(&self) -> Text {
        let ExplainedSolution { board, solution, .. } = &*self.explained;
        if self.is_tracing() {
            return tr!("Follow the arrows from the ring to the flag, one square at a time.");
        }
        let has_decoys = || {
            let mut squares = board.grid().iter();
            squares.any(|(at, it)| *it != Square::Blank && self.explained.step_at(at).is_none())
        };
        let rule = if !solution.is_unique() {
            Some(tr!("Several paths lead there. Any of them wins, and par is the fewest arrows."))
        } else if Trap::of(board, solution).is_none() {
            // No second route reaches the finish, so the task need not say which one counts.
            None
        } else if has_decoys() {
            Some(tr!("Your path must pass every blank, and no arrow outside it may point into it."))
        } else {
            Some(tr!("Your path must use every arrow, and never pass two blanks in a row."))
        };
        let goal = tr!("Draw the missing arrows, so that they lead from the ring to the flag.");
        Text::join([goal].into_iter().chain(rule), " ")
    }

    /// Returns whether the path has no blank, and is only to be followed.
    pub fn is_tracing(&self) -> bool {
        self.explained.blank_steps().is_empty()
    }

    /// Returns the square that an arrow key fills: the last open one that the trail reaches.
    pub fn aim(&self) -> Option<Position> {
        self.trail.squares.iter().rfind(|&&at| takes_guess(&self.explained, at)).copied()
    }

    /// Fills or empties a blank. Any other square is left alone.
    pub fn guess(&mut self, at: Position, arrow: Option<Direction>) {
        let before = self.guesses.get(&at).copied();
        let fits = !self.is_tracing() || (at == self.trail.last() && arrow == self.right_arrow(at));
        if takes_guess(&self.explained, at) && fits && arrow != before {
            self.history.push(Guess { at, before, after: arrow });
            self.set(at, arrow);
        }
    }

    /// Returns how many guesses have been made and not taken back.
    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// Returns the fewest moves that solve it.
    pub fn par(&self) -> usize {
        self.par
    }

    /// Undoes the last guess.
    pub fn take_back(&mut self) {
        if let Some(Guess { at, before, .. }) = self.history.pop() {
            self.hint = None;
            self.set(at, before);
        }
    }

    /// Writes each guess as its row, its column and `w`, `a`, `s`, `d` or `.`, such as `2,0,w`.
    pub fn written_moves(&self) -> String {
        let write = |Guess { at, after, .. }: &Guess| {
            format!("{},{},{}", at.row, at.col, after.map_or('.', Direction::wasd))
        };
        self.history.iter().map(write).collect::<Vec<_>>().join(" ")
    }

    /// Starts afresh, and makes the guesses of [`Self::written_moves`] as far as they can be read.
    pub fn replay(&mut self, moves: &str, is_assisted: bool) {
        self.guesses.clear();
        self.history.clear();
        self.trail = trail(&self.explained, &self.guesses);
        self.hint = None;
        self.hints_used = is_assisted.into();
        let size = self.explained.board.size();
        let read = |word: &str| {
            let mut parts = word.split(',');
            let at = Position::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            size.contains(at).then_some((at, Direction::from_wasd(parts.next()?.parse().ok()?)))
        };
        for (at, arrow) in moves.split(' ').map_while(read) {
            self.guess(at, arrow);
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

    /// Turns the player's arrow clockwise, and takes it away after the last direction. Turning one
    /// arrow on and on is one move. On a path that is only followed, it steps on to or from `at`.
    pub fn turn(&mut self, at: Position) {
        if self.is_tracing() {
            let end = self.trail.last();
            let way = self.right_arrow(end);
            return self.guess(end, if at == end { way } else { end.direction_to(at) });
        }
        let next = self.guesses.get(&at).map_or(0, |&direction| direction as usize + 1);
        if let Some(Guess { before, .. }) = self.history.pop_if(|last| last.at == at) {
            self.set(at, before);
        }
        self.guess(at, Direction::ALL.get(next).copied());
    }

    /// A legal board has one right path. On any other, every way to the finish counts.
    pub fn is_solved(&self) -> bool {
        self.trail.fate == Fate::JoinsPath
            && (!self.explained.solution.is_legal() || self.trail.squares == self.explained.route())
    }

    /// Says how the attempt stands, in a sentence.
    pub fn status(&self) -> Text {
        match self.trail.fate {
            Fate::Circles => tr!("your arrows close a circle"),
            Fate::Exits => tr!("your arrows leave the board"),
            Fate::ReachesBlank if self.is_tracing() => {
                tr!("tap the next square, or press its arrow key")
            }
            Fate::ReachesBlank => {
                tr!("tap a blank to turn its arrow, or drag the way that it points")
            }
            Fate::JoinsPath if !self.is_solved() => {
                tr!("your arrows reach the flag, but not by the path that the task asks for")
            }
            Fate::OnPath | Fate::JoinsPath => tr!("your arrows reach the flag"),
        }
    }

    /// Rules out one more neighbour of the first blank that is not yet right, starting with the
    /// player's own wrong choice. When only one is left, it fills that in.
    pub fn ask_hint(&mut self) {
        if self.is_solved() {
            return;
        }
        self.hints_used += 1;
        if self.is_tracing() {
            return self.turn(self.trail.last());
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
    }

    /// Returns whether a blank of the path still lacks its right arrow.
    fn is_open(&self, at: Position) -> bool {
        self.guesses.get(&at).copied() != self.right_arrow(at)
    }

    fn right_arrow(&self, at: Position) -> Option<Direction> {
        self.explained.arrow_at(self.explained.step_at(at)?)
    }
}

impl Hint {
    /// Says the last thing that was told, without naming a square.
    pub fn advice(&self) -> Option<Text> {
        let Neighbour { direction: way, reason, .. } = *self.told.last()?;
        Some(match reason {
            Reason::Taken => tr!("That arrow points {way}.", way),
            Reason::OffBoard | Reason::Exits => tr!("Going {way} leads off the board.", way),
            Reason::CameFrom | Reason::LeadsBack => tr!("Going {way} leads back.", way),
            Reason::Circles => tr!("Going {way} leads into a circle.", way),
            Reason::Skips(_) => tr!("Going {way} would skip a part of the path.", way),
            Reason::Blank | Reason::NoBetter => tr!("You need not go {way}.", way),
        })
    }
}

fn takes_guess(explained: &ExplainedSolution, at: Position) -> bool {
    match explained.board.piece(at) {
        Square::Blank => !explained.blank_steps().is_empty(),
        Square::Arrow(_) => explained.blank_steps().is_empty(),
        Square::Finish => false,
    }
}

fn trail(explained: &ExplainedSolution, guesses: &BTreeMap<Position, Direction>) -> Lead {
    let board = &explained.board;
    Lead::follow(board.start(), board.size(), |at| {
        if takes_guess(explained, at) {
            guesses.get(&at).copied().map_or(Square::Blank, Square::Arrow)
        } else {
            board.piece(at)
        }
    })
}
