//! Packs a state of the search into a few bytes, which hold only what can differ from the start.

use crate::core::bomber::cell::Cell;
use crate::core::bomber::game::{Game, PlacedBomb};
use crate::core::bomber::item::PlayerId;
use crate::core::direction::Direction;
use crate::core::limits::MAX_ARENA_SIDE;
use crate::core::position::Position;

pub struct Codec {
    start: Game,
    hero: PlayerId,
    /// The start's cells without bombs and players.
    terrain: Vec<Cell>,
    /// The indices of the stones and gifts.
    fragile: Vec<usize>,
}

impl Codec {
    pub fn new(start: &Game, hero: PlayerId) -> Self {
        let bare =
            |&cell| if matches!(cell, Cell::Bomb | Cell::Player) { Cell::Grass } else { cell };
        let terrain: Vec<_> = start.cells.iter().map(bare).collect();
        let fragile = (0..terrain.len()).filter(|&it| terrain[it].burnt() != terrain[it]).collect();
        Self { start: start.clone(), hero, terrain, fragile }
    }

    /// Writes a game in which the hero lives. Without `facing`, it stands for all four facings.
    pub fn write(&self, game: &Game, facing: Option<Direction>, key: &mut Vec<u8>) {
        key.clear();
        for four in self.fragile.chunks(4) {
            let losses = four.iter().rev().map(|&index| {
                let (now, first) = (game.cells[index], self.terrain[index]);
                u8::from(now != first) << u8::from(now != first.burnt())
            });
            key.push(losses.fold(0, |byte, lost| byte << 2 | lost));
        }
        let mut living = 0;
        for &(at, player) in &game.players {
            living |= 1 << player.id;
            if player.id == self.hero {
                key.extend([at.row as u8, at.col as u8]);
                put(key, player.skates.into());
                put(key, player.throw.into());
            }
        }
        put(key, living << 2 | facing.map_or(0, |way| 4 | way as u64));
        for bomb in &game.bombs {
            key.extend([bomb.at.row as u8, bomb.at.col as u8]);
            put(key, bomb.range.min(MAX_ARENA_SIDE as u32).into());
            put(key, if bomb.due == PlacedBomb::DORMANT { 0 } else { 1 + bomb.due - game.turn });
        }
    }

    /// Unpacks `key` into `game`, and returns whether the hero's facing is known.
    pub fn read(&self, key: &[u8], game: &mut Game) -> bool {
        let (losses, mut rest) = key.split_at(self.fragile.len().div_ceil(4));
        game.turn = 0;
        game.cells.copy_from_slice(&self.terrain);
        for (number, &index) in self.fragile.iter().enumerate() {
            for _ in 0..losses[number / 4] >> (number % 4 * 2) & 3 {
                game.cells[index] = game.cells[index].burnt();
            }
        }
        let rest = &mut rest;
        let place = take_position(rest);
        let (skates, throw, flags) = (take(rest) as u32, take(rest) as u32, take(rest));
        game.players.clear();
        for &(mut at, mut player) in &self.start.players {
            if player.id == self.hero {
                (at, player.skates, player.throw) = (place, skates, throw);
                player.facing = Direction::ALL[flags as usize & 3];
            }
            // Ids start at 1, so their bits start above the three of the facing.
            if flags >> 2 & 1 << player.id != 0 {
                game.players.push((at, player));
                game.set(at, Cell::Player);
            }
        }
        game.bombs.clear();
        while !rest.is_empty() {
            let (at, range) = (take_position(rest), take(rest) as u32);
            game.bombs.push(PlacedBomb {
                due: take(rest).checked_sub(1).unwrap_or(PlacedBomb::DORMANT),
                at,
                range,
            });
            game.set(at, Cell::Bomb);
        }
        flags & 4 != 0
    }
}

/// Writes a varint: seven bits a byte, with the high bit set if more follow.
fn put(key: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}

fn take(key: &mut &[u8]) -> u64 {
    let (mut number, mut shift) = (0, 0);
    while let Some(&byte) = key.split_off_first() {
        number |= u64::from(byte & 0x7f) << shift;
        shift += 7;
        if byte < 0x80 {
            break;
        }
    }
    number
}

fn take_position(key: &mut &[u8]) -> Position {
    Position::new(take(key) as usize, take(key) as usize)
}
