//! The small parts that every tab is built from.

pub mod button;
mod caption;
pub mod dialog;
pub mod drawers;
mod form;
pub mod layout;
mod list_row;
pub mod notices;
mod number;
mod pen;
pub mod problems;
mod ribbon;
mod sketch;
mod text;
pub mod textured;

pub use button::Emphasis;
pub use caption::Caption;
pub use form::{
    choice, dropdown, figure, focus_and_select, progress, rework, row, rows_and_columns, section,
    seed_field, size_fields, switch, text_field, unfold,
};
pub use list_row::ListRow;
pub use number::{amount, number, number_with_gaps};
pub use pen::ScreenPen;
pub use sketch::{Sketch, paint_sketch};
pub use text::{
    Tone, callout, clipped, full_sentence, heading, key_cap, key_row, note, percent, prose, shown,
};
