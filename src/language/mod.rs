//! The words that people read, in the language that they chose.
//!
//! A sentence stands in English where it is used, inside [`tr!`]. That gives a [`Text`], which is
//! looked up in a gettext catalogue each time it is shown, so stored texts follow a change of
//! language.

mod argument;
#[cfg(test)]
mod catalogue_tests;
mod quoting;
mod system;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::cell::Cell;
use std::path::Path;
use std::sync::OnceLock;

use ::tr::{PoTranslator, Translator};
use serde::{Deserialize, Serialize};

pub use argument::Argument;
pub(crate) use argument::display_as_text;
pub use quoting::{is_unprintable, printable, quoted};
pub use text::Text;

/// Each language has a code, its own name for itself, and a catalogue.
static LANGUAGES: &[(&str, &str, &str)] =
    &[("en", "English", ""), ("pt", "Português", include_str!("../../assets/languages/pt.po"))];

/// Makes a [`Text`]. Without arguments it is a constant, and `&tr!("…")` lives for ever.
///
/// ```text
/// tr!("Save")
/// tr!("a key" => "Left")                      one English word with two translations
/// tr!("Saved {name} in {folder}.", name, folder = path.display())
/// tr!("{n} cell is sealed off" | "{n} cells are sealed off" % cells.len())
/// ```
///
/// Arguments are borrowed, and [`Argument`] says how each type is shown.
macro_rules! tr {
    (@arguments $($name:ident $(= $value:expr)?),*) => {
        vec![$((
            stringify!($name).into(),
            $crate::language::Argument::to_text(&$crate::language::tr!(@value $name $($value)?)),
        )),*]
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($context:literal => $english:literal $(,)?) => {
        $crate::language::Text::Fixed(std::borrow::Cow::Borrowed(
            concat!($context, "\u{4}", $english),
        ))
    };
    ($english:literal $(,)?) => {
        $crate::language::Text::Fixed(std::borrow::Cow::Borrowed($english))
    };
    ($context:literal => $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::Text::sentence(
            concat!($context, "\u{4}", $english),
            $crate::language::tr!(@arguments $($name $(= $value)?),+),
        )
    };
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::Text::sentence(
            $english,
            $crate::language::tr!(@arguments $($name $(= $value)?),+),
        )
    };
    ($one:literal | $many:literal % $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Text::plural(
            [$one, $many],
            $count,
            $crate::language::tr!(@arguments $($name $(= $value)?),*),
        )
    };
}

pub(crate) use tr;

/// A language that gridsmith speaks. It is stored as its code.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Language(usize);

thread_local! {
    static CURRENT: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    #[cfg(test)]
    pub const PORTUGUESE: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Finds the language of a code such as `pt`, or of a locale such as `pt-BR` or `pt_PT.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Returns the name that its own speakers use.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// Returns the language in which this thread shows texts. Every thread starts in English, so a
    /// job must return [`Text`]s or be told the language.
    pub fn current() -> Self {
        Self::chosen().unwrap_or(Self::ENGLISH)
    }

    /// Returns `None` until a language is made current, as `--lang` does before the window opens.
    pub fn chosen() -> Option<Self> {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(Some(self));
    }

    /// `key` is the English text. As in gettext, a context comes before it, with U+0004 between.
    fn translate(self, key: &str) -> Cow<'_, str> {
        let (context, english) = match key.split_once('\u{4}') {
            Some((context, english)) => (Some(context), english),
            None => (None, key),
        };
        or_english(self.catalogue().map(|it| it.translate(english, context)), english)
    }

    fn translate_plural<'a>(self, one: &'a str, many: &'a str, count: u64) -> Cow<'a, str> {
        let translated = self.catalogue().map(|it| it.ntranslate(count, one, many, None));
        or_english(translated, if count == 1 { one } else { many })
    }

    /// The catalogue is parsed on first use. English has none.
    fn catalogue(self) -> Option<&'static PoTranslator> {
        static READ: [OnceLock<PoTranslator>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        // `from_path` also accepts the content itself, while `from_vec_u8` yields an empty
        // catalogue.
        let read = || {
            PoTranslator::from_path(Path::new(LANGUAGES[self.0].2))
                .expect("the tests read every catalogue")
        };
        (self != Self::ENGLISH).then(|| READ[self.0].get_or_init(read))
    }
}

/// An entry that is not yet translated is empty.
fn or_english<'a>(translated: Option<Cow<'a, str>>, english: &'a str) -> Cow<'a, str> {
    translated.filter(|text| !text.is_empty()).unwrap_or(english.into())
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

impl TryFrom<String> for Language {
    type Error = Text;

    fn try_from(tag: String) -> Result<Self, Text> {
        Self::from_tag(&tag).ok_or_else(|| {
            let codes = Text::join(Self::all().map(Self::code), ", ");
            tr!("the languages are {codes}", codes)
        })
    }
}
