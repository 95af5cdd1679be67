//! An arena as a level of a pack.

use egui::{Context, Ui};

use super::pad::Pad;
use super::play::Play;
use super::seats::Seats;
use super::table::{HINT, TAKE_BACK};
use crate::core::answer::Effort;
use crate::core::bomber::{Arena, Event, Game, Solution, Status, Timeline};
use crate::language::{Argument, Text, tr};
use crate::ui::canvas::Canvas;
use crate::ui::panels::answer::Search;
use crate::ui::panels::attempt::{
    Attempt, AttemptStatus, Controls, Outcome, Replayable, par_figure,
};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{Tone, layout};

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
        par.start(ctx, &puzzle, Effort::Normal);
        let play = Play::new(Timeline::new(puzzle), Seats::default());
        Self { play, par, canvas: Canvas::without_rulers(), pad: Pad::default() }
    }

    fn cause_of_loss(&self, events: &[&Event]) -> Text {
        let hero = self.play.start().hero();
        if events.iter().any(|event| matches!(event, Event::Fell { id, .. } if Some(*id) == hero)) {
            tr!("You fell into a hole.")
        } else {
            tr!("A blast caught you.")
        }
    }
}

impl Tab for PuzzleAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        self.play.commands(shell, &mut self.canvas);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::centre(ui, |ui| self.play.show_board(ui, shell, &mut self.canvas, None));
    }

    fn leave(&mut self) {}
}

impl Attempt for PuzzleAttempt {
    fn game(&mut self) -> &mut dyn Replayable {
        &mut self.play
    }

    fn standing(&self) -> AttemptStatus {
        AttemptStatus {
            outcome: match self.play.timeline.ending() {
                None => Outcome::UnderWay,
                Some((Status::Won(_), _)) => Outcome::Won,
                Some((_, causes)) => Outcome::Lost(self.cause_of_loss(&causes)),
            },
            moves: self.play.timeline.game().turn() as usize,
            par: self.par.par(),
            is_seeking_par: self.par.is_busy(),
            is_assisted: self.play.is_assisted(),
            is_animating: self.play.animation.is_some() || self.play.hints.is_seeking_way_back(),
            is_ticking: false,
        }
    }

    fn task(&self) -> Text {
        tr!(
            "Blow up every other player, and stay alive. You plant and throw bombs the way that you face."
        )
    }

    fn figures(&self) -> Vec<(Text, Text)> {
        let game = self.play.timeline.game();
        let mut figures = vec![(tr!("Turn"), game.turn().to_text()), par_figure(&self.par)];
        let hero = game.hero().and_then(|id| game.player(id).or(self.play.start().player(id)));
        // Without bombs to plant, a fuse and a range would be taken for those of a bomb on the board.
        if hero.is_none_or(|(_, hero)| hero.bomb > 0) {
            figures.push((tr!("Fuse"), game.fuse().to_text()));
            figures.extend(hero.map(|(_, hero)| (tr!("Range"), hero.bomb.to_text())));
        }
        if let Some((_, hero)) = hero {
            figures.push((tr!("Throw"), hero.throw.to_text()));
            figures.push((tr!("Skates"), hero.skates.to_text()));
        }
        figures
    }

    fn controls(&self) -> Option<Controls> {
        let usual = match self.pad {
            Pad::Move => tr!("Each action takes a turn. Face turns you without a step."),
            Pad::Dash => tr!("Choose a way. A dash goes one cell, and one more for each skate."),
            Pad::Face => tr!("Choose the way to face."),
        };
        let news = self.play.refusal.clone().or_else(|| self.play.hints.sentence());
        let message = news.map_or((Tone::Info, usual), |news| (Tone::Warning, news));
        Some(Controls { undo: &TAKE_BACK, hint: &HINT, message })
    }

    fn pad(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.pad.show(ui, shell, self.play.keys());
    }

    fn follow_par(&mut self, ctx: &Context) {
        self.par.poll();
        let AttemptStatus { outcome, moves, .. } = self.standing();
        if outcome == Outcome::Won {
            self.par.check_win(ctx, self.play.start(), moves);
        }
    }
}
