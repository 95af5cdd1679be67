//! Handing a level or a pack to someone else.

use std::sync::Arc;

use super::Desk;
use super::file_purpose::{FilePurpose, Output};
use super::prompts::Prompt;
use super::reading::Source;
use crate::core::level::{Content, Kind};
use crate::files::{page, share_code};
use crate::language::tr;
use crate::ui::commands::Availability;
use crate::ui::commands::general::PUBLISH;
use crate::ui::platform;
use crate::ui::shell::{FileName, Shell};
use crate::ui::widgets::full_sentence;

impl Desk {
    /// Opens a share code beside whatever else is open.
    pub fn open_shared(&mut self, text: String) {
        self.read(Source::Pasted(text, Kind::Snake));
    }

    /// `shown` is the game of the level on screen. Without one, the pack in front is meant.
    pub(super) fn sharing_commands(
        &mut self,
        shown: Option<Kind>,
        is_shown: Availability,
        shell: &mut Shell,
    ) {
        shell.offer_to_share(is_shown, || {
            let content = match shown {
                Some(_) => Content::Level(self.files.tab(shown).document().snapshot()),
                None => self.files.front().0.snapshot(),
            };
            share_code::write(&content.to_json())
        });
        if shell.offer(&PUBLISH, is_shown) {
            self.publish();
        }
    }

    fn publish(&mut self) {
        let source = match platform::page_source() {
            Ok(source) => source,
            Err(problem) => {
                let cause = full_sentence(problem.message);
                return self.prompts.now(Prompt::error(tr!("Cannot publish"), cause));
            }
        };
        let content = self.files.front().0.named_snapshot();
        let write = move |file: &mut dyn std::io::Write| {
            let page =
                page::publish(&source, &content).map_err(|it| std::io::Error::other(it.message))?;
            file.write_all(page.as_bytes())
        };
        let output = Output::Stream(FileName::Ending("html"), Arc::new(write));
        self.choose_file(FilePurpose::Export(output), false);
    }
}
