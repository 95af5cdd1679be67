//! Pictures, pages and boards in other formats.

use std::fs;
use std::path::Path;

use super::{GOTO, MAZE, PACK};
use crate::support::Folder;

const PAGE: &str = include_str!("../../../src/ui/platform/browser/page/page.html");
const EDITED: &str = "it has been edited since";

fn folder() -> Folder {
    let folder = Folder::new().with("goto.json", GOTO).with("two.json", PACK);
    folder.with("maze.txt", MAZE).with("other.txt", "@#\n..\n").with("page.html", PAGE)
}

pub fn released(name: &str) -> Vec<u8> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/unsealed-exports");
    fs::read(fixtures.join(name)).unwrap()
}

#[test]
fn an_export_replaces_an_earlier_one_of_its_kind() {
    let folder = folder();
    for (first, second, output) in [
        ("maze.txt", "other.txt", "a.txt"),
        ("maze.txt", "other.txt", "a.tmj"),
        ("maze.txt", "other.txt", "a.tmx"),
        ("maze.txt", "two.json", "a.code"),
        ("goto.json --letters", "two.json --level 1", "a.pl"),
        ("maze.txt", "goto.json --labels", "a.png"),
        ("maze.txt", "goto.json --answer", "a.svg"),
        ("maze.txt", "two.json", "a.pdf"),
    ] {
        folder.succeeds(&format!("convert {first} {output}"));
        let before = folder.bytes(output);
        folder.succeeds(&format!("convert {second} {output}"));
        assert_ne!(folder.bytes(output), before, "{output}");
        folder.succeeds(&format!("convert {first} {output}"));
    }
    folder.succeeds("publish two.json a.html --page page.html");
    folder.succeeds("publish maze.txt a.html --page a.html");
    folder.succeeds("publish two.json a.html --page page.html");
}

#[test]
fn the_export_of_any_map_can_be_replaced() {
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/snake").read_dir().unwrap();
    let mut maps: Vec<_> =
        shipped.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    for (grid, col) in [("##", 0), ("..", 0), ("#.", 0), ("#.", 1)] {
        let start = format!(r#""start":{{"row":0,"col":{col},"heading":"up"}}"#);
        maps.push(format!(
            r#"{{"kind":"snake","version":1,"name":" <é\n","grid":["{grid}"],{start}}}"#
        ));
    }
    for map in maps {
        let folder = folder().with("map.json", map);
        for ending in ["tmj", "tmx", "txt"] {
            folder.succeeds(&format!("convert map.json a.{ending}"));
            folder.succeeds(&format!("convert maze.txt a.{ending}"));
        }
    }
}

#[test]
fn exports_of_earlier_releases_are_replaced_unless_they_were_added_to() {
    for name in ["map.png", "map.svg", "map.pdf", "map.tmj", "map.tmx", "first-release.tmj"] {
        let folder = folder().with(name, [released(name), b"\nMy note".to_vec()].concat());
        folder.refuses(&format!("convert maze.txt {name}"), EDITED);
        folder.with(name, released(name)).succeeds(&format!("convert maze.txt {name}"));
    }
    let folder = folder().with("a.html", released("published.html"));
    folder.succeeds("publish two.json a.html --page page.html");
    let folder = folder.with("a.html", released("published.html"));
    folder.edit("a.html", "<canvas", "<p>Homework</p><canvas");
    folder.refuses("publish two.json a.html --page page.html", EDITED);
}

#[test]
fn an_export_that_was_edited_is_kept() {
    let layer = r#""layers": [{"type":"objectgroup","name":"Enemies","objects":[]},"#;
    for (source, output, old, new) in [
        ("goto.json", "a.pl", "tamanho", "caminho([]).\ntamanho"),
        ("goto.json", "a.pl", "tamanho", "% For the exam\ntamanho"),
        ("maze.txt", "a.txt", "...\n", "...\n\nMake it harder\n"),
        ("maze.txt", "a.code", "\n", "\nFrom Ann\n"),
        ("maze.txt", "a.tmj", r#""layers": ["#, layer),
        ("maze.txt", "a.tmj", r#""infinite""#, r#""tiledversion": "1.11.0", "infinite""#),
        ("maze.txt", "a.tmx", "</map>", "<objectgroup id=\"3\" name=\"Enemies\"/></map>"),
        ("maze.txt", "a.svg", ">maze</text>", ">Question 3</text>"),
        ("maze.txt", "a.svg", " -->\n", " -->\n<!-- Mine -->"),
    ] {
        let folder = folder();
        let convert = format!("convert {source} {output}");
        folder.succeeds(&convert);
        folder.edit(output, old, new);
        folder.refuses(&convert, EDITED);
    }
}

#[test]
fn other_line_ends_are_no_edit() {
    for (source, output) in [("goto.json", "a.pl"), ("maze.txt", "a.tmx"), ("maze.txt", "a.svg")] {
        let folder = folder();
        folder.succeeds(&format!("convert {source} {output}"));
        let with_crlf = folder.text(output).replace('\n', "\r\n");
        folder.with(output, with_crlf).succeeds(&format!("convert {source} {output}"));
    }
}

#[test]
fn other_peoples_pictures_are_kept() {
    let mut photo = tiny_skia::Pixmap::new(64, 64).unwrap();
    photo.fill(tiny_skia::Color::WHITE);
    let folder = folder()
        .with("photo.png", photo.encode_png().unwrap())
        .with("logo.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><rect/></svg>"#)
        .with("thesis.pdf", "%PDF-1.7\n1 0 obj\n<< /Title (gridsmith) >>\nendobj\n%%EOF");
    folder.succeeds("convert maze.txt marked.pdf");
    let marked =
        [folder.bytes("marked.pdf"), b"\n9 0 obj\n(A note)\nendobj\nstartxref\n0\n%%EOF".to_vec()];
    let folder = folder.with("marked.pdf", marked.concat());
    for name in ["photo.png", "logo.svg", "thesis.pdf", "marked.pdf"] {
        folder.refuses(&format!("convert maze.txt {name}"), EDITED);
    }
}

#[test]
fn an_export_replaces_neither_another_kind_nor_the_file_that_it_is_read_from() {
    let folder = folder().with("solver.pl", "tamanho(1).\ngoto(1,1,f).\ncaminho([(1,1)]).\n");
    folder.succeeds("convert maze.txt a.png");
    folder.refuses("convert maze.txt a.png --to svg", "not a .svg export");
    folder.refuses("convert two.json maze.txt --level 2", "something else");
    folder.refuses("convert a.png a.png --labels --accept", "also an input");
    folder.refuses("convert solver.pl solver.pl", "not 1 other clause");
    folder.succeeds("convert goto.json a.pl");
    folder.succeeds("convert a.pl a.pl --english");
}

#[test]
fn a_refused_tiled_map_gets_no_picture_and_the_users_own_picture_stays() {
    let folder = folder().with("a.tmj", "{}");
    folder.refuses("convert maze.txt a.tmj", EDITED);
    let folder = folder.with("gridsmith-barrier.png", "mine");
    folder.succeeds("convert maze.txt a.tmj --force");
    assert_eq!(folder.text("gridsmith-barrier.png"), "mine");
}

#[test]
fn publish_replaces_only_a_page_that_it_wrote() {
    let folder = folder().with("index.html", "<!doctype html><h1>My games</h1>");
    folder.succeeds("publish two.json edited.html --page page.html");
    folder.edit("edited.html", "<h1>gridsmith", "<h1>Week 3");
    let folder = folder.with("report.html", released("index.html"));
    for name in ["index.html", "edited.html", "page.html", "report.html"] {
        folder.refuses(&format!("publish two.json {name} --page page.html"), "is not a page that");
    }
    folder.succeeds("publish two.json index.html --page page.html --force");
    assert!(folder.text("index.html").contains("gridsmith1:"));
}
