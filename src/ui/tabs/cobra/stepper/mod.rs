//! Steps both ways through a student's own C, on the script that is open.

mod commands;
mod listing;
mod output;
mod panes;
mod row;
mod sheet;
mod source;
mod variables;

use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;

use egui::{Context, Painter, Pos2};

use super::debugger::Debugger;
use super::list_pane::ListPane;
use crate::art::{Align, Colour, Font, Pen, pt};
use crate::c::{Program, Refusal, Source, Span};
use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, TestSuite};
use crate::core::cobra::student::Student;
use crate::core::cobra::student::stepping::{Place, Recording, Sight, Slot};
use crate::language::{Text, tr};
use crate::ui::background::{ChangeDetector, Promise};
use crate::ui::panels::transport::Transport;
use crate::ui::platform::{Instant, Outbox, mailbox};
use crate::ui::shell::Shell;
use crate::ui::widgets::{ScreenPen, Tone};
use output::OwnOutput;
use source::SourcePane;
pub use variables::{leads_back, shortened};

/// A place in the source that has to do with a fault.
#[derive(Clone)]
pub struct Moment {
    /// It is empty if only the line is known.
    pub span: Span,
    /// This counts in the run of the fault's own script.
    pub step: Option<usize>,
    /// It is empty if the sentence above the code says all.
    pub message: Text,
    pub tone: Tone,
}

/// Where to go once the script has been recorded.
#[derive(Clone, Copy)]
enum Goal {
    Step(usize),
    Instruction(usize),
    Place(Place),
}

/// What a click on something that is shown asks for.
enum Question {
    WhoWrote(Vec<Slot>),
    WhoWroteBefore(Slot, usize),
    Step(Option<usize>),
}

pub struct Stepper {
    program: Result<Arc<Program>, Refusal>,
    accepts_first_frame: bool,
    /// This follows the revision of the script.
    asked: ChangeDetector,
    /// Dropping the outbox ends the recording.
    coming: Option<Promise<Option<Recording>>>,
    cancel: Option<Outbox<()>>,
    /// These stay on screen while a newer script has an error, or is being recorded.
    shown: Option<(Arc<Recording>, Sight)>,
    is_current: bool,
    goal: Option<Goal>,
    /// The debugger was last put at this step, so any other is the user's choice in the script.
    debugger_step: Option<usize>,
    /// These belong to the fault that is shown.
    moments: Vec<Moment>,
    /// The moments' steps count in the run of this script.
    faults_script: Option<Script>,
    /// The user has chosen this moment, and has not moved since.
    pointed: Option<usize>,
    transport: Transport,
    source: SourcePane,
    list_pane: ListPane,
    output: OwnOutput,
    shows_right_list: bool,
}

impl Stepper {
    pub fn new(source: &Source, accepts_first_frame: bool) -> Self {
        Self {
            program: Program::compile(source).map(Arc::new),
            accepts_first_frame,
            asked: ChangeDetector::default(),
            coming: None,
            cancel: None,
            shown: None,
            is_current: false,
            goal: None,
            debugger_step: None,
            moments: Vec::new(),
            faults_script: None,
            pointed: None,
            transport: Transport::default(),
            source: SourcePane::new(&source.files()),
            list_pane: ListPane::default(),
            output: OwnOutput::default(),
            shows_right_list: false,
        }
    }

    /// Takes over the place and the breakpoints from an earlier version of the source. Returns
    /// whether it had a place.
    pub fn follow_on_from(&mut self, earlier: &Self) -> bool {
        self.source.keep_from(&earlier.source);
        self.shows_right_list = earlier.shows_right_list;
        let Some(place) = earlier.place() else { return false };
        let line = self.source.line_like(&earlier.source, place.line);
        self.goal = Some(Goal::Place(Place { line, ..place }));
        true
    }

    pub fn place(&self) -> Option<Place> {
        match self.goal {
            Some(Goal::Place(place)) => Some(place),
            _ => self.shown.as_ref().map(|(recording, sight)| recording.place(sight.step)),
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.program.as_ref().err()
    }

    pub fn shows_right_list(&self) -> bool {
        self.shows_right_list
    }

    /// Returns whether the printed text tells more than the list does.
    pub fn needs_output(&self) -> bool {
        self.shown.as_ref().is_some_and(|(it, _)| !it.has_cells())
    }

    pub fn pause(&mut self) {
        self.transport.pause();
    }

    pub fn set_moments(&mut self, moments: Vec<Moment>, script: Option<Script>) {
        self.moments = moments;
        self.faults_script = script;
        self.pointed = None;
    }

    /// The moment's script must be the one that is open.
    pub fn go_to_moment(&mut self, index: usize) {
        let Some(moment) = self.moments.get(index) else { return };
        self.goal = moment.step.map(Goal::Step).or(self.goal);
        self.pointed = Some(index);
        self.pause();
    }

    pub fn go_to_instruction(&mut self, instruction: usize) {
        self.goal = Some(Goal::Instruction(instruction));
        self.pause();
    }

    /// A line is named with its file only where there are several.
    pub fn name_of_line(&self, span: Span) -> Text {
        let listings = &self.source.listings;
        match listings.get(usize::from(span.file)) {
            Some(file) if listings.len() > 1 => {
                Text::verbatim(format!("{}:{}", shortened(&file.name, 12), span.line))
            }
            _ => tr!("line {line}", line = Text::verbatim(span.line)),
        }
    }

    /// Returns the moment that was chosen, or else the one that the shown step is.
    pub fn moment(&self) -> Option<usize> {
        self.pointed.or_else(|| {
            let step = self.shown.as_ref().filter(|_| self.is_on_faults_script())?.1.step;
            self.moments.iter().position(|it| it.step == Some(step))
        })
    }

    fn is_on_faults_script(&self) -> bool {
        let scripts = self.shown.as_ref().zip(self.faults_script.as_ref());
        scripts.is_some_and(|((shown, _), script)| shown.game.script.text() == script.text())
    }

    /// Records the script whenever it has changed, and keeps the debugger at the same instruction.
    pub fn follow(&mut self, ctx: &Context, debugger: &mut Debugger) {
        let Ok(program) = self.program.clone() else { return };
        if self.asked.update(debugger.run().revision) {
            self.goal = self.goal.or(self.place().map(Goal::Place));
            self.record(ctx, program, debugger.run().script.clone());
        }
        if let Some(Ok(Some(recording))) = Promise::finish(&mut self.coming) {
            let first = recording.end_of(debugger.step());
            let sight = recording.sight(self.take_goal(&recording).unwrap_or(first), None);
            self.output = OwnOutput::new(&recording);
            self.shown = Some((Arc::new(recording), sight));
            self.is_current = true;
        }
        let (true, Some((recording, _))) = (self.is_current, &self.shown) else { return };
        let recording = recording.clone();
        if let Some(step) = self.take_goal(&recording) {
            self.visit(step);
        } else if self.debugger_step.is_some_and(|it| it != debugger.step()) {
            self.go_to(recording.end_of(debugger.step()));
        }
        let turn = self.shown.as_ref().map_or(0, |it| it.1.turn);
        if debugger.step() != recording.turns[turn].instruction {
            debugger.go_to(recording.turns[turn].instruction);
            ctx.request_repaint();
        }
        self.debugger_step = Some(debugger.step());
    }

    fn take_goal(&mut self, recording: &Recording) -> Option<usize> {
        Some(match self.goal.take()? {
            Goal::Step(step) => step,
            Goal::Instruction(it) => recording.end_of(it),
            Goal::Place(place) => recording.step_at(place),
        })
    }

    /// A recording cannot be sent from a web worker, so the page makes it between its frames.
    fn record(&mut self, ctx: &Context, program: Arc<Program>, script: Script) {
        let known = self.shown.as_ref().map(|it| it.0.student.clone());
        let suite =
            TestSuite { accepts_first_frame: self.accepts_first_frame, ..TestSuite::empty() };
        let (outbox, inbox) = mailbox();
        self.cancel = Some(outbox);
        self.is_current = false;
        self.debugger_step = None;
        self.coming = Some(Promise::spawn(ctx, async move || {
            let game = Game::of(script)?;
            let student = known.unwrap_or_else(|| Arc::new(Student::new(program)));
            let mut recorder = student.recorder(&game);
            while recorder.advance() {
                if inbox.next(Some(Instant::now())).await == Err(RecvTimeoutError::Disconnected) {
                    return None;
                }
            }
            Some(Recording::new(student, &suite, game, recorder))
        }));
    }

    fn visit(&mut self, step: usize) {
        if let Some((recording, sight)) = &mut self.shown {
            *sight = recording.sight(step, Some(sight));
        }
    }

    fn go_to(&mut self, step: usize) {
        self.pause();
        self.pointed = None;
        self.visit(step);
    }

    fn answer(&mut self, shell: &mut Shell, question: Option<Question>) {
        let Some(((recording, sight), question)) = self.shown.as_ref().zip(question) else {
            return;
        };
        let step = match question {
            Question::WhoWrote(slots) => recording.writer(&slots, sight),
            Question::WhoWroteBefore(slot, step) => {
                recording.replay.last_writer(slot.object(), step)
            }
            Question::Step(step) => step,
        };
        match step {
            Some(step) if step == sight.step => {
                shell.notify(tr!("The marked line is the one that wrote it."));
            }
            Some(step) => self.go_to(step),
            None => shell.notify(tr!("No line has written it yet.")),
        }
        shell.ctx.request_repaint();
    }
}

/// Writes in the fonts of `art`, whose widths are known beforehand. `at` is at half the text's height.
fn write(painter: &Painter, at: Pos2, align: Align, font: Font, text: &str, ink: Colour) {
    ScreenPen::new(painter.clone(), at, 1.0).write(pt(0.0, 0.0), align, font, text, ink);
}
