//! What a program's nodes are called, and which of their links do not agree.

use std::collections::{HashMap, HashSet};

use crate::c::address::Address;
use crate::c::{Block, Machine};
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::cobra::inspect::snapshot::{Member, Snapshot};
use crate::core::cobra::inspect::{Coordinates, primer, right_cells};
use crate::core::cobra::student::{Student, start};
use crate::language::tr;

/// Checking the list of a longer game would hold up a page.
const LONGEST_INSPECTED_GAME: usize = 200;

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
    /// This is `None` if it is not known which numbers give a node's cell.
    pub coordinates: Option<Coordinates>,
    /// A dummy node has the number 0.
    numbers: HashMap<Address, usize>,
}

impl NodeShape {
    /// A program that fails before its list could be learnt still has its first linked struct shown.
    pub fn of(student: &Student, game: &Game, last: &Machine) -> Option<Self> {
        let declarations = &student.inspector.declarations;
        let reader = student.inspector.reader.as_ref();
        let index = reader.map_or(0, |it| it.layout.kind);
        let kind = declarations.kinds.get(index)?;
        let leads_back =
            |it: &&Member| ["prev", "ant"].iter().any(|start| it.name.starts_with(start));
        let links = if let Some(reader) = reader {
            reader.links.each_ref().map(Option::as_ref)
        } else {
            let back = kind.links.iter().find(leads_back).or(kind.links.get(1));
            [back, kind.links.iter().find(|it| back.is_none_or(|back| back.name != it.name))]
        };
        let coordinates = reader.map(|it| it.layout.coordinates).or_else(|| first_cell(student));
        let values = coordinates.map_or(vec![0, 1], Coordinates::values);
        let size = kind.ty.size(&student.program.records)?.max(1);
        let is_node = |block: &&Block| match last.allocated_type(block) {
            Some(ty) => {
                block.size < 2 * size && declarations.kind_of(&student.program, ty) == Some(index)
            }
            None => block.size == size,
        };
        let allocated: Vec<_> = last.heap().filter(is_node).map(Block::start).collect();
        Some(Self {
            kind: index,
            links: links.map(Option::<&Member>::cloned),
            values: values.into_iter().filter_map(|it| kind.values.get(it).cloned()).collect(),
            numbers: numbers(student, game, &allocated),
            allocated,
            coordinates,
        })
    }

    pub fn is_dummy(&self, node: Address) -> bool {
        self.numbers.get(&node) == Some(&0)
    }

    pub fn name(&self, node: Address) -> Option<String> {
        let number = self.numbers.get(&node)?;
        Some(if *number == 0 { tr!("dummy").to_string() } else { format!("#{number}") })
    }

    /// Returns `None` if the link is unset.
    pub fn target(&self, machine: &Machine, (node, side): LinkId) -> Option<Address> {
        machine.peek(self.links[side].as_ref()?.of(machine, node)?)
    }

    /// Finds the links of living nodes that dangle, that are not answered, or that do not answer.
    pub fn disagreements(&self, machine: &Machine, nodes: &[Address]) -> HashSet<LinkId> {
        let is_alive = |node: Address| machine.is_alive(node);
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

/// Nodes have the numbers that the list check gives them, since its sentences use those. The others
/// follow in the order in which they are made.
fn numbers(student: &Student, game: &Game, allocated: &[Address]) -> HashMap<Address, usize> {
    let is_short = game.trace.last_step() <= LONGEST_INSPECTED_GAME;
    let mut machine = start(&student.program, game, TestSuite::USUAL_TIMEOUT / 40);
    let list = is_short.then(|| student.inspector.inspect(&mut machine, game));
    let nodes = list.iter().flat_map(|it| &it.sights).flat_map(|it| it.nodes.iter().flatten());
    let mut numbers = HashMap::new();
    for node in nodes {
        numbers.entry(node.address).or_insert(node.number);
    }
    let highest = numbers.values().copied().max().unwrap_or(0);
    let others: Vec<_> = allocated.iter().copied().filter(|it| !numbers.contains_key(it)).collect();
    numbers.extend(others.into_iter().zip(highest + 1..));
    numbers
}

/// Finds the fields that hold the primer's first cell when the program first prints.
fn first_cell(student: &Student) -> Option<Coordinates> {
    let primer = primer();
    let mut machine = start(&student.program, &primer, TestSuite::USUAL_TIMEOUT / 40);
    machine.run_until(|it| !it.output.is_empty());
    let (row, col) = right_cells(&primer.trace, 1)[0];
    let snapshot = Snapshot::of(&machine, &student.inspector.declarations);
    snapshot.nodes.iter().filter(|it| it.kind == 0).find_map(|node| {
        let field = |value| node.values.iter().position(|&it| it == Some(value));
        Some(Coordinates::Pair { row: field(row)?, col: field(col)?, base: 0 })
    })
}
