//! Detects from its start whether an output is really a program, and which symbols it uses.

use std::collections::BTreeMap;

use super::is_cell;
use crate::core::cobra::Program;
use crate::core::cobra::transcript::{Printer, Spacing, Transcript};

/// Maps each non-standard symbol to the standard symbol that it replaces.
pub type SymbolMap = BTreeMap<char, u8>;

pub fn is_program(start: &str) -> bool {
    let has_magic = ["\x7fELF", "MZ", "\u{fffd}"].iter().any(|magic| start.starts_with(magic));
    (has_magic && start.contains('\0')) || start.lines().any(|line| line.starts_with("#include"))
}

/// Finds the first frame, and returns the non-standard symbols in it. Symbols and kinds of cell
/// must correspond one to one throughout that frame.
pub fn learn(program: &Program, start: &str) -> SymbolMap {
    let (size, mut right) = (program.size(), Transcript::new(program, Spacing::Bare));
    if !right.advance() || right.piece().len() != size.area() {
        return SymbolMap::new();
    }
    let symbols = |line: &str| line.chars().filter(|it| !it.is_whitespace()).collect::<Vec<_>>();
    let lines: Vec<_> = start.lines().map(symbols).filter(|line| !line.is_empty()).collect();
    let frames = lines.windows(size.rows);
    let mut frames = frames.filter(|rows| rows.iter().all(|row| row.len() == size.cols));
    let map_of = |rows: &[Vec<char>]| {
        let mut map = SymbolMap::new();
        for (&symbol, &cell) in rows.iter().flatten().zip(right.piece()) {
            if *map.entry(symbol).or_insert(cell) != cell {
                return None;
            }
        }
        let mut cells: Vec<_> = map.values().collect();
        cells.sort();
        let is_one_to_one = cells.windows(2).all(|pair| pair[0] != pair[1]);
        map.retain(|&symbol, cell| symbol != char::from(*cell));
        let are_foreign = map.keys().all(|&symbol| !u8::try_from(symbol).is_ok_and(is_cell));
        (is_one_to_one && are_foreign).then_some(map)
    };
    let is_native = |rows: &[Vec<char>]| {
        rows.iter().flatten().all(|&symbol| u8::try_from(symbol).is_ok_and(is_cell))
    };
    let found = |rows| if is_native(rows) { Some(SymbolMap::new()) } else { map_of(rows) };
    frames.find_map(found).unwrap_or_default()
}
