//! Exports the debugger's current step as a picture, and the run as slides.

use super::debugger::{Debugger, DebuggerPosition};
use crate::core::level::GameLevel;
use crate::files::picture::{PictureSubject, SlidePosition};
use crate::language::tr;
use crate::ui::commands::general::{EXPORT_PICTURE, EXPORT_SLIDES};
use crate::ui::commands::when;
use crate::ui::shell::{Request, Shell};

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
        shell.request(Request::Slides(Box::new((run.script.clone(), trace.clone()))));
    }
}
