use std::fs;
use std::path::Path;
use std::time::SystemTime;

use crate::core::goto::Board;
use crate::core::level::{AnyLevel, Kind};
use crate::core::snake::Map;
use crate::files::recovery::Store;

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1/recovery.json");

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn work_is_offered_only_when_its_copy_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) =
        (Store::open(folder.path()).unwrap(), Store::open(folder.path()).unwrap());
    let map = AnyLevel::from(Map::default());
    first.keep(&map, Some(Path::new("field.json"))).unwrap();
    first.keep(&Board::default().into(), None).unwrap();
    first.forget(Kind::Goto);
    assert!(first.orphans().is_empty() && second.orphans().is_empty());

    drop(first);
    let [orphan] = &second.orphans()[..] else { panic!("one orphan is expected") };
    assert_eq!(orphan.level, map);
    assert_eq!(orphan.origin, Some(std::env::current_dir().unwrap().join("field.json")));
}

#[test]
fn an_orphan_is_offered_to_one_copy_at_a_time_until_it_is_discarded() {
    let folder = tempfile::tempdir().unwrap();
    Store::open(folder.path()).unwrap().keep(&Map::default().into(), None).unwrap();
    let (first, second) =
        (Store::open(folder.path()).unwrap(), Store::open(folder.path()).unwrap());
    let offered = first.orphans();
    assert_eq!((offered.len(), second.orphans().len()), (1, 0));

    drop(offered);
    second.orphans().pop().unwrap().discard();
    assert!(first.orphans().is_empty());
    drop((first, second));
    assert_eq!(files_in(folder.path()), 0);
}

#[test]
fn a_file_of_version_1_is_read_and_damaged_ones_beside_it_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let newer = VERSION_1.replacen(":1", ":2", 1);
    let damaged =
        [("a.snake.json", &VERSION_1[..60]), ("b.goto.json", &newer), ("c.goto.json", "")];
    for (name, text) in damaged.into_iter().chain([("a.goto.json", VERSION_1)]) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut orphans = Store::open(folder.path()).unwrap().orphans();
    let orphan = orphans.pop().unwrap();
    assert_eq!((orphan.level.name(), orphans.len()), ("Hook", 0));
    assert_eq!(orphan.origin.as_deref(), Some(Path::new("/levels/hook.json")));
    orphan.discard();
    for (name, text) in damaged {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn old_litter_of_a_crash_is_swept_away() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["dead.lock", ".gridsmith-draft-x"] {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    assert!(Store::open(folder.path()).unwrap().orphans().is_empty());
    assert_eq!(files_in(folder.path()), 0);
}
