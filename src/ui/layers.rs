//! Keeps the imports of `ui` running in one direction.

use std::fs;
use std::path::{Path, PathBuf};

use crate::core::level::Kind;

/// A module may import only those before it in this list.
const LAYERS: &[&str] = &[
    "platform",
    "watched",
    "theme",
    "background",
    "commands",
    "widgets",
    "stored",
    "stamps",
    "shell",
    "document",
    "canvas",
    "panels",
    "editor",
    "desk",
    "tabs",
    "pack",
    "window",
];

/// Lists the source files under `path`, without the tests.
fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with("tests")) => {
            Vec::new()
        }
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Fails unless each module of `folder` is sealed by `super`, and names only what `may_use` allows.
fn check(folder: &str, may_use: impl Fn(&str, &str) -> bool) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    for file in sources(root.clone()) {
        let inner = file.strip_prefix(&root).unwrap().with_extension("");
        let steps: Vec<_> = inner.iter().map(|it| it.to_str().unwrap()).collect();
        let depth = steps.iter().filter(|&&step| step != "mod").count();
        if ["mod", "layers", "testing"].contains(&steps[0]) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        assert!(!code.contains(&"super::".repeat(depth)), "{inner:?} leaves its module by `super`");
        for path in code.split(&format!("crate::{}::", folder.replace('/', "::"))).skip(1) {
            let used = path.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap();
            assert!(may_use(steps[0], used), "{inner:?} imports `{used}`");
        }
    }
}

#[test]
fn a_module_imports_only_those_below_it() {
    let rank = |module: &str| {
        let rank = LAYERS.iter().position(|&layer| layer == module);
        rank.unwrap_or_else(|| panic!("`{module}` has no place among the layers"))
    };
    check("ui", |user, used| rank(used) <= rank(user));
}

#[test]
fn no_game_imports_another_games_tab() {
    check("ui/tabs", |user, used| user == used);
}

#[test]
fn only_the_tabs_and_what_lies_above_them_use_a_games_rules() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui");
    let below_tabs = LAYERS.iter().take_while(|&&layer| layer != "tabs");
    let paths = below_tabs.flat_map(|layer| [root.join(layer), root.join(format!("{layer}.rs"))]);
    for file in paths.filter(|path| path.exists()).flat_map(sources) {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        assert!(!code.contains("core::{"), "{file:?} must name each module of `core` by itself");
        for game in Kind::ALL {
            let modules = ["core", "art", "programs"].map(|layer| format!("{layer}::{game}"));
            assert!(!modules.iter().any(|it| code.contains(it)), "{file:?} uses {game}");
        }
    }
}

/// These compile for the page, and then trap in it.
#[test]
fn only_the_desktop_uses_threads_and_the_standard_clock() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in ["art", "core", "language", "ui"].into_iter().flat_map(|it| sources(root.join(it)))
    {
        let inner = file.strip_prefix(&root).unwrap().to_string_lossy();
        if ["desktop", "test", "layers"].iter().any(|word| inner.contains(word)) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap_or_default();
        for line in text.split("mod tests {").next().unwrap().lines() {
            let is_clock = line.contains("std::time") && line.contains("Instant");
            let traps = is_clock || line.contains("std::thread") || line.contains("SystemTime");
            assert!(!traps, "{inner} must get this from `platform`: {line}");
        }
    }
}
