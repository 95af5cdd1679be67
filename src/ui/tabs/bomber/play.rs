//! A game on a copy of the design: its timeline, and who acts on it.

use std::sync::Arc;
use std::time::Duration;

use super::animation::Animation;
use super::hints::Hints;
use super::previews::Previews;
use super::seats::{self, Seats};
use super::steering::Keys;
use super::table::{DETONATE, EXPORT_LOG, HINT, PLAY_ON, RESTART, TAKE_BACK};
use crate::core::bomber::{
    Action, Change, Command, Event, Game, Player, PlayerId, Stack, Status, Timeline,
};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::background::Job;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::commands::{ALWAYS, Availability, general, when};
use crate::ui::panels::attempt::{Replayable, SavedGame, WAY_BACK};
use crate::ui::panels::transport::Transport;
use crate::ui::shell::{FileName, Request, Shell};

/// The seconds that a turn stays in view before the computer takes the next.
const COMPUTERS_PAUSE: f64 = 0.12;
/// The turns after which computers give up a match that no person is in.
const LONGEST_UNATTENDED: usize = 2_000;
const NO_SUCH_TURN: &Text = &tr!("The game has no further turn that way");

pub struct Play {
    pub(super) timeline: Timeline,
    pub(super) transport: Transport,
    pub(super) shown: StepCache,
    pub(super) seats: Seats,
    pub(super) hints: Hints,
    pub(super) selected: Option<Position>,
    /// The log still has to scroll to the step that is shown.
    pub(super) log_is_behind: bool,
    pub(super) animation: Option<Animation>,
    pub(super) layer: Layer<Stack>,
    pub(super) help: Help,
    /// Why the last action took no turn.
    pub(super) refusal: Option<Text>,
    /// This is false while an earlier turn is shown, so the computer does not play over later ones.
    is_live: bool,
    thinking: Option<Job<Action>>,
    shown_at: f64,
    restarted: Vec<SavedGame>,
}

/// Whether a hint, a detonation, the solution or a rewind of a match has helped.
pub(super) struct Help {
    /// There has been help since the last restart.
    pub so_far: bool,
    /// There had been help when the last turn was played. Looking back cannot change that.
    at_the_end: bool,
}

/// What is worked out once for the step that is shown.
pub(super) struct StepCache {
    pub stacks: Grid<Stack>,
    pub changes: Vec<Change>,
    pub previews: Previews,
    /// This is the last position of each eliminated player.
    pub fallen: Vec<(Position, PlayerId)>,
}

impl StepCache {
    fn of(timeline: &Timeline) -> Self {
        let events = timeline.steps()[..timeline.shown()].iter().flat_map(|step| &step.events);
        let fallen = events.filter_map(|event| match *event {
            Event::Fell { id, at } | Event::Caught { id, at } => Some((at, id)),
            _ => None,
        });
        Self {
            stacks: timeline.game().stacks(),
            changes: timeline.changes(),
            previews: Previews::new(timeline.game().clone()),
            fallen: fallen.collect(),
        }
    }
}

impl Play {
    /// Any steps that `timeline` already has count as help, since the user did not play them.
    pub fn new(timeline: Timeline, seats: Seats) -> Self {
        Self {
            shown: StepCache::of(&timeline),
            help: Help { so_far: !timeline.steps().is_empty(), at_the_end: true },
            timeline,
            transport: Transport::beside_steering(),
            seats,
            hints: Hints::default(),
            selected: None,
            refusal: None,
            log_is_behind: false,
            animation: None,
            layer: Layer::default(),
            is_live: true,
            thinking: None,
            shown_at: 0.0,
            restarted: Vec::new(),
        }
    }

    pub fn start(&self) -> &Game {
        self.timeline.game_after(0)
    }

    pub fn has_begun(&self) -> bool {
        !self.timeline.steps().is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.timeline.game().status() != Status::Running
    }

    pub fn is_assisted(&self) -> bool {
        if self.is_over() { self.help.at_the_end } else { self.help.so_far }
    }

    pub fn pause(&mut self) {
        self.transport.pause();
    }

    /// Returns the player whose turn it is.
    pub(super) fn acting(&self) -> Option<PlayerId> {
        if self.is_over() { None } else { self.timeline.next_player() }
    }

    pub(super) fn acting_player(&self) -> Option<(Position, Player)> {
        self.timeline.game().player(self.acting()?)
    }

    pub(super) fn is_computer(&self, id: PlayerId) -> bool {
        self.seats.computer(self.start(), id).is_some()
    }

    /// Returns the keys of the person who is to act.
    pub(super) fn keys(&self) -> Keys {
        self.acting().and_then(|id| self.seats.keys(self.start(), id)).unwrap_or(Keys::Letters)
    }

    /// Offers what a player needs: acting, a hint and taking back.
    pub fn commands(&mut self, shell: &mut Shell, canvas: &mut Canvas) {
        canvas.commands(shell);
        if let Some(step) = self.hints.poll() {
            self.seek(shell, step);
        }
        self.let_the_computer_act(shell);
        for keys in Keys::ALL {
            let availability = self.can_steer(keys);
            for (command, action) in keys.commands() {
                if shell.offer(command, availability)
                    && let Some(id) = self.acting()
                {
                    self.apply(shell, Command::Act(id, action));
                    if let Some((at, _)) = self.acting_player() {
                        canvas.keep_in_view(at);
                    }
                }
            }
        }
        self.help_commands(shell);
    }

    fn help_commands(&mut self, shell: &mut Shell) {
        let is_puzzle = when(self.start().hero().is_some(), &tr!("Only a puzzle has hints"));
        let is_stuck = self.timeline.game().status() == Status::Lost || self.hints.has_failed();
        if is_puzzle.is_ok() && is_stuck && self.timeline.shown() > 0 {
            if shell.offer(&WAY_BACK, ALWAYS) {
                self.hints.ask_for_way_back(&shell.ctx, &self.timeline);
                self.help.so_far = true;
            }
        } else if shell.offer(&HINT, is_puzzle.and(self.is_running())) {
            self.hints.ask(&shell.ctx, self.timeline.game());
            self.refusal = None;
            self.help.so_far = true;
        }
        let earlier = self.earlier_turn();
        let can_undo = when(earlier.is_some() || !self.restarted.is_empty(), NO_SUCH_TURN);
        if shell.offer(&TAKE_BACK, can_undo) | shell.offer(&general::UNDO, can_undo) {
            self.pause();
            match earlier {
                Some(step) => self.seek(shell, step),
                None => self.undo_restart(),
            }
        }
    }

    /// Returns whether it is the computer's turn, and it waits because an earlier turn is shown.
    pub(super) fn is_computer_waiting(&self) -> bool {
        !self.is_live && self.acting().is_some_and(|id| self.is_computer(id))
    }

    /// Offers what only a designer has: the timeline, the log and detonating.
    pub fn workbench_commands(&mut self, shell: &mut Shell) {
        let hovered = self.shown.previews.focused_blast().map(|blast| blast.bursts[0].at);
        let bomb = hovered.or(self.selected).filter(|&at| self.shown.stacks[at].bomb().is_some());
        let has_bomb = when(bomb.is_some(), &tr!("Select a bomb first"));
        if shell.offer(&DETONATE, self.is_running().and(has_bomb))
            && let Some(at) = bomb
        {
            self.apply(shell, Command::Detonate(at));
        }
        let (mut step, last) = (self.timeline.shown(), self.timeline.steps().len());
        if shell.offer(&general::REDO, when(step < last, NO_SUCH_TURN)) {
            step += 1;
            self.pause();
        }
        self.transport.commands(shell, &mut step, last);
        self.seek(shell, step);
        if shell.offer(&EXPORT_LOG, when(self.has_begun(), &tr!("No turn has been played yet"))) {
            let text = self.timeline.export();
            shell.request(Request::Write {
                name: FileName::Whole("actions.txt".into()),
                content: Arc::new(move |file| file.write_all(text.as_bytes())),
            });
        }
        if self.is_computer_waiting() && shell.offer(&PLAY_ON, ALWAYS) {
            self.pause();
            self.is_live = true;
        }
        if let Some(refusal) = self.refusal.take() {
            shell.notify(refusal);
        }
        if shell.offer(&RESTART, ALWAYS) {
            self.restart();
        }
    }

    pub fn reseat(&mut self, seats: Seats) {
        if std::mem::replace(&mut self.seats, seats) != seats {
            self.thinking = None;
        }
    }

    fn is_running(&self) -> Availability {
        when(!self.is_over(), &tr!("The game is over"))
    }

    fn can_steer(&self, keys: Keys) -> Availability {
        self.is_running()?;
        let id = self.acting().ok_or(&tr!("The arena has no player"))?;
        when(!self.is_computer(id), &tr!("It is the computer's turn"))?;
        let is_own = self.seats.keys(self.start(), id).is_none_or(|own| own == keys);
        when(is_own, &tr!("It is the other person's turn"))
    }

    /// Returns the step before a person last acted.
    fn earlier_turn(&self) -> Option<usize> {
        let steps = &self.timeline.steps()[..self.timeline.shown()];
        let is_computers = |command| matches!(command, Command::Act(id, _) if self.is_computer(id));
        steps.iter().rposition(|step| !is_computers(step.command)).or(steps.len().checked_sub(1))
    }

    fn let_the_computer_act(&mut self, shell: &mut Shell) {
        let game = self.timeline.game();
        let is_attended = game.players().iter().any(|(_, player)| !self.is_computer(player.id));
        let may_go_on = self.is_live && (is_attended || self.timeline.shown() < LONGEST_UNATTENDED);
        let Some(id) = self.acting().filter(|_| may_go_on) else { return };
        let Some(strength) = self.seats.computer(game, id) else { return };
        self.thinking.get_or_insert_with(|| seats::think(&shell.ctx, game, id, strength));
        let now = shell.ctx.time();
        let is_moving = self.animation.as_ref().is_some_and(|animation| !animation.is_over(now));
        if is_moving || now < self.shown_at + COMPUTERS_PAUSE {
            shell.ctx.request_repaint_after(Duration::from_secs_f64(COMPUTERS_PAUSE / 4.0));
        } else if let Some(action) = Job::finish(&mut self.thinking) {
            self.apply(shell, Command::Act(id, action));
        } else {
            // A job that has failed is not started again and again.
            self.is_live = self.thinking.is_some();
        }
    }

    pub fn apply(&mut self, shell: &Shell, command: Command) {
        self.pause();
        if let Err(refusal) = self.timeline.play(command) {
            self.refusal = Some(tr!("Refused: {cause}.", cause = refusal));
            return;
        }
        match command {
            Command::Act(_, action) => self.hints.note(action),
            Command::Detonate(_) => (self.hints, self.help.so_far) = (Hints::default(), true),
        }
        if self.is_over() {
            self.help.at_the_end = self.help.so_far;
        }
        self.is_live = true;
        self.show_step(shell, true);
    }

    pub(super) fn seek(&mut self, shell: &Shell, step: usize) {
        let from = self.timeline.shown();
        if step != from {
            self.timeline.seek(step);
            self.hints = Hints::default();
            self.help.so_far |= self.start().hero().is_none();
            self.is_live = step >= self.timeline.steps().len();
            self.show_step(shell, step == from + 1);
        }
    }

    fn show_step(&mut self, shell: &Shell, is_next: bool) {
        let before = std::mem::replace(&mut self.shown, StepCache::of(&self.timeline)).stacks;
        let step = if is_next { self.timeline.step() } else { None };
        (self.shown_at, self.thinking) = (shell.ctx.time(), None);
        self.animation = step.map(|step| Animation::new(self.shown_at, &before, &step.events));
        self.refusal = None;
        self.log_is_behind = true;
        shell.ctx.request_repaint();
    }
}

impl Replayable for Play {
    fn saved(&self) -> SavedGame {
        let moves = self.timeline.written_moves();
        SavedGame { moves, is_assisted: self.help.so_far, ..SavedGame::default() }
    }

    /// The old turns stay on the timeline until another is played.
    fn restore(&mut self, game: &SavedGame) {
        self.pause();
        self.timeline.replay(&game.moves);
        self.shown = StepCache::of(&self.timeline);
        self.help.so_far = game.is_assisted;
        if self.is_over() {
            self.help.at_the_end = game.is_assisted;
        }
        self.hints = Hints::default();
        self.animation = None;
        self.thinking = None;
        self.is_live = true;
        self.refusal = None;
        self.log_is_behind = true;
    }

    fn restarted(&mut self) -> &mut Vec<SavedGame> {
        &mut self.restarted
    }
}
