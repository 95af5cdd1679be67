//! Reading a level off the UI thread, and what follows.

use std::path::{Path, PathBuf};

use super::prompts::Prompt;
use super::{Desk, Incoming, Origin};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::Kind;
use crate::files::{self, ImportError, Stamp};
use crate::ui::shell::Shell;
use crate::ui::tabs::Tabs;
use crate::ui::widgets::sentence;

#[derive(Debug, Clone)]
pub(super) enum Source {
    File(PathBuf),
    Pasted(String),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Pasted(_) => "the pasted text".to_owned(),
        }
    }
}

/// A path as the window names it.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The user asked for it.
    Open,
    /// It was open when the program last ran.
    Resume,
    /// It has changed on disk.
    Reload(Kind),
}

pub(super) struct Read {
    source: Source,
    purpose: Purpose,
    result: Result<Incoming, ImportError>,
}

impl Desk {
    pub fn open(&self, path: &Path) {
        self.read(
            Source::File(std::path::absolute(path).unwrap_or_else(|_| path.to_owned())),
            None,
            Purpose::Open,
        );
    }

    /// Opens a file of the last run again, unless its tab has got other work by then.
    pub fn resume(&self, path: &Path, layer: Option<String>) {
        self.read(Source::File(path.to_owned()), layer, Purpose::Resume);
    }

    pub(super) fn read(&self, source: Source, layer: Option<String>, purpose: Purpose) {
        self.reader.send(move || Read {
            result: import(&source, layer.as_deref()),
            source,
            purpose,
        });
    }

    pub(super) fn on_read(
        &mut self,
        Read { source, purpose, result }: Read,
        tabs: &mut Tabs,
        shell: &mut Shell,
    ) {
        if let (Purpose::Reload(kind), Source::File(path)) = (purpose, &source)
            && tabs.document(kind).origin().is_none_or(|origin| origin.path != *path)
        {
            return;
        }
        let name = source.name();
        match (result, purpose) {
            (Ok(incoming), Purpose::Open) => self.load(incoming, tabs, shell),
            (Ok(incoming), Purpose::Resume) => {
                let document = tabs.document(incoming.level.kind());
                if !document.is_dirty() {
                    document.load(incoming);
                }
            }
            (Ok(incoming), Purpose::Reload(kind)) if incoming.level.kind() == kind => {
                self.reload(incoming, tabs, shell);
            }
            (Err(_), Purpose::Resume) => {
                shell.notify(format!("{name} was open last time, but cannot be reopened."));
            }
            (Err(ImportError::ChooseLayer(layers)), _) => {
                self.prompts.push_back(Prompt::Layer(source, purpose, layers));
            }
            (Err(ImportError::Unreadable(problem)), Purpose::Open) => {
                self.prompts
                    .push_back(Prompt::Error(format!("Cannot open {name}"), placed(&problem)));
            }
            (_, Purpose::Reload(kind)) => {
                // The document is now the only good copy.
                let document = tabs.document(kind);
                document.set_saved(None, document.origin().cloned());
                shell.notify(format!(
                    "{name} is gone or can no longer be read. The level is still here, unsaved."
                ));
            }
        }
    }

    fn reload(&mut self, incoming: Incoming, tabs: &mut Tabs, shell: &mut Shell) {
        let kind = incoming.level.kind();
        let document = tabs.document(kind);
        self.prompts.retain(
            |prompt| !matches!(prompt, Prompt::ChangedOnDisk(other) if other.level.kind() == kind),
        );
        if document.knows(&incoming.level) {
            // Our own save, or a change to nothing but the file's layout.
            document.set_saved(Some(incoming.level), incoming.origin);
        } else if document.is_dirty() {
            self.prompts.push_back(Prompt::ChangedOnDisk(Box::new(incoming)));
        } else {
            document.reload(incoming);
            shell.notify(format!("{} changed on disk, and was reloaded.", document.title()));
        }
    }
}

fn import(source: &Source, layer: Option<&str>) -> Result<Incoming, ImportError> {
    let (imported, origin, step) = match source {
        Source::File(path) => {
            // Taken first, so that a change during the read is noticed.
            let stamp = Stamp::of(path);
            let imported = files::import(&files::decode(&files::read_bytes(path)?)?, layer)?;
            let origin = Origin {
                path: path.clone(),
                format: imported.format,
                layer: layer.map(str::to_owned),
                stamp,
            };
            (imported, Some(origin), "Open")
        }
        Source::Pasted(text) => (files::import(text, layer)?, None, "Paste level"),
    };
    Ok(Incoming {
        level: imported.level,
        is_unsaved: origin.is_none(),
        origin,
        notes: imported.warnings,
        step,
    })
}

/// A problem as a sentence that starts with its place.
pub(super) fn placed(problem: &Diagnostic) -> String {
    match problem.span {
        Some(span) if span.len > 0 => {
            format!("Line {}, column {}: {}.", span.line, span.column, problem.message)
        }
        Some(span) => format!("Line {}: {}.", span.line, problem.message),
        None => sentence(&problem.message) + ".",
    }
}
