//! The expected frame and the program's, side by side. They zoom and pan together.

use egui::{FontId, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};

use crate::art::cobra::Symbol;
use crate::core::cobra::compare::{Difference, OutputPiece};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::words::printable;
use crate::language::{Text, tr};
use crate::ui::canvas::{Canvas, Coordinates, Layer, View};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Caption};

/// More marks than this would hide the boards.
const MOST_MARKED: usize = 2000;
const MARGIN: f32 = 16.0;
const TITLE_HEIGHT: f32 = 30.0;

pub struct SideBySide {
    /// The cause is cached, since finding it takes a pass over both boards.
    pub cause: Text,
    /// The expected side comes first, and then the program's.
    pieces: [Side; 2],
    canvases: [Canvas; 2],
    /// The other canvas copies this one's view. It is the one that was last under the pointer.
    leader: usize,
    marked: Vec<Position>,
    /// This is the first wrong cell, until the view has scrolled to it.
    sought: Option<Position>,
}

enum Side {
    Board(Grid<Symbol>, Box<Layer<Symbol>>),
    Text(Text),
}

impl SideBySide {
    pub fn of(difference: &Difference) -> Self {
        Self::ending_with(difference, None)
    }

    /// `ending` is shown instead of a frame that the program never finished.
    pub fn ending_with(difference: &Difference, ending: Option<Text>) -> Self {
        let is_unfinished =
            matches!(difference.found, OutputPiece::Nothing | OutputPiece::CutShort(_));
        let mut marked = difference.cells();
        marked.truncate(MOST_MARKED);
        let found = match (difference.misfit, ending) {
            (Some(misfit), _) => {
                Side::Text(tr!("(frames of {size})", size = misfit.found.in_words()))
            }
            (None, Some(ending)) if is_unfinished => Side::Text(ending),
            (None, _) => Side::of(&difference.found),
        };
        let expected = Side::of(&difference.expected);
        Self {
            cause: difference.cause(),
            leader: usize::from(matches!(expected, Side::Text(_))),
            pieces: [expected, found],
            canvases: [Coordinates::RowAndColumn; 2].map(Canvas::new),
            sought: marked.first().copied(),
            marked,
        }
    }

    pub fn commands(&mut self, shell: &mut Shell) {
        self.canvases[self.leader].commands(shell);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let name = || {
            tr!("Both frames, with {n} cell marked"
                | "Both frames, with {n} cells marked" % self.marked.len())
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name()));
        let palette = theme::palette(ui);
        let titles =
            [(tr!("Expected output"), palette.success), (tr!("Your program"), palette.error)];
        let is_stacked = theme::is_narrow(ui) && area.aspect_ratio() < 1.0;
        let (left, right) = if is_stacked {
            area.split_top_bottom_at_fraction(0.5)
        } else {
            area.split_left_right_at_fraction(0.5)
        };
        let mut views = Vec::new();
        // The leader goes first, so that the other shows what the pointer has just done to it.
        for index in [self.leader, 1 - self.leader] {
            let (half, (title, colour)) = ([left, right][index], &titles[index]);
            let (top, rest) = half.split_top_bottom_at_y(half.top() + TITLE_HEIGHT);
            ui.painter().rect_filled(top, 0, palette.panel);
            Caption::new(title, theme::bold(13.0), *colour)
                .aligned(egui::Align::Center)
                .paint(ui.painter(), top);
            let mut ui = ui.new_child(UiBuilder::new().id_salt(index).max_rect(rest));
            views.extend(self.show_side(&mut ui, shell, index).map(|view| (index, view)));
        }
        ui.painter().line_segment([right.min, left.max], (1.0, palette.border));

        if let Some((index, pointed)) =
            views.iter().find(|(_, view)| view.pointer.is_some() || view.is_touched)
        {
            self.leader = *index;
            if let Some(cell) = pointed.hovered() {
                for (_, view) in &views {
                    view.outline_cell(cell, palette.accent);
                }
            }
        }
        // Only a canvas that has been shown knows whether its cells can be made out.
        if let Some(cell) = self.sought.take() {
            self.canvases[self.leader].reveal(cell);
            ui.request_repaint();
        }
    }

    fn show_side(&mut self, ui: &mut Ui, shell: &mut Shell, index: usize) -> Option<View> {
        let [expected, found] = &mut self.canvases;
        let (canvas, other) = if index == 0 { (expected, found) } else { (found, expected) };
        match &mut self.pieces[index] {
            Side::Board(cells, layer) => {
                if index != self.leader {
                    canvas.align_with(other);
                }
                let view = canvas.show(ui, shell, cells.size());
                layer.paint(&view, cells);
                view.paint_grid_lines();
                for &cell in &self.marked {
                    view.outline_cell(cell, view.palette.warning);
                }
                Some(view)
            }
            Side::Text(text) => {
                paint_card(ui, text);
                None
            }
        }
    }
}

impl Side {
    fn of(piece: &OutputPiece) -> Self {
        match piece {
            OutputPiece::Board(cells) => {
                Self::Board(cells.map(|&byte| Symbol::of(byte)), Box::default())
            }
            OutputPiece::Text(text) => Self::Text(Text::verbatim(printable(text))),
            OutputPiece::CutShort(cells) => {
                Self::Text(tr!("(ends after {n} cell)" | "(ends after {n} cells)" % *cells))
            }
            OutputPiece::Nothing => Self::Text(tr!("(nothing more)")),
        }
    }
}

fn paint_card(ui: &Ui, text: &Text) {
    let (palette, room) = (theme::palette(ui), ui.max_rect().shrink(MARGIN));
    let card = Rect::from_center_size(room.center(), room.size().min(vec2(260.0, 120.0)));
    ui.painter().rect(card, RADIUS, palette.floor, (1.0, palette.border), StrokeKind::Inside);
    let (font, ink) = (FontId::monospace(13.0), palette.text_strong.into());
    let text = ui.painter().layout(widgets::shown(text), font, ink, card.width() - MARGIN);
    ui.painter_at(card).galley(card.center() - text.size() / 2.0, text, ink);
}
