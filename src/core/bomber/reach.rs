//! What could ever happen in a game, supposing that every obstacle may be cleared.

use std::collections::BTreeSet;

use super::cell::Cell;
use super::game::{Game, Laid};
use super::item::{Player, PlayerId};
use crate::core::direction::Direction;
use crate::core::position::Position;

impl Game {
    /// The cells with grass at their base that are joined to `start`.
    pub(super) fn land_around(&self, start: Position) -> BTreeSet<Position> {
        let (mut land, mut waiting) = (BTreeSet::from([start]), vec![start]);
        while let Some(at) = waiting.pop() {
            let neighbours = self.size.neighbours(at);
            waiting.extend(neighbours.filter(|&next| self.is_land(next) && land.insert(next)));
        }
        land
    }

    /// Another player whom no blast can ever reach while only `hero` acts.
    pub(super) fn safe_from(&self, (start, hero): (Position, Player)) -> Option<PlayerId> {
        let land = self.land_around(start);
        let is_gift = |at: &&Position| matches!(self.cell(**at), Cell::Throw | Cell::StoneOnThrow);
        let throw = hero.throw.saturating_add(land.iter().filter(is_gift).count() as u32);
        let movable = self.bombs.iter().filter(|bomb| throw > 0 && land.contains(&bomb.at));
        let range = movable.map(|bomb| bomb.range).fold(hero.bomb, u32::max);

        let mut landings = vec![false; self.size.area()];
        for &at in &land {
            self.mark_cross(&mut landings, at, throw);
        }
        let mut threatened = vec![false; self.size.area()];
        for at in self.size.positions() {
            if range > 0 && landings[self.size.index(at)] && self.is_land(at) {
                self.mark_cross(&mut threatened, at, range);
            }
        }
        let mut quiet = self.bombs.clone();
        while let Some(index) = quiet
            .iter()
            .rposition(|bomb| bomb.due != Laid::DORMANT || threatened[self.size.index(bomb.at)])
        {
            let bomb = quiet.swap_remove(index);
            self.mark_cross(&mut threatened, bomb.at, bomb.range);
        }
        let mut others = self.players.iter().filter(|(_, player)| player.id != hero.id);
        others.find(|(at, _)| !threatened[self.size.index(*at)]).map(|(_, player)| player.id)
    }

    fn is_land(&self, at: Position) -> bool {
        self.cell(at).burnt() != Cell::Hole
    }

    fn mark_cross(&self, marks: &mut [bool], centre: Position, range: u32) {
        let arms = Direction::ALL.map(|way| self.size.ray(centre, way).take(range as usize));
        for at in arms.into_iter().flatten().chain([centre]) {
            marks[self.size.index(at)] = true;
        }
    }
}
