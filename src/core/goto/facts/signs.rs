//! Tells a file of facts from a program in another language that calls `size` or `goto`.

use super::Vocabulary;

/// Returns whether a clause in `text` starts like a fact of a board, valid or not.
pub fn are_in(text: &str) -> bool {
    text.match_indices('(').any(|(bracket, _)| {
        let before = text[..bracket].trim_end_matches([' ', '\t', '\u{A0}', '\'', '"']);
        let opening = before.trim_end_matches(char::is_alphanumeric);
        let Some(commas) = commas_of(&before[opening.len()..]) else { return false };
        let rest = &text[bracket + 1..];
        let rest = &rest[..rest.floor_char_boundary(80)];
        let (arguments, after) = rest.split_once(')').unwrap_or((rest, ";"));
        let after = after.trim_start_matches([' ', '\t']);
        let mut ending = after.chars();
        let has_full_stop =
            ending.next() == Some('.') && !ending.as_str().starts_with(char::is_alphabetic);
        let is_ground = arguments.trim_start().starts_with(|it: char| it.is_ascii_digit());
        let fits = arguments.matches(',').count() == commas;
        starts_clause(opening)
            && !arguments.trim().is_empty()
            && (has_full_stop
                || (is_ground && fits && (after.is_empty() || after.starts_with(['\n', '.']))))
    })
}

/// Returns how many commas the fact with this name has, or `None` for any other name.
fn commas_of(name: &str) -> Option<usize> {
    let is_size = |vocabulary: Vocabulary| name.eq_ignore_ascii_case(vocabulary.size_word());
    if name.eq_ignore_ascii_case("goto") {
        return Some(2);
    }
    (is_size(Vocabulary::Portuguese) || is_size(Vocabulary::English)).then_some(0)
}

fn starts_clause(before: &str) -> bool {
    let before = before.trim_end_matches(['\'', '"']).trim_end_matches("user:");
    let earlier = before.trim_end_matches([' ', '\t']);
    earlier.is_empty()
        || earlier.ends_with('\n')
        || earlier.ends_with("*/")
        || (earlier.ends_with('.') && (earlier.len() < before.len() || earlier.ends_with(").")))
}
