use std::fs;

use serde_json::{Value, json};

use crate::support::Folder;

const PACK: &str = include_str!("../fixtures/version-2/pack.json");
const PAGE: &str = include_str!("../../src/ui/platform/browser/page/page.html");

fn folder() -> Folder {
    Folder::new().with("two.json", PACK).with("maze.txt", "@.\n..\n")
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_pack_is_made_of_levels_and_packs_and_splits_into_the_same_levels() {
    let folder = folder();
    assert_eq!(folder.run("pack create all.json maze.txt two.json --name Mixed").code, 0);
    let split = folder.run("pack split all.json parts");
    let names = ["01-maze.json", "02-step.json", "03-bite.json"];
    assert!(split.stdout.lines().map(|line| &line["parts/".len()..]).eq(names));
    let again = folder.run(&format!("pack create - parts/{} --name Mixed", names.join(" parts/")));
    assert_eq!(again.stdout, fs::read_to_string(folder.path("all.json")).unwrap());
}

#[test]
fn a_pack_that_is_added_to_keeps_its_name() {
    let folder = folder();
    for arguments in ["two.json --name Mixed", "./all.json maze.txt"] {
        assert_eq!(folder.run(&format!("pack create all.json {arguments}")).code, 0);
    }
    let pack = folder.run("convert all.json - --to json").stdout;
    assert!(pack.contains("Mixed") && pack.contains("maze"), "{pack}");
}

#[test]
fn neither_creating_nor_splitting_replaces_a_level() {
    let folder = folder().with("01-step.json", "mine");
    for arguments in [
        "pack create maze.txt two.json",
        "pack create 01-step.json two.json",
        "pack split two.json .",
        "publish two.json two.json",
        "convert two.json two.json --level 1",
    ] {
        assert_eq!(folder.run(arguments).code, 2, "{arguments}");
    }
    for (name, content) in [("maze.txt", "@.\n..\n"), ("01-step.json", "mine"), ("two.json", PACK)]
    {
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), content);
    }
    assert!(!folder.path("02-bite.json").exists());
}

#[test]
fn a_command_for_one_level_needs_its_number() {
    let folder = folder();
    for arguments in [
        "goto solve two.json",
        "cobra run two.json",
        "snake prove two.json",
        "bomber solve two.json",
        "convert two.json - --to pl",
    ] {
        let run = folder.run(arguments);
        assert!(run.code == 2 && run.stderr.contains("--level N"), "{arguments}: {}", run.stderr);
    }
    assert_eq!(folder.run("goto solve two.json --level 1").stdout, "C = [(1,1),(1,2)]\n");
    assert!(folder.run("cobra run --level 2 two.json").stdout.ends_with("YOU WIN\n"));
    assert!(folder.run("goto solve two.json --level 3").stderr.contains("there is no level 3"));
}

#[test]
fn check_and_report_give_a_line_for_each_level() {
    let folder = folder().with("broken.json", PACK.replace("\"F.\"", "\"..\""));
    let run = folder.run("check broken.json maze.txt --json");
    let verdicts: Vec<_> =
        lines(&run.stdout).iter().map(|it| (it.get("level").cloned(), it["ok"].clone())).collect();
    assert_eq!(
        (run.code, verdicts),
        (
            1,
            vec![
                (Some(json!(1)), json!(false)),
                (Some(json!(2)), json!(true)),
                (None, json!(true))
            ]
        )
    );
    assert!(folder.run("check broken.json").stdout.starts_with("broken.json: error: level 1: "));

    let run = folder.run("pack report two.json --json");
    assert_eq!(
        (run.code, &lines(&run.stdout)[0]["reason"]),
        (0, &json!("one legal path, with 0 blanks"))
    );
    let run = folder.run("pack report broken.json");
    assert!(run.code == 1 && run.stdout.lines().nth(1).unwrap().contains("1 error"));
}

#[test]
fn the_report_counts_a_sure_circuit_as_a_win_and_a_board_without_a_path_as_none() {
    let field = json!({
        "kind": "snake", "version": 1, "grid": vec![".".repeat(60); 60],
        "start": {"row": 0, "col": 0, "heading": "right"},
        "fruit": {"simple_lifetime": null, "special_interval": null},
    });
    let no_path = json!({"kind": "goto", "version": 1, "grid": ["<F", "<<"]});
    for (level, win, code) in [(field, "found", 0), (no_path, "none", 1)] {
        let run = Folder::new().pipe("pack report - --json", level.to_string());
        assert_eq!((run.code, &run.json()["win"]), (code, &json!(win)));
    }
}

#[test]
fn a_share_code_is_read_wherever_a_file_is() {
    let folder = folder();
    let code = folder.run("convert two.json - --to code").stdout;
    assert!(code.starts_with("gridsmith1:") && code.lines().count() == 1);
    let link = format!("https://example.org/gridsmith.html#{code}");
    assert_eq!(folder.pipe("convert - -", link).stdout, PACK.replace("\r\n", "\n"));
    let cut = folder.pipe("check", &code[..code.len() - 9]);
    assert!(cut.code == 2 && cut.stderr.contains("[bad-code]"));
}

#[test]
fn codes_that_were_handed_out_still_open() {
    for (line, name) in include_str!("../fixtures/version-2/codes.txt").lines().zip(["Step", "Run"])
    {
        assert_eq!(Folder::new().pipe("check --json", line).json()["name"], name);
    }
}

#[test]
fn publish_fills_the_browser_build_or_says_how_to_get_one() {
    let folder = folder().with("page.html", PAGE);
    assert_eq!(folder.run("publish two.json out.html --page page.html").code, 0);
    let code = folder.run("convert two.json - --to code").stdout;
    assert!(fs::read_to_string(folder.path("out.html")).unwrap().contains(code.trim()));

    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = home.path().join("release/gridsmith.exe");
    for place in ["release", "web"] {
        fs::create_dir(home.path().join(place)).unwrap();
    }
    fs::hard_link(env!("CARGO_BIN_EXE_gridsmith"), &program).unwrap();
    let mut publish = assert_cmd::Command::new(program);
    publish.current_dir(folder.path("")).env_remove("GRIDSMITH_LANG");
    publish.args(["publish", "two.json", "-"]);
    let said = String::from_utf8(publish.assert().code(2).get_output().stderr.clone()).unwrap();
    assert!(said.contains(".ci/build-web") && said.contains("--page"), "{said}");
    for place in ["web", "release"] {
        fs::write(home.path().join(place).join("gridsmith.html"), [place, PAGE].concat()).unwrap();
        assert!(publish.assert().success().get_output().stdout.starts_with(place.as_bytes()));
    }
}
