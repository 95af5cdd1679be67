//! How `check` and `convert` scale, and how quickly a file past the limits is answered.

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use support::{GRIDSMITH, drain, median, milliseconds, report};

/// Sides whose boards differ tenfold in cells.
const SIDES: [usize; 2] = [324, 1024];
/// Just within the limit of a file.
const NEARLY_TOO_MANY_BYTES: usize = (64 << 20) - 4096;

/// Gives a file with the cells of a board of this side.
type Maker<'a> = &'a dyn Fn(usize) -> Vec<u8>;

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    scaling(folder.path());
    mazes(folder.path());
    limits(folder.path());
}

fn scaling(folder: &Path) {
    let snake = ["json", "txt", "tmj", "tmx", "png"];
    for (game, text, endings) in [
        ("Snake map", text_grid as fn(usize) -> String, &snake[..]),
        ("goto board", goto_level, &["json", "pl", "png"]),
        ("COBRA script", script, &["json", "cobra"]),
    ] {
        for ending in endings {
            let [small, large] = SIDES.map(|side| {
                let (source, output) =
                    (folder.join("source"), folder.join(format!("out.{ending}")));
                fs::write(&source, text(side)).expect("the input is written");
                let convert = time(
                    Command::new(GRIDSMITH).args(["convert", "--force"]).args([&source, &output]),
                );
                let check = (*ending != "png")
                    .then(|| time(Command::new(GRIDSMITH).arg("check").arg(&output)));
                (convert, check)
            });
            compare(&format!("convert a {game} to .{ending}"), small.0, large.0);
            if let Some((small, large)) = small.1.zip(large.1) {
                compare(&format!("check a {game} in .{ending}"), small, large);
            }
        }
    }
}

/// The formats that are only read.
fn mazes(folder: &Path) {
    let listed = |side: usize, separator: &str| {
        let bit = |symbol| if symbol == '#' { "1" } else { "0" };
        let row = |row: &str| row.chars().map(bit).collect::<Vec<_>>().join(",");
        text_grid(side).lines().map(row).collect::<Vec<_>>().join(separator)
    };
    let ldtk = |side| {
        let layer = format!(r#""__type":"IntGrid","__cWid":{side},"__cHei":{side}"#);
        format!(r#"{{"layerInstances":[{{{layer},"intGridCsv":[{}]}}]}}"#, listed(side, ","))
    };
    // As many boards as make the cells of one of this side.
    let boards = |side: usize, board: &str| board.repeat(side * side / 900);
    let sokoban = format!(
        "; a\n{0}\n#@${1:26}#\n{2}{0}\n\n",
        "#".repeat(30),
        "",
        format!("#{:28}#\n", "").repeat(27)
    );
    let makers: [(&str, Maker); 6] = [
        ("a table", &|side| listed(side, "\n").into()),
        ("an array", &|side| format!("[[{}]]", listed(side, "],\n[")).into()),
        ("an LDtk level", &|side| ldtk(side).into()),
        ("a Sokoban collection", &|side| boards(side, &sokoban).into()),
        ("a Google Snake list", &|side| boards(side, "30x30 W1,1 W5,7 S3,3\n").into()),
        ("a picture", &|side| picture(side, 4)),
    ];
    for (what, make) in makers {
        let [small, large] = SIDES.map(|side| {
            let source = folder.join("source");
            fs::write(&source, make(side)).expect("the input is written");
            time(Command::new(GRIDSMITH).arg("check").arg(&source))
        });
        compare(&format!("check {what}"), small, large);
    }
}

fn picture(side: usize, pitch: usize) -> Vec<u8> {
    let (grid, width, mut bytes) = (text_grid(side), side * pitch, Vec::new());
    let symbol =
        |pixel: usize| grid.as_bytes()[pixel / width / pitch * (side + 1) + pixel % width / pitch];
    let pixels: Vec<_> =
        (0..width * width).map(|it| if symbol(it) == b'#' { 0 } else { 255 }).collect();
    let writer = png::Encoder::new(&mut bytes, width as u32, width as u32).write_header();
    writer.and_then(|mut it| it.write_image_data(&pixels)).expect("memory takes every write");
    bytes
}

fn time(command: &mut Command) -> f64 {
    milliseconds(median(3, || drain(command)))
}

fn compare(work: &str, small: f64, large: f64) {
    report(&format!("{work}, 10 × the size ({large:.0} ms)"), large / small, "×", 13.0);
}

fn text_grid(side: usize) -> String {
    let symbol = |row, col| if row % 4 == 2 && col % 7 > 2 { '#' } else { '.' };
    (0..side).flat_map(|row| (0..side).map(move |col| symbol(row, col)).chain(['\n'])).collect()
}

/// The path runs up the first column, and every other arrow leaves the board.
fn goto_level(side: usize) -> String {
    let row = |row| if row == 0 { "F" } else { "^" }.to_owned() + &">".repeat(side - 1);
    let grid: Vec<_> = (0..side).map(row).collect();
    serde_json::json!({ "kind": "goto", "version": 1, "grid": grid }).to_string()
}

fn script(side: usize) -> String {
    "MATRIZ 9 9\nCOBRA 0 0\n".to_owned() + &"d\n".repeat(side * side)
}

fn limits(folder: &Path) {
    let goto = r#"{"kind":"goto","version":1,"#;
    let script = r#"{"kind":"cobra","version":1,"script":["MATRIZ 9 9","COBRA 0 0","#;
    let tiled = r#"{"width":9,"height":9,"layers":["#;
    let layer = format!(r#"{tiled}{{"type":"tilelayer","#);
    let map = r#"<map width="9" height="9">"#;
    let run = |work: &str, status: i32, bytes: Vec<u8>| {
        let path = folder.join("huge");
        fs::write(&path, bytes).expect("the input is written");
        let time = median(3, || assert_eq!(check_within_a_gibibyte(&path), Some(status), "{work}"));
        report(work, milliseconds(time), "ms", 1000.0);
    };
    for (what, start, piece, end) in [
        ("numbers under an unknown key", &*format!(r#"{goto}"grid":["F"],"x":["#), "0,", "0]}"),
        ("JSON grid rows", &format!(r#"{goto}"grid":["#), r#"".","#, r#""."]}"#),
        ("one JSON grid row", &format!(r#"{goto}"grid":[""#), ".", r#""]}"#),
        ("JSON keys", goto, r#""":0,"#, r#""grid":["F"]}"#),
        ("JSON nesting", &format!(r#"{goto}"x":"#), "[", ""),
        ("cut-off JSON", &format!(r#"{goto}"x":["#), "1000000,", ""),
        ("JSON script lines", script, r#""d","#, r#""d"]}"#),
        ("COBRA moves", "MATRIZ 9 9 COBRA 0 0 ", "d\n", ""),
        ("Prolog nesting", "size(3). goto", "(", ""),
        ("text grid rows", "", "#\n", ""),
        ("table rows", "", "0,1\r\n", ""),
        ("array rows", "[", "[0,1,0],", "[0,1,0]]"),
        ("Google Snake boards", "", "1024x1024 W1,1\n", ""),
        (
            "LDtk cells",
            r#"{"layerInstances":[{"__type":"IntGrid","__cWid":9,"__cHei":9,"intGridCsv":["#,
            "0,",
            "0]}]}",
        ),
        ("Google Snake walls, cut off", "9x9 ", "W1,1 ", "W"),
        ("Tiled cells", &format!(r#"{layer}"data":["#), "0,", "0]}]}"),
        ("Tiled layers", tiled, "{},", "{}]}"),
        ("XML nesting", map, "<group>", ""),
        (
            "XML cells",
            &format!(r#"{map}<layer><data encoding="csv">"#),
            "0,",
            "0</data></layer></map>",
        ),
    ] {
        run(&format!("refuse 64 MiB of {what}"), 2, filled(start, piece, end));
    }
    // The longest lists that the first pass lets through.
    let list = |start: &str, entry: &str| {
        format!("{start}{}{entry}]}}", format!("{entry},").repeat(8_300_000)).into_bytes()
    };
    run("refuse 8,300,000 JSON grid rows", 2, list(&format!(r#"{goto}"grid":["#), r#"".""#));
    run("refuse 8,300,000 JSON script lines", 2, list(script, r#""d""#));
    run(
        "keep 8,300,000 numbers under an unknown key",
        0,
        list(&format!(r#"{goto}"grid":["F"],"x":["#), "0"),
    );
    let table = ("0,".repeat(1010) + "\n").repeat(1010) + "Next\n";
    run("refuse 8 tables of 1,020,100 cells", 2, table.repeat(8).into_bytes());
    run("refuse a picture of 8,192 pixels a side", 2, picture(1024, 8));
    run("refuse 64 MiB of noise", 2, noise());
    let bomb = format!(r#"{layer}"compression":"zlib","data":"{}"}}]}}"#, packed_zeros());
    run("refuse a layer that unpacks to 1 GiB", 2, bomb.into_bytes());
}

fn filled(start: &str, piece: &str, end: &str) -> Vec<u8> {
    [start, &piece.repeat(NEARLY_TOO_MANY_BYTES / piece.len()), end].concat().into_bytes()
}

fn noise() -> Vec<u8> {
    let scrambled =
        |index: u32| index.wrapping_mul(index).wrapping_mul(0x9E37_79B9).to_be_bytes()[0];
    (0..NEARLY_TOO_MANY_BYTES as u32).map(scrambled).collect()
}

fn packed_zeros() -> String {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::copy(&mut std::io::Read::take(std::io::repeat(0), 1 << 30), &mut encoder)
        .expect("packing works");
    BASE64_STANDARD.encode(encoder.finish().expect("packing works"))
}

/// The exit status of `check`. Only on Linux is its memory held to 1 GiB.
fn check_within_a_gibibyte(path: &Path) -> Option<i32> {
    let mut command = Command::new(GRIDSMITH);
    if cfg!(target_os = "linux") {
        command = Command::new("sh");
        command.args(["-c", r#"ulimit -v 1048576 && exec "$@""#, "sh", GRIDSMITH]);
    }
    command.arg("check").arg(path).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().expect("the program starts").code()
}
