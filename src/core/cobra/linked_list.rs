//! The snake as the assignment requires it: a doubly linked list with one node a cell.
//!
//! A running game's list changes only through [`LinkedList::apply`], one pointer at a time, so the operations
//! that the debugger shows are the ones that were performed.

use std::collections::VecDeque;
use std::fmt;
use std::num::NonZeroU32;

use super::program::PackedPosition;
use crate::core::position::Position;
use crate::language::{Argument, Text};

/// A node's address. Nodes are numbered from 1 as they are allocated, and no number is used again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    fn after(allocations: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(allocations as u32))
    }

    pub fn number(self) -> usize {
        self.0.get() as usize
    }
}

impl Argument for NodeId {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    cell: PackedPosition,
    /// This points towards the head.
    pub prev: Option<NodeId>,
    /// This points towards the tail.
    pub next: Option<NodeId>,
}

impl Node {
    pub fn cell(&self) -> Position {
        self.cell.into()
    }
}

/// One call of `malloc` or `free`, or one assignment to a pointer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    /// Both pointers of the new node are null.
    Allocate {
        node: NodeId,
        cell: Position,
    },
    LinkNext {
        node: NodeId,
        to: NodeId,
    },
    LinkPrev {
        node: NodeId,
        to: NodeId,
    },
    MoveHead(NodeId),
    MoveTail(NodeId),
    /// Clears the `next` of the new tail `node`, which pointed to `old`.
    UnlinkTail {
        node: NodeId,
        old: NodeId,
    },
    Free(NodeId),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LinkedList {
    /// The heap, oldest node first. A snake frees its nodes in the order of their allocation, so
    /// a queue holds them without gaps.
    memory: VecDeque<Node>,
    freed: usize,
    head: Option<NodeId>,
    tail: Option<NodeId>,
}

impl LinkedList {
    /// Builds a list on `cells`, given from tail to head, as if `freed` nodes had been freed.
    pub(super) fn resume(freed: usize, cells: &[PackedPosition]) -> Self {
        let id = |index: usize| (index < cells.len()).then(|| NodeId::after(freed + index));
        let node = |(index, &cell): (usize, _)| Node {
            cell,
            prev: id(index + 1),
            next: index.checked_sub(1).and_then(id),
        };
        let memory = cells.iter().enumerate().map(node).collect::<Vec<_>>().into();
        Self { memory, freed, head: cells.len().checked_sub(1).and_then(id), tail: id(0) }
    }

    pub fn head(&self) -> Option<NodeId> {
        self.head
    }

    pub fn tail(&self) -> Option<NodeId> {
        self.tail
    }

    /// Counts the allocated nodes, linked or not.
    pub fn len(&self) -> usize {
        self.memory.len()
    }

    /// Returns `None` for a node that is freed or not yet allocated.
    pub fn get(&self, node: NodeId) -> Option<&Node> {
        self.memory.get(node.number().checked_sub(self.freed + 1)?)
    }

    /// Returns the allocated node that has `newer` nodes allocated after it.
    pub fn by_age(&self, newer: usize) -> Option<NodeId> {
        (newer < self.len()).then(|| NodeId::after(self.freed + self.len() - 1 - newer))
    }

    /// Returns how many nodes were allocated after `node`, which must not be freed.
    pub fn age(&self, node: NodeId) -> usize {
        self.freed + self.len() - node.number()
    }

    /// Follows `next` from the head.
    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        let with_node = |id: Option<NodeId>| id.map(|id| (id, &self[id]));
        std::iter::successors(with_node(self.head), move |(_, node)| with_node(node.next))
    }

    pub(super) fn push_front(&mut self, cell: Position, log: &mut impl FnMut(Operation)) -> NodeId {
        let node = NodeId::after(self.freed + self.len());
        self.perform(Operation::Allocate { node, cell }, log);
        if let Some(head) = self.head {
            self.perform(Operation::LinkNext { node, to: head }, log);
            self.perform(Operation::LinkPrev { node: head, to: node }, log);
        } else {
            self.perform(Operation::MoveTail(node), log);
        }
        self.perform(Operation::MoveHead(node), log);
        node
    }

    /// Removes the tail and returns its cell. The last remaining node is never removed.
    pub(super) fn pop_back(&mut self, log: &mut impl FnMut(Operation)) -> Option<Position> {
        let old = self.tail?;
        let (node, cell) = (self[old].prev?, self[old].cell());
        self.perform(Operation::MoveTail(node), log);
        self.perform(Operation::UnlinkTail { node, old }, log);
        self.perform(Operation::Free(old), log);
        Some(cell)
    }

    /// Performs an operation that was logged by a list in this same state.
    #[inline]
    pub(super) fn apply(&mut self, operation: Operation) {
        match operation {
            Operation::Allocate { cell, .. } => {
                self.memory.push_back(Node { cell: cell.into(), prev: None, next: None });
            }
            Operation::LinkNext { node, to } => self.node_mut(node).next = Some(to),
            Operation::LinkPrev { node, to } => self.node_mut(node).prev = Some(to),
            Operation::MoveHead(node) => self.head = Some(node),
            Operation::MoveTail(node) => self.tail = Some(node),
            Operation::UnlinkTail { node, .. } => self.node_mut(node).next = None,
            Operation::Free(node) => {
                debug_assert_eq!(node, NodeId::after(self.freed), "the oldest node goes first");
                self.memory.pop_front();
                self.freed += 1;
            }
        }
    }

    #[inline]
    fn perform(&mut self, operation: Operation, log: &mut impl FnMut(Operation)) {
        self.apply(operation);
        log(operation);
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.memory[node.number() - self.freed - 1]
    }
}

impl std::ops::Index<NodeId> for LinkedList {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        self.get(node).expect("no pointer of the list dangles")
    }
}
