//! The state of one game inside the loop. The loop decides when things happen, and this decides
//! what.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use egui::mutex::Mutex;

use super::snapshot::{Driver, Hint, Phase, Snapshot};
use crate::art::snake::Figure;
use crate::core::direction::Direction;
use crate::core::snake::autopilot::{Autopilot, Guarantee, Plan, default_max_ticks};
use crate::core::snake::moves::{self, Move};
use crate::core::snake::{Game, Recording, Refusal, Replay};
use crate::language::Text;
use crate::ui::panels::attempt::SavedGame;

const COUNT_FROM: u8 = 3;
const COUNT: Duration = Duration::from_millis(500);
/// Two turns allow a quick U-turn, and are too few for the snake to lag behind the player.
const MOST_WAITING_TURNS: usize = 2;
/// Taking back undoes this many milliseconds of play.
const TAKEN_BACK_MS: u32 = 1200;

/// The moves so far, which the window may read at any time.
pub type MoveLog = Arc<Mutex<Vec<Move>>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StartMode {
    Countdown,
    AtAKey,
    /// The given moves are replayed, starting at this tick.
    Replay(usize),
}

#[derive(Clone)]
pub enum LoopCommand {
    Turn(Direction),
    Pause,
    /// Stops until the next turn.
    Wait,
    Resume,
    Hint,
    WayBack,
    TakeBack,
    Restore(SavedGame),
    Seek(usize),
    Autopilot(bool),
    /// How many times faster than the map's tick the autopilot or a replay plays.
    Speed(u32),
    #[cfg(test)]
    Beat,
    #[cfg(test)]
    Panic,
}

pub struct Session {
    recording: Recording,
    log: MoveLog,
    is_replay: bool,
    hint: Hint,
    phase: Phase,
    turns: VecDeque<Direction>,
    /// While the autopilot is on, this is the tick at which it gives up.
    cap: Option<u64>,
    pilot: Option<(Autopilot, Guarantee)>,
    speed: u32,
    is_ranked: bool,
    ranked_score: Option<u64>,
    bump: Option<(Direction, Refusal)>,
    restored: usize,
}

impl Session {
    /// `log` holds the moves of a replay, and is otherwise empty.
    pub fn new(game: Game, opening: StartMode, log: MoveLog) -> Self {
        let mut recording = Recording::new(game);
        let is_replay = matches!(opening, StartMode::Replay(_));
        log.lock().iter().for_each(|&turn| recording.play(turn));
        let mut session = Self {
            recording,
            log,
            is_replay,
            hint: Hint::None,
            phase: Phase::Halted,
            turns: VecDeque::new(),
            cap: None,
            pilot: None,
            speed: 1,
            is_ranked: !is_replay,
            ranked_score: None,
            bump: None,
            restored: 0,
        };
        if let StartMode::Replay(tick) = opening {
            session.seek(tick);
        }
        let is_waiting = opening == StartMode::AtAKey;
        session.obey(if is_waiting { LoopCommand::Wait } else { LoopCommand::Resume });
        session
    }

    pub fn obey(&mut self, command: LoopCommand) {
        self.bump = None;
        match command {
            LoopCommand::Turn(way) if self.game().map().turn_based => self.step(way),
            LoopCommand::Turn(way) => self.queue(way),
            LoopCommand::Pause if self.phase == Phase::Waiting => {}
            LoopCommand::Pause => self.halt(),
            LoopCommand::Wait => self.wait(),
            LoopCommand::Resume => self.resume(),
            LoopCommand::Hint if self.game().is_running() => {
                self.wait();
                self.ask_for(Hint::Wanted);
            }
            LoopCommand::Hint => {}
            LoopCommand::WayBack => self.ask_for(Hint::WayBackWanted),
            LoopCommand::Restore(game) => self.restore(&game),
            LoopCommand::TakeBack => {
                let map = self.game().map();
                let ticks = if map.turn_based { 1 } else { TAKEN_BACK_MS.div_ceil(map.tick_ms) };
                self.seek(self.now().saturating_sub(ticks as usize));
                self.wait();
            }
            LoopCommand::Seek(tick) => self.seek(tick),
            LoopCommand::Autopilot(is_on) => {
                self.cap = is_on.then(|| self.next_cap());
                self.is_replay &= !is_on;
                self.pilot = None;
                self.turns.clear();
                if self.phase != Phase::Halted && (is_on || self.phase != Phase::Waiting) {
                    self.resume();
                }
            }
            LoopCommand::Speed(speed) => self.speed = speed,
            #[cfg(test)]
            LoopCommand::Beat => self.beat(),
            #[cfg(test)]
            LoopCommand::Panic => panic!("tangled"),
        }
        if self.game().map().turn_based && self.cap.is_none() && !self.is_replay {
            self.wait();
        }
    }

    /// Returns the time from one [`Self::beat`] to the next, while any are due.
    pub fn period(&self) -> Option<Duration> {
        let tick = Duration::from_millis(self.game().map().tick_ms.into());
        match self.phase {
            Phase::Countdown(_) => Some(COUNT),
            Phase::Playing if self.cap.is_some() || self.is_replay => Some(tick / self.speed),
            Phase::Playing => Some(tick),
            Phase::Waiting | Phase::Halted => None,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn needs_plan(&self) -> bool {
        self.phase == Phase::Playing && self.cap.is_some() && self.pilot.is_none()
    }

    pub fn plan(&mut self, plan: Plan) {
        let guarantee = plan.guarantee(self.game());
        self.pilot = Some((Autopilot::following(plan, self.game()), guarantee));
    }

    pub fn needs_hint(&self) -> bool {
        self.hint == Hint::Wanted
    }

    pub fn needs_way_back(&self) -> bool {
        self.hint == Hint::WayBackWanted
    }

    pub fn go_back(&mut self, tick: Option<usize>) {
        self.seek(tick.unwrap_or(self.now()));
        self.wait();
    }

    pub fn give_hint(&mut self, hint: Option<Result<Direction, Text>>) {
        self.hint = hint.map_or(Hint::None, |hint| hint.map_or_else(Hint::Lacking, Hint::Way));
    }

    /// Advances the countdown by one, or the game by one tick.
    pub fn beat(&mut self) {
        match self.phase {
            Phase::Countdown(1) => self.phase = Phase::Playing,
            Phase::Countdown(count) => self.phase = Phase::Countdown(count - 1),
            Phase::Playing if !self.needs_plan() => self.tick(),
            Phase::Playing | Phase::Waiting | Phase::Halted => {}
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let game = self.game();
        Snapshot {
            figure: Figure::of(game),
            fruits: game.fruits().collect(),
            status: game.status(),
            phase: self.phase,
            driver: match (self.cap, &self.pilot) {
                _ if self.is_replay => Driver::Replay,
                (None, _) => Driver::Person,
                (_, None) => Driver::Planner,
                (_, &Some((_, guarantee))) => Driver::Pilot(guarantee),
            },
            tick: self.now(),
            last_tick: self.recording.moves().len(),
            score: game.score(),
            length: game.length(),
            bump: self.bump,
            is_trapped: game.is_trapped(),
            restored: self.restored,
            achieved: game.achieved().unwrap_or((game.cells_to_win() - game.cells_left()) as u64),
            cells_to_win: game.cells_to_win(),
            served: game.served(),
            hint: self.hint.clone(),
            filled: game.filled(),
            is_ranked: self.is_ranked,
            ranked_score: self.ranked_score,
            is_capped: self.is_capped(),
        }
    }

    fn tick(&mut self) {
        self.hint = Hint::None;
        if self.is_replay {
            self.recording.seek(self.now() + 1);
            if !self.is_rewound() {
                self.halt();
            }
            return;
        }
        let game = self.recording.game();
        self.is_ranked &= self.pilot.is_none() && !self.is_helped_by_rewind();
        let turn = match &mut self.pilot {
            Some((pilot, _)) => pilot.next_move(game),
            None => self.turns.pop_front(),
        };
        let mut log = self.log.lock();
        log.truncate(self.now());
        log.push(turn);
        drop(log);
        self.recording.play(turn);
        if self.is_ranked {
            self.ranked_score = self.ranked_score.max(Some(self.game().score()));
        }
        if !self.game().is_running() || self.is_capped() {
            self.halt();
        }
    }

    /// Makes one tick of a turn-based game, or else a bump.
    fn step(&mut self, way: Direction) {
        if !self.game().is_running() {
            return;
        }
        self.is_replay = false;
        self.bump = self.game().refusal(way).map(|refusal| (way, refusal));
        if self.bump.is_none() {
            self.turns.extend((way != self.game().heading()).then_some(way));
            self.tick();
        }
    }

    fn restore(&mut self, saved: &SavedGame) {
        let Ok(game) = Game::new(self.game().map(), self.game().species(), saved.seed) else {
            return;
        };
        self.recording = Recording::new(game);
        for turn in moves::read(&saved.moves).unwrap_or_default() {
            self.recording.play(turn);
        }
        *self.log.lock() = self.recording.moves().to_vec();
        self.hint = Hint::None;
        self.is_replay = false;
        self.is_ranked = !saved.is_assisted;
        self.ranked_score = None;
        self.restored += 1;
        self.wait();
    }

    /// Queues a turn, unless it would change nothing after those already queued. Any key takes over
    /// a replay, and any key but straight back ends a wait.
    fn queue(&mut self, way: Direction) {
        if matches!(self.phase, Phase::Countdown(_)) {
            self.turns.clear();
        }
        let heading = self.turns.back().copied().unwrap_or(self.game().heading());
        self.is_replay = false;
        if self.phase == Phase::Waiting && way != heading.opposite() {
            (self.phase, self.hint) = (Phase::Playing, Hint::None);
        }
        if way != heading && way != heading.opposite() && self.turns.len() < MOST_WAITING_TURNS {
            self.turns.push_back(way);
        }
    }

    fn ask_for(&mut self, hint: Hint) {
        self.hint = hint;
        self.is_ranked = false;
    }

    fn halt(&mut self) {
        self.phase = Phase::Halted;
        self.turns.clear();
    }

    /// Stops, and hands the steering to the player.
    fn wait(&mut self) {
        self.halt();
        if self.game().is_running() {
            self.phase = Phase::Waiting;
            self.is_replay = false;
            (self.cap, self.pilot) = (None, None);
        }
    }

    fn seek(&mut self, tick: usize) {
        self.halt();
        (self.pilot, self.hint) = (None, Hint::None);
        self.recording.seek(tick);
    }

    fn resume(&mut self) {
        self.is_replay &= self.is_rewound();
        if self.game().is_running() {
            self.cap = self.cap.map(|_| self.next_cap());
            let is_by_hand = self.cap.is_none() && !self.is_replay;
            self.phase = if is_by_hand { Phase::Countdown(COUNT_FROM) } else { Phase::Playing };
        }
    }

    fn now(&self) -> usize {
        self.game().ticks() as usize
    }

    fn is_rewound(&self) -> bool {
        self.now() < self.recording.moves().len()
    }

    /// Undo is free in a turn-based game.
    fn is_helped_by_rewind(&self) -> bool {
        self.is_rewound() && !self.game().map().turn_based
    }

    fn next_cap(&self) -> u64 {
        self.game().ticks() + default_max_ticks(self.game())
    }

    fn is_capped(&self) -> bool {
        self.cap == Some(self.game().ticks())
    }

    /// Returns the game up to the current tick.
    pub fn replay(&self) -> Replay {
        self.recording.replay()
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }
}
