//! The output so far. Only the frames in view are ever made.

use std::collections::HashMap;
use std::ops::Range;

use egui::text::LayoutJob;
use egui::{
    Align2, FontId, Frame as PanelFrame, Panel, Rect, Role, Sense, TextFormat, Ui, WidgetInfo,
    pos2, vec2,
};

use super::debugger::{Debugger, DebuggerPosition};
use super::scroller::{Axis, Extent, Scroller};
use super::table;
use crate::art::Palette;
use crate::core::cobra::transcript::{FRUIT, Frame, SNAKE, Spacing};
use crate::core::cobra::{Scene, Trace, Verdict};
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::layout;

const FONT_SIZE: f32 = 11.0;
const ROW_HEIGHT: f32 = 15.0;
/// A symbol and its space.
const CELL_WIDTH: f32 = FONT_SIZE * 1.2;
const INSET: f32 = 12.0;

pub struct OutputPane {
    is_shown: bool,
    down: Scroller,
    across: Scroller,
    /// What was last brought into view, and the room that there was for it.
    followed: Option<(DebuggerPosition, Rect)>,
    /// The frames in view, by their number.
    frames: HashMap<usize, Frame>,
}

impl Default for OutputPane {
    fn default() -> Self {
        Self {
            is_shown: true,
            down: Scroller::default(),
            across: Scroller::default(),
            followed: None,
            frames: HashMap::new(),
        }
    }
}

impl OutputPane {
    pub fn commands(&mut self, shell: &mut Shell) {
        shell.toggle(&table::OUTPUT, &mut self.is_shown);
    }

    pub fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        let run = debugger.run().clone();
        let Some((trace, scene)) =
            run.trace.as_ref().zip(debugger.scene()).filter(|_| self.is_shown)
        else {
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
            layout::pane_title(ui, tr!("Output"), tr!("{n} frame" | "{n} frames" % printed));
            clicked = self.text(ui, trace, scene, printed, debugger.place());
        });
        if let Some(frame) = clicked {
            debugger.go_to(frame + 1);
        }
    }

    /// Returns the frame that was clicked.
    fn text(
        &mut self,
        ui: &mut Ui,
        trace: &Trace,
        scene: &Scene,
        printed: usize,
        place: DebuggerPosition,
    ) -> Option<usize> {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        let verdict = scene.verdict();
        let name = || {
            let frames = tr!("Output: {n} frame" | "Output: {n} frames" % printed);
            format!("{frames} {}", verdict.map_or("", Verdict::text))
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name().trim_end()));
        let (size, inner) = (trace.size(), area.shrink2(vec2(INSET, 0.0)));
        // The empty line between two frames holds the number of the second.
        let pitch = size.rows + 1;
        let extent = |axis, total: usize, room: f32, points| Extent {
            axis,
            total: total as f64,
            visible: f64::from(room / points),
            points,
        };
        let down = extent(
            Axis::Down,
            printed * pitch + if verdict.is_some() { 3 } else { 1 },
            area.height(),
            ROW_HEIGHT,
        );
        let across = extent(Axis::Across, size.cols, inner.width() + 1.0, CELL_WIDTH);
        let before = self.followed.replace((place, area));
        if before != Some((place, area)) {
            if before.is_none_or(|(before, _)| before.revision != place.revision) {
                self.frames.clear();
            }
            self.down.offset = down.total - down.visible;
            if let Some(head) = scene.head().filter(|_| printed > 0 && verdict.is_none()) {
                // A frame that does not fit is centred on the head.
                let margin = if pitch as f64 > down.visible { down.visible } else { 0.0 };
                self.down.reveal((printed - 1) * pitch + 1 + head.row, down.visible, margin);
                self.across.reveal(head.col, across.visible, 4.0);
            }
        }
        self.down.take_wheel(ui, area, down, false);
        self.across.take_wheel(ui, area, across, false);

        let (palette, painter, offset) =
            (theme::palette(ui), ui.painter_at(area), self.down.offset);
        let rows = offset as usize..((offset + down.visible).ceil() as usize).min(printed * pitch);
        let first_col = self.across.offset.round() as usize;
        let cols =
            first_col.min(size.cols)..(first_col + across.visible.ceil() as usize).min(size.cols);
        let start =
            |row: usize| pos2(inner.left(), area.top() + (row as f64 - offset) as f32 * ROW_HEIGHT);
        self.frames
            .retain(|number, _| (rows.start / pitch..=rows.end / pitch).contains(&(number - 1)));
        for row in rows {
            let number = row / pitch + 1;
            let Some(board_row) = (row % pitch).checked_sub(1) else {
                let ink = if number == printed { palette.accent } else { palette.text_weak };
                let label = tr!("frame {number}", number);
                painter.text(
                    start(row) + vec2(0.0, 3.0),
                    Align2::LEFT_TOP,
                    label,
                    FontId::proportional(10.0),
                    ink.into(),
                );
                continue;
            };
            let make = || Frame::of(&trace.machine_at(number + 1), Spacing::Bare);
            let job = coloured(
                self.frames.entry(number).or_insert_with(make),
                board_row,
                cols.clone(),
                number == printed,
                palette,
            );
            painter.galley(start(row), painter.layout_job(job), palette.text.into());
        }
        if let Some(verdict) = verdict {
            let ink = if verdict == Verdict::Won { palette.success } else { palette.error };
            painter.text(
                start(printed * pitch + 1),
                Align2::LEFT_TOP,
                verdict.text(),
                FontId::monospace(FONT_SIZE),
                ink.into(),
            );
        } else if printed == 0 {
            painter.text(
                start(0),
                Align2::LEFT_TOP,
                tr!("Nothing printed yet"),
                FontId::proportional(12.0),
                palette.text_weak.into(),
            );
        }
        self.down.bar(ui, area, down, tr!("Scroll the output"));
        self.across.bar(
            ui,
            Rect::from_x_y_ranges(inner.x_range(), area.y_range()),
            across,
            tr!("Scroll the output sideways"),
        );

        let click = response.interact_pointer_pos().filter(|_| response.clicked())?;
        let row = (offset + f64::from((click.y - area.top()) / ROW_HEIGHT)) as usize;
        Some(row / pitch + 1).filter(|&frame| frame <= printed)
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
