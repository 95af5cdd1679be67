//! Undo and redo, as a list of named snapshots.

/// The oldest steps are forgotten past this, so that memory stays bounded.
const MAX_STEPS: usize = 2000;

#[derive(Debug)]
pub struct History<T> {
    steps: Vec<(String, T)>,
    position: usize,
}

impl<T: PartialEq> History<T> {
    pub fn new(label: &str, state: T) -> Self {
        Self { steps: vec![(label.to_owned(), state)], position: 0 }
    }

    pub fn current(&self) -> &T {
        &self.steps[self.position].1
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn label(&self, step: usize) -> &str {
        &self.steps[step].0
    }

    /// Adds a step in place of those that were undone. A state that changes nothing adds none.
    pub fn push(&mut self, label: &str, state: T) -> bool {
        if state == *self.current() {
            return false;
        }
        self.steps.truncate(self.position + 1);
        if self.steps.len() > MAX_STEPS {
            self.steps.remove(0);
        }
        self.steps.push((label.to_owned(), state));
        self.position = self.last();
        true
    }

    /// Replaces the current step, and says whether it still changes anything. If not, it is gone.
    pub fn amend(&mut self, label: &str, state: T) -> bool {
        self.position = self.position.saturating_sub(1);
        self.steps.truncate(self.position + 1);
        self.push(label, state)
    }

    pub fn go_to(&mut self, step: usize) {
        self.position = step.min(self.last());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_step_replaces_those_undone_but_an_empty_one_does_not() {
        let mut history = History::new("Open", 0);
        history.push("One", 1);
        history.push("Two", 2);
        history.go_to(1);
        assert!(!history.push("Nothing", 1));
        assert_eq!(history.last(), 2);
        history.push("Three", 3);
        assert_eq!((history.last(), history.label(2), *history.current()), (2, "Three", 3));
    }

    #[test]
    fn a_step_amended_back_to_its_start_is_gone() {
        let mut history = History::new("Open", 0);
        history.push("Drag", 1);
        assert!(history.amend("Drag", 2));
        assert_eq!((history.last(), *history.current()), (1, 2));
        assert!(!history.amend("Drag", 0));
        assert_eq!(history.last(), 0);
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten() {
        let mut history = History::new("Open", 0);
        for state in 1..=MAX_STEPS + 5 {
            history.push("Step", state);
        }
        history.go_to(0);
        assert_eq!((*history.current(), history.last()), (5, MAX_STEPS));
    }
}
