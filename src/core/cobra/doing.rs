//! Describes what a step asks a program to do, in terms of what programs get wrong.

use super::{Action, Event, Part, Step, Verdict};
use crate::core::direction::Direction;
use crate::core::words::all_of;
use crate::language::{Text, tr};

impl Step {
    /// Returns a sentence such as "At this step, `w` crosses the top edge."
    pub fn doing(&self) -> Text {
        let mut deeds = Vec::new();
        if let Action::Move(way) = self.action {
            let from = match self.event {
                Event::Moved { head, .. } => {
                    Some(self.after.size().step_wrapping(head, way.opposite()))
                }
                Event::Collided(collision) => Some(collision.from),
                _ => None,
            };
            let crosses = from.is_some_and(|from| self.after.size().step(from, way).is_none());
            deeds.push(match way {
                _ if !crosses => tr!("moves {way}", way),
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
}
