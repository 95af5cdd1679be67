//! `gridsmith cobra`.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::Folder;

const SCRIPT: &str = "MATRIZ 1 3\nCOBRA 0 0\nFRUTA 0 1\nd\na\n";
const OUTPUT: &str = "# * _ \n\n# # _ \n\nGAME OVER\n";

fn class() -> Folder {
    Folder::new()
        .with("test.in", SCRIPT)
        .with("right.txt", OUTPUT)
        .with("windows.txt", OUTPUT.replace(" \n", "\r\n"))
        .with("late.txt", "# * _ \n\n_ # _ \n\n# # _ \n\n")
}

#[test]
fn run_reads_a_file_a_level_or_standard_input_and_a_loss_is_no_failure() {
    let level =
        json!({"kind": "cobra", "version": 1, "script": SCRIPT.lines().collect::<Vec<_>>()});
    let folder = class().with("level.json", level.to_string());
    for arguments in ["cobra run test.in", "cobra run level.json", "cobra run -", "cobra run"] {
        let run = folder.pipe(arguments, SCRIPT);
        assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, OUTPUT, ""));
    }
}

#[test]
fn a_syntax_error_prints_nothing_but_its_place() {
    let run = Folder::new().pipe("cobra run", "MATRIZ 1 3\nCOBRA 0 0\nd\n  jump\n");
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(
        run.stderr.starts_with("<stdin>:4:3: error: `jump` is no instruction"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_fruit_on_the_snake_fails_after_the_frames_before_it() {
    let run = Folder::new().pipe("cobra run", "MATRIZ 1 3\nCOBRA 0 0\nd\nFRUTA 0 1\n");
    assert_eq!((run.code, run.stdout.as_str()), (1, "_ # _ \n\n"));
    assert!(run.stderr.starts_with("<stdin>:4: error:"), "{}", run.stderr);
}

#[test]
fn a_script_past_a_limit_is_refused() {
    let too_long = format!("MATRIZ 1 2\nCOBRA 0 0\n{}", "d\n".repeat(4_999_999));
    for (script, limit) in [("MATRIZ 1025 2", "1,024"), (&too_long, "5,000,000")] {
        let run = Folder::new().pipe("cobra run", script);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(limit), "{}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let folder =
        Folder::new().with("long.in", format!("MATRIZ 99 99 COBRA 0 0 {}", "d ".repeat(999)));
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridsmith"))
        .args(["cobra", "run"])
        .arg(folder.path("long.in"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn compare_judges_a_class_in_json() {
    let run = class().run("cobra compare test.in right.txt windows.txt late.txt --json");
    let lines: Vec<serde_json::Value> =
        run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        lines,
        [
            json!({"file": "right.txt", "same": true, "frame": null, "line": null, "mistake": null}),
            json!({"file": "windows.txt", "same": true, "frame": null, "line": null, "mistake": null}),
            json!({"file": "late.txt", "same": false, "frame": 2, "line": 4, "mistake": "late-growth"}),
        ]
    );
    assert_eq!(run.code, 1);
    assert!(run.stderr.starts_with("windows.txt: warning: the output differs in white space"));
}

#[test]
fn compare_explains_itself_to_people() {
    let run = class().run("cobra compare test.in windows.txt late.txt");
    assert_eq!(
        run.stdout,
        "windows.txt: same, apart from white space\n\
         late.txt:3: differs at script line 4: row 0, col 0 should be snake, but is empty\n  \
         At this step, `d` moves right and eats the fruit.\n  \
         Likely mistake: the snake grows a move late. [late-growth]\n  \
         Keep the tail on the very move that eats.\n\
         1 of 2 outputs right\n"
    );
}

#[test]
fn compare_first_suggests_a_crash_for_an_empty_output_and_names_no_line_of_it() {
    let run = class().pipe("cobra compare test.in -", "");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(lines[0].starts_with("<stdin>: differs at script line 3"), "{lines:?}");
    assert!(lines[1].starts_with("  The program may have crashed."), "{lines:?}");
}

#[test]
fn compare_reads_standard_input_once() {
    let run = class().pipe("cobra compare test.in -", OUTPUT);
    assert_eq!((run.code, run.stdout.as_str()), (0, "<stdin>: same\n"));
    assert_eq!(class().pipe("cobra compare - -", SCRIPT).code, 2);
}

#[test]
fn a_missing_output_does_not_hide_the_others() {
    let run = class().run("cobra compare test.in absent.txt right.txt");
    assert_eq!(run.code, 2);
    assert!(
        run.stdout.starts_with("right.txt: same\n") && run.stderr.starts_with("absent.txt: error")
    );
}

#[test]
fn a_generated_script_runs_to_its_ending_and_states_the_size_of_its_output() {
    for (ending, verdict) in [("win", "YOU WIN\n"), ("body", "GAME OVER\n")] {
        let made = Folder::new()
            .run(&format!("cobra generate --rows 2 --cols 3 --ending {ending} --seed 4"));
        let run = Folder::new().pipe("cobra run", &made.stdout);
        assert!(run.stdout.ends_with(verdict) && run.stderr.is_empty());
        assert!(
            made.stderr.ends_with(&format!("is {} bytes\n", run.stdout.len())),
            "{}",
            made.stderr
        );
    }
}

#[test]
fn generate_tells_an_impossible_ending_from_wrong_usage() {
    for (board, code) in
        [("--rows 2 --cols 2", 1), ("--rows 0 --cols 2", 2), ("--rows 2 --cols 1025", 2)]
    {
        let run = Folder::new().run(&format!("cobra generate {board} --ending tail --seed 1"));
        assert_eq!((run.code, run.stdout.as_str()), (code, ""));
    }
}

#[test]
fn a_json_script_past_the_limit_is_refused_at_its_place() {
    let lines = r#""d","#.repeat(5_000_001);
    let level = format!(r#"{{"kind":"cobra","version":1,"script":[{lines}"d"]}}"#);
    let run = Folder::new().pipe("cobra run", level);
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.starts_with("<stdin>:1:"), "{}", run.stderr);
    assert!(run.stderr.ends_with("the limit is 5,000,000 instructions [too-large]\n"));
}
