//! A pack's levels as a grid of thumbnails. Only the rows in view cost anything.

use std::collections::HashMap;
use std::ops::Range;

use egui::scroll_area::ScrollSource;
use egui::{Align2, Rect, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};

use super::table::{DOWN, LEFT, RIGHT, UP};
use crate::ui::commands::ALWAYS;
use crate::ui::desk::OpenLevel;
use crate::ui::panels::level_name;
use crate::ui::panels::thumbnail::{self, Thumbnail};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};

const LEAST_WIDTH: f32 = 150.0;
const GAP: f32 = 10.0;
const MARGIN: f32 = 16.0;
/// The strip at the bottom of a card that holds its name.
const NAME_HEIGHT: f32 = 28.0;
/// The room under a card for what is known of its level, while the pack is being arranged.
const FOOTER_HEIGHT: f32 = 44.0;
/// A drag that comes this near the top or the bottom scrolls.
const SCROLLING_EDGE: f32 = 40.0;

#[derive(Default)]
pub struct Cards {
    selected: usize,
    columns: usize,
    /// Only the cards in view have one. The key is the level's revision.
    thumbnails: HashMap<u64, Thumbnail>,
    in_view: Range<usize>,
    must_reveal: bool,
    dragged: Option<usize>,
}

pub enum Action {
    Click(usize),
    DoubleClick(usize),
    /// A click on the name of the card that was already selected.
    ClickName,
    /// `to` is the card's index after the move.
    Move {
        from: usize,
        to: usize,
    },
}

struct CardLayout {
    origin: egui::Pos2,
    card: egui::Vec2,
    footer: f32,
    columns: usize,
}

impl CardLayout {
    fn new(area: Rect, footer: f32) -> Self {
        let width = area.width() - 2.0 * MARGIN + GAP;
        let columns = ((width / (LEAST_WIDTH + GAP)) as usize).max(1);
        let side = (width / columns as f32 - GAP).floor();
        Self {
            origin: area.min + vec2(MARGIN, MARGIN),
            card: vec2(side, (side * 0.92).round()),
            footer,
            columns,
        }
    }

    fn pitch(&self) -> egui::Vec2 {
        self.card + vec2(GAP, GAP + self.footer)
    }

    fn rect(&self, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::from_min_size(self.origin + place * self.pitch(), self.card)
    }

    /// Returns the card nearest to a point.
    fn index_at(&self, point: egui::Pos2, count: usize) -> usize {
        let place = (point - self.origin + vec2(GAP, GAP) / 2.0) / self.pitch();
        (place.y as usize * self.columns + (place.x as usize).min(self.columns - 1)).min(count - 1)
    }
}

pub fn name_strip(card: Rect) -> Rect {
    card.with_min_y(card.bottom() - NAME_HEIGHT)
}

pub fn footer(card: Rect) -> Rect {
    Rect::from_min_size(card.left_bottom(), vec2(card.width(), FOOTER_HEIGHT))
}

impl Cards {
    /// Returns the levels whose cards were in view in the last frame.
    pub fn in_view<'a>(&self, levels: &'a [OpenLevel]) -> &'a [OpenLevel] {
        &levels[self.in_view.start.min(levels.len())..self.in_view.end.min(levels.len())]
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        (self.selected, self.must_reveal) = (index, true);
    }

    pub fn select_within(&mut self, count: usize) {
        self.selected = self.selected.min(count - 1);
    }

    pub fn commands(&mut self, shell: &mut Shell, count: usize) {
        let row = self.columns.max(1) as isize;
        for (command, step) in [(&LEFT, -1), (&RIGHT, 1), (&UP, -row), (&DOWN, row)] {
            if shell.offer(command, ALWAYS) {
                self.select(self.selected.saturating_add_signed(step).min(count - 1));
            }
        }
    }

    /// `adorn` paints over each card in view. While `is_arranging`, cards can be dragged, and each
    /// has a [`footer`].
    pub fn show(
        &mut self,
        ui: &mut Ui,
        levels: &[OpenLevel],
        is_arranging: bool,
        mut adorn: impl FnMut(&mut Ui, Rect, &OpenLevel),
    ) -> Option<Action> {
        let footer = if is_arranging { FOOTER_HEIGHT } else { 0.0 };
        // A tablet is not narrow, and its first drag must scroll too.
        let source = if is_arranging { ScrollSource::default() } else { ScrollSource::ALL };
        let area = ScrollArea::vertical().scroll_source(source);
        let shown = area.auto_shrink(false).animated(false).show(ui, |ui| {
            let plan = CardLayout::new(ui.available_rect_before_wrap(), footer);
            self.columns = plan.columns;
            if std::mem::take(&mut self.must_reveal) {
                ui.scroll_to_rect(plan.rect(self.selected).expand(MARGIN), None);
            }
            let seen = ui.clip_rect();
            let [first, last] =
                [seen.min, seen.max].map(|corner| plan.index_at(corner, levels.len()));
            if self.in_view != (first..last + 1) {
                self.in_view = first..last + 1;
                // The next frame begins to assess the levels that have come into view.
                ui.request_repaint();
            }
            let mut kept = std::mem::take(&mut self.thumbnails);
            let mut action = None;
            for (index, level) in levels.iter().enumerate().take(last + 1).skip(first) {
                let document = level.tab.document();
                let picture = kept.remove(&document.revision());
                let mut picture =
                    picture.unwrap_or_else(|| thumbnail::of_level(document.snapshot()));
                let rect = plan.rect(index);
                let mut card = ui.new_child(UiBuilder::new().id_salt(level.id).max_rect(rect));
                if self.dragged == Some(index) {
                    card.multiply_opacity(0.35);
                }
                let name = level_name(document.name());
                let response = thumbnail::card(
                    &mut card,
                    plan.card,
                    name,
                    index == self.selected,
                    &mut picture,
                );
                number(&card, rect, index);
                adorn(&mut card, rect, level);
                self.thumbnails.insert(document.revision(), picture);
                if is_arranging && response.interact(Sense::drag()).drag_started() {
                    (self.dragged, self.selected) = (Some(index), index);
                }
                if response.double_clicked() && index == self.selected {
                    action = Some(Action::DoubleClick(index));
                } else if response.clicked() {
                    let pointer = response.interact_pointer_pos();
                    let is_on_name = pointer.is_some_and(|at| name_strip(rect).contains(at));
                    let renames = is_arranging && is_on_name && index == self.selected;
                    action = Some(if renames { Action::ClickName } else { Action::Click(index) });
                }
            }
            let whole = plan.rect(0).union(plan.rect(levels.len() - 1)).expand(MARGIN);
            ui.advance_cursor_after_rect(whole.with_max_y(whole.bottom() + footer));
            self.follow_drag(ui, &plan, levels.len()).or(action)
        });
        shown.inner
    }

    /// The dragged card may have scrolled out of view, so the pointer is read and not its response.
    fn follow_drag(&mut self, ui: &Ui, plan: &CardLayout, count: usize) -> Option<Action> {
        let from = self.dragged.filter(|&from| from < count)?;
        let (pointer, is_down, is_escaped) = ui.input(|input| {
            (
                input.pointer.latest_pos(),
                input.pointer.any_down(),
                input.key_pressed(egui::Key::Escape),
            )
        });
        let Some(pointer) = pointer.filter(|_| !is_escaped) else {
            self.dragged = None;
            return None;
        };
        let to = plan.index_at(pointer, count);
        if !is_down {
            self.dragged = None;
            return Some(Action::Move { from, to });
        }
        let (target, palette) = (plan.rect(to), theme::palette(ui));
        let x = if to > from { target.right() + GAP / 2.0 } else { target.left() - GAP / 2.0 };
        let bar = Rect::from_center_size(pos2(x, target.center().y), vec2(3.0, target.height()));
        ui.painter().rect_filled(bar, 2, palette.accent);
        ui.set_cursor_icon(egui::CursorIcon::Grabbing);
        let calm = ui.clip_rect().shrink2(vec2(0.0, SCROLLING_EDGE)).y_range();
        let beyond = calm.clamp(pointer.y) - pointer.y;
        if beyond != 0.0 {
            ui.scroll_with_delta(vec2(0.0, beyond / 2.0));
            ui.request_repaint();
        }
        None
    }
}

fn number(ui: &Ui, card: Rect, index: usize) {
    let (painter, palette) = (ui.painter(), theme::palette(ui));
    let text = painter.layout_no_wrap(
        (index + 1).to_string(),
        theme::bold(11.5),
        palette.text_strong.into(),
    );
    let badge = Rect::from_min_size(
        card.min + vec2(5.0, 5.0),
        vec2((text.size().x + 10.0).max(20.0), 20.0),
    );
    painter.rect(badge, RADIUS, palette.panel, (1.0, palette.border), egui::StrokeKind::Inside);
    painter.galley(
        Align2::CENTER_CENTER.anchor_size(badge.center(), text.size()).min,
        text,
        palette.text.into(),
    );
}
