//! A class of either game: its table, its marks and its feedback.

mod setup;

use crate::language::tr;
use crate::ui::commands::commands;
pub use setup::Setup;

commands! { TABLE:
    tr!("Your program") => {
        SAVE_MARKS = tr!("Save the class's table…"), "download-simple", Palette, [];
    }
}
