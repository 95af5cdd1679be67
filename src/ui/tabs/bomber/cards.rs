//! A card for each player. It shows the capacities, and opens to show facing, id and place.

use egui::{FontId, Response, Sense, Ui, vec2};

use super::slots::paint_item;
use crate::core::bomber::{Arena, Compass, MAX_PLAYERS, Player, PlayerId};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::level::GameLevel;
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, CONTROL, Icon, RADIUS};
use crate::ui::widgets::{self, Caption, button};

/// The width of the picture that opens a player's details.
const PICTURE_WIDTH: f32 = 48.0;

/// Shows the players of the design. The `opened` one has its details shown too.
pub fn designing(
    ui: &mut Ui,
    shell: &mut Shell,
    document: &mut Document<Arena>,
    opened: &mut Option<PlayerId>,
) {
    let mut players = document.level().players();
    // An id that a file places twice has one set of details.
    players.dedup_by_key(|(_, player)| player.id);
    if players.is_empty() {
        return widgets::note(ui, tr!("Place a player with a brush, or push one onto a stack."));
    }
    capacity_titles(ui);
    let mut edit = None;
    for (at, player) in players {
        let (mut to, mut edited) = (at, player);
        ui.push_id(player.id, |ui| card(ui, &mut edited, &mut to, document.level(), opened));
        if (to, edited) != (at, player) {
            edit = Some((player.id, edited, (to != at).then_some(to)));
        }
    }
    let Some((id, edited, to)) = edit else { return };
    if edited.id != id {
        *opened = Some(edited.id);
    }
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

fn card(
    ui: &mut Ui,
    player: &mut Player,
    at: &mut Position,
    arena: &Arena,
    opened: &mut Option<PlayerId>,
) {
    let is_open = *opened == Some(player.id);
    ui.horizontal(|ui| {
        if picture_button(ui, *player, *at, is_open).clicked() {
            *opened = (!is_open).then_some(player.id);
            ui.request_repaint();
        }
        // In a puzzle the others never act, so their capacities have no effect.
        if is_open || arena.hero.is_none_or(|hero| hero == player.id) {
            capacity_fields(ui, player);
        } else {
            ui.weak(tr!("Stands still"));
        }
    });
    if is_open {
        details(ui, player, at, arena);
        ui.add_space(4.0);
    }
}

/// Returns the name and the meaning of each capacity.
fn capacities() -> [(Text, Text); 3] {
    [
        (tr!("Skates"), tr!("Patins: the steps that a dash adds")),
        (tr!("Bomb"), tr!("Bomba: the range of planted bombs")),
        (tr!("Throw"), tr!("Arremesso: the cells that a thrown bomb flies")),
    ]
}

fn capacity_titles(ui: &mut Ui) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
    let gap = ui.spacing().item_spacing.x;
    let step = (row.width() - PICTURE_WIDTH) / 3.0;
    let mut left = row.left() + PICTURE_WIDTH + gap;
    for (title, _) in capacities() {
        let room = row.with_min_x(left).with_max_x(left + step - gap);
        let ink = theme::palette(ui).text_weak;
        Caption::new(title, FontId::proportional(12.0), ink).paint(ui.painter(), room);
        left += step;
    }
}

fn capacity_fields(ui: &mut Ui, player: &mut Player) {
    let id = player.id;
    let values = [&mut player.skates, &mut player.bomb, &mut player.throw];
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for ((ui, value), (label, meaning)) in columns.iter_mut().zip(values).zip(capacities()) {
            let field = widgets::number(ui, value, 0..=Arena::SIZES.max_side as u32);
            name_field(field.on_hover_text(meaning), label, id);
        }
    });
}

fn name_field(field: Response, label: impl Into<Text>, id: PlayerId) {
    field.accessible_name(tr!("{label} of player {id}", label = label.into(), id));
}

fn picture_button(ui: &mut Ui, player: Player, at: Position, is_open: bool) -> Response {
    let size = vec2(PICTURE_WIDTH, theme::control(ui));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    button::describe(&response, tr!("Details of player {id}", id = player.id), Some(is_open));
    let (palette, painter) = (theme::palette(ui), ui.painter());
    if response.hovered() {
        painter.rect_filled(rect, RADIUS, palette.hovered);
    }
    button::focus_ring(ui, &response);
    let caret = Icon(if is_open { "caret-down" } else { "caret-right" });
    caret.paint(painter, rect.left_center() + vec2(9.0, 0.0), 12.0, palette.text_weak);
    paint_item(painter, rect.right_center() - vec2(17.0, 0.0), CONTROL, Some(&player.into()));
    response.on_hover_text(whereabouts(player, at))
}

fn whereabouts(player: Player, at: Position) -> Text {
    let way = Compass(player.facing).word();
    tr!("Player {id} at {at}, facing {way}", id = player.id, at, way)
}

fn details(ui: &mut Ui, player: &mut Player, at: &mut Position, arena: &Arena) {
    let id = player.id;
    ui.horizontal(|ui| {
        ui.weak(tr!("Faces"));
        let option = |way: Direction| {
            let arrow = Text::verbatim(['↑', '→', '↓', '←'][way as usize]);
            (way, Text::join([arrow, Compass(way).shown_letter()], " "))
        };
        widgets::choice(ui, &mut player.facing, &Direction::ALL.map(option));
    });
    ui.columns_const(|[first, places @ ..]: &mut [Ui; 3]| {
        widgets::note(first, tr!("Id"));
        let menu = widgets::dropdown(("id", id)).width(first.available_width());
        let shown = menu.selected_text(id.to_string()).show_ui(first, |ui| {
            for other in 1..=MAX_PLAYERS {
                ui.selectable_value(&mut player.id, other, tr!("Id {id}", id = other));
            }
        });
        name_field(shown.response, tr!("Id"), id);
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
            name_field(widgets::number_with_gaps(ui, value, 0..=count - 1, has_room), label, id);
        }
    });
}

/// Shows the card of a player in a game, and returns whether it was clicked.
pub fn playing(ui: &mut Ui, at: Position, player: Player, is_acting: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click());
    let Player { id, skates, bomb, throw, .. } = player;
    let capacities = tr!("Skates {skates} · Bomb {bomb} · Throw {throw}", skates, bomb, throw);
    let spoken = Text::join([whereabouts(player, at), capacities.clone()], ". ");
    button::describe(&response, spoken, Some(is_acting));
    let (palette, painter) = (theme::palette(ui), ui.painter_at(rect));
    let fill = if is_acting { theme::selected_fill(palette) } else { palette.raised };
    painter.rect_filled(rect, RADIUS, fill);
    button::focus_ring(ui, &response);
    paint_item(&painter, rect.left_center() + vec2(22.0, 0.0), 30.0, Some(&player.into()));
    for (text, rise, ink) in [
        (tr!("player {id}", id).capitalised(), -8.0, palette.text_strong),
        (capacities, 8.0, palette.text),
    ] {
        let room = rect.with_min_x(rect.left() + 46.0).shrink2(vec2(0.0, 13.0));
        Caption::new(text, FontId::proportional(12.0), ink)
            .paint(&painter, room.translate(vec2(0.0, rise)));
    }
    response.on_hover_text(whereabouts(player, at)).clicked()
}
