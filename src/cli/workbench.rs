//! `gridsmith [FILE...]`.

use std::path::PathBuf;

use super::{Failure, Outcome};
use crate::language::{Text, tr};

fn no_window(cause: &Text) -> Outcome {
    Err(Failure::Usage(tr!("{cause}; `gridsmith --help` lists the commands that need none", cause)))
}

#[cfg(feature = "gui")]
pub fn open(files: &[PathBuf]) -> Outcome {
    let names_display =
        |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let needs_name = cfg!(all(unix, not(target_os = "macos")));
    if needs_name
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(names_display)
    {
        // A mistyped command arrives here as a file.
        if let Some(missing) = files.iter().find(|path| !path.exists()) {
            let word = crate::core::words::quoted(&missing.to_string_lossy());
            return no_window(&tr!(
                "{word} is no file and no command, and there is no display",
                word
            ));
        }
        return no_window(&tr!("there is no display to open a window on"));
    }
    match crate::ui::run(files) {
        Ok(()) => Ok(super::Answer::Done),
        Err(error) => no_window(&tr!(
            "no window can be opened on this display ({error})",
            error = error.to_string()
        )),
    }
}

#[cfg(not(feature = "gui"))]
pub fn open(_files: &[PathBuf]) -> Outcome {
    no_window(&tr!("this build of gridsmith has no window for any display"))
}
