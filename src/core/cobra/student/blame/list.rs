//! The places that a wrong list points to: the last writers of what disagrees in it.

use super::super::FaultCode;
use super::Investigation;
use super::symptoms::Symptom;
use crate::c::{Machine, Object};
use crate::core::cobra::inspect::snapshot::{Member, NodeKind, Snapshot, without_function};
use crate::core::cobra::inspect::{ListReader, ListState, OwnNode, Problem, right_cells};
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// A weight, the step that it speaks against if there is one, and the sentence.
type Lead = (f64, Option<usize>, Text);

/// The program at the moment at which its list was first seen to be wrong.
struct WrongList<'a> {
    investigation: &'a Investigation<'a>,
    reader: &'a ListReader,
    kind: &'a NodeKind,
    state: &'a ListState,
    nodes: &'a [OwnNode],
    machine: Machine,
    /// The instruction took the steps from `before` to `now`.
    before: usize,
    now: usize,
}

impl Investigation<'_> {
    pub(super) fn of_list(&self, state: &ListState) -> Option<Symptom> {
        let reader = self.student.inspector.reader.as_ref()?;
        let earlier = state.step.checked_sub(1).and_then(|it| self.list.state(it));
        let now = self.replay.step_at_count(state.count);
        let list = WrongList {
            investigation: self,
            reader,
            kind: &self.student.inspector.declarations.kinds[reader.layout.kind],
            state,
            nodes: state.nodes.as_ref()?,
            machine: self.replay.machine_at(now),
            before: earlier.map_or(0, |it| self.replay.step_at_count(it.count)),
            now,
        };
        let (code, hints) = match state.problem? {
            Problem::NoList | Problem::SinglyLinked => return None,
            Problem::BrokenLink => (Some(FaultCode::BrokenLink), list.broken_link()?),
            Problem::StaleEnd => (Some(FaultCode::StaleEnd), list.stale_end()?),
            Problem::WrongCells => (None, vec![list.wrong_cells()?]),
        };
        let placed = |(weight, step, message): Lead| Some((weight, self.clue(step?, message)));
        let hints: Vec<_> = hints.into_iter().filter_map(placed).collect();
        let likeliest = hints.iter().max_by(|one, other| one.0.total_cmp(&other.0));
        let shown = likeliest.and_then(|it| it.1.step).unwrap_or(now.saturating_sub(1));
        let steps = hints.iter().filter_map(|it| it.1.step).chain([shown]);
        let seeds = steps.filter_map(|step| self.last_event_of(step)).collect();
        let off_board = if code.is_none() { self.off_board(state) } else { None };
        let sentence = off_board.unwrap_or_else(|| self.list.verdict());
        Some(Symptom { code, at: self.clue(shown, sentence), seeds, hints, is_settled: false })
    }

    fn off_board(&self, state: &ListState) -> Option<Text> {
        let size = self.game.trace.size();
        let (row, col) = state.cell_off_board(size)?;
        let is_row_wrong = !(0..size.rows as i64).contains(&row);
        let [line, row, col] = [state.line as i64, row, col].map(Text::verbatim);
        Some(if is_row_wrong {
            tr!("At script line {line}, the snake went to row {row}, outside the board.", line, row)
        } else {
            tr!(
                "At script line {line}, the snake went to column {col}, outside the board.",
                line,
                col
            )
        })
    }
}

impl WrongList<'_> {
    fn writer(&self, member: &Member, node: &OwnNode) -> Option<usize> {
        self.investigation.replay.last_writer(member.of(&self.machine, node.address)?, self.now)
    }

    fn root_writer(&self, name: &str) -> Option<usize> {
        let roots =
            Snapshot::of(&self.machine, &self.investigation.student.inspector.declarations).roots;
        let root = Object { ty: &self.kind.links[0].ty, location: roots.get(name)?.location };
        self.investigation.replay.last_writer(root, self.now)
    }

    /// Returns the step if it belongs to the instruction that went wrong.
    fn if_fresh(&self, step: Option<usize>) -> Option<usize> {
        step.filter(|&it| it >= self.before)
    }

    /// Finds the instruction's last write to a link or to an end. A missing write belongs near it.
    fn last_change(&self) -> Option<usize> {
        let link = self.investigation.link_changes(self.now).next().map(|it| it.step as usize);
        let ends = self.reader.end_roots.iter().flatten().filter_map(|it| self.root_writer(it));
        self.if_fresh(ends.chain(link).max())
    }

    fn broken_link(&self) -> Option<Vec<Lead>> {
        let (place, side, _) = self.state.broken_pointer()?;
        let link = self.reader.links[side].as_ref()?;
        let name = quoted(&link.name);
        let own = self.writer(link, &self.nodes[place]);
        let is_fresh = self.if_fresh(own).is_some();
        let neighbour = if side == 0 { place.checked_sub(1) } else { Some(place + 1) };
        let neighbour = neighbour.and_then(|it| self.nodes.get(it));
        let partner =
            if let Some((node, link)) = neighbour.zip(self.reader.links[1 - side].as_ref()) {
                let other = quoted(&link.name);
                let message = if is_fresh {
                    tr!("The {other} that it should match is set here.", other)
                } else {
                    tr!(
                        "{other} is set here, but the {name} that should point back is not.",
                        other,
                        name
                    )
                };
                (if is_fresh { 1.0 } else { 1.9 }, self.writer(link, node), message)
            } else {
                (1.7, self.last_change(), end_not_set(&name))
            };
        let message = tr!("The {name} that is wrong gets its value here.", name);
        Some(vec![(if is_fresh { 1.8 } else { 0.5 }, own, message), partner])
    }

    fn stale_end(&self) -> Option<Vec<Lead>> {
        let root = self.state.stale_end.as_ref()?;
        let name = quoted(without_function(root));
        let change = self.last_change();
        let statement = change.and_then(|it| self.investigation.replay.statement(it));
        let function = statement.and_then(|it| self.machine.program().function_of(it.ops.start));
        let function = quoted(function.map_or("", |it| it.0));
        let wrong = tr!("{name} gets its wrong value here.", name);
        let unmoved = tr!(
            "{function} changes the end of the list, but does not move {name} there.",
            function,
            name
        );
        Some(vec![(1.9, self.if_fresh(self.root_writer(root)), wrong), (1.7, change, unmoved)])
    }

    fn wrong_cells(&self) -> Option<Lead> {
        let last_change = |weight| {
            (weight, self.last_change(), tr!("This is the last change to the list in that move."))
        };
        let right = right_cells(&self.investigation.game.trace, self.state.step);
        let mut real = self.nodes.iter().filter(|it| it.cell.is_some()).zip(&right);
        let Some((node, right)) = real.find(|(node, _)| node.is_misplaced) else {
            return Some(last_change(0.8));
        };
        let values = self.reader.layout.coordinates.values();
        let wrong = if node.cell?.0 == right.0 { values.last() } else { values.first() };
        Some(match self.if_fresh(self.writer(&self.kind.values[*wrong?], node)) {
            Some(step) => (0.3, Some(step), tr!("The node gets its wrong cell here.")),
            None => last_change(0.3),
        })
    }
}

pub fn end_not_set(name: &str) -> Text {
    tr!("The list changes here, but the {name} at its end is not set to match.", name)
}
