//! The small parts that every tab is built from.

pub mod button;
pub mod dialog;
mod form;
pub mod guide;
pub mod layout;
mod list_row;
pub mod notices;
pub mod problems;
mod text;
pub mod transport;

pub use button::Emphasis;
pub use form::{
    choice, dropdown, figure, name_field, number, progress, row, section, seed_field, switch,
};
pub use list_row::ListRow;
pub use text::{Tone, callout, heading, key_cap, key_row, note, prose, sentence};
