//! The window's bars on a narrow screen: the tabs at the top, and the dock in the status bar's place.

use egui::{Align, Layout, Margin, Panel, Rect, Ui, UiBuilder, vec2};

use super::{TabId, tab_switcher};
use crate::language::tr;
use crate::ui::canvas;
use crate::ui::commands::general;
use crate::ui::desk::OpenFiles;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::drawers::{self, Drawer};
use crate::ui::widgets::{button, layout};

const BUTTON: f32 = 40.0;
const WIDEST_SWITCHER: f32 = 620.0;

/// Shows the top bar, and returns whether its menu was asked for.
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
        let width = (bar.width() - 2.0 * (BUTTON + 4.0)).min(WIDEST_SWITCHER);
        let track = Rect::from_center_size(bar.center(), vec2(width, BUTTON));
        tab_switcher::show(ui, shell, files, active, track);
        menu.clicked()
    });
    shown.inner
}

/// Shows the handles of the drawers, and the commands whose keys a finger would miss most.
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
