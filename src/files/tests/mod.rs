mod cases;
mod export;
mod mazes;
mod near_misses;
mod pictures;
mod recovery;
mod saved_by_people;
mod text;
mod tiled;
mod tiled_places;
mod write;

use super::export::export;
use super::*;
use crate::core::diagnostic::Diagnostic;
use crate::core::snake::Map;

/// What a file of one level gives.
#[derive(Debug, PartialEq)]
struct Imported {
    level: crate::core::level::AnyLevel,
    format: Format,
    warnings: Vec<Diagnostic>,
}

fn import(text: impl AsRef<[u8]>, layer: Option<&str>) -> Result<Imported, ImportError> {
    let choices =
        Choices { layers: layer.iter().map(ToString::to_string).collect(), ..Choices::default() };
    let super::Imported { content, format, warnings } = super::import(text.as_ref(), &choices)?;
    Ok(Imported { level: content.levels()[0].clone(), format, warnings })
}

/// Returns a Snake map, and the codes of its import's warnings.
fn read_map(text: impl AsRef<[u8]>, layer: Option<&str>) -> (Map, Vec<&'static str>) {
    let Imported { level, warnings, .. } = import(text, layer).unwrap();
    (level.try_into().unwrap(), warnings.iter().map(Diagnostic::code).collect())
}

fn rows(map: &Map) -> Vec<String> {
    map.grid.to_rows(|tile| tile.symbol())
}

fn refusal(text: impl AsRef<[u8]>) -> Diagnostic {
    match import(text, None) {
        Err(ImportError::Unreadable(problem)) => problem,
        other => panic!("{other:?}"),
    }
}

fn walls(names: &[&str]) -> Choices {
    Choices { walls: Some(names.iter().map(ToString::to_string).collect()), ..Choices::default() }
}

/// Gives every board of a file as its rows, with the start as an arrow, and then the warnings'
/// codes. A refusal is `!` and its code. A question is `?` and its code, and then the suggestion.
fn summary(bytes: impl AsRef<[u8]>, choices: &Choices) -> String {
    let imported = match super::import(bytes.as_ref(), choices) {
        Ok(imported) => imported,
        Err(ImportError::Unreadable(problem)) => return format!("!{}", problem.code),
        Err(ImportError::Question(question, preview)) => {
            let answers = preview.drawing.read(choices).unwrap().answers(&preview.drawing, choices);
            return format!("?{} {}", question.code, summary(bytes.as_ref(), &answers));
        }
    };
    let boards = imported.content.levels().iter().map(|level| {
        let map = Map::try_from(level.clone()).unwrap();
        let (mut rows, at) = (rows(&map), map.start.at);
        rows[at.row].replace_range(at.col..=at.col, &map.start.heading.arrow().to_string());
        rows.join("/") + if level.name().is_empty() { "" } else { "=" } + level.name()
    });
    let codes = imported.warnings.iter().map(|it| it.code.to_owned());
    boards.chain(codes).collect::<Vec<_>>().join(" ")
}

/// Shows every difference at once.
fn assert_summaries<T: AsRef<[u8]> + std::fmt::Debug>(
    cases: impl IntoIterator<Item = (T, &'static str)>,
) {
    let wrong = cases.into_iter().filter_map(|(text, expected)| {
        let found = summary(&text, Choices::NONE);
        (found != expected).then(|| format!("{text:.400?}\n  gives {found}\n  wants {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
