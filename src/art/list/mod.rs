//! The diagram of a linked list, for the window and for pictures.
//!
//! A [`ListModel`] describes a list as cards, head first. A [`Diagram`] decides which cards fit, at
//! what scale and where, and then draws them.

mod diagram;
mod drawing;
mod own;
mod right;
#[cfg(test)]
mod tests;

use super::{Point, pt};
use crate::language::Text;
pub use diagram::{Diagram, LEAST_WIDTH, ListFocus};
pub use drawing::Part;

/// The height of a row of nodes with their tags, at scale 1.
pub const ROW: f32 = 80.0;
/// A row of a student's list has room below its nodes.
pub const OWN_ROW: f32 = ROW + 42.0;
const NODE: Point = pt(60.0, 46.0);
/// The room between two neighbours, unless the names of their pointers need more.
const LINK: f32 = 34.0;
/// The room at each end of a row, for what the pointer there leads to.
const END: f32 = 64.0;

/// A list as the diagram sees it. A *place* counts its nodes from 0 at the head's end.
pub trait ListModel {
    fn count(&self) -> usize;

    /// The scale is chosen for this count, so that it need not change as a node comes and goes.
    fn usual_count(&self) -> usize {
        self.count()
    }

    /// Returns the places that must be in view, the most important first.
    fn wanted(&self) -> Vec<usize>;

    /// Returns the names of the pointers towards the head and towards the tail.
    fn pointer_names(&self) -> [String; 2];

    fn card(&self, place: usize) -> NodeCard;

    /// A vacant place is kept for a node that is yet to come, and has no card.
    fn is_vacant(&self, _place: usize) -> bool {
        false
    }

    /// Returns the height of a row, which may leave room for lost nodes and for links that go round.
    fn row_height(&self) -> f32 {
        ROW
    }

    /// Returns the variables that point to no node.
    fn null_tags(&self) -> Vec<Tag> {
        Vec::new()
    }

    /// Returns the variables that hold numbers, each written with its value.
    fn values(&self) -> Vec<String> {
        Vec::new()
    }
}

pub struct NodeCard {
    pub name: String,
    /// The second line shows the node's cell, if it has one.
    pub content: String,
    /// A freed node or a dummy is only outlined.
    pub is_hollow: bool,
    /// Nothing leads to the node, so it drops below its row.
    pub is_lost: bool,
    pub mark: Mark,
    /// The first points towards the head, and the second towards the tail.
    pub pointers: [Option<Link>; 2],
    pub tags: Vec<Tag>,
    /// This describes the whole node in words.
    pub about: Text,
}

pub struct Link {
    /// The name of what it points to.
    pub target: String,
    /// The place of that node, if it is one.
    pub place: Option<usize>,
    pub mark: Mark,
}

/// A variable that points to a node.
pub struct Tag {
    pub name: String,
    /// It is set for `head` and `tail` of the reference list.
    pub is_global: bool,
    pub mark: Mark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// A line of the student's has just written it.
    Written,
    /// The reference list has just changed here, or a student's link is half made.
    Changed,
    Faulty,
}

impl Mark {
    fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::Plain }
    }
}
