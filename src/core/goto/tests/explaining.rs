use std::sync::Arc;

use super::*;

fn reasons(rows: &str, step: usize) -> [Reason; 4] {
    let explained = explained(rows);
    Direction::ALL.map(|direction| explained.weigh(step, direction).reason)
}

fn puzzle(rows: &str) -> Puzzle {
    Puzzle::new(Arc::new(explained(rows))).unwrap()
}

fn mistake(rows: &str, text: &str) -> Option<String> {
    answer::mark(&explained(rows), &answer::read(text).unwrap())
        .mistake
        .map(|mistake| mistake.to_string())
}

#[test]
fn each_neighbour_of_a_blank_gets_its_reason() {
    use Reason::*;
    assert_eq!(reasons(INFECTED, 2), [Circles, Taken, CameFrom, OffBoard]);
    assert_eq!(reasons(INFECTED, 5), [CameFrom, Circles, Taken, Exits]);
    assert_eq!(reasons(HOOK, 0), [Taken, Skips(2), OffBoard, OffBoard]);
    assert_eq!(reasons("... ... >.F", 1), [Blank, Taken, OffBoard, CameFrom]);
    assert_eq!(reasons("... v<. >.F", 1)[0], LeadsBack);
    assert_eq!(reasons("... .>v >.F", 1)[0], NoBetter);
    assert_eq!(reasons("^^^ ^^^ .vF", 0), [Exits, Exits, OffBoard, OffBoard]);
}

#[test]
fn steps_are_told_in_sentences() {
    let explained = explained(INFECTED);
    assert_eq!(explained.blank_steps(), [2, 5]);
    assert_eq!(explained.describe(0), "(1,1) points up, so the path follows it");
    assert_eq!(explained.describe(2), "(1,3) is blank, and its arrow must have pointed right");
    assert_eq!(explained.describe(7), "(4,1) is the finish");
    assert_eq!(
        explained.weigh(2, Direction::Up).sentence,
        "(1,4) leads into a circle, which closes after 6 squares"
    );
    assert_eq!(
        explained.weigh(5, Direction::Left).sentence,
        "(2,2) leads off the board after 2 squares"
    );
}

#[test]
fn a_puzzle_is_solved_by_filling_its_blanks() {
    let (mut puzzle, board) = (puzzle(INFECTED), board(INFECTED));
    puzzle.turn(at(&board, 1, 1));
    assert_eq!((puzzle.moves(), puzzle.par()), (0, 2));
    puzzle.turn(at(&board, 1, 3));
    assert_eq!(puzzle.status(), "your arrows close a circle");
    puzzle.turn(at(&board, 1, 3));
    assert!(!puzzle.is_solved());
    puzzle.guess(at(&board, 3, 2), Some(Direction::Down));
    assert!(puzzle.is_solved() && puzzle.moves() == 2);
    puzzle.take_back();
    puzzle.take_back();
    assert!(puzzle.guesses().is_empty());
}

/// Returns each route that reaches the finish, whatever is chosen at the blanks.
fn routes(board: &Board, so_far: &[Position]) -> Vec<Vec<Position>> {
    let at = so_far[so_far.len() - 1];
    let ways = match board.piece(at) {
        Square::Finish => return vec![so_far.to_vec()],
        Square::Arrow(way) => vec![way],
        Square::Blank => Direction::ALL.to_vec(),
    };
    let steps = ways.into_iter().filter_map(|way| board.size().step(at, way));
    let fresh = steps.filter(|next| !so_far.contains(next));
    fresh.flat_map(|next| routes(board, &[so_far, &[next]].concat())).collect()
}

#[test]
fn exactly_one_route_meets_the_words_of_a_task() {
    let mut tasks = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let side = 4 + seed as usize % 2;
        let full = generate(side, Difficulty::Hard, seed, Some(seed % 3 == 0)).board;
        let path = solve(&full).unwrap().path().unwrap().to_vec();
        let mut bare = full.clone();
        full.size()
            .positions()
            .filter(|at| !path.contains(at))
            .for_each(|at| bare.put(at, Square::Blank));
        for board in [full, bare] {
            let explained = ExplainedSolution::new(board.clone(), solve(&board).unwrap());
            let task = Puzzle::new(Arc::new(explained)).unwrap().task().english();
            let is_blank = |at: &Position| board.piece(*at) == Square::Blank;
            let mut answers = routes(&board, &[board.start()]);
            answers.retain(|route| {
                let mut outside = board.size().positions().filter(|at| !route.contains(at));
                if task.contains("every blank") {
                    outside.all(|at| match board.piece(at) {
                        Square::Arrow(way) => {
                            board.size().step(at, way).is_none_or(|to| !route.contains(&to))
                        }
                        _ => false,
                    })
                } else {
                    !task.contains("every arrow")
                        || (outside.all(|at| is_blank(&at))
                            && !route.windows(2).any(|it| it.iter().all(is_blank)))
                }
            });
            assert_eq!(answers, std::slice::from_ref(&path), "seed {seed}: {task}");
            tasks.insert(task);
        }
    }
    assert_eq!(tasks.len(), 3);
}

#[test]
fn a_short_cut_does_not_solve_a_legal_board() {
    let mut puzzle = puzzle(HOOK);
    puzzle.guess(Position::new(2, 0), Some(Direction::Right));
    assert!(!puzzle.is_solved() && puzzle.status().contains("but not by the path"));
    assert!(Puzzle::new(Arc::new(explained("^^^ ^^^ >vF"))).is_none());
}

#[test]
fn hints_start_with_the_wrong_guess_and_end_with_the_answer() {
    let (mut puzzle, board) = (puzzle(INFECTED), board(INFECTED));
    puzzle.guess(at(&board, 1, 3), Some(Direction::Right));
    puzzle.guess(at(&board, 3, 2), Some(Direction::Left));
    let mut ask = || {
        puzzle.ask_hint();
        puzzle.hint().map(|hint| hint.told.iter().map(|told| told.direction).collect::<Vec<_>>())
    };
    assert_eq!(ask(), Some(vec![Direction::Up, Direction::Left]));
    assert_eq!(ask(), Some(vec![Direction::Up, Direction::Left, Direction::Right]));
    assert_eq!(ask(), None);
    assert!(puzzle.is_solved() && puzzle.hints_used() == 3);
}

#[test]
fn an_answer_is_read_as_any_prolog_prints_it() {
    let squares = [Xy { x: 1, y: 1 }, Xy { x: 1, y: 12 }];
    for text in [
        "C = [(1,1),(1,12)]",
        "?- caminho(C).\r\nC = [ (1, 1),\n (1, 12)] ;\nfalse.",
        "[[1,1],[1,12]].",
        "[1-1, 1/12]",
    ] {
        assert_eq!(answer::read(text).unwrap(), squares, "{text}");
    }
    let cause = |text| answer::read(text).unwrap_err().message;
    assert!(cause("C = [(1, 1), (1, 2)|...]").starts_with("Prolog cut this list short"));
    assert_eq!(cause("[(1,1),(2)]"), "square 2 needs an X and a Y");
    assert_eq!(cause("[(1,1)"), "the list has no closing `]`");
    assert_eq!(cause("[(-1,1)]"), "`-` has no place in a list of squares");
    assert!(cause("[(1,99999999999999999999999)]").ends_with("is too large"));
}

#[test]
fn an_answer_is_marked_at_its_first_wrong_step() {
    assert_eq!(mistake(INFECTED, INFECTED_PATH), None);
    for (text, cause) in [
        ("[]", "the list is empty"),
        ("[(1,2)]", "the path starts at (1,1)"),
        ("[(1,1),(0,1)]", "square 2 of the list, (0,1), is wrong: it is off the board"),
        ("[(1,1),(1,3)]", "it is no neighbour of (1,1)"),
        ("[(1,1),(2,1)]", "the arrow on (1,1) points up"),
        ("[(1,1),(1,2),(1,3),(1,2)]", "the path has been there before"),
        (
            "[(1,1),(1,2),(1,3),(1,4),(9,9)]",
            "(1,4) leads into a circle, which closes after 6 squares",
        ),
        ("[(1,1),(1,2)]", "the list stops at (1,2) after 2 squares, before the finish"),
        ("[(1,1),(1,2),(1,3),(2,3),(3,3),(3,2),(3,1),(4,1),(4,2)]", "ended at the finish (4,1)"),
        ("[(4,1),(3,1),(3,2),(3,3),(2,3),(1,3),(1,2),(1,1)]", "the right path backwards"),
        ("[(1,1),(2,1),(3,1),(3,2),(3,3),(2,3),(1,3),(1,4)]", "with X and Y swapped"),
    ] {
        let message = mistake(INFECTED, text).unwrap();
        assert!(message.ends_with(cause), "{message}");
    }
    assert!(mistake(HOOK, "[(1,1),(2,1),(3,1)]").unwrap().ends_with("would skip 2 squares"));
    assert_eq!(mistake(".F ..", "[(1,1),(1,2),(2,2)]"), None);
    assert_eq!(mistake(".F ..", "[(1,1),(2,1),(2,2)]"), None);
}
