//! The row of the five tabs, for a wide screen and for a phone.

use egui::{Rect, Sense, Ui, vec2};

use super::TabId;
use crate::language::Text;
use crate::ui::desk::OpenFiles;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{Caption, button};

/// A tab needs this much room besides its name.
const PADDING: f32 = 36.0;

fn name(ui: &Ui, id: TabId, is_lit: bool) -> Caption {
    let palette = theme::palette(ui);
    let ink = if is_lit { palette.text_strong } else { palette.text_weak };
    Caption::new(id.title(), theme::bold(12.5), ink)
}

/// Returns the least width that shows every tab's name.
pub fn full_width(ui: &Ui) -> f32 {
    TabId::ALL.into_iter().map(|id| name(ui, id, false).width(ui.painter()) + PADDING).sum()
}

/// Fills `track`. If that is too narrow for all the names, only the active tab has one.
pub fn show(ui: &Ui, shell: &mut Shell, files: &OpenFiles, active: TabId, track: Rect) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    painter.rect_filled(track.shrink2(vec2(0.0, 2.0)), RADIUS + 2, palette.backdrop);
    let names_all = track.width() + 0.5 >= full_width(ui);
    let is_named = |id| names_all || id == active;
    let name_width = |id| if is_named(id) { name(ui, id, false).width(painter) } else { 0.0 };
    let spare = track.width() - TabId::ALL.into_iter().map(name_width).sum::<f32>();
    let mut left = track.left();
    for id in TabId::ALL {
        let width = name_width(id) + spare / TabId::ALL.len() as f32;
        let rect = Rect::from_x_y_ranges(left..=left + width, track.y_range());
        left += width;
        let command = id.command();
        let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
        button::describe(&response, &command.label, Some(id == active));
        let is_lit = id == active || response.hovered();
        let mut ink = if is_lit { palette.text_strong } else { palette.text_weak };
        if id == active {
            let fill = if ui.visuals().dark_mode { palette.hovered } else { palette.sunken };
            painter.rect_filled(rect.shrink2(vec2(2.0, 4.0)), RADIUS, fill);
            ink = palette.accent;
        }
        button::focus_ring(ui, &response);
        let mut icon = rect.center();
        if is_named(id) {
            icon.x -= name_width(id) / 2.0 + 3.0;
            name(ui, id, is_lit).paint(painter, rect.with_min_x(icon.x + 13.0));
        }
        command.icon.paint(painter, icon, if theme::is_narrow(ui) { 18.0 } else { 16.0 }, ink);
        if id.kind().is_some() && files.iter().any(|it| it.game() == id.kind() && it.is_unsaved()) {
            painter.circle_filled(rect.right_top() + vec2(-9.0, 11.0), 2.5, palette.warning);
        }
        if response.on_hover_text(Text::join([id.purpose(), command.shortcut()], "   ")).clicked() {
            shell.choose(command);
        }
    }
}
