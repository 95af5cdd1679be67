//! A game on the screen: the window's end of the game loop.

use std::io;
use std::sync::mpsc::channel;
use std::sync::{Arc, LazyLock};

use egui::Ui;

use super::game_loop::{Clock, GameLoop, Report};
use super::scores::{MapKey, Scores};
use super::session::{Driver, Order, Phase, Snapshot};
use super::start_screen::StartScreen;
use super::table::{
    AUTOPILOT, DOWN, EXPORT_MAP, EXPORT_MOVES, LEFT, PAUSE, PLAY_AGAIN, RESTART, RESUME, RIGHT, UP,
};
use super::{GUIDE, banner, board, panel};
use crate::core::direction::Direction;
use crate::core::level::json;
use crate::core::snake::{Map, Species, Status, Tile};
use crate::language::tr;
use crate::ui::canvas::{Canvas, Coordinates, Layer};
use crate::ui::commands::{ALWAYS, when};
use crate::ui::panels::transport::Transport;
use crate::ui::shell::{FileName, Request, Shell};
use crate::ui::widgets::layout;

pub struct Round {
    pub map: Map,
    pub key: MapKey,
    pub species: Species,
    pub seed: u64,
    pub is_playtest: bool,
    pub is_new_best: bool,
    /// The autopilot's, as a multiple of the map's.
    pub speed: u32,
    pub game_loop: GameLoop,
    canvas: Canvas,
    barriers: Layer<Tile>,
    timeline: Transport,
    /// The tick that was asked for, until the loop has got there.
    sought: Option<usize>,
}

impl Round {
    pub fn start(shell: &Shell, choices: &StartScreen, clock: Clock, is_playtest: bool) -> Self {
        let (entry, species, seed) = (choices.entry(), choices.species(), choices.next_seed());
        let game_loop = GameLoop::start(&shell.ctx, entry.map.clone(), species, seed, clock);
        game_loop.order(Order::Speed(choices.speed));
        game_loop.order(Order::Autopilot(choices.has_autopilot));
        Self {
            map: entry.map.clone(),
            key: entry.key,
            species,
            seed,
            is_playtest,
            is_new_best: false,
            speed: choices.speed,
            game_loop,
            canvas: Canvas::new(Coordinates::RowAndColumn),
            barriers: Layer::default(),
            timeline: Transport::beside_steering(),
            sought: None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.game_loop.report().is_none_or(|report| report.snapshot.phase != Phase::Halted)
    }

    pub fn pause(&mut self) {
        self.timeline.pause();
        self.game_loop.order(Order::Pause);
    }

    pub fn enter_score(&mut self, scores: &mut Scores) {
        if let Some(score) = self.game_loop.report().and_then(|it| it.snapshot.ranked_score) {
            self.is_new_best |= scores.enter(self.key, self.species, score);
        }
    }

    /// Says whether the player wants a new game in place of this one.
    pub fn commands(&mut self, shell: &mut Shell, has_autopilot: &mut bool) -> bool {
        let Some(Report { snapshot, .. }) = self.game_loop.report() else { return false };
        self.sought = self.sought.filter(|&tick| tick != snapshot.tick);
        if snapshot.phase == Phase::Halted {
            if shell.offer(&RESUME, when(snapshot.status == Status::Running, &tr!("Rewind first")))
            {
                self.timeline.pause();
                self.sought = None;
                self.game_loop.order(Order::Resume);
            }
            self.with_timeline(&snapshot, |timeline, tick| {
                timeline.commands(shell, tick, snapshot.last_tick);
            });
        } else {
            if shell.offer(&PAUSE, ALWAYS) {
                self.pause();
            }
            let can_steer =
                when(snapshot.driver == Driver::Person, &tr!("The autopilot is steering"));
            for (command, way) in [&UP, &RIGHT, &DOWN, &LEFT].into_iter().zip(Direction::ALL) {
                if shell.offer(command, can_steer) {
                    self.game_loop.order(Order::Turn(way));
                }
            }
        }
        if shell.offer_switch(&AUTOPILOT, ALWAYS, *has_autopilot) {
            *has_autopilot ^= true;
            self.game_loop.order(Order::Autopilot(*has_autopilot));
        }
        self.export_commands(shell, &snapshot);
        self.canvas.commands(shell);
        // Enter starts anew only when there is no game to lose.
        shell.offer(if snapshot.status == Status::Running { &RESTART } else { &PLAY_AGAIN }, ALWAYS)
    }

    fn export_commands(&mut self, shell: &mut Shell, snapshot: &Snapshot) {
        if shell.offer(&EXPORT_MOVES, when(snapshot.tick > 0, &tr!("No move has been made yet"))) {
            let (reply, moves) = channel();
            self.pause();
            self.game_loop.order(Order::Moves(reply));
            let moves = LazyLock::new(move || moves.recv());
            shell.request(Request::Write {
                name: FileName::Whole(self.moves_file_name()),
                content: Arc::new(move |out| {
                    writeln!(out, "{}", moves.as_ref().map_err(|&error| io::Error::other(error))?)
                }),
            });
        }
        if shell.offer(&EXPORT_MAP, ALWAYS) {
            let map = self.map.clone();
            self.pause();
            shell.request(Request::Write {
                name: FileName::Whole("map.json".into()),
                content: Arc::new(move |out| out.write_all(json::write(&map).as_bytes())),
            });
        }
    }

    /// It names the species and the seed, which the moves cannot hold and a replay needs.
    pub fn moves_file_name(&self) -> String {
        format!("{}-{}.txt", self.species, self.seed)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, scores: &Scores) {
        let Some(report) = self.game_loop.report() else {
            layout::centre(ui, |_| ());
            return;
        };
        let snapshot = &*report.snapshot;
        layout::inspector(ui, None, |ui| {
            panel::show(ui, shell, self, snapshot, scores);
            GUIDE.show(ui);
        });
        layout::bottom(ui, |ui| {
            self.with_timeline(snapshot, |timeline, tick| {
                timeline.bar(ui, shell, tick, snapshot.last_tick, &[]);
            });
        });
        layout::centre(ui, |ui| {
            let room = ui.max_rect();
            let head =
                board::show(ui, shell, &mut self.canvas, &mut self.barriers, &self.map, &report);
            // While the player scrubs, the board is what matters.
            if !self.timeline.is_playing() {
                banner::show(ui, shell, room, head, self, snapshot);
            }
        });
        shell.hint(match (snapshot.phase, snapshot.driver) {
            _ if snapshot.status != Status::Running => {
                tr!("Enter plays again · Drag the timeline to rewind")
            }
            (Phase::Halted, _) => {
                tr!("Enter or Space plays on · R restarts · Drag the timeline to rewind")
            }
            (_, Driver::Person) => tr!("The arrow keys or WASD turn · Space pauses"),
            _ => tr!("The autopilot is steering · T takes over · Space pauses"),
        });
    }

    /// Lets `control` move the tick on show, and has the loop follow.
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
            self.game_loop.order(Order::Seek(tick));
        }
    }
}
