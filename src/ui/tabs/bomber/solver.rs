//! Looks for the design's par, off the UI thread.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::MEND_FIRST;
use super::table::{MEND, SOLVE, WATCH};
use crate::core::bomber::{
    self, Action, Arena, Command, DEFAULT_BUDGET_MEGABYTES, Game, PlayerId, Solution, Timeline,
};
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::commands::when;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, Tone};

/// A timeline holds a board for each turn, and a long fuse can make a plan of millions.
const LONGEST_WATCHED: usize = 2_000;

#[derive(Serialize, Deserialize)]
struct Solve {
    /// It breaks no rule.
    arena: Arena,
    hero: PlayerId,
}

impl Task for Solve {
    type Output = (PlayerId, Solution);

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let game = Game::new(&self.arena).expect("only a playable arena is solved");
        let budget = DEFAULT_BUDGET_MEGABYTES * 1_000_000;
        (self.hero, bomber::solve(&game, self.hero, budget, &mut |spent| reporter.report(spent)))
    }
}

#[derive(Default)]
pub struct Solver {
    /// The lowest id stands in until the user chooses, and whenever the choice is not on the board.
    wanted: PlayerId,
    job: Option<Job<(PlayerId, Solution)>>,
    answer: Option<(PlayerId, Solution)>,
}

impl Solver {
    /// Cancels the search, and drops its answer.
    pub fn forget(&mut self) {
        (self.job, self.answer) = (None, None);
    }

    pub fn par(&self) -> Option<(PlayerId, usize)> {
        self.plan().map(|(hero, plan)| (hero, plan.len()))
    }

    /// Gives a win to play back. A fresh one does not push aside a game that the user is in.
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        arena: &Arena,
        start: Option<&Game>,
        is_in_a_game: bool,
    ) -> Option<(PlayerId, Timeline)> {
        let is_fresh =
            Job::finish(&mut self.job).map(|answer| self.answer = Some(answer)).is_some();
        let availability = when(start.is_some(), MEND_FIRST)
            .and(when(self.job.is_none(), &tr!("The search is under way")));
        if shell.offer(&SOLVE, availability)
            && let Some(game) = start
        {
            let task = Solve { arena: arena.clone(), hero: self.hero(game) };
            (self.job, self.answer) = (Some(Job::start(&shell.ctx, task)), None);
        }
        let is_short = self.plan().is_none_or(|(_, plan)| plan.len() <= LONGEST_WATCHED);
        let watchable = when(self.plan().is_some(), &tr!("Find the shortest win first")).and(when(
            is_short,
            &tr!("It is too long to watch; `gridsmith bomber solve` prints it"),
        ));
        let is_wanted = shell.offer(&WATCH, watchable) || (is_fresh && is_short && !is_in_a_game);
        let ((hero, plan), start) = self.plan().zip(start).filter(|_| is_wanted)?;
        let mut timeline = Timeline::new(start.clone());
        plan.iter().try_for_each(|&action| timeline.play(Command::Act(hero, action))).ok()?;
        timeline.seek(0);
        Some((hero, timeline))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, start: Option<&Game>) {
        let Some(game) = start else {
            widgets::callout(
                ui,
                Tone::Error,
                tr!(
                    "This arena breaks the rules. It can be saved, but not played or solved until it is mended."
                ),
            );
            ui.vertical_centered_justified(|ui| shell.primary_button(ui, &MEND));
            return;
        };
        if let Some(job) = &self.job {
            let held = job.progress() * DEFAULT_BUDGET_MEGABYTES as f32;
            let doing = tr!(
                "Searching: {held} of {most} MB",
                held = Text::decimal(held, 0),
                most = DEFAULT_BUDGET_MEGABYTES
            );
            if widgets::progress(ui, job.progress(), &doing) {
                self.forget();
            }
            return;
        }
        self.show_buttons(ui, shell, game);
        let (tone, text) = match &self.answer {
            None => return,
            Some((hero, Solution::Win(plan))) => (
                Tone::Success,
                tr!("Par {par}: player {hero} has no shorter win.", par = plan.len(), hero),
            ),
            Some((_, Solution::Impossible(obstacle))) => {
                (Tone::Error, tr!("Cannot be won: {obstacle}.", obstacle))
            }
            Some((_, Solution::Unknown { at_least })) => (
                Tone::Warning,
                tr!("Unknown: the search ran out of memory. Any win takes at least {n} action."
                    | "Unknown: the search ran out of memory. Any win takes at least {n} actions."
                        % *at_least),
            ),
        };
        widgets::callout(ui, tone, text);
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &mut Shell, game: &Game) {
        ui.horizontal(|ui| {
            let (command, text) =
                if self.plan().is_some() { (&WATCH, tr!("Watch")) } else { (&SOLVE, tr!("Solve")) };
            shell.labelled_button(ui, command, text, Emphasis::Primary);
            let mut hero = self.hero(game);
            let menu = widgets::dropdown("hero")
                .width(ui.available_width())
                .selected_text(tr!("for player {id}", id = hero));
            let shown = menu.show_ui(ui, |ui| {
                for (_, player) in game.players() {
                    ui.selectable_value(
                        &mut hero,
                        player.id,
                        tr!("for player {id}", id = player.id),
                    );
                }
            });
            shown
                .response
                .accessible_name(tr!("Player to solve for"))
                .on_hover_text(tr!("This player acts, and the others stand still"));
            if hero != self.hero(game) {
                self.wanted = hero;
                self.forget();
            }
        });
    }

    fn hero(&self, game: &Game) -> PlayerId {
        let mut ids = game.players().iter().map(|(_, player)| player.id);
        ids.clone().find(|&id| id == self.wanted).or_else(|| ids.next()).unwrap_or(1)
    }

    fn plan(&self) -> Option<(PlayerId, &[Action])> {
        match &self.answer {
            Some((hero, Solution::Win(plan))) => Some((*hero, plan)),
            _ => None,
        }
    }
}
