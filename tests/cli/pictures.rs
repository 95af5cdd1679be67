//! Pictures, sheets and slides from `convert`.

use std::fs;

use crate::support::Folder;

const SCRIPT: &str = "MATRIZ 3 4\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 2 2\ns\nw\n";
const MAP: &str = "########\n#@...#.#\n#.##.#.#\n#.#....#\n#...##.#\n########\n";

fn folder() -> Folder {
    let folder = Folder::new().with("game.in", SCRIPT).with("map.txt", MAP);
    let exam = folder.run("goto generate --size 6 --seed 1 --count 8").stdout;
    folder.with("exam.json", exam)
}

fn written(folder: &Folder, arguments: &str) -> Vec<u8> {
    let run = folder.run(&format!("convert {arguments}"));
    assert_eq!(run.code, 0, "{}", run.stderr);
    fs::read(folder.path(arguments.split(' ').nth(1).unwrap())).unwrap()
}

#[test]
fn a_png_is_the_board_alone_until_a_label_is_asked_for() {
    let folder = folder();
    let width =
        |arguments| u32::from_be_bytes(written(&folder, arguments)[16..20].try_into().unwrap());
    assert_eq!([width("map.txt map.png"), width("game.in game.png")], [8 * 64, 4 * 64]);
    for arguments in ["map.txt a.png --labels", "map.txt a.png --title A", "game.in a.png --step 2"]
    {
        assert!(width(arguments) > 8 * 64, "{arguments}");
    }
    let barriers = |text: &str| text.chars().map(|it| it == '#').collect::<Vec<_>>();
    let read_back = folder.run("convert map.png - --to txt --accept");
    assert_eq!(barriers(&read_back.stdout), barriers(MAP), "{}", read_back.stderr);
}

#[test]
fn a_script_gives_its_last_step_the_chosen_one_or_slides() {
    let folder = folder();
    let svg = |flags: &str| folder.run(&format!("convert game.in - --to svg {flags}")).stdout;
    assert!(svg("").contains(">Line 7 of 7<") && svg("").contains(">game<"));
    assert!(svg("--step 3").contains(">Line 4 of 7<"));
    assert!(folder.run("--lang pt convert game.in - --to svg").stdout.contains(">Linha 7 de 7<"));
    let pages = |arguments| {
        String::from_utf8_lossy(&written(&folder, arguments)).matches("/Type /Page\n").count()
    };
    let scripts = ["game.in a.pdf", "game.in a.pdf --step 2-4", "game.in a.pdf --step 0"];
    assert_eq!(scripts.map(pages), [7, 3, 1]);
    assert!(pages("game.in a.pdf --step 5 --pointers") > 8);
    assert_eq!(["exam.json a.pdf", "map.txt a.pdf"].map(pages), [2, 1]);
}

#[test]
fn a_flag_that_does_not_apply_is_refused_and_nothing_is_written() {
    let long = format!("MATRIZ 1 9\nCOBRA 0 0\n{}", "d\n".repeat(600));
    let folder = folder().with("long.in", long);
    for (arguments, cause) in [
        ("game.in a.svg --step 7", "the steps 0 to 6, so there is no step 7"),
        ("game.in a.svg --step 1-3", "only a .pdf file holds several steps"),
        ("game.in a.png --pointers", "which only a .pdf file holds"),
        ("map.txt a.pdf --pointers", "`--pointers` is for a COBRA script"),
        ("game.in a.pdf --step 3-1", "a rising range"),
        ("game.in a.json --step 1", "`--step` is for pictures"),
        ("map.txt a.json --answer", "`--answer` is for pictures"),
        ("map.txt a.svg --step 1", "this is a snake level"),
        ("exam.json a.pdf --step 1", "`--level N`"),
        ("exam.json a.svg", "or write the whole pack as .pdf"),
        ("long.in a.pdf", "such as 0-499, with `--step`"),
    ] {
        let run = folder.run(&format!("convert {arguments}"));
        assert!(run.code == 2 && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
        assert!(!folder.path(arguments.split(' ').nth(1).unwrap()).exists());
    }
}
