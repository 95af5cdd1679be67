//! What each tool does with a press, a drag and a release, whether by pointer or by keyboard.

use std::collections::HashMap;

use egui::Modifiers;

use super::selection::Selection;
use super::{EditedLevel, Editor, OwnTool, table};
use crate::core::direction::Direction;
use crate::core::editing::paint::{self, Ink};
use crate::core::editing::{Area, Spot, clip, shapes};
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};
use crate::ui::canvas::Button;
use crate::ui::commands::Command;
use crate::ui::document::AnyDocument;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Eraser,
    Shape(Shape),
    Fill,
    Picker,
    Select,
    /// The number is an index into [`EditedLevel::OWN_TOOLS`].
    Own(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Line,
    Rectangle,
    FilledRectangle,
}

impl Shape {
    fn cells(self, from: Spot, to: Spot, board: Size) -> Vec<Position> {
        match self {
            Self::Line => shapes::line(from, to).filter_map(|spot| spot.on(board)).collect(),
            Self::Rectangle => shapes::outline(Area::between(from, to), board).collect(),
            Self::FilledRectangle => Area::between(from, to).cells_on(board).collect(),
        }
    }
}

impl Tool {
    pub fn all<L: EditedLevel>() -> impl Iterator<Item = Self> {
        let shapes = [Shape::Line, Shape::Rectangle, Shape::FilledRectangle].map(Self::Shape);
        let own = (0..L::OWN_TOOLS.len()).map(Self::Own);
        own.chain([Self::Pencil, Self::Eraser]).chain(shapes).chain([
            Self::Fill,
            Self::Picker,
            Self::Select,
        ])
    }

    pub fn command<L: EditedLevel>(self) -> &'static Command {
        match self {
            Self::Pencil => &table::PENCIL,
            Self::Eraser => &table::ERASER,
            Self::Shape(Shape::Line) => &table::LINE,
            Self::Shape(Shape::Rectangle) => &table::RECTANGLE,
            Self::Shape(Shape::FilledRectangle) => &table::FILLED_RECTANGLE,
            Self::Fill => &table::FILL,
            Self::Picker => &table::PICKER,
            Self::Select => &table::SELECT,
            Self::Own(index) => L::OWN_TOOLS[index].command,
        }
    }

    pub fn uses_brush(self) -> bool {
        matches!(self, Self::Pencil | Self::Shape(_) | Self::Fill)
    }
}

pub enum Drag<L: EditedLevel> {
    Stroke { ink: Ink<L::Brush>, last: Spot },
    Shape { shape: Shape, ink: Ink<L::Brush>, from: Spot, to: Spot },
    Trail { tool: &'static OwnTool<L>, cells: Vec<Position> },
    Select { from: Spot },
    Move { grabbed: Spot, before: Area, is_copy: bool },
}

/// Where the last stroke ended in each state of the level, so that an undone stroke does not count.
#[derive(Default)]
pub struct StrokeEnds {
    by_revision: HashMap<u64, Option<Position>>,
    current: Option<Position>,
}

impl StrokeEnds {
    fn record(&mut self, revision: u64, end: Position) {
        self.current = Some(end);
        self.by_revision.insert(revision, self.current);
    }

    /// A state that Undo or Redo brings back has its own end. Any other edit keeps the last one.
    pub fn follow(&mut self, revision: u64) {
        self.current = *self.by_revision.entry(revision).or_insert(self.current);
    }
}

impl<L: EditedLevel> Editor<L> {
    pub(super) fn press(&mut self, spot: Spot, button: Button, modifiers: Modifiers) {
        if let Some(pieces) = self.floating.take() {
            if button == Button::Left {
                self.paste_at(pieces, spot);
            }
            return;
        }
        self.cancel();
        let size = self.document.level().size();
        if button == Button::Left && self.is_link(spot) {
            return self.followed_link = spot.on(size);
        }
        // With Shift, the stroke starts where the last one ended.
        let last_end = self.stroke_ends.current.filter(|&at| modifiers.shift && size.contains(at));
        let from = last_end.map_or(spot, Spot::from);
        self.cursor = spot.on(size).unwrap_or(self.cursor);
        let ink = if button == Button::Right || self.tool == Tool::Eraser {
            Ink::Eraser
        } else {
            Ink::Brush(self.brush)
        };
        self.stamping.anchor = from;
        self.drag = match self.tool {
            _ if modifiers.alt => return self.pick(spot),
            Tool::Select if button == Button::Right => return self.selection = None,
            Tool::Select => Some(self.grab(spot, modifiers.command)),
            Tool::Shape(shape) => Some(Drag::Shape { shape, ink, from: spot, to: spot }),
            Tool::Fill => return self.fill(spot, ink),
            Tool::Picker if button == Button::Left => return self.pick(spot),
            _ if let Some(tool) = self.own_tool().filter(|_| button == Button::Left) => {
                spot.on(size).map(|at| Drag::Trail { tool, cells: vec![at] })
            }
            _ => Some(Drag::Stroke { ink, last: from }),
        };
        if !matches!(self.drag, Some(Drag::Select { .. })) {
            self.drag_to(spot);
        }
    }

    /// Returns the game's own tool that is in hand, which may stand in for the pencil.
    pub(super) fn own_tool(&self) -> Option<&'static OwnTool<L>> {
        match self.tool {
            Tool::Own(index) => Some(&L::OWN_TOOLS[index]),
            Tool::Pencil if self.stamp().is_none() => L::marker_tool(self.brush),
            _ => None,
        }
    }

    /// Returns whether a press on `spot` would pick up a marker of the brush in hand.
    pub(super) fn is_on_marker(&self, spot: Spot) -> bool {
        let level = self.document.level();
        self.tool == Tool::Pencil
            && self.own_tool().is_some()
            && spot.on(level.size()).is_some_and(|at| level.brush_at(at) == self.brush)
    }

    /// The cells that the tool in hand may change. A fill stays within the selection.
    pub(super) fn bounds(&self) -> Area {
        let selected = self.selected_area().filter(|_| self.tool == Tool::Fill);
        selected.unwrap_or(Area::whole(self.document.level().size()))
    }

    fn is_link(&self, spot: Spot) -> bool {
        self.links.iter().any(|&at| Spot::from(at) == spot)
    }

    pub(super) fn drag_to(&mut self, spot: Spot) {
        let size = self.document.level().size();
        let mut level = self.document.level().clone();
        match &mut self.drag {
            None => return,
            Some(Drag::Stroke { ink, last }) => {
                level = self.draft.take().map_or(level, |(draft, _)| draft);
                let (ink, cells) =
                    (*ink, Shape::Line.cells(std::mem::replace(last, spot), spot, size));
                self.lay(&mut level, &cells, ink, self.stamping.anchor);
            }
            Some(Drag::Shape { shape, ink, from, to }) => {
                *to = spot;
                let (ink, from, cells) = (*ink, *from, shape.cells(*from, spot, size));
                self.lay(&mut level, &cells, ink, from);
            }
            Some(Drag::Trail { tool, cells }) => {
                let last = cells[cells.len() - 1];
                cells.extend(
                    shapes::walk(last.into(), spot.nearest_on(size).into())
                        .filter_map(|it| it.on(size)),
                );
                (tool.apply)(&mut level, cells);
            }
            Some(Drag::Select { from }) => {
                self.selection = Area::between(*from, spot).within(size).map(Selection::new);
                return;
            }
            Some(Drag::Move { grabbed, before, .. }) => {
                let Some(selection) = &mut self.selection else { return };
                level = selection.move_to(&level, before.corner + (spot - *grabbed));
            }
        }
        self.set_draft(level);
    }

    /// Applies a flick, if the drag under way has not left its first cell.
    pub(super) fn flick(&mut self, direction: Option<Direction>) {
        if let (Some(flick), Some(direction)) = (L::FLICK, direction)
            && let Some(Drag::Trail { cells, .. }) = &self.drag
            && let [at] = cells[..]
        {
            let mut level = self.document.level().clone();
            flick(&mut level, at, direction);
            if level.piece(at) != self.working().0.piece(at) {
                self.set_draft(level);
            }
        }
    }

    pub(super) fn release(&mut self, spot: Spot) {
        let Some(drag) = self.drag.take() else { return };
        self.cursor = spot.on(self.document.level().size()).unwrap_or(self.cursor);
        let step = match drag {
            Drag::Stroke { ink, .. } => self.step_name(Tool::Pencil, ink),
            Drag::Shape { shape, ink, .. } => self.step_name(Tool::Shape(shape), ink),
            Drag::Trail { tool, .. } => tool.step.clone(),
            Drag::Move { is_copy: true, .. } => tr!("Copy selection"),
            Drag::Move { .. } => tr!("Move selection"),
            // A click without a drag only deselects, as in Tiled.
            Drag::Select { .. } => return,
        };
        match (self.draft.take(), drag) {
            (_, Drag::Move { before, is_copy: true, .. })
                if self.selected_area() == Some(before) =>
            {
                self.selection = Some(Selection::new(before));
            }
            (Some((level, _)), Drag::Move { before, .. }) => {
                self.commit_move(&step, level, Some(before));
            }
            (Some((level, _)), _) => self.commit_over_selection(&step, level),
            (None, _) => {}
        }
    }

    /// Painting may change the selected cells, so the selection must then be lifted again.
    fn commit_over_selection(&mut self, step: &Text, level: L) {
        self.commit(step, level);
        self.stroke_ends.record(self.document.revision(), self.cursor);
        self.selection = self.selected_area().map(Selection::new);
    }

    fn grab(&mut self, spot: Spot, is_copy: bool) -> Drag<L> {
        self.selection.take_if(|selection| !selection.area.contains(spot));
        match &mut self.selection {
            Some(selection) => {
                if is_copy {
                    selection.duplicate(self.document.level());
                }
                Drag::Move { grabbed: spot, before: selection.area, is_copy }
            }
            None => Drag::Select { from: spot },
        }
    }

    fn fill(&mut self, spot: Spot, ink: Ink<L::Brush>) {
        let mut level = self.document.level().clone();
        let Some(start) = spot.on(level.size()) else { return };
        let mut region = shapes::flood(&level, start, self.bounds());
        // A marker that exists only once stays on the last cell painted: the one that was clicked.
        region.reverse();
        self.lay(&mut level, &region, ink, spot);
        self.commit_over_selection(&self.step_name(Tool::Fill, ink), level);
    }

    fn pick(&mut self, spot: Spot) {
        if let Some(at) = spot.on(self.document.level().size()) {
            self.choose_brush(self.document.level().brush_at(at));
        }
    }

    /// Also switches to the pencil, if the current tool has no use for a brush.
    pub fn choose_brush(&mut self, brush: L::Brush) {
        (self.brush, self.stamping.held, self.preview) = (brush, None, None);
        if !self.tool.uses_brush() {
            self.choose_tool(Tool::Pencil);
        }
    }

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.cancel();
        self.tool = tool;
    }

    /// Returns the level as a click on `spot` would leave it, for the tools that show that.
    pub(super) fn after_click(&self, spot: Spot) -> Option<L> {
        let mut level = self.document.level().clone();
        let size = level.size();
        match (&self.floating, self.tool) {
            (Some(pieces), _) => {
                clip::paste(&mut level, pieces, self.landing(pieces.size(), spot).corner);
            }
            _ if self.is_link(spot) || self.is_on_marker(spot) => return None,
            (None, Tool::Pencil | Tool::Shape(_)) => {
                self.lay(&mut level, &[spot.on(size)?], Ink::Brush(self.brush), spot);
            }
            (None, Tool::Eraser) => {
                paint::apply(
                    &mut level,
                    &[spot.on(size)?],
                    Ink::Eraser,
                    self.mirror,
                    self.bounds(),
                );
            }
            _ => return None,
        }
        Some(level)
    }

    fn step_name(&self, tool: Tool, ink: Ink<L::Brush>) -> Text {
        let Ink::Brush(brush) = ink else { return tr!("Erase") };
        let Some(info) =
            L::BRUSHES.iter().find(|info| info.brush == brush && self.stamp().is_none())
        else {
            return tool.command::<L>().label.clone();
        };
        let brush = &info.name;
        match tool {
            Tool::Shape(Shape::Line) => tr!("Line of “{brush}”", brush),
            Tool::Shape(Shape::Rectangle) => tr!("Rectangle of “{brush}”", brush),
            Tool::Shape(Shape::FilledRectangle) => tr!("Block of “{brush}”", brush),
            Tool::Fill => tr!("Fill with “{brush}”", brush),
            _ => tr!("Paint “{brush}”", brush),
        }
    }
}
