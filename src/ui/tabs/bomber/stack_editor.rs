//! Edits the selected stack. It may break the rules, and each item that does says why.

use egui::{
    CursorIcon, Frame, Id, Label, LayerId, Margin, Order, Rect, Response, RichText, Sense,
    StrokeKind, Ui, UiBuilder, vec2,
};

use super::slots::{self, Slot};
use super::table::POP;
use crate::core::bomber::{Arena, Fault, Gift, Item, SLOTS, Stack, Symbol};
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::language::{Argument, tr};
use crate::ui::commands::when;
use crate::ui::document::Document;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{self, Emphasis, button};

/// The tray offers these, and then the next free player.
const TRAY: [Symbol; 6] = [
    Symbol::Grass,
    Symbol::Gift(Gift::Skates),
    Symbol::Gift(Gift::Throw),
    Symbol::Stone,
    Symbol::Wall,
    Symbol::Bomb,
];
const TRAY_GAP: f32 = 4.0;

enum Edit {
    Insert(usize, Item),
    Remove(usize),
    Reorder { from: usize, to: usize },
    Mend(Stack),
}

impl Edit {
    fn apply(self, document: &mut Document<Arena>, at: Position) {
        let stack = document.level().piece(at);
        let (step, edited) = match self {
            Self::Insert(slot, item) => {
                (tr!("Add {item}", item = item.symbol()), stack.inserted(slot, item))
            }
            Self::Remove(slot) => {
                (tr!("Remove {item}", item = stack.items()[slot].symbol()), stack.removed(slot))
            }
            Self::Reorder { from, to } => (tr!("Reorder a stack"), stack.reordered(from, to)),
            Self::Mend(result) => (tr!("Mend a stack"), result),
        };
        document.edit(step, |arena| arena.put(at, edited));
    }
}

pub fn commands(shell: &mut Shell, document: &mut Document<Arena>, at: Position) {
    let height = document.level().stacks()[at].items().len();
    if shell.offer(&POP, when(height > 0, &tr!("A hole has nothing to pop"))) {
        Edit::Remove(height - 1).apply(document, at);
    }
}

pub fn show(ui: &mut Ui, document: &mut Document<Arena>, at: Position) {
    let stack = document.level().piece(at);
    widgets::note(ui, tr!("Add an item to try the rules. Drag to reorder."));
    // The tray is above the slots, so that it stays in place when a rule appears among them.
    let tray = tray(ui, document.level(), at);
    let mut edit = None;
    let slots = slots::show_with(ui, &stack, at, Sense::DRAG, |ui, slot, row| {
        if remove_button(ui, slot, row).clicked() {
            edit = Some(Edit::Remove(slot));
        }
        if let Some(result) = rule_and_mend(ui, &stack, slot) {
            edit = Some(Edit::Mend(result));
        }
    });
    for (from, (item, slot)) in stack.items().iter().zip(&slots).enumerate() {
        let on_drop = |to: Option<usize>| {
            Some(to.map_or(Edit::Remove(from), |to| Edit::Reorder { from, to }))
        };
        edit = edit.or(follow_drag(ui, &slot.row, item, &slots, on_drop));
    }
    for (item, source) in tray {
        let on_drop = |to: Option<usize>| Some(Edit::Insert(to?, item.clone()));
        edit = edit.or(follow_drag(ui, &source, &item, &slots, on_drop));
        if source.clicked() {
            edit = Some(Edit::Insert(stack.slot_for(&item), item));
        }
    }
    if let Some(edit) = edit {
        edit.apply(document, at);
        ui.request_repaint();
    }
}

fn remove_button(ui: &mut Ui, slot: usize, row: Rect) -> Response {
    let corner = row.with_min_x(row.right() - 32.0).shrink2(vec2(0.0, 3.0));
    let mut corner = ui.new_child(UiBuilder::new().max_rect(corner));
    button::icon(&mut corner, Icon("x"), tr!("Remove slot {slot}", slot = slot + 1), None)
}

/// Shows the rule that the item in `slot` breaks. Returns the mended stack if the user asks for it.
fn rule_and_mend(ui: &mut Ui, stack: &Stack, slot: usize) -> Option<Stack> {
    let (fault, mend) = stack.fault_at(slot).zip(stack.mend_at(slot))?;
    let shown = Frame::new().inner_margin(Margin { top: 2, ..Margin::same(8) }).show(ui, |ui| {
        let rule = RichText::from(widgets::full_sentence(fault.to_text())).size(12.0);
        ui.add(Label::new(rule.color(theme::palette(ui).text_strong)).wrap());
        ui.add_space(4.0);
        let label = mend.to_text().capitalised();
        ui.vertical_centered_justified(|ui| button::plain(ui, label, Emphasis::Normal)).inner
    });
    let outcome = tr!("This leaves {stack}.", stack = mend.result.in_words());
    shown.inner.on_hover_text(outcome).clicked().then_some(mend.result)
}

/// Shows the items that can be added to the stack at `at`, and returns each with its button.
fn tray(ui: &mut Ui, arena: &Arena, at: Position) -> Vec<(Item, Response)> {
    let has_room = arena.stacks()[at].items().len() < SLOTS;
    let gaps = TRAY.len() as f32;
    let width = ((ui.available_width() - gaps * TRAY_GAP) / (gaps + 1.0)).floor();
    let symbols = TRAY.into_iter().chain(arena.free_id().map(Symbol::Player));
    let shown = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = TRAY_GAP;
        let offer = |symbol| {
            let item = arena.item_for_cell(at, symbol);
            let button = ui.add_enabled(has_room, |ui: &mut Ui| tray_button(ui, &item, width));
            (item, button.on_disabled_hover_text(widgets::full_sentence(Fault::TooTall.to_text())))
        };
        symbols.map(offer).collect()
    });
    shown.inner
}

fn tray_button(ui: &mut Ui, item: &Item, width: f32) -> Response {
    let size = vec2(width, theme::control(ui) + 4.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    let (palette, symbol) = (theme::palette(ui), item.symbol());
    button::describe(&response, tr!("Add {item}", item = symbol), None);
    let fill = if response.hovered() { palette.hovered } else { palette.raised };
    ui.painter().rect_filled(rect, RADIUS, fill);
    button::focus_ring(ui, &response);
    slots::paint_item(ui.painter(), rect.center(), 23.0, Some(item));
    response.on_hover_text(tr!(
        "Click to add {item}, or drag it to a slot. It may stand {rule}.",
        item = symbol.with_article(),
        rule = symbol.rule()
    ))
}

/// Shows a dragged item and its target, and returns the edit once it is dropped. `on_drop` gets the
/// slot under the pointer.
fn follow_drag(
    ui: &Ui,
    source: &Response,
    item: &Item,
    slots: &[Slot],
    on_drop: impl Fn(Option<usize>) -> Option<Edit>,
) -> Option<Edit> {
    if source.hovered() {
        ui.set_cursor_icon(CursorIcon::Grab);
    }
    if !source.dragged() && !source.drag_stopped() {
        return None;
    }
    let pointer = source.interact_pointer_pos()?;
    let target = slots.iter().position(|slot| slot.area.contains(pointer));
    let edit = on_drop(target);
    let palette = theme::palette(ui);
    let above = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged item")));
    if let Some(slot) = target {
        let outline = (1.5, palette.accent);
        ui.painter().rect_stroke(slots[slot].area, RADIUS, outline, StrokeKind::Inside);
    } else if edit.is_some() {
        Icon("trash").paint(&above, pointer + vec2(26.0, 0.0), 16.0, palette.error);
    }
    slots::paint_item(&above, pointer, 30.0, Some(item));
    ui.set_cursor_icon(CursorIcon::Grabbing);
    edit.filter(|_| source.drag_stopped())
}
