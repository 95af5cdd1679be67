//! A reader that leaves early changes no exit status.

use crate::support::Folder;

const LOOPING: &str = r#"{"kind":"goto","version":1,"grid":["vF","^<"]}"#;
const WALLED: &str = r#"{"kind":"bomber","version":1,"grid":["g1 . . . g2"]}"#;

#[test]
fn every_verdict_outlives_a_closed_pipe() {
    let folder = Folder::new()
        .with("ok.in", "MATRIZ 1 2 COBRA 0 0 FRUTA 0 1 d")
        .with("bad.in", "MATRIZ 2 2 COBRA 0 0 FRUTA 1 1 d FRUTA 1 0")
        .with("right.txt", "# * # # YOU WIN")
        .with("wrong.txt", "# * GAME OVER")
        .with("looping.json", LOOPING)
        .with("walled.json", WALLED)
        .with("alley.txt", "#####\n#@..#\n#####\n")
        .with("open.txt", "@...\n....\n");
    for (arguments, status) in [
        ("check ok.in ok.in", 0),
        ("check bad.in ok.in", 1),
        ("check ok.in bad.in --json", 1),
        ("check ok.in missing.json", 2),
        ("cobra run ok.in", 0),
        ("cobra run bad.in", 1),
        ("cobra compare ok.in right.txt right.txt", 0),
        ("cobra compare ok.in right.txt wrong.txt", 1),
        ("cobra compare ok.in right.txt missing.txt --json", 2),
        ("cobra generate --rows 3 --cols 3 --ending win", 0),
        ("convert ok.in -", 0),
        ("goto solve looping.json", 1),
        ("snake prove alley.txt", 1),
        ("snake autoplay open.txt --games 3", 0),
        ("bomber solve walled.json", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = folder.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(folder.run(arguments).code, status, "{arguments}");
        assert_eq!(ended.status.code(), Some(status), "{arguments}, into a closed pipe");
        assert!(status != 0 || ended.stderr.is_empty(), "{arguments} is not quiet");
    }
}
