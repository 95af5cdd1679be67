use super::*;
use crate::core::goto::facts::{Dialect, Vocabulary, read, write};
use crate::core::goto::flat_grid::FlatGrid;
use crate::core::goto::grade::{Reply, TestSuite};
use crate::core::goto::search::cheapest_path;
use crate::core::grading::Outcome;

fn trap(board: &Board) -> Option<Trap> {
    Trap::of(board, &solve(board).unwrap())
}

#[test]
fn a_trap_is_a_legal_board_with_a_second_route() {
    let hook = board(HOOK);
    assert_eq!(trap(&hook), Some(Trap { leaves: at(&hook, 1, 1), rejoins: at(&hook, 2, 1) }));
    assert_eq!(trap(&board(INFECTED)), None);
    assert_eq!(trap(&board("... ... ..F")), None, "it is not legal");
}

#[test]
fn the_generator_forces_or_avoids_a_trap_on_any_side() {
    for (side, seed) in (2..10).flat_map(|side| (0..6).map(move |seed| (side, seed))) {
        for (difficulty, wanted) in
            Difficulty::ALL.into_iter().flat_map(|it| [(it, true), (it, false)])
        {
            let made = generate(side, difficulty, seed, Some(wanted));
            assert_eq!(solve(&made.board).unwrap().verdict, Verdict::Legal { path: made.path });
            assert_eq!(trap(&made.board).is_some(), wanted, "{}", rows(&made.board));
        }
    }
}

#[test]
fn a_plain_search_gets_the_whole_grade_and_fails_only_traps() {
    let suite = TestSuite::default();
    let report = suite.grade(|board| {
        let path = cheapest_path(&FlatGrid::of(board.grid()), board.finish().unwrap());
        Ok(Reply::Answer(answer::write(&path, board.size())))
    });
    let report = report.unwrap();
    assert_eq!((report.outcome(), report.boards.passed), (Outcome::Pass, report.boards.total));
    assert!(report.boards.total >= 20 && report.traps.passed < report.traps.total);
    assert_eq!(report.traps.failure.unwrap().board.size(), Size::new(2, 2));
    let mut boards = suite.cases.iter().filter(|it| !it.is_trap).map(|it| &it.explained.board);
    assert!(boards.any(|board| board.piece(board.start()) == Square::Blank));
}

#[test]
fn a_solver_gets_its_board_in_its_own_words() {
    for (program, list) in [
        (
            "p(N) :- tamanho(N), m(c), m(f). % up left size(3)",
            "[tamanho(2),goto(1,1,d),goto(2,1,c),goto(2,2,f)].\n",
        ),
        (
            "p :- size(_), m(up), m(down), m(final).",
            "[size(2),goto(1,1,right),goto(2,1,up),goto(2,2,final)].\n",
        ),
        (
            "tamanho(4). size([], 0). size([_|T], N) :- size(T, M), m(c).",
            "[tamanho(2),goto(1,1,d),goto(2,1,c),goto(2,2,f)].\n",
        ),
        (
            "up(u). left(l). right(r). p :- size(_).",
            "[size(2),goto(1,1,r),goto(2,1,u),goto(2,2,f)].\n",
        ),
    ] {
        assert_eq!(Dialect::of(program).list(&board(".F >^")), list);
    }
}

#[test]
fn facts_in_letters_are_read_back() {
    let text = write(&board("vF >^"), Vocabulary::Letters);
    assert_eq!(text, "size(2).\ngoto(1,1,r).\ngoto(2,1,u).\ngoto(1,2,d).\ngoto(2,2,f).\n");
    assert_eq!(read(&text).unwrap(), (board("vF >^"), Vec::new()));
}

#[test]
fn an_answer_may_wrap_its_squares_in_any_functor() {
    let squares = [Xy { x: 1, y: 1 }, Xy { x: 1, y: 2 }];
    for text in ["[s(1,1),s(1,2)]", "P = [pos_2d(1, 1), pos_2d(1, 2)].", "[1-1,1-2]", "[1:1,1:2]"] {
        assert_eq!(answer::read(text).unwrap(), squares, "{text}");
    }
}

#[test]
fn the_right_numbers_in_another_shape_are_no_answer() {
    for (text, cause) in [
        ("[(1,1),[(1,2),[(1,3)]]]", "`[H|T]`"),
        ("[[(1,1),(1,2)]]", "another list"),
        ("[(1,1,1,2)]", "another list or term"),
        ("[1,1,1,2]", "single numbers"),
        ("[(1,1),(1,-2)]", "`-` has no place"),
        ("[(1,1),(1,2)|_123]", "unbound variable"),
    ] {
        let message = answer::read(text).unwrap_err().message.to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
