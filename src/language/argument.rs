//! The values that can be put into a translated sentence.

use std::borrow::Cow;

use super::Text;

/// A value for a `{name}`. Whole numbers are grouped as the language does, and strings stay as
/// they are. For anything else, see [`Text::verbatim`] and [`Text::decimal`].
pub trait Argument {
    fn to_text(&self) -> Text;
}

impl Argument for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

macro_rules! shown_as {
    ($variant:ident: $($type:ty),+) => {$(
        impl Argument for $type {
            fn to_text(&self) -> Text {
                Text::$variant(self.to_string().into())
            }
        }
    )+};
}

shown_as!(Number: u8, u16, u32, u64, usize, i32, i64, isize);
shown_as!(Verbatim: str, String, Cow<'_, str>, char, std::path::Display<'_>);

/// Implements `Display`, in the current language, for types that are an [`Argument`].
macro_rules! display_as_text {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::language::Argument::to_text(self), formatter)
            }
        }
    )+};
}

pub(crate) use display_as_text;
