//! Conditional loading: `:- if(Goal).`, `:- elif(Goal).`, `:- else.` and `:- endif.`

use super::lexer::{Lexer, Token};
use super::quirks::{Quirk, Quirks};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Loaded,
    /// No condition has held yet.
    Waiting,
    /// An earlier branch was loaded, or the whole `if` lies in a branch that is skipped.
    Passed,
}

/// The branch that the reader is in, for each `if` around it.
#[derive(Default)]
pub struct Conditions(Vec<Branch>);

impl Conditions {
    pub fn is_on(&self) -> bool {
        self.0.last().is_none_or(|branch| *branch == Branch::Loaded)
    }

    /// Takes note of the clause that starts with `first`, if it is one of the four directives.
    pub fn follow(&mut self, lexer: &Lexer<'_>, first: Token<'_>, quirks: &mut Quirks) {
        if first.text != ":-" {
            return;
        }
        let mut decide = |goal: &Lexer<'_>| {
            let is = |word| goal.past(&[word, ")"]).is_some();
            if is("false") || is("fail") {
                return Branch::Waiting;
            }
            if !is("true") {
                quirks.add(Quirk::Condition, first.start);
            }
            Branch::Loaded
        };
        if let Some(goal) = lexer.past(&["if", "("]) {
            self.0.push(if self.is_on() { decide(&goal) } else { Branch::Passed });
        } else if lexer.past(&["endif"]).is_some() {
            self.0.pop();
        } else if let Some(branch) = self.0.last_mut() {
            let is_open = *branch == Branch::Waiting;
            if let Some(goal) = lexer.past(&["elif", "("]) {
                *branch = if is_open { decide(&goal) } else { Branch::Passed };
            } else if lexer.past(&["else"]).is_some() {
                *branch = if is_open { Branch::Loaded } else { Branch::Passed };
            }
        }
    }
}
