//! From a path to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::limits::MAX_FILE_BYTES;
use crate::language::tr;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let file = File::open(path).map_err(|error| unreadable(&error))?;
    match file.metadata().map_or(0, |metadata| metadata.len()) {
        length if length > MAX_FILE_BYTES as u64 => Err(too_large()),
        length => read_stream(file, length as usize),
    }
}

/// Reads a pipe or a device, which may never end, up to the limit. `expected` only saves copying.
pub fn read_stream(source: impl Read, expected: usize) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::with_capacity(expected);
    let mut source = source.take(MAX_FILE_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Decodes UTF-8, or UTF-16 after a byte-order mark. Invalid bytes become U+FFFD, with a warning.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Diagnostic>) {
    let (text, _, has_replaced) = encoding_rs::UTF_8.decode(bytes);
    let warning = has_replaced.then(|| text.matches('\u{FFFD}').next()).flatten().map(|mark| {
        let message =
            tr!("the file is not saved as UTF-8, so a character here is read as `\u{FFFD}`");
        Diagnostic::warning("not-utf-8", message).at_span(Span::of_part(&text, mark))
    });
    (text, warning)
}

pub fn unreadable(error: &io::Error) -> Diagnostic {
    Diagnostic::error("cannot-read", tr!("cannot read the file: {error}", error))
}

pub(super) fn too_large() -> Diagnostic {
    let message =
        tr!("the file is too large; the limit is {limit} MiB", limit = MAX_FILE_BYTES >> 20);
    Diagnostic::error("too-large", message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_or_stream_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
        let message = "the file is too large; the limit is 64 MiB";
        assert_eq!(read_bytes(file.path()).unwrap_err().message, message);
        assert_eq!(read_stream(io::repeat(b'w'), 0).unwrap_err().message, message);
    }

    #[test]
    fn a_missing_file_and_a_folder_are_unreadable() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(read_bytes(folder.path()).unwrap_err().code, "cannot-read");
        assert_eq!(read_bytes(&folder.path().join("none")).unwrap_err().code, "cannot-read");
    }

    #[test]
    fn a_byte_order_mark_chooses_the_encoding() {
        for bytes in [&b"\xEF\xBB\xBF\xC3\xA9#"[..], b"\xFF\xFE\xE9\0#\0", b"\xFE\xFF\0\xE9\0#"] {
            assert_eq!(decode(bytes), ("é#".into(), None));
        }
        let (text, warning) = decode(b"\n% \xE9");
        assert_eq!((&*text, warning.unwrap().line()), ("\n% \u{FFFD}", Some(2)));
    }
}
