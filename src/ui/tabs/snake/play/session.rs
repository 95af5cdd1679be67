//! One game as its loop holds it. The loop decides when things happen, and this what.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crate::art::snake::Figure;
use crate::core::direction::Direction;
use crate::core::snake::autopilot::{Autopilot, Plan, Promise, default_max_ticks};
use crate::core::snake::{Fruit, Game, Recording, Replay, Status, moves};

const COUNT_FROM: u8 = 3;
const COUNT: Duration = Duration::from_millis(500);
/// Enough for a quick U-turn, and too few for the snake to lag behind the player.
const MOST_WAITING_TURNS: usize = 2;

pub enum Order {
    Turn(Direction),
    Pause,
    Resume,
    Seek(usize),
    Autopilot(bool),
    /// How many times faster than the map's tick the autopilot plays.
    Speed(u32),
    /// Asks for the moves up to the present tick.
    Moves(Sender<String>),
    #[cfg(test)]
    Beat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Countdown(u8),
    Playing,
    /// Paused, rewound or over.
    Halted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Driver {
    Person,
    /// The autopilot, until it has a plan.
    Planner,
    Pilot(Promise),
}

/// What the window shows of a game.
pub struct Snapshot {
    pub figure: Figure,
    pub fruits: Vec<Fruit>,
    pub status: Status,
    pub phase: Phase,
    pub driver: Driver,
    pub tick: usize,
    pub last_tick: usize,
    pub score: u64,
    /// The share of the board that the snake covers.
    pub filled: f32,
    /// Whether the game can still set a record.
    pub is_ranked: bool,
    /// The score at the end of a ranked game.
    pub ranked_score: Option<u64>,
    /// Whether the autopilot has stopped at its cap.
    pub is_capped: bool,
}

pub struct Session {
    recording: Recording,
    phase: Phase,
    turns: VecDeque<Direction>,
    /// While the autopilot is on, the tick at which it gives up.
    cap: Option<u64>,
    pilot: Option<(Autopilot, Promise)>,
    speed: u32,
    is_ranked: bool,
    ranked_score: Option<u64>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let mut session = Self {
            recording: Recording::new(game),
            phase: Phase::Halted,
            turns: VecDeque::new(),
            cap: None,
            pilot: None,
            speed: 1,
            is_ranked: true,
            ranked_score: None,
        };
        session.resume();
        session
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Turn(way) => self.queue(way),
            Order::Pause => self.halt(),
            Order::Resume => self.resume(),
            Order::Seek(tick) => {
                self.halt();
                self.pilot = None;
                self.recording.seek(tick);
            }
            Order::Autopilot(is_on) => {
                self.cap = is_on.then(|| self.next_cap());
                self.pilot = None;
                self.turns.clear();
                if self.phase != Phase::Halted {
                    self.resume();
                }
            }
            Order::Speed(speed) => self.speed = speed,
            Order::Moves(reply) => {
                let _ = reply.send(moves::write(&self.replay().moves));
            }
            #[cfg(test)]
            Order::Beat => self.beat(),
        }
    }

    /// The time from one [`Self::beat`] to the next, while any are due.
    pub fn period(&self) -> Option<Duration> {
        let tick = Duration::from_millis(self.game().map().tick_ms.into());
        match self.phase {
            Phase::Countdown(_) => Some(COUNT),
            Phase::Playing if self.cap.is_some() => Some(tick / self.speed),
            Phase::Playing => Some(tick),
            Phase::Halted => None,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn needs_plan(&self) -> bool {
        self.phase == Phase::Playing && self.cap.is_some() && self.pilot.is_none()
    }

    pub fn plan(&mut self, plan: Plan) {
        let promise = plan.promise(self.game());
        self.pilot = Some((Autopilot::following(plan, self.game()), promise));
    }

    /// One count of the countdown, or one tick.
    pub fn beat(&mut self) {
        match self.phase {
            Phase::Countdown(1) => self.phase = Phase::Playing,
            Phase::Countdown(count) => self.phase = Phase::Countdown(count - 1),
            Phase::Playing if !self.needs_plan() => self.tick(),
            Phase::Playing | Phase::Halted => {}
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
                (None, _) => Driver::Person,
                (_, None) => Driver::Planner,
                (_, &Some((_, promise))) => Driver::Pilot(promise),
            },
            tick: game.ticks() as usize,
            last_tick: self.recording.moves().len(),
            score: game.score(),
            filled: game.filled(),
            is_ranked: self.is_ranked,
            ranked_score: self.ranked_score,
            is_capped: self.is_capped(),
        }
    }

    fn tick(&mut self) {
        let game = self.recording.game();
        let is_rewound = (game.ticks() as usize) < self.recording.moves().len();
        self.is_ranked &= self.pilot.is_none() && !is_rewound;
        let turn = match &mut self.pilot {
            Some((pilot, _)) => pilot.next_move(game),
            None => self.turns.pop_front(),
        };
        self.recording.play(turn);
        if self.is_ranked && !self.game().is_running() {
            self.ranked_score = Some(self.game().score());
        }
        if !self.game().is_running() || self.is_capped() {
            self.halt();
        }
    }

    /// A key that would change nothing after the turns before it takes no tick.
    fn queue(&mut self, way: Direction) {
        if matches!(self.phase, Phase::Countdown(_)) {
            self.turns.clear();
        }
        let heading = self.turns.back().copied().unwrap_or(self.game().heading());
        if way != heading && way != heading.opposite() && self.turns.len() < MOST_WAITING_TURNS {
            self.turns.push_back(way);
        }
    }

    fn halt(&mut self) {
        self.phase = Phase::Halted;
        self.turns.clear();
    }

    fn resume(&mut self) {
        if self.game().is_running() {
            self.cap = self.cap.map(|_| self.next_cap());
            self.phase = self.cap.map_or(Phase::Countdown(COUNT_FROM), |_| Phase::Playing);
        }
    }

    fn next_cap(&self) -> u64 {
        self.game().ticks() + default_max_ticks(self.game())
    }

    fn is_capped(&self) -> bool {
        self.cap == Some(self.game().ticks())
    }

    /// Up to the present tick.
    pub fn replay(&self) -> Replay {
        self.recording.replay()
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }
}
