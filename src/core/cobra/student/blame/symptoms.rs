//! What is wrong in one game, and the places that each such fact points to by itself.

use super::super::{Clue, FaultCode};
use super::Investigation;
use super::trial::is_small_overflow;
use crate::c::address::{self, Address};
use crate::c::arithmetic::Operator;
use crate::c::program::Op;
use crate::c::{Ending, Event, Fault, FaultKind, Mismatch, Object};
use crate::core::cobra::Transcript;
use crate::core::cobra::inspect::snapshot::{Member, Snapshot};
use crate::core::cobra::inspect::{Coordinates, ListState, OwnNode, Problem, Target, right_cells};
use crate::core::grading::Outcome;
use crate::core::words::quoted;
use crate::language::{Text, tr};

pub struct Symptom {
    pub code: Option<FaultCode>,
    pub at: Clue,
    /// These events of the trace hold the first values that are known to be wrong.
    pub seeds: Vec<usize>,
    /// Each hint has a weight of about 1.
    pub hints: Vec<(f64, Clue)>,
    /// The hints name the cause for certain.
    pub is_settled: bool,
}

impl Investigation<'_> {
    /// Returns the symptoms in the order in which they arose, except that harmless ones come last.
    pub(super) fn symptoms(&self, counts: impl Fn(&Fault) -> bool) -> Vec<Symptom> {
        let faults = self.replay.last().faults.iter().filter(|it| counts(it));
        let (minor, serious): (Vec<_>, Vec<_>) = faults.partition(|it| {
            it.kind.is_left_at_end() || is_small_overflow(&self.student.program, it)
        });
        let mut symptoms: Vec<_> = serious.into_iter().map(|it| self.of_fault(it)).collect();
        symptoms.extend(self.list.first_fault().and_then(|it| self.of_list(it)));
        if symptoms.iter().all(|it| it.code.is_some()) {
            symptoms.extend(self.of_output().or_else(|| self.of_ending()));
        }
        symptoms.sort_by_key(|it| it.at.step);
        if let Some(mismatch) = self
            .of_mismatch()
            .filter(|it| symptoms.first().is_some_and(|first| it.at.step <= first.at.step))
        {
            symptoms.retain(|it| it.code.is_some());
            symptoms.insert(0, mismatch);
        }
        symptoms.extend(minor.into_iter().map(|it| self.of_fault(it)));
        symptoms
    }

    fn clue(&self, step: usize, message: Text) -> Clue {
        Clue { span: self.replay.span(step), step: Some(step), message }
    }

    fn symptom(&self, code: Option<FaultCode>, at: Clue, weight: f64) -> Symptom {
        let seeds = at.step.and_then(|step| self.last_event(|it| it.step as usize == step));
        Symptom {
            code,
            hints: vec![(weight, at.clone())],
            at,
            seeds: Vec::from_iter(seeds),
            is_settled: false,
        }
    }

    fn last_event(&self, matches: impl Fn(&Event) -> bool) -> Option<usize> {
        self.trace.events.iter().rposition(matches)
    }

    fn of_fault(&self, fault: &Fault) -> Symptom {
        let at = Clue {
            span: fault.span,
            step: Some(fault.at.step as usize),
            message: fault.message.clone(),
        };
        let mut symptom = self.symptom(Some(FaultCode::Machine(fault.kind)), at, 0.8);
        if let Some(event) = self.last_event(|it| (it.op, it.step) == (fault.at.op, fault.at.step))
        {
            symptom.seeds = vec![event];
        }
        let machine = self.replay.last();
        let cause = fault.cause.as_ref().map(|it| Clue {
            span: it.span,
            step: it.step.map(|it| it as usize),
            message: it.message.clone(),
        });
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
            FaultKind::EndlessLoop => {
                let step = (0..self.replay.len()).rfind(|&it| {
                    self.replay
                        .statement(it)
                        .is_some_and(|it| it.ops.contains(&(fault.at.op as usize)))
                });
                symptom = self.symptom(
                    symptom.code,
                    Clue { step: step.or(symptom.at.step), ..symptom.at },
                    1.5,
                );
            }
            FaultKind::Leak | FaultKind::NeverFreed => {
                symptom.hints[0].0 = 1.6;
                symptom.seeds.clear();
                symptom.hints.extend(self.where_lost(fault));
            }
            FaultKind::DivisionByZero | FaultKind::StackOverflow => {}
        }
        if matches!(fault.kind, FaultKind::EndlessLoop | FaultKind::StackOverflow) {
            symptom.hints.extend(self.where_ring_closed().unwrap_or_default());
        }
        symptom.hints.splice(..0, cause.map(|it| (weight, it)));
        symptom
    }

    /// Finds a `%` that went negative on the way to a wrong value.
    pub(super) fn negative_remainder(&self, symptom: &Symptom) -> Option<(f64, Clue)> {
        let program = &self.student.program;
        let is_negative = |it: &Event| {
            matches!(program.ops[it.op as usize], Op::Binary { operator: Operator::Remainder, .. })
                && (i64::from(i32::MIN)..0).contains(&(it.word as i64))
        };
        let slice = self.trace.slice(symptom.seeds.iter().copied());
        let event = slice.into_iter().map(|it| self.trace.events[it.0]).find(is_negative)?;
        let message = tr!(
            "The `%` gives {value} here, since in C it keeps the sign of its left side.",
            value = event.word as i64
        );
        Some((2.0, self.clue(event.step as usize, message)))
    }

    /// Finds where the other parts of a block were first set, since a line is likely missing there.
    fn where_set_up(&self, seeds: &[usize]) -> Option<(f64, Clue)> {
        let slice = self.trace.slice(seeds.iter().copied());
        let mut loads = slice.iter().map(|it| self.trace.events[it.0]);
        let block = loads.find(|it| address::is_unset(it.word) && it.address != 0)?.address;
        let is_store = |it: &&Event| {
            matches!(self.student.program.ops[it.op as usize], Op::Store { .. })
                && is_same_block(it.address, block)
        };
        let stores: Vec<_> =
            self.trace.events.iter().filter(is_store).take(8).map(|it| it.step as usize).collect();
        let run = stores
            .chunk_by(|one, next| {
                next - one <= 2 && self.replay.depth(*one) == self.replay.depth(*next)
            })
            .next()?;
        Some((1.3, self.clue(run[run.len() / 2], tr!("The rest of that memory is set here."))))
    }

    /// Follows a bad pointer back through its copies, to the statements that stored it.
    fn where_pointer_came_from(&self, seeds: &[usize], fault: &Fault) -> Vec<(f64, Clue)> {
        let op = |event: &Event| self.student.program.ops[event.op as usize];
        let carries = |event: &usize| {
            let event = &self.trace.events[*event];
            let is_number = matches!(op(event), Op::Load { scalar, .. } | Op::Store { scalar, .. } | Op::Binary { scalar, .. } if scalar.size() < 8);
            is_same_block(event.word, fault.address) && !is_number
        };
        let earlier = |event: &usize| self.trace.inputs(*event).filter(carries).last();
        let copies = std::iter::successors(seeds.first().and_then(earlier), earlier)
            .map(|it| self.trace.events[it]);
        let stores: Vec<_> = copies.filter(|it| matches!(op(it), Op::Store { .. })).collect();
        let Some(first) = stores.last() else { return Vec::new() };
        let message = tr!("That pointer is stored here, and nothing changes it before it is used.");
        let mut hints = vec![(1.0, self.clue(stores[0].step as usize, message))];
        // A node that is linked to, and still leads nowhere, has missed its link back.
        let links_to_it =
            |it: &&Event| is_same_block(it.word, first.address) && it.step > first.step;
        if let Some(link) = self
            .link_changes(fault.at.step as usize)
            .find(links_to_it)
            .filter(|_| fault.kind == FaultKind::NullPointer)
        {
            hints.push((
                1.6,
                self.clue(
                    link.step as usize,
                    tr!("A node is linked to here, but its own link back stays NULL."),
                ),
            ));
        }
        hints
    }

    /// Finds the link that has turned a list with an end into a ring, which a walk never leaves.
    fn where_ring_closed(&self) -> Option<Vec<(f64, Clue)>> {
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
        let links = &self.student.inspector.declarations.kinds[reader.layout.kind].links;
        let now = self.replay.step_at_count(count);
        let machine = self.replay.machine_at(now);
        let name = quoted(&links[reader.layout.link].name);
        let own = self.replay.last_writer(links[reader.layout.link].of(&machine, node)?, now)?;
        let change = self.link_changes(now).next().map(|it| it.step as usize);
        let message =
            tr!("The {name} that is set here ends up closing the list into a ring.", name);
        let unended =
            tr!("The list changes here, but the {name} at its end is not set to match.", name);
        Some(
            [(1.6, self.clue(own, message))]
                .into_iter()
                .chain(change.map(|it| (2.0, self.clue(it, unended))))
                .collect(),
        )
    }

    /// Returns the events before step `now` that stored a pointer into a node, the latest first.
    fn link_changes(&self, now: usize) -> impl Iterator<Item = &Event> {
        let program = &self.student.program;
        let is_link = move |event: &&Event| {
            let Op::Store { scalar, .. } = program.ops[event.op as usize] else { return false };
            let machine = self.replay.last();
            let ty = machine.block(event.address).and_then(|it| machine.allocated_type(it));
            scalar.size() == 8
                && ty.is_some_and(|ty| {
                    self.student.inspector.declarations.kind_of(program, ty).is_some()
                })
        };
        self.trace.events.iter().rev().filter(move |it| (it.step as usize) < now).filter(is_link)
    }

    fn where_lost(&self, fault: &Fault) -> Vec<(f64, Clue)> {
        let touches = |it: &Event| {
            is_same_block(it.address, fault.address) || is_same_block(it.word, fault.address)
        };
        let last_use = self.last_event(touches).filter(|_| fault.kind == FaultKind::Leak);
        let last_use = last_use.map(|it| {
            (
                1.5,
                self.clue(
                    self.trace.events[it].step as usize,
                    tr!("The block is used here for the last time, and is not freed."),
                ),
            )
        });
        let end = self.clue(
            self.replay.len().saturating_sub(1),
            tr!("The program ends here without having freed it."),
        );
        last_use.into_iter().chain([(1.0, end)]).collect()
    }

    fn of_list(&self, state: &ListState) -> Option<Symptom> {
        let reader = self.student.inspector.reader.as_ref()?;
        let declarations = &self.student.inspector.declarations;
        let kind = &declarations.kinds[reader.layout.kind];
        let now = self.replay.step_at_count(state.count);
        let before = state
            .step
            .checked_sub(1)
            .and_then(|it| self.list.state(it))
            .map_or(0, |it| self.replay.step_at_count(it.count));
        let machine = self.replay.machine_at(now);
        let nodes = state.nodes.as_ref()?;
        let writer = |member: &Member, node: &OwnNode| {
            self.replay.last_writer(member.of(&machine, node.address)?, now)
        };
        let link = |side: usize| {
            kind.links.iter().find(|it| Some(&it.name) == reader.names.pointers[side].as_ref())
        };
        let roots = Snapshot::of(&machine, declarations).roots;
        let root_writer = |name: &String| {
            self.replay.last_writer(
                Object { ty: &kind.links[0].ty, location: roots.get(name)?.location },
                now,
            )
        };
        let last_change = || {
            let link = self.link_changes(now).next().map(|it| it.step as usize);
            reader
                .end_roots
                .iter()
                .flatten()
                .filter_map(root_writer)
                .chain(link)
                .max()
                .filter(|&it| it >= before)
        };
        let mut sentence = self.list.verdict();
        let mut hints = Vec::new();
        let mut hint = |weight: f64, step: Option<usize>, message: Text| {
            hints.extend(step.map(|step| (weight, self.clue(step, message))))
        };
        let code = match state.problem? {
            Problem::NoList | Problem::SinglyLinked => return None,
            Problem::BrokenLink => {
                let (place, side, _) = state.broken_pointer()?;
                let neighbour = if side == 0 { place.checked_sub(1) } else { Some(place + 1) }
                    .and_then(|it| nodes.get(it));
                let name = quoted(&link(side)?.name);
                let own = writer(link(side)?, &nodes[place]);
                let is_fresh = own.is_some_and(|it| it >= before);
                hint(
                    if is_fresh { 1.8 } else { 0.5 },
                    own,
                    tr!("The {name} that is wrong gets its value here.", name),
                );
                match neighbour.zip(link(1 - side)) {
                    Some((node, other)) => {
                        let message = tr!(
                            "{other} is set here, but the {name} that should point back is not.",
                            other = quoted(&other.name),
                            name
                        );
                        hint(if is_fresh { 1.0 } else { 1.9 }, writer(other, node), message);
                    }
                    None => hint(
                        1.7,
                        last_change(),
                        tr!(
                            "The list changes here, but the {name} at its end is not set to match.",
                            name
                        ),
                    ),
                }
                Some(FaultCode::BrokenLink)
            }
            Problem::StaleEnd => {
                let name = state.stale_end.as_ref()?;
                let own = root_writer(name).filter(|&it| it >= before);
                let name = quoted(name.rsplit(':').next()?);
                hint(1.9, own, tr!("{name} gets its wrong value here.", name));
                let change = last_change();
                let function = change.and_then(|it| {
                    self.student.program.function_of(self.replay.statement(it)?.ops.start)
                });
                let function = quoted(function.map_or("", |it| it.0));
                hint(
                    1.7,
                    change,
                    tr!(
                        "{function} changes the end of the list, but does not move {name} there.",
                        function,
                        name
                    ),
                );
                Some(FaultCode::StaleEnd)
            }
            Problem::WrongCells => {
                let right = right_cells(&self.game.trace, state.step);
                let mut real = nodes.iter().filter(|it| it.cell.is_some()).zip(&right);
                match real.find(|(node, _)| node.is_misplaced) {
                    Some((node, right)) => {
                        let (row, col) = node.cell?;
                        let value = match reader.layout.coordinates {
                            Coordinates::Pair { row: member, .. } if row != right.0 => member,
                            Coordinates::Pair { col: member, .. } | Coordinates::Index(member) => {
                                member
                            }
                        };
                        let step = writer(&kind.values[value], node)
                            .filter(|&it| it >= before)
                            .or_else(last_change);
                        hint(0.3, step, tr!("The node gets its wrong cell here."));
                        sentence = self.off_board(state, (row, col)).unwrap_or(sentence);
                    }
                    None => hint(
                        0.8,
                        last_change(),
                        tr!("This is the last change to the list in that move."),
                    ),
                }
                None
            }
        };
        // The earliest hint shows the fault before anything that follows from it.
        let shown = hints
            .iter()
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .and_then(|it| it.1.step)
            .unwrap_or(now.saturating_sub(1));
        let seeds = hints
            .iter()
            .filter_map(|it| self.last_event(|event| Some(event.step as usize) == it.1.step));
        let seeds = seeds.chain(self.last_event(|it| it.step as usize == shown)).collect();
        Some(Symptom { code, at: self.clue(shown, sentence), seeds, hints, is_settled: false })
    }

    fn off_board(&self, state: &ListState, (row, col): (i64, i64)) -> Option<Text> {
        let size = self.game.trace.size();
        let line = Text::verbatim(state.line);
        if !(0..size.rows as i64).contains(&row) {
            return Some(tr!(
                "At script line {line}, the snake went to row {row}, outside the board.",
                line,
                row = Text::verbatim(row)
            ));
        }
        let is_outside = !(0..size.cols as i64).contains(&col);
        is_outside.then(|| {
            tr!(
                "At script line {line}, the snake went to column {col}, outside the board.",
                line,
                col = Text::verbatim(col)
            )
        })
    }

    /// Finds the first printed byte that is wrong.
    fn of_output(&self) -> Option<Symptom> {
        if self.test_run.outcome == Outcome::Pass {
            return None;
        }
        let output = self.suite.graded_part(self.game, self.replay.last().output.clone());
        let mut expected = Vec::new();
        Transcript::write(&self.game.program, &mut expected).ok()?;
        let mut right = symbols(&expected).map(|it| it.1);
        let (offset, _) = symbols(&output).find(|it| right.next() != Some(it.1))?;
        let step = self.replay.step_that_printed(offset)?;
        Some(self.symptom(None, self.clue(step, self.test_run.headline()), 0.1))
    }

    /// Explains a run whose output is right as far as it goes, unless a fault has ended it.
    fn of_ending(&self) -> Option<Symptom> {
        let last = self.replay.len().checked_sub(1)?;
        match self.replay.last().ending.as_ref()? {
            _ if self.test_run.outcome == Outcome::Pass => None,
            Ending::Aborted(note) => {
                Some(self.symptom(None, self.clue(last, note.message.clone()), 1.0))
            }
            Ending::Flooded(at) => {
                Some(self.symptom(None, self.clue(at.step as usize, self.test_run.headline()), 0.5))
            }
            Ending::Exited(_) => {
                let mut symptom =
                    self.symptom(None, self.clue(last, self.test_run.headline()), 0.0);
                // What is missing was left out by one of the last decisions that followed a read.
                let read = self
                    .replay
                    .step_that_read(self.game.program.instructions()[self.test_run.step].offset());
                let is_branch = |it: &Event| {
                    matches!(self.student.program.ops[it.op as usize], Op::JumpIf { .. })
                };
                let events = self.trace.events.iter().enumerate();
                symptom.seeds.extend(
                    events
                        .filter(|(_, it)| is_branch(it) && Some(it.step as usize) >= read)
                        .map(|it| it.0)
                        .take(200),
                );
                Some(symptom)
            }
            Ending::Crashed | Ending::Stuck | Ending::Refused(_) => None,
        }
    }

    /// Finds a `scanf` that could not read on, if nothing was read after it.
    fn of_mismatch(&self) -> Option<Symptom> {
        let input = &self.replay.last().input;
        let Mismatch { at, expected } = input.mismatch.as_ref()?;
        let met = quoted(String::from_utf8_lossy(input.unread()).split_whitespace().next()?);
        let expected = expected.as_ref().map_or(tr!("a number"), |it| Text::verbatim(quoted(it)));
        let message = tr!(
            "This `scanf` expects {expected} and meets {met}, so it reads no further.",
            expected,
            met
        );
        let mut symptom = self.symptom(None, self.clue(at.step as usize, message), 2.0);
        symptom.is_settled = input.taken == 0;
        Some(symptom)
    }
}

fn is_same_block(one: Address, other: Address) -> bool {
    address::key_of(one) == address::key_of(other)
}

/// Returns each byte that is no white space, with its offset and whether it begins a word.
fn symbols(text: &[u8]) -> impl Iterator<Item = (usize, (u8, bool))> {
    let bytes = text.iter().enumerate().filter(|it| !it.1.is_ascii_whitespace());
    bytes.map(|(offset, &byte)| {
        (offset, (byte, text[..offset].last().is_none_or(u8::is_ascii_whitespace)))
    })
}
