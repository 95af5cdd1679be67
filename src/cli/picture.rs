//! The pictures, sheets and slides of `gridsmith convert`.

use std::ops::RangeInclusive;
use std::path::Path;

use super::Failure;
use super::input::unreadable;
use super::progress_meter::ProgressMeter;
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{AnyLevel, Content, json, shown_name};
use crate::files::picture::{self, Picture, PictureFormat, PictureSubject, SlidePosition};
use crate::files::{Exported, name_or_stem};
use crate::language::{Text, tr};

#[derive(clap::Args)]
pub struct PictureFlags {
    #[arg(help = tr!("Add the answer to a picture, or make a sheet's key"))]
    #[arg(long)]
    answer: bool,
    #[arg(help = tr!("The step of a script to draw, from 0; for slides also a range, such as 10-40"))]
    #[arg(long, value_name = "N", value_parser = steps)]
    step: Option<RangeInclusive<usize>>,
    #[arg(help = tr!("Give a script's slides a page for each pointer step too"))]
    #[arg(long)]
    pointers: bool,
    #[arg(help = tr!("The picture's title [default: the level's name]"))]
    #[arg(long, value_name = tr!("TEXT"))]
    title: Option<String>,
    #[arg(help = tr!("Give a PNG its title and coordinates, as `--step` and `--title` also do"))]
    #[arg(long)]
    labels: bool,
}

fn steps(word: &str) -> Result<RangeInclusive<usize>, Text> {
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    let range = first.parse().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty())
        .ok_or(tr!("write a step such as 7, or a rising range such as 10-40"))
}

impl PictureFlags {
    /// Says why the flags do not suit that format, or a file that is not a picture.
    pub fn misuse(&self, medium: Option<PictureFormat>) -> Option<Text> {
        let Some(medium) = medium else {
            let given = [
                ("--answer", self.answer),
                ("--step", self.step.is_some()),
                ("--pointers", self.pointers),
                ("--title", self.title.is_some()),
                ("--labels", self.labels),
            ];
            let (flag, _) = given.into_iter().find(|&(_, is_given)| is_given)?;
            return Some(tr!("`{flag}` is for pictures: .svg, .pdf and .png", flag));
        };
        if self.pointers && medium != PictureFormat::Pdf {
            return Some(tr!("`--pointers` makes slides, which only a .pdf file holds"));
        }
        let has_several = self.step.as_ref().is_some_and(|steps| steps.start() < steps.end());
        (has_several && medium != PictureFormat::Pdf)
            .then_some(tr!("only a .pdf file holds several steps; give `--step` one number"))
    }

    pub fn print(
        &self,
        content: Content,
        medium: PictureFormat,
        file: &Path,
    ) -> Result<Exported, Failure> {
        // A PNG without any of these flags stays the board alone, as in the first release.
        let has_labels = medium != PictureFormat::Png
            || self.labels
            || self.step.is_some()
            || self.title.is_some();
        let title = has_labels.then(|| self.title.clone().unwrap_or_else(|| title(&content, file)));
        let has_no_answer = self.answer && matches!(content, Content::Level(AnyLevel::Cobra(_)));
        let picture = Picture { subject: self.subject(content, medium, file)?, title, medium };
        let meter = ProgressMeter::new(&tr!("Drawing"));
        let mut printed =
            picture.print(&mut |share| meter.show(share)).map_err(unreadable(file))?;
        if has_no_answer {
            printed.warnings.push(picture::no_answer(&tr!("a COBRA script has none to draw")));
        }
        Ok(printed)
    }

    fn subject(
        &self,
        content: Content,
        medium: PictureFormat,
        file: &Path,
    ) -> Result<PictureSubject, Failure> {
        let flag = if self.pointers { "--pointers" } else { "--step" };
        let needs_script = self.pointers || self.step.is_some();
        match content {
            Content::Level(AnyLevel::Cobra(script)) => {
                let trace = picture::trace_of(&script).map_err(unreadable(file))?;
                let last = trace.last_step();
                let all = if medium == PictureFormat::Pdf { 0..=last } else { last..=last };
                let moments =
                    SlidePosition::all(&trace, self.step.clone().unwrap_or(all), self.pointers);
                let moments = moments.map_err(|problem| {
                    let message = match problem.code {
                        picture::TOO_MANY_SLIDES => {
                            tr!("{cause}, with `--step`", cause = problem.message)
                        }
                        _ => problem.message,
                    };
                    unreadable(file)(Diagnostic { message, ..problem })
                })?;
                Ok(PictureSubject::Steps(script, moments))
            }
            Content::Pack(_) if needs_script => Err(Failure::Usage(tr!(
                "`{flag}` is for a COBRA script; choose one of the pack's with `--level N`",
                flag
            ))),
            Content::Level(level) if needs_script => Err(Failure::Usage(tr!(
                "`{flag}` is for a COBRA script, and this is a {kind} level",
                flag,
                kind = level.kind().name()
            ))),
            Content::Level(level) => Ok(PictureSubject::Level { level, with_answer: self.answer }),
            Content::Pack(pack) if medium == PictureFormat::Pdf => {
                Ok(PictureSubject::Sheet { pack, with_answers: self.answer })
            }
            Content::Pack(_) => {
                let message = tr!(
                    "a .{ending} file holds one level; choose it with `--level N`, or write the whole pack as .pdf",
                    ending = medium.name()
                );
                Err(unreadable(file)(Diagnostic::error(json::IS_A_PACK, message)))
            }
        }
    }
}

/// Returns the level's name, or else its file's.
fn title(content: &Content, file: &Path) -> String {
    shown_name(&name_or_stem(&content.header().name, Some(file))).to_string()
}
