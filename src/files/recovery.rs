//! Unsaved work, kept on disk so that it outlives a crash.
//!
//! Each running copy of the program holds a lock on `ID.lock` and keeps its work in
//! `ID.KIND.json`. The system frees the lock however the program ends, so work whose lock can be
//! taken has no owner.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::write::{DRAFT_PREFIX, write_safely_with};
use crate::core::level::{AnyLevel, Kind};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u64,
    origin: Option<String>,
    #[serde(borrow)]
    level: &'a RawValue,
}

/// This copy's place in the recovery folder. Work that is not forgotten stays when it is dropped.
#[derive(Debug)]
pub struct Store(Claim);

/// Unsaved work of a copy that has ended. No other copy is offered it while this value lives.
#[derive(Debug)]
pub struct Orphan {
    pub level: AnyLevel,
    /// The file that the level was opened from.
    pub origin: Option<PathBuf>,
    pub written: SystemTime,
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

    /// Replaces the work that is kept for the level's game.
    pub fn keep(&self, level: &AnyLevel, origin: Option<&Path>) -> io::Result<()> {
        let origin = origin.and_then(|path| std::path::absolute(path).ok());
        let record = Record {
            version: VERSION,
            origin: origin.and_then(|path| path.into_os_string().into_string().ok()),
            level: &RawValue::from_string(level.to_json())?,
        };
        write_safely_with(&self.0.file(level.kind()), |file| {
            Ok(serde_json::to_writer(file, &record)?)
        })
    }

    pub fn forget(&self, kind: Kind) {
        let _ = fs::remove_file(self.0.file(kind));
    }

    /// The newest first. A file that cannot be read is passed over, and left for its owner to mend.
    pub fn orphans(&self) -> Vec<Orphan> {
        let mut locks = BTreeSet::new();
        let folder = self.0.lock_path.parent().and_then(|folder| fs::read_dir(folder).ok());
        for entry in folder.into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            let name = name.to_string_lossy();
            match name.split('.').collect::<Vec<_>>()[..] {
                [id, _, "json"] => drop(locks.insert(path.with_file_name(format!("{id}.lock")))),
                // A young lock may be one that a starting copy is just about to take.
                [_, "lock"] if is_stale(&path) => drop(locks.insert(path)),
                _ if name.starts_with(DRAFT_PREFIX) && is_stale(&path) => {
                    let _ = fs::remove_file(path);
                }
                _ => {}
            }
        }
        locks.remove(&self.0.lock_path);
        let mut orphans = Vec::new();
        for claim in locks.into_iter().filter_map(Claim::take).map(Arc::new) {
            orphans.extend(Kind::ALL.into_iter().filter_map(|kind| Orphan::read(&claim, kind)));
        }
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.written));
        orphans
    }
}

impl Orphan {
    /// Deletes the work for good. An orphan that is merely dropped is offered again.
    pub fn discard(self) {
        let _ = fs::remove_file(&self.file);
    }

    fn read(claim: &Arc<Claim>, kind: Kind) -> Option<Self> {
        let file = claim.file(kind);
        let written = file.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?;
        let text = fs::read_to_string(&file).ok()?;
        let record =
            serde_json::from_str::<Record>(&text).ok().filter(|it| it.version == VERSION)?;
        let level = AnyLevel::from_json(record.level.get()).ok()?;
        let origin = record.origin.map(PathBuf::from);
        Some(Self { level, origin, written, file, _claim: Arc::clone(claim) })
    }
}

impl Claim {
    fn take(lock_path: PathBuf) -> Option<Self> {
        let lock = File::options().read(true).append(true).create(true).open(&lock_path).ok()?;
        lock.try_lock().ok()?;
        Some(Self { lock, lock_path })
    }

    fn file(&self, kind: Kind) -> PathBuf {
        self.lock_path.with_extension(format!("{kind}.json"))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if !Kind::ALL.into_iter().any(|kind| self.file(kind).exists()) {
            let _ = fs::remove_file(&self.lock_path);
        }
        // A child process may share the descriptor, and would keep the lock alive.
        let _ = self.lock.unlock();
    }
}

fn is_stale(path: &Path) -> bool {
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > Duration::from_hours(1)))
}
