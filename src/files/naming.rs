//! From a level's name to a file's, and back.

use crate::core::level::{AnyLevel, Content};

/// A name can be any text, so only its first letters and digits reach a path.
pub fn stem_of(name: &str) -> Option<String> {
    const LONGEST: usize = 50;
    let start = name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let words: Vec<_> =
        start.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

/// A level that has no name takes its file's, since in a pack it has no file.
pub fn levels_for_pack(content: &Content, file_stem: &str) -> Vec<AnyLevel> {
    let mut levels = content.levels().to_vec();
    if matches!(content, Content::Level(level) if level.name().is_empty()) {
        levels[0].header_mut().name = file_stem.into();
    }
    levels
}
