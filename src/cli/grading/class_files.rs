//! The table and the pages that a grading command writes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::cli::outcome::cannot_write;
use crate::cli::writing::{self, Force};
use crate::core::grading::Weights;
use crate::files::class::{self, Report, Row, Separator, feedback};
use crate::files::hand_in::HandIn;
use crate::files::replace::{Destination, NewFile, NewRow, Permit};
use crate::language::tr;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(help = tr!("Write the class's table to this file"))]
    #[arg(long, value_name = tr!("FILE"))]
    csv: Option<PathBuf>,
    #[arg(help = tr!("What stands between the table's columns. With `;`, a mark has a decimal comma"))]
    #[arg(long, default_value = ",", value_name = tr!("CHARACTER"))]
    separator: Separator,
    #[arg(help = tr!("Write a page for each student into this folder, or into a `.zip` for Moodle"))]
    #[arg(long, value_name = tr!("FOLDER"))]
    report: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Flags {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.csv.iter().chain(&self.report)
    }

    /// Refuses at once what would be refused after all `hand_ins` were graded.
    pub fn check(
        &self,
        hand_ins: &[HandIn],
        weights: Option<Weights>,
    ) -> Result<ClassFiles<'_>, Failure> {
        let is_zip =
            |path: &&Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let zip = self.report.as_deref().filter(is_zip);
        let folder = self.report.as_deref().filter(|it| !is_zip(it));
        folder.map(writing::check_can_be_folder).transpose()?;
        // The table may go into the folder of the pages, which is made later.
        let table = self.csv.as_deref().filter(|it| it.parent() != folder);
        table.into_iter().chain(zip).try_for_each(writing::check_folder_of)?;
        let table = self.csv.as_deref().map(Destination::open);
        let files =
            ClassFiles { flags: self, weights, table, zip: zip.map(Destination::open), folder };
        let has_mark = weights.is_some();
        let rows = hand_ins.iter().map(|it| NewRow { path: &it.path, is_graded: true, has_mark });
        files.permits(&rows.collect::<Vec<_>>(), &hand_ins.iter().collect::<Vec<_>>())?;
        Ok(files)
    }
}

/// The table and the zip are as they were before grading, so that an edit made meanwhile is kept.
pub struct ClassFiles<'a> {
    flags: &'a Flags,
    weights: Option<Weights>,
    table: Option<Destination>,
    zip: Option<Destination>,
    folder: Option<&'a Path>,
}

impl ClassFiles<'_> {
    /// Applies the rule again, because a program that could not be run must not lose its grade.
    pub fn write<R: Report>(&self, rows: &[Row<R>]) -> Result<(), Failure> {
        let new_rows: Vec<_> = rows.iter().map(|row| row.as_new(self.weights)).collect();
        let permits =
            self.permits(&new_rows, &rows.iter().map(|it| &it.hand_in).collect::<Vec<_>>())?;
        if !new_rows.iter().any(|row| row.is_graded) {
            return Ok(());
        }
        let mut contents: Vec<Vec<u8>> = Vec::new();
        if self.table.is_some() {
            contents.push(class::csv(rows, self.weights, self.flags.separator).into());
        }
        if let Some(zip) = &self.zip {
            contents.push(feedback::zip(rows, self.weights).map_err(cannot_write(zip.path()))?);
        }
        if let Some(folder) = self.folder {
            fs::create_dir_all(folder).map_err(cannot_write(folder))?;
            contents
                .extend(class::pages(rows, self.weights, folder).into_iter().map(|it| it.1.into()));
        }
        writing::write_all(&permits.into_iter().zip(contents).collect::<Vec<_>>())
    }

    /// The table's permit comes first, then the zip's, and then those of the pages.
    fn permits(&self, rows: &[NewRow], hand_ins: &[&HandIn]) -> Result<Vec<Permit>, Failure> {
        let force = self.flags.force;
        let table = self.table.iter().map(|table| force.permit(table, NewFile::Grades(rows)));
        let zip = self.zip.iter().map(|zip| force.permit(zip, NewFile::Feedback));
        let pages = self.folder.into_iter().flat_map(|folder| {
            class::page_names(hand_ins, Some(folder)).into_iter().map(move |name| {
                let page = Destination::open(&folder.join(name));
                force.permit_or_advise(&page, NewFile::ReportPage, &tr!("Choose another folder"))
            })
        });
        table.chain(zip).chain(pages).collect()
    }
}
