//! The strip of open files under the top bar. It is there whenever a file is open that is not on
//! screen. The top bar names the one that is.

use std::collections::HashMap;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Frame, Margin, Panel, Rect, ScrollArea, Sense, Ui, pos2, vec2};

use crate::language::{Text, tr};
use crate::ui::desk::{Desk, DocId, OpenFile};
use crate::ui::panels::thumbnail::{self, Thumbnail};
use crate::ui::platform::disk;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::button;

const CHIP_HEIGHT: f32 = 34.0;
const PICTURE: egui::Vec2 = vec2(36.0, 28.0);
const WIDEST_NAME: f32 = 170.0;
/// The room at a chip's end for the unsaved mark or the cross.
const MARK: f32 = 24.0;

#[derive(Default)]
pub struct FileList {
    /// Each is kept with the revision that it shows.
    thumbnails: HashMap<DocId, (u64, Thumbnail)>,
    /// The file that was last scrolled into view.
    followed: Option<DocId>,
}

enum Click {
    Show,
    Close,
}

impl FileList {
    /// `front` is the file on screen, if there is one.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, front: Option<DocId>, shell: &mut Shell) {
        let files: Vec<_> = desk.files.listed().collect();
        self.thumbnails.retain(|&id, _| files.iter().any(|file| file.id == id));
        if files.iter().all(|file| Some(file.id) == front) {
            return;
        }
        let mut clicked = None;
        let has_switched = std::mem::replace(&mut self.followed, front) != front;
        let frame = Frame::new().fill(theme::palette(ui).backdrop.into());
        let panel = Panel::top("open files").resizable(false).exact_size(CHIP_HEIGHT + 9.0);
        panel.frame(frame).show(ui, |ui| {
            ui.style_mut().always_scroll_the_only_direction = true;
            ui.spacing_mut().scroll.bar_width = 4.0;
            let area = ScrollArea::horizontal().content_margin(Margin::symmetric(8, 4));
            area.auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.horizontal(|ui| {
                    for file in &files {
                        let is_shown = Some(file.id) == front;
                        let (rect, click) = self.chip(ui, file, &label(file, &files), is_shown);
                        if has_switched && is_shown {
                            ui.scroll_to_rect(rect.expand2(vec2(24.0, 0.0)), None);
                        }
                        clicked = click.map(|click| (file.id, click)).or(clicked.take());
                    }
                });
            });
        });
        let Some((id, click)) = clicked else { return };
        match click {
            Click::Show => desk.files.show(id),
            Click::Close => desk.close_file(id, shell),
        }
        ui.request_repaint();
    }

    fn chip(
        &mut self,
        ui: &mut Ui,
        file: &OpenFile,
        name: &Text,
        is_shown: bool,
    ) -> (Rect, Option<Click>) {
        let palette = theme::palette(ui);
        let mut job = LayoutJob::simple_singleline(
            name.into(),
            FontId::proportional(12.5),
            Color32::PLACEHOLDER,
        );
        job.wrap =
            TextWrapping { break_anywhere: true, ..TextWrapping::truncate_at_width(WIDEST_NAME) };
        let text = ui.painter().layout_job(job);
        let (_, rect) =
            ui.allocate_space(vec2(PICTURE.x + text.size().x + MARK + 14.0, CHIP_HEIGHT));
        let response = ui.interact(rect, ui.scope_id().with(file.id), Sense::click());
        let end = Rect::from_center_size(
            rect.right_center() - vec2(MARK / 2.0 + 2.0, 0.0),
            vec2(20.0, 20.0),
        );
        // A finger sees no cross on another file, so it must not find one there.
        let is_closable = is_shown || !theme::is_narrow(ui);
        let target =
            Rect::from_center_size(end.center(), egui::Vec2::splat(theme::finger_or(ui, 20.0)));
        let sense = if is_closable { Sense::click() } else { Sense::hover() };
        let cross = ui.interact(target.intersect(rect), response.id.with("close"), sense);
        let is_unsaved = file.is_unsaved();
        let spoken = if is_unsaved { tr!("{name}, unsaved", name) } else { name.clone() };
        let closing = tr!("Close {name}", name);
        button::describe(&response, spoken, Some(is_shown));
        button::describe(&cross, &closing, None);

        let is_hovered = response.hovered() || cross.hovered();
        if is_shown {
            let (ground, edge) =
                (theme::selected_fill(palette), (1.0, palette.accent.with_opacity(0.6)));
            ui.painter().rect(rect, RADIUS, ground, edge, egui::StrokeKind::Inside);
        } else {
            ui.painter().rect_filled(
                rect,
                RADIUS,
                if is_hovered { palette.hovered } else { palette.panel },
            );
        }
        let picture = Rect::from_min_size(rect.min + vec2(4.0, 3.0), PICTURE);
        if ui.is_rect_visible(picture) {
            self.thumbnail(file)(ui, picture);
        }
        if file.pack.is_some() {
            let badge = picture.right_bottom() - vec2(5.0, 6.0);
            ui.painter().circle_filled(badge, 8.0, palette.raised);
            Icon("stack").paint(ui.painter(), badge, 12.0, palette.text_strong);
        }
        let ink = if is_shown || is_hovered { palette.text_strong } else { palette.text };
        let corner = pos2(picture.right() + 6.0, rect.center().y - text.size().y / 2.0);
        ui.painter().galley(corner, text, ink.into());
        if is_unsaved && !cross.hovered() {
            ui.painter().circle_filled(end.center(), 3.5, palette.warning);
        } else if is_shown || is_hovered {
            let ink = if cross.hovered() { palette.text_strong } else { palette.text_weak };
            Icon("x").paint(ui.painter(), end.center(), 13.0, ink);
        }
        button::focus_ring(ui, &response);
        button::focus_ring(ui, &cross);

        let is_closed = cross.on_hover_text(closing).clicked() || response.middle_clicked();
        let is_chosen = response.on_hover_text(place(file)).clicked();
        (rect, is_closed.then_some(Click::Close).or(is_chosen.then_some(Click::Show)))
    }

    fn thumbnail(&mut self, file: &OpenFile) -> &mut Thumbnail {
        let document = file.shown().tab.document();
        let made = || (document.revision(), thumbnail::of_level(document.snapshot()));
        let entry = self.thumbnails.entry(file.id).or_insert_with(made);
        if entry.0 != document.revision() {
            *entry = made();
        }
        &mut entry.1
    }
}

/// Says where a file is, for a tooltip.
pub fn place(file: &OpenFile) -> Text {
    let path = file.origin().map(|origin| Text::verbatim(disk::shown(&origin.path).display()));
    path.unwrap_or(tr!("Not saved to a file yet"))
}

/// Files of one name, such as those of a class, are told apart by their layers or their folders. The
/// page knows no folders, and numbers them.
pub fn label(file: &OpenFile, all: &[&OpenFile]) -> Text {
    let title = file.title();
    let Some(origin) = file.origin() else { return title };
    let has_its_name = |other: &&&OpenFile| {
        other.origin().is_some_and(|other| other.path.file_name() == origin.path.file_name())
    };
    let namesakes: Vec<_> = all.iter().filter(has_its_name).map(|other| other.id).collect();
    if namesakes.iter().all(|&id| id == file.id) {
        return title;
    }
    if let Some(layer) = origin.choices.layers.first() {
        return Text::verbatim(format_args!("{title}: {}", crate::ui::widgets::clipped(layer)));
    }
    if let Some(folder) = disk::shown(&origin.path).parent().and_then(|it| it.file_name()) {
        return Text::verbatim(format_args!("{}/{title}", folder.display()));
    }
    let number = namesakes.iter().take_while(|&&id| id != file.id).count() + 1;
    Text::verbatim(format_args!("{title} ({number})"))
}
