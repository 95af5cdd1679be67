//! The moment that the debugger shows: a step, or a point within it.

use crate::art::cobra::{LONGEST_OUTLINED, figure};
use crate::art::snake::Figure;
use crate::core::cobra::{
    Collision, Event, Instruction, LinkedList, Node, NodeId, Operation, Step, Trace, Verdict,
};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::language::Text;

pub struct Scene {
    pub step: Step,
    pub instruction: Instruction,
    /// The latest first, and enough for the longest snake that is outlined.
    moves: Vec<Direction>,
    /// Within the step: the index of the operation just performed, and the list as it left it.
    within: Option<(usize, LinkedList)>,
}

impl Scene {
    pub fn new(trace: &Trace, step: usize) -> Self {
        Self {
            step: Step::of(trace, step),
            instruction: trace.instructions()[step],
            moves: trace.moves_back_from(step).take(LONGEST_OUTLINED + 1).collect(),
            within: None,
        }
    }

    /// Stops after that operation, if the step has it.
    pub fn step_into(&mut self, index: usize) {
        let is_there = index < self.step.operations.len();
        self.within = is_there.then(|| (index, self.step.list_after(index + 1)));
    }

    pub fn operation_index(&self) -> Option<usize> {
        self.within.as_ref().map(|&(index, _)| index)
    }

    pub fn operation(&self) -> Option<Operation> {
        self.operation_index().map(|index| self.step.operations[index])
    }

    pub fn list(&self) -> &LinkedList {
        self.within.as_ref().map_or(self.step.after.list(), |(_, list)| list)
    }

    pub fn figure(&self) -> Option<Figure> {
        let is_yet_to_move = self.list().head() != self.step.after.list().head();
        let moves = self.moves.iter().copied().skip(is_yet_to_move.into());
        figure(self.list(), moves, self.collision().is_some())
    }

    /// A fruit that this step eats stays until the head pointer reaches it.
    pub fn fruit(&self) -> Option<Position> {
        match self.step.event {
            Event::Moved { head, vacated: None } if self.head() != Some(head) => Some(head),
            _ => self.step.after.fruit(),
        }
    }

    pub fn head(&self) -> Option<Position> {
        self.list().head().and_then(|head| self.cell_of(head))
    }

    /// A node that is allocated but cannot be reached from the head.
    pub fn loose_node(&self) -> Option<NodeId> {
        match self.operation()? {
            Operation::UnlinkTail { old, .. } => Some(old),
            _ => self.list().by_age(0).filter(|&newest| self.list().head() != Some(newest)),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.step.after.verdict().filter(|_| self.within.is_none())
    }

    pub fn collision(&self) -> Option<Collision> {
        match self.step.event {
            Event::Collided(collision) => Some(collision),
            _ => None,
        }
    }

    pub fn cell_of(&self, node: NodeId) -> Option<Position> {
        self.list().get(node).map(Node::cell)
    }

    pub fn node_on(&self, cell: Position) -> Option<NodeId> {
        // Within a move the oldest node may still be there, though its cell is empty afterwards.
        let oldest = self.list().by_age(self.list().len().checked_sub(1)?);
        self.step.after.occupant(cell).or(oldest.filter(|&node| self.cell_of(node) == Some(cell)))
    }

    pub fn sentence(&self) -> Text {
        match self.operation_index() {
            Some(index) => self.step.operation_sentence(index),
            None => self.step.sentence(),
        }
    }
}
