//! A hundred games: how many were won, the spread of their scores, and where they ended.

use std::collections::BTreeMap;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::result_cache::ResultCache;
use super::{TRIAL, histogram};
use crate::art::{centre, pt};
use crate::core::position::Position;
use crate::core::snake::autopilot::{Player, Playtest, PlaytestResults};
use crate::core::snake::{Cause, Map, Replay};
use crate::language::{Argument, Text, tr};
use crate::ui::background::{ReplaceJob, Reporter, Task};
use crate::ui::canvas::BoardPainter;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::{PlayRequest, Shared, species_name};
use crate::ui::widgets;

/// A cell with this many deaths is drawn at full strength.
const FULL_HEAT: usize = 5;
/// A death is shown from this many ticks before it.
const RUN_UP: u64 = 30;

impl Task for Playtest {
    type Output = PlaytestResults;

    fn run(self, reporter: &Reporter<PlaytestResults>) -> PlaytestResults {
        let so_far = &mut |results: &PlaytestResults| _ = reporter.share(results.clone());
        Playtest::run(&self, &mut |spent| reporter.report(spent), so_far).unwrap_or_default()
    }
}

/// Plays one game again, since the moves of a hundred are too many to keep.
#[derive(Serialize, Deserialize)]
struct Rerun {
    playtest: Playtest,
    seed: u64,
    from: usize,
}

impl Task for Rerun {
    type Output = Option<(Replay, usize)>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        Some((self.playtest.replay(self.seed, &mut |it| reporter.report(it)).ok()?, self.from))
    }
}

#[derive(Default)]
pub struct Playtests {
    player: Player,
    pub all_results: ResultCache<PlaytestResults, (u64, Player)>,
    rerun: ReplaceJob<Option<(Replay, usize)>>,
    /// Each click takes the next of the games that it could mean.
    clicks: usize,
}

impl Playtests {
    pub fn ask(&mut self, shell: &Shell, document: &Document<Map>) {
        self.all_results.update((document.revision(), self.player));
        self.all_results.start(&shell.ctx, self.playtest(document));
    }

    /// Returns the outcome once the games have ended.
    pub fn commands(&mut self, shell: &mut Shell, revision: u64, shared: &Shared) -> Option<Text> {
        if let Some(Some((replay, from))) = self.rerun.finish(revision) {
            shared.ask(shell, PlayRequest::Watch { replay: Box::new(replay), from });
        }
        let has_ended = self.all_results.update((revision, self.player));
        let results = self.all_results.current()?;
        has_ended.then(|| widgets::full_sentence(results.to_text()))
    }

    pub fn has_something_to_show(&self) -> bool {
        self.all_results.is_busy() || self.all_results.current().is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, document: &Document<Map>) {
        let players =
            [(Player::Fallible, tr!("Fallible player")), (Player::Careful, tr!("Autopilot"))];
        if widgets::choice(ui, &mut self.player, &players) {
            shell.choose(&TRIAL);
        }
        let results = self.all_results.current().cloned().unwrap_or_default();
        if self.all_results.is_busy() {
            let (game, all) = (Playtest::GAMES.min(results.games() as u64 + 1), Playtest::GAMES);
            let doing = tr!("Playing game {game} of {all}", game, all);
            if widgets::progress(ui, self.all_results.progress().unwrap_or(0.0), doing) {
                self.all_results.stop();
            }
        }
        if results.games() == 0 {
            return;
        }
        if let Some(games) = histogram::show(ui, results.ends()) {
            self.watch(shell, document, &games, u64::MAX);
        }
        if self.player == Player::Fallible && document.level().turn_based {
            let note = tr!(
                "With no clock this player never slips, so its games do not tell how hard the map is."
            );
            widgets::note(ui, note);
        } else {
            widgets::figure(ui, tr!("Clear rate"), widgets::percent(results.clear_rate() as f32));
        }
        let label =
            tr!("Mean score as {species}", species = species_name(document.level().species));
        widgets::figure(ui, &label, Text::decimal(results.mean_score(), 1));
        let invitation = tr!("Click a bar or a red cell to watch that game.");
        widgets::note(ui, Text::join([summary(&results), invitation], " "));
        let share = self.rerun.progress(&shell.ctx);
        if share.is_some_and(|share| widgets::progress(ui, share, tr!("Playing that game again"))) {
            self.rerun.cancel();
        }
    }

    pub fn watch_death(&mut self, shell: &Shell, document: &Document<Map>, at: Position) {
        if let Some(games) = self.deaths().remove(&at) {
            self.watch(shell, document, &games, RUN_UP);
        }
    }

    /// Shows the last `ticks` of one of `games`.
    fn watch(&mut self, shell: &Shell, document: &Document<Map>, games: &[usize], ticks: u64) {
        let game = games[self.clicks % games.len()];
        let Some(end) = self.all_results.current().and_then(|it| it.ends().get(game)) else {
            return;
        };
        let from = end.ticks.saturating_sub(ticks) as usize;
        let rerun = Rerun { playtest: self.playtest(document), seed: game as u64, from };
        self.rerun = ReplaceJob::start(&shell.ctx, document.revision(), rerun);
        self.clicks += 1;
    }

    fn playtest(&self, document: &Document<Map>) -> Playtest {
        let map = document.level().clone();
        Playtest { species: map.species, map, player: self.player }
    }

    pub fn summary(&self) -> Option<Text> {
        self.all_results.current().map(summary)
    }

    /// Returns the games that ended on each cell.
    pub fn deaths(&self) -> BTreeMap<Position, Vec<usize>> {
        let mut deaths = BTreeMap::<_, Vec<_>>::new();
        for (game, end) in self.all_results.current().iter().flat_map(|it| it.ends()).enumerate() {
            if let Some(death) = end.status.death() {
                deaths.entry(death.at).or_default().push(game);
            }
        }
        deaths
    }

    pub fn paint_tints(&self, view: &impl BoardPainter) {
        let (deaths, red) = (self.deaths(), view.palette().red);
        let most = deaths.values().map(Vec::len).fold(FULL_HEAT, usize::max);
        for (at, games) in deaths {
            view.fill(at, red.with_opacity(0.3 + 0.55 * games.len() as f32 / most as f32));
            if !view.has_shapes() {
                view.outline(at, red);
            }
        }
    }

    /// Paints the count on each cell with several deaths. Beside a marker, it moves to a corner.
    pub fn paint_counts(&self, view: &impl BoardPainter, map: &Map) {
        for (at, games) in self.deaths().into_iter().filter(|(_, games)| games.len() > 1) {
            let is_marked = map.course.cells().chain([map.start.at]).any(|it| it == at);
            let (shift, size) = if is_marked { (-0.3, 0.3) } else { (0.0, 0.5) };
            let (at, count) = (centre(at) + pt(shift, shift), games.len().to_string());
            view.draw(|pen, palette| pen.text(at, size, &count, palette.text_strong));
        }
    }
}

fn summary(results: &PlaytestResults) -> Text {
    let causes = Cause::ALL.into_iter().filter_map(|cause| {
        let count = results.deaths().filter(|death| death.cause == cause).count();
        (count > 0).then(|| match cause {
            Cause::Barrier => tr!("barrier {count}", count),
            Cause::Border => tr!("border {count}", count),
            Cause::Body => tr!("self {count}", count),
            Cause::Bomb => tr!("bomb {count}", count),
            Cause::Time => tr!("time {count}", count),
        })
    });
    if results.deaths().next().is_none() {
        return widgets::full_sentence(results.to_text());
    }
    let causes = Text::join(causes, ", ");
    tr!("{spread}. Deaths, red on the board: {causes}.", spread = results, causes)
}
