//! The moment that the debugger or a slide shows: a step, or a point within it.

use super::listing::{Code, Function, name_in_listing};
use super::{
    Collision, Event, Instruction, LinkedList, Node, NodeId, Operation, PointerStep, Step, Trace,
    Verdict,
};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::language::Text;

pub struct Scene {
    pub step: Step,
    pub instruction: Instruction,
    pointer_steps: Vec<PointerStep>,
    /// The latest move comes first, and there are enough for every node.
    moves: Vec<Direction>,
    /// Inside a step, this holds the index of the last pointer step and the list after it.
    within: Option<(usize, LinkedList)>,
}

/// A pointer variable of `snake.c` that is in scope.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    pub name: &'static str,
    /// The node may have been freed already.
    pub target: Option<NodeId>,
    pub is_local: bool,
    pub was_just_set: bool,
}

impl Scene {
    pub fn new(trace: &Trace, number: usize) -> Self {
        let step = Step::of(trace, number);
        Self {
            instruction: trace.instructions()[number],
            pointer_steps: PointerStep::all_of(&step),
            moves: trace.moves_back_from(number).take(step.after.list().len() + 1).collect(),
            within: None,
            step,
        }
    }

    pub fn pointer_steps(&self) -> usize {
        self.pointer_steps.len()
    }

    /// Stops after pointer step `index`. An index past the last shows the finished step.
    pub fn step_into(&mut self, index: usize) {
        self.within = self.pointer_steps.get(..=index).map(|made| {
            let changes = made.iter().filter(|it| matches!(it, PointerStep::Change(_)));
            (index, self.step.list_after(changes.count()))
        });
    }

    pub fn pointer_index(&self) -> Option<usize> {
        self.within.as_ref().map(|&(index, _)| index)
    }

    pub fn pointer_step(&self) -> Option<PointerStep> {
        self.pointer_index().map(|index| self.pointer_steps[index])
    }

    /// Returns the change to the list that has just been made.
    pub fn operation(&self) -> Option<Operation> {
        match self.pointer_step()? {
            PointerStep::Change(operation) => Some(operation),
            _ => None,
        }
    }

    pub fn list(&self) -> &LinkedList {
        self.within.as_ref().map_or(self.step.after.list(), |(_, list)| list)
    }

    /// Returns the last step that shows on the board. A move shows once the head has moved.
    pub fn shown_step(&self) -> usize {
        let has_happened = match self.step.event {
            Event::Collided(_) => self.collision().is_some(),
            _ => self.list().head() == self.step.after.list().head(),
        };
        self.step.number - usize::from(!has_happened)
    }

    /// Returns the moves that brought the snake here, the latest first.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.moves.iter().copied().skip(self.step.number - self.shown_step())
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

    /// Returns a node that is allocated but cannot be reached from the head.
    pub fn loose_node(&self) -> Option<NodeId> {
        match self.operation() {
            Some(Operation::UnlinkTail { old, .. }) => Some(old),
            _ => self.list().by_age(0).filter(|&newest| self.list().head() != Some(newest)),
        }
    }

    /// Returns the node that the collision test is looking at.
    pub fn walker(&self) -> Option<NodeId> {
        match self.pointer_step()? {
            PointerStep::Compare { node, .. } | PointerStep::Found { node, .. } => Some(node),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if self.within.is_none() { self.step.after.verdict() } else { None }
    }

    /// Returns the collision once the collision test has found it.
    pub fn collision(&self) -> Option<Collision> {
        match (self.step.event, self.pointer_step()) {
            (Event::Collided(it), None | Some(PointerStep::Found { .. })) => Some(it),
            _ => None,
        }
    }

    /// Returns `None` for a node that is freed, or has yet to store its cell.
    pub fn cell_of(&self, node: NodeId) -> Option<Position> {
        let is_blank =
            matches!(self.operation(), Some(Operation::Allocate { node: new, .. }) if new == node);
        self.list().get(node).filter(|_| !is_blank).map(Node::cell)
    }

    pub fn node_on(&self, cell: Position) -> Option<NodeId> {
        // Within a move the oldest node may still be there, though its cell is empty afterwards.
        let oldest = self.list().by_age(self.list().len().checked_sub(1)?);
        self.step.after.occupant(cell).or(oldest).filter(|&node| self.cell_of(node) == Some(cell))
    }

    pub fn sentence(&self) -> Text {
        match self.pointer_step().zip(self.step.entered()) {
            Some((pointer_step, cell)) => pointer_step.sentence(&self.step, cell),
            None => self.step.sentence(),
        }
    }

    /// Returns the C function that is running, or the one that performs the whole step.
    fn function(&self) -> Option<Function> {
        match (self.pointer_step(), self.step.event) {
            (Some(pointer_step), _) => Some(pointer_step.function(&self.step)),
            (None, Event::SnakePlaced(_)) => Some(Function::PushFront),
            (None, _) => self.step.entered().map(|_| Function::MoveTo),
        }
    }

    /// Returns `None` for a step that does not touch the list.
    pub fn code(&self) -> Option<Code> {
        let within = self.pointer_step().map(|it| it.code(&self.step));
        within.or_else(|| self.function().map(Function::code))
    }

    /// Finds the first pointer step on a line of [`Self::code`], or in a function that it calls.
    pub fn pointer_step_on(&self, line: usize) -> Option<usize> {
        let code = Code { current: Some(line), ..self.code()? };
        let calls = |function: Function| line > 0 && code.lines[line].contains(function.call());
        let is_there =
            |it: &PointerStep| it.code(&self.step) == code || calls(it.function(&self.step));
        self.pointer_steps.iter().position(is_there)
    }

    /// Returns the arguments `r` and `c` of [`Self::code`], if it has them.
    pub fn arguments(&self) -> Option<Position> {
        if self.function() == Some(Function::PopBack) { None } else { self.step.entered() }
    }

    /// Returns `head`, `tail` and the local pointer of [`Self::code`].
    pub fn variables(&self) -> impl Iterator<Item = Variable> {
        let (list, operation) = (self.list(), self.operation());
        let global = |name, target, was_just_set| Variable {
            name: name_in_listing(name),
            target,
            is_local: false,
            was_just_set,
        };
        let head = global("head", list.head(), matches!(operation, Some(Operation::MoveHead(_))));
        let tail = global("tail", list.tail(), matches!(operation, Some(Operation::MoveTail(_))));
        let local = self.function().and_then(|function| {
            let (name, target, was_just_set) = match function {
                Function::MoveTo => return None,
                Function::Find => ("p", self.walker(), true),
                Function::PushFront => {
                    ("node", list.by_age(0), matches!(operation, Some(Operation::Allocate { .. })))
                }
                Function::PopBack => {
                    let is_set = matches!(self.pointer_step(), Some(PointerStep::Remember(_)));
                    ("old", self.step.before.tail(), is_set)
                }
            };
            Some(Variable { name, target, is_local: true, was_just_set })
        });
        [head, tail].into_iter().chain(local)
    }
}
