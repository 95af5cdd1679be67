//! The Bomberman tab: designs an arena of stacks, and plays, rewinds and solves a copy of it.

mod animation;
mod attempt;
mod board;
mod brushes;
mod cards;
mod controls;
mod design;
mod hints;
mod log;
mod pad;
mod play;
mod previews;
mod recent;
mod search;
mod seats;
mod slots;
mod solver;
mod stack_editor;
mod steering;
mod table;
#[cfg(test)]
mod tests;
mod xray;

use egui::Ui;

use crate::core::bomber::{Arena, Command, Game, Timeline};
use crate::core::level::{GameLevel, shown_name};
use crate::language::tr;
use crate::ui::background::Seen;
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Table, when};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::attempt::Attempt;
use crate::ui::panels::transport;
use crate::ui::shell::{Shell, Tab};
use crate::ui::theme::Icon;
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::{self, Emphasis, Tone, layout};
use design::Design;
use pad::Pad;
use play::Play;
use previews::Previews;
use recent::Recent;
use seats::Seats;
use solver::Solver;
use table::{ALONE, BACK_TO_GAME, DETONATE, GUIDE, MEND, NEXT_PLAYER, PLAY, RESET, SOLVE};
use xray::Xray;

const TURNS_WIDTH: f32 = 290.0;

/// One try at an arena, for a pack.
pub fn attempt(arena: Arena, shell: &Shell) -> Box<dyn Attempt> {
    Box::new(attempt::PuzzleAttempt::new(arena, &shell.ctx))
}

pub fn tables() -> Vec<Table> {
    vec![
        table::TABLE,
        steering::TABLE,
        transport::TABLE_BESIDE_STEERING,
        brushes::TABLE,
        editor::TABLE,
        canvas::TABLE,
    ]
}

pub struct BomberTab {
    editor: Editor<Arena>,
    design: Design,
    /// The design as a game that is about to start, unless it breaks a rule.
    start: Option<Previews>,
    /// The document's revision that `start` belongs to.
    revision: Seen,
    /// The game in view, which is the user's own or a demonstration, such as a solution.
    play: Option<Play>,
    /// While a demonstration is in view, what leaving it returns to.
    behind_demonstration: Option<Mode>,
    /// The user's own games that are out of view.
    put_aside: Recent<Play>,
    /// Whether a match is tried as a puzzle.
    is_alone: bool,
    seats: Seats,
    pad: Pad,
    solver: Solver,
    xray: Xray,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Design,
    Play,
}

impl BomberTab {
    pub fn new(document: Document<Arena>) -> Self {
        Self {
            editor: Editor::new(document),
            design: Design::default(),
            start: None,
            revision: Seen::default(),
            play: None,
            behind_demonstration: None,
            put_aside: Recent::default(),
            is_alone: false,
            seats: Seats::default(),
            pad: Pad::default(),
            solver: Solver::default(),
            xray: Xray::default(),
        }
    }

    fn start(&self) -> Option<&Game> {
        self.start.as_ref().map(Previews::game)
    }

    /// An edit puts the game aside, unless it changes nothing for it, as a new name does.
    fn follow_document(&mut self, shell: &Shell) {
        if self.revision.changes_to(self.editor.document.revision()) {
            let start = Game::new(self.editor.document.level());
            if start.as_ref() != self.start() {
                self.start = start.map(Previews::new);
                self.stop_playing();
            }
        }
        let start = self.start.as_ref().map(Previews::game);
        let is_puzzle =
            self.play.as_ref().map(Play::start).or(start).and_then(Game::hero).is_some();
        self.solver.follow(shell, start, is_puzzle);
    }

    fn game_to_play(&self) -> Option<Game> {
        let game = self.start()?.clone();
        let hero = self.solver.hero(&game);
        Some(if self.is_alone { game.into_puzzle(hero) } else { game })
    }

    /// Goes on with the game that was put aside, if there is one.
    fn start_playing(&mut self, shell: &Shell) -> Option<&mut Play> {
        self.editor.cancel();
        let was_watching = self.behind_demonstration.is_some();
        self.stop_playing();
        let game = self.game_to_play()?;
        let kept = self.put_aside.take(&game);
        let mut play = kept.unwrap_or_else(|| Play::new(Timeline::new(game), self.seats));
        play.reseat(self.seats);
        if play.is_over() && !was_watching {
            play.restart(shell);
        }
        Some(self.play.insert(play))
    }

    fn stop_playing(&mut self) {
        let is_own = self.behind_demonstration.take().is_none();
        if let Some(mut play) =
            self.play.take().filter(|play| is_own && (play.has_begun() || play.help.so_far))
        {
            play.pause();
            self.put_aside.put(play.start().clone(), play);
        }
    }

    /// Shows a game that is not the user's own, which waits meanwhile.
    fn demonstrate(&mut self, timeline: Timeline) -> &mut Play {
        let mode = if self.play.is_some() { Mode::Play } else { Mode::Design };
        let behind = self.behind_demonstration.unwrap_or(mode);
        self.editor.cancel();
        self.stop_playing();
        self.behind_demonstration = Some(behind);
        self.play.insert(Play::new(timeline, self.seats))
    }

    fn watch(&mut self, shell: &Shell, solution: Timeline) {
        let puzzle = solution.game().clone();
        self.demonstrate(solution).transport.play(shell);
        let kept = self.put_aside.take(&puzzle);
        let mut own = kept.unwrap_or_else(|| Play::new(Timeline::new(puzzle.clone()), self.seats));
        own.help.so_far = true;
        self.put_aside.put(puzzle, own);
    }

    fn design_commands(&mut self, shell: &mut Shell) {
        let is_legal = self.start.is_some();
        let asks_to_solve = !is_legal && shell.offer(&SOLVE, ALWAYS);
        if (shell.offer(&PLAY, ALWAYS) && self.start_playing(shell).is_none()) || asks_to_solve {
            self.editor.go_to_error(shell);
        }
        let at = self.editor.cursor();
        let has_bomb = self.editor.document.level().stacks()[at].bomb().is_some();
        let playable = when(is_legal, &tr!("Mend the errors in the problems list first"));
        if shell.offer(&DETONATE, playable.and(when(has_bomb, &tr!("Select a bomb first"))))
            && let Some(game) = self.game_to_play()
        {
            self.demonstrate(Timeline::new(game)).apply(shell, Command::Detonate(at));
        }
        self.design.commands(shell, &mut self.editor, is_legal);
        self.editor.commands(shell);
    }

    fn play_commands(&mut self, shell: &mut Shell) {
        if self.behind_demonstration == Some(Mode::Play) {
            if shell.offer(&BACK_TO_GAME, ALWAYS) {
                self.start_playing(shell);
                return;
            }
        } else if shell.offer(&RESET, ALWAYS) {
            return self.stop_playing();
        }
        if self.behind_demonstration.is_none() {
            self.puzzle_commands(shell);
        }
        if let Some(play) = &mut self.play {
            play.commands(shell, &mut self.editor.canvas);
            play.workbench_commands(shell);
        }
    }

    /// Trying a match as a puzzle is another game, so the first is put aside.
    fn puzzle_commands(&mut self, shell: &mut Shell) {
        let Some(game) = self.start.as_ref().map(Previews::game) else { return };
        if game.hero().is_some() {
            return;
        }
        shell.toggle(&ALONE, &mut self.is_alone);
        let taking_turns = &tr!("Players take turns; choose “Puzzle” above the board first");
        if shell.offer(&NEXT_PLAYER, when(self.is_alone, taking_turns)) {
            let mut ids = game.players().iter().map(|(_, player)| player.id);
            self.solver.wanted = ids.find(|&id| id > self.solver.hero(game)).unwrap_or(0);
        }
        let hero = self.is_alone.then(|| self.solver.hero(game));
        if self.play.as_ref().is_some_and(|play| play.start().hero() != hero) {
            self.start_playing(shell);
        }
    }

    /// The top of the inspector in both modes, which never scrolls away.
    fn show_head(&mut self, ui: &mut Ui, shell: &mut Shell, mut mode: Mode) {
        if widgets::choice(
            ui,
            &mut mode,
            &[(Mode::Design, tr!("Design")), (Mode::Play, tr!("Play"))],
        ) {
            if self.behind_demonstration.is_some() {
                self.behind_demonstration = Some(Mode::Design);
            }
            shell.choose(if mode == Mode::Play { &PLAY } else { &RESET });
        }
        if let Some(start) = &self.start {
            return self.solver.show(ui, shell, start.game());
        }
        let broken = tr!(
            "This arena breaks the rules. It can be saved, but not played or solved until it is mended."
        );
        widgets::callout(ui, Tone::Error, broken);
        ui.vertical_centered_justified(|ui| shell.primary_button(ui, &MEND));
    }

    fn show_design(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let problems = self.editor.problems();
        let clicked = layout::headed_inspector(ui, Some(&problems), |ui| {
            layout::head(ui, |ui| self.show_head(ui, shell, Mode::Design));
            layout::scrolling(ui, |ui| {
                widgets::section(ui, tr!("Stack"), true, |ui| {
                    self.design.stack(ui, shell, &mut self.editor);
                    self.xray.show(ui);
                });
                self.design.sections(ui, shell, &mut self.editor);
                GUIDE.show(ui);
            });
        });
        if let Some(problem) = clicked {
            self.editor.go_to(&problem);
        }
        editor::actions(ui, shell, &PLAY);
        self.editor.tool_panel(ui, shell);
        self.follow_document(shell);
        let (selected, is_mid_stroke) =
            (self.editor.cursor(), !self.revision.is(&self.editor.working().1));
        layout::centre(ui, |ui| {
            self.editor.board(ui, shell, |view, arena| {
                self.xray.paint(view, arena.stacks());
                view.outline_cell(selected, view.palette.text_strong);
                if let Some(start) = self.start.as_mut().filter(|_| !is_mid_stroke) {
                    start.paint(view, None, Some(selected));
                }
            });
        });
    }

    fn show_play(&mut self, ui: &mut Ui, shell: &mut Shell, play: &mut Play) {
        let hero = self.start().map(|game| self.solver.hero(game));
        let par = self.solver.par().filter(|_| play.start().hero() == hero);
        layout::headed_inspector(ui, None, |ui| {
            layout::head(ui, |ui| {
                self.show_head(ui, shell, Mode::Play);
                play.show_ending(ui, par);
            });
            layout::scrolling(ui, |ui| {
                let note = &self.editor.document.level().header().note;
                if !note.is_empty() {
                    widgets::callout(ui, Tone::Info, shown_name(&widgets::clipped(note)));
                }
                widgets::section(ui, tr!("Players"), true, |ui| {
                    play.show_players(ui, &mut self.seats);
                });
                widgets::section(ui, tr!("Stack"), true, |ui| {
                    play.show_stack(ui, shell);
                    self.xray.show(ui);
                });
                GUIDE.show(ui);
            });
        });
        layout::actions(ui, |ui| {
            shell.button_pair(ui, [(&RESET, tr!("Design")), (&table::RESTART, tr!("Restart"))]);
            self.pad.show(ui, shell, play.keys());
        });
        layout::folding_bottom(ui, Drawer::new(tr!("Log"), Icon("list-numbers")), |ui| {
            play.show_timeline(ui, shell, &mut self.editor.canvas);
        });
        if !layout::is_narrow(ui) {
            layout::tools(ui, |ui| controls::action_buttons(ui, shell, play.keys()));
        }
        layout::centre(ui, |ui| {
            play.show_header(ui, shell, par, |ui, shell| self.show_ways_to_play(ui, shell));
            play.show_board(ui, shell, &mut self.editor.canvas, Some(&mut self.xray));
        });
        shell.hint(play.status_hint());
    }

    /// The right end of the strip above the board.
    fn show_ways_to_play(&self, ui: &mut Ui, shell: &mut Shell) {
        match (self.behind_demonstration, self.start()) {
            (Some(Mode::Play), _) => {
                shell.labelled_button(ui, &BACK_TO_GAME, &BACK_TO_GAME.label, Emphasis::Normal);
            }
            (None, Some(game)) if game.hero().is_none() => {
                let alone = tr!("Puzzle: player {id} alone", id = self.solver.hero(game));
                let (options, share) = if layout::is_narrow(ui) {
                    ([(false, tr!("a game" => "Match")), (true, tr!("Puzzle"))], 0.45)
                } else {
                    ([(false, tr!("Players take turns")), (true, alone)], 0.6)
                };
                let size = egui::vec2(
                    TURNS_WIDTH.min(ui.available_width() * share),
                    ui.available_height(),
                );
                if ui
                    .allocate_ui(size, |ui| widgets::choice(ui, &mut { self.is_alone }, &options))
                    .inner
                {
                    shell.choose(&ALONE);
                }
            }
            _ => {}
        }
    }
}

impl LevelTab for BomberTab {
    fn document(&self) -> &dyn AnyDocument {
        &self.editor.document
    }

    fn document_mut(&mut self) -> &mut dyn AnyDocument {
        &mut self.editor.document
    }
}

impl Tab for BomberTab {
    fn commands(&mut self, shell: &mut Shell) {
        self.follow_document(shell);
        self.xray.commands(shell);
        let is_in_a_game = self.play.as_ref().is_some_and(Play::has_begun);
        if let Some(solution) = self.solver.commands(shell, is_in_a_game) {
            self.watch(shell, solution);
        }
        if self.play.is_some() {
            self.play_commands(shell);
        } else {
            self.design_commands(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.follow_document(shell);
        match self.play.take() {
            Some(mut play) => {
                ui.push_id("play", |ui| self.show_play(ui, shell, &mut play));
                self.play = Some(play);
            }
            None => self.show_design(ui, shell),
        }
        shell.status.figures.splice(..0, self.xray.caption());
    }

    fn leave(&mut self) {
        self.editor.cancel();
        if let Some(play) = &mut self.play {
            play.pause();
        }
    }
}
