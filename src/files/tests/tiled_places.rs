//! What moves, hides or names a tile or an object in Tiled.

use super::*;

pub const INFINITE: &str = r#"{"width":9, "height":9, "tilewidth":8, "tileheight":8, "infinite":true, "layers":[
{"type":"tilelayer", "chunks":[{"x":-2, "y":-2, "width":2, "height":2, "data":[0,0,0,1]},
{"x":0, "y":0, "width":2, "height":2, "data":[0,1,0,0]}]}]}
"#;
const TILES: &str = "<data encoding='csv'>1,0,0,0,0,0,0,0,0</data>";

fn map(tileset: &str, layers: &str) -> String {
    format!(
        "<map width='3' height='3' tilewidth='10' tileheight='10'>
        <tileset firstgid='1' tilewidth='10' tileheight='10' {tileset}<tile id='1' type='start'/></tileset>{layers}</map>"
    )
}

fn with_objects(tileset: &str, objects: &str) -> String {
    map(tileset, &format!("<layer>{TILES}</layer><objectgroup>{objects}</objectgroup>"))
}

#[test]
fn the_start_is_where_tiled_draws_it() {
    let start = |more: &str| {
        with_objects(">", &format!("<object name='start' width='10' height='10' {more}/>"))
    };
    let tile =
        |tileset| with_objects(tileset, "<object gid='2' x='10' y='20' width='10' height='10'/>");
    let heading = "<properties><property name='heading' value='north'/></properties>";
    assert_summaries([
        (start("x='20' y='20' rotation='180'"), "#../.>./..."),
        (start("x='20' y='10' rotation='90'"), "#../.>./..."),
        (start("x='1O' y='10'"), "#../>../... not-imported"),
        (start("x='10' y='10' template='a.tx'"), "#../.>./... not-imported"),
        (start("x='10' y='10' visible='0'"), "#>./.../... not-imported no-start"),
        (start("visible='0'/><object name='start' x='25' y='25'"), "#../.../..>"),
        (tile(">"), "#../.>./..."),
        (tile("objectalignment='topright'>"), "#../.../>.."),
        (
            with_objects(">", &format!("<object name='start' x='15' y='15'>{heading}</object>")),
            "#../.>./... not-imported",
        ),
        (
            with_objects(
                ">",
                "<object name='start'><polygon points='20,10 30,10 30,20'/></object>",
            ),
            "#../..>/...",
        ),
        (
            with_objects(">", "<object template='start.tx'/>"),
            "#>./.../... not-imported not-imported no-start",
        ),
    ]);
}

#[test]
fn offsets_and_visibility_are_inherited_from_groups() {
    let start = "<objectgroup offsetx='10'><object name='start' x='5' y='5'/></objectgroup>";
    let json = r#"{"width":3, "height":2, "tilewidth":8, "tileheight":8,
        "tilesets":[{"firstgid":4, "objectalignment":"center", "tiles":[{"id":1, "class":"start"}]}],
        "layers":[{"type":"group", "offsety":8, "layers":[
        {"type":"tilelayer", "offsetx":16, "data":[1,0,0,0,0,0]},
        {"type":"objectgroup", "visible":false, "objects":[{"name":"start"}]},
        {"type":"objectgroup", "objects":[{"gid":5, "x":12, "y":4, "width":8, "height":8}]}]}]}"#;
    assert_summaries([
        (
            map(
                ">",
                &format!("<group offsety='10'><layer offsetx='20'>{TILES}</layer>{start}</group>"),
            ),
            ".../.>#/...",
        ),
        (
            map(">", &format!("<group visible='0'>{start}</group><layer>{TILES}</layer>")),
            "#>./.../... not-imported no-start",
        ),
        (
            map("><tileoffset x='0' y='20'/>", &format!("<layer>{TILES}</layer>{start}")),
            ".>./.../#..",
        ),
        (json.to_owned(), ".../.>#"),
    ]);
}

#[test]
fn what_cannot_be_honoured_gets_a_warning() {
    for (layer, words) in [
        (format!("<layer offsetx='4'>{TILES}"), "across the borders of cells"),
        (format!("<layer offsetx='-10'>{TILES}"), "1 tile lies off the map"),
        (format!("<layer width='9' height='1'>{TILES}"), "has 1 row and 9 columns"),
        (format!("<layer visible='0'>{TILES}"), "is hidden"),
        (
            format!(
                "<properties><property name='tick_ms' value='fast'/></properties><layer>{TILES}"
            ),
            "`tick_ms`",
        ),
    ] {
        let warnings = import(map(">", &format!("{layer}</layer>")), None).unwrap().warnings;
        assert!(warnings[0].message.contains(words), "{warnings:?}");
    }
}

#[test]
fn an_infinite_map_is_read_by_its_bounds() {
    let xml = "<map width='1' height='1' tilewidth='8' tileheight='8' infinite='1'><layer><data encoding='csv'>
        <chunk x='-16' y='0' width='2' height='1'>1,0</chunk><chunk x='-14' y='1' width='1' height='1'>1</chunk>
        </data></layer></map>";
    assert_summaries([
        (INFINITE, "#>./..# no-start"),
        (xml, "#>./..# no-start"),
        (&INFINITE.replace("-2", "-2000"), "!too-large"),
    ]);
}

#[test]
fn a_layer_with_a_tile_in_every_cell_needs_its_walls_named() {
    let full = map(">", "<layer><data encoding='csv'>4,4,4,4,3,3,4,4,2</data></layer>");
    let Err(ImportError::Question(question, _)) = import(&full, None) else { panic!() };
    assert_eq!(
        question.message,
        "the file does not say which symbols are barriers: give `--walls LIST` from `4` (6 cells), \
         `3` (2 cells), `2` (`start`, 1 cell); the suggestion for `check` and `convert` is `--walls 4`, \
         which gives a board of 3 rows and 3 columns"
    );
    assert_eq!(summary(&full, &walls(&["4"])), "###/#../##>");
}

#[test]
fn warnings_stay_few_and_short() {
    let group = format!("<group name='{}'>", "g".repeat(200));
    let layers = format!("<layer name='A'>{TILES}</layer>").repeat(900);
    let text = map(">", &[group.repeat(90), layers, "</group>".repeat(90)].concat());
    let warnings = import(&text, Some("A")).unwrap().warnings;
    assert!(warnings.iter().map(|it| it.to_string().len()).sum::<usize>() < 700);
}
