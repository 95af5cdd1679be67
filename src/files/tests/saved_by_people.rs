//! Every format as editors save it, and as accidents leave it.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::mazes::LDTK;
use super::pictures::scaled;
use super::tiled::{csv_maps, packed_maps};
use super::tiled_places::INFINITE;
use super::*;
use crate::core::level::{AnyLevel, Content};
use crate::core::testing::seeded;
use crate::core::words::is_unprintable;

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
        include_str!("../../../tests/fixtures/version-2/pack.json"),
        "; one\n#####\n#@$.#\n#####\nTitle: First\n\n; two\n####\n#+*#\n####\n",
        "name=Pen\nstart\n####\n#@ #\n####\nend\n",
        "type octile\nheight 2\nwidth 3\nmap\n@..\n.T.\n",
        "My maze;;\n1;1;1\n1;\"0\";1\n1;1;1\n",
        "maze = [[1, 1, 1], // top\n [1, 0, 1]]\n",
        "[\"###\",\n\"#@#\",\n\"###\"]\n",
        ":- if(fail).\nsize(3).\n:- else.\nuser:size(2).\n:- endif.\n/* a /* b */ */\n",
        LDTK,
        INFINITE,
    ];
    let exported = [Export::TiledJson, Export::TiledXml, Export::Code].map(|format| {
        String::from_utf8(export(&level(CODE.as_bytes()), format).unwrap().bytes).unwrap()
    });
    let tiled = [csv_maps(), packed_maps(&[0, 1, 0, 0, 2, 0], "gzip")].concat();
    plain.map(String::from).into_iter().chain(tiled).chain(exported).collect()
}

fn level(bytes: &[u8]) -> AnyLevel {
    import(bytes, None).unwrap().level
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
    let json = b"{\"kind\":\"goto\",\"version\":1,\n\"name\":\"v\xEDrus\",\"grid\":[\"F\"]}";
    for (bytes, line) in [(&json[..], 2), (b"% name: v\xEDrus\nsize(1).", 1)] {
        let warning = &import(bytes, None).unwrap().warnings[0];
        assert_eq!((warning.code, warning.line()), ("not-utf-8", Some(line)));
    }
}

fn splinter() -> impl Strategy<Value = Vec<u8>> {
    let words = [
        "",
        "\n",
        "\r",
        "\"",
        "é",
        "\u{1b}",
        "\u{202E}",
        "#",
        "(",
        "\n\n",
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

/// Most files are read as they are, and the rest with flags that may not fit them.
fn choices() -> impl Strategy<Value = Choices> {
    use prop::option::weighted;
    let crop = [0..12_usize, 0..12, 0..12, 0..12]
        .prop_map(|[left, top, width, height]| drawing::Crop { left, top, width, height });
    let size =
        [0..9_usize, 0..9].prop_map(|[rows, cols]| crate::core::position::Size::new(rows, cols));
    let flags = [prop::bool::weighted(0.1), prop::bool::weighted(0.3)];
    (weighted(0.1, select(Format::ALL.to_vec())), weighted(0.1, crop), weighted(0.1, size), flags)
        .prop_map(|(from, crop, size, [is_arena, accepts])| Choices {
            from,
            crop,
            size,
            is_arena,
            accepts,
            ..Choices::default()
        })
}

fn mangling_samples() -> Vec<Vec<u8>> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imports")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let cases = paths.into_iter().map(|path| std::fs::read(path).unwrap());
    samples().into_iter().map(String::into_bytes).chain([scaled(3)]).chain(cases).collect()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_mangled_file_is_refused_or_is_a_level_that_saves_and_opens(
        mut bytes in select(mangling_samples()),
        cuts in prop::collection::vec((any::<Index>(), 0..4_usize, splinter()), 1..5),
        choices in choices(),
    ) {
        for (place, length, splinter) in cuts {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), splinter);
        }
        let sentences = match crate::files::import(&bytes, &choices) {
            Ok(crate::files::Imported { content: level, warnings, .. }) => {
                prop_assert_eq!(&Content::from_json_to_edit(&level.to_json()).unwrap(), &level);
                [level.problems(), warnings].concat().into_iter().map(|it| it.message).collect()
            }
            Err(ImportError::Unreadable(problem)) => vec![problem.message],
            Err(ImportError::Question(question, preview)) => {
                let answers = preview.drawing.read(&choices).unwrap().answers(&preview.drawing, &choices);
                let again = crate::files::import(&bytes, &answers);
                prop_assert!(!matches!(again, Err(ImportError::Question(..))), "the suggestion is no answer");
                vec![question.message]
            }
        };
        for sentence in sentences.iter().map(ToString::to_string) {
            prop_assert!(!sentence.contains(is_unprintable) && sentence.len() < 1000, "{sentence:?}");
        }
    }
}
