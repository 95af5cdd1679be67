//! The rule that unsaved work is never dropped unasked.

use egui::ViewportCommand;

use super::open_file::OpenFile;
use super::prompts::{Prompt, Topic};
use super::{Desk, DocId};
use crate::language::{Text, tr};
use crate::ui::shell::Shell;

/// A step that has to wait until some unsaved files are dealt with.
#[derive(Clone)]
pub(super) enum Next {
    Close(DocId),
    /// It lists the files that the user has already given up.
    Quit(Vec<DocId>),
    /// Save all goes on with the files that need a name.
    NameTheRest,
}

impl Desk {
    pub(super) fn attempt(&mut self, next: Next, shell: &mut Shell) {
        // The cross of a file or of the window leads here without a command.
        if let Some(paste) = self.files.tab(None).floating_paste() {
            paste.put_down();
        }
        let is_concerned = |file: &&OpenFile| match &next {
            Next::Close(id) => file.id == *id,
            Next::Quit(given_up) => !given_up.contains(&file.id),
            Next::NameTheRest => file.origin_to_save_to().is_none(),
        };
        let waiting = self.files.iter().filter(is_concerned).filter(|file| file.is_unsaved());
        let waiting: Vec<_> = waiting.map(|file| (file.id, file.title())).collect();
        let Some(((id, name), others)) = waiting.split_first() else {
            return self.carry_out(&next, shell);
        };
        let id = *id;
        self.files.show(id);
        if matches!(next, Next::NameTheRest) {
            return self.save(id, Some(next), shell);
        }
        let mut text = tr!("{name} has changes that are not saved.", name);
        if !others.is_empty() {
            let more = tr!("So has {n} more file." | "So have {n} more files." % others.len());
            text = Text::join([text, more], " ");
        }
        let discard = |files: Vec<DocId>| {
            let next = next.clone();
            move |desk: &mut Self, shell: &mut Shell| match next {
                Next::Quit(given_up) => desk.attempt(Next::Quit([given_up, files].concat()), shell),
                _ => desk.carry_out(&next, shell),
            }
        };
        let after_saving = Some(next.clone());
        let mut prompt = Prompt::question(tr!("Save your changes?"), text)
            .answer(tr!("Save"), move |desk, shell| desk.save(id, after_saving, shell))
            .answer(tr!("Discard"), discard(vec![id]));
        if !others.is_empty() {
            prompt =
                prompt.answer(tr!("Discard all"), discard(waiting.iter().map(|it| it.0).collect()));
        }
        self.prompts.now(prompt.dismissal(tr!("Cancel")).about(Topic::Closing(id)));
    }

    fn carry_out(&mut self, next: &Next, shell: &Shell) {
        match *next {
            Next::Close(id) => self.drop_file(id),
            Next::Quit(_) => {
                self.may_close = true;
                shell.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Next::NameTheRest => {}
        }
    }

    /// Closes a file, after asking about its unsaved changes.
    pub fn close_file(&mut self, id: DocId, shell: &mut Shell) {
        self.attempt(Next::Close(id), shell);
    }

    pub(super) fn drop_file(&mut self, id: DocId) {
        self.files.remove(id);
        self.prompts
            .withdraw(|it| [Topic::File(id), Topic::News(id), Topic::Closing(id)].contains(&it));
    }

    pub(super) fn answer_close_request(&mut self, shell: &mut Shell) {
        if self.may_close || !shell.ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.prompts.withdraw(|topic| matches!(topic, Topic::Closing(_)));
        self.attempt(Next::Quit(Vec::new()), shell);
        if !self.may_close {
            // A minimised window would keep its question to itself.
            use ViewportCommand::{CancelClose, Focus, Minimized};
            for command in [CancelClose, Minimized(false), Focus] {
                shell.ctx.send_viewport_cmd(command);
            }
        }
    }
}
