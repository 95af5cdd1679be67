//! What characters and numbers usually mean in a maze.

use super::{Drawing, Legend, Meaning, Symbol};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction::{self, Down, Left, Right, Up};
use crate::language::tr;

/// The marks for a start, the surest first. `+` is Sokoban's player on a goal.
const STARTS: [&[(char, Direction)]; 6] = [
    &[('@', Right)],
    &[('+', Right)],
    &[('▲', Up), ('▶', Right), ('►', Right), ('▼', Down), ('◀', Left), ('◄', Left)],
    &[('P', Right)],
    &[('S', Right), ('s', Right)],
    &[('^', Up), ('>', Right), ('v', Down), ('<', Left)],
];

/// `#`, `%`, box drawing and dark blocks.
pub fn is_wall(character: char) -> bool {
    matches!(character, '#' | '%' | '─'..='▐' | '▒' | '▓' | '■' | '⬛')
}

fn is_floor(character: char) -> bool {
    matches!(character, '.' | '·' | '░' | '□' | '⬜')
}

/// Whether a line with this character is likely to be a row of a maze.
pub fn is_usual(character: char) -> bool {
    is_wall(character) || is_floor(character) || character == '@'
}

pub fn is_start_mark(character: char) -> bool {
    start(character).is_some()
}

fn start(character: char) -> Option<Meaning> {
    STARTS.iter().zip(0..).find_map(|(marks, rank)| {
        let &(_, heading) = marks.iter().find(|(mark, _)| *mark == character)?;
        Some(Meaning::Start { rank, heading })
    })
}

fn character(symbol: &Symbol) -> Option<char> {
    symbol.name.parse().ok()
}

impl Drawing {
    /// Gives each symbol its usual meaning, and says how sure that is.
    pub fn guess_legend(&mut self) {
        let has = |name| self.count(name) > 0;
        let has_walls = self.used().filter_map(character).any(is_wall);
        let is_sokoban = has("#") && (has("$") || has("*")) && (has("@") || has("+"));
        let is_lined = has("|") && (has("-") || has("_")) && (has("+") || !has_walls);
        let is_binary = !has_walls && !is_lined;
        let boards = self.boards.len();
        self.explain(|symbol| {
            let is_single = symbol.count <= boards;
            match (symbol.name.as_str(), character(symbol)) {
                ("space" | "empty", _) => Meaning::Free,
                (_, Some(it)) if is_wall(it) => Meaning::Barrier,
                (_, Some(it)) if is_floor(it) => Meaning::Free,
                ("+" | "-" | "|" | "_", _) if is_lined => Meaning::Barrier,
                ("$" | "*" | "-" | "_", _) if is_sokoban => Meaning::Free,
                // Some collections have levels for two players.
                ("@", _) if is_sokoban => Meaning::Start { rank: 1, heading: Right },
                ("1", _) if is_binary => Meaning::Barrier,
                ("0", _) if is_binary => Meaning::Free,
                ("+", _) if !is_sokoban => Meaning::Other,
                // A second `@` is a slip, and many are a wall.
                ("@", _) if !has_walls && symbol.count > 2 * boards => Meaning::Other,
                (_, Some(it)) if is_single || it == '@' || !it.is_ascii() => {
                    start(it).unwrap_or(Meaning::Other)
                }
                _ => Meaning::Other,
            }
        });
        if is_sokoban {
            let message = tr!("Sokoban's boxes and goals are left out, and their cells are free");
            self.warn(Diagnostic::warning("not-imported", message));
        }
        self.judge(is_binary);
    }

    /// A symbol that comes once on a board is a mark, such as a goal. A frequent one may be a wall.
    fn judge(&mut self, is_binary: bool) {
        let total = |meaning| -> usize {
            self.used().filter(|it| it.meaning == meaning).map(|it| it.count).sum()
        };
        let (barriers, free) = (total(Meaning::Barrier), total(Meaning::Free));
        let is_frequent =
            |it: &Symbol| it.meaning == Meaning::Other && it.count > self.boards.len();
        let frequent: Vec<_> =
            (0..self.symbols.len()).filter(|&id| is_frequent(&self.symbols[id])).collect();
        let outnumbers = |&id: &usize| self.symbols[id].count > barriers;
        let marks = total(Meaning::Other);
        self.legend = match frequent[..] {
            [] if !is_binary || marks <= barriers + free => Legend::Plain,
            _ if !is_binary && frequent.iter().any(outnumbers) => Legend::Guessed,
            _ if !is_binary => Legend::Plain,
            [only] if barriers == 0 && free > 0 => {
                self.symbols[only].meaning = Meaning::Barrier;
                Legend::Guessed
            }
            _ => Legend::Unknown,
        };
    }
}
