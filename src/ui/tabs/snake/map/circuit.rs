//! Whether the map has a full circuit, and else the few cells that would give it one.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::result_cache::ResultCache;
use super::{MAKE_PLAIN, MEND};
use crate::art::centre;
use crate::art::snake::{Track, draw_edit};
use crate::core::answer::Existence;
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::snake::Map;
use crate::core::snake::circuit::{Mending, mend, prove};
use crate::language::{Text, tr};
use crate::ui::background::{Reporter, Task};
use crate::ui::canvas::{BoardPainter, Layer};
use crate::ui::commands::when;
use crate::ui::document::AnyDocument;
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Tone};

/// A proof, ready to show.
#[derive(Clone, Serialize, Deserialize)]
pub struct ShownProof {
    verdict: Existence,
    /// The verdict and its reason, as a sentence.
    finding: Text,
    /// What follows for a player.
    meaning: Text,
    /// The first cell to look at.
    focus: Option<Position>,
    /// The circuit, or the cells against one while no mending is known.
    tracks: Option<Grid<Track>>,
    mending: Option<Mending>,
}

impl ShownProof {
    fn edits(&self) -> &[Position] {
        self.mending.as_ref().and_then(|it| it.edits.as_deref()).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
struct Prove(Map);

impl Task for Prove {
    type Output = Option<ShownProof>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let (map, progress) = (&self.0, &mut |spent| reporter.report(spent));
        let proof = prove(map, progress).ok()?;
        let (verdict, reason) = (proof.verdict, &proof.reason);
        let finding = match verdict {
            Existence::Found => tr!("Found: {reason}.", reason),
            Existence::Impossible => tr!("No circuit: {reason}.", reason),
            Existence::Unknown => tr!("Unknown: {reason}.", reason),
        };
        let meaning = match map.goal {
            _ if !proof.is_sure_to_win(map) => proof.meaning(map),
            Some(_) => tr!("Following it is sure to win."),
            None => tr!("Following it is sure to fill the board."),
        };
        let mut answer =
            ShownProof { verdict, finding, meaning, focus: None, tracks: None, mending: None };
        if verdict != Existence::Found {
            reporter.share(Some(answer.clone())).continue_value()?;
            answer.mending = mend(map, progress).ok();
            answer.focus = answer.edits().first().or(proof.cells.first()).copied();
        }
        answer.tracks = answer.edits().is_empty().then(|| Track::of(&proof, map));
        Some(answer)
    }
}

#[derive(Default)]
pub struct Circuit {
    pub answers: ResultCache<Option<ShownProof>>,
    /// The user asked for the running search, and is waiting for it.
    is_awaited: bool,
    tracks: Layer<Track>,
}

impl Circuit {
    pub fn ask(&mut self, shell: &Shell, map: &Map) {
        self.answers.start(&shell.ctx, Prove(map.clone()));
        self.is_awaited = true;
    }

    /// While `follows` is set, each edit starts a new search. Returns an answer that the user
    /// awaits.
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        editor: &mut Editor<Map>,
        follows: bool,
    ) -> Option<Text> {
        let is_news = self.answers.update(editor.document.revision()) && self.is_awaited;
        self.is_awaited &= self.answers.is_busy();
        if follows && self.answers.is_due() {
            self.answers.start(&shell.ctx, Prove(editor.document.level().clone()));
        }
        let answer = self.answers.current().and_then(Option::as_ref);
        let can_mend = answer.is_some_and(|it| !it.edits().is_empty());
        if shell.offer(&MEND, when(can_mend, &tr!("First find that the map has no circuit")))
            && let Some(mending) = answer.and_then(|it| it.mending.as_ref())
        {
            editor.document.edit(&MEND.label, |map| mending.apply(map));
        }
        let answer = answer.filter(|_| is_news)?;
        answer.focus.inspect(|&at| editor.canvas.reveal(at));
        Some(answer.finding.clone())
    }

    pub fn has_something_to_show(&self) -> bool {
        self.answers.progress().is_some() || matches!(self.answers.shown(), Some(Some(_)))
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, map: &Map) {
        let answer = self.answers.shown().and_then(Option::as_ref);
        if let Some(answer) = answer {
            let is_found = answer.verdict == Existence::Found;
            let sequel = match &answer.mending {
                Some(mending) => widgets::full_sentence(mending.summary()),
                None => answer.meaning.clone(),
            };
            let tone = match answer.verdict {
                Existence::Found => Tone::Success,
                Existence::Impossible => Tone::Warning,
                Existence::Unknown => Tone::Info,
            };
            widgets::callout(ui, tone, Text::join([answer.finding.clone(), sequel], " "));
            if !answer.edits().is_empty() {
                widgets::note(ui, tr!("On the board, + adds a barrier and − removes one."));
                ui.vertical_centered_justified(|ui| shell.primary_button(ui, &MEND));
            } else if is_found && !map.fruit.is_plain() {
                shell.wide_button(ui, &MAKE_PLAIN);
            }
        }
        let doing =
            answer.map_or(tr!("Searching for a circuit"), |_| tr!("Searching for a mending"));
        if self.answers.progress().is_some_and(|share| widgets::progress(ui, share, doing)) {
            self.answers.stop();
        }
    }

    pub fn finding(&self) -> Option<Text> {
        Some(self.answers.shown()?.as_ref()?.finding.clone())
    }

    pub fn paint(&mut self, view: &impl BoardPainter, map: &Map) {
        let Some(Some(answer)) = self.answers.shown() else { return };
        if let Some(tracks) = &answer.tracks {
            view.lay(&mut self.tracks, tracks);
        }
        for &at in answer.edits().iter().filter(|_| !self.answers.is_busy()) {
            if let Some(&tile) = map.grid.get(at) {
                view.draw_whole(|pen, palette| draw_edit(pen, palette, centre(at), tile));
                view.outline(at, view.palette().accent);
            }
        }
    }
}
