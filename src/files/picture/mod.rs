//! Pictures, sheets and slides. Each is laid out as pages, which a pen for each format prints.

mod board;
mod legend;
mod levels;
mod page;
mod pdf;
mod png;
mod sheet;
mod slides;
mod strip;
mod svg;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::Exported;
use crate::art::{self, BoardImage};
use crate::core::cobra::{Script, Trace};
use crate::core::diagnostic::Diagnostic;
use crate::core::key::Printable;
use crate::core::level::pack::in_level;
use crate::core::level::{AnyLevel, Pack, shown_name, with_level};
use crate::core::named::named_enum;
use crate::core::progress::Progress;
use crate::core::words::quoted;
use crate::language::{Text, tr};
use levels::CaptionedBoard;
use page::{Page, Part};
use sheet::Sheet;
pub use slides::{MOST_SLIDES, SlidePosition, TOO_MANY_SLIDES};

/// The length is in characters.
pub const LONGEST_TITLE: usize = 300;

named_enum! {
    /// The name of a format is also its file extension.
    pub enum PictureFormat {
        Png = "png",
        Svg = "svg",
        Pdf = "pdf",
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum PictureSubject {
    /// A board as it is on screen, with a sentence on how its game stands.
    View(BoardImage, Text),
    Level {
        level: AnyLevel,
        with_answer: bool,
    },
    /// A slide for each moment.
    Steps(Script, Vec<SlidePosition>),
    Sheet {
        pack: Pack,
        with_answers: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Picture {
    pub subject: PictureSubject,
    /// Without a title, a PNG is the board alone, with no axes and no words.
    pub title: Option<String>,
    pub medium: PictureFormat,
}

impl PictureSubject {
    /// Returns whether it has several pages, which only a PDF can hold.
    pub fn has_pages(&self) -> bool {
        matches!(self, Self::Sheet { .. }) || matches!(self, Self::Steps(_, all) if all.len() > 1)
    }
}

impl Picture {
    /// Renders the picture in the current language. A search for an answer can take seconds.
    pub fn print(self, progress: Progress) -> Result<Exported, Diagnostic> {
        let is_bare = self.title.is_none() && self.medium == PictureFormat::Png;
        let title = self.title.unwrap_or_default().chars().take(LONGEST_TITLE).collect::<String>();
        let mut writer = PageWriter::new(self.medium, &title, is_bare);
        match self.subject {
            PictureSubject::View(image, caption) => {
                writer.print_alone(CaptionedBoard::captioned(image, title.clone(), caption))?;
            }
            PictureSubject::Level { level, with_answer } => {
                let (board, warning) = with_level!(&level, level => {
                    CaptionedBoard::of(level, title.clone(), with_answer, false, progress)
                });
                writer.warnings.extend(warning);
                writer.print_alone(board)?;
            }
            PictureSubject::Steps(script, moments) => {
                let trace = trace_of(&script)?;
                for (index, moment) in moments.iter().enumerate() {
                    writer.print(&if is_bare {
                        board::bare(art::cobra::board_image(&moment.scene(&trace), false))
                    } else {
                        moment.slide(&trace, &title)
                    });
                    go_on(progress, index as f32 / moments.len() as f32)?;
                }
            }
            PictureSubject::Sheet { pack, with_answers } => {
                for page in sheet(&pack, &title, with_answers, &mut writer.warnings, progress)? {
                    writer.print(&page);
                }
            }
        }
        Ok(writer.finish())
    }
}

/// Runs a script up to its first error.
pub fn trace_of(script: &Script) -> Result<Trace, Diagnostic> {
    script.runnable_part().map(Trace::new).ok_or_else(no_board)
}

pub fn no_answer(cause: &Text) -> Diagnostic {
    Diagnostic::warning("no-answer", tr!("no answer is drawn: {cause}", cause))
}

fn no_board() -> Diagnostic {
    Diagnostic::error("missing-matriz", tr!("the script has no board to draw"))
}

fn go_on(progress: Progress, share: f32) -> Result<(), Diagnostic> {
    let cancelled = || Diagnostic::error("cancelled", tr!("the export was cancelled"));
    progress(share).continue_value().ok_or_else(cancelled)
}

fn sheet(
    pack: &Pack,
    title: &str,
    with_answers: bool,
    warnings: &mut Vec<Diagnostic>,
    progress: Progress,
) -> Result<Vec<Page>, Diagnostic> {
    let mut sheet = if with_answers {
        let heading = Text::join([tr!("Answer key"), Text::verbatim(title)], ": ");
        Sheet::new(heading.to_string().trim_end_matches(": ").into())
    } else {
        with_preface(Sheet::new(title.into()), pack)
    };
    for (index, level) in pack.levels.iter().enumerate() {
        let share = |spent: f32| (index as f32 + spent) / pack.levels.len() as f32;
        go_on(progress, share(0.0))?;
        let title = format!("{}. {}", index + 1, shown_name(level.name()));
        let progress = &mut |spent| progress(share(spent));
        let (board, warning) =
            with_level!(level, it => CaptionedBoard::of(it, title, with_answers, true, progress));
        warnings.extend(warning.map(|warning| in_level(index, warning)));
        sheet.add(&board);
    }
    Ok(sheet.finish())
}

/// Writes the author, the note, the rules that the levels need, and the legend.
fn with_preface(mut sheet: Sheet, pack: &Pack) -> Sheet {
    sheet.write(&Text::verbatim(&pack.header.author), 9.5);
    sheet.write(&shown_name(&pack.header.note), 9.5);
    let mut levels: Vec<_> = pack.levels.iter().collect();
    levels.sort_by_key(|level| level.kind() as usize);
    let mut written = Vec::new();
    for rule in levels.into_iter().flat_map(|level| with_level!(level, level => level.rules())) {
        if !written.contains(&rule) {
            sheet.write(&rule, 8.0);
            written.push(rule);
        }
    }
    sheet.add_legend(&pack.levels);
    sheet
}

/// Writes pages one by one, so that the slides of a large board are never all in memory.
struct PageWriter<'a> {
    medium: PictureFormat,
    title: &'a str,
    is_bare: bool,
    document: pdf::Document,
    /// A PNG or an SVG has a single page, whose bytes are kept here.
    bytes: Vec<u8>,
    warnings: Vec<Diagnostic>,
    missing_letter: Option<char>,
    has_plain_cells: bool,
}

impl<'a> PageWriter<'a> {
    fn new(medium: PictureFormat, title: &'a str, is_bare: bool) -> Self {
        Self {
            medium,
            title,
            is_bare,
            document: pdf::Document::new(),
            bytes: Vec::new(),
            warnings: Vec::new(),
            missing_letter: None,
            has_plain_cells: false,
        }
    }

    fn print_alone(&mut self, entry: CaptionedBoard) -> Result<(), Diagnostic> {
        let page = match entry.image {
            None => return Err(no_board()),
            Some(image) if self.is_bare => board::bare(image),
            Some(_) => entry.into_page(),
        };
        self.print(&page);
        Ok(())
    }

    fn print(&mut self, page: &Page) {
        self.missing_letter = self.missing_letter.or_else(|| page.missing_letter());
        self.has_plain_cells |=
            page.parts.iter().any(|part| matches!(part, Part::Cells { has_shapes: false, .. }));
        match self.medium {
            PictureFormat::Png => self.bytes = png::write(page),
            PictureFormat::Svg => self.bytes = svg::write(page, self.title),
            PictureFormat::Pdf => self.document.add(page),
        }
    }

    fn finish(mut self) -> Exported {
        // An SVG's viewer brings fonts of its own.
        if let Some(letter) = self.missing_letter.filter(|_| self.medium != PictureFormat::Svg) {
            let message = tr!(
                "the fonts lack some letters, such as {letter}, so they show as boxes; an SVG can show them",
                letter = quoted(&letter.to_string())
            );
            self.warnings.push(Diagnostic::warning("missing-letters", message));
        }
        if self.has_plain_cells && !self.is_bare {
            let message = tr!(
                "on a board of more than {side} cells a side, each cell is a square of one colour",
                side = BoardImage::LONGEST_DRAWN_SIDE
            );
            self.warnings.push(Diagnostic::warning("plain-cells", message));
        }
        let is_pdf = self.medium == PictureFormat::Pdf;
        let bytes = if is_pdf { self.document.finish(self.title) } else { self.bytes };
        Exported { bytes, warnings: self.warnings }
    }
}
