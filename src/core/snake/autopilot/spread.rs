//! What many games on one map add up to.

use super::Flight;
use crate::core::snake::{Death, Status};
use crate::language::{Argument, Text, display_as_text, tr};

#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Spread {
    scores: Vec<u64>,
    deaths: Vec<Death>,
    wins: usize,
    ticks: u64,
}

impl Spread {
    pub fn add(&mut self, flight: &Flight) {
        self.scores.push(flight.score);
        self.deaths.extend(flight.status.death());
        self.wins += usize::from(flight.status == Status::Won);
        self.ticks += flight.moves.len() as u64;
    }

    pub fn games(&self) -> usize {
        self.scores.len()
    }

    /// In the order of the games.
    pub fn scores(&self) -> &[u64] {
        &self.scores
    }

    pub fn deaths(&self) -> &[Death] {
        &self.deaths
    }

    pub fn mean_score(&self) -> f64 {
        self.scores.iter().sum::<u64>() as f64 / self.games().max(1) as f64
    }

    pub fn mean_ticks(&self) -> u64 {
        self.ticks / self.games().max(1) as u64
    }
}

impl Argument for Spread {
    fn to_text(&self) -> Text {
        let (won, dead) = (self.wins, self.deaths().len());
        let stopped = self.games() - won - dead;
        if stopped == 0 {
            return tr!(
                "{n} game: {won} won, {dead} dead"
                    | "{n} games: {won} won, {dead} dead" % self.games(),
                won,
                dead
            );
        }
        tr!(
            "{n} game: {won} won, {dead} dead, {stopped} stopped at the cap"
                | "{n} games: {won} won, {dead} dead, {stopped} stopped at the cap" % self.games(),
            won,
            dead,
            stopped
        )
    }
}

display_as_text!(Spread);
