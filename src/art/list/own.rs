//! A student's own list, with the student's own names.

use super::{Link, ListModel, Mark, NodeCard, OWN_ROW, Part, Tag};
use crate::core::cobra::student::stepping::{Health, ListPicture, NodeState, ShownLink, ShownNode};
use crate::language::{Text, tr};

fn link(link: &ShownLink) -> Link {
    let mark = match link.health {
        Health::Broken => Mark::Faulty,
        Health::HalfMade => Mark::Changed,
        Health::Sound => Mark::Written.when(link.value.is_written),
    };
    Link { target: link.value.text.clone(), place: link.place, mark }
}

fn about(node: &ShownNode) -> Text {
    let links = node.links.iter().flatten().map(|ShownLink { value, health, .. }| {
        let link = Text::verbatim(format!("{} {}", value.name, value.text));
        match health {
            Health::Sound => link,
            Health::HalfMade => tr!("{link} (half made)", link),
            Health::Broken => tr!("{link} (broken)", link),
        }
    });
    let name = node.name.as_str();
    match node.state {
        NodeState::Freed => tr!("Your node {name} has been freed", name),
        NodeState::Lost => tr!("Your node {name} is lost: nothing points to it", name),
        NodeState::Live => tr!(
            "Your node {name} ({cell}): {pointers}",
            name,
            cell = Text::verbatim(node.content()),
            pointers = Text::join(links, ", ")
        ),
    }
}

impl Part {
    /// Names a part of a student's list as C would.
    pub fn name(self, list: &ListPicture) -> Text {
        let (Self::Name(place) | Self::Content(place) | Self::Link(place, _) | Self::Tag(place, _)) =
            self;
        let Some(node) = &list.places[place] else { return Text::EMPTY };
        Text::verbatim(match self {
            Self::Name(_) => node.name.clone(),
            Self::Content(_) => format!("{} ({})", node.name, node.content()),
            Self::Link(_, side) => format!("{}->{}", node.name, list.pointer_names[side]),
            Self::Tag(_, index) => node.tags[index].name.clone(),
        })
    }
}

impl ListModel for ListPicture {
    fn count(&self) -> usize {
        self.places.len()
    }

    fn is_vacant(&self, place: usize) -> bool {
        self.places[place].is_none()
    }

    fn row_height(&self) -> f32 {
        OWN_ROW
    }

    fn wanted(&self) -> Vec<usize> {
        let is_unsound =
            |it: &ShownNode| it.links.iter().flatten().any(|it| it.health != Health::Sound);
        let unsound = self.nodes().filter(|(_, it)| is_unsound(it));
        let tagged = self.nodes().filter(|(_, it)| !it.tags.is_empty());
        unsound.take(4).chain(tagged).map(|it| it.0).collect()
    }

    fn pointer_names(&self) -> [String; 2] {
        self.pointer_names.clone()
    }

    fn card(&self, place: usize) -> NodeCard {
        let node = self.places[place].as_ref().expect("a vacant place has no card");
        let is_freed = node.state == NodeState::Freed;
        let tags = node.tags.iter().map(|tag| Tag {
            name: tag.name.clone(),
            is_global: false,
            mark: if is_freed { Mark::Changed } else { Mark::Written.when(tag.is_written) },
        });
        NodeCard {
            name: node.name.clone(),
            content: match node.state {
                NodeState::Live => node.content(),
                NodeState::Freed => tr!("freed").to_string(),
                NodeState::Lost => tr!("a node" => "lost").to_string(),
            },
            is_hollow: is_freed,
            is_lost: node.state == NodeState::Lost,
            mark: match node.state {
                NodeState::Lost => Mark::Faulty,
                _ => Mark::Written.when(node.is_new || node.values.iter().any(|it| it.is_written)),
            },
            pointers: node.links.each_ref().map(|it| it.as_ref().map(link)),
            tags: tags.collect(),
            about: about(node),
        }
    }
}
