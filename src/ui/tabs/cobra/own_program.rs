//! The tab while it shows a student's source, which takes the place of the inspector.

use egui::{Frame, Margin, Panel, Ui};

use super::examiner::TabParts;
use super::stepper::Stepper;
use super::{CobraTab, Mode};
use crate::language::tr;
use crate::ui::shell::Shell;
use crate::ui::theme::{Icon, PADDING};
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::layout;

/// This fits 60 characters and the lines' numbers.
const SOURCE_WIDTH: f32 = 484.0;

impl CobraTab {
    /// Returns the student's source if it is on screen.
    pub(super) fn source(&mut self) -> Option<&mut Stepper> {
        if self.mode == Mode::Compare { self.examiner.stepper() } else { None }
    }

    /// Returns the student's source if it is on screen and can run.
    pub(super) fn stepper(&mut self) -> Option<&mut Stepper> {
        self.source().filter(|it| it.refusal().is_none())
    }

    pub(super) fn source_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let whole = ui.available_width();
        let most = (whole * 0.65).max(300.0);
        let width = (whole * 0.42).clamp(SOURCE_WIDTH, 700.0).min(whole * 0.56).round();
        // Each width of the window has its own panel, since a dragged edge suits only that one.
        let panel =
            Panel::right(("source", whole as u32)).default_size(width).size_range(300.0..=most);
        let panel = panel.frame(layout::panel_frame(ui));
        if layout::is_lecture(ui) {
            panel.show(ui, |ui| self.fill_source(ui, shell));
        } else {
            layout::pane(ui, panel, Drawer::new(tr!("Your program"), Icon("code")), |ui| {
                self.fill_source(ui, shell);
            });
        }
    }

    fn fill_source(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let tab = &mut TabParts { debugger: &mut self.debugger, document: &mut self.document };
        // However long the note is, it leaves most of the room to the source.
        let area = layout::scroll_area(ui).id_salt("note").max_height(ui.available_height() * 0.45);
        area.min_scrolled_height(0.0).auto_shrink([false, true]).show(ui, |ui| {
            let margin = Margin { top: 6, bottom: 0, ..Margin::same(PADDING) };
            Frame::new().inner_margin(margin).show(ui, |ui| self.examiner.show(ui, shell, tab));
        });
        if let Some(stepper) = self.examiner.stepper() {
            stepper.follow(&shell.ctx, &mut self.debugger);
            stepper.code(ui, shell);
        }
    }

    pub(super) fn show_stepper(&mut self, ui: &mut Ui, shell: &mut Shell) {
        shell.hint(tr!("← → a line of the script · ↑ ↓ a line of C · Enter goes into a call · a click on a value goes to the line that wrote it"));
        let (is_narrow, is_lecture) = (layout::is_narrow(ui), layout::is_lecture(ui));
        if !is_narrow && !is_lecture {
            self.source_panel(ui, shell);
        }
        let Some(stepper) = self.examiner.stepper() else { return };
        layout::bottom(ui, |ui| stepper.bar(ui, shell));
        if !is_narrow || !(layout::is_sideways(ui) || is_lecture) {
            if stepper.shows_right_list() {
                self.list_pane.show(ui, self.debugger.scene(), None);
            }
            stepper.list(ui, shell);
        }
        self.script_pane.show(ui, shell, &mut self.debugger, &mut self.document, true);
        if is_lecture && !is_narrow {
            self.source_panel(ui, shell);
        }
        let Some(stepper) = self.examiner.stepper() else { return };
        stepper.follow(&shell.ctx, &mut self.debugger);
        if is_narrow {
            stepper.output(ui, shell);
            let drawer = Drawer::new(tr!("Board"), Icon("grid-four"));
            layout::pane(ui, Panel::left("own board"), drawer, |ui| {
                stepper.variables(ui, shell);
                stepper.board(ui, shell, &self.debugger);
            });
            let frame = layout::panel_frame(ui);
            egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| self.fill_source(ui, shell));
            return;
        }
        stepper.variables(ui, shell);
        if self.output_pane.is_shown() {
            stepper.output(ui, shell);
        }
        layout::centre(ui, |ui| stepper.board(ui, shell, &self.debugger));
    }
}
