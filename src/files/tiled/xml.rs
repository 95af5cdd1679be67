//! XML text within the limits, with its faults as diagnostics.

use memchr::memmem;
use roxmltree::{Document, Error, ParsingOptions};

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::level::shape;
use crate::core::limits::MAX_NESTING;
use crate::core::words::printable;
use crate::language::{Text, tr};

/// Tags, and attributes likewise. The largest layer fits with one `<tile>` a cell.
const MAX_TAGS: usize = 1_200_000;
/// Attributes of one element, and namespaces of the file. The parser compares each with each.
const MAX_ATTRIBUTES: usize = 64;

pub fn document(text: &str) -> Result<Document<'_>, Diagnostic> {
    check_extent(text)?;
    // Old maps name a DTD, which is harmless as long as it defines nothing that could expand.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let body = text.trim_start();
    let document = Document::parse_with_options(body, options)
        .map_err(|error| diagnose(&error, Span::of_part(text, &body[..0]).line))?;
    // Nodes are numbered in the order in which they come.
    let mut depths = Vec::new();
    for node in document.descendants() {
        let depth = node.parent().map_or(0, |parent| depths[parent.id().get_usize()] + 1);
        if depth > MAX_NESTING {
            return Err(shape::too_deep());
        }
        depths.push(depth);
    }
    Ok(document)
}

/// The parser takes memory for every `<` and `=` before it reads anything.
fn check_extent(text: &str) -> Result<(), Diagnostic> {
    let refuse = |message| Err(Diagnostic::error("too-large", message));
    let has_too_many = |sign| memchr::memchr_iter(sign, text.as_bytes()).nth(MAX_TAGS).is_some();
    if has_too_many(b'<') {
        return refuse(tr!("the file passes the limit of {limit} XML tags", limit = MAX_TAGS));
    }
    if has_too_many(b'=') {
        return refuse(tr!(
            "the file passes the limit of {limit} XML attributes",
            limit = MAX_TAGS
        ));
    }
    let limit = MAX_ATTRIBUTES;
    let is_crowded = |tag: &str| {
        let values = tag.split('=').filter(|rest| rest.trim_start().starts_with(['"', '\'']));
        tag.len() > MAX_ATTRIBUTES && values.count() > MAX_ATTRIBUTES
    };
    if text.split('<').any(is_crowded) {
        return refuse(tr!("the file passes the limit of {limit} attributes an element", limit));
    }
    if memmem::find_iter(text.as_bytes(), "xmlns").nth(MAX_ATTRIBUTES).is_some() {
        return refuse(tr!("the file passes the limit of {limit} XML namespaces", limit));
    }
    Ok(())
}

fn diagnose(error: &Error, first_line: usize) -> Diagnostic {
    let refusal = |message| Diagnostic::error("bad-xml", message);
    match error {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream | Error::NoRootNode => {
            refusal(tr!("the XML stops before its end; the file may be cut off"))
        }
        Error::DtdDetected => refusal(tr!("the XML defines entities, which no Tiled map does")),
        _ => {
            let at = error.pos();
            let line = first_line + at.row as usize - 1;
            refusal(cause(error)).at_span(Span { line, column: at.col as usize, len: 1 })
        }
    }
}

/// The slips that people make by hand are translated. The rest are the parser's own words.
fn cause(error: &Error) -> Text {
    let short = |text: &str| printable(&text[..text.floor_char_boundary(120)]);
    let sign = |byte: &u8| printable(&char::from(*byte).to_string());
    match error {
        Error::UnexpectedCloseTag(expected, found, _) => {
            tr!(
                "expected '{expected}' tag, not '{found}'",
                expected = short(expected),
                found = short(found)
            )
        }
        Error::InvalidChar(expected, found, _) => {
            tr!(
                "expected '{expected}' not '{found}'",
                expected = sign(expected),
                found = sign(found)
            )
        }
        Error::DuplicatedAttribute(name, _) => {
            tr!("attribute '{name}' is already defined", name = short(name))
        }
        Error::UnknownEntityReference(name, _) => {
            tr!("unknown entity reference '{name}'", name = short(name))
        }
        Error::MalformedEntityReference(_) => tr!("malformed entity reference"),
        Error::InvalidAttributeValue(_) => tr!("unescaped '<' found"),
        Error::InvalidName(_) => tr!("invalid name token"),
        Error::UnknownToken(_) => tr!("unknown token"),
        _ => {
            let cause = short(&error.to_string().replace(&format!(" at {}", error.pos()), ""));
            tr!("the XML parser's own words" => "{cause}", cause)
        }
    }
}
