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

/// The names and notes of each shipped pack, in its order.
static OF_FIRST_STEPS: &[Text] = &[
    tr!("a level" => "First steps"),
    tr!("a level" => "Twenty small levels of three games. Each teaches one idea."),
    tr!("a level" => "First bites"),
    tr!("a level" => "Steer with the arrow keys, or swipe. Once it starts, the snake keeps moving."),
    tr!("a level" => "Round the back"),
    tr!("a level" => "These edges wrap: leave on one side, and you come back on the other."),
    tr!("a level" => "The missing arrow"),
    tr!("a level" => "One arrow was erased. Click or tap its square until it points to the next arrow."),
    tr!("a level" => "False friends"),
    tr!("a level" => "Every square off the path holds a decoy. Follow each way out of the blank, and see which ones leave the board."),
    tr!("a level" => "First spark"),
    tr!("a level" => "Stop two cells from player 2. Face turns you to them without a step. Plant a Bomb, step out of its line, and Wait."),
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
    tr!("a level" => "Step on both purple gifts, then plant a bomb. Throw sends it one cell for each gift, over anything."),
    tr!("a level" => "Get your skates on"),
    tr!("a level" => "No cover is near enough to walk to. Dash takes several steps in one turn: one more for each pair of skates that you pick up."),
    tr!("a level" => "Tight coil"),
    tr!("a level" => "There is barely room for you. Your head may take the cell that your tail is just leaving."),
    tr!("a level" => "The long way home"),
    tr!("a level" => "The finish is close, but the decoys are long. Trust only a lead that ends at a blank."),
    tr!("a level" => "Return to sender"),
    tr!("a level" => "You have no bombs of your own, and this one is already burning. Throw it until it lies between both opponents."),
];

static OF_THINK_TWICE: &[Text] = &[
    tr!("a level" => "Think twice"),
    tr!("a level" => "Twenty-four puzzles with no clock. Each turns on one idea, and they get harder."),
    tr!("a level" => "About turn"),
    tr!("a level" => "The first fruit is right behind you, and a snake cannot turn straight back."),
    tr!("a level" => "Side step"),
    tr!("a level" => "Face turns you without a step. Put a Bomb to one side, and step out of its line."),
    tr!("a level" => "Footprints"),
    tr!("a level" => "There are no false arrows here. From each blank, look for the next footprint."),
    tr!("a level" => "The far door"),
    tr!("a level" => "The nearest way to the first fruit leaves you facing away from the second."),
    tr!("a level" => "Two birds"),
    tr!("a level" => "A blast crosses holes. One bomb in the right place is enough for both. Take cover, and Wait."),
    tr!("a level" => "Cat burglar"),
    tr!("a level" => "No vault keeps Kitty out. Only the edges and her own body stop her."),
    tr!("a level" => "Knock twice"),
    tr!("a level" => "A stone takes the whole blast, but only once."),
    tr!("a level" => "From the flag"),
    tr!("a level" => "Some arrows here are decoys. Work backwards: which square leads to the flag?"),
    tr!("a level" => "Four corners"),
    tr!("a level" => "The four corners are really one room."),
    tr!("a level" => "Just enough"),
    tr!("a level" => "Throw sends the bomb in front of you one cell for each gift that you took. A bomb that lands in a hole is lost."),
    tr!("a level" => "Her own way"),
    tr!("a level" => "No barrier stops Kitty, but her body does. Do not fence off the next fruit."),
    tr!("a level" => "Pass the parcel"),
    tr!("a level" => "This bomb is lit, and you have no other. Two throws get it there, and you have no turn to waste."),
    tr!("a level" => "Tempting turn"),
    tr!("a level" => "More than one way reaches the flag, but only one meets the task."),
    tr!("a level" => "Outgrown"),
    tr!("a level" => "The small loop has eight cells, and every fruit makes you longer."),
    tr!("a level" => "Buried skates"),
    tr!("a level" => "You cannot walk out of the last blast in time. With the skates under the stone, Dash takes two steps at once."),
    tr!("a level" => "Ball of wool"),
    tr!("a level" => "Nothing is in your way but you."),
    tr!("a level" => "Waiting room"),
    tr!("a level" => "Your body blocks the door behind you. Use up just enough time before you go back through it."),
    tr!("a level" => "Brakes"),
    tr!("a level" => "With five skates, Dash ends in a hole unless something stops you. An opponent will do, so choose who goes first."),
    tr!("a level" => "Long lies"),
    tr!("a level" => "These decoys run a long way before they fail. An arrow that leads to a decoy is a decoy too."),
    tr!("a level" => "Borrowed fire"),
    tr!("a level" => "Your own blast is too short. The sleeping bomb reaches farther, once it lies in the right row."),
    tr!("a level" => "Cat's cradle"),
    tr!("a level" => "Every fruit is near, and you are long. Eat each one so that the next stays in reach."),
    tr!("a level" => "Tangle"),
    tr!("a level" => "Work from both ends. Where a lead fails, remember its squares."),
    tr!("a level" => "Express delivery"),
    tr!("a level" => "The sleeping bomb can reach both opponents, and the lit one can wake it. You will need your skates."),
    tr!("a level" => "Last square"),
    tr!("a level" => "By the end you cover all but one cell. Follow your tail, and keep the free cells together."),
];

static BY_ENGLISH: LazyLock<BTreeMap<String, &Text>> = LazyLock::new(|| {
    let all = [NAMES, OF_FIRST_STEPS, OF_THINK_TWICE].into_iter().flatten();
    all.map(|text| (text.english(), text)).collect()
});

/// Translates the name or note of a shipped level. Any other text stays as it is.
pub fn shown_name(name: &str) -> Text {
    BY_ENGLISH.get(name).map_or_else(|| Text::verbatim(name), |&text| text.clone())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::answer::Effort;
    use crate::core::level::pack::{FIRST_STEPS, THINK_TWICE};
    use crate::core::level::{AnyLevel, Content, GameLevel, Kind, with_level};
    use crate::core::progress::unwatched;
    use crate::language::Language;

    fn levels(json: &str) -> Vec<AnyLevel> {
        Content::from_json_to_edit(json).unwrap().levels().to_vec()
    }

    #[test]
    fn exactly_the_words_of_the_shipped_packs_are_listed() {
        for (json, listed) in [(FIRST_STEPS, OF_FIRST_STEPS), (THINK_TWICE, OF_THINK_TWICE)] {
            let pack = Content::from_json_to_edit(json).unwrap();
            assert_eq!(pack.to_json(), json.replace("\r\n", "\n"));
            let headers =
                [pack.header()].into_iter().chain(pack.levels().iter().map(AnyLevel::header));
            let words: Vec<_> =
                headers.flat_map(|it| [it.name.to_string(), it.note.to_string()]).collect();
            assert_eq!(words, listed.iter().map(Text::english).collect::<Vec<_>>());
        }
    }

    /// A goto board has no par, so its figure is the blanks of its one legal path.
    #[test]
    fn each_level_of_think_twice_is_turn_based_and_has_its_par() {
        let proven = |level: &AnyLevel| {
            assert_eq!(with_level!(level, it => it.check()), [], "{}", level.name());
            let answer = level.solve(Effort::Normal, &mut unwatched, &mut drop);
            match level {
                AnyLevel::Goto(_) => answer.length,
                AnyLevel::Snake(map) if !map.turn_based => None,
                _ => answer.par(),
            }
        };
        let pars =
            [9, 5, 5, 14, 6, 13, 8, 4, 12, 7, 14, 6, 4, 23, 8, 15, 17, 7, 9, 11, 18, 11, 11, 23];
        assert_eq!(levels(THINK_TWICE).iter().map(proven).collect::<Vec<_>>(), pars.map(Some));
    }

    #[test]
    fn a_note_names_each_button_by_the_time_that_a_shortest_win_uses_it() {
        for json in [FIRST_STEPS, THINK_TWICE] {
            let mut notes = String::new();
            for level in levels(json) {
                notes += &level.header().note;
                let AnyLevel::Bomber(arena) = level else { continue };
                let win = arena.solve(Effort::Normal, &mut unwatched, &mut drop).solution.best;
                let actions: String = win.unwrap().iter().map(ToString::to_string).collect();
                for button in ["Face", "Bomb", "Wait", "Throw", "Dash"] {
                    let is_used = actions.contains(&button.to_lowercase());
                    assert!(
                        !is_used || notes.contains(button),
                        "{button} in {}",
                        arena.header().name
                    );
                }
            }
        }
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
