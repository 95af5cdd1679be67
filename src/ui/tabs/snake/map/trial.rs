//! A hundred games by the autopilot: the spread of their scores, and where they ended.

use std::collections::HashMap;

use egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use serde::{Deserialize, Serialize};

use super::TRIAL;
use crate::art::{Pen, centre, pt};
use crate::core::position::Position;
use crate::core::snake::autopilot::{Autopilot, Spread, default_max_ticks};
use crate::core::snake::{Cause, Game, Map, Species};
use crate::language::{Argument, Text, tr};
use crate::ui::background::{Job, Reporter, Seen, Task};
use crate::ui::canvas::View;
use crate::ui::commands::{Availability, when};
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::species_name;
use crate::ui::theme;
use crate::ui::widgets::{self, Emphasis};

const GAMES: u64 = 100;
/// Keeps a trial of a large map to a wait that an author will sit through.
const MOST_TICKS: u64 = 100_000;
const BARS: u64 = 20;
/// The fewest deaths on a cell that are drawn at full strength.
const FULL_HEAT: usize = 5;

#[derive(Default)]
pub struct Trial {
    /// The species that the games are played as.
    species: Species,
    job: Option<Job<Spread>>,
    spread: Spread,
    /// Whether there is something new that the inspector should scroll to.
    is_fresh: bool,
    /// The revision that the games are played on.
    revision: Seen,
}

impl Trial {
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        editor: &Editor<Map>,
        species: Species,
        is_sound: Availability,
    ) {
        let (map, revision) = editor.working();
        if self.revision.changes_to(revision) {
            (self.job, self.spread) = (None, Spread::default());
        }
        if let Some(spread) =
            Job::finish(&mut self.job).or_else(|| self.job.as_ref()?.take_so_far())
        {
            self.is_fresh |= self.spread.games() == 0;
            self.spread = spread;
        }
        if shell
            .offer(&TRIAL, is_sound.and(when(self.job.is_none(), &tr!("The games are under way"))))
        {
            self.species = species;
            let games = Games { map: map.clone(), species: self.species };
            self.job = Some(Job::start(&shell.ctx, games));
            (self.spread, self.is_fresh) = (Spread::default(), true);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, species: Species) {
        if let Some(job) = &self.job {
            let doing = tr!(
                "Playing game {game} of {all}",
                game = GAMES.min(self.spread.games() as u64 + 1),
                all = GAMES
            );
            if widgets::progress(ui, job.progress(), &doing) {
                self.job = None;
            }
        } else if self.spread.games() == 0 {
            let text = tr!(
                "Playtest {games} games as {species}",
                games = GAMES,
                species = species_name(species)
            );
            ui.vertical_centered_justified(|ui| {
                shell.labelled_button(ui, &TRIAL, &text, Emphasis::Normal)
            });
        }
        if self.spread.games() > 0 {
            self.results(ui);
            if self.job.is_none() && super::wide_button(ui, tr!("Hide the games")) {
                self.spread = Spread::default();
            }
        }
        super::scroll_here(ui, &mut self.is_fresh);
    }

    fn results(&self, ui: &mut Ui) {
        histogram(ui, &self.spread.ends().iter().map(|end| end.score).collect::<Vec<_>>());
        let label = tr!("Mean score as {species}", species = species_name(self.species));
        widgets::figure(ui, &label, Text::decimal(self.spread.mean_score(), 1));
        let causes = Cause::ALL.into_iter().filter_map(|cause| {
            let count = self.spread.deaths().filter(|death| death.cause == cause).count();
            (count > 0).then(|| match cause {
                Cause::Barrier => tr!("barrier {count}", count),
                Cause::Border => tr!("border {count}", count),
                Cause::Body => tr!("self {count}", count),
                Cause::Bomb => tr!("bomb {count}", count),
                Cause::Time => tr!("time {count}", count),
            })
        });
        let (spread, causes) = (&self.spread, Text::join(causes, ", "));
        let summary = if spread.deaths().count() == 0 {
            widgets::full_sentence(spread.to_text())
        } else {
            tr!("{spread}. Deaths, red on the board: {causes}.", spread, causes)
        };
        widgets::note(ui, summary);
    }

    /// Glows that add up where deaths lie close together.
    pub fn paint_heat(&self, view: &View) {
        let (mut pen, palette) = (view.board_pen(), view.palette);
        for death in self.spread.deaths() {
            for radius in [0.9, 1.4, 1.9] {
                let radius = radius * (6.0 / view.cell()).max(1.0);
                pen.circle(centre(death.at), radius, palette.red.with_opacity(0.06));
            }
        }
        let counts = self.deaths_by_cell();
        let most = counts.values().copied().fold(FULL_HEAT, usize::max);
        for (at, count) in counts {
            view.fill_cell(at, palette.red.with_opacity(0.2 + 0.8 * count as f32 / most as f32));
        }
    }

    /// The deaths on each cell that has several. On the start, the count keeps to a corner.
    pub fn paint_counts(&self, view: &View, start: Position) {
        let (mut pen, palette) = (view.board_pen(), view.palette);
        for (at, count) in self.deaths_by_cell().into_iter().filter(|&(_, count)| count > 1) {
            let (shift, size) = if at == start { (-0.3, 0.35) } else { (0.0, 0.6) };
            pen.text(centre(at) + pt(shift, shift), size, &count.to_string(), palette.text_strong);
        }
    }

    fn deaths_by_cell(&self) -> HashMap<Position, usize> {
        let mut counts = HashMap::new();
        for death in self.spread.deaths() {
            *counts.entry(death.at).or_default() += 1;
        }
        counts
    }
}

/// The seeds are those of `snake autoplay --games 100`.
#[derive(Serialize, Deserialize)]
struct Games {
    map: Map,
    species: Species,
}

impl Task for Games {
    type Output = Spread;

    fn run(self, reporter: &Reporter<Spread>) -> Spread {
        let (mut pilot, mut spread) = (None, Spread::default());
        for seed in 0..GAMES {
            let Ok(game) = Game::new(&self.map, self.species, seed) else { break };
            let mut progress = |share| reporter.report((seed as f32 + share) / GAMES as f32);
            let pilot = pilot.get_or_insert_with(|| Autopilot::new(&game, &mut progress));
            let cap = default_max_ticks(&game).min(MOST_TICKS);
            spread.add(&pilot.clone().fly(game, cap, &mut progress));
            if progress(1.0).is_break() || reporter.share(spread.clone()).is_break() {
                break;
            }
        }
        spread
    }
}

fn histogram(ui: &mut Ui, scores: &[u64]) {
    let (low, high) =
        scores.iter().fold((u64::MAX, 0), |(low, high), &it| (it.min(low), it.max(high)));
    let width = (high - low + 1).div_ceil(BARS);
    let mut counts = vec![0_usize; ((high - low) / width + 1) as usize];
    for score in scores {
        counts[((score - low) / width) as usize] += 1;
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let name = tr!("Scores from {low} to {high}", low, high);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let plot = rect.with_max_y(rect.bottom() - 16.0);
    painter.rect_filled(plot, theme::RADIUS, palette.sunken);
    let (plot, most) = (plot.shrink(4.0), counts.iter().copied().max().unwrap_or(1));
    let step = (plot.width() / counts.len() as f32).min(40.0);
    let left = plot.center().x - step * counts.len() as f32 / 2.0;
    for (index, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let (x, height) = (left + step * index as f32, plot.height() * count as f32 / most as f32);
        let top = pos2(x + 1.0, plot.bottom() - height.max(2.0));
        painter.rect_filled(
            Rect::from_min_max(top, pos2(x + step - 1.0, plot.bottom())),
            1,
            palette.accent,
        );
    }
    for (align, text) in [
        (Align2::LEFT_BOTTOM, low.to_text()),
        (Align2::CENTER_BOTTOM, tr!("games by score")),
        (Align2::RIGHT_BOTTOM, high.to_text()),
    ] {
        let font = FontId::proportional(11.5);
        painter.text(align.pos_in_rect(&rect), align, text, font, palette.text_weak.into());
    }
}
