//! Keeps unsaved work in recovery files, and finds what an earlier run left there.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Context;

use super::opening::file_name;
use super::{AnyDocument, Incoming, Origin};
use crate::core::level::Kind;
use crate::files::recovery::{Orphan, Store};
use crate::files::{Format, Stamp};
use crate::ui::background::Worker;
use crate::ui::shell::Shell;
use crate::ui::tabs::Tabs;

/// The least time between two rounds of writing, so that a drag does not churn the disk.
const PAUSE: Duration = Duration::from_secs(1);

pub struct Recovery {
    store: Option<Arc<Store>>,
    /// Gives the orphans that it has found, or a failure.
    worker: Worker<io::Result<Vec<Orphan>>>,
    /// The revision that each recovery file holds.
    kept: BTreeMap<Kind, u64>,
    next_round: Instant,
    has_warned: bool,
}

impl Recovery {
    pub fn new(ctx: &Context, data_folder: Option<&Path>) -> Self {
        let worker = Worker::new(ctx);
        let store =
            match data_folder.map(|folder| Store::open(&folder.join("recovery")).map(Arc::new)) {
                Some(Ok(store)) => {
                    let shared = store.clone();
                    worker.send(move || Ok(shared.orphans()));
                    Some(store)
                }
                Some(Err(error)) => {
                    worker.send(|| Err(error));
                    None
                }
                None => None,
            };
        Self { store, worker, kept: BTreeMap::new(), next_round: Instant::now(), has_warned: false }
    }

    /// Gives the work of earlier runs, once it has been found.
    pub fn update(&mut self, tabs: &mut Tabs, shell: &mut Shell) -> Vec<Orphan> {
        let wait = self.next_round.saturating_duration_since(Instant::now());
        for kind in Kind::ALL {
            let document = tabs.document(kind);
            if document.is_dirty() && !wait.is_zero() && self.is_behind(document) {
                shell.ctx.request_repaint_after(wait);
            } else {
                self.catch_up(document);
            }
        }
        let mut orphans = Vec::new();
        while let Some(result) = self.worker.poll() {
            match result {
                Ok(found) => orphans.extend(found),
                Err(_) if self.has_warned => {}
                Err(error) => {
                    self.has_warned = true;
                    shell.notify(format!(
                        "Unsaved work cannot be kept for recovery ({error}). Save often."
                    ));
                }
            }
        }
        orphans
    }

    /// Makes restored work this run's own. The old file goes only once the new one is written.
    pub fn adopt(&mut self, orphan: Orphan) {
        self.in_store(move |store| {
            store.keep(&orphan.level, orphan.origin.as_deref()).map(|()| orphan.discard())
        });
    }

    pub fn close(&mut self, tabs: &mut Tabs, is_given_up: bool) {
        for kind in Kind::ALL {
            if is_given_up {
                self.forget(kind);
            } else {
                self.catch_up(tabs.document(kind));
            }
        }
        self.worker.finish();
    }

    fn is_behind(&self, document: &dyn AnyDocument) -> bool {
        self.store.is_some()
            && self.kept.get(&document.kind()).copied()
                != document.is_dirty().then(|| document.revision())
    }

    fn catch_up(&mut self, document: &dyn AnyDocument) {
        if !self.is_behind(document) {
            return;
        }
        if !document.is_dirty() {
            return self.forget(document.kind());
        }
        let level = document.snapshot();
        // An imported file is not named, since restored work could then be saved over it.
        let origin = document
            .origin()
            .filter(|origin| origin.format == Format::Level)
            .map(|origin| origin.path.clone());
        self.in_store(move |store| store.keep(&level, origin.as_deref()));
        self.kept.insert(document.kind(), document.revision());
        self.next_round = Instant::now() + PAUSE;
    }

    fn forget(&mut self, kind: Kind) {
        self.kept.remove(&kind);
        self.in_store(move |store| {
            store.forget(kind);
            Ok(())
        });
    }

    fn in_store(&self, task: impl FnOnce(&Store) -> io::Result<()> + Send + 'static) {
        if let Some(store) = self.store.clone() {
            self.worker.send(move || task(&store).map(|()| Vec::new()));
        }
    }
}

pub fn title(orphan: &Orphan) -> String {
    match (&orphan.origin, orphan.level.name().trim()) {
        (Some(path), _) => file_name(path),
        (None, "") => "a level".to_owned(),
        (None, name) => format!("“{}”", name.chars().take(60).collect::<String>()),
    }
}

pub fn incoming(orphan: &Orphan) -> Incoming {
    // A file that was written after the crash holds newer work, so Save must ask for a name.
    let is_older = |path: &&std::path::PathBuf| {
        path.metadata().and_then(|it| it.modified()).is_ok_and(|it| it <= orphan.written)
    };
    let origin = orphan.origin.as_ref().filter(is_older);
    Incoming {
        origin: origin.map(|path| Origin {
            path: path.clone(),
            format: Format::Level,
            layer: None,
            stamp: Stamp::of(path),
        }),
        is_unsaved: true,
        ..Incoming::replaceable(orphan.level.clone(), "Restore")
    }
}
