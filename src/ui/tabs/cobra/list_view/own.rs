//! A student's own list, under the right one and with the student's own names.

use egui::{Align, Align2, FontId, Panel, Pos2, Rect, Sense, StrokeKind, Ui, pos2, vec2};

use super::drawing::{END, GAP, LINK, NODE, arrow, dashed_box, pill};
use super::strip::PITCH;
use super::{HEIGHT, ListView};
use crate::art::Palette;
use crate::core::cobra::inspect::{Inspection, OwnNode, Sight, Target};
use crate::core::words::printable;
use crate::language::{Text, tr};
use crate::ui::theme::{self, PADDING, RADIUS};
use crate::ui::widgets::{self, Caption, button, layout};

/// Links grow to hold their names, up to this.
const LONGEST_LINK: f32 = 70.0;
const LONGEST_LABEL: usize = 22;

impl ListView {
    /// `list` is the program's, or why there is none to draw.
    pub fn show_own(&mut self, ui: &mut Ui, list: Result<&Inspection, Text>, step: usize) {
        let panel = Panel::bottom("own list").resizable(false).exact_size(HEIGHT);
        panel.frame(layout::panel_frame(ui)).show(ui, |ui| {
            let seen = list.and_then(|list| Ok((list, seen_at(list, step)?)));
            title(ui, seen.as_ref().ok().copied(), step);
            let area = ui.available_rect_before_wrap();
            match seen {
                Ok((list, sight)) => {
                    ui.advance_cursor_after_rect(area);
                    self.own_nodes(ui, area, list, sight);
                }
                Err(reason) => {
                    ui.centered_and_justified(|ui| ui.weak(widgets::prose(reason)));
                }
            }
        });
    }

    fn own_nodes(&mut self, ui: &Ui, area: Rect, list: &Inspection, sight: &Sight) {
        let (nodes, palette) = (sight.nodes.as_deref().unwrap_or_default(), theme::palette(ui));
        let names = list
            .names
            .pointers
            .clone()
            .map(|name| Text::verbatim(printable(&name.unwrap_or_default())));
        let width =
            |name| Caption::new(name, FontId::proportional(10.0), palette.text).width(ui.painter());
        let link = (width(&names[0]).max(width(&names[1])) + 8.0).clamp(LINK, LONGEST_LINK);
        let drawing = OwnDrawing { ui, palette, nodes, names, link };

        let faulty = sight.broken_pointer().map(|(place, ..)| place);
        let sought = faulty.or_else(|| nodes.iter().position(|node| node.is_misplaced));
        let room = (area.width() - 2.0 * END - NODE.x / 2.0 + link) * PITCH / (NODE.x + link);
        let places = self.places(ui, area, nodes.len(), room, sought, tr!("Scroll your list"));
        let mut left = area.left() + END;
        for (index, &place) in places.iter().enumerate() {
            let rect = Rect::from_min_size(pos2(left, area.top() + 25.0), NODE);
            let hidden = places.get(index + 1).map_or(0, |next| next - place - 1);
            let is_beside = [index > 0 && places[index - 1] + 1 == place, hidden == 0];
            drawing.node(rect, place, is_beside);
            if hidden > 0 {
                let middle = rect.right_center() + vec2(GAP / 2.0, -33.0);
                drawing.text(
                    middle,
                    tr!("{count} more", count = hidden),
                    FontId::proportional(11.0),
                    false,
                );
            }
            left = rect.right() + if hidden == 0 { link } else { GAP };
        }
    }
}

/// Where the program stops, the list as it last was.
fn seen_at(list: &Inspection, step: usize) -> Result<&Sight, Text> {
    let before = list.sights.last().filter(|it| it.step + 1 == step);
    match list.sight(step).or(before) {
        Some(sight) if sight.nodes.is_some() => Ok(sight),
        Some(_) => Err(tr!("The list could not be seen at this step.")),
        None if list.sights.first().is_some_and(|first| step < first.step) => {
            Err(tr!("There is no snake yet."))
        }
        None => Err(tr!("Your program does not get this far.")),
    }
}

/// With what is wrong at this step, or else the names of the node's parts.
fn title(ui: &mut Ui, seen: Option<(&Inspection, &Sight)>, step: usize) {
    let fault = seen.and_then(|(list, sight)| list.fault(sight));
    let about = seen.filter(|_| fault.is_none()).map(|(list, sight)| {
        if sight.step != step {
            return tr!("as it was before this step, where your program stops");
        }
        let declaration = format!("{} {{ {} }}", list.names.node, list.names.cell.join(", "));
        let count = sight.cells().unwrap_or_default().len();
        Text::join(
            [Text::verbatim(printable(&declaration)), tr!("{n} node" | "{n} nodes" % count)],
            " · ",
        )
    });
    let line = layout::pane_title(ui, tr!("Your list"), about.unwrap_or_default());
    if let Some(fault) = fault {
        let room = line.shrink2(vec2(PADDING.into(), 0.0)).with_min_x(line.left() + END + NODE.x);
        let words = Text::verbatim(widgets::prose(fault.capitalised()));
        let response = ui.interact(room, ui.scope_id().with("fault"), Sense::hover());
        button::describe(&response, &words, None);
        Caption::new(words, FontId::proportional(12.5), theme::palette(ui).error)
            .aligned(Align::Max)
            .paint(ui.painter(), room);
    }
}

struct OwnDrawing<'a> {
    ui: &'a Ui,
    palette: &'static Palette,
    nodes: &'a [OwnNode],
    /// Of the pointers towards the head and the tail.
    names: [Text; 2],
    link: f32,
}

impl OwnDrawing<'_> {
    /// `is_beside` tells for each side whether the neighbour there is drawn.
    fn node(&self, rect: Rect, place: usize, is_beside: [bool; 2]) {
        let (node, palette, painter) = (&self.nodes[place], self.palette, self.ui.painter());
        let is_faulty = node.is_misplaced || node.pointers.iter().flatten().any(|it| it.is_faulty);
        let name = self.name(Target::Node(place));
        let cell = node.cell.map(|(row, col)| Text::verbatim(format!("{row}, {col}")));
        if let Some(cell) = &cell {
            let (fill, edge) = if is_faulty {
                (palette.raised.mix(palette.error, 0.2), (2.0, palette.error))
            } else {
                (palette.raised, (1.0, palette.hovered.mix(palette.text_weak, 0.3)))
            };
            painter.rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
            let (top, bottom) = rect.shrink(4.0).split_top_bottom_at_fraction(0.5);
            Caption::new(&name, theme::bold(13.0), palette.text_strong)
                .aligned(Align::Center)
                .paint(painter, top);
            let ink = if node.is_misplaced { palette.error } else { palette.text };
            Caption::new(cell, FontId::proportional(11.5), ink)
                .aligned(Align::Center)
                .paint(painter, bottom);
        } else {
            dashed_box(painter, rect, palette.text_weak);
            self.text(rect.center(), name.clone(), FontId::proportional(11.5), false);
        }
        let pointers = (0..2).filter_map(|side| {
            let target = self.name(node.pointers[side]?.target);
            Some(Text::join([self.names[side].clone(), target], " "))
        });
        let about = tr!(
            "Your node {name} ({cell}): {pointers}",
            name,
            cell = cell.unwrap_or_default(),
            pointers = Text::join(pointers, ", ")
        );
        let response = self.ui.interact(rect, self.ui.scope_id().with(place), Sense::hover());
        button::describe(&response, &about, None);
        response.on_hover_text(about);

        for (side, is_beside) in is_beside.into_iter().enumerate() {
            self.pointer(rect, place, side, is_beside);
        }
        if !node.labels.is_empty() {
            // Two variables on one node share a label, and a long path keeps its last part.
            let whole = node.labels.join(", ");
            let last_parts = node.labels.iter().filter_map(|it| it.rsplit(['.', '>']).next());
            let label = if whole.len() > LONGEST_LABEL {
                last_parts.collect::<Vec<_>>().join(", ")
            } else {
                whole
            };
            pill(self.ui, rect.center_top(), &printable(&label).replace("->", "."), palette.teal);
        }
    }

    fn pointer(&self, rect: Rect, place: usize, side: usize, is_beside: bool) {
        let Some(pointer) = self.nodes[place].pointers[side] else { return };
        let (canvas, way) = (self.ui.painter(), [-1.0, 1.0][side]);
        let start = rect.center() + vec2(way * NODE.x / 2.0, -way * 8.0);
        let along = |length: f32| start + vec2(way * length, 0.0);
        let (ink, width) = if pointer.is_faulty {
            (self.palette.error, 2.5)
        } else {
            (self.palette.text_weak, 1.3)
        };
        let neighbour = if side == 0 { place.checked_sub(1) } else { Some(place + 1) };
        let small = FontId::monospace(10.5);
        match neighbour.filter(|&it| it < self.nodes.len()) {
            Some(it) if pointer.target == Target::Node(it) => {
                arrow(
                    canvas,
                    start,
                    along(if is_beside { self.link } else { GAP * 0.4 }),
                    width,
                    ink,
                );
            }
            Some(_) => {
                let room =
                    Rect::from_center_size(along(self.link / 2.0), vec2(self.link - 2.0, 14.0));
                Caption::new(self.name(pointer.target), small, ink)
                    .aligned(Align::Center)
                    .paint(canvas, room);
            }
            None if side == 1 && pointer.target == Target::Freed => {
                let ghost = Rect::from_min_size(
                    rect.right_top() + vec2(self.link, 0.0),
                    vec2(NODE.x - 6.0, NODE.y),
                );
                arrow(canvas, start, along(self.link), width, ink);
                dashed_box(canvas, ghost, ink);
                self.text(
                    ghost.center(),
                    tr!("freed"),
                    FontId::proportional(11.5),
                    pointer.is_faulty,
                );
            }
            None => {
                arrow(canvas, start, along(18.0), width, ink);
                let room = Rect::from_two_pos(
                    along(21.0) - vec2(0.0, 7.0),
                    along(END - 1.0) + vec2(0.0, 7.0),
                );
                Caption::new(self.name(pointer.target), small, ink)
                    .aligned([Align::Max, Align::Min][side])
                    .paint(canvas, room);
            }
        }
        let room = Rect::from_center_size(
            along(self.link / 2.0) - vec2(0.0, way * 12.0),
            vec2(self.link - 4.0, 12.0),
        );
        Caption::new(&self.names[side], FontId::proportional(10.0), ink)
            .aligned(Align::Center)
            .paint(canvas, room);
    }

    fn name(&self, target: Target) -> Text {
        match target {
            Target::Null => Text::verbatim("NULL"),
            Target::Node(place) if self.nodes[place].cell.is_none() => tr!("dummy"),
            Target::Node(place) => Text::verbatim(format!("#{}", self.nodes[place].number)),
            Target::Freed => tr!("freed"),
            Target::Outside | Target::Wild => Text::verbatim("?"),
        }
    }

    fn text(&self, centre: Pos2, text: Text, font: FontId, is_faulty: bool) {
        let ink = if is_faulty { self.palette.error } else { self.palette.text_weak };
        self.ui.painter().text(centre, Align2::CENTER_CENTER, text, font, ink.into());
    }
}
