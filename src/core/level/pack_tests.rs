//! Version 2 of levels, and packs.

use serde_json::{Value, json};

use super::{AnyLevel, Content};
use crate::core::limits::MAX_PACK_LEVELS;

const PACK: &str = include_str!("../../../tests/fixtures/version-2/pack.json");

fn board(version: u64, keys: &str) -> AnyLevel {
    AnyLevel::from_json(&format!(r#"{{"kind":"goto","version":{version},"grid":["F"]{keys}}}"#))
        .unwrap()
}

fn saved(level: &AnyLevel) -> Value {
    serde_json::from_str(&level.to_json()).unwrap()
}

#[test]
fn the_new_keys_mean_something_only_in_version_2() {
    let keys = r#","author":"A","note":"N""#;
    let (old, new) = (board(1, keys), board(2, keys));
    assert_eq!((&*old.header().note, old.problems().len()), ("", 2));
    assert_eq!((&*new.header().author, &*new.header().note, new.problems().len()), ("A", "N", 0));
    assert_eq!([&old, &new].map(|it| saved(it)["version"].clone()), [1, 2]);
    assert_eq!(board(2, "").to_json(), board(1, "").to_json());
}

#[test]
fn a_users_own_key_is_renamed_when_version_2_takes_its_name() {
    let mut level = board(1, r#","author":{"id":7},"author_v1":0"#);
    level.header_mut().note = "N".into();
    assert!(
        level
            .problems()
            .iter()
            .any(|it| it.code == "renamed-key" && it.message.contains("`author_v1_`"))
    );
    let expected = json!({
        "kind": "goto", "version": 2, "note": "N", "grid": ["F"], "author_v1": 0, "author_v1_": {"id": 7},
    });
    assert_eq!(saved(&level), expected);
}

#[test]
fn a_pack_is_read_whole_and_saves_as_the_same_bytes() {
    let Ok(Content::Pack(pack)) = Content::from_json_to_edit(PACK) else { panic!("it is a pack") };
    let header = &pack.header;
    assert_eq!([&*header.name, &*header.author, &*header.note], ["Two", "A class", "In order."]);
    assert_eq!(pack.levels.iter().map(AnyLevel::name).collect::<Vec<_>>(), ["Step", "Bite"]);
    assert_eq!(pack.to_json(), PACK.replace("\r\n", "\n"));
}

#[test]
fn a_faulty_pack_is_refused_with_its_level_and_line() {
    let refusal = |text: &str| {
        let refusal = Content::from_json_to_edit(text).unwrap_err();
        (refusal.code, refusal.line(), refusal.message.english())
    };
    let (code, line, message) = refusal(&PACK.replace("\"MATRIZ 1 2\"", "7"));
    assert_eq!((code, line, &message[..9]), ("bad-json", Some(24), "level 2: "));
    let pack = |levels: &str| format!(r#"{{"kind":"pack","version":1,"levels":[{levels}]}}"#);
    assert_eq!(refusal(&pack(&pack(""))).2, "level 1: a pack cannot hold another pack");
    assert_eq!(refusal(&pack("")).0, "empty-pack");
    assert_eq!(refusal(&pack(&vec!["0"; MAX_PACK_LEVELS + 1].join(","))).0, "too-large");
    assert_eq!(refusal(&pack("").replace(":1", ":7")).0, "unknown-version");
    assert_eq!(AnyLevel::from_json(PACK).unwrap_err().code, "is-a-pack");
}

#[test]
fn a_typo_in_a_pack_is_reported_at_its_own_line() {
    let text = "{\n\"kind\": \"pack\",\n\"version\": 1\n\"levels\": []\n}";
    let error = Content::from_json_to_edit(text).unwrap_err();
    assert_eq!((error.code, error.line()), ("bad-json", Some(4)));
}
