//! The design's par: looked for in every puzzle, and with more effort on request.

use egui::Ui;

use super::table::{SOLVE, WATCH};
use crate::core::answer::Answer;
use crate::core::bomber::{self, Action, Command, Game, PlayerId, Timeline};
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};
use crate::ui::commands::when;
use crate::ui::panels::answer::{self, Card, Figure, LiveAnswer};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, Tone};

/// A timeline holds a board for each turn, and a long fuse can make a plan of millions.
const LONGEST_WATCHED: usize = 2_000;

#[derive(Default)]
pub struct Solver {
    /// Whom a match is solved for. The lowest id stands in while that player is not on the board.
    pub wanted: PlayerId,
    /// It follows the design as a puzzle, unless that breaks a rule.
    pub answer: LiveAnswer<Game>,
    /// Why no player of a match could win it as a puzzle.
    stalemate: Option<Text>,
    is_puzzle: bool,
    /// It takes no search to see that the hero cannot win.
    has_obstacle: bool,
}

impl Solver {
    /// Call before anything else. `wants_par` starts a search, once for each puzzle.
    pub fn follow(&mut self, shell: &Shell, design: Option<&Game>, wants_par: bool) {
        let puzzle = design.map(|game| self.puzzle_of(game.clone()));
        self.is_puzzle = design.and_then(Game::hero).is_some();
        if puzzle.as_ref() != self.answer.puzzle() {
            let obstacle = design.and_then(|game| bomber::obstacle(game, self.hero(game)));
            self.has_obstacle = obstacle.is_some();
            self.answer.follow(puzzle);
            self.stalemate = design.and_then(stalemate);
        }
        if wants_par {
            self.answer.search(&shell.ctx);
        }
    }

    pub fn puzzle_of(&self, design: Game) -> Game {
        let hero = self.hero(&design);
        design.into_puzzle(hero)
    }

    pub fn hero(&self, game: &Game) -> PlayerId {
        let wanted = game.player(self.wanted).or(game.players().first().copied());
        game.hero().or(wanted.map(|(_, player)| player.id)).unwrap_or(1)
    }

    pub fn par(&self) -> Option<usize> {
        self.answer.known().and_then(Answer::par)
    }

    /// Returns a win to play back. A fresh one does not push aside a game that the user is in.
    pub fn commands(&mut self, shell: &mut Shell, is_in_a_game: bool) -> Option<Timeline> {
        let has_ended = self.answer.commands(shell);
        self.answer.puzzle()?;
        let mut is_wanted = has_ended && self.par().is_some() && !is_in_a_game;
        let is_under_way = self.answer.is_searching_harder();
        if shell.offer(&SOLVE, when(!is_under_way, &tr!("The search is under way"))) {
            is_wanted = self.par().is_some();
            if !is_wanted {
                self.answer.search_harder(&shell.ctx);
            }
        }
        let plan = self.answer.known().and_then(|known| known.solution.best.as_deref());
        let watchable = when(plan.is_some(), &tr!("Find the shortest win first")).and(when(
            plan.is_none_or(|plan| plan.len() <= LONGEST_WATCHED),
            &tr!("It is too long to watch; `gridsmith bomber solve` prints it"),
        ));
        is_wanted |= shell.offer(&WATCH, watchable);
        played(self.answer.puzzle()?, plan.filter(|_| is_wanted && watchable.is_ok())?)
    }

    /// A match has no card until it is solved, unless nobody could win it.
    pub fn card(&self) -> Option<Card> {
        self.answer.card().or_else(|| {
            let sentence = widgets::full_sentence(self.stalemate.as_ref()?);
            Some(Card::new(Tone::Warning, Figure::NoWin, sentence))
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, design: &Game) {
        if let Some(card) = self.card() {
            card.show(ui, shell, &WATCH);
        }
        self.answer.show_removal(ui, shell);
        if self.answer.is_searching_harder() {
            self.answer.show_progress(ui);
        } else if design.hero().is_none() {
            self.show_match_row(ui, shell, design);
        } else if self.answer.invites_a_search() {
            shell.wide_button(ui, &SOLVE);
        }
    }

    /// What the search has found to be wrong with the design.
    pub fn problem(&self) -> Option<Diagnostic> {
        match self.answer.known() {
            // The level's own checks list this one.
            _ if self.is_puzzle && self.has_obstacle => None,
            Some(_) => self.answer.problem(),
            None => self.stalemate.clone().map(answer::cannot_be_won),
        }
    }

    fn show_match_row(&mut self, ui: &mut Ui, shell: &mut Shell, design: &Game) {
        ui.horizontal(|ui| {
            shell.labelled_button(ui, &SOLVE, tr!("Solve"), Emphasis::Primary);
            let name = |id| tr!("for player {id}", id);
            let menu = widgets::dropdown("hero").width(ui.available_width());
            let hero = self.hero(design);
            let shown = menu.selected_text(name(hero)).show_ui(ui, |ui| {
                for (_, player) in design.players() {
                    if ui.selectable_label(player.id == hero, name(player.id)).clicked() {
                        self.wanted = player.id;
                    }
                }
            });
            let response = shown.response.accessible_name(tr!("Player to solve for"));
            response.on_hover_text(tr!("This player acts, and the others stand still"));
        });
    }
}

fn stalemate(design: &Game) -> Option<Text> {
    let obstacles = design.players().iter().map(|(_, player)| bomber::obstacle(design, player.id));
    Some(match obstacles.collect::<Option<Vec<_>>>()?[..] {
        [] => return None,
        [obstacle] => obstacle.answer().summary,
        _ => tr!("no player can blast all the others from where they start"),
    })
}

/// The timeline of a plan, wound back to its start.
fn played(puzzle: &Game, plan: &[Action]) -> Option<Timeline> {
    let (mut timeline, hero) = (Timeline::new(puzzle.clone()), puzzle.hero()?);
    plan.iter().try_for_each(|&action| timeline.play(Command::Act(hero, action))).ok()?;
    timeline.seek(0);
    Some(timeline)
}

#[cfg(test)]
mod tests {
    use crate::core::bomber::testing::arena;
    use crate::core::level::json;
    use crate::ui::testing::Window;

    #[test]
    fn a_puzzle_that_plainly_cannot_be_won_is_one_problem() {
        let mut puzzle = arena("g1 g w g2", "");
        puzzle.hero = Some(1);
        let window = Window::with_file("puzzle.json", json::write(&puzzle));
        assert!(window.shows("No win") && window.shows("1 problem"));
    }
}
