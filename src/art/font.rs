//! The embedded faces, and the measuring of text in them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ttf_parser::GlyphId;

use super::{Point, pt};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

impl Face {
    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
            include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf"),
        ];
        FILES[self as usize]
    }

    pub fn parsed(self) -> &'static ttf_parser::Face<'static> {
        static PARSED: LazyLock<[ttf_parser::Face<'static>; 3]> = LazyLock::new(|| {
            let parse = |face: Face| ttf_parser::Face::parse(face.bytes(), 0);
            [Face::Regular, Face::Bold, Face::Mono]
                .map(|face| parse(face).expect("the embedded fonts are sound"))
        });
        &PARSED[self as usize]
    }

    /// A character that the face lacks gets glyph 0, which is an empty box.
    pub fn glyph(self, character: char) -> GlyphId {
        self.parsed().glyph_index(character).unwrap_or_default()
    }

    /// Converts a length in the face's own units to a share of the font's size.
    pub fn ems(self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.parsed().units_per_em())
    }

    /// Returns the width of a glyph, as a share of the font's size.
    pub fn advance(self, glyph: GlyphId) -> f32 {
        self.ems(self.parsed().glyph_hor_advance(glyph).unwrap_or(0))
    }

    pub fn capital_height(self) -> f32 {
        self.ems(self.parsed().capital_height().unwrap_or(0))
    }
}

/// Which point of a text is placed at the given position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Font {
    pub face: Face,
    /// The size is in the pen's units.
    pub size: f32,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { face: Face::Regular, size }
    }

    pub const fn bold(size: f32) -> Self {
        Self { face: Face::Bold, size }
    }

    pub const fn mono(size: f32) -> Self {
        Self { face: Face::Mono, size }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|it| self.face.advance(self.face.glyph(it))).sum::<f32>() * self.size
    }

    /// Returns the left end of the baseline of a text that [`super::Pen::write`] puts at `at`.
    pub fn origin(self, at: Point, align: Align, text: &str) -> Point {
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => self.width(text) / 2.0,
            Align::Right => self.width(text),
        };
        at + pt(-before, self.face.capital_height() * self.size / 2.0)
    }
}
