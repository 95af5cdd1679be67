//! How the last class of each game was graded, kept in the data folder. Late work is graded days
//! later, and must get the same tests, flags and points as the rest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::options::{Options, Points};
use crate::core::level::Kind;
use crate::ui::stored::{Record, Stored};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    pub options: Options,
    pub points: Points,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Courses {
    /// The key is the game's name.
    courses: BTreeMap<String, Course>,
}

impl Record for Courses {
    const STEM: &str = "grading";
    const VERSION: u64 = 1;

    fn salvage(file: &Value) -> Self {
        let games = file["courses"].as_object().into_iter().flatten();
        let sound =
            games.filter_map(|(game, it)| Some((game.clone(), Course::deserialize(it).ok()?)));
        Self { courses: sound.collect() }
    }
}

impl Stored<Courses> {
    pub fn course(&self, game: Kind) -> Course {
        self.get().courses.get(game.name()).cloned().unwrap_or_default()
    }

    pub fn keep(&mut self, game: Kind, course: Course) {
        if self.course(game) != course {
            self.change(move |all| _ = all.courses.insert(game.name().into(), course.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::platform::Data;

    #[test]
    fn version_1_opens_whole() {
        let stored = include_bytes!("../../../../tests/fixtures/grading-v1.json");
        let folder = tempfile::tempdir().unwrap();
        let data = Data::at(folder.path().into());
        data.write("grading.json", stored).unwrap();
        let course =
            Stored::<Courses>::load(&egui::Context::default(), Some(data)).course(Kind::Cobra);
        let stored: Value = serde_json::from_slice(stored).unwrap();
        assert_eq!(serde_json::to_value(course).unwrap(), stored["courses"]["cobra"]);
    }
}
