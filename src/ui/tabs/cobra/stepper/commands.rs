//! The keys and the bar that move through a student's program.

use egui::Ui;

use super::Stepper;
use crate::c::Replay;
use crate::core::cobra::student::stepping::Recording;
use crate::language::{Text, tr};
use crate::ui::commands::{general, when};
use crate::ui::panels::transport::{self, Mark};
use crate::ui::shell::Shell;
use crate::ui::tabs::cobra::debugger::{Debugger, show_line};
use crate::ui::tabs::cobra::table;
use crate::ui::theme;

static START: Text = tr!("This is the start");
static END: Text = tr!("This is the end");

impl Stepper {
    pub fn commands(&mut self, shell: &mut Shell, debugger: &Debugger) {
        let Some((recording, sight)) = &self.shown else { return };
        let (recording, step, turn) = (recording.clone(), sight.step, sight.turn);
        let (replay, last) = (&recording.replay, recording.last_step());
        let earlier = when(step > 0, &START);
        let later = when(step < last, &END);
        let mut lines = vec![[&table::PREVIOUS_LINE, &table::NEXT_LINE]];
        lines.extend(
            theme::is_lecture(&shell.ctx).then_some([&general::LECTURE_BACK, &general::LECTURE_ON]),
        );
        for [back, forward] in lines {
            if shell.offer(back, earlier) {
                self.go_to(replay.step_back_over(step));
            }
            if shell.offer(forward, later) {
                self.run_to(replay, step, replay.step_over(step));
            }
        }
        if shell.offer(&table::INTO_CALL, later) {
            self.go_to(step + 1);
        }
        let is_in_call = when(replay.depth(step) > 1, &tr!("No call leads here"));
        if shell.offer(&table::OUT_OF_CALL, is_in_call) {
            self.go_to(replay.caller_of(step).unwrap_or(step));
        }
        // The script's breakpoints stop a run too.
        let ends = || {
            let instructions = debugger.breakpoints().steps(debugger.run());
            instructions.map(|it| recording.end_of(it))
        };
        if shell.offer(&table::RUN, later) {
            self.run_to(replay, step, ends().find(|&it| it > step).unwrap_or(last));
        }
        if shell.offer(&table::RUN_BACK, earlier) {
            let end = ends().rfind(|&it| it < step).unwrap_or(0);
            self.go_to((end..step).rfind(|&it| self.source.stops_at(replay, it)).unwrap_or(end));
        }
        if shell.offer(&table::BREAKPOINT, Ok(())) {
            self.source.toggle_breakpoint(replay.span(step).place());
        }
        let any = when(!self.source.breakpoints.is_empty(), &tr!("There are no breakpoints"));
        if shell.offer(&table::CLEAR_BREAKPOINTS, any) {
            self.source.breakpoints.clear();
        }
        shell.toggle(&table::RIGHT_LIST, &mut self.shows_right_list);
        self.by_turns(shell, &recording, step, turn);
    }

    /// Goes on to `end`, unless a breakpoint comes first.
    fn run_to(&mut self, replay: &Replay, step: usize, end: usize) {
        self.go_to((step + 1..end).find(|&it| self.source.stops_at(replay, it)).unwrap_or(end));
    }

    fn by_turns(&mut self, shell: &mut Shell, recording: &Recording, step: usize, turn: usize) {
        let turns = &recording.turns;
        // Going on from within a turn first completes it.
        if step < turns[turn].last && shell.offer(&transport::FORWARD, Ok(())) {
            return self.go_to(turns[turn].last);
        }
        for (command, target, otherwise) in
            [(&transport::FIRST, 0, &START), (&transport::LAST, recording.last_step(), &END)]
        {
            if shell.offer(command, when(step != target, otherwise)) {
                return self.go_to(target);
            }
        }
        let (mut to, was_playing) = (turn, self.transport.is_playing());
        self.transport.commands(shell, &mut to, turns.len() - 1);
        if to == turn {
            return;
        }
        let mut passed = if was_playing { step + 1..turns[to].last + 1 } else { 0..0 };
        if let Some(stop) = passed.find(|&it| self.source.stops_at(&recording.replay, it)) {
            return self.go_to(stop);
        }
        self.pointed = None;
        self.visit(turns[to].last);
    }

    /// Shows the bar, which counts in lines of the script, and marks the meals and the fault.
    pub fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some((recording, sight)) = &self.shown else { return };
        let (recording, palette) = (recording.clone(), theme::palette(ui));
        let (trace, turns) = (&recording.game.trace, &recording.turns);
        let read = trace.meals().iter().take_while(|&&it| it <= turns[turns.len() - 1].instruction);
        let mut marks: Vec<_> =
            read.map(|&it| Mark { step: recording.turn_of(it), colour: palette.yellow }).collect();
        if self.is_on_faults_script() {
            let steps = self.moments.iter().filter_map(|it| it.step);
            let colour = palette.error;
            marks.extend(steps.map(|it| Mark { step: recording.turn_at(it), colour }));
        }
        marks.sort_by_key(|it| it.step);
        let counter = |ui: &mut Ui, turn: usize| {
            show_line(ui, trace, turns[turn].instruction);
        };
        let (from, mut to) = (sight.turn, sight.turn);
        self.transport.bar_with_counter(ui, shell, &mut to, turns.len() - 1, &marks, counter);
        if to != from {
            self.go_to(turns[to].last);
        }
    }
}
