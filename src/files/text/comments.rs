//! The comments of a program, in whichever language it is.

use super::array::{CLOSERS, OPENERS};

const LINE_COMMENTS: [&str; 4] = ["//", "#", "--", "%"];
const BLOCK_COMMENTS: [(&str, &str); 2] = [("/*", "*/"), ("--[[", "]]")];

/// Every line keeps its number.
pub fn without_comments(text: &str) -> String {
    // Knowing the last ends keeps comments that are never closed from costing much.
    let last_ends = BLOCK_COMMENTS.map(|(_, end)| text.rfind(end));
    let (mut code, mut at) = (String::with_capacity(text.len()), 0);
    let is_sign = |byte| matches!(byte, b'/' | b'#' | b'-' | b'%' | b'"' | b'\'');
    while let Some(skipped) = text[at..].bytes().position(is_sign) {
        code.push_str(&text[at..at + skipped]);
        at += skipped;
        let rest = &text[at..];
        let block = BLOCK_COMMENTS.iter().zip(last_ends).find_map(|(&(start, end), last)| {
            let inside = rest.strip_prefix(start).filter(|_| last >= Some(at + start.len()))?;
            Some(start.len() + inside.find(end)? + end.len())
        });
        let is_line_comment = LINE_COMMENTS.iter().any(|it| rest.starts_with(it));
        let (length, is_comment) = match block {
            Some(length) => (length, true),
            None if is_line_comment => match rest_of_list(&code, rest) {
                Some(length) => (length, false),
                None => (rest.find('\n').unwrap_or(rest.len()), true),
            },
            None => (string_length(&code, rest).unwrap_or(1), false),
        };
        if is_comment {
            code.push(' ');
            code.extend(rest[..length].matches('\n'));
        } else {
            code.push_str(&rest[..length]);
        }
        at += length;
    }
    code + &text[at..]
}

/// In a list that opens and closes on one line, such as `[#,.,#]`, a comment's sign is a cell.
fn rest_of_list(before: &str, rest: &str) -> Option<usize> {
    let is_stop = |it: char| it == '\n' || OPENERS.contains(&it) || CLOSERS.contains(&it);
    let (start, end) = (before.rfind(is_stop)?, rest.find(is_stop)?);
    (before[start..].starts_with(OPENERS) && rest[end..].starts_with(CLOSERS)).then_some(end)
}

/// Returns `None` unless `rest` starts with a string that ends on its line.
fn string_length(before: &str, rest: &str) -> Option<usize> {
    let is_apostrophe = rest.starts_with('\'') && before.ends_with(char::is_alphanumeric);
    let quote = rest.chars().next().filter(|it| "\"'".contains(*it) && !is_apostrophe)?;
    let end = 1 + rest[1..].find([quote, '\n'])?;
    rest[end..].starts_with(quote).then_some(end + 1)
}
