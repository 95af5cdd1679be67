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

/// A key that puts `level2` before `level10`, as people expect.
pub fn natural_order(name: &str) -> Vec<(usize, String)> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let keyed = runs.map(String::from_utf8_lossy).map(|run| match run.as_bytes()[0] {
        b'0'..=b'9' => (run.trim_start_matches('0').len(), run.trim_start_matches('0').to_owned()),
        _ => (usize::MAX, run.into_owned()),
    });
    keyed.collect()
}
