//! A file as one line that survives a chat or a link: its JSON, packed by zlib, in URL-safe base64.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::core::diagnostic::Diagnostic;
use crate::core::level::shape;
use crate::core::limits::MAX_FILE_BYTES;
use crate::language::tr;

const PREFIX: &str = "gridsmith1:";
/// Some programs escape the colon of a link.
const ESCAPED_PREFIX: &str = "gridsmith1%3A";
/// A code must begin within this many bytes of a text's start.
const HEAD: usize = 4096;
/// Longer JSON gets the fast compression, or it would hold up the window.
const LONGEST_WELL_PACKED: usize = 100_000;

pub fn write(json: &str) -> String {
    let effort =
        if json.len() > LONGEST_WELL_PACKED { Compression::fast() } else { Compression::default() };
    let mut packer = ZlibEncoder::new(Vec::new(), effort);
    let bytes = packer.write_all(shape::compact(json).as_bytes()).and_then(|()| packer.finish());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes.expect("memory takes every write")))
}

/// Returns what follows the prefix, if a code or a link with one stands near the start of `text`.
pub fn find(text: &str) -> Option<&str> {
    let head = &text[..text.floor_char_boundary(HEAD)];
    [PREFIX, ESCAPED_PREFIX].into_iter().find_map(|it| Some(&text[head.find(it)? + it.len()..]))
}

/// Unpacks what [`find`] returned. Mail may have broken the line, and other words may follow it,
/// since the compressed data marks its own end.
pub fn read(code: &str) -> Result<String, Diagnostic> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let unbroken = code.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut digits: Vec<u8> = unbroken.take_while(is_digit).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let packed = URL_SAFE_NO_PAD.decode(digits).map_err(|_| damaged())?;
    let mut json = String::new();
    let unpacked =
        ZlibDecoder::new(&packed[..]).take(MAX_FILE_BYTES as u64 + 1).read_to_string(&mut json);
    match unpacked {
        Ok(length) if length > MAX_FILE_BYTES => {
            let message = tr!(
                "the share code unpacks to more than the limit of {limit} MiB",
                limit = MAX_FILE_BYTES >> 20
            );
            Err(Diagnostic::error("too-large", message))
        }
        Ok(1..) => Ok(json),
        _ => Err(damaged()),
    }
}

fn damaged() -> Diagnostic {
    let message = tr!("the share code is cut short or damaged; copy all of it again");
    Diagnostic::error("bad-code", message)
}

#[cfg(test)]
mod tests {
    use super::*;

    const JSON: &str = r#"{"kind":"goto","version":1,"name":"é <b>","grid":["F"]}"#;

    fn unpacked(text: &str) -> Result<String, &'static str> {
        read(find(text).unwrap()).map_err(|refusal| refusal.code)
    }

    #[test]
    fn a_code_is_read_alone_in_a_link_in_a_message_and_broken_by_mail() {
        let code = write(JSON);
        let (start, end) = code.split_at(30);
        for text in [
            format!("{code}\r\n"),
            format!("https://example.org/gridsmith.html#{code}"),
            format!("file:///C:/a.html#{}", code.replace(':', "%3A")),
            format!("Try this: <{code}>, it is fun"),
            format!("{start}\n {end}\n\nSent from a phone"),
        ] {
            assert_eq!(unpacked(&text).as_deref(), Ok(JSON), "{text}");
        }
    }

    #[test]
    fn a_code_that_is_cut_or_changed_anywhere_never_gives_another_level() {
        let code = write(JSON);
        for place in PREFIX.len()..code.len() {
            let changed = format!(
                "{}{}{}",
                &code[..place],
                if &code[place..=place] == "x" { "y" } else { "x" },
                &code[place + 1..]
            );
            for text in [&code[..place], &changed] {
                assert!(matches!(unpacked(text).as_deref(), Err(&"bad-code") | Ok(JSON)), "{text}");
            }
        }
        assert_eq!(unpacked(&code[..code.len() - 3]), Err("bad-code"));
    }

    #[test]
    fn a_code_that_unpacks_past_the_limit_is_refused() {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&vec![b' '; MAX_FILE_BYTES + 1]).unwrap();
        let refusal = read(&URL_SAFE_NO_PAD.encode(packer.finish().unwrap())).unwrap_err();
        assert_eq!(refusal.code, "too-large");
    }
}
