//! The inspector's part in designing: the selected stack, the players, the settings, the generator.

use egui::Ui;

use super::table::{DETONATE, GENERATE, MEND};
use super::{cards, in_cells, in_turns, stack_editor};
use crate::core::bomber::{self, Arena, ArenaDraft, Bomb, PlayerId};
use crate::core::editing::Editable;
use crate::core::level::GameLevel;
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::commands::when;
use crate::ui::document::Document;
use crate::ui::editor::Editor;
use crate::ui::panels::inventor::Inventor;
use crate::ui::shell::Shell;
use crate::ui::widgets;

const LONGEST_FUSE: u32 = 999;

pub struct Design {
    /// The player whose facing, id and place are shown too.
    opened_player: Option<PlayerId>,
    pub inventor: Inventor,
    seed: u32,
    players: u8,
}

impl Default for Design {
    fn default() -> Self {
        Self { opened_player: None, inventor: Inventor::new::<ArenaDraft>(), seed: 1, players: 2 }
    }
}

impl Design {
    pub fn commands(&mut self, shell: &mut Shell, editor: &mut Editor<Arena>, is_legal: bool) {
        let (at, document) = (editor.cursor(), &mut editor.document);
        stack_editor::commands(shell, document, at);
        if shell.offer(&MEND, when(!is_legal, &tr!("Every stack is legal"))) {
            document.edit(&MEND.label, Arena::mend);
        }
        self.inventor.commands(shell);
        let has_room = document.level().is_large_enough_to_generate();
        if shell.offer(&GENERATE, when(has_room, &tr!("Resize the board to at least 4×4 first"))) {
            let step = tr!("Generate arena {seed}", seed = Text::verbatim(self.seed));
            let board = bomber::generate(document.level().size(), self.players, self.seed.into());
            document.edit(step, |arena| arena.adopt_board(&board));
        }
    }

    pub fn stack(ui: &mut Ui, shell: &mut Shell, editor: &mut Editor<Arena>) {
        let (at, document) = (editor.cursor(), &mut editor.document);
        stack_editor::show(ui, document, at);
        if let Some(bomb) = document.level().stacks()[at].bomb() {
            bomb_rows(ui, document, at, bomb);
            shell.wide_button(ui, &DETONATE);
        }
    }

    pub fn sections(&mut self, ui: &mut Ui, shell: &mut Shell, editor: &mut Editor<Arena>) {
        widgets::section(ui, tr!("Players"), true, |ui| {
            cards::designing(ui, shell, &mut editor.document, &mut self.opened_player);
            kind_row(ui, &mut editor.document);
        });
        widgets::section(ui, tr!("Arena"), false, |ui| {
            editor.level_rows(ui, shell);
            editor.document.adjust(tr!("Fuse of planted bombs"), |arena| {
                widgets::row(ui, tr!("Planted fuse"), |ui| {
                    widgets::amount(ui, &mut arena.fuse, 0..=LONGEST_FUSE, in_turns)
                });
            });
        });
        widgets::section(ui, tr!("Generate"), false, |ui| {
            Inventor::button(ui, shell);
            let counts = [(2, tr!("Two players")), (4, tr!("Four players"))];
            widgets::choice(ui, &mut self.players, &counts);
            widgets::seed_field(ui, &mut self.seed);
            shell.wide_button(ui, &GENERATE);
            let note = tr!("Replaces the board with a symmetric one of this size, as one step.");
            widgets::note(ui, note);
        });
    }
}

/// Shows the choice between a match and one player's puzzle.
fn kind_row(ui: &mut Ui, document: &mut Document<Arena>) {
    let name = |hero: Option<_>| {
        hero.map_or(tr!("a game" => "Match"), |id| tr!("Puzzle: player {id}", id))
    };
    let mut hero = document.level().hero;
    widgets::row(ui, tr!("Played as"), |ui| {
        let menu = widgets::dropdown("kind").width(ui.available_width()).truncate();
        menu.selected_text(name(hero)).show_ui(ui, |ui| {
            let ids = document.level().players().into_iter().map(|(_, player)| Some(player.id));
            for option in [None].into_iter().chain(ids) {
                ui.selectable_value(&mut hero, option, name(option));
            }
        });
    });
    if hero != document.level().hero {
        document.edit(name(hero), |arena| arena.hero = hero);
    }
}

fn bomb_rows(ui: &mut Ui, document: &mut Document<Arena>, at: Position, mut bomb: Bomb) {
    let mut is_lit = bomb.fuse.is_some();
    if widgets::switch(ui, &mut is_lit, tr!("Fuse is lit")).changed() {
        bomb.fuse = is_lit.then_some(document.level().fuse);
    }
    if let Some(fuse) = &mut bomb.fuse {
        widgets::row(ui, tr!("Fuse"), |ui| widgets::amount(ui, fuse, 0..=LONGEST_FUSE, in_turns));
    }
    let ranges = 0..=Arena::SIZES.max_side as u32;
    widgets::row(ui, tr!("Range"), |ui| widgets::amount(ui, &mut bomb.range, ranges, in_cells));
    document.adjust(tr!("Edit bomb"), |arena| arena.edit_bomb(at, bomb));
}
