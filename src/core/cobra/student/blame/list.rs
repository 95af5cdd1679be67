//! The places that a wrong list points to: the last writers of what disagrees in it.

use super::super::FaultCode;
use super::Investigation;
use super::symptoms::Symptom;
use crate::c::{Machine, Object};
use crate::core::cobra::inspect::snapshot::{Kind, Member, Snapshot};
use crate::core::cobra::inspect::{
    Cell, Coordinates, ListReader, ListState, OwnNode, Problem, right_cells,
};
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// A weight, the step that it speaks against if there is one, and the sentence.
type Hint = (f64, Option<usize>, Text);

/// The program at the moment at which its list was first seen to be wrong.
struct WrongList<'a> {
    investigation: &'a Investigation<'a>,
    reader: &'a ListReader,
    kind: &'a Kind,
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
        let placed = |(weight, step, message): Hint| Some((weight, self.clue(step?, message)));
        let hints: Vec<_> = hints.into_iter().filter_map(placed).collect();
        let likeliest = hints.iter().max_by(|one, other| one.0.total_cmp(&other.0));
        let shown = likeliest.and_then(|it| it.1.step).unwrap_or(now.saturating_sub(1));
        let steps = hints.iter().filter_map(|it| it.1.step).chain([shown]);
        let seeds =
            steps.filter_map(|step| self.last_event(|it| it.step as usize == step)).collect();
        let mut cells = if code.is_none() { state.cells()? } else { Vec::new() }.into_iter();
        let sentence = cells
            .find_map(|cell| self.off_board(state, cell))
            .unwrap_or_else(|| self.list.verdict());
        Some(Symptom { code, at: self.clue(shown, sentence), seeds, hints, is_settled: false })
    }

    fn off_board(&self, state: &ListState, (row, col): Cell) -> Option<Text> {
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

    fn link(&self, side: usize) -> Option<&Member> {
        self.kind
            .links
            .iter()
            .find(|it| Some(&it.name) == self.reader.names.pointers[side].as_ref())
    }

    fn broken_link(&self) -> Option<Vec<Hint>> {
        let (place, side, _) = self.state.broken_pointer()?;
        let name = quoted(&self.link(side)?.name);
        let own = self.writer(self.link(side)?, &self.nodes[place]);
        let is_fresh = self.if_fresh(own).is_some();
        let neighbour = if side == 0 { place.checked_sub(1) } else { Some(place + 1) };
        let partner = match neighbour.and_then(|it| self.nodes.get(it)).zip(self.link(1 - side)) {
            Some((node, link)) => {
                let other = quoted(&link.name);
                let (weight, message) = if is_fresh {
                    (1.0, tr!("The {other} that it should match is set here.", other))
                } else {
                    (
                        1.9,
                        tr!(
                            "{other} is set here, but the {name} that should point back is not.",
                            other,
                            name
                        ),
                    )
                };
                (weight, self.writer(link, node), message)
            }
            None => (
                1.7,
                self.last_change(),
                tr!("The list changes here, but the {name} at its end is not set to match.", name),
            ),
        };
        let message = tr!("The {name} that is wrong gets its value here.", name);
        Some(vec![(if is_fresh { 1.8 } else { 0.5 }, own, message), partner])
    }

    fn stale_end(&self) -> Option<Vec<Hint>> {
        let root = self.state.stale_end.as_ref()?;
        let name = quoted(root.rsplit(':').next()?);
        let change = self.last_change();
        let statement = change.and_then(|it| self.investigation.replay.statement(it));
        let function = statement.and_then(|it| self.machine.program().function_of(it.ops.start));
        let function = quoted(function.map_or("", |it| it.0));
        Some(vec![
            (
                1.9,
                self.if_fresh(self.root_writer(root)),
                tr!("{name} gets its wrong value here.", name),
            ),
            (
                1.7,
                change,
                tr!(
                    "{function} changes the end of the list, but does not move {name} there.",
                    function,
                    name
                ),
            ),
        ])
    }

    fn wrong_cells(&self) -> Option<Hint> {
        let right = right_cells(&self.investigation.game.trace, self.state.step);
        let mut real = self.nodes.iter().filter(|it| it.cell.is_some()).zip(&right);
        let Some((node, right)) = real.find(|(node, _)| node.is_misplaced) else {
            return Some((
                0.8,
                self.last_change(),
                tr!("This is the last change to the list in that move."),
            ));
        };
        let value = match self.reader.layout.coordinates {
            Coordinates::Pair { row, .. } if node.cell?.0 != right.0 => row,
            Coordinates::Pair { col: value, .. } | Coordinates::Index(value) => value,
        };
        Some(match self.if_fresh(self.writer(&self.kind.values[value], node)) {
            Some(step) => (0.3, Some(step), tr!("The node gets its wrong cell here.")),
            None => {
                (0.3, self.last_change(), tr!("This is the last change to the list in that move."))
            }
        })
    }
}
