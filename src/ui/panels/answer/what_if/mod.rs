//! The overlay that shows, on each cell, what a click there would do to the par.

mod marks;
mod survey;
#[cfg(test)]
mod tests;

use egui::Context;

use super::live::paint_route;
use super::{LiveAnswer, WHAT_IF};
use crate::art::Palette;
use crate::art::route::NumberedRoute;
use crate::core::editing::paint::Mirror;
use crate::core::position::Position;
use crate::core::what_if::{Changeable, Outcome, check_size};
use crate::language::{Text, tr};
use crate::ui::canvas::View;
use crate::ui::commands::when;
use crate::ui::shell::Shell;
use crate::ui::widgets;
use marks::Mark;
use survey::Survey;

/// All that decides what a click on a cell does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Click {
    pub revision: u64,
    /// The brush's place in the game's list, or `None` for the eraser.
    pub brush: Option<usize>,
    /// A click goes to the game's own tool for a marker, such as the start.
    pub places_marker: bool,
    pub mirror: Mirror,
}

/// What the editor has in hand in this frame.
pub struct Hand<'a, P> {
    /// It is `None` for a tool that does not paint one cell with a click.
    pub click: Option<Click>,
    /// The keyboard's cursor, while the keyboard does the aiming.
    pub cursor: Option<Position>,
    pub is_mid_stroke: bool,
    /// Returns the puzzle that a click on a cell would leave, or `None` if that has no par.
    pub after_click: &'a dyn Fn(Position) -> Option<P>,
}

pub struct WhatIfOverlay<P: Changeable> {
    is_on: bool,
    /// The survey belongs to this click. It is dropped as soon as the click or the puzzle changes.
    survey: Option<(Click, Survey<P>)>,
    /// While the overlay is on and has nothing to show, this says why.
    why_empty: Option<Text>,
    is_mid_stroke: bool,
    cursor: Option<Position>,
    pointed: Option<Position>,
    /// The route that was drawn last, with the cell whose change it belongs to.
    route: Option<(Position, NumberedRoute)>,
}

impl<P: Changeable> Default for WhatIfOverlay<P> {
    fn default() -> Self {
        Self {
            is_on: false,
            survey: None,
            why_empty: None,
            is_mid_stroke: false,
            cursor: None,
            pointed: None,
            route: None,
        }
    }
}

impl<P: Changeable> WhatIfOverlay<P> {
    /// Offers the switch, and returns whether the user has just turned it on.
    pub fn commands(&mut self, shell: &mut Shell, answer: &mut LiveAnswer<P>) -> bool {
        let has_use = self.is_on || answer.puzzle().is_some();
        let availability = when(has_use, &tr!("The level needs a par first"));
        let is_chosen = shell.offer_switch(&WHAT_IF, availability, self.is_on);
        self.is_on ^= is_chosen;
        match answer.puzzle().filter(|_| self.is_on).map(check_size) {
            Some(Ok(())) => answer.search(&shell.ctx),
            Some(Err(cause)) if is_chosen => {
                shell.notify(widgets::full_sentence(cause));
                self.is_on = false;
            }
            _ => {}
        }
        is_chosen && self.is_on
    }

    /// Call this in every frame, after the last edit and before the board is drawn.
    pub fn follow(&mut self, ctx: &Context, answer: &LiveAnswer<P>, hand: &Hand<P>) {
        (self.cursor, self.is_mid_stroke, self.why_empty) = (hand.cursor, hand.is_mid_stroke, None);
        self.survey.take_if(|(click, survey)| {
            !self.is_on || hand.click != Some(*click) || answer.puzzle() != Some(survey.puzzle())
        });
        if self.is_on && self.survey.is_none() {
            self.route = None;
            match new_survey(answer, hand.click) {
                Ok(survey) => self.survey = Some(survey),
                Err(why_empty) => self.why_empty = Some(why_empty),
            }
        }
        if let Some((_, survey)) = &mut self.survey {
            survey.advance(ctx, self.pointed, hand.after_click);
        }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Ends the searches while the board is out of view.
    pub fn leave(&mut self) {
        self.survey = None;
    }

    /// Paints the hatching and then the answer, or the route of the cell that is pointed at.
    pub fn paint(&mut self, view: &View, answer: &LiveAnswer<P>) {
        self.pointed = self.cursor.or(view.hovered());
        let is_current = self.is_current(view);
        let Some((_, survey)) = self.survey.as_ref().filter(|_| is_current) else {
            return answer.paint(view);
        };
        view.visible_cells().for_each(|at| Mark::of(survey, at).paint_ground(view, at));
        match self.pointed.filter(|&at| survey.outcome(at).is_some_and(Outcome::is_proven)) {
            Some(at) => {
                self.route.take_if(|(drawn, _)| *drawn != at);
                let (_, route) =
                    self.route.get_or_insert_with(|| (at, NumberedRoute::of(&survey.walk(at))));
                let colour =
                    Mark::of(survey, at).colour(view.palette).unwrap_or(view.palette.accent);
                paint_route(view, route, colour, &Palette { accent: colour, ..*view.palette });
            }
            None => answer.paint(view),
        }
    }

    /// Call this last, so that no marker covers a number.
    pub fn paint_labels(&self, view: &View) {
        if let Some((_, survey)) = self.survey.as_ref().filter(|_| self.is_current(view)) {
            view.visible_cells().for_each(|at| Mark::of(survey, at).paint_label(view, at));
        }
    }

    /// A gesture may have edited the level since the overlay last followed it.
    fn is_current(&self, view: &View) -> bool {
        !self.is_mid_stroke && view.gestures.is_empty()
    }

    /// Explains the marks in the status bar. Call this after the board, which sets its own hint.
    pub fn hint(&self, shell: &mut Shell) {
        if let Some(why_empty) = &self.why_empty {
            shell.hint(why_empty);
        } else if let Some((_, survey)) = self.survey.as_ref().filter(|_| !self.is_mid_stroke) {
            let pointed = self.pointed.filter(|&at| survey.puzzle().board_size().contains(at));
            shell.hint(pointed.map_or(
                tr!(
                    "Numbers: the change of par · Hatched: no win · Bare: no change · ?: not proven"
                ),
                |at| Mark::of(survey, at).sentence(),
            ));
        }
    }
}

/// Fails with a hint that says what is missing.
fn new_survey<P: Changeable>(
    answer: &LiveAnswer<P>,
    click: Option<Click>,
) -> Result<(Click, Survey<P>), Text> {
    let puzzle = answer.puzzle().ok_or(tr!("The level needs a par first"))?;
    check_size(puzzle).map_err(widgets::full_sentence)?;
    let click = click.ok_or(tr!("Choose a brush to see what it would do on each cell"))?;
    let outcome = answer.known().map(Outcome::of).filter(Outcome::is_proven);
    let outcome = outcome.ok_or(tr!("The cells are tried once the level's own par is proven"))?;
    Ok((click, Survey::new(puzzle.clone(), outcome)))
}
