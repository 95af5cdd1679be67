//! The system's errors, which the standard library gives only in English.

use std::io::{self, ErrorKind};

use super::{Argument, Text, tr};

/// Describes the error as a clause. An error made from a [`Text`] returns that text.
impl Argument for io::Error {
    fn to_text(&self) -> Text {
        if let Some(text) = self.get_ref().and_then(|inner| inner.downcast_ref::<Text>()) {
            return text.clone();
        }
        let cause = match self.kind() {
            ErrorKind::NotFound => tr!("No such file or directory"),
            ErrorKind::PermissionDenied => tr!("Permission denied"),
            ErrorKind::AlreadyExists => tr!("File exists"),
            ErrorKind::IsADirectory => tr!("Is a directory"),
            ErrorKind::NotADirectory => tr!("Not a directory"),
            ErrorKind::ReadOnlyFilesystem => tr!("Read-only file system"),
            ErrorKind::StorageFull => tr!("No space left on device"),
            ErrorKind::QuotaExceeded => tr!("Disk quota exceeded"),
            ErrorKind::FileTooLarge => tr!("File too large"),
            ErrorKind::InvalidFilename => tr!("File name too long or not allowed"),
            ErrorKind::ResourceBusy => tr!("Device or resource busy"),
            ErrorKind::ExecutableFileBusy => tr!("Text file busy"),
            ErrorKind::BrokenPipe => tr!("Broken pipe"),
            ErrorKind::TimedOut => tr!("Timed out"),
            ErrorKind::OutOfMemory => tr!("Cannot allocate memory"),
            // The system's own words are all that is known, and a translation says whose they are.
            _ => return tr!("the system's own words" => "{error}", error = self.to_string()),
        };
        match self.raw_os_error() {
            Some(number) => tr!("{cause} (os error {number})", cause, number = number.to_string()),
            None => cause,
        }
    }
}
