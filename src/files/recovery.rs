//! Unsaved work, kept on disk so that it outlives a crash.
//!
//! Each running copy of the program holds a lock on `ID.lock` and keeps each unsaved file in
//! `ID.NUMBER.json`. The system frees the lock however the program ends, so work whose lock can be
//! taken has no owner.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::{Timestamp, Work, draft, write_safely};
use crate::language::{Argument, Text};

/// This copy's place in the recovery folder. Work that is not forgotten stays when it is dropped.
#[derive(Debug)]
pub struct Store(Claim);

/// Unsaved work of a copy that has ended. No other copy is offered it while this value lives.
#[derive(Debug)]
pub struct Orphan {
    /// The error says why it cannot be read.
    pub work: Result<Work, Text>,
    file: PathBuf,
    _claim: Arc<Claim>,
}

/// The lock on the files of one id.
#[derive(Debug)]
struct Claim {
    lock: File,
    lock_path: PathBuf,
}

impl Store {
    pub fn open(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock =
            tempfile::Builder::new().prefix("").rand_bytes(12).suffix(".lock").tempfile_in(folder);
        let (lock, lock_path) = lock?.keep()?;
        let claim = Claim { lock, lock_path };
        claim.lock.lock()?;
        Ok(Self(claim))
    }

    /// Replaces the work that is kept under `number`.
    pub fn keep(&self, number: u64, work: &Work) -> io::Result<()> {
        write_safely(&self.file(number), work.to_json().as_bytes())
    }

    pub fn forget(&self, number: u64) {
        let _ = fs::remove_file(self.file(number));
    }

    /// The oldest comes first, so that the newest ends up in front.
    pub fn orphans(&self) -> Vec<Orphan> {
        draft::sweep(self.0.folder());
        let mut orphans = Vec::new();
        for (lock_path, files) in files_by_lock(self.0.folder()) {
            // A young lock may be one that a starting copy is just about to take.
            let is_candidate =
                lock_path != self.0.lock_path && (!files.is_empty() || is_old(&lock_path));
            if let Some(claim) =
                is_candidate.then(|| Claim::take(lock_path)).flatten().map(Arc::new)
            {
                orphans.extend(files.into_iter().filter_map(|file| Orphan::read(file, &claim)));
            }
        }
        orphans.sort_by_cached_key(|orphan| modified(&orphan.file));
        orphans
    }

    fn file(&self, number: u64) -> PathBuf {
        self.0.lock_path.with_extension(format!("{number}.json"))
    }
}

impl Orphan {
    /// Returns where a person can find it.
    pub fn place(&self) -> String {
        self.file.display().to_string()
    }

    /// Deletes the work for good. An orphan that is merely dropped is offered again.
    pub fn discard(&self) {
        let _ = fs::remove_file(&self.file);
    }

    /// Returns `None` if its owner deleted it just before ending.
    fn read(file: PathBuf, claim: &Arc<Claim>) -> Option<Self> {
        let bytes = file.is_file().then(|| fs::read(&file).map_err(|error| error.to_text()))?;
        let work = bytes.and_then(|bytes| Work::from_json(&String::from_utf8_lossy(&bytes)));
        // A record without a date was last written when its work was last edited.
        let work =
            work.map(|work| Work { changed_at: work.changed_at.or(modified_at(&file)), ..work });
        Some(Self { work, file, _claim: Arc::clone(claim) })
    }
}

impl Claim {
    fn take(lock_path: PathBuf) -> Option<Self> {
        let lock = File::options().read(true).append(true).create(true).open(&lock_path).ok()?;
        lock.try_lock().ok()?;
        Some(Self { lock, lock_path })
    }

    fn folder(&self) -> &Path {
        self.lock_path.parent().expect("a lock lies in the recovery folder")
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if files_by_lock(self.folder()).get(&self.lock_path).is_some_and(Vec::is_empty) {
            let _ = fs::remove_file(&self.lock_path);
        }
        // A child process may share the descriptor, and would keep the lock alive.
        let _ = self.lock.unlock();
    }
}

/// Version 1 has the name of a game in the place of the number.
fn files_by_lock(folder: &Path) -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let mut locks = BTreeMap::<_, Vec<_>>::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        match name.to_string_lossy().split('.').collect::<Vec<_>>()[..] {
            [id, _, "json"] => {
                locks.entry(folder.join(format!("{id}.lock"))).or_default().push(path);
            }
            [_, "lock"] => _ = locks.entry(path).or_default(),
            _ => {}
        }
    }
    locks
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// When the file at `path` was last written.
pub fn modified_at(path: &Path) -> Option<Timestamp> {
    let since_1970 = modified(path)?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    since_1970.as_secs().try_into().ok()
}

fn is_old(path: &Path) -> bool {
    modified(path).is_some_and(|time| time.elapsed().is_ok_and(|age| age > Duration::from_hours(1)))
}
