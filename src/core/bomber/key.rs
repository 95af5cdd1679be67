//! A Bomberman arena on paper.

use super::walk::walk;
use super::{Action, Arena, Game, Solution};
use crate::core::answer::{Answer, Walk};
use crate::core::key::{AnswerKey, Caption, Printable};
use crate::language::{Text, tr};

impl Printable for Arena {
    type Route = Walk;

    fn task(&self) -> Option<Text> {
        Some(tr!("Bomberman: blow up every other player, and stay alive."))
    }

    fn explain(&self, answer: Answer<Solution>) -> Option<AnswerKey<Walk>> {
        let game = Game::new(self)?;
        let hero = game.player_to_solve_for();
        let finding =
            tr!("for player {hero} acting alone, {finding}", hero, finding = answer.summary);
        let Some(plan) = answer.solution.best else {
            return Some(AnswerKey { finding, route: None, caption: Caption::default() });
        };
        let write =
            |plan: &[Action]| plan.iter().map(Action::to_string).collect::<Vec<_>>().join(", ");
        let remark = Some(tr!(
            "N is up, S down, L right and O left. A boxed number is the action that puts a bomb there"
        ));
        let caption = Caption { remark, ..Caption::listing(&plan, write) };
        Some(AnswerKey { finding, route: Some(walk(game, hero, &plan)), caption })
    }
}
