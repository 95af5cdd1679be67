//! A game with its past, to be rewound, read and exported.

use super::action::{Command, read_commands};
use super::event::{Event, Refusal, Status, sentences};
use super::game::Game;
use super::item::PlayerId;
use super::stack::Stack;
use crate::core::answer::{Effort, Existence, Puzzle};
use crate::core::position::Position;
use crate::core::progress::Progress;

#[derive(Debug, Clone)]
pub struct Timeline {
    start: Game,
    steps: Vec<Step>,
    /// The game is shown after this many of the steps.
    shown: usize,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub command: Command,
    pub events: Vec<Event>,
    pub after: Game,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub at: Position,
    pub before: Stack,
    pub after: Stack,
}

impl Timeline {
    pub fn new(start: Game) -> Self {
        Self { start, steps: Vec::new(), shown: 0 }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn seek(&mut self, steps: usize) {
        self.shown = steps.min(self.steps.len());
    }

    pub fn game(&self) -> &Game {
        self.game_after(self.shown)
    }

    pub fn game_after(&self, steps: usize) -> &Game {
        self.steps[..steps].last().map_or(&self.start, |step| &step.after)
    }

    /// Returns the step that led to the game that is shown.
    pub fn step(&self) -> Option<&Step> {
        self.steps[..self.shown].last()
    }

    /// Plays on from the game that is shown. Later steps are dropped, unless this is the next one.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        if self.steps.get(self.shown).is_none_or(|next| next.command != command) {
            let (mut after, mut events) = (self.game().clone(), Vec::new());
            after.apply(command, &mut |event| events.push(event))?;
            self.steps.truncate(self.shown);
            self.steps.push(Step { command, events, after });
        }
        self.shown += 1;
        Ok(())
    }

    /// Returns who acts next: a puzzle's hero, or else the living player after the last actor.
    pub fn next_player(&self) -> Option<PlayerId> {
        if let Some(hero) = self.game().hero() {
            return self.game().player(hero).map(|_| hero);
        }
        let last = self.steps[..self.shown].iter().rev().find_map(|step| match step.command {
            Command::Act(id, _) => Some(id),
            Command::Detonate(_) => None,
        });
        let mut living = self.game().players().iter().map(|(_, player)| player.id);
        living.clone().find(|&id| Some(id) > last).or_else(|| living.next())
    }

    /// Returns the stacks that [`Self::step`] changed, in reading order.
    pub fn changes(&self) -> Vec<Change> {
        let before = self.game_after(self.shown.saturating_sub(1)).stacks();
        let after = self.game().stacks();
        let changed = before.iter().filter(|(at, stack)| after[*at] != **stack);
        changed
            .map(|(at, stack)| Change { at, before: stack.clone(), after: after[at].clone() })
            .collect()
    }

    /// If the shown game is over, returns how it ended and the eliminations that ended it.
    pub fn ending(&self) -> Option<(Status, Vec<&Event>)> {
        let status = self.game().status();
        let causes = self.step()?.events.iter().filter(|event| event.is_elimination());
        (status != Status::Running).then(|| (status, causes.collect()))
    }

    /// Writes the commands that led to the game that is shown, one a line.
    pub fn written_moves(&self) -> String {
        let lines = self.steps[..self.shown].iter().map(|step| step.command.to_string());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Plays written commands from the start, as far as they can be read and obeyed.
    pub fn replay(&mut self, moves: &str) {
        self.shown = 0;
        let mut commands = read_commands(moves).map_while(Result::ok);
        let _ = commands.try_for_each(|(_, command)| self.play(command));
    }

    /// Returns the last step, before the one that is shown, from which a puzzle's win is found.
    pub fn last_winnable(&self, progress: Progress) -> usize {
        self.steps[..self.shown.saturating_sub(1)].partition_point(|step| {
            let answer = step.after.solve(Effort::Quick, progress, &mut drop);
            answer.verdict.any_win() == Existence::Found
        })
    }

    /// Writes every step, as a file of actions with the log in its comments.
    pub fn export(&self) -> String {
        let line = |Step { command, events, .. }: &Step| {
            format!("{:<14} # {}\n", command.to_string(), sentences(events).english())
        };
        self.steps.iter().map(line).collect()
    }
}
