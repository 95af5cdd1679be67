//! What players do, and the text that lists it: one command a line, such as `1 move S`.

use std::fmt;

use super::compass::Compass;
use super::item::{MAX_PLAYERS, PlayerId};
use crate::core::answer::Need;
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::words::quoted;
use crate::language::{Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Action {
    Move(Direction),
    Dash(Direction),
    Face(Direction),
    Bomb,
    Throw,
    Wait,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Act(PlayerId, Action),
    /// The debugger sets off a bomb with this. It takes no turn.
    Detonate(Position),
}

impl Action {
    /// Returns the need that this action meets, if it is one that a puzzle can be about.
    pub const fn need(self) -> Option<Need> {
        match self {
            Self::Bomb => Some(Need::Bomb),
            Self::Dash(_) => Some(Need::Dash),
            Self::Throw => Some(Need::Throw),
            Self::Move(_) | Self::Face(_) | Self::Wait => None,
        }
    }

    /// Writes the action, with the letter that `letter` gives for its direction.
    pub(super) fn written<L: fmt::Display>(self, letter: fn(Compass) -> L) -> String {
        match self {
            Self::Move(way) => format!("move {}", letter(Compass(way))),
            Self::Dash(way) => format!("dash {}", letter(Compass(way))),
            Self::Face(way) => format!("face {}", letter(Compass(way))),
            Self::Bomb => "bomb".into(),
            Self::Throw => "throw".into(),
            Self::Wait => "wait".into(),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.written(Compass::letter))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(id, action) => write!(formatter, "{id} {action}"),
            Self::Detonate(at) => write!(formatter, "detonate {} {}", at.row, at.col),
        }
    }
}

/// Parses each command of `text`, with its line number. `#` starts a comment.
pub fn read_commands(text: &str) -> impl Iterator<Item = Result<(usize, Command), Diagnostic>> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).filter_map(|(number, line)| {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        let command = read_command(words.next()?, words);
        Some(match command {
            Ok(command) => Ok((number, command)),
            Err(cause) => Err(Diagnostic::error("bad-action", cause).at_line(number)),
        })
    })
}

fn read_command<'a>(first: &str, mut rest: impl Iterator<Item = &'a str>) -> Result<Command, Text> {
    let command = if first.eq_ignore_ascii_case("detonate") {
        let mut number = || rest.next()?.parse().ok();
        let (row, col) =
            number().zip(number()).ok_or(tr!("`detonate` needs a row and a column"))?;
        Command::Detonate(Position::new(row, col))
    } else {
        let id =
            first.parse().ok().filter(|id| (1..=MAX_PLAYERS).contains(id)).ok_or_else(|| {
                tr!(
                    "{word} is no player; a line starts with 1 to 9, as in `1 move S`",
                    word = quoted(first)
                )
            })?;
        Command::Act(id, read_action(&mut rest)?)
    };
    match rest.next() {
        None => Ok(command),
        Some(word) => Err(tr!(
            "{word} follows `{command}`; write one action a line",
            word = quoted(word),
            command = command.to_string()
        )),
    }
}

fn read_action<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Action, Text> {
    let missing = tr!("the action is missing; write move, dash, face, bomb, throw or wait");
    let verb = words.next().ok_or(missing)?;
    let mut direction = || match words.next() {
        Some(word) => word.parse().map(|Compass(direction)| direction),
        None => Err(tr!("{word} needs a direction: N, S, L or O", word = quoted(verb))),
    };
    Ok(match verb.to_ascii_lowercase().as_str() {
        "move" => Action::Move(direction()?),
        "dash" => Action::Dash(direction()?),
        "face" => Action::Face(direction()?),
        "bomb" => Action::Bomb,
        "throw" => Action::Throw,
        "wait" => Action::Wait,
        _ => {
            return Err(tr!(
                "{word} is no action; write move, dash, face, bomb, throw or wait",
                word = quoted(verb)
            ));
        }
    })
}
