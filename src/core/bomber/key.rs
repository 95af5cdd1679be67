//! A Bomberman arena on paper.

use super::compass::Compass;
use super::{Action, Arena, Game, Gift, Item, Player, Solution};
use crate::core::answer::{Answer, Effort, Puzzle, Walk};
use crate::core::key::{AnswerKey, Assignment, Caption, Printable};
use crate::core::level::GameLevel;
use crate::core::progress::Progress;
use crate::language::{Text, tr};

/// An action such as `move E`, with the gap after it.
const LETTERS_AN_ACTION: usize = 8;

impl Printable for Arena {
    type Route = Walk;

    fn rules(&self) -> Vec<Text> {
        let mut rules = vec![tr!(
            "Bomberman: blow up the other players, who stand still, and stay alive. Write one action a turn. “move E” faces east and takes a step if the way is free; N is up, S down, E right and W left. “face E” only turns, and “wait” does nothing. “bomb” plants a bomb on the bare grass that you face, and the fuse is the number of further turns until it explodes. A blast runs as far as its range in all four directions, and sets off other bombs. Only a wall or a stone stops it. The stone breaks, and leaves what its corner shows, or else grass. A step into a hole is deadly."
        )];
        let Some(hero) = hero_of(self) else { return rules };
        let lies_about =
            |gift| self.stacks().iter().any(|(_, it)| it.items().contains(&Item::Gift(gift)));
        if hero.skates > 0 || lies_about(Gift::Skates) {
            rules.push(tr!(
                "“dash E” takes one step more than you have skates, in one turn. Stepping on a skates gift adds one, and a blast destroys the gift."
            ));
        }
        if hero.throw > 0 || lies_about(Gift::Throw) {
            rules.push(tr!(
                "“throw” sends the bomb that you face as many cells as your throw, over anything. It lands on the farthest of them that is bare grass or a hole, and in a hole it is lost. Stepping on a throw gift adds one, and a blast destroys the gift."
            ));
        }
        rules
    }

    fn question(&self) -> Caption {
        let facts = hero_of(self).map(|Player { id, skates, bomb, throw, .. }| {
            let fuse = self.fuse;
            if bomb == 0 {
                tr!("you are player {id}, with skates {skates}, throw {throw} and no bombs to plant", id, skates, throw)
            } else {
                tr!(
                    "you are player {id}, with skates {skates} and throw {throw}. Your bombs have range {bomb} and fuse {fuse}",
                    id, skates, throw, bomb, fuse
                )
            }
        });
        Caption { remarks: facts.into_iter().collect(), ..Caption::default() }
    }

    fn assignment(&self, progress: Progress) -> Assignment {
        let answer = self.solve(Effort::Normal, progress, &mut drop);
        Assignment {
            aim: answer.par().map(|turns| tr!("par is {n} turn" | "par is {n} turns" % turns)),
            letters: answer.length.unwrap_or(1) * LETTERS_AN_ACTION,
        }
    }

    fn explain(&self, answer: Answer<Solution>) -> Option<AnswerKey<Walk>> {
        let game = Game::new(self)?;
        let hero = game.player_to_solve_for();
        let finding =
            tr!("for player {hero} acting alone, {finding}", hero, finding = answer.summary);
        let Some(plan) = &answer.solution.best else {
            return Some(AnswerKey { finding, route: None, caption: Caption::default() });
        };
        let write = |plan: &[Action]| {
            // The compass is that of the current language. `bomber run` reads either.
            let written = plan.iter().map(|action| action.written(Compass::shown_letter));
            let numbered = (1..).zip(written).map(|(turn, action)| format!("{turn}: {action}"));
            numbered.collect::<Vec<_>>().join(", ")
        };
        let remarks = vec![tr!(
            "N is up, S down, E right and W left. A round tag numbers a step, and a square one the action that puts a bomb there"
        )];
        let caption = Caption { remarks, ..Caption::listing(plan, write) };
        Some(AnswerKey { finding, route: Some(game.walk(&answer.solution)), caption })
    }
}

/// Returns the player whom the sheet's reader plays.
fn hero_of(arena: &Arena) -> Option<Player> {
    let game = Game::new(arena)?;
    game.player(game.player_to_solve_for()).map(|(_, player)| player)
}
