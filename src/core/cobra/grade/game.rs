//! Test scripts, and the plans from which whole games are made.

use crate::core::cobra::transcript::{Frame, SNAKE, Spacing};
use crate::core::cobra::{Action, Machine, Program, Script, Trace, Transcript};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

/// A script that breaks no rule.
#[derive(Debug, Clone)]
pub struct Game {
    pub script: Script,
    pub program: Program,
    pub trace: Trace,
    crossings: usize,
}

impl Game {
    pub fn of(script: Script) -> Option<Self> {
        let program = script.program()?.clone();
        let trace = Trace::new(&program);
        let is_sound = trace.problem().is_none_or(|problem| !problem.is_error());
        let game = Self { script, program, trace, crossings: 0 };
        is_sound.then(|| Self { crossings: game.plan(usize::MAX).crossings(), ..game })
    }

    /// Rates how hard the game is to follow. Crossed edges count, since a needless one would look
    /// like the cause of a failure.
    pub fn weight(&self) -> (usize, usize, usize) {
        (self.program.instructions().len(), self.program.size().area(), self.crossings)
    }

    /// Returns how many bytes a program may print, which leaves room for debug lines.
    pub fn most_output(&self) -> usize {
        let expected = usize::try_from(Transcript::length(&self.trace)).unwrap_or(usize::MAX);
        expected.saturating_add(expected.saturating_mul(8).min(16 << 20) + (8 << 10))
    }

    pub fn right_output(&self) -> Vec<u8> {
        let mut output = Vec::new();
        Transcript::write(&self.program, &mut output).expect("memory can be written");
        output
    }

    /// If `output` starts with the board that holds the snake alone, turns that into white space, so
    /// that the other lines keep their numbers.
    pub(super) fn blank_first_frame(&self, output: &mut [u8]) {
        let mut frame = Frame::empty(self.trace.size(), Spacing::Bare);
        frame.set(self.plan(0).start, SNAKE);
        let words = output.split_mut(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(frame.bytes().len()).collect();
        if words.iter().map(|word| &word[..]).eq(frame.bytes().chunks(1)) {
            for word in words {
                word.fill(b' ');
            }
        }
    }

    /// Returns the plan of the moves up to `step`.
    pub fn plan(&self, step: usize) -> Plan {
        let mut plan = Plan { size: self.trace.size(), start: Position::default(), moves: vec![] };
        for (at, instruction) in self.trace.instructions().iter().enumerate() {
            match instruction.action() {
                Action::Snake(cell) => plan.start = cell,
                Action::Move(way) if at <= step => {
                    let eats = self.trace.meals().binary_search(&at).is_ok();
                    plan.moves.push(Move { way, eats });
                }
                _ => {}
            }
        }
        plan
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub way: Direction,
    pub eats: bool,
}

/// A game without its fruit positions. Any moves can be cut out, and a valid game remains.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub size: Size,
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Plan {
    /// Reads the moves from WASD keys. A capital letter is a move that eats.
    pub fn from_keys(size: Size, start: Position, keys: &str) -> Self {
        let read =
            |key: char| Some(Move { way: Direction::from_wasd(key)?, eats: key.is_uppercase() });
        Self { size, start, moves: keys.chars().filter_map(read).collect() }
    }

    fn crossings(&self) -> usize {
        let mut head = self.start;
        let crosses = |planned: &&Move| {
            let from = head;
            head = self.size.step_wrapping(from, planned.way);
            self.size.step(from, planned.way).is_none()
        };
        self.moves.iter().filter(crosses).count()
    }

    /// Makes a whole game as the assignment promises: a new fruit follows every meal, and it ends
    /// with a verdict. When the moves run out, the snake turns back on itself.
    pub fn play(&self) -> Game {
        let mut machine = Machine::new(self.size);
        let mut lines = vec![Action::Board(self.size).to_string()];
        let (mut action, mut moves) = (Action::Snake(self.start), &self.moves[..]);
        loop {
            machine.execute(action).expect("fruit is placed on free cells, one at a time");
            lines.push(action.to_string());
            let mut cells = machine.list().iter().map(|(_, node)| node.cell());
            let (Some(head), neck, None) = (cells.next(), cells.next(), machine.verdict()) else {
                break;
            };
            action = match machine.fruit() {
                None => Action::Fruit(next_fruit(&machine, head, moves)),
                Some(fruit) => Action::Move(moves.split_off_first().map_or_else(
                    || way_to(self.size, head, neck.unwrap_or(fruit)),
                    |planned| planned.way,
                )),
            };
        }
        Game::of(Script::from_text(&lines.join("\n"))).expect("the machine has played it")
    }
}

/// Returns the cell of the next planned meal, or else a cell off the route and near its end.
fn next_fruit(machine: &Machine, head: Position, moves: &[Move]) -> Position {
    let size = machine.size();
    let is_free = |cell: &Position| machine.occupant(*cell).is_none();
    let mut route = vec![head];
    for planned in moves {
        let cell = size.step_wrapping(route[route.len() - 1], planned.way);
        if planned.eats && is_free(&cell) {
            return cell;
        }
        route.push(cell);
    }
    let end = route[route.len() - 1];
    route.sort();
    let cost = |cell: &Position| {
        (route.binary_search(cell).is_ok(), cell.row.abs_diff(end.row) + cell.col.abs_diff(end.col))
    };
    size.positions().filter(is_free).min_by_key(cost).expect("a full board has been won")
}

fn way_to(size: Size, from: Position, to: Position) -> Direction {
    let nearer = Position::new(to.row.clamp(from.row.saturating_sub(1), from.row + 1), from.col);
    let sideways = if to.col < from.col { Direction::Left } else { Direction::Right };
    size.direction_wrapping(from, to).or(from.direction_to(nearer)).unwrap_or(sideways)
}
