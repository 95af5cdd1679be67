//! The tests that every program gets. They are the same on every machine.

use super::game::{Game, Move, Plan};
use crate::core::cobra::{Ending, Script, generate};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};
use crate::core::random::Random;

/// Holds the rows, the columns, the start and the keys. A capital letter is a move that eats.
type PlanSpec = (usize, usize, (usize, usize), &'static str);

const PLANNED: &[PlanSpec] = &[
    // These cross each edge, on a wide board and on a tall one.
    (3, 5, (0, 1), "wwDD"),
    (3, 5, (2, 3), "ssAA"),
    (3, 5, (2, 0), "aaWW"),
    (3, 5, (0, 4), "ddSS"),
    (5, 3, (0, 0), "wwDD"),
    (5, 3, (4, 2), "ssAA"),
    (5, 3, (3, 0), "aaWW"),
    (5, 3, (1, 2), "ddSS"),
    // These bite the neck at length 2, the tail, the body, and the tail across all four edges.
    (3, 4, (1, 1), "Da"),
    (4, 4, (1, 1), "DSAw"),
    (4, 5, (1, 1), "DDSAw"),
    (4, 6, (0, 0), "WASd"),
    // A program may have separate code for each key, so each key loses and wins across its edge.
    (3, 4, (2, 0), "DDWWAw"),
    (4, 3, (1, 1), "DDa"),
    (3, 4, (0, 1), "SSs"),
    (4, 3, (0, 0), "SDDd"),
    (3, 2, (0, 0), "WWDWW"),
    (2, 3, (0, 0), "AASAA"),
    (3, 2, (2, 0), "SSDSS"),
    (2, 3, (0, 2), "DDSDD"),
    // A snake of one cell may turn back, and a cell that the tail has left is free.
    (4, 5, (1, 2), "daswDS"),
    (4, 4, (1, 1), "DSawdsa"),
    // This one has numbers of two digits.
    (12, 15, (10, 12), "DSsDdWw"),
    // The assignment sets no largest board, so one of a fixed size must fail.
    (33, 37, (31, 35), "DSsDdW"),
];
/// The snake goes round in two rows this often, so that the game has over 1,000 lines.
const ROUNDS_OF_LONG_GAME: usize = 167;
const PLANNED_THIN: &[PlanSpec] =
    &[(1, 3, (0, 1), "w"), (3, 1, (1, 0), "d"), (1, 4, (0, 0), "aAAa")];

const GENERATED: &[(usize, usize, Ending)] = &[
    (2, 2, Ending::Win),
    (2, 3, Ending::Win),
    (3, 2, Ending::Win),
    (4, 3, Ending::Win),
    (4, 5, Ending::Win),
    (2, 4, Ending::Tail),
    (4, 7, Ending::Tail),
    (7, 4, Ending::Neck),
    (9, 8, Ending::Body),
];
const GENERATED_THIN: &[(usize, usize, Ending)] = &[
    (1, 2, Ending::Win),
    (1, 5, Ending::Win),
    (4, 1, Ending::Win),
    (1, 5, Ending::Tail),
    (5, 1, Ending::Neck),
];

/// Returns the games, smallest first. `thin` adds boards of one row or column.
pub fn battery(thin: bool) -> Vec<Game> {
    let planned = PLANNED.iter().chain(PLANNED_THIN.iter().filter(|_| thin));
    let planned = planned.map(|&(rows, cols, (row, col), keys)| {
        Plan::from_keys(Size::new(rows, cols), Position::new(row, col), keys).play()
    });
    let generated = GENERATED.iter().chain(GENERATED_THIN.iter().filter(|_| thin));
    let generated = generated.zip(1..).map(|(&(rows, cols, ending), seed)| {
        let text =
            generate(Size::new(rows, cols), ending, seed).expect("the board has that ending");
        Game::of(Script::from_text(&text)).expect("a generated script is sound")
    });
    let keys = format!("DD{}sSA", "ddsddw".repeat(ROUNDS_OF_LONG_GAME));
    let long = Plan::from_keys(Size::new(4, 5), Position::new(0, 0), &keys).play();
    let mut games: Vec<_> = planned.chain(generated).chain([long]).collect();
    games.sort_by_key(Game::weight);
    games
}

/// Makes a small game of long straight runs, so that the snake crosses edges.
pub fn random_game(random: &mut Random) -> Game {
    let size = Size::new(3 + random.below(3), 3 + random.below(3));
    let mut moves = Vec::new();
    for _ in 0..=random.below(3) {
        let way = Direction::ALL[random.below(4)];
        moves.extend((0..=random.below(7)).map(|_| Move { way, eats: random.chance(20) }));
    }
    Plan { size, start: size.position(random.below(size.area())), moves }.play()
}
