//! Notices files that may have changed. It looks from a thread, so an idle window stays asleep.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, SystemTime};

use egui::Context;

const INTERVAL: Duration = Duration::from_millis(400);

/// What a file looks like from outside. It is only a hint: the content decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
    /// Tells a replacement apart where the clock is too coarse.
    #[cfg(unix)]
    inode: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Look {
    #[default]
    NotYet,
    Missing,
    Like(Stamp),
}

impl Look {
    fn at(path: &Path) -> Self {
        let Ok(metadata) = path.metadata() else { return Self::Missing };
        Self::Like(Stamp {
            modified: metadata.modified().ok(),
            length: metadata.len(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&metadata),
        })
    }
}

#[derive(Default)]
struct Files {
    looks: BTreeMap<PathBuf, Look>,
    changed: Vec<PathBuf>,
}

pub struct Watcher(Arc<Mutex<Files>>);

impl Watcher {
    pub fn new(ctx: &Context) -> Self {
        let files = Arc::default();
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

    /// Watches `paths` from now on, and gives those that are worth reading again. Each is given
    /// once at first, since it may have changed between its reading and the first look.
    pub fn changes<'a>(&self, paths: impl Iterator<Item = &'a Path> + Clone) -> Vec<PathBuf> {
        let mut files = lock(&self.0);
        let is_watched = |path| files.looks.contains_key::<Path>(path);
        if paths.clone().count() != files.looks.len() || !paths.clone().all(is_watched) {
            let known = |path: &Path| files.looks.get(path).copied().unwrap_or_default();
            files.looks = paths.map(|path| (path.to_owned(), known(path))).collect();
        }
        std::mem::take(&mut files.changed)
    }
}

/// The lock is not held while the disk is asked, which can be slow on a network.
fn look(files: &Mutex<Files>) -> bool {
    let before = lock(files).looks.clone();
    let mut has_news = false;
    for (path, old) in before {
        let new = Look::at(&path);
        let mut files = lock(files);
        if let Some(look) = files.looks.get_mut(&path).filter(|_| new != old) {
            (*look, has_news) = (new, true);
            files.changed.push(path);
        }
    }
    has_news
}

fn lock(files: &Mutex<Files>) -> MutexGuard<'_, Files> {
    files.lock().unwrap_or_else(PoisonError::into_inner)
}
