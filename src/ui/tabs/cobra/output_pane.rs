//! The output so far. Only the frames in view are ever made.

use std::collections::HashMap;
use std::ops::Range;

use egui::text::LayoutJob;
use egui::{
    Align2, FontId, Frame as PanelFrame, Panel, Pos2, Rect, Role, Sense, TextFormat, Ui,
    WidgetInfo, vec2,
};

use super::debugger::{Debugger, DebuggerPosition};
use super::scroller::{Axis, Extent, Scroller};
use super::table;
use crate::art::Palette;
use crate::core::cobra::transcript::{FRUIT, Frame, SNAKE, Spacing};
use crate::core::cobra::{Scene, Trace, Verdict};
use crate::core::position::{Position, Size};
use crate::language::{Text, tr};
use crate::ui::commands::ALWAYS;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::layout;

const FONT_SIZE: f32 = 11.0;
const ROW_HEIGHT: f32 = 15.0;
/// A cell is a symbol and its space.
const CELL_WIDTH: f32 = FONT_SIZE * 1.2;
const INSET: f32 = 12.0;

#[derive(Default)]
pub struct OutputPane {
    is_shown: bool,
    /// Until the user shows or hides the pane, it is shown only when it is of use.
    choice: Option<bool>,
    down: Scroller,
    across: Scroller,
    /// The pane last scrolled for this position, when it had this rectangle.
    followed: Option<(DebuggerPosition, Rect)>,
    /// The frames in view, by their number.
    frames: HashMap<usize, Frame>,
}

impl OutputPane {
    pub fn commands(&mut self, shell: &mut Shell, is_of_use: bool) {
        self.is_shown = self.choice.unwrap_or(is_of_use);
        if shell.offer_switch(&table::OUTPUT, ALWAYS, self.is_shown) {
            self.choice = Some(!self.is_shown);
        }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        let run = debugger.run().clone();
        // On a narrow screen the pane is a drawer, which takes no room.
        let is_shown = self.is_shown || layout::is_narrow(ui);
        let (true, Some(trace), Some(scene)) = (is_shown, &run.trace, debugger.scene()) else {
            return;
        };
        // A step prints its frame once its last pointer is set.
        let printed =
            trace.frames_until(scene.step.number - usize::from(scene.pointer_step().is_some()));
        let width = (trace.size().cols as f32 * CELL_WIDTH + 2.0 * INSET + 2.0)
            .min(ui.available_width() * 0.36)
            .max(150.0);
        let frame = PanelFrame::new().fill(theme::palette(ui).sunken.into());
        let mut clicked = None;
        let panel = Panel::right("output").resizable(false).exact_size(width.round()).frame(frame);
        layout::pane(ui, panel, Drawer::new(tr!("Output"), Icon("terminal-window")), |ui| {
            layout::pane_title(ui, tr!("Expected output"), Text::EMPTY);
            clicked = self.show_output(ui, trace, scene, printed, debugger.place());
        });
        if let Some(frame) = clicked {
            debugger.go_to(frame + 1);
        }
    }

    /// Returns the frame that was clicked.
    fn show_output(
        &mut self,
        ui: &mut Ui,
        trace: &Trace,
        scene: &Scene,
        printed: usize,
        place: DebuggerPosition,
    ) -> Option<usize> {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        let name = || {
            let frames = tr!("Output: {n} frame" | "Output: {n} frames" % printed);
            format!("{frames} {}", scene.verdict().map_or("", Verdict::text))
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name().trim_end()));
        let view = Viewport::new(area, trace.size(), printed, scene.verdict().is_some());
        self.follow(&view, scene, place);
        self.down.take_wheel(ui, area, view.down, false);
        self.across.take_wheel(ui, area, view.across, false);
        self.paint_frames(ui, &view, trace);
        self.paint_ending(ui, &view, scene.verdict());
        self.down.bar(ui, area, view.down, tr!("Scroll the output"));
        self.across.bar(ui, view.inner, view.across, tr!("Scroll the output sideways"));

        let click = response.interact_pointer_pos()?;
        let row = (self.down.offset + f64::from((click.y - area.top()) / ROW_HEIGHT)) as usize;
        let frame = row / view.pitch + 1;
        (response.clicked() && frame <= printed).then_some(frame)
    }

    /// Scrolls to the snake's head when the debugger has moved or the pane was resized.
    fn follow(&mut self, view: &Viewport, scene: &Scene, place: DebuggerPosition) {
        let before = self.followed.replace((place, view.area));
        if before == self.followed {
            return;
        }
        if before.is_none_or(|(before, _)| before.revision != place.revision) {
            self.frames.clear();
        }
        let Viewport { down, across, pitch, printed, .. } = *view;
        self.down.offset = down.total - down.visible;
        if let (Some(head), None, 1..) = (scene.head(), scene.verdict(), printed) {
            // A frame that does not fit is centred on the head.
            let margin = if pitch as f64 > down.visible { down.visible } else { 0.0 };
            self.down.reveal((printed - 1) * pitch + 1 + head.row, down.visible, margin);
            self.across.reveal(head.col, across.visible, 4.0);
        }
    }

    fn paint_frames(&mut self, ui: &Ui, view: &Viewport, trace: &Trace) {
        let Viewport { down, across, pitch, printed, .. } = *view;
        let (palette, painter) = (theme::palette(ui), ui.painter_at(view.area));
        let end_row = ((self.down.offset + down.visible).ceil() as usize).min(printed * pitch);
        let rows = self.down.offset as usize..end_row;
        let first_col = (self.across.offset.round() as usize).min(trace.size().cols);
        let cols = first_col..(first_col + across.visible.ceil() as usize).min(trace.size().cols);
        let visible_frames = rows.start / pitch + 1..=rows.end / pitch + 1;
        self.frames.retain(|number, _| visible_frames.contains(number));
        for row in rows {
            let number = row / pitch + 1;
            let start = self.row_start(view, row);
            if let Some(board_row) = (row % pitch).checked_sub(1) {
                let make = || Frame::of(&trace.machine_at(number + 1), Spacing::Bare);
                let frame = self.frames.entry(number).or_insert_with(make);
                let job = coloured(frame, board_row, cols.clone(), number == printed, palette);
                painter.galley(start, painter.layout_job(job), palette.text.into());
            } else {
                let ink = if number == printed { palette.accent } else { palette.text_weak };
                let line = Text::verbatim(trace.instructions()[number + 1].line());
                let (label, font) = (tr!("line {line}", line), FontId::proportional(10.0));
                painter.text(start + vec2(0.0, 3.0), Align2::LEFT_TOP, label, font, ink.into());
            }
        }
    }

    /// Paints the verdict after the frames, or a note if nothing is printed yet.
    fn paint_ending(&self, ui: &Ui, view: &Viewport, verdict: Option<Verdict>) {
        let (palette, painter) = (theme::palette(ui), ui.painter_at(view.area));
        if let Some(verdict) = verdict {
            let ink = if verdict == Verdict::Won { palette.success } else { palette.error };
            let start = self.row_start(view, view.printed * view.pitch + 1);
            let font = FontId::monospace(FONT_SIZE);
            painter.text(start, Align2::LEFT_TOP, verdict.text(), font, ink.into());
        } else if view.printed == 0 {
            let (note, font) = (tr!("Nothing printed yet"), FontId::proportional(12.0));
            let start = self.row_start(view, 0);
            painter.text(start, Align2::LEFT_TOP, note, font, palette.text_weak.into());
        }
    }

    fn row_start(&self, view: &Viewport, row: usize) -> Pos2 {
        view.inner.min + vec2(0.0, (row as f64 - self.down.offset) as f32 * ROW_HEIGHT)
    }
}

/// The size of the output in rows and columns, and how much of it fits the pane.
struct Viewport {
    area: Rect,
    inner: Rect,
    printed: usize,
    /// A frame takes this many rows: one for its line of the script, and then its board.
    pitch: usize,
    down: Extent,
    across: Extent,
}

impl Viewport {
    fn new(area: Rect, board: Size, printed: usize, has_verdict: bool) -> Self {
        let extent = |axis, total: usize, room: f32, points| Extent {
            axis,
            total: total as f64,
            visible: f64::from(room / points),
            points,
        };
        let inner = area.shrink2(vec2(INSET, 0.0));
        let pitch = board.rows + 1;
        let rows = printed * pitch + if has_verdict { 3 } else { 1 };
        let down = extent(Axis::Down, rows, area.height(), ROW_HEIGHT);
        let across = extent(Axis::Across, board.cols, inner.width() + 1.0, CELL_WIDTH);
        Self { area, inner, printed, pitch, down, across }
    }
}

fn coloured(
    frame: &Frame,
    row: usize,
    cols: Range<usize>,
    is_newest: bool,
    palette: &Palette,
) -> LayoutJob {
    let mut job = LayoutJob::default();
    let symbols: Vec<_> = cols.map(|col| frame.get(Position::new(row, col))).collect();
    for stretch in symbols.chunk_by(u8::eq) {
        let colour = match stretch[0] {
            SNAKE if is_newest => palette.success,
            FRUIT if is_newest => palette.error,
            SNAKE | FRUIT => palette.text,
            _ => palette.text_weak,
        };
        let text = format!("{} ", char::from(stretch[0])).repeat(stretch.len());
        job.append(&text, 0.0, TextFormat::simple(FontId::monospace(FONT_SIZE), colour.into()));
    }
    job
}
