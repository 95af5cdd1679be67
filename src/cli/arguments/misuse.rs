//! Rebuilds clap's error messages from their parts, so that they can be translated.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::Error;
use clap::error::{ContextKind, ErrorKind};

use super::help::without_title;
use crate::core::words::printable;
use crate::language::{Text, tr};

/// Returns `None` when help or the version was asked for.
pub fn explained(error: &Error) -> Option<Text> {
    let hints =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let hint = hints.into_iter().find_map(|kind| part(error, kind));
    let usage = error.get(ContextKind::Usage).map(ToString::to_string);
    let paragraphs = [
        Some(cause(error)?),
        hint.map(|similar| tr!("Did you mean '{similar}'?", similar)),
        usage.map(|usage| Text::join([tr!("Usage:"), Text::verbatim(without_title(&usage))], " ")),
        Some(tr!("For more information, try '--help'.")),
    ];
    Some(Text::join(paragraphs.into_iter().flatten(), "\n\n"))
}

fn part(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
}

fn cause(error: &Error) -> Option<Text> {
    let argument = part(error, ContextKind::InvalidArg)
        .or_else(|| part(error, ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let value = part(error, ContextKind::InvalidValue).unwrap_or_default();
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::UnknownArgument => tr!("unexpected argument '{argument}' found", argument),
        ErrorKind::InvalidSubcommand => tr!("unrecognized subcommand '{argument}'", argument),
        ErrorKind::MissingSubcommand => tr!("'{argument}' requires a subcommand", argument),
        ErrorKind::MissingRequiredArgument => {
            tr!("the following required arguments were not provided: {argument}", argument)
        }
        ErrorKind::ArgumentConflict => match part(error, ContextKind::PriorArg) {
            Some(other) if other == argument => {
                tr!("the argument '{argument}' cannot be used multiple times", argument)
            }
            Some(other) => tr!("'{argument}' cannot be used with '{other}'", argument, other),
            None => tr!("'{argument}' cannot be used with the other arguments", argument),
        },
        ErrorKind::InvalidValue if value.is_empty() => {
            tr!("a value is required for '{argument}' but none was supplied", argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let refusal = tr!("invalid value '{value}' for '{argument}'", value, argument);
            Text::join([refusal].into_iter().chain(why_invalid(error)), ": ")
        }
        ErrorKind::TooManyValues => {
            tr!("unexpected value '{value}' for '{argument}' found", value, argument)
        }
        ErrorKind::InvalidUtf8 => tr!("invalid UTF-8 was detected in one or more arguments"),
        _ => tr!("the arguments do not fit the command"),
    })
}

fn why_invalid(error: &Error) -> Option<Text> {
    let Some(source) = error.source() else {
        let choices = part(error, ContextKind::ValidValue)?;
        return Some(tr!("the possible values are {choices}", choices));
    };
    source.downcast_ref::<Text>().cloned().or_else(|| source.downcast_ref().map(not_a_number))
}

pub fn not_a_number(error: &ParseIntError) -> Text {
    match error.kind() {
        IntErrorKind::Empty => tr!("cannot parse integer from empty string"),
        IntErrorKind::PosOverflow => tr!("number too large to fit in target type"),
        IntErrorKind::NegOverflow => tr!("number too small to fit in target type"),
        _ => tr!("invalid digit found in string"),
    }
}
