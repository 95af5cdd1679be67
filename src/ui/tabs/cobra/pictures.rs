//! Exports the debugger's current step as a picture, and the run as slides.

use std::ops::RangeInclusive;

use super::debugger::{Debugger, DebuggerPosition};
use crate::core::cobra::{Script, Trace};
use crate::core::level::GameLevel;
use crate::files::picture::{MOST_SLIDES, PictureSubject, SlidePosition};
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
    let [start, end] = [0, trace.last_step()].map(|step| trace.instructions()[step].line());
    let mut wanted = (start, end, false);
    let mut planned = None;
    Box::new(move |ui| {
        let (first, last, by_pointer) = &mut wanted;
        let paces = [(false, tr!("A page a step")), (true, tr!("A page a pointer step"))];
        widgets::choice(ui, by_pointer, &paces);
        widgets::row(ui, tr!("From line"), |ui| widgets::number(ui, first, start..=end));
        widgets::row(ui, tr!("To line"), |ui| widgets::number(ui, last, start..=end));
        let steps = steps_on_lines(&trace, *first.min(last), *first.max(last));
        planned.take_if(|(made_for, _)| *made_for != wanted);
        let plan = || (wanted, SlidePosition::all(&trace, steps, wanted.2));
        let slides = &planned.get_or_insert_with(plan).1;
        if let Ok(all) = slides {
            let count =
                tr!("The PDF will have {n} slide." | "The PDF will have {n} slides." % all.len());
            widgets::callout(ui, Tone::Info, count);
        } else {
            // The steps exist, so their number is all that can be wrong.
            let limit = MOST_SLIDES;
            let refusal = tr!("That would be more than {limit} slides. Choose fewer lines.", limit);
            widgets::callout(ui, Tone::Error, refusal);
        }
        Some(PictureSubject::Steps(script.clone(), slides.clone().ok()?))
    })
}

/// Lines without any instruction give the step before them, which is what the board shows there.
fn steps_on_lines(trace: &Trace, first: usize, last: usize) -> RangeInclusive<usize> {
    let steps_before = |line| trace.instructions().partition_point(|it| it.line() < line);
    let last_step = steps_before(last + 1).saturating_sub(1);
    steps_before(first).min(last_step)..=last_step
}
