//! Describes egui's controls to `page/mirror.js`, since eframe drops them in a browser.

use std::collections::{BTreeMap, HashMap};

use egui::accesskit::{Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

/// A text field may hold a megabyte.
const LONGEST_TEXT: usize = 2_000;

#[derive(Serialize)]
struct Control<'a> {
    /// The id is a string, since JavaScript's numbers are too short for it.
    id: String,
    text: &'a str,
    attributes: BTreeMap<&'static str, &'a str>,
    /// Left, top, width and height, in the page's pixels.
    rect: [i32; 4],
}

/// Returns the controls as JSON, in reading order.
pub fn describe(update: &TreeUpdate, zoom: f32) -> String {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, it)| (*id, it)).collect();
    let mut waiting: Vec<_> = update.tree.iter().map(|tree| (tree.root, false)).collect();
    let mut controls = Vec::new();
    while let Some((id, is_in_menu)) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        let is_in_menu = is_in_menu || node.role() == Role::Menu;
        waiting.extend(node.children().iter().rev().map(|&child| (child, is_in_menu)));
        let labels = node.labelled_by().iter().filter_map(|label| nodes.get(label)?.value());
        let name = node.label().into_iter().chain(labels).next();
        let role =
            if is_in_menu && node.role() == Role::Button { Role::MenuItem } else { node.role() };
        controls.extend(control(id, node, role, name, zoom));
    }
    serde_json::to_string(&controls).expect("they are strings and numbers")
}

fn control<'a>(
    id: NodeId,
    node: &'a Node,
    role: Role,
    name: Option<&'a str>,
    zoom: f32,
) -> Option<Control<'a>> {
    let (bounds, mut attributes) = (node.bounds()?, BTreeMap::new());
    let text = if let Some(role) = aria_role(role) {
        attributes.insert("role", role);
        attributes.extend(name.map(|name| ("aria-label", name)));
        attributes.extend(node.is_disabled().then_some(("aria-disabled", "true")));
        let state = if role == "button" { "aria-pressed" } else { "aria-checked" };
        let is_on = node.toggled().map(|toggled| toggled == Toggled::True);
        attributes.extend(is_on.map(|is_on| (state, if is_on { "true" } else { "false" })));
        node.value().unwrap_or_default()
    } else {
        node.value().or(name).filter(|_| role != Role::TextRun)?
    };
    let rect = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
    Some(Control {
        id: id.0.to_string(),
        text: &text[..text.floor_char_boundary(LONGEST_TEXT)],
        attributes,
        rect: rect.map(|points| (points as f32 * zoom).round() as i32),
    })
}

fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button | Role::DisclosureTriangle => "button",
        Role::CheckBox => "checkbox",
        Role::Switch => "switch",
        Role::RadioButton => "radio",
        Role::ComboBox => "combobox",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::SpinButton => "spinbutton",
        Role::Slider => "slider",
        Role::ProgressIndicator => "progressbar",
        Role::Image | Role::Canvas => "img",
        Role::Link => "link",
        Role::Tab => "tab",
        Role::MenuItem => "menuitem",
        Role::ListItem => "listitem",
        Role::ListBoxOption => "option",
        Role::Dialog => "dialog",
        Role::Alert => "alert",
        Role::Status => "status",
        _ => return None,
    })
}
