//! A JSON deserializer that hands over the values of unknown keys as their own text.
//!
//! For a flattened field, serde first reads each value that no other field takes into a tree of its
//! own, through `deserialize_any`. That tree rounds long numbers and needs 16 times the text's
//! memory. This wrapper answers that call with one string, and leaves every typed call alone. So
//! no known key of a level may have a type that asks for "any", such as an untagged enum.
//!
//! It also takes `120.0` for a whole number, since JSON has only one kind of number.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// Wraps a deserializer, and in turn each visitor, list, object and seed that is reached from it.
pub struct Verbatim<T>(pub T);

macro_rules! forward {
    ($wrap:path: $($method:ident($($argument:ident: $type:ty),*))+) => {$(
        fn $method<V>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, D::Error>
        where
            V: Visitor<'de>,
        {
            self.0.$method($($argument,)* $wrap(visitor))
        }
    )+};
}

macro_rules! whole {
    ($($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
            self.0.deserialize_any(WholeNumberVisitor(visitor))
        }
    )+};
}

/// Reads a whole number outside [`Verbatim`], through `#[serde(deserialize_with)]`.
pub fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    u64::deserialize(Verbatim(deserializer))
}

struct WholeNumberVisitor<V>(V);

impl<'de, V: Visitor<'de>> Visitor<'de> for WholeNumberVisitor<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(formatter)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<V::Value, E> {
        self.0.visit_u64(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<V::Value, E> {
        self.0.visit_i64(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<V::Value, E> {
        if number.fract() == 0.0 && (0.0..u64::MAX as f64).contains(&number) {
            self.0.visit_u64(number as u64)
        } else {
            self.0.visit_f64(number)
        }
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Verbatim<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        visitor.visit_borrowed_str(<&RawValue>::deserialize(self.0)?.get())
    }

    whole! { deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 }

    forward! { Verbatim:
        deserialize_option() deserialize_seq() deserialize_map() deserialize_tuple(len: usize)
        deserialize_struct(name: &'static str, fields: &'static [&'static str])
    }

    forward! { std::convert::identity:
        deserialize_bool() deserialize_char() deserialize_str() deserialize_string()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_f32()
        deserialize_f64()
        deserialize_bytes() deserialize_byte_buf() deserialize_identifier() deserialize_ignored_any()
        deserialize_unit() deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, len: usize)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Verbatim<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(formatter)
    }

    fn visit_none<E: Error>(self) -> Result<V::Value, E> {
        self.0.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Verbatim(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Verbatim(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Verbatim(object))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Verbatim<A> {
    type Error = A::Error;

    fn next_element_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error>
    where
        S: DeserializeSeed<'de>,
    {
        self.0.next_element_seed(Verbatim(seed))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Verbatim<A> {
    type Error = A::Error;

    fn next_key_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error>
    where
        S: DeserializeSeed<'de>,
    {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Verbatim(seed))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Verbatim<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Verbatim(value))
    }
}
