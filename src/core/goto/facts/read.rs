//! Builds a board from its facts.

use std::ops::Range;

use super::clause::{Fact, Skipped, scan};
use super::lexer::Occurrences;
use super::name;
use super::vocabulary::{Vocabulary, WordSet};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::goto::square::listed;
use crate::core::goto::{Board, Square, Xy, solve};
use crate::core::grid::Grid;
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// Reads the board in a Prolog file, with warnings that name what is not carried over.
pub fn read(text: &str) -> Result<(Board, Vec<Diagnostic>), Diagnostic> {
    let (name, start) = name::read(text).unwrap_or_default();
    let mut facts = Facts::default();
    let skipped = scan(text, start, |fact, range| facts.add(fact, range))?;

    let (size, vocabulary) = facts.size(text)?;
    if facts.farthest >= size.rows {
        return Err(off_board(text, size));
    }
    let grid = grid(size, vocabulary, |xy| facts.at(xy))
        .ok_or_else(|| conflict(text, size, vocabulary, &facts))?;

    let mut board = Board::new(grid);
    board.header_mut().name = name.into();
    let mut warnings = skipped.quirks.warnings(text);
    warnings.extend(not_carried_over(text, &skipped));
    if facts.used.has_d() && facts.used.strays_from(vocabulary) {
        let message = tr!(
            "the facts mix Portuguese and English; after `{word}`, `d` means {meaning}",
            word = vocabulary.size_word(),
            meaning = vocabulary.meaning_of_d()
        );
        warnings.push(Diagnostic::warning("mixed-vocabulary", message));
    }
    Ok((board, warnings))
}

/// Returns `None` if the words for some square disagree.
fn grid(size: Size, vocabulary: Vocabulary, words: impl Fn(Xy) -> WordSet) -> Option<Grid<Square>> {
    let (meaning, mut agreed) = (WordSet::meanings(vocabulary), true);
    let grid = Grid::from_fn(size, |at| {
        let square = meaning(words(Xy::of(at, size)));
        agreed &= square.is_some();
        square.unwrap_or_default()
    });
    agreed.then_some(grid)
}

/// What one pass over the file gathers. Only an error needs a second, to find its line.
#[derive(Default)]
struct Facts {
    /// The words for each square, in rows of `STRIDE`, up to the highest row that has a fact.
    words: Vec<WordSet>,
    used: WordSet,
    /// The greatest X or Y, counted from 0.
    farthest: usize,
    /// The first few size facts that differ.
    sizes: Vec<(usize, Vocabulary, Range<usize>)>,
}

impl Facts {
    /// With a power of two, facts listed column by column would all compete for one cache line.
    const STRIDE: usize = MAX_SIDE + 64;

    #[inline]
    fn add(&mut self, fact: Fact, range: Range<usize>) {
        match fact {
            Fact::Goto(Xy { x, y }, words) => {
                let (x, y) = (x.wrapping_sub(1), y.wrapping_sub(1));
                self.farthest = self.farthest.max(x).max(y);
                self.used.add(words);
                if x.max(y) < MAX_SIDE {
                    if self.words.len() <= y * Self::STRIDE {
                        self.words.resize((y + 1) * Self::STRIDE, WordSet::default());
                    }
                    self.words[y * Self::STRIDE + x].add(words);
                }
            }
            Fact::Size(side, vocabulary) => {
                let is_new =
                    self.sizes.iter().all(|known| (known.0, known.1) != (side, vocabulary));
                if is_new && self.sizes.len() < 3 {
                    self.sizes.push((side, vocabulary, range));
                }
            }
        }
    }

    fn at(&self, Xy { x, y }: Xy) -> WordSet {
        self.words.get((y - 1) * Self::STRIDE + x - 1).copied().unwrap_or_default()
    }

    fn size(&self, text: &str) -> Result<(Size, Vocabulary), Diagnostic> {
        let span = |range: &Range<usize>| Span::of(text, range.clone());
        let Some(((side, vocabulary, range), others)) = self.sizes.split_first() else {
            let message = tr!("no fact gives the board's size; add `tamanho(N).` or `size(N).`");
            return Err(Diagnostic::error("no-size", message));
        };
        for (other_side, _, other_range) in others {
            let message = if other_side != side {
                let line = Text::verbatim(span(range).line);
                tr!(
                    "the size is {other_side} here, but {side} on line {line}",
                    other_side,
                    side,
                    line
                )
            } else if self.used.has_d() {
                tr!("with both `tamanho` and `size`, `d` could mean right or down; keep one")
            } else {
                continue;
            };
            return Err(Diagnostic::error("conflicting-sizes", message).at_span(span(other_range)));
        }
        let checked = Size::checked(*side, *side, MAX_SIDE);
        Ok((checked.map_err(|error| error.at_span(span(range)))?, *vocabulary))
    }
}

/// Visits the `goto` facts of a text that has been scanned without an error.
fn each_goto(text: &str, mut visit: impl FnMut(Xy, WordSet, Range<usize>)) {
    let _ = scan(text, 0, |fact, range| {
        if let Fact::Goto(xy, words) = fact {
            visit(xy, words, range);
        }
    });
}

fn off_board(text: &str, size: Size) -> Diagnostic {
    let (mut first, mut squares, mut count) = (None, Vec::new(), 0);
    each_goto(text, |xy, _, range| {
        if xy.position(size).is_none() {
            first.get_or_insert(range);
            squares.extend((count < 4).then_some(xy));
            count += 1;
        }
    });
    let message = tr!(
        "the board runs from (1,1) to {corner}, but there is a fact for {squares}"
            | "the board runs from (1,1) to {corner}, but there are facts for {squares}" % count,
        corner = Xy { x: size.cols, y: size.rows },
        squares = listed(squares, count)
    );
    Diagnostic::error("off-board", message).at_span(Span::of(text, first.unwrap_or_default()))
}

fn conflict(text: &str, size: Size, vocabulary: Vocabulary, facts: &Facts) -> Diagnostic {
    let meaning = WordSet::meanings(vocabulary);
    let is_disputed = |xy: &Xy| meaning(facts.at(*xy)).is_none();
    let (mut first, mut second) = (None, None);
    each_goto(text, |xy, words, range| {
        if is_disputed(&xy) {
            let (square, said, _) = first.get_or_insert((xy, meaning(words), range.clone()));
            if *square == xy && *said != meaning(words) {
                second.get_or_insert(range);
            }
        }
    });
    let (first, second) = (first.map_or(0..0, |(.., range)| range), second.unwrap_or_default());
    let disputed = size.positions().map(|at| Xy::of(at, size)).filter(is_disputed);
    let swap = disputed.clone().next().filter(|&xy| is_swapped_finish(xy, size, vocabulary, facts));
    let hint = swap
        .map(Xy::swapped)
        .map(|xy| tr!("the board would be legal with X and Y swapped in the finish, at {xy}", xy));
    let conflict = tr!(
        "there are different facts for {squares}: {second} contradicts {first} on line {line}",
        squares = listed(disputed.clone(), disputed.count()),
        second = quoted(&text[second.clone()]),
        first = quoted(&text[first.clone()]),
        line = Text::verbatim(Span::of(text, first).line),
    );
    let message = Text::join([conflict].into_iter().chain(hint), "; ");
    Diagnostic::error("conflicting-facts", message).at_span(Span::of(text, second))
}

/// Detects a finish with X and Y swapped, which lands on a decoy and so conflicts with it.
fn is_swapped_finish(disputed: Xy, size: Size, vocabulary: Vocabulary, facts: &Facts) -> bool {
    let Some(decoy) = facts.at(disputed).beside_finish() else { return false };
    let moved = grid(size, vocabulary, |xy| {
        let mut words = if xy == disputed { decoy } else { facts.at(xy) };
        if xy == disputed.swapped() {
            words.add(WordSet::of(b"f").unwrap_or_default());
        }
        words
    });
    moved.is_some_and(|grid| solve(&Board::new(grid)).is_ok_and(|solution| solution.is_legal()))
}

fn not_carried_over(text: &str, skipped: &Skipped) -> Vec<Diagnostic> {
    let clauses = tr!("only the board's facts are carried over, not {n} other clause"
        | "only the board's facts are carried over, not {n} other clauses" % skipped.clauses.count);
    let comments = tr!("only the board's facts are carried over, not {n} comment"
        | "only the board's facts are carried over, not {n} comments" % skipped.comments.count);
    let warning = |found: Occurrences, code, message| {
        let line = || Span::of(text, found.first..found.first).line;
        (found.count > 0).then(|| Diagnostic::warning(code, message).at_line(line()))
    };
    let clauses = warning(skipped.clauses, "skipped-clauses", clauses);
    clauses.into_iter().chain(warning(skipped.comments, "skipped-comments", comments)).collect()
}
