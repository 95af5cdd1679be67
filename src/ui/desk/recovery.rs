//! Keeps unsaved work where it outlives a crash, and finds what an earlier run left there.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::{DocId, OpenFiles};
use crate::files::Work;
use crate::language::{Argument, Text, tr};
use crate::ui::background::Worker;
use crate::ui::platform::Data;
use crate::ui::platform::recovery::{self, Orphan, Store};
use crate::ui::shell::Shell;

/// The least seconds between two rounds of writing, so that a drag does not churn the disk.
const PAUSE: f64 = 1.0;
/// The same after a round has failed.
const PAUSE_AFTER_FAILURE: f64 = 3.0;

pub struct Recovery {
    data: Option<Data>,
    /// `None` until it could be opened.
    store: Option<Arc<Store>>,
    /// Gives the orphans that it has found.
    worker: Worker<io::Result<Vec<Orphan>>>,
    /// For each of the worker's tasks, the file that it keeps.
    under_way: VecDeque<Option<DocId>>,
    /// The state that the store holds of each file, or `None` after a failure.
    kept: BTreeMap<DocId, Option<u64>>,
    /// Restored work's old record, which goes only once a new one is written.
    adopted: BTreeMap<DocId, Rc<Orphan>>,
    next_round: f64,
    is_failing: bool,
}

impl Recovery {
    pub fn new(ctx: &Context, data: Option<&Data>) -> Self {
        let mut recovery = Self {
            data: data.cloned(),
            store: None,
            worker: Worker::new(ctx),
            under_way: VecDeque::new(),
            kept: BTreeMap::new(),
            adopted: BTreeMap::new(),
            next_round: 0.0,
            is_failing: false,
        };
        recovery.in_store(None, async |store| Ok(store.orphans()));
        recovery
    }

    /// Gives the work of earlier runs, once it has been found.
    pub fn update(&mut self, files: &OpenFiles, shell: &mut Shell) -> Vec<Orphan> {
        let (now, was_failing) = (shell.ctx.time(), self.is_failing);
        let (orphans, failure) = self.take_results();
        if let Some(cause) = failure {
            self.next_round = now + PAUSE_AFTER_FAILURE;
            if !was_failing {
                shell.notify(tr!(
                    "Unsaved work cannot be kept for recovery: {cause}. Save often.",
                    cause
                ));
            }
        }
        self.forget_all_but(Some(files));
        if self.behind(files).next().is_some() {
            if now < self.next_round {
                shell.ctx.request_repaint_after(Duration::from_secs_f64(self.next_round - now));
            } else if self.under_way.iter().all(Option::is_none) {
                self.catch_up(files);
                self.next_round = now + PAUSE;
            }
        }
        orphans
    }

    pub fn adopt(&mut self, id: DocId, orphan: Rc<Orphan>) {
        self.adopted.insert(id, orphan);
        self.kept.insert(id, None);
        self.next_round = 0.0;
    }

    /// Without `files`, the user has given up whatever is unsaved.
    pub fn close(&mut self, files: Option<&OpenFiles>) {
        self.forget_all_but(files);
        if let Some(files) = files {
            self.catch_up(files);
        }
        self.worker.finish();
        self.take_results();
    }

    fn take_results(&mut self) -> (Vec<Orphan>, Option<Text>) {
        let (mut orphans, mut failure) = (Vec::new(), None);
        while let Some(result) = self.worker.poll() {
            // The folder was removed, with every record and the lock.
            if matches!(&result, Ok(Err(error)) if error.kind() == io::ErrorKind::NotFound) {
                self.store = None;
                self.kept.values_mut().for_each(|state| *state = None);
            }
            let result = result.map_err(Text::from).and_then(|it| it.map_err(|it| it.to_text()));
            match (result, self.under_way.pop_front().flatten()) {
                (Ok(found), None) => orphans.extend(found),
                (Ok(_), Some(id)) => {
                    self.adopted.remove(&id).inspect(|orphan| orphan.discard());
                    self.is_failing &= self.kept.values().any(Option::is_none);
                }
                (Err(cause), id) => {
                    if let Some(state) = id.and_then(|id| self.kept.get_mut(&id)) {
                        *state = None;
                    }
                    (failure, self.is_failing) = (Some(cause), true);
                }
            }
        }
        (orphans, failure)
    }

    fn behind<'a>(&'a self, files: &'a OpenFiles) -> impl Iterator<Item = DocId> + 'a {
        let unsaved = files.iter().filter(|file| self.data.is_some() && file.is_unsaved());
        unsaved.filter(|it| self.kept.get(&it.id) != Some(&Some(it.state()))).map(|it| it.id)
    }

    pub fn catch_up(&mut self, files: &OpenFiles) {
        for file in self.behind(files).filter_map(|id| files.get(id)).collect::<Vec<_>>() {
            let (id, work) =
                (file.id, Work { content: file.snapshot(), origin: file.origin().cloned() });
            self.kept.insert(id, Some(file.state()));
            self.in_store(Some(id), async move |store| {
                store.keep(id.0, &work).map(|()| Vec::new())
            });
        }
    }

    /// Forgets the work that is saved or closed by now.
    fn forget_all_but(&mut self, files: Option<&OpenFiles>) {
        let is_needed =
            |id| files.and_then(|it| it.get(id)).is_some_and(super::OpenFile::is_unsaved);
        for (id, _) in self.kept.extract_if(.., |&id, _| !is_needed(id)).collect::<Vec<_>>() {
            self.adopted.remove(&id).inspect(|orphan| orphan.discard());
            self.in_store(None, async move |store| {
                store.forget(id.0);
                Ok(Vec::new())
            });
        }
    }

    fn in_store(
        &mut self,
        id: Option<DocId>,
        task: impl AsyncFnOnce(Arc<Store>) -> io::Result<Vec<Orphan>> + Send + 'static,
    ) {
        let Some(data) = &self.data else { return };
        let store = self.store.clone().map_or_else(|| recovery::open(data).map(Arc::new), Ok);
        self.store = store.as_ref().ok().cloned();
        self.under_way.push_back(id);
        self.worker.send(move || async move { task(store?).await });
    }
}
