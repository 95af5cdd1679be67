//! The small parts that every tab is built from.

pub mod button;
pub mod dialog;
mod form;
pub mod layout;
mod list_row;
pub mod notices;
mod pen;
pub mod problems;
mod sketch;
mod text;

pub use button::Emphasis;
pub use form::{
    choice, dropdown, figure, number, progress, rework, row, section, seed_field, size_fields,
    switch,
};
pub use list_row::ListRow;
pub use pen::ScreenPen;
pub use sketch::{Sketch, paint_sketch};
pub use text::{Tone, callout, clipped, heading, key_cap, key_row, note, prose, sentence};
