use super::*;
use crate::core::editing::Transform;

fn dragged(before: &str, through: &[(usize, usize)]) -> String {
    let mut board = board(before);
    let squares: Vec<_> = through.iter().map(|&(x, y)| at(&board, x, y)).collect();
    draw(&mut board, &squares);
    rows(&board)
}

#[test]
fn arrows_follow_the_pointer() {
    assert_eq!(dragged("... ... ...", &[(1, 1), (1, 2), (2, 2)]), "... >>. ^..");
}

#[test]
fn going_back_takes_the_stroke_back() {
    assert_eq!(dragged("... ... ...", &[(1, 1), (1, 2), (1, 3), (1, 2), (2, 2)]), "... >>. ^..");
    assert_eq!(dragged(".. <.", &[(1, 1), (1, 2), (1, 1)]), ".. <.");
}

#[test]
fn a_stroke_stops_at_the_finish_or_carries_it() {
    assert_eq!(dragged("... ... .F.", &[(1, 1), (2, 1), (3, 1)]), "... ... >F.");
    assert_eq!(dragged("... ... >F.", &[(2, 1), (2, 2), (2, 3)]), ".F. .^. >^.");
}

#[test]
fn a_stroke_joins_an_arrow_but_never_faces_one() {
    assert_eq!(dragged(".. .^", &[(1, 1), (2, 1)]), ".. >^");
    assert_eq!(dragged(".. .<", &[(1, 1), (2, 1)]), ".. >>");
}

#[test]
fn a_click_turns_one_arrow_and_spares_the_finish() {
    let mut board = board("<F ^.");
    board.size().positions().for_each(|at| draw(&mut board, &[at]));
    assert_eq!(rows(&board), "^F >^");
}

#[test]
fn placing_the_finish_moves_it() {
    let mut edited = board("F. .F");
    edited.paint(Position::new(0, 1), Square::Finish);
    assert_eq!(edited, board(".F .."));
    edited.paint(Position::new(0, 1), Square::Blank);
    assert_eq!(edited, board(".. .."));
}

#[test]
fn arrows_turn_with_the_board_and_read_in_either_case() {
    assert_eq!(
        Board::mirrored(Square::Arrow(Direction::Left), Transform::FlipLeftRight),
        Some(Square::Arrow(Direction::Right))
    );
    assert_eq!(Board::mirrored(Square::Finish, Transform::FlipLeftRight), None);
    assert_eq!(Square::from_text("\r\n V f \r\n^.").unwrap(), *board("vF ^.").grid());
    assert!(
        Square::from_text("^x").unwrap_err().message.ends_with("`x` is not one of ^ v < > . F")
    );
}
