//! The dialog that resizes a board, with a preview of what is cut off.

use egui::{Context, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{EditedLevel, Editor};
use crate::core::editing::Area;
use crate::core::editing::resize::{self, Anchor, Side};
use crate::core::position::Size;
use crate::language::{Text, tr};
use crate::ui::background::Derived;
use crate::ui::canvas::{Layer, View};
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::{self, Tone, button, dialog};

const SIDES: [Side; 3] = [Side::Start, Side::Middle, Side::End];
/// Each anchor has an icon and a name, in the layout of the buttons.
const ANCHORS: [[(&str, Text); 3]; 3] = [
    [
        ("arrow-up-left", tr!("Keep the top left")),
        ("arrow-up", tr!("Keep the top")),
        ("arrow-up-right", tr!("Keep the top right")),
    ],
    [
        ("arrow-left", tr!("Keep the left")),
        ("dot-outline", tr!("Keep the centre")),
        ("arrow-right", tr!("Keep the right")),
    ],
    [
        ("arrow-down-left", tr!("Keep the bottom left")),
        ("arrow-down", tr!("Keep the bottom")),
        ("arrow-down-right", tr!("Keep the bottom right")),
    ],
];

pub struct ResizeDialog<L: EditedLevel> {
    size: Size,
    anchor: Anchor,
    is_new: bool,
    layer: Layer<L::Cell>,
    cut_off: Derived<usize, (Size, Anchor)>,
}

impl<L: EditedLevel> Editor<L> {
    pub(super) fn show_resize_dialog(&mut self, ctx: &Context) {
        let is_large = self.is_large();
        let Some(form) = &mut self.resize else { return };
        let level = self.document.level();
        let answer = dialog::show(ctx, tr!("Resize the board"), 520.0, |ui| {
            if theme::is_narrow(ui) && !theme::is_sideways(ui) {
                form.fields(ui);
                form.preview(ui, level);
            } else {
                ui.columns_const(|[left, right]| {
                    form.fields(left);
                    form.preview(right, level);
                });
            }
            form.warn(ui, level, is_large);
            dialog::answers(ui, &[(true, tr!("Resize")), (false, tr!("Cancel"))])
        });
        if answer == Some(Some(true)) {
            let mut resized = resize::resized(level, form.size, form.anchor);
            resized.finish_edit(level);
            self.document.commit(tr!("Resize to {size}", size = form.size), resized);
        }
        if answer != Some(None) {
            self.resize = None;
            ctx.request_repaint();
        }
    }
}

impl<L: EditedLevel> ResizeDialog<L> {
    pub fn new(size: Size) -> Self {
        // A board that counts from its bottom left keeps its coordinates by default.
        let rows = if L::COORDINATES == crate::ui::canvas::Coordinates::XAndY {
            Side::End
        } else {
            Side::Start
        };
        Self {
            size,
            anchor: Anchor { rows, cols: Side::Start },
            is_new: true,
            layer: Layer::default(),
            cut_off: Derived::default(),
        }
    }

    fn fields(&mut self, ui: &mut Ui) {
        let takes_focus = !ui.is_sizing_pass() && std::mem::take(&mut self.is_new);
        widgets::size_fields(
            ui,
            &mut self.size,
            L::SIZES.max_side,
            L::SIZES.is_square,
            takes_focus,
        );
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, (rows, line)) in SIDES.into_iter().zip(ANCHORS).enumerate() {
            widgets::row(ui, if index == 0 { tr!("Anchor") } else { Text::EMPTY }, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (cols, (icon, name)) in SIDES.into_iter().zip(line) {
                    if button::icon(
                        ui,
                        Icon(icon),
                        name,
                        Some(self.anchor == Anchor { rows, cols }),
                    )
                    .clicked()
                    {
                        self.anchor = Anchor { rows, cols };
                    }
                }
            });
        }
    }

    /// Shows the old board and the new frame, with what falls outside the frame in red.
    fn preview(&mut self, ui: &mut Ui, level: &L) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 200.0), Sense::hover());
        let (old, palette) = (level.size(), theme::palette(ui));
        ui.painter().rect_filled(room, theme::RADIUS, palette.backdrop);
        let both = Size::new(old.rows.max(self.size.rows), old.cols.max(self.size.cols));
        let whole = View::fitted(ui, room.shrink(8.0), both);
        let corner = self.anchor.shift(old, both);
        let board = whole.area_rect(Area { corner, size: old });
        whole.part(corner, old).paint_board(&mut self.layer, level);
        let frame = whole.area_rect(Area {
            corner: corner + self.anchor.frame(old, self.size).corner,
            size: self.size,
        });
        let above_and_below =
            [Rect::everything_above(frame.top()), Rect::everything_below(frame.bottom())];
        let beside =
            [Rect::everything_left_of(frame.left()), Rect::everything_right_of(frame.right())];
        let beside = beside.map(|side| side.with_min_y(frame.top()).with_max_y(frame.bottom()));
        for lost in above_and_below
            .into_iter()
            .chain(beside)
            .map(|side| side.intersect(board))
            .filter(Rect::is_positive)
        {
            ui.painter().rect_filled(lost, 0, palette.red.with_opacity(0.45));
        }
        ui.painter().rect_stroke(frame, 0, Stroke::new(1.5, palette.accent), StrokeKind::Outside);
    }

    fn warn(&mut self, ui: &mut Ui, level: &L, is_large: bool) {
        let (size, anchor) = (self.size, self.anchor);
        self.cut_off.update(ui, (size, anchor), level, is_large, move |level| {
            resize::cut_off(level, size, anchor)
        });
        match self.cut_off.latest() {
            None | Some(0) => {
                widgets::callout(ui, Tone::Info, tr!("Nothing that you drew is cut off."));
            }
            Some(&count) => {
                let mut sentences = vec![tr!(
                    "This cuts off {n} drawn cell." | "This cuts off {n} drawn cells." % count
                )];
                if !resize::displaced_markers(level, size, anchor).is_empty() {
                    sentences.push(L::RESCUE_NOTE);
                }
                widgets::callout(ui, Tone::Warning, Text::join(sentences, " "));
            }
        }
    }
}
