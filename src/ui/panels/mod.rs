//! The larger parts that several tabs share.

pub mod answer;
pub mod attempt;
pub mod class;
mod guide;
mod history_list;
pub mod inventor;
mod name_field;
pub mod pad;
pub mod thumbnail;
pub mod transport;

pub use guide::Guide;
pub use history_list::history_list;
pub use name_field::{LONGEST_NAME, header_fields, level_name, name_field};
