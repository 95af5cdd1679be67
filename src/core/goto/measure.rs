//! How hard a board is to solve by hand, in figures.

use super::Square;
use super::flat_grid::FlatGrid;
use super::solve::arrows_along;
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::{Argument, Text, tr};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BoardMetrics {
    pub path_length: usize,
    pub bends: usize,
    /// Only blanks on the path count.
    pub blanks: usize,
    /// A false lead starts at each decoy beside those blanks.
    pub false_leads: usize,
    /// This counts the false leads of three squares or more.
    pub misleading: usize,
    pub longest_lead: usize,
    /// This is the total length of all false leads, and so the work of ruling them out.
    pub lead_squares: usize,
}

impl BoardMetrics {
    pub fn of(grid: &Grid<Square>, path: &[Position]) -> Self {
        let (size, squares) = (grid.size(), FlatGrid::of(grid));
        let turns = arrows_along(path).zip(arrows_along(path).skip(1));
        let bends = turns.filter(|((_, before), (_, after))| before != after).count();
        let mut measure = Self { path_length: path.len(), bends, ..Self::default() };

        let mut leads = LeadLengths::new(&squares, path);
        let mut counted = FlatGrid::marking(size, path);
        for &blank in path.iter().filter(|&&at| squares[at] == Square::Blank) {
            measure.blanks += 1;
            for at in size.neighbours(blank).filter(|&at| squares[at] != Square::Blank) {
                if !std::mem::replace(&mut counted[at], true) {
                    let length = leads.of(at);
                    measure.false_leads += 1;
                    measure.misleading += usize::from(length >= 3);
                    measure.longest_lead = measure.longest_lead.max(length);
                    measure.lead_squares += length;
                }
            }
        }
        measure
    }

    pub fn mean_lead(&self) -> f64 {
        self.lead_squares as f64 / self.false_leads.max(1) as f64
    }
}

impl Argument for BoardMetrics {
    fn to_text(&self) -> Text {
        tr!(
            "a path of {squares} with {bends} and {blanks}; \
             {leads} of {mean} squares on average and {longest} at most",
            squares = tr!("{n} square" | "{n} squares" % self.path_length),
            bends = tr!("{n} bend" | "{n} bends" % self.bends),
            blanks = tr!("{n} blank" | "{n} blanks" % self.blanks),
            leads = tr!("{n} false lead" | "{n} false leads" % self.false_leads),
            mean = Text::decimal(self.mean_lead(), 1),
            longest = self.longest_lead,
        )
    }
}

/// Counts the decoys ahead of a square, itself included. Leads merge, so the counts are cached.
struct LeadLengths<'a> {
    squares: &'a FlatGrid<Square>,
    known: FlatGrid<Option<u32>>,
    walk: Vec<Position>,
}

impl<'a> LeadLengths<'a> {
    fn new(squares: &'a FlatGrid<Square>, path: &[Position]) -> Self {
        let mut known = FlatGrid::filled(squares.size(), None);
        for &at in path {
            known[at] = Some(0);
        }
        Self { squares, known, walk: Vec::new() }
    }

    fn of(&mut self, from: Position) -> usize {
        let mut next = Some(from);
        while let Some(at) = next.filter(|&at| self.known[at].is_none()) {
            let Square::Arrow(direction) = self.squares[at] else { break };
            self.known[at] = Some(0);
            self.walk.push(at);
            next = self.squares.size().step(at, direction);
        }
        if let Some(entry) = self.walk.iter().position(|&at| Some(at) == next) {
            let round = (self.walk.len() - entry) as u32;
            for at in self.walk.drain(entry..) {
                self.known[at] = Some(round);
            }
        }
        let mut length = next.and_then(|at| self.known[at]).unwrap_or(0);
        while let Some(at) = self.walk.pop() {
            length += 1;
            self.known[at] = Some(length);
        }
        length as usize
    }
}
