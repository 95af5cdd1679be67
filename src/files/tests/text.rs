//! Text grids, Google Snake codes, and telling formats apart.

use super::*;
use crate::core::position::Position;
use crate::core::snake::Borders;

#[test]
fn a_space_is_a_cell_and_outer_empty_lines_are_ignored() {
    assert_summaries([("\n\n  #\n   \n#@\n\n", "..#/.../#>.")]);
}

#[test]
fn white_space_that_may_be_a_slip_is_asked_about_at_its_line() {
    for text in ["@.\n\n..", "@.\n ..", "#@\n\n #"] {
        let Err(ImportError::Question(question, _)) = import(text, None) else { panic!("{text}") };
        assert_eq!((question.code, question.line()), ("choose-board", Some(2)));
    }
}

#[test]
fn a_missing_start_is_the_first_free_cell_or_else_the_first() {
    for (text, start) in [("##\n#.", Position::new(1, 1)), ("##", Position::new(0, 0))] {
        let (map, warnings) = read_map(text, None);
        assert_eq!((map.start.at, warnings), (start, vec!["no-start"]));
    }
}

#[test]
fn a_google_code_gives_x_before_y_and_solid_borders() {
    let text = "4x2 W1,0 W3,1\nS2,1 A0,0 a9,9 B1,1";
    let (map, _) = read_map(text, None);
    assert_eq!(rows(&map), [".#..", "...#"]);
    assert_eq!((map.start.at, map.borders), (Position::new(1, 2), Borders::Solid));
    let message = "the import leaves out 2 apples and 1 object marked `B`: \
        a map holds only walls and the start, and fruit appears at random";
    assert_eq!(import(text, None).unwrap().warnings[0].message, message);
}

#[test]
fn faults_are_named_at_their_place() {
    for (text, code, line, column) in [
        ("\n#.\n.\u{7}", "bad-cell", 3, 2),
        ("##\t#", "bad-cell", 1, 3),
        ("@.\n.@", "several-starts", 2, 2),
        ("3x2 W0,2", "off-board", 1, 5),
        ("3x2 W99999999999999999999999,0", "off-board", 1, 5),
        ("3x2 W1,1 W2,", "bad-entry", 1, 10),
        ("3x2 S0,0 S1,1", "several-starts", 1, 10),
        ("\n ```json\n{}", "unknown-format", 2, 2),
        ("0x2", "empty-board", 1, 1),
        ("1025x2", "too-large", 1, 1),
    ] {
        let problem = refusal(text);
        let span = problem.span.unwrap();
        assert_eq!((problem.code, span.line, span.column), (code, line, column), "{text}");
    }
}

#[test]
fn boards_and_scripts_past_the_limits_are_refused() {
    assert_eq!(read_map("#\n".repeat(1024), None).0.grid.size().rows, 1024);
    for text in [&"#\n".repeat(1025), &".".repeat(1025), "MATRIZ 2 1025", "size(1025)."] {
        assert!(refusal(text).message.contains("1,024"), "{}", refusal(text));
    }
}

#[test]
fn an_endless_clause_meets_a_limit() {
    assert!(refusal(format!("size(2). f{}", "(".repeat(100_001))).message.contains("100,000"));
}

#[test]
fn a_faulty_file_reaches_the_reader_that_can_name_its_fault() {
    for (text, format) in [
        ("# my script\nMATRIZ 2 2", Format::Script),
        ("MATRZ 2 2\ncobra 0 0", Format::Script),
        ("MATRIZ x", Format::Script),
        ("w\nd", Format::Script),
        ("/*\nCOBRA\n*/ tamanho(2).", Format::Facts),
        ("solve(X) :- true.\nGOTO (1,1,f).", Format::Facts),
        ("tamanho(2)\ngoto(1,1,f)", Format::Facts),
        ("{kind: 'goto', version: 1}", Format::Level),
        (r#"{"kind":"goto","width":1,"layers":[]}"#, Format::Level),
        (r#"{"width":1,"layers":[{"name":"kind"}]}"#, Format::TiledJson),
    ] {
        assert_eq!(Format::recognised_in(text), Some(format), "{text}");
    }
    assert_eq!(refusal(" \r\n").code, "empty-file");
}

#[test]
fn a_file_of_no_format_is_called_that() {
    let others = [
        "class Walls {\n  java.util.List<int[]> cells;\n  int count() { return cells.size(); }\n}\n",
        "{- a board -}\ntab = [[[Grama, Jogador 1], [Pedra]], [[], [Grama]]]\n",
        "% A paper\n\\documentclass{article}\n%%%%%%%%\n",
        "#include <stdio.h>\nint dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n",
        "##########\n# my script\n##########\nimport turtle\ngoto(10, 20)\n",
        "void setup() {\n  size(200);\n}\n",
        "<!DOCTYPE html>\n<html><map name=\"a\"></map></html>",
        r#"{"name": "app", "version": "1.0.0", "layers": 3}"#,
        "name,grade\nfirst,10\nsecond,7\n",
        "go(X,Y,Seen,[(X,Y)|P]) :- next(X,Y,Z),\ngo(X,Y,_,[(X,Y)]) :- last(X,Y,Z).\n",
        "Cobra is a snake.\n\nIt bites...\n",
    ];
    assert_summaries(others.map(|text| (text, "!unknown-format")));
    assert_summaries([
        (&b"#\0.\0\n\0"[..], "!not-text"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF\0", "!not-text"),
    ]);
}

#[test]
fn a_google_list_is_a_pack_and_a_missing_start_is_the_games_own() {
    let (map, warnings) = read_map("17x15 W1,0 A12,7", None);
    assert_eq!((map.start.at, map.start_length), (Position::new(7, 4), 4));
    assert_eq!(warnings, ["not-imported", "no-start"]);
    assert_summaries([
        ("My boards\n2x1 W1,0 S0,0\n\n4x2 W1,1\n", "># >.../.#.. no-start"),
        (&*"1024x1024 W0,0\n".repeat(9), "!too-large"),
        (&*"1x1 S0,0\n".repeat(2001), "!too-large"),
    ]);
}
