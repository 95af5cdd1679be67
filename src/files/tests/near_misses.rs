//! Rows that look like something else, and other things that look like rows.

use super::*;

const RING: &str = "####/#>.#/#### no-start";

#[test]
fn a_row_that_shares_its_line_is_asked_about() {
    for text in [
        "#####  S = start\n#S  #\n#####\n",
        "##### // top\n#S  #\n##### // bottom\n",
        "#####\n#S  #   you are here\n#####\n",
        "# A ring\n#\n#####\n#S  #\n#####\n",
    ] {
        assert_eq!(summary(text, Choices::NONE), "?choose-board #####/#>..#/#####", "{text}");
    }
    assert!(summary("maze = \"\"\"#####\n#S  #\n#####\"\"\"\n", Choices::NONE).starts_with('?'));
}

#[test]
fn a_comment_in_an_array_is_never_a_row_and_hides_none() {
    let arrays = [
        "m = {\n {1,1,1,1}, -- top\n {1,0,0,1}, -- it's open\n {1,1,1,1},\n}",
        "m = {\n {1,1,1,1},\n --[[ {0,0,0,0},\n ]] {1,0,0,1},\n {1,1,1,1},\n}",
        "int m[][4] = {\n // {0,0,0,0},\n {1,1,1,1},\n {1,0,0,1},\n {1,1,1,1}};",
        "/* {{0,0},{0,1}} */ int m[][4] = {{1,1,1,1}, {1,0,0,1}, {1,1,1,1}};",
        "m = [\n [1,1,1,1],  # top (north)\n # [0,0,0,0],\n [1,0,0,1],\n [1,1,1,1]]",
        "maze([[1,1,1,1], % top\n [1,0,0,1],\n [1,1,1,1]]).",
        "[[#,#,#,#],\n [#,.,.,#],\n [#,#,#,#]]",
    ];
    assert_summaries(arrays.map(|text| (text, RING)));
}

#[test]
fn a_row_that_a_program_computes_is_asked_about() {
    let read = "?choose-board #v#/#.# no-start";
    assert_summaries([
        ("m = [\n ['#'] * 3,\n ['#','.','#'],\n ['#','.','#'],\n]", read),
        ("m = [\n ['#','.','#'],\n ['#','.','#'],\n wall(3),\n]", read),
    ]);
}

#[test]
fn a_sheet_keeps_its_words_and_its_empty_cells() {
    assert_summaries([
        ("#,#,#,#,#\n#,key,,door,#\n#,#,#,#,#\n", "#####/#>..#/##### other-symbols no-start"),
        (",,,,\n,#,,,\n,,#,,\n,,,,\n", ">..../.#.../..#../..... no-start"),
        (",,,\n,#,#,\n,#,#,\n,#,,\n", ">.../.##./.##./.#.. no-start"),
        (",,,,\n,#,#,#,\n,#,,#,\n,#,#,#,\n,,,,\n", "###/#>#/### no-start"),
        (
            "One,,\n#,#,#\n#,,#\n#,#,#\n,,\nTwo,,\n#,#,#\n#,,#\n#,#,#\n",
            "###/#>#/### ###/#>#/### no-start",
        ),
    ]);
}

#[test]
fn a_sheet_may_have_barriers_only_far_to_the_right() {
    let row = |cell: &str, last: &str| cell.repeat(600) + last;
    let read = format!(">{}/{} no-start", row(".", ""), row(".", "#"));
    assert_eq!(summary(row(",", "\n") + &row(",", "#\n"), Choices::NONE), read);
}

#[test]
fn a_label_names_its_google_snake_board() {
    assert_summaries([
        ("3x2 W2,1 S0,0\nLevel two: 3x2 W0,0 S1,1\n", ">../..# #../.>.=Level two"),
        ("Easy: 3x2 W2,1 S0,0\nHard: 3x2 W0,0 S1,1\n", ">../..#=Easy #../.>.=Hard"),
    ]);
}

#[test]
fn a_maze_of_letters_is_not_prose() {
    let letters = "XXXXXXX\nXSOOOOX\nXOXOXEX\nXXXXXXX\n";
    assert_eq!(summary(letters, &walls(&["X"])), "#######/#>....#/#.#.#.#/#######");
}

#[test]
fn a_title_that_holds_walls_is_asked_about() {
    let ring = "#####\n#@  #\n#####\n";
    for (title, name) in [("### Level 2 ###", "Level 2"), ("# Cave #", "Cave")] {
        let found = summary(format!("{ring}{title}\n{ring}"), Choices::NONE);
        assert_eq!(found, format!("?choose-board #####/#>..#/##### #####/#>..#/#####={name}"));
    }
    assert!(summary(format!("{ring}#2\n{ring}"), Choices::NONE).starts_with('?'));
}

#[test]
fn json_that_shares_a_word_with_a_format_is_still_a_maze() {
    let grid = r#""grid": [[1,1,1,1],[1,0,0,1],[1,1,1,1]]"#;
    assert_summaries([
        (format!(r#"{{"goal": {{"kind": "exit"}}, {grid}}}"#), RING),
        (format!(r#"{{"kind": "maze", {grid}}}"#), RING),
        (format!(r#"{{"width": 4, "layers": 1, {grid}}}"#), RING),
    ]);
}
