//! A game in play, and the rules of a turn.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::action::{Action, Command};
use super::arena::Arena;
use super::cell::Cell;
use super::event::{Ahead, Event, Refusal, Status};
use super::item::{Bomb, Gift, Player, PlayerId, Symbol};
use super::stack::Stack;
use crate::core::answer::Need;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) size: Size,
    /// The cells are in reading order.
    pub(super) cells: Vec<Cell>,
    /// These are the living players, sorted by id.
    pub(super) players: Vec<(Position, Player)>,
    /// The bombs are sorted so that the next to explode is the last.
    pub(super) bombs: Vec<PlacedBomb>,
    pub(super) turn: u64,
    pub(super) fuse: u32,
    /// This has a bit for each player id in the level.
    roster: u16,
    /// In a puzzle, the one player who acts.
    hero: Option<PlayerId>,
    /// This has a bit for each [`Need`] that the solver must do without.
    left_out: u8,
}

/// A bomb on the board. It holds its deadline, not its fuse, so a turn need not visit every bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct PlacedBomb {
    /// The turn after which it explodes.
    pub due: u64,
    pub at: Position,
    pub range: u32,
}

impl PlacedBomb {
    pub const DORMANT: u64 = u64::MAX;
}

impl Game {
    /// Returns `None` while the arena has an illegal stack or a player twice.
    pub fn new(arena: &Arena) -> Option<Self> {
        let cells = arena.stacks.iter().map(|(_, stack)| Cell::of(stack)).collect::<Option<_>>()?;
        let players = arena.players();
        let roster = players.iter().fold(0_u16, |ids, (_, player)| ids | 1 << player.id);
        let placed = |(at, bomb): (_, Bomb)| PlacedBomb {
            due: bomb.fuse.map_or(PlacedBomb::DORMANT, u64::from),
            at,
            range: bomb.range,
        };
        let mut bombs: Vec<_> = arena.bombs().map(placed).collect();
        bombs.sort_by_key(|&bomb| Reverse(bomb));
        let (size, fuse, hero) = (arena.stacks.size(), arena.fuse, arena.hero);
        let game = Self { size, cells, players, bombs, turn: 0, fuse, roster, hero, left_out: 0 };
        (roster.count_ones() as usize == game.players.len()).then_some(game)
    }

    /// Returns the same game, in which only `hero` acts.
    pub fn into_puzzle(self, hero: PlayerId) -> Self {
        Self { hero: Some(hero), ..self }
    }

    /// Returns the same game, for which the solver finds only wins that use none of `actions`.
    pub fn solved_without(self, actions: &[Need]) -> Self {
        let left_out = actions.iter().fold(self.left_out, |bits, &need| bits | 1 << need as u8);
        Self { left_out, ..self }
    }

    pub(super) fn solver_may_use(&self, action: Need) -> bool {
        self.left_out & 1 << action as u8 == 0
    }

    /// In a puzzle, the one player who acts.
    pub fn hero(&self) -> Option<PlayerId> {
        self.hero
    }

    /// The player whom the solver plays: the puzzle's, or in a match the one with the lowest id.
    pub fn player_to_solve_for(&self) -> PlayerId {
        self.hero.or(self.players.first().map(|(_, player)| player.id)).unwrap_or(1)
    }

    /// Copies the state of another turn of the same game, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.players.clone_from(&other.players);
        self.bombs.clone_from(&other.bombs);
        self.turn = other.turn;
    }

    /// Returns the fuse of a bomb that is planted.
    pub fn fuse(&self) -> u32 {
        self.fuse
    }

    /// Returns how many turns have been taken.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    pub fn status(&self) -> Status {
        let has_fallen = |id| self.is_on_roster(id) && self.seat(id).is_none();
        match (self.roster.count_ones(), self.players.as_slice()) {
            _ if self.hero.is_some_and(has_fallen) => Status::Lost,
            (1, []) => Status::Lost,
            (2.., []) => Status::Draw,
            (2.., [(_, winner)]) => Status::Won(winner.id),
            _ => Status::Running,
        }
    }

    /// Returns the living players, by id.
    pub fn players(&self) -> &[(Position, Player)] {
        &self.players
    }

    /// Returns `None` unless the player is alive.
    pub fn player(&self, id: PlayerId) -> Option<(Position, Player)> {
        self.seat(id).map(|seat| self.players[seat])
    }

    /// Returns a player's place in the list of the living.
    pub(super) fn seat(&self, id: PlayerId) -> Option<usize> {
        self.players.iter().position(|(_, player)| player.id == id)
    }

    fn is_on_roster(&self, id: PlayerId) -> bool {
        self.roster.checked_shr(id.into()).is_some_and(|bits| bits & 1 != 0)
    }

    /// Returns the bombs in reading order.
    pub fn bombs(&self) -> Vec<(Position, Bomb)> {
        let bomb = |placed: &PlacedBomb| {
            let fuse = (placed.due != PlacedBomb::DORMANT).then(|| (placed.due - self.turn) as u32);
            (placed.at, Bomb { fuse, range: placed.range })
        };
        let mut bombs: Vec<_> = self.bombs.iter().map(bomb).collect();
        bombs.sort_by_key(|(at, _)| *at);
        bombs
    }

    pub fn stacks(&self) -> Grid<Stack> {
        let mut stacks = Grid::from_fn(self.size, |at| self.cell(at).bare_stack());
        for (at, bomb) in self.bombs() {
            stacks.set(at, Stack::on_grass(bomb));
        }
        for &(at, player) in &self.players {
            stacks.set(at, Stack::on_grass(player));
        }
        stacks
    }

    /// Carries out a command, and reports its events to `tell`. A refused command changes nothing.
    pub fn apply(&mut self, command: Command, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        match command {
            Command::Act(id, action) => {
                self.act(self.actor(id)?, action, tell)?;
                self.turn += 1;
                self.explode_due(tell);
            }
            Command::Detonate(_) if self.status() != Status::Running => {
                return Err(Refusal::GameOver);
            }
            Command::Detonate(at) => {
                self.burn(&self.blast_of(at).ok_or(Refusal::NoBomb(at))?, tell);
            }
        }
        if self.status() != Status::Running {
            tell(Event::Ended(self.status()));
        }
        Ok(())
    }

    /// Returns where the bomb that player `id` faces lies, and where a throw would land it.
    pub fn throw_of(&self, id: PlayerId) -> Result<(Position, Position), Refusal> {
        self.flight(self.actor(id)?)
    }

    fn actor(&self, id: PlayerId) -> Result<usize, Refusal> {
        if self.status() != Status::Running {
            return Err(Refusal::GameOver);
        }
        match self.seat(id) {
            Some(_) if self.hero.is_some_and(|hero| hero != id) => Err(Refusal::StandsStill(id)),
            Some(seat) => Ok(seat),
            None if self.is_on_roster(id) => Err(Refusal::Eliminated(id)),
            None => Err(Refusal::NoSuchPlayer(id)),
        }
    }

    fn act(
        &mut self,
        actor: usize,
        action: Action,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let Player { id, skates, bomb: range, .. } = self.players[actor].1;
        match action {
            Action::Move(way) => self.walk(actor, way, 1, tell),
            Action::Dash(way) => self.walk(actor, way, skates.saturating_add(1), tell),
            Action::Face(way) => {
                self.players[actor].1.facing = way;
                tell(Event::Faced { id, way });
            }
            Action::Bomb => {
                let at = self.planting_place(actor)?;
                // The fuse does not drop in the turn that is being taken.
                self.lay(PlacedBomb { due: self.turn + 1 + u64::from(self.fuse), at, range });
                tell(Event::Planted { id, at });
            }
            Action::Throw => {
                let (from, to) = self.flight(actor)?;
                let bomb = self.bombs.remove(self.bomb_index(from));
                self.set(from, Cell::Grass);
                tell(Event::Threw { id, from, to });
                match self.cell(to) {
                    Cell::Hole => tell(Event::BombLost { at: to }),
                    _ => self.lay(PlacedBomb { at: to, ..bomb }),
                }
            }
            Action::Wait => tell(Event::Waited { id }),
        }
        Ok(())
    }

    fn walk(&mut self, actor: usize, way: Direction, steps: u32, tell: &mut impl FnMut(Event)) {
        let (from, mut player) = self.players[actor];
        let (id, mut to) = (player.id, from);
        for next in self.size.ray(from, way).take(steps as usize) {
            if self.cell(to) == Cell::Hole
                || !(self.cell(next).is_open() || self.cell(next) == Cell::Hole)
            {
                break;
            }
            to = next;
        }
        player.facing = way;
        tell(if to == from {
            Event::Blocked { id, way, by: self.ahead(from, way) }
        } else {
            Event::Moved { id, way, from, to }
        });

        let mut at = from;
        while let Some(next) = self.size.step(at, way).filter(|_| at != to) {
            self.set(at, Cell::Grass);
            at = next;
            let (gift, capacity) = match self.cell(at) {
                Cell::Skates => (Gift::Skates, &mut player.skates),
                Cell::Throw => (Gift::Throw, &mut player.throw),
                _ => continue,
            };
            *capacity = capacity.saturating_add(1);
            tell(Event::Collected { id, gift });
        }
        if self.cell(to) == Cell::Hole {
            self.players.remove(actor);
            tell(Event::Fell { id, at: to });
        } else {
            self.set(to, Cell::Player);
            self.players[actor] = (to, player);
        }
    }

    pub(super) fn planting_place(&self, actor: usize) -> Result<Position, Refusal> {
        let (at, Player { id, facing, bomb, .. }) = self.players[actor];
        if bomb == 0 {
            return Err(Refusal::CannotPlant(id));
        }
        self.faced(actor, Cell::Grass).ok_or_else(|| Refusal::NoRoom(id, self.ahead(at, facing)))
    }

    pub(super) fn flight(&self, actor: usize) -> Result<(Position, Position), Refusal> {
        let (at, Player { id, facing, throw, .. }) = self.players[actor];
        if throw == 0 {
            return Err(Refusal::CannotThrow(id));
        }
        let from = self
            .faced(actor, Cell::Bomb)
            .ok_or_else(|| Refusal::NothingToThrow(id, self.ahead(at, facing)))?;
        let can_land = |&to: &Position| matches!(self.cell(to), Cell::Grass | Cell::Hole);
        let to = self.size.ray(from, facing).take(throw as usize).filter(can_land).last();
        Ok((from, to.ok_or(Refusal::NoLanding(throw))?))
    }

    fn faced(&self, actor: usize, wanted: Cell) -> Option<Position> {
        let (at, player) = self.players[actor];
        self.size.step(at, player.facing).filter(|&next| self.cell(next) == wanted)
    }

    fn ahead(&self, from: Position, way: Direction) -> Ahead {
        let Some(next) = self.size.step(from, way) else { return Ahead::Edge };
        self.top(next).map_or(Ahead::Hole, Ahead::Item)
    }

    pub(super) fn top(&self, at: Position) -> Option<Symbol> {
        match self.cell(at) {
            Cell::Bomb => Some(Symbol::Bomb),
            Cell::Player => {
                let here = self.players.iter().find(|(place, _)| *place == at);
                here.map(|(_, player)| Symbol::Player(player.id))
            }
            cell => cell.terrain().last().copied(),
        }
    }

    fn lay(&mut self, bomb: PlacedBomb) {
        self.set(bomb.at, Cell::Bomb);
        self.bombs.insert(self.bombs.partition_point(|other| *other > bomb), bomb);
    }

    /// `at` must hold a bomb.
    pub(super) fn bomb_index(&self, at: Position) -> usize {
        self.bombs.iter().rposition(|bomb| bomb.at == at).expect("each bomb's cell is listed")
    }

    pub(super) fn cell(&self, at: Position) -> Cell {
        self.cells[self.size.index(at)]
    }

    pub(super) fn set(&mut self, at: Position, cell: Cell) {
        self.cells[self.size.index(at)] = cell;
    }
}
