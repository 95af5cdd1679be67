//! The folder of settings, scores and unsaved work, which several windows may share.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::files;

#[derive(Debug, Clone, PartialEq)]
pub struct Data(PathBuf);

impl Data {
    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// An empty variable counts as unset, and must not mean the current folder.
    pub(super) fn locate(named: Option<OsString>, usual: Option<PathBuf>) -> Option<Self> {
        named.filter(|it| !it.is_empty()).map(PathBuf::from).or(usual).map(Self::at)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.0
    }

    /// Returns `None` if nothing is stored under that name.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        files::unless_missing(fs::read(self.0.join(name)))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        files::write_safely(&self.0.join(name), bytes)
    }

    /// Replaces what is stored by what `change` makes of it, while other windows wait their turn.
    pub fn update(
        &self,
        name: &str,
        change: impl FnOnce(Option<Vec<u8>>) -> io::Result<Vec<u8>>,
    ) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let turn = File::create(self.0.join("lock"))?;
        // Some network drives have no locks, and writing out of turn is better than not at all.
        let _ = turn.lock();
        let written = self.write(name, &change(self.read(name)?)?);
        let _ = turn.unlock();
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_variable_leaves_the_usual_folder() {
        let folder = |named: &str| Data::locate(Some(named.into()), Some("usual".into())).unwrap();
        assert_eq!(["", "own"].map(folder), ["usual", "own"].map(|it| Data::at(it.into())));
    }

    #[test]
    fn updates_at_the_same_time_all_count() {
        let folder = tempfile::tempdir().unwrap();
        let data = Data::at(folder.path().join("data"));
        let append = |old: Option<Vec<u8>>| Ok([old.unwrap_or_default(), vec![1]].concat());
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| data.update("count", append).unwrap());
            }
        });
        assert_eq!(data.read("count").unwrap(), Some(vec![1; 8]));
    }
}
