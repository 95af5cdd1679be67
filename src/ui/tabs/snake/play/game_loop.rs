//! Runs a game at its tick rate, independent of the frame rate. On a desktop it has its own thread.

use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use egui::Context;
use egui::mutex::Mutex;

use super::session::{LoopCommand, MoveLog, Session, StartMode};
use super::snapshot::{Phase, Snapshot};
use crate::core::direction::Direction;
use crate::core::snake::Replay;
use crate::core::snake::autopilot::{Plan, hint};
use crate::core::snake::moves::Move;
use crate::language::Text;
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::platform::{self, Inbox, Instant, Outbox, PendingWork, WorkTracker};

/// Ticks that are quicker than this run in batches, since no screen could show them all.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

/// A move or a bump of a turn-based game is drawn for this long.
const STEP: Duration = Duration::from_millis(110);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Clock {
    #[default]
    Real,
    /// Time passes only when a test sends [`LoopCommand::Beat`].
    #[cfg(test)]
    ByHand,
}

/// The latest state that the loop has published.
#[derive(Clone)]
pub struct LoopState {
    pub snapshot: Arc<Snapshot>,
    /// When the last tick ran and how long it lasts, if the snake is still on its way.
    glide: Option<(Instant, Duration)>,
}

impl LoopState {
    /// Returns how far the snake has come from its last place, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.glide.map_or(1.0, |(since, period)| since.elapsed().div_duration_f32(period).min(1.0))
    }
}

/// The window's handle on a running game. Dropping it ends the loop.
pub struct GameLoop {
    tracker: WorkTracker,
    commands: Outbox<(LoopCommand, PendingWork)>,
    state: Arc<Mutex<Option<LoopState>>>,
    log: MoveLog,
}

impl GameLoop {
    /// The map must be playable.
    pub fn start(ctx: &Context, mut game: Replay, opening: StartMode, clock: Clock) -> Self {
        let log = MoveLog::new(Mutex::new(std::mem::take(&mut game.moves)));
        let (commands, inbox) = platform::mailbox();
        let state = Arc::default();
        let tracker = WorkTracker::of(ctx);
        let pending = tracker.begin();
        let (ctx, theirs, their_log) = (ctx.clone(), Arc::clone(&state), log.clone());
        platform::spawn(&tracker, async move || {
            if let Ok(game) = game.game() {
                let (session, last_beat) = (Session::new(game, opening, their_log), Instant::now());
                let runner = Runner { ctx, session, state: theirs, clock, last_beat, glide: None };
                runner.run(&inbox, pending).await;
            }
        });
        Self { tracker, commands, state, log }
    }

    pub fn send(&self, command: LoopCommand) {
        let _ = self.commands.send((command, self.tracker.begin()));
    }

    /// Returns `None` while the game is being set up.
    pub fn state(&self) -> Option<LoopState> {
        self.state.lock().clone()
    }

    /// Returns the moves up to the tick that was last published.
    pub fn moves(&self) -> Vec<Move> {
        let ticks = self.state().map_or(0, |state| state.snapshot.tick);
        self.log.lock().iter().take(ticks).copied().collect()
    }

    /// Returns whether the loop has panicked. The window tells the user why.
    pub fn has_died(&self) -> bool {
        Arc::strong_count(&self.state) == 1
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
struct TakeOver(Replay);

impl Task for TakeOver {
    type Output = Plan;

    fn run(self, reporter: &Reporter<Plan>) -> Plan {
        self.0.game().map(|game| Plan::of(&game, &mut |it| reporter.report(it))).unwrap_or_default()
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
struct FindHint(Replay);

impl Task for FindHint {
    type Output = Result<Direction, Text>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        hint(&self.0.game().map_err(|error| error.message)?, &mut |it| reporter.report(it))
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
struct FindWayBack(Replay);

impl Task for FindWayBack {
    type Output = usize;

    fn run(self, reporter: &Reporter<usize>) -> usize {
        self.0.last_winnable(&mut |spent| reporter.report(spent))
    }
}

type Received = Result<(LoopCommand, PendingWork), RecvTimeoutError>;

struct Runner {
    ctx: Context,
    session: Session,
    state: Arc<Mutex<Option<LoopState>>>,
    clock: Clock,
    last_beat: Instant,
    glide: Option<(Instant, Duration)>,
}

impl Runner {
    async fn run(mut self, inbox: &Inbox<(LoopCommand, PendingWork)>, started: PendingWork) {
        let mut pending = Some(started);
        loop {
            self.publish();
            let heard = if self.session.needs_plan() {
                let task = TakeOver(self.session.replay());
                self.work(inbox, task, |session, plan| session.plan(plan.unwrap_or_default())).await
            } else if self.session.needs_hint() {
                self.work(inbox, FindHint(self.session.replay()), Session::give_hint).await
            } else if self.session.needs_way_back() {
                self.work(inbox, FindWayBack(self.session.replay()), Session::go_back).await
            } else {
                drop(pending.take());
                self.beat(inbox).await
            };
            match heard {
                Ok((command, next)) => {
                    pending = Some(next);
                    self.obey(command);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn obey(&mut self, command: LoopCommand) {
        let before = self.session.phase();
        match command {
            LoopCommand::Seek(_) | LoopCommand::TakeBack | LoopCommand::Restore(_) => {
                self.glide = None;
            }
            LoopCommand::Turn(_) if self.session.game().map().turn_based => {
                self.glide = Some((Instant::now(), STEP));
            }
            _ => {}
        }
        self.session.obey(command);
        if self.session.phase() != before {
            self.last_beat = Instant::now();
        }
    }

    /// Runs a job for the session, which can take seconds. A command interrupts it.
    async fn work<T: Task>(
        &mut self,
        inbox: &Inbox<(LoopCommand, PendingWork)>,
        task: T,
        finish: impl FnOnce(&mut Session, Option<T::Output>),
    ) -> Received {
        let (mut job, mut output) = (Some(Job::start(&self.ctx, task)), None);
        while job.is_some() {
            match inbox.next(Some(Instant::now() + SHORTEST_WAIT)).await {
                Err(RecvTimeoutError::Timeout) => output = Job::finish(&mut job),
                heard => return heard,
            }
        }
        finish(&mut self.session, output);
        Err(RecvTimeoutError::Timeout)
    }

    /// Runs the next beat when it is due, unless a command comes first.
    async fn beat(&mut self, inbox: &Inbox<(LoopCommand, PendingWork)>) -> Received {
        let Some(period) = self.session.period().filter(|_| self.clock == Clock::Real) else {
            return inbox.next(None).await;
        };
        let batch = SHORTEST_WAIT.as_nanos().div_ceil(period.as_nanos().max(1)) as u32;
        let wait = (period * batch).max(SHORTEST_WAIT);
        let due = self.last_beat + wait;
        let heard = inbox.next(Some(due)).await;
        if matches!(heard, Err(RecvTimeoutError::Timeout)) {
            let now = Instant::now();
            self.last_beat = beat_time(due, now, wait);
            let is_one_tick = batch == 1 && self.session.phase() == Phase::Playing;
            self.glide = is_one_tick.then_some((self.last_beat, period));
            for _ in 0..batch {
                self.session.beat();
                if self.session.period() != Some(period) || now.elapsed() > SHORTEST_WAIT {
                    break;
                }
            }
        }
        heard
    }

    fn publish(&self) {
        let state = LoopState { snapshot: Arc::new(self.session.snapshot()), glide: self.glide };
        *self.state.lock() = Some(state);
        self.ctx.request_repaint();
    }
}

/// Returns the time from which the next beat is counted. A little lateness is made up, so that the
/// pace does not drift. After a stall the game goes on from now, and does not race to catch up.
fn beat_time(due: Instant, now: Instant, period: Duration) -> Instant {
    if now.saturating_duration_since(due) < period / 4 { due } else { now }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_is_not_made_up_for() {
        let (due, period) = (Instant::now(), Duration::from_millis(100));
        assert_eq!(beat_time(due, due + period / 10, period), due);
        assert_eq!(beat_time(due, due + period * 30, period), due + period * 30);
    }
}
