//! From a drawing to Snake maps.

use super::{Board, Drawing, Legend, Meaning, Preview};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::level::{AnyLevel, Content, Header, Pack};
use crate::core::position::Position;
use crate::core::snake::{Start, Tile};
use crate::core::words::quoted;
use crate::files::ImportError;
use crate::files::choices::first_few;
use crate::language::{Text, tr};

impl Drawing {
    /// One map, or a pack of several. `walls` overrules the legend. With `can_ask`, a guess is put
    /// to the user rather than taken.
    pub fn into_content(
        mut self,
        walls: Option<&[String]>,
        can_ask: bool,
    ) -> Result<(Content, Vec<Diagnostic>), ImportError> {
        match (walls, self.legend) {
            (Some(walls), _) => self.take_walls(walls),
            (None, Legend::Plain) => {}
            (None, Legend::Guessed) if !can_ask => self.warn(self.guess_in_words()),
            (None, _) => return Err(ImportError::ChooseWalls(Box::new(Preview::of(&self)))),
        }
        let mut unused: Vec<_> = self.symbols.iter().map(|symbol| symbol.count).collect();
        let (mut levels, mut assumed) = (Vec::<AnyLevel>::new(), Vec::new());
        for board in std::mem::take(&mut self.boards) {
            let tile = |at| match self.meaning(&board, board.size.index(at)) {
                Meaning::Barrier => Tile::Barrier,
                _ => Tile::Free,
            };
            let grid = Grid::from_fn(board.size, tile);
            let marked = if board.start.is_none() { self.marked_start(&board)? } else { None };
            if let Some(start) = marked {
                unused[usize::from(board.cells[board.size.index(start.at)])] -= 1;
            }
            let start = board.start.or(marked).unwrap_or_else(|| {
                let at = free_cell(&grid, board.usual_start);
                assumed.push(at);
                Start { at, heading: Direction::Right }
            });
            let mut map = board.settings;
            (map.grid, map.start) = (grid, start);
            levels.push(map.into());
        }
        if walls.is_none() && self.legend == Legend::Plain {
            self.warn(self.other_symbols(&unused));
        }
        self.warn(no_start(&assumed, levels.len()));
        let content = match <[AnyLevel; 1]>::try_from(levels) {
            Ok([level]) => level.into(),
            Err(levels) => Content::Pack(Pack::new(Header::default(), levels)?),
        };
        Ok((content, self.warnings))
    }

    fn meaning(&self, board: &Board, index: usize) -> Meaning {
        self.symbols[usize::from(board.cells[index])].meaning
    }

    fn take_walls(&mut self, walls: &[String]) {
        self.explain(|symbol| match symbol.meaning {
            _ if walls.iter().any(|word| symbol.answers_to(word)) => Meaning::Barrier,
            start @ Meaning::Start { .. } => start,
            _ => Meaning::Free,
        });
        let is_absent = |word: &&String| !self.used().any(|symbol| symbol.answers_to(word));
        let absent: Vec<_> = walls.iter().filter(is_absent).collect();
        if !absent.is_empty() {
            let message = tr!(
                "no cell holds {absent}; the symbols are {symbols}",
                absent = first_few(absent.iter().map(|word| Text::verbatim(quoted(word))), 5),
                symbols = Preview::of(self).listed()
            );
            self.warn(Diagnostic::warning("no-such-symbol", message));
        }
    }

    fn guess_in_words(&self) -> Diagnostic {
        let preview = Preview::of(self);
        let walls = preview.symbols.iter().filter(|it| it.meaning == Meaning::Barrier);
        let walls: Vec<_> = walls.map(|it| Text::verbatim(quoted(&it.name))).collect();
        let message = tr!(
            "the barriers are guessed to be {walls}; `--walls LIST` chooses among {symbols}",
            walls = first_few(walls.into_iter(), 5),
            symbols = preview.listed()
        );
        Diagnostic::warning("guessed-walls", message)
    }

    fn marked_start(&self, board: &Board) -> Result<Option<Start>, Diagnostic> {
        let mut best: Option<(u8, Start)> = None;
        for index in 0..board.cells.len() {
            let Meaning::Start { rank, heading } = self.meaning(board, index) else { continue };
            let at = board.size.position(index);
            match best {
                // The surest mark is for one start only. Games for several players use others.
                Some((0, first)) if rank == 0 => {
                    let span = board.place.map(|corner| Span {
                        line: corner.line + at.row,
                        column: corner.column + at.col * corner.len,
                        len: 1,
                    });
                    return Err(Diagnostic { span, ..second_start(first.at, at) });
                }
                Some((best, _)) if best <= rank => {}
                _ => best = Some((rank, Start { at, heading })),
            }
        }
        Ok(best.map(|(_, start)| start))
    }

    /// `unused` counts each symbol's cells, but for those that became a start.
    fn other_symbols(&self, unused: &[usize]) -> Option<Diagnostic> {
        let others = self.symbols.iter().zip(unused).filter(|(symbol, count)| {
            **count > 0 && matches!(symbol.meaning, Meaning::Other | Meaning::Start { .. })
        });
        let others: Vec<_> = others.collect();
        let message = tr!(
            "a map holds only barriers and one start, so these are read as free cells: {symbols}",
            symbols = first_few(others.iter().map(|(symbol, count)| symbol.in_words(**count)), 12)
        );
        (!others.is_empty()).then(|| Diagnostic::warning("other-symbols", message))
    }
}

fn free_cell(grid: &Grid<Tile>, usual: Option<Position>) -> Position {
    let first = || grid.iter().find(|(_, tile)| **tile == Tile::Free).map(|(at, _)| at);
    usual.filter(|&at| grid.get(at) == Some(&Tile::Free)).or_else(first).unwrap_or_default()
}

fn no_start(assumed: &[Position], boards: usize) -> Option<Diagnostic> {
    let &at = assumed.first()?;
    Some(if boards == 1 {
        let message =
            tr!("the file gives no start, so the snake starts at {at}, heading right", at);
        Diagnostic::warning("no-start", message).at_cells([at])
    } else {
        let message = tr!("{n} board gives no start, so one is chosen for it"
            | "{n} boards give no start, so one is chosen for each" % assumed.len());
        Diagnostic::warning("no-start", message)
    })
}

pub fn second_start(first: Position, second: Position) -> Diagnostic {
    let message =
        tr!("a map has one start, but there is one at {first} and one at {second}", first, second);
    Diagnostic::error("several-starts", message).at_cells([second, first])
}
