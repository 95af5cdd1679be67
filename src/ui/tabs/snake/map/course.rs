//! The verdict on the map's course, which follows the edits.

use egui::Ui;

use super::{COURSE_AS_GOAL, FIND_PAR, WATCH_PAR, offer_to_run};
use crate::core::level::{GameLevel, Header};
use crate::core::snake::{Map, Replay, Species, Tile, playable};
use crate::language::tr;
use crate::ui::background::ChangeDetector;
use crate::ui::commands::when;
use crate::ui::document::AnyDocument;
use crate::ui::editor::Editor;
use crate::ui::panels::answer::{Card, Figure, LiveAnswer, REMOVE_SPARE};
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::{PlayRequest, Shared, species_name};
use crate::ui::widgets::{self, Tone};

#[derive(Default)]
pub struct Course {
    pub answer: LiveAnswer<Map>,
    /// The document's revision that `answer` was last given.
    followed: ChangeDetector<u64>,
}

impl Course {
    /// Catches up with the edits. A large map is searched only on request.
    pub fn follow(&mut self, shell: &Shell, editor: &Editor<Map>) {
        if self.followed.update(editor.document.revision()) {
            self.answer.follow(puzzle_of(editor.document.level().clone()));
        }
        self.answer.is_mid_stroke = editor.is_mid_stroke();
        if !editor.is_large() {
            self.answer.search(&shell.ctx);
        }
    }

    pub fn commands(&mut self, shell: &mut Shell, editor: &mut Editor<Map>, shared: &Shared) {
        self.follow(shell, editor);
        self.answer.commands(shell);
        let map = editor.document.level().clone();
        let has_course = when(!map.course.is_empty(), &tr!("Place the fruit of a course first"));
        let is_the_goal = when(map.fruits_to_par().is_ok(), &tr!("Make the course the goal first"));
        if offer_to_run(shell, editor, &FIND_PAR, has_course.and(is_the_goal)) {
            self.answer.search_harder(&shell.ctx);
        }
        let best = self.answer.known().and_then(|answer| answer.solution.best.as_ref());
        if shell.offer(&WATCH_PAR, when(best.is_some(), &tr!("No win of a course is known")))
            && let Some(win) = best
        {
            let replay =
                Replay { species: map.species, map, seed: win.seed, moves: win.moves.clone() };
            shared.ask(shell, PlayRequest::Watch { replay: Box::new(replay), from: 0 });
        }
        if let Some(cells) = self.answer.spare_commands(shell) {
            let freed = cells.into_iter().map(|at| (at, Tile::Free));
            editor.document.edit(&REMOVE_SPARE.label, |map| map.grid.set_all(freed));
        }
        if shell.offer(&COURSE_AS_GOAL, has_course) {
            editor.document.edit(&COURSE_AS_GOAL.label, Map::make_course_the_goal);
        }
    }

    /// Returns the verdict, or else what the map lacks to have one.
    pub fn card(&self, map: &Map) -> Card {
        if let Some(mut card) = self.answer.card() {
            if self.answer.known().is_some_and(|known| known.solution.misses_goal) {
                card.tone = Tone::Warning;
            }
            // The choice of species may be folded away, and Kitty has a par of its own.
            if map.species == Species::Kitty {
                let species = species_name(map.species);
                card.lines.push(tr!("This is the answer for {species}.", species));
            }
            return card;
        }
        let no_par = |tone, sentence| Card::new(tone, Figure::NoPar, sentence);
        match (playable(map), map.fruits_to_par()) {
            (Err(error), _) => no_par(Tone::Error, widgets::full_sentence(error.message)),
            _ if map.course.is_empty() => {
                no_par(Tone::Info, tr!("Place fruit with the Course brush to get one."))
            }
            (_, Err(reason)) => no_par(Tone::Info, widgets::full_sentence(reason)),
            _ => Card::new(Tone::Info, Figure::Unknown, tr!("The par has not been searched for.")),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, map: &Map) {
        self.card(map).show(ui, shell, &WATCH_PAR);
        self.answer.show_removal(ui, shell);
        self.answer.show_progress(ui);
        if self.answer.invites_a_search() {
            shell.wide_button(ui, &FIND_PAR);
        } else if !map.course.is_empty() && map.fruits_to_par().is_err() {
            shell.wide_button(ui, &COURSE_AS_GOAL);
        }
    }
}

/// Returns `None` for a map that has no par.
pub fn puzzle_of(mut map: Map) -> Option<Map> {
    // A new name or note needs no new search.
    *map.header_mut() = Header::default();
    let has_par = map.fruits_to_par().is_ok() && playable(&map).is_ok();
    has_par.then_some(map)
}
