//! Which blocks of rows in a text are its boards, and whether the text settles that.
//!
//! A block is settled if walls go all round it, or if it is a rectangle that nothing beside it
//! could belong to. Anything less is only suggested.

use rustc_hash::FxHashMap;

use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::drawing::{
    Crop, Cut, Drawing, Legend, Meaning, SymbolId, check_cells, is_blank, is_floor, is_start_mark,
    is_wall,
};
use crate::language::{Text, tr};

/// What a row of the drawing holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Blank,
    /// A title, a comment or code.
    Words,
    Cells,
}

#[derive(Clone)]
pub struct Block {
    pub cut: Cut,
    /// Why the cut is only a suggestion, if it is.
    pub doubt: Option<Diagnostic>,
    pub is_closed: bool,
    pub is_rectangle: bool,
    /// This counts the cells of each symbol.
    symbols: FxHashMap<SymbolId, usize>,
}

/// Makes a reason to ask where the board is. `row` counts from 0.
pub fn doubt_at(row: usize, reason: Text) -> Diagnostic {
    Diagnostic::error("choose-board", reason).at_line(row + 1)
}

pub fn may_be_row(row: usize) -> Diagnostic {
    doubt_at(row, tr!("this line may or may not be a row of the board"))
}

pub fn is_usual(character: char) -> bool {
    is_wall(character) || is_floor(character) || is_start_mark(character)
}

/// Returns the smallest cut that has all that is not blank in these rows.
pub fn around(drawing: &Drawing, rows: &[usize]) -> Cut {
    let ends = rows.iter().filter_map(|&row| ends(drawing.row(row)));
    let (left, right) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0, 0));
    of_rows(rows, left, right + 1)
}

/// Cuts out no more columns than it takes to see that a board is too wide.
pub fn of_rows(rows: &[usize], left: usize, right: usize) -> Cut {
    let height = rows[rows.len() - 1] + 1 - rows[0];
    let crop = Crop { left, top: rows[0], width: right - left, height };
    Cut { crop, rows: rows.to_vec(), cols: (left..right).take(4 * MAX_SIDE + 2).collect() }
}

/// Finds the first and the last cell that are not blank.
fn ends(row: &[SymbolId]) -> Option<(usize, usize)> {
    let is_filled = |id: &SymbolId| !is_blank(*id);
    row.iter().position(is_filled).zip(row.iter().rposition(is_filled))
}

impl Block {
    pub fn new(drawing: &Drawing, cut: Cut, doubt: Option<Diagnostic>) -> Self {
        // The first rows of a block that is too large show well enough whether it is a maze.
        let is_too_large = cut.rows.len().max(cut.cols.len()) > MAX_SIDE;
        let seen = cut.rows.iter().take(if is_too_large { 16 } else { MAX_SIDE });
        let rows: Vec<Vec<_>> =
            seen.map(|&row| drawing.in_columns(row, &cut.cols).collect()).collect();
        let mut symbols = FxHashMap::default();
        for run in rows.iter().flat_map(|row| row.chunk_by(|one, next| one == next)) {
            *symbols.entry(run[0]).or_default() += run.len();
        }
        let last = |row: &[SymbolId]| ends(row).map(|(_, last)| last);
        let is_rectangle = rows.iter().all(|row| last(row) == last(&rows[0]));
        let is_closed = is_closed(drawing, &rows);
        Self { cut, doubt, is_closed, is_rectangle, symbols }
    }

    fn height(&self) -> usize {
        self.cut.rows.len()
    }

    fn count(&self, test: impl Fn(SymbolId) -> bool) -> usize {
        self.symbols.iter().filter(|(id, _)| test(**id)).map(|(_, cells)| cells).sum()
    }

    fn has(&self, drawing: &Drawing, test: impl Fn(char) -> bool) -> bool {
        self.symbols.keys().any(|&id| drawing.is(id, &test))
    }

    /// Returns whether it has only walls, floor and starts.
    fn is_plain(&self, drawing: &Drawing) -> bool {
        let is_known = |it| is_usual(it) || (self.is_rectangle && matches!(it, '0' | '1'));
        self.symbols.keys().all(|&id| is_blank(id) || drawing.is(id, is_known))
    }

    /// Among other text, it takes more to be worth a question.
    fn may_be_board(&self, drawing: &Drawing, is_alone: bool) -> bool {
        let Size { rows, cols } = self.cut.size();
        let (filled, usual) =
            (self.count(|id| !is_blank(id)), self.count(|id| drawing.is(id, is_usual)));
        let is_varied = rows > 1 && cols > 1 && self.symbols.len() > 1;
        let is_regular = self.is_rectangle
            && rows > if is_alone { 1 } else { 2 }
            && cols > 2
            && self.symbols.len() <= (filled / 4).clamp(4, 64);
        let is_likely = drawing.legend == Legend::Values || 2 * usual >= filled;
        let is_sparse = is_alone && rows.min(cols) > 2 && self.symbols.len() <= 4;
        self.is_closed || is_regular || is_sparse || (is_likely && (is_alone || is_varied))
    }
}

/// Returns whether one kind of wall goes all round these rows, but for a few doors.
fn is_closed(drawing: &Drawing, rows: &[Vec<SymbolId>]) -> bool {
    let trimmed = rows.iter().map(|row| ends(row).map(|(first, last)| &row[first..=last]));
    let Some(rows) = trimmed.collect::<Option<Vec<_>>>() else { return false };
    let [top, inner @ .., bottom] = &rows[..] else { return false };
    let is_line = |id| drawing.is(id, |it| "+-|".contains(it));
    let is_own_wall = |id: SymbolId| {
        (id == top[0] && !drawing.is(id, is_floor))
            || (is_line(id) && is_line(top[0]))
            || drawing.is(id, is_wall)
            || drawing.symbols[usize::from(id)].meaning == Meaning::Barrier
    };
    let inside = || inner.iter().copied().flatten();
    // A Sokoban level may have any outline, so its first and last rows may have long gaps.
    let is_sokoban = inside().any(|&id| drawing.is(id, |it| it == '$'));
    let is_lid = |row: &[SymbolId]| {
        let walls =
            row.iter().filter(|&&id| is_own_wall(id) || (is_sokoban && is_blank(id))).count();
        (row.len() > 2 || is_sokoban) && 3 * walls >= 2 * row.len()
    };
    let is_open = |row: &&&[SymbolId]| !is_own_wall(row[0]) || !is_own_wall(row[row.len() - 1]);
    is_lid(top)
        && is_lid(bottom)
        && inner.iter().filter(is_open).count() <= rows.len() / 2
        && inside().any(|&id| !is_own_wall(id))
        && inner
            .iter()
            .all(|row| row.len() > 2 || is_sokoban || row.iter().all(|&id| is_own_wall(id)))
}

/// Makes a block of each run of rows. Runs that only blank lines part become one block, unless each
/// is clearly a board by itself.
pub fn blocks(
    drawing: &mut Drawing,
    lines: &[Line],
    block_of: impl Fn(&mut Drawing, &[usize]) -> Block,
) -> Result<Vec<Block>, Diagnostic> {
    let rows: Vec<_> = (0..lines.len()).filter(|&row| lines[row] == Line::Cells).collect();
    let (mut runs, mut cells) = (Vec::new(), 0);
    for run in rows.chunk_by(|above, row| above + 1 == *row) {
        let mut block = block_of(drawing, run);
        if !block.is_closed
            && !block.is_plain(drawing)
            && let Some(body) = without_short_ends(drawing, run)
        {
            let short = if body[0] == run[0] { body[body.len() - 1] + 1 } else { run[0] };
            block = Block { doubt: Some(may_be_row(short)), ..block_of(drawing, body) };
        }
        cells += block.cut.size().area().min(MAX_SIDE * MAX_SIDE);
        check_cells(cells)?;
        // A lone line of other signs only underlines a title, or ends a piece of code.
        let is_stray =
            run.len() == 1 && !block.has(drawing, is_usual) && drawing.legend == Legend::Characters;
        runs.extend((!is_stray).then_some(block));
    }
    let belong_together = |one: &Block, next: &Block| {
        let both = |test: &dyn Fn(&Block) -> bool| test(one) && test(next);
        let differ = both(&|it| it.is_rectangle) && one.cut.cols.len() != next.cut.cols.len();
        let are_whole =
            both(&|it| it.height() > 1) && (differ || both(&|it| it.has(drawing, is_start_mark)));
        lines[one.cut.crop.bottom()..next.cut.crop.top].iter().all(|&it| it == Line::Blank)
            && !(one.is_closed || next.is_closed || are_whole)
    };
    let groups: Vec<_> = runs.chunk_by(belong_together).collect();
    let blocks = groups.into_iter().map(|parts| match parts {
        [only] => only.clone(),
        _ => joined(drawing, parts, &block_of),
    });
    Ok(blocks.collect())
}

/// Leaves out the few short lines at the ends, such as sizes and coordinates, if there are any.
fn without_short_ends<'a>(drawing: &Drawing, run: &'a [usize]) -> Option<&'a [usize]> {
    let length = |row: &usize| ends(drawing.row(*row)).map_or(0, |(_, last)| last + 1);
    let longest = run.iter().map(length).max()?;
    let is_long = |row: &usize| 2 * length(row) > longest;
    let body = &run[run.iter().position(is_long)?..=run.iter().rposition(is_long)?];
    (body.len() < run.len() && 2 * body.len() > run.len()).then_some(body)
}

/// Where free cells have a symbol, a blank line cannot be a row of them.
fn joined(
    drawing: &mut Drawing,
    parts: &[Block],
    block_of: impl Fn(&mut Drawing, &[usize]) -> Block,
) -> Block {
    let has_blanks = parts.iter().any(|part| part.symbols.keys().copied().any(is_blank));
    let mut rows: Vec<_> = parts.iter().flat_map(|part| part.cut.rows.clone()).collect();
    if has_blanks {
        rows = (rows[0]..=rows[rows.len() - 1]).collect();
    }
    let mut block = block_of(drawing, &rows);
    let is_double_spaced = parts.len() > 2 && parts.iter().all(|part| part.height() == 1);
    if has_blanks || !block.is_rectangle || !(block.is_closed || is_double_spaced) {
        let reason = tr!("this empty line may be a row of free cells, or part two boards");
        block.doubt = Some(doubt_at(parts[0].cut.crop.bottom(), reason));
    }
    block
}

/// Gives the drawing its boards. `has_words` says whether the file holds more than the blocks.
pub fn settle(
    drawing: &mut Drawing,
    mut blocks: Vec<Block>,
    has_words: bool,
) -> Result<(), Diagnostic> {
    let is_alone = blocks.len() == 1 && !has_words;
    let strays: Vec<_> = blocks.extract_if(.., |it| !it.may_be_board(drawing, is_alone)).collect();
    let any_closed = blocks.iter().any(|it| it.is_closed);
    let is_settled = |block: &Block| {
        let is_plain = block.is_plain(drawing);
        let is_shaped = if is_alone { block.is_rectangle || is_plain } else { block.is_rectangle };
        block.is_closed || (!any_closed && is_shaped && (is_plain || blocks.len() == 1))
    };
    let unclear = |row| doubt_at(row, tr!("the file does not show where the board ends"));
    let doubt =
        |it: &Block| it.doubt.clone().or((!is_settled(it)).then(|| unclear(it.cut.crop.top)));
    drawing.doubt = blocks.iter().find_map(doubt);

    let mut cuts: Vec<_> = blocks
        .into_iter()
        .filter(|it| it.is_closed || !any_closed || (it.height() > 2 && it.has(drawing, is_wall)))
        .map(|it| it.cut)
        .collect();
    if !any_closed
        && (cuts.is_empty() || drawing.doubt.is_some())
        && let Some(frame) = largest_frame(drawing)
        && cuts.iter().all(|cut| cut.size().area() <= 2 * frame.size().area())
    {
        cuts = vec![Cut::whole(frame)];
        drawing.doubt.get_or_insert(unclear(frame.top));
    }
    for cut in cuts {
        let cols = if cut.cols.len() > MAX_SIDE { cut.crop.width } else { cut.cols.len() };
        match Size::checked(cut.rows.len(), cols, MAX_SIDE) {
            Ok(_) => _ = drawing.add(cut)?,
            Err(refusal) => drawing.refusal = Some(refusal.at_line(cut.crop.top + 1)),
        }
    }
    let with_walls = strays.iter().filter(|it| it.has(drawing, is_wall));
    let lines: Vec<_> = with_walls.map(|it| it.cut.crop.top + 1).collect();
    if drawing.doubt.is_none() {
        drawing.warnings.extend(super::passed_over(&lines));
    }
    Ok(())
}

/// Finds the largest rectangle whose four sides are one symbol, whatever stands beside it.
fn largest_frame(drawing: &Drawing) -> Option<Crop> {
    let (mut largest, rows) = (None::<Crop>, drawing.size().rows);
    for top in 0..rows {
        let mut end = 0;
        for lid in drawing.row(top).chunk_by(|one, next| one == next) {
            let (left, wall) = (end, lid[0]);
            end += lid.len();
            let has_sides =
                |&row: &usize| [left, end - 1].map(|col| drawing.at(row, col)) == [wall; 2];
            // Starting only at the top of two sides keeps each cell from being visited often.
            if lid.len() < 3
                || is_blank(wall)
                || drawing.is(wall, is_floor)
                || top.checked_sub(1).is_some_and(|above| has_sides(&above))
            {
                continue;
            }
            let is_lid = |&row: &usize| drawing.row(row)[left..end] == *lid;
            let sides = (top + 1..rows).take_while(has_sides).skip_while(is_lid);
            if let Some(bottom) = sides.filter(is_lid).last() {
                let frame = Crop { left, top, width: lid.len(), height: bottom + 1 - top };
                largest = largest.into_iter().chain([frame]).max_by_key(|it| it.size().area());
            }
        }
    }
    largest
}
