//! Every format as editors save it, and as accidents leave it.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::tiled::{csv_maps, packed_maps};
use super::*;
use crate::core::level::AnyLevel;
use crate::core::testing::seeded;

const SCRIPT: &str = "MATRIZ 2 2\nCOBRA 0 0\nFRUTA 0 1\nd\n";
const FACTS: &str = "% A board\ntamanho(2).\ngoto(1,1,d).\ngoto(2,1,f).\n";
const CODE: &str = "3x2 W1,0\nS0,1 A2,1\n";

fn samples() -> Vec<String> {
    let plain = [
        include_str!("../../../tests/fixtures/version-1/snake.json"),
        include_str!("../../../tests/fixtures/version-1/cobra.json"),
        include_str!("../../../tests/fixtures/version-1/goto.json"),
        include_str!("../../../tests/fixtures/version-1/bomber.json"),
        SCRIPT,
        FACTS,
        CODE,
        "#..#\n.@.#\n",
    ];
    let exported = export(&level(CODE.as_bytes()), Export::Tiled).unwrap().bytes;
    let tiled = [csv_maps(), packed_maps(&[0, 1, 0, 0, 2, 0], "gzip")].concat();
    plain.map(String::from).into_iter().chain(tiled).chain(String::from_utf8(exported)).collect()
}

fn level(bytes: &[u8]) -> AnyLevel {
    import(&decode(bytes).unwrap(), None).unwrap().level
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    for text in samples() {
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let utf_16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let old_mac = text.replace('\n', "\r");
        for variant in [windows.as_bytes(), &utf_16, old_mac.as_bytes(), text.trim_end().as_bytes()]
        {
            assert_eq!(level(variant), level(text.as_bytes()), "{text}");
        }
    }
}

#[test]
fn outer_empty_lines_change_nothing() {
    // A script keeps its empty lines, so that line numbers stay those of the file.
    for text in samples().into_iter().filter(|text| text != SCRIPT) {
        assert_eq!(level(format!("\r\n\n{text}\n\n").as_bytes()), level(text.as_bytes()), "{text}");
    }
}

#[test]
fn stray_spaces_and_letter_case_change_no_code() {
    assert_eq!(level(b"  3X2\tw1,0  \n\n s0,1 "), level(CODE.as_bytes()));
}

#[test]
fn latin_1_is_harmless_in_a_comment_and_pointed_out_in_a_name() {
    assert_eq!(level(&[b"% v\xEDrus\n", FACTS.as_bytes()].concat()), level(FACTS.as_bytes()));
    let text =
        decode(b"{\"kind\":\"goto\",\"version\":1,\n\"name\":\"v\xEDrus\",\"grid\":[\"F\"]}");
    let warning = &import(&text.unwrap(), None).unwrap().warnings[0];
    assert_eq!((warning.code, warning.line()), ("not-utf-8", Some(2)));
}

fn splinter() -> impl Strategy<Value = Vec<u8>> {
    let words = [
        "",
        "\n",
        "\r",
        "\"",
        "é",
        "\u{1b}",
        "-1",
        "0",
        "99999999999999999999",
        "1e999",
        "null",
        "[",
        "{",
        "<",
        ",",
        " ",
    ];
    prop_oneof![
        4 => select(words.to_vec()).prop_map(|word| word.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 1..3),
    ]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_mangled_file_is_refused_or_is_a_level_that_saves_and_opens(
        text in select(samples()),
        cuts in prop::collection::vec((any::<Index>(), 0..4_usize, splinter()), 1..3),
    ) {
        let mut bytes = text.into_bytes();
        for (place, length, splinter) in cuts {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), splinter);
        }
        let problems = match decode(&bytes).map_err(ImportError::from).and_then(|it| import(&it, None)) {
            Ok(Imported { level, warnings, .. }) => {
                prop_assert_eq!(&AnyLevel::from_json(&level.to_json()).unwrap(), &level);
                [level.problems(), warnings].concat()
            }
            Err(ImportError::Unreadable(problem)) => vec![problem],
            Err(ImportError::ChooseLayer(_)) => Vec::new(),
        };
        for problem in problems {
            prop_assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
        }
    }
}
