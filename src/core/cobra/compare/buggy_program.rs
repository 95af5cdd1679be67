//! Simulates a student's program with one bug. It is separate from `Machine`, so that the real
//! rules need no switches for getting them wrong.

use std::collections::VecDeque;

use super::bug::{Bug, RefusedMove};
use crate::core::cobra::transcript::{EMPTY, FRUIT, Printer, SNAKE};
use crate::core::cobra::{Action, Program};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

const WIN: &[u8] = b"YOUWIN";
const LOSS: &[u8] = b"GAMEOVER";

/// If `piece` is a verdict without its space, returns the verdict with the space.
pub fn as_verdict(piece: &[u8]) -> Option<&'static str> {
    match piece {
        WIN => Some("YOU WIN"),
        LOSS => Some("GAME OVER"),
        _ => None,
    }
}

/// A row and a column, which a bug may take off the board.
type Cell = (i32, i32);

/// A simulated program with one bug. It prints no white space.
pub struct BuggyProgram {
    bug: Bug,
    program: Program,
    step: usize,
    size: Size,
    board: Vec<u8>,
    /// This counts the nodes on each cell of the board.
    nodes: Vec<u32>,
    /// The head comes first.
    snake: VecDeque<Cell>,
    fruit: Option<Cell>,
    /// A buggy program may still draw a fruit that was eaten.
    drawn_fruit: Option<Cell>,
    last_move: Option<Direction>,
    owes_growth: bool,
    frames_due: usize,
    /// The verdict is set at once, but printed only after the frames that are due.
    verdict: Option<&'static [u8]>,
    /// The piece that is being printed, unless that is the board.
    text: Option<&'static [u8]>,
    stopped: bool,
}

impl BuggyProgram {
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
            board: vec![EMPTY; size.area()],
            nodes: vec![0; size.area()],
            snake: VecDeque::new(),
            fruit: None,
            drawn_fruit: None,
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

    /// Returns whether it stopped without a verdict, at the script's end or at a fruit that the bug
    /// made impossible. What a real program prints from there on cannot be predicted.
    pub fn is_stranded(&self) -> bool {
        self.stopped && self.verdict.is_none()
    }

    /// Returns whether it was stranded before the script's end.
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
                self.fruit = Some(self.empty_cell(cell)?);
                self.draw_fruit(self.fruit);
                self.frames_due =
                    usize::from(!self.snake.is_empty() && self.bug != Bug::NoFruitFrame);
            }
            Action::Move(key) => self.steer(self.bug.steer(key)),
        }
        let spare = usize::from(self.bug == Bug::EarlyWin && self.last_move.is_some());
        if self.verdict.is_none() && self.snake.len() + spare >= self.size.area() {
            self.verdict = Some(WIN);
            if self.bug == Bug::NoLastFrame {
                self.frames_due = 0;
            }
        }
        Some(())
    }

    fn empty_cell(&self, at: Position) -> Option<Cell> {
        let swaps = matches!(self.bug, Bug::Swapped { cells: true, .. });
        let at = if swaps { Position::new(at.col, at.row) } else { at };
        let cell = (at.row as i32, at.col as i32);
        (self.size.contains(at) && !self.is_taken(cell) && self.fruit != Some(cell)).then_some(cell)
    }

    /// Returns the index in `board` at which a cell is drawn.
    fn index(&self, (row, col): Cell) -> Option<usize> {
        let cols = self.size.cols as i32;
        let spills = self.bug == Bug::NegativeModulo { spills: true };
        let index = usize::try_from(i64::from(row) * i64::from(cols) + i64::from(col)).ok()?;
        (index < self.board.len() && (spills || (0..cols).contains(&col))).then_some(index)
    }

    fn is_taken(&self, cell: Cell) -> bool {
        self.index(cell).map_or_else(|| self.snake.contains(&cell), |index| self.nodes[index] > 0)
    }

    fn target(&self, way: Direction) -> Cell {
        let (row, col) = self.snake[0];
        let moved = |at, is_row| self.bug.coordinate(at, is_row, way, self.size);
        (moved(row, true), moved(col, false))
    }

    fn steer(&mut self, way: Direction) {
        let target = self.target(way);
        let refusal = match self.bug {
            Bug::Walls(_, RefusedMove::GoesStraight) => None,
            Bug::Walls(_, instead) => self.index(target).is_none().then_some(instead),
            Bug::ReversingIgnored { by_last_move: true, instead } => {
                (self.last_move == Some(way.opposite())).then_some(instead)
            }
            Bug::ReversingIgnored { by_last_move: false, instead } => {
                (self.snake.get(1) == Some(&target)).then_some(instead)
            }
            _ => None,
        };
        match refusal {
            None => self.step_to(way),
            Some(RefusedMove::Skips) => {}
            Some(RefusedMove::Reprints) => self.frames_due = 1,
            Some(RefusedMove::GoesStraight) => self.step_to(self.last_move.unwrap_or(way)),
            Some(RefusedMove::Dies) => self.verdict = Some(LOSS),
        }
    }

    fn step_to(&mut self, way: Direction) {
        self.last_move = Some(way);
        let target = self.target(way);
        let gives_way = self.bug == Bug::NoCollision
            || (self.bug == Bug::TailIsFree && self.snake.back() == Some(&target));
        if self.is_taken(target) && !gives_way {
            if let Bug::CollisionFrame { drops_tail } = self.bug {
                self.frames_due = 1;
                if drops_tail {
                    self.drop_tail();
                }
            }
            self.verdict = Some(LOSS);
            return;
        }
        let mut grows = self.fruit.take_if(|fruit| *fruit == target).is_some();
        if grows && self.bug != Bug::FruitOverHead {
            self.draw_fruit(None);
        }
        if self.bug == Bug::LateGrowth {
            std::mem::swap(&mut grows, &mut self.owes_growth);
        }
        if !grows || self.bug == Bug::NoGrowth {
            self.drop_tail();
        }
        self.enter(target);
        self.frames_due = 1;
    }

    fn enter(&mut self, cell: Cell) {
        self.snake.push_front(cell);
        self.redraw(cell, 1);
    }

    fn drop_tail(&mut self) {
        if let Some(tail) = self.snake.pop_back() {
            self.redraw(tail, -1);
        }
    }

    fn draw_fruit(&mut self, fruit: Option<Cell>) {
        let before = std::mem::replace(&mut self.drawn_fruit, fruit);
        for cell in before.into_iter().chain(fruit) {
            self.redraw(cell, 0);
        }
    }

    fn redraw(&mut self, cell: Cell, more_nodes: i32) {
        let Some(index) = self.index(cell) else { return };
        self.nodes[index] = self.nodes[index].saturating_add_signed(more_nodes);
        self.board[index] = match self.nodes[index] {
            _ if self.drawn_fruit == Some(cell) => FRUIT,
            0 => EMPTY,
            _ => SNAKE,
        };
    }

    fn prints(&self, verdict: &[u8]) -> bool {
        let Bug::MissingVerdict { win, loss } = self.bug else { return true };
        if verdict == WIN { !win } else { !loss }
    }
}

impl Printer for BuggyProgram {
    fn advance(&mut self) -> bool {
        self.text = Some(b"");
        while !self.stopped {
            if self.frames_due > 0 {
                self.frames_due -= 1;
                self.text = None;
                return true;
            }
            self.stopped = self.verdict.is_some() || self.execute_next().is_none();
            if self.stopped && self.verdict.is_some_and(|verdict| self.prints(verdict)) {
                self.text = self.verdict;
                return true;
            }
        }
        false
    }

    fn piece(&self) -> &[u8] {
        self.text.unwrap_or(&self.board)
    }
}
