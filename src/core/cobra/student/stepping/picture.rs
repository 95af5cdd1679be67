//! The student's own list at one step. Through a whole turn, each node keeps one place.

use std::collections::{HashMap, HashSet};

use super::Recording;
use super::links::{Health, LinkId, NodeShape};
use super::values::{Frame, Value, ValueReader};
use crate::c::address::{self, Address};
use crate::c::{Ending, Machine};
use crate::core::cobra::inspect::snapshot::{Member, Snapshot};
use crate::core::cobra::inspect::{Cell, Coordinates, OwnNode};
use crate::core::words::printable;

/// Of the nodes that were lost in earlier turns, only the last few are shown.
const MOST_LOST: usize = 3;
const MOST_NODES: usize = 20_000;

#[derive(Default)]
pub struct ListPicture {
    /// The first leads towards the head, and the second towards the tail.
    pub pointer_names: [String; 2],
    /// A place is empty until its node is made.
    pub places: Vec<Option<ShownNode>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NodeState {
    Live,
    Freed,
    /// It has not been freed, and no variable leads to it.
    Lost,
}

pub struct ShownNode {
    pub name: String,
    pub state: NodeState,
    /// The shown step has made or freed it.
    pub is_new: bool,
    /// This step freed it or, if none has, made it.
    pub origin: Option<usize>,
    pub values: Vec<Value>,
    /// This is `None` unless the node is known to be a part of the snake.
    pub cell: Option<Cell>,
    /// The right snake is on that cell neither before nor after this turn.
    pub is_astray: bool,
    pub links: [Option<ShownLink>; 2],
    pub tags: Vec<Value>,
}

pub struct ShownLink {
    pub value: Value,
    pub place: Option<usize>,
    pub health: Health,
}

impl ShownNode {
    pub fn content(&self) -> String {
        self.values.iter().map(|it| &*it.text).collect::<Vec<_>>().join(", ")
    }
}

/// What holds for all the steps of one turn.
#[derive(Default)]
pub(super) struct Arrangement {
    /// The nodes have these places during the turn, and those of `settled` from `settles_at` on.
    during: Vec<Address>,
    settled: Vec<Address>,
    settles_at: usize,
    /// These links are wrong when the turn ends, with these targets.
    broken: HashMap<LinkId, Option<Address>>,
    /// These disagree in a list that is sound, as those of a dummy node may.
    excused: HashSet<LinkId>,
    dummies: HashSet<Address>,
}

impl Arrangement {
    pub fn of(recording: &Recording, index: usize) -> Self {
        let Recording { replay, turns, game, student, .. } = recording;
        let Some(shape) = &recording.shape else { return Self::default() };
        let judge = |machine: &Machine| {
            let snapshot = Snapshot::of(machine, &student.inspector.declarations);
            let reader = student.inspector.reader.as_ref();
            reader.map_or(Vec::new(), |it| it.judge(&snapshot, game.trace.size().cols))
        };
        let addresses = |nodes: &[OwnNode]| nodes.iter().map(|it| it.address).collect::<Vec<_>>();
        let start = replay.machine_at(turns[index].first);
        let is_last = index + 1 == turns.len();
        let end = replay.machine_at(turns.get(index + 1).map_or(turns[index].last, |it| it.first));
        let [old, new] = [&start, &end].map(judge);
        let settled = addresses(&new);

        let kept: HashSet<_> = addresses(&old).into_iter().collect();
        let listed: HashSet<_> = settled.iter().copied().collect();
        let made =
            |machine: &Machine| shape.allocated.partition_point(|&it| machine.block(it).is_some());
        let unlisted =
            shape.allocated[made(&start)..made(&end)].iter().filter(|it| !listed.contains(it));
        let first_kept = settled.iter().position(|it| kept.contains(it)).unwrap_or(settled.len());
        let (ahead, behind) = settled.split_at(first_kept);
        let mut during: Vec<_> = unlisted.rev().take(MOST_LOST).chain(ahead).copied().collect();
        during.extend(addresses(&old));
        during.extend(behind.iter().filter(|it| !kept.contains(it)));
        // A new node at the head stands behind a dummy that comes first.
        let dummies: HashSet<_> =
            old.iter().chain(&new).filter(|it| it.number == 0).map(|it| it.address).collect();
        if let [dummy, head, ..] = settled[..]
            && dummies.contains(&dummy)
            && !kept.contains(&head)
        {
            during.retain(|&it| it != dummy && it != head);
            during.splice(..0, [dummy, head]);
        }

        let has_exited = matches!(replay.last().ending, Some(Ending::Exited(_)));
        let mut broken = HashMap::new();
        // Once the game is over, the list may be left in any state.
        for node in new.iter().filter(|_| !(is_last && has_exited)) {
            for side in (0..2).filter(|&side| node.pointers[side].is_some_and(|it| it.is_faulty)) {
                broken.insert((node.address, side), shape.target(&end, (node.address, side)));
            }
        }
        let excused =
            if broken.is_empty() { shape.disagreements(&end, &settled) } else { HashSet::new() };
        let settles_at = if is_last { usize::MAX } else { turns[index].last };
        Self { during, settled, settles_at, broken, excused, dummies }
    }
}

impl ListPicture {
    pub(super) fn of(
        reader: &ValueReader,
        arrangement: &Arrangement,
        frames: &[Frame],
        step: usize,
    ) -> Self {
        let Some(shape) = &reader.recording.shape else { return Self::default() };
        let machine = reader.machine;
        let tags = tags(frames);
        let is_reached = machine.reachable_blocks();
        let state = |node: Address| {
            Some(match machine.block(node)?.ended {
                Some(_) => NodeState::Freed,
                None if is_reached[address::index_of(node)] => NodeState::Live,
                None => NodeState::Lost,
            })
        };
        let kept =
            if step < arrangement.settles_at { &arrangement.during } else { &arrangement.settled };
        let mut order = kept.clone();
        let lost =
            shape.allocated.iter().rev().copied().filter(|&it| state(it) == Some(NodeState::Lost));
        let others = tags.iter().filter_map(|it| it.node).chain(lost.take(MOST_LOST));
        let places = add_linked(shape, machine, &mut order, others);

        let living: Vec<_> =
            order.iter().copied().filter(|&it| state(it) == Some(NodeState::Live)).collect();
        let disagreements = shape.disagreements(machine, &living);
        let link = |id: LinkId| {
            let member = shape.links[id.1].as_ref()?;
            state(id.0).filter(|&it| it == NodeState::Live)?;
            let target = shape.target(machine, id);
            let health = match disagreements.contains(&id) {
                true if arrangement.broken.get(&id) == Some(&target) => Health::Broken,
                true if !arrangement.excused.contains(&id) => Health::HalfMade,
                _ => Health::Sound,
            };
            let value = reader.value(&member.name, member.of(machine, id.0)?);
            Some(ShownLink { value, place: target.and_then(|it| places.get(&it).copied()), health })
        };
        let node = |&address: &Address| {
            let (block, state) = (machine.block(address)?, state(address)?);
            let value = |it: &Member| Some(reader.value(&it.name, it.of(machine, address)?));
            let is_in_snake = state == NodeState::Live
                && !shape.is_dummy(address)
                && !arrangement.dummies.contains(&address);
            let (made_at, made) = machine.birth(block);
            let variable = || printable(&made_at.text(&machine.program().files));
            Some(ShownNode {
                name: shape.name(address).unwrap_or_else(variable),
                state,
                is_new: reader.before.block(address).is_none_or(|it| it.ended != block.ended),
                origin: block.ended.map(|it| it.step as usize).or(made),
                values: shape.values.iter().filter_map(value).collect(),
                cell: if is_in_snake { cell(reader, shape, address) } else { None },
                is_astray: false,
                links: [0, 1].map(|side| link((address, side))),
                tags: tags.iter().filter(|it| it.node == Some(address)).cloned().collect(),
            })
        };
        let name =
            |link: &Option<Member>| link.as_ref().map_or(String::new(), |it| printable(&it.name));
        Self {
            pointer_names: shape.links.each_ref().map(name),
            places: order.iter().map(node).collect(),
        }
    }

    /// Returns each node with its place.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = (usize, &ShownNode)> {
        self.places.iter().enumerate().filter_map(|(place, node)| Some((place, node.as_ref()?)))
    }

    pub(super) fn mark_astray(&mut self, old: &[Cell], new: &[Cell]) {
        let right: HashSet<_> = old.iter().chain(new).collect();
        for node in self.places.iter_mut().flatten() {
            node.is_astray = node.cell.is_some_and(|it| !right.contains(&it));
        }
    }
}

/// Adds `others` and whatever a living node leads to, and returns the place of each node.
fn add_linked(
    shape: &NodeShape,
    machine: &Machine,
    order: &mut Vec<Address>,
    mut others: impl Iterator<Item = Address>,
) -> HashMap<Address, usize> {
    let mut places: HashMap<_, _> = order.iter().copied().zip(0..).collect();
    let mut visited = 0;
    while order.len() < MOST_NODES {
        let found = if let Some(&node) = order.get(visited) {
            visited += 1;
            let is_alive = machine.is_alive(node);
            [1, 0].map(|side| if is_alive { shape.target(machine, (node, side)) } else { None })
        } else if let Some(other) = others.next() {
            [Some(other), None]
        } else {
            break;
        };
        for node in found.into_iter().flatten().filter(|&it| machine.block(it).is_some()) {
            places.entry(node).or_insert_with(|| {
                order.push(node);
                order.len() - 1
            });
        }
    }
    places
}

/// Returns the variables that lead to nodes, each named by its last field. A caller's variable is
/// left out if the same name is on its node already.
fn tags(frames: &[Frame]) -> Vec<Value> {
    let mut tags: Vec<Value> = Vec::new();
    for value in frames.iter().flat_map(|it| &it.values).filter(|it| it.node.is_some()) {
        let name = value.name.rsplit(['>', '.']).next().unwrap_or(&value.name);
        if !tags.iter().any(|it| it.name == name && it.node == value.node) {
            tags.push(Value { name: name.into(), ..value.clone() });
        }
    }
    tags
}

fn cell(reader: &ValueReader, shape: &NodeShape, node: Address) -> Option<Cell> {
    let ValueReader { recording, machine, .. } = reader;
    // An unsigned coordinate that has gone below 0 reads better as a negative one.
    let value = |index: usize| {
        Some(i64::from(machine.peek(shape.values.get(index)?.of(machine, node)?)? as i32))
    };
    let cols = recording.game.trace.size().cols as i64;
    Some(match shape.coordinates? {
        Coordinates::Pair { base, .. } => (value(0)? - base, value(1)? - base),
        Coordinates::Index(_) => (value(0)? / cols, value(0)? % cols),
    })
}
