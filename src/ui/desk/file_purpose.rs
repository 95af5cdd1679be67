//! What the user is asked to choose a file for, and the name that such a file should have.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::DocId;
use super::closing::Next;
use crate::core::level;
use crate::files::Export;
use crate::files::picture::{Picture, PictureFormat, PictureSubject, SlidePosition};
use crate::language::{Text, tr};
use crate::ui::commands::Command;
use crate::ui::platform::DialogKind;
use crate::ui::shell::{Content, FileName};

/// What a file is wanted for.
#[derive(Clone)]
pub(super) enum FilePurpose {
    Open,
    /// A file or a folder that a tab's command needs.
    Pick {
        id: DocId,
        command: &'static Command,
        wanted: DialogKind,
    },
    /// Levels for a pack or, from a folder, for a new one.
    Gather(Option<DocId>),
    Save(DocId, Option<Next>),
    Export(Output),
}

/// What an export writes.
#[derive(Clone)]
pub(super) enum Output {
    /// A level in another format.
    Level(Box<level::Content>, Export),
    Picture(Arc<Picture>),
    /// Whatever a function writes, which may run to gigabytes.
    Stream(FileName, Content),
}

impl FilePurpose {
    pub fn title(&self) -> Text {
        match self {
            Self::Open => tr!("Open levels"),
            Self::Pick { command, .. } => command.label.clone(),
            Self::Gather(Some(_)) => tr!("Add levels"),
            Self::Gather(None) => tr!("New pack from a folder"),
            Self::Save(..) => tr!("Save the file"),
            Self::Export(_) => tr!("Export"),
        }
    }

    /// Gives the ending of the file to write, or `None` if the file is to be read.
    pub fn ending(&self) -> Option<&str> {
        match self {
            Self::Pick { wanted: DialogKind::New(name), .. } => name.rsplit('.').next(),
            Self::Open | Self::Pick { .. } | Self::Gather(_) => None,
            Self::Save(..) => Some("json"),
            Self::Export(output) => Some(output.ending()),
        }
    }

    /// A level always ends in `.json`. An export keeps any ending that the user gave it.
    pub fn with_ending(&self, path: PathBuf) -> PathBuf {
        let is_fit =
            |it: &OsStr| !matches!(self, Self::Save(..)) || it.eq_ignore_ascii_case("json");
        match self.ending() {
            Some(ending) if !path.extension().is_some_and(is_fit) => {
                path.with_added_extension(ending)
            }
            _ => path,
        }
    }
}

impl Output {
    pub fn ending(&self) -> &str {
        match self {
            Self::Level(_, format) => format.ending(),
            Self::Picture(picture) => picture.medium.name(),
            Self::Stream(FileName::Ending(ending), _) => ending,
            Self::Stream(FileName::Whole(name), _) => name.rsplit('.').next().unwrap_or(name),
        }
    }

    /// Adds to a level's `stem` what keeps this picture apart from the level's other pictures.
    pub fn stem(&self, stem: String) -> String {
        let Self::Picture(picture) = self else { return stem };
        match &picture.subject {
            PictureSubject::Level { with_answer: true, .. } => tr!("{stem}-answer", stem).into(),
            PictureSubject::Sheet { with_answers: true, .. } => tr!("{stem}-key", stem).into(),
            PictureSubject::Steps(_, moments) => match moments[..] {
                [SlidePosition { step, pointer_step: None }] => format!("{stem}-{step}"),
                [SlidePosition { step, pointer_step: Some(index) }] => {
                    format!("{stem}-{step}-{}", index + 1)
                }
                _ => stem,
            },
            _ => stem,
        }
    }

    /// Gives this export in another format, if the ending of `path` names one of its family. An
    /// ending that the user typed counts for more than the menu's or the form's choice.
    pub fn in_format_of(&self, path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        match self {
            Self::Level(level, Export::TiledXml) if matches!(&*ending, "tmj" | "json") => {
                Some(Self::Level(level.clone(), Export::TiledJson))
            }
            Self::Picture(picture) if ending != self.ending() => {
                let medium = ending.parse().ok()?;
                Some(Self::Picture(Arc::new(Picture { medium, ..Picture::clone(picture) })))
            }
            _ => None,
        }
    }

    /// Whether it has several pages, and a format that holds only one.
    pub fn lacks_pages(&self) -> bool {
        matches!(self, Self::Picture(it) if it.medium != PictureFormat::Pdf && it.subject.has_pages())
    }
}
