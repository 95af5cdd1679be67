//! A Snake map on paper.

use super::circuit::Proof;
use super::{Borders, Map, Solution};
use crate::core::answer::{Answer, Effort, Existence, Puzzle, Walk};
use crate::core::direction::Direction;
use crate::core::key::{AnswerKey, Assignment, Caption, Printable};
use crate::core::progress::Progress;
use crate::language::{Argument, Text, tr};

pub enum Route {
    Circuit(Proof),
    /// Where the head goes in the best win known of a course.
    Course(Walk),
}

impl Printable for Map {
    type Route = Route;

    fn rules(&self) -> Vec<Text> {
        vec![if self.fruits_to_par().is_ok() {
            tr!(
                "Snake: eat the fruits in the order of their numbers, and write the moves as w (up), a (left), s (down) and d (right). Each tick moves the head one cell, never straight back. The snake unrolls from its start to its length, and grows by one with each fruit. It dies on a barrier and on itself, but its head may take the cell that its tail is leaving. A fruit appears once the one before is eaten and its own cell is free."
            )
        } else {
            tr!(
                "Snake circuit: draw a closed route that passes once through every free cell that the snake can reach."
            )
        }]
    }

    fn question(&self) -> Caption {
        let mut remarks: Vec<_> = self.goal.iter().map(Argument::to_text).collect();
        if self.fruits_to_par().is_ok() {
            remarks.push(tr!("the snake's length is {length}", length = self.start_length));
            if self.species.passes_barriers() {
                remarks.push(tr!("it is Kitty, who passes through barriers"));
            }
        }
        remarks.push(match self.borders {
            Borders::Wrap => tr!("each edge leads to the opposite one"),
            Borders::Solid => tr!("the edges are deadly"),
        });
        Caption { remarks, ..Caption::default() }
    }

    fn assignment(&self, progress: Progress) -> Assignment {
        if self.fruits_to_par().is_err() {
            let aim = match self.goal {
                Some(_) => tr!("that goal depends on chance, so on paper find a circuit"),
                None => tr!("find a circuit"),
            };
            return Assignment { aim: Some(aim), letters: 0 };
        }
        let answer = self.solve(Effort::Normal, progress, &mut drop);
        let letters = answer.length.map_or(1, |ticks| ticks * 3 / 2);
        Assignment { aim: answer.par().map(|_| answer.summary), letters }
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
        answer.solution.best.as_ref()?;
        let walk = self.walk(&answer.solution);
        let caption = keys(walk.strides.iter().map(|stride| stride.way));
        Some(AnswerKey { finding: answer.summary, route: Some(Route::Course(walk)), caption })
    }
}

/// Writes moves as their keys, in groups of five.
fn keys(moves: impl Iterator<Item = Direction>) -> Caption {
    let keys: Vec<_> = moves.map(Direction::wasd).collect();
    let groups =
        |keys: &[char]| keys.chunks(5).map(String::from_iter).collect::<Vec<_>>().join(" ");
    let remarks = vec![tr!("the moves are w up, a left, s down, d right")];
    Caption { remarks, ..Caption::listing(&keys, groups) }
}
