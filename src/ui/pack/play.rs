//! One level of a pack being played, with its title and the card at its end.

use egui::{Align, Align2, Area, Frame, Label, Layout, Margin, Panel, Rect, RichText, Ui, vec2};

use super::PackTab;
use super::marks::{Mark, Marks};
use super::table::{LEVEL_SELECT, NEXT, RETRY};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{GameLevel, Kind, shown_name, with_game};
use crate::language::{Text, tr};
use crate::ui::commands::ALWAYS;
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome};
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::tabs;
use crate::ui::theme;
use crate::ui::widgets::{self, Emphasis, Tone, layout};

pub struct Playing {
    pub name: Text,
    pub kind: Kind,
    index: usize,
    /// This is the revision of the level that is being played.
    revision: u64,
    note: Option<Text>,
    /// The level's mark is stored under this key.
    key: String,
    /// An error keeps the level from being played.
    attempt: Result<Box<dyn Attempt>, Diagnostic>,
    is_paused: bool,
}

impl Playing {
    pub fn pause(&mut self) {
        if let (Ok(attempt), false) =
            (&mut self.attempt, std::mem::replace(&mut self.is_paused, true))
        {
            attempt.leave();
        }
    }

    fn standing(&self) -> Option<AttemptStatus> {
        self.attempt.as_ref().ok().map(|attempt| attempt.standing())
    }
}

impl PackTab<'_> {
    pub(super) fn start(&mut self, index: usize, shell: &Shell) {
        let level = self.desk.files.get(self.id).and_then(|file| file.levels().get(index));
        let left = self.screen.left.take();
        self.screen.playing = level.map(|open| {
            let level = open.tab.document().snapshot();
            let revision = open.tab.document().revision();
            let note = &level.header().note;
            self.screen.cards.select(index);
            if let Some(left) = left.filter(|left| left.revision == revision) {
                return Playing { index, ..left };
            }
            Playing {
                revision,
                name: level_name(level.name()),
                kind: open.kind,
                index,
                note: (!note.is_empty()).then(|| shown_name(&widgets::clipped(note))),
                key: self.marks.get_or_insert_with(|| Marks::load(shell)).key(open).to_owned(),
                attempt: tabs::attempt(level, shell),
                is_paused: false,
            }
        });
        shell.ctx.request_repaint();
    }

    pub(super) fn play_commands(&mut self, shell: &mut Shell) {
        let count = self.file().levels().len();
        let Some(playing) = &mut self.screen.playing else { return };
        playing.is_paused = false;
        let (index, standing) = (playing.index, playing.standing());
        let mark = standing.as_ref().and_then(Mark::of);
        if let Some((marks, mark)) = self.marks.as_mut().zip(mark) {
            marks.raise(&playing.key, mark);
        }
        let is_lost = matches!(standing, Some(AttemptStatus { outcome: Outcome::Lost(_), .. }));
        if shell.offer(&LEVEL_SELECT, ALWAYS) {
            playing.pause();
            let is_under_way =
                standing.is_some_and(|it| it.outcome == Outcome::UnderWay && it.moves > 0);
            self.screen.left = self.screen.playing.take().filter(|_| is_under_way);
        } else if shell.offer(&RETRY, ALWAYS)
            || (is_lost && shell.offer(&super::table::START, ALWAYS))
        {
            self.start(index, shell);
        } else if (mark.is_some() || standing.is_none()) && shell.offer(&NEXT, ALWAYS) {
            // After the last level, that leads to the level select.
            self.start((index + 1).min(count), shell);
        } else if let Ok(attempt) = &mut playing.attempt {
            attempt.commands(shell);
        }
    }

    pub(super) fn show_game(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let count = self.file().levels().len();
        let Some(playing) = &mut self.screen.playing else { return };
        title_bar(ui, shell, playing);
        let (room, before) = (ui.available_rect_before_wrap(), playing.standing());
        match &mut playing.attempt {
            Ok(attempt) => _ = ui.push_id(playing.index, |ui| attempt.show(ui, shell)),
            Err(error) => layout::centre(ui, |ui| {
                Frame::new().inner_margin(16).show(ui, |ui| {
                    let text = tr!("This level cannot be played: {cause}.", cause = error.message);
                    widgets::callout(ui, Tone::Error, text);
                    shell.button(ui, &NEXT);
                });
            }),
        }
        let standing = playing.standing();
        if standing != before {
            ui.request_repaint();
        }
        if let Some(standing) = standing.filter(|it| it.outcome != Outcome::UnderWay) {
            end_card(ui, shell, room, &standing, playing.kind, playing.index + 1 >= count);
        }
    }
}

/// Shows the author's note. A long one scrolls, so that it leaves room for the board.
pub fn note(ui: &mut Ui, text: Text) {
    let area = egui::ScrollArea::vertical()
        .max_height(72.0)
        .min_scrolled_height(72.0)
        .auto_shrink([false, true]);
    area.show(ui, |ui| ui.add(Label::new(RichText::new(text).size(13.5)).wrap()));
}

fn title_bar(ui: &mut Ui, shell: &mut Shell, playing: &Playing) {
    let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(12, 8));
    Panel::top("level's title").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 30.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                shell.icon_button(ui, &LEVEL_SELECT);
                shell.icon_button(ui, &RETRY);
                let title = tr!(
                    "{number}. {name}",
                    number = Text::verbatim(playing.index + 1),
                    name = playing.name
                );
                let title = RichText::new(title).heading().color(theme::palette(ui).text_strong);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(title).truncate())
                });
            },
        );
        let briefing = || Some(playing.attempt.as_ref().ok()?.briefing());
        if let Some(text) = playing.note.clone().or_else(briefing) {
            note(ui, text);
        }
    });
}

/// The card stays at the bottom, so that the board still shows how the game ended.
fn end_card(
    ui: &Ui,
    shell: &mut Shell,
    room: Rect,
    standing: &AttemptStatus,
    kind: Kind,
    is_last: bool,
) {
    let (palette, mark) = (theme::palette(ui), Mark::of(standing));
    let area = Area::new(ui.scope_id().with("end"))
        .order(egui::Order::Middle)
        .pivot(Align2::CENTER_BOTTOM);
    let frame = Frame::window(ui.style()).inner_margin(12);
    // On a phone it takes the place of the game's buttons.
    let (width, gap) = if theme::is_narrow(ui) {
        (room.width().min(420.0) - frame.total_margin().sum().x, 0.0)
    } else {
        (320.0, 10.0)
    };
    area.fixed_pos(room.center_bottom() - vec2(0.0, gap)).show(ui, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(width);
            ui.horizontal(|ui| {
                if let Some(mark) = mark {
                    let (rect, _) = ui.allocate_exact_size(vec2(42.0, 42.0), egui::Sense::hover());
                    mark.paint(ui, rect.center(), 19.0);
                }
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    let title = mark.map_or(tr!("Not this time"), Mark::meaning);
                    ui.label(RichText::new(title).heading().color(palette.text_strong));
                    if let Some(detail) = detail(standing, kind) {
                        ui.add(Label::new(widgets::prose(detail)).wrap());
                    }
                });
            });
            if mark.is_none() && theme::is_narrow(ui) {
                // A late tap on the game's buttons lands here, and must not leave the level.
                ui.vertical_centered_justified(|ui| shell.primary_button(ui, &RETRY));
                return;
            }
            let (onward, retry) = match (mark, is_last) {
                (None, _) => ((&LEVEL_SELECT, Emphasis::Normal), Emphasis::Primary),
                (Some(_), true) => ((&LEVEL_SELECT, Emphasis::Primary), Emphasis::Normal),
                (Some(_), false) => ((&NEXT, Emphasis::Primary), Emphasis::Normal),
            };
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (ui, (command, emphasis)) in columns.iter_mut().zip([(&RETRY, retry), onward]) {
                    ui.vertical_centered_justified(|ui| {
                        shell.labelled_button(ui, command, &command.label, emphasis)
                    });
                }
            });
        });
    });
}

fn detail(standing: &AttemptStatus, kind: Kind) -> Option<Text> {
    if let Outcome::Lost(cause) = &standing.outcome {
        return Some(cause.clone());
    }
    let taken = with_game!(kind, Game => Game::length_of_win(standing.moves))?;
    let par = standing.par.map(|par| tr!("Par is {par}.", par));
    Some(Text::join([taken].into_iter().chain(par), " "))
}
