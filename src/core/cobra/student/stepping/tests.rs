use std::sync::Arc;

use super::{Health, NodeState, Recording, ShownNode, Sight};
use crate::c::{Program, Source, SourceFile};
use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::cobra::student::Student;

const GAME: &str = "MATRIZ 2 4\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 0 2\nd\nFRUTA 1 0\nd\ns\nw\n";
const BEADS: &str = include_str!("../../../../../tests/programs/faults/right.c");
const PLAIN: &str = include_str!("../../../../../tests/programs/plain.c");

fn record(source: &str) -> Recording {
    let file = SourceFile { name: "a.c".into(), bytes: source.as_bytes().into() };
    let program = Program::compile(&Source { units: vec![file], included: Vec::new() }).unwrap();
    let student = Arc::new(Student::new(Arc::new(program)));
    let game = Game::of(Script::from_text(GAME)).unwrap();
    let recorder = student.recorder(&game);
    Recording::new(student, &TestSuite::empty(), game, recorder)
}

fn changed(old: &str, new: &str) -> Recording {
    assert!(BEADS.contains(old));
    record(&BEADS.replace(old, new))
}

/// Returns the first time that a line runs for an instruction.
fn sight(recording: &Recording, instruction: usize, line: u32) -> Sight {
    let first = recording.turns[recording.turn_of(instruction)].first;
    let step = (first..recording.replay.len()).find(|&it| recording.replay.span(it).line == line);
    recording.sight(step.unwrap(), None)
}

fn sights(recording: &Recording) -> impl Iterator<Item = Sight> {
    (0..recording.replay.len()).map(|step| recording.sight(step, None))
}

/// Writes each node as `prev<name>next`, with `~` after a half-made link and `!` after a broken one.
fn list(sight: &Sight) -> String {
    let node = |node: &ShownNode| {
        let [back, onward] = node.links.each_ref().map(|link| {
            link.as_ref().map_or(String::new(), |it| match it.health {
                Health::Sound => it.value.text.clone(),
                Health::HalfMade => format!("{}~", it.value.text),
                Health::Broken => format!("{}!", it.value.text),
            })
        });
        match node.state {
            NodeState::Live => format!("{back}<{}>{onward}", node.name),
            state => format!("{state:?}{}", node.name),
        }
    };
    let places = sight.list.places.iter().map(|it| it.as_ref().map_or("_".into(), node));
    places.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_new_node_takes_a_kept_place_and_its_links_are_half_made_until_they_agree() {
    let recording = record(BEADS);
    let lists = [56, 17, 21, 23].map(|line| list(&sight(&recording, 3, line)));
    let expected = [
        "_ NULL<#1>NULL",
        "?<#2>? NULL<#1>NULL",
        "NULL<#2>#1~ NULL~<#1>NULL",
        "NULL<#2>#1 #2<#1>NULL",
    ];
    assert_eq!(lists, expected);
    let linked = sight(&recording, 3, 23);
    let tags = |place: usize| {
        linked.list.places[place]
            .iter()
            .flat_map(|it| &it.tags)
            .map(|it| &*it.name)
            .collect::<Vec<_>>()
    };
    assert_eq!([tags(0), tags(1)], [vec!["first", "b"], vec!["last"]]);
    assert_eq!(linked.trail, ["main", "grow"]);
    assert!(linked.unread.starts_with(b"\nFRUTA 0 2\n"));
}

#[test]
fn a_link_is_broken_only_if_it_is_still_wrong_when_the_move_ends() {
    let recording = changed("if (s->first) s->first->prev = b; else", "if (!s->first)");
    assert_eq!(list(&sight(&recording, 3, 20)), "NULL<#2>? NULL<#1>NULL");
    assert_eq!(list(&sight(&recording, 3, 21)), "NULL<#2>#1~ NULL!<#1>NULL");
}

#[test]
fn a_right_program_of_any_style_never_shows_a_fault_and_ends_each_move_on_the_right_cells() {
    let others = [
        include_str!("../../../../../tests/programs/ring.c"),
        include_str!("../../../../../tests/programs/queue.c"),
        include_str!("../../../../../tests/programs/wheel.c"),
    ];
    for source in [BEADS, PLAIN].into_iter().chain(others) {
        let recording = record(source);
        assert!(recording.wrong_output.is_none());
        let in_play = recording.turns[recording.turns.len() - 1].first;
        for sight in sights(&recording).take(in_play) {
            assert!(
                !list(&sight).contains('!') && !list(&sight).contains("Lost"),
                "{}",
                list(&sight)
            );
        }
        for turn in &recording.turns[recording.turn_of(2)..recording.turns.len() - 1] {
            let sight = recording.sight(turn.last, None);
            let cells: Vec<_> = sight.list.nodes().filter_map(|it| it.1.cell).collect();
            assert_eq!(cells, sight.right_cells, "{}", list(&sight));
            assert!(!list(&sight).contains('~'), "{}", list(&sight));
        }
    }
}

#[test]
fn freed_and_lost_nodes_stay_in_the_picture() {
    let has =
        |recording: &Recording, part: &str| sights(recording).any(|it| list(&it).ends_with(part));
    assert!(has(&record(&format!("#define DANGLING\n{PLAIN}")), "<#2>#1! Freed#1"));
    assert!(has(
        &changed("b->next = s->first;", "b->next = NULL; s->last = s->first = b;"),
        "Lost#1"
    ));
}

#[test]
fn asking_who_wrote_a_link_leads_further_back_each_time() {
    let recording = record(BEADS);
    let mut sight = sight(&recording, 3, 24);
    let slot = sight.list.places[1].as_ref().unwrap().links[0].as_ref().unwrap().value.slot.clone();
    for line in [22, 20] {
        sight =
            recording.sight(recording.writer(std::slice::from_ref(&slot), &sight).unwrap(), None);
        assert_eq!(recording.replay.span(sight.step).line, line);
    }
}

#[test]
fn a_wrong_cell_is_found_in_the_output_beside_the_right_frame() {
    let recording = changed("% cols;", "% rows;");
    let wrong = recording.wrong_output.as_ref().unwrap();
    assert_eq!(wrong.expected, ["# # # _ ", "_ _ _ _"]);
    assert_eq!(recording.replay.last().output[wrong.offsets[0]], b'G');
}

#[test]
fn a_place_is_found_again_in_another_recording() {
    let recording = record(BEADS);
    for step in (0..recording.replay.len()).step_by(7) {
        assert_eq!(recording.step_at(recording.place(step)), step);
    }
}

#[test]
fn a_first_frame_that_the_course_accepts_is_not_marked_as_wrong() {
    assert!(changed("grow(s, r, c);\n", "grow(s, r, c); show(s);\n").wrong_output.is_none());
}
