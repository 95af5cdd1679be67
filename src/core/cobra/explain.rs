//! The debugger's sentences: what a step did, and why a game was lost.

use super::{Action, Collision, Event, LinkedList, Machine, Operation, Part, Trace, Verdict};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::language::{Text, tr};

/// One step in full: the game before and after it, and the operations in between.
#[derive(Debug, Clone)]
pub struct Step {
    pub number: usize,
    pub action: Action,
    pub event: Event,
    pub operations: Vec<Operation>,
    pub after: Machine,
    pub before: LinkedList,
    moves: usize,
}

impl Step {
    /// Replays step `number`, and records its operations on the list.
    pub fn of(trace: &Trace, number: usize) -> Self {
        let mut machine = trace.machine_at(number.saturating_sub(1));
        let before = machine.list().clone();
        let action = trace.instructions()[number].action();
        let mut operations = Vec::new();
        let event = machine
            .execute_logged(action, &mut |operation| operations.push(operation))
            .expect("a trace ends before its fault");
        let moves = trace.moves_until(number);
        Self { number, action, event, operations, after: machine, before, moves }
    }

    /// Returns the list after the first `count` operations of the step.
    pub fn list_after(&self, count: usize) -> LinkedList {
        let mut list = self.before.clone();
        self.operations[..count].iter().for_each(|&operation| list.apply(operation));
        list
    }

    pub fn sentence(&self) -> Text {
        let sentence = match (self.event, self.action) {
            (Event::Collided(collision), _) => return self.loss(collision),
            (Event::Moved { head, vacated }, Action::Move(way)) => {
                self.movement(way, head, vacated)
            }
            (Event::SnakePlaced(cell), _) => tr!("The snake starts as one node at {cell}.", cell),
            (Event::FruitPlaced(cell), _) => tr!("A fruit appears at {cell}.", cell),
            _ => tr!("The board has {size}.", size = self.after.size().in_words()),
        };
        match self.after.verdict() {
            Some(Verdict::Won) => Text::join([sentence, tr!("The snake covers every cell.")], " "),
            _ => sentence,
        }
    }

    fn movement(&self, way: Direction, head: Position, vacated: Option<Position>) -> Text {
        let (size, number, length) = (self.after.size(), self.moves, self.after.list().len());
        let wraps = size.step(size.step_wrapping(head, way.opposite()), way).is_none();
        match (wraps, vacated) {
            (false, Some(tail)) => tr!(
                "Move {number}: the head goes {way} to {head}, and the tail leaves {tail}.",
                number,
                way,
                head,
                tail
            ),
            (true, Some(tail)) => tr!(
                "Move {number}: the head goes {way} over the edge to {head}, \
                 and the tail leaves {tail}.",
                number,
                way,
                head,
                tail
            ),
            (false, None) => tr!(
                "Move {number}: the head goes {way} to {head}, \
                 and it eats, so the tail stays: length {length}.",
                number,
                way,
                head,
                length
            ),
            (true, None) => tr!(
                "Move {number}: the head goes {way} over the edge to {head}, \
                 and it eats, so the tail stays: length {length}.",
                number,
                way,
                head,
                length
            ),
        }
    }

    fn loss(&self, Collision { direction, from, cell, node, part }: Collision) -> Text {
        let what = match part {
            _ if from == cell => tr!("the head itself, since the board is one cell across"),
            Part::Neck => tr!("the neck, right behind the head. A snake cannot reverse"),
            Part::Tail => tr!("the tail. Its cell counts as taken, though it is about to leave"),
            Part::Body => {
                let ahead =
                    self.after.list().iter().take_while(|&(other, _)| other != node).count();
                tr!("the body, {n} node behind the head"
                    | "the body, {n} nodes behind the head" % ahead)
            }
        };
        let (number, key) = (self.moves, direction.wasd());
        tr!(
            "Move {number} ({key}) runs into {cell}, which holds node {node}: {what}.",
            number,
            key,
            cell,
            node,
            what
        )
    }
}
