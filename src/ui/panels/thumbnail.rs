//! Small pictures of levels.

use egui::{Align, FontId, Rect, Sense, Ui, vec2};

use crate::art::{BoardArt, LevelArt};
use crate::core::grid::Grid;
use crate::core::level::{AnyLevel, with_level};
use crate::core::position::{Position, Size};
use crate::language::Text;
use crate::ui::canvas::{Layer, Miniature, View};
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::Caption;
use crate::ui::widgets::button;

/// A larger board has more cells than a thumbnail has pixels, so only some are drawn.
const LONGEST_SIDE: usize = 256;

/// Draws a level into a rectangle, and keeps the pictures that this needs.
pub type Thumbnail = Box<dyn FnMut(&Ui, Rect)>;

pub fn of_board<B: BoardArt + 'static>(board: B) -> Thumbnail {
    let (mut layer, size) = (Layer::default(), board.cells().size());
    if size.rows.max(size.cols) > LONGEST_SIDE {
        // An odd stride samples both the walls and the passages of a maze.
        let stride = size.rows.max(size.cols).div_ceil(LONGEST_SIDE) | 1;
        let small = Size::new(size.rows.div_ceil(stride), size.cols.div_ceil(stride));
        let cell = |at: Position| Position::new(at.row * stride, at.col * stride);
        let sample = Grid::from_fn(small, |at| board.cells()[cell(at)].clone());
        return Box::new(move |ui, rect| layer.paint(&View::fitted(ui, rect, small), &sample));
    }
    let mut miniature = Miniature::default();
    Box::new(move |ui, rect| match View::fitted(ui, rect, size) {
        view if view.shows_shapes() => miniature.paint(&view, &board),
        view => view.paint_board(&mut layer, &board),
    })
}

/// Makes a thumbnail for any game. A level that has no board to show gets an icon.
pub fn of_level(level: AnyLevel) -> Thumbnail {
    with_level!(level, level => level.thumbnail().map(of_board)).unwrap_or_else(|| {
        Box::new(|ui, rect| {
            let ink = theme::palette(ui).text_weak;
            Icon("file-code").paint(ui.painter(), rect.center(), rect.height() * 0.7, ink);
        })
    })
}

/// Shows a thumbnail with a name under it, to click on.
pub fn card(
    ui: &mut Ui,
    size: egui::Vec2,
    name: impl Into<Text>,
    is_selected: bool,
    thumbnail: &mut Thumbnail,
) -> egui::Response {
    let name = &name.into();
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    button::describe(&response, name, Some(is_selected));
    let palette = theme::palette(ui);
    let edge = match (is_selected, response.hovered()) {
        (true, _) => palette.accent,
        (false, true) => palette.text_weak,
        (false, false) => palette.border,
    };
    let fill = if is_selected { theme::selected_fill(palette) } else { palette.raised };
    ui.painter().rect(rect, RADIUS, fill, (1.5, edge), egui::StrokeKind::Inside);
    button::focus_ring(ui, &response);
    if ui.is_rect_visible(rect) {
        thumbnail(ui, rect.with_max_y(rect.bottom() - 20.0).shrink(8.0));
    }
    let room = rect.with_min_y(rect.bottom() - 28.0).shrink2(vec2(5.0, 1.0));
    let caption = Caption::new(name, FontId::proportional(12.5), palette.text_strong);
    caption.aligned(Align::Center).paint(ui.painter(), room);
    response
}
