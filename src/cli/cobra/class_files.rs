//! The table and the pages that `cobra grade` writes.

use std::fs;
use std::path::PathBuf;

use crate::cli::Failure;
use crate::cli::outcome::cannot_write;
use crate::cli::writing::{self, Force};
use crate::files::class::{self, Row};
use crate::files::replace::{Destination, NewFile, Permit};
use crate::language::tr;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(help = tr!("Write the class's table to this file"))]
    #[arg(long, value_name = tr!("FILE"))]
    csv: Option<PathBuf>,
    #[arg(help = tr!("Write a page for each student into this folder"))]
    #[arg(long, value_name = tr!("FOLDER"))]
    report: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Flags {
    /// Refuses at once what would be refused after all `programs` were graded.
    pub fn check(&self, programs: &[String]) -> Result<ClassFiles<'_>, Failure> {
        if let Some(folder) = &self.report {
            writing::check_can_be_folder(folder)?;
        }
        // The table may go into the folder of the pages, which is made later.
        if let Some(path) = self.csv.as_ref().filter(|it| it.parent() != self.report.as_deref()) {
            writing::check_folder_of(path)?;
        }
        let files = ClassFiles { flags: self, table: self.csv.as_deref().map(Destination::open) };
        files.table_permit(programs)?;
        files.page_permits(programs)?;
        Ok(files)
    }
}

pub struct ClassFiles<'a> {
    flags: &'a Flags,
    /// As it was before grading, so that marks which are entered meanwhile are not replaced.
    table: Option<Destination>,
}

impl ClassFiles<'_> {
    /// Applies the rule again, because a program that could not be run has no row.
    pub fn write(&self, rows: &[Row]) -> Result<(), Failure> {
        let programs: Vec<_> = rows.iter().map(|(name, _)| name.clone()).collect();
        let table = self.table_permit(&programs)?;
        let page_permits = self.page_permits(&programs)?;
        if rows.is_empty() {
            return Ok(());
        }
        let mut files = Vec::from_iter(table.map(|permit| (permit, class::csv(rows))));
        if let Some(folder) = &self.flags.report {
            fs::create_dir_all(folder).map_err(cannot_write(folder))?;
            files.extend(page_permits.into_iter().zip(class::pages(rows, folder)));
        }
        writing::write_all(&files)
    }

    fn table_permit(&self, programs: &[String]) -> Result<Option<Permit>, Failure> {
        let permit = |table| self.flags.force.permit(table, NewFile::Grades(programs));
        self.table.as_ref().map(permit).transpose()
    }

    fn page_permits(&self, programs: &[String]) -> Result<Vec<Permit>, Failure> {
        let Some(folder) = &self.flags.report else { return Ok(Vec::new()) };
        let advice = tr!("Choose another folder");
        let permit = |name: String| {
            let page = Destination::open(&folder.join(name));
            self.flags.force.permit_or_advise(&page, NewFile::ReportPage, &advice)
        };
        class::page_names(programs).into_iter().map(permit).collect()
    }
}
