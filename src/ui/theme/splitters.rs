//! egui gives the edge of a panel an English name for screen readers. This translates it.

use egui::accesskit::Role;
use egui::{Context, FullOutput, Plugin};

use crate::language::tr;

pub struct SplitterNames;

impl Plugin for SplitterNames {
    fn debug_name(&self) -> &'static str {
        "splitter names"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let updates = output.platform_output.accesskit_update.iter_mut();
        for (_, node) in updates.flat_map(|update| &mut update.nodes) {
            if node.role() == Role::Splitter {
                node.set_label(String::from(tr!("Resize panel")));
            }
        }
    }
}
