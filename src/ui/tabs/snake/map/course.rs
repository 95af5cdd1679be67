//! The par of the map's course, which follows the edits.

use egui::Ui;

use super::findings::Findings;
use super::{COURSE_AS_GOAL, FIND_PAR, WATCH_PAR};
use crate::core::snake::circuit::Verdict;
use crate::core::snake::par::Par;
use crate::core::snake::{Map, Replay, Species};
use crate::language::{Text, tr};
use crate::ui::commands::when;
use crate::ui::document::AnyDocument;
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::{FindPar, Shared, Wish};
use crate::ui::widgets::{self, Tone};

#[derive(Default)]
pub struct Course {
    pars: Findings<Option<Par>, (u64, Species)>,
    /// Whether the user has asked for the search that is under way, and waits for it.
    is_awaited: bool,
}

impl Course {
    pub fn ask(&mut self, shell: &Shell, map: &Map, species: Species) {
        self.pars.start(&shell.ctx, FindPar { map: map.clone(), species });
        self.is_awaited = true;
    }

    /// Gives an answer that the user waits for.
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        editor: &mut Editor<Map>,
        shared: &Shared,
    ) -> Option<Text> {
        let (map, species) = (editor.document.level().clone(), shared.species.get());
        let is_news = self.pars.update((editor.document.revision(), species)) && self.is_awaited;
        self.is_awaited &= self.pars.is_busy();
        if self.pars.is_due() && !editor.is_large() && map.fruits_to_par().is_ok() {
            self.pars.start(&shell.ctx, FindPar { map: map.clone(), species });
        }
        if shell.offer(
            &COURSE_AS_GOAL,
            when(!map.course.is_empty(), &tr!("Place the fruit of a course first")),
        ) {
            editor.document.edit(&COURSE_AS_GOAL.label, Map::make_course_the_goal);
        }
        let par = self.pars.current().and_then(Option::as_ref);
        let best = par.and_then(|par| par.best.as_ref());
        if shell.offer(&WATCH_PAR, when(best.is_some(), &tr!("No win of a course is known"))) {
            let replay = Replay { map, species, seed: 0, moves: best.cloned().unwrap_or_default() };
            shared.ask(shell, Wish::Watch { replay: Box::new(replay), from: 0 });
        }
        par.filter(|_| is_news).map(|par| widgets::full_sentence(&par.summary))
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
        let par = self.pars.shown().and_then(Option::as_ref);
        if let Some(par) = par {
            let tone = match par.verdict {
                Verdict::Found => Tone::Success,
                Verdict::Impossible => Tone::Warning,
                Verdict::Unknown => Tone::Info,
            };
            widgets::callout(ui, tone, widgets::full_sentence(&par.summary));
            if par.best.is_some() {
                wide(ui, shell, &WATCH_PAR);
            }
        } else if !self.pars.is_busy() {
            wide(ui, shell, &FIND_PAR);
        }
        if self
            .pars
            .progress()
            .is_some_and(|it| widgets::progress(ui, it, tr!("Searching for par")))
        {
            self.pars.stop();
        }
    }
}
