//! The dialog that invents six puzzles, and adds the chosen one as a new level.

use std::marker::PhantomData;

use egui::{Align, Context, Layout, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::thumbnail::{self, Thumbnail};
use crate::core::invent::{Draft, Invention, Order, Scope, invent};
use crate::core::level::GameLevel;
use crate::core::position::Size;
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::commands::{ALWAYS, commands};
use crate::ui::shell::{Request, Shell};
use crate::ui::theme;
use crate::ui::widgets::{self, Caption, Emphasis, Tone, button, dialog};

commands! { TABLE:
    tr!("Generate") => {
        INVENT = tr!("Invent a puzzle…"), "magic-wand", Run, [];
    }
}

const CANDIDATES: usize = 6;
const DIALOG_WIDTH: f32 = 820.0;
const FORM_WIDTH: f32 = 230.0;
const CARD_HEIGHT: f32 = 160.0;
/// Under each card, two lines say what its puzzle needs.
const NEEDS_HEIGHT: f32 = 32.0;

/// For each seed that has been tried, its puzzle or why there is none.
type Results = Vec<Result<Invention, Text>>;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Invent<D> {
    order: Order,
    #[serde(skip)]
    game: PhantomData<fn() -> D>,
}

impl<D: Draft> Task for Invent<D> {
    type Output = Results;

    fn run(self, reporter: &Reporter<Results>) -> Results {
        let mut results = Vec::new();
        for index in 0..CANDIDATES {
            let progress = &mut |share| reporter.report((index as f32 + share) / CANDIDATES as f32);
            results.push(invent::<D>(&self.order.nth(index), progress));
            if reporter.share(results.clone()).is_break() {
                break;
            }
        }
        results
    }
}

/// It keeps its candidates while it is closed, so that a second one can be added.
pub struct Inventor {
    scope: Scope,
    longest_side: usize,
    start: fn(&Context, Order) -> Job<Results>,
    is_open: bool,
    form: Order,
    /// The order that the candidates were made for.
    ordered: Option<Order>,
    job: Option<Job<Results>>,
    /// How many seeds of that order have been tried.
    tried: usize,
    candidates: Vec<(Invention, Thumbnail)>,
    chosen: usize,
    /// Why the order was refused, or why a seed gave no puzzle.
    failure: Option<Text>,
}

impl Inventor {
    pub fn new<D: Draft>() -> Self {
        Self {
            scope: D::SCOPE,
            longest_side: D::Level::SIZES.max_side,
            start: |ctx, order| Job::start(ctx, Invent::<D> { order, game: PhantomData }),
            is_open: false,
            form: Order { size: Size::new(6, 6), seed: 1, needs: Vec::new(), least_par: 0 },
            ordered: None,
            job: None,
            tried: 0,
            candidates: Vec::new(),
            chosen: 0,
            failure: None,
        }
    }

    pub fn commands(&mut self, shell: &mut Shell) {
        if shell.offer(&INVENT, ALWAYS) {
            self.is_open = true;
            if self.ordered.is_none() {
                self.begin(&shell.ctx);
            }
        }
    }

    /// Shows its part of a tab's Generate section.
    pub fn button(ui: &mut Ui, shell: &mut Shell) {
        shell.wide_button(ui, &INVENT);
        widgets::note(ui, tr!("Offers six small puzzles, and adds your choice as a new level."));
        ui.separator();
    }

    pub fn show_dialog(&mut self, shell: &mut Shell) {
        if !self.is_open {
            return;
        }
        self.take_results();
        let answer = dialog::show(&shell.ctx, tr!("Invent a puzzle"), DIALOG_WIDTH, |ui| {
            self.show_contents(ui);
            // Enter does not choose this button, since it also ends the typing of a number.
            let add = |ui: &mut Ui| button::plain(ui, tr!("Add as a new level"), Emphasis::Primary);
            let can_add = !self.candidates.is_empty();
            let row = vec2(ui.available_width(), theme::control(ui));
            let from_right = Layout::right_to_left(Align::Center);
            let shown =
                ui.allocate_ui_with_layout(row, from_right, |ui| ui.add_enabled_ui(can_add, add));
            shown.inner.inner.clicked()
        });
        if answer == Some(true) {
            let Some((invention, _)) = self.candidates.get(self.chosen) else { return };
            shell.request(Request::AddLevel(Box::new(invention.level.clone())));
        }
        if answer != Some(false) {
            self.is_open = false;
            self.job = None;
            if self.candidates.is_empty() {
                self.ordered = None;
            }
            shell.ctx.request_repaint();
        }
    }

    /// An order that has been tried goes on with the next seeds, so every click gives new puzzles.
    fn begin(&mut self, ctx: &Context) {
        if self.ordered.as_ref() == Some(&self.form) {
            self.form = self.form.nth(self.tried);
        }
        self.failure = self.form.check(&self.scope).err();
        if self.failure.is_none() {
            self.ordered = Some(self.form.clone());
            self.job = Some((self.start)(ctx, self.form.clone()));
            self.tried = 0;
            self.chosen = 0;
            self.candidates.clear();
        }
        ctx.request_repaint();
    }

    fn take_results(&mut self) {
        let results = Job::latest(&mut self.job).unwrap_or_default();
        for result in results.into_iter().skip(self.tried) {
            self.tried += 1;
            match result {
                Ok(invention) => {
                    let picture = thumbnail::of_level(invention.level.clone());
                    self.candidates.push((invention, picture));
                }
                Err(cause) => self.failure = Some(cause),
            }
        }
    }

    fn show_contents(&mut self, ui: &mut Ui) {
        if theme::is_narrow(ui) {
            self.show_form(ui);
            self.show_candidates(ui, 2);
        } else {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(FORM_WIDTH);
                    self.show_form(ui);
                });
                ui.add_space(8.0);
                ui.vertical(|ui| self.show_candidates(ui, 3));
            });
        }
    }

    fn show_form(&mut self, ui: &mut Ui) {
        let form = &mut self.form;
        widgets::size_fields(ui, &mut form.size, self.longest_side, false, false);
        widgets::row(ui, tr!("Par at least"), |ui| {
            widgets::number(ui, &mut form.least_par, 0..=self.scope.highest_par)
        });
        let mut seed = form.seed as u32;
        widgets::seed_field(ui, &mut seed);
        form.seed = seed.into();
        for &need in self.scope.needs {
            let mut is_wanted = form.needs.contains(&need);
            let label = tr!("Needs {proven}", proven = need.with_article());
            if widgets::switch(ui, &mut is_wanted, label).changed() {
                form.needs.retain(|&other| other != need);
                form.needs.extend(is_wanted.then_some(need));
            }
        }
        ui.add_space(4.0);
        if let Some(job) = &self.job {
            if widgets::progress(ui, job.progress(), tr!("Generating")) {
                self.job = None;
            }
        } else {
            let again = |ui: &mut Ui| button::plain(ui, tr!("Invent six more"), Emphasis::Normal);
            if ui.vertical_centered_justified(again).inner.clicked() {
                self.begin(ui);
            }
        }
        match &self.failure {
            Some(cause) => {
                widgets::callout(ui, Tone::Warning, widgets::full_sentence(cause.clone()));
            }
            None => widgets::note(ui, tr!("Each has a proven par and no spare piece.")),
        }
    }

    /// All six places are there from the start, so the dialog keeps its size as puzzles arrive.
    fn show_candidates(&mut self, ui: &mut Ui, columns: usize) {
        for first in (0..CANDIDATES).step_by(columns) {
            ui.columns(columns, |places| {
                for (index, ui) in (first..).zip(places) {
                    self.show_candidate(ui, index);
                }
            });
        }
    }

    fn show_candidate(&mut self, ui: &mut Ui, index: usize) {
        let size = vec2(ui.available_width(), CARD_HEIGHT);
        let palette = theme::palette(ui);
        let needs = if let Some((invention, picture)) = self.candidates.get_mut(index) {
            let name = Text::verbatim(invention.level.name());
            let title = tr!("{name}: par {par}", name, par = invention.par);
            if thumbnail::card(ui, size, title, index == self.chosen, picture).clicked() {
                self.chosen = index;
                ui.request_repaint();
            }
            invention.needs.sentence()
        } else {
            let (_, place) = ui.allocate_space(size);
            let edge = (1.0, palette.border);
            ui.painter().rect_stroke(place, theme::RADIUS, edge, egui::StrokeKind::Inside);
            Text::EMPTY
        };
        let (_, room) = ui.allocate_space(vec2(size.x, NEEDS_HEIGHT));
        let nearer_its_card = room.translate(vec2(0.0, -8.0));
        let caption = Caption::new(needs, egui::FontId::proportional(12.0), palette.text);
        caption.aligned(Align::Center).paint(ui.painter(), nearer_its_card);
    }
}
