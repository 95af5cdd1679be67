//! A checksum at the end of an exported picture or page.
//!
//! Any edit breaks it. So a file whose seal is whole holds nothing but what gridsmith wrote, and a
//! later export may replace it.

use crate::core::digest::fnv;

const COMMENT_START: &str = "<!-- gridsmith ";
/// The chunk that ends every PNG file: a length of 0, its name and its checksum.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";

/// The kinds of HTML and SVG files. The seal names one, so that none passes for another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Svg,
    /// The browser build, with a pack in it.
    PublishedPage,
    /// A page about a graded program or class.
    ReportPage,
}

impl Markup {
    /// Adds the seal as a comment on the last line, in place of any that is there.
    pub fn seal(self, text: &str) -> String {
        let kind = match self {
            Self::Svg => "picture",
            Self::PublishedPage => "pack",
            Self::ReportPage => "report",
        };
        let body = before_seal(text).unwrap_or(text);
        // Git may change the line ends, which loses nothing.
        let checksum = fnv(body.bytes().filter(|&byte| byte != b'\r'));
        format!("{body}{COMMENT_START}{kind} {checksum:016x} -->\n")
    }

    /// Returns whether the seal is whole and of this kind, or `None` if the text has no seal.
    pub fn check_seal(self, text: &str) -> Option<bool> {
        before_seal(text)?;
        Some(self.seal(text).trim_end() == text.trim_end())
    }
}

/// Returns `None` unless the text ends in a seal. One that stands earlier is a part of the text.
fn before_seal(text: &str) -> Option<&str> {
    let (body, seal) = text.split_at(text.rfind(COMMENT_START)?);
    let (_, after) = seal.split_once("-->")?;
    after.trim().is_empty().then_some(body)
}

/// Adds the seal as a text chunk just before the end.
pub fn seal_png(png: &[u8]) -> Vec<u8> {
    let body = png.strip_suffix(PNG_END).expect("the encoder ends the file");
    [body, &sealed_png_end(body)].concat()
}

pub fn is_sealed_png(png: &[u8]) -> bool {
    let body_length = png.len().saturating_sub(sealed_png_end(&[]).len());
    let (body, end) = png.split_at(body_length);
    end == sealed_png_end(body)
}

/// The chunks that follow `body`. Their length is always the same.
fn sealed_png_end(body: &[u8]) -> Vec<u8> {
    let text = format!("Software\0gridsmith {:016x}", fnv(body.iter().copied()));
    let chunk = [b"tEXt", text.as_bytes()].concat();
    let mut crc = flate2::Crc::new();
    crc.update(&chunk);
    [&(text.len() as u32).to_be_bytes()[..], &chunk, &crc.sum().to_be_bytes(), PNG_END].concat()
}
