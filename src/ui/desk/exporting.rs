//! Writing an export to the path that the user has chosen.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::Desk;
use super::file_purpose::Output;
use super::reading::placed;
use super::saving::saved;
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_FILE_BYTES;
use crate::files::{self, Export, Exported, Replaces, WriteError};
use crate::language::{Argument, Text, tr};
use crate::ui::platform::{IS_BROWSER, disk};
use crate::ui::shell::Shell;
use crate::ui::watched::{Watched, break_if};

impl Desk {
    /// Exports to a path that the user has just chosen.
    pub(super) fn export_as(
        &mut self,
        output: Output,
        path: PathBuf,
        replaces: Replaces,
        shell: &mut Shell,
    ) {
        self.last_export = Some((self.files.front().0.id, path.clone()));
        let output = output.in_format_of(&path).unwrap_or(output);
        if output.lacks_pages() {
            return self.cannot_write(&path, &tr!("sheets and slides are written only as .pdf"));
        }
        self.write_if_allowed(path, replaces, shell, |desk, shell, path, replaces| {
            desk.export(output, path, replaces, shell);
        });
    }

    fn export(&mut self, output: Output, path: PathBuf, replaces: Replaces, shell: &Shell) {
        let target = path.clone();
        match output {
            Output::Level(level, format) => self.run_export(path, async move || {
                let exported = files::export_content(&level, format)
                    .map_err(|problem| io::Error::other(problem.message))?;
                let warnings = write_exported(&target, replaces, exported).await?;
                write_companion(&target, format).await?;
                Ok(warnings)
            }),
            Output::Picture(picture) => {
                self.draw(
                    Arc::unwrap_or_clone(picture),
                    shell,
                    move |desk, _, drawn| match drawn {
                        Ok(exported) => desk.run_export(path, async move || {
                            write_exported(&target, replaces, exported).await
                        }),
                        Err(cause) => desk.cannot_write(&path, &cause),
                    },
                );
            }
            Output::Stream(_, content) => {
                let is_closing = self.is_closing.clone();
                // The end of the program waits for an ordinary file, but not for gigabytes.
                let watch = move |written| {
                    break_if(written > MAX_FILE_BYTES as u64 && is_closing.load(Ordering::Relaxed))
                };
                self.run_export(path, async move || {
                    disk::write(&target, replaces, |file| content(&mut Watched::new(file, watch)))
                        .await?;
                    Ok(Vec::new())
                });
            }
        }
    }

    /// Runs `write` in the background, and tells the user of its warnings or its failure.
    fn run_export(
        &mut self,
        path: PathBuf,
        write: impl AsyncFnOnce() -> Result<Vec<Diagnostic>, WriteError> + Send + 'static,
    ) {
        self.exporter.run(write, move |desk, shell, result| match result {
            Ok(warnings) => shell.notify(exported_notice(&path, &warnings)),
            Err(error) => desk.cannot_write(&path, &io::Error::from(error).to_text()),
        });
    }
}

pub(super) fn exported_notice(path: &Path, warnings: &[Diagnostic]) -> Text {
    Text::join([saved(path)].into_iter().chain(warnings.iter().map(placed)), " ")
}

async fn write_exported(
    path: &Path,
    replaces: Replaces,
    exported: Exported,
) -> Result<Vec<Diagnostic>, WriteError> {
    disk::write(path, replaces, |file| file.write_all(&exported.bytes)).await?;
    Ok(exported.warnings)
}

/// Writes the file that `format` needs beside `path`, unless it is there. A page cannot reach the
/// folder of a file.
async fn write_companion(path: &Path, format: Export) -> Result<(), WriteError> {
    let Some((name, bytes)) = format.companion() else { return Ok(()) };
    let path = path.with_file_name(name);
    if IS_BROWSER || disk::is_taken(&path) {
        return Ok(());
    }
    disk::write(&path, Replaces::Nothing, |file| file.write_all(&bytes)).await
}
