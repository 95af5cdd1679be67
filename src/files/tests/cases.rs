//! The files in `tests/imports`, each of which stands for a kind of file that is easy to misread.

use super::*;
use crate::core::bomber::{Arena, write_rows};
use crate::core::level::Content;
use crate::core::position::{Position, Size};
use crate::core::snake::Tile;
use crate::files::drawing::Crop;

pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/imports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Gives each board's name, columns, rows and barriers. A question comes first, with its code, and
/// is answered by its own suggestion.
fn measured(name: &str, choices: &Choices) -> String {
    let maps = match crate::files::import(&case(name), choices) {
        Ok(imported) => imported.content,
        Err(ImportError::Unreadable(problem)) => return format!("!{}", problem.code),
        Err(ImportError::Question(question, _)) => {
            let suggested = measured(name, &Choices { accepts: true, ..choices.clone() });
            return format!("?{} {suggested}", question.code);
        }
    };
    let maps = maps.levels().iter().map(|level| {
        let grid = Map::try_from(level.clone()).unwrap().grid;
        let barriers = grid.iter().filter(|(_, tile)| **tile == Tile::Barrier).count();
        format!("{} {}x{} {barriers}", level.name(), grid.size().cols, grid.size().rows)
    });
    maps.collect::<Vec<_>>().join(", ").trim().to_owned()
}

fn cropped([left, top, width, height]: [usize; 4], wall: &str) -> Choices {
    Choices { crop: Some(Crop { left, top, width, height }), ..walls(&[wall]) }
}

fn layers(names: &[&str]) -> Choices {
    Choices { layers: names.iter().map(ToString::to_string).collect(), ..Choices::default() }
}

#[test]
fn each_file_is_read_exactly_or_asked_about_with_a_fair_suggestion() {
    let wrong = [
        ("zero-walls.csv", "?choose-walls 5x5 17"),
        ("posts-plus.txt", "7x5 24"),
        ("posts-o.txt", "7x5 24"),
        ("tagged-rows.slc", "Square 6x4 16, Notched 7x5 20, Stairs 9x7 28"),
        ("run-length.txt", "6x4 16"),
        ("run-length-rows.txt", "6x4 16"),
        ("x-walls-ragged.txt", "?choose-walls Room: 1 10x8 38, Room: 2 7x5 20"),
        ("colours-beside-map.js", "5x5 17"),
        ("joined-strings.js", "?choose-walls 7x5 23"),
        ("half-cell-margin.png", "?choose-board 9x9 49"),
        ("x-walls-ruler.txt", "?choose-board 30x20 6"),
        ("x-walls-ruler-refused.txt", "?choose-board 16x8 3"),
        ("start-letter.txt", "?choose-start 9x5 27"),
        ("tiled-export.csv", "?choose-walls 5x5 17"),
        ("faint-walls.png", "?choose-walls 5x5 18"),
        ("walls-as-objects.tmx", "?choose-layer 4x3 2"),
        ("two-solid-layers.tmx", "?choose-layer 4x3 4"),
        ("three-tiles.tmx", "?choose-walls 6x5 19"),
        ("rows-in-xml.xml", "?choose-board 6x4 17"),
        ("rows-in-ini.txt", "?choose-board 7x5 22"),
        ("verdadeiro.csv", "?choose-walls 9x7 39"),
        ("board-request.json", "!unknown-format"),
    ]
    .map(|(name, right)| (name, measured(name, Choices::NONE), right));
    let wrong: Vec<_> = wrong.iter().filter(|(_, found, right)| found != right).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn choices_answer_each_question() {
    let picture = Choices { size: Some(Size::new(9, 9)), ..cropped([12, 12, 180, 180], "000000") };
    for (name, choices, right) in [
        ("zero-walls.csv", walls(&["1"]), "5x5 8"),
        ("x-walls-ragged.txt", walls(&["X"]), "Room: 1 10x8 38, Room: 2 7x5 20"),
        ("x-walls-ruler.txt", cropped([0, 0, 30, 20], "X"), "30x20 6"),
        ("x-walls-ruler-refused.txt", cropped([0, 0, 16, 8], "X"), "16x8 3"),
        ("rows-in-xml.xml", cropped([7, 2, 6, 4], "="), "6x4 17"),
        ("rows-in-ini.txt", cropped([8, 6, 7, 5], "*"), "7x5 22"),
        ("rows-in-ini.txt", cropped([8, 6, 7, 6], "*"), "!bad-crop"),
        ("half-cell-margin.png", picture, "9x9 49"),
        ("walls-as-objects.tmx", layers(&["things"]), "4x3 2"),
        ("two-solid-layers.tmx", layers(&["crates", "Rock"]), "4x3 6"),
    ] {
        assert_eq!(measured(name, &choices), right, "{name}");
    }
}

#[test]
fn a_start_is_the_marked_one_or_faces_a_free_cell_of_the_largest_room() {
    let symbol = |name: &str| Choices { starts: vec![name.into()], ..Choices::default() };
    let cell = Choices { start_at: Some(Position::new(3, 7)), ..Choices::default() };
    for (name, choices, right) in [
        ("posts-plus.txt", Choices::default(), (3, 1, '>')),
        ("posts-o.txt", Choices::default(), (3, 1, '>')),
        ("run-length.txt", Choices::default(), (1, 1, '>')),
        ("run-length-rows.txt", Choices::default(), (1, 1, '>')),
        ("start-letter.txt", Choices { accepts: true, ..Choices::default() }, (1, 1, '>')),
        ("start-letter.txt", symbol("*"), (1, 4, '>')),
        ("start-letter.txt", cell, (3, 7, '<')),
        ("a-to-b.txt", Choices::default(), (1, 1, 'v')),
        ("dots-outside.txt", Choices::default(), (1, 1, 'v')),
    ] {
        let level =
            crate::files::import(&case(name), &choices).unwrap().content.levels()[0].clone();
        let start = Map::try_from(level).unwrap().start;
        assert_eq!((start.at.row, start.at.col, start.heading.arrow()), right, "{name}");
    }
}

#[test]
fn a_refusal_names_its_cause_and_its_line() {
    for (name, line, words) in [
        ("commented-level.json", Some(1), "before a level's first brace"),
        ("fenced-level.json", Some(1), "before a level's first brace"),
        ("pack-trailing-comma.json", Some(29), "comma"),
        ("sheet.xlsx", None, "as CSV"),
        ("too-wide.csv", Some(1), "the limit is 1,024"),
    ] {
        let problem = refusal(case(name));
        assert!(problem.line() == line && problem.message.contains(words), "{name}: {problem:?}");
    }
}

#[test]
fn a_field_of_zeros_with_a_few_ones_is_no_question() {
    let field = "0,0,0,0,0\n0,1,0,0,0\n0,0,1,1,0\n0,0,0,0,0\n";
    assert_summaries([(field, ">..../.#.../..##./..... no-start")]);
}

#[test]
fn a_maze_becomes_an_arena_with_walls_stones_and_players() {
    let choices = Choices {
        is_arena: true,
        stones: vec!["-".into()],
        starts: vec!["2".into(), "1".into()],
        ..cropped([8, 6, 7, 3], "*")
    };
    let imported = crate::files::import(&case("rows-in-ini.txt"), &choices).unwrap();
    let arena = Arena::try_from(imported.content.levels()[0].clone()).unwrap();
    assert_eq!(write_rows(arena.stacks()), ["w w w w w w w", "w g2 g g# g g1 w", "w g w g# w g w"]);
    assert_eq!(imported.warnings, []);
    let arena = Choices { is_arena: true, ..Choices::default() };
    assert_eq!(summary("@".to_owned() + &".".repeat(64), &arena), "!too-large");
    assert_eq!(summary("size(2).", &arena), "!not-a-maze");
}

#[test]
fn a_published_page_opens_as_its_pack() {
    let template = include_str!("../../ui/platform/browser/page/page.html");
    let pack = include_str!("../../../tests/fixtures/version-2/pack.json");
    let pack = Content::from_json_to_edit(pack).unwrap();
    let imported =
        crate::files::import(page::publish(template, &pack).unwrap().as_bytes(), Choices::NONE)
            .unwrap();
    assert_eq!((imported.format, imported.content), (Format::Page, pack));
    assert_eq!(refusal(template).code, "no-pack");
}

#[test]
fn signs_of_two_formats_are_a_question_that_naming_one_answers() {
    let text = "2x1 W1,0 S0,0\nsize(2).\n";
    assert_eq!(summary(text, Choices::NONE), "!choose-format");
    assert_eq!(
        summary(text, &Choices { from: Some(Format::GoogleSnake), ..Choices::default() }),
        ">#"
    );
}

#[test]
fn choices_that_an_earlier_release_stored_are_read() {
    let read = |json| serde_json::from_str::<Origin>(json).unwrap().choices;
    assert_eq!(read(r#"{"path":"a","format":"ldtk","layer":"Walls"}"#), layers(&["Walls"]));
    assert_eq!(read(r#"{"path":"a","format":"table","layer":null,"walls":["1"]}"#), walls(&["1"]));
}
