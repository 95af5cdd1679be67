//! What a tab is, and what the window lends to it: commands, the status bar, notices and files.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Response, Ui};

use crate::core::level::{self, AnyLevel, Header};
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};
use crate::ui::commands::{Availability, Command, Offer, Offers, general, when};
use crate::ui::platform::{self, Data};
use crate::ui::stamps::Stamps;
use crate::ui::theme;
use crate::ui::widgets::{Emphasis, button, notices::Notices};

pub trait Tab {
    /// Offers the commands that make sense now, and runs the one that is chosen. It is called once
    /// for each key or choice, and once more before [`Self::show`].
    fn commands(&mut self, shell: &mut Shell);

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Another tab is taking its place: drags end, and games and playback pause.
    fn leave(&mut self);

    fn floating_paste(&mut self) -> Option<&mut dyn FloatingPaste> {
        None
    }
}

/// Pasted cells that are on screen, but not yet part of the level.
pub trait FloatingPaste {
    /// Makes them part of the level, where they are shown.
    fn put_down(&mut self);

    fn discard(&mut self);
}

/// Writes a file's content, on a thread of its own.
pub type Content = Arc<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

/// The name to suggest for a file.
#[derive(Clone)]
pub enum FileName {
    Whole(String),
    /// The name is that of the level's own file, with this ending.
    Ending(&'static str),
}

/// Draws the fields of a form for slides. It returns what they ask for, if that can be made.
pub type SlidesForm = Box<dyn FnMut(&mut Ui) -> Option<PictureSubject>>;

/// What only the window can do for a tab.
pub enum Request {
    /// Ask where to save a file, then write it there.
    Write {
        name: FileName,
        content: Content,
    },
    /// Ask for a file, whose path [`Shell::picked`] then gives for the same command.
    Pick(&'static Command),
    PickSeveral(&'static Command),
    PickFolder(&'static Command),
    /// Ask for the path of a file that the tab will write by itself, and suggest this name.
    PickNew(&'static Command, String),
    /// Ask how and where to save a picture. The header is that of the level that it shows.
    Picture(Box<(Header, PictureSubject)>),
    /// Ask for slides with the tab's own form, then save them. The header is that of their level.
    Slides(Header, SlidesForm),
    /// Open it as a new file.
    Open(Box<level::Content>),
    /// Add it to the pack that the level on screen is in, or else open it as a new file.
    AddLevel(Box<AnyLevel>),
    /// Undo or redo up to this step of the history of the file on screen.
    GoToStep(usize),
}

/// The status bar's texts. They last for one frame.
#[derive(Default)]
pub struct Status {
    /// What the mouse and keys do now.
    pub hint: Text,
    /// The hovered cell, the board's size and the zoom.
    pub figures: Vec<Text>,
    /// The bar of a lecture shows this.
    pub caption: Text,
    /// A screen that shows something other than the open file gives the window this title.
    pub subject: Option<Text>,
}

pub struct Shell {
    pub ctx: Context,
    pub offers: Offers,
    pub status: Status,
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub grid_lines: bool,
    /// The user's choice between the whole tool column and the rail. Else the screen decides.
    pub wide_tools: Option<bool>,
    /// Where scores and the like are kept, if there is such a place.
    pub data: Option<Data>,
    pub stamps: Stamps,
    pub(super) picked: Option<(&'static Command, Vec<PathBuf>)>,
}

impl Shell {
    pub fn new(ctx: &Context, data: Option<Data>) -> Self {
        Self {
            ctx: ctx.clone(),
            offers: Offers::default(),
            status: Status::default(),
            notices: Notices::default(),
            requests: Vec::new(),
            grid_lines: true,
            wide_tools: None,
            stamps: Stamps::load(ctx, data.clone()),
            data,
            picked: None,
        }
    }

    /// Lists a command for now, and says whether the user has just chosen it.
    pub fn offer(&mut self, command: &'static Command, availability: Availability) -> bool {
        self.offers.offer(Offer { command, availability, is_on: None })
    }

    /// Like [`Self::offer`], for a switch or one of several choices.
    pub fn offer_switch(
        &mut self,
        command: &'static Command,
        availability: Availability,
        is_on: bool,
    ) -> bool {
        self.offers.offer(Offer { command, availability, is_on: Some(is_on) })
    }

    /// Offers a switch that only flips `is_on`.
    pub fn toggle(&mut self, command: &'static Command, is_on: &mut bool) {
        *is_on ^= self.offer_switch(command, Ok(()), *is_on);
    }

    /// Runs a command before any further key, as if its own key were pressed.
    pub fn choose(&mut self, command: &'static Command) {
        self.offers.choose(command);
        self.ctx.request_repaint();
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.ctx.request_repaint();
    }

    /// Takes the answer to a [`Request::Pick`].
    pub fn picked(&mut self, command: &Command) -> Option<PathBuf> {
        self.all_picked(command)?.pop()
    }

    /// Like [`Self::picked`]. For [`general::OPEN`], it gives the programs that were opened or dropped.
    pub fn all_picked(&mut self, command: &Command) -> Option<Vec<PathBuf>> {
        self.picked.take_if(|(asker, _)| *asker == command).map(|(_, paths)| paths)
    }

    /// Shows a sentence for a few seconds.
    pub fn notify(&mut self, text: impl Into<Text>) {
        self.notices.show(&self.ctx, text.into());
    }

    /// Offers to copy the share code that `code` makes, by itself or in a link.
    pub fn offer_to_share(&mut self, availability: Availability, code: impl FnOnce() -> String) {
        let has_address =
            when(platform::IS_BROWSER, &tr!("Only the page in a browser has an address"));
        let wants_code = self.offer(&general::COPY_CODE, availability);
        let wants_link = self.offer(&general::COPY_LINK, has_address.and(availability));
        if !wants_code && !wants_link {
            return;
        }
        let address = wants_link.then(platform::page_address).flatten();
        self.ctx.copy_text(format!("{}{}", address.as_deref().unwrap_or_default(), code()));
        self.notify(match address {
            Some(address) if address.starts_with("file:") => tr!(
                "The link is copied. It leads to this computer's file, so others need the share code."
            ),
            Some(_) => tr!("The link is copied."),
            None => tr!("The share code is copied. Pasting it into gridsmith opens it."),
        });
    }

    pub fn request_picture(&mut self, header: &Header, subject: PictureSubject) {
        self.request(Request::Picture(Box::new((header.clone(), subject))));
    }

    pub fn hint(&mut self, text: impl Into<Text>) {
        self.status.hint = text.into();
    }

    /// Says in a lecture what the panels that it hides would have said.
    pub fn caption(&mut self, text: impl FnOnce() -> Text) {
        if theme::is_lecture(&self.ctx) {
            self.status.caption = text();
        }
    }

    /// Shows a command's button, with its icon and label.
    pub fn button(&mut self, ui: &mut Ui, command: &'static Command) -> Response {
        self.labelled_button(ui, command, &command.label, Emphasis::Normal)
    }

    /// Like [`Self::button`], over the available width.
    pub fn wide_button(&mut self, ui: &mut Ui, command: &'static Command) {
        ui.vertical_centered_justified(|ui| self.button(ui, command));
    }

    /// Shows two commands' buttons with short texts, side by side over the available width.
    pub fn button_pair(&mut self, ui: &mut Ui, pair: [(&'static Command, Text); 2]) {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, (command, text)) in columns.iter_mut().zip(pair) {
                ui.vertical_centered_justified(|ui| {
                    self.labelled_button(ui, command, text, Emphasis::Normal)
                });
            }
        });
    }

    /// Shows the button of the main thing to do.
    pub fn primary_button(&mut self, ui: &mut Ui, command: &'static Command) -> Response {
        self.labelled_button(ui, command, &command.label, Emphasis::Primary)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, command: &'static Command) -> Response {
        self.labelled_button(ui, command, Text::EMPTY, Emphasis::Quiet)
    }

    /// Shows a command's button with a shorter text. Its accessible name is still the label.
    pub fn labelled_button(
        &mut self,
        ui: &mut Ui,
        command: &'static Command,
        text: impl Into<Text>,
        emphasis: Emphasis,
    ) -> Response {
        let offer = self.offers.find(command);
        let availability = offer.map_or(Err(&tr!("Not available now")), |offer| offer.availability);
        let is_on = offer.and_then(|offer| offer.is_on);
        let response =
            button::command(ui, Offer { command, availability, is_on }, &text.into(), emphasis);
        if response.clicked() {
            self.choose(command);
        }
        response
    }
}
