//! The rule for replacing a file, tried with the slips that people make.

mod exports;
mod grades;
mod levels;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Folder, Run};

const GOTO: &str = include_str!("../../fixtures/version-1/goto.json");
const PACK: &str = include_str!("../../fixtures/version-2/pack.json");
const MAZE: &str = "@..\n.#.\n...\n";

/// Every file and folder under `path`.
fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::from([(path.to_owned(), fs::read(path).unwrap_or_default())]);
    for entry in path.read_dir().into_iter().flatten() {
        found.extend(contents(&entry.unwrap().path()));
    }
    found
}

impl Folder {
    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert!(text.contains(old), "{name} lacks {old}");
        fs::write(self.path(name), text.replacen(old, new, 1)).unwrap();
    }

    #[track_caller]
    fn succeeds(&self, arguments: &str) -> Run {
        let run = self.run(arguments);
        assert_eq!(run.code, 0, "{arguments}: {}", run.stderr);
        run
    }

    /// The command exits with 2, gives `cause`, prints no result and changes nothing.
    #[track_caller]
    fn fails_untouched(&self, arguments: &str, cause: &str) -> Run {
        let before = contents(&self.path(""));
        let run = self.run(arguments);
        assert_eq!((run.code, &*run.stdout), (2, ""), "{arguments}: {}", run.stderr);
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
        assert!(contents(&self.path("")) == before, "{arguments} changed a file");
        run
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, cause: &str) {
        let run = self.fails_untouched(arguments, cause);
        assert!(run.stderr.contains("`--force`"), "{arguments}: {}", run.stderr);
    }
}
