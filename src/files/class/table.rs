//! The class as CSV, with the keys and codes of the JSON.

use super::Row;

pub fn csv(rows: &[Row]) -> String {
    // Without the byte-order mark, Excel garbles the accents of a name.
    let header = "\u{feff}program,passed,total,outcome,mistake,list,leaks\r\n";
    let line = |(name, report): &Row| {
        let cells = [
            text_cell(name),
            report.passed.to_string(),
            report.total.to_string(),
            report.outcome().to_string(),
            report.mistake().map(|it| it.to_string()).unwrap_or_default(),
            report.list_code().unwrap_or_default().to_owned(),
            report.memory.leaks.map(|it| it.to_string()).unwrap_or_default(),
        ];
        cells.join(",") + "\r\n"
    };
    [header.to_owned()].into_iter().chain(rows.iter().map(line)).collect()
}

/// A spreadsheet would take some first characters for the start of a formula.
fn text_cell(text: &str) -> String {
    let text = crate::core::words::printable(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
