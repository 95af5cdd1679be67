//! What can be said of a map without playing it: its lost cells, and whether it has a circuit.

use egui::{Align, Layout, Sense, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::{FIND_CIRCUIT, SHADE};
use crate::art::snake::Track;
use crate::art::{CellArt, Colour, Palette, Pen, pt};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::snake::circuit::{Verdict, prove};
use crate::core::snake::{Map, Survey};
use crate::language::{Text, tr};
use crate::ui::background::{Derived, Job, Reporter, Seen, Task};
use crate::ui::canvas::{Layer, View};
use crate::ui::commands::{Availability, when};
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::widgets::paint_sketch;
use crate::ui::widgets::{self, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Shade {
    Sound,
    Sealed,
    DeadEnd,
}

impl CellArt for Shade {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Sound => Colour::CLEAR,
            Self::Sealed => palette.purple.with_opacity(0.4),
            Self::DeadEnd => palette.orange.with_opacity(0.4),
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        pen.rect(pt(0.0, 0.0), pt(1.0, 1.0), 0.0, self.colour(palette));
        match self {
            Self::Sound => {}
            Self::Sealed => pen.line(&[pt(0.25, 0.75), pt(0.75, 0.25)], 0.08, palette.purple),
            Self::DeadEnd => pen.circle(pt(0.5, 0.5), 0.13, palette.orange),
        }
    }
}

/// A [`Survey`], ready to show.
struct Shading {
    reachable: usize,
    sealed: usize,
    dead_ends: usize,
    shades: Option<Grid<Shade>>,
}

impl Shading {
    fn of(map: &Map) -> Option<Self> {
        let Survey { reachable, unreachable, dead_ends } = Survey::of(map)?;
        let shades = (unreachable.len() + dead_ends.len() > 0).then(|| {
            let size = map.grid.size();
            let mut shades = vec![Shade::Sound; size.area()];
            for (cells, shade) in [(&unreachable, Shade::Sealed), (&dead_ends, Shade::DeadEnd)] {
                for &at in cells {
                    shades[size.index(at)] = shade;
                }
            }
            Grid::from_slice(size, &shades)
        });
        Some(Self { reachable, sealed: unreachable.len(), dead_ends: dead_ends.len(), shades })
    }
}

/// A proof, ready to show.
#[derive(Serialize, Deserialize)]
struct Answer {
    verdict: Verdict,
    reason: Text,
    first_cell: Option<Position>,
    tracks: Grid<Track>,
}

#[derive(Serialize, Deserialize)]
struct Prove(Map);

impl Task for Prove {
    type Output = Option<Answer>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        let proof = prove(&self.0, &mut |spent| reporter.report(spent)).ok()?;
        let (tracks, first_cell) = (Track::of(&proof, &self.0), proof.cells.first().copied());
        Some(Answer { verdict: proof.verdict, reason: proof.reason, first_cell, tracks })
    }
}

#[derive(Default)]
pub struct Analysis {
    shading: Derived<Option<Shading>>,
    hides_shades: bool,
    shades: Layer<Shade>,
    search: Option<Job<Option<Answer>>>,
    answer: Option<Answer>,
    /// Whether there is something new that the inspector should scroll to.
    is_fresh: bool,
    /// The revision that the search or the answer belongs to.
    revision: Seen,
    tracks: Layer<Track>,
}

impl Analysis {
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        editor: &mut Editor<Map>,
        is_sound: Availability,
    ) {
        let (map, revision) = editor.working();
        self.shading.update(&shell.ctx, revision, map, editor.is_large(), Shading::of);
        if self.revision.changes_to(revision) {
            (self.search, self.answer) = (None, None);
        }
        self.hides_shades ^= shell.offer_switch(&SHADE, Ok(()), !self.hides_shades);
        let is_free = when(self.search.is_none(), &tr!("The search is under way"));
        if shell.offer(&FIND_CIRCUIT, is_sound.and(is_free)) {
            (self.answer, self.is_fresh) = (None, true);
            self.search = Some(Job::start(&shell.ctx, Prove(map.clone())));
        }
        if let Some(Some(answer)) = Job::finish(&mut self.search) {
            if let Some(at) = answer.first_cell.filter(|_| answer.verdict == Verdict::Impossible) {
                editor.canvas.reveal(at);
            }
            (self.answer, self.is_fresh) = (Some(answer), true);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(Some(shading)) = self.shading.latest() {
            widgets::figure(
                ui,
                tr!("Within reach"),
                tr!("{n} cell" | "{n} cells" % shading.reachable),
            );
            if shading.shades.is_some() {
                shaded_figure(ui, Shade::Sealed, tr!("Sealed off"), shading.sealed);
                shaded_figure(ui, Shade::DeadEnd, tr!("In dead ends"), shading.dead_ends);
                if widgets::switch(ui, &mut !self.hides_shades, &SHADE.label).changed() {
                    shell.choose(&SHADE);
                }
            }
        }
        if let Some(search) = &self.search {
            if widgets::progress(ui, search.progress(), tr!("Searching for a circuit")) {
                self.search = None;
            }
        } else if let Some(Answer { verdict, reason, .. }) = &self.answer {
            let (tone, finding) = match verdict {
                Verdict::Found => (Tone::Success, tr!("Found: {reason}.", reason)),
                Verdict::Impossible => (Tone::Warning, tr!("No circuit: {reason}.", reason)),
                Verdict::Unknown => (Tone::Info, tr!("Unknown: {reason}.", reason)),
            };
            widgets::callout(ui, tone, Text::join([finding, verdict.meaning()], " "));
            if super::wide_button(ui, tr!("Hide the answer")) {
                self.answer = None;
            }
        } else {
            ui.vertical_centered_justified(|ui| shell.button(ui, &FIND_CIRCUIT));
        }
        super::scroll_here(ui, &mut self.is_fresh);
    }

    pub fn paint(&mut self, view: &View) {
        if let Some(Some(Shading { shades: Some(shades), .. })) = self.shading.latest()
            && !self.hides_shades
        {
            self.shades.paint(view, shades);
        }
        if let Some(answer) = &self.answer {
            self.tracks.paint(view, &answer.tracks);
        }
    }
}

fn shaded_figure(ui: &mut Ui, shade: Shade, label: Text, cells: usize) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 16.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            let (square, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
            paint_sketch(ui, square, |pen, palette| shade.draw(pen, palette));
            widgets::figure(ui, label, tr!("{n} cell" | "{n} cells" % cells));
        },
    );
}
