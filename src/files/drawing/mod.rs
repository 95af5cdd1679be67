//! Rectangles of symbols with a legend, which is all that most maze files are.
//!
//! Each format's reader only fills a [`Drawing`]. One piece of code makes maps of it.

mod legend;
mod maps;
mod preview;

use std::collections::HashMap;

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::direction::Direction;
use crate::core::level::GameLevel;
use crate::core::level::pack;
use crate::core::position::{Position, Size};
use crate::core::snake::{Map, Start};
use crate::language::tr;
pub use legend::{is_start_mark, is_usual, is_wall};
pub use maps::second_start;
pub use preview::Preview;

/// In all the boards of a file.
pub const MAX_CELLS: usize = 8_000_000;
const MAX_SYMBOLS: usize = 65_000;

/// A symbol's place in its drawing's list.
pub type SymbolId = u16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbol {
    /// As `--walls` takes it.
    pub name: String,
    /// What the file calls it, if anything.
    pub label: String,
    pub colour: Option<[u8; 3]>,
    pub count: usize,
    pub meaning: Meaning,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Free,
    Barrier,
    /// Of a board's marks, the first with the lowest rank is the start.
    Start {
        rank: u8,
        heading: Direction,
    },
    /// A free cell that held something else, which a warning names.
    Other,
}

/// How far the symbols' meanings can be trusted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Legend {
    #[default]
    Plain,
    /// Good enough to go on with a warning, where nobody can be asked.
    Guessed,
    Unknown,
}

pub struct Board {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<SymbolId>,
    /// One that the file gives apart from its symbols.
    pub start: Option<Start>,
    /// Where the format's own game starts when the file does not say.
    pub usual_start: Option<Position>,
    /// The name and the settings. Its grid and its start are replaced.
    pub settings: Map,
    /// The first cell's place in a text, where each cell takes `len` characters.
    pub place: Option<Span>,
}

impl Board {
    pub fn new(size: Size, cells: Vec<SymbolId>) -> Self {
        let settings = Map::blank(Size::new(1, 1));
        Self { size, cells, start: None, usual_start: None, settings, place: None }
    }
}

#[derive(Default)]
pub struct Drawing {
    pub symbols: Vec<Symbol>,
    pub boards: Vec<Board>,
    pub legend: Legend,
    pub warnings: Vec<Diagnostic>,
    by_name: HashMap<String, SymbolId>,
    /// Shortcuts for readers whose symbols are numbers underneath.
    by_low_code: Vec<Option<SymbolId>>,
    by_high_code: HashMap<u32, SymbolId>,
    cells: usize,
}

impl Drawing {
    pub fn symbol(&mut self, name: &str) -> Result<SymbolId, Diagnostic> {
        let name = match name {
            "" => "empty",
            " " | "\u{A0}" => "space",
            "," => "comma",
            name => name,
        };
        if let Some(&id) = self.by_name.get(name) {
            return Ok(id);
        }
        if self.symbols.len() == MAX_SYMBOLS {
            let message =
                tr!("the file passes the limit of {limit} different symbols", limit = MAX_SYMBOLS);
            return Err(Diagnostic::error("too-large", message));
        }
        let (id, name) = (self.symbols.len() as SymbolId, name.to_owned());
        self.by_name.insert(name.clone(), id);
        let (label, meaning) = (String::new(), Meaning::Other);
        self.symbols.push(Symbol { name, label, colour: None, count: 0, meaning });
        Ok(id)
    }

    /// The symbol for `code`. Its name is asked for only once.
    pub fn coded(
        &mut self,
        code: u32,
        name: impl FnOnce() -> String,
    ) -> Result<SymbolId, Diagnostic> {
        const LOW: usize = 1 << 14;
        let known = match self.by_low_code.get(code as usize) {
            Some(&known) => known,
            None => self.by_high_code.get(&code).copied(),
        };
        if let Some(id) = known {
            return Ok(id);
        }
        let id = self.symbol(&name())?;
        self.by_low_code.resize(LOW, None);
        match self.by_low_code.get_mut(code as usize) {
            Some(slot) => *slot = Some(id),
            None => _ = self.by_high_code.insert(code, id),
        }
        Ok(id)
    }

    pub fn character(&mut self, character: char) -> Result<SymbolId, Diagnostic> {
        self.coded(character.into(), || character.into())
    }

    pub fn number(&mut self, number: u32) -> Result<SymbolId, Diagnostic> {
        self.coded(number, || number.to_string())
    }

    pub fn add(&mut self, board: Board) -> Result<(), Diagnostic> {
        self.cells += board.cells.len();
        check_cells(self.cells)?;
        pack::check_count(self.boards.len() + 1).map_err(|_| too_many_boards())?;
        for &cell in &board.cells {
            self.symbols[usize::from(cell)].count += 1;
        }
        self.boards.push(board);
        Ok(())
    }

    pub fn warn(&mut self, warning: impl Into<Option<Diagnostic>>) {
        self.warnings.extend(warning.into());
    }

    pub fn explain(&mut self, meaning: impl Fn(&Symbol) -> Meaning) {
        for symbol in &mut self.symbols {
            symbol.meaning = meaning(symbol);
        }
    }

    /// The cells that hold the symbol of this name.
    pub fn count(&self, name: &str) -> usize {
        self.by_name.get(name).map_or(0, |&id| self.symbols[usize::from(id)].count)
    }

    /// The symbols that some cell holds.
    pub fn used(&self) -> impl Iterator<Item = &Symbol> {
        self.symbols.iter().filter(|symbol| symbol.count > 0)
    }
}

pub fn check_cells(cells: usize) -> Result<(), Diagnostic> {
    if cells <= MAX_CELLS {
        return Ok(());
    }
    let message = tr!("the file passes the limit of {limit} cells in all", limit = MAX_CELLS);
    Err(Diagnostic::error("too-large", message))
}

fn too_many_boards() -> Diagnostic {
    let limit = crate::core::limits::MAX_PACK_LEVELS;
    Diagnostic::error("too-large", tr!("the file passes the limit of {limit} boards", limit))
}
