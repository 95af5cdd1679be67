//! The strip that stays beside the board on any screen: the game's progress, and its buttons.

use egui::{Align, Layout, Margin, Ui, vec2};

use super::round::{Purpose, Round};
use super::snapshot::{Hint, Phase, Snapshot};
use super::table::{DOWN, HINT, LEFT, PAUSE, RIGHT, TAKE_BACK, UP};
use crate::core::snake::{Aim, Map};
use crate::language::{Argument, Text, tr};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{Caption, Emphasis, layout};

pub fn show(ui: &mut Ui, shell: &mut Shell, round: &Round, game: &Snapshot) {
    let palette = theme::palette(ui);
    let (text, ink) = match &game.hint {
        Hint::Way(way) => (tr!("Hint: go {way}", way), palette.warning),
        Hint::Lacking(reason) => (reason.clone(), palette.warning),
        Hint::Wanted => (tr!("Looking for a hint…"), palette.text_weak),
        Hint::None if game.tick == 0 => (goal(&round.map), palette.text_strong),
        // Outside an attempt, a banner says that the game is paused.
        Hint::None if round.purpose == Purpose::Attempt && game.phase == Phase::Waiting => {
            (Text::join([tr!("Paused"), progress(round, game)], " · "), palette.text_strong)
        }
        Hint::None => (progress(round, game), palette.text_strong),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
        let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            shell.icon_button(ui, &TAKE_BACK);
            shell.labelled_button(ui, &HINT, tr!("Hint"), Emphasis::Quiet);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let room = vec2(ui.available_width(), size.y);
                ui.label(Caption::new(text, theme::bold(15.0), ink).fit(ui.painter(), room));
            });
        });
    });
}

pub fn goal(map: &Map) -> Text {
    map.goal.map_or(tr!("Fill the board"), |goal| goal.to_text())
}

fn progress(round: &Round, game: &Snapshot) -> Text {
    let (done, tick) = (game.achieved, game.tick);
    let Some(goal) = round.map.goal else {
        return tr!("{done} of {n} cell" | "{done} of {n} cells" % game.cells_to_win, done);
    };
    let time = match (goal.within, round.search.par()) {
        _ if goal.aim == Aim::Survive => return goal.progress(done),
        (None, None) => tr!("tick {tick}", tick),
        (None, Some(par)) => tr!("tick {tick}, par {par}", tick, par),
        (Some(limit), None) => tr!("tick {tick} of {limit}", tick, limit),
        (Some(limit), Some(par)) => tr!("tick {tick} of {limit}, par {par}", tick, limit, par),
    };
    Text::join([goal.progress(done), time], " · ")
}

/// Shows steering buttons, for a screen without keys. A swipe steers too.
pub fn pad(ui: &mut Ui, shell: &mut Shell, game: &Snapshot) {
    let pause = (game.phase == Phase::Playing).then_some(&PAUSE);
    layout::actions(ui, |ui| {
        for row in [[None, Some(&UP), pause], [Some(&LEFT), Some(&DOWN), Some(&RIGHT)]] {
            ui.columns_const(|columns: &mut [Ui; 3]| {
                for (ui, command) in columns.iter_mut().zip(row) {
                    let emphasis =
                        if command == pause { Emphasis::Quiet } else { Emphasis::Normal };
                    if let Some(command) = command {
                        ui.vertical_centered_justified(|ui| {
                            shell.labelled_button(ui, command, Text::EMPTY, emphasis)
                        });
                    }
                }
            });
        }
    });
}
