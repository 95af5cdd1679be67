//! Learns how a program stores its snake, by finding the layout that agrees with a known game.

use std::collections::{BTreeSet, HashSet};

use super::snapshot::{NodeKind, RawNode, Snapshot};
use super::watch::{Phase, Sighting};
use crate::core::cobra::{Action, Trace};

/// The new head must be found after this many moves before a layout is believed.
const LEAST_MOVES_SEEN: usize = 3;

/// A row and a column as a program holds them, on the board or not.
pub type Cell = (i64, i64);

/// Returns the right snake at a step, head first.
pub fn right_cells(trace: &Trace, step: usize) -> Vec<Cell> {
    let machine = trace.machine_at(step);
    machine.list().iter().map(|(_, it)| (it.cell().row as i64, it.cell().col as i64)).collect()
}

/// Which of a node's numbers give its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Coordinates {
    /// The row and the column count from `base`.
    Pair { row: usize, col: usize, base: i64 },
    /// One number counts the cells in reading order.
    Index(usize),
}

impl Coordinates {
    pub fn of(self, node: &RawNode, cols: usize) -> Option<Cell> {
        let value = |index: usize| *node.values.get(index)?;
        match self {
            Self::Pair { row, col, base } => {
                Some((value(row)?.saturating_sub(base), value(col)?.saturating_sub(base)))
            }
            Self::Index(index) => value(index).map(|it| (it / cols as i64, it % cols as i64)),
        }
    }

    /// Returns the indices of the row and the column, or of the one number that holds both.
    pub fn values(self) -> Vec<usize> {
        match self {
            Self::Pair { row, col, .. } => vec![row, col],
            Self::Index(index) => vec![index],
        }
    }

    fn all(values: usize) -> impl Iterator<Item = Self> {
        let pairs = (0..values).flat_map(move |row| (0..values).map(move |col| (row, col)));
        let pairs = pairs.filter(|(row, col)| row != col);
        let pairs = pairs.flat_map(|(row, col)| [0, 1].map(|base| Self::Pair { row, col, base }));
        pairs.chain((0..values).map(Self::Index))
    }
}

/// What the variable that leads to the list points at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RootTarget {
    First,
    Dummy,
    /// The variable points at the last node of a circular list.
    Last,
}

/// One way to walk a program's nodes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListLayout {
    pub kind: usize,
    pub coordinates: Coordinates,
    pub root: String,
    pub entry: RootTarget,
    pub link: usize,
    pub ends_in_dummy: bool,
    /// The walk goes from the tail to the head.
    pub is_tail_first: bool,
}

impl ListLayout {
    /// Returns `None` if nothing in memory follows the head of `trace`'s snake.
    pub fn learn(kinds: &[NodeKind], trace: &Trace, sightings: &[&Sighting]) -> Option<Self> {
        let cols = trace.size().cols;
        let seen: Vec<_> = sightings.iter().map(|&it| (it, right_cells(trace, it.step))).collect();
        let worth = |layout: &Self| {
            let mut agreed = 0;
            let mut whole = BTreeSet::<&usize>::new();
            let mut heads = BTreeSet::<&usize>::new();
            for (Sighting { snapshot, step, .. }, right) in &seen {
                let cells = layout.cells(&layout.walk(snapshot, &layout.root), cols);
                let pairs = cells.iter().flatten().zip(right);
                agreed += pairs.take_while(|(own, right)| own == right).count();
                whole.extend((cells.as_ref() == Some(right)).then_some(step));
                let is_move = matches!(trace.instructions()[*step].action(), Action::Move(_));
                let has_head = cells.is_some_and(|cells| cells.first() == right.first());
                heads.extend((is_move && has_head).then_some(step));
            }
            // A list that breaks later may then look better from its other end, so it counts for
            // most how long it is sound once it has two nodes.
            let grown = seen.iter().filter(|it| it.1.len() > 1);
            let sound = grown.take_while(|it| whole.contains(&it.0.step)).count();
            let worth = (sound, agreed, whole.len(), heads.len());
            (heads.len() >= LEAST_MOVES_SEEN).then_some(worth)
        };
        let layouts =
            kinds.iter().enumerate().flat_map(|(index, kind)| Self::all(index, kind, cols, &seen));
        // If layouts tie, the first wins, and the simplest ones come first.
        let rated = layouts.filter_map(|layout| Some((worth(&layout)?, layout)));
        rated.min_by_key(|(worth, _)| std::cmp::Reverse(*worth)).map(|(_, layout)| layout)
    }

    fn all(
        index: usize,
        kind: &NodeKind,
        cols: usize,
        seen: &[(&Sighting, Vec<Cell>)],
    ) -> Vec<Self> {
        let hits = |coordinates: &Coordinates| {
            let found = seen.iter().flat_map(|(Sighting { snapshot, .. }, right)| {
                right.iter().filter(move |&&cell| {
                    let mut nodes = snapshot.nodes.iter().filter(|node| node.kind == index);
                    nodes.any(|node| coordinates.of(node, cols) == Some(cell))
                })
            });
            std::cmp::Reverse(found.count())
        };
        let Some(coordinates) = Coordinates::all(kind.values.len()).min_by_key(hits) else {
            return Vec::new();
        };
        let roots = seen.iter().flat_map(|(it, _)| &it.snapshot.roots);
        let roots: BTreeSet<_> =
            roots.filter(|(_, to)| to.kind == index).map(|(name, _)| name).collect();
        let walks = roots.iter().flat_map(|root| (0..kind.links.len()).map(move |it| (*root, it)));
        let ends = [(false, false), (false, true), (true, false), (true, true)];
        let mut layouts = Vec::new();
        for entry in [RootTarget::First, RootTarget::Dummy, RootTarget::Last] {
            for (ends_in_dummy, is_tail_first) in ends {
                layouts.extend(walks.clone().map(|(root, link)| Self {
                    kind: index,
                    coordinates,
                    root: root.clone(),
                    entry,
                    link,
                    ends_in_dummy,
                    is_tail_first,
                }));
            }
        }
        layouts
    }

    /// Returns the nodes from `root` on, dummies included, until a link leads to no new one.
    pub fn walk<'a>(&self, snapshot: &'a Snapshot, root: &str) -> Vec<&'a RawNode> {
        let mut visited = HashSet::new();
        let start = snapshot.roots.get(root).filter(|it| it.kind == self.kind);
        let start = start.and_then(|it| snapshot.node(it.kind, it.node));
        let next = |node: &&RawNode| snapshot.node(self.kind, *node.links.get(self.link)?);
        let nodes = std::iter::successors(start, next);
        let mut chain: Vec<_> = nodes.take_while(|node| visited.insert(node.address)).collect();
        if self.entry == RootTarget::Last && !chain.is_empty() {
            chain.rotate_left(1);
        }
        chain
    }

    pub fn is_dummy(&self, index: usize, count: usize) -> bool {
        (index == 0 && self.entry == RootTarget::Dummy)
            || (index + 1 == count && self.ends_in_dummy)
    }

    /// Returns the cells, head first.
    pub fn cells(&self, chain: &[&RawNode], cols: usize) -> Option<Vec<Cell>> {
        let real = (0..chain.len()).filter(|&index| !self.is_dummy(index, chain.len()));
        let mut cells: Vec<_> =
            real.map(|index| self.coordinates.of(chain[index], cols)).collect::<Option<_>>()?;
        if self.is_tail_first {
            cells.reverse();
        }
        Some(cells)
    }

    /// Finds the other link that most often points back.
    pub fn back_link(&self, kind: &NodeKind, sightings: &[&Sighting]) -> Option<usize> {
        let chains: Vec<_> =
            sightings.iter().map(|it| self.walk(&it.snapshot, &self.root)).collect();
        let agreements = |&link: &usize| {
            let pairs = chains.iter().flat_map(|chain| chain.windows(2));
            pairs.filter(|pair| pair[1].links.get(link) == Some(&pair[0].address)).count()
        };
        (0..kind.links.len()).filter(|&link| link != self.link).max_by_key(agreements)
    }

    /// Finds the phase at which the program has carried out a move.
    pub fn phase(&self, trace: &Trace, sightings: &[&Sighting]) -> Phase {
        let heads = |phase| {
            let has_head = |sighting: &&&Sighting| {
                let cells =
                    self.cells(&self.walk(&sighting.snapshot, &self.root), trace.size().cols);
                cells.is_some_and(|it| it.first() == right_cells(trace, sighting.step).first())
            };
            sightings.iter().filter(|it| it.phase == phase).filter(has_head).count()
        };
        if heads(Phase::Peeks) > heads(Phase::Asks) { Phase::Peeks } else { Phase::Asks }
    }

    /// Finds the variables that are meant to point at the first node of the walk, and at its last.
    /// One that does so only at first counts if it is kept beside the root, or is named as an end.
    pub fn end_roots(&self, sightings: &[&Sighting]) -> [Option<String>; 2] {
        let chains = sightings.iter().map(|it| (&it.snapshot, self.walk(&it.snapshot, &self.root)));
        let chains: Vec<_> = chains.filter(|(_, chain)| chain.len() > 1).collect();
        [0, 1].map(|end| {
            let is_at_end = |name: &str, (snapshot, chain): &(&Snapshot, Vec<&RawNode>)| {
                snapshot.points_to(name, chain[end * (chain.len() - 1)])
            };
            let counts = |name: &&String| {
                chains.iter().all(|it| is_at_end(name, it))
                    || (is_at_end(name, &chains[0]) && self.is_meant_as_end(name))
            };
            let names = chains.first().into_iter().flat_map(|(snapshot, _)| snapshot.roots.keys());
            names
                .filter(counts)
                .min_by_key(|name| (**name != self.root, !self.is_meant_as_end(name), name.len()))
                .cloned()
        })
    }

    pub fn is_meant_as_end(&self, name: &str) -> bool {
        const ENDS: [&str; 9] =
            ["tail", "last", "end", "cauda", "fim", "ultimo", "rabo", "inicio", "first"];
        let owner = |name: &str| name.rfind(['>', '.']).map(|at| name[..at].to_owned());
        let field = name.rsplit(['>', '.', ':']).next().unwrap_or(name).to_lowercase();
        ENDS.contains(&&*field) || owner(name).is_some_and(|it| Some(it) == owner(&self.root))
    }
}
