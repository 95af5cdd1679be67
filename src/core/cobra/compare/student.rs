//! A model of a student's program with one bug. It stands apart from the machine, so that the
//! real rules carry no switches for getting them wrong.

use std::collections::VecDeque;

use super::mistake::{Bug, Instead};
use crate::core::cobra::program::Spot;
use crate::core::cobra::transcript::{EMPTY, FRUIT, Frame, Printer, SNAKE, Spacing};
use crate::core::cobra::{Action, Program};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

/// Prints without white space.
pub struct Student {
    bug: Bug,
    program: Program,
    step: usize,
    size: Size,
    board: Frame,
    /// Head first.
    snake: VecDeque<Spot>,
    fruit: Option<Position>,
    last_move: Option<Direction>,
    owes_growth: bool,
    frames_due: usize,
    /// Known before the frames that are due have been printed.
    verdict: Option<&'static [u8]>,
    /// The piece that is being printed, unless that is the board.
    text: Option<&'static [u8]>,
    stopped: bool,
}

impl Student {
    pub fn new(program: &Program, bug: Bug) -> Self {
        let size = match (bug, program.size()) {
            (Bug::Swapped { size: true, .. }, Size { rows, cols }) => Size::new(cols, rows),
            (_, size) => size,
        };
        Self {
            bug,
            program: program.clone(),
            step: 0,
            size,
            board: Frame::empty(size, Spacing::Bare),
            snake: VecDeque::new(),
            fruit: None,
            last_move: None,
            owes_growth: false,
            frames_due: 0,
            verdict: None,
            text: Some(b""),
            stopped: false,
        }
    }

    pub fn bug(&self) -> Bug {
        self.bug
    }

    /// Whether it stopped with no verdict: the bug led it to the script's end, or to a fruit that
    /// makes no sense. What a real program prints from there on cannot be foreseen.
    pub fn is_stranded(&self) -> bool {
        self.stopped && self.verdict.is_none()
    }

    /// Whether it was stranded before the script's end.
    pub fn gave_up(&self) -> bool {
        self.is_stranded() && self.step < self.program.instructions().len()
    }

    fn execute_next(&mut self) -> Option<()> {
        self.step += 1;
        match self.program.instructions().get(self.step)?.action() {
            Action::Board(_) => {}
            Action::Snake(cell) => {
                self.enter(self.empty_cell(cell)?);
                let waiting = self.fruit.is_some() && self.bug != Bug::NoFruitFrame;
                self.frames_due = usize::from(waiting) + usize::from(self.bug == Bug::CobraFrame);
            }
            Action::Fruit(_) if self.fruit.is_some() => return None,
            Action::Fruit(cell) => {
                let cell = self.empty_cell(cell)?;
                self.board.set(cell, FRUIT);
                self.fruit = Some(cell);
                self.frames_due =
                    usize::from(!self.snake.is_empty() && self.bug != Bug::NoFruitFrame);
            }
            Action::Move(direction) => self.steer(direction),
        }
        if self.snake.len() == self.size.area() {
            self.verdict = Some(b"YOUWIN");
        }
        Some(())
    }

    fn empty_cell(&self, cell: Position) -> Option<Position> {
        let swaps = matches!(self.bug, Bug::Swapped { cells: true, .. });
        let cell = if swaps { Position::new(cell.col, cell.row) } else { cell };
        (self.size.contains(cell) && self.board.get(cell) == EMPTY).then_some(cell)
    }

    fn steer(&mut self, direction: Direction) {
        let head = self.snake[0].into();
        let refusal = match self.bug {
            Bug::Swapped { moves: true, .. } => return self.step_to(transposed(direction)),
            Bug::NoWrap(instead) => self.size.step(head, direction).is_none().then_some(instead),
            Bug::ReversingIgnored { by_last_move: true, instead } => {
                (self.last_move == Some(direction.opposite())).then_some(instead)
            }
            Bug::ReversingIgnored { by_last_move: false, instead } => {
                let target = self.size.step_wrapping(head, direction).into();
                (self.snake.get(1) == Some(&target)).then_some(instead)
            }
            _ => None,
        };
        match refusal {
            None => self.step_to(direction),
            Some(Instead::Skips) => {}
            Some(Instead::Reprints) => self.frames_due = 1,
            Some(Instead::GoesStraight) => self.step_to(self.last_move.unwrap_or(direction)),
            Some(Instead::Dies) => self.verdict = Some(b"GAMEOVER"),
        }
    }

    fn step_to(&mut self, direction: Direction) {
        self.last_move = Some(direction);
        let target = self.size.step_wrapping(self.snake[0].into(), direction);
        let tail_gives_way =
            self.bug == Bug::TailIsFree && self.snake.back() == Some(&target.into());
        if self.board.get(target) == SNAKE && !tail_gives_way {
            if let Bug::CollisionFrame { drops_tail } = self.bug {
                self.frames_due = 1;
                if drops_tail {
                    self.drop_tail();
                }
            }
            self.verdict = Some(b"GAMEOVER");
            return;
        }
        let mut grows = self.fruit.take_if(|fruit| *fruit == target).is_some();
        if self.bug == Bug::LateGrowth {
            std::mem::swap(&mut grows, &mut self.owes_growth);
        }
        if !grows {
            self.drop_tail();
        }
        self.enter(target);
        self.frames_due = 1;
    }

    fn enter(&mut self, cell: Position) {
        self.snake.push_front(cell.into());
        self.board.set(cell, SNAKE);
    }

    fn drop_tail(&mut self) {
        if let Some(tail) = self.snake.pop_back() {
            self.board.set(tail.into(), EMPTY);
        }
    }
}

impl Printer for Student {
    fn advance(&mut self) -> bool {
        self.text = Some(b"");
        while !self.stopped {
            if self.frames_due > 0 {
                self.frames_due -= 1;
                self.text = None;
                return true;
            }
            self.stopped = self.verdict.is_some() || self.execute_next().is_none();
            if self.stopped && self.verdict.is_some() && self.bug != Bug::MissingVerdict {
                self.text = self.verdict;
                return true;
            }
        }
        false
    }

    fn piece(&self) -> &[u8] {
        self.text.unwrap_or(self.board.bytes())
    }
}

fn transposed(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Down,
    }
}
