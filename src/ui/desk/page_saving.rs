//! Saving under a new name, and exporting, in the page.
//!
//! A browser's save dialog empties the chosen file before it returns. So the bytes are made first,
//! and whatever can fail or be cancelled does so before the dialog opens.

use std::io;
use std::path::{Path, PathBuf};

use super::closing::Next;
use super::exporting::exported_notice;
use super::file_purpose::Output;
use super::prompts::Prompt;
use super::saving::{home_of, would_not_open};
use super::{Desk, DocId, OpenFile, file_name};
use crate::core::diagnostic::Diagnostic;
use crate::files::{self, Format, Replaces};
use crate::language::{Argument, Text, tr};
use crate::ui::platform::{Delivery, disk};
use crate::ui::shell::Shell;

/// What follows once the bytes are in the file at that path.
type AfterWriting = Box<dyn FnOnce(&mut Desk, &mut Shell, PathBuf, &[u8])>;

/// A file that lacks only its place.
struct ReadyFile {
    /// The name to suggest.
    name: String,
    bytes: Vec<u8>,
    /// The open file that is being saved, and so may be written over.
    saves: Option<DocId>,
    after_writing: AfterWriting,
}

impl Desk {
    pub(super) fn save_in_page(&mut self, id: DocId, next: Option<Next>, name: String) {
        let Some(snapshot) = self.files.get(id).map(OpenFile::snapshot) else { return };
        let make = async move || match files::to_save(&snapshot, Format::Level) {
            Ok(bytes) => Ok((bytes, snapshot)),
            Err(problem) => Err(would_not_open(&problem)),
        };
        self.keeper.run(make, move |desk, _, result| {
            let (bytes, snapshot) = match result {
                Ok(ready) => ready,
                Err(cause) => return desk.cannot_write(Path::new(&name), &cause),
            };
            let after_writing: AfterWriting = Box::new(move |desk, shell, path, bytes| {
                desk.on_saved(id, home_of(path, Format::Level, bytes), snapshot, next, shell);
            });
            desk.deliver(ReadyFile { name, bytes, saves: Some(id), after_writing });
        });
    }

    pub(super) fn export_in_page(&mut self, output: Output, name: String) {
        self.prepare(output.clone(), |desk, fill| {
            let make = async || {
                let mut bytes = Vec::new();
                fill(&mut bytes).map(|warnings| (bytes, warnings)).map_err(|error| error.to_text())
            };
            desk.exporter.run(make, |desk, _, made| match made {
                Ok((bytes, warnings)) => {
                    let after_writing = after_export(output, warnings);
                    desk.deliver(ReadyFile { name, bytes, saves: None, after_writing });
                }
                Err(cause) => desk.cannot_write(Path::new(&name), &cause),
            });
        });
    }

    /// Opens the dialog, which may replace any file but those that are open here.
    fn deliver(&mut self, ready: ReadyFile) {
        let is_replaceable = |file: &OpenFile| {
            Some(file.id) == ready.saves
                && file.origin_to_save_to().is_some_and(|origin| origin.format == Format::Level)
        };
        let kept = self.files.iter().filter(|file| !is_replaceable(file));
        let kept: Vec<_> = kept.filter_map(|file| Some(file.path()?.to_owned())).collect();
        let dialog = async move { (disk::deliver(&ready.name, &ready.bytes, &kept).await, ready) };
        self.after_dialog(dialog, |desk, shell, (delivery, ready)| {
            desk.on_delivery(ready, delivery, shell);
        });
    }

    fn on_delivery(&mut self, ready: ReadyFile, delivery: io::Result<Delivery>, shell: &mut Shell) {
        let put_back = tr!(
            "The browser's dialog emptied the file, so gridsmith put back what it last saw there."
        );
        let left_empty =
            tr!("The browser's dialog has left that file empty. Your work is still here.");
        let sentence = |error: io::Error| tr!("{cause}.", cause = error.to_text()).capitalised();
        let (path, reason, state) = match delivery {
            Ok(Delivery::Written(path)) => {
                return (ready.after_writing)(self, shell, path, &ready.bytes);
            }
            Ok(Delivery::Cancelled) => return,
            Ok(Delivery::NeedsClick) => return self.ask_for_click(ready),
            Err(error) => return self.cannot_write(Path::new(&ready.name), &error.to_text()),
            Ok(Delivery::PutBack(path, cause)) => {
                let reason = cause.map(sentence).or_else(|| self.reason_to_keep(&path));
                (path, reason, put_back)
            }
            Ok(Delivery::LeftEmpty(path, cause)) => (path, Some(sentence(cause)), left_empty),
        };
        let title = tr!("Cannot save {name}", name = file_name(&path));
        self.prompts
            .now(Prompt::error(title, Text::join(reason.into_iter().chain([state]), "\n\n")));
    }

    /// A browser opens its dialog only just after a click, and making the file has taken longer.
    fn ask_for_click(&mut self, ready: ReadyFile) {
        let title = tr!("{name} is ready", name = ready.name.clone());
        let prompt = Prompt::question(title, tr!("Choose where to save it."))
            .answer(tr!("Save as…"), |desk, _| desk.deliver(ready));
        self.prompts.now(prompt.dismissal(tr!("Cancel")));
    }
}

/// The name that the user gave in the dialog may ask for another format.
fn after_export(output: Output, warnings: Vec<Diagnostic>) -> AfterWriting {
    Box::new(move |desk, shell, path, _| {
        let notice = exported_notice(&path, &warnings);
        match output.in_format_of(&path) {
            None => shell.notify(notice),
            Some(other) if other.lacks_pages() => {
                let remark = tr!("It is a PDF, so its name should end in .pdf.");
                shell.notify(Text::join([notice, remark], " "));
            }
            // The file is never left empty while the format that its name asks for is made.
            Some(other) => desk.export_as(other, path, Replaces::Anything),
        }
    })
}
