use std::collections::BTreeSet;

use super::{Diagram, LEAST_WIDTH, ListFocus, ListModel, ROW};
use crate::art::{Align, Colour, Font, Palette, Pen, Point, pt};
use crate::core::cobra::{Operation, Scene, Script, Trace};

/// Returns a snake of `length` along the top row, which then makes the moves of `ending`.
fn trace(length: usize, ending: &str) -> Trace {
    let meals = (1..length).map(|col| format!("FRUTA 0 {col} d ")).collect::<Vec<_>>().concat();
    let text = format!("MATRIZ 2 {} COBRA 0 0 {meals} {ending}", length + 2);
    Trace::new(Script::from_text(&text).program().unwrap())
}

/// Calls `check` at every pointer step of the last `steps`, and for each of them whole.
fn at_every_moment(trace: &Trace, steps: usize, mut check: impl FnMut(&Scene)) {
    for step in (0..=trace.last_step()).rev().take(steps) {
        let mut scene = Scene::new(trace, step);
        for index in 0..=scene.pointer_steps() {
            scene.step_into(index);
            check(&scene);
        }
    }
}

fn diagram(scene: &Scene, room: Point, offset: usize) -> Diagram<'_> {
    Diagram::new(scene, pt(0.0, 0.0), room, 1.0..=2.0, ListFocus { offset, sought: None })
}

fn places(diagram: &Diagram) -> BTreeSet<usize> {
    diagram.nodes().map(|(place, ..)| place).collect()
}

/// Keeps each text with its left and right end.
#[derive(Default)]
struct Words(Vec<(String, f32, f32)>);

impl Pen for Words {
    fn rect(&mut self, _: Point, _: Point, _: f32, _: Colour) {}
    fn circle(&mut self, _: Point, _: f32, _: Colour) {}
    fn line(&mut self, _: &[Point], _: f32, _: Colour) {}
    fn polygon(&mut self, _: &[Point], _: Colour) {}

    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, _: Colour) {
        let left = font.origin(at, align, text).x;
        self.0.push((text.into(), left, left + font.width(text)));
    }
}

const ROOMS: [Point; 5] =
    [pt(320.0, ROW), pt(LEAST_WIDTH, ROW), pt(730.0, ROW), pt(600.0, 250.0), pt(1600.0, 400.0)];

#[test]
fn whatever_a_step_changes_or_examines_is_in_view_all_through_it() {
    for (length, room) in
        [1, 2, 3, 4, 5, 9, 300].into_iter().flat_map(|it| ROOMS.map(|room| (it, room)))
    {
        at_every_moment(&trace(length, "s a w"), 4, |scene| {
            let changed = scene.step.operations.iter().flat_map(|&operation| match operation {
                Operation::LinkNext { node, to } | Operation::LinkPrev { node, to } => [node, to],
                Operation::UnlinkTail { node, old } => [node, old],
                Operation::Allocate { node, .. }
                | Operation::MoveHead(node)
                | Operation::MoveTail(node)
                | Operation::Free(node) => [node, node],
            });
            let is_walking = scene.variables().any(|it| it.name == "p");
            let pointed = scene.variables().filter_map(|it| it.target);
            let nodes = changed.filter(|_| !is_walking).chain(pointed);
            let diagram = diagram(scene, room, 0);
            for node in nodes.filter(|&node| scene.list().get(node).is_some()) {
                let place = scene.list().age(node);
                assert!(places(&diagram).contains(&place), "{node} of {length} in {room:?}");
            }
            for (_, min, max) in diagram.nodes() {
                assert!(min.x >= 0.0 && min.y >= 0.0 && max.x <= room.x && max.y <= room.y);
            }
        });
    }
}

#[test]
fn every_variable_of_the_c_is_written_in_the_diagram() {
    for (length, room) in [1, 2, 40].into_iter().flat_map(|it| ROOMS.map(|room| (it, room))) {
        at_every_moment(&trace(length, "s a w"), 6, |scene| {
            let mut words = Words::default();
            diagram(scene, room, 0).draw(&mut words, &Palette::DARK, None);
            let code = scene.code().map(|code| code.lines.concat()).unwrap_or_default();
            for name in code.split(|it: char| !it.is_alphabetic()) {
                let is_written = words.0.iter().any(|it| it.0.split(" = ").next() == Some(name));
                let is_variable = ["head", "tail", "node", "old", "p", "r", "c"].contains(&name);
                assert!(is_written || !is_variable, "{name} at: {}", scene.sentence());
            }
            assert!(words.0.iter().all(|&(_, left, right)| left >= 0.0 && right <= room.x));
        });
    }
}

#[test]
fn a_taller_room_shows_more_nodes_and_then_larger_ones() {
    let trace = trace(20, "");
    let scene = Scene::new(&trace, trace.last_step());
    let shown = |height| {
        let diagram = diagram(&scene, pt(900.0, height), 0);
        let (_, min, max) = diagram.nodes().next().unwrap();
        (diagram.nodes().count(), (max.x - min.x).round())
    };
    assert_eq!(
        [80.0, 160.0, 240.0, 600.0].map(shown),
        [(8, 60.0), (16, 60.0), (20, 60.0), (20, 90.0)]
    );
}

#[test]
fn scrolling_reaches_every_node_and_keeps_both_ends() {
    let trace = trace(70, "");
    let scene = Scene::new(&trace, trace.last_step());
    for room in ROOMS {
        let mut reached = BTreeSet::new();
        for offset in 0..=diagram(&scene, room, 0).scrolling().0 {
            let shown = places(&diagram(&scene, room, offset));
            assert!(shown.contains(&0) && shown.contains(&69));
            reached.extend(shown);
        }
        assert_eq!(reached.len(), scene.count(), "{room:?}");
    }
}
