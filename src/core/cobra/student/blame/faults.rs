//! The places that a fault of the machine points to by its own facts.

use super::super::{Clue, FaultCode, Student};
use super::list::end_not_set;
use super::symptoms::Symptom;
use super::trial::is_small_overflow;
use super::{Hint, Investigation};
use crate::c::address::{self, Address};
use crate::c::arithmetic::Operator;
use crate::c::program::Op;
use crate::c::{Event, Fault, FaultKind};
use crate::core::cobra::inspect::{ListState, Target};
use crate::core::words::quoted;
use crate::language::tr;

impl Investigation<'_> {
    pub(super) fn of_fault(&self, fault: &Fault) -> Symptom {
        let mut step = fault.at.step as usize;
        let is_loop = fault.kind == FaultKind::EndlessLoop;
        if is_loop {
            // A loop shows at its last test.
            let op = fault.at.op as usize;
            let has_op =
                |&it: &usize| self.replay.statement(it).is_some_and(|it| it.ops.contains(&op));
            step = (0..self.replay.len()).rfind(has_op).unwrap_or(step);
        }
        let at = Clue { span: fault.span, step: Some(step), message: fault.message.clone() };
        let code = Some(FaultCode::Machine(fault.kind));
        let mut symptom = self.symptom(code, at, if is_loop { 1.5 } else { 0.8 });
        let is_faulty = |it: &Event| (it.op, it.step) == (fault.at.op, fault.at.step);
        if !is_loop && let Some(event) = self.trace.events.iter().rposition(is_faulty) {
            symptom.seeds = vec![event];
        }
        let machine = self.replay.last();
        let mut weight = 1.5;
        match fault.kind {
            FaultKind::OutOfBounds => {
                symptom.is_settled =
                    machine.block(fault.address).is_some_and(|it| machine.is_too_small(it))
                        || is_small_overflow(&self.student.program, fault);
                weight = if symptom.is_settled { 1.5 } else { 0.7 };
            }
            FaultKind::Uninitialised => symptom.hints.extend(self.where_set_up(&symptom.seeds)),
            FaultKind::NullPointer | FaultKind::UseAfterFree | FaultKind::BadFree => {
                symptom.hints.extend(self.where_pointer_came_from(&symptom.seeds, fault));
            }
            FaultKind::EndlessLoop | FaultKind::StackOverflow => {
                symptom.hints.extend(self.where_ring_closed().unwrap_or_default());
            }
            FaultKind::Leak | FaultKind::NeverFreed => {
                symptom.hints[0].0 = 1.6;
                symptom.seeds.clear();
                symptom.hints.extend(self.where_lost(fault));
            }
            FaultKind::DivisionByZero => {}
        }
        symptom.hints.splice(..0, fault.cause.clone().map(|it| (weight, it)));
        symptom
    }

    /// Finds a `%` that went negative on the way to a wrong value.
    pub(super) fn negative_remainder(&self, symptom: &Symptom) -> Option<Hint> {
        let is_negative = |it: &Event| {
            matches!(self.op_of(it), Op::Binary { operator: Operator::Remainder, .. })
                && (i64::from(i32::MIN)..0).contains(&(it.word as i64))
        };
        let slice = self.trace.slice(symptom.seeds.iter().copied());
        let event = slice.into_iter().map(|it| self.trace.events[it.0]).find(is_negative)?;
        let message = tr!(
            "The `%` gives {value} here, since in C it keeps the sign of its left side.",
            value = event.word as i64
        );
        Some(self.hint(2.0, &event, message))
    }

    /// Finds where the other parts of a block were first set, since a line is likely missing there.
    fn where_set_up(&self, seeds: &[usize]) -> Option<Hint> {
        let slice = self.trace.slice(seeds.iter().copied());
        let mut loads = slice.iter().map(|it| self.trace.events[it.0]);
        let block = loads.find(|it| address::is_unset(it.word) && it.address != 0)?.address;
        let is_store = |it: &&Event| {
            matches!(self.op_of(it), Op::Store { .. }) && is_same_block(it.address, block)
        };
        let stores: Vec<_> =
            self.trace.events.iter().filter(is_store).take(8).map(|it| it.step as usize).collect();
        let are_close = |&one: &usize, &next: &usize| {
            next - one <= 2 && self.replay.depth(one) == self.replay.depth(next)
        };
        let run = stores.chunk_by(are_close).next()?;
        Some((1.3, self.clue(run[run.len() / 2], tr!("The rest of that memory is set here."))))
    }

    /// Follows a bad pointer back through its copies, to the statements that stored it.
    fn where_pointer_came_from(&self, seeds: &[usize], fault: &Fault) -> Vec<Hint> {
        let carries = |event: &usize| {
            let event = &self.trace.events[*event];
            let is_number = match self.op_of(event) {
                Op::Load { scalar, .. } | Op::Store { scalar, .. } | Op::Binary { scalar, .. } => {
                    scalar.size() < 8
                }
                _ => false,
            };
            is_same_block(event.word, fault.address) && !is_number
        };
        let earlier = |event: &usize| self.trace.inputs(*event).filter(carries).last();
        let copies = std::iter::successors(seeds.first().and_then(earlier), earlier)
            .map(|it| self.trace.events[it]);
        let stores: Vec<_> =
            copies.filter(|it| matches!(self.op_of(it), Op::Store { .. })).collect();
        let Some(first) = stores.last() else { return Vec::new() };
        let message = tr!("That pointer is stored here, and nothing changes it before it is used.");
        let mut hints = vec![self.hint(1.0, &stores[0], message)];
        // A node that is linked to, and still leads nowhere, has missed its link back.
        let links_to_it =
            |it: &&Event| is_same_block(it.word, first.address) && it.step > first.step;
        if fault.kind == FaultKind::NullPointer
            && let Some(link) = self.link_changes(fault.at.step as usize).find(links_to_it)
        {
            let message = tr!("A node is linked to here, but its own link back stays NULL.");
            hints.push(self.hint(1.6, link, message));
        }
        hints
    }

    /// Finds the link that has turned a list with an end into a ring, which a walk never leaves.
    fn where_ring_closed(&self) -> Option<Vec<Hint>> {
        let reader = self.student.inspector.reader.as_ref()?;
        let side = usize::from(!reader.layout.is_tail_first);
        let end_of = |state: &'_ ListState| {
            let nodes = state.nodes.as_ref()?;
            let end = if side == 0 { nodes.first() } else { nodes.last() }?;
            Some((end.address, matches!(end.pointers[side]?.target, Target::Node(_)), state.count))
        };
        let mut ends = self.list.sights.iter().filter_map(end_of);
        let (_, was_ring, _) = ends.next()?;
        let (node, _, count) = ends.find(|&(_, is_ring, _)| is_ring && !was_ring)?;
        let link = reader.links[side].as_ref()?;
        let now = self.replay.step_at_count(count);
        let own = self.replay.last_writer(link.of(&self.replay.machine_at(now), node)?, now)?;
        let name = quoted(&link.name);
        let message =
            tr!("The {name} that is set here ends up closing the list into a ring.", name);
        let mut hints = vec![(1.6, self.clue(own, message))];
        hints
            .extend(self.link_changes(now).next().map(|it| self.hint(2.0, it, end_not_set(&name))));
        Some(hints)
    }

    /// Returns the events before step `now` that stored a pointer into a node, the latest first.
    pub(super) fn link_changes(&self, now: usize) -> impl Iterator<Item = &Event> {
        let Student { program, inspector } = self.student;
        let is_link = move |event: &&Event| {
            let Op::Store { scalar, .. } = self.op_of(event) else { return false };
            let machine = self.replay.last();
            let ty = machine.block(event.address).and_then(|it| machine.allocated_type(it));
            scalar.size() == 8
                && ty.is_some_and(|ty| inspector.declarations.kind_of(program, ty).is_some())
        };
        self.trace.events.iter().rev().filter(move |it| (it.step as usize) < now).filter(is_link)
    }

    fn where_lost(&self, fault: &Fault) -> Vec<Hint> {
        let touches = |it: &&Event| {
            is_same_block(it.address, fault.address) || is_same_block(it.word, fault.address)
        };
        let end = self.replay.len().saturating_sub(1);
        let mut hints = Vec::new();
        if fault.kind == FaultKind::Leak {
            // A block that is dropped during the game should have been freed just there.
            let reachable = self.replay.machine_at(end).reachable_blocks();
            let is_dropped = reachable.get(address::index_of(fault.address)) == Some(&false);
            let weight = if is_dropped { 2.5 } else { 1.5 };
            let message = tr!("The block is used here for the last time, and is not freed.");
            let last_use = self.trace.events.iter().rfind(touches);
            hints.extend(last_use.map(|it| self.hint(weight, it, message)));
        }
        hints.push((1.0, self.clue(end, tr!("The program ends here without having freed it."))));
        hints
    }
}

fn is_same_block(one: Address, other: Address) -> bool {
    address::key_of(one) == address::key_of(other)
}
