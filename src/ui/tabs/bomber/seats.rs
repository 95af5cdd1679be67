//! Who plays each player of a match: a person, or the computer.

use egui::{Context, Ui};
use serde::{Deserialize, Serialize};

use super::steering::Keys;
use crate::core::bomber::{Action, Game, MAX_PLAYERS, PlayerId, Strength};
use crate::core::random::Random;
use crate::language::{Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::platform::fresh_seed;
use crate::ui::widgets::dropdown;

/// Who plays each player, indexed by id. `None` is a person.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub struct Seats([Option<Strength>; MAX_PLAYERS as usize + 1]);

impl Seats {
    pub fn computer(self, game: &Game, id: PlayerId) -> Option<Strength> {
        if game.hero().is_none() { self.0[usize::from(id)] } else { None }
    }

    /// Returns the set of keys that is this person's own, or `None` for one who may use both.
    pub fn keys(self, start: &Game, id: PlayerId) -> Option<Keys> {
        let ids = start.players().iter().map(|(_, player)| player.id);
        let mut people = ids.filter(|&id| self.computer(start, id).is_none());
        let is_shared = start.hero().is_none() && people.clone().count() > 1;
        Some(Keys::ALL[people.position(|it| it == id).filter(|_| is_shared)? % 2])
    }

    pub fn show(&mut self, ui: &mut Ui, start: &Game, id: PlayerId) {
        let person = match self.keys(start, id) {
            Some(keys) => tr!("A person: {keys}", keys = keys.names()[0]),
            None => tr!("A person"),
        };
        let name = |seat: Option<Strength>| seat.map_or(person.clone(), strength_name);
        let seat = &mut self.0[usize::from(id)];
        let menu = dropdown(("seat", id)).width(ui.available_width());
        let shown = menu.selected_text(name(*seat)).show_ui(ui, |ui| {
            for option in [None].into_iter().chain(Strength::ALL.map(Some)) {
                ui.selectable_value(seat, option, name(option));
            }
        });
        shown.response.accessible_name(tr!("Who plays player {id}", id));
    }
}

fn strength_name(strength: Strength) -> Text {
    match strength {
        Strength::Easy => tr!("The computer: easy"),
        Strength::Normal => tr!("The computer: normal"),
        Strength::Hard => tr!("The computer: hard"),
    }
}

#[derive(Serialize, Deserialize)]
struct ChooseAction {
    game: Game,
    id: PlayerId,
    strength: Strength,
    seed: u64,
}

impl Task for ChooseAction {
    type Output = Action;

    fn run(self, _: &Reporter<Action>) -> Action {
        self.strength.choose(&self.game, self.id, &mut Random::new(self.seed))
    }
}

pub fn think(ctx: &Context, game: &Game, id: PlayerId, strength: Strength) -> Job<Action> {
    Job::start(ctx, ChooseAction { game: game.clone(), id, strength, seed: fresh_seed() })
}
