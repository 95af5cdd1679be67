//! Which language the window speaks.

use crate::language::{Language, Text, tr};
use crate::ui::platform::Platform;
use crate::ui::theme::Icon;

pub const ICON: Icon = Icon("translate");
pub const TITLE: &Text = &tr!("Language");

/// A language, or `None` to follow the system.
pub type Preference = Option<Language>;

pub struct Languages {
    /// The settings hold this.
    pub stored: Preference,
    /// The command line asked for this. It lasts for this run or until the user chooses.
    asked: Option<Language>,
    system: Language,
}

impl Languages {
    pub fn new(platform: &Platform, stored: Preference) -> Self {
        let system = platform.locales.iter().find_map(|tag| Language::from_tag(tag));
        let languages =
            Self { stored, asked: platform.language, system: system.unwrap_or_default() };
        languages.apply();
        languages
    }

    pub fn preference(&self) -> Preference {
        self.asked.or(self.stored)
    }

    pub fn choose(&mut self, preference: Preference) {
        (self.stored, self.asked) = (preference, None);
        self.apply();
    }

    fn apply(&self) {
        self.preference().unwrap_or(self.system).make_current();
    }
}

/// Each language is named in itself, so that its readers find it from any other.
pub fn choices() -> impl Iterator<Item = (Preference, Text)> {
    let named = Language::all().map(|language| (Some(language), Text::verbatim(language.name())));
    named.chain([(None, tr!("The system's language"))])
}
