//! Notices files that may have changed. It looks from the background, so an idle window stays asleep.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use egui::Context;

use super::{Instant, Outbox, WorkTracker, disk, mailbox, spawn};

const INTERVAL: Duration = Duration::from_millis(400);

pub struct Watcher {
    watched: Vec<PathBuf>,
    lists: Outbox<Vec<PathBuf>>,
    changed: Receiver<PathBuf>,
}

impl Watcher {
    pub fn new(ctx: &Context) -> Self {
        let ((lists, inbox), (news, changed), ctx) = (mailbox(), channel(), ctx.clone());
        spawn(&WorkTracker::of(&ctx), async move || {
            let (mut paths, mut stamps) = (Vec::<PathBuf>::new(), BTreeMap::new());
            loop {
                match inbox.next((!paths.is_empty()).then(|| Instant::now() + INTERVAL)).await {
                    Ok(list) => {
                        paths = list;
                        stamps.retain(|path, _| paths.contains(path));
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        for path in &paths {
                            let stamp = disk::stamp(path).await;
                            if stamps.get(path) != Some(&stamp) {
                                let _ = news.send(path.clone());
                                ctx.request_repaint();
                            }
                            stamps.insert(path.clone(), stamp);
                        }
                    }
                }
            }
        });
        Self { watched: Vec::new(), lists, changed }
    }

    /// Watches `paths` from now on, and returns those that may have changed. Each is returned once
    /// at first, since it may have changed between being read and being watched.
    pub fn changes<'a>(&mut self, paths: impl Iterator<Item = &'a Path> + Clone) -> Vec<PathBuf> {
        if !paths.clone().eq(&self.watched) {
            self.watched = paths.map(Path::to_owned).collect();
            let _ = self.lists.send(self.watched.clone());
        }
        self.changed.try_iter().collect()
    }
}
