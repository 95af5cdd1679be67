//! Lines of words, which stand around boards.

pub fn is_prose(line: &str) -> bool {
    is_comment(line) || has_word(line)
}

pub fn is_comment(line: &str) -> bool {
    [";", "//", "```"].iter().any(|sign| line.trim_start().starts_with(sign))
}

/// Three different letters in a row, or two small ones between spaces. Mazes repeat their letters,
/// and no word has the same one three times running.
fn has_word(text: &str) -> bool {
    let is_small_word = |word: &str| matches!(word.as_bytes(), [one @ b'a'..=b'z', other @ b'a'..=b'z'] if one != other);
    let has_three = |run: &str| {
        let mut letters = run.chars();
        let first = letters.next();
        let second = letters.find(|&it| Some(it) != first);
        let is_long = run.chars().nth(24).is_some();
        let repeats = || run.as_bytes().chunk_by(u8::eq).any(|same| same.len() > 2);
        letters.any(|it| Some(it) != first && Some(it) != second)
            && !(run.is_ascii() && (is_long || repeats()))
    };
    text.contains(char::is_alphabetic)
        && (text.split(|it: char| !it.is_alphabetic()).any(has_three)
            || text.split(' ').any(is_small_word))
}

/// A title without the signs that set it off.
pub fn title(line: &str) -> &str {
    let title = line.trim_matches(|it: char| it.is_whitespace() || ";#%/=-*,".contains(it));
    &title[..title.floor_char_boundary(200)]
}

/// The value in a line such as `Title: Pen` or `name=Pen`.
pub fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (found, value) = line.split_once([':', '='])?;
    title(found).eq_ignore_ascii_case(key).then(|| value.trim())
}
