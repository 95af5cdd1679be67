//! What many games on one map add up to.

use std::fmt;

use super::Flight;
use crate::core::snake::{Death, Status};
use crate::core::words::counted;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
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

impl fmt::Display for Spread {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, wins, deaths) = (self.games(), self.wins, self.deaths().len());
        write!(formatter, "{}: {wins} won, {deaths} dead", counted(games, "game"))?;
        match games - wins - deaths {
            0 => Ok(()),
            stopped => write!(formatter, ", {stopped} stopped at the cap"),
        }
    }
}
