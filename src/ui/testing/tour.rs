//! A walk through a tab that fails if words do not fit on the way.

use std::collections::BTreeSet;

use egui::Key;

use super::Window;
use crate::language::{Language, Text, tr};
use crate::ui::window::{SMALLEST_WINDOW, TabId};

pub struct Tour {
    pub window: Window,
    misfits: BTreeSet<String>,
}

impl Tour {
    /// Runs `steps` in every language. They name commands in English, which the palette always
    /// takes.
    pub fn of(tab: TabId, steps: fn(&mut Self)) {
        let mut misfits = BTreeSet::new();
        for language in Language::all() {
            let mut tour = Self { window: Window::on(tab), misfits };
            tour.run(language.name());
            steps(&mut tour);
            misfits = tour.misfits;
        }
        assert!(misfits.is_empty(), "{misfits:#?}");
    }

    /// Checks once in a window so high that nothing scrolls, and once in the smallest window.
    pub fn look(&mut self) {
        for [width, height] in [[1200.0, 1800.0], SMALLEST_WINDOW] {
            self.window.resize(width, height);
            self.misfits.extend(self.window.misfits());
        }
    }

    pub fn run(&mut self, command: &str) {
        self.window.command(command);
        self.look();
    }

    pub fn click(&mut self, name: &Text) {
        self.window.click(&name.to_string());
        self.look();
    }

    pub fn press(&mut self, key: Key) {
        self.window.key(key);
        self.look();
    }

    pub fn dialog(&mut self, command: &str) {
        self.run(command);
        self.window.key(Key::Escape);
    }

    pub fn menus_and_keys(&mut self) {
        for title in [tr!("File"), tr!("Edit"), tr!("View"), tr!("Run")] {
            self.click(&title);
            self.window.key(Key::Escape);
        }
        self.dialog("Keyboard shortcuts");
        self.dialog("Command palette");
    }
}
