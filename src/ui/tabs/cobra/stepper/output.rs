//! What the student's program prints. What it has yet to print is faint.

use egui::{Rect, ScrollArea, Sense, Ui, pos2, vec2};

use super::Question;
use super::variables::leads_back;
use crate::art::{Align, Font, Pen, pt};
use crate::core::cobra::student::stepping::{Recording, Sight};
use crate::core::words::printable;
use crate::language::{Text, tr};
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{ScreenPen, layout};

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
        let longest = longest.clamp(
            2 * recording.game.trace.size().cols,
            LONGEST_LINE.max(2 * recording.game.trace.size().cols),
        );
        Self { starts: starts.collect(), longest, followed: None }
    }

    pub fn width(&self) -> f32 {
        self.longest as f32 * FONT.width("0") + 2.0 * f32::from(PADDING)
    }

    /// The right frame stands under the first wrong one.
    pub fn show(&mut self, ui: &mut Ui, recording: &Recording, sight: &Sight) -> Option<Question> {
        layout::pane_title(ui, tr!("Your output"), Text::EMPTY);
        let (output, wrong) = (&recording.replay.last().output, recording.wrong_output.as_ref());
        let (palette, advance) = (theme::palette(ui), FONT.width("0"));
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
                ui.scroll_to_rect(
                    cell(target, 0).with_min_x(whole.left()),
                    Some(egui::Align::Center),
                );
                ui.request_repaint();
            }
            let mut pen = ScreenPen::new(ui.painter().clone(), pos2(0.0, 0.0), 1.0);
            let first = (viewport.top() / ROW_HEIGHT) as usize;
            for row in first..rows.min((viewport.bottom() / ROW_HEIGHT) as usize + 1) {
                let at = |column| pt(cell(row, column).left(), cell(row, column).center().y);
                if let Some(index) = row.checked_sub(right_at).filter(|&it| it < right_rows) {
                    let band =
                        Rect::from_x_y_ranges(ui.clip_rect().x_range(), cell(row, 0).y_range());
                    ui.painter().rect_filled(band, 0, palette.success.with_opacity(0.12));
                    match index.checked_sub(1).zip(wrong) {
                        Some((line, wrong)) => pen.write(
                            at(0),
                            Align::Left,
                            FONT,
                            &wrong.expected[line],
                            palette.success,
                        ),
                        None => {
                            let title = if right_rows > 1 {
                                tr!("Expected:")
                            } else {
                                tr!("Expected: the end")
                            };
                            pen.write(
                                at(0),
                                Align::Left,
                                Font::bold(11.0),
                                &title.to_string(),
                                palette.success,
                            );
                        }
                    }
                    continue;
                }
                let start = self.starts[if row < right_at { row } else { row - right_rows }];
                let line = output[start..].split(|&it| it == b'\n').next().unwrap_or_default();
                let mut offset = start;
                for (column, letter) in
                    String::from_utf8_lossy(&line[..line.len().min(self.longest)])
                        .chars()
                        .enumerate()
                {
                    let here = offset;
                    offset +=
                        if letter == char::REPLACEMENT_CHARACTER { 1 } else { letter.len_utf8() };
                    let stands_alone = line.get(offset - start).is_none_or(u8::is_ascii_whitespace)
                        && line
                            .iter()
                            .take(here - start)
                            .next_back()
                            .is_none_or(u8::is_ascii_whitespace);
                    let rect =
                        cell(row, column).expand2(vec2(if stands_alone { 3.0 } else { 0.0 }, 0.0));
                    if letter.is_whitespace() || !ui.is_rect_visible(rect) {
                        continue;
                    }
                    let is_wrong = wrong.is_some_and(|it| it.offsets.binary_search(&here).is_ok());
                    let response = ui.interact(rect, ui.scope_id().with(here), Sense::CLICK);
                    if is_wrong || response.hovered() {
                        let colour =
                            if response.hovered() { palette.accent } else { palette.error };
                        ui.painter().rect_filled(rect, 3, palette.sunken.mix(colour, 0.25));
                    }
                    let ink = if is_wrong { palette.error } else { palette.text_strong };
                    let ink = if here < sight.printed {
                        ink
                    } else {
                        ink.mix(palette.sunken, if is_wrong { 0.2 } else { 0.6 })
                    };
                    let shown: String = printable(&letter.to_string()).chars().take(1).collect();
                    pen.write(at(column), Align::Left, FONT, &shown, ink);
                    let name = if is_wrong {
                        tr!("the wrong {symbol}", symbol = shown)
                    } else {
                        Text::verbatim(shown)
                    };
                    if leads_back(response, name) {
                        question = Some(Question::Step(recording.replay.step_that_printed(here)));
                    }
                }
            }
        });
        question
    }
}
