//! The preview's lists of layers and symbols, and what a click makes of a symbol.

use egui::{Color32, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Form, title_row};
use crate::art::Palette;
use crate::core::position::Position;
use crate::core::words::printable;
use crate::files::Preview;
use crate::files::drawing::{Meaning, Symbol};
use crate::language::{Text, tr};
use crate::ui::theme::{self, Icon};
use crate::ui::widgets::{ListRow, button, choice, heading};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Wall,
    Stone,
    Start,
}

impl Form {
    pub(super) fn symbols_pane(&mut self, ui: &mut Ui) {
        title_row(ui, tr!("2. Click what to mark"), |ui| {
            if button::icon(ui, Icon("eraser"), tr!("Unmark the walls"), None).clicked() {
                self.preview.choices.walls = Some(Vec::new());
            }
        });
        let tools: &[_] = if self.preview.choices.is_arena {
            &[(Tool::Wall, tr!("Wall")), (Tool::Stone, tr!("Stone")), (Tool::Start, tr!("Player"))]
        } else {
            &[(Tool::Wall, tr!("Barrier")), (Tool::Start, tr!("Start"))]
        };
        choice(ui, &mut self.tool, tools);
        let layers = self.preview.drawing.layers.paths.len();
        if layers > 1 {
            heading(ui, tr!("Layers to read"));
            let height = (layers as f32).min(4.5) * (ListRow::height(ui) + 2.0);
            list(ui, "layers", height, layers, |ui, index| self.layer_row(ui, index));
            ui.separator();
        }
        self.source.pointed = None;
        list(ui, "symbols", ui.available_height(), self.used.len(), |ui, index| {
            self.symbol_row(ui, self.used[index]);
        });
    }

    fn layer_row(&mut self, ui: &mut Ui, index: usize) {
        let Preview { drawing, choices, .. } = &mut self.preview;
        let (path, is_taken) =
            (&drawing.layers.paths[index], drawing.layers.taken.contains(&index));
        let icon = Icon(if is_taken { "check-square" } else { "square" });
        let row = ListRow::new(Text::verbatim(path)).icon(icon);
        // The last layer that is read stays, since there is no board without one.
        if row.selected(is_taken).show(ui).clicked() && drawing.layers.taken != [index] {
            choices.layers = drawing.layers.taken_paths();
            set(&mut choices.layers, path, !is_taken);
            choices.walls = None;
        }
    }

    fn symbol_row(&mut self, ui: &mut Ui, id: usize) {
        let Some(reading) = &self.reading else { return };
        let (symbol, meaning) = (&self.preview.drawing.symbols[id], reading.meanings[id]);
        let role = match (meaning, self.preview.choices.is_arena) {
            (Meaning::Barrier, false) => Some(tr!("Barrier")),
            (Meaning::Barrier, true) => Some(tr!("Wall")),
            (Meaning::Stone, _) => Some(tr!("Stone")),
            (Meaning::Start { .. }, _) if self.preview.choices.start_at.is_some() => None,
            (Meaning::Start { .. }, false) => Some(tr!("Start")),
            (Meaning::Start { .. }, true) => Some(tr!("Player")),
            (Meaning::Free | Meaning::Other, _) => None,
        };
        let cells = tr!("{n} cell" | "{n} cells" % reading.counts[id]);
        let row = ListRow::new(title(symbol)).selected(role.is_some());
        let row = row.note(Text::join(role.into_iter().chain([cells]), " · "));
        let response = ui.horizontal(|ui| {
            let (room, patch) =
                ui.allocate_exact_size(vec2(16.0, ListRow::height(ui)), Sense::CLICK);
            let (palette, swatch) =
                (theme::palette(ui), Rect::from_center_size(room.center(), Vec2::splat(16.0)));
            let fill = colour(symbol, meaning, palette);
            ui.painter().rect(swatch, 3, fill, (1.0, palette.border), egui::StrokeKind::Inside);
            row.show(ui) | patch
        });
        if response.inner.hovered() {
            self.source.pointed = Some(id);
        }
        if response.inner.clicked() {
            self.click_symbol(id);
        }
    }

    /// A cell stands for its symbol. But the start is that very cell if the symbol is a common one.
    pub(super) fn click_cell(&mut self, cell: Position) {
        let (Some(reading), Some(cut)) = (&self.reading, self.cut()) else { return };
        let id = usize::from(cut.symbol(&self.preview.drawing, cell));
        let most = reading.boards.len() * self.preview.choices.most_starts();
        if self.tool != Tool::Start || reading.counts[id] <= most {
            self.click_symbol(id);
        } else if !matches!(reading.meanings[id], Meaning::Barrier | Meaning::Stone) {
            self.preview.choices.starts.clear();
            self.preview.choices.start_at = Some(cell);
        }
    }

    /// Gives a symbol the tool's meaning, or takes that away.
    fn click_symbol(&mut self, id: usize) {
        let (Some(reading), Preview { drawing, choices, .. }) = (&self.reading, &mut self.preview)
        else {
            return;
        };
        let (name, meaning) = (&drawing.symbols[id].name, reading.meanings[id]);
        let mut walls = reading.names(drawing, |it| it == Meaning::Barrier);
        if self.tool != Tool::Start || meaning == Meaning::Barrier {
            set(&mut walls, name, self.tool == Tool::Wall && meaning != Meaning::Barrier);
            choices.walls = Some(walls);
        }
        set(&mut choices.stones, name, self.tool == Tool::Stone && meaning != Meaning::Stone);
        let is_start = self.tool == Tool::Start && !choices.starts.contains(name);
        if is_start {
            choices.start_at = None;
            choices.starts = reading
                .names(drawing, |it| choices.is_arena && matches!(it, Meaning::Start { .. }));
        }
        set(&mut choices.starts, name, is_start);
    }
}

fn set(names: &mut Vec<String>, name: &str, is_in: bool) {
    names.retain(|it| it != name);
    names.extend(is_in.then(|| name.to_owned()));
}

fn list(ui: &mut Ui, name: &str, height: f32, rows: usize, mut row: impl FnMut(&mut Ui, usize)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if theme::is_narrow(ui) {
            // The whole form scrolls there, so the list takes its full height, and shows what is in view.
            let (pitch, view) = (ListRow::height(ui) + 2.0, ui.clip_rect());
            let first = rows.min(((view.top() - ui.cursor().top()) / pitch) as usize);
            let end = rows.min(first + (view.height() / pitch) as usize + 2);
            ui.add_space(first as f32 * pitch);
            ui.skip_ahead_auto_ids(first);
            (first..end).for_each(|index| row(ui, index));
            return ui.add_space((rows - end) as f32 * pitch);
        }
        let area =
            ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
        area.show_rows(ui, ListRow::height(ui), rows, |ui, rows| rows.for_each(|it| row(ui, it)));
    });
}

/// Returns a picture's own colour, or else that of the meaning.
pub fn colour(symbol: &Symbol, meaning: Meaning, palette: &Palette) -> Color32 {
    match (symbol.colour, meaning) {
        (Some([red, green, blue]), _) => Color32::from_rgb(red, green, blue),
        (_, Meaning::Barrier) => palette.floor.mix(palette.wall, 0.55).into(),
        (_, Meaning::Stone) => palette.floor.mix(palette.orange, 0.45).into(),
        (_, Meaning::Start { .. }) => palette.floor.mix(palette.green, 0.5).into(),
        (_, Meaning::Free | Meaning::Other) => palette.floor.into(),
    }
}

fn title(symbol: &Symbol) -> Text {
    let name = match symbol.name.as_str() {
        "space" => tr!("Space"),
        "empty" => tr!("Empty cell"),
        "comma" => Text::verbatim(","),
        "transparent" => tr!("Transparent"),
        name => Text::verbatim(printable(name)),
    };
    let label = (!symbol.label.is_empty()).then(|| Text::verbatim(printable(&symbol.label)));
    Text::join([name].into_iter().chain(label), " · ")
}
