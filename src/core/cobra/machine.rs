//! The rules: what one instruction does to the game.

use super::program::PackedPosition;
use super::{Action, LinkedList, NodeId, Operation};
use crate::core::direction::Direction;
use crate::core::named::named_enum;
use crate::core::position::{Position, Size};

named_enum! {
    /// Where a snake bit itself.
    pub enum Part {
        Neck = "neck",
        Body = "body",
        Tail = "tail",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Collision {
    pub direction: Direction,
    pub from: Position,
    pub cell: Position,
    pub node: NodeId,
    pub part: Part,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost(Collision),
}

impl Verdict {
    /// Returns the verdict as the output spells it.
    pub fn text(self) -> &'static str {
        match self {
            Self::Won => "YOU WIN",
            Self::Lost(_) => "GAME OVER",
        }
    }
}

/// An instruction that the rules forbid. It changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    FruitOnSnake(Position),
    SecondFruit { uneaten: Position },
}

/// What an instruction did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Nothing,
    SnakePlaced(Position),
    FruitPlaced(Position),
    /// `vacated` is `None` when the snake ate.
    Moved {
        head: Position,
        vacated: Option<Position>,
    },
    Collided(Collision),
}

/// A game of COBRA between two instructions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Machine {
    size: Size,
    list: LinkedList,
    /// The node on each cell, so that a collision is found without walking the list.
    occupants: Vec<Option<NodeId>>,
    fruit: Option<Position>,
    verdict: Option<Verdict>,
}

impl Machine {
    pub fn new(size: Size) -> Self {
        let occupants = vec![None; size.area()];
        Self { size, list: LinkedList::default(), occupants, fruit: None, verdict: None }
    }

    /// Rebuilds a game in progress, whose snake lies on `cells` from the tail to the head.
    pub(super) fn resume(
        size: Size,
        freed: usize,
        cells: &[PackedPosition],
        fruit: Option<Position>,
        verdict: Option<Verdict>,
    ) -> Self {
        let (list, mut occupants) = (LinkedList::resume(freed, cells), vec![None; size.area()]);
        for (age, &cell) in cells.iter().rev().enumerate() {
            occupants[size.index(cell.into())] = list.by_age(age);
        }
        Self { size, list, occupants, fruit, verdict }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn list(&self) -> &LinkedList {
        &self.list
    }

    pub fn fruit(&self) -> Option<Position> {
        self.fruit
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn occupant(&self, cell: Position) -> Option<NodeId> {
        self.occupants[self.size.index(cell)]
    }

    pub fn execute(&mut self, action: Action) -> Result<Event, Fault> {
        self.execute_logged(action, &mut |_| {})
    }

    /// Runs the next action of a [`super::Program`], and tells `log` each operation on the list.
    pub fn execute_logged(
        &mut self,
        action: Action,
        log: &mut impl FnMut(Operation),
    ) -> Result<Event, Fault> {
        match action {
            _ if self.verdict.is_some() => Ok(Event::Nothing),
            Action::Board(_) => Ok(Event::Nothing),
            Action::Snake(cell) if self.fruit == Some(cell) => Err(Fault::FruitOnSnake(cell)),
            Action::Snake(cell) => {
                self.grow(cell, log);
                self.check_for_win();
                Ok(Event::SnakePlaced(cell))
            }
            Action::Fruit(cell) => match self.fruit {
                Some(uneaten) => Err(Fault::SecondFruit { uneaten }),
                None if self.occupant(cell).is_some() => Err(Fault::FruitOnSnake(cell)),
                None => {
                    self.fruit = Some(cell);
                    Ok(Event::FruitPlaced(cell))
                }
            },
            Action::Move(direction) => Ok(self.advance(direction, log)),
        }
    }

    fn advance(&mut self, direction: Direction, log: &mut impl FnMut(Operation)) -> Event {
        let Some(old_head) = self.list.head().map(|head| self.list[head]) else {
            return Event::Nothing;
        };
        let head = self.size.step_wrapping(old_head.cell(), direction);
        if let Some(node) = self.occupant(head) {
            let part = match Some(node) {
                hit if hit == old_head.next => Part::Neck,
                hit if hit == self.list.tail() => Part::Tail,
                _ => Part::Body,
            };
            let collision = Collision { direction, from: old_head.cell(), cell: head, node, part };
            self.verdict = Some(Verdict::Lost(collision));
            return Event::Collided(collision);
        }
        self.grow(head, log);
        if self.fruit.take_if(|fruit| *fruit == head).is_some() {
            self.check_for_win();
            return Event::Moved { head, vacated: None };
        }
        let vacated = self.list.pop_back(log);
        if let Some(cell) = vacated {
            self.occupants[self.size.index(cell)] = None;
        }
        Event::Moved { head, vacated }
    }

    fn grow(&mut self, cell: Position, log: &mut impl FnMut(Operation)) {
        self.occupants[self.size.index(cell)] = Some(self.list.push_front(cell, log));
    }

    fn check_for_win(&mut self) {
        if self.list.len() == self.size.area() {
            self.verdict = Some(Verdict::Won);
        }
    }
}
