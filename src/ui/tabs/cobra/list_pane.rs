//! The pane of a linked list: the right one, or a student's own.

use std::ops::RangeInclusive;

use egui::{AsIdSalt, Panel, Rect, RichText, Sense, Ui, UiBuilder, Vec2, pos2, vec2};

use super::scroller::{Axis, Extent, Scroller};
use super::stepper::leads_back;
use crate::art::list::{Diagram, ListFocus, ListModel, OWN_ROW, Part, ROW};
use crate::art::{self, Font, Pen, pt};
use crate::core::cobra::student::stepping::ListPicture;
use crate::core::cobra::{NodeId, Scene};
use crate::language::{Text, tr};
use crate::ui::theme::{self, PADDING};
use crate::ui::widgets::{ScreenPen, button, layout};

/// This space under the nodes holds the scroll bar.
const FOOT: f32 = 5.0;
/// This fits a title and one row of nodes.
const HEIGHT: f32 = 31.0 + ROW + FOOT;
const SCALES: RangeInclusive<f32> = 1.0..=2.0;
const OWN_SCALES: RangeInclusive<f32> = 0.85..=2.0;
/// In a lecture, a long list gets two rows, and a short one a single row of larger nodes.
const LECTURE_SHARE: f32 = 0.39;
const LECTURE_SCALES: RangeInclusive<f32> = 1.1..=1.8;
/// However far a pane is dragged, it leaves this much height for the board.
const LEAST_LEFT: f32 = 140.0;
const GRIP: Vec2 = vec2(36.0, 4.0);

#[derive(Default)]
pub struct ListPane {
    middle: Scroller,
    /// The step and pointer step that were last shown.
    moment: (usize, Option<usize>),
}

impl ListPane {
    /// Highlights the node `lit`, and returns the one under the pointer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: Option<&Scene>,
        lit: Option<NodeId>,
    ) -> Option<NodeId> {
        if layout::is_lecture(ui) {
            let height = (ui.available_height() * LECTURE_SHARE).round();
            // The screen is resized as a lecture starts, so each height gets a panel id of its own.
            let name = ("lecture's list", height as u32);
            return strip(ui, name, height, |ui| self.fill_large(ui, scene, lit));
        }
        strip(ui, "list", HEIGHT, |ui| self.fill(ui, scene, lit))
    }

    /// Like [`Self::show`], from edge to edge of another panel.
    pub fn show_inline(
        &mut self,
        ui: &mut Ui,
        scene: Option<&Scene>,
        lit: Option<NodeId>,
    ) -> Option<NodeId> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let room = rect.expand2(vec2(PADDING.into(), 0.0));
        let mut inner = ui.new_child(UiBuilder::new().max_rect(room));
        inner.set_clip_rect(room.intersect(ui.clip_rect()));
        self.fill(&mut inner, scene, lit)
    }

    /// Shows a student's list under a `title`, and returns the part that was clicked.
    pub fn show_own(
        &mut self,
        ui: &mut Ui,
        list: &ListPicture,
        step: usize,
        title: impl FnOnce(&mut Ui),
    ) -> Option<Part> {
        let is_lecture = layout::is_lecture(ui);
        let height = if is_lecture {
            OWN_ROW * LECTURE_SCALES.start() + 4.0 * FOOT
        } else {
            HEIGHT - ROW + OWN_ROW
        };
        strip(ui, ("own list", is_lecture), height, |ui| {
            if !is_lecture {
                title(ui);
            }
            if list.nodes().next().is_none() {
                ui.centered_and_justified(|ui| {
                    ui.weak(tr!("Your program has no node at this step."))
                });
                return None;
            }
            self.follow((step, None));
            let mut clicked = None;
            for (part, rect) in self.diagram(ui, list, OWN_SCALES, None, tr!("Scroll your list")).1
            {
                let response = ui.interact(rect, ui.scope_id().with(part), Sense::CLICK);
                if response.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        theme::RADIUS,
                        theme::palette(ui).accent.with_opacity(0.18),
                    );
                }
                clicked = clicked.or(leads_back(response, part.name(list)).then_some(part));
            }
            clicked
        })
    }

    fn fill(&mut self, ui: &mut Ui, scene: Option<&Scene>, lit: Option<NodeId>) -> Option<NodeId> {
        let line = scene.and_then(Scene::code).and_then(|code| Some(code.lines[code.current?]));
        let about = match scene {
            // The line of C needs the room.
            _ if line.is_some() && layout::is_narrow(ui) => Text::EMPTY,
            Some(scene) if scene.list().len() > 0 => {
                tr!("{n} node" | "{n} nodes" % scene.list().len())
            }
            _ => tr!("head and tail are NULL"),
        };
        let title = layout::pane_title(ui, tr!("Linked list"), about);
        if let Some(line) = line {
            let start =
                title.left_center() + vec2(if layout::is_narrow(ui) { 14.0 } else { 48.0 }, 0.0);
            let (font, ink) = (Font::mono(12.0), theme::palette(ui).warning);
            let mut pen = ScreenPen::new(ui.painter().clone(), start, 1.0);
            pen.write(pt(0.0, 0.0), art::Align::Left, font, line.trim(), ink);
        }
        self.nodes(ui, scene, lit, SCALES)
    }

    fn fill_large(
        &mut self,
        ui: &mut Ui,
        scene: Option<&Scene>,
        lit: Option<NodeId>,
    ) -> Option<NodeId> {
        if scene.is_some_and(|scene| scene.list().len() > 0) {
            return self.nodes(ui, scene, lit, LECTURE_SCALES);
        }
        let text = RichText::from(tr!("head and tail are NULL")).size(18.0);
        ui.centered_and_justified(|ui| ui.weak(text));
        None
    }

    fn nodes(
        &mut self,
        ui: &mut Ui,
        scene: Option<&Scene>,
        lit: Option<NodeId>,
        scales: RangeInclusive<f32>,
    ) -> Option<NodeId> {
        // A panel is only as high as what it holds.
        ui.take_available_space();
        let (scene, nodes) = (scene?, scene?.list());
        self.follow((scene.step.number, scene.pointer_index()));
        let lit = lit.filter(|&node| nodes.get(node).is_some()).map(|node| nodes.age(node));
        nodes.by_age(self.diagram(ui, scene, scales, lit, tr!("Scroll the list")).0?)
    }

    /// Scrolls back when the step changes, so that the nodes it changes are in view.
    fn follow(&mut self, moment: (usize, Option<usize>)) {
        if std::mem::replace(&mut self.moment, moment) != moment {
            self.middle.offset = 0.0;
        }
    }

    /// Fills the rest of `ui`. Highlights the place `lit`, and returns the one under the pointer,
    /// with the parts that were drawn.
    fn diagram(
        &mut self,
        ui: &mut Ui,
        chain: &dyn ListModel,
        scales: RangeInclusive<f32>,
        lit: Option<usize>,
        scroller_name: Text,
    ) -> (Option<usize>, Vec<(Part, Rect)>) {
        let area = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(area);
        let (min, max) = (pt(area.left(), area.top()), pt(area.right(), area.bottom() - FOOT));
        let attention = ListFocus { offset: self.middle.offset.round() as usize, sought: lit };
        let diagram = Diagram::new(chain, min, max, scales, attention);

        let mut hovered = None;
        for (place, min, max) in diagram.nodes().filter(|it| !chain.is_vacant(it.0)) {
            let rect = Rect::from_min_max(pos2(min.x, min.y), pos2(max.x, max.y));
            let response = ui.interact(rect, ui.scope_id().with(place), Sense::hover());
            let about = chain.card(place).about;
            button::describe(&response, &about, Some(response.hovered() || lit == Some(place)));
            hovered = hovered.or(response.on_hover_text(about).hovered().then_some(place));
        }
        let mut pen = ScreenPen::new(ui.painter().clone(), pos2(0.0, 0.0), 1.0);
        let parts = diagram.draw(&mut pen, theme::palette(ui), hovered.or(lit)).into_iter();
        let parts = parts.map(|(part, min, max)| {
            (part, Rect::from_min_max(pos2(min.x, min.y), pos2(max.x, max.y)))
        });

        let (slack, window) = diagram.scrolling();
        let (total, visible) = ((slack + window) as f64, window as f64);
        let extent = Extent { axis: Axis::Across, total, visible, points: 40.0 };
        self.middle.take_wheel(ui, area, extent, true);
        self.middle.bar(ui, area.shrink2(vec2(area.width() / 5.0, 0.0)), extent, scroller_name);
        if self.middle.offset.round() as usize != attention.offset {
            ui.request_repaint();
        }
        (hovered, parts.collect())
    }
}

/// Shows a panel whose upper edge can be dragged, with a grip while it is hovered.
fn strip<R>(
    ui: &mut Ui,
    name: impl AsIdSalt,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let most = (ui.available_height() - LEAST_LEFT).max(HEIGHT);
    let panel = Panel::bottom(name).resizable(true).default_size(height).size_range(HEIGHT..=most);
    let usual = ui.style().clone();
    // The board above takes its half of the edge, so the other half must be enough to hit.
    ui.style_mut().interaction.resize_grab_radius_side = GRIP.y * 2.0;
    let shown = panel.frame(layout::panel_frame(ui)).show(ui, contents);
    ui.set_style(usual);
    if ui.rect_contains_pointer(shown.response.rect) {
        let grip =
            Rect::from_center_size(shown.response.rect.center_top() + vec2(0.0, GRIP.y), GRIP);
        ui.painter().rect_filled(
            grip,
            GRIP.y / 2.0,
            theme::palette(ui).text_weak.with_opacity(0.5),
        );
    }
    shown.inner
}
