//! The README and the manual.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    manual.filter(|path| path.is_file()).chain([root.join("README.md")]).collect()
}

/// The name by which GitHub links to a heading.
fn anchor(heading: &str) -> String {
    let mut name = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    name.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    name
}

fn has_heading(page: &Path, name: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    text.lines().any(|line| line.starts_with('#') && anchor(line) == name)
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    let mut broken = Vec::new();
    for page in pages() {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target = match &found[1] {
                "" => page.clone(),
                path => page.parent().unwrap().join(path),
            };
            // The published package leaves the pictures out.
            if found[1].contains("images/") && !target.parent().unwrap().exists() {
                continue;
            }
            let heading = found.get(2).map(|name| name.as_str());
            if !target.exists() || heading.is_some_and(|name| !has_heading(&target, name)) {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
