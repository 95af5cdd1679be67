//! Saving and exporting off the UI thread, and what follows.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::chooser::Errand;
use super::desk::Next;
use super::opening::{file_name, placed};
use super::prompts::Prompt;
use super::{AnyDocument, Desk, Origin};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{AnyLevel, Kind};
use crate::core::limits::MAX_FILE_BYTES;
use crate::files::{self, Export, Format, Stamp};
use crate::ui::shell::{Content, Shell};
use crate::ui::tabs::Tabs;
use crate::ui::watched::{Watched, break_if};
use crate::ui::widgets::sentence;

pub(super) struct Written {
    path: PathBuf,
    /// The export's warnings, or the cause of a failure.
    result: Result<Vec<Diagnostic>, String>,
    save: Option<Save>,
}

struct Save {
    level: AnyLevel,
    format: Format,
    stamp: Option<Stamp>,
    load_count: u64,
    next: Option<Next>,
}

/// The format in which the document's own file can hold all that both of them do, if there is one.
pub(super) fn format_in_place(document: &dyn AnyDocument) -> Option<Format> {
    let format = document.origin()?.format;
    let is_whole_script =
        format == Format::Script && document.name().is_empty() && !document.lost_in_import();
    (format == Format::Level || is_whole_script).then_some(format)
}

impl Desk {
    pub(super) fn save(&mut self, kind: Kind, next: Option<Next>, tabs: &mut Tabs, shell: &Shell) {
        let document = tabs.document(kind);
        match format_in_place(document).zip(document.origin()) {
            Some((format, origin)) => self.save_to(origin.path.clone(), format, document, next),
            None => self.choose_file(Errand::Save(kind, next), false, tabs, shell),
        }
    }

    pub(super) fn save_to(
        &self,
        path: PathBuf,
        format: Format,
        document: &dyn AnyDocument,
        next: Option<Next>,
    ) {
        let (level, load_count) = (document.snapshot(), document.load_count());
        self.writer.send(move || {
            let result = write(
                &path,
                &level,
                if format == Format::Script { Export::Script } else { Export::Level },
            );
            Written {
                save: Some(Save { level, format, stamp: Stamp::of(&path), load_count, next }),
                path,
                result,
            }
        });
    }

    pub(super) fn export_to(&self, path: PathBuf, level: AnyLevel, format: Export) {
        self.writer.send(move || Written {
            result: write(&path, &level, format),
            path,
            save: None,
        });
    }

    pub(super) fn stream_to(&self, path: PathBuf, content: Content) {
        let is_closing = self.is_closing.clone();
        // The end of the program waits for an ordinary file, but not for gigabytes.
        let watch = move |written| {
            break_if(written > MAX_FILE_BYTES as u64 && is_closing.load(Ordering::Relaxed))
        };
        self.streamer.send(move || {
            let result =
                files::write_safely_with(&path, |file| content(&mut Watched::new(file, watch)))
                    .map(|()| Vec::new())
                    .map_err(|error| cause(&error));
            Written { path, result, save: None }
        });
    }

    pub(super) fn on_written(
        &mut self,
        Written { path, result, save }: Written,
        tabs: &mut Tabs,
        shell: &mut Shell,
    ) {
        let name = file_name(&path);
        let warnings = match result {
            Ok(warnings) => warnings,
            Err(cause) => {
                let text = format!(
                    "{cause}\n\nNothing was written to {}. Your work is still here.",
                    path.display()
                );
                return self.prompts.push_front(Prompt::Error(format!("Cannot save {name}"), text));
            }
        };
        shell.notify(
            warnings
                .iter()
                .fold(format!("Saved {name}."), |text, warning| text + " " + &placed(warning)),
        );
        let Some(Save { level, format, stamp, load_count, next }) = save else { return };
        self.remember(&path);
        let document = tabs.document(level.kind());
        if document.load_count() == load_count {
            document.set_saved(Some(level), Some(Origin { path, format, layer: None, stamp }));
        }
        if let Some(next) = next {
            self.attempt(next, tabs, shell);
        }
    }
}

fn write(path: &Path, level: &AnyLevel, format: Export) -> Result<Vec<Diagnostic>, String> {
    let exported = files::export(level, format).map_err(|problem| placed(&problem))?;
    files::write_safely(path, &exported.bytes).map_err(|error| cause(&error))?;
    Ok(exported.warnings)
}

fn cause(error: &std::io::Error) -> String {
    sentence(&error.to_string()) + "."
}
