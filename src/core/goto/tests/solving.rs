use super::*;

fn path(rows: &str) -> String {
    let board = board(rows);
    answer::write(solve(&board).unwrap().path().unwrap(), board.size())
}

/// Returns each problem's code and marked squares. Slips have tests of their own.
fn problems(rows: &str) -> Vec<String> {
    let board = board(rows);
    let squares = |cells: &[Position]| {
        cells.iter().map(|&at| board.xy(at).to_string()).collect::<Vec<_>>().concat()
    };
    board
        .check()
        .iter()
        .filter(|problem| !["slip", "two-slips"].contains(&problem.code))
        .map(|problem| format!("{}{}", problem.code, squares(&problem.cells)))
        .collect()
}

#[test]
fn a_board_is_legal_after_no_virus_either_or_both() {
    for rows in [".... >>v. ^.v. ^.>F", ".... .>v. ^... ^.>F", ">>>v >>vv ^vv^ ^v>F", INFECTED] {
        assert_eq!((path(rows).as_str(), problems(rows)), (INFECTED_PATH, vec![]));
    }
}

#[test]
fn an_erased_start_does_not_take_the_short_cut() {
    assert_eq!(path(HOOK), "C = [(1,1),(1,2),(2,2),(2,1),(3,1)]");
    assert_eq!(path("F.. ^<. .^."), "C = [(1,1),(2,1),(2,2),(1,2),(1,3)]");
}

#[test]
fn a_finish_on_the_start_is_a_path_of_one_square() {
    assert_eq!((path("F").as_str(), problems("F")), ("C = [(1,1)]", vec![]));
}

#[test]
fn each_broken_rule_is_named_with_its_squares() {
    assert_eq!(problems("... ... ..F"), ["neighbouring-blanks(1,1)(2,1)", "several-paths"]);
    assert_eq!(problems(">>v ^.< ^F.")[0], "crowded-blank(2,2)");
    assert_eq!(problems("^.. ... >>F"), ["partial-decoys(1,3)", "not-legal"]);
    assert_eq!(problems("^^. <^> >>F"), ["partial-decoys(3,3)", "not-legal"]);
    assert_eq!(problems("^^^ <v> >>F"), ["decoy-reaches-path(2,2)", "not-legal"]);
    assert_eq!(
        problems("^^. <^^ >>F"),
        ["partial-decoys(3,3)", "decoy-reaches-blank(3,2)", "not-legal"]
    );
}

#[test]
fn no_path_tells_where_the_start_leads_and_what_to_turn() {
    let message = |rows| board(rows).check().remove(0).message;
    assert_eq!(
        message("^^^ ^^^ >vF"),
        "there is no path: the arrows from (1,1) leave the board at (2,1); turning 1 arrow would open one, at (2,1)"
    );
    assert!(message("^^^ ^^^ ><F").contains("close a circle at (2,1)"));
    assert!(message("^^^ ^^^ .vF").contains("stop at the blank (1,1), where no choice leads"));
}

#[test]
fn a_board_needs_one_finish_and_equal_sides() {
    assert_eq!(problems(".. .."), ["no-finish"]);
    assert_eq!(problems("F. .F"), ["several-finishes(1,2)(2,1)"]);
    assert_eq!(
        board("F. .F").check()[0].message,
        "the board has more than one finish: (1,2) and (2,1)"
    );
    assert_eq!(problems(">>F"), ["not-square"]);
}

#[test]
fn swapped_coordinates_are_offered_and_not_applied() {
    let offers = |text| -> Vec<_> {
        let solution = solve(&board(text)).unwrap();
        assert!(!solution.is_legal());
        solution.swaps.iter().map(|swap| (swap.swapped, rows(&swap.board))).collect()
    };
    assert_eq!(offers("F... >>v. ^.v. ^.>."), [(Swapped::Finish, ".... >>v. ^.v. ^.>F".into())]);
    assert_eq!(offers("F^vv >.v> vv>> ^^.>"), [(Swapped::AllFacts, INFECTED.into())]);
    assert_eq!(offers("F.. ... >>^"), []);
}

#[test]
fn every_square_has_its_fate() {
    let board = board("><^. ^>.. vv.. >>F<");
    let letter = |fate: &Option<Fate>| fate.map_or('.', |fate| b"PJBCX"[fate as usize] as char);
    let fates = |path: &[_]| fates(board.grid(), path).to_rows(letter).join(" ");
    assert_eq!(fates(solve(&board).unwrap().path().unwrap()), "CCX. CB.. JJ.. PP.J");
    assert_eq!(fates(&[]), "CCX. CB.. JJ.. JJ.J");
}

#[test]
fn a_long_path_needs_no_deep_stack_and_marks_stay_few() {
    let size = Size::new(200, 200);
    let mut board = Board::new(Grid::from_fn(size, |at| match (at.row % 2, at.col) {
        (1, 199) | (0, 0) => Square::Arrow(Direction::Up),
        (1, _) => Square::Arrow(Direction::Right),
        _ => Square::Arrow(Direction::Left),
    }));
    board.put(Position::new(0, 0), Square::Finish);
    assert_eq!(solve(&board).unwrap().path().unwrap().len(), size.area());
    let problem = Board::new(Grid::filled(size, &Square::Finish)).check().remove(0);
    assert!(problem.message.ends_with("and 39,997 more") && problem.cells.len() == 1000);
}

#[test]
fn the_examples_are_legal_named_and_saved_as_we_save_them() {
    for text in EXAMPLES {
        let board: Board = json::read(text).unwrap();
        assert!(!board.header().name.is_empty() && board.problems().is_empty(), "{text}");
        assert_eq!(&json::write(&board), text);
    }
}
