//! The levels and packs that come with the program.

use crate::core::answer::Effort;
use crate::core::level::pack::{FIRST_STEPS, THINK_TWICE};
use crate::core::level::{AnyLevel, Content, GameLevel, Kind, shown_name, with_level};
use crate::core::progress::unwatched;
use crate::language::{Language, Text};

fn levels(json: &str) -> Vec<AnyLevel> {
    Content::from_json_to_edit(json).unwrap().levels().to_vec()
}

/// Returns the names and the notes that each catalogue must translate.
pub fn translated_words() -> Vec<String> {
    let examples = Kind::ALL.into_iter().flat_map(Kind::examples);
    let mut words: Vec<_> = examples.map(|json| levels(json)[0].name().to_owned()).collect();
    for json in [FIRST_STEPS, THINK_TWICE] {
        let pack = Content::from_json_to_edit(json).unwrap();
        let headers = [pack.header()].into_iter().chain(pack.levels().iter().map(AnyLevel::header));
        words.extend(headers.flat_map(|it| [it.name.to_string(), it.note.to_string()]));
    }
    words
}

#[test]
fn the_shipped_packs_are_written_as_a_save_writes_them() {
    for json in [FIRST_STEPS, THINK_TWICE] {
        assert_eq!(Content::from_json_to_edit(json).unwrap().to_json(), json.replace("\r\n", "\n"));
    }
}

/// A goto board has no par, so its figure is the blanks of its one legal path.
#[test]
fn each_level_of_think_twice_is_turn_based_and_has_its_par() {
    let proven = |level: &AnyLevel| {
        assert_eq!(with_level!(level, it => it.check()), [], "{}", level.name());
        let answer = level.solve(Effort::Normal, &mut unwatched, &mut drop);
        match level {
            AnyLevel::Goto(_) => answer.length,
            AnyLevel::Snake(map) if !map.turn_based => None,
            _ => answer.par(),
        }
    };
    let pars = [9, 5, 5, 14, 6, 13, 8, 4, 12, 7, 14, 6, 4, 23, 8, 15, 17, 7, 9, 11, 18, 11, 11, 23];
    assert_eq!(levels(THINK_TWICE).iter().map(proven).collect::<Vec<_>>(), pars.map(Some));
}

#[test]
fn a_note_names_each_button_by_the_time_that_a_shortest_win_uses_it() {
    for json in [FIRST_STEPS, THINK_TWICE] {
        let mut notes = String::new();
        for level in levels(json) {
            notes += &level.header().note;
            let AnyLevel::Bomber(arena) = level else { continue };
            let win = arena.solve(Effort::Normal, &mut unwatched, &mut drop).solution.best;
            let actions: String = win.unwrap().iter().map(ToString::to_string).collect();
            for button in ["Face", "Bomb", "Wait", "Throw", "Dash"] {
                let is_used = actions.contains(&button.to_lowercase());
                assert!(!is_used || notes.contains(button), "{button} in {}", arena.header().name);
            }
        }
    }
}

#[test]
fn only_the_shipped_words_are_translated() {
    for words in translated_words() {
        assert!(matches!(shown_name(&words), Text::Fixed(_)), "too long: {words}");
    }
    for own in ["", "Save", "a\u{4}b", "{n} cells"] {
        assert_eq!(shown_name(own).in_language(Language::PORTUGUESE), own);
    }
    let shown = ["The moat", "My moat"].map(|it| shown_name(it).in_language(Language::PORTUGUESE));
    assert_eq!(shown, ["O fosso", "My moat"]);
}
