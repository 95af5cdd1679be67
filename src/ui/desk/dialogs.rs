//! The system's file dialogs that are open. None can be closed from here, so each is heard out.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};

use egui::Context;

use super::{Desk, Then};
use crate::ui::shell::Shell;

pub type OpenDialog = Pin<Box<dyn Future<Output = Then>>>;

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl Desk {
    pub(super) fn after_dialog<T: 'static>(
        &mut self,
        dialog: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, &mut Shell, T) + 'static,
    ) {
        self.dialogs.push(Box::pin(async {
            let answer = dialog.await;
            Box::new(|desk: &mut Self, shell: &mut Shell| then(desk, shell, answer)) as Then
        }));
        self.ctx.request_repaint();
    }

    /// Gives what follows from a dialog that has been answered.
    pub(super) fn poll_dialogs(&mut self) -> Option<Then> {
        for index in 0..self.dialogs.len() {
            let waker = Waker::from(Arc::new(Repaint(self.ctx.clone())));
            let mut context = std::task::Context::from_waker(&waker);
            if let Poll::Ready(then) = self.dialogs[index].as_mut().poll(&mut context) {
                drop(self.dialogs.remove(index));
                return Some(then);
            }
        }
        None
    }
}
