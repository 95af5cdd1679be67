//! The words in which a student's solver expects its board.

use std::collections::HashMap;

use super::Vocabulary;
use super::lexer::Lexer;
use crate::core::direction::Direction;
use crate::core::goto::{Board, Square};

/// Students' solvers mix the vocabularies, so each part is detected separately.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    size: Vocabulary,
    arrows: Vocabulary,
    finish: Vocabulary,
}

impl Dialect {
    /// Detects the dialect from a program's atoms, up to any syntax error. Comments do not count.
    pub fn of(program: &str) -> Self {
        let mut lexer = Lexer::new(program, 0);
        let tokens: Vec<_> = std::iter::from_fn(|| lexer.token().ok()?).collect();
        let mut uses = HashMap::<_, usize>::new();
        for (index, token) in tokens.iter().enumerate() {
            let text = |ahead: usize| tokens.get(index + ahead).map(|it| it.text);
            let is_functor = text(1) == Some("(");
            // A size has one argument. `size/2` is the student's own word for a list's length.
            if !is_functor || text(3) == Some(")") {
                *uses.entry((token.word(), is_functor)).or_default() += 1;
            }
        }
        let count = |word: &str, is_functor| uses.get(&(word, is_functor)).copied().unwrap_or(0);
        // On a tie, the last one wins.
        let most = |worth: &dyn Fn(Vocabulary) -> usize| {
            let all = [Vocabulary::Letters, Vocabulary::English, Vocabulary::Portuguese];
            all.into_iter().max_by_key(|&it| worth(it)).unwrap_or(Vocabulary::Portuguese)
        };
        let words = |it: Vocabulary, squares: &[Square]| -> usize {
            let words = squares.iter().filter_map(|&square| it.word(square));
            words.map(|word| count(word, false)).sum()
        };
        let arrows = Direction::ALL.map(Square::Arrow);
        Self {
            size: most(&|it| count(it.size_word(), true)),
            arrows: most(&|it| words(it, &arrows)),
            finish: most(&|it| words(it, &[Square::Finish])),
        }
    }

    /// Writes the board as one Prolog list of facts.
    pub fn list(self, board: &Board) -> String {
        format!("[{}].\n", self.facts(board).join(","))
    }

    /// Returns the board's facts, without their full stops.
    pub fn facts(self, board: &Board) -> Vec<String> {
        let size = format!("{}({})", self.size.size_word(), board.grid().size().rows);
        let mut squares: Vec<_> =
            board.grid().iter().map(|(at, &square)| (board.xy(at), square)).collect();
        squares.sort_by_key(|(xy, _)| (xy.x, xy.y));
        let facts = squares.into_iter().filter_map(|(xy, square)| {
            let word =
                if square == Square::Finish { self.finish } else { self.arrows }.word(square)?;
            Some(format!("goto({},{},{word})", xy.x, xy.y))
        });
        [size].into_iter().chain(facts).collect()
    }
}
