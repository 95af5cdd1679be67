//! Reads numbers from text as `strtol`, `strtod` and `scanf` do, and writes them as `printf` does.

use super::arithmetic::{self, Word};
use super::format::Conversion;

pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0B
}

fn sign(text: &[u8]) -> (bool, usize) {
    (text.first() == Some(&b'-'), usize::from(matches!(text.first(), Some(b'-' | b'+'))))
}

fn digits(text: &[u8], radix: u32) -> impl Iterator<Item = u32> {
    text.iter().map_while(move |&byte| char::from(byte).to_digit(radix))
}

fn has_hex_prefix(text: &[u8]) -> bool {
    matches!(text, [b'0', b'x' | b'X', first, ..] if first.is_ascii_hexdigit() || *first == b'.')
}

/// Returns the number at the start of a text and its length, which is 0 if there is none. A radix
/// of 0 lets the text choose. A number that does not fit becomes the nearest that does.
pub fn integer(text: &[u8], radix: u32, is_signed: bool) -> (u64, usize) {
    let (number, length) = wide_integer(text, radix);
    let word = if is_signed {
        number.clamp(i64::MIN.into(), i64::MAX.into()) as u64
    } else if fits(number, false) {
        number as u64
    } else {
        u64::MAX
    };
    (word, length)
}

pub fn overflows(text: &[u8], radix: u32, is_signed: bool) -> bool {
    !fits(wide_integer(text, radix).0, is_signed)
}

fn fits(number: i128, is_signed: bool) -> bool {
    if is_signed { i64::try_from(number).is_ok() } else { u64::try_from(number.abs()).is_ok() }
}

fn wide_integer(text: &[u8], radix: u32) -> (i128, usize) {
    let (is_negative, mut start) = sign(text);
    let radix = match radix {
        0 | 16 if has_hex_prefix(&text[start..]) && text[start + 2] != b'.' => {
            start += 2;
            16
        }
        0 if text.get(start) == Some(&b'0') => 8,
        0 => 10,
        2..=36 => radix,
        _ => return (0, 0),
    };
    let add = |sum: i128, digit| (sum * i128::from(radix) + i128::from(digit)).min(1 << 64);
    let size = digits(&text[start..], radix).fold(0, add);
    let number = if is_negative { -size } else { size };

    let count = digits(&text[start..], radix).count();
    (number, if count == 0 { 0 } else { start + count })
}

/// Returns the number at the start of a text and its length, which is 0 if there is none.
pub fn float(text: &[u8]) -> (f64, usize) {
    let (is_negative, start) = sign(text);
    let rest = &text[start..];
    let begins = |word: &str| {
        rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
    };
    let is_hex = has_hex_prefix(rest);
    let (radix, letter, first) = if is_hex { (16, b'p', 2) } else { (10, b'e', 0) };
    let point = first + digits(&rest[first..], radix).count();
    let fraction = if rest.get(point) == Some(&b'.') { &rest[point + 1..] } else { &[] };
    let places = digits(fraction, radix).count();
    let mut end = point + usize::from(rest.get(point) == Some(&b'.')) + places;
    let mut exponent = 0;
    if let Some(word) = ["infinity", "inf", "nan"].into_iter().find(|word| begins(word)) {
        end = word.len();
    } else if point == first && places == 0 {
        return (0.0, 0);
    } else if rest.get(end).is_some_and(|it| it.eq_ignore_ascii_case(&letter)) {
        let (word, length) = integer(&rest[end + 1..], 10, true);
        exponent = (word as i64).clamp(-5000, 5000) as i32;
        end += length + length.min(1);
    }
    let size = if is_hex {
        let all = digits(&rest[first..], radix).chain(digits(fraction, radix));
        let whole = all.fold(0.0, |sum, digit| sum * 16.0 + f64::from(digit));
        whole * 16f64.powi(-(places.min(5000) as i32)) * 2f64.powi(exponent)
    } else {
        String::from_utf8_lossy(&rest[..end]).parse().unwrap_or(0.0)
    };
    (if is_negative { -size } else { size }, start + end)
}

/// Writes a whole number for `%d`, `%u`, `%o` or `%x`, as its sign or prefix and its digits.
pub fn integer_text(
    conversion: &Conversion,
    word: Word,
    precision: Option<usize>,
) -> (&'static str, String) {
    let word = arithmetic::wrap(conversion.scalar(), word);
    let signed = word as i64;
    let shows_radix = conversion.flags.contains(&b'#');
    let (prefix, digits) = match conversion.letter {
        b'd' | b'i' => (conversion.sign(signed < 0), signed.unsigned_abs().to_string()),
        b'u' => ("", word.to_string()),
        b'o' => ("", format!("{word:o}")),
        b'x' if shows_radix && word != 0 => ("0x", format!("{word:x}")),
        b'X' if shows_radix && word != 0 => ("0X", format!("{word:x}")),
        _ => ("", format!("{word:x}")),
    };
    let digits = digits.trim_start_matches('0');
    let mut length = precision.unwrap_or(1);
    if conversion.letter == b'o' && shows_radix {
        length = length.max(digits.len() + 1);
    }
    (prefix, format!("{digits:0>length$}"))
}

/// Writes a number's size, without its sign, for `%f`, `%e` or `%g`.
pub fn float_text(conversion: &Conversion, number: f64, precision: Option<usize>) -> String {
    let size = number.abs();
    let precision = precision.unwrap_or(6);
    let keeps_point = conversion.flags.contains(&b'#');
    let scientific = |places: usize| {
        let text = format!("{size:.places$e}");
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        (digits.to_owned(), exponent.parse::<i32>().ok())
    };
    let (mut digits, exponent) = match conversion.letter.to_ascii_lowercase() {
        _ if size.is_nan() => return "nan".into(),
        _ if size.is_infinite() => return "inf".into(),
        b'f' => (format!("{size:.precision$}"), None),
        b'e' => scientific(precision),
        _ => {
            let significant = precision.max(1) as i32;
            let (mut digits, mut exponent) = scientific(significant as usize - 1);
            if let Some(power) = exponent.take_if(|power| (-4..significant).contains(power)) {
                digits = format!("{size:.*}", (significant - 1 - power) as usize);
            }
            if digits.contains('.') && !keeps_point {
                digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
            }
            (digits, exponent)
        }
    };
    if keeps_point && !digits.contains('.') {
        digits.push('.');
    }
    match exponent {
        Some(power) => format!("{digits}e{power:+03}"),
        None => digits,
    }
}
