//! `run-c`, which needs no compiler.

use crate::support::{Folder, Run};

fn run(body: &str, input: &str) -> (Run, Folder) {
    let program = format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{\n{body}\n}}\n");
    let folder = Folder::new().with("a.c", program).with("secret.txt", "secret");
    (folder.pipe("run-c a.c", input), folder)
}

#[test]
fn a_program_without_a_fault_exits_with_0_whatever_it_returns() {
    let (run, _) = run(r#"int n; scanf("%d", &n); printf("%d\n", 2 * n); return 5;"#, "21");
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "42\n", ""));
}

#[test]
fn a_fault_exits_with_1_and_keeps_the_output() {
    let (run, _) = run("int *p = malloc(4); puts(\"so far\");\nfree(p);\n*p = 1;", "");
    assert_eq!((run.code, &*run.stdout), (1, "so far\n"));
    assert_eq!(
        run.stderr,
        "a.c:6: error: `*p` uses memory that has been freed. [use-after-free]\n\
         a.c:5: note: The memory is freed here, but a pointer to it is used later.\n"
    );
}

#[test]
fn what_cannot_be_run_exits_with_2() {
    for (body, words) in [
        ("return 0", "a.c:4: error: A `;` is missing after `0`. [no-build]"),
        ("long double x;", "That is no fault of the program. [unsupported]"),
    ] {
        let (run, _) = run(body, "");
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains(words), "{}", run.stderr);
    }
    assert_eq!(Folder::new().run("run-c missing.c").code, 2);
}

#[test]
fn a_program_reaches_nothing_beside_it() {
    let (read, _) = run(r#"printf("%p %p", fopen("secret.txt", "r"), getenv("PATH"));"#, "");
    assert_eq!((read.code, &*read.stdout), (0, "(nil) (nil)"));
    for body in [r#"fopen("made", "w");"#, r#"system("echo > made");"#] {
        let (run, folder) = run(body, "");
        assert_eq!(run.code, 2);
        assert!(!folder.path("made").exists());
    }
}

#[test]
fn a_folder_is_one_program() {
    let folder = Folder::new()
        .with(
            "main.c",
            "#include <stdio.h>\n#include \"six.h\"\nint main() { printf(\"%d\", six()); }",
        )
        .with("six.h", "int six(void);")
        .with("six.c", "int six(void) { return 6; }");
    let run = folder.run("run-c .");
    assert_eq!((run.code, &*run.stdout), (0, "6"), "{}", run.stderr);
}
