//! `gridsmith [FILE...]`.

use std::path::PathBuf;

use super::{Failure, Outcome};

const USE_COMMANDS: &str = "`gridsmith --help` lists the commands that need none";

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
            return Err(Failure::Usage(format!(
                "{word} is no file and no command, and there is no display; {USE_COMMANDS}"
            )));
        }
        return Err(Failure::Usage(format!(
            "there is no display to open a window on; {USE_COMMANDS}"
        )));
    }
    match crate::ui::run(files) {
        Ok(()) => Ok(super::Answer::Done),
        Err(error) => Err(Failure::Usage(format!(
            "no window can be opened on this display ({error}); {USE_COMMANDS}"
        ))),
    }
}

#[cfg(not(feature = "gui"))]
pub fn open(_files: &[PathBuf]) -> Outcome {
    Err(Failure::Usage(format!(
        "this build of gridsmith has no window for any display; {USE_COMMANDS}"
    )))
}
