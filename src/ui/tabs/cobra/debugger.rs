//! The debugger's position in the run, its breakpoints, and the commands that move it.

use std::sync::Arc;

use egui::{Context, Ui};

use super::breakpoints::Breakpoints;
use super::places::{Bookmark, Edit, Revisions};
use super::run::{MOST_EDITED_BYTES, Run};
use super::table;
use crate::art::Palette;
use crate::core::cobra::{Scene, Script, Trace, Verdict};
use crate::language::{Text, tr};
use crate::ui::background::Derived;
use crate::ui::commands::{ALWAYS, Command, general, when};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::panels::transport::{self, Mark, Transport};
use crate::ui::shell::Shell;
use crate::ui::theme;

/// What the debugger is showing. Panes compare it to notice a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DebuggerPosition {
    pub revision: u64,
    pub step: usize,
    pub pointer_step: Option<usize>,
}

pub struct Debugger {
    runs: Derived<Arc<Run>>,
    /// Its revision is 0 until the script has first been run.
    run: Arc<Run>,
    revisions: Revisions,
    /// The newest revision that the tab made itself, and how it was made.
    last_edit: Option<(u64, Edit)>,
    /// This is `None` while the script has no board.
    scene: Option<Scene>,
    /// The current instruction, which survives an edit that cuts the run short. `None` means the
    /// end of the run, wherever that is.
    anchor: Option<Bookmark>,
    breakpoints: Breakpoints,
    transport: Transport,
    marks: Derived<Vec<Mark>, (u64, &'static Palette)>,
}

impl Default for Debugger {
    fn default() -> Self {
        Self {
            runs: Derived::default(),
            run: Arc::new(Run::of(&Script::from_text(""), 0)),
            revisions: Revisions::default(),
            last_edit: None,
            scene: None,
            anchor: None,
            breakpoints: Breakpoints::default(),
            transport: Transport::default(),
            marks: Derived::default(),
        }
    }
}

impl Debugger {
    /// The run lags behind the document while a large script is being run.
    pub fn run(&self) -> &Arc<Run> {
        &self.run
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_ref()
    }

    pub fn step(&self) -> usize {
        self.scene().map_or(0, |scene| scene.step.number)
    }

    /// Returns the line of the current instruction.
    pub fn line(&self) -> Option<usize> {
        self.scene().map(|scene| scene.instruction.line())
    }

    pub fn place(&self) -> DebuggerPosition {
        let pointer_step = self.scene().and_then(Scene::pointer_index);
        DebuggerPosition { revision: self.run.revision, step: self.step(), pointer_step }
    }

    pub fn breakpoints(&self) -> &Breakpoints {
        &self.breakpoints
    }

    pub fn toggle_breakpoint(&mut self, line: usize) {
        self.breakpoints.toggle(line, &self.run, &self.revisions);
    }

    /// Returns where a byte of an earlier revision lies in the present text.
    pub fn offset_of(&self, bookmark: Bookmark) -> usize {
        self.revisions.nearest(bookmark, self.run.revision)
    }

    pub fn pause(&mut self) {
        self.transport.pause();
    }

    pub fn go_to(&mut self, step: usize) {
        self.pause();
        self.visit(step);
    }

    pub fn go_to_line(&mut self, line: usize) {
        self.go_to(self.run.step_at_line(line).unwrap_or(usize::MAX));
    }

    /// Goes to the last step, and stays at the end through later edits.
    pub fn go_to_end(&mut self) {
        self.go_to(usize::MAX);
        self.anchor = None;
    }

    pub fn go_to_pointer_step(&mut self, index: usize) {
        self.pause();
        if let Some(scene) = &mut self.scene {
            scene.step_into(index);
        }
    }

    /// Says how the document's present revision was made, so that breakpoints can follow exactly.
    pub fn note_edit(&mut self, document: &Document<Script>, edit: Edit) {
        self.last_edit = Some((document.revision(), edit));
    }

    /// Puts another script in the document's place. The old one keeps its breakpoints for Undo.
    pub fn replace_script(
        &mut self,
        document: &mut Document<Script>,
        step: impl Into<Text>,
        script: Script,
    ) {
        document.commit(step, script);
        self.note_edit(document, Edit::Rewritten { from: 0 });
    }

    /// Runs the script again if it has changed.
    pub fn follow(&mut self, ctx: &Context, document: &Document<Script>) {
        let (script, revision) = (document.level(), document.revision());
        let is_heavy = script.text().len() > MOST_EDITED_BYTES;
        let rerun = move |script: &Script| Arc::new(Run::of(script, revision));
        self.runs.update(ctx, revision, script, is_heavy, rerun);
        let Some(run) = self.runs.latest().filter(|run| run.revision != self.run.revision) else {
            return;
        };
        let before = std::mem::replace(&mut self.run, run.clone());
        let is_first = before.revision == 0;
        let edit = match self.last_edit {
            Some((revision, edit)) if revision == self.run.revision => edit,
            _ if is_first => Edit::Rewritten { from: 0 },
            _ => Edit::Unknown,
        };
        let [old, new] = [&before, &self.run].map(|run| (run.revision, run.script.text()));
        self.revisions.note(old, new, edit);
        if is_first {
            self.go_to(Trace::FIRST_FRAME);
        } else {
            self.keep_place();
        }
    }

    fn keep_place(&mut self) {
        self.breakpoints.locate(&self.run, &self.revisions);
        let anchor = self.anchor.map_or(usize::MAX, |anchor| self.offset_of(anchor));
        let pointer_step = self.place().pointer_step;
        self.scene = self.run.trace.as_ref().map(|trace| {
            let reached = trace.instructions().partition_point(|it| it.offset() <= anchor);
            Scene::new(trace, reached.saturating_sub(1))
        });
        if let Some((scene, index)) = self.scene.as_mut().zip(pointer_step) {
            scene.step_into(index);
        }
    }

    fn visit(&mut self, step: usize) {
        let Some(trace) = &self.run.trace else { return };
        let scene = Scene::new(trace, step.min(trace.last_step()));
        let bookmark = Bookmark { revision: self.run.revision, offset: scene.instruction.offset() };
        self.anchor = (step < trace.last_step()).then_some(bookmark);
        self.scene = Some(scene);
    }

    /// `cursor_line` is the line that is being typed, if any.
    pub fn commands(&mut self, shell: &mut Shell, cursor_line: Option<usize>) {
        if theme::is_lecture(&shell.ctx) {
            // A presenter's remote steps by lines of C, so it gets its keys before the jumps to
            // meals.
            self.pointer_steps(shell, [&general::LECTURE_BACK, &general::LECTURE_ON]);
        }
        self.play(shell);
        self.jumps(shell);
        self.pointer_steps(shell, [&table::PREVIOUS_POINTER_STEP, &table::NEXT_POINTER_STEP]);
        let line = cursor_line.or(self.line());
        if shell.offer(&table::BREAKPOINT, when(line.is_some(), &tr!("There is no current line")))
            && let Some(line) = line
        {
            self.toggle_breakpoint(line);
        }
        let any = when(!self.breakpoints.is_empty(), &tr!("There are no breakpoints"));
        if shell.offer(&table::CLEAR_BREAKPOINTS, any) {
            self.breakpoints = Breakpoints::default();
        }
    }

    fn play(&mut self, shell: &mut Shell) {
        if self.place().pointer_step.is_some() {
            // Going on from within a step first completes it.
            let ends = [(&transport::FORWARD, self.step()), (&transport::LAST, usize::MAX)];
            for (command, step) in ends {
                if shell.offer(command, ALWAYS) {
                    self.go_to(step);
                }
            }
        }
        let (from, was_playing) = (self.step(), self.transport.is_playing());
        let mut to = from;
        self.transport.commands(shell, &mut to, self.run.last_step());
        let passed = self.breakpoints.steps(&self.run).find(|&step| from < step && step <= to);
        match passed.filter(|_| was_playing) {
            Some(breakpoint) => self.go_to(breakpoint),
            None if to != from => self.visit(to),
            None => {}
        }
    }

    fn jumps(&mut self, shell: &mut Shell) {
        let (step, last) = (self.step(), self.run.last_step());
        let meals = self.run.trace.as_ref().map_or(&[][..], Trace::meals);
        let ahead = self.breakpoints.steps(&self.run).find(|&other| other > step).unwrap_or(last);
        let behind = self.breakpoints.steps(&self.run).rfind(|&other| other < step).unwrap_or(0);
        let next_meal = meals.get(meals.partition_point(|&meal| meal <= step)).copied();
        let previous_meal = meals[..meals.partition_point(|&meal| meal < step)].last().copied();
        for (command, target, otherwise) in [
            (&table::RUN, (step < last).then_some(ahead), &tr!("This is the end")),
            (&table::RUN_BACK, (step > 0).then_some(behind), &tr!("This is the start")),
            (&table::NEXT_MEAL, next_meal, &tr!("No fruit is eaten after this step")),
            (&table::PREVIOUS_MEAL, previous_meal, &tr!("No fruit is eaten before this step")),
        ] {
            if shell.offer(command, when(target.is_some(), otherwise)) {
                self.go_to(target.unwrap_or(step));
            }
        }
    }

    /// A step's pointer steps come first, and then the step as a whole.
    fn pointer_steps(&mut self, shell: &mut Shell, [back, forward]: [&'static Command; 2]) {
        let DebuggerPosition { step, pointer_step, .. } = self.place();
        let is_at_end = step == self.run.last_step() && pointer_step.is_none();
        if shell.offer(forward, when(!is_at_end, &tr!("This is the end"))) {
            if pointer_step.is_none() {
                self.go_to(step + 1);
            }
            self.go_to_pointer_step(pointer_step.map_or(0, |index| index + 1));
        }
        if shell.offer(back, when(step > 0, &tr!("This is the start"))) {
            let count = self.scene().map_or(0, Scene::pointer_steps);
            match pointer_step.unwrap_or(count).checked_sub(1) {
                Some(index) => self.go_to_pointer_step(index),
                None => self.go_to(step - 1),
            }
        }
    }

    pub fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (palette, mut step) = (theme::palette(ui), self.step());
        self.marks
            .update(ui, (self.run.revision, palette), &self.run, false, |run| marks(run, palette));
        let marks = self.marks.latest().map_or(&[][..], Vec::as_slice);
        let run = &self.run;
        let counter = |ui: &mut Ui, step| run.trace.iter().for_each(|it| show_line(ui, it, step));
        self.transport.bar_with_counter(ui, shell, &mut step, run.last_step(), marks, counter);
        if step != self.step() {
            self.go_to(step);
        }
    }
}

/// A moment is known by its line, which a student can find in their file. Its other numbers are in
/// the tooltip.
pub fn show_line(ui: &mut Ui, trace: &Trace, step: usize) {
    let line_of = |step: usize| trace.instructions()[step].line();
    let last = line_of(trace.last_step()).to_string();
    // The width is fixed, so that the scrubber does not move under the pointer.
    let line = format!("{:>width$}", line_of(step), width = last.len());
    let text =
        tr!("line {line} / {last}", line = Text::verbatim(line), last = Text::verbatim(last));
    ui.monospace(text).on_hover_text(tr!(
        "This is step {step}. Moves so far: {moves}. Frames printed: {frames}.",
        step,
        moves = trace.moves_until(step),
        frames = trace.frames_until(step)
    ));
}

fn marks(run: &Run, palette: &Palette) -> Vec<Mark> {
    let Some(trace) = &run.trace else { return Vec::new() };
    let meals = Mark::thinned(trace.meals(), trace.last_step(), palette.yellow);
    let verdict = trace.verdict().map(|verdict| Mark {
        step: trace.last_step(),
        colour: if verdict == Verdict::Won { palette.success } else { palette.error },
    });
    meals.chain(verdict).collect()
}
