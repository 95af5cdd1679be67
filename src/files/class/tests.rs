use std::time::Duration;

use super::{Row, csv, page_names};
use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, GradeReport, TestRun};
use crate::core::grading::{End, RunResult};

fn row(name: &str, output: &str) -> Row {
    let game = Game::of(Script::from_text("MATRIZ 1 3\nCOBRA 0 0\nFRUTA 0 1\nd\na")).unwrap();
    let result = RunResult { output: output.into(), end: End::Exited(0), took: Duration::ZERO };
    let failure = Some(TestRun::new(&game, &result, true));
    (name.into(), GradeReport { passed: 1, total: 2, failure, ..GradeReport::default() })
}

fn pages(rows: &[Row]) -> Vec<(String, String)> {
    let programs: Vec<_> = rows.iter().map(|(name, _)| name.clone()).collect();
    let folder = tempfile::tempdir().unwrap();
    page_names(&programs).into_iter().zip(super::pages(rows, folder.path())).collect()
}

#[test]
fn a_name_stays_text_in_the_table() {
    let table = csv(&[row("=1+1", ""), row("Sá, \"Zé\"\n.c", "")]);
    let lines: Vec<_> = table.lines().skip(1).collect();
    assert_eq!(
        lines,
        ["'=1+1,1,2,differs,empty-output,,", r#""Sá, ""Zé""\n.c",1,2,differs,empty-output,,"#]
    );
}

#[test]
fn names_and_output_stay_text_on_the_pages_and_no_page_replaces_another() {
    let rows = [
        row("a/<b>x.c", "<script>1</script>"),
        row("b/B-x.c", ""),
        row("index.c", ""),
        row("..", ""),
    ];
    let pages = pages(&rows);
    let names: Vec<_> = pages.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["b-x.html", "B-x-2.html", "index-2.html", "program.html", "index.html"]);
    assert!(pages[0].1.contains("&lt;script&gt;") && pages[4].1.contains("a/&lt;b&gt;x.c"));
    assert!(pages.iter().all(|(_, page)| !page.contains("<script") && !page.contains("<b>")));
}

#[test]
fn a_page_has_the_script_and_both_boards_with_the_wrong_cell_marked() {
    let page = &pages(&[row("late.c", "# * _\n_ # _\n# # _\n")])[0].1;
    assert!(page.contains("FRUTA 0 1\n<i></i><mark>d</mark>"));
    assert!(page.contains("<code>d</code>") && !page.contains('`'), "{page}");
    assert!(page.contains("class=\"snake wrong\">#") && page.contains("class=\"empty wrong\">_"));
}
