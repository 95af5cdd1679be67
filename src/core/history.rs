//! Undo and redo, as a list of named snapshots.

use std::collections::VecDeque;

use crate::language::Text;

/// The oldest steps are forgotten past this, however small they are.
const MAX_STEPS: usize = 2000;

#[derive(Debug)]
struct Step<T> {
    label: Text,
    state: T,
    /// The memory that it takes to keep both this state and the one before.
    bytes: usize,
}

#[derive(Debug)]
pub struct History<T> {
    steps: VecDeque<Step<T>>,
    position: usize,
    /// This is the total over all steps.
    bytes: usize,
    forgotten: usize,
}

impl<T> History<T> {
    pub fn new(label: Text, state: T) -> Self {
        let steps = [Step { label, state, bytes: 0 }].into();
        Self { steps, position: 0, bytes: 0, forgotten: 0 }
    }

    pub fn current(&self) -> &T {
        &self.steps[self.position].state
    }

    pub fn current_mut(&mut self) -> &mut T {
        &mut self.steps[self.position].state
    }

    pub fn state(&self, step: usize) -> Option<&T> {
        self.steps.get(step).map(|step| &step.state)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn label(&self, step: usize) -> &Text {
        &self.steps[step].label
    }

    /// Returns the memory that all but one of the states take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Returns how many old steps have been dropped.
    pub fn forgotten(&self) -> usize {
        self.forgotten
    }

    /// Adds a step in place of those that were undone.
    pub fn push(&mut self, label: Text, state: T, bytes: usize) {
        self.keep_up_to(self.position);
        self.steps.push_back(Step { label, state, bytes });
        (self.position, self.bytes) = (self.last(), self.bytes + bytes);
        if self.last() > MAX_STEPS {
            self.forget_one();
        }
    }

    /// Undoes the current step, and leaves nothing to redo.
    pub fn take_back(&mut self) {
        self.position = self.position.saturating_sub(1);
        self.keep_up_to(self.position);
    }

    pub fn go_to(&mut self, step: usize) {
        self.position = step.min(self.last());
    }

    /// Forgets the oldest state or, if that is the current one, the newest.
    pub fn forget_one(&mut self) {
        if self.position == 0 {
            return self.keep_up_to(self.last().saturating_sub(1));
        }
        self.steps.pop_front();
        self.bytes -= std::mem::take(&mut self.steps[0].bytes);
        (self.position, self.forgotten) = (self.position - 1, self.forgotten + 1);
    }

    fn keep_up_to(&mut self, last: usize) {
        self.bytes -= self.steps.drain(last + 1..).map(|step| step.bytes).sum::<usize>();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting_to(last: usize) -> History<usize> {
        let mut history = History::new(Text::verbatim("Open"), 0);
        for state in 1..=last {
            history.push(Text::verbatim("Step"), state, 10 * state);
        }
        history
    }

    #[test]
    fn a_new_step_replaces_those_undone_and_frees_their_memory() {
        let mut history = counting_to(2);
        history.go_to(1);
        history.push(Text::verbatim("Three"), 3, 5);
        assert_eq!((history.last(), *history.current()), (2, 3));
        assert_eq!(*history.label(2), "Three");
        assert_eq!(history.bytes(), 15);
        history.take_back();
        assert_eq!((history.last(), *history.current(), history.bytes()), (1, 1, 10));
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten() {
        let mut history = counting_to(MAX_STEPS + 5);
        history.go_to(0);
        assert_eq!((*history.current(), history.last(), history.forgotten()), (5, MAX_STEPS, 5));
    }

    #[test]
    fn the_current_state_is_never_forgotten() {
        let mut history = counting_to(3);
        history.go_to(1);
        let left = [(); 4].map(|()| {
            history.forget_one();
            (*history.current(), history.bytes())
        });
        assert_eq!(left, [(1, 50), (1, 20), (1, 0), (1, 0)]);
    }
}
