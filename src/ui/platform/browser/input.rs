//! Adds what `page/input.js` has gathered to a frame's input.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;

use egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use egui::{Context, Event, MouseWheelSource, MouseWheelUnit, RawInput};
use serde::Deserialize;

use super::host;
use crate::language::tr;
use crate::ui::platform::WorkTracker;

#[derive(Deserialize)]
enum Arrival {
    File(PathBuf),
    Paste(String),
    /// The user clicked a control's accessible mirror.
    Click(String),
    ClipboardRefused,
    StorageFull,
    StorageRefused,
}

pub fn complete(ctx: &Context, input: &mut RawInput) {
    input.viewports.entry(input.viewport_id).or_default().fullscreen = Some(host::is_full_screen());
    for event in &mut input.events {
        if let Event::MouseWheel { unit, delta, source, .. } = event
            && let Some(notch) = host::wheel_notch_size()
        {
            (*source, *unit) = (MouseWheelSource::Wheel, MouseWheelUnit::Line);
            *delta /= notch;
        }
    }
    let Some(arrivals) = host::take_arrivals() else { return };
    for arrival in serde_json::from_str::<Vec<_>>(&arrivals).expect("the page wrote them") {
        match arrival {
            Arrival::File(path) => input.dropped_files.push(Arc::new(Dropped(path))),
            Arrival::Paste(text) => input.events.push(Event::Paste(text.replace("\r\n", "\n"))),
            Arrival::Click(id) => input.events.extend(id.parse().map(click)),
            Arrival::ClipboardRefused => WorkTracker::of(ctx).notify(tr!(
                "The browser keeps the clipboard from this page. The keys for Copy and Paste still work."
            )),
            Arrival::StorageFull => WorkTracker::of(ctx).notify(tr!(
                "The browser's storage is full, so unsaved work will not outlive this page. Save it to a file."
            )),
            Arrival::StorageRefused => WorkTracker::of(ctx).notify(tr!(
                "The browser lets this page store nothing, so unsaved work will not outlive it. Save it to a file."
            )),
        }
    }
}

fn click(id: u64) -> Event {
    Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id),
        data: None,
    })
}

/// A file that is already on the page's disk.
#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes_async(&self) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, String>> + '_>> {
        Box::pin(async { super::disk::read(&self.0).await.map_err(|problem| problem.to_string()) })
    }
}
