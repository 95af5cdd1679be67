//! A card for each player: id, location, facing and capacities.

use egui::{FontId, Frame, Response, Sense, Stroke, Ui, vec2};

use super::slots::paint_item;
use crate::core::bomber::{Arena, Compass, MAX_PLAYERS, Player};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::level::GameLevel;
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, CONTROL, RADIUS};
use crate::ui::widgets::Caption;
use crate::ui::widgets::{self, button};

pub fn editable(ui: &mut Ui, shell: &mut Shell, document: &mut Document<Arena>) {
    let mut players = document.level().players();
    // An id that a file places twice has one set of details.
    players.dedup_by_key(|(_, player)| player.id);
    if players.is_empty() {
        widgets::note(ui, tr!("Place a player with a brush, or push one onto a stack."));
    }
    let mut edit = None;
    for (at, player) in players {
        let (mut to, mut edited) = (at, player);
        let frame = Frame::new().stroke(Stroke::new(1.0, theme::palette(ui).border));
        frame
            .corner_radius(RADIUS)
            .inner_margin(7)
            .show(ui, |ui| fields(ui, &mut edited, &mut to, document.level()));
        if (to, edited) != (at, player) {
            edit = Some((player.id, edited, (to != at).then_some(to)));
        }
    }
    if let Some((id, edited, to)) = edit {
        document.adjust(tr!("Edit player"), |arena| {
            arena.edit_player(id, edited);
            if let Some(to) = to
                && let Err(fault) = arena.move_player(edited.id, to)
            {
                shell.notify(tr!("Refused at {to}: {fault}.", to, fault));
            }
        });
        ui.request_repaint();
    }
}

fn fields(ui: &mut Ui, player: &mut Player, at: &mut Position, arena: &Arena) {
    let id = player.id;
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(CONTROL, CONTROL), Sense::hover());
        paint_item(ui.painter(), rect.center(), CONTROL, Some(&(*player).into()));
        ui.weak(tr!("Faces"));
        let option = |way: Direction| {
            let arrow = Text::verbatim(['↑', '→', '↓', '←'][way as usize]);
            (way, Text::join([arrow, Compass(way).shown_letter()], " "))
        };
        widgets::choice(ui, &mut player.facing, &Direction::ALL.map(option));
    });
    let named = |response: Response, label: Text| {
        response.accessible_name(tr!("{label} of player {id}", label, id))
    };
    ui.columns_const(|[first, places @ ..]: &mut [Ui; 3]| {
        widgets::note(first, tr!("Id"));
        let menu = widgets::dropdown(("id", id)).width(first.available_width());
        let shown = menu.selected_text(id.to_string()).show_ui(first, |ui| {
            for other in 1..=MAX_PLAYERS {
                ui.selectable_value(&mut player.id, other, tr!("Id {id}", id = other));
            }
        });
        named(shown.response, tr!("Id"));
        let (Position { row, col }, size) = (*at, arena.size());
        let in_row: &dyn Fn(usize) -> Position = &|row| Position::new(row, col);
        let in_col: &dyn Fn(usize) -> Position = &|col| Position::new(row, col);
        let coordinates = [
            (tr!("Row"), &mut at.row, size.rows, in_row),
            (tr!("Col"), &mut at.col, size.cols, in_col),
        ];
        for (ui, (label, value, count, cell)) in places.iter_mut().zip(coordinates) {
            widgets::note(ui, &label);
            let has_room = |number| arena.has_room_for(id, cell(number));
            named(widgets::number_with_gaps(ui, value, 0..=count - 1, has_room), label);
        }
    });
    let capacities = [
        (tr!("Skates"), &mut player.skates, tr!("Patins: the steps that a dash adds")),
        (tr!("Bomb"), &mut player.bomb, tr!("Bomba: the range of planted bombs")),
        (tr!("Throw"), &mut player.throw, tr!("Arremesso: the cells that a thrown bomb flies")),
    ];
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (ui, (label, value, meaning)) in columns.iter_mut().zip(capacities) {
            widgets::note(ui, &label);
            let field = widgets::number(ui, value, 0..=Arena::SIZES.max_side as u32);
            named(field.on_hover_text(meaning), label);
        }
    });
}

/// Shows the card of a player in a game, and returns whether it was clicked.
pub fn playing(ui: &mut Ui, at: Position, player: Player, is_acting: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click());
    let Player { id, facing, skates, bomb, throw } = player;
    let place = tr!("{at}, facing {way}", at, way = Compass(facing).word());
    let capacities = tr!("Skates {skates} · Bomb {bomb} · Throw {throw}", skates, bomb, throw);
    let spoken = tr!("Player {id} at {place}. {capacities}", id, place, capacities);
    button::describe(&response, spoken, Some(is_acting));
    let (palette, painter) = (theme::palette(ui), ui.painter_at(rect));
    painter.rect_filled(
        rect,
        RADIUS,
        if is_acting { theme::selected_fill(palette) } else { palette.raised },
    );
    button::focus_ring(ui, &response);
    paint_item(&painter, rect.left_center() + vec2(22.0, 0.0), 30.0, Some(&player.into()));
    for (text, rise, ink) in
        [(place.capitalised(), -8.0, palette.text_strong), (capacities, 8.0, palette.text)]
    {
        let room = rect.with_min_x(rect.left() + 46.0).shrink2(vec2(0.0, 13.0));
        Caption::new(text, FontId::proportional(12.0), ink)
            .paint(&painter, room.translate(vec2(0.0, rise)));
    }
    response.clicked()
}
