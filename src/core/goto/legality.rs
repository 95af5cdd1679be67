//! The rules of the two viruses, and the one path that obeys them.

use super::fate::{Fate, Fates};
use super::flat_grid::FlatGrid;
use super::square::{ProblemSquares, Square, start};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Position;
use crate::language::{Text, tr};

/// Returns the path if the board is legal.
///
/// On such a board, an arrow is on the path exactly when it leads to a blank or to the finish. An
/// erased square has at most two path neighbours and neither is blank, so the way on is forced.
/// Only (1,1) has no square before it and may leave a choice of two; both are tried.
pub fn legal_path(squares: &FlatGrid<Square>) -> Option<Vec<Position>> {
    let mut fates = Fates::new(squares);
    let openings = if squares[start(squares.size())] == Square::Blank { 2 } else { 1 };
    (0..openings)
        .filter_map(|opening| forced_path(squares, &mut fates, opening))
        .find(|path| broken_rules(squares, path).is_empty())
}

fn forced_path(
    squares: &FlatGrid<Square>,
    fates: &mut Fates<'_>,
    opening: usize,
) -> Option<Vec<Position>> {
    let size = squares.size();
    let mut walked = FlatGrid::filled(size, false);
    let (mut path, mut at) = (Vec::new(), start(size));
    while !walked[at] {
        walked[at] = true;
        path.push(at);
        at = match squares[at] {
            Square::Finish => return Some(path),
            Square::Arrow(direction) => size.step(at, direction)?,
            Square::Blank => size
                .neighbours(at)
                .filter(|&next| !walked[next] && squares[next] != Square::Blank)
                .filter(|&next| !matches!(fates.of(next), Fate::Circles | Fate::Exits))
                .nth(if path.len() == 1 { opening } else { 0 })?,
        };
    }
    None
}

/// Returns one warning for each rule that `path` breaks, with the offending squares.
pub fn broken_rules(squares: &FlatGrid<Square>, path: &[Position]) -> Vec<Diagnostic> {
    let size = squares.size();
    let on_path = FlatGrid::marking(size, path);

    let (mut paired, mut crowded) = (ProblemSquares::default(), ProblemSquares::default());
    for &at in path.iter().filter(|&&at| squares[at] == Square::Blank) {
        if size.neighbours(at).any(|beside| on_path[beside] && squares[beside] == Square::Blank) {
            paired.push(at);
        }
        if is_crowded(at, &on_path) {
            crowded.push(at);
        }
    }

    // A chain of decoys that ends badly has a last decoy, so one step from each is enough.
    let [mut bare, mut decoys, mut to_path, mut to_blank] = <[ProblemSquares; 4]>::default();
    size.positions().filter(|&at| !on_path[at]).for_each(|at| {
        let Square::Arrow(direction) = squares[at] else { return bare.push(at) };
        decoys.push(at);
        match size.step(at, direction) {
            Some(next) if on_path[next] => to_path.push(at),
            Some(next) if squares[next] == Square::Blank => to_blank.push(at),
            _ => {}
        }
    });

    let mut warnings = Vec::new();
    let mut warn = |offenders: ProblemSquares, code, rule: fn(Text) -> Text| {
        if offenders.count() > 0 {
            let warning = Diagnostic::warning(code, rule(offenders.names(size)));
            warnings.push(offenders.marked_in(warning));
        }
    };
    warn(paired, "neighbouring-blanks", |squares| {
        tr!(
            "the first virus never erases neighbouring squares, but the path is blank at {squares}",
            squares
        )
    });
    warn(crowded, "crowded-blank", |squares| {
        tr!(
            "an erased square has at most two neighbours on the path, but there are more at {squares}",
            squares
        )
    });
    // If both blanks and decoys lie off the path, the rarer kind is more likely the mistake.
    if bare.count() <= decoys.count() {
        warn(bare, "partial-decoys", |squares| {
            tr!(
                "the second virus fills every square off the path, but there is no decoy at {squares}",
                squares
            )
        });
    } else {
        warn(decoys, "partial-decoys", |squares| {
            tr!(
                "the second virus fills every square off the path or none, but decoys stand only at {squares}",
                squares
            )
        });
    }
    warn(to_path, "decoy-reaches-path", |squares| {
        tr!("decoys never lead onto the path, but they do at {squares}", squares)
    });
    warn(to_blank, "decoy-reaches-blank", |squares| {
        tr!("decoys never lead to a blank, but they do at {squares}", squares)
    });
    warnings
}

/// Returns whether a path square has too many neighbours on the path to be erased.
pub fn is_crowded(at: Position, on_path: &FlatGrid<bool>) -> bool {
    on_path.size().neighbours(at).filter(|&beside| on_path[beside]).count() > 2
}
