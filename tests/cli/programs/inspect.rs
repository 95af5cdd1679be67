//! `gridsmith cobra inspect`.

use serde_json::{Value, json};

use super::{STYLES, lines, source, with_faults, with_styles};
use crate::support::Folder;

/// It starts where a zeroed dummy node lies, crosses an edge, and ends with no verdict.
const SCRIPT: &str = "MATRIZ 3 4\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 2 1\nw\nFRUTA 1 3\nd\nd\n";

fn inspect(folder: &Folder, program: &str) -> Vec<Value> {
    lines(&folder.pipe(&format!("cobra inspect {program} - --json"), SCRIPT))
}

#[test]
fn the_list_is_found_head_first_in_every_style() {
    let snakes = json!([
        [[0, 0]],
        [[0, 0]],
        [[0, 1], [0, 0]],
        [[0, 1], [0, 0]],
        [[2, 1], [0, 1], [0, 0]],
        [[2, 1], [0, 1], [0, 0]],
        [[2, 2], [2, 1], [0, 1]],
        [[2, 3], [2, 2], [2, 1]],
    ]);
    let right = snakes.as_array().unwrap().iter().zip(2..);
    let right: Vec<_> =
        right.map(|(nodes, line)| json!({"line": line, "nodes": nodes, "problem": null})).collect();
    let folder = with_styles();
    for style in STYLES {
        assert_eq!(inspect(&folder, style), right, "{style}");
    }
}

#[test]
fn each_problem_is_marked_from_the_line_where_it_arises() {
    let faults = [
        ("SINGLY_LINKED", "singly-linked", 2),
        ("NO_BACK_POINTER", "broken-link", 6),
        ("DANGLING", "broken-link", 8),
        ("KEEPS_TAIL", "wrong-cells", 8),
        ("array", "no-list", 2),
    ];
    let folder = with_faults(&faults.map(|it| it.0)).with("array.c", source("array.c", ""));
    for (fault, problem, line) in faults {
        let sights = inspect(&folder, &format!("{fault}.c"));
        let first = sights.iter().find(|it| !it["problem"].is_null()).unwrap_or(&Value::Null);
        assert_eq!(json!([first["problem"], first["line"]]), json!([problem, line]), "{fault}");
    }
    let said = folder.pipe("cobra inspect DANGLING.c -", SCRIPT).stderr;
    assert!(said.contains("the `prox` of node #2 points to freed memory"), "{said}");
}

#[test]
fn a_list_that_cannot_be_seen_is_not_accused() {
    let reading =
        "static char all[1 << 16];\nchar *rest = all;\nfread(all, 1, sizeof all - 1, stdin);";
    let ahead = source("ring.c", "").replace("char line[64];", reading).replace(
        "while (fgets(line, sizeof line, input))",
        "for (char *line; (line = strtok(rest, \"\\n\")); rest = NULL)",
    );
    let run = Folder::new().with("ahead.c", ahead).pipe("cobra inspect ahead.c - --json", SCRIPT);
    assert!(run.stderr.contains("could not be checked"), "{}", run.stderr);
    assert!(lines(&run).iter().all(|it| it["problem"].is_null() && it["nodes"].is_null()));
}

#[test]
fn the_list_is_given_as_far_as_the_program_gets() {
    let folder = with_faults(&["CRASH", "SPIN"])
        .with("test.in", "MATRIZ 2 3\nCOBRA 0 0\nFRUTA 1 1\ns\na\nw\n");
    for program in ["CRASH.c", "SPIN.c"] {
        let sights = lines(&folder.run(&format!("cobra inspect {program} test.in --json")));
        assert_eq!(sights.last(), Some(&json!({"line": 4, "nodes": [[1, 0]], "problem": null})));
    }
}
