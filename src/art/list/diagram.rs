//! Lays out a list: which nodes fit, at what scale, and where.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::drawing::{self, Drawing, Part};
use super::{END, LINK, ListModel, NODE};
use crate::art::{Palette, Pen, Point, pt};

/// At scale 1, this fits a gap and two nodes at each end, where a move makes its changes.
pub const LEAST_WIDTH: f32 = 2.0 * END + 4.0 * (NODE.x + LINK) + NARROWEST_GAP;
const NARROWEST_GAP: f32 = 16.0;
/// This many nodes at each end stay in view while the others scroll.
const PINNED: usize = 2;

/// The part of a long list that the user has asked to see.
#[derive(Debug, Clone, Copy, Default)]
pub struct ListFocus {
    /// This is the first middle node in view, counted from 1. At 0, the step decides what is shown.
    pub offset: usize,
    pub sought: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// The number is the node's place in the list.
    Node(usize),
    /// This many nodes are left out.
    Gap(usize),
}

/// An item and where it lies, at scale 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placed {
    pub item: Item,
    pub row: usize,
    pub left: f32,
}

/// The rows that items flow into, at scale 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rows {
    count: usize,
    width: f32,
    pub height: f32,
    pub link: f32,
    pub gap: f32,
}

pub struct Diagram<'a> {
    chain: &'a dyn ListModel,
    origin: Point,
    scale: f32,
    rows: Rows,
    pub(super) items: Vec<Placed>,
}

impl<'a> Diagram<'a> {
    /// Uses the largest of `scales` that shows every node. If none does, it uses the smallest, or
    /// what the wanted nodes need, and leaves out the middle of the list.
    pub fn new(
        chain: &'a dyn ListModel,
        min: Point,
        max: Point,
        scales: RangeInclusive<f32>,
        attention: ListFocus,
    ) -> Self {
        let (room, count) = (max - min, chain.usual_count().max(chain.count()).max(1));
        let height = chain.row_height();
        let link = drawing::link_length(&chain.pointer_names());
        let gap = drawing::gap_width(count, link).max(NARROWEST_GAP);
        let width_of = |nodes: usize| 2.0 * END + nodes as f32 * (NODE.x + link) - link;
        let least_width = width_of(count).min(width_of(2 * PINNED) + link + gap);
        let least = scales.start().min(room.x / least_width).min(room.y / height).max(0.1);
        // The slack keeps a row or a node that fits exactly from being lost to rounding.
        let rows_at = |scale: f32| ((room.y / (scale * height) + 0.01) as usize).max(1);
        let whole_in = |rows: usize| {
            (room.y / (rows as f32 * height)).min(room.x / width_of(count.div_ceil(rows)))
        };
        let whole = (1..=rows_at(least)).map(whole_in).fold(0.0, f32::max);
        let scale = whole.min(*scales.end()).max(least);
        let rows = Rows { count: rows_at(scale), width: room.x / scale + 0.1, height, link, gap };

        let items = rows.flow(&choose(chain, rows, attention)).collect();
        let used_rows = count.div_ceil(rows.nodes_in_one()).min(rows.count);
        let origin = min + pt(0.0, (room.y - used_rows as f32 * height * scale) / 2.0);
        Self { chain, origin, scale, rows, items }
    }

    /// Returns the largest useful [`ListFocus::offset`], and how many nodes each offset shows.
    pub fn scrolling(&self) -> (usize, usize) {
        let room = self.rows.count * self.rows.nodes_in_one();
        // Each of the two gaps may take a node's room.
        let window = room.saturating_sub(2 * PINNED + 2).max(1);
        let count = self.chain.count();
        (if count <= room { 0 } else { (count + 1).saturating_sub(2 * PINNED + window) }, window)
    }

    /// Returns the place and the corners of each node in view.
    pub fn nodes(&self) -> impl Iterator<Item = (usize, Point, Point)> {
        self.items.iter().filter_map(|placed| {
            let Item::Node(place) = placed.item else { return None };
            let min = self.origin + drawing::corner(placed, self.rows) * self.scale;
            Some((place, min, min + NODE * self.scale))
        })
    }

    /// `lit` is the place of a node to highlight. Returns the corners of each part that was drawn.
    pub fn draw(
        &self,
        pen: &mut dyn Pen,
        palette: &Palette,
        lit: Option<usize>,
    ) -> Vec<(Part, Point, Point)> {
        let Self { chain, origin, scale, rows, .. } = *self;
        Drawing { pen, palette, chain, origin, scale, rows, parts: Vec::new() }
            .all(&self.items, lit)
    }
}

/// Chooses the places to show, the most important first, for as long as they fit.
fn choose(chain: &dyn ListModel, rows: Rows, attention: ListFocus) -> BTreeSet<usize> {
    let count = chain.count();
    if count <= rows.count * rows.nodes_in_one() {
        return (0..count).collect();
    }
    let from = (PINNED + attention.offset.saturating_sub(1)).min(count - 1);
    let asked = attention.sought.into_iter().chain((attention.offset > 0).then_some(from));
    let pinned = (0..PINNED).flat_map(|inward| [inward, count.saturating_sub(inward + 1)]);
    let mut shown = BTreeSet::from([0, count - 1]);
    let add = |shown: &mut BTreeSet<usize>, place: usize| {
        let is_new = place < count && shown.insert(place);
        let is_too_many = is_new && !rows.hold(shown);
        if is_too_many {
            shown.remove(&place);
        }
        !is_too_many
    };
    for place in asked.chain(chain.wanted()).chain(pinned) {
        add(&mut shown, place);
    }
    if (from..count).all(|place| add(&mut shown, place)) {
        (0..from).rev().all(|place| add(&mut shown, place));
    }
    shown
}

impl Rows {
    fn nodes_in_one(self) -> usize {
        (((self.width - 2.0 * END + self.link) / (NODE.x + self.link)) as usize).max(1)
    }

    fn hold(self, places: &BTreeSet<usize>) -> bool {
        self.flow(places).all(|placed| placed.row < self.count)
    }

    fn flow(self, places: &BTreeSet<usize>) -> impl Iterator<Item = Placed> {
        let mut expected = 0;
        let items = places.iter().flat_map(move |&place| {
            let hidden = place - std::mem::replace(&mut expected, place + 1);
            (hidden > 0).then_some(Item::Gap(hidden)).into_iter().chain([Item::Node(place)])
        });
        let (mut row, mut next) = (0, END);
        items.map(move |item| {
            let width = if matches!(item, Item::Node(_)) { NODE.x } else { self.gap };
            if next > END && next + width > self.width - END {
                (row, next) = (row + 1, END);
            }
            let left = next;
            next += width + self.link;
            Placed { item, row, left }
        })
    }
}
