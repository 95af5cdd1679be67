//! C's operators on words, for constants and for running programs alike.
//!
//! A word holds a whole number extended to 64 bits by its sign or by zeros, a pointer, or the bits
//! of a `double`. A `float` is held as the `double` of the same value.

use super::types::Scalar;

pub type Word = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Compare(Comparison),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    pub fn holds<T: PartialOrd>(self, left: &T, right: &T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }

    /// Returns the comparison of whole numbers that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
        }
    }
}

/// Cuts a whole number down to a type's width.
#[inline]
pub fn wrap(scalar: Scalar, word: Word) -> Word {
    match scalar {
        Scalar::I8 => i64::from(word as i8) as Word,
        Scalar::Bool | Scalar::U8 => Word::from(word as u8),
        Scalar::I16 => i64::from(word as i16) as Word,
        Scalar::U16 => Word::from(word as u16),
        Scalar::I32 => i64::from(word as i32) as Word,
        Scalar::U32 => Word::from(word as u32),
        _ => word,
    }
}

pub fn float(scalar: Scalar, number: f64) -> Word {
    if scalar == Scalar::F32 { f64::from(number as f32) } else { number }.to_bits()
}

/// Returns `None` if a whole number is divided by zero. Overflow wraps, as it does under gcc.
#[inline]
pub fn apply(operator: Operator, scalar: Scalar, left: Word, right: Word) -> Option<Word> {
    if scalar.is_float() {
        let (left, right) = (f64::from_bits(left), f64::from_bits(right));
        let number = match operator {
            Operator::Compare(comparison) => return Some(comparison.holds(&left, &right).into()),
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            _ => left / right,
        };
        return Some(float(scalar, number));
    }
    let is_signed = scalar != Scalar::U64;
    let shift = right as u32 % (8 * scalar.size());
    let word = match operator {
        Operator::Divide | Operator::Remainder if right == 0 => return None,
        Operator::Add => left.wrapping_add(right),
        Operator::Subtract => left.wrapping_sub(right),
        Operator::Multiply => left.wrapping_mul(right),
        Operator::Divide if is_signed => (left as i64).wrapping_div(right as i64) as Word,
        Operator::Divide => left / right,
        Operator::Remainder if is_signed => (left as i64).wrapping_rem(right as i64) as Word,
        Operator::Remainder => left % right,
        Operator::ShiftLeft => left << shift,
        Operator::ShiftRight if is_signed => (left as i64 >> shift) as Word,
        Operator::ShiftRight => left >> shift,
        Operator::And => left & right,
        Operator::Or => left | right,
        Operator::Xor => left ^ right,
        Operator::Compare(it) if is_signed => it.holds(&(left as i64), &(right as i64)).into(),
        Operator::Compare(it) => it.holds(&left, &right).into(),
    };
    Some(wrap(scalar, word))
}

pub fn convert(from: Scalar, to: Scalar, word: Word) -> Word {
    let number = f64::from_bits(word);
    match (from.is_float(), to) {
        (true, Scalar::Bool) => (number != 0.0).into(),
        (false, Scalar::Bool) => (word != 0).into(),
        (true, Scalar::F32 | Scalar::F64) => float(to, number),
        (false, Scalar::F32) if from == Scalar::U64 => f64::from(word as f32).to_bits(),
        (false, Scalar::F32) => f64::from(word as i64 as f32).to_bits(),
        (false, Scalar::F64) if from == Scalar::U64 => (word as f64).to_bits(),
        (false, Scalar::F64) => (word as i64 as f64).to_bits(),
        (true, Scalar::U64) if number >= 0.0 => number as Word,
        // The processor gives the lowest number of its register for whatever does not fit.
        (true, _) => {
            let bits = if to <= Scalar::I32 { 31 } else { 63 };
            let fits = number.abs() < 2f64.powi(bits);
            wrap(to, if fits { number as i64 as Word } else { Word::MAX << bits })
        }
        (false, _) => wrap(to, word),
    }
}

/// Returns the bytes that hold a word in memory, in the low bytes of the result.
pub fn to_memory(scalar: Scalar, word: Word) -> [u8; 8] {
    match scalar {
        Scalar::F32 => Word::from((f64::from_bits(word) as f32).to_bits()).to_le_bytes(),
        _ => word.to_le_bytes(),
    }
}

pub fn from_memory(scalar: Scalar, bytes: [u8; 8]) -> Word {
    let word = Word::from_le_bytes(bytes);
    match scalar {
        Scalar::F32 => f64::from(f32::from_bits(word as u32)).to_bits(),
        _ => wrap(scalar, word),
    }
}
