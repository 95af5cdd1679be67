use std::io::Write;
use std::path::PathBuf;

use super::outcome::file_name;
use super::writing::{self, Force};
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::files::replace::NewFile;
use crate::files::{self, page};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith publish levels/packs/first-steps.json steps.html"]))]
pub struct Command {
    #[arg(help = tr!("A pack; `-` is standard input"))]
    #[arg(value_name = tr!("PACK"))]
    pack: PathBuf,
    #[arg(help = tr!("The .html file to write; `-` is standard output"))]
    #[arg(value_name = tr!("OUT"))]
    output: PathBuf,
    #[arg(help = tr!("The browser build [default: gridsmith.html beside this program]"))]
    #[arg(long, value_name = tr!("FILE"))]
    page: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

pub fn run(Command { pack, output, page, force }: &Command, out: &mut Output) -> Outcome {
    let is_html =
        |ending: &std::ffi::OsStr| ["html", "htm"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    let is_file = !writing::is_standard(output) && !files::is_stream(output);
    if is_file && !output.extension().is_some_and(is_html) {
        let message = tr!(
            "a browser opens a page only if its name ends in .html, and {file} does not",
            file = file_name(output)
        );
        return Err(Failure::Usage(message));
    }
    let destination = writing::open(output)?;
    let permit = destination.map(|it| force.permit(&it, NewFile::PublishedPage)).transpose()?;
    let content = files::named(input::read_content(pack)?, Some(pack));
    input::report_all(pack, &content.problems());
    let published = page::read(page.as_deref()).and_then(|source| page::publish(&source, &content));
    let published = published.map_err(|problem| match page {
        Some(path) => Failure::Unreadable(path.clone(), problem),
        None => Failure::Usage(tr!(
            "{cause}; `--page FILE` names one elsewhere",
            cause = problem.message
        )),
    })?;
    match permit {
        Some(permit) => writing::write_all(&[(permit, published)])?,
        None => out.write_all(published.as_bytes())?,
    }
    Ok(Answer::Done)
}
