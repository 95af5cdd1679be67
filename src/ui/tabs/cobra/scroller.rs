//! Scrolling in rows, columns or nodes. egui's own counts points in an `f32`, which is too coarse
//! to move smoothly a million lines down.

use egui::{Rect, Sense, Ui, WidgetInfo};

use crate::language::Text;
use crate::ui::theme;

const THICKNESS: f32 = 10.0;
const SHORTEST_THUMB: f32 = 24.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Across = 0,
    Down = 1,
}

/// What is scrolled, in its own units.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub axis: Axis,
    pub total: f64,
    pub visible: f64,
    /// The wheel scrolls this many points for one unit.
    pub points: f32,
}

#[derive(Default)]
pub struct Scroller {
    /// The first unit in view.
    pub offset: f64,
    /// While the thumb is dragged, this is the pointer's distance from its start.
    grip: Option<f32>,
}

impl Scroller {
    /// Scrolls just enough to show `unit`, with `margin` more on each side.
    pub fn reveal(&mut self, unit: usize, visible: f64, margin: f64) {
        let (unit, margin) = (unit as f64, margin.min((visible - 1.0) / 2.0));
        self.offset = self.offset.max(unit + 1.0 + margin - visible).min(unit - margin);
    }

    /// Follows the wheel or a finger over `area`. A scroller that is alone there takes both directions.
    pub fn take_wheel(&mut self, ui: &Ui, area: Rect, extent: Extent, is_alone: bool) {
        if ui.rect_contains_pointer(area) {
            let turned = ui.input(|input| {
                let began_here = input.pointer.press_origin().is_some_and(|it| area.contains(it));
                let is_dragged = input.any_touches() && began_here && self.grip.is_none();
                if is_dragged { input.pointer.delta() } else { input.smooth_scroll_delta() }
            });
            let points = if is_alone { turned.x + turned.y } else { turned[extent.axis as usize] };
            self.offset -= f64::from(points / extent.points);
        }
        self.offset = self.offset.clamp(0.0, (extent.total - extent.visible).max(0.0));
    }

    /// Shows a scroll bar along the far edge of `area`, if there is anything to scroll.
    pub fn bar(&mut self, ui: &Ui, area: Rect, extent: Extent, name: impl Into<Text>) {
        let name = &name.into();
        let (along, slack) = (extent.axis as usize, extent.total - extent.visible);
        if slack <= 0.0 {
            return;
        }
        let mut track = area;
        track.min[1 - along] = area.max[1 - along] - THICKNESS;
        let response = ui.interact(track, ui.scope_id().with(name), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, self.offset, name));
        let room = track.size()[along];
        let length = (room * (extent.visible / extent.total) as f32).max(SHORTEST_THUMB);
        let travel = (room - length).max(1.0);
        let start = |offset: f64| track.min[along] + travel * (offset / slack) as f32;
        if let Some(pointer) = response.interact_pointer_pos() {
            let into_thumb = pointer[along] - start(self.offset);
            let grip = if (0.0..length).contains(&into_thumb) { into_thumb } else { length / 2.0 };
            let share =
                (pointer[along] - *self.grip.get_or_insert(grip) - track.min[along]) / travel;
            self.offset = f64::from(share.clamp(0.0, 1.0)) * slack;
            ui.request_repaint();
        } else {
            self.grip = None;
        }
        let mut thumb = track;
        (thumb.min[along], thumb.max[along]) = (start(self.offset), start(self.offset) + length);
        let opacity = if response.hovered() || self.grip.is_some() { 0.8 } else { 0.35 };
        let colour = theme::palette(ui).text_weak.with_opacity(opacity);
        ui.painter().rect_filled(thumb.shrink(2.5), 3, colour);
    }
}
