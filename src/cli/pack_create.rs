use std::io::Write;
use std::path::{Path, PathBuf};

use super::outcome::{file_name, tell};
use super::writing::{self, Force};
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::core::level::{AnyLevel, Content, Pack};
use crate::core::words::quoted;
use crate::files::replace::NewFile;
use crate::files::{self, Choices, Export, Format};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith pack create goto.json levels/goto/*.json --name Arrows"]))]
pub struct Command {
    #[arg(help = tr!("The pack to write; `-` is standard output"))]
    #[arg(value_name = tr!("OUT"))]
    output: PathBuf,
    #[arg(help = tr!("Levels in any format; `-` is standard input"))]
    #[arg(required = true, value_name = tr!("FILE"))]
    files: Vec<PathBuf>,
    #[arg(help = tr!("The pack's name [default: that of OUT]"))]
    #[arg(long, value_name = tr!("NAME"))]
    name: Option<String>,
    #[command(flatten)]
    force: Force,
}

struct Source<'a> {
    path: &'a Path,
    content: Content,
    /// Whether it is the pack that is being added to.
    is_output: bool,
}

pub fn run(Command { output, files, name, force }: &Command, out: &mut Output) -> Outcome {
    let mut destination = writing::open(output)?;
    let mut sources: Vec<Source> = Vec::new();
    for path in files {
        let bytes = input::bytes(path).map_err(input::unreadable(path))?;
        let is_same_file = destination.as_mut().is_some_and(|it| it.note_input(&bytes));
        let imported =
            input::import_bytes(&bytes, Choices::NONE).map_err(input::unreadable(path))?;
        input::report_all(path, &imported.warnings);
        let is_output = is_same_file
            && matches!(imported.content, Content::Pack(_))
            && !sources.iter().any(|source| source.is_output);
        sources.push(Source {
            path,
            content: files::named(imported.content, Some(path)),
            is_output,
        });
    }
    let bytes = pack_bytes(&sources, name.as_deref(), output)?;
    if let Some(destination) = destination {
        // Without OUT, the first input would be taken for it.
        let advice = if destination.is_input() {
            tr!("Choose another name")
        } else {
            tr!(
                "The pack to write comes first, and is named again among the inputs to add to it. Choose another name"
            )
        };
        let new = NewFile::Levels(Export::Level, &bytes);
        writing::write_all(&[(force.permit_or_advise(&destination, new, &advice)?, &bytes)])?;
    } else {
        out.write_all(&bytes)?;
    }
    Ok(Answer::Done)
}

/// A pack that is added to keeps its name, its author and its note.
fn pack_bytes(sources: &[Source], name: Option<&str>, output: &Path) -> Result<Vec<u8>, Failure> {
    let old = sources.iter().find(|source| source.is_output).map(|source| &source.content);
    let mut header = old.map(|pack| pack.header().clone()).unwrap_or_default();
    let name = name.map_or_else(|| files::name_or_stem(&header.name, Some(output)), Into::into);
    header.name = name.into_owned().into();
    let levels = joined_levels(sources, old.map_or(&[], Content::levels));
    Pack::new(header, levels)
        .and_then(|pack| files::to_save(&Content::Pack(pack), Format::Level))
        .map_err(input::unreadable(output))
}

/// What the pack holds already is not added again, so `pack create all.json *.json` can be repeated.
fn joined_levels(sources: &[Source], old_levels: &[AnyLevel]) -> Vec<AnyLevel> {
    let mut levels = Vec::new();
    for source in sources {
        if source.is_output {
            levels.extend_from_slice(old_levels);
            continue;
        }
        let file = file_name(source.path);
        let added: Vec<_> =
            source.content.levels().iter().filter(|level| !old_levels.contains(level)).collect();
        if added.len() < source.content.levels().len() {
            tell(&tr!("note: {file}: what the pack holds already is not added again", file));
        }
        for level in added {
            if !level.name().is_empty() && old_levels.iter().any(|old| old.name() == level.name()) {
                let name = quoted(level.name());
                tell(&tr!("note: {file}: the pack also keeps its other level {name}", file, name));
            }
            levels.push(level.clone());
        }
    }
    levels
}
