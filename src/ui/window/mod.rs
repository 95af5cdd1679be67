//! The window: its tabs, bars, menus and dialogs, and what it remembers.

mod app;
mod bars;
mod file_list;
mod gallery;
#[cfg(test)]
mod language_tests;
mod languages;
mod lecture;
#[cfg(test)]
mod lecture_tests;
mod menus;
mod overlay;
mod palette;
mod phone;
mod phone_menu;
#[cfg(test)]
mod phone_tests;
mod settings;
mod sheet;
mod tab_switcher;
mod tabs;
#[cfg(test)]
mod tests;

pub use crate::ui::tabs::TabId;
pub use app::App;
pub use settings::{SMALLEST_WINDOW, Settings};
#[cfg(test)]
pub use tabs::tables_of;
