//! The ticks that a course takes a snake that has no body, but cannot turn straight back.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::core::snake::terrain::{Cell, Terrain};

pub const NEVER: u32 = u32::MAX;

/// Holds the ticks that are left for each number of fruits eaten, each cell and each heading.
#[derive(Debug)]
pub struct DistanceTable(Vec<Vec<[u32; 4]>>);

impl DistanceTable {
    /// Returns `None` if it is cancelled.
    pub fn new(terrain: &Terrain, fruits: &[Cell], progress: Progress) -> Option<Self> {
        let mut legs = Vec::new();
        for &fruit in fruits.iter().rev() {
            progress(0.0).continue_value()?;
            let after = legs.last().map_or([0; 4], |next: &Vec<_>| next[fruit]);
            legs.push(leg(terrain, fruit, after));
        }
        legs.reverse();
        Some(Self(legs))
    }

    pub fn ticks(&self, eaten: usize, head: Cell, heading: Direction) -> u32 {
        self.0.get(eaten).map_or(0, |leg| leg[head][heading as usize])
    }
}

/// Spreads backwards from a fruit. `after` is what is left once it is eaten with each heading.
fn leg(terrain: &Terrain, fruit: Cell, after: [u32; 4]) -> Vec<[u32; 4]> {
    let mut ticks = vec![[NEVER; 4]; terrain.size().area()];
    let arrivals = Direction::ALL.into_iter().map(|way| (fruit, way, after[way as usize]));
    let mut arrivals: Vec<_> = arrivals.filter(|&(.., left)| left != NEVER).collect();
    arrivals.sort_by_key(|&(.., left)| Reverse(left));
    let mut open = VecDeque::<(Cell, Direction, u32)>::new();
    // An arrival joins in when the others have spread as far, so the first count to reach a cell is
    // its least.
    while let Some((cell, entered, left)) = arrivals
        .pop_if(|arrival| open.front().is_none_or(|next| arrival.2 <= next.2))
        .or_else(|| open.pop_front())
    {
        let Some(before) = terrain.step(cell, entered.opposite()) else { continue };
        for heading in Direction::ALL {
            let known = &mut ticks[before][heading as usize];
            if *known == NEVER && heading != entered.opposite() {
                *known = left + 1;
                // To step onto the fruit is to eat it, which `after` has counted.
                if before != fruit {
                    open.push_back((before, heading, left + 1));
                }
            }
        }
    }
    ticks
}
