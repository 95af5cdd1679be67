//! The system's file dialogs. None can be closed from here, so each is heard out.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};

use egui::Context;

use super::Then;
use crate::ui::platform::{FileAnswer, FileDialog, FileQuestion};

pub struct Dialogs {
    system: Option<FileDialog>,
    open: Vec<Pin<Box<dyn Future<Output = Then>>>>,
}

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl Dialogs {
    pub fn new(system: Option<FileDialog>) -> Self {
        Self { system, open: Vec::new() }
    }

    /// Says whether this machine has a dialog to try.
    pub fn ask(
        &mut self,
        ctx: &Context,
        question: FileQuestion,
        then: impl FnOnce(FileAnswer) -> Then + 'static,
    ) -> bool {
        let Some(system) = &self.system else { return false };
        let answer = system(question);
        self.wait_for(ctx, async move { then(answer.await) });
        true
    }

    /// Keeps a dialog, which gives what follows from its answer.
    pub fn wait_for(&mut self, ctx: &Context, dialog: impl Future<Output = Then> + 'static) {
        self.open.push(Box::pin(dialog));
        ctx.request_repaint();
    }

    /// Gives what follows from a dialog that has been answered.
    pub fn poll(&mut self, ctx: &Context) -> Option<Then> {
        for index in 0..self.open.len() {
            let waker = Waker::from(Arc::new(Repaint(ctx.clone())));
            let mut context = std::task::Context::from_waker(&waker);
            if let Poll::Ready(then) = self.open[index].as_mut().poll(&mut context) {
                drop(self.open.remove(index));
                return Some(then);
            }
        }
        None
    }
}
