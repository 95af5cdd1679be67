//! The editor's board, which turns gestures into edits and shows previews and marks.

use egui::{Color32, CursorIcon, Shape, Stroke, StrokeKind, Ui};

use super::tools::{Drag, Tool};
use super::{EditedLevel, Editor};
use crate::art::{Colour, Palette};
use crate::core::editing::paint::Mirror;
use crate::core::editing::{Area, Editable, Spot, shapes};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::language::{Argument, Text, tr};
use crate::ui::canvas::{Gesture, View};
use crate::ui::document::AnyDocument;
use crate::ui::shell::Shell;

const PREVIEW_OPACITY: f32 = 0.45;
/// One cell of fewer points cannot be made out under the pointer, and is not worth an edited copy
/// of the level in every frame.
const SMALLEST_PREVIEWED_CELL: f32 = 2.0;

/// Everything that a hover preview depends on, except floating pieces.
pub type PreviewKey<L> = (u64, Spot, Tool, <L as Editable>::Brush, Mirror, bool);

impl<L: EditedLevel> Editor<L> {
    /// Fills `ui` with the board. `overlay` draws between the level and the editor's own marks.
    pub fn board(&mut self, ui: &mut Ui, shell: &mut Shell, overlay: impl FnOnce(&View, &L)) {
        self.sync();
        if self.aims_by_keys {
            self.canvas.mark(self.cursor);
        }
        if matches!(self.tool, Tool::Fill | Tool::Picker) || self.floating.is_some() {
            self.canvas.take_only_taps();
        }
        let mut view = self.canvas.show(ui, shell, self.document.level().size());
        self.follow_pointer(&view);
        self.check(ui);
        let level = self.working().0.clone();

        self.update_preview(&view);
        let shown = self.preview.as_ref().map_or(&level, |(_, preview)| preview);
        // A brush's preview is drawn faint, so that it is not mistaken for real cells.
        let is_faint = self.preview.is_some() && self.floating.is_none() && view.shows_shapes();
        view.paint_board(&mut self.layer, if is_faint { &level } else { shown });
        for area in self.previewed_areas(&level, shown).into_iter().filter(|_| is_faint) {
            let mut faint = view.painter.with_clip_rect(view.area_rect(area));
            faint.multiply_opacity(PREVIEW_OPACITY);
            let whole = std::mem::replace(&mut view.painter, faint);
            view.part(Spot::default(), view.size()).paint_board(&mut self.preview_layer, shown);
            view.painter = whole;
        }
        overlay(&view, if is_faint { &level } else { shown });
        self.paint_problems(&view);
        self.paint_fill_region(&view);
        self.paint_guides(&view);
        self.paint_aim(&view);
        if self.tool == Tool::Select
            && self
                .selection
                .as_ref()
                .zip(view.pointer)
                .is_some_and(|(it, spot)| it.area.contains(spot))
        {
            ui.set_cursor_icon(CursorIcon::Move);
        } else if view.pointer.is_some_and(|spot| self.is_on_marker(spot)) {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        shell.hint(self.hint());
        self.show_resize_dialog(ui);
    }

    /// Keeps the problems current, for a mode that draws the board itself.
    pub fn check(&mut self, ui: &Ui) {
        let (level, revision) = self.working();
        let level = level.clone();
        self.checks.update(ui, &level, revision, self.is_large(), self.document.notes());
    }

    /// Marks the cells that have a problem.
    pub fn paint_problems(&mut self, view: &View) {
        self.checks.paint(view);
    }

    /// Returns the cell that the next action is aimed at.
    pub(super) fn aim(&self) -> Option<Spot> {
        let cursor = Some(self.cursor.into());
        if self.aims_by_keys {
            cursor
        } else {
            self.pointer.or(cursor.filter(|_| self.floating.is_some()))
        }
    }

    fn follow_pointer(&mut self, view: &View) {
        let has_moved = view.painter.ctx().input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if (has_moved && view.pointer.is_some() && self.drag.is_none()) || !view.gestures.is_empty()
        {
            self.aims_by_keys = false;
        }
        self.pointer = view.pointer;
        for (index, &gesture) in view.gestures.iter().enumerate() {
            // Only a stroke and a trail need every position between two frames.
            let is_overtaken = matches!(view.gestures.get(index + 1), Some(Gesture::Drag(_)))
                && !matches!(self.drag, Some(Drag::Stroke { .. } | Drag::Trail { .. }));
            match gesture {
                Gesture::Press(spot, button, modifiers) => self.press(spot, button, modifiers),
                Gesture::Drag(_) if is_overtaken => {}
                Gesture::Drag(spot) => self.drag_to(spot),
                Gesture::Release(spot) => {
                    self.flick(view.flick);
                    self.release(spot);
                }
                Gesture::Cancel => self.cancel(),
            }
        }
        self.flick(view.flick);
        if !view.gestures.is_empty() {
            // The panels were drawn before this edit.
            view.painter.ctx().request_repaint();
        }
    }

    /// The keyboard's cursor shows no brush, since it rests on cells whose content one needs to see.
    fn update_preview(&mut self, view: &View) {
        let is_floating = self.floating.is_some();
        let is_visible = self.stamp().is_some() || view.cell() >= SMALLEST_PREVIEWED_CELL;
        let is_shown = self.drag.is_none() && (is_floating || (is_visible && !self.aims_by_keys));
        let aim = if is_shown { self.aim() } else { None };
        let key = aim.map(|spot| {
            (self.document.revision(), spot, self.tool, self.brush, self.mirror, is_floating)
        });
        if key != self.preview.as_ref().map(|(key, _)| *key) {
            self.preview = key.and_then(|key| Some((key, self.after_click(key.1)?)));
        }
    }

    /// Returns where the preview of a brush or a stamp differs from `level`.
    fn previewed_areas(&self, level: &L, preview: &L) -> Vec<Area> {
        let is_brush = self.preview.is_some() && self.floating.is_none();
        let Some(spot) = self.aim().filter(|_| is_brush) else { return Vec::new() };
        let (board, size) = (level.size(), self.stamp().map_or(Size::new(1, 1), Grid::size));
        let Some(area) = Area::centred_on(spot, size).within(board) else { return Vec::new() };
        let [near, far] = [area.corner, area.far_corner()]
            .map(|it| self.mirror.cells(it.nearest_on(board), board));
        let images = near.zip(far).map(|(near, far)| Area::between(near.into(), far.into()));
        images
            .filter(|it| it.cells_on(board).any(|at| level.piece(at) != preview.piece(at)))
            .collect()
    }

    fn paint_fill_region(&mut self, view: &View) {
        let aim = self.aim().and_then(|spot| spot.on(view.size()));
        let Some(at) = aim.filter(|_| self.tool == Tool::Fill && self.floating.is_none()) else {
            return;
        };
        let (revision, mirror, bounds) = (self.document.revision(), self.mirror, self.bounds());
        // Moving within a region would only find the same one again.
        let known = self.fill_region.current((revision, self.fill_seed, mirror, bounds));
        if known.is_none_or(|region| region[at] == Colour::CLEAR) {
            self.fill_seed = at;
        }
        let (seed, is_large) = (self.fill_seed, self.is_large());
        let key = (revision, seed, mirror, bounds);
        self.fill_region.update(
            view.painter.ctx(),
            key,
            self.document.level(),
            is_large,
            move |level| {
                let size = level.size();
                let mut tints = vec![Colour::CLEAR; size.area()];
                let region = shapes::flood(level, seed, bounds);
                let images = region.into_iter().flat_map(|at| mirror.cells(at, size));
                for at in images.filter(|&at| bounds.contains(at.into())) {
                    tints[size.index(at)] = Palette::DARK.accent.with_opacity(0.3);
                }
                Grid::from_slice(size, &tints)
            },
        );
        if let Some(region) = self.fill_region.current(key) {
            self.fill_tints.paint(view, region);
        }
    }

    /// Paints the mirror's axes, and the frame of the selection or the floating paste.
    fn paint_guides(&self, view: &View) {
        let (board, palette) = (view.board_rect(), view.palette);
        let seen = board.intersect(view.painter.clip_rect());
        let (x, y) = (board.center().x, board.center().y);
        for (is_on, ends) in [
            (self.mirror.left_right, [egui::pos2(x, seen.top()), egui::pos2(x, seen.bottom())]),
            (self.mirror.top_bottom, [egui::pos2(seen.left(), y), egui::pos2(seen.right(), y)]),
        ] {
            if is_on {
                view.painter.extend(Shape::dashed_line(
                    &ends,
                    Stroke::new(1.0, palette.accent),
                    6.0,
                    5.0,
                ));
            }
        }
        let floating = self
            .floating
            .as_ref()
            .zip(self.aim())
            .map(|(pieces, spot)| self.landing(pieces.size(), spot));
        if let Some(area) = floating.or(self.selection.as_ref().map(|selection| selection.area)) {
            let wash = Color32::from(palette.accent.with_opacity(0.14));
            view.painter.rect(
                view.area_rect(area),
                0,
                wash,
                Stroke::new(1.5, palette.accent),
                StrokeKind::Outside,
            );
        }
    }

    fn paint_aim(&self, view: &View) {
        let aim: Option<Position> = self.aim().and_then(|spot| spot.on(view.size()));
        let Some(at) = aim.filter(|_| self.floating.is_none()) else { return };
        if self.tool.uses_brush() || self.tool == Tool::Eraser {
            let images = self.mirror.cells(at, view.size());
            for image in images.filter(|&image| self.bounds().contains(image.into())) {
                view.outline_cell(image, view.palette.accent.with_opacity(0.6));
            }
        }
        view.outline_cell(
            at,
            if self.aims_by_keys { view.palette.text_strong } else { view.palette.accent },
        );
    }

    fn hint(&self) -> Text {
        let finish = if self.aims_by_keys {
            tr!("Enter finishes · Esc cancels")
        } else {
            tr!("Release to finish · Esc cancels")
        };
        match (&self.drag, self.tool) {
            _ if self.floating.is_some() => {
                tr!("Click or press Enter to put it down · X and Y flip · Z rotates · Esc cancels")
            }
            (Some(Drag::Shape { from, to, .. }), _) => {
                Text::join([Area::between(*from, *to).size.to_text(), finish], " · ")
            }
            (_, Tool::Select) if let Some(selection) = &self.selection => {
                tr!(
                    "{size} selected · Drag to move, with Ctrl to copy · X and Y flip · Z rotates · Del erases",
                    size = selection.area.size
                )
            }
            (Some(_), _) => finish,
            _ if self.aims_by_keys => {
                tr!(
                    "Arrows move the cursor · Enter uses the tool · Shift+arrows select · Del erases"
                )
            }
            (None, Tool::Pencil) if self.stamp().is_some() => {
                tr!("Drag to repeat the stamp · X and Y flip · Z rotates · A brush puts it away")
            }
            (None, Tool::Pencil) if let Some(tool) = self.own_tool() => tool.hint.clone(),
            (None, Tool::Pencil) => {
                tr!(
                    "Drag to paint · Right button erases · Shift+click joins with a line · Space+drag pans"
                )
            }
            (None, Tool::Eraser) => tr!("Drag to erase · The wheel zooms · Space+drag pans"),
            (None, Tool::Shape(_)) => tr!("Drag from one end to the other · Right button erases"),
            (None, Tool::Fill) if self.selection.is_some() => {
                tr!("Click to fill within the selection · Esc deselects")
            }
            (None, Tool::Fill) => tr!("Click to fill the lit region · Right button erases it"),
            (None, Tool::Picker) => {
                tr!("Click a cell to take its brush · Alt+click does so with any tool")
            }
            (None, Tool::Select) => {
                let keys = super::table::SELECT_ALL.shortcut();
                tr!("Drag to select · {keys} selects everything", keys)
            }
            (None, Tool::Own(index)) => L::OWN_TOOLS[index].hint.clone(),
        }
    }
}
