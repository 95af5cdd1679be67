//! A text that is put into words only when it is shown.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Argument, Language, tr};

/// Something for a person to read, in no language yet. Copies are cheap. `Display` gives it in
/// the current language. Make one with [`tr!`] or the functions below, and never look inside.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Text {
    /// This is looked up in the catalogues.
    Fixed(Cow<'static, str>),
    Sentence(Arc<Sentence>),
    Verbatim(Arc<str>),
    /// The digits are stored as Rust prints them, and are localised when shown.
    Number(Arc<str>),
    Joined(Arc<[Text]>),
    Capitalised(Arc<Text>),
}

#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sentence {
    key: Cow<'static, str>,
    /// The English plural, and the count that chooses the form.
    plural: Option<(Cow<'static, str>, u64)>,
    arguments: Arguments,
}

type Arguments = Vec<(Cow<'static, str>, Text)>;

impl Text {
    pub const EMPTY: Self = Self::Fixed(Cow::Borrowed(""));

    /// Makes a text that is the same in every language: a user's text, a code, or a number that is
    /// a name, such as a line, a coordinate or a seed.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self::Verbatim(text.to_string().into())
    }

    /// Like [`tr!`] with a context, for English that comes from a file and not from the code.
    pub fn looked_up(context: &str, english: &str) -> Self {
        Self::Fixed(format!("{context}\u{4}{english}").into())
    }

    /// Makes a number with `places` digits after the language's decimal sign.
    pub fn decimal(number: impl Into<f64>, places: usize) -> Self {
        Self::Number(format!("{:.places$}", number.into()).into())
    }

    /// Joins the items of a list, or whole sentences, with `separator` between them.
    pub fn join(items: impl IntoIterator<Item: Argument>, separator: &str) -> Self {
        let separator = Self::verbatim(separator);
        let parts = items.into_iter().flat_map(|item| [separator.clone(), item.to_text()]);
        Self::Joined(parts.skip(1).collect())
    }

    /// Returns the text with a capital first letter.
    pub fn capitalised(&self) -> Self {
        Self::Capitalised(Arc::new(self.clone()))
    }

    pub fn in_language(&self, language: Language) -> String {
        self.start(language, usize::MAX)
    }

    /// Keeps only `most` bytes of each verbatim part, so that a huge one is cheap to show.
    pub fn start(&self, language: Language, most: usize) -> String {
        let mut words = String::new();
        self.write(language, most, &mut words);
        words
    }

    pub fn english(&self) -> String {
        self.in_language(Language::ENGLISH)
    }

    /// Only [`tr!`] should call this.
    pub fn sentence(key: &'static str, arguments: Arguments) -> Self {
        Self::Sentence(Arc::new(Sentence { key: key.into(), plural: None, arguments }))
    }

    /// Only [`tr!`] should call this.
    pub fn plural(
        [one, many]: [&'static str; 2],
        count: impl Argument + TryInto<u64>,
        mut arguments: Arguments,
    ) -> Self {
        arguments.push(("n".into(), count.to_text()));
        let plural = Some((many.into(), count.try_into().unwrap_or(u64::MAX)));
        Self::Sentence(Arc::new(Sentence { key: one.into(), plural, arguments }))
    }

    fn write(&self, language: Language, most: usize, words: &mut String) {
        match self {
            Self::Fixed(key) => words.push_str(&language.translate(key)),
            Self::Sentence(sentence) => sentence.write(language, most, words),
            Self::Verbatim(text) => words.push_str(&text[..text.floor_char_boundary(most)]),
            Self::Number(number) => write_number(number, language, words),
            Self::Joined(parts) => parts.iter().for_each(|part| part.write(language, most, words)),
            Self::Capitalised(text) => {
                let text = text.start(language, most);
                let mut letters = text.chars();
                words.extend(letters.next().into_iter().flat_map(char::to_uppercase));
                words.push_str(letters.as_str());
            }
        }
    }
}

impl Sentence {
    /// Only the pattern is searched for names, so braces in an argument stay as they are.
    fn write(&self, language: Language, most: usize, words: &mut String) {
        let pattern = match &self.plural {
            Some((many, count)) => language.translate_plural(&self.key, many, *count),
            None => language.translate(&self.key),
        };
        let mut pieces = pattern.split('{');
        words.extend(pieces.next());
        for piece in pieces {
            let named = piece.split_once('}').and_then(|(name, rest)| {
                self.arguments.iter().find(|(it, _)| it == name).map(|(_, value)| (value, rest))
            });
            if let Some((value, rest)) = named {
                value.write(language, most, words);
                words.push_str(rest);
            } else {
                words.extend(["{", piece]);
            }
        }
    }
}

fn write_number(number: &str, language: Language, words: &mut String) {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    for (index, character) in whole.char_indices() {
        words.push(character);
        let after = whole.len() - index - 1;
        if character.is_ascii_digit() && after > 0 && after.is_multiple_of(3) {
            tr!("between thousands" => ",").write(language, 0, words);
        }
    }
    if !fraction.is_empty() {
        tr!("before decimals" => ".").write(language, 0, words);
        words.push_str(fraction);
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.in_language(Language::current()))
    }
}

impl std::error::Error for Text {}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        Self::from(&text)
    }
}

impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        text.in_language(Language::current())
    }
}

/// Tests read the English.
#[cfg(test)]
impl Text {
    pub fn contains(&self, part: &str) -> bool {
        self.english().contains(part)
    }

    pub fn starts_with(&self, part: &str) -> bool {
        self.english().starts_with(part)
    }

    pub fn ends_with(&self, part: &str) -> bool {
        self.english().ends_with(part)
    }
}

#[cfg(test)]
impl PartialEq<&str> for Text {
    fn eq(&self, english: &&str) -> bool {
        self.english() == *english
    }
}
