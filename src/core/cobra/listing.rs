//! The functions of `snake.c`, which does in C what the machine does to its list.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::language::{Language, Text, tr};

/// Each language shows the pointers under the names that its students give them.
static POINTERS: [(&str, Text); 4] = [
    ("prev", tr!("a name in C" => "prev")),
    ("next", tr!("a name in C" => "next")),
    ("head", tr!("a name in C" => "head")),
    ("tail", tr!("a name in C" => "tail")),
];

static LISTINGS: LazyLock<HashMap<Language, Listing>> =
    LazyLock::new(|| Language::all().map(|it| (it, Listing::new(it))).collect());

struct Listing {
    lines: Vec<&'static str>,
    /// These are in the order of [`POINTERS`].
    pointers: [String; 4],
}

impl Listing {
    fn new(language: Language) -> Self {
        let pointers = POINTERS.each_ref().map(|(_, name)| name.in_language(language));
        let mut listing = Self { lines: Vec::new(), pointers };
        listing.lines = listing.rename(include_str!("snake.c")).leak().lines().collect();
        listing
    }

    fn current() -> &'static Self {
        &LISTINGS[&Language::current()]
    }

    /// No other word in the functions of `snake.c` holds a pointer's name.
    fn rename(&self, code: &str) -> String {
        let names = POINTERS.iter().zip(&self.pointers);
        names.fold(code.into(), |code, ((english, _), name)| code.replace(english, name))
    }
}

/// Returns what a name of `snake.c` is in the current language.
pub fn name_in_listing(name: &'static str) -> &'static str {
    let place = POINTERS.iter().position(|(english, _)| *english == name);
    place.map_or(name, |place| &Listing::current().pointers[place])
}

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
        let lines = &Listing::current().lines;
        let start = lines.iter().position(|line| line.contains(self.call()));
        let rest = &lines[start.expect("snake.c has every function")..];
        let length = rest.iter().take_while(|&&line| line != "}").count() + 1;
        Code { lines: &rest[..length], current: None }
    }
}

impl Code {
    /// Marks the line that holds `statement` as the current one.
    pub(super) fn at(self, statement: &str) -> Self {
        let statement = Listing::current().rename(statement);
        Self { current: self.lines.iter().position(|line| line.contains(&statement)), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointers_have_portuguese_names_in_portuguese() {
        Language::PORTUGUESE.make_current();
        let code = Function::PushFront.code().at("head->prev = node;");
        assert_eq!(code.lines[code.current.unwrap()].trim(), "if (cabeca) cabeca->ant = node;");
        assert_eq!(["next", "tail", "old"].map(name_in_listing), ["prox", "cauda", "old"]);
    }
}
