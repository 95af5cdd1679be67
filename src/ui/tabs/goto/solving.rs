//! The Puzzle mode, in which the player fills the blanks and the document stays as it is.

use std::ops::Range;
use std::sync::Arc;

use egui::Ui;

use super::answer_box::AnswerBox;
use super::band::Band;
use super::reasoning::Reasoning;
use super::table::{GUESS_DOWN, GUESS_LEFT, GUESS_RIGHT, GUESS_UP, HINT, RESTART, TAKE_BACK};
use crate::art::centre;
use crate::art::goto::{BandCell, Hue, draw_new_arrow};
use crate::core::direction::Direction;
use crate::core::editing::{Editable, Spot};
use crate::core::goto::{ExplainedSolution, Fate, Hint, Puzzle, Square};
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::canvas::{BoardPainter, Button, Canvas, Gesture, View};
use crate::ui::commands::{Availability, general, when};
use crate::ui::panels::attempt::{Replayable, SavedGame};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Tone, full_sentence, layout};

pub struct PuzzleMode {
    puzzle: Puzzle,
    answer: AnswerBox,
    /// The square under a press that has not yet become a drag.
    pressed: Option<Position>,
    /// The blank that the arrow keys fill: the last that the trail reaches.
    aim: Option<Position>,
    is_solved: bool,
    band: Band,
    reasoning: Reasoning,
    task: Text,
    restarted: Vec<SavedGame>,
}

impl PuzzleMode {
    /// Returns `None` when the board has no path.
    pub fn new(explained: Arc<ExplainedSolution>) -> Option<Self> {
        let puzzle = Puzzle::new(explained)?;
        let board = &puzzle.explained().board;
        let mut solving = Self {
            band: Band::new(board.size()),
            reasoning: Reasoning::new(board),
            task: puzzle.task(),
            puzzle,
            restarted: Vec::new(),
            answer: AnswerBox::default(),
            pressed: None,
            aim: None,
            is_solved: false,
        };
        solving.redraw();
        Some(solving)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn task(&self) -> Text {
        self.task.clone()
    }

    pub fn guessing_commands(&mut self, shell: &mut Shell, canvas: &mut Canvas) {
        let unsolved = when(!self.is_solved, &tr!("The puzzle is solved"));
        if shell.offer(&HINT, unsolved) {
            self.play(Puzzle::ask_hint);
            if let Some(hint) = self.puzzle.hint() {
                canvas.reveal(hint.at);
            }
        }
        let guesses = [&GUESS_UP, &GUESS_RIGHT, &GUESS_DOWN, &GUESS_LEFT];
        for (command, direction) in guesses.into_iter().zip(Direction::ALL) {
            if shell.offer(command, unsolved)
                && let Some(at) = self.aim
            {
                self.play(|puzzle| puzzle.guess(at, Some(direction)));
                canvas.reveal(self.aim.unwrap_or(at));
            }
        }
        let begun = self.has_begun();
        let can_undo = if self.restarted.is_empty() { begun } else { Ok(()) };
        // Undo and redo must not reach the document from here.
        shell.offer(&general::REDO, Err(&tr!("A puzzle has no redo")));
        if shell.offer(&TAKE_BACK, can_undo) | shell.offer(&general::UNDO, can_undo) {
            if begun.is_ok() {
                self.play(Puzzle::take_back);
            } else {
                self.undo_restart();
            }
        }
    }

    pub fn commands(&mut self, shell: &mut Shell, canvas: &mut Canvas) {
        self.guessing_commands(shell, canvas);
        if shell.offer(&RESTART, self.has_begun()) {
            self.restart();
        }
    }

    pub fn check_answer(&mut self, text: String) {
        self.answer.check(self.puzzle.explained(), text);
        self.redraw();
    }

    pub fn show_in_brief(&self, ui: &mut Ui, shell: &mut Shell) {
        let (tone, text) = self.standing();
        layout::steady(ui, |ui| widgets::callout(ui, tone, text));
        shell.button_pair(ui, [(&HINT, tr!("Hint")), (&TAKE_BACK, tr!("Take back"))]);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (tone, text) = self.standing();
        widgets::note(ui, self.task());
        widgets::callout(ui, tone, text);
        ui.vertical_centered_justified(|ui| shell.primary_button(ui, &HINT));
        shell.button_pair(ui, [(&TAKE_BACK, tr!("Take back")), (&RESTART, tr!("Start again"))]);
        if let Some(hint) = self.shown_hint() {
            let square = self.puzzle.explained().board.xy(hint.at);
            widgets::heading(ui, tr!("At the blank {square}", square));
            self.reasoning.show(ui);
        }
        widgets::section(ui, tr!("Check your own path"), true, |ui| {
            if self.answer.show(ui, self.puzzle.explained()) {
                self.redraw();
            }
        });
    }

    /// The guesses are drawn only in those `rows`.
    pub fn paint_trail(&mut self, view: &impl BoardPainter, rows: Range<usize>) {
        self.reasoning.paint(view, &mut self.band);
        let palette = view.palette();
        if let Some(marking) = self.answer.marking() {
            for &at in marking.mistake.iter().flat_map(|mistake| &mistake.cells) {
                view.fill(at, palette.red.with_opacity(0.25));
                view.outline(at, palette.red);
            }
        } else {
            let in_view = Position::new(rows.start, 0)..Position::new(rows.end.max(rows.start), 0);
            view.draw_whole(|pen, _| {
                for (&at, &direction) in self.puzzle.guesses().range(in_view) {
                    draw_new_arrow(pen, centre(at), direction, palette.yellow, palette);
                }
            });
            if let Some(at) = self.aim.filter(|_| !self.is_solved) {
                view.outline(at, palette.text_strong);
            }
        }
    }

    pub fn paint(&mut self, view: &View, shell: &mut Shell) {
        for &gesture in &view.gestures {
            self.follow(gesture, view);
            shell.ctx.request_repaint();
        }
        self.paint_trail(view, view.visible_ranges().0);
        let board = &self.puzzle.explained().board;
        if let Some(at) = view.hovered().filter(|&at| board.piece(at) == Square::Blank) {
            view.outline_cell(at, view.palette.accent);
        }
        shell.hint(tr!("Click a blank to turn its arrow, or drag the way it points · Arrow keys fill the framed blank · Right button empties"));
    }

    /// A marked answer takes the board, so the hint gives way to it.
    fn shown_hint(&self) -> Option<&Hint> {
        self.puzzle.hint().filter(|_| self.answer.marking().is_none())
    }

    fn has_begun(&self) -> Availability {
        when(self.puzzle.moves() > 0, &tr!("You have filled no blank yet"))
    }

    fn follow(&mut self, gesture: Gesture, view: &View) {
        match (gesture, self.pressed.take()) {
            (Gesture::Press(spot, Button::Left, _), _) => self.pressed = spot.on(view.size()),
            (Gesture::Press(spot, Button::Right, _), _) => {
                if let Some(at) = spot.on(view.size()) {
                    self.play(|puzzle| puzzle.guess(at, None));
                }
            }
            (Gesture::Drag(spot), _) if self.puzzle.is_tracing() => {
                if let Some(at) = spot.on(view.size()).filter(|&at| Some(at) != self.aim) {
                    self.play(|puzzle| puzzle.turn(at));
                }
            }
            (Gesture::Drag(spot), Some(at)) => {
                self.play(|puzzle| puzzle.guess(at, Some(heading(at, spot))));
            }
            (Gesture::Release(_), Some(at)) if view.flick.is_some() => {
                self.play(|puzzle| puzzle.guess(at, view.flick));
            }
            (Gesture::Release(_), Some(at)) => self.play(|puzzle| puzzle.turn(at)),
            _ => {}
        }
    }

    fn play(&mut self, act: impl FnOnce(&mut Puzzle)) {
        act(&mut self.puzzle);
        self.answer.dismiss();
        self.redraw();
    }

    pub fn standing(&self) -> (Tone, Text) {
        let puzzle = &self.puzzle;
        match (self.is_solved, puzzle.trail().fate) {
            (true, _) if self.aim.is_none() => (
                Tone::Info,
                tr!("This path has no blank to fill. Infect it, or generate a puzzle."),
            ),
            (true, _) if puzzle.hints_used() == 0 => {
                (Tone::Success, tr!("Solved! You reached the finish without a hint."))
            }
            (true, _) => (Tone::Success, tr!("Solved! You reached the finish with help.")),
            (false, Fate::ReachesBlank) => (Tone::Info, full_sentence(puzzle.status())),
            (false, _) => (Tone::Warning, full_sentence(puzzle.status())),
        }
    }

    fn redraw(&mut self) {
        let (board, trail) = (&self.puzzle.explained().board, self.puzzle.trail());
        self.is_solved = self.puzzle.is_solved();
        self.aim = self.puzzle.aim();
        let (squares, onward, hue) = match self.answer.marking() {
            Some(marking) if marking.mistake.is_none() => (&marking.right, None, Hue::Success),
            Some(marking) => (&marking.right, None, Hue::PATH),
            None if self.is_solved => (&trail.squares, None, Hue::Success),
            None if trail.fate == Fate::ReachesBlank => (&trail.squares, None, Hue::PATH),
            None => (&trail.squares, trail.onward, Hue::Of(trail.fate)),
        };
        self.band.lay(0, BandCell::along(board, squares, 0, onward, hue));
        let Hint { at, told } = self.shown_hint().cloned().unwrap_or_default();
        self.reasoning.set(board, at, told);
    }
}

impl Replayable for PuzzleMode {
    fn saved(&self) -> SavedGame {
        let moves = self.puzzle.written_moves();
        SavedGame { moves, is_assisted: self.puzzle.hints_used() > 0, ..SavedGame::default() }
    }

    fn restore(&mut self, game: &SavedGame) {
        self.play(|puzzle| puzzle.replay(&game.moves, game.is_assisted));
    }

    fn restarted(&mut self) -> &mut Vec<SavedGame> {
        &mut self.restarted
    }
}

/// Returns the main direction from a square to another place.
fn heading(from: Position, to: Spot) -> Direction {
    let offset = to - Spot::from(from);
    let progress = |direction: &Direction| {
        let (rows, cols) = direction.delta();
        rows * offset.row + cols * offset.col
    };
    Direction::ALL.into_iter().max_by_key(progress).unwrap_or(Direction::Up)
}
