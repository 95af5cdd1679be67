//! Notices when a file of the student's source is saved with other bytes.

use std::path::PathBuf;

use egui::Context;

use crate::c::Source;
use crate::files::hand_in::HandIn;
use crate::ui::background::Promise;
use crate::ui::platform::{Watcher, disk};

pub struct SourceWatch {
    pub source: Source,
    /// These follow the order of the source's files.
    paths: Vec<PathBuf>,
    watcher: Watcher,
    comparing: Option<Promise<bool>>,
}

impl SourceWatch {
    /// `opened` are the paths that the user gave.
    pub fn new(ctx: &Context, source: &Source, hand_in: &HandIn, opened: &[PathBuf]) -> Self {
        let is_file = hand_in.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("c"));
        let folder = hand_in.path.parent().filter(|_| is_file).unwrap_or(&hand_in.path);
        let path = |name: &str| {
            let given = opened.iter().find(|it| it.ends_with(name));
            given.cloned().unwrap_or_else(|| folder.join(name))
        };
        let paths = source.files().iter().map(|it| path(&it.name)).collect();
        Self { source: source.clone(), paths, watcher: Watcher::new(ctx), comparing: None }
    }

    pub fn has_changed(&mut self, ctx: &Context) -> bool {
        if !self.watcher.changes(self.paths.iter().map(PathBuf::as_path)).is_empty() {
            let files: Vec<_> = self.paths.iter().cloned().zip(self.source.files()).collect();
            self.comparing = Some(Promise::spawn(ctx, async move || {
                for (path, file) in files {
                    // An editor may empty a file just before it writes it.
                    if disk::read(&path).await.is_ok_and(|it| !it.is_empty() && it != *file.bytes) {
                        return true;
                    }
                }
                false
            }));
        }
        matches!(Promise::finish(&mut self.comparing), Some(Ok(true)))
    }
}
