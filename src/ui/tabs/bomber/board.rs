//! The board of a game in play.

use egui::Ui;

use super::play::Play;
use super::xray::Xray;
use crate::art::bomber::draw_fallen;
use crate::art::{Pen, centre};
use crate::core::bomber::Action;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};
use crate::ui::canvas::{self, BoardPainter, Button, Canvas, Gesture, View};
use crate::ui::shell::Shell;

impl Play {
    /// With an X-ray, this is the designer's board, on which a click selects a cell.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        canvas: &mut Canvas,
        xray: Option<&mut Xray>,
    ) {
        canvas.steer_by_swipes(Direction::ALL.map(|way| self.keys().command(Action::Move(way))));
        let (view, now) = (canvas.show(ui, shell, self.shown.stacks.size()), ui.time());
        for gesture in view.gestures.iter().filter(|_| xray.is_some()) {
            if let Gesture::Press(spot, Button::Left, _) = gesture {
                self.selected = spot.on(view.size());
                ui.request_repaint();
            }
        }
        self.animation.take_if(|animation| animation.is_over(now));
        let backdrop = self.animation.as_ref().and_then(|animation| animation.backdrop(now));
        self.layer.paint(&view, backdrop.unwrap_or(&self.shown.stacks));
        view.paint_grid_lines();
        self.paint_fallen(&view);
        if let Some(xray) = xray {
            xray.paint(&view, &self.shown.stacks);
        }

        self.paint_turn(&view, view.hovered(), backdrop.is_none());
        self.paint_hint(&view);
        if let Some(animation) = &self.animation {
            animation.draw(&mut view.pen(), view.palette, now);
            ui.request_repaint();
        }
    }

    pub fn picture(&mut self, xray: &Xray) -> PictureSubject {
        self.pause();
        self.animation = None;
        let board_image = canvas::painted(xray.board_image(&self.shown.stacks), |painter| {
            if xray.caption().is_none() {
                self.paint_fallen(painter);
            }
            self.paint_turn(painter, None, true);
        });
        let standing = if self.is_over() {
            let turn = self.timeline.game().turn();
            tr!("Turn {turn}: {outcome}", turn, outcome = self.outcome())
        } else {
            self.progress(None)
        };
        let caption = Text::join([standing].into_iter().chain(xray.caption()), " · ");
        PictureSubject::View(board_image, caption)
    }

    fn paint_fallen(&self, view: &impl BoardPainter) {
        let is_bare = |at| self.shown.stacks[at].items().len() < 2;
        let has_just_fallen = |id| self.animation.as_ref().is_some_and(|it| it.eliminates(id));
        for &(at, id) in &self.shown.fallen {
            if is_bare(at) && !has_just_fallen(id) {
                view.draw_whole(|pen, palette| draw_fallen(pen, palette, id, centre(at)));
            }
        }
    }

    /// Paints the previews, and a ring on the acting player unless the pieces are moving.
    fn paint_turn(&mut self, view: &impl BoardPainter, hovered: Option<Position>, is_still: bool) {
        // The countdowns come after the frame and the ring, which must not cut them.
        if let Some(at) = self.selected {
            view.outline(at, view.palette().text_strong.with_opacity(0.55));
        }
        if is_still && let Some((at, _)) = self.acting_player() {
            view.draw_whole(|pen, palette| pen.ring(centre(at), 0.45, 0.045, palette.accent));
        }
        if !self.is_over() {
            self.shown.previews.paint(view, self.acting(), [hovered, self.selected]);
        }
    }

    /// Paints an arrowhead for a step or a turn, two for a dash, and a ring for a bomb or a throw.
    fn paint_hint(&self, view: &View) {
        let Some(((at, player), action)) = self.acting_player().zip(self.hints.shown()) else {
            return;
        };
        let (pen, middle) = (&mut view.pen(), centre(at));
        let (way, tips): (_, &[f32]) = match action {
            Action::Face(way) => (way, &[0.72]),
            Action::Move(way) => (way, &[1.1]),
            Action::Dash(way) => (way, &[1.0, 1.25]),
            Action::Bomb | Action::Throw | Action::Wait => (player.facing, &[]),
        };
        for (width, colour) in [(0.14, view.palette.ink), (0.08, view.palette.yellow)] {
            for &tip in tips {
                let wing = |aside| middle.towards(way, tip - 0.2, aside);
                pen.line(&[wing(-0.2), middle.towards(way, tip, 0.0), wing(0.2)], width, colour);
            }
            if matches!(action, Action::Bomb | Action::Throw) {
                pen.ring(middle.towards(way, 1.0, 0.0), 0.36, width, colour);
            }
        }
    }
}
