//! Estimates how far a state is from a win, for the beam. It may err either way.

use std::collections::HashMap;

use super::store::hash;
use crate::core::bomber::cell::Cell;
use crate::core::bomber::game::Game;
use crate::core::bomber::item::{Player, PlayerId};
use crate::core::bomber::travel_cost::{STONE, travel_costs};
use crate::core::position::Position;

/// A gift is worth this many steps.
const GIFT: i64 = 2;
/// Sitting out a longer fuse is left to A*, which does not pace about meanwhile.
pub const LONGEST_WAIT: u32 = 200;

pub struct Heuristic {
    opponents: Vec<Position>,
    /// `tours[set][first]` is the cost to start at `first` and take every opponent in `set`.
    tours: Vec<Vec<u32>>,
    /// The cost from each cell, for each set of stones and opponents that has been met.
    tables: HashMap<u64, Vec<u32>>,
    most_tables: usize,
    obstacles: Vec<u8>,
}

impl Heuristic {
    pub fn new(start: &Game, hero: PlayerId, budget_bytes: usize) -> Self {
        let others = start.players.iter().filter(|(_, player)| player.id != hero);
        let opponents: Vec<_> = others.map(|(at, _)| *at).collect();
        let from: Vec<_> = opponents.iter().map(|&at| travel_costs(start, [(at, 0)])).collect();
        let mut tours: Vec<Vec<u32>> = Vec::new();
        for set in 0..1_usize << opponents.len() {
            let tour = |first: usize| {
                let rest = set & !(1 << first);
                let nexts = (0..opponents.len()).filter(|next| rest >> next & 1 != 0);
                let via = |next: usize| from[first][start.size.index(opponents[next])];
                let onward = nexts.filter(|_| rest < set).map(|next| via(next) + tours[rest][next]);
                STONE + onward.min().unwrap_or(0)
            };
            tours.push((0..opponents.len()).map(tour).collect());
        }
        let most_tables = budget_bytes / (start.size.area() * size_of::<u32>() + 100);
        Self { opponents, tours, tables: HashMap::new(), most_tables, obstacles: Vec::new() }
    }

    /// Lets the lit bombs of `game` explode, and returns the cheapest tour from there in half
    /// steps.
    pub fn estimate(&mut self, game: &mut Game, (at, hero): (Position, Player)) -> i64 {
        let now = game.turn;
        while game.explode_next(&mut drop) {}
        let wait = (game.turn - now).min(LONGEST_WAIT.into()) as i64;
        let lives = |&place: &Position| place != at && game.cell(place) == Cell::Player;
        let set = self.opponents.iter().rfold(0, |set, place| set << 1 | usize::from(lives(place)));
        if set == 0 {
            return 2 * wait - 2 * GIFT * gifts(hero);
        }

        self.obstacles.clear();
        self.obstacles.extend(game.cells.iter().map(|cell| u8::from(cell.hides_grass())));
        self.obstacles.push(set as u8);
        if self.tables.len() > self.most_tables {
            self.tables.clear();
        }
        let table = self.tables.entry(hash(&self.obstacles)).or_insert_with(|| {
            let firsts = (0..self.opponents.len()).filter(|first| set >> first & 1 != 0);
            travel_costs(game, firsts.map(|first| (self.opponents[first], self.tours[set][first])))
        });
        let steps = i64::from(table[game.size.index(at)]) - GIFT * gifts(hero);
        2 * steps + wait.min(game.fuse.into())
    }
}

fn gifts(hero: Player) -> i64 {
    i64::from(hero.skates) + i64::from(hero.throw)
}
