//! Computes a lower bound on the turns of a win.
//!
//! It comes from a relaxed game, in which the hero makes every move at once, takes no harm, and
//! keeps whatever any move gains. Each set of cells below therefore only grows, and after any turn
//! it holds all that the real game could have there by then.

use std::collections::VecDeque;

use super::bits::{Bits, Rows};
use crate::core::answer::Need;
use crate::core::bomber::cell::Cell;
use crate::core::bomber::game::{Game, PlacedBomb};
use crate::core::bomber::item::{Player, PlayerId};
use crate::core::direction::Direction;
use crate::core::limits::MAX_ARENA_SIDE;
use crate::core::position::Position;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast(u64),
    /// No blast can ever reach this player.
    Safe(PlayerId),
}

/// When to settle for a lower bound than could be had.
#[derive(Clone, Copy)]
pub struct Limit {
    pub turns: u64,
    /// Work is counted in the words of bits that are shifted.
    pub work: usize,
}

/// `may_follow` says that a `bomb` or `throw` may come first, without a step or a turn before it.
pub fn bound(game: &Game, hero: (Position, Player), may_follow: bool, limit: Limit) -> Bound {
    const LARGEST: usize = MAX_ARENA_SIDE + 1;
    match Rows::words(game.size) {
        ..=1 => RelaxedGame::<1>::new(game, hero, may_follow).run(game, limit),
        2 => RelaxedGame::<2>::new(game, hero, may_follow).run(game, limit),
        3 => RelaxedGame::<3>::new(game, hero, may_follow).run(game, limit),
        4..=5 => RelaxedGame::<5>::new(game, hero, may_follow).run(game, limit),
        6..=17 => RelaxedGame::<17>::new(game, hero, may_follow).run(game, limit),
        _ => RelaxedGame::<LARGEST>::new(game, hero, may_follow).run(game, limit),
    }
}

struct RelaxedGame<const WORDS: usize> {
    rows: Rows,
    hero: Player,
    board: Bits<WORDS>,
    walls: Bits<WORDS>,
    /// The cells with grass at their base.
    land: Bits<WORDS>,
    skates_gifts: Bits<WORDS>,
    throw_gifts: Bits<WORDS>,
    /// The other players who cannot have been hit yet.
    targets: Bits<WORDS>,
    /// The hero can stand on these cells.
    reached: Bits<WORDS>,
    /// The hero can face these cells, in each direction.
    faced: [Bits<WORDS>; 4],
    /// These cells can be free to step or plant on.
    open: Bits<WORDS>,
    /// These cells can let a blast through.
    clear: Bits<WORDS>,
    planted: Bits<WORDS>,
    /// The first group is that of the hero's own bombs.
    groups: Vec<BombGroup<WORDS>>,
    /// The turn on which planted bombs go off, earliest first.
    fuses: VecDeque<(u64, Bits<WORDS>)>,
    work: usize,
}

/// The bombs of one range.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BombGroup<const WORDS: usize> {
    range: u32,
    lying: Bits<WORDS>,
    thrown: Bits<WORDS>,
    exploding: Bits<WORDS>,
    /// These bombs' blasts have been traced through the current `clear`.
    traced: Bits<WORDS>,
}

impl<const WORDS: usize> BombGroup<WORDS> {
    fn among(groups: &mut Vec<Self>, range: u32) -> &mut Self {
        let (range, none) = (range.min(MAX_ARENA_SIDE as u32), Bits::NONE);
        let index = groups.iter().position(|group| group.range == range).unwrap_or_else(|| {
            groups.push(Self { range, lying: none, thrown: none, exploding: none, traced: none });
            groups.len() - 1
        });
        &mut groups[index]
    }
}

impl<const WORDS: usize> RelaxedGame<WORDS> {
    fn new(game: &Game, (start, hero): (Position, Player), may_follow: bool) -> Self {
        let rows = Rows::of(game.size);
        let mut sets = [Bits::NONE; Cell::COUNT];
        for (row, cells) in game.cells.chunks(game.size.cols).enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                rows.insert(&mut sets[cell as usize], Position::new(row, col));
            }
        }
        let all =
            |cells: &[Cell]| cells.iter().fold(Bits::NONE, |all, &it| all | sets[it as usize]);
        let board = sets.iter().fold(Bits::NONE, |all, &set| all | set);
        let reached = rows.only(start);
        let open = all(&[Cell::Grass, Cell::Skates, Cell::Throw]) | reached;
        let mut groups = Vec::new();
        BombGroup::among(&mut groups, hero.bomb);
        for bomb in &game.bombs {
            rows.insert(&mut BombGroup::among(&mut groups, bomb.range).lying, bomb.at);
        }
        let mut faced = [Bits::NONE; 4];
        if may_follow {
            faced[hero.facing as usize] = rows.step(reached, hero.facing);
        }
        // To do without an action is to have no capacity for it, and to gain none from gifts.
        let capacity = |action, own| if game.solver_may_use(action) { own } else { 0 };
        let gifts = |action, cells: &[Cell]| {
            if game.solver_may_use(action) { all(cells) } else { Bits::NONE }
        };
        Self {
            rows,
            hero: Player {
                bomb: capacity(Need::Bomb, hero.bomb),
                skates: capacity(Need::Dash, hero.skates),
                throw: capacity(Need::Throw, hero.throw),
                ..hero
            },
            board,
            walls: all(&[Cell::Wall]),
            land: board - all(&[Cell::Hole, Cell::StoneAtBase, Cell::Wall]),
            skates_gifts: gifts(Need::Dash, &[Cell::Skates, Cell::StoneOnSkates]),
            throw_gifts: gifts(Need::Throw, &[Cell::Throw, Cell::StoneOnThrow]),
            targets: all(&[Cell::Player]) - reached,
            reached,
            faced,
            open,
            clear: open | all(&[Cell::Hole, Cell::Bomb, Cell::Player]),
            planted: Bits::NONE,
            groups,
            fuses: VecDeque::new(),
            work: 0,
        }
    }

    fn run(mut self, game: &Game, limit: Limit) -> Bound {
        let due =
            |bomb: &&PlacedBomb| (bomb.due != PlacedBomb::DORMANT).then(|| bomb.due - game.turn);
        let mut placed = game.bombs.iter().rev().peekable();
        let mut turn = 1;
        while turn < limit.turns && self.work < limit.work {
            let before = (self.reached, self.faced, self.open, self.clear);
            let has_thrown = self.throw();
            let planted = self.plant();
            self.walk();
            if !planted.is_empty() {
                // A bomb that goes off in the turn that plants it takes the hero with it.
                self.fuses.push_back((turn + u64::from(game.fuse.max(1)), planted));
            }
            while let Some((_, bombs)) = self.fuses.pop_front_if(|(due, _)| *due <= turn) {
                self.groups[0].exploding |= bombs;
            }
            while let Some(bomb) = placed.next_if(|bomb| due(bomb).is_some_and(|due| due <= turn)) {
                self.rows
                    .insert(&mut BombGroup::among(&mut self.groups, bomb.range).exploding, bomb.at);
            }
            self.explode(limit.work);
            if self.targets.is_empty() || self.work >= limit.work {
                break;
            }
            self.groups[0].lying |= planted;

            turn += 1;
            let is_calm = !has_thrown && planted.is_empty();
            if is_calm && before == (self.reached, self.faced, self.open, self.clear) {
                let next = [self.fuses.front().map(|(due, _)| *due), placed.peek().and_then(due)];
                match next.into_iter().flatten().min() {
                    Some(due) => turn = due,
                    None => return Bound::Safe(self.survivor(game)),
                }
            }
        }
        Bound::AtLeast(turn)
    }

    fn survivor(&self, game: &Game) -> PlayerId {
        let is_target = |at| !(self.rows.only(at) & self.targets).is_empty();
        game.players.iter().find(|(at, _)| is_target(*at)).expect("a target is a player").1.id
    }

    fn capacity(&self, own: u32, gifts: Bits<WORDS>) -> u32 {
        own.saturating_add((gifts & self.reached).count())
    }

    /// Returns whether a bomb can now lie in a new place.
    fn throw(&mut self) -> bool {
        let cells = self.capacity(self.hero.throw, self.throw_gifts);
        let mut is_news = false;
        for index in (0..self.groups.len()).take_while(|_| cells > 0) {
            let (mut lifted, mut passed) = (Bits::NONE, Bits::NONE);
            for way in Direction::ALL {
                let from = self.faced[way as usize] & self.groups[index].lying;
                lifted |= from;
                passed |= self.ray(from, way, cells, self.board);
            }
            self.open |= lifted;
            let (group, landed) = (&mut self.groups[index], passed & self.open);
            is_news |= !(landed - group.thrown).is_empty();
            group.thrown |= landed;
            group.lying |= landed;
        }
        is_news
    }

    /// Returns the cells that could not take a bomb before.
    fn plant(&mut self) -> Bits<WORDS> {
        if self.hero.bomb == 0 {
            return Bits::NONE;
        }
        let faced = self.faced.iter().fold(Bits::NONE, |all, &cells| all | cells);
        let new = (faced & self.open) - self.planted;
        self.planted |= new;
        new
    }

    fn walk(&mut self) {
        let (from, dash) = (self.reached, self.capacity(self.hero.skates, self.skates_gifts));
        for way in Direction::ALL {
            let walked = self.ray(from, way, dash.saturating_add(1), self.open) & self.open;
            self.faced[way as usize] = self.rows.step(from | walked, way);
            self.reached |= walked;
        }
    }

    fn explode(&mut self, most_work: usize) {
        // A bomb's fuse is not followed through a throw, so any that has run out may be its own.
        for group in self.groups.iter_mut().filter(|group| !group.exploding.is_empty()) {
            group.exploding |= group.thrown;
            group.traced = Bits::NONE;
        }
        let mut hit = Bits::NONE;
        while let Some(group) = self.groups.iter_mut().find(|group| group.traced != group.exploding)
            && self.work < most_work
        {
            let (bombs, range) = (group.exploding - group.traced, group.range);
            group.traced = group.exploding;
            hit |= bombs;
            for way in Direction::ALL {
                hit |= self.ray(bombs, way, range, self.clear);
            }
            for group in &mut self.groups {
                group.exploding |= hit & group.lying;
            }
            self.work += WORDS * self.groups.len();
        }
        self.open |= hit & self.land;
        self.clear |= (hit & self.board) - self.walls;
        self.targets = self.targets - hit;
    }

    /// Returns the cells up to `length` steps on, as far as the first that is not in `through`.
    #[inline]
    fn ray(
        &mut self,
        mut from: Bits<WORDS>,
        way: Direction,
        length: u32,
        through: Bits<WORDS>,
    ) -> Bits<WORDS> {
        let mut met = Bits::NONE;
        for _ in 0..length {
            from = self.rows.step(from, way);
            met |= from;
            from = from & through;
            self.work += WORDS;
            if from.is_empty() {
                break;
            }
        }
        met
    }
}
