//! The search for slips, against trying every change of every square.

use std::collections::BTreeSet;

use super::*;
use crate::core::goto::flat_grid::FlatGrid;
use crate::core::goto::legality::legal_path;

const ONE_TYPO: &str = ">>v>.v ^<<^v. >^v.^v ^<.v^. .>^v.< ^v<<F>";
const CONTENTS: [Square; 5] = [
    Square::Arrow(Direction::Up),
    Square::Arrow(Direction::Right),
    Square::Arrow(Direction::Down),
    Square::Arrow(Direction::Left),
    Square::Blank,
];

fn every_change(squares: &FlatGrid<Square>) -> Vec<Change> {
    let places = squares.size().positions().filter(|&at| squares[at] != Square::Finish);
    let changes = places.flat_map(|at| CONTENTS.map(|square| Change { at, square }));
    changes.filter(|change| squares[change.at] != change.square).collect()
}

fn is_legal_after(squares: &FlatGrid<Square>, changes: &[Change]) -> bool {
    let mut after = squares.clone();
    for change in changes {
        after[change.at] = change.square;
    }
    legal_path(&after).is_some()
}

/// Returns a legal board: a path that may touch itself, after no virus, either or both.
fn legal_board(side: usize, random: &mut Random) -> Board {
    let seed = random.below(1 << 30) as u64;
    if random.chance(20) {
        return generate(side, Difficulty::ALL[random.below(3)], seed, None).board;
    }
    let healthy = making::scribbled_path(side, random);
    let Some(&viruses) = [Viruses::First, Viruses::Second, Viruses::Both].get(random.below(4))
    else {
        return healthy;
    };
    let strength = 1 + random.below(100);
    infect(&healthy, Infection { viruses, strength, seed }).unwrap_or(healthy)
}

fn miscopy(board: &mut Board, random: &mut Random) {
    let change = random.pick(&every_change(&FlatGrid::of(board.grid()))).unwrap();
    board.put(change.at, change.square);
}

/// Cuts columns off the right of the board, short of the finish.
fn narrowed(board: &Board, finish: Position, random: &mut Random) -> FlatGrid<Square> {
    let size = board.size();
    let cols = finish.col + 1 + random.below(size.cols - finish.col);
    FlatGrid::of(&Grid::from_fn(Size::new(size.rows, cols), |at| board.piece(at)))
}

/// Compares the slips of an illegal board with brute force, and returns how many there are.
fn compare(squares: &FlatGrid<Square>, finish: Position) -> usize {
    let mut expected = every_change(squares);
    expected.retain(|&change| is_legal_after(squares, &[change]));
    let found: Vec<_> = Slips::of_one_square(squares, finish).unwrap().single_changes().collect();
    assert_eq!(found, expected, "\n{}", Square::to_text(&squares.to_grid()));
    found.len()
}

#[test]
fn every_change_of_one_square_is_found() {
    let mut random = Random::new(1);
    let (mut with_slips, mut without, mut oblong) = (0, 0, 0);
    for _ in 0..4000 {
        let mut board = legal_board(2 + random.below(6), &mut random);
        for _ in 0..if random.chance(80) { 1 } else { 2 } {
            miscopy(&mut board, &mut random);
        }
        let finish = board.finish().unwrap();
        let squares = if random.chance(25) {
            narrowed(&board, finish, &mut random)
        } else {
            FlatGrid::of(board.grid())
        };
        if legal_path(&squares).is_none() {
            let count = compare(&squares, finish);
            with_slips += usize::from(count > 0);
            without += usize::from(count == 0);
            oblong += usize::from(count > 0 && squares.size() != board.size());
        }
    }
    assert!(with_slips > 2000 && without > 200 && oblong > 100, "{with_slips} {without} {oblong}");
}

/// This is the claim that the search rests on, tried for every slip that a board can suffer.
#[test]
fn a_square_that_spoils_a_legal_board_is_always_a_suspect() {
    let mut random = Random::new(2);
    for _ in 0..1000 {
        let board = legal_board(2 + random.below(7), &mut random);
        let (legal, finish) = (FlatGrid::of(board.grid()), board.finish().unwrap());
        for change in every_change(&legal) {
            let mut squares = legal.clone();
            squares[change.at] = change.square;
            let suspects = suspects::suspects(&squares, finish);
            assert!(suspects.len() <= 25);
            assert!(
                suspects.contains(&change.at) || legal_path(&squares).is_some(),
                "{change:?} on {}",
                rows(&board)
            );
        }
    }
}

#[test]
fn every_change_of_two_squares_is_found() {
    let mut random = Random::new(3);
    let mut compared = 0;
    while compared < 40 {
        let mut board = legal_board(3 + random.below(3), &mut random);
        miscopy(&mut board, &mut random);
        miscopy(&mut board, &mut random);
        let (squares, finish) = (FlatGrid::of(board.grid()), board.finish().unwrap());
        if legal_path(&squares).is_some() || compare(&squares, finish) > 0 {
            continue;
        }
        let changes = every_change(&squares);
        let pairs = changes.iter().flat_map(|&first| changes.iter().map(move |&it| [first, it]));
        let mut expected: Vec<_> = pairs
            .filter(|pair| pair[0].at < pair[1].at && is_legal_after(&squares, pair))
            .map(|pair| format!("{pair:?}"))
            .collect();
        let corrections = Slips::of_two_squares(&squares, finish).unwrap().corrections;
        let mut found: Vec<_> = corrections.iter().map(|it| format!("{:?}", it.changes)).collect();
        expected.sort();
        found.sort();
        assert!(!found.is_empty());
        assert_eq!(found, expected, "{}", rows(&board));
        compared += 1;
    }
}

#[test]
fn one_wrong_arrow_is_always_named_and_mostly_alone() {
    let mut random = Random::new(4);
    let mut named_counts = Vec::new();
    for seed in 0..100 {
        let puzzle = generate(6 + random.below(7), Difficulty::ALL[random.below(3)], seed, None);
        let mut turns = every_change(&FlatGrid::of(puzzle.board.grid()));
        turns.retain(|it| it.square != Square::Blank && puzzle.board.piece(it.at) != Square::Blank);
        // A decoy that is turned and is still a decoy leaves nothing to find.
        let (wrong, board, solution) = loop {
            let turn = random.pick(&turns).unwrap();
            let mut board = puzzle.board.clone();
            board.put(turn.at, turn.square);
            let solution = solve(&board).unwrap();
            if !solution.is_legal() {
                break (turn.at, board, solution);
            }
        };
        let named = solution.slips.as_ref().unwrap().squares();
        assert!(named.contains(&wrong), "{}", rows(&board));
        named_counts.push(named.len());
        if let Some(repair) = solution.repair() {
            let mut repaired = board.clone();
            repair.apply(&mut repaired);
            assert_eq!(
                solve(&repaired).unwrap().verdict,
                Verdict::Legal { path: repair.path.clone() }
            );
        }
    }
    let alone = named_counts.iter().filter(|&&count| count == 1).count();
    assert_eq!((alone, BTreeSet::from_iter(named_counts)), (85, BTreeSet::from([1, 2])));
}

#[test]
fn the_mistyped_square_is_named_and_is_the_repair() {
    let board = board(ONE_TYPO);
    let solution = solve(&board).unwrap();
    assert_eq!(
        solution.repair().unwrap().turns().collect::<Vec<_>>(),
        [(at(&board, 3, 4), Direction::Right)]
    );
    let hint = solution.problems.iter().find(|problem| problem.code == "slip").unwrap();
    assert_eq!(hint.message, "square (3,4) was probably copied wrongly");
    assert_eq!(hint.cells, [at(&board, 3, 4)]);
}

#[test]
fn the_warning_names_every_square_that_may_be_wrong() {
    let hint = |rows| board(rows).check().remove(0).message;
    assert_eq!(
        hint(">v^ ^v^ >>F"),
        "one of the squares (2,2) and (1,1) was probably copied wrongly"
    );
    assert_eq!(
        hint("^...^ ..... ..... ..... >>>>F"),
        "squares (1,5) and (5,5) were probably copied wrongly"
    );
}

#[test]
fn a_legal_board_has_no_slips_and_a_very_large_one_is_not_tried() {
    assert_eq!(solve(&board(INFECTED)).unwrap().slips, Some(Slips::default()));
    for (side, expected) in [(128, Some(1)), (129, None)] {
        let mut board = Board::default().cleared(Size::new(side, side));
        board.put(board.start(), Square::Finish);
        assert_eq!(solve(&board).unwrap().slips, Some(Slips::default()));
        board.put(Position::new(5, 5), Square::Arrow(Direction::Up));
        assert_eq!(solve(&board).unwrap().slips.map(|it| it.corrections.len()), expected);
    }
}
