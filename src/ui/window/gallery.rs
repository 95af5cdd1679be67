//! The bundled examples with their thumbnails, and the recent files.

use std::path::PathBuf;

use egui::{Context, Ui, vec2};

use super::TabId;
use super::overlay::Choice;
use crate::core::level::{AnyLevel, Kind};
use crate::language::{Text, tr};
use crate::ui::commands::general;
use crate::ui::desk::file_name;
use crate::ui::panels::level_name;
use crate::ui::panels::thumbnail::{self, Thumbnail, card};
use crate::ui::platform::disk;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::{self, ListRow, dialog};

const CARD: egui::Vec2 = vec2(150.0, 150.0);
const RECENT_WIDTH: f32 = 220.0;

pub struct Gallery {
    kind: Kind,
    examples: Vec<(AnyLevel, Thumbnail)>,
}

impl Gallery {
    pub fn new(kind: Kind) -> Self {
        let levels = kind.examples().iter().filter_map(|text| AnyLevel::from_json(text).ok());
        let examples = levels.map(|level| (level.clone(), thumbnail::of_level(level))).collect();
        Self { kind, examples }
    }

    pub fn show(&mut self, ctx: &Context, recent: &[PathBuf]) -> Option<Choice> {
        let width = 4.0 * (CARD.x + theme::GAP) + RECENT_WIDTH + 20.0;
        dialog::show(ctx, tr!("Examples and recent files"), width, |ui| {
            if theme::is_narrow(ui) {
                return self.examples(ui, Some(recent));
            }
            ui.horizontal_top(|ui| {
                let room = vec2(ui.available_width() - RECENT_WIDTH - 16.0, 0.0);
                let column = egui::Layout::top_down(egui::Align::Min);
                let example =
                    ui.allocate_ui_with_layout(room, column, |ui| self.examples(ui, None)).inner;
                ui.add_space(8.0);
                ui.vertical(|ui| recent_files(ui, recent)).inner.or(example)
            })
            .inner
        })
        .unwrap_or(Some(Choice::Dismissed))
    }

    /// `recent` files follow the cards where they have no column of their own.
    fn examples(&mut self, ui: &mut Ui, recent: Option<&[PathBuf]>) -> Option<Choice> {
        let mut kind = self.kind;
        if widgets::choice(ui, &mut kind, &Kind::ALL.map(|kind| (kind, TabId::of(kind).title()))) {
            *self = Self::new(kind);
        }
        let mut choice = None;
        dialog::scrolling(ui, |ui| {
            ui.set_min_height(2.0 * CARD.y + theme::GAP);
            let mut size = CARD;
            if theme::is_narrow(ui) {
                let room = ui.available_width() + theme::GAP;
                size.x = (room / (room / CARD.x).floor().max(2.0) - theme::GAP).floor();
            }
            ui.horizontal_wrapped(|ui| {
                for (level, thumbnail) in &mut self.examples {
                    if card(ui, size, level_name(level.name()), false, thumbnail).clicked() {
                        choice = Some(Choice::Example(Box::new(level.clone())));
                    }
                }
            });
            choice = recent.and_then(|recent| recent_files(ui, recent)).or(choice.take());
        });
        choice
    }
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf]) -> Option<Choice> {
    let mut choice = None;
    ui.vertical_centered_justified(|ui| {
        for command in [&general::FIRST_STEPS, &general::THINK_TWICE] {
            if widgets::button::plain(ui, &command.label, widgets::Emphasis::Normal).clicked() {
                choice = Some(Choice::Command(command));
            }
        }
    });
    widgets::heading(ui, tr!("Recent files"));
    if recent.is_empty() {
        widgets::note(ui, tr!("The files that you open or save are listed here."));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for path in recent {
        let name = file_name(path);
        if ListRow::new(Text::verbatim(name))
            .icon(Icon("file"))
            .show(ui)
            .on_hover_text(disk::shown(path).to_string_lossy())
            .clicked()
        {
            choice = Some(Choice::RecentFile(path.clone()));
        }
    }
    choice
}
