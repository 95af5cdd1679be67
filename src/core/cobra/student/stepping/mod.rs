//! A student's program on one game, recorded so that it can be stepped both ways.
//!
//! A step is shown when it has just run, as a line of the reference C is. The steps are grouped into
//! *turns*: all that the program does from reading one instruction until it reads the next.

mod links;
mod output;
mod picture;
#[cfg(test)]
mod tests;
mod values;

use std::sync::Arc;

use super::Student;
use crate::c::{Ending, Inline, Recorder, Replay, Span};
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::cobra::inspect::{Cell, right_cells};
use crate::core::position::Position;
pub use links::Health;
use links::NodeShape;
pub use output::WrongOutput;
use picture::Arrangement;
pub use picture::{ListPicture, NodeState, ShownLink, ShownNode};
pub use values::{Frame, Slot, Value};

/// Only this much of the unread input is shown.
const MOST_UNREAD: usize = 120;

#[derive(Debug, Clone, Copy)]
pub struct Turn {
    /// This is the step of the script. Of several that are read at once, it is the last.
    pub instruction: usize,
    pub first: usize,
    /// At this step the instruction has been carried out.
    pub last: usize,
}

pub struct Recording {
    pub student: Arc<Student>,
    pub game: Game,
    pub replay: Replay,
    /// There is always one.
    pub turns: Vec<Turn>,
    pub wrong_output: Option<WrongOutput>,
    shape: Option<NodeShape>,
}

/// All that is shown of one step.
pub struct Sight {
    pub step: usize,
    /// This is the first step that has not run.
    pub next: usize,
    pub turn: usize,
    pub inline: Inline,
    pub trail: Vec<String>,
    /// The innermost call comes first, and the static variables last.
    pub frames: Vec<Frame>,
    pub list: ListPicture,
    pub right_cells: Vec<Cell>,
    pub fruit: Option<Position>,
    pub unread: Vec<u8>,
    pub printed: usize,
    arrangement: Arc<Arrangement>,
}

/// A step in terms that outlast an edit of the source.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub instruction: usize,
    /// These are the file and the line.
    pub line: (u16, u32),
    /// The turn has this many earlier steps on that line.
    pub visits: usize,
}

impl Recording {
    /// Finishes a recording that [`Student::recorder`] began. `suite` says which output is right.
    pub fn new(student: Arc<Student>, suite: &TestSuite, game: Game, recorder: Recorder) -> Self {
        let replay = recorder.finish();
        let output = suite.graded_part(&game, replay.last().output.clone());
        Self {
            turns: turns(&replay, &game),
            wrong_output: WrongOutput::find(&game, &output),
            shape: NodeShape::of(&student, &game, replay.last()),
            student,
            game,
            replay,
        }
    }

    /// Returns whether the program has nodes that can be placed on the board.
    pub fn has_cells(&self) -> bool {
        self.shape.as_ref().is_some_and(|it| it.coordinates.is_some())
    }

    pub fn last_step(&self) -> usize {
        self.replay.len().saturating_sub(1)
    }

    pub fn turn_at(&self, step: usize) -> usize {
        self.turns.partition_point(|it| it.first <= step) - 1
    }

    /// Returns the step at which an instruction has been carried out.
    pub fn end_of(&self, instruction: usize) -> usize {
        self.turns[self.turn_of(instruction)].last
    }

    /// Returns the turn that carries out an instruction, or the last one if none does.
    pub fn turn_of(&self, instruction: usize) -> usize {
        self.turns.partition_point(|it| it.instruction < instruction).min(self.turns.len() - 1)
    }

    /// `earlier` is any other sight of this recording, whose work may be used again.
    pub fn sight(&self, step: usize, earlier: Option<&Sight>) -> Sight {
        let step = step.min(self.last_step());
        let turn = self.turn_at(step);
        let arrangement = match earlier {
            Some(earlier) if earlier.turn == turn => earlier.arrangement.clone(),
            _ => Arc::new(Arrangement::of(self, turn)),
        };
        let before = self.replay.machine_at(step);
        let (machine, next) = self.replay.machine_after(step);
        let reader = values::ValueReader { recording: self, before: &before, machine: &machine };
        let frames = reader.frames(self.replay.span(step));
        let mut list = ListPicture::of(&reader, &arrangement, &frames, step);

        let instruction = self.turns[turn].instruction;
        let [old, new] = [instruction.saturating_sub(1), instruction]
            .map(|it| right_cells(&self.game.trace, it));
        list.mark_astray(&old, &new);
        // Until the program begins to move its snake, the snake is right where it was.
        let is_waiting = step < self.turns[turn].last
            && list.nodes().filter_map(|it| it.1.cell).eq(old.iter().copied());
        let right_game = self.game.trace.machine_at(instruction.saturating_sub(is_waiting.into()));
        let unread = machine.input.unread();
        Sight {
            step,
            next,
            turn,
            inline: self.replay.inline(step, &before, &|it| self.shape.as_ref()?.name(it)),
            trail: before.trail().map(String::from).collect(),
            frames,
            list,
            right_cells: if is_waiting { old } else { new },
            fruit: right_game.fruit(),
            unread: unread[..unread.len().min(MOST_UNREAD)].to_vec(),
            printed: machine.output.len(),
            arrangement,
        }
    }

    /// Returns the step that last wrote any of the slots. If the shown step did, it returns the one
    /// that wrote them before, so that asking again leads further back.
    pub fn writer(&self, slots: &[Slot], sight: &Sight) -> Option<usize> {
        let until =
            |end| slots.iter().filter_map(|it| self.replay.last_writer(it.object(), end)).max();
        match until(sight.next) {
            Some(step) if step == sight.step => until(step).or(Some(step)),
            writer => writer,
        }
    }

    pub fn place(&self, step: usize) -> Place {
        let turn = self.turns[self.turn_at(step)];
        let line = self.replay.span(step).place();
        let visits = (turn.first..step).filter(|&it| self.replay.span(it).place() == line).count();
        Place { instruction: turn.instruction, line, visits }
    }

    /// Returns the step that is most like a place of another recording.
    pub fn step_at(&self, place: Place) -> usize {
        let turn = self.turn_of(place.instruction);
        let end = self.turns.get(turn + 1).map_or(self.replay.len(), |it| it.first);
        let steps = self.turns[turn].first..end;
        let distance = |span: Span| (span.file != place.line.0, span.line.abs_diff(place.line.1));
        let nearest = steps.clone().map(|it| distance(self.replay.span(it))).min();
        let visits = steps.filter(|&it| Some(distance(self.replay.span(it))) == nearest);
        visits.take(place.visits + 1).last().unwrap_or(0)
    }
}

fn turns(replay: &Replay, game: &Game) -> Vec<Turn> {
    let mut turns = vec![Turn { instruction: 0, first: 0, last: 0 }];
    let mut last_read = None;
    for (instruction, it) in game.trace.instructions().iter().enumerate() {
        let Some(read) = replay.step_that_read(it.offset()) else { break };
        match turns.last_mut() {
            Some(turn) if last_read.is_none_or(|last| read <= last) => {
                turn.instruction = instruction;
            }
            _ => turns.push(Turn { instruction, first: read, last: read }),
        }
        last_read = last_read.max(Some(read));
    }
    // A program that ends by itself has carried out its last instruction when it stops printing.
    let machine = replay.last();
    let last_print =
        machine.output.len().checked_sub(1).and_then(|it| replay.step_that_printed(it));
    let final_step = match (&machine.ending, last_print) {
        (Some(Ending::Exited(_)), Some(step)) if step >= turns[turns.len() - 1].first => step,
        _ => replay.len().saturating_sub(1),
    };
    let mut end = None;
    for turn in turns.iter_mut().rev() {
        // The outermost call tells more than the inside of a function that prints.
        let outermost = |end| (turn.first..end).rev().min_by_key(|&it| replay.depth(it));
        turn.last = end.and_then(outermost).unwrap_or(final_step);
        end = Some(turn.first);
    }
    turns
}
