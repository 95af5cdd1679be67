//! The mistakes that students make, and the ways in which each shows in a program.

use crate::core::named::named_enum;
use crate::language::{Text, tr};

named_enum! {
    /// A misreading of the rules. When two explain an output equally, the earlier is named.
    pub enum Mistake {
        MissingVerdict = "missing-verdict",
        CollisionFrame = "frame-for-collision",
        CobraFrame = "frame-for-cobra",
        NoFruitFrame = "no-frame-after-fruta",
        ReversingIgnored = "reversing-ignored",
        TailIsFree = "tail-is-free",
        NoWrap = "no-wrap",
        LateGrowth = "late-growth",
        Swapped = "rows-and-columns-swapped",
    }
}

impl Mistake {
    /// What the program does.
    pub fn summary(self) -> Text {
        match self {
            Self::MissingVerdict => tr!("the verdict is missing"),
            Self::CollisionFrame => tr!("a frame is printed for the collision"),
            Self::CobraFrame => tr!("a frame is printed for `COBRA`"),
            Self::NoFruitFrame => tr!("no frame is printed after `FRUTA`"),
            Self::ReversingIgnored => tr!("a move straight back is ignored"),
            Self::TailIsFree => tr!("the tail's cell is treated as free"),
            Self::NoWrap => tr!("the edges do not wrap"),
            Self::LateGrowth => tr!("the snake grows a move late"),
            Self::Swapped => tr!("rows and columns are swapped"),
        }
    }

    /// What it should do.
    pub fn remedy(self) -> Text {
        match self {
            Self::MissingVerdict => tr!("Print YOU WIN or GAME OVER after the last frame."),
            Self::CollisionFrame => tr!("The colliding move prints GAME OVER and no board."),
            Self::CobraFrame => tr!("The first frame comes with the first FRUTA."),
            Self::NoFruitFrame => tr!("Print the board each time a fruit appears."),
            Self::ReversingIgnored => {
                tr!("Reversing is a move like any other: onto the neck it is GAME OVER.")
            }
            Self::TailIsFree => {
                tr!("Test the new cell against every node before you unlink the tail.")
            }
            Self::NoWrap => {
                tr!(
                    "A head that leaves by one edge enters by the other. In C, -1 % n is -1: add n first."
                )
            }
            Self::LateGrowth => tr!("Keep the tail on the very move that eats."),
            Self::Swapped => tr!("The first number is the row, and w and s change it."),
        }
    }
}

/// What a program does in place of a move that it will not make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Instead {
    Skips,
    Reprints,
    GoesStraight,
    Dies,
}

/// One way to make a [`Mistake`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    MissingVerdict,
    CollisionFrame {
        drops_tail: bool,
    },
    CobraFrame,
    NoFruitFrame,
    /// It knows a reversal by the neck, or by the last move, and then also at length 1.
    ReversingIgnored {
        by_last_move: bool,
        instead: Instead,
    },
    TailIsFree,
    NoWrap(Instead),
    LateGrowth,
    Swapped {
        size: bool,
        cells: bool,
        moves: bool,
    },
}

impl Bug {
    pub const ALL: [Self; 21] = [
        Self::MissingVerdict,
        Self::CollisionFrame { drops_tail: false },
        Self::CollisionFrame { drops_tail: true },
        Self::CobraFrame,
        Self::NoFruitFrame,
        Self::ReversingIgnored { by_last_move: false, instead: Instead::Skips },
        Self::ReversingIgnored { by_last_move: false, instead: Instead::Reprints },
        Self::ReversingIgnored { by_last_move: false, instead: Instead::GoesStraight },
        Self::ReversingIgnored { by_last_move: true, instead: Instead::Skips },
        Self::ReversingIgnored { by_last_move: true, instead: Instead::Reprints },
        Self::ReversingIgnored { by_last_move: true, instead: Instead::GoesStraight },
        Self::TailIsFree,
        Self::NoWrap(Instead::Dies),
        Self::NoWrap(Instead::Reprints),
        Self::NoWrap(Instead::Skips),
        Self::LateGrowth,
        Self::Swapped { size: true, cells: true, moves: true },
        Self::Swapped { size: true, cells: true, moves: false },
        Self::Swapped { size: true, cells: false, moves: false },
        Self::Swapped { size: false, cells: true, moves: false },
        Self::Swapped { size: false, cells: false, moves: true },
    ];

    pub fn mistake(self) -> Mistake {
        match self {
            Self::MissingVerdict => Mistake::MissingVerdict,
            Self::CollisionFrame { .. } => Mistake::CollisionFrame,
            Self::CobraFrame => Mistake::CobraFrame,
            Self::NoFruitFrame => Mistake::NoFruitFrame,
            Self::ReversingIgnored { .. } => Mistake::ReversingIgnored,
            Self::TailIsFree => Mistake::TailIsFree,
            Self::NoWrap(_) => Mistake::NoWrap,
            Self::LateGrowth => Mistake::LateGrowth,
            Self::Swapped { .. } => Mistake::Swapped,
        }
    }
}
