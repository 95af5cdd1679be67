//! The one preview for every file that does not settle its board. The file is on the left, its
//! symbols are in the middle, and the level that the choices make of it is on the right.

mod source;
mod symbols;

use std::ops::RangeInclusive;

use egui::{Align, Key, Layout, Margin, Modifiers, Sense, Ui, Vec2, vec2};

use super::Desk;
use super::prompts::Prompt;
use super::reading::placed;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::files::drawing::{Crop, Cut, Legend, Meaning, Reading};
use crate::files::{Choices, Format, Preview};
use crate::language::{Text, tr};
use crate::ui::canvas::View;
use crate::ui::panels::thumbnail::{self, Thumbnail};
use crate::ui::theme::{self, GAP, Icon, RADIUS};
use crate::ui::widgets::layout::scroll_area;
use crate::ui::widgets::{
    Emphasis, Tone, amount, button, callout, choice, dialog, full_sentence, heading, prose,
};
use source::{Gesture, SourceView};
use symbols::Tool;

const WIDTH: f32 = 1280.0;
const SYMBOLS_WIDTH: f32 = 236.0;
/// The dialog's title, first sentence and answers take this much of the window's height.
const FRAME_HEIGHT: f32 = 176.0;

struct Form {
    preview: Preview,
    tool: Tool,
    /// This is the board on show, if the file has several.
    board: usize,
    source: SourceView,
    /// The user has typed the number of cells, so a picture keeps it whatever its box.
    has_typed_size: bool,
    /// The rest follows from the choices. There is no reading if they do not fit the file.
    reading: Option<Reading>,
    used: Vec<usize>,
    result: Result<Thumbnail, Text>,
    summary: Text,
}

/// `then` gets the file's bytes as they were shown, and choices that leave no doubt.
pub fn prompt(
    name: &Text,
    preview: Preview,
    then: impl FnOnce(&mut Desk, Vec<u8>, Choices) + 'static,
) -> Prompt {
    let mut form = Form {
        preview,
        tool: Tool::Wall,
        board: 0,
        source: SourceView::default(),
        has_typed_size: false,
        reading: None,
        used: Vec::new(),
        result: Err(Text::EMPTY),
        summary: Text::EMPTY,
    };
    form.refresh();
    let reason = form.reading.as_ref().and_then(|it| it.doubts.first()).map(|(_, it)| placed(it));
    let advice = tr!("Check the result, and change whatever is wrong.");
    let intro = Text::join(reason.into_iter().chain([advice]), " ");
    let show = move |form: &mut Form, ui: &mut Ui| {
        // Enter in a field only ends the typing.
        let is_typing = ui.memory(|memory| memory.focused().is_some());
        form.show(ui, &intro);
        if is_typing || form.result.is_err() {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
        let answers = [(true, tr!("Open")), (false, tr!("Cancel"))];
        dialog::answers(ui, if form.result.is_ok() { &answers } else { &answers[1..] })
    };
    Prompt::form(tr!("Import {name}", name), WIDTH, form, show, |form, desk, _| {
        let Preview { bytes, drawing, choices, .. } = form.preview;
        let reading = form.reading.expect("a result comes from a reading");
        let mut answers = reading.answers(&drawing, &choices);
        reading.drop_absent_symbols(&drawing, &mut answers);
        then(desk, bytes, answers);
    })
}

impl Form {
    fn cut(&self) -> Option<&Cut> {
        Some(&self.reading.as_ref()?.boards[self.board].cut)
    }

    fn crop(&self) -> Crop {
        let crop = self.cut().map(|cut| cut.crop).or(self.preview.choices.crop);
        crop.unwrap_or(Crop::all_of(self.preview.drawing.size()))
    }

    fn is_picture(&self) -> bool {
        self.preview.drawing.legend == Legend::Colours
    }

    fn refresh(&mut self) {
        let Preview { drawing, choices, .. } = &self.preview;
        self.source.forget_colours();
        (self.reading, self.used, self.summary) = Default::default();
        let made = drawing.read(choices).and_then(|reading| {
            self.board = self.board.min(reading.boards.len() - 1);
            self.used = reading.used();
            let reading = self.reading.insert(reading);
            let cut = &reading.boards[self.board].cut;
            let count =
                |meaning| cut.symbols(drawing).filter(|&id| reading.meaning(id) == meaning).count();
            let mut parts =
                vec![tr!("{cols} × {rows} cells", cols = cut.size().cols, rows = cut.size().rows)];
            if choices.is_arena {
                parts.push(tr!("{n} wall" | "{n} walls" % count(Meaning::Barrier)));
                parts.push(tr!("{n} stone" | "{n} stones" % count(Meaning::Stone)));
            } else {
                parts.push(tr!("{n} barrier" | "{n} barriers" % count(Meaning::Barrier)));
            }
            self.summary = Text::join(parts, " · ");
            reading.levels(drawing, choices)
        });
        self.result = match made {
            Ok((content, _)) => Ok(thumbnail::of_level(content.levels()[self.board].clone())),
            Err(problem) => Err(full_sentence(problem.message)),
        };
    }

    /// The result stays in view, and the rest scrolls under it or beside it.
    fn show_on_phone(&mut self, ui: &mut Ui, intro: &Text) {
        let is_sideways = theme::is_sideways(ui);
        let row = theme::control(ui) + ui.spacing().item_spacing.y;
        let answers = if is_sideways { row } else { 2.0 * row } + 2.0 * GAP;
        let room = ui.available_size() - vec2(0.0, answers);
        let (layout, share) = if is_sideways {
            (Layout::left_to_right(Align::Min), vec2(0.42, 1.0))
        } else {
            (Layout::top_down(Align::Min), vec2(1.0, 0.42))
        };
        ui.allocate_ui_with_layout(room, layout, |ui| {
            pane(ui, room * share, |ui| self.result_pane(ui));
            ui.separator();
            let rest = ui.available_size();
            pane(ui, rest, |ui| {
                let margin = Margin { right: 10, ..Margin::ZERO };
                scroll_area(ui).auto_shrink(false).content_margin(margin).show(ui, |ui| {
                    let width = ui.available_width();
                    ui.add(egui::Label::new(prose(intro)).wrap());
                    self.game_choice(ui);
                    // A drag on the file draws a box, so it leaves some room to scroll by.
                    let height = rest.y.max(240.0) + 2.0 * row;
                    pane(ui, vec2(width, height), |ui| self.source_pane(ui));
                    self.symbols_pane(ui);
                });
            });
        });
    }

    fn show(&mut self, ui: &mut Ui, intro: &Text) {
        let (before, board) = (self.preview.choices.clone(), self.board);
        if theme::is_narrow(ui) {
            self.show_on_phone(ui, intro);
        } else {
            ui.add(egui::Label::new(prose(intro)).wrap());
            let height = (ui.ctx().content_rect().height() - FRAME_HEIGHT).clamp(260.0, 640.0);
            let rest = ui.available_width() - SYMBOLS_WIDTH - 4.0 * GAP;
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0 * GAP;
                pane(ui, vec2(rest * 0.57, height), |ui| self.source_pane(ui));
                pane(ui, vec2(SYMBOLS_WIDTH, height), |ui| self.symbols_pane(ui));
                pane(ui, vec2(rest * 0.43, height), |ui| self.result_pane(ui));
            });
        }
        let Preview { bytes, choices, format, .. } = &mut self.preview;
        if (&*choices, self.board) == (&before, board) {
            return;
        }
        if choices.layers != before.layers || choices.from.is_some_and(|it| it != *format) {
            match Preview::open(bytes, choices.clone()) {
                Ok(preview) => (self.preview, self.source) = (preview, SourceView::default()),
                Err(problem) => {
                    *choices = before;
                    return self.result = Err(full_sentence(problem.message));
                }
            }
        }
        self.refresh();
        ui.request_repaint();
    }

    fn source_pane(&mut self, ui: &mut Ui) {
        title_row(ui, tr!("1. Drag a box round the board"), |ui| self.source.zoom_buttons(ui));
        let mut format = self.preview.format;
        let ways = [(Format::TextGrid, tr!("Characters")), (Format::Table, tr!("Table or array"))];
        if ways.iter().any(|(it, _)| *it == format) && choice(ui, &mut format, &ways) {
            let is_arena = self.preview.choices.is_arena;
            self.preview.choices = Choices { from: Some(format), is_arena, ..Choices::default() };
        }
        let fields = 2.0 * (theme::control(ui) + ui.spacing().item_spacing.y);
        let room = ui.available_size() - vec2(0.0, fields);
        let (crop, size) = (self.crop(), self.cut().map(Cut::size));
        let shown = self.reading.as_ref().map(|it| (it, &it.boards[self.board].cut));
        match self.source.show(ui, room, &self.preview.drawing, shown, crop) {
            Some(Gesture::Drag(crop)) => self.set_crop(crop, size),
            Some(Gesture::Release) => self.suggest_size(),
            Some(Gesture::Click(at)) => {
                if let Some(cell) = self.cut().and_then(|cut| cut.cell_at(at)) {
                    self.click_cell(cell);
                }
            }
            None => {}
        }
        self.fields(ui, crop, size.unwrap_or(crop.size()));
    }

    fn suggest_size(&mut self) {
        self.preview.choices.size.take_if(|_| !self.has_typed_size);
    }

    /// A picture keeps its number of cells, since finding them is too slow for each frame of a drag.
    fn set_crop(&mut self, crop: Crop, size: Option<Size>) {
        self.preview.choices.size = if self.is_picture() { size } else { None };
        self.preview.choices.crop = Some(crop);
        self.preview.choices.start_at = None;
    }

    fn fields(&mut self, ui: &mut Ui, crop: Crop, size: Size) {
        let (whole, mut edited, mut cells) = (self.preview.drawing.size(), crop, size);
        let field = |ui: &mut Ui, name: Text, value: &mut usize, range: RangeInclusive<usize>| {
            ui.name_inputs(&name, |ui| {
                amount(ui, value, range, |it| Text::join([name.clone(), Text::verbatim(it)], " "))
            });
        };
        ui.horizontal(|ui| {
            field(ui, tr!("an edge" => "Left"), &mut edited.left, 0..=whole.cols.max(1) - 1);
            field(ui, tr!("an edge" => "Top"), &mut edited.top, 0..=whole.rows.max(1) - 1);
            field(ui, tr!("Width"), &mut edited.width, 1..=whole.cols.max(1));
            field(ui, tr!("Height"), &mut edited.height, 1..=whole.rows.max(1));
        });
        let is_reset = ui.horizontal(|ui| {
            field(ui, tr!("Columns"), &mut cells.cols, 1..=MAX_SIDE);
            field(ui, tr!("Rows"), &mut cells.rows, 1..=MAX_SIDE);
            button::plain(ui, tr!("Suggest"), Emphasis::Normal).clicked()
        });
        if is_reset.inner {
            // In a picture, the box is what the cells are found in.
            let crop = self.preview.choices.crop.filter(|_| self.is_picture());
            let choices = &mut self.preview.choices;
            (choices.crop, choices.size, choices.start_at) = (crop, None, None);
            self.has_typed_size = false;
        } else if edited != crop {
            edited.width = edited.width.min(whole.cols - edited.left);
            edited.height = edited.height.min(whole.rows - edited.top);
            self.set_crop(edited, Some(size));
        } else if cells != size {
            self.set_crop(crop, None);
            self.preview.choices.size = Some(cells);
            self.has_typed_size = true;
        }
    }

    fn game_choice(&mut self, ui: &mut Ui) {
        let choices = &mut self.preview.choices;
        let games = [(false, tr!("Snake map")), (true, tr!("Bomberman arena"))];
        if choice(ui, &mut choices.is_arena, &games) {
            choices.stones.clear();
            self.tool = Tool::Wall;
        }
    }

    fn result_pane(&mut self, ui: &mut Ui) {
        let boards = self.reading.as_ref().map_or(1, |it| it.boards.len());
        let title = match boards {
            1 => tr!("3. Check the result"),
            _ => tr!("3. Check board {number} of {boards}", number = self.board + 1, boards),
        };
        title_row(ui, title, |ui| {
            let steps = [
                ("caret-right", tr!("Next board"), 1),
                ("caret-left", tr!("Previous board"), boards - 1),
            ];
            for (icon, name, step) in steps {
                if boards > 1 && button::icon(ui, Icon(icon), name, None).clicked() {
                    self.board = (self.board + step) % boards;
                }
            }
        });
        if !theme::is_narrow(ui) {
            self.game_choice(ui);
        }
        // On a wide screen, the summary is level with the last row of fields.
        let summary = if theme::is_narrow(ui) { 20.0 } else { theme::control(ui) };
        let room = ui.available_size() - vec2(0.0, summary + ui.spacing().item_spacing.y);
        let size = self.cut().map_or(Size::new(1, 1), Cut::size);
        let thumbnail = match &mut self.result {
            Ok(thumbnail) => thumbnail,
            Err(problem) => return callout(ui, Tone::Error, problem.clone()),
        };
        let (frame, response) = ui.allocate_exact_size(room, Sense::CLICK);
        let (palette, inner) = (theme::palette(ui), frame.shrink(GAP));
        ui.painter().rect_filled(frame, RADIUS, palette.backdrop);
        let view = View::fitted(ui, inner, size);
        thumbnail(ui, inner);
        let pointer = response.hover_pos().or(response.interact_pointer_pos());
        if let Some(point) = pointer.filter(|&it| view.board_rect().contains(it)) {
            let cell = (point - view.board_rect().min) / view.cell();
            let cell = Position::new(
                (cell.y as usize).min(size.rows - 1),
                (cell.x as usize).min(size.cols - 1),
            );
            view.outline_cell(cell, palette.accent);
            if response.clicked() {
                self.click_cell(cell);
            }
        }
        ui.add(egui::Label::new(egui::RichText::new(prose(&self.summary)).strong()).truncate());
    }
}

fn pane(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.set_min_size(size);
        ui.spacing_mut().item_spacing.x = GAP;
        contents(ui);
    });
}

fn title_row(ui: &mut Ui, title: Text, buttons: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        heading(ui, title);
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.with_layout(Layout::right_to_left(Align::Center), buttons);
    });
}
