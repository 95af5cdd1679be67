//! What a source file offers and needs. It is read loosely, because it may not even build.

use std::collections::BTreeSet;

use super::Game;
use crate::c::loose_pieces;

/// A program for this assignment can hardly do without these.
const COBRA_WORDS: [&str; 4] = ["GAME OVER", "YOU WIN", "FRUTA", "MATRIZ"];
/// No file is searched for these names before a `(`.
const BUILT_IN: &str = "if for while switch return sizeof printf scanf fprintf fscanf sscanf \
    sprintf puts putchar getchar fgets fflush malloc calloc realloc free exit strcmp strncmp strcpy \
    strlen memset atoi abs assert";

#[derive(Default)]
pub struct Outline {
    /// It has `main`, or the predicate.
    pub is_start: bool,
    /// Its `main` stands under an `#if`, as a library's own test does.
    pub is_start_optional: bool,
    /// How many signs of this assignment it shows.
    pub likeness: usize,
    pub includes: Vec<String>,
    pub defines: BTreeSet<String>,
    /// The functions that it calls or declares, and its `extern` variables.
    pub uses: BTreeSet<String>,
}

impl Outline {
    pub fn of(text: &str, game: &Game) -> Self {
        match game {
            Game::Cobra => Self::of_c(text),
            Game::Goto { predicate } => Self::of_prolog(text, predicate),
        }
    }

    fn of_prolog(text: &str, predicate: &str) -> Self {
        let is_start = text.contains(&format!("{predicate}("));
        let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix(":-"));
        let words = directives.flat_map(|it| it.split(|letter| "()[],'\" ".contains(letter)));
        let file = |word: &str| format!("{}.pl", word.strip_suffix(".pl").unwrap_or(word));
        Self {
            is_start,
            likeness: usize::from(is_start) * (1 + usize::from(text.contains("goto("))),
            includes: words.filter(|it| !it.is_empty()).map(file).collect(),
            ..Self::default()
        }
    }

    fn of_c(text: &str) -> Self {
        let mut outline = Self { likeness: cobra_likeness(text.as_bytes()), ..Self::default() };
        let tokens = tokens(text);
        let mut code = Vec::new();
        let mut conditions = 0_usize;
        for line in tokens.split(|&token| token == "\n") {
            match line {
                ["#", "include", name, ..] if name.starts_with('"') => {
                    outline.includes.push(name.trim_matches('"').replace('\\', "/"));
                }
                ["#", "define", name, ..] => drop(outline.defines.insert((*name).into())),
                ["#", "if" | "ifdef" | "ifndef", ..] => conditions += 1,
                ["#", "endif", ..] => conditions = conditions.saturating_sub(1),
                ["#", ..] => {}
                _ => code.extend(line),
            }
            for pair in line.windows(2).filter(|pair| is_name(pair[0]) && pair[1] == "(") {
                if pair[0] == "main" {
                    outline.is_start = true;
                    outline.is_start_optional = conditions > 0;
                } else if !BUILT_IN.split_whitespace().any(|it| it == pair[0]) {
                    outline.uses.insert(pair[0].into());
                }
            }
        }
        outline.add_top_level_names(&code);
        outline
    }

    fn add_top_level_names(&mut self, code: &[&str]) {
        let mut depth = 0_usize;
        let mut function = None;
        let mut first_word = None;
        for (&token, &next) in code.iter().zip(code.iter().skip(1)) {
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > 0 {
                continue;
            }
            match (token, next, *first_word.get_or_insert(token)) {
                (")", "{", _) => self.defines.extend(function.take().map(String::from)),
                (";" | "}", ..) => first_word = None,
                _ if !is_name(token) => {}
                (_, "(", _) => function = Some(token),
                (_, "=" | ";" | "," | "[", "extern") => drop(self.uses.insert(token.into())),
                (_, "=" | ";" | "," | "[", _) => drop(self.defines.insert(token.into())),
                _ => {}
            }
        }
    }
}

pub fn cobra_likeness(bytes: &[u8]) -> usize {
    COBRA_WORDS.iter().filter(|it| memchr::memmem::find(bytes, it.as_bytes()).is_some()).count()
}

fn is_name(token: &str) -> bool {
    token.starts_with(|it: char| it.is_alphabetic() || matches!(it, '_' | '$'))
}

/// Splits C into words, quoted texts, single signs and ends of lines. Comments are left out.
fn tokens(text: &str) -> Vec<&str> {
    let is_blank = |it: &str| it != "\n" && it.trim_start_matches('\\').trim().is_empty();
    let pieces = loose_pieces(text.as_bytes()).filter_map(|it| str::from_utf8(it).ok());
    pieces.filter(|it| !is_blank(it) && !it.starts_with("//") && !it.starts_with("/*")).collect()
}
