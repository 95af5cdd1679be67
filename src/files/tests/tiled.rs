use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::snake::Start;

/// The second is a flipped tile, and the third a flip of no tile.
const CELLS: [u32; 6] = [0, 0x8000_0007, 0xF000_0000, 1, 0, 300];
const CSV: &str = "0,2147483655,4026531840,\n1,0,300";
const ROWS: [&str; 2] = [".#.", "#.#"];

pub fn tmj(layers: &str) -> String {
    format!(
        r#"{{"width":3, "height":2, "tilewidth":8, "tileheight":8, "orientation":"orthogonal",
        "infinite":false, "tilesets":[{{"firstgid":1, "source":"missing.tsx"}}],
        "layers":[{layers}]}}"#
    )
}

pub fn tmx(layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE map SYSTEM "map.dtd">
        <map width="3" height="2" tilewidth="8" tileheight="8" orientation="orthogonal" infinite="0">
        <tileset firstgid="1" source="missing.tsx"/>{layers}</map>"#
    )
}

fn layer(name: &str, cells: &str) -> String {
    format!(r#"{{"type":"tilelayer", "name":"{name}", "data":[{cells}]}}"#)
}

pub fn csv_maps() -> [String; 2] {
    [
        tmj(&layer("Walls", CSV)),
        tmx(&format!(r#"<layer><data encoding="csv">{CSV}</data></layer>"#)),
    ]
}

pub fn packed_maps(cells: &[u32], compression: &str) -> [String; 2] {
    let bytes: Vec<_> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        _ => packed = bytes,
    }
    let data = BASE64_STANDARD.encode(packed);
    let escaped = data.replace('/', "\\/");
    [
        tmj(&format!(
            r#"{{"type":"tilelayer", "compression":"{compression}", "data":"{escaped}"}}"#
        )),
        tmx(&format!(
            "<layer><data encoding='base64' compression='{compression}'>\n {data}\n</data></layer>"
        )),
    ]
}

#[test]
fn every_encoding_gives_the_same_barriers() {
    let elements =
        CELLS.map(|cell| format!(r#"<tile gid="{cell}"/>"#)).concat().replace(r#" gid="0""#, "");
    let packed = ["", "zlib", "gzip"].into_iter().flat_map(|it| packed_maps(&CELLS, it));
    for text in
        packed.chain(csv_maps()).chain([tmx(&format!("<layer><data>{elements}</data></layer>"))])
    {
        let (map, warnings) = read_map(&text, None);
        assert_eq!(rows(&map), ROWS, "{text}");
        assert_eq!(warnings, ["no-start"]);
    }
}

#[test]
fn layers_in_groups_are_chosen_by_unique_paths() {
    let inner = [layer("Walls", "0,1,0,0,0,0"), layer("Walls", "0,0,1,0,0,0"), layer("Ice", CSV)];
    let group = format!(r#"{{"type":"group", "name":"Cave", "layers":[{}]}}"#, inner.join(","));
    let text = tmj(&format!("{},{group}", layer("Walls", "1,0,0,0,0,0")));
    let paths = ["Walls", "Cave/Walls", "Cave/Walls (2)", "Cave/Ice"].map(String::from);
    let asked = |layer| match import(&text, layer) {
        Err(ImportError::Question(_, preview)) => preview.drawing.layers.taken_paths(),
        other => panic!("{other:?}"),
    };
    assert_eq!(asked(None), paths[..3]);
    for (path, first_row) in paths.iter().zip(["#..", ".#.", "..#", ".#."]) {
        assert_eq!(rows(&read_map(&text, Some(path)).0)[0], first_row);
    }
    assert_eq!(
        import(&text, Some("ice")).unwrap().warnings[0].message,
        "only the layer `Cave/Ice` is carried over, not `Walls`, `Cave/Walls`, `Cave/Walls (2)`"
    );
    assert_eq!(asked(Some("walls")), paths[..2]);
    let Err(ImportError::Unreadable(missing)) = import(&text, Some("Sky")) else { panic!() };
    assert!(missing.message.contains("`Sky`") && missing.message.contains("`Cave/Ice`"));
}

#[test]
fn an_object_called_start_is_the_start() {
    let map = |object: &str| {
        let tiles = format!(r#"<layer name="A"><data encoding="csv">{CSV}</data></layer>"#);
        let text =
            tmx(&format!(r#"<group name="G">{tiles}<objectgroup>{object}</objectgroup></group>"#));
        let (map, warnings) = read_map(&text, Some("G/A"));
        (map.start, warnings)
    };
    let heading = r#"<properties><property name="heading" value="Up"/></properties>"#;
    let start = Start { at: Position::new(1, 1), heading: Direction::Up };
    assert_eq!(
        map(&format!(r#"<object name="Start" x="9" y="15">{heading}</object>"#)),
        (start, vec![])
    );
    let tile = format!(
        r#"<object class="start" gid="1" x="8" y="16" width="8" height="8">{heading}</object>"#
    );
    assert_eq!(map(&tile), (start, vec!["not-imported"]));
    for object in [r#"<object name="start" x="-1" y="0"/>"#, r#"<object name="Door"/>"#] {
        assert_eq!(map(object).1, ["not-imported", "no-start"]);
    }
}

#[test]
fn custom_properties_are_named_as_left_behind() {
    let [json, xml] = csv_maps();
    for text in [
        json.replace(r#""name""#, r#""properties":[{}], "name""#),
        xml.replace("<layer>", "<properties><property name='music'/></properties><layer>"),
    ] {
        assert!(import(&text, None).unwrap().warnings[0].message.contains("custom properties"));
    }
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    let changed = |from: &'static str, to: &'static str| csv_maps().map(|it| it.replace(from, to));
    for (texts, word) in [
        (packed_maps(&CELLS, "zstd"), "zstd"),
        (changed("orthogonal", "hexagonal"), "hexagonal"),
        ([tmj(""), tmx("")], "no tile layer"),
        (changed("300", "-1"), "`-1` is no tile number"),
        (changed(",300", ""), "5 cells"),
        (changed("300", "1,1"), "limit of 6 cells"),
        (packed_maps(&vec![0; 100_000], "zlib"), "limit of 6 cells"),
        (csv_maps().map(|it| it[..it.len() - 30].to_owned()), "cut off"),
        ([r#"{"type":"tileset","tilewidth":8}"#.into(), "<tileset/>".into()], "tileset"),
    ] {
        for text in texts {
            assert!(refusal(&text).message.contains(word), "{word}: {}", refusal(&text));
        }
    }
}

#[test]
fn absurd_maps_meet_a_limit() {
    let attributes: Vec<_> = (0..65).map(|number| format!("a{number}=''")).collect();
    for (text, code) in [
        (tmj("").replace(":3", ":4000000000"), "too-large"),
        (tmx(&("<group>".repeat(50_000) + &"</group>".repeat(50_000))), "too-deep"),
        (tmj(&(r#"{"layers":["#.repeat(200) + &"]}".repeat(200))), "too-deep"),
        (tmx(&"<group/>".repeat(1001)), "too-large"),
        (tmx(&"<".repeat(1_200_000)), "too-large"),
        (tmx(&format!("<group {}/>", attributes.join(" "))), "too-large"),
        (r#"<!DOCTYPE map [<!ENTITY a "b">]><map/>"#.to_owned(), "bad-xml"),
    ] {
        assert_eq!(refusal(&text).code, code);
    }
}
