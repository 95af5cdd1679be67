//! Fields for whole numbers, which are written and read as the language does.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, Key, Response, Ui, vec2};

use crate::language::{Argument, Text, tr};
use crate::ui::theme;

/// Shows a number to drag or type. One that a file put outside `range` stays as it is until it is
/// edited.
pub fn number<N: Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    amount(ui, value, range, |number| number.to_text())
}

/// Like [`number`], but `in_words` formats the value, usually with its unit.
pub fn amount<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    in_words: impl Fn(u64) -> Text,
) -> Response {
    field(ui, value, range, in_words, |_| true)
}

/// A [`number`] for a caller that refuses some values of the range. It is given such a value only
/// once the typing has ended, since that may be the start of a longer number.
pub fn number_with_gaps<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    is_allowed: impl Fn(N) -> bool,
) -> Response {
    field(ui, value, range, |number| number.to_text(), is_allowed)
}

/// The value that a field had when it got the keyboard.
#[derive(Clone, Copy)]
struct BeforeTyping(f64);

/// The value follows the typing, so that previews and Save agree with the screen. But while the
/// text is no allowed value, and after Esc, it is the value from before the typing.
fn field<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    in_words: impl Fn(u64) -> Text,
    is_allowed: impl Fn(N) -> bool,
) -> Response {
    let id = ui.next_auto_id();
    let is_typing = ui.memory(|memory| memory.has_focus(id));
    let remembered = ui.data(|data| data.get_temp::<BeforeTyping>(id));
    let before = remembered.map_or(value.to_f64(), |it| it.0);
    if is_typing {
        ui.data_mut(|data| _ = data.insert_temp(id, BeforeTyping(before)));
    } else if remembered.is_some() {
        ui.data_mut(|data| data.remove::<BeforeTyping>(id));
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            *value = N::from_f64(before);
        }
    }
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let is_usable = |number: &f64| *number >= least && is_allowed(N::from_f64(number.min(most)));
    let parse = |text: &str| {
        if is_typing { read(text).filter(is_usable).or(Some(before)) } else { read(text) }
    };
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false);
    let field = field.custom_formatter(|number, _| in_words(number as u64).into());
    let response =
        ui.add(field.custom_parser(parse).speed(0.2).min_size(vec2(56.0, theme::control(ui))));
    // egui may label the field with its value, which would stop the row from naming it.
    ui.accesskit_node_builder(response.id, egui::accesskit::Node::clear_label);
    response
}

/// A thousands separator counts only before three digits, so `1.5` is never read as 15.
fn read(typed: &str) -> Option<f64> {
    let number = typed.trim_start_matches(char::is_alphabetic);
    let number = number.trim_end_matches(|it: char| !it.is_ascii_digit()).replace(' ', "");
    let between = tr!("between thousands" => ",").to_string();
    let is_grouped = number.split(&between).skip(1).all(|group| group.len() == 3);
    let number = if is_grouped { number.replace(&between, "") } else { number };
    number.replace(&tr!("before decimals" => ".").to_string(), ".").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn numbers_are_read_as_the_language_writes_them() {
        let typed = ["1,024", "1.024 tiques", "1.5", "2,5", " 60 %", "many"];
        let english = [Some(1024.0), Some(1.024), Some(1.5), None, Some(60.0), None];
        assert_eq!(typed.map(read), english);
        Language::PORTUGUESE.make_current();
        let portuguese = [Some(1.024), Some(1024.0), Some(1.5), Some(2.5), Some(60.0), None];
        assert_eq!(typed.map(read), portuguese);
    }
}
