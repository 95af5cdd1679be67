//! The window's bars on a narrow screen: the tabs at the top, and the dock in the status bar's place.

use egui::{Align, Layout, Margin, Panel, Rect, Sense, Ui, UiBuilder, vec2};

use super::TabId;
use crate::language::tr;
use crate::ui::canvas;
use crate::ui::commands::general;
use crate::ui::desk::OpenFiles;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::drawers::{self, Drawer};
use crate::ui::widgets::{Caption, button, layout};

const BUTTON: f32 = 40.0;
/// From this width of the switcher on, every tab has room for its name.
const ROOM_FOR_NAMES: f32 = 540.0;

/// Says whether the menu is asked for.
pub fn top(ui: &mut Ui, shell: &mut Shell, files: &OpenFiles, active: TabId) -> bool {
    let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(4, 0));
    let panel = Panel::top("top bar").resizable(false).exact_size(BUTTON + 6.0).frame(frame);
    let shown = panel.show(ui, |ui| {
        let bar = ui.max_rect();
        let mut end = |layout| ui.new_child(UiBuilder::new().max_rect(bar).layout(layout));
        let mut left = end(Layout::left_to_right(Align::Center));
        let mut right = end(Layout::right_to_left(Align::Center));
        let menu = button::icon(&mut left, Icon("list"), tr!("Menu"), None);
        shell.icon_button(&mut right, &general::GALLERY);
        let width = (bar.width() - 2.0 * (BUTTON + 4.0)).min(ROOM_FOR_NAMES + 80.0);
        let track = Rect::from_center_size(bar.center(), vec2(width, BUTTON));
        tab_switcher(ui, shell, files, active, track);
        menu.clicked()
    });
    shown.inner
}

fn tab_switcher(ui: &Ui, shell: &mut Shell, files: &OpenFiles, active: TabId, track: Rect) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    painter.rect_filled(track.shrink2(vec2(0.0, 2.0)), RADIUS + 2, palette.backdrop);
    let (count, names_all) = (TabId::ALL.len() as f32, track.width() >= ROOM_FOR_NAMES);
    let resting = if names_all || !TabId::ALL.contains(&active) {
        track.width() / count
    } else {
        track.width() / (count + 1.8)
    };
    let mut left = track.left();
    for id in TabId::ALL {
        let (command, is_active) = (id.command(), id == active);
        let width = if is_active { track.width() - resting * (count - 1.0) } else { resting };
        let rect = Rect::from_x_y_ranges(left..=left + width, track.y_range());
        left += width;
        let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
        button::describe(&response, &command.label, Some(is_active));
        if is_active {
            let fill = if ui.visuals().dark_mode { palette.hovered } else { palette.sunken };
            painter.rect_filled(rect.shrink2(vec2(2.0, 4.0)), RADIUS, fill);
        }
        button::focus_ring(ui, &response);
        let ink = if is_active { palette.text_strong } else { palette.text_weak };
        let mut picture = rect.center();
        if is_active || names_all {
            let name = Caption::new(id.title(), theme::bold(12.5), ink);
            picture.x -= name.width(painter).min(width - 36.0) / 2.0 + 3.0;
            name.paint(painter, rect.shrink(4.0).with_min_x(picture.x + 14.0));
        }
        command.icon.paint(painter, picture, 18.0, if is_active { palette.accent } else { ink });
        if files.iter().any(|file| file.is_unsaved() && Some(file.shown().kind) == id.kind()) {
            painter.circle_filled(rect.right_top() + vec2(-9.0, 11.0), 2.5, palette.warning);
        }
        if response.clicked() {
            shell.choose(command);
        }
    }
}

/// The handles of the drawers, and the commands whose keys a finger would miss most.
pub fn dock(ui: &mut Ui, rect: Rect, shell: &mut Shell, offered: &[Drawer]) {
    let is_sideways = theme::is_sideways(ui);
    let (forward, backward) = if is_sideways {
        (Layout::top_down(Align::Center), Layout::bottom_up(Align::Center))
    } else {
        (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center))
    };
    let rect = rect.shrink2(if is_sideways { vec2(0.0, 4.0) } else { vec2(4.0, 0.0) });
    let mut end = |layout| {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        ui
    };
    let (mut handles, mut buttons) = (end(forward), end(backward));
    for command in [&general::REDO, &general::UNDO, &canvas::FIT] {
        if shell.offers.find(command).is_some() {
            shell.icon_button(&mut buttons, command);
        }
    }
    let room = buttons.available_width() / if is_sideways { 1.0 } else { offered.len() as f32 };
    // A tab offers its panels from the outside in, which is from right to left.
    for drawer in offered.iter().rev() {
        drawers::handle(&mut handles, drawer, room);
    }
}
