//! A game on the screen: the window's end of the game loop.

use std::sync::Arc;

use egui::{Context, Ui};

use super::game_loop::{Clock, GameLoop, LoopState};
use super::scores::{MapKey, Scores};
use super::session::{LoopCommand, StartMode};
use super::snapshot::{Driver, Hint, Phase, Snapshot};
use super::table::{
    AUTOPILOT, CHOOSE, DOWN, END_PLAYTEST, HINT, LEFT, PAUSE, PLAIN_FRUIT, PLAY_AGAIN, RESTART,
    RESUME, RIGHT, TAKE_BACK, UP,
};
use super::{GUIDE, board, fresh_seed, panel, strip};
use crate::core::answer::Effort;
use crate::core::direction::Direction;
use crate::core::snake::{Map, Replay, Solution, Species, Status, Tile, moves};
use crate::language::tr;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::commands::{ALWAYS, Command, general, when};
use crate::ui::panels::answer::Search;
use crate::ui::panels::attempt::{Replayable, SavedGame, WAY_BACK};
use crate::ui::panels::transport::Transport;
use crate::ui::shell::Shell;
use crate::ui::widgets::layout;

const STEERING: [&Command; 4] = [&UP, &RIGHT, &DOWN, &LEFT];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Game,
    /// The game was started from the Map tab, and returns there.
    Playtest,
    /// The game is a level of a pack.
    Attempt,
}

impl Purpose {
    /// Returns the command that leaves the game.
    pub fn way_out(self) -> &'static Command {
        if self == Self::Playtest { &END_PLAYTEST } else { &CHOOSE }
    }
}

/// The new game that the player wants in place of this one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Restart {
    AsItIs,
    WithPlainFruit,
}

pub struct Round {
    pub map: Map,
    pub key: MapKey,
    pub species: Species,
    pub seed: u64,
    pub purpose: Purpose,
    pub is_new_best: bool,
    /// The autopilot and replays run at this multiple of the map's speed.
    pub speed: u32,
    pub search: Search<Solution>,
    pub game_loop: GameLoop,
    canvas: Canvas,
    barriers: Layer<Tile>,
    timeline: Transport,
    /// The tick that was asked for, until the loop has got there.
    sought: Option<usize>,
    had_keys: bool,
    restarted: Vec<SavedGame>,
    /// How many saved games were sent to the loop, and the last of them.
    restoring: (usize, SavedGame),
}

impl Round {
    /// The map must be playable.
    pub fn start(
        shell: &Shell,
        game: Replay,
        opening: StartMode,
        purpose: Purpose,
        clock: Clock,
    ) -> Self {
        let (map, species) = (game.map.clone(), game.species);
        let mut search = Search::default();
        if map.fruits_to_par().is_ok() {
            search.start(&shell.ctx, &map.played_as(species), Effort::Normal);
        }
        shell.ctx.request_repaint();
        Self {
            key: MapKey::of(&map),
            search,
            map,
            species,
            seed: game.seed,
            purpose,
            is_new_best: false,
            speed: 1,
            game_loop: GameLoop::start(&shell.ctx, game, opening, clock),
            canvas: Canvas::without_rulers(),
            barriers: Layer::default(),
            timeline: Transport::beside_steering(),
            sought: None,
            had_keys: false,
            restarted: Vec::new(),
            restoring: Default::default(),
        }
    }

    /// Returns the game up to the tick that is shown.
    pub fn replay(&self) -> Replay {
        let (map, moves) = (self.map.clone(), self.game_loop.moves());
        Replay { map, species: self.species, seed: self.seed, moves }
    }

    /// Returns whether the game's clock is running.
    pub fn is_live(&self) -> bool {
        let phase = self.game_loop.state().map(|state| state.snapshot.phase);
        !matches!(phase, Some(Phase::Halted | Phase::Waiting))
    }

    /// An attempt has no Resume button, so it waits for the next turn instead.
    pub fn pause(&mut self) {
        self.timeline.pause();
        let is_attempt = self.purpose == Purpose::Attempt;
        self.game_loop.send(if is_attempt { LoopCommand::Wait } else { LoopCommand::Pause });
    }

    /// Pauses when the game loses the keyboard to another window, a menu or a dialog.
    pub fn pause_without_keys(&mut self, ui: &Ui) {
        let has_keys = ui.input(|input| input.focused)
            && !ui.any_popup_open()
            && ui.memory(|memory| memory.top_modal_layer().is_none());
        if std::mem::replace(&mut self.had_keys, has_keys) && !has_keys && self.is_live() {
            self.pause();
        }
    }

    pub fn enter_score(&mut self, scores: &mut Scores) {
        if let Some(score) = self.snapshot().and_then(|game| game.ranked_score) {
            self.is_new_best |= scores.enter(self.key, self.species, score);
        }
    }

    /// Returns the game as the loop last published it, unless a saved game is on its way there.
    pub fn snapshot(&self) -> Option<Arc<Snapshot>> {
        let snapshot = self.game_loop.state()?.snapshot;
        (snapshot.restored == self.restoring.0).then_some(snapshot)
    }

    pub fn follow_par(&mut self, ctx: &Context) {
        self.search.poll();
        if let Some(win) = self.snapshot().filter(|game| game.status == Status::Won) {
            self.search.check_win(ctx, &self.map.played_as(self.species), win.tick);
        }
    }

    /// Offers steering, pausing, hints and taking back, which an attempt has too.
    pub fn playing_commands(&mut self, shell: &mut Shell, game: &Snapshot) {
        let is_by_hand = matches!(game.driver, Driver::Person | Driver::Replay);
        let is_by_hand = when(is_by_hand, &tr!("The autopilot is steering"));
        let is_running = when(game.status == Status::Running, &tr!("Rewind first"));
        let is_lost = game.status.death().is_some() || game.is_trapped;
        let is_stuck = is_lost || matches!(game.hint, Hint::Lacking(_));
        let mut offers = vec![if is_stuck && game.tick > 0 && self.map.fruits_to_par().is_ok() {
            (&WAY_BACK, is_by_hand, LoopCommand::WayBack)
        } else {
            (&HINT, is_by_hand.and(is_running), LoopCommand::Hint)
        }];
        let has_past = game.tick > 0 || !self.restarted.is_empty();
        let can_undo = is_by_hand.and(when(has_past, &tr!("No move has been made yet")));
        if shell.offer(&TAKE_BACK, can_undo) | shell.offer(&general::UNDO, can_undo) {
            if self.saved().moves.is_empty() {
                self.undo_restart();
            } else {
                self.send(LoopCommand::TakeBack);
            }
        }
        if game.phase != Phase::Halted {
            let turns = STEERING.into_iter().zip(Direction::ALL);
            offers
                .extend(turns.map(|(command, way)| (command, is_by_hand, LoopCommand::Turn(way))));
        }
        if !matches!(game.phase, Phase::Halted | Phase::Waiting) {
            if shell.offer(&PAUSE, ALWAYS) {
                self.pause();
            }
        } else if (self.purpose != Purpose::Attempt || is_running.is_ok())
            && !(self.map.turn_based && game.driver == Driver::Person)
        {
            offers.push((&RESUME, is_running, LoopCommand::Resume));
        }
        for (command, availability, effect) in offers {
            if shell.offer(command, availability) {
                self.send(effect);
            }
        }
        self.canvas.commands(shell);
    }

    fn send(&mut self, command: LoopCommand) {
        self.timeline.pause();
        self.sought = None;
        self.game_loop.send(command);
    }

    pub fn commands(&mut self, shell: &mut Shell, has_autopilot: &mut bool) -> Option<Restart> {
        let LoopState { snapshot, .. } = self.game_loop.state()?;
        self.sought = self.sought.filter(|&tick| tick != snapshot.tick);
        self.follow_par(&shell.ctx);
        self.playing_commands(shell, &snapshot);
        if snapshot.phase == Phase::Halted || (self.map.turn_based && !self.is_live()) {
            self.with_timeline(&snapshot, |timeline, tick| {
                timeline.commands(shell, tick, snapshot.last_tick);
            });
        }
        if shell.offer_switch(&AUTOPILOT, ALWAYS, *has_autopilot) {
            *has_autopilot ^= true;
            self.game_loop.send(LoopCommand::Autopilot(*has_autopilot));
        }
        self.export_commands(shell, &snapshot);
        let has_other_fruit = when(!self.map.fruit.is_plain(), &tr!("The map has no other fruit"));
        let plain = shell.offer(&PLAIN_FRUIT, has_other_fruit).then_some(Restart::WithPlainFruit);
        // Enter restarts only when the game is over, so it cannot lose a running one.
        let restart = if snapshot.status == Status::Running { &RESTART } else { &PLAY_AGAIN };
        shell.offer(restart, ALWAYS).then_some(Restart::AsItIs).or(plain)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, scores: &Scores) {
        self.pause_without_keys(ui);
        let Some(state) = self.game_loop.state() else { return layout::centre(ui, |_| ()) };
        let snapshot = &*state.snapshot;
        layout::inspector(ui, None, |ui| {
            panel::show(ui, shell, self, snapshot, scores);
            GUIDE.show(ui);
        });
        layout::actions(ui, |ui| strip::pad(ui, shell, snapshot.phase == Phase::Playing));
        layout::bottom(ui, |ui| {
            self.with_timeline(snapshot, |timeline, tick| {
                timeline.bar(ui, shell, tick, snapshot.last_tick, &[]);
            });
        });
        layout::centre(ui, |ui| {
            strip::show(ui, shell, self, snapshot);
            self.show_board(ui, shell, &state);
        });
        shell.hint(match (snapshot.phase, snapshot.driver) {
            _ if snapshot.status != Status::Running => {
                tr!("Enter plays again · Drag the timeline to rewind")
            }
            (Phase::Halted, _) => {
                tr!("Enter or Space plays on · R restarts · Drag the timeline to rewind")
            }
            (Phase::Waiting, _) if self.map.turn_based => {
                tr!("Each arrow key makes one move · U takes it back · R restarts")
            }
            (Phase::Waiting, _) => tr!("An arrow key or a swipe sets the snake off"),
            (_, Driver::Replay) => tr!("This is a replay · An arrow key takes over · Space pauses"),
            (_, Driver::Person) => tr!("The arrow keys or WASD turn · Space pauses"),
            _ => tr!("The autopilot is steering · T takes over · Space pauses"),
        });
    }

    pub fn show_board(&mut self, ui: &mut Ui, shell: &mut Shell, state: &LoopState) {
        self.canvas.steer_by_swipes(STEERING);
        board::show(ui, shell, &mut self.canvas, &mut self.barriers, &self.map, state);
    }

    /// Lets `control` change the shown tick, and makes the loop seek to it.
    fn with_timeline(
        &mut self,
        snapshot: &Snapshot,
        control: impl FnOnce(&mut Transport, &mut usize),
    ) {
        let shown = self.sought.unwrap_or(snapshot.tick);
        let mut tick = shown;
        control(&mut self.timeline, &mut tick);
        if tick != shown {
            self.sought = Some(tick);
            self.game_loop.send(LoopCommand::Seek(tick));
        }
    }
}

impl Replayable for Round {
    fn saved(&self) -> SavedGame {
        let Some(game) = self.snapshot() else { return self.restoring.1.clone() };
        // Against a clock, a game that has been taken back can only go on as an assisted one.
        let is_rewound = game.tick < game.last_tick && !self.map.turn_based;
        let moves = moves::write(&self.game_loop.moves());
        SavedGame { moves, seed: self.seed, is_assisted: !game.is_ranked || is_rewound }
    }

    /// A new game keeps its seed in the Play tab, where the user may have fixed it.
    fn restore(&mut self, game: &SavedGame) {
        if *game != SavedGame::default() {
            self.seed = game.seed;
        } else if self.purpose == Purpose::Attempt {
            self.seed = fresh_seed();
        }
        let game = SavedGame { seed: self.seed, ..game.clone() };
        self.is_new_best = false;
        self.restoring = (self.restoring.0 + 1, game.clone());
        self.send(LoopCommand::Restore(game));
    }

    fn restarted(&mut self) -> &mut Vec<SavedGame> {
        &mut self.restarted
    }
}
