//! Drafts of Bomberman puzzles: a few islands, a few pieces, and a hero with a theme's abilities.

mod appeal;

use super::arena::Arena;
use super::cell::Cell;
use super::game::Game;
use super::item::{Bomb, Player, PlayerId};
use super::solve::search_briefly;
use super::stack::Stack;
use crate::core::answer::{Need, Puzzle};
use crate::core::grid::Grid;
use crate::core::invent::{Draft, Order, Scope, Trial};
use crate::core::position::{Position, Size};
use crate::core::random::Random;

const HERO: PlayerId = 1;
/// A draft whose proof takes more states is dropped. A high par is allowed more.
const MOST_STATES: usize = 700;
const STATES_A_TURN: usize = 60;
const WORK_A_TRIAL: usize = 15;
const WORK_A_STATE: usize = 3;

/// What stands on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Square {
    Terrain(Cell),
    Bomb(Bomb),
    Hero,
    Opponent,
}

const GRASS: Square = Square::Terrain(Cell::Grass);
const HOLE: Square = Square::Terrain(Cell::Hole);

/// A theme decides what the hero starts with, so that different seeds give different ideas.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Theme {
    /// The hero plants bombs, and may set off others with them.
    Planter,
    /// The hero must first collect the gifts that the win needs.
    Collector,
    /// The hero plants nothing, and must use a bomb that is already lit.
    HotPotato,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ArenaDraft {
    theme: Theme,
    aims: Vec<Need>,
    least_par: usize,
    size: Size,
    /// The squares are in reading order.
    squares: Vec<Square>,
    hero: Player,
    fuse: u32,
}

impl Draft for ArenaDraft {
    type Level = Arena;

    const SCOPE: Scope = Scope { sides: 4..=10, highest_par: 30, needs: Game::NEEDS };

    fn new(order: &Order, random: &mut Random) -> Self {
        let theme = match random.below(10) {
            0..=2 if !order.needs.contains(&Need::Bomb) => Theme::HotPotato,
            0..=6 => Theme::Planter,
            _ => Theme::Collector,
        };
        // A hero who plants needs to, since only a hot potato has a lit bomb.
        let mut aims = Vec::new();
        if order.needs.contains(&Need::Dash) || random.chance(20) {
            aims.push(Need::Dash);
        }
        let must_throw = order.needs.contains(&Need::Throw) || theme == Theme::HotPotato;
        if must_throw || aims.is_empty() || random.chance(50) {
            aims.push(Need::Throw);
        }
        let Order { size, least_par, .. } = *order;
        let squares = vec![HOLE; size.area()];
        Self { theme, aims, least_par, size, squares, hero: Player::new(HERO), fuse: 3 }
    }

    fn aims(&self) -> &[Need] {
        &self.aims
    }

    fn scramble(&mut self, random: &mut Random) {
        self.squares.fill(HOLE);
        let land = (self.size.area() / 2).clamp(10, 26) - random.below(6);
        while self.cells(|square| square == GRASS).len() < land {
            self.add_island(random);
        }
        self.choose_abilities(random);
        let mut pieces = vec![Square::Hero, Square::Opponent];
        if random.chance(60) {
            pieces.push(Square::Opponent);
        }
        match self.theme {
            Theme::Planter => {}
            Theme::Collector => pieces.extend(self.aims.iter().map(|&aim| gift(aim, random))),
            Theme::HotPotato => {
                let fuse = Some(between(7, 12, random));
                pieces.push(Square::Bomb(Bomb { fuse, range: between(1, 2, random) }));
            }
        }
        pieces.extend((0..random.below(3)).map(|_| dormant_bomb(random)));
        for piece in pieces {
            self.replace(|square| square == GRASS, piece, random);
        }
    }

    fn mutate(&mut self, random: &mut Random) {
        let is_ground = |square| square == GRASS || square == HOLE;
        match random.below(100) {
            0..20 => self.replace(|square| square == GRASS, HOLE, random),
            20..36 => self.replace(|square| square == HOLE, GRASS, random),
            36..70 => {
                let from = random.pick(&self.cells(|square| !is_ground(square)));
                if let Some((from, to)) = from.zip(random.pick(&self.cells(is_ground))) {
                    self.squares.swap(from, to);
                }
            }
            70..83 => {
                let piece = self.random_piece(random);
                self.replace(is_ground, piece, random);
            }
            83..88 => self.replace(is_removable, GRASS, random),
            88..95 => self.adjust_bomb(random),
            _ => self.choose_abilities(random),
        }
    }

    fn try_out(&self, without: &[Need], work: &mut usize) -> Trial {
        let game = self.game().solved_without(without);
        let most_states = MOST_STATES.max(self.least_par * STATES_A_TURN);
        let search = search_briefly(&game, None, 0, &mut |states| states < most_states);
        *work += WORK_A_TRIAL + search.states * WORK_A_STATE;
        match search.best {
            _ if !search.is_settled => Trial::Undecided,
            Some(win) => {
                Trial::Won { par: win.len(), appeal: self.appeal(game, &win, search.states) }
            }
            None => Trial::Lost,
        }
    }

    fn simplified(&self) -> Vec<Self> {
        let simpler = |cell: usize| {
            let mut draft = self.clone();
            draft.squares[cell] = match self.squares[cell] {
                GRASS if self.is_islet(cell) => HOLE,
                Square::Terrain(terrain) if terrain.has_piece() => {
                    Square::Terrain(terrain.without_piece())
                }
                Square::Bomb(_) => GRASS,
                _ => return None,
            };
            Some(draft)
        };
        (0..self.squares.len()).filter_map(simpler).collect()
    }

    fn level(&self) -> Arena {
        let mut last_id = HERO;
        let stack = |square: &Square| match *square {
            Square::Terrain(cell) => cell.bare_stack(),
            Square::Bomb(bomb) => Stack::on_grass(bomb),
            Square::Hero => Stack::on_grass(self.hero),
            Square::Opponent => {
                last_id += 1;
                Stack::on_grass(Player::new(last_id))
            }
        };
        let stacks: Vec<_> = self.squares.iter().map(stack).collect();
        let mut arena = Arena::new(Grid::from_slice(self.size, &stacks));
        arena.fuse = self.fuse;
        arena.hero = Some(HERO);
        arena
    }
}

impl ArenaDraft {
    fn game(&self) -> Game {
        Game::new(&self.level()).expect("every square is a legal stack")
    }

    fn cells(&self, is_wanted: impl Fn(Square) -> bool) -> Vec<usize> {
        (0..self.squares.len()).filter(|&cell| is_wanted(self.squares[cell])).collect()
    }

    fn is_islet(&self, cell: usize) -> bool {
        let mut neighbours = self.size.neighbours(self.size.position(cell));
        neighbours.all(|at| self.squares[self.size.index(at)] == HOLE)
    }

    /// Puts `new` on a random one of the wanted squares, if there are any.
    fn replace(&mut self, is_wanted: fn(Square) -> bool, new: Square, random: &mut Random) {
        if let Some(cell) = random.pick(&self.cells(is_wanted)) {
            self.squares[cell] = new;
        }
    }

    fn add_island(&mut self, random: &mut Random) {
        // Only in a corridor must a player outrun a blast, and not just step aside.
        let is_corridor = self.aims.contains(&Need::Dash) && self.theme != Theme::HotPotato;
        let island = match (is_corridor, random.chance(50)) {
            (true, true) => Size::new(1, 2 + random.below(self.size.cols - 1)),
            (true, false) => Size::new(2 + random.below(self.size.rows - 1), 1),
            (false, _) => Size::new(1 + random.below(3), 1 + random.below(3)),
        };
        let top = random.below(self.size.rows - island.rows + 1);
        let left = random.below(self.size.cols - island.cols + 1);
        for at in island.positions() {
            self.squares[self.size.index(Position::new(top + at.row, left + at.col))] = GRASS;
        }
    }

    fn choose_abilities(&mut self, random: &mut Random) {
        let is_given = |need| self.theme != Theme::Collector && self.aims.contains(&need);
        let must_run = self.aims.contains(&Need::Dash);
        self.hero.throw = if is_given(Need::Throw) { between(1, 3, random) } else { 0 };
        self.hero.skates = if is_given(Need::Dash) { between(1, 2, random) } else { 0 };
        if self.theme == Theme::HotPotato {
            self.hero.bomb = 0;
        } else if must_run {
            self.fuse = between(1, 2, random);
            self.hero.bomb = self.fuse + between(1, 3, random);
        } else {
            self.hero.bomb = between(1, 2, random);
            self.fuse = between(2, 4, random);
        }
    }

    fn random_piece(&self, random: &mut Random) -> Square {
        match (random.below(10), random.pick(&self.aims)) {
            (0..2, _) => Square::Terrain(Cell::StoneOnGrass),
            (2..4, _) => Square::Terrain(Cell::Wall),
            (4..6, Some(aim)) => gift(aim, random),
            _ => dormant_bomb(random),
        }
    }

    fn adjust_bomb(&mut self, random: &mut Random) {
        let cell = random.pick(&self.cells(|square| matches!(square, Square::Bomb(_))));
        match cell.map(|cell| &mut self.squares[cell]) {
            Some(Square::Bomb(Bomb { fuse: Some(fuse), .. })) if random.chance(75) => {
                *fuse = (*fuse + between(0, 4, random)).saturating_sub(2).max(2);
            }
            Some(Square::Bomb(bomb)) => bomb.range = between(1, 3, random),
            _ => {}
        }
    }
}

/// Returns whether it is a stone, a wall, a gift or a bomb.
fn is_removable(square: Square) -> bool {
    ![GRASS, HOLE, Square::Hero, Square::Opponent].contains(&square)
}

fn gift(aim: Need, random: &mut Random) -> Square {
    Square::Terrain(match (aim, random.chance(25)) {
        (Need::Dash, false) => Cell::Skates,
        (Need::Dash, true) => Cell::StoneOnSkates,
        (_, false) => Cell::Throw,
        (_, true) => Cell::StoneOnThrow,
    })
}

fn dormant_bomb(random: &mut Random) -> Square {
    Square::Bomb(Bomb { fuse: None, range: between(1, 3, random) })
}

fn between(least: u32, most: u32, random: &mut Random) -> u32 {
    least + random.below((most - least + 1) as usize) as u32
}
