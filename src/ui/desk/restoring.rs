//! Bringing back the work that an earlier run kept in the recovery store.

use std::rc::Rc;

use super::open_file::Home;
use super::prompts::Prompt;
use super::reading::Read;
use super::{Desk, DocId, Start, dates, file_name};
use crate::files::{Timestamp, Work, WorkKind};
use crate::language::{Text, tr};
use crate::ui::document::Target;
use crate::ui::platform::disk;
use crate::ui::platform::recovery::{ASKS_BEFORE_RESTORING, Orphan};
use crate::ui::shell::Shell;

impl Desk {
    pub(super) fn offer_back(&mut self, orphan: Orphan, shell: &mut Shell) {
        let orphan = Rc::new(orphan);
        let discarded = orphan.clone();
        let prompt = match orphan.work.clone() {
            Ok(work) if !ASKS_BEFORE_RESTORING || work.kind != WorkKind::Unsaved => {
                self.restore(work, orphan, shell);
                return;
            }
            Ok(work) => {
                let text = tr!(
                    "gridsmith ended while {name} had unsaved changes, last made on {date}. Restoring them changes no file.",
                    name = title(&work),
                    date = dates::shown(work.changed_at),
                );
                Prompt::question(tr!("Restore unsaved work?"), text)
                    .answer(tr!("Restore"), |desk, shell| {
                        let id = desk.restore(work, orphan, shell);
                        desk.files.show(id);
                    })
                    .answer(tr!("Discard"), move |_, _| discarded.discard())
                    .dismissal(tr!("Ask next time"))
            }
            Err(cause) => {
                let text = tr!(
                    "An earlier run left unsaved work in {place}, but it cannot be read: {cause}. You may be able to mend it in a text editor.",
                    place = orphan.place(),
                    cause,
                );
                Prompt::question(tr!("Unsaved work cannot be restored"), text)
                    .dismissal(tr!("Keep it"))
                    .answer(tr!("Delete it"), move |_, _| discarded.discard())
            }
        };
        self.prompts.later(prompt);
    }

    /// The work takes the place of its own file. If that is open with new edits, both stay, and the
    /// restored work needs a new name.
    fn restore(&mut self, work: Work, orphan: Rc<Orphan>, shell: &mut Shell) -> DocId {
        let start = match work.kind {
            WorkKind::Unsaved => Start::Restore,
            WorkKind::Unchanged => Start::Shared,
            WorkKind::Example => Start::Example,
        };
        let mut file = self.files.make(work.content, start);
        file.key = work.key.unwrap_or(file.key);
        file.restored = work.changed_at.map(|date| (file.history().revision(), date));
        let mut replaced = None;
        if let Some(origin) = work.origin {
            let home = Home { identity: disk::identity(&origin.path), origin };
            let twin = self.files.at(&home.identity).next();
            if twin.is_none_or(|twin| !twin.has_edits()) {
                replaced = twin.map(|twin| twin.id);
                file.settle(Some(home), None);
            }
        }
        let id = file.id;
        self.bring_back(file, work.kind == WorkKind::Unsaved);
        if let Some(twin) = replaced {
            self.drop_file(twin);
        }
        self.recovery.adopt(id, orphan);
        self.reread(id);
        shell.ctx.request_repaint();
        id
    }

    /// For restored work whose file holds something else than the work began from. Neither version
    /// is known to be the wanted one, so the work becomes a file of its own beside the saved one.
    pub(super) fn keep_both(&mut self, id: DocId, on_disk: Read, saved_at: Option<Timestamp>) {
        let Some(file) = self.files.get_mut(id) else { return };
        let name = file.title();
        let restored_date = file.restored.map(|(_, date)| date);
        let copy = tr!("{name} (restored)", name = &*file.name_or_stem());
        let mut content = file.snapshot();
        content.header_mut().name = copy.to_string().into();
        file.change(tr!("Rename"), Target::File, |file| *file = file.updated(&content));
        file.settle(None, None);
        let copy = file.title();

        let text = tr!(
            "{name} was saved on {saved_date}. The restored changes are from {restored_date}, and the two differ.\n\nBoth are open. The restored one is called “{copy}”, and has no file yet.",
            name,
            saved_date = dates::shown(saved_at),
            restored_date = dates::shown(restored_date),
            copy,
        );
        self.files.add_behind(self.file_of(on_disk, Start::Open), false);
        self.prompts.later(Prompt::error(tr!("Both versions are kept"), text));
    }
}

fn title(work: &Work) -> Text {
    match (&work.origin, work.content.header().name.trim()) {
        (Some(origin), _) => Text::verbatim(file_name(&origin.path)),
        (None, "") => tr!("a level"),
        (None, name) => Text::verbatim(format!("“{}”", name.chars().take(60).collect::<String>())),
    }
}
