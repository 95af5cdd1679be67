//! How often `blame` leads to the line that was changed, on mechanical mutants of right programs.
//!
//! The weights in `core::cobra::student::blame` were chosen on the `tuned` programs, and never on
//! the `aside` ones. An argument chooses the programs whose names contain it.

mod support;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use gridsmith::bench::blame::{blame, builds_without_warnings, shuffled};
use support::timed;

/// Each program gets up to this many mutants of each kind.
const MUTANTS_OF_A_KIND: usize = 20;
const OPERATORS: [(&str, &str); 14] = [
    ("==", "!="),
    ("!=", "=="),
    ("<", "<="),
    (">", ">="),
    ("<=", "<"),
    (">=", ">"),
    ("+", "-"),
    ("-", "+"),
    ("&&", "||"),
    ("||", "&&"),
    ("++", "--"),
    ("--", "++"),
    ("%", "/"),
    ("!", ""),
];

struct Mutant {
    kind: &'static str,
    /// Lines count from 1.
    line: usize,
    text: String,
}

#[derive(Default)]
struct Score {
    mutants: u32,
    /// One of the three blamed lines is within two lines of the change.
    near: u32,
    /// The first blamed line is the changed one.
    exact: u32,
}

fn main() {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/styles");
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let mut scores: BTreeMap<String, Score> = BTreeMap::new();
    let mut times = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap().to_string_lossy();
        if !name.contains(&wanted) {
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(blame(&text).is_none(), "{name} is accused, though it is right");
        let group = name.split('-').next().unwrap();
        for mutant in sample(mutants(&text)) {
            let (blamed, time) = timed(|| blame(&mutant.text));
            let Some(blamed) = blamed else { continue };
            times.push(time);
            let is_near = blamed.lines.iter().any(|line| line.abs_diff(mutant.line) <= 2);
            let effect = if blamed.has_fault { "pointers or memory" } else { "only the output" };
            for row in
                [format!("{group}: {effect}"), format!("{group}, by change: {}", mutant.kind)]
            {
                let score = scores.entry(row).or_default();
                score.mutants += 1;
                score.near += u32::from(is_near);
                score.exact += u32::from(blamed.lines.first() == Some(&mutant.line));
            }
            if !is_near {
                let line = mutant.text.lines().nth(mutant.line - 1).unwrap().trim();
                eprintln!(
                    "missed {name}:{} ({}, {effect}) {line} {:?}",
                    mutant.line, mutant.kind, blamed.lines
                );
            }
        }
    }
    for (row, Score { mutants, near, exact }) in scores {
        let [near, exact] = [near, exact].map(|count| f64::from(100 * count) / f64::from(mutants));
        println!(
            "{row:<40} {mutants:>4} mutants, {near:>3.0} % near, {exact:>3.0} % first and exact"
        );
    }
    times.sort();
    let at = |percent: usize| {
        times.get((times.len().max(1) - 1) * percent / 100).map_or(0.0, Duration::as_secs_f64)
    };
    println!(
        "grading a mutant: median {:.2} s, 95th centile {:.2} s, slowest {:.2} s",
        at(50),
        at(95),
        at(100)
    );
}

/// Takes the same few of each kind on every machine. A student would notice one that warns.
fn sample(mutants: Vec<Mutant>) -> Vec<Mutant> {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    let mut taken = Vec::new();
    for mutant in shuffled(mutants) {
        let count = counts.entry(mutant.kind).or_default();
        if *count < MUTANTS_OF_A_KIND && builds_without_warnings(&mutant.text) {
            *count += 1;
            taken.push(mutant);
        }
    }
    taken
}

fn mutants(text: &str) -> Vec<Mutant> {
    let lines: Vec<_> = text.lines().collect();
    let words: Vec<_> = lines.iter().map(|line| tokens(line)).collect();
    let is_field = |line: &[&str], at: usize| at > 0 && ["->", "."].contains(&line[at - 1]);
    let names = |lines: &[Vec<&'_ str>], are_fields: bool| {
        let mut names = std::collections::BTreeSet::new();
        for line in lines {
            let found =
                (0..line.len()).filter(|&at| is_name(line[at]) && is_field(line, at) == are_fields);
            names.extend(found.map(|at| line[at].to_owned()));
        }
        names
    };
    let fields = names(&words, true);
    let is_statement = |line: &str| line.starts_with("  ") && line.ends_with(';');
    let mut mutants = Vec::new();
    for (index, line) in
        words.iter().enumerate().filter(|&(index, _)| lines[index].starts_with("  "))
    {
        let mut add = |kind, new: String, replaced: usize| {
            let text = [&lines[..index], &[&*new], &lines[index + replaced..]].concat().join("\n");
            mutants.push(Mutant { kind, line: index + 1, text });
        };
        if is_statement(lines[index]) {
            add("a line left out", "{}".into(), 1);
            if is_statement(lines[index + 1]) {
                add("two lines swapped", format!("{}\n{}", lines[index + 1], lines[index]), 2);
            }
        }
        let nearby = names(&words[index.saturating_sub(4)..words.len().min(index + 5)], false);
        for (at, &token) in line.iter().enumerate() {
            let (kind, others): (_, Vec<String>) = match token.parse::<i32>() {
                Ok(number) => (
                    "a number or size",
                    [number - 1, number + 1].map(|it| format!("({it})")).into(),
                ),
                _ if token == "sizeof" => ("a number or size", vec!["8 + 0 * sizeof".into()]),
                _ if is_field(line, at) => ("another field", fields.iter().cloned().collect()),
                _ if is_name(token) => ("another variable", nearby.iter().cloned().collect()),
                _ => (
                    "an operator",
                    OPERATORS.iter().filter(|it| it.0 == token).map(|it| it.1.into()).collect(),
                ),
            };
            for new in others.iter().filter(|&new| new != token) {
                add(kind, [&line[..at], &[new], &line[at + 1..]].concat().concat(), 1);
            }
        }
    }
    mutants
}

fn is_name(token: &str) -> bool {
    let keywords =
        "if else while for do return break continue int char void struct const case switch";
    token.starts_with(|it: char| it.is_alphabetic()) && !keywords.split(' ').any(|it| it == token)
}

/// Splits a line so that the pieces, joined, are the line again.
fn tokens(line: &str) -> Vec<&str> {
    let token = r#""(\\.|[^"\\])*"|'(\\.|[^'\\])*'|/[/*].*|\w+|->|\+\+|--|&&|\|\||[-+<>=!]=|."#;
    regex_lite::Regex::new(token).unwrap().find_iter(line).map(|it| it.as_str()).collect()
}
