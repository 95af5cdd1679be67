use std::fs;
use std::path::Path;
use std::time::SystemTime;

use crate::core::digest::Digest;
use crate::core::goto::Board;
use crate::core::level::{Content, Header, Pack};
use crate::core::snake::Map;
use crate::files::recovery::Store;
use crate::files::{Choices, Format, Origin, Work, WorkKind};

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1/recovery.json");

const VERSION_2: &str = include_str!("../../../tests/fixtures/version-2/recovery.json");

fn work() -> Work {
    let content = Some(Digest::of(b"a"));
    let origin = Origin {
        path: "/levels/two.json".into(),
        format: Format::Level,
        choices: Choices::default(),
        content,
    };
    Work {
        content: Content::Pack(
            Pack::new(Header::default(), vec![Map::default().into(), Board::default().into()])
                .unwrap(),
        ),
        origin: Some(origin),
        kind: WorkKind::Unchanged,
        key: Some(u64::MAX),
        changed_at: Some(1_700_000_000),
    }
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn work_is_offered_only_when_its_copy_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let first = Store::open(folder.path()).unwrap();
    let second = Store::open(folder.path()).unwrap();
    first.keep(1, &work()).unwrap();
    first.keep(2, &Work { origin: None, ..work() }).unwrap();
    first.forget(2);
    assert!(first.orphans().is_empty() && second.orphans().is_empty());

    drop(first);
    let [orphan] = &second.orphans()[..] else { panic!("one orphan is expected") };
    assert_eq!(orphan.work, Ok(work()));
}

#[test]
fn an_orphan_is_offered_to_one_copy_at_a_time_until_it_is_discarded() {
    let folder = tempfile::tempdir().unwrap();
    Store::open(folder.path()).unwrap().keep(1, &work()).unwrap();
    let first = Store::open(folder.path()).unwrap();
    let second = Store::open(folder.path()).unwrap();
    let offered = first.orphans();
    assert_eq!((offered.len(), second.orphans().len()), (1, 0));

    drop(offered);
    second.orphans().pop().unwrap().discard();
    assert!(first.orphans().is_empty());
    drop((first, second));
    assert_eq!(files_in(folder.path()), 0);
}

#[test]
fn a_file_of_version_1_is_read_and_damaged_ones_beside_it_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let newer = VERSION_1.replacen(":1", ":3", 1);
    let damaged =
        [("a.snake.json", &VERSION_1[..60]), ("b.goto.json", &newer), ("c.goto.json", "")];
    for (name, text) in damaged.into_iter().chain([("a.goto.json", VERSION_1)]) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let orphans = Store::open(folder.path()).unwrap().orphans();
    let work = orphans.iter().find_map(|orphan| orphan.work.clone().ok()).unwrap();
    assert_eq!(work.content.levels()[0].name(), "Hook");
    assert_eq!(work.origin.unwrap().path, Path::new("/levels/hook.json"));
    let mut causes: Vec<_> =
        orphans.iter().filter_map(|it| Some(it.work.clone().err()?.english())).collect();
    causes.sort();
    assert_eq!(
        causes,
        [
            "a later release of gridsmith wrote it",
            "it is damaged at line 1",
            "it is damaged at line 2"
        ]
    );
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

#[test]
fn a_file_of_version_2_is_read_whole() {
    let read = Work::from_json(VERSION_2).unwrap();
    assert_eq!((read.content.levels()[0].name(), read.origin), ("Hook", work().origin));
    assert_eq!(read.kind, WorkKind::Unsaved);
}
