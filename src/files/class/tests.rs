use std::time::Duration;

use super::page::student_page;
use super::{Row, Separator, csv, feedback, page_names, pages};
use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, GradeReport, TestRun};
use crate::core::grading::{End, GradeError, Remark, RunResult, Weights};
use crate::files::hand_in::{Allowance, Assignment, Entry, find};
use crate::language::{Text, tr};

const SOURCE: &str = "/* GAME OVER */\n\nint a;\nint main() {\n  a < 1;\n}\n\n/* far below */\n";

fn row(name: &str, output: &str) -> Row<GradeReport> {
    let game = Game::of(Script::from_text("MATRIZ 1 3\nCOBRA 0 0\nFRUTA 0 1\nd\na")).unwrap();
    let result = RunResult { output: output.into(), end: End::Exited(0), took: Duration::ZERO };
    let failure = Some(TestRun::new(&game, &result, true));
    let folder = Entry::in_memory(name, [("snake.c".into(), SOURCE.as_bytes().into())]);
    let hand_in = find(&folder, &Assignment::default()).unwrap().hand_ins.remove(0);
    let report = Ok(GradeReport { passed: 1, total: 3, failure, ..GradeReport::default() });
    Row { hand_in, total: 3, report }
}

fn weights(text: &str) -> Option<Weights> {
    text.parse().ok()
}

fn names_of(rows: &[Row<GradeReport>]) -> Vec<String> {
    page_names(&rows.iter().map(|row| &row.hand_in).collect::<Vec<_>>(), None)
}

#[test]
fn a_name_stays_text_in_the_table_and_a_mark_has_the_separators_decimal_sign() {
    let rows = [row("=1+1", ""), row("Sá, \"Zé\"\n_7_assignsubmission_file", "")];
    let lines = |separator| {
        let table = csv(&rows, weights("10"), Separator(separator));
        table.lines().skip(1).map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(lines(b',')[0], "'=1+1,1,3,differs,empty-output,,,'=1+1,,3.33,snake.c,,");
    assert!(lines(b';')[1].ends_with(r#";;;"Sá, ""Zé""\n";7;3,33;snake.c;;"#));
}

#[test]
fn a_mark_needs_every_part_that_has_weight() {
    let mut graded = row("ann", "");
    assert_eq!([None, weights("6,0,1")].map(|it| graded.mark(it)), [None, None]);
    for (leaks, mark) in [(false, 3.5), (true, 2.0)] {
        graded.report.as_mut().unwrap().memory.leaks = Some(leaks);
        assert_eq!(graded.mark(weights("6,0,1.5")), Some(mark));
    }
    let mut mark = |error| {
        graded.report = Err(error);
        graded.mark(weights("7,2,1"))
    };
    assert_eq!(mark(GradeError::NoProgram), Some(0.0));
    assert_eq!(mark(GradeError::Cannot(Text::default())), None);
    assert_eq!(["7,2", "-1,2,1", "0,0,0", "nan"].map(weights), [None; 4]);
}

#[test]
fn names_and_output_stay_text_on_the_pages_and_no_page_replaces_another() {
    let names = ["<b>x", "-b-x", "Ann", "ann", "index", "..", "D'Ávila, J. #2"];
    let rows = names.map(|name| row(name, "<script>1</script>"));
    let files = names_of(&rows);
    let distinct: std::collections::HashSet<_> = files.iter().map(|it| it.to_lowercase()).collect();
    assert_eq!((distinct.len(), &*files[6]), (8, "D'Ávila, J. #2.html"));
    assert_eq!(names_of(&rows[..1])[0], files[0]);

    let with_names = pages(&rows, None, tempfile::tempdir().unwrap().path());
    let pages: Vec<_> = with_names.into_iter().map(|(_, page)| page).collect();
    assert!(pages[0].contains("&lt;script&gt;") && pages[7].contains("&lt;b&gt;x"));
    assert!(pages[7].contains("href=\"D'Ávila,%20J.%20%232.html\""));
    assert!(pages.iter().all(|page| !page.contains("<script") && !page.contains("<b>")));
}

#[test]
fn a_page_has_the_script_and_both_boards_with_the_wrong_cell_marked() {
    let page = student_page(&row("late", "# * _\n_ # _\n# # _\n"), None);
    assert!(page.contains("FRUTA 0 1\n<i></i><mark>d</mark>"));
    assert!(page.contains("<code>d</code>") && !page.contains('`'), "{page}");
    assert!(page.contains("class=\"snake wrong\">#") && page.contains("class=\"empty wrong\">_"));
}

#[test]
fn a_page_shows_all_of_a_board_of_the_wrong_shape_and_quotes_the_source() {
    let mut graded = row("ann", "#\n*\n_\n_\n\n#\n#\n_\n_\n\nGAME OVER\n");
    let remark = Remark { file: "snake.c".into(), line: 5, message: tr!("Warnings") };
    graded.report.as_mut().unwrap().warnings.push(remark);
    let page = student_page(&graded, None);
    assert!(page.contains("<pre>#\n*\n_\n_</pre>"), "{page}");
    assert!(page.contains("line 2\"><i></i>int a;") && page.contains("<mark>  a &lt; 1;</mark>"));
    assert!(!page.contains("far below"));
}

#[test]
fn the_feedback_has_each_page_in_the_folder_that_moodle_named() {
    let rows = ["Zé_7_assignsubmission_file", "Zé_8_assignsubmission_file_"].map(|it| row(it, ""));
    let bytes = feedback::zip(&rows, None).unwrap();
    assert!(feedback::is_ours(&bytes));
    let folder = Entry::in_memory("", [("f.zip".into(), bytes.into())]);
    let listing = folder.list(&Allowance::for_class());
    assert_eq!(
        listing.files.iter().map(|it| &it.0).collect::<Vec<_>>(),
        [
            "f.zip/Zé_7_assignsubmission_file/Zé (7).html",
            "f.zip/Zé_8_assignsubmission_file_/Zé (8).html"
        ]
    );
}
