//! The parts of the stepping screen, each of which fills the room that the tab gives it.

use egui::{
    Align, FontId, Frame, Layout, Margin, Panel, Rect, RichText, Sense, Ui, UiBuilder, pos2, vec2,
};

use super::variables::{self, leads_back, shortened};
use super::{Question, Stepper};
use crate::art::list::Part;
use crate::art::{self, Font, Pen, own_board, pt};
use crate::core::cobra::student::stepping::{NodeState, Recording, ShownNode, Sight};
use crate::language::{Text, tr};
use crate::ui::shell::Shell;
use crate::ui::tabs::cobra::debugger::Debugger;
use crate::ui::tabs::cobra::table;
use crate::ui::theme::{self, Icon, PADDING};
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::{self, Emphasis, ScreenPen, Tone, button, layout};

const LARGEST_CELL: f32 = 72.0;

impl Stepper {
    /// Shows the trail of calls, the source and the unread input.
    pub fn code(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 2));
        let trail =
            Panel::top("trail").resizable(false).frame(frame).show(ui, |ui| self.trail(ui, shell));
        if let Some((_, sight)) = &self.shown {
            let panel = Panel::bottom("input").resizable(false).frame(frame);
            panel.show(ui, |ui| unread_input(ui, sight));
        }
        let active = self.moment().map(|it| &self.moments[it]);
        let shown = self.shown.as_ref().map(|(recording, sight)| (&**recording, sight));
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 0, theme::palette(ui).sunken);
        let question = self.source.show(ui, shown, &self.moments, active);
        self.answer(shell, question.or(trail.inner));
    }

    fn trail(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Question> {
        let mut question = None;
        let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if self.shown.is_some() && !layout::is_lecture(ui) {
                use table::{INTO_CALL, NEXT_LINE, OUT_OF_CALL, PREVIOUS_LINE};
                for command in [&OUT_OF_CALL, &INTO_CALL, &NEXT_LINE, &PREVIOUS_LINE] {
                    shell.icon_button(ui, command);
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                self.file_menu(ui);
                question = self.shown.as_ref().and_then(|(it, sight)| callers(ui, it, sight));
            });
        });
        question
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        let source = &mut self.source;
        if source.listings.len() < 2 {
            return;
        }
        let menu = widgets::dropdown("file")
            .width(60.0)
            .selected_text(shortened(&source.listings[source.file].name, 16));
        let shown = menu.show_ui(ui, |ui| {
            for (index, listing) in source.listings.iter().enumerate() {
                ui.selectable_value(&mut source.file, index, &listing.name);
            }
        });
        shown.response.accessible_name(tr!("File of the program"));
        ui.add_space(6.0);
    }

    pub fn list(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some((_, sight)) = &self.shown else { return };
        let title = |ui: &mut Ui| {
            let count = sight.list.nodes().filter(|it| it.1.state == NodeState::Live).count();
            let line =
                layout::pane_title(ui, tr!("Your list"), Text::EMPTY).shrink2(vec2(6.0, 0.0));
            let mut ui = ui.new_child(
                UiBuilder::new().max_rect(line).layout(Layout::right_to_left(Align::Center)),
            );
            shell.labelled_button(&mut ui, &table::RIGHT_LIST, tr!("Right list"), Emphasis::Quiet);
            ui.label(RichText::from(tr!("{n} node" | "{n} nodes" % count)).small().weak());
        };
        let clicked = self.list_pane.show_own(ui, &sight.list, sight.step, title);
        let node = |place: usize| sight.list.places[place].as_ref();
        let question = clicked.and_then(|part| {
            Some(match part {
                Part::Content(place) if node(place)?.state == NodeState::Live => {
                    writer_of_cell(node(place)?)
                }
                Part::Name(place) | Part::Content(place) => Question::Step(node(place)?.origin),
                Part::Link(place, side) => {
                    Question::WhoWrote(vec![node(place)?.links[side].as_ref()?.value.slot.clone()])
                }
                Part::Tag(place, index) => {
                    Question::WhoWrote(vec![node(place)?.tags[index].slot.clone()])
                }
            })
        });
        self.answer(shell, question);
    }

    pub fn output(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some((recording, sight)) = &self.shown else { return };
        let width = self.output.width().min(ui.available_width() * 0.45).max(132.0);
        let frame = Frame::new().fill(theme::palette(ui).sunken.into());
        let panel = Panel::right("output").resizable(false).exact_size(width.round()).frame(frame);
        let mut question = None;
        layout::pane(ui, panel, Drawer::new(tr!("Output"), Icon("terminal-window")), |ui| {
            question = self.output.show(ui, recording, sight);
        });
        self.answer(shell, question);
    }

    pub fn variables(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some((_, sight)) = &self.shown else { return };
        let height = (ui.available_height() * 0.34).clamp(56.0, 150.0).round();
        let panel = Panel::bottom("variables").resizable(false).exact_size(height);
        let panel = panel.frame(layout::panel_frame(ui));
        let clicked = panel.show(ui, |ui| variables::show(ui, &sight.frames)).inner;
        self.answer(shell, clicked.map(|slot| Question::WhoWrote(vec![slot])));
    }

    pub fn board(&mut self, ui: &mut Ui, shell: &mut Shell, debugger: &Debugger) {
        if let Some(problem) = debugger.run().problems.iter().find(|it| it.is_error()) {
            let error = |ui: &mut Ui| {
                widgets::callout(ui, Tone::Error, widgets::full_sentence(&problem.message));
            };
            Frame::new().inner_margin(PADDING).show(ui, error);
            return;
        }
        let Some((recording, sight)) = &self.shown else {
            ui.centered_and_justified(|ui| ui.weak(tr!("Running the script…")));
            return;
        };
        let area = ui.allocate_space(ui.available_size()).1;
        let size = recording.game.trace.size();
        let cells = vec2(size.cols as f32, size.rows as f32);
        // There is room for the numbers, and for a node outside any edge.
        let cell = ((area.size() - vec2(4.0, 4.0)) / (cells + vec2(1.8, 1.8)))
            .min_elem()
            .clamp(0.1, LARGEST_CELL);
        let origin = (area.center() - cells * cell / 2.0).round();
        let mut pen = ScreenPen::new(ui.painter_at(area), origin, cell);
        own_board::draw(&mut pen, theme::palette(ui), size, sight, cell);
        let legend = tr!("Your nodes are filled, and the cells of the right snake are outlined.");
        let board = Rect::from_min_size(origin, cells * cell);
        let board = ui.interact(board, ui.scope_id().with("board"), Sense::hover());
        board.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, &legend));
        board.on_hover_text(legend);
        let mut question = None;
        for (place, node) in sight.list.nodes().rev() {
            let Some(at) = node.cell.map(|it| own_board::middle(size, it)) else { continue };
            let rect = Rect::from_center_size(origin + vec2(at.x, at.y) * cell, vec2(cell, cell));
            let response = ui.interact(rect, ui.scope_id().with(place), Sense::CLICK);
            if leads_back(response, tr!("the cell of {node}", node = node.name.as_str())) {
                question = Some(writer_of_cell(node));
            }
        }
        self.answer(shell, question);
    }
}

/// Shows the calls that have not returned. A click on a caller goes to its call.
fn callers(ui: &mut Ui, recording: &Recording, sight: &Sight) -> Option<Question> {
    let palette = theme::palette(ui);
    let text = |text: &str, ink| RichText::new(text).font(FontId::monospace(12.0)).color(ink);
    let mut room = (ui.available_width() / Font::mono(12.0).width("0")) as usize;
    // The innermost calls matter most, so the outer ones give way.
    let names = sight.trail.iter().rev().map_while(|name| {
        let name = shortened(name, 24);
        room = room.checked_sub(name.chars().count() + 4)?;
        Some(name)
    });
    let names: Vec<_> = names.collect();
    let mut question = None;
    for (levels, name) in names.iter().enumerate().rev() {
        if levels + 1 < sight.trail.len() {
            let arrow = if levels + 1 == names.len() { "… › " } else { " › " };
            ui.label(text(arrow, palette.text_weak));
        }
        if levels == 0 {
            ui.label(text(name, palette.text_strong));
        } else if ui.link(text(name, palette.accent)).on_hover_text(tr!("Go to its call")).clicked()
        {
            let caller = (0..levels).try_fold(sight.step, |it, _| recording.replay.caller_of(it));
            question = Some(Question::Step(caller));
        }
    }
    question
}

fn writer_of_cell(node: &ShownNode) -> Question {
    Question::WhoWrote(node.values.iter().map(|it| it.slot.clone()).collect())
}

/// Shows the white space too, since that is what `scanf` and `getchar` trip over.
fn unread_input(ui: &mut Ui, sight: &Sight) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let (palette, font) = (theme::palette(ui), Font::mono(12.0));
    let input = sight.unread.escape_ascii().to_string();
    button::describe(&response, tr!("Unread input: {input}", input = input.as_str()), None);
    let mut pen = ScreenPen::new(ui.painter_at(rect), pos2(rect.left(), rect.center().y), 1.0);
    let (title, bold) = (tr!("Unread input").to_string(), Font::bold(11.0));
    pen.write(pt(0.0, 0.0), art::Align::Left, bold, &title, palette.text_weak);
    let mut x = bold.width(&title) + 12.0;
    if input.is_empty() {
        pen.write(pt(x, 0.0), art::Align::Left, font, "EOF", palette.text_weak);
    }
    for &byte in &sight.unread {
        let (text, ink) = match byte {
            _ if x + font.width("0000") > rect.width() => {
                return pen.write(pt(x, 0.0), art::Align::Left, font, "…", palette.text_weak);
            }
            b' ' => ("·".into(), palette.text_weak),
            b'!'..=b'~' => (char::from(byte).to_string(), palette.text_strong),
            _ => (byte.escape_ascii().to_string(), palette.purple),
        };
        pen.write(pt(x, 0.0), art::Align::Left, font, &text, ink);
        x += font.width(&text);
    }
}
