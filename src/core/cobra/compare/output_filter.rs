//! Extracts the game from a badly formatted output, so that its boards can be compared despite
//! prompts, debug lines and non-standard symbols.

use serde::{Deserialize, Serialize};

use super::symbol_map::SymbolMap;
use super::{Mistake, is_cell, is_white_space};
use crate::core::words::{all_of, quoted};
use crate::language::{Text, tr};

const SHOWN_LINES: usize = 3;
/// An output counts as endless after this many bytes without a cell.
const MOST_EXTRA_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormatFault {
    pub mistake: Mistake,
    pub sentence: Text,
}

#[derive(Default)]
pub struct OutputFilter {
    cols: usize,
    symbol_map: SymbolMap,
    /// If the rows have spaces between cells, a line without any is not a row.
    has_spaced_rows: bool,
    misspelt_verdict: Option<(String, &'static str)>,
    lacks_spaces: bool,
    extra_lines: usize,
    first_extras: Vec<String>,
    /// The number of the line that is being filtered.
    line: u64,
    /// The first line of text since the last cell or verdict, with its number.
    trailing: Option<(u64, String)>,
    trailing_bytes: usize,
}

impl OutputFilter {
    /// `start` is the beginning of the output, from which the spacing of rows is detected.
    pub fn new(cols: usize, symbol_map: SymbolMap, start: &[u8]) -> Self {
        let is_spaced = |it: &[u8]| is_cell(it[0]) && it[1] == b' ' && is_cell(it[2]);
        let has_spaced_rows = cols > 1 && start.windows(3).any(is_spaced);
        Self { cols, symbol_map, has_spaced_rows, ..Self::default() }
    }

    /// Takes whole lines, and returns the same number of lines with only the game left on them.
    pub fn filter_lines(&mut self, lines: &[u8], first_line: u64) -> Vec<u8> {
        let mut game = Vec::with_capacity(lines.len());
        for (line, number) in lines.split_inclusive(|&byte| byte == b'\n').zip(first_line..) {
            self.line = number;
            let (start, body) = (game.len(), line.strip_suffix(b"\n").unwrap_or(line));
            if self.is_ruler(body.trim_ascii()) {
                self.pass_over(&String::from_utf8_lossy(body.trim_ascii()), line.len());
            } else if body.iter().all(|&byte| is_cell(byte) || is_white_space(byte)) {
                game.extend(body);
            } else {
                game.extend(self.game_in(String::from_utf8_lossy(body).trim_ascii()).as_bytes());
            }
            game.extend(&line[body.len()..]);
            let kept = &game[start..];
            self.lacks_spaces |= kept.windows(2).any(|pair| is_cell(pair[0]) && is_cell(pair[1]));
            if !kept.trim_ascii().is_empty() {
                (self.trailing, self.trailing_bytes) = (None, 0);
            }
        }
        game
    }

    pub fn is_endless(&self) -> bool {
        self.trailing_bytes > MOST_EXTRA_BYTES
    }

    pub fn extra_lines(&self) -> usize {
        self.extra_lines
    }

    /// Returns the text that follows the game, such as an error message, and its line.
    pub fn trailing(&self) -> Option<(u64, &str)> {
        self.trailing.as_ref().map(|(line, text)| (*line, text.as_str()))
    }

    pub fn faults(&self) -> Vec<FormatFault> {
        let mut faults = Vec::new();
        if self.extra_lines > 0 {
            let sentence = tr!(
                "{n} line has text that is no part of the game: {lines}."
                    | "{n} lines have text that is no part of the game, such as {lines}."
                        % self.extra_lines,
                lines = Text::join(self.first_extras.iter().map(|line| quoted(line)), ", ")
            );
            faults.push(FormatFault { mistake: Mistake::ExtraText, sentence });
        }
        let pair = |found: &str, right: &str| {
            tr!("{found} for {right}", found = quoted(found), right = quoted(right))
        };
        let cells = self.symbol_map.iter();
        let cells =
            cells.map(|(found, &cell)| pair(&found.to_string(), &char::from(cell).to_string()));
        let verdict = self.misspelt_verdict.as_ref().map(|(found, right)| pair(found, right));
        let pairs: Vec<_> = cells.chain(verdict).collect();
        if !pairs.is_empty() {
            let sentence = tr!("The output has {symbols}.", symbols = all_of(pairs));
            faults.push(FormatFault { mistake: Mistake::WrongSymbols, sentence });
        }
        if self.lacks_spaces {
            let sentence = tr!("Cells stand together, with no space between them.");
            faults.push(FormatFault { mistake: Mistake::WrongSpacing, sentence });
        }
        faults
    }

    fn game_in(&mut self, line: &str) -> String {
        let cell = |symbol: char| self.symbol_map.get(&symbol).map_or(symbol, |&cell| cell.into());
        let is_drawn = |symbol: char| u8::try_from(cell(symbol)).is_ok_and(is_cell);
        let symbols: Vec<_> = line.char_indices().filter(|(_, it)| !it.is_whitespace()).collect();
        let foreign = symbols.iter().filter(|&&(_, symbol)| !is_drawn(symbol)).count();
        // A row with a stray symbol counts as a wrong row, and not as a debug line.
        let has_form = !self.has_spaced_rows || line.contains(' ');
        if has_form && symbols.len() == self.cols && foreign <= self.cols.div_ceil(2) {
            return line.chars().map(cell).collect();
        }
        // A prompt has no line of its own, so a row or the verdict may follow it.
        let row = symbols.len().checked_sub(self.cols).map(|start| &symbols[start..]);
        let row = row.filter(|row| row.iter().all(|&(_, symbol)| is_drawn(symbol)));
        let (start, game) = match row.map(|row| row[0].0).filter(|_| foreign > 0) {
            Some(start) => (start, line[start..].chars().map(cell).collect()),
            None => self.verdict_in(line).unwrap_or((line.len(), String::new())),
        };
        let before = line[..start].trim_ascii();
        if before.bytes().all(|byte| is_cell(byte) || is_white_space(byte)) {
            return format!("{before} {game}");
        }
        self.pass_over(before, line.len());
        game
    }

    /// Detects a separator between frames, such as `*****`.
    fn is_ruler(&self, line: &[u8]) -> bool {
        self.has_spaced_rows
            && line.len() > 2
            && line.iter().all(|&it| it == line[0] && is_cell(it))
    }

    /// Records that `text`, on a line of `bytes` bytes, is not part of the game.
    fn pass_over(&mut self, text: &str, bytes: usize) {
        self.extra_lines += 1;
        if self.first_extras.len() < SHOWN_LINES && !self.first_extras.iter().any(|it| it == text) {
            self.first_extras.push(text.into());
        }
        self.trailing.get_or_insert_with(|| (self.line, text.into()));
        self.trailing_bytes += bytes;
    }

    /// Finds a verdict at the end of a line, however it is spelt, and the byte where it starts.
    fn verdict_in(&mut self, line: &str) -> Option<(usize, String)> {
        let (start, verdict) = ["GAME OVER", "YOU WIN"].into_iter().find_map(|verdict| {
            let mut letters = line.char_indices().rev().filter(|(_, it)| it.is_alphanumeric());
            let wanted = verdict.chars().rev().filter(char::is_ascii_alphabetic);
            let start = wanted.into_iter().try_fold(0, |_, wanted| {
                letters.next().filter(|(_, it)| it.eq_ignore_ascii_case(&wanted)).map(|(at, _)| at)
            })?;
            Some((start, verdict))
        })?;
        if !line[start..].split_ascii_whitespace().eq(verdict.split(' ')) {
            self.misspelt_verdict.get_or_insert((line[start..].into(), verdict));
        }
        Some((start, verdict.into()))
    }
}
