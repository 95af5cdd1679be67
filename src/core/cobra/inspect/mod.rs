//! Finds a student's own linked list in snapshots of the program's memory, and checks it.
//!
//! The program first plays a primer, a game that is chosen so that only the true row, column, head
//! and links agree with it. What is learnt there is then used on any script.

mod list_layout;
mod list_state;
pub mod snapshot;
mod watch;

use std::collections::HashMap;

use super::Action;
use super::grade::{Game, Plan};
use crate::c::Machine;
use crate::c::address::Address;
use crate::core::position::{Position, Size};
use crate::language::tr;
pub use list_layout::{Cell, Coordinates, ListLayout, right_cells};
pub use list_state::{Inspection, ListState, Names, OwnNode, Pointer, Problem, Target};
use snapshot::{Declarations, Member, RawNode, Snapshot, without_function};
use watch::{Phase, Sighting, watch};

/// Every node is copied at each instruction, so a longer script would take too much memory.
const MOST_INSTRUCTIONS: usize = 2000;

/// The primer crosses no edge, so a program with a wrapping bug can still be read.
pub fn primer() -> Game {
    Plan::from_keys(Size::new(5, 8), Position::new(1, 2), "dddDsSaAawa").play()
}

/// Here no node leaves the list, and the board is square. So a program can still be read if it fails
/// to remove its tail, or if it mixes up the numbers of rows and columns.
pub fn gentle_primer() -> Game {
    Plan::from_keys(Size::new(7, 7), Position::new(1, 2), "DDDSSAW").play()
}

/// What is known of how one program keeps its list.
pub struct Inspector {
    pub declarations: Declarations,
    /// This is `None` if no list followed the snake in the primer.
    pub reader: Option<ListReader>,
    has_no_list: bool,
}

impl Inspector {
    /// `machine` is about to play the primer.
    pub fn learn(mut machine: Machine, primer: &Game) -> Self {
        let declarations = Declarations::of(machine.program());
        let sightings = watch(&mut machine, primer, &declarations);
        let reader = ListReader::learn(&declarations, primer, &sightings);
        // A program that stops early may only not have got as far as its first node.
        let has_played =
            machine.input.unread().trim_ascii().is_empty() && !machine.output.is_empty();
        let has_no_list = reader.is_none()
            && !declarations.may_have_had_node(&machine)
            && (has_played || declarations.kinds.is_empty());
        Self { declarations, reader, has_no_list }
    }

    /// `machine` is about to play the game, and is run to its end unless the script is too long.
    pub fn inspect(&self, machine: &mut Machine, game: &Game) -> Inspection {
        if game.trace.last_step() >= MOST_INSTRUCTIONS {
            let reason =
                tr!("the script has more than {limit} instructions", limit = MOST_INSTRUCTIONS);
            return Inspection::unchecked(&game.script, reason);
        }
        let sightings = watch(machine, game, &self.declarations);
        let mut history = NodeHistory::default();
        let is_snake = |it: &super::Instruction| matches!(it.action(), Action::Snake(_));
        let first = game.trace.instructions().iter().position(is_snake).unwrap_or(usize::MAX);
        let state = |phases: &[Sighting]| {
            let Sighting { step, count, .. } = phases[0];
            let blank = ListState {
                step,
                line: game.trace.instructions()[step].line(),
                count,
                nodes: None,
                stale_end: None,
                problem: self.has_no_list.then_some(Problem::NoList),
                right_length: right_cells(&game.trace, step).len(),
            };
            let reader = self.reader.as_ref();
            reader.and_then(|it| it.state(game, phases, &blank, &mut history)).unwrap_or(blank)
        };
        let phases = sightings.chunk_by(|one, other| one.step == other.step);
        let mut sights: Vec<_> = phases.filter(|it| it[0].step >= first).map(state).collect();
        // A program may allocate its head, and fill it in only when it has read the first fruit.
        if let [unready, next, ..] = &mut sights[..]
            && unready.problem.is_some()
            && next.problem.is_none()
            && next.nodes.is_some()
        {
            unready.nodes = None;
            unready.problem = None;
        }
        let unchecked = if sights.is_empty() {
            Some(tr!("the program stops before it has a snake"))
        } else if !self.has_no_list && sights.iter().all(|it| it.nodes.is_none()) {
            Some(tr!("no list in its memory follows the snake while the script is being read"))
        } else {
            None
        };
        let names = self.reader.as_ref().map(|it| it.names.clone()).unwrap_or_default();
        Inspection { script: game.script.clone(), names, sights, unchecked }
    }
}

/// The state that is carried from step to step of one run.
#[derive(Default)]
struct NodeHistory {
    numbers: HashMap<Address, usize>,
    /// The first node pointed back to this at first. It may be a dummy that no walk passes.
    before_first: Option<Address>,
}

pub struct ListReader {
    pub layout: ListLayout,
    back_link: Option<usize>,
    /// The first leads towards the head, and the second towards the tail.
    pub links: [Option<Member>; 2],
    phase: Phase,
    pub end_roots: [Option<String>; 2],
    pub names: Names,
}

impl ListReader {
    fn learn(program: &Declarations, primer: &Game, sightings: &[Sighting]) -> Option<Self> {
        let in_play = |it: &&Sighting| (1..primer.trace.last_step()).contains(&it.step);
        let snapshots: Vec<_> = sightings.iter().filter(in_play).collect();
        let layout = ListLayout::learn(&program.kinds, &primer.trace, &snapshots)?;
        let kind = &program.kinds[layout.kind];
        let back_link = layout.back_link(kind, &snapshots);
        let mut links = [back_link, Some(layout.link)].map(|it| Some(kind.links[it?].clone()));
        if layout.is_tail_first {
            links.reverse();
        }
        let pointers = links.each_ref().map(|it| Some(it.as_ref()?.name.clone()));
        Some(Self {
            phase: layout.phase(&primer.trace, &snapshots),
            end_roots: layout.end_roots(&snapshots),
            names: Names { node: kind.name.clone(), pointers },
            back_link,
            links,
            layout,
        })
    }

    /// Returns the nodes of the list, head first, with their pointers judged.
    pub fn judge(&self, snapshot: &Snapshot, cols: usize) -> Vec<OwnNode> {
        let chain = self.layout.walk(snapshot, &self.layout.root);
        if chain.is_empty() {
            return Vec::new();
        }
        self.nodes(snapshot, &chain, cols, &mut NodeHistory::default())
    }

    /// A list that is right at any phase of the step is right.
    fn state(
        &self,
        game: &Game,
        phases: &[Sighting],
        blank: &ListState,
        history: &mut NodeHistory,
    ) -> Option<ListState> {
        let (layout, cols) = (&self.layout, game.trace.size().cols);
        let right = right_cells(&game.trace, blank.step);
        let mut look = |&Sighting { ref snapshot, count, .. }: &Sighting, root: &str| {
            let chain = layout.walk(snapshot, root);
            let cells = layout.cells(&chain, cols).filter(|cells| !cells.is_empty())?;
            let mut nodes = self.nodes(snapshot, &chain, cols, history);
            for (place, node) in nodes.iter_mut().filter(|node| node.cell.is_some()).enumerate() {
                node.is_misplaced = node.cell.as_ref() != right.get(place);
            }
            let stale_end = self.stale_end(snapshot, &chain);
            let state = ListState { nodes: Some(nodes), count, stale_end, ..blank.clone() };
            let broken = state.broken_pointer().map(|_| Problem::BrokenLink);
            let wrong = (cells != right).then_some(Problem::WrongCells);
            Some(ListState { problem: broken.or(wrong), ..state })
        };
        let holds_snake = |Sighting { snapshot, .. }: &Sighting, root: &str| {
            layout.cells(&layout.walk(snapshot, root), cols).as_ref() == Some(&right)
        };
        // The usual variable may belong to a function that has not been called yet.
        let ways_in = phases.iter().flat_map(|sighting @ Sighting { snapshot, .. }| {
            let is_there = snapshot.roots.contains_key(&layout.root);
            let roots =
                snapshot.roots.keys().filter(move |root| !is_there || **root == layout.root);
            roots.map(move |root| (sighting, root))
        });
        let sound = ways_in
            .filter(|(snapshot, root)| holds_snake(snapshot, root))
            .find_map(|(snapshot, root)| look(snapshot, root).filter(|it| it.problem.is_none()));
        let mut state = sound
            .or_else(|| look(phases.iter().find(|it| it.phase == self.phase)?, &layout.root))?;
        if blank.step == game.trace.last_step() && game.trace.verdict().is_some() {
            // Once the game is over, the list may be left in any state.
            state.problem = None;
            state.stale_end = None;
            for node in state.nodes.iter_mut().flatten() {
                node.pointers.iter_mut().flatten().for_each(|pointer| pointer.is_faulty = false);
            }
        }
        if self.back_link.is_none() {
            state.problem = Some(Problem::SinglyLinked);
        }
        Some(state)
    }

    /// Returns the name of the variable that should lead to the end of the walk, if it does not.
    fn stale_end(&self, snapshot: &Snapshot, chain: &[&RawNode]) -> Option<String> {
        let name = self.end_roots[1].as_ref().filter(|name| self.layout.is_meant_as_end(name))?;
        let is_stale =
            snapshot.roots.contains_key(name) && !snapshot.points_to(name, chain.last()?);
        is_stale.then(|| name.clone())
    }

    /// Returns the nodes, head first.
    fn nodes(
        &self,
        snapshot: &Snapshot,
        chain: &[&RawNode],
        cols: usize,
        history: &mut NodeHistory,
    ) -> Vec<OwnNode> {
        let (layout, last) = (&self.layout, chain.len() - 1);
        let places: HashMap<_, _> =
            chain.iter().enumerate().map(|(at, it)| (it.address, at)).collect();
        let target = |address: Address| match places.get(&address) {
            Some(&at) => Target::Node(if layout.is_tail_first { last - at } else { at }),
            None if address == 0 => Target::Null,
            None if snapshot.freed.contains(&address) => Target::Freed,
            None if snapshot.node(layout.kind, address).is_some() => Target::Outside,
            None => Target::Wild,
        };
        let link = |at: usize, link: usize| chain[at].links.get(link).copied().unwrap_or_default();
        let before_first =
            *history.before_first.get_or_insert(self.back_link.map_or(0, |it| link(0, it)));
        let is_dummy = |at| layout.is_dummy(at, chain.len());
        // An end leads nowhere, or round to the other end.
        let ends_well =
            |link: Address, other_end: usize| link == 0 || link == chain[other_end].address;
        let node = |at: usize| {
            let pointer = |address, is_right: bool| Pointer {
                target: target(address),
                is_faulty: !is_right && !is_dummy(at),
            };
            let onward = link(at, layout.link);
            let back = self.back_link.map(|it| link(at, it)).map(|back| {
                let is_right = match at.checked_sub(1) {
                    Some(before) => {
                        back == chain[before].address || (back == 0 && is_dummy(before))
                    }
                    None => {
                        ends_well(back, last)
                            || (back == before_first && target(back) == Target::Outside)
                    }
                };
                pointer(back, is_right)
            });
            let mut pointers = [back, Some(pointer(onward, at < last || ends_well(onward, 0)))];
            if layout.is_tail_first {
                pointers.reverse();
            }
            let roots = self.end_roots.iter().flatten();
            let roots = roots.filter(|&root| snapshot.points_to(root, chain[at]));
            let address = chain[at].address;
            let unseen = history.numbers.len() + 1;
            let numbers = &mut history.numbers;
            OwnNode {
                address,
                number: if is_dummy(at) { 0 } else { *numbers.entry(address).or_insert(unseen) },
                cell: layout.coordinates.of(chain[at], cols).filter(|_| !is_dummy(at)),
                is_misplaced: false,
                pointers,
                labels: roots.map(|root| without_function(root).to_owned()).collect(),
            }
        };
        let mut nodes: Vec<_> = (0..=last).map(node).collect();
        if layout.is_tail_first {
            nodes.reverse();
        }
        nodes
    }
}
