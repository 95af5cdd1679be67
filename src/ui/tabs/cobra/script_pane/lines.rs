//! The visible lines of the script: their colours, marks and gutter.

use std::ops::Range;

use egui::text::{CCursor, LayoutJob};
use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Galley, Painter, Pos2, Rect, Sense, Shape,
    TextFormat, Ui, pos2, vec2,
};

use crate::art::Palette;
use crate::core::cobra::parse::{Keyword, Words};
use crate::core::diagnostic::Span;
use crate::language::{Text, tr};
use crate::ui::tabs::cobra::debugger::Debugger;
use crate::ui::theme;
use crate::ui::widgets::{self, button, problems};

pub const LINE_HEIGHT: f32 = 20.0;
/// A listing shows this much of a line, from the current instruction if that lies further on.
const LISTED_BYTES: usize = 200;

pub fn font() -> FontId {
    FontId::monospace(12.5)
}

pub fn format(color: Color32) -> TextFormat {
    TextFormat {
        font_id: font(),
        color,
        line_height: Some(LINE_HEIGHT),
        valign: Align::Center,
        ..TextFormat::default()
    }
}

pub fn gutter_width(ui: &Ui, line_count: usize) -> f32 {
    let digits = line_count.max(99).to_string();
    ui.painter().layout_no_wrap(digits, number_font(), Color32::PLACEHOLDER).size().x + 30.0
}

fn number_font() -> FontId {
    FontId::monospace(11.0)
}

/// Where the lines in view lie.
pub struct Lines {
    area: Rect,
    /// This is the left edge of the text, which may be scrolled sideways.
    left: f32,
    /// Each entry is a line's number and its top edge.
    tops: Vec<(usize, f32)>,
}

impl Lines {
    /// Takes those of the `rows` that start above the bottom of `area`. Rows count from 0.
    pub fn new(area: Rect, left: f32, rows: Range<usize>, top: impl Fn(usize) -> f32) -> Self {
        let tops = rows.map(|row| (row + 1, top(row))).take_while(|&(_, top)| top < area.bottom());
        Self { area, left, tops: tops.collect() }
    }

    pub fn show(&self, ui: &Ui, gutter: Rect, debugger: &mut Debugger) {
        for &(line, top) in &self.tops {
            let rows = top..=top + LINE_HEIGHT;
            let (number, text) = (gutter.x_range(), self.area.x_range());
            if debugger.line() == Some(line) {
                let band = Rect::from_x_y_ranges(gutter.left()..=text.max, rows.clone());
                let accent = theme::palette(ui).accent;
                let painter = ui.painter_at(gutter.union(self.area));
                painter.rect_filled(band, 0, accent.with_opacity(0.16));
                painter.rect_filled(band.with_max_x(band.left() + 2.5), 0, accent);
            }
            self.text(ui, Rect::from_x_y_ranges(text, rows.clone()), line, debugger);
            gutter_cell(ui, gutter, Rect::from_x_y_ranges(number, rows), line, debugger);
        }
    }

    fn text(&self, ui: &Ui, row: Rect, line: usize, debugger: &Debugger) {
        let (run, palette, painter) =
            (debugger.run(), theme::palette(ui), ui.painter_at(self.area));
        let instruction =
            debugger.scene().map(|scene| scene.instruction).filter(|it| it.line() == line);
        let mut current = instruction.map(|it| it.offset() - run.line_start(line));
        let mut text = run.line(line);
        if !run.is_editable {
            if let Some(start) = current.as_mut().filter(|_| text.len() > LISTED_BYTES) {
                text = &text[std::mem::take(start)..];
            }
            text = &text[..text.floor_char_boundary(LISTED_BYTES)];
        }
        let has_run = run.step_at_line(line).is_some();
        let galley = painter.layout_job(coloured(text, has_run, palette));
        let origin = pos2(self.left, row.top());

        // Where a line holds several instructions, the current one is framed.
        let keywords = Words::new(text).filter(|word| Keyword::of(word.text).is_some());
        if let Some(start) = current.filter(|_| keywords.count() > 1) {
            let length = Words::new(&text[start..]).next().map_or(0, |word| word.text.len());
            let span = Span { line, column: text[..start].chars().count() + 1, len: length };
            let frame = stretch(&galley, origin, span).expand2(vec2(2.0, -1.0));
            painter.rect_filled(frame, 3, palette.accent.with_opacity(0.35));
        }
        for problem in &run.problems {
            let Some(span) = problem.span.filter(|span| span.line == line) else { continue };
            let marked = stretch(&galley, origin, span);
            squiggle(&painter, marked, problems::tone(problem).look(palette).1.into());
            let id = ui.scope_id().with(("problem", line, span.column));
            ui.interact(marked.intersect(self.area), id, Sense::hover())
                .on_hover_text(widgets::prose(problem.message.capitalised()));
        }
        painter.galley(origin, galley, palette.text.into());
    }
}

fn gutter_cell(ui: &Ui, gutter: Rect, cell: Rect, line: usize, debugger: &mut Debugger) {
    let (palette, painter) = (theme::palette(ui), ui.painter_at(gutter));
    let response = ui.interact(cell.intersect(gutter), ui.scope_id().with(line), Sense::CLICK);
    if response.clicked() {
        debugger.toggle_breakpoint(line);
    } else if response.secondary_clicked() {
        debugger.go_to_line(line);
    }
    let is_set = debugger.breakpoints().is_on(line);
    let name = tr!("Breakpoint at line {line}", line = Text::verbatim(line));
    button::describe(&response, name, Some(is_set));
    if is_set || response.hovered() {
        let colour = palette.red.with_opacity(if is_set { 1.0 } else { 0.4 });
        painter.circle_filled(cell.left_center() + vec2(13.0, 0.0), 4.5, colour);
    }
    let ink = if debugger.line() == Some(line) { palette.text_strong } else { palette.text_weak };
    let end = cell.right_center() - vec2(6.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, line, number_font(), ink.into());
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tr!("Click for a breakpoint; right-click to go to this line"));
}

/// Lines that the run never reaches are grey.
fn coloured(text: &str, has_run: bool, palette: &Palette) -> LayoutJob {
    let (mut job, mut start) = (LayoutJob::default(), 0);
    for word in Words::new(text) {
        let colour = match Keyword::of(word.text) {
            _ if !has_run => palette.text_weak,
            Some(Keyword::Matriz) => palette.accent,
            Some(Keyword::Cobra) => palette.success,
            Some(Keyword::Fruta) => palette.warning,
            Some(Keyword::Move(_)) => palette.text_strong,
            None => palette.text,
        };
        job.append(&text[start..word.end()], 0.0, format(colour.into()));
        start = word.end();
    }
    job
}

/// Returns the rectangle of a span, or of the whole line if it has no length.
fn stretch(galley: &Galley, origin: Pos2, span: Span) -> Rect {
    let x = |characters: usize| origin.x + galley.pos_from_cursor(CCursor::new(characters)).left();
    let (left, right) = match span.len {
        0 => (origin.x, origin.x + galley.size().x.max(8.0)),
        length => (x(span.column - 1), x(span.column - 1 + length)),
    };
    Rect::from_x_y_ranges(left..=right, origin.y..=origin.y + LINE_HEIGHT)
}

pub fn squiggle(painter: &Painter, under: Rect, colour: Color32) {
    let under = under.intersect(painter.clip_rect().expand2(vec2(0.0, LINE_HEIGHT)));
    let corners = (0..=(under.width().max(0.0) / 2.0).ceil() as usize).map(|index| {
        under.left_bottom() + vec2(index as f32 * 2.0, if index % 2 == 0 { -1.0 } else { -3.0 })
    });
    painter.add(Shape::line(corners.collect(), (1.2, colour)));
}
