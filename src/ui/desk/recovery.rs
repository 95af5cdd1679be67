//! Keeps whatever no file on disk holds where it outlives a crash or a reload,
//! and finds what an earlier run left there.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::open_file::FileRevision;
use super::{DocId, OpenFile, OpenFiles, Start, dates};
use crate::files::{Work, WorkKind};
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
    /// This is `None` until it could be opened.
    store: Option<Arc<Store>>,
    /// Gives the orphans that it has found.
    worker: Worker<io::Result<Vec<Orphan>>>,
    /// For each of the worker's tasks, the file that it keeps.
    under_way: VecDeque<Option<DocId>>,
    /// The revision that the store holds of each file, or `None` after a failure.
    kept: BTreeMap<DocId, Option<FileRevision>>,
    /// Restored work's old record, which goes only once a new one is written.
    adopted: BTreeMap<DocId, Rc<Orphan>>,
    next_round: f64,
    is_failing: bool,
    /// Whether the search for the work of earlier runs has ended.
    pub has_searched: bool,
    /// Whether the user is quitting, and has given up whatever is still unsaved.
    pub is_unsaved_given_up: bool,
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
            has_searched: data.is_none(),
            is_unsaved_given_up: false,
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
        self.forget_the_needless(files);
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
        recovery::hand_over(&orphan, id.0);
        self.adopted.insert(id, orphan);
        self.kept.insert(id, None);
        self.next_round = 0.0;
    }

    pub fn close(&mut self, files: &OpenFiles) {
        self.forget_the_needless(files);
        self.catch_up(files);
        self.worker.finish();
        self.take_results();
    }

    fn take_results(&mut self) -> (Vec<Orphan>, Option<Text>) {
        let (mut orphans, mut failure) = (Vec::new(), None);
        while let Some(result) = self.worker.poll() {
            // The search is the worker's first task.
            self.has_searched = true;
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

    /// How a file is to be kept, or `None` if the next run has it anyway.
    fn kind_of_work(&self, file: &OpenFile) -> Option<WorkKind> {
        match file.start {
            _ if self.data.is_none() => None,
            _ if file.is_unsaved() => (!self.is_unsaved_given_up).then_some(WorkKind::Unsaved),
            _ if file.origin().is_some() => None,
            Start::FirstScreen | Start::Link => None,
            Start::Example => Some(WorkKind::Example),
            _ => Some(WorkKind::Unchanged),
        }
    }

    /// The files whose present state is not in the store yet.
    fn behind<'a>(&self, files: &'a OpenFiles) -> impl Iterator<Item = (&'a OpenFile, WorkKind)> {
        let wanted = files.iter().filter_map(|file| Some((file, self.kind_of_work(file)?)));
        wanted.filter(|(file, _)| self.kept.get(&file.id) != Some(&Some(file.revision())))
    }

    pub fn catch_up(&mut self, files: &OpenFiles) {
        for (file, kind) in self.behind(files).collect::<Vec<_>>() {
            let id = file.id;
            let work = Work {
                content: file.snapshot(),
                origin: file.origin().cloned(),
                kind,
                key: Some(file.key),
                changed_at: Some(file.restored_date().unwrap_or_else(dates::now)),
            };
            self.kept.insert(id, Some(file.revision()));
            self.in_store(Some(id), async move |store| {
                store.keep(id.0, &work).map(|()| Vec::new())
            });
        }
    }

    /// Forgets the work that is saved or closed by now.
    fn forget_the_needless(&mut self, files: &OpenFiles) {
        let is_needless =
            |&id: &DocId| files.get(id).and_then(|it| self.kind_of_work(it)).is_none();
        for id in self.kept.keys().copied().filter(is_needless).collect::<Vec<_>>() {
            self.kept.remove(&id);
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
