//! The design's par: looked for in every puzzle, and with more effort on request.

use egui::Ui;

use super::recent::RecentByGame;
use super::search::Solve;
use super::table::{SOLVE, WATCH};
use crate::core::answer::{Effort, Verdict};
use crate::core::bomber::{
    self, Action, Command, DEFAULT_BUDGET_MEGABYTES, Game, PlayerId, Solution, Timeline,
};
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};
use crate::ui::commands::when;
use crate::ui::panels::answer::{self, Search};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, Tone};

/// A timeline holds a board for each turn, and a long fuse can make a plan of millions.
const LONGEST_WATCHED: usize = 2_000;

#[derive(Default)]
pub struct Solver {
    /// Whom a match is solved for. The lowest id stands in while that player is not on the board.
    pub wanted: PlayerId,
    /// The design as a puzzle, unless it breaks a rule.
    puzzle: Option<Game>,
    par_search: ParSearch,
    earlier: RecentByGame<ParSearch>,
    /// Why no player of a match could win it as a puzzle.
    stalemate: Option<Text>,
}

#[derive(Default)]
struct ParSearch {
    search: Search<Solution>,
    stage: Stage,
}

#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Stage {
    #[default]
    Unasked,
    Automatic,
    Requested,
    Stopped,
    Finished,
}

impl Solver {
    /// Call before anything else. `wants_par` starts a search, once for each puzzle.
    pub fn follow(&mut self, shell: &Shell, design: Option<&Game>, wants_par: bool) {
        let puzzle = design.map(|game| game.clone().into_puzzle(self.hero(game)));
        if puzzle != self.puzzle {
            if self.par_search.search.progress().is_some() {
                self.par_search.search.stop();
                self.par_search.stage = Stage::Unasked;
            }
            let next = puzzle.as_ref().and_then(|it| self.earlier.take(it)).unwrap_or_default();
            let left = std::mem::replace(&mut self.par_search, next);
            let old = std::mem::replace(&mut self.puzzle, puzzle);
            if let Some(old) = old.filter(|_| left.search.known().is_some()) {
                self.earlier.put(old, left);
            }
            self.stalemate = design.and_then(stalemate);
        }
        if let Some(puzzle) = &self.puzzle
            && wants_par
            && self.par_search.stage == Stage::Unasked
        {
            self.par_search.search.start(&shell.ctx, Solve::new(puzzle, Effort::Normal));
            self.par_search.stage = Stage::Automatic;
        }
    }

    pub fn hero(&self, game: &Game) -> PlayerId {
        let wanted = game.player(self.wanted).or(game.players().first().copied());
        game.hero().or(wanted.map(|(_, player)| player.id)).unwrap_or(1)
    }

    pub fn par(&self) -> Option<usize> {
        self.par_search.search.par()
    }

    /// Returns a win to play back. A fresh one does not push aside a game that the user is in.
    pub fn commands(&mut self, shell: &mut Shell, is_in_a_game: bool) -> Option<Timeline> {
        let (puzzle, ParSearch { search, stage }) = (self.puzzle.as_ref()?, &mut self.par_search);
        let mut is_wanted = false;
        if search.poll() && *stage == Stage::Requested {
            is_wanted = search.par().is_some() && !is_in_a_game;
            *stage = Stage::Finished;
        }
        let is_under_way = *stage == Stage::Requested && search.progress().is_some();
        if shell.offer(&SOLVE, when(!is_under_way, &tr!("The search is under way"))) {
            is_wanted = search.par().is_some();
            if !is_wanted {
                search.start(&shell.ctx, Solve::new(puzzle, Effort::Exhaustive));
                *stage = Stage::Requested;
            }
        }
        let plan = search.known().and_then(|known| known.solution.best.as_deref());
        let watchable = when(plan.is_some(), &tr!("Find the shortest win first")).and(when(
            plan.is_none_or(|plan| plan.len() <= LONGEST_WATCHED),
            &tr!("It is too long to watch; `gridsmith bomber solve` prints it"),
        ));
        is_wanted |= shell.offer(&WATCH, watchable);
        played(puzzle, plan.filter(|_| is_wanted && watchable.is_ok())?)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, design: &Game) {
        let ParSearch { search, stage } = &mut self.par_search;
        if let Some(share) = search.progress().filter(|_| *stage == Stage::Requested) {
            let held = Text::decimal(share * DEFAULT_BUDGET_MEGABYTES as f32, 0);
            let doing =
                tr!("Searching: {held} of {most} MB", held, most = DEFAULT_BUDGET_MEGABYTES);
            if widgets::progress(ui, share, &doing) {
                search.stop();
                *stage = Stage::Stopped;
                ui.request_repaint();
            }
        } else {
            self.show_buttons(ui, shell, design);
        }
        if let Some((tone, text)) = self.verdict() {
            widgets::callout(ui, tone, text);
        }
        if self.par_search.search.known().is_some_and(|it| it.verdict == Verdict::Winnable) {
            ui.vertical_centered_justified(|ui| shell.button(ui, &WATCH));
        }
    }

    /// Returns how the search stands, in a sentence.
    pub fn caption(&self) -> Text {
        if self.par_search.stage == Stage::Requested && self.par_search.search.progress().is_some()
        {
            return tr!("The search is under way");
        }
        self.verdict().map(|(_, text)| text).unwrap_or_default()
    }

    /// What the search has found to be wrong with the design.
    pub fn problem(&self) -> Option<Diagnostic> {
        match self.par_search.search.known() {
            Some(known) => answer::problem(known),
            None => self.stalemate.clone().map(answer::cannot_be_won),
        }
    }

    fn verdict(&self) -> Option<(Tone, Text)> {
        let Some(known) = self.par_search.search.known() else {
            return Some((Tone::Warning, widgets::full_sentence(self.stalemate.as_ref()?)));
        };
        let summary = widgets::full_sentence(&known.summary);
        if self.par_search.stage == Stage::Finished && !known.is_settled() {
            let cause = tr!("A proof looks too large for the memory.");
            return Some((Tone::Warning, Text::join([summary, cause], " ")));
        }
        Some((answer::tone(known.verdict), summary))
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &mut Shell, design: &Game) {
        let (command, text) =
            if self.par().is_some() { (&WATCH, tr!("Watch")) } else { (&SOLVE, tr!("Solve")) };
        if design.hero().is_some() {
            ui.vertical_centered_justified(|ui| {
                shell.labelled_button(ui, command, text, Emphasis::Primary)
            });
            return;
        }
        ui.horizontal(|ui| {
            shell.labelled_button(ui, command, text, Emphasis::Primary);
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
