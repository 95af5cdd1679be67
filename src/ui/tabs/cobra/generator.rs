//! Generates a script that ends in a chosen way, and saves its expected output.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::debugger::Debugger;
use super::run::Run;
use super::table;
use crate::core::cobra::{Ending, Program, Script, Transcript, generate_watched};
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::words::data_size;
use crate::language::{Argument, Text, tr};
use crate::ui::background::{ChangeDetector, ReplaceJob, Reporter, Task};
use crate::ui::commands::{general, when};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::platform::disk;
use crate::ui::shell::{FileName, Request, Shell};
use crate::ui::watched::{Watched, break_if};
use crate::ui::widgets::{self, Tone};

/// Generating takes this share of the progress bar, and parsing the result takes the rest.
const WRITING_SHARE: f32 = 0.6;

/// The result of generating, which is `None` if it was cancelled.
type Generated = Option<Result<Script, Text>>;

#[derive(Serialize, Deserialize)]
struct Generate {
    /// This is the script that gets replaced, with its text left out.
    old: Script,
    size: Size,
    ending: Ending,
    seed: u32,
}

impl Task for Generate {
    type Output = Generated;

    fn run(self, reporter: &Reporter<Generated>) -> Generated {
        let mut report = |share| reporter.report(share * WRITING_SHARE);
        let text = generate_watched(self.size, self.ending, self.seed.into(), &mut report)?;
        Some(text.map(|text| self.old.with_text(&text)).map_err(|refusal| refusal.message))
    }
}

pub struct Generator {
    /// It follows the script's size, and can be typed over.
    size: Size,
    script_size: ChangeDetector<Size>,
    ending: Ending,
    seed: u32,
    job: ReplaceJob<Generated>,
    refusal: Option<Text>,
    /// The thread that writes the file shares this while it runs.
    saving: Arc<Saving>,
}

#[derive(Default)]
struct Saving {
    length: u64,
    written: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            size: Script::SIZES.usual,
            script_size: ChangeDetector::default(),
            ending: Ending::Tail,
            seed: 1,
            job: ReplaceJob::default(),
            refusal: None,
            saving: Arc::default(),
        }
    }
}

impl Generator {
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        debugger: &mut Debugger,
        document: &mut Document<Script>,
    ) {
        match self.job.finish(document.revision()).flatten() {
            Some(Ok(script)) => {
                debugger.go_to_end();
                debugger.replace_script(document, tr!("Generate a script"), script);
            }
            Some(Err(refusal)) => self.refusal = Some(widgets::full_sentence(refusal)),
            None => {}
        }
        if let Some(size) = document.level().runnable_part().map(Program::size)
            && self.script_size.update(size)
        {
            self.size = size;
        }
        let is_idle = when(self.job.is_idle(), &tr!("A script is being generated"));
        if shell.offer(&table::GENERATE_SCRIPT, is_idle) {
            let Self { size, ending, seed, .. } = *self;
            let task = Generate { old: document.level().with_text(""), size, ending, seed };
            self.job = ReplaceJob::start(&shell.ctx, document.revision(), task);
            self.refusal = None;
        }
        self.offer_to_save(shell, debugger.run());
    }

    fn offer_to_save(&mut self, shell: &mut Shell, run: &Run) {
        let too_large =
            &tr!("The output is too large for a browser; `gridsmith cobra run` prints it");
        let output = run.valid_run().map(|(program, trace)| (program, Transcript::length(trace)));
        let fits = output.and_then(|(_, length)| when(disk::can_write(length), too_large));
        let is_free = when(!self.is_saving(), &tr!("An output is being saved"));
        if shell.offer(&table::SAVE_OUTPUT, fits.and(is_free))
            && let Ok((program, length)) = output
        {
            self.saving = Arc::new(Saving { length, ..Saving::default() });
            let (program, saving, ctx) = (program.clone(), self.saving.clone(), shell.ctx.clone());
            let content = Arc::new(move |file: &mut dyn Write| {
                ctx.request_repaint_after(Duration::from_millis(100));
                let watch = |written| {
                    saving.written.store(written, Ordering::Relaxed);
                    break_if(saving.is_cancelled.load(Ordering::Relaxed))
                };
                Transcript::write(&program, Watched::new(file, watch))
            });
            shell.request(Request::Write { name: FileName::Ending("res"), content });
        }
    }

    fn is_saving(&self) -> bool {
        Arc::strong_count(&self.saving) > 1
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, debugger: &Debugger) {
        widgets::section(ui, tr!("A script that ends in"), true, |ui| {
            let endings = [
                (Ending::Win, tr!("Win")),
                (Ending::Tail, tr!("Tail")),
                (Ending::Neck, tr!("Neck")),
                (Ending::Body, tr!("Body")),
            ];
            widgets::choice(ui, &mut self.ending, &endings);
            widgets::rows_and_columns(ui, &mut self.size, MAX_SIDE, false);
            widgets::seed_field(ui, &mut self.seed);
            if !widgets::rework(ui, &mut self.job) {
                ui.vertical_centered_justified(|ui| {
                    shell.primary_button(ui, &table::GENERATE_SCRIPT)
                });
            }
            if let Some(refusal) = &self.refusal {
                widgets::callout(ui, Tone::Warning, refusal);
            } else {
                widgets::note(ui, tr!("Replaces the script, as one step that Undo takes back."));
            }
        });
        widgets::section(ui, tr!("Save as a test"), true, |ui| {
            if let Ok((_, trace)) = debugger.run().valid_run() {
                widgets::figure(ui, tr!("Frames"), trace.frames_until(trace.last_step()).to_text());
                widgets::figure(ui, tr!("Expected output"), data_size(Transcript::length(trace)));
            }
            ui.vertical_centered_justified(|ui| {
                shell.button(ui, &general::EXPORT_SCRIPT);
                shell.button(ui, &table::SAVE_OUTPUT);
            });
            self.progress(ui);
        });
    }

    fn progress(&self, ui: &mut Ui) {
        let written = self.saving.written.load(Ordering::Relaxed);
        if self.is_saving() && written > 0 {
            ui.request_repaint_after(Duration::from_millis(100));
            let share = written as f32 / self.saving.length as f32;
            if widgets::progress(ui, share, tr!("{size} saved", size = data_size(written))) {
                self.saving.is_cancelled.store(true, Ordering::Relaxed);
            }
        }
    }
}
