//! What many games on one map add up to.

use serde::{Deserialize, Serialize};

use super::PlayedGame;
use crate::core::snake::{Death, Status};
use crate::language::{Argument, Text, display_as_text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub status: Status,
    pub score: u64,
    pub ticks: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaytestResults(Vec<GameResult>);

impl PlaytestResults {
    pub fn add(&mut self, &PlayedGame { status, score, ref moves }: &PlayedGame) {
        self.0.push(GameResult { status, score, ticks: moves.len() as u64 });
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    /// The results are in the order of their seeds.
    pub fn ends(&self) -> &[GameResult] {
        &self.0
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|end| end.status == Status::Won).count()
    }

    /// Returns the share of the games that were won, from 0 to 1.
    pub fn clear_rate(&self) -> f64 {
        self.wins() as f64 / self.games().max(1) as f64
    }

    pub fn deaths(&self) -> impl Iterator<Item = Death> {
        self.0.iter().filter_map(|end| end.status.death())
    }

    pub fn mean_score(&self) -> f64 {
        self.0.iter().map(|end| end.score).sum::<u64>() as f64 / self.games().max(1) as f64
    }

    pub fn mean_ticks(&self) -> u64 {
        self.0.iter().map(|end| end.ticks).sum::<u64>() / self.games().max(1) as u64
    }
}

impl Argument for PlaytestResults {
    fn to_text(&self) -> Text {
        let (won, dead) = (self.wins(), self.deaths().count());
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

display_as_text!(PlaytestResults);
