//! The parts that the pages are made of. Every text goes through [`escaped`].

use std::fmt::Display;

use crate::core::grading::Remark;
use crate::core::words::printable;
use crate::files::decode;
use crate::files::hand_in::HandIn;
use crate::files::markup::escaped;
use crate::files::seal::Markup;
use crate::language::{Language, Text};

const STYLE: &str = include_str!("page.css");

pub fn page(title: &str, body: &str) -> String {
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

/// `tag` may carry attributes of ours.
pub fn element(tag: &str, text: impl Display) -> String {
    format!("<{tag}>{}</{}>\n", escaped(text), tag.split(' ').next().unwrap_or(tag))
}

/// Makes an element of prose, in which backticks enclose code.
pub fn prose(tag: &str, text: impl Display) -> String {
    let whole = element(tag, text);
    if whole.matches('`').count() % 2 == 1 {
        return whole;
    }
    let marks = [""].into_iter().chain(["<code>", "</code>"].into_iter().cycle());
    marks.zip(whole.split('`')).flat_map(|(mark, part)| [mark, part]).collect()
}

/// Sets pieces of HTML side by side, each under its title.
pub fn sides(pieces: impl IntoIterator<Item = (Text, String)>) -> String {
    let titled = |(title, content): (Text, String)| {
        ["<div>", &element("h3", title), &content, "</div>\n"].concat()
    };
    format!("<div class=\"sides\">\n{}</div>\n", pieces.into_iter().map(titled).collect::<String>())
}

/// Numbers `lines` from `first`. The style sheet writes the numbers, so a copy leaves them out.
pub fn listing(lines: impl Iterator<Item: Display>, first: usize, marked: usize) -> String {
    let lines = lines.zip(first..).map(|(line, number)| {
        let line = if number == marked { element("mark", line) } else { escaped(line) + "\n" };
        format!("<i></i>{line}")
    });
    let before = first - 1;
    format!("<pre style=\"counter-reset: line {before}\">{}</pre>\n", lines.collect::<String>())
}

/// Gives a remark with its place, and quotes the lines of the student's source around it.
pub fn quotation(remark: &Remark, hand_in: &HandIn) -> String {
    const AROUND: usize = 2;
    let Remark { file, line, message } = remark;
    let quoted = hand_in.files().find(|it| it.name == *file).map(|file| {
        let first = line.saturating_sub(AROUND).max(1);
        let text = decode(&file.bytes).0;
        let lines = text.lines().take(line.saturating_add(AROUND)).skip(first - 1);
        listing(lines.map(|it| printable(&it.replace('\t', "    "))), first, *line)
    });
    prose("p", format!("`{}:{line}` {message}", printable(file))) + &quoted.unwrap_or_default()
}
