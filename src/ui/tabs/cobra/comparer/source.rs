//! Where an output comes from. A file is read as a stream, since it may run to gigabytes.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Event;
use serde::{Deserialize, Serialize};

use crate::core::cobra::Script;
use crate::core::cobra::compare::{Finding, compare, holds_frames};
use crate::core::words::printable;
use crate::files::Format;
use crate::language::{Argument, Text, tr};
use crate::ui::background::{Reporter, Task};
use crate::ui::desk::file_name;
use crate::ui::platform;
use crate::ui::shell::Shell;
use crate::ui::watched::Watched;

#[derive(Clone, Serialize, Deserialize)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    pub fn name(&self) -> Text {
        match self {
            Self::File(path) => Text::verbatim(printable(&file_name(path))),
            Self::Pasted(_) => tr!("pasted text"),
        }
    }
}

/// Takes what is being pasted, unless it is a script or another level, which the window opens.
pub fn take_pasted_output(shell: &mut Shell, is_typing: bool) -> Option<Source> {
    if is_typing {
        // Any text may be meant for the script, but printed frames never are.
        let is_output =
            |event: &mut Event| matches!(event, Event::Paste(text) if holds_frames(text));
        let taken = shell.ctx.input_mut(|input| input.events.extract_if(.., is_output).last());
        let Some(Event::Paste(text)) = taken else { return None };
        shell.ctx.memory_mut(egui::Memory::stop_text_input);
        return Some(Source::Pasted(text.into()));
    }
    shell.offers.take_paste(|text| {
        // Frames decide first, since a program's debug lines may repeat its script.
        let is_output = holds_frames(text) || Format::recognised_in(text).is_none();
        is_output.then(|| Source::Pasted(text.into()))
    })
}

/// The finding, or why the output cannot be read.
pub type Compared = Result<Finding, Text>;

#[derive(Serialize, Deserialize)]
pub struct Comparison {
    /// The script has no errors.
    pub script: Script,
    pub source: Source,
}

impl Comparison {
    fn find(&self, reporter: &Reporter<Compared>) -> io::Result<Finding> {
        let program = self.script.program().expect("only a sound script is compared");
        match &self.source {
            Source::File(path) => {
                let (file, length) = platform::open_stream(path)?;
                let length = length.max(1) as f32;
                compare(program, Watched::new(file, |read| reporter.report(read as f32 / length)))
            }
            Source::Pasted(text) => compare(program, text.as_bytes()),
        }
    }
}

impl Task for Comparison {
    type Output = Compared;

    fn run(self, reporter: &Reporter<Compared>) -> Compared {
        self.find(reporter).map_err(|error| error.to_text())
    }

    fn files(&self) -> Vec<PathBuf> {
        match &self.source {
            Source::File(path) => vec![path.clone()],
            Source::Pasted(_) => Vec::new(),
        }
    }
}
