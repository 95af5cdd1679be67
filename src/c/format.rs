//! The formats of `printf` and `scanf`, for the library and for the warnings.

use super::types::Scalar;

pub enum Piece<'a> {
    Literal(&'a [u8]),
    Conversion(Conversion<'a>),
}

#[derive(Default)]
pub struct Conversion<'a> {
    pub text: &'a [u8],
    pub flags: &'a [u8],
    /// `printf` takes its width from an argument, and `scanf` stores nothing.
    pub has_star: bool,
    pub width: Option<usize>,
    pub precision: Option<usize>,
    pub has_star_precision: bool,
    pub length: &'a [u8],
    /// This is 0 if the format ends too early.
    pub letter: u8,
    /// This is what stands between the brackets of `%[...]`.
    pub set: &'a [u8],
}

impl Conversion<'_> {
    pub fn is_float(&self) -> bool {
        b"fFeEgGaA".contains(&self.letter)
    }

    /// Returns the type of the number that is converted, as `scanf` stores it.
    pub fn scalar(&self) -> Scalar {
        let is_signed = b"din".contains(&self.letter);
        let (signed, unsigned) = match self.length {
            [] if self.is_float() => return Scalar::F32,
            _ if self.is_float() => return Scalar::F64,
            _ if b"cs[".contains(&self.letter) => return Scalar::I8,
            [] if self.letter != b'p' => (Scalar::I32, Scalar::U32),
            b"h" => (Scalar::I16, Scalar::U16),
            b"hh" => (Scalar::I8, Scalar::U8),
            _ => (Scalar::I64, Scalar::U64),
        };
        if is_signed { signed } else { unsigned }
    }

    /// Returns what `printf` puts before the digits of a signed number.
    pub fn sign(&self, is_negative: bool) -> &'static str {
        if is_negative {
            "-"
        } else if self.flags.contains(&b'+') {
            "+"
        } else if self.flags.contains(&b' ') {
            " "
        } else {
            ""
        }
    }

    pub fn quote(&self) -> String {
        crate::language::quoted(&String::from_utf8_lossy(self.text))
    }
}

pub fn pieces(mut format: &[u8]) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let whole = format;
        if !skip(&mut format, b'%') {
            let literal = take(&mut format, |byte| byte != b'%');
            return (!literal.is_empty()).then_some(Piece::Literal(literal));
        }
        let flags = take(&mut format, |byte| b"-+ #0'".contains(&byte));
        let has_star = skip(&mut format, b'*');
        let width = number(&mut format);
        let mut it = Conversion { flags, has_star, width, ..Conversion::default() };
        if skip(&mut format, b'.') {
            it.has_star_precision = skip(&mut format, b'*');
            it.precision = number(&mut format).or(Some(0));
        }
        it.length = take(&mut format, |byte| b"hlLzjt".contains(&byte));
        it.letter = format.split_off_first().copied().unwrap_or(0);
        if it.letter == b'[' {
            let set = format;
            skip(&mut format, b'^');
            skip(&mut format, b']');
            take(&mut format, |byte| byte != b']');
            it.set = &set[..set.len() - format.len()];
            skip(&mut format, b']');
        }
        it.text = &whole[..whole.len() - format.len()];
        Some(Piece::Conversion(it))
    })
}

fn skip(format: &mut &[u8], byte: u8) -> bool {
    format.first() == Some(&byte) && format.split_off_first().is_some()
}

fn take<'a>(format: &mut &'a [u8], belongs: impl Fn(u8) -> bool) -> &'a [u8] {
    let length = format.iter().take_while(|&&byte| belongs(byte)).count();
    format.split_off(..length).unwrap_or_default()
}

fn number(format: &mut &[u8]) -> Option<usize> {
    let digits = take(format, |byte| byte.is_ascii_digit()).iter().map(|it| usize::from(it - b'0'));
    digits.reduce(|sum, digit| sum.saturating_mul(10).saturating_add(digit))
}
