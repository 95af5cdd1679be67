//! A beam search along the lanes for a way to the fruit, at whose end the body lies on a circuit.
//!
//! The body fixes each switch that it passes. It lies on some circuit as long as the switches
//! that are on close no cycle among the loops, and likewise those that are off. A way may close
//! one, but must then last until the tail has opened it again.

use super::estimate::{Estimate, NO_WAY, step_cost};
use super::forest::Forest;
use super::layout::Layout;
use crate::core::snake::terrain::Cell;

const WIDTH: usize = 48;
/// The cost of each tick that a snake has still to wait before it may eat.
const WAIT: u32 = 8;

/// What a snake has left on the board.
#[derive(Clone, Default)]
struct Marks {
    /// The tick from which each cell may be entered.
    frees: Vec<u16>,
    joints: Forest,
}

struct Candidate {
    marks: Marks,
    head: Cell,
    /// This is the index of its last step in [`Beam::steps`].
    step: usize,
    /// The first tick on which it may eat.
    ready: u16,
    cost: u32,
    rank: u32,
}

pub struct Beam<'a> {
    layout: &'a Layout,
    estimate: Estimate,
    fruit: Cell,
    length: u16,
    /// Each step has its cell and the previous step's index. The first two are the neck and the
    /// head.
    steps: Vec<(Cell, usize)>,
    /// The cost and the last step of the best way so far.
    best: (u32, Option<usize>),
    /// These are reused, to avoid allocations.
    spare: Vec<Marks>,
}

impl<'a> Beam<'a> {
    /// Returns the cells to the fruit, last first. `body` is tail first and keeps to the lanes, and
    /// `behind` is the cell that the head cannot turn back to.
    pub fn way(
        layout: &'a Layout,
        phases: &[Vec<Cell>],
        body: &[Cell],
        behind: Cell,
        fruit: Cell,
        is_on_circuit: bool,
    ) -> Option<Vec<Cell>> {
        let mut marks =
            Marks { frees: vec![0; layout.exits.len()], joints: Forest::new(layout.loop_count) };
        let mut ready = 0;
        for (tick, pair) in (1..).zip(body.windows(2)) {
            marks.frees[pair[0]] = tick;
            ready = ready.max(marks.fix(layout, pair[0], layout.setting(pair[0], pair[1])?));
        }
        let (head, length) = (*body.last()?, body.len() as u16);
        marks.frees[head] = length;
        let estimate = Estimate::new(layout, phases, body, &marks.frees, fruit);
        let steps = vec![(behind, 0), (head, 0)];
        let mut beam =
            Self { layout, estimate, fruit, length, steps, best: (NO_WAY, None), spare: vec![] };
        // On a map that wraps, a cycle can go round the board and do no harm.
        let ready = if is_on_circuit { 0 } else { ready };
        let mut candidates = vec![Candidate { marks, head, step: 1, ready, cost: 0, rank: 0 }];
        for tick in 1..=layout.cells.len() as u16 {
            let mut next = Vec::with_capacity(2 * candidates.len());
            for candidate in candidates {
                beam.branch(candidate, tick, &mut next);
            }
            candidates = beam.narrow(next, tick);
            if candidates.is_empty() {
                break;
            }
        }
        let back = std::iter::successors(beam.best.1, |&step| {
            Some(beam.steps[step].1).filter(|&it| it > 1)
        });
        Some(back.map(|step| beam.steps[step].0).collect()).filter(|way: &Vec<_>| !way.is_empty())
    }

    fn branch(&mut self, from: Candidate, tick: u16, next: &mut Vec<Candidate>) {
        let (layout, neck) = (self.layout, self.steps[self.steps[from.step].1].0);
        let cost_of = |setting| {
            let exit = layout.exits[from.head][setting];
            let cost = from.cost + step_cost(layout, &from.marks.frees, from.head, setting, tick);
            let is_open = layout.settings(from.head).contains(&setting)
                && from.marks.frees[exit] <= tick
                && exit != neck;
            (is_open && cost + self.estimate.left(tick, exit) < self.best.0).then_some(cost)
        };
        match [cost_of(0), cost_of(1)] {
            [None, None] => self.spare.push(from.marks),
            [Some(cost), None] => next.extend(self.advance(from, 0, cost, tick)),
            [None, Some(cost)] => next.extend(self.advance(from, 1, cost, tick)),
            [Some(off), Some(on)] => {
                let mut marks = self.spare.pop().unwrap_or_default();
                marks.frees.clone_from(&from.marks.frees);
                marks.joints.copy_from(&from.marks.joints);
                next.extend(self.advance(Candidate { marks, ..from }, 0, off, tick));
                next.extend(self.advance(from, 1, on, tick));
            }
        }
    }

    /// Returns `None` at the fruit, and for a snake that cannot beat the best way.
    fn advance(
        &mut self,
        mut snake: Candidate,
        setting: usize,
        cost: u32,
        tick: u16,
    ) -> Option<Candidate> {
        let head = self.layout.exits[snake.head][setting];
        let ready = snake.ready.max(snake.marks.fix(self.layout, snake.head, setting));
        snake.marks.frees[head] = self.length + tick;
        let wait = u32::from(ready.saturating_sub(tick));
        let rank = cost + self.estimate.left(tick, head).max(WAIT * wait);
        let step = self.steps.len();
        self.steps.push((head, snake.step));
        if head != self.fruit && rank < self.best.0 {
            return Some(Candidate { marks: snake.marks, head, step, ready, cost, rank });
        }
        let is_last_fruit = usize::from(self.length) + 1 == self.layout.cells.len();
        if head == self.fruit && (wait == 0 || is_last_fruit) && cost < self.best.0 {
            self.best = (cost, Some(step));
        }
        self.spare.push(snake.marks);
        None
    }

    /// Keeps the best few candidates, one for each cell, and always one that may eat now.
    fn narrow(&mut self, mut candidates: Vec<Candidate>, tick: u16) -> Vec<Candidate> {
        candidates.sort_unstable_by_key(|it| (it.rank, it.ready, it.step));
        let (mut kept, mut has_ready) = (Vec::<Candidate>::with_capacity(WIDTH + 1), false);
        for candidate in candidates {
            let is_ready = candidate.ready <= tick;
            let has_room = kept.len() < WIDTH && kept.iter().all(|it| it.head != candidate.head);
            if has_room || (is_ready && !has_ready) {
                has_ready |= is_ready;
                kept.push(candidate);
            } else {
                self.spare.push(candidate.marks);
            }
        }
        kept
    }
}

impl Marks {
    /// Fixes the switch of the cell that the head leaves. Returns the first tick on which the cycle
    /// that this closes is gone, or 0.
    fn fix(&mut self, layout: &Layout, cell: Cell, setting: usize) -> u16 {
        let Some((joint, mate)) = layout.joint(cell, setting).zip(layout.mates[cell]) else {
            return 0;
        };
        let dropped = self.joints.add(joint, self.frees[cell]);
        // A switch's second use only renews its edge.
        dropped.filter(|&expiry| expiry != self.frees[mate]).map_or(0, |expiry| expiry + 1)
    }
}
