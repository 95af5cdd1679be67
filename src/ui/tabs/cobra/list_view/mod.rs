//! The linked list, drawn from the very nodes and pointers that the machine runs on.
//!
//! A list too long for the strip keeps two nodes at each end, where every operation happens, and
//! a window between them that scrolls.

mod drawing;
mod own;
mod strip;

use egui::emath::TSTransform;
use egui::{Panel, Rect, Ui, UiBuilder, pos2, vec2};

use super::scene::Scene;
use super::scroller::{Axis, Extent, Scroller};
use crate::core::cobra::{NodeId, Operation};
use crate::language::{Text, tr};
use crate::ui::theme::PADDING;
use crate::ui::widgets::layout;
use drawing::{Drawing, END, GAP, LINK, NODE};
use strip::{PITCH, Strip};

const HEIGHT: f32 = 116.0;
/// Three nodes, and the gap for those that are left out.
pub const LEAST_WIDTH: f32 = 2.0 * END + 3.0 * NODE.x + LINK + GAP;

#[derive(Default)]
pub struct ListView {
    window: Scroller,
    /// The place that the window last went to.
    sought: Option<usize>,
}

impl ListView {
    /// Lights the node `lit`, and gives the one under the pointer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: Option<&Scene>,
        lit: Option<NodeId>,
    ) -> Option<NodeId> {
        let panel = Panel::bottom("list")
            .resizable(false)
            .exact_size(HEIGHT)
            .frame(layout::panel_frame(ui));
        panel.show(ui, |ui| self.fill(ui, scene, lit)).inner
    }

    /// Like [`Self::show`], from edge to edge of another panel, and shrunk if that is too narrow.
    pub fn show_inline(
        &mut self,
        ui: &mut Ui,
        scene: Option<&Scene>,
        lit: Option<NodeId>,
    ) -> Option<NodeId> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let room = rect.expand2(vec2(PADDING.into(), 0.0));
        let scale = (room.width() / LEAST_WIDTH).min(1.0);
        let shrinking = TSTransform::new(room.min.to_vec2() * (1.0 - scale), scale);
        let mut inner = ui.new_child(UiBuilder::new().max_rect(shrinking.inverse() * room));
        inner.set_clip_rect(shrinking.inverse() * room.intersect(ui.clip_rect()));
        inner.with_visual_transform(shrinking, |ui| self.fill(ui, scene, lit)).inner
    }

    fn fill(&mut self, ui: &mut Ui, scene: Option<&Scene>, lit: Option<NodeId>) -> Option<NodeId> {
        let about = match scene {
            // The line of C needs the room.
            Some(scene) if scene.operation().is_some() && layout::is_narrow(ui) => Text::EMPTY,
            Some(scene) if scene.list().len() > 0 => {
                tr!("{n} node" | "{n} nodes" % scene.list().len())
            }
            _ => tr!("head and tail are NULL"),
        };
        let title = layout::pane_title(ui, tr!("Linked list"), about);
        let area = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(area);
        let drawing = Drawing::new(ui, scene?, lit);
        drawing.code(title);
        self.nodes(ui, area, &drawing)
    }

    fn nodes(&mut self, ui: &Ui, area: Rect, drawing: &Drawing) -> Option<NodeId> {
        let (scene, list) = (drawing.scene, drawing.scene.list());
        // A node that has just been freed keeps its place, as a ghost.
        let count = list.len() + usize::from(matches!(scene.operation(), Some(Operation::Free(_))));
        let room = area.width() - 2.0 * END + LINK;
        let places = self.places(ui, area, count, room, sought(drawing), tr!("Scroll the list"));

        let mut left = area.left() + END;
        let mut hovered = None;
        for (index, &place) in places.iter().enumerate() {
            let rect = Rect::from_min_size(pos2(left, area.top() + 25.0), NODE);
            let hidden_before = index.checked_sub(1).map(|before| place - places[before] - 1);
            let hidden_after = places.get(index + 1).map(|after| after - place - 1);
            match list.by_age(place) {
                Some(node) => {
                    hovered = hovered.or(drawing.node(rect, node, [hidden_before, hidden_after]));
                }
                None => drawing.ghost(rect),
            }
            left = rect.right() + if hidden_after == Some(0) { LINK } else { GAP };
        }
        hovered
    }

    /// The places that are shown, of `count`. The window goes to `sought` when that changes.
    fn places(
        &mut self,
        ui: &Ui,
        area: Rect,
        count: usize,
        room: f32,
        sought: Option<usize>,
        name: Text,
    ) -> Vec<usize> {
        let Some(strip) = Strip::new(count, room) else { return (0..count).collect() };
        let Strip { pinned, total, visible, .. } = strip;
        let extent = Extent {
            axis: Axis::Across,
            total: total as f64,
            visible: visible as f64,
            points: 40.0,
        };
        let sought = sought.and_then(|place| place.checked_sub(pinned)).filter(|&it| it < total);
        if std::mem::replace(&mut self.sought, sought) != sought
            && let Some(place) = sought
        {
            self.window.reveal(place, extent.visible, 1.0);
        }
        self.window.take_wheel(ui, area, extent, true);
        let track = area.shrink2(vec2(END + pinned as f32 * PITCH, 1.0));
        self.window.bar(ui, track, extent, name);
        strip.places(self.window.offset.round() as usize)
    }
}

/// The place of a node that is lit or bitten, or that the operation changes beside an end.
fn sought(drawing: &Drawing) -> Option<usize> {
    let (scene, list) = (drawing.scene, drawing.scene.list());
    let changed = scene.operation().and_then(|operation| match operation {
        Operation::MoveTail(_) | Operation::UnlinkTail { .. } | Operation::Free(_) => list.tail(),
        _ => list.by_age(1),
    });
    let node = drawing.lit.or(scene.collision().map(|collision| collision.node)).or(changed)?;
    Some(list.by_age(0)?.number().saturating_sub(node.number()))
}
