//! Shows the reference list of a scene, from the nodes and pointers that the machine uses.

use super::{Link, ListModel, Mark, NodeCard, Tag};
use crate::core::cobra::{NodeId, Operation, PointerStep, Scene, name_in_listing};
use crate::language::tr;

/// This stands for a field that holds whatever `malloc` left in it.
const UNSET: &str = "?";

/// A node that has just been freed keeps its place at the end, as a ghost.
fn ghost(scene: &Scene) -> Option<NodeId> {
    match scene.operation()? {
        Operation::Free(node) => Some(node),
        _ => None,
    }
}

fn tags(scene: &Scene, target: Option<NodeId>) -> Vec<Tag> {
    let variables = scene.variables().filter(|it| it.target == target);
    let tags = variables.map(|it| Tag {
        name: it.name.into(),
        is_global: !it.is_local,
        mark: Mark::Changed.when(it.was_just_set),
    });
    tags.collect()
}

/// Returns whether the C has written a node's `prev` and its `next` yet.
fn pointers_set(scene: &Scene, id: NodeId) -> [bool; 2] {
    match scene.pointer_step() {
        Some(PointerStep::Change(Operation::Allocate { node, .. }) | PointerStep::Store(node))
            if node == id =>
        {
            [false, false]
        }
        Some(PointerStep::ClearPrev(node)) if node == id => [true, false],
        _ => [true, true],
    }
}

fn name(pointer: Option<NodeId>) -> String {
    pointer.map_or("NULL".into(), |id| id.to_string())
}

impl ListModel for Scene {
    fn count(&self) -> usize {
        self.list().len() + usize::from(ghost(self).is_some())
    }

    fn usual_count(&self) -> usize {
        let shown = if self.pointer_step().is_some() { &self.step.before } else { self.list() };
        shown.len() + 1
    }

    /// A move changes nothing but the two nodes at each end.
    fn wanted(&self) -> Vec<usize> {
        let examined = self.walker().or(self.collision().map(|it| it.node));
        let examined = examined.map(|node| self.list().age(node));
        examined.into_iter().chain([1, self.count().saturating_sub(2)]).collect()
    }

    fn pointer_names(&self) -> [String; 2] {
        ["prev", "next"].map(|name| name_in_listing(name).into())
    }

    fn card(&self, place: usize) -> NodeCard {
        let Some(id) = self.list().by_age(place) else {
            let id = name(ghost(self));
            return NodeCard {
                about: tr!("Node {id} is freed", id = id.as_str()),
                name: id,
                content: tr!("freed").to_string(),
                is_hollow: true,
                is_lost: false,
                mark: Mark::Changed,
                pointers: [None, None],
                tags: tags(self, ghost(self)),
            };
        };
        let node = self.list()[id];
        let changes = |changed: NodeId| Mark::Changed.when(changed == id);
        let (mut mark, mut prev, mut next) = (Mark::Plain, Mark::Plain, Mark::Plain);
        match self.pointer_step() {
            Some(
                PointerStep::Compare { node, .. }
                | PointerStep::Store(node)
                | PointerStep::Change(Operation::Allocate { node, .. }),
            ) => mark = changes(node),
            Some(
                PointerStep::ClearPrev(node)
                | PointerStep::Change(Operation::LinkPrev { node, .. }),
            ) => prev = changes(node),
            Some(
                PointerStep::LinkNothing(node)
                | PointerStep::Change(
                    Operation::LinkNext { node, .. } | Operation::UnlinkTail { node, .. },
                ),
            ) => next = changes(node),
            _ => mark = Mark::Faulty.when(self.collision().is_some_and(|it| it.node == id)),
        }
        let link = |target: Option<NodeId>, neighbour: Option<usize>, is_set, mark| Link {
            target: if is_set { name(target) } else { UNSET.into() },
            place: target.and(neighbour),
            mark,
        };
        let [has_prev, has_next] = pointers_set(self, id);
        let prev = link(node.prev, place.checked_sub(1), has_prev, prev);
        let next = link(node.next, Some(place + 1), has_next, next);
        let cell = self.cell_of(id);
        NodeCard {
            name: id.to_string(),
            content: cell
                .map_or(format!("{UNSET}, {UNSET}"), |it| format!("{}, {}", it.row, it.col)),
            is_hollow: false,
            is_lost: false,
            mark,
            tags: tags(self, Some(id)),
            about: match cell {
                Some(cell) => tr!(
                    "Node {id} at {cell}: prev {prev}, next {next}",
                    id,
                    cell,
                    prev = prev.target.as_str(),
                    next = next.target.as_str()
                ),
                None => tr!("Node {id}: no field is set", id),
            },
            pointers: [Some(prev), Some(next)],
        }
    }

    fn null_tags(&self) -> Vec<Tag> {
        tags(self, None)
    }

    fn values(&self) -> Vec<String> {
        let values =
            self.arguments().map(|it| [format!("r = {}", it.row), format!("c = {}", it.col)]);
        values.into_iter().flatten().collect()
    }
}
