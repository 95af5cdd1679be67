use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Assignment, Entry, Game, HandIn, find};

const SNAKE: &[u8] = b"int main(void) { puts(\"GAME OVER\"); }";
const SCRATCH: &[u8] = b"int main(void) { return 0; }";
const CALLER: &[u8] =
    b"#include \"list.h\"\nint main() { play(); /* draw(); */ puts(\"YOU WIN\"); }";
const LIBRARY: &[u8] = b"#include \"list.h\"\nint play(void) { return size; }";
const HEADER: &[u8] = b"extern int size;\nint play(void);";
const ELF: &[u8] = b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0\x3E\0 GAME OVER";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zip(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn hand_ins(files: Files, assignment: &Assignment) -> Vec<HandIn> {
    let files = files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.into()));
    find(&Entry::in_memory("given", files), assignment).unwrap().hand_ins
}

/// Each hand-in as its student and its files, with a `?` for each note.
fn summary(hand_ins: &[HandIn]) -> Vec<String> {
    let line = |it: &HandIn| {
        let doubts = "?".repeat(it.notes.len());
        format!("{}: {}{doubts}", it.student.label(), it.file_names().join(" "))
    };
    hand_ins.iter().map(line).collect()
}

fn found(files: Files) -> Vec<String> {
    summary(&hand_ins(files, &Assignment::default()))
}

#[test]
fn one_hand_in_is_one_row_whatever_it_holds() {
    let inner = zip(&[("deep.zip", &zip(&[("a/snake.c", SNAKE), ("__MACOSX/a/x.c", SNAKE)]))]);
    let class: Files = &[
        ("LEIAME.txt", b"echo gcc"),
        ("ann/task01/hello.c", SCRATCH),
        ("ann/task06/snake.c", SNAKE),
        ("bob/a.c", SCRATCH),
        ("bob/snake.c", SNAKE),
        ("cat/work.zip", &inner),
        ("dan/snake.c.txt", SNAKE),
        ("eve/report.pdf", b"%PDF"),
        ("fay.rar", b"Rar!"),
        ("gus/old/snake.c", SNAKE),
        ("gus/snake.c", SNAKE),
        ("hal/a.out", ELF),
        ("ivy.c", b""),
        ("joe/work.zip", b"damaged"),
    ];
    let right = [
        "ann: task06/snake.c",
        "bob: snake.c",
        "cat: work.zip/deep.zip/a/snake.c",
        "dan: snake.c.txt",
        "eve: ?",
        "fay: ??",
        "gus: snake.c?",
        "hal: a.out",
        "ivy: ivy.c",
        "joe: ?",
    ];
    assert_eq!(found(class), right);
    let wrapped: Vec<_> = class.iter().map(|it| format!("class/{}", it.0)).collect();
    let wrapped: Vec<_> = wrapped.iter().zip(class).map(|(name, it)| (&**name, it.1)).collect();
    assert_eq!(found(&[("class.zip", &zip(&wrapped))]), right);
}

#[test]
fn a_students_own_folder_is_no_class() {
    let own = |files: Files, right: &str| assert_eq!(found(files), [format!("given: {right}")]);
    own(&[("Makefile", b""), ("snake.c", SNAKE), ("try.c", SCRATCH), ("prog", ELF)], "snake.c");
    own(&[("task01/hello.c", SCRATCH), ("task06/a.c", SNAKE)], "task06/a.c");
    own(&[("a.c", CALLER), ("b.c", LIBRARY), ("list.h", HEADER)], "a.c b.c list.h");
    assert_eq!(
        found(&[("ann.north/snake.c", SNAKE), ("ann.south/snake.c", b"int main( {")]).len(),
        2
    );
    assert_eq!(
        found(&[("task6-ann/a.c", SNAKE), ("task6-bob/a.c", SNAKE), ("Makefile", b"")]).len(),
        2
    );
}

#[test]
fn a_program_takes_what_it_needs_and_nothing_else() {
    let files: Files = &[
        ("src/main.c", CALLER),
        ("src/list.c", LIBRARY),
        ("src/list - Copy.c", LIBRARY),
        ("src/size.c", b"#define N 3\nint size = N;"),
        ("src/draw.c", b"void draw(void) { oops }"),
        ("include/list.h", HEADER),
    ];
    assert_eq!(found(files), ["given: src/main.c src/list.c src/size.c include/list.h?"]);
}

#[test]
fn a_loose_file_gets_neither_another_students_program_nor_the_graders_data() {
    let greedy = b"#include \"bob.c\"\n#include \"marks.csv\"\nint main() {}";
    let files: Files = &[("ann.c", greedy), ("bob.c", SNAKE), ("marks.csv", b"9")];
    assert_eq!(found(files), ["ann: ann.c", "bob: bob.c"]);
}

#[test]
fn the_task_is_found_at_any_depth_and_nothing_is_taken_in_its_place() {
    let files: Files =
        &[("ann/repo/Task06/a.c", SNAKE), ("ann/task05/a.c", SNAKE), ("bob/task05/a.c", SNAKE)];
    let assignment = Assignment { task: Some("./task06/".into()), ..Assignment::default() };
    assert_eq!(summary(&hand_ins(files, &assignment)), ["ann: repo/Task06/a.c", "bob: ?"]);
}

#[test]
fn moodles_layouts_give_each_student_once_and_in_order() {
    let files: Files = &[
        ("Zé D'Ávila, Jr._7_assignsubmission_file_/snake.c", SNAKE),
        ("Bia_12_assignsubmission_file/snake.c", SNAKE),
        ("Bia_12_assignsubmission_onlinetext/onlinetext.html", b""),
        ("Bia_9_assignsubmission_file/snake.c", SNAKE),
        ("A\u{301}lvaro_101_assignsubmission_file_main.c", CALLER),
        ("A\u{301}lvaro_101_assignsubmission_file_list.c", LIBRARY),
    ];
    let right = [
        "Álvaro (101): main.c list.c",
        "Bia (9): snake.c",
        "Bia (12): Bia_12_assignsubmission_file/snake.c",
        "Zé D'Ávila, Jr. (7): snake.c",
    ];
    assert_eq!(found(files), right);
}

#[test]
fn a_zip_cannot_lead_outside_or_unpack_without_end() {
    let outside = zip(&[("../a.c", SNAKE), ("/b.c", SNAKE), ("c/../../d.c", SNAKE)]);
    let huge = zip(&[("snake.c", &vec![b' '; (64 << 20) + 1])]);
    let deep = (0..4).fold(zip(&[("snake.c", SNAKE)]), |inner, _| zip(&[("a.zip", &inner)]));
    let files: Files = &[("a.zip", &outside), ("b.zip", &huge), ("c.zip", &deep), ("d.c", SNAKE)];
    let hand_ins = hand_ins(files, &Assignment::default());
    let last_notes: Vec<_> = hand_ins.iter().filter_map(|it| it.notes.last()).collect();
    assert_eq!(summary(&hand_ins), ["a: ???", "b: ??", "c: ?", "d: d.c"]);
    for (note, cause) in
        last_notes.iter().zip(["leads outside", "64 MiB", "too many folders or zips"])
    {
        assert!(note.contains(cause), "{note}");
    }
}

#[test]
fn a_solver_takes_the_files_that_it_loads() {
    let files: Files = &[
        ("ann/a.pl", b":- [moves].\ncaminho(C) :- goto(1,1,C)."),
        ("ann/moves.pl", b"move(c)."),
        ("ann/week1.pl", b"parent(a, b)."),
        ("bob.pl", b"caminho([])."),
    ];
    let game = Game::Goto { predicate: "caminho".into() };
    let hand_ins = hand_ins(files, &Assignment { game, ..Assignment::default() });
    assert_eq!(summary(&hand_ins), ["ann: a.pl moves.pl", "bob: bob.pl"]);
}

#[cfg(target_os = "linux")]
#[test]
fn on_disk_a_link_is_not_followed_and_any_name_is_taken() {
    use std::os::unix::ffi::OsStrExt;

    let (class, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::write(other.path().join("model.c"), SNAKE).unwrap();
    let [ann, joao] =
        [&b"ann"[..], b"Jo\xE3o"].map(|name| class.path().join(std::ffi::OsStr::from_bytes(name)));
    for folder in [&ann, &joao] {
        std::fs::create_dir(folder).unwrap();
    }
    std::os::unix::fs::symlink(other.path().join("model.c"), ann.join("snake.c")).unwrap();
    std::fs::write(joao.join("snake.c"), SNAKE).unwrap();
    let found = find(&Entry::on_disk(class.path()).unwrap(), &Assignment::default()).unwrap();
    assert_eq!(summary(&found.hand_ins), ["ann: ?", "Jo\u{FFFD}o: snake.c"]);
}
