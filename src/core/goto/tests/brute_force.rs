//! The solver against the rules as they are worded, tried on every path. The oracle works on the
//! characters of the grid and shares no code with the solver.

use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;

type Place = (i32, i32);

struct Oracle {
    side: i32,
    symbols: Vec<char>,
}

impl Oracle {
    fn new(board: &Board) -> Self {
        let symbols: Vec<_> = rows(board).chars().filter(|&symbol| symbol != ' ').collect();
        Self { side: symbols.len().isqrt() as i32, symbols }
    }

    fn symbol(&self, (x, y): Place) -> Option<char> {
        let inside = (1..=self.side).contains(&x) && (1..=self.side).contains(&y);
        inside.then(|| self.symbols[((self.side - y) * self.side + x - 1) as usize])
    }

    fn target(&self, (x, y): Place) -> Option<Place> {
        let index = "^v<>".find(self.symbol((x, y))?)?;
        Some([(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)][index])
    }

    /// Returns every way from the start to the finish that repeats no square, whatever the arrows
    /// say.
    fn walks(&self, walk: &mut Vec<Place>, found: &mut Vec<Vec<Place>>) {
        let (x, y) = walk[walk.len() - 1];
        if self.symbol((x, y)) == Some('F') {
            return found.push(walk.clone());
        }
        for next in [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)] {
            if self.symbol(next).is_some() && !walk.contains(&next) {
                walk.push(next);
                self.walks(walk, found);
                walk.pop();
            }
        }
    }

    fn arrows_against(&self, walk: &[Place]) -> usize {
        walk.windows(2).filter(|step| self.target(step[0]).is_some_and(|to| to != step[1])).count()
    }

    fn obeys_the_viruses(&self, path: &[Place]) -> bool {
        let is_blank = |place: &Place| self.symbol(*place) == Some('.');
        let beside = |a: Place, b: Place| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1;
        let first_virus = path.iter().filter(|place| is_blank(place)).all(|&erased| {
            let neighbours: Vec<_> = path.iter().filter(|&&other| beside(erased, other)).collect();
            neighbours.len() <= 2 && !neighbours.into_iter().any(is_blank)
        });
        let all = (1..=self.side).flat_map(|x| (1..=self.side).map(move |y| (x, y)));
        let off_path: Vec<_> = all.filter(|place| !path.contains(place)).collect();
        let second_virus = off_path.iter().all(|&decoy| {
            let followed = std::iter::successors(Some(decoy), |&place| self.target(place));
            followed
                .take(self.symbols.len())
                .all(|place| !is_blank(&place) && !path.contains(&place))
        });
        first_virus && (second_virus || off_path.iter().all(is_blank))
    }
}

/// Checks every part of the solver's answer, and tells which answer it was.
fn compare(board: &Board) -> usize {
    let (oracle, mut walks, shown) = (Oracle::new(board), Vec::new(), rows(board));
    oracle.walks(&mut vec![(1, 1)], &mut walks);
    let paths: Vec<_> = walks.iter().filter(|walk| oracle.arrows_against(walk) == 0).collect();
    let legal: Vec<_> =
        paths.iter().copied().filter(|path| oracle.obeys_the_viruses(path)).collect();
    let places = |path: &[Position]| -> Vec<Place> {
        path.iter().map(|&at| (board.xy(at).x as i32, board.xy(at).y as i32)).collect()
    };

    let solution = solve(board).unwrap();
    assert_eq!(solution.problems.is_empty(), solution.is_legal(), "{shown}");
    match &solution.verdict {
        Verdict::Legal { path } => {
            assert_eq!(legal, [&places(path)], "{shown}");
            0
        }
        Verdict::BreaksRules { path, unique } => {
            assert!(legal.is_empty() && paths.contains(&&places(path)), "{shown}");
            assert_eq!(Some(path.len()), paths.iter().map(|path| path.len()).min(), "{shown}");
            assert_eq!(*unique, paths.len() == 1, "{shown}");
            assert!(
                !["not-legal", "several-paths"].contains(&solution.problems[0].code),
                "{shown}"
            );
            1 + usize::from(*unique)
        }
        Verdict::NoPath { repair, .. } => {
            let fewest = walks.iter().map(|walk| oracle.arrows_against(walk)).min();
            assert!(paths.is_empty(), "{shown}");
            assert_eq!(Some(repair.turns().count()), fewest, "{shown}");
            let mut repaired = board.clone();
            repair.apply(&mut repaired);
            let path = places(&repair.path);
            assert!(
                walks.contains(&path) && Oracle::new(&repaired).arrows_against(&path) == 0,
                "{shown}"
            );
            3
        }
    }
}

#[test]
fn every_board_of_two_by_two_agrees() {
    let mut answers = [0; 4];
    for (finish, code) in (0..4).flat_map(|finish| (0..125).map(move |code| (finish, code))) {
        let mut symbols =
            [code % 5, code / 5 % 5, code / 25].map(|digit| b".^v<>"[digit] as char).to_vec();
        symbols.insert(finish, 'F');
        symbols.insert(2, ' ');
        answers[compare(&board(&String::from_iter(symbols)))] += 1;
    }
    assert!(answers.iter().all(|&count| count > 0), "{answers:?}");
}

/// Boards drawn at random are seldom legal, so these are infected paths with up to two slips.
#[test]
fn boards_near_the_edge_of_legality_agree() {
    let (mut random, mut answers) = (Random::new(1), [0; 4]);
    for seed in 0..700 {
        let mut board = making::scribbled_path(3 + random.below(2), &mut random);
        let viruses = [Viruses::First, Viruses::Second, Viruses::Both][random.below(3)];
        board = infect(&board, Infection { viruses, strength: 100, seed }).unwrap_or(board);
        for _ in 0..random.below(3) {
            let at = board.size().position(random.below(board.size().area()));
            if board.piece(at) != Square::Finish {
                board.put(
                    at,
                    Direction::ALL
                        .get(random.below(7))
                        .copied()
                        .map_or(Square::Blank, Square::Arrow),
                );
            }
        }
        answers[compare(&board)] += 1;
    }
    assert!(answers.iter().all(|&count| count >= 20), "{answers:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_boards_agree(side in 1..=4_usize, blank_share in 0..80_usize, seed: u64) {
        let (size, mut random) = (Size::new(side, side), Random::new(seed));
        let mut board = Board::new(Grid::from_fn(size, |_| {
            let arrow = Square::Arrow(Direction::ALL[random.below(4)]);
            if random.chance(blank_share) { Square::Blank } else { arrow }
        }));
        board.put(size.position(random.below(size.area())), Square::Finish);
        compare(&board);
    }
}
