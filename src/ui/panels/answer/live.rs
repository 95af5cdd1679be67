//! The answer to the puzzle in an editor, which follows the edits.

use egui::{Context, Ui};

use super::card::{Card, Figure};
use super::insight::Insight;
use super::{LONGEST_DRAWN, SHOW_ROUTE, Search};
use crate::art::route::NumberedRoute;
use crate::art::{Colour, Palette};
use crate::core::answer::{Answer, Effort, Failure, Need, Puzzle, Verdict};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::language::tr;
use crate::ui::canvas::View;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Tone};

/// This many earlier puzzles keep their answers, so that Undo needs no new search.
const MOST_KEPT: usize = 32;

#[expect(clippy::struct_excessive_bools, reason = "any of them may hold together")]
pub struct LiveAnswer<P: Puzzle> {
    current: Option<PuzzleSearch<P>>,
    /// The oldest comes first.
    earlier: Vec<PuzzleSearch<P>>,
    before: Option<Before>,
    /// The board shows a stroke that the current puzzle does not have yet.
    pub is_mid_stroke: bool,
    shows_route: bool,
    /// What the last puzzle whose needs were known was proven to need.
    needed_before: Vec<Need>,
    pub(super) dims_spare: bool,
    /// Spare pieces and shortcuts belong only on the design, and not on a game in play.
    pub(super) shows_design: bool,
}

/// One puzzle, and what is known of it.
struct PuzzleSearch<P: Puzzle> {
    puzzle: P,
    search: Search<P::Solution>,
    stage: Stage,
    /// These two are derived from the search's answer.
    route: NumberedRoute,
    failure: Option<Failure>,
    insight: Insight<P>,
}

/// What was known of the last puzzle that had an answer, before the edits since.
struct Before {
    figure: Figure,
    route: NumberedRoute,
    size: Size,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unasked,
    /// The usual search has been started, or the user has stopped the longer one.
    Asked,
    /// The user has asked for the longest search.
    Requested,
    /// The search that the user asked for has ended.
    Finished,
}

impl<P: Puzzle> PuzzleSearch<P> {
    fn new(puzzle: P) -> Self {
        Self {
            puzzle,
            search: Search::default(),
            stage: Stage::Unasked,
            route: NumberedRoute::default(),
            failure: None,
            insight: Insight::default(),
        }
    }

    fn start(&mut self, ctx: &Context, effort: Effort, stage: Stage) {
        self.search.start(ctx, &self.puzzle, effort);
        self.stage = stage;
    }

    /// Takes in what the search has found, and returns whether it has just ended.
    fn poll(&mut self) -> bool {
        let length = self.search.known().and_then(|known| known.length);
        let has_ended = self.search.poll();
        if let Some(known) = self.search.known() {
            self.failure = self.puzzle.failure(&known.solution);
            // The last answer may have other moves of the same length.
            let is_new_win = has_ended || known.length != length;
            if is_new_win && known.length.is_some_and(|moves| moves <= LONGEST_DRAWN) {
                self.route = NumberedRoute::of(&self.puzzle.walk(&known.solution));
            }
        }
        has_ended
    }

    fn stop(&mut self, stage: Stage) {
        self.poll();
        self.search.job = None;
        self.stage = stage;
    }

    /// While a search runs, an answer without a verdict is not worth a figure.
    fn figure(&self) -> Option<Figure> {
        let figure = Figure::of(self.search.known()?);
        (figure != Figure::Unknown || !self.search.is_busy()).then_some(figure)
    }
}

impl<P: Puzzle> Default for LiveAnswer<P> {
    fn default() -> Self {
        Self {
            current: None,
            earlier: Vec::new(),
            before: None,
            is_mid_stroke: false,
            shows_route: true,
            needed_before: Vec::new(),
            dims_spare: false,
            shows_design: false,
        }
    }
}

impl<P: Puzzle> LiveAnswer<P> {
    /// Gives it the editor's puzzle, or `None` while the level is no puzzle.
    pub fn follow(&mut self, puzzle: Option<P>) {
        if self.puzzle() == puzzle.as_ref() {
            return;
        }
        let next = puzzle.map(|puzzle| {
            let kept = self.earlier.iter().position(|entry| entry.puzzle == puzzle);
            kept.map_or_else(|| PuzzleSearch::new(puzzle), |index| self.earlier.remove(index))
        });
        if let Some(left) = std::mem::replace(&mut self.current, next) {
            self.leave(left);
        }
        self.find_shortcut();
    }

    /// Keeps what is known of a puzzle that has been edited.
    fn leave(&mut self, mut left: PuzzleSearch<P>) {
        if left.search.is_busy() {
            // Its search starts again if Undo comes back to it.
            left.stop(Stage::Unasked);
        }
        left.insight.cancel();
        if let Some(needs) = left.insight.needs() {
            self.needed_before.clone_from(&needs.proven);
        }
        if let Some(figure) = left.figure().filter(|&figure| figure != Figure::Unknown) {
            let size = left.puzzle.board_size();
            self.before = Some(Before { figure, route: left.route.clone(), size });
        }
        if left.search.known().is_some() {
            if self.earlier.len() == MOST_KEPT {
                self.earlier.remove(0);
            }
            self.earlier.push(left);
        }
    }

    fn find_shortcut(&mut self) {
        if let Some(PuzzleSearch { puzzle, search, insight, .. }) = &mut self.current
            && let Some(known) = search.known()
        {
            insight.find_shortcut(puzzle, known, &self.needed_before);
        }
    }

    /// Starts the usual search, once for each puzzle.
    pub fn search(&mut self, ctx: &Context) {
        if let Some(entry) = self.current.as_mut().filter(|it| it.stage == Stage::Unasked) {
            entry.start(ctx, Effort::Normal, Stage::Asked);
        }
    }

    /// Starts the longest search, because the user has asked for it.
    pub fn search_harder(&mut self, ctx: &Context) {
        if let Some(entry) = &mut self.current {
            entry.start(ctx, Effort::Exhaustive, Stage::Requested);
        }
    }

    /// Call this with the tab's commands. Returns whether [`Self::search_harder`] has just ended.
    pub fn commands(&mut self, shell: &mut Shell) -> bool {
        shell.toggle(&SHOW_ROUTE, &mut self.shows_route);
        self.shows_design = false;
        let Some(entry) = &mut self.current else { return false };
        let length = entry.search.known().and_then(|known| known.length);
        let has_ended = entry.search.is_busy() && entry.poll();
        let is_awaited = has_ended && entry.stage == Stage::Requested;
        if is_awaited {
            entry.stage = Stage::Finished;
        }
        let Some(known) = entry.search.known() else { return is_awaited };
        let has_needs = !entry.search.is_busy()
            && entry.insight.advance(&shell.ctx, &entry.puzzle, known, self.dims_spare);
        if has_ended || has_needs || known.length != length {
            self.find_shortcut();
        }
        is_awaited
    }

    pub(super) fn insight(&self) -> Option<&Insight<P>> {
        self.current.as_ref().map(|entry| &entry.insight)
    }

    pub fn puzzle(&self) -> Option<&P> {
        self.current.as_ref().map(|entry| &entry.puzzle)
    }

    /// Returns what is known of the current puzzle, and never of an earlier one.
    pub fn known(&self) -> Option<&Answer<P::Solution>> {
        self.current.as_ref()?.search.known()
    }

    pub fn is_busy(&self) -> bool {
        self.current.as_ref().is_some_and(|entry| entry.search.is_busy())
    }

    pub fn is_searching_harder(&self) -> bool {
        self.current.as_ref().is_some_and(|it| it.search.is_busy() && it.stage == Stage::Requested)
    }

    /// Returns whether no search runs, though a longer one might still add to the answer.
    pub fn invites_a_search(&self) -> bool {
        self.current.is_some() && !self.is_busy() && !self.known().is_some_and(Answer::is_settled)
    }

    /// A level's checks do not search. So an editor adds this to their list, which would otherwise
    /// say "No problems" of a level that cannot be won.
    pub fn problem(&self) -> Option<Diagnostic> {
        let known = self.known().filter(|known| known.verdict == Verdict::Impossible)?;
        Some(match &self.current.as_ref()?.failure {
            Some(Failure { at, reason }) => {
                super::cannot_be_won(tr!("it cannot be won: {cause}", cause = reason))
                    .at_cells([*at])
            }
            None => super::cannot_be_won(known.summary.clone()),
        })
    }

    /// Returns the verdict to pin above the level, once a search has been started.
    pub fn card(&self) -> Option<Card> {
        let entry = self.current.as_ref()?;
        let before = self.before.as_ref().map(|before| before.figure);
        let progress = entry.search.progress();
        let Some((figure, known)) = entry.figure().zip(self.known()) else {
            return Some(Card { progress: Some(progress?), ..Card::waiting(before) });
        };
        if self.is_mid_stroke {
            let sentence = tr!("Let go to see the new answer.");
            return Some(Card { sentence, ..Card::waiting(Some(figure)) });
        }
        let reason = entry.failure.as_ref().map_or(&known.summary, |failure| &failure.reason);
        let mut card =
            Card::new(super::tone(known.verdict), figure, widgets::full_sentence(reason));
        card.before = before.filter(|&before| before != figure);
        card.progress = progress;
        if entry.stage == Stage::Finished && !known.is_settled() {
            card.tone = Tone::Warning;
            card.lines.push(tr!("A proof is beyond the longest search."));
        }
        if known.length.is_some() {
            self.add_insight(&mut card, &entry.insight);
        }
        Some(card)
    }

    fn add_insight(&self, card: &mut Card, insight: &Insight<P>) {
        let needs = insight.needs().map(|needs| widgets::full_sentence(needs.sentence()));
        card.needs = Some(needs.unwrap_or_default());
        card.progress = card.progress.or(insight.progress());
        if let Some(shortcut) = insight.shortcut.as_ref().filter(|_| self.shows_design) {
            (card.tone, card.alert) = (Tone::Warning, Some(shortcut.sentence()));
        }
        self.add_spare(card);
    }

    /// Shows the progress of a search that the user has asked for, with its Cancel button.
    pub fn show_progress(&mut self, ui: &mut Ui) {
        if let Some(entry) = self.current.as_mut().filter(|it| it.stage == Stage::Requested)
            && let Some(share) = entry.search.progress()
            && widgets::progress(ui, share, tr!("Searching for par"))
        {
            entry.stop(Stage::Asked);
            ui.request_repaint();
        }
    }

    /// Paints the best win, or the place where every try fails. Until the answer to an edit is
    /// known, the last route stays as a grey line without numbers.
    pub fn paint(&self, view: &View) {
        let Some(entry) = &self.current else { return };
        let palette = view.palette;
        let is_answered = entry.figure().is_some();
        if is_answered && !self.is_mid_stroke {
            let shortcut = entry.insight.shortcut.as_ref().map(|it| (&it.route, palette.warning));
            let best = self.shows_route.then_some((&entry.route, palette.accent));
            if let Some((route, colour)) = shortcut.or(best) {
                paint_route(view, route, colour, palette);
            }
            if let Some(failure) = &entry.failure {
                view.fill_cell(failure.at, palette.red.with_opacity(0.3));
                view.outline_cell(failure.at, palette.red);
            }
            return;
        }
        let before =
            self.before.as_ref().filter(|it| entry.search.is_busy() && it.size == view.size());
        let stale = if is_answered { Some(&entry.route) } else { before.map(|it| &it.route) };
        if let Some(route) = stale.filter(|_| self.shows_route) {
            route.draw_line(
                &mut view.pen(),
                palette.floor.mix(palette.text_weak, 0.6),
                view.cell(),
            );
        }
    }
}

/// Paints a line of this colour, and where there is room its numbers in the colours of `palette`.
pub(super) fn paint_route(view: &View, route: &NumberedRoute, colour: Colour, palette: &Palette) {
    route.draw_line(&mut view.pen(), colour, view.cell());
    if view.shows_shapes() {
        route.draw_numbers(&mut view.pen(), palette, view.cell());
    }
}
