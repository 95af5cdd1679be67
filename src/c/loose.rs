//! Splits C that need not build, which the compiler's own lexer would refuse.

/// Returns the comments, the quoted texts, the words, and each other byte by itself. Nothing is left
/// out. A byte outside ASCII counts as a letter, so no piece ends within a character.
pub fn loose_pieces(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_letter = |it: &u8| it.is_ascii_alphanumeric() || b"_$".contains(it) || !it.is_ascii();
    std::iter::from_fn(move || {
        let length = match rest {
            [] => return None,
            [b'/', b'/', ..] => memchr::memchr(b'\n', rest),
            [b'/', b'*', inside @ ..] => memchr::memmem::find(inside, b"*/").map(|at| at + 4),
            [quote @ (b'"' | b'\''), inside @ ..] => {
                let mut is_escaped = false;
                let ends = |it: &u8| {
                    let was_escaped = is_escaped;
                    is_escaped = !was_escaped && *it == b'\\';
                    !was_escaped && (it == quote || *it == b'\n')
                };
                inside.iter().position(ends).map(|at| at + 2)
            }
            // A backslash joins two lines.
            [b'\\', b'\n', ..] => Some(2),
            [b'\\', b'\r', b'\n', ..] => Some(3),
            [first, ..] if is_letter(first) => rest.iter().position(|it| !is_letter(it)),
            _ => Some(1),
        };
        rest.split_off(..length.unwrap_or(rest.len()))
    })
}
