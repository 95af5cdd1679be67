//! The students' pages as one zip, for Moodle's "Upload multiple feedback files in a zip".
//!
//! Moodle finds a file's student by the number in the name of the folder around it, which must be
//! `NAME_NUMBER_assignsubmission_file` as in the zip that it gave. It skips a file whose own name
//! starts with `.` or `~`.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::page::{page_names, safe_name, student_page};
use super::{Report, Row};
use crate::core::grading::Weights;
use crate::files::read_stream;
use crate::files::seal::Markup;

pub fn zip<R: Report>(rows: &[Row<R>], weights: Option<Weights>) -> io::Result<Vec<u8>> {
    let hand_ins: Vec<_> = rows.iter().map(|row| &row.hand_in).collect();
    zip_of(rows.iter().zip(page_names(&hand_ins, None)).map(|(row, page)| {
        let folder = safe_name(&row.hand_in.student.folder);
        (format!("{folder}/{page}"), student_page(row, weights))
    }))
}

/// Takes each page after its name.
pub fn zip_of(pages: impl IntoIterator<Item = (String, String)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, page) in pages {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(page.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Returns whether `bytes` are a zip of nothing but pages that gridsmith wrote.
pub fn is_ours(bytes: &[u8]) -> bool {
    let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    (0..zip.len()).all(|index| {
        let page = zip.by_index(index).ok().and_then(|file| read_stream(file, 0).ok());
        let text = page.and_then(|page| String::from_utf8(page).ok());
        text.and_then(|text| Markup::ReportPage.check_seal(&text)) == Some(true)
    })
}
