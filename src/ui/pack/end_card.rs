//! The card that says how a level ended, and offers what to do next.

use egui::{Label, RichText, Ui, UiBuilder, vec2};

use super::marks::{Badge, Mark};
use super::play::Playing;
use super::table::RETRY;
use crate::core::level::{GameLevel, Kind, with_game};
use crate::language::{Text, tr};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome, WAY_BACK, hint_or_way_back};
use crate::ui::panels::pad::{self, PadKey};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::{Caption, Emphasis};

/// The card needs at least this height.
pub const HEIGHT: f32 = VERDICT_HEIGHT + pad::KEY_HEIGHT;
const VERDICT_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, shell: &mut Shell, playing: &Playing, attempt: &dyn Attempt) {
    let standing = attempt.standing();
    let mark = Mark::of(&standing);
    let colour = theme::palette(ui).error;
    let lost = Badge { icon: Icon("x"), colour, meaning: tr!("Not this time") };
    ui.spacing_mut().item_spacing = vec2(pad::GAP, 0.0);
    verdict(ui, &mark.map_or(lost, |mark| mark.badge(ui)), detail(&standing, playing.kind));

    let mut keys = vec![PadKey::of(shell, &RETRY, tr!("Retry"))];
    if mark.is_some() {
        let way_on = PadKey::of(shell, playing.way_on(), playing.way_on().label.clone());
        keys.push(PadKey { emphasis: Emphasis::Primary, ..way_on });
    } else if let Some(controls) = attempt.controls() {
        keys.insert(0, PadKey::of(shell, controls.undo, tr!("Undo")));
        let (command, name) = hint_or_way_back(shell, controls.hint);
        keys.extend((*command == WAY_BACK).then(|| PadKey::of(shell, command, name)));
    }
    ui.columns(keys.len(), |columns| {
        for (ui, key) in columns.iter_mut().zip(&keys) {
            key.button(ui, shell);
        }
    });
}

/// Shows a badge, with its meaning as a title beside it and a sentence under that.
pub fn verdict(ui: &mut Ui, badge: &Badge, detail: Option<Text>) {
    let palette = theme::palette(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), VERDICT_HEIGHT));
    badge.paint(ui, row.min + vec2(21.0, 24.0), 20.0);
    let room = row.with_min_x(row.left() + 52.0).with_min_y(row.top() + 3.0);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
    ui.spacing_mut().item_spacing.y = 1.0;
    let title = RichText::new(&badge.meaning).font(theme::bold(17.0)).color(palette.text_strong);
    ui.add(Label::new(title).truncate());
    if let Some(detail) = detail {
        let detail = Caption::new(detail, egui::FontId::proportional(13.0), palette.text);
        ui.label(detail.fit(ui.painter(), ui.available_size()));
    }
}

fn detail(standing: &AttemptStatus, kind: Kind) -> Option<Text> {
    if let Outcome::Lost(cause) = &standing.outcome {
        return Some(cause.clone());
    }
    let taken = with_game!(kind, Game => Game::length_of_win(standing.moves))?;
    let par = standing.par.map(|par| tr!("Par is {par}.", par));
    Some(Text::join([taken].into_iter().chain(par), " "))
}
