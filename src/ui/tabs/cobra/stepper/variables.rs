//! The variables of each call, and any other row of values that lead back to their writers.

use egui::{CursorIcon, Rect, Response, Sense, Ui, Vec2, pos2, vec2};

use super::write;
use crate::art::{Align, Colour, Font};
use crate::core::cobra::student::stepping::{Frame, Slot, Value};
use crate::core::words::printable;
use crate::language::{Text, tr};
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{self, Caption, button, layout};

const LINE: f32 = 20.0;
/// A boxed value has this much room on either side.
const INSET: f32 = 4.0;
/// The names of the functions take at most this share of the width.
const SHARE_FOR_NAMES: f32 = 0.3;
const LETTER_WIDTH: f32 = 7.0;

/// A piece of code that is never split between lines.
pub struct Word {
    /// A variable's name stands before its value.
    pub label: String,
    pub text: String,
    pub ink: Colour,
    pub is_boxed: bool,
    pub slot: Option<Slot>,
}

impl Word {
    pub fn plain(text: &str, ink: Colour) -> Self {
        let text = printable(&widgets::clipped(text));
        Self { label: String::new(), text, ink, is_boxed: false, slot: None }
    }

    fn inset(&self) -> f32 {
        if self.is_boxed { INSET } else { 0.0 }
    }

    fn width(&self, font: Font) -> f32 {
        font.width(&self.label) + font.width(&self.text) + 2.0 * self.inset()
    }
}

/// Returns where each word starts, and the height of them all.
pub fn flow(words: &[Word], font: Font, width: f32) -> (Vec<Vec2>, f32) {
    let mut next = Vec2::ZERO;
    let place = |word: &Word| {
        if next.x > 0.0 && next.x + word.width(font) > width {
            next = vec2(0.0, next.y + LINE);
        }
        let start = next;
        next.x += word.width(font) + if word.label.is_empty() { 0.0 } else { 12.0 };
        start
    };
    (words.iter().map(place).collect(), next.y + LINE)
}

/// Makes something a button that leads back to its writer, and returns whether it was clicked.
pub fn leads_back(response: Response, name: impl Into<Text>) -> bool {
    button::describe(&response, tr!("Go to the line that wrote {name}", name = name.into()), None);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response.on_hover_text(tr!("Click to go to the line that wrote it")).clicked()
}

/// Returns the slot of the word that was clicked.
pub fn show_words(
    ui: &Ui,
    id: impl egui::AsIdSalt,
    words: &[Word],
    font: Font,
    room: Rect,
) -> Option<Slot> {
    let (palette, id) = (theme::palette(ui), ui.scope_id().with(id));
    let mut clicked = None;
    for (index, (word, start)) in words.iter().zip(flow(words, font, room.width()).0).enumerate() {
        let rect = Rect::from_min_size(room.min + start, vec2(word.width(font), LINE));
        let value = rect.with_min_x(rect.left() + font.width(&word.label)).shrink2(vec2(0.0, 1.5));
        let mut fill = palette.raised.mix(word.ink, 0.08);
        if word.slot.is_some() {
            let response = ui.interact(rect, id.with(index), Sense::CLICK);
            fill = if response.hovered() { fill.mix(palette.accent, 0.35) } else { fill };
            if leads_back(response, Text::verbatim(format!("{}{}", word.label, word.text))) {
                clicked.clone_from(&word.slot);
            }
        }
        if word.is_boxed {
            ui.painter().rect_filled(value, 4, fill);
        }
        write(ui.painter(), rect.left_center(), Align::Left, font, &word.label, palette.text_weak);
        let start = pos2(value.left() + word.inset(), rect.center().y);
        write(ui.painter(), start, Align::Left, font, &word.text, word.ink);
    }
    clicked
}

/// Fills `ui`, and returns the slot of the variable that was clicked.
pub fn show(ui: &mut Ui, frames: &[Frame]) -> Option<Slot> {
    let (palette, font) = (theme::palette(ui), Font::mono(12.0));
    let mut clicked = None;
    let area =
        layout::scroll_area(ui).id_salt("variables").auto_shrink(false).min_scrolled_height(0.0);
    area.content_margin(egui::Margin::symmetric(PADDING, 6)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let most_letters = (ui.available_width() * SHARE_FOR_NAMES / LETTER_WIDTH) as usize;
        let lengths = frames.iter().flat_map(|it| &it.function).map(|it| it.chars().count());
        let letters = lengths.max().unwrap_or(0).min(most_letters).max(11);
        let name_width = letters as f32 * LETTER_WIDTH;
        for (index, frame) in frames.iter().enumerate() {
            let word = |value: &Value| {
                let ink = if value.is_written { palette.accent } else { palette.text_strong };
                let (label, slot) = (format!("{} ", value.name), Some(value.slot.clone()));
                Word { label, is_boxed: true, slot, ..Word::plain(&value.text, ink) }
            };
            let words: Vec<_> = frame.values.iter().map(word).collect();
            let height = flow(&words, font, ui.available_width() - name_width).1;
            let rect = ui.allocate_space(vec2(ui.available_width(), height)).1;
            let (title, room) = rect.split_left_right_at_x(rect.left() + name_width);
            let function =
                frame.function.as_deref().map(|it| Text::verbatim(shortened(it, letters)));
            let name = function.unwrap_or(tr!("variables" => "global"));
            let ink = if index == 0 { palette.text_strong } else { palette.text_weak };
            Caption::new(name, theme::bold(11.5), ink)
                .paint(ui.painter(), title.with_max_y(title.top() + LINE));
            clicked = clicked.take().or(show_words(ui, index, &words, font, room));
        }
    });
    clicked
}

/// Keeps both ends of a long name, since names often begin alike.
pub fn shortened(name: &str, most: usize) -> String {
    let letters: Vec<_> = printable(name).chars().collect();
    if letters.len() <= most {
        return letters.iter().collect();
    }
    let (start, end) = (&letters[..most / 2], &letters[letters.len() - (most - 1) / 2..]);
    start.iter().chain(&['…']).chain(end).collect()
}
