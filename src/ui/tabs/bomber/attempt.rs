//! A puzzle as a pack shows it: the board, a strip above it and the buttons below.

use egui::{Context, Ui};

use super::pad::Pad;
use super::play::Play;
use super::seats::Seats;
use crate::art::BoardArt;
use crate::core::answer::Effort;
use crate::core::bomber::{Arena, Game, Solution, Status, Timeline};
use crate::language::{Text, tr};
use crate::ui::canvas::Canvas;
use crate::ui::panels::answer::{Search, Solve};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::layout;

pub struct PuzzleAttempt {
    play: Play,
    par: Search<Solution>,
    canvas: Canvas,
    pad: Pad,
}

impl PuzzleAttempt {
    /// A match is played as the puzzle of its first player. What breaks a rule is mended.
    pub fn new(mut arena: Arena, ctx: &Context) -> Self {
        arena.mend();
        let game = Game::new(&arena).expect("a mended arena is legal");
        let hero = game.player_to_solve_for();
        let puzzle = game.into_puzzle(hero);
        let mut par = Search::default();
        par.start(ctx, Solve::new(&puzzle, Effort::Normal));
        let play = Play::new(Timeline::new(puzzle), Seats::default());
        let canvas = Canvas::new(Arena::COORDINATES);
        Self { play, par, canvas, pad: Pad::default() }
    }
}

impl Tab for PuzzleAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        self.par.poll();
        let AttemptStatus { outcome, moves, .. } = self.standing();
        if outcome == Outcome::Won && self.par.needs_more_for_win(moves) {
            self.par.start(&shell.ctx, Solve::new(self.play.start(), Effort::Exhaustive));
        }
        self.play.commands(shell, &mut self.canvas);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_narrow = layout::is_narrow(ui);
        let is_over = !matches!(self.standing().outcome, Outcome::UnderWay);
        let pad = |ui: &mut Ui| {
            // The pack's end card covers the pad then.
            if is_over {
                ui.set_invisible();
            }
            self.pad.show(ui, shell, self.play.keys());
        };
        if is_narrow {
            layout::actions(ui, pad);
        } else {
            layout::bottom(ui, pad);
        }
        layout::centre(ui, |ui| {
            self.play.show_header(ui, shell, self.par.par(), |_, _| {});
            self.play.show_board(ui, shell, &mut self.canvas, None);
        });
        shell.hint(tr!(
            "WASD or arrows move · Shift dashes · IJKL face · B plants · T throws · Z waits"
        ));
    }

    fn leave(&mut self) {}
}

impl Attempt for PuzzleAttempt {
    fn briefing(&self) -> Text {
        tr!("Blow up every other player, and stay alive. The arrows move you, and B plants a bomb.")
    }

    fn standing(&self) -> AttemptStatus {
        // The last blast is seen before the card covers it.
        let ending = self.play.timeline.ending().filter(|_| self.play.animation.is_none());
        AttemptStatus {
            outcome: match ending {
                None => Outcome::UnderWay,
                Some((Status::Won(_), _)) => Outcome::Won,
                Some((_, causes)) => Outcome::Lost(Text::join(causes, " ")),
            },
            moves: self.play.timeline.game().turn() as usize,
            par: self.par.par(),
            is_assisted: self.play.is_assisted(),
        }
    }
}
