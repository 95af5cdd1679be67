//! Dates as the user's clock shows them.

use chrono::{DateTime, Datelike, Local, Timelike, Utc};

use crate::files::Timestamp;
use crate::language::{Text, tr};

pub fn now() -> Timestamp {
    Utc::now().timestamp()
}

/// The date and the time of day, to follow the word "on".
pub fn shown(timestamp: Option<Timestamp>) -> Text {
    let Some(date) = timestamp.and_then(DateTime::from_timestamp_secs) else {
        return tr!("an unknown date");
    };
    let date = date.with_timezone(&Local);
    let two_digits = |number: u32| Text::verbatim(format_args!("{number:02}"));
    tr!(
        "{year}-{month}-{day} at {hour}:{minute}:{second}",
        year = Text::verbatim(date.year()),
        month = two_digits(date.month()),
        day = two_digits(date.day()),
        hour = two_digits(date.hour()),
        minute = two_digits(date.minute()),
        second = two_digits(date.second()),
    )
}
