//! From a reading to Snake maps or Bomberman arenas.

use super::reading::Reading;
use super::{Board, Drawing, Legend, Meaning};
use crate::core::bomber::{Arena, Item, Stack, Symbol};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::level::{AnyLevel, Content, GameLevel, Pack};
use crate::core::limits::MAX_ARENA_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::{Start, Tile};
use crate::core::words::{is_unprintable, quoted};
use crate::files::Choices;
use crate::files::choices::first_few;
use crate::language::{Text, tr};

impl Reading {
    /// Makes one level, or a pack of several, with the warnings about what they leave out.
    pub fn levels(
        &self,
        drawing: &Drawing,
        choices: &Choices,
    ) -> Result<(Content, Vec<Diagnostic>), Diagnostic> {
        self.refuse_unprintable(drawing)?;
        let (mut levels, mut made_up) = (Vec::new(), Vec::new());
        let mut unused = self.counts.clone();
        for board in &self.boards {
            let mut meanings = Vec::with_capacity(board.cut.size().area());
            for &row in &board.cut.rows {
                meanings
                    .extend(drawing.in_columns(row, &board.cut.cols).map(|id| self.meaning(id)));
            }
            let mut starts = starts(drawing, board, &meanings, choices)?;
            for start in &starts {
                let count = &mut unused[usize::from(board.cut.symbol(drawing, start.at))];
                *count = count.saturating_sub(1);
            }
            if starts.is_empty() {
                starts.push(made_up_start(board, &meanings));
                made_up.push(starts[0]);
            }
            levels.push(if choices.is_arena {
                arena(board, &meanings, &starts)?
            } else {
                map(board, &meanings, starts[0])
            });
        }
        let mut warnings = drawing.warnings.clone();
        if self.is_sokoban(drawing) && !choices.is_arena {
            let message = tr!("Sokoban's boxes and goals are left out, and their cells are free");
            warnings.push(Diagnostic::warning("not-imported", message));
        }
        warnings.extend(self.absent_symbols(drawing, choices));
        if choices.walls.is_none() {
            warnings.extend(self.other_symbols(drawing, &unused));
        }
        warnings.extend(no_start(&made_up, levels.len()));
        let content = match <[AnyLevel; 1]>::try_from(levels) {
            Ok([level]) => level.into(),
            Err(levels) => Content::Pack(Pack::new(drawing.header.clone(), levels)?),
        };
        Ok((content, warnings))
    }

    /// A tab or an invisible character shifts the rest of its row against the others.
    fn refuse_unprintable(&self, drawing: &Drawing) -> Result<(), Diagnostic> {
        let is_bad =
            |it: &char| is_unprintable(*it) || matches!(it, '\u{FFFD}' | '\u{200B}' | '\u{FEFF}');
        let bad = |id: usize| Some((id, drawing.symbols[id].character.filter(is_bad)?));
        let Some((id, character)) = self.used().into_iter().find_map(bad) else { return Ok(()) };
        let symbol = match character {
            '\t' => tr!("a tab"),
            it => Text::verbatim(format!("{} (U+{:04X})", quoted(&it.to_string()), u32::from(it))),
        };
        let message = tr!(
            "{symbol} is no cell of a text grid: `#` is a barrier, `@` the start, `.` or a space free",
            symbol
        );
        let span = self.boards.iter().find_map(|board| {
            let index = board.cut.symbols(drawing).position(|it| usize::from(it) == id)?;
            place(drawing, board, board.cut.size().position(index))
        });
        Err(Diagnostic { span, ..Diagnostic::error("bad-cell", message) })
    }

    fn absent_symbols(&self, drawing: &Drawing, choices: &Choices) -> Option<Diagnostic> {
        let named = choices.walls.iter().flatten().chain(&choices.stones).chain(&choices.starts);
        let absent: Vec<_> = named.filter(|word| !self.holds(drawing, word)).collect();
        let message = tr!(
            "no cell holds {absent}; the symbols are {symbols}",
            absent = first_few(absent.iter().map(|word| Text::verbatim(quoted(word))), 5),
            symbols = self.listed(drawing)
        );
        (!absent.is_empty()).then(|| Diagnostic::warning("no-such-symbol", message))
    }

    /// `unused` counts each symbol's cells, but for those that became a start.
    fn other_symbols(&self, drawing: &Drawing, unused: &[usize]) -> Option<Diagnostic> {
        let is_left_out = |&id: &usize| {
            unused[id] > 0 && matches!(self.meanings[id], Meaning::Other | Meaning::Start { .. })
        };
        let others: Vec<_> = (0..unused.len()).filter(is_left_out).collect();
        let message = tr!(
            "these symbols are neither barriers nor the start, and are read as free cells: {symbols}",
            symbols =
                first_few(others.iter().map(|&id| drawing.symbols[id].in_words(unused[id])), 12)
        );
        (!others.is_empty()).then(|| Diagnostic::warning("other-symbols", message))
    }
}

fn map(board: &Board, meanings: &[Meaning], start: Start) -> AnyLevel {
    let (size, mut map) = (board.cut.size(), board.settings.clone());
    map.grid = Grid::from_fn(size, |at| {
        if is_open(meanings[size.index(at)]) { Tile::Free } else { Tile::Barrier }
    });
    map.start = start;
    map.into()
}

fn arena(board: &Board, meanings: &[Meaning], starts: &[Start]) -> Result<AnyLevel, Diagnostic> {
    let size = Size::checked(board.cut.size().rows, board.cut.size().cols, MAX_ARENA_SIDE)?;
    let mut stacks = Grid::from_fn(size, |at| match meanings[size.index(at)] {
        Meaning::Barrier => Stack::HOLE.inserted(0, Item::Wall),
        Meaning::Stone => Stack::on_grass(Item::Stone),
        _ => Stack::HOLE.inserted(0, Item::Grass),
    });
    for (start, id) in starts.iter().zip(1..) {
        stacks.set(start.at, Stack::on_grass(Symbol::Player(id)));
    }
    let mut arena = Arena::new(stacks);
    *arena.header_mut() = board.settings.header().clone();
    Ok(arena.into())
}

fn is_open(meaning: Meaning) -> bool {
    !matches!(meaning, Meaning::Barrier | Meaning::Stone)
}

/// Returns the snake's start or the players, if the file or the choices give any.
fn starts(
    drawing: &Drawing,
    board: &Board,
    meanings: &[Meaning],
    choices: &Choices,
) -> Result<Vec<Start>, Diagnostic> {
    let size = board.cut.size();
    if let Some(at) = choices.start_at {
        if !size.contains(at) {
            let message =
                tr!("the start, at {at}, is off the board of {size}", at, size = size.in_words());
            return Err(Diagnostic::error("off-board", message));
        }
        return Ok(vec![facing_room(at, size, meanings)]);
    }
    let given = board.start.and_then(|it| Some(Start { at: board.cut.cell_at(it.at)?, ..it }));
    if given.is_some() && choices.starts.is_empty() {
        return Ok(Vec::from_iter(given));
    }
    let mut marks = Vec::new();
    for (index, meaning) in meanings.iter().enumerate() {
        if let Meaning::Start { rank, heading } = *meaning {
            marks.push((rank, Start { at: size.position(index), heading }));
        }
    }
    marks.sort_by_key(|(rank, _)| *rank);
    // The surest mark is for one start only. Games for several players use others.
    if let ([(0, first), (0, second), ..], false) = (&marks[..], choices.is_arena) {
        let span = place(drawing, board, second.at);
        return Err(Diagnostic { span, ..second_start(first.at, second.at) });
    }
    Ok(marks.into_iter().take(choices.most_starts()).map(|(_, start)| start).collect())
}

/// Chooses the first cell of the largest room, unless the format has a usual start.
fn made_up_start(board: &Board, meanings: &[Meaning]) -> Start {
    let size = board.cut.size();
    let mut is_unseen: Vec<_> = meanings.iter().copied().map(is_open).collect();
    if let Some(at) = board.usual_start.filter(|&at| is_unseen[size.index(at)]) {
        return facing_room(at, size, meanings);
    }
    let (mut best, mut most, mut waiting, cols) = (0, 0, Vec::new(), size.cols);
    for first in 0..size.area() {
        let mut cells = 0;
        waiting.extend(std::mem::take(&mut is_unseen[first]).then_some(first));
        while let Some(index) = waiting.pop() {
            cells += 1;
            // Past the left or the right edge, the neighbour is the cell itself.
            let sides = [
                index - usize::from(index % cols > 0),
                index + usize::from(index % cols + 1 < cols),
            ];
            for next in [sides[0], sides[1], index.wrapping_sub(cols), index + cols] {
                if is_unseen.get_mut(next).is_some_and(std::mem::take) {
                    waiting.push(next);
                }
            }
        }
        if cells > most {
            (best, most) = (first, cells);
        }
    }
    facing_room(size.position(best), size, meanings)
}

fn facing_room(at: Position, size: Size, meanings: &[Meaning]) -> Start {
    let is_free =
        |way: &Direction| size.step(at, *way).is_some_and(|it| is_open(meanings[size.index(it)]));
    let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    Start { at, heading: ways.into_iter().find(is_free).unwrap_or(Direction::Right) }
}

fn no_start(made_up: &[Start], boards: usize) -> Option<Diagnostic> {
    let at = made_up.first()?.at;
    Some(if boards == 1 {
        let message = tr!("the file gives no start, so one is chosen at {at}", at);
        Diagnostic::warning("no-start", message).at_cells([at])
    } else {
        let message = tr!("{n} board gives no start, so one is chosen for it"
            | "{n} boards give no start, so one is chosen for each" % made_up.len());
        Diagnostic::warning("no-start", message)
    })
}

pub fn second_start(first: Position, second: Position) -> Diagnostic {
    let message =
        tr!("a map has one start, but there is one at {first} and one at {second}", first, second);
    Diagnostic::error("several-starts", message).at_cells([second, first])
}

/// Finds where a cell stands in the file's text.
fn place(drawing: &Drawing, board: &Board, at: Position) -> Option<Span> {
    let span =
        Span { line: board.cut.rows[at.row] + 1, column: board.cut.cols[at.col] + 1, len: 1 };
    (drawing.legend == Legend::Characters).then_some(span)
}
