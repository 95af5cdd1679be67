//! The list, and the steps that the debugger visits.

use proptest::prelude::*;

use super::{games, output, script, trace};
use crate::core::cobra::transcript::{Frame, Spacing};
use crate::core::cobra::{Machine, Step, Transcript};
use crate::core::testing::seeded;

fn step(text: &str) -> Step {
    let trace = trace(&script(text));
    Step::of(&trace, trace.last_step())
}

#[test]
fn a_loss_names_the_move_the_cell_the_node_and_the_part() {
    let loss = step("MATRIZ 3 5/COBRA 0 0/FRUTA 0 1/d/FRUTA 0 2/d/FRUTA 0 3/d/FRUTA 1 3/s/a/w");
    assert_eq!(
        loss.sentence(),
        "Line 12: the move w runs into row 0, col 2, which holds node #3: the body, 3 nodes behind the head."
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn jumping_to_a_step_equals_running_forward(game in games()) {
        let trace = trace(&game);
        let mut forward = Machine::new(trace.size());
        for (number, instruction) in trace.instructions().iter().enumerate() {
            let mut performed = Vec::new();
            forward.execute_logged(instruction.action(), &mut |it| performed.push(it)).unwrap();
            prop_assert_eq!(&trace.machine_at(number), &forward);
            let step = Step::of(&trace, number);
            prop_assert_eq!(&step.after, &forward);
            prop_assert_eq!(&step.list_after(performed.len()), forward.list());
            prop_assert_eq!(step.operations, performed);
        }
    }

    #[test]
    fn the_links_agree_in_both_directions_and_with_the_board(game in games()) {
        let trace = trace(&game);
        let mut machine = Machine::new(trace.size());
        for instruction in trace.instructions() {
            machine.execute(instruction.action()).unwrap();
            let list = machine.list();
            let mut backward: Vec<_> = std::iter::successors(list.tail(), |&id| list[id].prev).collect();
            backward.reverse();
            prop_assert_eq!(list.iter().map(|(id, _)| id).collect::<Vec<_>>(), backward);
            let occupied = trace.size().positions().filter_map(|cell| machine.occupant(cell));
            prop_assert_eq!((list.iter().count(), occupied.count()), (list.len(), list.len()));
            for (id, node) in list.iter() {
                prop_assert_eq!(machine.occupant(node.cell()), Some(id));
                let next = node.next.map(|next| list[next].cell());
                prop_assert!(next.is_none_or(|next| trace.size().direction_wrapping(node.cell(), next).is_some()));
            }
        }
    }

    #[test]
    fn the_output_is_the_boards_of_the_steps(game in games()) {
        let trace = trace(&game);
        let mut expected = Vec::new();
        for frame in 1..=trace.frames_until(trace.last_step()) {
            expected.extend(Frame::of(&trace.machine_at(frame + 1), Spacing::Exact).bytes());
        }
        expected.extend(trace.verdict().map(|it| format!("{}\n", it.text())).unwrap_or_default().bytes());
        prop_assert_eq!(Transcript::length(&trace), expected.len() as u64);
        prop_assert_eq!(output(&game).into_bytes(), expected);
    }
}
