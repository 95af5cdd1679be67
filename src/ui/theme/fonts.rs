//! The embedded fonts. egui's own remain as fallbacks for characters that these lack.

use egui::{FontData, FontDefinitions, FontFamily, FontId};

use crate::art::Face;

#[cfg(not(cut_icons))]
const ICONS: &[u8] = include_bytes!("../../../assets/fonts/Phosphor.ttf");
/// The page has only the icons whose names stand as strings in the source.
#[cfg(cut_icons)]
const ICONS: &[u8] = include_bytes!(env!("GRIDSMITH_ICONS"));

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Icons have a family of their own, because Inter uses some of the same private code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    // Only this face has the mark that stands for bytes which are not UTF-8.
    fallbacks.push("monospace".to_owned());
    fonts.families.insert(FontFamily::Proportional, fallbacks.clone());
    for (name, bytes, family) in [
        ("regular", Face::Regular.bytes(), FontFamily::Proportional),
        ("bold", Face::Bold.bytes(), bold(0.0).family),
        ("monospace", Face::Mono.bytes(), FontFamily::Monospace),
        ("icons", ICONS, icons(0.0).family),
    ] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        fonts
            .families
            .entry(family)
            .or_insert_with(|| fallbacks.clone())
            .insert(0, name.to_owned());
    }
    fonts
}
