//! The names of the levels that come with the program.

use std::collections::BTreeMap;
use std::sync::LazyLock;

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
    tr!("a level" => "Garden path"),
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
    tr!("a level" => "Under the stone"),
    tr!("a level" => "Up is also down"),
    tr!("a level" => "Whirlpools"),
    tr!("a level" => "Worked example"),
];

/// The names and notes of the shipped pack, in its order.
static OF_THE_PACK: &[Text] = &[
    tr!("a level" => "First steps"),
    tr!("a level" => "Twenty small levels of three games. Each teaches one idea."),
    tr!("a level" => "First bites"),
    tr!("a level" => "Steer with the arrow keys, or swipe. Eat the fruits in the order of their numbers."),
    tr!("a level" => "Round the back"),
    tr!("a level" => "These edges wrap: leave on one side, and you come back on the other."),
    tr!("a level" => "The missing arrow"),
    tr!("a level" => "Follow the arrows from the ring to the finish. One was erased: click it until it points the right way."),
    tr!("a level" => "False friends"),
    tr!("a level" => "Every square off the path holds a decoy. Follow each way out of the blank, and see which ones leave the board."),
    tr!("a level" => "First spark"),
    tr!("a level" => "Walk towards player 2, plant a bomb next to them, and step back. The fuse burns as you take turns."),
    tr!("a level" => "Round the corner"),
    tr!("a level" => "Your blast now runs four cells, and you cannot outrun it. Walls stop it, so plant where you can hide."),
    tr!("a level" => "Three lanes"),
    tr!("a level" => "A snake cannot turn on the spot. Enter each lane from the end that suits the next fruit."),
    tr!("a level" => "Against the clock"),
    tr!("a level" => "There is little time. The way through an edge is often the shorter one."),
    tr!("a level" => "Round in circles"),
    tr!("a level" => "Some decoys never leave the board: they go round and round. Only the true path reaches another blank or the finish."),
    tr!("a level" => "Where to begin"),
    tr!("a level" => "This time even the first arrow is gone. There are only two ways to try."),
    tr!("a level" => "Breaking in"),
    tr!("a level" => "A blast breaks the first stone that it meets. A stone with a dark badge leaves a hole, so choose your door."),
    tr!("a level" => "Chain letter"),
    tr!("a level" => "A blast sets off any bomb that it reaches, even across a hole. Find the end of the chain that takes both opponents."),
    tr!("a level" => "Mind your tail"),
    tr!("a level" => "You are long, and the room has one door. Stay inside until your tail has come through."),
    tr!("a level" => "Bitter fruit"),
    tr!("a level" => "Grapes are worth two points, and bombs are deadly. Both vanish when their ring runs out."),
    tr!("a level" => "Every other step"),
    tr!("a level" => "Half of the path is erased. Two blanks are never next to each other on it, so each one leads to an arrow."),
    tr!("a level" => "Special delivery"),
    tr!("a level" => "Each purple gift throws a bomb one cell farther, over anything. Plant a bomb, then throw it before it goes off."),
    tr!("a level" => "Get your skates on"),
    tr!("a level" => "There is no cover near enough to walk to. Each pair of skates makes a dash one cell longer."),
    tr!("a level" => "Tight coil"),
    tr!("a level" => "There is barely room for you. Your head may take the cell that your tail is just leaving."),
    tr!("a level" => "The long way home"),
    tr!("a level" => "The finish is close, but the decoys are long. Trust only a lead that ends at a blank."),
    tr!("a level" => "Return to sender"),
    tr!("a level" => "You have no bombs of your own, and this one is already burning. Throw it until it lies between both opponents."),
];

static BY_ENGLISH: LazyLock<BTreeMap<String, &Text>> =
    LazyLock::new(|| NAMES.iter().chain(OF_THE_PACK).map(|text| (text.english(), text)).collect());

/// Translates the name or note of a shipped level. Any other text stays as it is.
pub fn shown_name(name: &str) -> Text {
    BY_ENGLISH.get(name).map_or_else(|| Text::verbatim(name), |&text| text.clone())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::level::pack::FIRST_STEPS;
    use crate::core::level::{AnyLevel, Content, Kind};
    use crate::language::Language;

    #[test]
    fn exactly_the_words_of_the_shipped_pack_are_listed() {
        let pack = Content::from_json_to_edit(FIRST_STEPS).unwrap();
        let headers = [pack.header()].into_iter().chain(pack.levels().iter().map(AnyLevel::header));
        let words: Vec<_> =
            headers.flat_map(|it| [it.name.to_string(), it.note.to_string()]).collect();
        assert_eq!(words, OF_THE_PACK.iter().map(Text::english).collect::<Vec<_>>());
    }

    #[test]
    fn exactly_the_shipped_levels_are_named() {
        let files = Kind::ALL.into_iter().flat_map(Kind::examples);
        let shipped = files.map(|json| AnyLevel::from_json(json).unwrap().name().to_owned());
        assert_eq!(shipped.collect::<BTreeSet<_>>(), NAMES.iter().map(Text::english).collect());
        let shown =
            ["The moat", "My moat"].map(|it| shown_name(it).in_language(Language::PORTUGUESE));
        assert_eq!(shown, ["O fosso", "My moat"]);
    }
}
