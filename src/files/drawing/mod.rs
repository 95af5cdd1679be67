//! Rows of symbols, which is all that most maze files are.
//!
//! A format's reader only fills a [`Drawing`] with the whole file, and says where it sees boards.
//! [`Drawing::read`] applies the user's choices, and gives a [`Reading`]. That is either a question
//! with a suggested answer, or all that is needed to make levels.

mod cut;
mod legend;
mod levels;
mod question;
mod reading;

use std::collections::HashMap;

use super::choices::Layers;
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::level::{GameLevel, Header};
use crate::core::limits::{MAX_PACK_LEVELS, MAX_SIDE};
use crate::core::position::{Position, Size};
use crate::core::snake::{Map, Start};
use crate::language::tr;
pub use cut::{Crop, Cut};
pub use legend::{is_floor, is_start_mark, is_wall};
pub use levels::second_start;
pub use reading::Reading;

/// This limits the cells in all the boards of a file.
const MAX_CELLS: usize = 8_000_000;
const MAX_SYMBOLS: usize = 65_000;

/// A symbol's place in its drawing's list.
pub type SymbolId = u16;
/// Every drawing starts with these two symbols.
pub const EMPTY: SymbolId = 0;
pub const SPACE: SymbolId = 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbol {
    /// This is the name that `--walls` takes.
    pub name: String,
    /// This is the name, if that is one character.
    pub character: Option<char>,
    /// This is what the file calls it, if anything.
    pub label: String,
    pub colour: Option<[u8; 3]>,
    /// Whether the colour is mostly see-through, so that it may be a shadow and not a wall.
    pub is_faint: bool,
    /// This is what the file's format says that it means.
    pub meaning: Meaning,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Free,
    Barrier,
    Stone,
    /// Of a board's marks, the first with the lowest rank is the start.
    Start {
        rank: u8,
        heading: Direction,
    },
    /// A free cell that held something else, which a warning names.
    Other,
}

/// What the symbols are, which tells how far their meanings can be trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Legend {
    /// The characters of a text, each where it stands in the file.
    Characters,
    /// The values of a table or an array.
    Values,
    /// The pixels of a picture.
    Colours,
    /// Tiled's tiles, which are all barriers unless they leave no floor.
    Tiles,
    /// The values of an `IntGrid` layer, of which more than one cannot be taken for barriers.
    IntGrid,
    /// The format defines every symbol.
    Fixed,
}

#[derive(Debug, Clone)]
pub struct Board {
    pub cut: Cut,
    /// A start that the file gives apart from its symbols, at its place in the drawing.
    pub start: Option<Start>,
    /// The cell on which the format's own game starts when the file does not say.
    pub usual_start: Option<Position>,
    /// This holds the name and the settings. Its grid and its start are replaced.
    pub settings: Map,
}

impl Board {
    pub fn new(cut: Cut) -> Self {
        Self { cut, start: None, usual_start: None, settings: Map::blank(Size::new(1, 1)) }
    }

    /// `start` is on a cell of the board.
    pub fn set_start(&mut self, start: Start) {
        let at = Position::new(self.cut.rows[start.at.row], self.cut.cols[start.at.col]);
        self.start = Some(Start { at, ..start });
    }
}

#[derive(Debug, Clone)]
pub struct Drawing {
    pub legend: Legend,
    pub symbols: Vec<Symbol>,
    pub boards: Vec<Board>,
    /// Why `boards` are only a suggestion, if they are.
    pub doubt: Option<Diagnostic>,
    /// Why the boards that were seen cannot be read. A part of the drawing still may be.
    pub refusal: Option<Diagnostic>,
    pub layers: Layers,
    /// This is for the pack that several boards become.
    pub header: Header,
    pub warnings: Vec<Diagnostic>,
    /// Rows may differ in length. They follow one another here, and each starts at its `row_starts`.
    cells: Vec<SymbolId>,
    row_starts: Vec<usize>,
    cols: usize,
    cells_in_boards: usize,
    by_name: HashMap<String, SymbolId>,
    /// These are shortcuts for readers whose symbols are numbers underneath.
    by_low_code: Vec<Option<SymbolId>>,
    by_high_code: HashMap<u32, SymbolId>,
}

impl Drawing {
    pub fn new(legend: Legend) -> Self {
        let blanks = [("empty", EMPTY), ("space", SPACE)].map(|(name, id)| (name.to_owned(), id));
        let symbol = |(name, _)| Symbol { meaning: Meaning::Free, ..Symbol::new(name) };
        Self {
            legend,
            symbols: blanks.clone().map(symbol).into(),
            boards: Vec::new(),
            doubt: None,
            refusal: None,
            layers: Layers::default(),
            header: Header::default(),
            warnings: Vec::new(),
            cells: Vec::new(),
            row_starts: vec![0],
            cols: 0,
            cells_in_boards: 0,
            by_name: blanks.into(),
            by_low_code: vec![None; 1 << 14],
            by_high_code: HashMap::new(),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.row_starts.len() - 1, self.cols)
    }

    pub fn row(&self, row: usize) -> &[SymbolId] {
        &self.cells[self.row_starts[row]..self.row_starts[row + 1]]
    }

    pub fn at(&self, row: usize, col: usize) -> SymbolId {
        self.row(row).get(col).copied().unwrap_or(self.blank())
    }

    /// Returns a row's symbols in these columns.
    pub fn in_columns(&self, row: usize, cols: &[usize]) -> impl Iterator<Item = SymbolId> {
        let (row, blank) = (self.row(row), self.blank());
        cols.iter().map(move |&col| row.get(col).copied().unwrap_or(blank))
    }

    /// A short row goes on with this symbol.
    fn blank(&self) -> SymbolId {
        if self.legend == Legend::Characters { SPACE } else { EMPTY }
    }

    /// Returns whether the symbol is one character that passes `test`.
    pub fn is(&self, id: SymbolId, test: impl FnOnce(char) -> bool) -> bool {
        self.symbols[usize::from(id)].character.is_some_and(test)
    }

    pub fn name(&self, id: SymbolId) -> &str {
        &self.symbols[usize::from(id)].name
    }

    pub fn shows_board(&self) -> bool {
        !self.boards.is_empty() || self.refusal.is_some()
    }

    /// Takes the lines out of its messages, for a reader whose rows are not the file's lines.
    pub fn forget_lines(&mut self) {
        for problem in self.doubt.iter_mut().chain(&mut self.refusal).chain(&mut self.warnings) {
            problem.span = None;
        }
    }

    pub fn push_row(&mut self, row: &[SymbolId]) {
        self.cells.extend(row);
        self.row_starts.push(self.cells.len());
        self.cols = self.cols.max(row.len());
    }

    /// Adds a row of characters, without the mark that asks for an emoji's coloured form.
    pub fn push_text(&mut self, text: &str) -> Result<(), Diagnostic> {
        let mut row = Vec::with_capacity(text.len());
        for character in text.chars().filter(|&it| it != '\u{FE0F}') {
            row.push(self.character(character)?);
        }
        self.push_row(&row);
        Ok(())
    }

    /// Adds lines that are known to be a board, with an empty row between it and the last one.
    pub fn push_lines(&mut self, lines: &[&str]) -> Result<&mut Board, Diagnostic> {
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let size = Size::checked(lines.len(), width, MAX_SIDE)?;
        let crop = Crop { top: self.next_top(), ..Crop::all_of(size) };
        lines.iter().try_for_each(|line| self.push_text(line))?;
        self.add(Cut::whole(crop))
    }

    fn next_top(&mut self) -> usize {
        if !self.boards.is_empty() {
            self.push_row(&[]);
        }
        self.size().rows
    }

    /// Like [`Self::push_lines`], for symbols in reading order.
    pub fn push_board(&mut self, size: Size, cells: &[SymbolId]) -> Result<&mut Board, Diagnostic> {
        let crop = Crop { top: self.next_top(), ..Crop::all_of(size) };
        cells.chunks(size.cols).for_each(|row| self.push_row(row));
        self.add(Cut::whole(crop))
    }

    pub fn add(&mut self, cut: Cut) -> Result<&mut Board, Diagnostic> {
        self.cells_in_boards += cut.size().area();
        check_cells(self.cells_in_boards)?;
        if self.boards.len() == MAX_PACK_LEVELS {
            let message =
                tr!("the file passes the limit of {limit} boards", limit = MAX_PACK_LEVELS);
            return Err(Diagnostic::error("too-large", message));
        }
        Ok(self.boards.push_mut(Board::new(cut)))
    }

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
        let id = self.symbols.len() as SymbolId;
        self.by_name.insert(name.to_owned(), id);
        self.symbols.push(Symbol::new(name.to_owned()));
        Ok(id)
    }

    /// Returns the symbol for `code`. Its name is asked for only once.
    #[inline]
    pub fn coded(
        &mut self,
        code: u32,
        name: impl FnOnce() -> String,
    ) -> Result<SymbolId, Diagnostic> {
        let known = match self.by_low_code.get(code as usize) {
            Some(&known) => known,
            None => self.by_high_code.get(&code).copied(),
        };
        known.map_or_else(|| self.add_coded(code, &name()), Ok)
    }

    #[cold]
    fn add_coded(&mut self, code: u32, name: &str) -> Result<SymbolId, Diagnostic> {
        let id = self.symbol(name)?;
        match self.by_low_code.get_mut(code as usize) {
            Some(slot) => *slot = Some(id),
            None => _ = self.by_high_code.insert(code, id),
        }
        Ok(id)
    }

    #[inline]
    pub fn character(&mut self, character: char) -> Result<SymbolId, Diagnostic> {
        self.coded(character.into(), || character.into())
    }

    pub fn number(&mut self, number: u32) -> Result<SymbolId, Diagnostic> {
        self.coded(number, || number.to_string())
    }

    /// Says what the format means by each symbol that is not blank.
    pub fn explain(&mut self, meaning: impl Fn(&Symbol) -> Meaning) {
        for symbol in &mut self.symbols[2..] {
            symbol.meaning = meaning(symbol);
        }
    }
}

impl Symbol {
    fn new(name: String) -> Self {
        let (character, label) = (name.parse().ok(), String::new());
        Self { name, character, label, colour: None, is_faint: false, meaning: Meaning::Other }
    }
}

pub fn is_blank(id: SymbolId) -> bool {
    id == EMPTY || id == SPACE
}

pub fn check_cells(cells: usize) -> Result<(), Diagnostic> {
    if cells <= MAX_CELLS {
        return Ok(());
    }
    let message = tr!("the file passes the limit of {limit} cells in all", limit = MAX_CELLS);
    Err(Diagnostic::error("too-large", message))
}
