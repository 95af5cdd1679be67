//! Dims the spare pieces of the editor's puzzle, and removes those that can go together.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::{Card, DIM_SPARE, Figure, LiveAnswer, REMOVE_SPARE};
use crate::art::Colour;
use crate::core::answer::{Effort, Puzzle};
use crate::core::position::Position;
use crate::core::study::{self, Needs};
use crate::core::words::all_of;
use crate::language::{Text, tr};
use crate::ui::background::{Reporter, Task};
use crate::ui::canvas::View;
use crate::ui::commands::when;
use crate::ui::shell::Shell;

impl<P: Puzzle> LiveAnswer<P> {
    /// Call this after [`Self::commands`] while the design is shown. Returns the cells to clear, when
    /// the user chooses [`REMOVE_SPARE`].
    pub fn spare_commands(&mut self, shell: &mut Shell) -> Option<Vec<Position>> {
        self.shows_design = true;
        shell.toggle(&DIM_SPARE, &mut self.dims_spare);
        let availability = when(self.dims_spare, &tr!("Dim the spare pieces first"))
            .and(when(self.removable().is_some(), &tr!("No piece is proven to be removable")));
        let is_chosen = shell.offer(&REMOVE_SPARE, availability);
        if is_chosen { self.removable().map(<[_]>::to_vec) } else { None }
    }

    fn shows_spare(&self) -> bool {
        self.dims_spare && self.shows_design && !self.is_mid_stroke
    }

    fn spare(&self) -> Option<&SpareCells> {
        self.insight().filter(|_| self.shows_spare())?.spare()
    }

    fn removable(&self) -> Option<&[Position]> {
        self.spare()?.removable.as_deref().filter(|cells| !cells.is_empty())
    }

    /// Shows the button that removes the spare pieces, while they are dimmed.
    pub fn show_removal(&self, ui: &mut Ui, shell: &mut Shell) {
        if self.removable().is_some() {
            shell.wide_button(ui, &REMOVE_SPARE);
        }
    }

    /// Dims the spare pieces, if the user has asked for that. `ground` is the colour of a bare cell.
    pub fn paint_spare(&self, view: &View, ground: Colour) {
        let Some(spare) = self.spare() else { return };
        for &at in spare.pieces.iter().chain(&spare.holes) {
            view.fill_cell(at, ground.with_opacity(0.6));
        }
        for &at in spare.removable.iter().flatten().filter(|_| view.shows_shapes()) {
            view.outline_cell(at, view.palette.text_weak);
        }
    }

    pub(super) fn add_spare(&self, card: &mut Card) {
        let has_par = matches!(card.figure, Figure::Par(_));
        card.offers_spare = self.shows_design && (has_par || self.dims_spare);
        match self.spare() {
            Some(spare) => card.lines.extend(spare.sentences()),
            None if !self.shows_spare() => {}
            None if has_par => card.lines.push(tr!("Looking for spare pieces…")),
            None => card.lines.push(tr!("Spare pieces are unknown until the par is proven.")),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SpareCells {
    pieces: Vec<Position>,
    holes: Vec<Position>,
    unknown: usize,
    /// These can go together. It is `None` until they have been searched for.
    removable: Option<Vec<Position>>,
}

impl SpareCells {
    fn sentences(&self) -> Vec<Text> {
        let (pieces, holes) = (self.pieces.len(), self.holes.len());
        let counts = [
            (pieces > 0).then(|| tr!("{n} piece" | "{n} pieces" % pieces)),
            (holes > 0).then(|| tr!("{n} hole" | "{n} holes" % holes)),
        ];
        let counts = all_of(counts.into_iter().flatten().collect());
        let mut sentences = Vec::new();
        if pieces + holes > 0 {
            sentences.push(tr!("Spare: {counts}.", counts));
        } else if self.unknown == 0 {
            sentences.push(tr!("No piece is spare."));
        }
        if self.unknown > 0 {
            sentences.push(tr!("{n} cell is beyond the search."
                | "{n} cells are beyond the search." % self.unknown));
        }
        match self.removable.as_ref().map(Vec::len) {
            Some(0) if pieces + holes > 0 => {
                sentences.push(tr!("No removal is proven to keep the needs."));
            }
            Some(1) if pieces + holes > 1 => {
                sentences.push(tr!("The framed one can go, with the same par and needs."));
            }
            Some(count) if count < pieces + holes => sentences.push(tr!(
                "The {count} in frames can go together, with the same par and needs.",
                count
            )),
            _ => {}
        }
        sentences
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindSpare<P> {
    pub puzzle: P,
    pub par: usize,
    pub needs: Needs,
}

impl<P: Puzzle> Task for FindSpare<P> {
    type Output = SpareCells;

    fn run(self, reporter: &Reporter<SpareCells>) -> SpareCells {
        let Self { puzzle, par, needs } = &self;
        let all_holes = puzzle.holes();
        let cells = [&puzzle.pieces()[..], &all_holes].concat();
        let progress = &mut |spent| reporter.report(spent / 2.0);
        let spare = study::spare(puzzle, *par, &cells, Effort::Normal, progress);
        let (holes, pieces) = spare.proven.iter().partition(|at| all_holes.contains(at));
        let found = SpareCells { pieces, holes, unknown: spare.unknown.len(), removable: None };
        let _ = reporter.share(found.clone());
        let progress = &mut |spent| reporter.report(0.5 + spent / 2.0);
        let removable = study::removable_together(puzzle, *par, needs, &spare.proven, progress);
        SpareCells { removable: Some(removable), ..found }
    }
}
