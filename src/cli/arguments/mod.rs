//! Parses the arguments in the chosen language. clap's own words are English and cannot be set.

mod help;
mod misuse;

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::Parser;
use clap::builder::{Str, StyledStr};

use super::Failure;
use super::outcome::tell;
use crate::core::words::quoted;
use crate::language::{Language, Text, tr};

const VARIABLE: &str = "GRIDSMITH_LANG";

/// Makes the chosen language current. Help and the version are printed here, and end the program.
pub fn parse<T: Parser>(arguments: impl IntoIterator<Item = OsString>) -> Result<T, Failure> {
    let (arguments, flag) = without_language(arguments);
    choose_language(flag)?;
    if Language::current() == Language::ENGLISH {
        return Ok(T::parse_from(arguments));
    }
    let matches = help::translated(T::command()).try_get_matches_from(arguments);
    matches
        .and_then(|matches| T::from_arg_matches(&matches))
        .map_err(|error| Failure::Usage(misuse::explained(&error).unwrap_or_else(|| error.exit())))
}

/// Takes out `--lang` and its value, which must be known before the help is put into words.
fn without_language(
    arguments: impl IntoIterator<Item = OsString>,
) -> (Vec<OsString>, Option<String>) {
    let (mut arguments, mut kept, mut tag) = (arguments.into_iter(), Vec::new(), None);
    while let Some(argument) = arguments.next() {
        let word = argument.to_string_lossy();
        if word == "--lang" {
            tag = Some(arguments.next().unwrap_or_default().to_string_lossy().into_owned());
        } else if let Some(value) = word.strip_prefix("--lang=") {
            tag = Some(value.to_owned());
        } else if word == "--" {
            kept.extend([argument].into_iter().chain(arguments.by_ref()));
        } else {
            kept.push(argument);
        }
    }
    (kept, tag)
}

fn choose_language(flag: Option<String>) -> Result<(), Failure> {
    let choose = |source: &str, tag: String| {
        let value = quoted(&tag);
        let refusal = |cause| tr!("{source} cannot be {value}: {cause}", source, value, cause);
        Language::try_from(tag).map(Language::make_current).map_err(refusal)
    };
    // A variable that was set long ago must not stop every command.
    if let Some(tag) = std::env::var_os(VARIABLE).filter(|tag| !tag.is_empty())
        && let Err(cause) = choose(VARIABLE, tag.to_string_lossy().into_owned())
        && flag.is_none()
    {
        tell(&tr!("warning: {cause}", cause));
    }
    flag.map_or(Ok(()), |tag| choose("`--lang`", tag)).map_err(Failure::Usage)
}

/// Makes a `value_parser` for a whole number. clap's own cannot translate its range error.
pub fn within<T: TryFrom<i64>>(
    range: RangeInclusive<i64>,
) -> impl Fn(&str) -> Result<T, Text> + Clone {
    move |word| {
        let number = word.parse().map_err(|error| misuse::not_a_number(&error))?;
        T::try_from(number).ok().filter(|_| range.contains(&number)).ok_or_else(|| {
            let [number, least, most] = [number, *range.start(), *range.end()].map(Text::verbatim);
            tr!("{number} is not in {least}..={most}", number, least, most)
        })
    }
}

/// Formats the examples at the end of a command's help.
pub fn examples(lines: &[&str]) -> Text {
    let heading = if lines.len() == 1 { tr!("Example:") } else { tr!("Examples:") };
    Text::join([heading].into_iter().chain(lines.iter().map(Text::verbatim)), "\n  ")
}

impl From<Text> for StyledStr {
    fn from(text: Text) -> Self {
        String::from(text).into()
    }
}

/// Leaking is fine: clap needs static names, and the arguments are parsed only once.
impl From<Text> for Str {
    fn from(text: Text) -> Self {
        Self::from(&*String::from(text).leak())
    }
}
