//! An export may replace one of the same kind, which holds nothing but what gridsmith writes.

use serde_json::{Value, json};

use super::unsealed;
use crate::core::goto::facts::{self, Vocabulary};
use crate::files::picture::PictureFormat;
use crate::files::seal::{self, Markup};
use crate::files::{Choices, Export, export_content, import};
use crate::language::{Text, tr};

pub fn check_board(old: &[u8], format: Export) -> Result<(), Text> {
    let is_ours = str::from_utf8(old).is_ok_and(|text| match format {
        Export::TextGrid => is_plain_grid(text),
        Export::Facts(_) => is_plain_facts(text),
        Export::Code | Export::TiledJson | Export::TiledXml => is_written_again(text, format),
        // These are the level itself, which people edit and save.
        Export::Level | Export::Script => false,
    });
    is_ours.then_some(()).ok_or_else(|| not_an_export(format.ending()))
}

pub fn check_picture(old: &[u8], medium: PictureFormat) -> Result<(), Text> {
    let is_ours = match medium {
        PictureFormat::Png => seal::is_sealed_png(old) || unsealed::is_our_png(old),
        PictureFormat::Svg => is_our_markup(old, Markup::Svg),
        PictureFormat::Pdf => is_our_pdf(old),
    };
    is_ours.then_some(()).ok_or_else(|| not_an_export(medium.name()))
}

pub fn check_page(old: &[u8], kind: Markup) -> Result<(), Text> {
    let cause = tr!("it is not a page that this command wrote, or it has been edited since");
    is_our_markup(old, kind).then_some(()).ok_or(cause)
}

pub fn check_feedback(old: &[u8]) -> Result<(), Text> {
    crate::files::class::feedback::is_ours(old).then_some(()).ok_or_else(|| not_an_export("zip"))
}

fn not_an_export(ending: &str) -> Text {
    tr!("it is not a .{ending} export of gridsmith's, or it has been edited since", ending)
}

fn is_our_markup(old: &[u8], kind: Markup) -> bool {
    let Ok(text) = str::from_utf8(old) else { return false };
    kind.check_seal(text).unwrap_or_else(|| unsealed::is_our_markup(text, kind))
}

/// A program that adds notes to a PDF file either appends to it, with a second index, or writes
/// all of it again under its own header.
fn is_our_pdf(old: &[u8]) -> bool {
    let count = |mark: &[u8]| memchr::memmem::find_iter(old, mark).count();
    old.starts_with(b"%PDF-1.7\n%\x80\x80\x80\x80\n\n")
        && old.ends_with(b"%%EOF")
        && count(b"startxref") == 1
        && count(b"\n  /Producer (gridsmith)\n") == 1
}

fn is_plain_grid(text: &str) -> bool {
    let width = text.lines().next().map_or(0, str::len);
    let is_row = |line: &str| line.len() == width && line.chars().all(|it| "#.@".contains(it));
    text.lines().all(is_row) && text.matches('@').count() <= 1
}

fn is_plain_facts(text: &str) -> bool {
    let Ok((board, _)) = facts::read(&text.replace("\r\n", "\n")) else { return false };
    [Vocabulary::Portuguese, Vocabulary::English, Vocabulary::Letters]
        .into_iter()
        .any(|vocabulary| has_same_lines(&facts::write(&board, vocabulary), text))
}

/// Returns whether exporting what is read from `text` gives that text again.
fn is_written_again(text: &str, format: Export) -> bool {
    let Ok(imported) = import(text.as_bytes(), Choices::NONE) else { return false };
    let Ok(exported) = export_content(&imported.content, format) else { return false };
    let again = String::from_utf8_lossy(&exported.bytes);
    has_same_lines(&again, text)
        || (format == Export::TiledJson && is_map_without_settings(text, &again))
}

/// The first release wrote the same Tiled map, but with no settings and no picture for its tile.
fn is_map_without_settings(text: &str, full_map: &str) -> bool {
    let Ok(mut expected) = serde_json::from_str::<Value>(full_map) else { return false };
    expected["tilesets"][0]["tiles"][0] = json!({ "id": 0, "type": "barrier" });
    if let Some(keys) = expected.as_object_mut() {
        keys.remove("properties");
    }
    serde_json::from_str::<Value>(text).is_ok_and(|found| found == expected)
}

/// Git and editors may change how lines end, which loses nothing.
fn has_same_lines(first: &str, second: &str) -> bool {
    first.lines().map(str::trim_end).eq(second.lines().map(str::trim_end))
}
