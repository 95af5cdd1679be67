//! One run of a script, recorded so that any step can be visited.
//!
//! A snake lies on the last cells that its head entered. So the record is the head's path and the
//! meals, four bytes a move, and a step is rebuilt in the time that it takes to draw it.

use super::program::PackedPosition;
use super::{Action, Event, Fault, Instruction, Machine, Program, Verdict};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};

/// Step `n` is the game after instruction `n`, so step 0 is the empty board.
#[derive(Debug, Clone)]
pub struct Trace {
    program: Program,
    /// The cell of every node that was ever allocated, in order.
    path: Vec<PackedPosition>,
    /// The steps at which a fruit appears.
    fruits: Vec<usize>,
    /// The steps at which a fruit is eaten.
    meals: Vec<usize>,
    last_step: usize,
    verdict: Option<Verdict>,
    /// This is the rule that the instruction after the last step breaks, if any.
    fault: Option<Fault>,
}

impl Trace {
    /// The step that prints the first frame.
    pub const FIRST_FRAME: usize = 2;

    pub fn new(program: &Program) -> Self {
        let mut trace = Self {
            program: program.clone(),
            path: Vec::new(),
            fruits: Vec::new(),
            meals: Vec::new(),
            last_step: 0,
            verdict: None,
            fault: None,
        };
        let mut machine = Machine::new(program.size());
        for (step, instruction) in program.instructions().iter().enumerate() {
            match machine.execute(instruction.action()) {
                Ok(Event::Nothing | Event::Collided(_)) => {}
                Ok(Event::FruitPlaced(_)) => trace.fruits.push(step),
                Ok(Event::SnakePlaced(cell)) => trace.path.push(cell.into()),
                Ok(Event::Moved { head, vacated }) => {
                    trace.path.push(head.into());
                    if vacated.is_none() {
                        trace.meals.push(step);
                    }
                }
                Err(fault) => {
                    trace.fault = Some(fault);
                    break;
                }
            }
            trace.last_step = step;
            if machine.verdict().is_some() {
                break;
            }
        }
        Self { verdict: machine.verdict(), ..trace }
    }

    pub fn size(&self) -> Size {
        self.program.size()
    }

    pub fn last_step(&self) -> usize {
        self.last_step
    }

    /// Returns the instructions that ran, one for each step.
    pub fn instructions(&self) -> &[Instruction] {
        &self.program.instructions()[..=self.last_step]
    }

    /// Returns the steps at which a fruit is eaten, in order.
    pub fn meals(&self) -> &[usize] {
        &self.meals
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Counts the moves made up to `step`, including a fatal one.
    pub fn moves_until(&self, step: usize) -> usize {
        (step - count_until(&self.fruits, step)).saturating_sub(1)
    }

    /// Returns the moves up to `step`, the latest first. They cannot be derived from the path,
    /// since on a side of two cells both directions lead to the same cell.
    pub fn moves_back_from(&self, step: usize) -> impl Iterator<Item = Direction> {
        self.instructions()[..=step].iter().rev().filter_map(|it| match it.action() {
            Action::Move(direction) => Some(direction),
            _ => None,
        })
    }

    /// Counts the frames printed up to `step`. Frame `n` shows step `n + 1`, since `MATRIZ` and
    /// `COBRA` print none.
    pub fn frames_until(&self, step: usize) -> usize {
        (step - usize::from(self.is_fatal(step))).saturating_sub(1)
    }

    /// Rebuilds the game at `step`, which is at most [`Self::last_step`].
    pub fn machine_at(&self, step: usize) -> Machine {
        let (placed, eaten) = (count_until(&self.fruits, step), count_until(&self.meals, step));
        let allocated = step - placed - usize::from(self.is_fatal(step));
        let freed = allocated.saturating_sub(eaten + 1);
        let cells = &self.path[freed..allocated];
        let fruit = (placed > eaten).then(|| self.fruit_of(self.fruits[eaten])).flatten();
        let verdict = if step == self.last_step { self.verdict } else { None };
        Machine::resume(self.size(), freed, cells, fruit, verdict)
    }

    /// Says what is wrong with the way the run ended, if anything.
    pub fn problem(&self) -> Option<Diagnostic> {
        let last = self.instructions()[self.last_step];
        let rest = &self.program.instructions()[self.last_step + 1..];
        let Some(&next) = rest.first() else {
            let message = if self.path.is_empty() {
                tr!("the script ends before `COBRA`, so there is no verdict")
            } else {
                tr!("the script ends before the game does, so there is no verdict")
            };
            let warning = Diagnostic::warning("no-verdict", message).at_line(last.line());
            return self.verdict.is_none().then_some(warning);
        };
        Some(match self.fault {
            Some(Fault::FruitOnSnake(cell)) => {
                // The fruit may have come first, with `COBRA` on top of it.
                let fruit = if matches!(next.action(), Action::Fruit(_)) { next } else { last };
                let message = tr!("the fruit at {cell} is on the snake", cell);
                Diagnostic::error("fruit-on-snake", message).at_line(fruit.line()).at_cells([cell])
            }
            Some(Fault::SecondFruit { uneaten }) => {
                let message =
                    tr!("a second fruit appears while the one at {uneaten} is uneaten", uneaten);
                Diagnostic::error("second-fruit", message).at_line(next.line()).at_cells([uneaten])
            }
            None => {
                let line = Text::verbatim(last.line());
                let message = tr!(
                    "the game ends at line {line}, which leaves {n} instruction ignored"
                        | "the game ends at line {line}, which leaves {n} instructions ignored"
                            % rest.len(),
                    line
                );
                Diagnostic::warning("after-verdict", message).at_line(next.line())
            }
        })
    }

    /// Warns of the first meal that no new fruit follows. Programs differ on the next frame: many
    /// draw the eaten fruit again.
    pub fn missing_fruit(&self) -> Option<Diagnostic> {
        let moves_on = |&&meal: &&usize| {
            meal < self.last_step && self.fruit_of(meal + 1).is_none() && !self.is_fatal(meal + 1)
        };
        let line = self.instructions()[*self.meals.iter().find(moves_on)?].line();
        let message = tr!("no new fruit follows this meal, which the assignment never allows, \
             so a right program may print other frames from here on");
        Some(Diagnostic::warning("no-new-fruit", message).at_line(line))
    }

    fn is_fatal(&self, step: usize) -> bool {
        step == self.last_step && matches!(self.verdict, Some(Verdict::Lost(_)))
    }

    fn fruit_of(&self, step: usize) -> Option<Position> {
        match self.instructions()[step].action() {
            Action::Fruit(cell) => Some(cell),
            _ => None,
        }
    }
}

fn count_until(steps: &[usize], step: usize) -> usize {
    steps.partition_point(|&other| other <= step)
}
