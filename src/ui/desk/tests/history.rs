//! One history for a pack and its levels.

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::core::level::{AnyLevel, Content};
use crate::core::testing::seeded;

/// A pack of maps, each given by its name and its top row.
pub(super) fn pack_json(levels: &[(&str, &str)]) -> String {
    let level = |&(name, row): &(&str, &str)| {
        let mut level: serde_json::Value = serde_json::from_str(&map_with(row)).unwrap();
        level["name"] = name.into();
        level
    };
    let levels: Vec<_> = levels.iter().map(level).collect();
    json!({ "kind": "pack", "version": 1, "name": "Week", "levels": levels }).to_string()
}

pub(super) fn week() -> Window {
    Window::with_file("week.json", pack_json(&[("A", "...."), ("B", "...."), ("C", "....")]))
}

pub(super) fn content(window: &Window) -> Content {
    window.harness.state().desk.files.front().0.snapshot()
}

fn is_unsaved(window: &Window) -> bool {
    window.harness.state().desk.files.front().0.is_unsaved()
}

pub(super) fn selected_card(window: &Window) -> usize {
    window.harness.state().desk.files.foremost_pack().unwrap().pack.as_ref().unwrap().selected
}

/// Changes the file on disk, and has the window look at it without waiting for the watcher.
fn change_outside(window: &mut Window, text: &str) {
    change(window, "week.json", text);
    let desk = &mut window.harness.state_mut().desk;
    desk.reread(desk.files.front().0.id);
    window.settle();
    if window.shows("The file has changed") {
        window.click("Reload");
    }
}

#[test]
fn undo_on_the_packs_screen_takes_back_the_stroke_and_not_its_level() {
    let mut window = week();
    for key in [Key::N, Key::Enter, Key::Enter] {
        window.key(key);
    }
    let added = content(&window);
    window.click_cell((1, 1));
    let drawn = content(&window);
    window.key(Key::F4);
    assert!(window.shows("Level 4: Paint “Barrier”") && selected_card(&window) == 3);
    window.key(Key::ArrowLeft);
    window.ctrl(Key::Z);
    assert!(content(&window) == added && added != drawn && is_unsaved(&window));
    assert!(window.shows("Undid: Level 4: Paint “Barrier”") && selected_card(&window) == 3);
    window.click("Undo");
    assert_eq!(content(&window).levels().len(), 3);
    window.click("Level 4: Paint “Barrier”");
    assert_eq!(content(&window), drawn);
    window.key(Key::Delete);
    assert!(window.shows("Removed level: Paint") && !window.shows("Level 4: Paint"));
}

#[test]
fn undo_in_a_level_goes_to_wherever_the_last_change_was() {
    let mut window = week();
    window.ctrl(Key::ArrowRight);
    window.key(Key::Enter);
    window.click_cell((1, 1));
    window.key(Key::PageDown);
    assert!(window.shows("Level 3 of 3"));
    window.ctrl(Key::Z);
    assert!(window.shows("Level 2 of 3") && rows(&mut window) == ".... ....");
    window.ctrl(Key::Z);
    assert_eq!((window.active(), selected_card(&window)), (TabId::Pack, 0));
    assert!(!is_unsaved(&window));
}

#[test]
fn a_reload_is_one_step_between_the_strokes_before_and_after_it() {
    let mut window = week();
    window.key(Key::Enter);
    let opened = content(&window);
    change_outside(&mut window, &pack_json(&[("A", ".#.."), ("B", "..#."), ("C", "....")]));
    let reloaded = content(&window);
    window.click_cell((1, 1));
    window.key(Key::F4);
    window.ctrl(Key::Z);
    assert_eq!(content(&window), reloaded);
    window.key(Key::Enter);
    window.ctrl(Key::Z);
    assert_eq!((window.active(), content(&window)), (TabId::Map, opened));
}

#[test]
fn the_key_back_to_the_pack_selects_the_level_that_one_was_in() {
    let mut window = week();
    for key in [Key::Enter, Key::PageDown, Key::PageDown, Key::F4] {
        window.key(key);
    }
    assert_eq!(selected_card(&window), 2);
}

#[test]
fn a_removed_level_counts_towards_the_memory_of_undo() {
    let mut window = week();
    window.key(Key::Delete);
    let history = window.harness.state().desk.files.front().0.history().clone();
    assert!(history.bytes() >= content(&window).levels()[0].bytes_apart_from(None));
    window.harness.state_mut().desk.files.most_history_bytes = 0;
    window.settle();
    assert_eq!(window.steps(), (0, 0));
}

#[derive(Debug, Clone)]
enum Act {
    Paint {
        level: usize,
        col: usize,
    },
    /// A key of the pack's screen, with this card selected.
    OnCard(usize, Modifiers, Key),
    AddLevel,
    RenamePack(u8),
    Save,
    /// Each level of the new file is a name and the place of a barrier.
    Reload(Vec<(usize, usize)>),
    Undo,
    Redo,
}

fn act() -> impl Strategy<Value = Act> {
    let card_keys = vec![
        (Modifiers::NONE, Key::Delete),
        (Modifiers::COMMAND, Key::D),
        (Modifiers::COMMAND, Key::ArrowLeft),
        (Modifiers::COMMAND, Key::ArrowRight),
    ];
    prop_oneof![
        6 => (0..9usize, 0..4usize).prop_map(|(level, col)| Act::Paint { level, col }),
        5 => (0..9usize, prop::sample::select(card_keys))
            .prop_map(|(card, (modifiers, key))| Act::OnCard(card, modifiers, key)),
        1 => Just(Act::AddLevel),
        1 => any::<u8>().prop_map(Act::RenamePack),
        2 => Just(Act::Save),
        2 => prop::collection::vec((0..4usize, 1..4usize), 1..5).prop_map(Act::Reload),
        5 => Just(Act::Undo),
        2 => Just(Act::Redo),
    ]
}

fn select_card(window: &mut Window, card: usize) {
    let files = &mut window.harness.state_mut().desk.files;
    let file = files.front().0;
    files.show_pack(file.id, Some(card % file.levels().len()));
    window.settle();
}

fn perform(window: &mut Window, act: &Act) {
    match act {
        &Act::Paint { level, col } => {
            select_card(window, level);
            window.key(Key::Enter);
            window.click_cell((1, col));
        }
        &Act::OnCard(card, modifiers, key) => {
            select_card(window, card);
            window.chord(modifiers, key);
        }
        Act::AddLevel => {
            select_card(window, 0);
            window.key(Key::N);
            window.key(Key::Enter);
        }
        Act::RenamePack(number) => {
            select_card(window, 0);
            window.fill_in("Name", &format!("Week {number}"));
        }
        Act::Save => window.ctrl(Key::S),
        Act::Reload(levels) => {
            let level = |&(name, col): &(usize, usize)| {
                (["A", "B", "C", ""][name], ["....", ".#..", "..#.", "...#"][col])
            };
            change_outside(window, &pack_json(&levels.iter().map(level).collect::<Vec<_>>()));
        }
        Act::Undo => window.ctrl(Key::Z),
        Act::Redo => window.ctrl(Key::Y),
    }
}

/// Checks what the history holds, what the tabs show, and whether the file counts as saved.
fn check(window: &Window, expected: &Content) -> Result<(), TestCaseError> {
    let levels = window.harness.state().desk.files.front().0.levels().iter();
    let in_tabs: Vec<AnyLevel> = levels.map(|level| level.tab.document().snapshot()).collect();
    let on_disk = Content::from_json_to_edit(&read(window, "week.json")).unwrap();
    prop_assert_eq!(&content(window), expected);
    prop_assert_eq!(in_tabs, expected.levels());
    prop_assert_eq!(is_unsaved(window), *expected != on_disk);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn undo_and_redo_pass_through_exactly_the_states_that_were_seen(
        acts in prop::collection::vec(act(), 30),
    ) {
        let mut window = week();
        let mut seen = vec![content(&window)];
        let mut position = 0;
        for act in &acts {
            perform(&mut window, act);
            match act {
                Act::Undo => position -= usize::from(position > 0),
                Act::Redo => position += usize::from(position + 1 < seen.len()),
                _ if content(&window) != seen[position] => {
                    position += 1;
                    seen.truncate(position);
                    seen.push(content(&window));
                }
                _ => {}
            }
            check(&window, &seen[position])?;
            prop_assert_eq!(window.steps(), (position, seen.len() - 1));
        }
        prop_assert!(seen.len() > 3);
        for state in seen[..position].iter().rev() {
            window.ctrl(Key::Z);
            check(&window, state)?;
        }
        for state in &seen[1..] {
            window.ctrl(Key::Y);
            check(&window, state)?;
        }
    }
}
