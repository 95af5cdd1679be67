//! Which operations of a run each one depended on: those that computed the values that it read, and
//! the branch that chose to run it.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use super::Replay;
use crate::c::FastMap;
use crate::c::address::{self, Address};
use crate::c::arithmetic::Word;
use crate::c::machine::{Location, Machine};
use crate::c::program::{Op, Program};

/// Only this many operations of a longer run are traced.
const MOST_EVENTS: usize = 1_500_000;
const NONE: u32 = u32::MAX;

/// One operation, as it was carried out once.
#[derive(Debug, Clone, Copy)]
pub struct Event {
    pub op: u32,
    pub step: u32,
    /// This is the word that it put in a register or stored, or 0.
    pub word: Word,
    /// This is the memory that it touched first, or 0.
    pub address: Address,
    /// Its inputs end at this index.
    inputs_end: u32,
    chosen_by: u32,
}

#[derive(Default)]
pub struct Trace {
    pub events: Vec<Event>,
    inputs: Vec<u32>,
}

/// The last event that wrote each register, and each byte of each block.
#[derive(Default)]
struct Writers {
    registers: Vec<u32>,
    blocks: FastMap<u32, Vec<u32>>,
}

impl Writers {
    fn of(&mut self, machine: &Machine, location: Location, size: u32) -> &mut [u32] {
        let (writers, start) = match location {
            Location::Register(index) => (&mut self.registers, index),
            Location::Memory(at) if machine.block(at).is_some() && address::offset_of(at) >= 0 => (
                self.blocks.entry(address::key_of(at)).or_default(),
                address::offset_of(at) as usize,
            ),
            Location::Memory(_) => return &mut [],
        };
        let end = start + size as usize;
        writers.resize(writers.len().max(end), NONE);
        &mut writers[start..end]
    }
}

/// A branch or a call that decides what runs, until the run gets to `until` at its depth.
struct Decision {
    event: u32,
    until: usize,
    depth: usize,
}

impl Trace {
    pub fn of(replay: &Replay) -> Self {
        let mut trace = Self::default();
        if replay.checkpoints.is_empty() {
            return trace;
        }
        let program = &replay.program;
        let joins = joins(program);
        let mut cursor = replay.cursor(0);
        cursor.machine.list_touches();
        let mut writers = Writers::default();
        let mut decisions: Vec<Decision> = Vec::new();
        let mut goes_on = true;
        while goes_on && trace.events.len() < MOST_EVENTS {
            let op = cursor.machine.next_op();
            let depth = cursor.machine.depth();
            let step = cursor.machine.here().step;
            let is_over =
                |it: &mut Decision| it.depth > depth || (it.depth, it.until) == (depth, op);
            while decisions.pop_if(is_over).is_some() {}
            let word = match program.ops[op] {
                Op::Store { from, .. } => cursor.machine.register(from),
                _ => 0,
            };
            goes_on = cursor.advance(replay);
            let has_entered = cursor.machine.depth() > depth;
            if has_entered && let Location::Register(base) = cursor.machine.location_of(0) {
                // The new frame's constants have no writer, whatever stood there before.
                writers.registers.truncate(base);
            }
            let chosen_by = decisions.last().map_or(NONE, |it| it.event);
            let begun = Event { op: op as u32, step, word, address: 0, inputs_end: 0, chosen_by };
            let event = trace.add(&cursor.machine, &mut writers, begun);
            if has_entered {
                decisions.push(Decision { event, until: usize::MAX, depth: depth + 1 });
            } else if let Op::JumpIf { .. } = program.ops[op] {
                let until = joins[op];
                decisions
                    .pop_if(|it| (it.depth, it.until) == (depth, until) && until != usize::MAX);
                decisions.push(Decision { event, until, depth });
            }
        }
        trace
    }

    /// Completes an event by what the machine has just touched, and returns its index.
    fn add(&mut self, machine: &Machine, writers: &mut Writers, mut event: Event) -> u32 {
        let index = self.events.len() as u32;
        let first = self.inputs.len();
        for touch in machine.touches() {
            match touch.location {
                Location::Memory(at) if event.address == 0 => event.address = at,
                Location::Register(register) if touch.is_write => {
                    event.word = machine.register_at(register);
                }
                _ => {}
            }
            let slots = writers.of(machine, touch.location, touch.size);
            if touch.is_write {
                slots.fill(index);
                continue;
            }
            for &writer in slots.iter().filter(|&&writer| writer != NONE) {
                if self.inputs[first..].last() != Some(&writer) {
                    self.inputs.push(writer);
                }
            }
        }
        self.events.push(Event { inputs_end: self.inputs.len() as u32, ..event });
        index
    }

    /// Returns the events that wrote what this one read.
    pub fn inputs(&self, event: usize) -> impl Iterator<Item = usize> {
        let start = event.checked_sub(1).map_or(0, |before| self.events[before].inputs_end);
        let end = self.events[event].inputs_end;
        self.inputs[start as usize..end as usize].iter().map(|&it| it as usize)
    }

    /// Returns the branch or the call because of which an event ran.
    pub fn chosen_by(&self, event: usize) -> Option<usize> {
        Some(self.events[event].chosen_by).filter(|&it| it != NONE).map(|it| it as usize)
    }

    /// Returns every event that the given ones depend on, with the number of statements between.
    pub fn slice(&self, from: impl IntoIterator<Item = usize>) -> Vec<(usize, u32)> {
        let mut is_seen = vec![false; self.events.len()];
        let mut waiting: VecDeque<_> = from.into_iter().map(|event| (event, 0)).collect();
        let mut slice = Vec::new();
        while let Some((event, distance)) = waiting.pop_front() {
            if std::mem::replace(&mut is_seen[event], true) {
                continue;
            }
            slice.push((event, distance));
            for earlier in self.inputs(event).chain(self.chosen_by(event)) {
                if self.events[earlier].step == self.events[event].step {
                    waiting.push_front((earlier, distance));
                } else {
                    waiting.push_back((earlier, distance + 1));
                }
            }
        }
        slice
    }
}

/// Returns for each operation the first one that every way on from it must pass, or `usize::MAX`
/// if that is only the function's end.
fn joins(program: &Program) -> Vec<usize> {
    let mut joins = vec![usize::MAX; program.ops.len()];
    for routine in program.routines() {
        // The operations are numbered by a search backwards from the end, which gets number 0.
        let mut before = vec![Vec::new(); routine.ops.len()];
        for op in routine.ops.clone() {
            program.successors(op).for_each(|next| before[next - routine.ops.start].push(op));
        }
        let returns = |&op: &usize| matches!(program.ops[op], Op::Return { .. });
        let mut order: Vec<_> = routine.ops.clone().filter(returns).collect();
        let mut numbers: FastMap<usize, usize> =
            order.iter().copied().zip(1..).chain([(usize::MAX, 0)]).collect();
        let mut next = 0;
        while let Some(&op) = order.get(next) {
            next += 1;
            for &earlier in &before[op - routine.ops.start] {
                if let Entry::Vacant(number) = numbers.entry(earlier) {
                    order.push(earlier);
                    number.insert(order.len());
                    joins[earlier] = op;
                }
            }
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &op in &order {
                let meet = |mut one: usize, mut other: usize| {
                    while one != other {
                        let later =
                            if numbers[&one] > numbers[&other] { &mut one } else { &mut other };
                        *later = joins[*later];
                    }
                    one
                };
                let ways = program.successors(op).filter(|it| numbers.contains_key(it));
                let join = ways.reduce(meet).unwrap_or(usize::MAX);
                has_changed |= std::mem::replace(&mut joins[op], join) != join;
            }
        }
    }
    joins
}
