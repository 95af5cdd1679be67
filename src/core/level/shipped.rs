//! The names of the levels that come with the program.

use crate::language::{Text, tr};

static NAMES: &[Text] = &[
    tr!("a level" => "A meal on every move"),
    tr!("a level" => "A world of one row"),
    tr!("a level" => "Buried treasure"),
    tr!("a level" => "Chasing its tail"),
    tr!("a level" => "Classic"),
    tr!("a level" => "Courtyard"),
    tr!("a level" => "Dominoes"),
    tr!("a level" => "Full house"),
    tr!("a level" => "Hot potato"),
    tr!("a level" => "Kitty's vaults"),
    tr!("a level" => "Minefield"),
    tr!("a level" => "Narrow escape"),
    tr!("a level" => "No way back"),
    tr!("a level" => "Open field"),
    tr!("a level" => "Orchard"),
    tr!("a level" => "Over all four edges"),
    tr!("a level" => "Portals"),
    tr!("a level" => "Spiral"),
    tr!("a level" => "Stepping stones"),
    tr!("a level" => "Switchbacks"),
    tr!("a level" => "The moat"),
    tr!("a level" => "The short cut"),
    tr!("a level" => "Too strong"),
    tr!("a level" => "Up is also down"),
    tr!("a level" => "Whirlpools"),
    tr!("a level" => "Worked example"),
];

/// How to show the name that a shipped level has in its file. Any other name stays as it is.
pub fn shown_name(name: &str) -> Text {
    let shipped = NAMES.iter().find(|text| text.english() == name);
    shipped.cloned().unwrap_or_else(|| Text::verbatim(name))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::level::{AnyLevel, Kind, examples};
    use crate::language::Language;

    #[test]
    fn exactly_the_shipped_levels_are_named() {
        let files = Kind::ALL.into_iter().flat_map(examples);
        let shipped = files.map(|json| AnyLevel::from_json(json).unwrap().name().to_owned());
        assert_eq!(shipped.collect::<BTreeSet<_>>(), NAMES.iter().map(Text::english).collect());
        let shown =
            ["The moat", "My moat"].map(|it| shown_name(it).in_language(Language::PORTUGUESE));
        assert_eq!(shown, ["O fosso", "My moat"]);
    }
}
