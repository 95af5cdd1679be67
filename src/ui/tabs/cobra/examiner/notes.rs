//! What there is to say about one program, as notes that are shown one at a time.

use super::request::GradedProgram;
use crate::c::{Clue, Refusal, Span};
use crate::core::cobra::Script;
use crate::core::cobra::grade::{GradeReport, TestRun};
use crate::core::cobra::student::{FaultCode, Finding};
use crate::core::grading::Outcome;
use crate::language::{Text, tr};
use crate::ui::tabs::cobra::stepper::Moment;
use crate::ui::widgets::{Tone, full_sentence};

const MOST_MOMENTS: usize = 3;

pub struct Note {
    pub tone: Tone,
    pub sentence: Text,
    /// This stands under the sentence, in small text.
    pub advice: Option<Text>,
    /// These are the compiler's first messages.
    pub log: Option<String>,
    /// This is the smallest game that shows it.
    pub script: Option<Script>,
    /// These are in the order in which they happen.
    pub moments: Vec<Moment>,
    /// This moment is the likeliest cause.
    pub cause: usize,
    /// At this moment the fault shows.
    pub symptom: Option<usize>,
    /// The output is wrong, with no fault to explain it.
    pub failure: Option<TestRun>,
}

impl Note {
    fn new(tone: Tone, sentence: Text) -> Self {
        Self {
            tone,
            sentence,
            advice: None,
            log: None,
            script: None,
            moments: Vec::new(),
            cause: 0,
            symptom: None,
            failure: None,
        }
    }

    fn at(mut self, span: Option<Span>) -> Self {
        let moment = |span| Moment { span, step: None, message: Text::EMPTY, tone: self.tone };
        self.moments = span.map(moment).into_iter().collect();
        self
    }

    fn of_finding(finding: &Finding, report: &GradeReport) -> Self {
        let Finding { code, script, symptom, blame } = finding;
        let is_mild = matches!(code, Some(FaultCode::Machine(kind)) if kind.is_left_at_end());
        let tone = if is_mild { Tone::Warning } else { Tone::Error };
        let is_blamed = blame.iter().any(|it| it.span.place() == symptom.span.place());
        let clues = blame.iter().chain((!is_blamed).then_some(symptom)).take(MOST_MOMENTS);
        let mut clues: Vec<_> = clues.enumerate().collect();
        clues.sort_by_key(|it| it.1.step);
        let moment = |&(_, &Clue { span, step, ref message }): &(usize, &Clue)| {
            let is_repeated = message.english().contains(&symptom.message.english());
            let message = if is_repeated { Text::EMPTY } else { message.clone() };
            Moment { span, step, message, tone }
        };
        let failure = report.failure.as_ref().filter(|_| code.is_none());
        Self {
            advice: failure
                .filter(|it| it.diagnosis.mistakes.len() == 1)
                .and_then(|it| it.diagnosis.sentence()),
            script: report.build_log.is_none().then(|| script.clone()),
            moments: clues.iter().map(moment).collect(),
            cause: clues.iter().position(|it| it.0 == 0).unwrap_or(0),
            symptom: clues.iter().position(|it| it.1.span.place() == symptom.span.place()),
            failure: failure.cloned(),
            ..Self::new(tone, symptom.message.clone())
        }
    }

    fn of_failure(failure: &TestRun) -> Self {
        let diagnosis = &failure.diagnosis;
        let remedies: Vec<_> = match diagnosis.mistakes[..] {
            [only] => vec![only.remedy()],
            _ => diagnosis.advice().map(|it| it.1).collect(),
        };
        let advice: Vec<_> =
            failure.facts().into_iter().chain(diagnosis.sentence()).chain(remedies).collect();
        Self {
            advice: (!advice.is_empty()).then(|| Text::join(advice, " ")),
            script: Some(failure.script.clone()),
            failure: Some(failure.clone()),
            ..Self::new(Tone::Error, failure.headline())
        }
    }
}

/// Returns the notes, the most serious first. There is always one. `refusal` says why the machine
/// cannot run the source, if it has been given any.
pub fn notes(row: &GradedProgram, refusal: Option<&Refusal>, is_one_game: bool) -> Vec<Note> {
    let refused_at = refusal.map(|it| it.note().span);
    let mut notes = match &row.report {
        Ok(report) => of_report(report, refused_at, is_one_game),
        Err(error) => {
            let tone = if refusal.is_some() { Tone::Warning } else { Tone::Error };
            vec![Note::new(tone, full_sentence(error.cause())).at(refused_at)]
        }
    };
    notes.extend(row.hand_in.notes.iter().map(|it| Note::new(Tone::Info, full_sentence(it))));
    notes
}

fn of_report(report: &GradeReport, refused_at: Option<Span>, is_one_game: bool) -> Vec<Note> {
    let mut notes: Vec<_> =
        report.findings.iter().flatten().map(|it| Note::of_finding(it, report)).collect();
    if let Some(log) = &report.build_log {
        if refused_at.is_none() || notes.is_empty() {
            let log = Some(log.lines().take(8).collect::<Vec<_>>().join("\n"));
            let note = Note { log, ..Note::new(Tone::Error, report.standing()) };
            notes.insert(0, note.at(report.first_build_error()));
        }
        return notes;
    }
    if let Some(failure) = &report.failure
        && notes.iter().all(|it| it.tone != Tone::Error)
    {
        notes.insert(0, Note::of_failure(failure));
    }
    let list = report.list.as_ref();
    if let Some(list) = list.filter(|it| it.problem().is_some() && !it.breaks()) {
        notes.push(Note::new(Tone::Warning, list.verdict()));
    }
    if notes.is_empty() && report.outcome() == Outcome::Pass {
        let [_, _, list, memory] = report.columns();
        let standing = if is_one_game {
            tr!("The output for this script is right.")
        } else {
            report.standing()
        };
        let advice = Some(tr!("List: {list}. Memory: {memory}.", list, memory));
        notes.push(Note { advice, ..Note::new(Tone::Success, standing) });
    }
    if let Some(list) = list.filter(|it| it.unchecked.is_some()) {
        notes.push(Note::new(Tone::Info, list.verdict()).at(refused_at));
    }
    for warning in &report.warnings {
        let span = report.span_of(&warning.file, warning.line);
        notes.push(Note::new(Tone::Warning, warning.message.clone()).at(span));
    }
    notes.extend(report.doubt().map(|it| Note::new(Tone::Info, it)));
    notes
}
