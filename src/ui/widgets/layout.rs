//! The panels of a tab. Show them in this order: inspector, actions, bottom, tools, centre.
//! On a narrow screen those at the sides fold into drawers. A lecture has only the centre.

use egui::scroll_area::ScrollSource;
use egui::{Align2, CentralPanel, FontId, Frame, Margin, Panel, Rect, ScrollArea, Sense, Ui, vec2};

use super::Caption;
use super::drawers::{self, Drawer, SIDE_WIDTH};
use super::problems;
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};
use crate::ui::theme::{self, Icon, PADDING};
pub use crate::ui::theme::{is_lecture, is_narrow, is_sideways};

const INSPECTOR_WIDTH: f32 = 288.0;
const TOOLS_WIDTH: f32 = 180.0;
/// This fits two buttons and a scroll bar.
const RAIL_WIDTH: f32 = 76.0;
/// The width of [`wide_actions`] that are a single button.
pub const BUTTON_COLUMN: f32 = 190.0;

pub fn panel_frame(ui: &Ui) -> Frame {
    Frame::new().fill(theme::palette(ui).panel.into())
}

/// Shows a panel, or on a narrow screen a drawer in its place.
pub fn pane(ui: &mut Ui, panel: Panel, drawer: Drawer, contents: impl FnOnce(&mut Ui)) {
    if is_lecture(ui) {
        return;
    }
    if is_narrow(ui) {
        drawers::offer(ui, drawer, contents);
    } else {
        panel.show(ui, contents);
    }
}

/// Shows controls that must stay in reach while the panels are folded away. They appear only on a
/// narrow screen, and make way for an open drawer.
pub fn actions(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    wide_actions(ui, SIDE_WIDTH, contents);
}

/// Like [`actions`], with the `width` that they want when they stand beside the board.
pub fn wide_actions(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    if !is_narrow(ui) || is_lecture(ui) || drawers::is_any_open(ui) {
        return;
    }
    if is_sideways(ui) {
        let width = width.min(ui.available_width() * 0.55).round();
        let panel = Panel::right("actions beside").resizable(false).exact_size(width);
        panel.frame(panel_frame(ui)).show(ui, |ui| scrolling(ui, contents));
    } else {
        Panel::bottom("actions").resizable(false).frame(strip_frame(ui)).show(ui, contents);
    }
}

/// Shows a sentence among the actions. Its height is fixed, or the board would move under the
/// finger whenever the sentence grew by a line. A longer one scrolls.
pub fn steady(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = if is_sideways(ui) { 80.0 } else { 64.0 };
    let area = ScrollArea::vertical().id_salt("steady").auto_shrink(false);
    area.max_height(height).min_scrolled_height(height).show(ui, contents);
}

/// Shows a set of square buttons next to the board, for a narrow screen.
pub fn shelf(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    if is_lecture(ui) {
        return;
    }
    let frame = panel_frame(ui).inner_margin(6);
    let wrapped = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.horizontal_wrapped(buttons);
    };
    if is_sideways(ui) {
        let panel = Panel::left("shelf beside").resizable(false).exact_size(96.0).frame(frame);
        panel.show(ui, |ui| ScrollArea::vertical().show(ui, wrapped));
    } else if is_narrow(ui) && !drawers::is_any_open(ui) {
        Panel::bottom("shelf").resizable(false).frame(frame).show(ui, wrapped);
    }
}

/// Shows the right column, with any problems under it. Returns the problem that was clicked.
pub fn inspector(
    ui: &mut Ui,
    problems: Option<&[Diagnostic]>,
    contents: impl FnOnce(&mut Ui),
) -> Option<Diagnostic> {
    headed_inspector(ui, problems, |ui| scrolling(ui, contents))
}

/// Like [`inspector`], but `parts` draws its own [`head`] and [`scrolling`] part.
pub fn headed_inspector(
    ui: &mut Ui,
    problems: Option<&[Diagnostic]>,
    parts: impl FnOnce(&mut Ui),
) -> Option<Diagnostic> {
    let mut clicked = None;
    let worst = problems.into_iter().flatten().min_by_key(|problem| problem.severity);
    let drawer = Drawer {
        alert: worst.map(problems::tone),
        ..Drawer::new(tr!("Details"), Icon("sliders-horizontal"))
    };
    let panel = Panel::right("inspector").resizable(false).exact_size(INSPECTOR_WIDTH);
    pane(ui, panel.frame(panel_frame(ui)), drawer, |ui| {
        if let Some(found) = problems.filter(|found| !found.is_empty() || !is_narrow(ui)) {
            let most = ui.available_height() * 0.3;
            let panel = Panel::bottom("problems")
                .resizable(false)
                .exact_size(problems::height(ui, found, most));
            panel.frame(panel_frame(ui)).show(ui, |ui| clicked = problems::list(ui, found));
        }
        parts(ui);
    });
    clicked
}

/// Shows the top of a column, which stays in view.
pub fn head(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { bottom: 0, ..Margin::same(PADDING) }).show(ui, contents);
    ui.add_space(-ui.spacing().item_spacing.y / 2.0);
}

/// Shows the strip for a transport bar or a timeline, as high as its contents.
pub fn bottom(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if is_lecture(ui) {
        return;
    }
    Panel::bottom("transport").resizable(false).frame(strip_frame(ui)).show(ui, contents);
}

/// Shows a [`bottom`] strip that is too high to stay on a narrow screen.
pub fn folding_bottom(ui: &mut Ui, drawer: Drawer, contents: impl FnOnce(&mut Ui)) {
    if is_narrow(ui) && !is_lecture(ui) {
        drawers::offer(ui, drawer, |ui| _ = strip_frame(ui).show(ui, contents));
    } else {
        bottom(ui, contents);
    }
}

fn strip_frame(ui: &Ui) -> Frame {
    panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 8))
}

/// Shows the left column.
pub fn tools(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    footed_tools(ui, |ui| scrolling(ui, contents));
}

/// Shows the end of a column, which stays in view.
pub fn foot(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = panel_frame(ui).inner_margin(Margin::symmetric(PADDING, 8));
    Panel::bottom("foot").resizable(false).frame(frame).show(ui, contents);
}

/// Like [`tools`], but `parts` draws its own [`foot`] and [`scrolling`] part.
pub fn footed_tools(ui: &mut Ui, parts: impl FnOnce(&mut Ui)) {
    let panel =
        Panel::left("tools").resizable(false).exact_size(TOOLS_WIDTH).frame(panel_frame(ui));
    pane(ui, panel, Drawer::new(tr!("Tools"), Icon("toolbox")), parts);
}

/// Shows a slim column of square buttons, in the place of the [`tools`].
pub fn rail(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if is_lecture(ui) {
        return;
    }
    let panel = Panel::left("rail").resizable(false).exact_size(RAIL_WIDTH).frame(panel_frame(ui));
    let area = ScrollArea::vertical().auto_shrink(false).content_margin(Margin::same(7));
    panel.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        area.show(ui, contents)
    });
}

pub fn centre<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::palette(ui).backdrop.into());
    CentralPanel::no_frame().frame(frame).show(ui, contents).inner
}

/// Shows a pane's title, with a remark at the right if it fits. Returns the space after the title.
pub fn pane_title(ui: &mut Ui, title: Text, remark: Text) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    ui.add_space(-ui.spacing().item_spacing.y);
    let (palette, line) = (theme::palette(ui), rect.shrink2(vec2(PADDING.into(), 0.0)));
    let (painter, small) = (ui.painter(), FontId::proportional(11.5));
    let strong = palette.text_strong.into();
    let title = Caption::new(title, theme::bold(12.5), strong).paint(painter, line).0;
    let remark = painter.layout_no_wrap(remark.into(), small, palette.text_weak.into());
    let place = Align2::RIGHT_CENTER.anchor_size(line.right_center(), remark.size());
    if place.left() > title.right() + 4.0 {
        painter.galley(place.min, remark, strong);
    }
    rect.with_min_x(title.right())
}

/// Returns an area that scrolls down. egui lets a drag scroll only after it has seen a touch, which
/// would waste the first drag on a phone.
pub fn scroll_area(ui: &Ui) -> ScrollArea {
    let source = if is_narrow(ui) { ScrollSource::ALL } else { ScrollSource::default() };
    ScrollArea::vertical().scroll_source(source)
}

/// The padding is inside the scrolled part, so that the scroll bar covers nothing.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    scroll_area(ui).auto_shrink(false).content_margin(Margin::same(PADDING)).show(ui, contents);
}
