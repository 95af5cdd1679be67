//! Which nodes of a list the strip has room for.

use std::ops::Range;

use super::drawing::{GAP, LINK, NODE};

pub const PITCH: f32 = NODE.x + LINK;
/// What a stretch that is left out takes, beyond a link.
const BREAK: f32 = GAP - LINK;
/// Nodes kept at each end, where there is room.
const PINNED: usize = 2;

/// A list that is longer than its room.
pub struct Strip {
    room: f32,
    pub pinned: usize,
    /// The nodes between the pinned ones.
    pub total: usize,
    /// Those of them that are shown wherever the window is.
    pub visible: usize,
}

impl Strip {
    /// `None` if all `count` nodes are shown.
    pub fn new(count: usize, room: f32) -> Option<Self> {
        if count as f32 * PITCH <= room || count <= 3 {
            return None;
        }
        // One node's room is spare, so that it can be shown in place of "1 more".
        let slots = (((room - BREAK - PITCH) / PITCH) as usize).max(3);
        let pinned = PINNED.min((slots - 1) / 2);
        Some(Self { room, pinned, total: count - 2 * pinned, visible: slots - 2 * pinned })
    }

    /// The places in the list that are shown, with the window scrolled by `offset`.
    pub fn places(&self, offset: usize) -> Vec<usize> {
        let least = offset..offset + self.visible;
        let starts = offset.saturating_sub(2)..=offset;
        let ends = least.end..=self.total.min(least.end + 2);
        let windows = starts.flat_map(|start| ends.clone().map(move |end| start..end));
        let worth = |window: &Range<usize>| {
            (self.hidden(window).iter().filter(|&&count| count != 1).count(), window.len())
        };
        let window = windows.filter(|window| self.fits(window)).max_by_key(worth).unwrap_or(least);
        let (pinned, tail) = (self.pinned, self.pinned + self.total);
        (0..pinned).chain(window.map(|place| place + pinned)).chain(tail..tail + pinned).collect()
    }

    fn hidden(&self, window: &Range<usize>) -> [usize; 2] {
        [window.start, self.total - window.end]
    }

    fn fits(&self, window: &Range<usize>) -> bool {
        let breaks = self.hidden(window).iter().filter(|&&count| count > 0).count();
        (2 * self.pinned + window.len()) as f32 * PITCH + breaks as f32 * BREAK <= self.room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_hides_no_lone_node_and_scrolls_to_each_within_its_room() {
        for room in (450..1500).step_by(16).map(|points| points as f32) {
            let strip = Strip::new(24, room).unwrap();
            for offset in 0..=strip.total - strip.visible {
                let places = strip.places(offset);
                let hidden: Vec<_> = places.windows(2).map(|pair| pair[1] - pair[0] - 1).collect();
                let breaks = hidden.iter().filter(|&&count| count > 0).count();
                assert!(!hidden.contains(&1), "{room}: {places:?}");
                assert!(places.len() as f32 * PITCH + breaks as f32 * BREAK <= room);
                let window = strip.pinned + offset..strip.pinned + offset + strip.visible;
                assert!(window.chain([0, 23]).all(|place| places.contains(&place)));
            }
        }
    }
}
