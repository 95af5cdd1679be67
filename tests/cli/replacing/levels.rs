//! Levels and packs: `convert`, `pack create` and `pack split`.

use std::fs;

use super::{GOTO, MAZE, PACK};
use crate::support::Folder;

const SCRIPT: &str = "MATRIZ 1 2\nCOBRA 0 0\nFRUTA 0 1\nd\n";
const LATIN_1: &[u8] =
    b"{\"kind\":\"goto\",\"version\":1,\"name\":\"A\xE7\xE3o\",\"grid\":[\"F\"]}";

fn folder() -> Folder {
    Folder::new().with("goto.json", GOTO).with("two.json", PACK).with("maze.txt", MAZE)
}

fn level_names(folder: &Folder, pack: &str) -> Vec<String> {
    let pack: serde_json::Value = folder.text(pack).parse().unwrap();
    let levels = pack["levels"].as_array().unwrap();
    levels.iter().map(|level| level["name"].as_str().unwrap().to_owned()).collect()
}

fn file_names(folder: &Folder, inner: &str) -> Vec<String> {
    let entries = folder.path(inner).read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn convert_replaces_no_other_work_unless_it_is_forced() {
    for (arguments, cause) in [
        ("maze.txt two.json", "a pack of 2 levels"),
        ("maze.txt goto.json", "it holds a level"),
        ("maze.txt package.json", "something else"),
        ("goto.json solver.pl --to json", "something else"),
        ("maze.txt goto.json --to pdf", "not a .pdf export"),
        ("goto.json goto.json --to pdf", "also an input"),
        ("goto.json goto.json --to pl", "another format"),
        ("goto.json goto.json --to code", "another format"),
        ("maze.txt maze.txt --to json", "another format"),
        ("two.json two.json --level 1", "not all of it"),
        ("two.json test.in --level 2", "it holds a level"),
        ("latin.json latin.json", "not saved as UTF-8"),
    ] {
        let folder = folder()
            .with("package.json", r#"{"name":"mine"}"#)
            .with("solver.pl", "caminho([]).\n")
            .with("test.in", "MATRIZ 9 9\nCOBRA 4 4\n")
            .with("latin.json", LATIN_1);
        folder.refuses(&format!("convert {arguments}"), cause);
        let output = arguments.split(' ').nth(1).unwrap();
        let before = folder.bytes(output);
        folder.succeeds(&format!("convert {arguments} --force"));
        assert_ne!(folder.bytes(output), before, "{arguments}");
    }
}

#[test]
fn the_same_bytes_and_an_empty_file_need_no_force() {
    let folder = folder().with("empty.json", "").with("game.in", SCRIPT);
    for arguments in [
        "convert maze.txt empty.json",
        "convert game.in copy.cobra",
        "pack create all.json maze.txt two.json",
        "pack split two.json parts",
    ] {
        folder.succeeds(arguments);
        folder.succeeds(arguments);
    }
    assert!(folder.text("empty.json").contains("snake"));
}

#[test]
fn a_level_is_tidied_in_place_under_any_of_its_names() {
    let untidy = r#"{"kind":"goto","version":1,"mine":[1,2],"grid":["F"]}"#;
    let folder = Folder::new().with("a.json", untidy).with("b.json", untidy.replace('2', "3"));
    fs::hard_link(folder.path("b.json"), folder.path("link.json")).unwrap();
    folder.succeeds("convert a.json ./a.json");
    folder.succeeds("convert link.json b.json");
    for name in ["a.json", "b.json"] {
        assert!(folder.text(name).contains("\n  \"mine\": [1,"), "{}", folder.text(name));
    }
}

#[test]
fn pack_create_loses_no_level() {
    let latin_pack = [br#"{"kind":"pack","version":1,"levels":["#, LATIN_1, b"]}"].concat();
    let folder = folder().with("latin.json", latin_pack);
    folder.succeeds("pack create other.json maze.txt");
    for (arguments, cause) in [
        ("two.json two.json --level 2", "not all of it"),
        ("two.json other.json", "a pack of 2 levels"),
        ("goto.json maze.txt two.json", "it holds a level"),
        ("goto.json goto.json maze.txt", "not all of it"),
        ("maze.txt goto.json", "something else"),
        ("latin.json latin.json maze.txt", "not saved as UTF-8"),
    ] {
        folder.refuses(&format!("pack create {arguments}"), cause);
    }
    folder.succeeds("pack create two.json other.json --force");
    assert_eq!(level_names(&folder, "two.json"), ["maze"]);
}

#[test]
fn a_pack_that_is_among_its_own_inputs_grows_only_by_what_is_new() {
    let folder = Folder::new().with("a.txt", MAZE).with("b.txt", "@.\n..\n").with("c.txt", "@#\n");
    folder.succeeds("pack create all.json a.txt b.txt");
    let first = folder.text("all.json");
    let run = folder.succeeds("pack create all.json a.txt all.json b.txt ./all.json");
    assert!(run.stderr.contains("a.txt: what the pack holds already is not added again"));
    assert_eq!(folder.text("all.json"), first);

    let folder = folder.with("a.txt", "@...\n....\n");
    let again = "pack create all.json all.json a.txt b.txt c.txt";
    assert!(folder.succeeds(again).stderr.contains("keeps its other level `a`"));
    folder.succeeds(again);
    assert_eq!(level_names(&folder, "all.json"), ["a", "b", "a", "c"]);
}

#[test]
#[cfg(unix)]
fn a_link_is_the_file_that_it_leads_to() {
    let folder = folder();
    std::os::unix::fs::symlink("two.json", folder.path("link.json")).unwrap();
    folder.refuses("convert maze.txt link.json", "a pack of 2 levels");
    folder.refuses("convert two.json link.json --level 1", "not all of it");
    folder.succeeds("pack create link.json two.json link.json maze.txt");
    assert!(folder.path("link.json").is_symlink());
    assert_eq!(level_names(&folder, "two.json"), ["Step", "Bite", "maze"]);
}

#[test]
fn splitting_again_never_mixes_old_files_with_new() {
    let folder = folder();
    folder.succeeds("pack create three.json maze.txt two.json");
    folder.succeeds("pack split three.json parts");
    let folder = folder
        .with("parts/notes.txt", "mine")
        .with("parts/05-settings.json", "{}")
        .with("parts/01-step.json", GOTO)
        .with("parts/draft.json", GOTO);
    folder.refuses("pack split two.json parts", "01-maze.json is one of 3 numbered levels");
    let run = folder.succeeds("pack split two.json parts --force");
    assert_eq!(run.stderr.matches("deleted").count(), 3);
    assert_eq!(
        file_names(&folder, "parts"),
        ["01-step.json", "02-bite.json", "05-settings.json", "draft.json", "notes.txt"]
    );
    folder.succeeds("pack split two.json parts --level 1 --force");
    assert!(folder.path("parts/02-bite.json").exists());
}

#[test]
fn one_edited_part_stops_the_whole_split() {
    let folder = folder();
    folder.succeeds("pack split two.json parts");
    fs::remove_file(folder.path("parts/01-step.json")).unwrap();
    folder.edit("parts/02-bite.json", "Bite", "Bitten");
    folder.refuses("pack split two.json parts", "02-bite.json is not replaced");
}

#[test]
fn a_place_that_takes_no_file_is_named_even_with_force() {
    let folder = folder();
    fs::create_dir_all(folder.path("parts/02-bite.json")).unwrap();
    folder.fails_untouched("pack split two.json parts --force", "it is a folder");
    folder.fails_untouched("pack split two.json goto.json --force", "goto.json is not a folder");
    folder.fails_untouched("convert maze.txt gone/a.pdf --force", "there is no folder gone");
}

#[test]
#[cfg(target_os = "linux")]
fn a_stream_is_written_to_and_never_replaced() {
    let folder = folder().with("log.txt", "earlier\n");
    assert_eq!(folder.succeeds("convert maze.txt /dev/stdout --to txt").stdout, MAZE);
    assert!(folder.succeeds("pack create /dev/stdout maze.txt").stdout.contains("\"pack\""));
    folder.succeeds("convert maze.txt /dev/null --to pdf");
    let log = fs::File::options().append(true).open(folder.path("log.txt")).unwrap();
    let mut command = folder.command("convert maze.txt /dev/stdout --to txt");
    assert!(command.stdout(log).status().unwrap().success());
    assert_eq!(folder.text("log.txt"), format!("earlier\n{MAZE}"));
}
