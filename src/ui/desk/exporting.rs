//! Writing an export to the path that the user has chosen.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::Desk;
use super::file_purpose::Output;
use super::reading::placed;
use super::saving::saved;
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_FILE_BYTES;
use crate::files::{self, Exported, Replaces, WriteError};
use crate::language::{Argument, Text, tr};
use crate::ui::platform::{IS_BROWSER, disk};
use crate::ui::watched::{Watched, break_if};

/// Writes an export's bytes off the UI thread, and returns its warnings.
type Fill = Box<dyn FnOnce(&mut dyn Write) -> io::Result<Vec<Diagnostic>> + Send>;

impl Desk {
    /// Exports to a path that the user has just chosen.
    pub(super) fn export_as(&mut self, output: Output, path: PathBuf, replaces: Replaces) {
        self.last_export = Some((self.files.front().0.id, path.clone()));
        let output = output.in_format_of(&path).unwrap_or(output);
        if output.lacks_pages() {
            return self.cannot_write(&path, &tr!("sheets and slides are written only as .pdf"));
        }
        self.write_if_allowed(path, replaces, |desk, path, replaces| {
            desk.export(output, path, replaces);
        });
    }

    fn export(&mut self, output: Output, path: PathBuf, replaces: Replaces) {
        let companion = match &output {
            // A page cannot reach the folder of a file.
            Output::Level(_, format) if !IS_BROWSER => format.companion(),
            _ => None,
        };
        self.prepare(output, move |desk, fill| {
            let target = path.clone();
            let write = async move || {
                let mut warnings = Vec::new();
                disk::write(&target, replaces, |file| fill(file).map(|it| warnings = it)).await?;
                if let Some((name, bytes)) = companion
                    && let beside = target.with_file_name(name)
                    && !disk::is_taken(&beside)
                {
                    disk::write(&beside, Replaces::Nothing, |file| file.write_all(&bytes)).await?;
                }
                Ok::<_, WriteError>(warnings)
            };
            desk.exporter.run(write, move |desk, shell, result| match result {
                Ok(warnings) => shell.notify(exported_notice(&path, &warnings)),
                Err(error) => desk.cannot_write(&path, &io::Error::from(error).to_text()),
            });
        });
    }

    /// Gives `then` what writes the export. A picture is drawn first, which the user may cancel.
    pub(super) fn prepare(&mut self, output: Output, then: impl FnOnce(&mut Self, Fill) + 'static) {
        let fill: Fill = match output {
            Output::Picture(picture) => {
                return self.draw(Arc::unwrap_or_clone(picture), |desk, drawn| {
                    then(desk, Box::new(|file| write_exported(file, drawn)));
                });
            }
            Output::Level(level, format) => Box::new(move |file| {
                write_exported(file, files::export_content(&level, format).map_err(|it| it.message))
            }),
            Output::Stream(_, content) => {
                let is_closing = self.is_closing.clone();
                // The end of the program waits for an ordinary file, but not for gigabytes.
                let watch = move |written| {
                    break_if(written > MAX_FILE_BYTES as u64 && is_closing.load(Ordering::Relaxed))
                };
                Box::new(move |file| content(&mut Watched::new(file, watch)).map(|()| Vec::new()))
            }
        };
        then(self, fill);
    }
}

fn write_exported(
    file: &mut dyn Write,
    made: Result<Exported, Text>,
) -> io::Result<Vec<Diagnostic>> {
    let Exported { bytes, warnings } = made.map_err(io::Error::other)?;
    file.write_all(&bytes).map(|()| warnings)
}

pub(super) fn exported_notice(path: &Path, warnings: &[Diagnostic]) -> Text {
    Text::join([saved(path)].into_iter().chain(warnings.iter().map(placed)), " ")
}
