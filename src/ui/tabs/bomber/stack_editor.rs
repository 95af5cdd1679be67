//! Edits the selected stack: items are dragged into it, within it and out of it.

use egui::{CursorIcon, Id, LayerId, Order, Response, Sense, StrokeKind, Ui, UiBuilder, vec2};

use super::slots;
use super::table::POP;
use crate::core::bomber::{Arena, Fault, Gift, Item, Stack, Symbol};
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::commands::when;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::theme::{self, CONTROL, Icon, RADIUS};
use crate::ui::widgets::{self, Emphasis, Tone, button};

#[derive(Default)]
pub struct StackEditor {
    /// The rule that the last edit would have broken, and the cell and revision that it was for.
    refused: Option<(Fault, Position, u64)>,
}

enum Edit {
    Insert(usize, Item),
    Remove(usize),
    Reorder { from: usize, to: usize },
}

impl Edit {
    fn applied_to(&self, stack: &Stack) -> Result<Stack, Fault> {
        match *self {
            Self::Insert(slot, ref item) => stack.inserted(slot, item.clone()),
            Self::Remove(slot) => stack.removed(slot),
            Self::Reorder { from, to } => stack.reordered(from, to),
        }
    }

    fn step_name(&self, stack: &Stack) -> Text {
        match self {
            Self::Insert(_, item) => tr!("Push {item}", item = item.symbol()),
            Self::Remove(slot) => tr!("Remove {item}", item = stack.items()[*slot].symbol()),
            Self::Reorder { .. } => tr!("Reorder a stack"),
        }
    }
}

impl StackEditor {
    pub fn commands(&mut self, shell: &mut Shell, document: &mut Document<Arena>, at: Position) {
        let height = document.level().stacks()[at].items().len();
        if shell.offer(&POP, when(height > 0, &tr!("A hole has nothing to pop"))) {
            self.apply(document, at, &Edit::Remove(height - 1));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        document: &mut Document<Arena>,
        at: Position,
    ) {
        let stack = document.level().piece(at);
        let slots = slots::show(ui, &stack, at, Sense::DRAG);
        let mut edit = None;
        for (from, (item, slot)) in stack.items().iter().zip(&slots).enumerate() {
            let on_drop = |to: Option<usize>| {
                Some(to.map_or(Edit::Remove(from), |to| Edit::Reorder { from, to }))
            };
            edit = edit.or(follow_drag(ui, slot, item, &stack, &slots, on_drop));
            let corner = slot.rect.with_min_x(slot.rect.right() - 32.0).shrink2(vec2(0.0, 3.0));
            let mut corner = ui.new_child(UiBuilder::new().max_rect(corner));
            if button::icon(
                &mut corner,
                Icon("x"),
                tr!("Remove slot {slot}", slot = from + 1),
                None,
            )
            .clicked()
            {
                edit = Some(Edit::Remove(from));
            }
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let terrain = [
                Symbol::Grass,
                Symbol::Gift(Gift::Skates),
                Symbol::Gift(Gift::Throw),
                Symbol::Stone,
                Symbol::Bomb,
            ];
            for symbol in terrain.into_iter().chain(document.level().free_id().map(Symbol::Player))
            {
                let item = document.level().item_for(symbol);
                let source = tray_item(ui, &item);
                let on_drop = |to: Option<usize>| Some(Edit::Insert(to?, item.clone()));
                let pushed =
                    source.clicked().then(|| Edit::Insert(stack.items().len(), item.clone()));
                edit = edit
                    .take()
                    .or(follow_drag(ui, &source, &item, &stack, &slots, on_drop))
                    .or(pushed);
            }
            shell.labelled_button(ui, &POP, tr!("Pop"), Emphasis::Normal);
        });
        if let Some(edit) = edit {
            self.apply(document, at, &edit);
            ui.request_repaint();
        }
        self.refused
            .take_if(|&mut (_, cell, revision)| (cell, revision) != (at, document.revision()));
        if let Some((fault, ..)) = self.refused {
            widgets::callout(ui, Tone::Warning, tr!("Refused: {cause}.", cause = fault));
        }
    }

    fn apply(&mut self, document: &mut Document<Arena>, at: Position, edit: &Edit) {
        let stack = document.level().piece(at);
        match edit.applied_to(&stack) {
            Ok(edited) => document.edit(edit.step_name(&stack), |arena| arena.put(at, edited)),
            Err(fault) => self.refused = Some((fault, at, document.revision())),
        }
    }
}

fn tray_item(ui: &mut Ui, item: &Item) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(28.0, CONTROL + 2.0), Sense::click_and_drag());
    let (palette, symbol) = (theme::palette(ui), item.symbol());
    button::describe(&response, tr!("Push {item}", item = symbol), None);
    ui.painter().rect_filled(
        rect,
        RADIUS,
        if response.hovered() { palette.hovered } else { palette.raised },
    );
    button::focus_ring(ui, &response);
    slots::paint_item(ui.painter(), rect.center(), 23.0, Some(item));
    response.on_hover_text(tr!(
        "Click to push {item}, or drag it to a slot. It may stand {rule}.",
        item = symbol.with_article(),
        rule = symbol.rule()
    ))
}

/// Shows a dragged item and whether its target accepts it, and returns the edit once it is dropped.
/// `on_drop` gets the slot under the pointer.
fn follow_drag(
    ui: &Ui,
    source: &Response,
    item: &Item,
    stack: &Stack,
    slots: &[Response],
    on_drop: impl Fn(Option<usize>) -> Option<Edit>,
) -> Option<Edit> {
    if source.hovered() {
        ui.set_cursor_icon(CursorIcon::Grab);
    }
    let pointer =
        source.interact_pointer_pos().filter(|_| source.dragged() || source.drag_stopped())?;
    let target = slots.iter().position(|slot| slot.rect.contains(pointer));
    let edit = on_drop(target);
    let palette = theme::palette(ui);
    let is_allowed = edit.as_ref().is_some_and(|edit| edit.applied_to(stack).is_ok());
    let above = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged item")));
    if let Some(slot) = target {
        let colour = if is_allowed { palette.accent } else { palette.error };
        ui.painter().rect_stroke(slots[slot].rect, RADIUS, (1.5, colour), StrokeKind::Inside);
    } else if is_allowed {
        Icon("trash").paint(&above, pointer + vec2(26.0, 0.0), 16.0, palette.error);
    }
    slots::paint_item(&above, pointer, 30.0, Some(item));
    ui.set_cursor_icon(CursorIcon::Grabbing);
    edit.filter(|_| source.drag_stopped())
}
