//! The strip that stays beside the board on any screen: the game's progress, and its buttons.

use egui::{Align, FontId, Layout, Margin, Rect, Ui, UiBuilder, vec2};

use super::banner::{self, Banner};
use super::round::Round;
use super::snapshot::{Hint, Phase, Snapshot};
use super::table::{DOWN, HINT, LEFT, PAUSE, RIGHT, TAKE_BACK, UP};
use crate::core::level::{GameLevel, shown_name};
use crate::core::snake::{Aim, Cause, Map, Refusal};
use crate::language::{Argument, Text, tr};
use crate::ui::panels::attempt::hint_or_way_back;
use crate::ui::panels::pad::{self, PadKey};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{self, Caption, Emphasis, layout};

/// This fits a title and two small lines.
const WORDS_HEIGHT: f32 = 48.0;
const TITLE_HEIGHT: f32 = 20.0;

/// Its height is the same throughout a game, so the board is never covered and never moves.
pub fn show(ui: &mut Ui, shell: &mut Shell, round: &Round, game: &Snapshot) {
    let banner = banner::of(round, game, theme::palette(ui));
    let banner = banner.unwrap_or_else(|| under_way(ui, round, game));
    let is_upright = theme::is_narrow(ui) && !theme::is_sideways(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
        let own_row = if is_upright { theme::control(ui) + 2.0 } else { 0.0 };
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), WORDS_HEIGHT + own_row));
        let (above, below) = whole.split_top_bottom_at_y(whole.top() + WORDS_HEIGHT);
        let row = UiBuilder::new().max_rect(if is_upright { below } else { whole });
        let mut row = ui.new_child(row.layout(Layout::right_to_left(Align::Center)));
        row.spacing_mut().item_spacing.x = 4.0;
        shell.icon_button(&mut row, &TAKE_BACK);
        let (hint, name) = hint_or_way_back(shell, &HINT);
        if theme::is_narrow(ui) && *hint != HINT {
            shell.icon_button(&mut row, hint);
        } else {
            shell.labelled_button(&mut row, hint, name, Emphasis::Quiet);
        }
        banner::buttons(&mut row, shell, round, game);
        words(ui, if is_upright { above } else { row.available_rect_before_wrap() }, banner);
    });
}

fn words(ui: &mut Ui, room: Rect, Banner { title, ink, story }: Banner) {
    let title = Caption::new(title, theme::bold(15.0), ink).wrapping_at(13.0);
    let mut galleys = Vec::new();
    if story.english().is_empty() {
        galleys.push(title.fit(ui.painter(), room.size()));
    } else {
        let story = Caption::new(story, FontId::proportional(13.0), theme::palette(ui).text);
        galleys.push(title.fit(ui.painter(), vec2(room.width(), TITLE_HEIGHT)));
        galleys.push(story.fit(ui.painter(), room.size() - vec2(0.0, TITLE_HEIGHT)));
    }
    let height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
    let room = room.with_min_y(room.center().y - height / 2.0);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
    for galley in galleys {
        ui.label(galley);
    }
}

/// On a phone the panel is folded away, so the note and the score are given here.
fn under_way(ui: &Ui, round: &Round, game: &Snapshot) -> Banner {
    let (palette, is_narrow) = (theme::palette(ui), theme::is_narrow(ui));
    let (title, ink) = match advice(game) {
        Some(advice) => (advice, palette.warning),
        None if game.tick == 0 => {
            let par = round.search.par().map(|par| tr!("Par {par}", par));
            (Text::join([goal(&round.map)].into_iter().chain(par), " · "), palette.text_strong)
        }
        None => (progress(round, game), palette.text_strong),
    };
    let story = match game.tick {
        _ if !is_narrow => Text::EMPTY,
        0 => shown_name(&widgets::clipped(&round.map.header().note)),
        _ => tr!("Score {score}", score = game.score),
    };
    Banner { title, ink, story }
}

/// Returns the countdown, a hint, or why the last key made no move.
pub fn advice(game: &Snapshot) -> Option<Text> {
    Some(match (game.bump, &game.hint) {
        _ if let Phase::Countdown(count) = game.phase => {
            tr!("Get ready: {count}", count = usize::from(count))
        }
        (_, Hint::WayBackWanted) => tr!("Looking for the last winnable turn…"),
        _ if game.is_trapped => tr!("The snake has nowhere to go."),
        (Some((_, Refusal::Backwards)), _) => tr!("A snake cannot go backwards."),
        (Some((_, Refusal::Fatal(Cause::Body))), _) => tr!("The snake would bite itself."),
        (Some((_, Refusal::Fatal(Cause::Bomb))), _) => tr!("That is a bomb."),
        (Some(_), _) => tr!("The way is blocked."),
        (_, Hint::Way(way)) => tr!("Hint: go {way}", way),
        (_, Hint::Lacking(reason)) => reason.clone(),
        (_, Hint::Wanted) => tr!("Looking for a hint…"),
        (_, Hint::None) => return None,
    })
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
pub fn pad(ui: &mut Ui, shell: &mut Shell, can_pause: bool) {
    let key = |command, name| Some(PadKey::of(shell, command, name));
    let pause = if can_pause { key(&PAUSE, tr!("Pause")) } else { None };
    let pause = pause.map(|key| PadKey { emphasis: Emphasis::Quiet, ..key });
    let rows = [
        [None, key(&UP, tr!("a button" => "Up")), pause],
        [
            key(&LEFT, tr!("a button" => "Left")),
            key(&DOWN, tr!("a button" => "Down")),
            key(&RIGHT, tr!("a button" => "Right")),
        ],
    ];
    pad::commands(ui, shell, &rows);
}
