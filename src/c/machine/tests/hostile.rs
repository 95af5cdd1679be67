//! Source that is damaged, or made to be too large or too deep. None of it may crash gridsmith.

use std::sync::Arc;

use super::cases::cases;
use super::{RightProgram, file, run_both_ways, source};
use crate::c::limits::{MOST_FILES, MOST_SOURCE_BYTES};
use crate::c::{Limits, Machine, Program, Refusal, Source};
use crate::core::random::Random;

/// Each shape is a start, what opens a level, the middle, what closes a level, and an end.
const SHAPES: &[[&str; 5]] = &[
    ["int main() { return ", "(", "1", ")", "; }"],
    ["int main() { return ", "(", "1 1", ")", "; }"],
    ["int main() { return ", "(int)", "1", "", "; }"],
    ["int main() { return ", "(int)(", "1", ")", "; }"],
    ["int main() { int x = 1; return ", "- ", "x", "", "; }"],
    ["int main() { int x = 1; return ", "x + ", "x", "", "; }"],
    ["int main() { int x = 1; return ", "x && ", "x", "", "; }"],
    ["int main() { int x = 1; return ", "x += ", "x", "", "; }"],
    ["int main() { int x = 1; return ", "x ? x, ", "x", " : x", "; }"],
    ["int main() { int x = 1; return ", "x ? x : ", "x", "", "; }"],
    ["int main() { return ", "sizeof ", "1", "", "; }"],
    ["int main() { return ", "__extension__ ", "1", "", "; }"],
    ["int main() { return ", "sizeof(int[", "1", "])", "; }"],
    ["int main() { return ", "(long)(char (*)[", "1", "])0", "; }"],
    ["int main() { return ", "(typeof(", "1", "))1", "; }"],
    ["int main() { return ", "sizeof(struct { int a[", "1", "]; })", "; }"],
    ["int main() { return ", "sizeof(int (*)(int a[", "1", "]))", "; }"],
    ["int main() { return ", "sizeof(enum { A = ", "1", "})", "; }"],
    ["int main() { ", "int a[({ ", "", "1; })];", " }"],
    ["int main() { ", "({ ", "1;", "});", " }"],
    ["int main() { ", "for (({ ", "1;", "});;) break;", " }"],
    ["int f", "(int (", "", "))", "; int main() {}"],
    ["int f", "(int (*g", "()", "))", "; int main() {}"],
    ["int main() { return ", "(int){", "1", "}", "; }"],
    ["int main() { return ", "abs(", "1", ")", "; }"],
    ["int a[1]; int main() { return ", "a[", "0", "]", "; }"],
    ["struct s { struct s *n; } *p; int main() { p", "->n", "", "", "; }"],
    ["int main() ", "{", "", "}", ""],
    ["int main() { ", "if (1) ", ";", "", "}"],
    ["int main() { ", "if (1) { ", "1 1", "}", "}"],
    ["int main() { ", "if (0) ; else ", ";", "", "}"],
    ["int main() { ", "if (0) 1, 2; else ", ";", "", "}"],
    ["int main() { ", "if (0) do ; while (0); else ", ";", "", "}"],
    ["int main() { ", "if (0) (int){1}; else ", ";", "", "}"],
    ["int main() { ", "for (;0;) ", ";", "", "}"],
    ["int main() { ", "do ", ";", "while (0);", "}"],
    ["int main() { ", "a: ", ";", "", "}"],
    ["int ", "(", "x", ")", "; int main() {}"],
    ["int ", "*", "x", "", "; int main() {}"],
    ["int f", "(int (*)", "()", ")", "; int main() {}"],
    ["int f", "(int g", "()", ")", "; int main() {}"],
    ["int f(int ", "(", "*", ")", "); int main() {}"],
    ["int x = ", "{", "1", "}", "; int main() {}"],
    ["", "struct { ", "int x;", "} x;", " int main() {}"],
    ["", "typeof(", "int", ")", " x; int main() {}"],
    ["", "enum { A = sizeof(", "int", ") }", " x; int main() {}"],
    ["#define F(x) x\nint main() { return ", "F(", "1", ")", "; }"],
    ["#if ", "(", "1", ")", "\n#endif\nint main() {}"],
];

/// Compiles and runs whatever it is given, and returns whether it compiled.
fn survives(source: &Source) -> bool {
    let Ok(program) = Program::compile(source) else { return false };
    let limits = Limits { quiet_steps: 30_000, steps: 50_000, output_bytes: 10_000 };
    let input = b"MATRIZ 2 2\nCOBRA 1 1\nFRUTA 0 1\nw\na\ns\n";
    run_both_ways(Machine::new(&Arc::new(program), input[..].into(), limits));
    true
}

/// A test's thread has a stack of 2 MB. A parser that took exponential time would never end here.
#[test]
fn no_depth_overflows_the_stack() {
    for [start, open, middle, close, end] in SHAPES {
        let nested = |depth| {
            source(format!("{start}{}{middle}{}{end}", open.repeat(depth), close.repeat(depth)))
        };
        for depth in [3, 6, 12, 20, 30, 40, 50, 62, 84, 120, 180, 235] {
            survives(&nested(depth));
        }
        assert!(!survives(&nested(3000)), "{open}");
    }
}

#[test]
fn a_source_past_a_limit_is_refused() {
    let numbered = |piece: fn(usize) -> String| (0..5000).map(piece).collect::<String>();
    let many_files = vec![file("a.h", ""); MOST_FILES];
    let comment = file("a.h", format!("/*{}*/", " ".repeat(500_000)));
    let doubling = format!("#define F(x) x x x x\n{}1{}", "F(".repeat(20), ")".repeat(20));
    let deep_and_wide =
        format!("main() {{ {}{}1{}; }}", "(".repeat(45), "1,".repeat(30_000), ")".repeat(45));
    let sources = [
        (source(deep_and_wide), "deeply"),
        (source(doubling), "tokens"),
        (source(" ".repeat(MOST_SOURCE_BYTES + 1)), "bytes"),
        (Source { included: many_files, ..source("") }, "files"),
        (Source { included: vec![comment], ..source("#include \"a.h\"\n".repeat(100)) }, "tokens"),
        (source(format!("struct s {{ {} }};", numbered(|it| format!("int a{it};")))), "as large"),
        (source(format!("main() {{ {} }}", numbered(|it| format!("int a{it};")))), "as large"),
        (
            source(format!(
                "main() {{ switch (1) {{ {} }} }}",
                numbered(|it| format!("case {it}:"))
            )),
            "as large",
        ),
        (source(format!("#define F({}z)", numbered(|it| format!("a{it},")))), "as large"),
        (source(numbered(|it| format!("char a{it}[] = {{[100000000] = 1}};"))), "memory"),
    ];
    for (source, words) in sources {
        let Err(Refusal::Unsupported(note)) = Program::compile(&source) else { panic!("{words}") };
        assert!(note.message.to_string().contains(words), "{}", note.message);
    }
    let refusal = Program::compile(&source("#include \"main.c\"")).unwrap_err();
    assert!(refusal.note().message.to_string().contains("include each other"));
}

/// Splits text into words, and single bytes between them.
fn pieces(text: &[u8]) -> Vec<&[u8]> {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    text.chunk_by(|one, next| in_word(one) && in_word(next)).collect()
}

/// Makes a few changes to a program, with pieces of itself or of another.
fn mutant(texts: &[Vec<u8>], random: &mut Random) -> Vec<u8> {
    const EXTREMES: [&[u8]; 6] =
        [b"0", b"-1", b"2147483647", b"-9223372036854775807L", b"1e308", b"void"];
    let mut own = pieces(&texts[random.below(texts.len())]);
    let others =
        if random.chance(70) { own.clone() } else { pieces(&texts[random.below(texts.len())]) };
    let byte = [random.below(256) as u8];
    for _ in 0..=random.below(3) {
        let at = random.below(own.len());
        let from = random.below(others.len());
        let kind = |piece: &[u8]| (piece[0].is_ascii_digit(), piece[0].is_ascii_alphabetic());
        match random.below(8) {
            0 if own.len() > 1 => drop(own.remove(at)),
            1 => own[at] = &byte,
            2 => drop(own.splice(at..at, others[from..].iter().copied().take(random.below(30)))),
            3 | 4 => {
                let number = own[at..].iter_mut().find(|it| it[0].is_ascii_digit());
                *number.unwrap_or(&mut &byte[..]) = EXTREMES[random.below(EXTREMES.len())];
            }
            _ => {
                own[at] =
                    others[from..].iter().find(|it| kind(it) == kind(own[at])).unwrap_or(&own[at]);
            }
        }
    }
    own.concat()
}

/// `C_MUTANTS=100000 cargo test --release mutants` fuzzes for longer.
#[test]
fn mutants_are_refused_or_run() {
    let count = std::env::var("C_MUTANTS").map_or(200, |it| it.parse().unwrap());
    let written = RightProgram::written().into_iter().map(|it| it.source.units[0].bytes.to_vec());
    let written: Vec<_> = written.collect();
    let small = [cases("refused.txt"), cases("faults.txt")].concat();
    let small: Vec<_> = small.into_iter().map(String::into_bytes).collect();
    let mut compiled = 0;
    for seed in 0..count {
        let text = mutant(if seed % 2 == 0 { &written } else { &small }, &mut Random::new(seed));
        let result = std::panic::catch_unwind(|| survives(&source(&text)));
        compiled +=
            u64::from(result.unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&text))));
    }
    assert!(compiled > count / 10, "only {compiled} got as far as the machine");
}
