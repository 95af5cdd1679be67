//! Which levels the player has solved, kept in the data folder.

use std::collections::{BTreeMap, HashMap};
use std::io;

use egui::{Rect, Ui, vec2};
use serde_json::{Value, json};

use crate::core::digest::fnv;
use crate::core::level::Header;
use crate::core::named::named_enum;
use crate::language::{Text, tr};
use crate::ui::background::Worker;
use crate::ui::desk::OpenLevel;
use crate::ui::panels::attempt::{Outcome, Standing};
use crate::ui::platform::Data;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};

const FILE: &str = "pack-marks.json";
const VERSION: u64 = 1;

named_enum! {
    /// From the least to the best.
    pub enum Mark {
        Assisted = "assisted",
        Solved = "solved",
        Par = "par",
    }
}

impl Mark {
    pub fn of(standing: &Standing) -> Option<Self> {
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

    pub fn paint(self, ui: &Ui, centre: egui::Pos2, radius: f32) {
        let palette = theme::palette(ui);
        let (icon, colour) = match self {
            Self::Assisted => (Icon("lightbulb"), palette.text_weak),
            Self::Solved => (Icon("check"), palette.success),
            Self::Par => (Icon("star"), palette.warning),
        };
        ui.painter().circle(centre, radius, colour, (1.5, palette.panel));
        icon.paint(ui.painter(), centre, radius * 1.3, palette.panel);
    }

    pub fn paint_on_card(self, ui: &Ui, card: Rect) {
        let centre = card.right_top() + vec2(-17.0, 17.0);
        self.paint(ui, centre, 12.0);
        let spot = ui.interact(
            Rect::from_center_size(centre, vec2(24.0, 24.0)),
            ui.scope_id().with("mark"),
            egui::Sense::hover(),
        );
        spot.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, self.meaning()));
        spot.on_hover_text(self.meaning());
    }
}

pub struct Marks {
    by_key: BTreeMap<String, Mark>,
    /// By the levels' revisions.
    keys: HashMap<u64, String>,
    data: Option<Data>,
    writer: Worker<io::Result<()>>,
}

impl Marks {
    pub fn load(shell: &Shell) -> Self {
        let data = shell.data.clone();
        let stored = data.as_ref().and_then(|data| read(data.read(FILE).ok()?).ok());
        Self {
            by_key: stored.unwrap_or_default(),
            keys: HashMap::new(),
            data,
            writer: Worker::new(&shell.ctx),
        }
    }

    /// Stands for all of a level that bears on play, so that a mark outlives a new name or pack.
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
        self.by_key.get(&key).copied()
    }

    pub fn raise(&mut self, key: &str, mark: Mark) {
        if self.by_key.get(key) >= Some(&mark) {
            return;
        }
        self.by_key.insert(key.to_owned(), mark);
        let (Some(data), ours) = (self.data.clone(), self.by_key.clone()) else { return };
        self.writer.send(move || async move {
            data.update(FILE, |stored| {
                let mut marks = read(stored)?;
                for (key, mark) in ours {
                    marks.entry(key).and_modify(|old| *old = mark.max(*old)).or_insert(mark);
                }
                Ok(serde_json::to_vec_pretty(&json!({ "version": VERSION, "marks": marks }))?)
            })
        });
    }

    pub fn tell_failures(&self, shell: &mut Shell) {
        let failure = match self.writer.poll() {
            Some(Ok(Err(error))) => crate::language::Argument::to_text(&error),
            Some(Err(failure)) => failure.into(),
            _ => return,
        };
        shell.notify(tr!("The mark is not saved in {name}: {cause}", name = FILE, cause = failure));
    }
}

impl Drop for Marks {
    fn drop(&mut self) {
        self.writer.finish();
    }
}

/// Every mark that can be made out. A later release's file is refused, so that it is left alone.
fn read(bytes: Option<Vec<u8>>) -> io::Result<BTreeMap<String, Mark>> {
    let file: Value =
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    if let Some(version) = file["version"].as_u64().filter(|&version| version > VERSION) {
        return Err(io::Error::other(tr!("it has version {version}", version)));
    }
    let marks = file["marks"].as_object().into_iter().flatten();
    Ok(marks.filter_map(|(key, mark)| Some((key.clone(), mark.as_str()?.parse().ok()?))).collect())
}
