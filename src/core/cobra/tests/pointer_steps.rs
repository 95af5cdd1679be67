//! The stops within a step, and their lines of C.

use proptest::prelude::*;

use super::{games, script, trace};
use crate::core::cobra::{Event, NodeId, Scene};
use crate::core::testing::seeded;

/// What `read` gives at each pointer step of a script's last step.
fn through<T>(text: &str, read: impl Fn(&Scene) -> T) -> Vec<T> {
    let trace = trace(&script(text));
    let mut scene = Scene::new(&trace, trace.last_step());
    let at = |index| {
        scene.step_into(index);
        read(&scene)
    };
    (0..Scene::new(&trace, trace.last_step()).pointer_steps()).map(at).collect()
}

fn line(scene: &Scene) -> &'static str {
    let code = scene.code().unwrap();
    code.lines[code.current.unwrap()].trim()
}

/// Returns a snake of `length` along the top row of two, and then `ending`.
fn long(length: usize, ending: &str) -> String {
    let meals = (1..length).map(|col| format!("FRUTA 0 {col}/d/")).collect::<Vec<_>>().concat();
    format!("MATRIZ 2 {length}/COBRA 0 0/{meals}{ending}")
}

#[test]
fn a_move_walks_the_list_links_a_head_and_then_frees_the_tail() {
    let script = "MATRIZ 1 4/COBRA 0 0/FRUTA 0 1/d/d";
    let told = through(script, |scene| format!("{}  {}", line(scene), scene.sentence().english()));
    assert_eq!(
        told,
        [
            "if (p->row == r && p->col == c)  The walk starts with p at the head, #2, which is not on row 0, col 2.",
            "if (p->row == r && p->col == c)  p follows next to #1, which is not on row 0, col 2.",
            "return NULL;  p is NULL, so the walk ends: no node is on row 0, col 2.",
            "node = malloc(sizeof *node);  Node #3 is allocated, and none of its fields is set yet.",
            "node->row = r; node->col = c;  Node #3 stores its cell: row 0, col 2.",
            "node->prev = NULL;  The prev of #3 becomes NULL, since no node will be ahead of it.",
            "node->next = head;  The next of #3 now points to the old head, #2.",
            "if (head) head->prev = node;  The prev of #2 now points back to the new node, #3.",
            "head = node;  The head pointer moves to #3.",
            "Node *old = tail;  old keeps the address of the tail, #1.",
            "tail = old->prev;  The tail pointer follows the prev of #1 to #2.",
            "tail->next = NULL;  The next of #2 becomes NULL, which unlinks the old tail, #1.",
            "free(old);  Node #1 is freed, and its cell is empty again.",
        ]
    );
    let reachable = through(script, |scene| scene.list().iter().count());
    assert_eq!(reachable, [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 2]);
}

#[test]
fn the_first_node_is_also_the_tail_and_a_meal_frees_nothing() {
    let first = through("MATRIZ 1 4/COBRA 0 0", line);
    assert_eq!(first[3..], ["node->next = head;", "else tail = node;", "head = node;"]);
    assert_eq!(through("MATRIZ 1 4/COBRA 0 0/FRUTA 0 1/d", line).last(), Some(&"head = node;"));
}

#[test]
fn the_walk_over_a_long_snake_stops_four_times_at_most() {
    let walker = |scene: &Scene| scene.walker().map(NodeId::number);
    let free = long(1000, "s");
    assert_eq!(through(&free, walker)[..4], [Some(1000), Some(999), Some(1), None]);
    assert_eq!(
        through(&free, Scene::sentence)[2],
        "p passes 997 more nodes and reaches the tail, #1. None is on row 1, col 999."
    );
    let bite = long(1000, "s/a/w");
    assert_eq!(through(&bite, walker), [Some(1002), Some(1001), Some(999)]);
    assert_eq!(through(&bite, |scene| scene.collision().is_some()), [false, false, true]);
    assert_eq!(through(&bite, line)[2], "return p;");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn at_every_pointer_step_the_counters_and_the_board_agree_with_the_list(game in games()) {
        let trace = trace(&game);
        for number in 1..=trace.last_step() {
            let mut scene = Scene::new(&trace, number);
            for index in 0..=scene.pointer_steps() {
                scene.step_into(index);
                let list = scene.list();
                // The counters are those of the game that has this head and this fruit.
                let counted = trace.machine_at(scene.shown_step());
                prop_assert_eq!((counted.list().head(), counted.fruit()), (list.head(), scene.fruit()));
                if let Event::Collided(_) = scene.step.event {
                    prop_assert_eq!(counted.verdict().is_some(), scene.collision().is_some());
                }

                let mut drawn: Vec<_> = list.iter().map(|(node, _)| node).chain(scene.loose_node()).collect();
                prop_assert_eq!(drawn.len(), list.len());
                drawn.retain(|&node| scene.cell_of(node).is_some());
                drawn.sort();
                let mut numbered: Vec<_> = trace.size().positions().filter_map(|it| scene.node_on(it)).collect();
                numbered.sort();
                prop_assert_eq!(numbered, drawn);

                let line = scene.code().and_then(|code| code.current);
                prop_assert_eq!(line.is_some(), index < scene.pointer_steps());
                prop_assert!(line.is_none_or(|line| scene.pointer_step_on(line).is_some_and(|it| it <= index)));
            }
        }
    }
}
