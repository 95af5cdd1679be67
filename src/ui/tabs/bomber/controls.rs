//! The panels beside a game: its state, its players and the selected stack.

use egui::{Align, Layout, Margin, Ui, vec2};

use super::play::Play;
use super::seats::Seats;
use super::table::{DETONATE, HINT, PLAY_ON, TAKE_BACK};
use super::{cards, in_cells, in_turns, slots};
use crate::core::bomber::{Action, Status};
use crate::language::{Argument, Text, tr};
use crate::ui::panels::attempt::hint_or_way_back;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{self, Caption, Emphasis, Tone, layout};

impl Play {
    fn tone(&self, status: Status) -> Tone {
        let has_person = self.start().players().iter().any(|(_, it)| !self.is_computer(it.id));
        match status {
            Status::Running => Tone::Info,
            Status::Won(id) if has_person && self.is_computer(id) => Tone::Error,
            Status::Won(_) => Tone::Success,
            Status::Draw => Tone::Warning,
            Status::Lost => Tone::Error,
        }
    }

    /// Shows the strip above the board: how the game stands, a puzzle's helps, and what `extra`
    /// adds.
    pub fn show_header(
        &self,
        ui: &mut Ui,
        shell: &mut Shell,
        par: Option<usize>,
        extra: impl FnOnce(&mut Ui, &mut Shell),
    ) {
        let (status, palette) = (self.timeline.game().status(), theme::palette(ui));
        let (text, ink) = match self.hints.sentence() {
            Some(hint) => (hint, palette.warning),
            None if self.is_over() => (self.outcome(), self.tone(status).look(palette).1),
            None if self.is_computer_waiting() => {
                (tr!("Paused on the computer's turn"), palette.warning)
            }
            None => (self.progress(par), palette.text_strong),
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 4)).show(ui, |ui| {
            let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                if self.is_computer_waiting() {
                    shell.labelled_button(ui, &PLAY_ON, tr!("Play on"), Emphasis::Primary);
                } else {
                    extra(ui, shell);
                }
                if self.start().hero().is_some() {
                    shell.icon_button(ui, &TAKE_BACK);
                    let (hint, name) = hint_or_way_back(shell, &HINT);
                    shell.labelled_button(ui, hint, name, Emphasis::Quiet);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let room = vec2(ui.available_width(), size.y);
                    ui.label(Caption::new(text, theme::bold(15.0), ink).fit(ui.painter(), room));
                });
            });
        });
    }

    pub fn progress(&self, par: Option<usize>) -> Text {
        let turn = self.timeline.game().turn();
        match (self.acting(), self.start().hero().is_some(), par) {
            (None, ..) => tr!("The arena has no player"),
            (Some(id), false, _) => tr!("Turn {turn}: player {id} to act", turn = turn + 1, id),
            (_, true, Some(par)) => tr!("Turn {turn}, par {par}", turn, par),
            (_, true, None) => tr!("Turn {turn}", turn),
        }
    }

    pub fn outcome(&self) -> Text {
        match (self.timeline.game().status(), self.start().hero()) {
            (Status::Won(_), Some(_)) => tr!("a puzzle" => "Solved"),
            (_, Some(_)) => tr!("a puzzle" => "Failed"),
            (status, None) => status.to_text(),
        }
    }

    /// `par` is given for a puzzle only.
    pub fn show_ending(&self, ui: &mut Ui, par: Option<usize>) {
        let Some((status, causes)) = self.timeline.ending() else { return };
        let is_solved = matches!(status, Status::Won(_)) && self.start().hero().is_some();
        let turns = self.timeline.game().turn();
        let result = match (is_solved, par) {
            (true, Some(par)) => tr!(
                "Solved after {n} turn; par is {par}."
                    | "Solved after {n} turns; par is {par}." % turns,
                par
            ),
            (true, None) => tr!("Solved after {n} turn." | "Solved after {n} turns." % turns),
            _ if self.start().hero().is_some() => {
                tr!("Failed after {n} turn." | "Failed after {n} turns." % turns)
            }
            _ => status.after(turns),
        };
        let is_assisted = is_solved && self.is_assisted();
        let rest = causes
            .iter()
            .map(Argument::to_text)
            .chain(is_assisted.then_some(tr!("This win was assisted.")));
        widgets::callout(ui, self.tone(status), Text::join([result].into_iter().chain(rest), " "));
    }

    pub fn status_hint(&self) -> Text {
        match self.shown.previews.focused_blast() {
            _ if self.is_over() => tr!("R restarts · Comma steps back · Esc returns to the design"),
            Some(blast) => tr!(
                "{n} bomb would burn {cells} · G detonates now"
                    | "{n} bombs would burn {cells} · G detonates now" % blast.bursts.len(),
                cells = tr!("{n} cell" | "{n} cells" % blast.cells.len())
            ),
            None => {
                let keys = self.keys();
                let [bomb, throw, wait] = [Action::Bomb, Action::Throw, Action::Wait]
                    .map(|it| keys.command(it).shortcut());
                tr!(
                    "{moving} move · Shift dashes · {bomb} plants · {throw} throws · {wait} waits · Esc leaves the game for later",
                    moving = keys.names()[0],
                    bomb,
                    throw,
                    wait
                )
            }
        }
    }

    /// Shows the players and, in a match, the choice of who plays each.
    pub fn show_players(&mut self, ui: &mut Ui, seats: &mut Seats) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let acting = self.acting();
        for &(_, first) in self.timeline.game_after(0).players() {
            match self.timeline.game().player(first.id) {
                None => widgets::note(ui, tr!("Player {id} is out.", id = first.id)),
                Some((at, player)) => {
                    if cards::playing(ui, at, player, Some(player.id) == acting) {
                        self.selected = Some(at);
                        ui.request_repaint();
                    }
                }
            }
            if self.start().hero().is_none() {
                seats.show(ui, self.start(), first.id);
                ui.add_space(4.0);
            }
        }
        self.reseat(*seats);
    }

    pub fn show_stack(&self, ui: &mut Ui, shell: &mut Shell) {
        let Some(at) = self.selected else {
            return widgets::note(ui, tr!("Click a cell to see its stack."));
        };
        let stack = &self.shown.stacks[at];
        slots::show(ui, stack, at);
        if let Some(turns) = self.shown.previews.burns_in(at) {
            widgets::figure(ui, tr!("Burns in"), in_turns(turns));
        }
        if let Some(bomb) = stack.bomb() {
            widgets::figure(
                ui,
                tr!("Fuse"),
                bomb.fuse.map_or(tr!("Dormant"), |it| in_turns(it.into())),
            );
            widgets::figure(ui, tr!("Range"), in_cells(bomb.range.into()));
            shell.wide_button(ui, &DETONATE);
        }
    }
}
