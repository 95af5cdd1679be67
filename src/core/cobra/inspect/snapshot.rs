//! What the debugger's script saw in a program's memory. It knows nothing of the game.

use std::collections::BTreeMap;

use serde::Deserialize;

pub type Address = u64;

/// One line of the script's output.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Record {
    /// The first.
    Program(Declarations),
    Snapshot(Snapshot),
}

#[derive(Debug, Default, Deserialize)]
pub struct Declarations {
    pub has_debug_information: bool,
    /// The structs that point to their own type.
    pub kinds: Vec<Kind>,
    /// Whether some other struct could be a node, linked by `void *` or by index.
    pub may_hide_links: bool,
}

#[derive(Debug, Deserialize)]
pub struct Kind {
    pub name: String,
    /// The names of its pointers to its own type.
    pub links: Vec<String>,
    /// The names of its whole numbers, also of those in nested structs and behind pointers.
    pub values: Vec<String>,
}

/// When a snapshot was taken, after the program had been given an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Moment {
    /// It asked for more.
    Asks,
    /// It asked again, having got the next instruction's first letter. A format that ends in white
    /// space makes `scanf` wait for that letter.
    Peeks,
    /// It printed, freed or left, after the last instruction.
    Ends,
}

#[derive(Debug, Deserialize)]
pub struct Snapshot {
    /// Which of the scripts was being run.
    pub run: usize,
    pub step: usize,
    pub moment: Moment,
    /// The nodes that variables point to, by `function:expression`.
    pub roots: BTreeMap<String, (usize, Address)>,
    /// Sorted by kind and address.
    pub nodes: Vec<RawNode>,
    /// The targets of links that have been freed.
    pub freed: Vec<Address>,
}

#[derive(Debug, Deserialize)]
pub struct RawNode {
    pub kind: usize,
    pub address: Address,
    pub links: Vec<Address>,
    /// `None` behind a pointer that cannot be followed.
    pub values: Vec<Option<i64>>,
}

impl Snapshot {
    pub fn node(&self, kind: usize, address: Address) -> Option<&RawNode> {
        let found = self.nodes.binary_search_by_key(&(kind, address), |it| (it.kind, it.address));
        found.ok().map(|index| &self.nodes[index])
    }
}
