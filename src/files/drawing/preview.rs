//! What a user needs to see to say which symbols are barriers.

use std::cmp::Reverse;

use super::{Drawing, Symbol, SymbolId};
use crate::core::grid::Grid;
use crate::core::words::quoted;
use crate::files::choices::first_few;
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq)]
pub struct Preview {
    /// Those of all the boards, the most frequent first. Their meanings are a guess.
    pub symbols: Vec<Symbol>,
    /// The first board, as places in `symbols`.
    pub cells: Grid<SymbolId>,
    pub boards: usize,
}

impl Preview {
    pub(super) fn of(drawing: &Drawing) -> Self {
        let mut order: Vec<_> = (0..drawing.symbols.len()).collect();
        order.retain(|&id| drawing.symbols[id].count > 0);
        order.sort_by_key(|&id| Reverse(drawing.symbols[id].count));
        let mut places = vec![0; drawing.symbols.len()];
        for (place, &id) in order.iter().enumerate() {
            places[id] = place as SymbolId;
        }
        let first = &drawing.boards[0];
        let place = |at| places[usize::from(first.cells[first.size.index(at)])];
        Self {
            symbols: order.iter().map(|&id| drawing.symbols[id].clone()).collect(),
            cells: Grid::from_fn(first.size, place),
            boards: drawing.boards.len(),
        }
    }

    /// The symbols with their counts, for a message.
    pub fn listed(&self) -> Text {
        first_few(self.symbols.iter().map(|symbol| symbol.in_words(symbol.count)), 12)
    }
}

impl Symbol {
    /// Such as `` `2` (14 cells) ``.
    pub(super) fn in_words(&self, count: usize) -> Text {
        let cells = tr!("{n} cell" | "{n} cells" % count);
        let label = (!self.label.is_empty()).then(|| Text::verbatim(quoted(&self.label)));
        let details = Text::join(label.into_iter().chain([cells]), ", ");
        Text::join([Text::verbatim(quoted(&self.name) + " ("), details, Text::verbatim(")")], "")
    }

    /// Whether a user means this symbol by `word`. A colour may lack its `#`, which shells dislike.
    pub(super) fn answers_to(&self, word: &str) -> bool {
        let is_colour = || word.trim_start_matches('#').eq_ignore_ascii_case(&self.name[1..]);
        word == self.name
            || (!self.label.is_empty() && word.eq_ignore_ascii_case(&self.label))
            || (self.colour.is_some() && is_colour())
    }
}
