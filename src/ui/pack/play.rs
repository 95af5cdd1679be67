//! One level of a pack being played: starting it, keeping what was played, and going on.

use std::time::Duration;

use super::PackTab;
use super::marks::{Mark, Progress};
use super::table::{FINISH, LEVEL_SELECT, NEXT, RETRY, START};
use super::unfinished::UnfinishedGame;
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{Kind, shown_name};
use crate::language::Text;
use crate::ui::commands::{ALWAYS, Command};
use crate::ui::desk::OpenFile;
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome};
use crate::ui::panels::level_name;
use crate::ui::platform::Instant;
use crate::ui::shell::Shell;
use crate::ui::tabs;
use crate::ui::widgets;

/// A game whose clock runs is stored this often, and any other after each move.
const STORING_PERIOD: Duration = Duration::from_secs(1);

pub struct Playing {
    pub name: Text,
    pub kind: Kind,
    pub index: usize,
    pub note: Option<Text>,
    /// An error keeps the level from being played.
    pub attempt: Result<Box<dyn Attempt>, Diagnostic>,
    /// The level that follows a win. `None` is the pack's ending.
    next: Option<usize>,
    /// The level's mark and its unfinished game are stored under this key.
    key: String,
    stored_at: Instant,
    is_paused: bool,
}

impl Playing {
    pub fn pause(&mut self, progress: &mut Progress) {
        if let Ok(attempt) = &mut self.attempt
            && !std::mem::replace(&mut self.is_paused, true)
        {
            attempt.leave();
            self.store(progress);
        }
    }

    pub fn standing(&self) -> Option<AttemptStatus> {
        self.attempt.as_ref().ok().map(|attempt| attempt.standing())
    }

    pub fn way_on(&self) -> &'static Command {
        if self.next.is_some() { &NEXT } else { &FINISH }
    }

    /// Stores the mark of a win, or else the game so far.
    pub fn store(&mut self, progress: &mut Progress) {
        let Ok(attempt) = &mut self.attempt else { return };
        let standing = attempt.standing();
        if let Some(mark) = Mark::of(&standing) {
            progress.raise(&self.key, mark);
            progress.unfinished.keep(&self.key, None);
        } else if !standing.is_ticking
            || self.is_paused
            || self.stored_at.elapsed() >= STORING_PERIOD
        {
            progress.unfinished.keep(&self.key, UnfinishedGame::of(attempt.game()));
            self.stored_at = Instant::now();
        }
    }
}

impl PackTab<'_> {
    pub(super) fn start(&mut self, index: usize, shell: &Shell) {
        let Some(levels) = self.desk.files.get(self.id).map(OpenFile::levels) else { return };
        let Some(open) = levels.get(index) else { return };
        let progress = self.progress.get_or_insert_with(|| Progress::load(shell));
        let level = open.tab.document().snapshot();
        let name = level_name(level.name());
        let note = &level.header().note;
        let note = (!note.is_empty()).then(|| shown_name(&widgets::clipped(note)));
        let key = progress.key(open).to_owned();
        let mut attempt = tabs::attempt(level, shell);
        if let (Ok(attempt), Some(game)) = (&mut attempt, progress.unfinished.game(&key)) {
            game.resume(attempt.game());
        }
        let unsolved = (0..levels.len()).find(|&it| it != index && progress.is_left(&levels[it]));
        let ends_the_pack = unsolved.is_none() && progress.of(open).is_none();
        let next = (index + 1 < levels.len() && !ends_the_pack).then_some(index + 1).or(unsolved);
        self.screen.cards.select(index);
        self.screen.playing = Some(Playing {
            name,
            kind: open.kind,
            index,
            note,
            attempt,
            next,
            key,
            stored_at: Instant::now(),
            is_paused: false,
        });
        shell.ctx.request_repaint();
    }

    fn leave_level(&mut self) {
        self.screen.pause(self.progress.as_mut());
        let is_won = |left: &Playing| left.standing().is_some_and(|it| it.outcome == Outcome::Won);
        self.screen.awaiting_par.extend(self.screen.playing.take().filter(is_won));
    }

    pub(super) fn award_late_stars(&mut self, shell: &Shell) {
        let Some(progress) = self.progress else { return };
        self.screen.awaiting_par.retain_mut(|left| {
            let Ok(attempt) = &mut left.attempt else { return false };
            attempt.follow_par(&shell.ctx);
            let standing = attempt.standing();
            if let Some(mark) = Mark::of(&standing) {
                progress.raise(&left.key, mark);
            }
            standing.is_seeking_par
        });
    }

    pub(super) fn play_commands(&mut self, shell: &mut Shell) {
        let Some((playing, progress)) = self.screen.playing.as_mut().zip(self.progress.as_mut())
        else {
            return;
        };
        playing.is_paused = false;
        // Snake moves on a thread of its own, and may have won since the last round of offers.
        playing.store(progress);
        let outcome = playing.standing().map(|standing| standing.outcome);
        if shell.offer(&LEVEL_SELECT, ALWAYS) {
            self.leave_level();
        } else if matches!(outcome, None | Some(Outcome::Won))
            && shell.offer(playing.way_on(), ALWAYS)
        {
            let next = playing.next;
            self.leave_level();
            if let Some(next) = next {
                self.start(next, shell);
            }
        } else if let Ok(attempt) = &mut playing.attempt {
            attempt.commands(shell);
            // Enter retries only when the game has no use for that key.
            let is_lost = matches!(
                (outcome, attempt.standing().outcome),
                (Some(Outcome::Lost(_)), Outcome::Lost(_))
            );
            if shell.offer(&RETRY, ALWAYS) || (is_lost && shell.offer(&START, ALWAYS)) {
                attempt.game().restart();
            }
            attempt.follow_par(&shell.ctx);
            playing.store(progress);
        }
    }
}
