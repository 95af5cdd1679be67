//! A path as Prolog prints it, `C = [(1,1),(1,2)]`, and the marking of a student's own.

use super::explained_solution::{ExplainedSolution, Reason};
use super::flat_grid::FlatGrid;
use super::{Square, Xy};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::editing::Editable;
use crate::core::position::{Position, Size};
use crate::core::words::quoted;
use crate::language::{Text, tr};

pub fn write(path: &[Position], size: Size) -> String {
    format!("C = [{}]", pairs(path, size, ['(', ')']))
}

/// Joins the squares of a path with commas, each written as `x,y` in brackets.
pub fn pairs(path: &[Position], size: Size, [open, close]: [char; 2]) -> String {
    // A path has far more squares than the board has coordinates, so each is formatted once.
    let xs: Vec<_> = (1..=size.cols).map(|x| format!("{open}{x},")).collect();
    let ys: Vec<_> = (1..=size.rows).rev().map(|y| format!("{y}{close},")).collect();
    let mut text = String::with_capacity(path.len() * "(1000,1000),".len());
    for at in path {
        text.push_str(&xs[at.col]);
        text.push_str(&ys[at.row]);
    }
    text.pop();
    text
}

/// Returns whether pasted text is meant as an answer, even a faulty one: it holds a list, and is
/// no level in JSON, in XML or as facts.
pub fn is_in(text: &str) -> bool {
    let start = text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{FEFF}');
    text.contains('[') && !start.starts_with(['{', '<']) && !super::facts::are_in(text)
}

/// Reads the first list in `text`. A square may be written `(1,2)`, `[1,2]`, `s(1,2)`, `1-2`,
/// `1/2` or `1:2`.
pub fn read(text: &str) -> Result<Vec<Xy>, Diagnostic> {
    let refuse = |at: usize, message: Text| {
        Diagnostic::error("bad-answer", message).at_span(Span::of(text, at..at))
    };
    let Some(opening) = text.find('[') else {
        return Err(refuse(0, tr!("an answer is a list, such as `C = [(1,1),(1,2)]`")));
    };
    let (mut squares, mut x, mut at) = (Vec::new(), None, opening + 1);
    // These track the open brackets, whether they hold a square, and the separator after an X.
    let (mut depth, mut is_filled, mut separator) = (0_usize, false, None);
    while let Some(character) = text[at..].chars().next() {
        let mut length = character.len_utf8();
        match character {
            '0'..='9' if is_filled => {
                let message = tr!(
                    "the list holds another list or term where one square should be; a list is built with `[H|T]`, not `[H,T]`"
                );
                return Err(refuse(at, message));
            }
            '0'..='9' if x.is_some() && depth == 0 && separator.is_none_or(|it| it == ',') => {
                let message = tr!("the list holds single numbers, and not squares such as `(1,2)`");
                return Err(refuse(at, message));
            }
            '0'..='9' => {
                length = text[at..].bytes().take_while(u8::is_ascii_digit).count();
                let digits = &text[at..at + length];
                let number = digits.parse().map_err(|_| {
                    refuse(at, tr!("{number} is too large", number = quoted(digits)))
                })?;
                if let Some(x) = x.take() {
                    squares.push(Xy { x, y: number });
                    is_filled = depth > 0;
                } else {
                    (x, separator) = (Some(number), None);
                }
            }
            ')' | ']' if x.is_some() => {
                let number = squares.len() + 1;
                return Err(refuse(at, tr!("square {number} needs an X and a Y", number)));
            }
            '(' | '[' => depth += 1,
            ']' if depth == 0 => return Ok(squares),
            ')' | ']' if depth > 0 => {
                depth -= 1;
                is_filled &= depth > 0;
            }
            '|' if text[at + 1..].trim_start().starts_with(is_start_of_variable) => {
                let message =
                    tr!("the list ends in an unbound variable, where `[]` should close it");
                return Err(refuse(at, message));
            }
            '|' | '.' => {
                let message = tr!(
                    "Prolog cut this list short; press `w` at its prompt, or print the list with `writeln(C)`"
                );
                return Err(refuse(at, message));
            }
            ',' | '-' | '/' | ':' if x.is_some() && separator.is_none() => {
                separator = Some(character);
            }
            'a'..='z' if x.is_none() && functor_length(&text[at..]).is_some() => {
                length = functor_length(&text[at..]).unwrap_or(length);
            }
            _ if character == ',' || character.is_whitespace() => {}
            _ => {
                let character = quoted(&character.to_string());
                let message = tr!("{character} has no place in a list of squares", character);
                return Err(refuse(at, message));
            }
        }
        at += length;
    }
    Err(refuse(opening, tr!("the list has no closing `]`")))
}

fn is_start_of_variable(character: char) -> bool {
    character == '_' || character.is_uppercase()
}

/// If `text` starts with a name and a bracket, returns the length of the name.
fn functor_length(text: &str) -> Option<usize> {
    let length = text.find(|it: char| !it.is_alphanumeric() && it != '_')?;
    text[length..].starts_with('(').then_some(length)
}

/// A student's path, up to its first wrong step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Marking {
    pub right: Vec<Position>,
    /// The diagnostic points at the wrong square, if that is on the board.
    pub mistake: Option<Diagnostic>,
}

/// A legal board has one right answer. On any other, every path to the finish is right.
pub fn mark(explained: &ExplainedSolution, answer: &[Xy]) -> Marking {
    let (board, size) = (&explained.board, explained.board.size());
    let (mut right, mut walked) = (Vec::new(), FlatGrid::filled(size, false));
    for &xy in answer {
        let at = xy.position(size);
        let step = at.ok_or(tr!("it is off the board"));
        match step.and_then(|at| check_step(explained, &right, at, walked[at]).map(|()| at)) {
            Ok(at) => {
                walked[at] = true;
                right.push(at);
            }
            Err(cause) => {
                let number = right.len() + 1;
                let mistake =
                    tr!("square {number} of the list, {xy}, is wrong: {cause}", number, xy, cause);
                let parts = [mistake].into_iter().chain(systematic_mistake(explained, answer));
                let mistake = Diagnostic::error("wrong-step", Text::join(parts, "; "));
                return Marking { right, mistake: Some(mistake.at_cells(at)) };
            }
        }
    }
    let mistake = match right.last() {
        Some(&last) if board.piece(last) == Square::Finish => None,
        Some(&last) => Some(tr!(
            "the list stops at {xy} after {n} square, before the finish"
                | "the list stops at {xy} after {n} squares, before the finish" % right.len(),
            xy = board.xy(last)
        )),
        None => Some(tr!("the list is empty")),
    };
    Marking { right, mistake: mistake.map(|message| Diagnostic::error("unfinished-path", message)) }
}

fn check_step(
    explained: &ExplainedSolution,
    before: &[Position],
    at: Position,
    is_repeat: bool,
) -> Result<(), Text> {
    let board = &explained.board;
    let Some(&last) = before.last() else {
        return if at == board.start() { Ok(()) } else { Err(tr!("the path starts at (1,1)")) };
    };
    let from = board.xy(last);
    match (board.piece(last), last.direction_to(at)) {
        (Square::Finish, _) => Err(tr!("the path has ended at the finish {from}", from)),
        (_, None) => Err(tr!("it is no neighbour of {from}", from)),
        (Square::Arrow(arrow), Some(way)) if arrow != way => {
            Err(tr!("the arrow on {from} points {arrow}", from, arrow))
        }
        _ if is_repeat => Err(tr!("the path has been there before")),
        (Square::Blank, Some(way)) if explained.solution.is_legal() => {
            let neighbour = explained.weigh(before.len() - 1, way);
            if neighbour.reason == Reason::Taken { Ok(()) } else { Err(neighbour.sentence) }
        }
        _ => Ok(()),
    }
}

/// Names a single mistake that explains the whole answer, if there is one.
fn systematic_mistake(explained: &ExplainedSolution, answer: &[Xy]) -> Option<Text> {
    let path = explained.solution.path()?.iter().map(|&at| explained.board.xy(at));
    if path.clone().eq(answer.iter().rev().copied()) {
        Some(tr!("the list is the right path backwards"))
    } else if path.eq(answer.iter().map(|xy| xy.swapped())) {
        Some(tr!("the list is the right path with X and Y swapped"))
    } else {
        None
    }
}
