//! A game on a copy of the design: its timeline, its keys and its board.

use egui::Ui;

use super::animation::Animation;
use super::previews::Previews;
use super::table::{self, ALONE, BOMB, DETONATE, EXPORT_LOG, NEXT_PLAYER, RESTART, THROW, WAIT};
use super::xray::Xray;
use crate::art::{Pen, centre};
use crate::core::bomber::{Action, Change, Command, Game, PlayerId, Stack, Status, Timeline};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::canvas::{Button, Canvas, Gesture, Layer};
use crate::ui::commands::{ALWAYS, general, when};
use crate::ui::panels::transport::Transport;
use crate::ui::shell::{FileName, Request, Shell};

pub struct Play {
    pub(super) timeline: Timeline,
    pub(super) transport: Transport,
    pub(super) shown: Shown,
    /// The player who acts when there are no turns.
    pub(super) chosen: Option<PlayerId>,
    pub(super) is_alone: bool,
    pub(super) selected: Position,
    /// Whether the log is yet to scroll to the step that is shown.
    pub(super) log_is_behind: bool,
    animation: Option<Animation>,
    layer: Layer<Stack>,
}

/// What is worked out once for the step that is shown.
pub(super) struct Shown {
    pub stacks: Grid<Stack>,
    pub changes: Vec<Change>,
    pub previews: Previews,
}

impl Shown {
    fn of(timeline: &Timeline) -> Self {
        let game = timeline.game();
        Self {
            stacks: game.stacks(),
            changes: timeline.changes(),
            previews: Previews::new(game.clone()),
        }
    }
}

impl Play {
    pub fn new(start: Game, selected: Position) -> Self {
        let timeline = Timeline::new(start);
        Self {
            shown: Shown::of(&timeline),
            timeline,
            transport: Transport::beside_steering(),
            chosen: None,
            is_alone: false,
            selected,
            log_is_behind: false,
            animation: None,
            layer: Layer::default(),
        }
    }

    pub fn has_begun(&self) -> bool {
        !self.timeline.steps().is_empty()
    }

    /// Plays back `timeline`, which is at its start.
    pub fn watch(&mut self, shell: &Shell, hero: PlayerId, timeline: Timeline) {
        (self.timeline, self.chosen) = (timeline, Some(hero));
        self.transport.play(shell);
    }

    pub fn pause(&mut self) {
        self.transport.pause();
    }

    /// The player who acts, or would, while the others stand still.
    pub(super) fn hero(&self) -> Option<PlayerId> {
        let mut living = self.timeline.game().players().iter().map(|(_, player)| player.id);
        living.clone().find(|&id| Some(id) == self.chosen).or_else(|| living.next())
    }

    /// The player whom the keys steer.
    pub(super) fn acting(&self) -> Option<PlayerId> {
        let game = self.timeline.game();
        let acting = if self.is_alone { self.hero() } else { self.timeline.next_player() };
        acting.filter(|_| game.status() == Status::Running)
    }

    pub fn commands(&mut self, shell: &mut Shell, is_alone: &mut bool, canvas: &mut Canvas) {
        canvas.commands(shell);
        shell.toggle(&ALONE, is_alone);
        self.is_alone = *is_alone;
        let taking_turns = &tr!("Players take turns; choose “Puzzle” above the board first");
        if shell.offer(&NEXT_PLAYER, when(self.is_alone, taking_turns)) {
            let mut ids = self.timeline.game().players().iter().map(|(_, player)| player.id);
            self.chosen = ids.find(|&id| Some(id) > self.acting());
        }
        self.action_commands(shell, canvas);
        self.timeline_commands(shell);
    }

    fn action_commands(&mut self, shell: &mut Shell, canvas: &mut Canvas) {
        let is_running =
            when(self.timeline.game().status() == Status::Running, &tr!("The game is over"));
        let can_act =
            is_running.and(when(self.acting().is_some(), &tr!("The arena has no player")));
        let steering = Direction::ALL.map(|way| {
            let [step, dash, face] =
                [table::MOVES, table::DASHES, table::FACES].map(|it| it[way as usize]);
            [(step, Action::Move(way)), (dash, Action::Dash(way)), (face, Action::Face(way))]
        });
        let others = [(&BOMB, Action::Bomb), (&THROW, Action::Throw), (&WAIT, Action::Wait)];
        for (command, action) in steering.into_iter().flatten().chain(others) {
            if shell.offer(command, can_act)
                && let Some(id) = self.acting()
            {
                self.apply(shell, Command::Act(id, action));
                if let Some(at) = self.acting_place() {
                    canvas.keep_in_view(at);
                }
            }
        }
        let hovered = self.shown.previews.hovered_blast().map(|blast| blast.bursts[0].at);
        let target = hovered.unwrap_or(self.selected);
        let has_bomb =
            when(self.shown.stacks[target].bomb().is_some(), &tr!("Select a bomb first"));
        if shell.offer(&DETONATE, is_running.and(has_bomb)) {
            self.apply(shell, Command::Detonate(target));
        }
    }

    fn timeline_commands(&mut self, shell: &mut Shell) {
        let (mut step, last) = (self.timeline.shown(), self.timeline.steps().len());
        for (command, target) in [
            (&general::UNDO, step.checked_sub(1)),
            (&general::REDO, Some(step + 1).filter(|&it| it <= last)),
        ] {
            if shell.offer(
                command,
                when(target.is_some(), &tr!("The game has no further turn that way")),
            ) {
                step = target.unwrap_or(step);
                self.pause();
            }
        }
        self.transport.commands(shell, &mut step, last);
        self.seek(shell, step);
        if shell.offer(&EXPORT_LOG, when(self.has_begun(), &tr!("No turn has been played yet"))) {
            let text = self.timeline.export();
            let content = std::sync::Arc::new(move |file: &mut dyn std::io::Write| {
                file.write_all(text.as_bytes())
            });
            shell.request(Request::Write { name: FileName::Whole("actions.txt".into()), content });
        }
        if shell.offer(&RESTART, ALWAYS) {
            let fresh = Self::new(self.timeline.game_after(0).clone(), self.selected);
            *self = Self { chosen: self.chosen, is_alone: self.is_alone, ..fresh };
        }
    }

    pub fn apply(&mut self, shell: &mut Shell, command: Command) {
        self.pause();
        match self.timeline.play(command) {
            Ok(()) => self.show_step(shell, true),
            Err(refusal) => shell.notify(tr!("Refused: {cause}.", cause = refusal)),
        }
    }

    pub(super) fn seek(&mut self, shell: &Shell, step: usize) {
        let from = self.timeline.shown();
        if step != from {
            self.timeline.seek(step);
            self.show_step(shell, step == from + 1);
        }
    }

    fn show_step(&mut self, shell: &Shell, is_next: bool) {
        let before = std::mem::replace(&mut self.shown, Shown::of(&self.timeline)).stacks;
        let step = self.timeline.step().filter(|_| is_next);
        self.animation = step.map(|step| Animation::new(shell.ctx.time(), &before, &step.events));
        self.log_is_behind = true;
        shell.ctx.request_repaint();
    }

    fn acting_place(&self) -> Option<Position> {
        let acting = self.acting();
        self.timeline
            .game()
            .players()
            .iter()
            .find(|(_, player)| Some(player.id) == acting)
            .map(|(at, _)| *at)
    }

    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        canvas: &mut Canvas,
        xray: &mut Xray,
    ) {
        let (view, now) = (canvas.show(ui, shell, self.shown.stacks.size()), ui.time());
        for gesture in &view.gestures {
            if let Gesture::Press(spot, Button::Left, _) = gesture
                && let Some(at) = spot.on(view.size())
            {
                self.selected = at;
                self.chosen =
                    self.shown.stacks[at].players().next().map(|player| player.id).or(self.chosen);
                ui.request_repaint();
            }
        }
        self.animation.take_if(|animation| animation.is_over(now));
        let backdrop = self.animation.as_ref().and_then(|animation| animation.backdrop(now));
        self.layer.paint(&view, backdrop.unwrap_or(&self.shown.stacks));
        view.paint_grid_lines();
        xray.paint(&view, &self.shown.stacks);

        let (acting, status) = (self.acting(), self.timeline.game().status());
        if status == Status::Running {
            self.shown.previews.paint(&view, acting);
        }
        view.outline_cell(self.selected, view.palette.text_strong.with_opacity(0.55));
        if let Some(at) = self.acting_place().filter(|_| backdrop.is_none()) {
            view.pen().ring(centre(at), 0.47, 0.045, view.palette.accent);
        }
        if let Some(animation) = &self.animation {
            animation.draw(&mut view.pen(), view.palette, now);
            ui.request_repaint();
        }
        shell.hint(match self.shown.previews.hovered_blast() {
            _ if status != Status::Running => tr!("R restarts · Comma steps back · Esc returns to the design"),
            Some(blast) => tr!("{n} bomb would burn {cells} · G detonates now" | "{n} bombs would burn {cells} · G detonates now" % blast.bursts.len(), cells = tr!("{n} cell" | "{n} cells" % blast.cells.len())),
            None => tr!("WASD or arrows move · Shift dashes · B plants · T throws · Z waits · Esc returns to the design"),
        });
    }
}
