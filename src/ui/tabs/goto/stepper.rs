//! The Recover mode: the path, and the solver's steps towards it.

use std::sync::Arc;

use egui::{Frame, Label, RichText, Ui};

use super::analysis::show_verdict;
use super::band::Band;
use super::fixes::Fixes;
use super::reasoning::Reasoning;
use super::table::{COPY_PATH, NEXT_BLANK, PREVIOUS_BLANK};
use crate::art::Palette;
use crate::art::goto::{BandCell, Hue};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::goto::{Board, ExplainedSolution, Square, Verdict, answer, key};
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::canvas::{BoardPainter, Canvas, Gesture, View};
use crate::ui::commands::when;
use crate::ui::document::Document;
use crate::ui::panels::transport::{Mark, Transport};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Tone, full_sentence, layout};

/// Only this many squares of the path are written out. Copying gives them all.
const MOST_WRITTEN: usize = 60;

pub struct PathStepper {
    explained: Arc<ExplainedSolution>,
    pub fixes: Fixes,
    step: usize,
    /// The step that the band and the reasoning show.
    drawn: usize,
    transport: Transport,
    marks: Vec<Mark>,
    band: Band,
    reasoning: Reasoning,
}

impl PathStepper {
    /// It starts at the last step, where the whole path is drawn.
    pub fn new(explained: Arc<ExplainedSolution>) -> Self {
        let last = explained.route().len() - 1;
        let mut stepper = Self {
            fixes: Fixes::new(Arc::clone(&explained)),
            step: last,
            drawn: 0,
            transport: Transport::default(),
            marks: Mark::thinned(explained.blank_steps(), last, Palette::LIGHT.yellow).collect(),
            band: Band::new(explained.board.size()),
            reasoning: Reasoning::new(&explained.board),
            explained,
        };
        stepper.redraw();
        stepper
    }

    pub fn pause(&mut self) {
        self.transport.pause();
    }

    pub fn commands(
        &mut self,
        shell: &mut Shell,
        document: &mut Document<Board>,
        canvas: &mut Canvas,
    ) {
        let last = self.last();
        self.transport.commands(shell, &mut self.step, last);

        // From the finished path, "next" wraps to the first blank, where reading starts.
        let blanks = self.explained.blank_steps();
        let next = blanks.get(blanks.partition_point(|&blank| blank <= self.step));
        let next = next.or(blanks.first().filter(|&&first| self.step == last && first != last));
        let previous = blanks[..blanks.partition_point(|&blank| blank < self.step)].last();
        for (command, target) in [(&NEXT_BLANK, next), (&PREVIOUS_BLANK, previous)] {
            if shell.offer(command, when(target.is_some(), &tr!("There is no blank that way"))) {
                self.step = *target.unwrap_or(&self.step);
                canvas.reveal(self.explained.route()[self.step]);
                self.transport.pause();
            }
        }

        let path = self.explained.solution.path();
        if shell.offer(&COPY_PATH, when(path.is_some(), &tr!("The board has no path"))) {
            shell.ctx.copy_text(answer::write(self.explained.route(), self.explained.board.size()));
            shell.notify(tr!("The path is copied."));
        }
        if self.step != self.drawn {
            self.fixes.hide();
            self.redraw();
            canvas.keep_in_view(self.explained.route()[self.step]);
        }
        self.fixes.commands(shell, document);
    }

    pub fn show(&self, ui: &mut Ui, shell: &mut Shell) {
        show_verdict(ui, &self.explained);
        self.fixes.show(ui, shell);
        // The steps and the path are those of the uncorrected board.
        if self.fixes.shows_correction() {
            return;
        }
        widgets::section(ui, tr!("This step"), true, |ui| {
            let jumps = [(&PREVIOUS_BLANK, tr!("Previous")), (&NEXT_BLANK, tr!("Next blank"))];
            shell.button_pair(ui, jumps);
            ui.add(Label::new(self.sentence()).wrap());
            self.reasoning.show(ui);
        });
        if self.explained.solution.path().is_some() {
            widgets::section(ui, tr!("Path"), true, |ui| self.show_path(ui, shell));
        }
    }

    /// Shows the verdict at the end, and before it what this step does.
    pub fn show_in_brief(&self, ui: &mut Ui) {
        layout::steady(ui, |ui| {
            if self.drawn == self.last() {
                show_verdict(ui, &self.explained);
            } else {
                widgets::callout(ui, Tone::Info, self.sentence());
            }
        });
    }

    pub fn show_transport(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.fixes.shows_correction() {
            // The steps are those of the uncorrected board, whose path is not the one on screen.
            ui.set_min_height(theme::control(ui) + 2.0);
            return widgets::note(ui, tr!("Apply the fix to step along its path."));
        }
        let last = self.last();
        self.transport.bar(ui, shell, &mut self.step, last, &self.marks);
    }

    pub fn paint_step(&mut self, view: &impl BoardPainter) {
        if self.fixes.swapped_board().is_none() && !self.fixes.shows_correction() {
            self.reasoning.paint(view, &mut self.band);
            if self.drawn < self.last() {
                view.outline(self.explained.route()[self.drawn], view.palette().text_strong);
            }
        }
        self.fixes.paint(view);
    }

    /// Returns what the drawn step does, or at the end the path.
    pub fn caption(&self) -> Text {
        match self.explained.solution.path() {
            _ if self.fixes.is_shown() => tr!("This is a preview of a fix."),
            Some(path) if self.drawn == self.last() => {
                Text::verbatim(key::written_path(path, self.explained.board.size()).listing)
            }
            _ => self.sentence(),
        }
    }

    pub fn paint(&mut self, view: &View, shell: &mut Shell) {
        self.paint_step(view);
        for gesture in &view.gestures {
            if let Gesture::Press(spot, ..) | Gesture::Drag(spot) = *gesture
                && let Some(step) = spot.on(view.size()).and_then(|at| self.explained.step_at(at))
            {
                self.step = step;
                self.transport.pause();
                shell.ctx.request_repaint();
            }
        }
        shell.caption(|| self.caption());
        shell.hint(if self.fixes.is_shown() {
            tr!("This is a preview · Enter applies it · Esc goes back to editing")
        } else if !self.fixes.is_empty() {
            tr!("Enter shows the fix, and then applies it · Left and right step · Down and up go from blank to blank")
        } else {
            tr!("Left and right step · Down and up go from blank to blank · Space plays · Click the path to go there")
        });
    }

    fn sentence(&self) -> Text {
        full_sentence(self.explained.describe(self.drawn))
    }

    fn last(&self) -> usize {
        self.explained.route().len() - 1
    }

    fn redraw(&mut self) {
        let (explained, step) = (&*self.explained, self.step);
        let (board, route) = (&explained.board, &explained.route()[..=step]);
        let hue = match &explained.solution.verdict {
            Verdict::NoPath { lead, .. } => Hue::Of(lead.fate),
            _ => Hue::PATH,
        };
        let kept = self.drawn.min(step);
        self.band.lay(kept, BandCell::along(board, route, kept, explained.arrow_at(step), hue));
        let ways =
            if board.piece(route[step]) == Square::Blank { &Direction::ALL[..] } else { &[] };
        let neighbours = ways.iter().map(|&way| explained.weigh(step, way));
        self.reasoning.set(board, route[step], neighbours.collect());
        self.drawn = step;
    }

    fn show_path(&self, ui: &mut Ui, shell: &mut Shell) {
        let (path, palette) = (self.explained.route(), theme::palette(ui));
        let text = written_out(&self.explained.board, path);
        let squares = tr!("{n} square" | "{n} squares" % path.len());
        let summary = tr!(
            "{squares}, with {n} arrow recovered."
                | "{squares}, with {n} arrows recovered." % self.explained.blank_steps().len(),
            squares
        );
        widgets::note(ui, summary);
        shell.wide_button(ui, &COPY_PATH);
        let frame = Frame::new().fill(palette.sunken.into()).corner_radius(RADIUS).inner_margin(8);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(text).monospace().size(11.5)).wrap());
        });
    }
}

/// Writes the start of a path, with spaces between its squares so that no line breaks within one.
fn written_out(board: &Board, path: &[Position]) -> String {
    let squares = path.iter().take(MOST_WRITTEN).map(|&at| board.xy(at).to_string());
    let rest = (path.len() > MOST_WRITTEN).then(|| "…".to_owned());
    format!("C = [{}]", squares.chain(rest).collect::<Vec<_>>().join(", "))
}
