//! A drawing under the user's choices: its boards, what each symbol means, and what is in doubt.

use std::cmp::Reverse;

use super::{Board, Crop, Cut, Drawing, Legend, Meaning, Symbol, SymbolId};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::{Choices, pixels};
use crate::language::tr;

/// What the file and the choices leave open, in the order in which it is best answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    Layers,
    Board,
    Walls,
    Start,
}

/// Whatever is in doubt holds a suggestion.
pub struct Reading {
    /// There is at least one.
    pub boards: Vec<Board>,
    /// For each symbol, these are the cells of the boards that hold it, and what it means.
    pub counts: Vec<usize>,
    pub meanings: Vec<Meaning>,
    /// Each comes with its reason.
    pub doubts: Vec<(Doubt, Diagnostic)>,
}

impl Drawing {
    pub fn read(&self, choices: &Choices) -> Result<Reading, Diagnostic> {
        let (boards, doubt) = self.boards_under(choices)?;
        let mut counts = vec![0; self.symbols.len()];
        let cells = boards.iter().flat_map(|board| board.cut.symbols(self));
        cells.for_each(|id| counts[usize::from(id)] += 1);
        let mut reading = Reading { boards, counts, meanings: Vec::new(), doubts: Vec::new() };
        if self.layers.is_in_doubt {
            let reason =
                tr!("the file has several layers, and does not say which hold the barriers");
            reading.doubts.push((Doubt::Layers, Diagnostic::error("choose-layer", reason)));
        }
        reading.doubts.extend(doubt.map(|reason| (Doubt::Board, reason)));
        reading.meanings = reading.usual_meanings(self);
        reading.apply(self, choices);
        if choices.walls.is_none() {
            reading.judge_walls(self);
        }
        if choices.starts.is_empty() && choices.start_at.is_none() {
            reading.judge_start(self);
        }
        Ok(reading)
    }

    fn boards_under(
        &self,
        choices: &Choices,
    ) -> Result<(Vec<Board>, Option<Diagnostic>), Diagnostic> {
        let whole = Size::checked(self.size().rows, self.size().cols, usize::MAX)?;
        if choices.crop.is_none() && choices.size.is_none() {
            if let Some(refusal) = &self.refusal {
                return Err(refusal.clone());
            }
            if self.boards.is_empty() {
                let part = Size::new(whole.rows.min(MAX_SIDE), whole.cols.min(MAX_SIDE));
                let reason = Diagnostic::error("choose-board", tr!("no board shows in the file"));
                return Ok((vec![Board::new(Cut::whole(Crop::all_of(part)))], Some(reason)));
            }
            return Ok((self.boards.clone(), self.doubt.clone()));
        }
        let crop = choices.crop.unwrap_or(Crop::all_of(whole));
        if crop.right() > whole.cols || crop.bottom() > whole.rows || crop.size().area() == 0 {
            let message = tr!(
                "the crop must be a part of the file, which is {width} wide and {height} high",
                width = whole.cols,
                height = whole.rows
            );
            return Err(Diagnostic::error("bad-crop", message));
        }
        let (cut, doubt) = match choices.size {
            None if self.legend == Legend::Colours => pixels::find_cells(self, crop),
            size => {
                let size = size.unwrap_or(crop.size());
                (Cut::evenly(crop, Size::checked(size.rows, size.cols, MAX_SIDE)?), None)
            }
        };
        let overlaps = |board: &&Board| {
            board.cut.crop.top < crop.bottom() && crop.top < board.cut.crop.bottom()
        };
        let board = match self.boards.iter().find(overlaps) {
            Some(seen) => Board { cut, usual_start: None, ..seen.clone() },
            None => Board::new(cut),
        };
        Ok((vec![board], doubt))
    }
}

impl Reading {
    /// Returns the symbols that some cell holds, the most frequent first.
    pub fn used(&self) -> Vec<usize> {
        let mut used: Vec<_> = (0..self.counts.len()).filter(|&id| self.counts[id] > 0).collect();
        used.sort_by_key(|&id| Reverse(self.counts[id]));
        used
    }

    pub fn meaning(&self, id: SymbolId) -> Meaning {
        self.meanings[usize::from(id)]
    }

    /// Returns the names of the symbols in use whose meaning is `wanted`.
    pub fn names(&self, drawing: &Drawing, wanted: impl Fn(Meaning) -> bool) -> Vec<String> {
        let found = self.used().into_iter().filter(|&id| wanted(self.meanings[id]));
        found.map(|id| drawing.symbols[id].name.clone()).collect()
    }

    fn apply(&mut self, drawing: &Drawing, choices: &Choices) {
        for (symbol, meaning) in drawing.symbols.iter().zip(&mut self.meanings) {
            let place_in = |words: &[String]| words.iter().position(|it| symbol.answers_to(it));
            let is_wall = choices.walls.as_deref().map(|walls| place_in(walls).is_some());
            *meaning = match (place_in(&choices.starts), *meaning) {
                // A chosen symbol may come many times, which rank 0 does not allow.
                (Some(place), usual) => {
                    let rank = place.min(200) as u8 + 1;
                    match usual {
                        Meaning::Start { heading, .. } => Meaning::Start { rank, heading },
                        _ => Meaning::Start { rank, heading: Direction::Right },
                    }
                }
                _ if place_in(&choices.stones).is_some() => Meaning::Stone,
                _ if is_wall == Some(true) => Meaning::Barrier,
                (_, Meaning::Start { .. }) if !choices.starts.is_empty() => Meaning::Free,
                (_, Meaning::Barrier | Meaning::Other) if is_wall.is_some() => Meaning::Free,
                (_, usual) => usual,
            };
        }
    }

    /// Returns `choices` with the suggestion filled in for each doubt.
    pub fn answers(&self, drawing: &Drawing, choices: &Choices) -> Choices {
        let mut answers = choices.clone();
        for (doubt, _) in &self.doubts {
            match (doubt, &self.boards[..]) {
                (Doubt::Layers, _) => answers.layers = drawing.layers.taken_paths(),
                (Doubt::Board, [Board { cut, .. }]) if cut.is_even() => {
                    answers.crop = Some(cut.crop);
                    let is_plain =
                        cut.size() == cut.crop.size() && drawing.legend != Legend::Colours;
                    answers.size = (!is_plain).then(|| cut.size());
                }
                (Doubt::Board, _) => answers.accepts = true,
                (Doubt::Walls, _) => {
                    answers.walls = Some(self.names(drawing, |it| it == Meaning::Barrier));
                }
                (Doubt::Start, _) => {
                    answers.starts = self.names(drawing, |it| matches!(it, Meaning::Start { .. }));
                }
            }
        }
        answers
    }

    /// Forgets the symbols that were chosen for a larger box, and that no cell holds now.
    pub fn drop_absent_symbols(&self, drawing: &Drawing, choices: &mut Choices) {
        for words in choices.walls.iter_mut().chain([&mut choices.stones, &mut choices.starts]) {
            words.retain(|word| self.holds(drawing, word));
        }
    }

    /// Returns whether some cell holds the symbol that a user means by `word`.
    pub(super) fn holds(&self, drawing: &Drawing, word: &str) -> bool {
        let mut symbols = drawing.symbols.iter().zip(&self.counts);
        symbols.any(|(symbol, &count)| count > 0 && symbol.answers_to(word))
    }
}

impl Symbol {
    /// Returns whether a user means this symbol by `word`. A colour may lack its `#`, which shells
    /// dislike.
    pub(super) fn answers_to(&self, word: &str) -> bool {
        let is_colour = || word.trim_start_matches('#').eq_ignore_ascii_case(&self.name[1..]);
        word == self.name
            || (!self.label.is_empty() && word.eq_ignore_ascii_case(&self.label))
            || (self.colour.is_some() && is_colour())
    }
}
