//! Icons of the Phosphor family, by the names in `assets/fonts/Phosphor.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::{Align2, Color32, Painter, Pos2, RichText};

use super::fonts::icons;

static GLYPHS: LazyLock<HashMap<&str, char>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (name, code) = line.split_once(' ')?;
        Some((name, char::from_u32(u32::from_str_radix(code, 16).ok()?)?))
    };
    include_str!("../../../assets/fonts/Phosphor.txt").lines().filter_map(entry).collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub fn glyph(self) -> char {
        debug_assert!(GLYPHS.contains_key(self.0), "there is no icon named {}", self.0);
        GLYPHS.get(self.0).copied().unwrap_or('?')
    }

    pub fn text(self) -> RichText {
        RichText::new(self.glyph()).font(icons(16.0))
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: impl Into<Color32>) {
        painter.text(centre, Align2::CENTER_CENTER, self.glyph(), icons(size), colour.into());
    }
}
