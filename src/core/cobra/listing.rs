//! The functions of `snake.c`, which does in C what the machine does to its list.

use std::sync::LazyLock;

static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("snake.c").lines().collect());

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Function {
    MoveTo,
    Find,
    PushFront,
    PopBack,
}

/// One function, from its signature to its closing brace.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Code {
    pub lines: &'static [&'static str],
    /// The line that has just run.
    pub current: Option<usize>,
}

impl Function {
    /// Returns the text that identifies a line which defines or calls the function.
    pub(super) fn call(self) -> &'static str {
        match self {
            Self::MoveTo => "move_to(",
            Self::Find => "find(",
            Self::PushFront => "push_front(",
            Self::PopBack => "pop_back(",
        }
    }

    pub(super) fn code(self) -> Code {
        // Each function is defined before it is called.
        let start = LINES.iter().position(|line| line.contains(self.call()));
        let rest = &LINES[start.expect("snake.c has every function")..];
        let length = rest.iter().take_while(|&&line| line != "}").count() + 1;
        Code { lines: &rest[..length], current: None }
    }
}

impl Code {
    /// Marks the line that holds `statement` as the current one.
    pub(super) fn at(self, statement: &str) -> Self {
        Self { current: self.lines.iter().position(|line| line.contains(statement)), ..self }
    }
}
