//! The files that commands write. Each goes through the rule of [`crate::files::replace`].

use std::io;
use std::path::Path;

use super::Failure;
use super::outcome::{cannot_write, file_name};
use crate::files::replace::{Destination, NewFile, Permit, Refusal};
use crate::language::{Text, tr};

/// The flag of every command that writes files.
#[derive(clap::Args, Clone, Copy)]
pub struct Force {
    #[arg(help = tr!("Replace files even if what they hold would be lost"))]
    #[arg(long = "force")]
    pub is_given: bool,
}

impl Force {
    pub fn permit(self, destination: &Destination, new: NewFile) -> Result<Permit, Failure> {
        self.permit_or_advise(destination, new, &tr!("Choose another name"))
    }

    /// A refusal gives `advice` as the way that needs no force.
    pub fn permit_or_advise(
        self,
        destination: &Destination,
        new: NewFile,
        advice: &Text,
    ) -> Result<Permit, Failure> {
        let path = destination.path();
        destination.permit(new, self.is_given).map_err(|refusal| match refusal {
            Refusal::Unwritable(error) => cannot_write(path)(error),
            Refusal::WouldLose(cause) => Failure::Usage(tr!(
                "{file} is not replaced: {cause}.\nNothing was written. {advice}, or add `--force` to replace it.",
                file = file_name(path),
                cause,
                advice
            )),
        })
    }
}

/// Returns whether `path` is `-`, which stands for standard output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// The file that an OUT argument names, or `None` for standard output.
pub fn open(output: &Path) -> Result<Option<Destination>, Failure> {
    if is_standard(output) {
        return Ok(None);
    }
    check_folder_of(output)?;
    Ok(Some(Destination::open(output)))
}

/// A mistyped folder is better found before the work than after it.
pub fn check_folder_of(file: &Path) -> Result<(), Failure> {
    match file.parent() {
        Some(folder) if !folder.as_os_str().is_empty() && !folder.is_dir() => {
            let cause = tr!("there is no folder {folder}", folder = file_name(folder));
            Err(cannot_write(file)(io::Error::other(cause)))
        }
        _ => Ok(()),
    }
}

/// Checks a folder that will be made if it is missing.
pub fn check_can_be_folder(folder: &Path) -> Result<(), Failure> {
    match folder.ancestors().find(|path| path.exists()) {
        Some(file) if !file.is_dir() => {
            let cause = tr!("{file} is not a folder", file = file_name(file));
            Err(cannot_write(folder)(io::Error::other(cause)))
        }
        _ => Ok(()),
    }
}

/// Writes no file if another program has changed one of them since its permit was given.
pub fn write_all(files: &[(Permit, impl AsRef<[u8]>)]) -> Result<(), Failure> {
    for (permit, _) in files {
        permit.check_unchanged().map_err(cannot_write(permit.path()))?;
    }
    for (permit, bytes) in files {
        permit.write(bytes.as_ref()).map_err(cannot_write(permit.path()))?;
    }
    Ok(())
}
