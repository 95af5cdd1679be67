//! What the start of an output tells: that it is a program, or which symbols it draws with.

use std::collections::BTreeMap;

use super::is_cell;
use crate::core::cobra::Program;
use crate::core::cobra::transcript::{Printer, Spacing, Transcript};

/// The cell that each foreign symbol stands for.
pub type Legend = BTreeMap<char, u8>;

/// Whether this is the start of an executable or of C source.
pub fn is_program(start: &str) -> bool {
    let has_magic = ["\x7fELF", "MZ", "\u{fffd}"].iter().any(|magic| start.starts_with(magic));
    (has_magic && start.contains('\0')) || start.lines().any(|line| line.starts_with("#include"))
}

/// Looks for the first frame, and tells the symbols that it is drawn with. Each must stand for one
/// kind of cell throughout, and for a kind that no other symbol of the frame stands for.
pub fn learn(program: &Program, start: &str) -> Legend {
    let (size, mut right) = (program.size(), Transcript::new(program, Spacing::Bare));
    if !right.advance() || right.piece().len() != size.area() {
        return Legend::new();
    }
    let symbols = |line: &str| line.chars().filter(|it| !it.is_whitespace()).collect::<Vec<_>>();
    let lines: Vec<_> = start.lines().map(symbols).filter(|line| !line.is_empty()).collect();
    let frames = lines.windows(size.rows);
    let mut frames = frames.filter(|rows| rows.iter().all(|row| row.len() == size.cols));
    let legend_of = |rows: &[Vec<char>]| {
        let mut legend = Legend::new();
        for (&symbol, &cell) in rows.iter().flatten().zip(right.piece()) {
            if *legend.entry(symbol).or_insert(cell) != cell {
                return None;
            }
        }
        let mut cells: Vec<_> = legend.values().collect();
        cells.sort();
        let is_one_to_one = cells.windows(2).all(|pair| pair[0] != pair[1]);
        legend.retain(|&symbol, cell| symbol != char::from(*cell));
        let are_foreign = legend.keys().all(|&symbol| !u8::try_from(symbol).is_ok_and(is_cell));
        (is_one_to_one && are_foreign).then_some(legend)
    };
    let is_native = |rows: &[Vec<char>]| {
        rows.iter().flatten().all(|&symbol| u8::try_from(symbol).is_ok_and(is_cell))
    };
    let found = |rows| if is_native(rows) { Some(Legend::new()) } else { legend_of(rows) };
    frames.find_map(found).unwrap_or_default()
}
