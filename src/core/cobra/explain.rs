//! The debugger's sentences: what a step or a pointer operation did, and why a game was lost.

use super::{Action, Collision, Event, LinkedList, Machine, Operation, Part, Trace, Verdict};
use crate::core::words::{counted, grouped};

/// One step in full: the game before and after it, and the operations in between.
#[derive(Debug, Clone)]
pub struct Step {
    pub number: usize,
    pub action: Action,
    pub event: Event,
    pub operations: Vec<Operation>,
    pub after: Machine,
    before: LinkedList,
    moves: usize,
}

impl Step {
    /// Runs step `number` again from the step before it, and watches the list.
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

    /// The list when `count` of the step's operations have been performed.
    pub fn list_after(&self, count: usize) -> LinkedList {
        let mut list = self.before.clone();
        self.operations[..count].iter().for_each(|&operation| list.apply(operation));
        list
    }

    pub fn sentence(&self) -> String {
        let size = self.after.size();
        let number = grouped(self.moves as u64);
        let sentence = match (self.event, self.action) {
            (Event::Collided(collision), _) => return self.loss(collision),
            (Event::Moved { head, vacated }, Action::Move(direction)) => {
                let from = size.step_wrapping(head, direction.opposite());
                let edge = if size.step(from, direction).is_none() { " over the edge" } else { "" };
                let rest = match vacated {
                    Some(cell) => format!("the tail leaves {cell}"),
                    None => format!("it eats, so the tail stays: length {}", self.length()),
                };
                format!("Move {number}: the head goes {direction}{edge} to {head}, and {rest}.")
            }
            (Event::SnakePlaced(cell), _) => format!("The snake starts as one node at {cell}."),
            (Event::FruitPlaced(cell), _) => format!("A fruit appears at {cell}."),
            _ => {
                let (rows, cols) = (counted(size.rows, "row"), counted(size.cols, "column"));
                format!("The board has {rows} and {cols}.")
            }
        };
        match self.after.verdict() {
            Some(Verdict::Won) => format!("{sentence} The snake covers every cell."),
            _ => sentence,
        }
    }

    fn loss(&self, Collision { direction, from, cell, node, part }: Collision) -> String {
        let why = match part {
            _ if from == cell => "the head itself, since the board is one cell across".to_owned(),
            Part::Neck => "the neck, right behind the head. A snake cannot reverse".to_owned(),
            Part::Tail => {
                "the tail. Its cell counts as taken, though it is about to leave".to_owned()
            }
            Part::Body => {
                let ahead =
                    self.after.list().iter().take_while(|&(other, _)| other != node).count();
                format!("the body, {} behind the head", counted(ahead, "node"))
            }
        };
        let (number, key) = (grouped(self.moves as u64), direction.wasd());
        format!("Move {number} ({key}) runs into {cell}, which holds node {node}: {why}.")
    }

    fn length(&self) -> String {
        grouped(self.after.list().len() as u64)
    }

    /// Operation `index` as a line of C. `node` is the new node, and `old` the tail that goes.
    pub fn code(&self, index: usize) -> &'static str {
        match self.operations[index] {
            Operation::Allocate { .. } => "node = calloc(1, sizeof *node);",
            Operation::LinkNext { .. } => "node->next = head;",
            Operation::LinkPrev { .. } => "head->prev = node;",
            Operation::MoveHead(_) => "head = node;",
            Operation::MoveTail(_) if self.before.tail().is_none() => "tail = node;",
            Operation::MoveTail(_) => "old = tail; tail = old->prev;",
            Operation::UnlinkTail { .. } => "tail->next = NULL;",
            Operation::Free(_) => "free(old);",
        }
    }

    pub fn operation_sentence(&self, index: usize) -> String {
        match self.operations[index] {
            Operation::Allocate { node, cell } => {
                format!("Node {node} is allocated for {cell}, with both pointers NULL.")
            }
            Operation::LinkNext { node, to } => {
                format!("The next of {node} now points to the old head, {to}.")
            }
            Operation::LinkPrev { node, to } => {
                format!("The prev of {node} now points back to the new node, {to}.")
            }
            Operation::MoveHead(node) => format!("The head pointer moves to {node}."),
            Operation::MoveTail(node) => match self.before.tail() {
                Some(old) => format!("The tail pointer follows the prev of {old} to {node}."),
                None => format!("The tail pointer moves to {node} too, as it is the only node."),
            },
            Operation::UnlinkTail { node, old } => {
                format!("The next of {node} becomes NULL, which unlinks the old tail, {old}.")
            }
            Operation::Free(node) => format!("Node {node} is freed, and its cell is empty again."),
        }
    }
}
