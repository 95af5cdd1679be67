//! One step of a run, and the sentences that say what it did and why a game was lost.

use super::{Action, Collision, Event, LinkedList, Machine, Operation, Part, Trace, Verdict};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::words::all_of;
use crate::language::{Text, tr};

/// One step in full: the game before and after it, and the operations in between.
#[derive(Debug, Clone)]
pub struct Step {
    pub number: usize,
    pub action: Action,
    pub event: Event,
    pub operations: Vec<Operation>,
    pub after: Machine,
    pub before: LinkedList,
    line: usize,
}

impl Step {
    /// Replays step `number`, and records its operations on the list.
    pub fn of(trace: &Trace, number: usize) -> Self {
        let mut machine = trace.machine_at(number.saturating_sub(1));
        let before = machine.list().clone();
        let action = trace.instructions()[number].action();
        let mut operations = Vec::new();
        let event = machine
            .execute_logged(action, &mut |operation| operations.push(operation))
            .expect("a trace ends before its fault");
        let line = trace.instructions()[number].line();
        Self { number, action, event, operations, after: machine, before, line }
    }

    /// Returns the list after the first `count` operations of the step.
    pub fn list_after(&self, count: usize) -> LinkedList {
        let mut list = self.before.clone();
        self.operations[..count].iter().for_each(|&operation| list.apply(operation));
        list
    }

    /// Says what the step does, after the number of its line in the script.
    pub fn sentence(&self) -> Text {
        tr!("Line {line}: {deed}", line = Text::verbatim(self.line), deed = self.deed())
    }

    /// Says what the step asks of a program, in terms of what programs get wrong. An example is
    /// "At this step, `w` crosses the top edge."
    pub fn doing(&self) -> Text {
        let mut deeds = Vec::new();
        if let Action::Move(way) = self.action {
            deeds.push(match way {
                _ if !self.crosses_edge(way) => tr!("moves {way}", way),
                Direction::Up => tr!("crosses the top edge"),
                Direction::Down => tr!("crosses the bottom edge"),
                Direction::Left => tr!("crosses the left edge"),
                Direction::Right => tr!("crosses the right edge"),
            });
        }
        deeds.extend(match self.event {
            Event::Nothing => Some(tr!("makes the board")),
            Event::SnakePlaced(_) => Some(tr!("places the snake")),
            Event::FruitPlaced(_) => Some(tr!("places a fruit")),
            Event::Moved { vacated, .. } => vacated.is_none().then_some(tr!("eats the fruit")),
            Event::Collided(collision) => Some(match collision.part {
                Part::Neck if self.after.list().len() == 2 => {
                    tr!("runs into the neck, which is also the tail")
                }
                Part::Neck => tr!("runs into the neck"),
                Part::Body => tr!("runs into the body"),
                Part::Tail => tr!("runs into the tail"),
            }),
        });
        deeds.extend((self.after.verdict() == Some(Verdict::Won)).then_some(tr!("wins the game")));
        let instruction = self.action.to_string();
        tr!("At this step, `{instruction}` {deeds}.", instruction, deeds = all_of(deeds))
    }

    /// Returns the cell that the head enters, or tries to.
    pub(super) fn entered(&self) -> Option<Position> {
        match self.event {
            Event::SnakePlaced(cell) | Event::Moved { head: cell, .. } => Some(cell),
            Event::Collided(collision) => Some(collision.cell),
            Event::Nothing | Event::FruitPlaced(_) => None,
        }
    }

    fn crosses_edge(&self, way: Direction) -> bool {
        self.entered().is_some_and(|cell| self.after.size().step(cell, way.opposite()).is_none())
    }

    fn deed(&self) -> Text {
        let sentence = match (self.event, self.action) {
            (Event::Collided(collision), _) => return self.loss(collision),
            (Event::Moved { head, vacated }, Action::Move(way)) => {
                self.movement(way, head, vacated)
            }
            (Event::SnakePlaced(cell), _) => tr!("the snake starts as one node at {cell}.", cell),
            (Event::FruitPlaced(cell), _) => tr!("a fruit appears at {cell}.", cell),
            _ => tr!("the board has {size}.", size = self.after.size().in_words()),
        };
        match self.after.verdict() {
            Some(Verdict::Won) => Text::join([sentence, tr!("The snake covers every cell.")], " "),
            _ => sentence,
        }
    }

    fn movement(&self, way: Direction, head: Position, vacated: Option<Position>) -> Text {
        let length = self.after.list().len();
        match (self.crosses_edge(way), vacated) {
            (false, Some(tail)) => {
                tr!("the head goes {way} to {head}, and the tail leaves {tail}.", way, head, tail)
            }
            (true, Some(tail)) => tr!(
                "the head goes {way} over the edge to {head}, \
                 and the tail leaves {tail}.",
                way,
                head,
                tail
            ),
            (false, None) => tr!(
                "the head goes {way} to {head}, \
                 and it eats, so the tail stays: length {length}.",
                way,
                head,
                length
            ),
            (true, None) => tr!(
                "the head goes {way} over the edge to {head}, \
                 and it eats, so the tail stays: length {length}.",
                way,
                head,
                length
            ),
        }
    }

    fn loss(&self, Collision { direction, from, cell, node, part }: Collision) -> Text {
        let what = match part {
            _ if from == cell => tr!("the head itself, since the board is one cell across"),
            Part::Neck => tr!("the neck, right behind the head. A snake cannot reverse"),
            Part::Tail => tr!("the tail. Its cell counts as taken, though it is about to leave"),
            Part::Body => {
                let ahead =
                    self.after.list().iter().take_while(|&(other, _)| other != node).count();
                tr!("the body, {n} node behind the head"
                    | "the body, {n} nodes behind the head" % ahead)
            }
        };
        let key = direction.wasd();
        tr!(
            "the move {key} runs into {cell}, which holds node {node}: {what}.",
            key,
            cell,
            node,
            what
        )
    }
}
