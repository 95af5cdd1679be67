//! The shapes of the list: nodes, their two pointers, and the head and tail labels.

use egui::{Align2, FontId, Painter, Pos2, Rect, Sense, Shape, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::art::{Colour, Palette};
use crate::core::cobra::{NodeId, Operation};
use crate::language::tr;
use crate::ui::tabs::cobra::scene::Scene;
use crate::ui::tabs::cobra::step_panel::paint_code;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::button;

pub const NODE: Vec2 = vec2(60.0, 46.0);
/// The room between two neighbours.
pub const LINK: f32 = 34.0;
/// The room that stands for the nodes left out.
pub const GAP: f32 = 72.0;
/// The room for the NULL at an end.
pub const END: f32 = 64.0;

pub struct Drawing<'a> {
    ui: &'a Ui,
    pub scene: &'a Scene,
    pub lit: Option<NodeId>,
    palette: &'static Palette,
}

/// One of a node's two pointers.
struct Pointer {
    name: &'static str,
    start: Pos2,
    /// 1 to the right, -1 to the left.
    way: f32,
    target: Option<NodeId>,
    /// The nodes left out before the next one drawn that way; `None` at an end.
    hidden: Option<usize>,
    has_changed: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(ui: &'a Ui, scene: &'a Scene, lit: Option<NodeId>) -> Self {
        Self { ui, scene, lit, palette: theme::palette(ui) }
    }

    /// The operation as C, on the title's line.
    pub fn code(&self, after_title: Rect) {
        if let Some(index) = self.scene.operation_index() {
            let start = after_title.left_center()
                + vec2(if theme::is_narrow(self.ui) { 14.0 } else { 48.0 }, 0.0);
            paint_code(self.ui, start, self.scene.step.code(index), self.palette.warning);
        }
    }

    /// `hidden` counts the nodes left out before and after it. Gives it back if it is hovered.
    pub fn node(&self, rect: Rect, id: NodeId, hidden: [Option<usize>; 2]) -> Option<NodeId> {
        let (list, operation, palette) = (self.scene.list(), self.scene.operation(), self.palette);
        let (node, cell) = (list[id], list[id].cell());
        let response = self.ui.interact(rect, self.ui.scope_id().with(id), Sense::hover());
        let is_lit = response.hovered() || self.lit == Some(id);
        let name = |pointer: Option<NodeId>| pointer.map_or("NULL".into(), |id| id.to_string());
        let about = tr!(
            "Node {id} at {cell}: prev {prev}, next {next}",
            id,
            cell,
            prev = name(node.prev),
            next = name(node.next)
        );
        button::describe(&response, &about, Some(is_lit));

        let is_new = matches!(operation, Some(Operation::Allocate { node, .. }) if node == id);
        let tint = match self.scene.collision() {
            _ if is_lit => Some(palette.accent),
            Some(collision) if collision.node == id => Some(palette.error),
            _ => is_new.then_some(palette.warning),
        };
        let fill = tint.map_or(palette.raised, |tint| palette.raised.mix(tint, 0.2));
        let edge =
            tint.map_or((1.0, palette.hovered.mix(palette.text_weak, 0.3)), |tint| (2.0, tint));
        self.ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        let label = id.to_string();
        self.text(
            rect.center() - vec2(0.0, 9.0),
            &label,
            theme::bold(if label.len() > 6 { 10.5 } else { 13.0 }),
            palette.text_strong,
        );
        let place = format!("{}, {}", cell.row, cell.col);
        self.text(
            rect.center() + vec2(0.0, 10.0),
            &place,
            FontId::proportional(if place.len() > 8 { 10.0 } else { 11.5 }),
            palette.text,
        );

        let changes_next = matches!(operation, Some(Operation::LinkNext { node, .. } | Operation::UnlinkTail { node, .. }) if node == id);
        let changes_prev =
            matches!(operation, Some(Operation::LinkPrev { node, .. }) if node == id);
        let (right, left) =
            (rect.right_center() - vec2(0.0, 8.0), rect.left_center() + vec2(0.0, 8.0));
        self.pointer(&Pointer {
            name: "next",
            start: right,
            way: 1.0,
            target: node.next,
            hidden: hidden[1],
            has_changed: changes_next,
        });
        self.pointer(&Pointer {
            name: "prev",
            start: left,
            way: -1.0,
            target: node.prev,
            hidden: hidden[0],
            has_changed: changes_prev,
        });
        if let Some(count @ 1..) = hidden[1] {
            let middle = rect.right_center() + vec2(GAP / 2.0, 0.0);
            self.text(middle, "···", theme::bold(13.0), palette.text_weak);
            self.text(
                middle - vec2(0.0, 33.0),
                tr!("{count} more", count),
                FontId::proportional(11.0),
                palette.text_weak,
            );
        }

        let (is_head, is_tail) = (list.head() == Some(id), list.tail() == Some(id));
        let apart = if is_head && is_tail { 20.0 } else { 0.0 };
        if is_head {
            self.label(
                rect.center_top() - vec2(apart, 0.0),
                "head",
                operation == Some(Operation::MoveHead(id)),
            );
        }
        if is_tail {
            self.label(
                rect.center_top() + vec2(apart, 0.0),
                "tail",
                operation == Some(Operation::MoveTail(id)),
            );
        }
        response.on_hover_text(about).hovered().then_some(id)
    }

    /// What is left of the node that has just been freed.
    pub fn ghost(&self, rect: Rect) {
        dashed_box(self.ui.painter(), rect, self.palette.warning);
        if let Some(Operation::Free(id)) = self.scene.operation() {
            self.text(
                rect.center() - vec2(0.0, 9.0),
                id.to_string(),
                theme::bold(10.5),
                self.palette.text_weak,
            );
        }
        self.text(
            rect.center() + vec2(0.0, 10.0),
            tr!("freed"),
            FontId::proportional(11.5),
            self.palette.warning,
        );
    }

    fn pointer(&self, pointer: &Pointer) {
        let &Pointer { name, start, way, target, hidden, has_changed } = pointer;
        let (ink, width) =
            if has_changed { (self.palette.warning, 2.5) } else { (self.palette.text_weak, 1.3) };
        let along = |length: f32| start + vec2(way * length, 0.0);
        let null = |at| self.text(at, "NULL", FontId::monospace(10.5), ink);
        match (target, hidden) {
            (Some(_), Some(0)) => arrow(self.ui.painter(), start, along(LINK), width, ink),
            (Some(_), _) => arrow(self.ui.painter(), start, along(GAP * 0.4), width, ink),
            (None, Some(_)) => null(along(LINK / 2.0)),
            (None, None) => {
                arrow(self.ui.painter(), start, along(26.0), width, ink);
                null(along(42.0));
            }
        }
        self.text(along(15.0) - vec2(0.0, way * 11.0), name, FontId::proportional(10.0), ink);
    }

    fn label(&self, target: Pos2, name: &str, has_changed: bool) {
        pill(
            self.ui,
            target,
            name,
            if has_changed { self.palette.warning } else { self.palette.accent },
        );
    }

    fn text(&self, centre: Pos2, text: impl Into<String>, font: FontId, ink: Colour) {
        self.ui.painter().text(centre, Align2::CENTER_CENTER, text.into(), font, ink.into());
    }
}

pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, width: f32, ink: Colour) {
    let way = (to - from).normalized();
    let (base, wing) = (to - way * (4.5 + width), way.rot90() * (2.2 + width));
    painter.line_segment([from, base], (width, ink));
    painter.add(Shape::convex_polygon(vec![to, base + wing, base - wing], ink, egui::Stroke::NONE));
}

pub fn dashed_box(painter: &Painter, rect: Rect, ink: Colour) {
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    painter.extend(Shape::dashed_line(&corners, (1.5, ink), 4.0, 3.0));
}

/// A variable's name, with an arrow down to `target`.
pub fn pill(ui: &Ui, target: Pos2, name: &str, colour: Colour) {
    let (painter, ink) = (ui.painter(), theme::palette(ui).on_accent.into());
    let words = painter.layout_no_wrap(name.into(), theme::bold(11.0), ink);
    let size = vec2((words.size().x + 10.0).max(37.0), 16.0);
    let pill = Rect::from_center_size(target - vec2(0.0, 16.0), size);
    painter.rect_filled(pill, 8, colour);
    painter.galley(pill.center() - words.size() / 2.0, words, ink);
    arrow(painter, pos2(target.x, pill.bottom()), target, 1.5, colour);
}
