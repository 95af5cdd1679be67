//! A pack of puzzles that all have different answers.

use std::collections::HashSet;

use super::{Difficulty, generate};
use crate::core::level::pack::check_count;
use crate::core::level::{GameLevel, Header, Pack};
use crate::core::position::Size;
use crate::core::progress::Progress;
use crate::language::{Text, tr};

/// All boards together have at most this many squares, so that the pack can still be opened.
const MOST_SQUARES: usize = 16 << 20;
/// A small board has few paths, so generating gives up after this many repeats in a row.
const MOST_REPEATS: usize = 2000;

#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Exam {
    pub side: usize,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub trap: Option<bool>,
    pub count: usize,
}

impl Exam {
    /// Generates boards from `seed` upward, and skips any whose path was already used.
    pub fn generate(self, progress: Progress) -> Result<Pack, Text> {
        let Self { side, difficulty, mut seed, trap, count } = self;
        check_count(count).map_err(|problem| problem.message)?;
        let (size, most) = (Size::new(side, side), MOST_SQUARES / (side * side));
        if count > most {
            return Err(tr!("a pack has room for {most} boards of {size}", most, size));
        }
        let (mut levels, mut paths, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while levels.len() < count {
            if progress(levels.len() as f32 / count as f32).is_break() {
                return Err(tr!("the search was cancelled"));
            }
            let mut puzzle = generate(side, difficulty, seed, trap);
            if paths.insert(puzzle.path) {
                // The name goes on a sheet in any language, so it has no words.
                puzzle.board.header_mut().name = format!("Goto #{seed}").into();
                levels.push(puzzle.board.into());
                repeats = 0;
            } else if repeats == MOST_REPEATS {
                return Err(tr!(
                    "only {n} path was found on boards of {size}; ask for fewer boards, or larger ones"
                        | "only {n} different paths were found on boards of {size}; ask for fewer boards, or larger ones"
                            % levels.len(),
                    size
                ));
            }
            (seed, repeats) = (seed.wrapping_add(1), repeats + 1);
        }
        let header = Header { name: format!("Goto {size}").into(), ..Header::default() };
        Ok(Pack { header, levels })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::goto::{Board, solve};
    use crate::core::progress::unwatched;

    fn exam(side: usize, count: usize) -> Result<Pack, Text> {
        let difficulty = Difficulty::Medium;
        Exam { side, difficulty, seed: u64::MAX - 2, trap: None, count }.generate(&mut unwatched)
    }

    #[test]
    fn every_board_is_legal_has_its_own_path_and_names_its_seed() {
        let (pack, mut paths) = (exam(4, 12).unwrap(), HashSet::new());
        for level in pack.levels {
            let seed = level.name().strip_prefix("Goto #").unwrap().parse().unwrap();
            let board = Board::try_from(level).unwrap();
            assert_eq!(board.grid(), generate(4, Difficulty::Medium, seed, None).board.grid());
            let solution = solve(&board).unwrap();
            assert!(solution.is_legal());
            paths.insert(solution.path().unwrap().to_vec());
        }
        assert_eq!(paths.len(), 12);
    }

    #[test]
    fn more_boards_than_exist_or_fit_are_refused() {
        assert!(exam(2, 30).unwrap_err().ends_with("ask for fewer boards, or larger ones"));
        assert!(exam(1024, 17).unwrap_err().starts_with("a pack has room for 16 boards"));
    }
}
