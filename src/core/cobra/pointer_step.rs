//! The places within a step at which the debugger stops. Each is a line of C that has just run.

use super::listing::{Code, Function};
use super::{Event, LinkedList, NodeId, Operation, Step};
use crate::core::position::Position;
use crate::language::{Text, tr};

/// The debugger stops at this many nodes of the collision test, and then only at its last.
const FIRST_STOPS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PointerStep {
    /// The collision test finds that `node` is on another cell, like `passed` nodes before it.
    Compare {
        node: NodeId,
        passed: usize,
    },
    Found {
        node: NodeId,
        passed: usize,
    },
    NotFound,
    /// The new node gets its row and column.
    Store(NodeId),
    /// The `prev` of the new node is set to null.
    ClearPrev(NodeId),
    /// The `next` of the first node gets the empty list's head.
    LinkNothing(NodeId),
    /// `old` is set to the tail.
    Remember(NodeId),
    Change(Operation),
}

impl PointerStep {
    /// Lists the pointer steps of `step`, in order. Their number does not grow with the snake.
    pub(super) fn all_of(step: &Step) -> Vec<Self> {
        let mut steps = match step.event {
            Event::Moved { .. } => walk(&step.before, None),
            Event::Collided(collision) => walk(&step.before, Some(collision.node)),
            _ => Vec::new(),
        };
        let old_tail = step.before.tail();
        for &operation in &step.operations {
            if let Operation::MoveTail(_) = operation {
                steps.extend(old_tail.map(Self::Remember));
            }
            steps.push(Self::Change(operation));
            if let Operation::Allocate { node, .. } = operation {
                steps.extend([Self::Store(node), Self::ClearPrev(node)]);
                steps.extend(old_tail.is_none().then_some(Self::LinkNothing(node)));
            }
        }
        steps
    }

    /// Returns the C function, and a text that first occurs on this pointer step's line in it.
    fn statement(self, step: &Step) -> (Function, &'static str) {
        use Function::{Find, PopBack, PushFront};
        match self {
            Self::Compare { .. } => (Find, "p->row == r"),
            Self::Found { .. } => (Find, "return p;"),
            Self::NotFound => (Find, "return NULL;"),
            Self::Change(Operation::Allocate { .. }) => (PushFront, "malloc"),
            Self::Store(_) => (PushFront, "node->row = r;"),
            Self::ClearPrev(_) => (PushFront, "node->prev = NULL;"),
            Self::LinkNothing(_) | Self::Change(Operation::LinkNext { .. }) => {
                (PushFront, "node->next = head;")
            }
            Self::Change(Operation::LinkPrev { .. }) => (PushFront, "head->prev = node;"),
            Self::Change(Operation::MoveTail(_)) if step.before.tail().is_none() => {
                (PushFront, "tail = node;")
            }
            Self::Change(Operation::MoveHead(_)) => (PushFront, "head = node;"),
            Self::Remember(_) => (PopBack, "old = tail;"),
            Self::Change(Operation::MoveTail(_)) => (PopBack, "tail = old->prev;"),
            Self::Change(Operation::UnlinkTail { .. }) => (PopBack, "tail->next = NULL;"),
            Self::Change(Operation::Free(_)) => (PopBack, "free(old);"),
        }
    }

    pub(super) fn function(self, step: &Step) -> Function {
        self.statement(step).0
    }

    pub(super) fn code(self, step: &Step) -> Code {
        let (function, statement) = self.statement(step);
        function.code().at(statement)
    }

    /// `cell` is the one that the head enters.
    pub(super) fn sentence(self, step: &Step, cell: Position) -> Text {
        match self {
            Self::Compare { node, .. } if step.before.head() == Some(node) => tr!(
                "The walk starts with p at the head, {node}, which is not on {cell}.",
                node,
                cell
            ),
            Self::Compare { node, passed: 0 } => {
                tr!("p follows next to {node}, which is not on {cell}.", node, cell)
            }
            Self::Compare { node, passed } => tr!(
                "p passes {n} more node and reaches the tail, {node}. Neither is on {cell}."
                    | "p passes {n} more nodes and reaches the tail, {node}. None is on {cell}."
                        % passed,
                node,
                cell
            ),
            Self::Found { node, passed: 0 } => {
                tr!("p is at {node}, which is on {cell}: a collision.", node, cell)
            }
            Self::Found { node, passed } => tr!(
                "p passes {n} more node and reaches {node}, which is on {cell}: a collision."
                    | "p passes {n} more nodes and reaches {node}, which is on {cell}: a collision."
                        % passed,
                node,
                cell
            ),
            Self::NotFound => tr!("p is NULL, so the walk ends: no node is on {cell}.", cell),
            Self::Store(node) => tr!("Node {node} stores its cell: {cell}.", node, cell),
            Self::ClearPrev(node) => {
                tr!("The prev of {node} becomes NULL, since no node will be ahead of it.", node)
            }
            Self::LinkNothing(node) => {
                tr!("The next of {node} becomes NULL, since there is no head yet.", node)
            }
            Self::Remember(node) => tr!("old keeps the address of the tail, {node}.", node),
            Self::Change(operation) => change(operation, step.before.tail()),
        }
    }
}

/// Lists the steps of the collision test, from the head to the `bitten` node or past the tail.
fn walk(list: &LinkedList, bitten: Option<NodeId>) -> Vec<PointerStep> {
    let Some(end) = bitten.or(list.tail()) else { return Vec::new() };
    let first = list.iter().map(|(node, _)| node).take(FIRST_STOPS).take_while(|&it| it != end);
    let mut steps: Vec<_> = first.map(|node| PointerStep::Compare { node, passed: 0 }).collect();
    let passed = list.age(end) - steps.len();
    match bitten {
        Some(node) => steps.push(PointerStep::Found { node, passed }),
        None => steps.extend([PointerStep::Compare { node: end, passed }, PointerStep::NotFound]),
    }
    steps
}

fn change(operation: Operation, old_tail: Option<NodeId>) -> Text {
    match operation {
        Operation::Allocate { node, .. } => {
            tr!("Node {node} is allocated, and none of its fields is set yet.", node)
        }
        Operation::LinkNext { node, to } => {
            tr!("The next of {node} now points to the old head, {to}.", node, to)
        }
        Operation::LinkPrev { node, to } => {
            tr!("The prev of {node} now points back to the new node, {to}.", node, to)
        }
        Operation::MoveHead(node) => tr!("The head pointer moves to {node}.", node),
        Operation::MoveTail(node) => match old_tail {
            Some(old) => tr!("The tail pointer follows the prev of {old} to {node}.", old, node),
            None => tr!("The tail pointer moves to {node}, as it is the only node.", node),
        },
        Operation::UnlinkTail { node, old } => {
            tr!("The next of {node} becomes NULL, which unlinks the old tail, {old}.", node, old)
        }
        Operation::Free(node) => tr!("Node {node} is freed, and its cell is empty again.", node),
    }
}
