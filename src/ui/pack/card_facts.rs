//! What stands under a level's card while its pack is arranged: its par, needs and problems.

use egui::{Align, FontId, Rect, Role, Sense, Ui, WidgetInfo};

use crate::core::answer::Verdict;
use crate::core::report::Assessment;
use crate::core::study::Needs;
use crate::language::{Text, tr};
use crate::ui::theme;
use crate::ui::widgets::{Caption, Tone, full_sentence};

pub fn show(ui: &Ui, footer: Rect, assessment: &Assessment) {
    let Assessment { answer, errors, warnings, .. } = assessment;
    let verdict = match (answer.verdict, answer.length) {
        _ if *errors > 0 => None,
        (Verdict::Shortest, Some(par)) => Some(tr!("Par {par}", par)),
        (Verdict::Shortest | Verdict::Winnable, _) => Some(tr!("Can be won")),
        (Verdict::Impossible, _) => Some(tr!("Cannot be won")),
        (Verdict::Unknown, _) => Some(tr!("No win is known")),
    };
    let problems = (errors + warnings > 0).then(|| assessment.problem_counts());
    let first_line = Text::join(verdict.into_iter().chain(problems), " · ");
    let needs = assessment.needs.as_ref().filter(|&needs| *needs != Needs::default());
    let needs = needs.map(Needs::sentence).unwrap_or_default();

    let palette = theme::palette(ui);
    let ink = match answer.verdict {
        _ if *errors > 0 => Tone::Error.look(palette).1,
        Verdict::Impossible => Tone::Error.look(palette).1,
        _ if *warnings > 0 => Tone::Warning.look(palette).1,
        _ => palette.text,
    };
    let (upper, lower) =
        footer.with_min_y(footer.top() + 2.0).split_top_bottom_at_y(footer.top() + 19.0);
    for (text, ink, line) in [(&first_line, ink, upper), (&needs, palette.text_weak, lower)] {
        let caption = Caption::new(text, FontId::proportional(11.5), ink);
        caption.aligned(Align::Center).paint(ui.painter(), line);
    }

    let response = ui.interact(footer, ui.scope_id().with("facts"), Sense::hover());
    let spoken = Text::join([first_line, needs], " ");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &spoken));
    let details = [&answer.summary].into_iter().chain(&assessment.first_problem);
    response.on_hover_text(Text::join(details.map(full_sentence), "\n"));
}
