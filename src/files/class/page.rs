//! A page for each student, and one for the class.

use std::collections::HashMap;
use std::path::Path;

use super::html::{element, page, prose};
use super::{Report, Row, full_path};
use crate::core::digest::fnv;
use crate::core::grading::{Outcome, Weights};
use crate::core::words::{all_of, is_unprintable, printable};
use crate::files::hand_in::HandIn;
use crate::files::read_bytes;
use crate::language::{Text, tr};

const INDEX: &str = "index.html";
/// How a row of the class's page starts. The link to the student's page follows.
const ROW_START: &str = "<tr><td><a href=\"";
/// Most systems allow 255 bytes, and a checksum and an ending follow.
const LONGEST_NAME: usize = 200;

/// The file of each student's page in `folder`, and that of the class's page last.
///
/// A page has its student's whole name. Where that would not be unique, a checksum of the
/// hand-in's path is added, so that the name never depends on who else is graded.
pub fn page_names(hand_ins: &[&HandIn], folder: Option<&Path>) -> Vec<String> {
    let plain = |hand_in: &HandIn| format!("{}.html", safe_name(&hand_in.student.label()));
    let mut uses = HashMap::from([(INDEX.to_owned(), 1)]);
    for hand_in in hand_ins {
        *uses.entry(plain(hand_in).to_lowercase()).or_default() += 1;
    }
    let name = |hand_in: &&HandIn| {
        let label = hand_in.student.label();
        let path = full_path(&hand_in.path);
        let checksum = fnv(path.as_os_str().as_encoded_bytes().iter().copied()) as u32;
        let marked = format!("{}-{checksum:08x}.html", safe_name(&label));
        let is_unique = uses[&plain(hand_in).to_lowercase()] == 1 && safe_name(&label) == label;
        let was_marked = folder.is_some_and(|folder| folder.join(&marked).exists());
        if is_unique && !was_marked { plain(hand_in) } else { marked }
    };
    hand_ins.iter().map(name).chain([INDEX.into()]).collect()
}

/// Replaces what some system refuses in a file's name, or takes for a hidden file.
pub(super) fn safe_name(name: &str) -> String {
    let is_unsafe = |it: char| is_unprintable(it) || "/\\:*?\"<>|\u{FFFD}".contains(it);
    let name = name[..name.floor_char_boundary(LONGEST_NAME)].replace(is_unsafe, "-");
    let name = name.trim_start_matches(['.', '~', ' ']);
    if name.is_empty() { "program".into() } else { name.into() }
}

/// The pages for `folder`, each after its name, in the order of [`page_names`].
pub fn pages<R: Report>(
    rows: &[Row<R>],
    weights: Option<Weights>,
    folder: &Path,
) -> Vec<(String, String)> {
    let hand_ins: Vec<_> = rows.iter().map(|row| &row.hand_in).collect();
    let names = page_names(&hand_ins, Some(folder));
    let index = class_page(rows, weights, &names, folder);
    names
        .into_iter()
        .zip(rows.iter().map(|row| student_page(row, weights)).chain([index]))
        .collect()
}

fn tone(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Pass { "class=\"good\"" } else { "class=\"bad\"" }
}

fn table(headings: &str, rows: &str) -> String {
    format!("<table class=\"class\">\n<tr>{headings}</tr>\n{rows}</table>\n")
}

fn link_to(file: &str) -> String {
    file.replace('%', "%25").replace('#', "%23").replace('&', "%26").replace(' ', "%20")
}

/// It also lists the students whose pages an earlier run left in `folder`.
fn class_page<R: Report>(
    rows: &[Row<R>],
    weights: Option<Weights>,
    files: &[String],
    folder: &Path,
) -> String {
    let headings =
        [vec![tr!("Student")], R::headings(), vec![tr!("a grade" => "Mark"), tr!("Notes")]];
    let headings: String = headings.iter().flatten().map(|it| element("th", it)).collect();
    let mut listed = earlier_rows(folder, &headings);
    for (row, file) in rows.iter().zip(files) {
        let link = link_to(file);
        let name = element(&format!("a href=\"{link}\""), printable(&row.hand_in.student.label()));
        let cells =
            row.cells().into_iter().chain([row.shown_mark(weights), Text::join(row.notes(), "; ")]);
        let result = format!("td {}", tone(row.outcome()));
        let cells =
            cells.enumerate().map(|(at, it)| prose(if at == 1 { &result } else { "td" }, it));
        let html = format!("<tr><td>{name}</td>{}</tr>\n", cells.collect::<String>());
        match listed.iter_mut().find(|(listed_link, _)| *listed_link == link) {
            Some((_, old_html)) => *old_html = html,
            None => listed.push((link, html)),
        }
    }
    let rows: String = listed.into_iter().map(|(_, html)| html).collect();
    page(&tr!("The class").to_string(), &table(&headings, &rows))
}

/// The rows of the class's page in `folder`, each after its link. A row goes once its page is gone,
/// or when it would stand under other headings.
fn earlier_rows(folder: &Path, headings: &str) -> Vec<(String, String)> {
    let bytes = read_bytes(&folder.join(INDEX)).unwrap_or_default();
    let page = String::from_utf8_lossy(&bytes);
    let Some((_, table)) = page.split_once(&format!("<tr>{headings}</tr>\n")) else {
        return Vec::new();
    };
    let files = folder.read_dir().into_iter().flatten().flatten();
    let links: Vec<_> = files.map(|it| link_to(&it.file_name().to_string_lossy())).collect();
    let with_link = |html: &str| {
        let link = html.strip_prefix(ROW_START)?.split_once('"')?.0.to_owned();
        links.contains(&link).then(|| (link, html.to_owned()))
    };
    table.split_inclusive("</tr>\n").filter_map(with_link).collect()
}

pub(super) fn student_page<R: Report>(row: &Row<R>, weights: Option<Weights>) -> String {
    let Row { hand_in, report, .. } = row;
    let sentence = |cause: &Text| format!("{}.", cause.capitalised());
    let standing =
        report.as_ref().map_or_else(|it| sentence(&it.cause()), |it| it.standing().into());
    let mut parts = vec![prose(&format!("p {}", tone(row.outcome())), standing)];
    parts.extend(row.mark_sentence(weights).map(|it| element("p", it)));
    parts.extend(row.why_unmarked(weights).map(|cause| prose("p", sentence(&cause))));
    if let Some(report) = report.as_ref().ok().filter(|it| it.outcome() != Outcome::NoBuild) {
        // The mark follows from these, so they stand beside it.
        let headings: String = R::headings().iter().map(|it| element("th", it)).collect();
        let cells: String = report.cells().iter().map(|it| prose("td", it)).collect();
        parts.push(table(&headings, &format!("<tr>{cells}</tr>\n")));
    }
    parts.extend(report.iter().filter_map(R::doubt).map(|doubt| prose("p", doubt)));
    if hand_in.program.is_some() {
        let names = hand_in.files().map(|it| Text::verbatim(format!("`{}`", printable(&it.name))));
        let files = all_of(names.collect());
        parts.push(prose("p", tr!("Taken as your program: {files}.", files)));
    }
    parts.extend(hand_in.notes.iter().map(|note| prose("p", sentence(note))));
    parts.extend(report.iter().map(|report| report.explanation(hand_in)));
    page(&printable(&hand_in.student.name), &parts.concat())
}
