//! The concrete bugs through which each mistake can show in a program.

use serde::{Deserialize, Serialize};

use super::Mistake;
use crate::core::direction::Direction;
use crate::core::position::Size;

/// What a buggy program does instead of a move that it refuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RefusedMove {
    Skips,
    Reprints,
    /// After a reversal it keeps its old heading, and at an edge it leaves the board.
    GoesStraight,
    Dies,
}

/// The edges that do not wrap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edges {
    All,
    Two(Direction, Direction),
    One(Direction),
}

impl Edges {
    pub fn has(self, edge: Direction) -> bool {
        match self {
            Self::All => true,
            Self::Two(first, second) => edge == first || edge == second,
            Self::One(only) => edge == only,
        }
    }
}

/// Whether an edge wraps at the right cell, or one cell early or late.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrapTiming {
    Right,
    /// The head skips the outermost cell.
    Early,
    /// The head spends a move on cell `n`, which is off the board.
    Late,
}

/// How a coordinate is brought back onto the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrapMethod {
    Test,
    Modulo,
    /// The modulo is applied even when the move is along the other axis.
    ModuloAlways,
}

/// One way to make a [`Mistake`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bug {
    MissingVerdict {
        win: bool,
        loss: bool,
    },
    CollisionFrame {
        drops_tail: bool,
    },
    CobraFrame,
    NoFruitFrame,
    NoLastFrame,
    EarlyWin,
    FruitOverHead,
    /// A reversal is detected by the neck or by the last move. The latter also fires at length 1.
    ReversingIgnored {
        by_last_move: bool,
        instead: RefusedMove,
    },
    TailIsFree,
    NoCollision,
    Walls(Edges, RefusedMove),
    /// If the board is one flat array, column -1 `spills` into the row above.
    NegativeModulo {
        spills: bool,
    },
    OffByOne {
        low: WrapTiming,
        high: WrapTiming,
    },
    /// The program wraps with `% (n - 1)`.
    ShortModulo {
        always: bool,
    },
    /// The flags say which coordinates wrap at the length of the other axis.
    WrongDimension {
        rows: bool,
        cols: bool,
        wrap: WrapMethod,
    },
    /// This direction and its opposite are exchanged.
    Mirrored(Direction),
    LateGrowth,
    NoGrowth,
    Swapped {
        size: bool,
        cells: bool,
        moves: bool,
    },
}

impl Bug {
    pub fn all() -> Vec<Self> {
        use Direction::{Down, Left, Right, Up};
        use RefusedMove::{Dies, GoesStraight, Reprints, Skips};
        let mut bugs = vec![
            Self::CobraFrame,
            Self::NoFruitFrame,
            Self::NoLastFrame,
            Self::EarlyWin,
            Self::FruitOverHead,
            Self::TailIsFree,
            Self::NoCollision,
            Self::Mirrored(Up),
            Self::Mirrored(Left),
            Self::LateGrowth,
            Self::NoGrowth,
            Self::Swapped { size: true, cells: true, moves: true },
            Self::Swapped { size: true, cells: true, moves: false },
            Self::Swapped { size: true, cells: false, moves: false },
            Self::Swapped { size: false, cells: true, moves: false },
            Self::Swapped { size: false, cells: false, moves: true },
        ];
        for flag in [false, true] {
            bugs.extend([
                Self::CollisionFrame { drops_tail: flag },
                Self::NegativeModulo { spills: flag },
                Self::ShortModulo { always: flag },
            ]);
            let ignored = |instead| Self::ReversingIgnored { by_last_move: flag, instead };
            bugs.extend([Skips, Reprints, GoesStraight].map(ignored));
        }
        for (first, second) in [(true, true), (true, false), (false, true)] {
            bugs.push(Self::MissingVerdict { win: first, loss: second });
            let wrong = |wrap| Self::WrongDimension { rows: first, cols: second, wrap };
            let methods = [WrapMethod::Test, WrapMethod::Modulo, WrapMethod::ModuloAlways];
            bugs.extend(methods.map(wrong));
        }
        for slip in [WrapTiming::Early, WrapTiming::Late] {
            let timings = [(slip, slip), (slip, WrapTiming::Right), (WrapTiming::Right, slip)];
            bugs.extend(timings.map(|(low, high)| Self::OffByOne { low, high }));
        }
        let pairs = [(Up, Left), (Down, Right), (Up, Down), (Left, Right)];
        let pairs = pairs.map(|(first, second)| Edges::Two(first, second));
        for edges in [Edges::All].into_iter().chain(pairs).chain(Direction::ALL.map(Edges::One)) {
            bugs.extend([Dies, Reprints, Skips, GoesStraight].map(|way| Self::Walls(edges, way)));
        }
        bugs
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::MissingVerdict { .. } => Mistake::MissingVerdict,
            Self::CollisionFrame { .. } => Mistake::CollisionFrame,
            Self::CobraFrame => Mistake::CobraFrame,
            Self::NoFruitFrame => Mistake::NoFruitFrame,
            Self::NoLastFrame => Mistake::NoLastFrame,
            Self::EarlyWin => Mistake::EarlyWin,
            Self::FruitOverHead => Mistake::FruitOverHead,
            Self::ReversingIgnored { .. } => Mistake::ReversingIgnored,
            Self::TailIsFree => Mistake::TailIsFree,
            Self::NoCollision => Mistake::NoCollision,
            Self::Walls(Edges::All, _) => Mistake::NoWrap,
            Self::Walls(..) => Mistake::OneSideWrap,
            Self::NegativeModulo { .. } => Mistake::NegativeModulo,
            Self::OffByOne { .. } | Self::ShortModulo { .. } => Mistake::EdgeOffByOne,
            Self::WrongDimension { .. } => Mistake::WrongDimension,
            Self::Mirrored(Direction::Up | Direction::Down) => Mistake::UpDownSwapped,
            Self::Mirrored(_) => Mistake::LeftRightSwapped,
            Self::LateGrowth => Mistake::LateGrowth,
            Self::NoGrowth => Mistake::NoGrowth,
            Self::Swapped { .. } => Mistake::Swapped,
        }
    }

    /// Returns the direction in which the head really moves for `key`.
    pub(super) fn steer(self, key: Direction) -> Direction {
        match (self, key) {
            (Self::Mirrored(axis), _) if key == axis || key == axis.opposite() => key.opposite(),
            (Self::Swapped { moves: true, .. }, Direction::Up | Direction::Down) => {
                key.clockwise().opposite()
            }
            (Self::Swapped { moves: true, .. }, _) => key.clockwise(),
            _ => key,
        }
    }

    /// Returns the head's row, or else its column, after a move. `at` is its value before.
    pub(super) fn coordinate(self, at: i32, is_row: bool, way: Direction, size: Size) -> i32 {
        let (down, right) = way.delta();
        let (step, count, across) = if is_row {
            (down as i32, size.rows as i32, size.cols as i32)
        } else {
            (right as i32, size.cols as i32, size.rows as i32)
        };
        let (next, is_moved) = (at + step, step != 0);
        let wrapped = |count: i32, timing| match (step, timing) {
            (-1, WrapTiming::Right) if next < 0 => count - 1,
            (-1, WrapTiming::Early) if next <= 0 => count - 1,
            (-1, WrapTiming::Late) if next < 0 => count,
            (1, WrapTiming::Right) if next >= count => 0,
            (1, WrapTiming::Early) if next >= count - 1 => 0,
            (1, WrapTiming::Late) if next > count => 0,
            _ => next,
        };
        match self {
            Self::Walls(edges, _) if edges.has(way) => next,
            Self::NegativeModulo { .. } if is_moved => next % count,
            Self::OffByOne { low, high } => wrapped(count, if step < 0 { low } else { high }),
            Self::ShortModulo { always } if always || is_moved => {
                next.rem_euclid((count - 1).max(1))
            }
            Self::WrongDimension { rows, cols, wrap } if (is_row && rows) || (!is_row && cols) => {
                match wrap {
                    WrapMethod::Test => wrapped(across, WrapTiming::Right),
                    WrapMethod::Modulo if !is_moved => next,
                    WrapMethod::Modulo | WrapMethod::ModuloAlways => next.rem_euclid(across),
                }
            }
            _ => wrapped(count, WrapTiming::Right),
        }
    }
}
