//! Mazes from other games, spreadsheets and programs.

use super::*;

const RING: &str = "####/#>.#/#### no-start";
pub const LDTK: &str = r#"{"__header__": {"fileType": "LDtk Project JSON"},
"defs": {"layers": [{"identifier": "Walls", "intGridValues": [{"value": 2, "identifier": "water"}]}]},
"levels": [{"identifier": "A", "layerInstances": [
{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 8, "intGridCsv": [1,0,0,0,0,1]}]}]}
"#;

#[test]
fn other_games_levels_are_read_by_their_own_legends() {
    assert_summaries([
        ("%%%%%%\n%P   %\n%  % %\n%%%%%%\n", "######/#>...#/#..#.#/######"),
        ("%%%%%%\n%.oGP%\n%%%%%%\n", "######/#...>#/###### other-symbols"),
        ("# a remark\nname=Pen\nstart\n#####\n#@  #\n#####\nend\n", "#####/#>..#/#####=Pen"),
        ("type octile\nheight 3\nwidth 4\nmap\n@@..\n.T..\nGW..\n", "##>./.#../.#.. no-start"),
        ("type octile\nheight 3\nwidth 4\nmap\n@@..\n", "!ragged-grid"),
        ("┏━━━┓\n┃.▶.┃\n┗━━━┛\n", "#####/#.>.#/#####"),
        ("┏━━━┓\n┃▲R▼┃\n┗━━━┛\n", "#####/#^..#/##### other-symbols"),
        ("; one\n######\n#@$ .#\n######\n", "######/#>...#/###### not-imported"),
        ("######\n#@$.@#\n######\n", "######/#>...#/###### not-imported other-symbols"),
        ("+--+\n|S |\n+--+\n", "?choose-walls ####/#>.#/####"),
        ("+--+--+\n|S    |\n+  +--+\n", "#####/#>..#/#.###"),
        (
            "2(3#)|#@-$.#|6#\n6#|#+*2-#|6#\n",
            "######/#>...#/###### ######/#>...#/###### not-imported",
        ),
        ("6#|#@$(.-#|6#", "!bad-run-length"),
        ("99999999#|#@$|3#", "!too-large"),
        ("⬛⬛⬛⬛\n⬛⬜⬜⬛️\n⬛⬛⬛⬛", RING),
        ("1111\n1001\n1111\n", RING),
    ]);
}

#[test]
fn white_space_is_a_cell_only_where_it_is_meant_as_one() {
    assert_summaries([
        ("# # # # #\n# @     #\n#       #\n# # # # #\n", "?choose-board #####/#>..#/#...#/#####"),
        ("# . #\n@ . #\n", "#.#/>.#"),
        ("# # #\n@    \n# # #\n", "?choose-board ###/>../###"),
        ("@...  \n.##.\n.... \n", ">.../.##./...."),
        ("%%%% \n%P %\n%%%%  \n \n", "####/#>.#/####"),
        ("    @.\n    .#\n", ">./.#"),
        ("\t@.\n\t.#\n", ">./.#"),
        ("#### \n#  #  \n####\n", RING),
        ("  ####\n  #  #\n  ####\n", "?choose-board ####/#>.#/#### no-start"),
        ("x,x,x,x\nx,,,x\n  \nx,x,x,x\n", RING),
        ("1,1,1\n1,0,NaN\n1,1,1\n", "?choose-walls ###/#>./### no-start"),
        ("########\n##    ##\n########\n", "?choose-board ####/#>.#/#### no-start"),
        ("13\n11\n1111111\n1000001\n1111111\n", "?choose-board #######/#>....#/####### no-start"),
        ("@...\r.#..\r....\n", ">.../.#../...."),
    ]);
}

#[test]
fn titles_comments_and_headers_are_passed_over() {
    let ring = "####\n#  #\n####\n";
    for (before, after) in [
        ("My maze\n", ""),
        ("Cobra maze\n=======\n\n", "\nMade on Monday.\n"),
        ("3 4\n", ""),
        ("4x3\n", ""),
        ("# A ring\n", "# the end\n"),
        ("```\n", "```\n"),
    ] {
        let found = summary(format!("{before}{ring}{after}"), Choices::NONE);
        assert_eq!(found.replace(" skipped-lines", ""), RING, "{before}");
    }
    assert_summaries([("####\n#@ #\n####\n\n; end\n#.", "####/#>.#/#### skipped-lines")]);
}

#[test]
fn several_boards_become_a_pack() {
    assert_summaries([
        ("#####\n#@  #\n#####\n\n####\n#  #\n####\n", "#####/#>..#/##### ####/#>.#/#### no-start"),
        ("Level 1\n@.\n.#\nLevel 2\n#.\n.@\n", ">./.#=Level 1 #./.>=Level 2"),
        (
            "#####\n#@$.#\n#####\nTitle: A\n\n####\n#+$#\n####\nTitle: B\n",
            "#####/#>..#/#####=A ####/#>.#/####=B not-imported",
        ),
        ("1,1,1\n1,0,1\n\n0,0\n0,1\n", "###/#># >./.# no-start"),
        ("[[[0,1],[1,1]], [[1,0],[1,1]]]", ">#/## #>/## no-start"),
        ("####\n#@ #\n\n#  #\n####\n", "?choose-board ####/#>.#/..../#..#/####"),
    ]);
}

#[test]
fn a_table_reads_the_same_however_it_is_written() {
    let plain = "1,1,1,1\n1,0,0,1\n1,1,1,1\n";
    let tables = [
        plain.to_owned(),
        plain.replace(',', ";"),
        plain.replace(',', "\t"),
        plain.replace(',', " "),
        plain.replace(',', ", "),
        plain.replace('\n', ",\n"),
        plain.replace('1', "\"1\""),
        plain.replace('0', "0.0e+00").replace('1', "1.0"),
        plain.replace(',', ";").replace('0', "0,0").replace('1', "1,0"),
        plain.replace('1', "TRUE").replace('0', "FALSE"),
        plain.replace('1', "#").replace('0', ""),
        format!("My maze,,,\n,,,\n{plain},,,\n"),
        format!("3,4\n{plain}"),
        "[[1,1,1,1],\n [1,0,0,1],\n [1,1,1,1]]\n".to_owned(),
        "[[1 1 1 1]\n [1 0 0 1]\n [1 1 1 1]]".to_owned(),
        "int maze[3][4] = {\n {1,1,1,1}, // top (north)\n {1,0,0,1},\n {1,1,1,1},\n};".to_owned(),
        r#"{"grid": [[1,1,1,1],[1,0,0,1],[1,1,1,1]]}"#.to_owned(),
        "maze = ['####',\n  '#  #',\n  '####']".to_owned(),
    ];
    assert_summaries(tables.map(|text| (text, RING)));
    assert_summaries([
        (",0,1,2\n0,1,1,1\n1,1,0,1\n2,1,1,1\n", "?choose-board ###/#>#/### no-start"),
        ("1,1,1\n1,0\n1,1,1\n", "?choose-board ###/#>./### no-start"),
        ("1,1,1\n\n1,0,1\n1,1,1\n", "###/#>#/### no-start"),
        ("1,1,1,1\n1,S,E,1\n1,0,0,1\n", "####/#>.#/#..# other-symbols"),
        ("[[1,1,1],[1,0,1],[1,1", "!bad-array"),
    ]);
}

#[test]
fn a_legend_that_is_not_plain_is_asked_for() {
    let numbers = "3,3,3\n3,7,7\n5,5,3\n";
    assert_summaries([
        (numbers, "?choose-walls ###/#>./..# no-start"),
        ("XXXX\nXooX\nXXXX\n", "?choose-walls ####/#>.#/#### no-start"),
        ("XXXX\nX..X\nXXXX\n", "?choose-walls ####/#>.#/#### no-start"),
        ("XXXX\nX  X\nXXXX\n", RING),
        ("######\n#@~~~#\n#  ~ #\n######\n", "?choose-walls ######/#>...#/#....#/######"),
    ]);
    assert_eq!(summary(numbers, &walls(&["3", "5"])), "###/#>./### no-start");
    assert_eq!(summary("#@\n.#\n", &walls(&[".", "x"])), ".>/#. no-such-symbol");
}

#[test]
fn an_ldtk_project_gives_its_int_grid() {
    let player = r#"{"__identifier": "Things", "__type": "Entities", "entityInstances": [
        {"__identifier": "Player", "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 8}]},"#;
    let watery = LDTK.replace("[1,0", "[2,0");
    assert_summaries([
        (LDTK.to_owned(), "#>./..#=A no-start"),
        (
            LDTK.replace("Instances\": [", &format!("Instances\": [{player}")),
            "#../.>#=A not-imported",
        ),
        (watery.clone(), "?choose-walls #>./..#=A no-start"),
        (LDTK.replace("[1,0,", "["), "!bad-ldtk"),
        (
            r#"{"levels": [{"layerInstances": null, "externalRelPath": "a.ldtkl"}]}"#.to_owned(),
            "!bad-ldtk",
        ),
    ]);
    assert_eq!(summary(watery, &walls(&["water"])), "#>./...=A no-start");
}

#[test]
fn ldtk_tiles_do_not_count_against_the_limits_and_layers_are_merged() {
    let tiles = r#"{"px":[0,0],"src":[0,0],"f":0,"t":1,"d":[0]},"#.repeat(60_000);
    let drawn = format!(r#""autoLayerTiles": [{tiles}{{}}], "intGridCsv""#);
    assert_summaries([(LDTK.replace(r#""intGridCsv""#, &drawn), "#>./..#=A no-start")]);
    let rocks = r#"Instances": [{"__identifier": "Rocks", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "intGridCsv": [0,1,0,0,0,0]},"#;
    assert_summaries([(
        LDTK.replace(r#"Instances": ["#, rocks),
        "?choose-layer ##./>.#=A no-start",
    )]);
}

#[test]
fn text_past_the_limits_is_refused() {
    assert_summaries([
        ("#\n".repeat(200_001), "!too-large"),
        ("0,1\n".repeat(1025), "!too-large"),
        (format!("{}\n", "0,1,".repeat(600)).repeat(2), "!too-large"),
        (format!("[{}]", "[0,1,0],".repeat(1025)), "!too-large"),
        ("words\n".repeat(200_001), "!unknown-format"),
    ]);
}
