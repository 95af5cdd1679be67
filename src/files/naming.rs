//! From a level's name to a file's, and back.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;

use crate::core::level::Content;

/// A name can be any text, so only its first letters and digits reach a path.
pub fn stem_of(name: &str) -> Option<String> {
    const LONGEST: usize = 50;
    let start = name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let words: Vec<_> =
        start.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

/// Returns `name`, or the file's stem if it is empty. Standard input (`-`) has no stem.
pub fn name_or_stem<'a>(name: &'a str, file: Option<&'a Path>) -> Cow<'a, str> {
    let file = file.filter(|&path| name.is_empty() && path != Path::new("-"));
    file.and_then(Path::file_stem).map_or(name.into(), OsStr::to_string_lossy)
}

/// Names an unnamed level or pack after its file, before it is separated from that file.
pub fn named(mut content: Content, file: Option<&Path>) -> Content {
    content.header_mut().name = name_or_stem(&content.header().name, file).into_owned().into();
    content
}

/// Returns a key that puts `level2` before `level10`, as people expect.
pub fn natural_order(name: &str) -> Vec<(usize, String)> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let keyed = runs.map(String::from_utf8_lossy).map(|run| match run.as_bytes()[0] {
        b'0'..=b'9' => (run.trim_start_matches('0').len(), run.trim_start_matches('0').to_owned()),
        _ => (usize::MAX, run.into_owned()),
    });
    keyed.collect()
}
