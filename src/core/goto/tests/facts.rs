use proptest::prelude::*;

use super::*;
use crate::core::goto::facts::{Vocabulary, read, write};
use crate::core::testing::seeded;

const CLEAN: &str = "tamanho(2).\ngoto(1,1,d).\ngoto(2,1,c).\ngoto(2,2,f).\n";
const PROGRAM: &str = r#"/* goto(1,2,b). */ :- dynamic goto/3.
tamanho([], 0).
size(N) :- tamanho(N).
goto(X, Y, d) :- X > Y, goto(1,2,b).
goto(_, 2, e).
show :- write('it''s. goto(1,2,b). % '), X = "\". goto(1,2,b). ", Y = 0'., Z = 0''', W = '\x41\',
    T =.. [X, Y, Z, W, 1.5, 16'ff],
goto(1,2,b).
"#;

fn refusal(text: &str) -> String {
    let error = read(text).unwrap_err();
    format!("{} {}: {}", error.line().unwrap_or(0), error.code, error.message)
}

#[test]
fn a_board_is_written_from_the_bottom_row_up() {
    assert_eq!(write(&board(".F >^"), Vocabulary::Portuguese), CLEAN);
    assert_eq!(
        write(&board("v< .F"), Vocabulary::English),
        "size(2).\ngoto(2,1,final).\ngoto(1,2,down).\ngoto(2,2,left).\n"
    );
}

#[test]
fn the_size_fact_decides_what_d_means() {
    let read = |text| read(text).map(|(board, warnings)| (rows(&board), warnings.len())).unwrap();
    assert_eq!(read("goto(1,1,d). goto(2,2,e). tamanho(2)."), (".< >.".into(), 0));
    assert_eq!(read("goto(1,1,d). goto(2,2,l). size(2)."), (".< v.".into(), 0));
    assert_eq!(read("goto(1,1,d). goto(2,2,e). size(2)."), (".< v.".into(), 1));
}

#[test]
fn facts_read_the_same_however_they_are_typed() {
    for text in [
        CLEAN.replace('\n', "\r\n\r\n"),
        CLEAN.replace('\n', " "),
        CLEAN.replace(',', " ,\u{a0}").replace('(', "(\t").replace('.', " . "),
        CLEAN.replace("goto", "user:goto"),
        CLEAN.replace("d).", "d) :- true."),
        CLEAN.replace("d)", "'d')").replace("goto", "'goto'"),
        CLEAN.replace("(1,1", "(00001,1"),
        CLEAN.repeat(2) + "goto(1,1,d). end_of_file.",
    ] {
        assert_eq!(read(&text), Ok((board(".F >^"), vec![])), "{text}");
    }
}

#[test]
fn what_prolog_would_not_load_is_read_with_a_warning_at_its_line() {
    for (text, lines) in [
        ("Tamanho(2).\ngoto (1,1,d).\nGoto(2,1,c).\ngoto(2,2,f).".to_owned(), vec![1, 2, 3]),
        (CLEAN.replace("d).\n", "d)."), vec![2]),
        (CLEAN.replace("c)", "\"c\")").replace("f)", "'F')"), vec![3, 4]),
        (format!(":- if(current_op(_,_,a)).\n{CLEAN}:- endif."), vec![1]),
    ] {
        let (read, warnings) = read(&text).unwrap();
        let slips = warnings.iter().filter(|it| it.code == "not-prolog");
        assert_eq!(
            (read, slips.filter_map(|it| Some(it.span?.line)).collect()),
            (board(".F >^"), lines)
        );
    }
    assert!(crate::core::goto::facts::endless_comment("% a\rsize(1).\r").is_some());
    assert!(crate::core::goto::facts::endless_comment("% a\r\nsize(1).\r").is_none());
}

#[test]
fn a_fact_that_prolog_passes_over_is_not_read() {
    for added in [
        "/* old /* note */\ngoto(1,2,b).\n*/",
        ":- if(false).\ngoto(1,2,b).\n:- if(true). goto(1,2,b). :- else. goto(1,2,b). :- endif.\n:- endif.",
        ":- if(fail). goto(1,2,b). :- elif(true). a. :- else. goto(1,2,b). :- endif.",
        "other:goto(1,2,b).",
        ":- initialization goto(1,2,b).",
    ] {
        for text in [format!("{CLEAN}{added}"), format!("{added}\n{CLEAN}")] {
            assert_eq!(read(&text).unwrap().0, board(".F >^"), "{text}");
        }
    }
}

#[test]
fn only_ground_top_level_facts_count_and_the_rest_is_named() {
    let (read, warnings) = read(&format!("{CLEAN}% isn't goto(1,2,b).\n{PROGRAM}")).unwrap();
    assert_eq!(read, board(".F >^"));
    let messages: Vec<_> = warnings.iter().map(ToString::to_string).collect();
    let lines = warnings.iter().map(|it| it.line().unwrap());
    let warnings: Vec<_> = lines.zip(messages.iter().map(String::as_str)).collect();
    assert_eq!(
        warnings,
        [
            (6, "only the board's facts are carried over, not 6 other clauses"),
            (5, "only the board's facts are carried over, not 2 comments")
        ]
    );
}

#[test]
fn faulty_facts_are_refused_with_their_place_and_cause() {
    for (added, expected) in [
        (
            "goto(3,1,c). goto(0,2,c).",
            "off-board: the board runs from (1,1) to (2,2), but there are facts for (3,1) and (0,2)",
        ),
        (
            "goto(1,5000,c).",
            "off-board: the board runs from (1,1) to (2,2), but there is a fact for (1,5000)",
        ),
        ("goto(-1,2,c).", "off-board: the square `(-1,2)`"),
        (
            "goto(2,1,b).",
            "conflicting-facts: there are different facts for (2,1): `goto(2,1,b).` contradicts `goto(2,1,c).` on line 3",
        ),
        ("goto(1,2,C).", "variable-direction: `C` starts with a capital"),
        ("goto(1,2,x).", "unknown-direction: `x` is no direction"),
        (
            "goto(1,99999999999999999999,c).",
            "bad-fact: `99999999999999999999` is not a whole number",
        ),
        ("goto(1,2 c).", "bad-fact: `goto(1,2 c).` is not of the form"),
        ("tamanho(3).", "conflicting-sizes: the size is 3 here, but 2 on line 1"),
        ("size(2).", "conflicting-sizes: with both"),
        ("goto(1,2,c)\ngoto(1,1,d).", "bad-prolog: `goto(1,2,c)` needs a full stop"),
        ("# my board\ngoto(1,2,c).", "bad-prolog: this text has no full stop"),
        ("p :- q\ngoto(1,2,c).", "bad-prolog: this text has no full stop"),
        ("goto(1,2", "bad-prolog: the file ends before"),
        ("/* goto(1,2,c).", "bad-prolog: this comment is never closed"),
        ("p('a).", "bad-prolog: this quote is never closed"),
    ] {
        let refusal = refusal(&format!("{CLEAN}{added}"));
        assert!(refusal.starts_with(&format!("5 {expected}")), "{refusal}");
    }
    assert!(refusal("goto(1,1,f).").starts_with("0 no-size"));
    assert!(refusal("size(0).").starts_with("1 empty-board"));
    assert!(refusal("size(1025).").ends_with("the limit is 1,024 cells a side"));
}

#[test]
fn a_swapped_finish_that_lands_on_a_decoy_is_pointed_out() {
    let facts = write(&board(INFECTED), Vocabulary::Portuguese);
    assert!(
        refusal(&facts.replace("(4,1,f)", "(1,4,f)")).ends_with("swapped in the finish, at (4,1)")
    );
    assert!(!refusal(&facts.replace("(4,1,f)", "(2,4,f)")).contains("swapped"));
}

#[test]
fn a_name_stays_one_ascii_comment_and_comes_back() {
    let mut named = board(".F >^");
    named.header_mut().name = "ç */ '\n:- halt.\r\\u{41}".into();
    let facts = write(&named, Vocabulary::Portuguese);
    assert_eq!(
        facts,
        r"% name: \u{e7} */ '\u{a}:- halt.\u{d}\u{5c}u{41}".to_owned() + "\n" + CLEAN
    );
    assert_eq!(read(&facts), Ok((named, vec![])));
    let (typed, _) = read(&format!("% name: Ação \\u{{x\r\n{CLEAN}")).unwrap();
    assert_eq!(typed.header().name, r"Ação \u{x");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_comes_back_from_facts_and_from_json(side in 2..12_usize, seed: u64) {
        let board = generate(side, Difficulty::Medium, seed, None).board;
        for vocabulary in [Vocabulary::Portuguese, Vocabulary::English] {
            prop_assert_eq!(read(&write(&board, vocabulary)), Ok((board.clone(), vec![])));
        }
        prop_assert_eq!(json::read(&json::write(&board)), Ok(board));
    }

    #[test]
    fn mangled_text_is_read_or_refused_at_a_line_that_exists(seed: u64) {
        let mut random = Random::new(seed);
        let mut text: Vec<_> = format!("{CLEAN}{PROGRAM}{INFECTED_PATH}.").chars().collect();
        let noise: Vec<_> = "'\"\\%/*.,()[]-0 9\né_".chars().collect();
        for _ in 0..=random.below(6) {
            let index = random.below(text.len());
            text.splice(index..(index + random.below(3)).min(text.len()), random.pick(&noise));
        }
        let text = String::from_iter(&text[..text.len() - random.below(2) * random.below(text.len())]);
        for refusal in [read(&text).err(), answer::read(&text).err()].into_iter().flatten() {
            prop_assert!(refusal.line().is_none_or(|line| line <= text.split('\n').count()));
        }
    }
}
