//! The thread that runs a game at its tick.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use egui::Context;

use super::session::{Order, Phase, Session, Snapshot};
use crate::core::snake::{Game, Map, Species};
use crate::ui::background::Pending;

/// Ticks that are quicker than this run in batches, since no screen could show them all.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Clock {
    #[default]
    Real,
    /// Only [`Order::Beat`] lets time pass.
    #[cfg(test)]
    ByHand,
}

/// The latest news from the thread.
#[derive(Clone)]
pub struct Report {
    pub snapshot: Arc<Snapshot>,
    /// When the last tick ran and how long it lasts, if the snake is still on its way.
    glide: Option<(Instant, Duration)>,
}

impl Report {
    /// How far the snake has come from its last place, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.glide.map_or(1.0, |(since, period)| since.elapsed().div_duration_f32(period).min(1.0))
    }
}

#[derive(Default)]
struct Shared {
    report: Mutex<Option<Report>>,
    /// Orders that the thread has not taken yet. Any of them interrupts a search.
    waiting: AtomicUsize,
}

/// Dropping it ends the thread.
pub struct GameLoop {
    ctx: Context,
    orders: Sender<(Order, Pending)>,
    shared: Arc<Shared>,
}

impl GameLoop {
    /// The map must be playable.
    pub fn start(ctx: &Context, map: Map, species: Species, seed: u64, clock: Clock) -> Self {
        let ((orders, inbox), shared) = (channel(), Arc::<Shared>::default());
        let (window, theirs, pending) = (ctx.clone(), shared.clone(), Pending::new(ctx));
        std::thread::spawn(move || {
            if let Ok(game) = Game::new(&map, species, seed) {
                let session = Session::new(game);
                let runner = Runner { ctx: window, session, shared: theirs, clock, glide: None };
                runner.run(&inbox, pending);
            }
        });
        Self { ctx: ctx.clone(), orders, shared }
    }

    pub fn order(&self, order: Order) {
        self.shared.waiting.fetch_add(1, Ordering::SeqCst);
        let _ = self.orders.send((order, Pending::new(&self.ctx)));
    }

    /// `None` while the game is being set up.
    pub fn report(&self) -> Option<Report> {
        self.shared.report.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for GameLoop {
    fn drop(&mut self) {
        self.order(Order::Pause);
    }
}

struct Runner {
    ctx: Context,
    session: Session,
    shared: Arc<Shared>,
    clock: Clock,
    glide: Option<(Instant, Duration)>,
}

impl Runner {
    fn run(mut self, inbox: &Receiver<(Order, Pending)>, started: Pending) {
        let (mut pending, mut last_beat) = (started, Instant::now());
        loop {
            self.publish();
            if self.session.needs_plan() {
                let is_quiet = || self.shared.waiting.load(Ordering::SeqCst) == 0;
                self.session.plan(&mut |_| {
                    if is_quiet() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                self.publish();
            }
            drop(pending);
            let Some((order, next)) = self.beat_until_order(inbox, &mut last_beat) else { return };
            self.shared.waiting.fetch_sub(1, Ordering::SeqCst);
            let before = self.session.phase();
            if matches!(order, Order::Seek(_)) {
                self.glide = None;
            }
            self.session.obey(order);
            if self.session.phase() != before {
                last_beat = Instant::now();
            }
            pending = next;
        }
    }

    /// `None` once the window has let go of the game.
    fn beat_until_order(
        &mut self,
        inbox: &Receiver<(Order, Pending)>,
        last_beat: &mut Instant,
    ) -> Option<(Order, Pending)> {
        while let Some(period) = self.session.period().filter(|_| self.clock == Clock::Real) {
            let batch = SHORTEST_WAIT.as_nanos().div_ceil(period.as_nanos().max(1)) as u32;
            let wait = (period * batch).max(SHORTEST_WAIT);
            let due = *last_beat + wait;
            match inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(order) => return Some(order),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let now = Instant::now();
            *last_beat = beat_time(due, now, wait);
            let is_one_tick = batch == 1 && self.session.phase() == Phase::Playing;
            self.glide = is_one_tick.then_some((*last_beat, period));
            for _ in 0..batch {
                self.session.beat();
                if self.session.period() != Some(period) || now.elapsed() > SHORTEST_WAIT {
                    break;
                }
            }
            self.publish();
        }
        inbox.recv().ok()
    }

    fn publish(&self) {
        let report = Report { snapshot: Arc::new(self.session.snapshot()), glide: self.glide };
        *self.shared.report.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
        self.ctx.request_repaint();
    }
}

/// The time that a beat counts as. A little lateness is made up, so that the pace does not drift.
/// After a stall the game goes on from now, and does not race to catch up.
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
