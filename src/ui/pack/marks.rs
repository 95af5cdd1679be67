//! Which levels the player has solved or begun, kept in the data folder.

use std::collections::{BTreeMap, HashMap};

use egui::{Rect, Ui, vec2};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::unfinished::UnfinishedGames;
use crate::art::Colour;
use crate::core::digest::fnv;
use crate::core::level::Header;
use crate::core::named::named_enum;
use crate::core::report::why_unplayable;
use crate::language::{Text, tr};
use crate::ui::desk::OpenLevel;
use crate::ui::panels::attempt::{AttemptStatus, Outcome};
use crate::ui::shell::Shell;
use crate::ui::stored::{Record, Stored};
use crate::ui::theme::{self, Icon};

named_enum! {
    /// The marks are ordered from worst to best.
    pub enum Mark {
        Assisted = "assisted",
        Solved = "solved",
        Par = "par",
    }
}

impl Mark {
    pub fn of(standing: &AttemptStatus) -> Option<Self> {
        (standing.outcome == Outcome::Won).then_some(match standing.par {
            _ if standing.is_assisted => Self::Assisted,
            Some(par) if standing.moves <= par => Self::Par,
            _ => Self::Solved,
        })
    }

    pub fn meaning(self) -> Text {
        match self {
            Self::Assisted => tr!("Solved with help"),
            Self::Solved => tr!("Solved"),
            Self::Par => tr!("Solved at par"),
        }
    }

    pub fn badge(self, ui: &Ui) -> Badge {
        let palette = theme::palette(ui);
        let (icon, colour) = match self {
            Self::Assisted => (Icon("lightbulb"), palette.text_weak),
            Self::Solved => (Icon("check"), palette.success),
            Self::Par => (Icon("star"), palette.warning),
        };
        Badge { icon, colour, meaning: self.meaning() }
    }
}

/// A disc that says how a level stands.
pub struct Badge {
    pub icon: Icon,
    pub colour: Colour,
    pub meaning: Text,
}

impl Badge {
    pub fn paint(&self, ui: &Ui, centre: egui::Pos2, radius: f32) {
        let panel = theme::palette(ui).panel;
        ui.painter().circle(centre, radius, self.colour, (1.5, panel));
        self.icon.paint(ui.painter(), centre, radius * 1.3, panel);
    }

    pub fn paint_on_card(&self, ui: &Ui, corner: egui::Pos2) {
        self.paint(ui, corner, 12.0);
        let rect = Rect::from_center_size(corner, vec2(24.0, 24.0));
        let spot = ui.interact(rect, ui.scope_id().with(self.icon.0), egui::Sense::hover());
        spot.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &self.meaning));
        spot.on_hover_text(&self.meaning);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Earned {
    marks: BTreeMap<String, Mark>,
}

impl Record for Earned {
    const STEM: &str = "pack-marks";
    const VERSION: u64 = 1;

    fn salvage(file: &Value) -> Self {
        let marks = file["marks"].as_object().into_iter().flatten();
        let sound = marks.filter_map(|(key, it)| Some((key.clone(), it.as_str()?.parse().ok()?)));
        Self { marks: sound.collect() }
    }
}

pub struct Progress {
    earned: Stored<Earned>,
    pub unfinished: Stored<UnfinishedGames>,
    /// The keys are cached by each level's revision.
    keys: HashMap<u64, String>,
    /// Whether a level can be played is cached in the same way.
    playable: HashMap<u64, bool>,
}

impl Progress {
    pub fn load(shell: &Shell) -> Self {
        Self {
            earned: Stored::load(&shell.ctx, shell.data.clone()),
            unfinished: Stored::load(&shell.ctx, shell.data.clone()),
            keys: HashMap::new(),
            playable: HashMap::new(),
        }
    }

    /// Hashes everything in a level that affects play, so that a mark survives a new name or pack.
    pub fn key(&mut self, level: &OpenLevel) -> &str {
        let document = level.tab.document();
        self.keys.entry(document.revision()).or_insert_with(|| {
            let mut bare = document.snapshot();
            *bare.header_mut() = Header::default();
            format!("{:016x}", fnv(bare.to_json().bytes()))
        })
    }

    pub fn of(&mut self, level: &OpenLevel) -> Option<Mark> {
        let key = self.key(level).to_owned();
        self.earned.get().marks.get(&key).copied()
    }

    /// Returns whether the pack's ending waits for this level. It waits for none that cannot be played.
    pub fn is_left(&mut self, level: &OpenLevel) -> bool {
        let document = level.tab.document();
        let is_playable = || why_unplayable(&document.snapshot()).is_none();
        self.of(level).is_none()
            && *self.playable.entry(document.revision()).or_insert_with(is_playable)
    }

    pub fn is_begun(&mut self, level: &OpenLevel) -> bool {
        let key = self.key(level).to_owned();
        self.unfinished.game(&key).is_some()
    }

    pub fn raise(&mut self, key: &str, mark: Mark) {
        if self.earned.get().marks.get(key) < Some(&mark) {
            let key = key.to_owned();
            self.earned.change(move |earned| {
                let best = earned.marks.entry(key.clone()).or_insert(mark);
                *best = mark.max(*best);
            });
        }
    }
}
