//! A page for each student, and one for the class. Every text goes through [`escaped`].

use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;

use super::Row;
use crate::core::cobra::Script;
use crate::core::cobra::compare::OutputPiece;
use crate::core::cobra::grade::{GradeReport, TestRun};
use crate::core::cobra::transcript::{FRUIT, SNAKE};
use crate::core::grading::Outcome;
use crate::core::position::Position;
use crate::core::words::printable;
use crate::files::markup::escaped;
use crate::files::read_bytes;
use crate::files::seal::Markup;
use crate::language::{Language, Text, tr};

const STYLE: &str = include_str!("page.css");
const INDEX: &str = "index";
/// How a row of the class's page starts. The name of the student's page follows.
const ROW_START: &str = "<tr><td><a href=\"";
const LONGEST_FILE_NAME: usize = 60;
/// A larger board is no use on a page.
const MOST_CELLS: usize = 10_000;

/// The file of each program's page, and that of the class's page last.
pub fn page_names(programs: &[String]) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let names = programs.iter().map(|program| file_name(program, &mut taken));
    names.chain([format!("{INDEX}.html")]).collect()
}

/// The pages for `folder`, in the order of [`page_names`].
pub fn pages(rows: &[Row], folder: &Path) -> Vec<String> {
    let programs: Vec<_> = rows.iter().map(|(name, _)| name.clone()).collect();
    let index = class_page(rows, &page_names(&programs), folder);
    rows.iter().map(student_page).chain([index]).collect()
}

/// Makes a file name that is safe on any system and in a link, and unique ignoring case.
fn file_name(program: &str, taken: &mut HashSet<String>) -> String {
    let path = Path::new(program);
    // The dot in a folder such as `ann.north` starts no ending.
    let has_ending = path
        .extension()
        .is_some_and(|it| ["c", "exe", "out"].iter().any(|known| it.eq_ignore_ascii_case(known)));
    let stem = if has_ending { path.file_stem() } else { path.file_name() };
    let stem = stem.unwrap_or_default().to_string_lossy();
    let is_safe = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let safe = stem.chars().map(|it| if is_safe(it) { it } else { '-' });
    let stem: String = safe.take(LONGEST_FILE_NAME).collect();
    let stem = Some(stem.trim_matches(['-', '.'])).filter(|it| !it.is_empty()).unwrap_or("program");
    let mut name = stem.to_owned();
    for number in 2.. {
        if taken.insert(name.to_lowercase()) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name + ".html"
}

/// `tag` may carry attributes of ours.
fn element(tag: &str, text: impl Display) -> String {
    format!("<{tag}>{}</{}>\n", escaped(text), tag.split(' ').next().unwrap_or(tag))
}

/// Makes an element of prose, in which backticks enclose code.
fn prose(tag: &str, text: impl Display) -> String {
    let whole = element(tag, text);
    if whole.matches('`').count() % 2 == 1 {
        return whole;
    }
    let marks = [""].into_iter().chain(["<code>", "</code>"].into_iter().cycle());
    marks.zip(whole.split('`')).flat_map(|(mark, part)| [mark, part]).collect()
}

fn page(title: &str, body: &str) -> String {
    Markup::ReportPage.seal(&format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}<style>\n{STYLE}</style>\n{}{body}</html>\n",
        Language::current().code(),
        element("title", title),
        element("h1", title),
    ))
}

fn tone(report: &GradeReport) -> &'static str {
    if report.outcome() == Outcome::Pass { "class=\"good\"" } else { "class=\"bad\"" }
}

/// It also lists the students whose pages an earlier run left in `folder`.
fn class_page(rows: &[Row], files: &[String], folder: &Path) -> String {
    let headings = GradeReport::headings().map(|heading| element("th", heading)).concat();
    let row = |((name, report), file): (&Row, &String)| {
        let link = element(&format!("a href=\"{file}\""), printable(name));
        let [score, result, list, memory] = report.columns();
        let result = prose(&format!("td {}", tone(report)), result);
        let [score, list, memory] = [score, list, memory].map(|text| element("td", text));
        ["<tr><td>", &link, "</td>", &score, &result, &list, &memory, "</tr>\n"].concat()
    };
    let mut listed = earlier_rows(folder, &headings);
    for (graded, file) in rows.iter().zip(files) {
        let html = row((graded, file));
        match listed.iter_mut().find(|(listed_file, _)| listed_file == file) {
            Some((_, old_html)) => *old_html = html,
            None => listed.push((file.clone(), html)),
        }
    }
    let rows: String = listed.into_iter().map(|(_, html)| html).collect();
    page(
        &tr!("The class").to_string(),
        &format!("<table class=\"class\">\n<tr>{headings}</tr>\n{rows}</table>\n"),
    )
}

/// The rows of the class's page in `folder`, each after the file that it links to. A row goes once
/// its file is gone, or when it would stand under other headings.
fn earlier_rows(folder: &Path, headings: &str) -> Vec<(String, String)> {
    let bytes = read_bytes(&folder.join(format!("{INDEX}.html"))).unwrap_or_default();
    let page = String::from_utf8_lossy(&bytes);
    let Some((_, table)) = page.split_once(&format!("<tr>{headings}</tr>\n")) else {
        return Vec::new();
    };
    let with_file = |html: &str| {
        let (file, _) = html.strip_prefix(ROW_START)?.split_once('"')?;
        folder.join(file).is_file().then(|| (file.to_owned(), html.to_owned()))
    };
    table.split_inclusive("</tr>\n").filter_map(with_file).collect()
}

fn student_page((name, report): &Row) -> String {
    let mut parts = vec![element(&format!("p {}", tone(report)), report.standing())];
    parts.extend(report.build_log.iter().map(|log| element("pre", log)));
    parts.extend(report.failure.iter().map(failure));
    if let Some((list, verdict)) = report.list.as_ref().zip(report.list_verdict()) {
        parts.extend([element("h2", tr!("Linked list")), prose("p", verdict)]);
        let shown = list.first_fault().filter(|_| list.breaks());
        parts.extend(shown.map(|sight| listing(&list.script, sight.line)));
    }
    let faults = report.memory.faults();
    if !faults.is_empty() {
        parts.push(element("h2", tr!("Memory")));
        parts.extend(faults.iter().map(|fault| prose("p", fault)));
    }
    parts.extend(report.memory.all_clear().map(|sentence| element("p", sentence)));
    page(&printable(name), &parts.concat())
}

fn failure(test_run: &TestRun) -> String {
    let titled =
        |title: Text, content: String| format!("<div>{}{content}</div>\n", element("h3", title));
    let mut sides = titled(tr!("Script"), listing(&test_run.script, test_run.line));
    if let Some(difference) = &test_run.difference {
        let wrong = difference.cells();
        let found = difference
            .misfit
            .map_or_else(|| side(&difference.found, &wrong), |it| prose("p", it.found_in_words()));
        sides += &titled(tr!("Expected output"), side(&difference.expected, &wrong));
        sides += &titled(tr!("Your program"), found);
    }
    let advice = test_run.diagnosis.advice().map(|(_, advice)| advice);
    let remarks = test_run.facts().into_iter().chain(test_run.diagnosis.sentence()).chain(advice);
    [element("h2", tr!("The smallest game that fails")), prose("p", test_run.headline())]
        .into_iter()
        .chain([format!("<div class=\"sides\">\n{sides}</div>\n")])
        .chain(remarks.map(|remark| prose("p", remark)))
        .collect()
}

fn listing(script: &Script, marked: usize) -> String {
    let lines = script.text().lines().zip(1..).map(|(line, number)| {
        let line = if number == marked { element("mark", line) } else { escaped(line) + "\n" };
        // The style sheet writes the number, so that a copy of the script leaves it out.
        format!("<i></i>{line}")
    });
    format!("<pre>{}</pre>\n", lines.collect::<String>())
}

fn side(piece: &OutputPiece, wrong: &[Position]) -> String {
    let cells = match piece {
        OutputPiece::Board(cells) if cells.size().area() <= MOST_CELLS => cells,
        OutputPiece::Text(text) => return element("pre", printable(text)),
        other => return element("p", other.noun().capitalised()),
    };
    let cell = |at: Position| {
        let kind = match cells[at] {
            SNAKE => "snake",
            FRUIT => "fruit",
            _ => "empty",
        };
        let mark = if wrong.contains(&at) { " wrong" } else { "" };
        let start = if at.col == 0 { "<tr>" } else { "" };
        start.to_owned() + &element(&format!("td class=\"{kind}{mark}\""), char::from(cells[at]))
    };
    format!(
        "<table class=\"board\">\n{}</table>\n",
        cells.size().positions().map(cell).collect::<String>()
    )
}
