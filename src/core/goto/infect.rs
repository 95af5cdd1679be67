//! Lets the viruses act on a drawn path, and undoes their work.

use super::decoys::lay_decoys;
use super::fate::{Fate, Lead};
use super::flat_grid::FlatGrid;
use super::legality::{is_crowded, legal_path};
use super::solve::{arrows_along, ending};
use super::square::ProblemSquares;
use super::{Board, Square};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::position::{Position, Size};
use crate::core::random::Random;
use crate::language::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Viruses {
    First,
    Second,
    Both,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Infection {
    pub viruses: Viruses,
    /// This runs from 1 to 100. It sets how much the first virus erases, and how far the second
    /// one's false leads run.
    pub strength: usize,
    pub seed: u64,
}

/// Returns a legal board with the same path. Each virus redoes its own work and keeps the other's.
pub fn infect(board: &Board, infection: Infection) -> Result<Board, Diagnostic> {
    let (mut squares, path) = with_drawn_path(board)?;
    let mut random = Random::new(infection.seed);
    if infection.viruses != Viruses::Second {
        erase(&mut squares, &path, infection.strength, &mut random);
    }
    if infection.viruses != Viruses::First {
        refuse_lone_squares(&FlatGrid::marking(board.size(), &path))?;
        lay_decoys(&mut squares, &path, infection.strength, &mut random);
    }
    Ok(board.with_grid(squares.to_grid()))
}

/// Returns the path alone, as it was before any virus.
pub fn cure(board: &Board) -> Result<Board, Diagnostic> {
    let (_, path) = with_drawn_path(board)?;
    Ok(board.with_grid(healthy(board.size(), &path).to_grid()))
}

pub(super) fn healthy(size: Size, path: &[Position]) -> FlatGrid<Square> {
    let mut squares = FlatGrid::filled(size, Square::Blank);
    draw_path(&mut squares, path);
    squares
}

fn draw_path(squares: &mut FlatGrid<Square>, path: &[Position]) {
    for (at, direction) in arrows_along(path) {
        squares[at] = Square::Arrow(direction);
    }
    squares[path[path.len() - 1]] = Square::Finish;
}

/// Applies the first virus. For one seed, a greater strength erases the same squares and more.
pub(super) fn erase(
    squares: &mut FlatGrid<Square>,
    path: &[Position],
    strength: usize,
    random: &mut Random,
) {
    draw_path(squares, path);
    let on_path = FlatGrid::marking(squares.size(), path);
    let mut steps: Vec<_> =
        (0..path.len() - 1).filter(|&step| !is_crowded(path[step], &on_path)).collect();
    random.shuffle(&mut steps);
    // If both its neighbours are on the path, an erased start offers a short cut, so it goes first.
    if squares.size().neighbours(path[0]).all(|beside| on_path[beside]) {
        steps.sort_by_key(|&step| step != 0);
    }

    let mut erased = vec![false; path.len()];
    steps.retain(|&step| {
        erased[step] = !erased[step + 1] && !erased[step.saturating_sub(1)];
        erased[step]
    });
    for &step in steps.iter().take((steps.len() * strength).div_ceil(100)) {
        squares[path[step]] = Square::Blank;
    }
}

/// Returns the board as a legal one, with its path. Stray arrows off an unbroken path are dropped.
fn with_drawn_path(board: &Board) -> Result<(FlatGrid<Square>, Vec<Position>), Diagnostic> {
    board.finish()?;
    let squares = FlatGrid::of(board.grid());
    if let Some(path) = legal_path(&squares) {
        return Ok((squares, path));
    }
    let lead = Lead::follow(board.start(), board.size(), |at| squares[at]);
    if lead.fate != Fate::JoinsPath {
        let ending = ending(&lead, board.xy(lead.last()));
        let message = tr!("draw the path to the finish first: {ending}", ending);
        return Err(Diagnostic::error("no-drawn-path", message).at_cells([lead.last()]));
    }
    Ok((healthy(board.size(), &lead.squares), lead.squares))
}

fn refuse_lone_squares(on_path: &FlatGrid<bool>) -> Result<(), Diagnostic> {
    let size = on_path.size();
    let is_walled_in = |at| size.neighbours(at).filter(|&beside| on_path[beside]).count() == 4;
    let lone: ProblemSquares =
        size.positions().filter(|&at| !on_path[at] && is_walled_in(at)).collect();
    if lone.count() == 0 {
        return Ok(());
    }
    let message = tr!(
        "the second virus cannot act: the path walls in {names}, where any decoy would point at it",
        names = lone.names(size)
    );
    Err(lone.marked_in(Diagnostic::error("walled-in", message)))
}
