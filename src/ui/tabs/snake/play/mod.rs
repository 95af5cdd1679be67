//! The Play tab: live Snake.

mod banner;
mod board;
mod game_loop;
mod panel;
mod round;
mod scores;
mod session;
mod start_screen;
mod table;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use egui::Ui;

use super::Shared;
use crate::art::snake::draw_fruit;
use crate::art::{Palette, Pen, pt};
use crate::core::snake::{FruitKind, Map, playable};
use crate::language::tr;
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Table, general, when};
use crate::ui::panels::Guide;
use crate::ui::panels::transport;
use crate::ui::shell::{Shell, Tab};
use game_loop::Clock;
use round::Round;
use scores::Scores;
use start_screen::StartScreen;
use table::{AUTOPILOT, CHOOSE, END_PLAYTEST, INTERRUPT, RESTART, START};

static GUIDE: Guide = Guide {
    rules: &[
        tr!("Eat fruit before its ring runs out. Fill the board to win. Star scores double."),
        tr!("Solid borders and your own body are deadly. So are barriers, except to Kitty."),
    ],
    legend: &[
        (
            |pen, palette| sketch(pen, palette, FruitKind::Simple),
            tr!("Simple: 1 point, and you grow"),
        ),
        (|pen, palette| sketch(pen, palette, FruitKind::Big), tr!("Big: 2 points, and you grow")),
        (|pen, palette| sketch(pen, palette, FruitKind::Bomb), tr!("Bomb: deadly")),
        (
            |pen, palette| sketch(pen, palette, FruitKind::Decrease),
            tr!("Decrease: back to your first length"),
        ),
    ],
    keys: &[
        &table::UP,
        &table::LEFT,
        &table::DOWN,
        &table::RIGHT,
        &table::PAUSE,
        &RESTART,
        &AUTOPILOT,
    ],
};

fn sketch(pen: &mut dyn Pen, palette: &Palette, kind: FruitKind) {
    draw_fruit(pen, palette, kind, pt(0.5, 0.5), 0.95);
}

pub fn tables() -> Vec<Table> {
    vec![table::TABLE, transport::TABLE_BESIDE_STEERING, canvas::TABLE]
}

pub struct PlayTab {
    /// The level of the Map tab.
    edited_map: Map,
    choices: StartScreen,
    round: Option<Round>,
    /// Read when the tab is first shown.
    scores: Option<Scores>,
    clock: Clock,
    had_keys: bool,
}

impl PlayTab {
    pub fn new(shared: Rc<Shared>) -> Self {
        Self {
            edited_map: Map::default(),
            choices: StartScreen::new(shared),
            round: None,
            scores: None,
            clock: Clock::default(),
            had_keys: false,
        }
    }

    /// Tells it the level of the Map tab, which the next game may be played on.
    pub fn follow(&mut self, edited_map: Map) {
        self.edited_map = edited_map;
    }

    fn start(&mut self, shell: &Shell, is_playtest: bool) {
        let is_playable = playable(&self.choices.entry().map).is_ok();
        self.round =
            is_playable.then(|| Round::start(shell, &self.choices, self.clock, is_playtest));
        self.had_keys = false;
        shell.ctx.request_repaint();
    }

    fn start_screen_commands(&mut self, shell: &mut Shell) {
        self.choices.follow_editor(&self.edited_map);
        self.choices.commands(shell);
        shell.toggle(&AUTOPILOT, &mut self.choices.has_autopilot);
        let is_playable = playable(&self.choices.entry().map).is_ok();
        if shell
            .offer(&START, when(is_playable, &tr!("Mend the map's errors in the Map tab first")))
        {
            self.start(shell, false);
        }
    }
}

impl Tab for PlayTab {
    fn commands(&mut self, shell: &mut Shell) {
        let scores = self.scores.get_or_insert_with(|| Scores::load(shell));
        scores.tell_failures(shell);
        self.round.take_if(|round| round.game_loop.has_died());
        if let Some(round) = &mut self.round {
            round.enter_score(scores);
            self.choices.speed = round.speed;
        }
        if self.choices.shared.wants_playtest.take() {
            self.choices.follow_editor(&self.edited_map);
            self.choices.choose_playtest();
            self.start(shell, true);
        }
        let Some(round) = &mut self.round else { return self.start_screen_commands(shell) };
        let wants_restart = round.commands(shell, &mut self.choices.has_autopilot);
        let is_playtest = round.is_playtest;
        if wants_restart {
            self.choices.follow_editor(&self.edited_map);
            self.start(shell, is_playtest);
        } else if is_playtest {
            if shell.offer(&END_PLAYTEST, ALWAYS) {
                self.round = None;
                shell.choose(&general::MAP_TAB);
            }
        } else {
            // One Esc only pauses, so that a slip loses no game.
            let is_live = round.is_live();
            if is_live && shell.offer(&INTERRUPT, ALWAYS) {
                round.pause();
            }
            if shell.offer(&CHOOSE, when(!is_live, &tr!("Pause the game first"))) {
                self.round = None;
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let scores = self.scores.get_or_insert_with(|| Scores::load(shell));
        let Some(round) = &mut self.round else { return self.choices.show(ui, shell, scores) };
        // A menu or a dialog takes the keys just as another window does.
        let has_keys = ui.input(|input| input.focused)
            && !ui.any_popup_open()
            && ui.memory(|memory| memory.top_modal_layer().is_none());
        if std::mem::replace(&mut self.had_keys, has_keys) && !has_keys && round.is_live() {
            round.pause();
        }
        round.show(ui, shell, scores);
    }

    fn leave(&mut self) {
        if let Some((round, scores)) = self.round.as_mut().zip(self.scores.as_mut()) {
            round.pause();
            round.enter_score(scores);
        }
    }
}
