//! The mistakes that students make, and how certain a diagnosis is.

use serde::{Deserialize, Serialize};

use crate::core::named::named_enum;
use crate::language::{Text, tr};

named_enum! {
    /// A misreading of the rules, or of the output's form.
    pub enum Mistake {
        MissingVerdict = "missing-verdict",
        CollisionFrame = "frame-for-collision",
        CobraFrame = "frame-for-cobra",
        NoFruitFrame = "no-frame-after-fruta",
        NoLastFrame = "missing-last-frame",
        EarlyWin = "early-win",
        ReversingIgnored = "reversing-ignored",
        TailIsFree = "tail-is-free",
        NoCollision = "no-collision",
        NoWrap = "no-wrap",
        OneSideWrap = "one-side-wrap",
        NegativeModulo = "negative-modulo",
        EdgeOffByOne = "edge-off-by-one",
        WrongDimension = "wrong-dimension",
        UpDownSwapped = "up-and-down-swapped",
        LeftRightSwapped = "left-and-right-swapped",
        LateGrowth = "late-growth",
        NoGrowth = "no-growth",
        FruitOverHead = "fruit-over-head",
        Swapped = "rows-and-columns-swapped",
        WrongSymbols = "wrong-symbols",
        WrongSpacing = "wrong-spacing",
        ExtraText = "extra-lines",
        EmptyOutput = "empty-output",
        NotAnOutput = "not-an-output",
    }
}

impl Mistake {
    /// Describes what the program does wrong.
    pub fn summary(self) -> Text {
        match self {
            Self::MissingVerdict => tr!("the verdict is missing"),
            Self::CollisionFrame => tr!("a frame is printed for the collision"),
            Self::CobraFrame => tr!("a frame is printed for `COBRA`"),
            Self::NoFruitFrame => tr!("no frame is printed after `FRUTA`"),
            Self::NoLastFrame => tr!("the winning move's frame is missing"),
            Self::EarlyWin => tr!("the game is won one cell early"),
            Self::ReversingIgnored => tr!("a move straight back is ignored"),
            Self::TailIsFree => tr!("the tail's cell is treated as free"),
            Self::NoCollision => tr!("the snake passes through itself"),
            Self::NoWrap => tr!("the edges do not wrap"),
            Self::OneSideWrap => tr!("the edges wrap on one side only"),
            Self::NegativeModulo => tr!("wrapping with `%` gives a negative index"),
            Self::EdgeOffByOne => tr!("an edge is off by one"),
            Self::WrongDimension => tr!("an edge wraps at the wrong dimension"),
            Self::UpDownSwapped => tr!("up and down are swapped"),
            Self::LeftRightSwapped => tr!("left and right are swapped"),
            Self::LateGrowth => tr!("the snake grows a move late"),
            Self::NoGrowth => tr!("the snake does not grow"),
            Self::FruitOverHead => tr!("an eaten fruit is drawn over the head"),
            Self::Swapped => tr!("rows and columns are swapped"),
            Self::WrongSymbols => tr!("the symbols are not the assignment's"),
            Self::WrongSpacing => tr!("spaces are missing or misplaced"),
            Self::ExtraText => tr!("prompts or debug lines are printed"),
            Self::EmptyOutput => tr!("nothing is printed"),
            Self::NotAnOutput => tr!("this is a program, and not its output"),
        }
    }

    /// Tells the student how to fix it.
    pub fn remedy(self) -> Text {
        match self {
            Self::MissingVerdict => tr!("Print YOU WIN or GAME OVER after the last frame."),
            Self::CollisionFrame => tr!("The colliding move prints GAME OVER and no board."),
            Self::CobraFrame => tr!(
                "The assignment's text asks for a starting board, but its example prints none before the \
                 first FRUTA. Follow the example, unless the course grades with `--first-frame`."
            ),
            Self::NoFruitFrame => tr!("Print the board each time a fruit appears."),
            Self::NoLastFrame => tr!("Print the full board, and then YOU WIN."),
            Self::EarlyWin => tr!("The snake wins when its length is rows times columns."),
            Self::ReversingIgnored => {
                tr!("Reversing is a move like any other: onto the neck it is GAME OVER.")
            }
            Self::TailIsFree => {
                tr!("Test the new cell against every node before you unlink the tail.")
            }
            Self::NoCollision => tr!("A move onto any cell of the snake is GAME OVER."),
            Self::NoWrap => tr!("A head that leaves by one edge enters by the other."),
            Self::OneSideWrap => tr!("All four edges wrap: test for -1 and for n, on both axes."),
            Self::NegativeModulo => tr!("In C, -1 % n is -1. Add n first: (i - 1 + n) % n."),
            Self::EdgeOffByOne => {
                tr!("Cells run from 0 to n - 1: -1 becomes n - 1, and n becomes 0.")
            }
            Self::WrongDimension => {
                tr!("A row wraps at the first number of MATRIZ, and a column at the second.")
            }
            Self::UpDownSwapped => tr!("Row 0 is at the top, so w takes 1 from the row."),
            Self::LeftRightSwapped => tr!("Column 0 is at the left, so a takes 1 from the column."),
            Self::LateGrowth => tr!("Keep the tail on the very move that eats."),
            Self::NoGrowth => tr!("The move that eats adds a head and keeps the tail."),
            Self::FruitOverHead => tr!("Remove the fruit as soon as it is eaten."),
            Self::Swapped => tr!("The first number is the row, and w and s change it."),
            Self::WrongSymbols => {
                tr!("A cell is _, # or *, and the verdict is YOU WIN or GAME OVER, in capitals.")
            }
            Self::WrongSpacing => {
                tr!("Print a space after every cell, and one between the verdict's words.")
            }
            Self::ExtraText => tr!("Remove them, or print them to stderr, which is not graded."),
            Self::EmptyOutput => {
                tr!(
                    "The program must read the script from standard input, and print to standard output."
                )
            }
            Self::NotAnOutput => tr!("Run it on the script, and compare what it prints."),
        }
    }
}

/// The mistakes that fit the evidence equally well.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub mistakes: Vec<Mistake>,
    /// The mistakes explain the whole output, and not only the first wrong frame.
    pub explains_all: bool,
}

impl Diagnosis {
    pub fn of(mistakes: impl IntoIterator<Item = Mistake>, explains_all: bool) -> Self {
        let mut mistakes: Vec<_> = mistakes.into_iter().collect();
        mistakes.sort();
        mistakes.dedup();
        // A snake that passes through itself also passes through its tail, so claim only that.
        if mistakes.contains(&Mistake::TailIsFree) {
            mistakes.retain(|&mistake| mistake != Mistake::NoCollision);
        }
        Self { mistakes, explains_all }
    }

    /// Returns the mistake, if exactly one fits and it explains everything.
    pub fn certain(&self) -> Option<Mistake> {
        match self.mistakes[..] {
            [only] if self.explains_all => Some(only),
            _ => None,
        }
    }

    /// Returns the mistakes that fit, unless one is certain.
    pub fn suspects(&self) -> &[Mistake] {
        if self.certain().is_some() { &[] } else { &self.mistakes }
    }

    /// Names a single mistake, or introduces a list of several.
    pub fn sentence(&self) -> Option<Text> {
        Some(match (&self.mistakes[..], self.explains_all) {
            ([], _) => return None,
            ([only], true) => tr!("Likely mistake: {summary}.", summary = only.summary()),
            ([only], false) => tr!(
                "Perhaps {summary}; that explains this frame, but not all the later ones.",
                summary = only.summary()
            ),
            (_, true) => tr!("Each of these mistakes gives this output:"),
            (_, false) => {
                tr!("Each of these mistakes gives this frame, but not all the later ones:")
            }
        })
    }

    /// Returns each mistake's remedy, to follow [`Self::sentence`]. Several are named too.
    pub fn advice(&self) -> impl Iterator<Item = (Mistake, Text)> {
        self.mistakes.iter().map(|&mistake| {
            let named = tr!("{summary}.", summary = mistake.summary().capitalised());
            let named = (self.mistakes.len() > 1).then_some(named);
            (mistake, Text::join(named.into_iter().chain([mistake.remedy()]), " "))
        })
    }
}
