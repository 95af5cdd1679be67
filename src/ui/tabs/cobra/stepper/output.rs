//! What the student's program prints. What it has yet to print is faint.

use egui::{Rect, ScrollArea, Sense, Ui, vec2};

use super::variables::leads_back;
use super::{Question, write};
use crate::art::{Align, Font};
use crate::core::cobra::student::stepping::{Recording, Sight};
use crate::core::words::printable;
use crate::language::{Text, tr};
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::layout;

const FONT: Font = Font::mono(12.0);
const ROW_HEIGHT: f32 = 16.0;
/// The rest of a longer line is not shown.
const LONGEST_LINE: usize = 2000;

#[derive(Default)]
pub struct OwnOutput {
    /// Each line starts at this offset.
    starts: Vec<usize>,
    longest: usize,
    /// The pane last scrolled for this step, when it had this rectangle.
    followed: Option<(usize, Rect)>,
}

impl OwnOutput {
    pub fn new(recording: &Recording) -> Self {
        let output = &recording.replay.last().output;
        let starts = [0].into_iter().chain(memchr::memchr_iter(b'\n', output).map(|it| it + 1));
        let longest = output.split(|&it| it == b'\n').map(<[u8]>::len).max().unwrap_or(0);
        let longest = longest.min(LONGEST_LINE).max(2 * recording.game.trace.size().cols);
        Self { starts: starts.collect(), longest, followed: None }
    }

    pub fn width(&self) -> f32 {
        self.longest as f32 * FONT.width("0") + 2.0 * f32::from(PADDING)
    }

    /// The right frame stands under the first wrong one.
    pub fn show(&mut self, ui: &mut Ui, recording: &Recording, sight: &Sight) -> Option<Question> {
        layout::pane_title(ui, tr!("Your output"), Text::EMPTY);
        let (output, wrong) = (&recording.replay.last().output, recording.wrong_output.as_ref());
        let advance = FONT.width("0");
        let line_at = |offset: usize| self.starts.partition_point(|&it| it <= offset) - 1;
        let right_at = wrong.map_or(usize::MAX, |it| line_at(it.end.saturating_sub(1)) + 1);
        let right_rows = wrong.map_or(0, |it| it.expected.len() + 1);
        let row_of = |line: usize| if line < right_at { line } else { line + right_rows };
        let now = Some((sight.step, ui.available_rect_before_wrap()));
        let has_moved = std::mem::replace(&mut self.followed, now) != now;
        let mut question = None;
        let area = ScrollArea::both().auto_shrink(false).animated(false).min_scrolled_height(0.0);
        area.show_viewport(ui, |ui, viewport| {
            let rows = self.starts.len() + right_rows;
            let whole = ui.allocate_space(vec2(self.width(), rows as f32 * ROW_HEIGHT)).1;
            let cell = |row: usize, column: usize| {
                let min =
                    vec2(f32::from(PADDING) + column as f32 * advance, row as f32 * ROW_HEIGHT);
                Rect::from_min_size(whole.min + min, vec2(advance, ROW_HEIGHT))
            };
            if has_moved {
                let row = row_of(line_at(sight.printed));
                let frame = recording.game.trace.size().rows + 1;
                let is_near_wrong =
                    row + frame + 1 >= right_at && row <= right_at.saturating_add(right_rows + 1);
                let target = if is_near_wrong { right_at - 1 } else { row };
                let target = cell(target, 0).with_min_x(whole.left());
                ui.scroll_to_rect(target, Some(egui::Align::Center));
                ui.request_repaint();
            }
            let first = (viewport.top() / ROW_HEIGHT) as usize;
            for row in first..rows.min((viewport.bottom() / ROW_HEIGHT) as usize + 1) {
                if let Some((wrong, index)) =
                    wrong.zip(row.checked_sub(right_at)).filter(|it| it.1 < right_rows)
                {
                    paint_expected(ui, cell(row, 0), &wrong.expected, index);
                    continue;
                }
                let start = self.starts[if row < right_at { row } else { row - right_rows }];
                let line = output[start..].split(|&it| it == b'\n').next().unwrap_or_default();
                let line = &line[..line.len().min(self.longest)];
                let is_blank = |at: usize| line.get(at).is_none_or(u8::is_ascii_whitespace);
                let mut at = 0_usize;
                for (column, letter) in String::from_utf8_lossy(line).chars().enumerate() {
                    // A cell that stands alone takes the room around it too, so that it is easy to hit.
                    let margin =
                        if is_blank(at.wrapping_sub(1)) && is_blank(at + 1) { 3.0 } else { 0.0 };
                    let rect = cell(row, column).expand2(vec2(margin, 0.0));
                    let offset = start + at;
                    at += if letter == char::REPLACEMENT_CHARACTER { 1 } else { letter.len_utf8() };
                    let is_wrong =
                        wrong.is_some_and(|it| it.offsets.binary_search(&offset).is_ok());
                    let symbol =
                        Symbol { letter, offset, is_wrong, is_printed: offset < sight.printed };
                    if !letter.is_whitespace() && ui.is_rect_visible(rect) && symbol.show(ui, rect)
                    {
                        question = Some(Question::Step(recording.replay.step_that_printed(offset)));
                    }
                }
            }
        });
        question
    }
}

/// Paints a row of the right frame, whose first cell lies at `start`. Row 0 is its title.
fn paint_expected(ui: &Ui, start: Rect, lines: &[String], row: usize) {
    let green = theme::palette(ui).success;
    let band = Rect::from_x_y_ranges(ui.clip_rect().x_range(), start.y_range());
    ui.painter().rect_filled(band, 0, green.with_opacity(0.12));
    let (font, text) = match row.checked_sub(1) {
        Some(line) => (FONT, lines[line].clone()),
        None if lines.is_empty() => (Font::bold(11.0), tr!("Expected: the end").to_string()),
        None => (Font::bold(11.0), tr!("Expected:").to_string()),
    };
    write(ui.painter(), start.left_center(), Align::Left, font, &text, green);
}

/// One letter of the output.
struct Symbol {
    letter: char,
    offset: usize,
    is_wrong: bool,
    is_printed: bool,
}

impl Symbol {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let palette = theme::palette(ui);
        let response = ui.interact(rect, ui.scope_id().with(self.offset), Sense::CLICK);
        if self.is_wrong || response.hovered() {
            let colour = if response.hovered() { palette.accent } else { palette.error };
            ui.painter().rect_filled(rect, 3, palette.sunken.mix(colour, 0.25));
        }
        let ink = match (self.is_wrong, self.is_printed) {
            (true, _) => palette.error,
            (false, true) => palette.text_strong,
            (false, false) => palette.text_strong.mix(palette.sunken, 0.6),
        };
        let symbol: String = printable(&self.letter.to_string()).chars().take(1).collect();
        write(ui.painter(), rect.center(), Align::Centre, FONT, &symbol, ink);
        let name =
            if self.is_wrong { tr!("the wrong {symbol}", symbol) } else { Text::verbatim(symbol) };
        leads_back(response, name)
    }
}
