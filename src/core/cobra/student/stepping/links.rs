//! What a program's nodes are called, and which of their links do not agree.

use std::collections::{HashMap, HashSet};

use crate::c::address::{self, Address};
use crate::c::{Block, Machine};
use crate::core::cobra::inspect::Coordinates;
use crate::core::cobra::inspect::snapshot::Member;
use crate::core::cobra::student::Student;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Health {
    Sound,
    /// It does not agree with its neighbour, as happens within any move.
    HalfMade,
    /// It is still so when the move ends.
    Broken,
}

/// A node, and which of its two links is meant.
pub(super) type LinkId = (Address, usize);

/// How one program declares its nodes.
pub(super) struct NodeShape {
    pub kind: usize,
    /// The first leads towards the head, and the second towards the tail.
    pub links: [Option<Member>; 2],
    /// These hold the cell or, where that is not known, are the first two numbers.
    pub values: Vec<Member>,
    /// These are the nodes that `malloc` gives in the whole run, in that order.
    pub allocated: Vec<Address>,
    size: u32,
}

impl NodeShape {
    /// A program that fails before its list could be learnt still has its first linked struct shown.
    pub fn of(student: &Student, last: &Machine) -> Option<Self> {
        let declarations = &student.inspector.declarations;
        let reader = student.inspector.reader.as_ref();
        let index = reader.map_or(0, |it| it.layout.kind);
        let kind = declarations.kinds.get(index)?;
        let named =
            |name: &Option<String>| kind.links.iter().find(|it| Some(&it.name) == name.as_ref());
        let leads_back =
            |it: &&Member| ["prev", "ant"].iter().any(|start| it.name.starts_with(start));
        let links = if let Some(reader) = reader {
            reader.names.pointers.each_ref().map(named)
        } else {
            let back = kind.links.iter().find(leads_back).or(kind.links.get(1));
            [back, kind.links.iter().find(|it| back.is_none_or(|back| back.name != it.name))]
        };
        let values = match reader.map(|it| it.layout.coordinates) {
            Some(Coordinates::Pair { row, col, .. }) => vec![row, col],
            Some(Coordinates::Index(index)) => vec![index],
            None => vec![0, 1],
        };
        let size = kind.ty.size(&student.program.records)?.max(1);
        let is_node = |block: &&Block| match last.allocated_type(block) {
            Some(ty) => {
                block.size < 2 * size && declarations.kind_of(&student.program, ty) == Some(index)
            }
            None => block.size == size,
        };
        Some(Self {
            kind: index,
            links: links.map(Option::<&Member>::cloned),
            values: values.into_iter().filter_map(|it| kind.values.get(it).cloned()).collect(),
            allocated: last.heap().filter(is_node).map(Block::start).collect(),
            size,
        })
    }

    /// Numbers a node from `malloc`. One in an array goes by its index there.
    pub fn name(&self, machine: &Machine, node: Address) -> Option<String> {
        if let Ok(index) = self.allocated.binary_search(&node) {
            return Some(format!("#{}", index + 1));
        }
        let block = machine.block(node)?;
        let ty = machine.declared_type(block)?;
        let link = self.links.iter().flatten().next()?;
        let item = if let crate::c::types::Type::Array(item, _) = ty { &**item } else { ty };
        let is_pool = block.size >= 2 * self.size && Some(item) == link.ty.target();
        is_pool.then(|| format!("[{}]", address::offset_of(node) / self.size as i32))
    }

    /// Returns `None` if the link is unset.
    pub fn target(&self, machine: &Machine, (node, side): LinkId) -> Option<Address> {
        machine.peek(self.links[side].as_ref()?.of(machine, node)?)
    }

    /// Finds the links of living nodes that dangle, that are not answered, or that do not answer.
    pub fn disagreements(&self, machine: &Machine, nodes: &[Address]) -> HashSet<LinkId> {
        let is_alive = |node: Address| machine.block(node).is_some_and(|it| it.ended.is_none());
        let links = nodes.iter().filter(|&&it| is_alive(it)).flat_map(|&it| [(it, 0), (it, 1)]);
        let targets: HashMap<_, _> = links.map(|it| (it, self.target(machine, it))).collect();
        let mut found = HashSet::new();
        for (&(node, side), &target) in &targets {
            let Some(target) = target.filter(|&it| it != 0) else { continue };
            let answer =
                targets.get(&(target, 1 - side)).filter(|_| self.links[1 - side].is_some());
            if !is_alive(target) {
                found.insert((node, side));
            } else if let Some(&answer) = answer.filter(|&&it| it != Some(node)) {
                found.insert((node, side));
                // A link that its own target answers is not at fault.
                let is_answered =
                    answer.is_some_and(|it| targets.get(&(it, side)) == Some(&Some(target)));
                found.extend((!is_answered).then_some((target, 1 - side)));
            }
        }
        found
    }
}
