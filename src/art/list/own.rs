//! A student's own list, with the student's own names.

use super::{Link, ListModel, Mark, NodeCard, Tag};
use crate::core::cobra::inspect::{Names, OwnNode, Target};
use crate::core::words::printable;
use crate::language::{Text, tr};

/// The length is in bytes.
const LONGEST_LABEL: usize = 22;

pub struct OwnList<'a> {
    pub names: &'a Names,
    pub nodes: &'a [OwnNode],
}

impl OwnList<'_> {
    fn name(&self, target: Target) -> Text {
        match target {
            Target::Null => Text::verbatim("NULL"),
            Target::Node(place) if self.nodes[place].cell.is_none() => tr!("dummy"),
            Target::Node(place) => Text::verbatim(format!("#{}", self.nodes[place].number)),
            Target::Freed => tr!("freed"),
            Target::Outside | Target::Wild => Text::verbatim("?"),
        }
    }
}

fn has_faulty_pointer(node: &OwnNode) -> bool {
    node.pointers.iter().flatten().any(|it| it.is_faulty)
}

/// Makes one tag for all variables on a node. A long expression keeps only its last part.
fn tag(labels: &[String]) -> Option<Tag> {
    let mut label = labels.join(", ");
    if label.len() > LONGEST_LABEL {
        let last_parts = labels.iter().filter_map(|it| it.rsplit(['.', '>']).next());
        label = last_parts.collect::<Vec<_>>().join(", ");
    }
    let name = printable(&label).replace("->", ".");
    (!labels.is_empty()).then_some(Tag { name, is_global: false, mark: Mark::Plain })
}

impl ListModel for OwnList<'_> {
    fn count(&self) -> usize {
        self.nodes.len()
    }

    /// The reference list counts this way too, so the two are drawn at one scale.
    fn usual_count(&self) -> usize {
        self.count() + 1
    }

    fn wanted(&self) -> Vec<usize> {
        let broken = self.nodes.iter().position(has_faulty_pointer);
        broken.into_iter().chain(self.nodes.iter().position(|it| it.is_misplaced)).collect()
    }

    fn pointer_names(&self) -> [String; 2] {
        self.names.pointers.each_ref().map(|name| printable(name.as_deref().unwrap_or_default()))
    }

    fn card(&self, place: usize) -> NodeCard {
        let (node, name) = (&self.nodes[place], self.name(Target::Node(place)));
        let content = node.cell.map(|(row, col)| format!("{row}, {col}")).unwrap_or_default();
        let neighbours = [place.checked_sub(1), Some(place + 1)];
        let link = |side: usize| {
            node.pointers[side].map(|pointer| Link {
                target: self.name(pointer.target).to_string(),
                leads_to_neighbour: neighbours[side].map(Target::Node) == Some(pointer.target),
                mark: Mark::Faulty.when(pointer.is_faulty),
            })
        };
        let in_words =
            self.pointer_names().into_iter().zip(node.pointers).filter_map(|(name, it)| {
                Some(Text::join([Text::verbatim(name), self.name(it?.target)], " "))
            });
        NodeCard {
            name: name.to_string(),
            about: tr!(
                "Your node {name} ({cell}): {pointers}",
                name,
                cell = Text::verbatim(&content),
                pointers = Text::join(in_words, ", ")
            ),
            content,
            is_hollow: node.cell.is_none(),
            mark: Mark::Faulty.when(node.is_misplaced || has_faulty_pointer(node)),
            pointers: [0, 1].map(link),
            tags: tag(&node.labels).into_iter().collect(),
        }
    }
}
