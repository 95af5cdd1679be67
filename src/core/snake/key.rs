//! A Snake map on paper.

use super::circuit::Proof;
use super::{Game, Map, Segment, Solution, Species};
use crate::core::answer::{Answer, Existence};
use crate::core::direction::Direction;
use crate::core::key::{AnswerKey, Caption, Printable};
use crate::language::{Argument, Text, tr};

pub enum Route {
    Circuit(Proof),
    /// Where the head goes in the best win known of a course, from the start on.
    Course(Vec<Segment>),
}

impl Printable for Map {
    type Route = Route;

    fn task(&self) -> Option<Text> {
        self.goal.is_none().then_some(tr!(
            "Snake without a goal: find a circuit through every cell that the snake can reach."
        ))
    }

    fn question(&self) -> Caption {
        Caption { remark: self.goal.map(|goal| goal.to_text()), ..Caption::default() }
    }

    /// A win that depends on where fruit lands is of no use on paper, so only its circuit is drawn.
    fn explain(&self, answer: Answer<Solution>) -> Option<AnswerKey<Route>> {
        if let Some(proof) = answer.solution.circuit {
            let finding = proof.summary(self, proof.cells.len());
            if proof.verdict != Existence::Found {
                return Some(AnswerKey { finding, route: None, caption: Caption::default() });
            }
            let caption = keys(proof.steps(self).map(|(_, direction)| direction));
            return Some(AnswerKey { finding, route: Some(Route::Circuit(proof)), caption });
        }
        let mut game = Game::new(self, Species::default(), 0).ok()?;
        let mut steps = vec![game.body()[0]];
        for turn in answer.solution.best?.moves {
            game.tick(turn);
            steps.push(game.body()[0]);
        }
        let caption = keys(steps[1..].iter().map(|step| step.entered));
        Some(AnswerKey { finding: answer.summary, route: Some(Route::Course(steps)), caption })
    }
}

/// Writes moves as their keys, in groups of five.
fn keys(moves: impl Iterator<Item = Direction>) -> Caption {
    let keys: Vec<_> = moves.map(Direction::wasd).collect();
    let groups =
        |keys: &[char]| keys.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(" ");
    let remark = Some(tr!("the moves are w up, a left, s down, d right"));
    Caption { remark, ..Caption::listing(&keys, groups) }
}
