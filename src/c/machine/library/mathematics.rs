//! `math.h`, `abs` and `rand`.

use super::super::Machine;
use super::{LibraryFunction, computes, int};
use crate::c::arithmetic::{Word, float};
use crate::c::types::Scalar;

/// Declares a function of one or two numbers, whose result has the given type.
macro_rules! of_floats {
    ($name:literal, $scalar:ident, $function:expr, $($index:literal),+) => {
        computes($name, |_, it| Ok(float(Scalar::$scalar, $function($(f64::from_bits(it[$index])),+))))
    };
}

pub const ALL: &[LibraryFunction] = &[
    computes("abs", |_, it| Ok(int((it[0] as i32).wrapping_abs()))),
    computes("labs", |_, it| Ok((it[0] as i64).unsigned_abs())),
    computes("llabs", |_, it| Ok((it[0] as i64).unsigned_abs())),
    computes("rand", |machine, _| Ok(machine.next_random())),
    computes("srand", |machine, it| {
        machine.seed_random(it[0] as u32);
        Ok(0)
    }),
    computes("__nan", |_, _| Ok(f64::NAN.abs().to_bits())),
    computes("__isnan", |_, it| Ok(f64::from_bits(it[0]).is_nan().into())),
    of_floats!("sqrt", F64, f64::sqrt, 0),
    of_floats!("cbrt", F64, f64::cbrt, 0),
    of_floats!("fabs", F64, f64::abs, 0),
    of_floats!("floor", F64, f64::floor, 0),
    of_floats!("ceil", F64, f64::ceil, 0),
    of_floats!("round", F64, f64::round, 0),
    of_floats!("trunc", F64, f64::trunc, 0),
    of_floats!("exp", F64, f64::exp, 0),
    of_floats!("log", F64, f64::ln, 0),
    of_floats!("log2", F64, f64::log2, 0),
    of_floats!("log10", F64, f64::log10, 0),
    of_floats!("sin", F64, f64::sin, 0),
    of_floats!("cos", F64, f64::cos, 0),
    of_floats!("tan", F64, f64::tan, 0),
    of_floats!("asin", F64, f64::asin, 0),
    of_floats!("acos", F64, f64::acos, 0),
    of_floats!("atan", F64, f64::atan, 0),
    of_floats!("sinh", F64, f64::sinh, 0),
    of_floats!("cosh", F64, f64::cosh, 0),
    of_floats!("tanh", F64, f64::tanh, 0),
    of_floats!("pow", F64, f64::powf, 0, 1),
    of_floats!("fmod", F64, std::ops::Rem::rem, 0, 1),
    of_floats!("atan2", F64, f64::atan2, 0, 1),
    of_floats!("hypot", F64, f64::hypot, 0, 1),
    of_floats!("fmin", F64, f64::min, 0, 1),
    of_floats!("fmax", F64, f64::max, 0, 1),
    of_floats!("sqrtf", F32, f64::sqrt, 0),
    of_floats!("fabsf", F32, f64::abs, 0),
    of_floats!("floorf", F32, f64::floor, 0),
    of_floats!("ceilf", F32, f64::ceil, 0),
    of_floats!("roundf", F32, f64::round, 0),
    of_floats!("powf", F32, f64::powf, 0, 1),
];

/// The sequence is glibc's, so that a seed gives the numbers that the student knows: each is the
/// sum of the 3rd and the 31st before it.
impl Machine {
    fn seed_random(&mut self, seed: u32) {
        let next =
            |last: &u32| Some((16_807 * i64::from(*last as i32)).rem_euclid(0x7FFF_FFFF) as u32);
        self.library.random = std::iter::successors(Some(seed.max(1)), next).take(31).collect();
        self.library.random.extend_from_within(..3);
        for _ in 0..310 {
            self.next_random();
        }
    }

    fn next_random(&mut self) -> Word {
        if self.library.random.is_empty() {
            self.seed_random(1);
        }
        let numbers = &mut self.library.random;
        let number = numbers[3].wrapping_add(numbers[31]);
        numbers.rotate_left(1);
        numbers[33] = number;
        Word::from(number >> 1)
    }
}
