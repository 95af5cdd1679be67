//! Notices open files that change on disk. It looks from a thread, so an idle window stays asleep.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use egui::Context;

use super::Origin;
use crate::core::level::Kind;
use crate::files::Stamp;
use crate::ui::tabs::Tabs;

const INTERVAL: Duration = Duration::from_millis(400);

#[derive(Clone, PartialEq)]
struct Watched {
    path: PathBuf,
    stamp: Option<Stamp>,
    has_changed: bool,
}

type Files = Mutex<BTreeMap<Kind, Watched>>;

pub struct Watcher(Arc<Files>);

impl Watcher {
    pub fn new(ctx: &Context) -> Self {
        let files = Arc::new(Files::default());
        let (weak, ctx) = (Arc::downgrade(&files), ctx.clone());
        thread::spawn(move || {
            while let Some(has_news) = weak.upgrade().map(|files| look(&files)) {
                if has_news {
                    ctx.request_repaint();
                }
                thread::sleep(INTERVAL);
            }
        });
        Self(files)
    }

    /// Watches the files that are open now, and gives those that have changed since the last call.
    pub fn changes(&self, tabs: &mut Tabs) -> Vec<(Kind, Origin)> {
        let mut files = lock(&self.0);
        let mut changes = Vec::new();
        for kind in Kind::ALL {
            match (tabs.document(kind).origin(), files.get_mut(&kind)) {
                (None, _) => _ = files.remove(&kind),
                (Some(origin), Some(watched)) if watched.path == origin.path => {
                    if std::mem::take(&mut watched.has_changed) && watched.stamp != origin.stamp {
                        changes.push((kind, origin.clone()));
                    }
                }
                (Some(origin), _) => {
                    files.insert(
                        kind,
                        Watched {
                            path: origin.path.clone(),
                            stamp: origin.stamp,
                            has_changed: false,
                        },
                    );
                }
            }
        }
        changes
    }
}

/// The lock is not held while the disk is asked, which can be slow on a network.
fn look(files: &Files) -> bool {
    let before = lock(files).clone();
    let mut has_news = false;
    for (kind, watched) in before {
        let stamp = Stamp::of(&watched.path);
        if stamp != watched.stamp
            && let Some(entry) =
                lock(files).get_mut(&kind).filter(|entry| entry.path == watched.path)
        {
            (entry.stamp, entry.has_changed, has_news) = (stamp, true, true);
        }
    }
    has_news
}

fn lock(files: &Files) -> MutexGuard<'_, BTreeMap<Kind, Watched>> {
    files.lock().unwrap_or_else(PoisonError::into_inner)
}
