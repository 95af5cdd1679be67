//! Exports the debugger's current step as a picture, and the run as slides.

use super::debugger::{Debugger, DebuggerPosition};
use crate::core::cobra::{Script, Trace};
use crate::core::level::GameLevel;
use crate::files::picture::{PictureSubject, SlidePosition};
use crate::language::tr;
use crate::ui::commands::general::{EXPORT_PICTURE, EXPORT_SLIDES};
use crate::ui::commands::when;
use crate::ui::shell::{Request, Shell, SlidesForm};
use crate::ui::widgets::{self, Tone};

pub fn commands(shell: &mut Shell, debugger: &mut Debugger) {
    let (run, DebuggerPosition { step, pointer_step, .. }) =
        (debugger.run().clone(), debugger.place());
    let has_board = when(run.trace.is_some(), &tr!("The script has no board yet"));
    if shell.offer(&EXPORT_PICTURE, has_board) {
        debugger.pause();
        let subject =
            PictureSubject::Steps(run.script.clone(), vec![SlidePosition { step, pointer_step }]);
        shell.request_picture(run.script.header(), subject);
    }
    if shell.offer(&EXPORT_SLIDES, has_board)
        && let Some(trace) = &run.trace
    {
        debugger.pause();
        let form = slides_form(run.script.clone(), trace.clone());
        shell.request(Request::Slides(run.script.header().clone(), form));
    }
}

fn slides_form(script: Script, trace: Trace) -> SlidesForm {
    let end = trace.last_step();
    let mut wanted = (0, end, false);
    let mut planned = None;
    Box::new(move |ui| {
        let (first, last, by_pointer) = &mut wanted;
        let paces = [(false, tr!("A page a step")), (true, tr!("A page a pointer step"))];
        widgets::choice(ui, by_pointer, &paces);
        widgets::row(ui, tr!("From step"), |ui| widgets::number(ui, first, 0..=end));
        widgets::row(ui, tr!("To step"), |ui| widgets::number(ui, last, 0..=end));
        let steps = *first.min(last)..=*first.max(last);
        planned.take_if(|(made_for, _)| *made_for != wanted);
        let plan = || (wanted, SlidePosition::all(&trace, steps, wanted.2));
        let slides = &planned.get_or_insert_with(plan).1;
        let (tone, outcome) = match slides {
            Ok(all) => (
                Tone::Info,
                tr!("The PDF will have {n} slide." | "The PDF will have {n} slides." % all.len()),
            ),
            Err(refusal) => (Tone::Error, widgets::full_sentence(&refusal.message)),
        };
        widgets::callout(ui, tone, outcome);
        Some(PictureSubject::Steps(script.clone(), slides.clone().ok()?))
    })
}
