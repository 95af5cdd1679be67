//! The par of the map's course, which follows the edits.

use egui::Ui;

use super::result_cache::ResultCache;
use super::{COURSE_AS_GOAL, FIND_PAR, WATCH_PAR};
use crate::core::answer::{Answer, Effort};
use crate::core::diagnostic::Diagnostic;
use crate::core::snake::{Map, Replay, Solution, Species, playable};
use crate::language::{Text, tr};
use crate::ui::commands::when;
use crate::ui::document::AnyDocument;
use crate::ui::editor::Editor;
use crate::ui::panels::answer;
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::{FindPar, PlayRequest, Shared};
use crate::ui::widgets::{self, Tone};

#[derive(Default)]
pub struct Course {
    answers: ResultCache<Answer<Solution>, (u64, Species)>,
    /// The user asked for the running search, and is waiting for it.
    is_awaited: bool,
}

impl Course {
    pub fn ask(&mut self, shell: &Shell, map: &Map, species: Species) {
        self.answers
            .start(&shell.ctx, FindPar { map: map.clone(), species, effort: Effort::Exhaustive });
        self.is_awaited = true;
    }

    /// Returns an answer that the user waits for.
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        editor: &mut Editor<Map>,
        shared: &Shared,
    ) -> Option<Text> {
        let (map, species) = (editor.document.level().clone(), shared.species.get());
        let is_news = self.answers.update((editor.document.revision(), species)) && self.is_awaited;
        self.is_awaited &= self.answers.is_busy();
        let has_par = || map.fruits_to_par().is_ok() && playable(&map).is_ok();
        if self.answers.is_due() && !editor.is_large() && has_par() {
            self.answers
                .start(&shell.ctx, FindPar { map: map.clone(), species, effort: Effort::Normal });
        }
        if shell.offer(
            &COURSE_AS_GOAL,
            when(!map.course.is_empty(), &tr!("Place the fruit of a course first")),
        ) {
            editor.document.edit(&COURSE_AS_GOAL.label, Map::make_course_the_goal);
        }
        let answer = self.answers.current();
        let best = answer.and_then(|answer| answer.solution.best.as_ref());
        if shell.offer(&WATCH_PAR, when(best.is_some(), &tr!("No win of a course is known")))
            && let Some(win) = best
        {
            let replay = Replay { map, species, seed: win.seed, moves: win.moves.clone() };
            shared.ask(shell, PlayRequest::Watch { replay: Box::new(replay), from: 0 });
        }
        answer.filter(|_| is_news).map(|answer| widgets::full_sentence(&answer.summary))
    }

    /// For a course that cannot be won, it names the fruit where it fails.
    pub fn problem(&self, map: &Map) -> Option<Diagnostic> {
        let shown = self.answers.shown()?;
        let index = shown.solution.failing_fruit;
        let Some((index, at)) = index.zip(index.and_then(|index| map.course.cells().nth(index)))
        else {
            return answer::problem(shown);
        };
        let message =
            tr!("fruit {number} of the course, at {at}, cannot be eaten", number = index + 1, at);
        Some(answer::cannot_be_won(message).at_cells([at]))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, map: &Map) {
        if map.course.is_empty() {
            return;
        }
        let wide = |ui: &mut Ui, shell: &mut Shell, command| {
            ui.vertical_centered_justified(|ui| shell.button(ui, command));
        };
        if let Err(reason) = map.fruits_to_par() {
            widgets::note(ui, widgets::full_sentence(reason));
            return wide(ui, shell, &COURSE_AS_GOAL);
        }
        if let Some(shown) = self.answers.shown() {
            let verdict = answer::tone(shown.verdict);
            let tone = if shown.solution.misses_goal { Tone::Warning } else { verdict };
            widgets::callout(ui, tone, widgets::full_sentence(&shown.summary));
            if shown.solution.best.is_some() {
                wide(ui, shell, &WATCH_PAR);
            }
        } else if !self.answers.is_busy() {
            wide(ui, shell, &FIND_PAR);
        }
        if self
            .answers
            .progress()
            .is_some_and(|it| widgets::progress(ui, it, tr!("Searching for par")))
        {
            self.answers.stop();
        }
    }
}
