//! How a course grades: which tests count, and what they are worth.

use std::path::PathBuf;
use std::time::Duration;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::CHOOSE_TESTS;
use super::setup::name_of;
use crate::core::grading::Weights;
use crate::language::{Text, tr};
use crate::ui::platform::IS_BROWSER;
use crate::ui::shell::Shell;
use crate::ui::theme::Icon;
use crate::ui::widgets::{self, Tone, button};

const LONGEST_FIELD: usize = 500;

/// Each of these is a flag of the `grade` commands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub task: String,
    pub tests: Option<PathBuf>,
    pub cflags: String,
    pub first_frame: bool,
    pub thin: bool,
    pub predicate: String,
    seconds: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            task: String::new(),
            tests: None,
            cflags: String::new(),
            first_frame: false,
            thin: false,
            predicate: "caminho".into(),
            seconds: 2,
        }
    }
}

impl Options {
    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.seconds.max(1).into())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, is_compiled: bool) {
        text_row(ui, &tr!("Task's folder"), &mut self.task, "task06");
        if !is_compiled {
            text_row(ui, &tr!("Predicate"), &mut self.predicate, "caminho");
        } else if !IS_BROWSER {
            text_row(ui, &tr!("Compiler's flags"), &mut self.cflags, "-std=c99");
        }
        widgets::row(ui, tr!("Time for a run"), |ui| {
            widgets::amount(ui, &mut self.seconds, 1..=3600, |n| tr!("{n} s", n));
        });
        if !is_compiled {
            return;
        }
        widgets::switch(ui, &mut self.first_frame, tr!("Accept a frame before the first FRUTA"));
        widgets::switch(ui, &mut self.thin, tr!("Test one row and one column too"));
        let Some(name) = self.tests.as_deref().map(name_of) else {
            shell.wide_button(ui, &CHOOSE_TESTS);
            return;
        };
        widgets::row(ui, tr!("Course's tests"), |ui| {
            if button::icon(ui, Icon("x"), tr!("Leave the course's tests out"), None).clicked() {
                self.tests = None;
            }
            ui.add(egui::Label::new(name).truncate());
        });
    }
}

/// The field has a line to itself, since a course's flags are long.
fn text_row(ui: &mut Ui, label: &Text, text: &mut String, example: &str) {
    ui.weak(label);
    ui.add_space(-4.0);
    let example = tr!("such as {example}", example);
    let field = widgets::text_field(ui, text).id_salt(label).hint_text(example);
    ui.add(field.char_limit(LONGEST_FIELD).desired_width(f32::INFINITY)).accessible_name(label);
}

/// The points for each part, as they are typed. They need no new grading.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Points {
    gives_marks: bool,
    fields: Vec<String>,
}

impl Points {
    /// Fills in the `usual` points, unless there is a field for each part already.
    pub fn or_usual(mut self, usual: &[&str]) -> Self {
        if self.fields.len() != usual.len() {
            self.fields = usual.iter().map(|&it| it.into()).collect();
        }
        self
    }

    /// Either decimal mark is taken, and an empty field is worth nothing.
    pub fn weights(&self) -> Option<Weights> {
        let number = |field: &String| format!("0{}", field.trim().replace(',', "."));
        let numbers: Vec<_> = self.fields.iter().map(number).collect();
        if self.gives_marks { numbers.join(",").parse().ok() } else { None }
    }

    pub fn are_usable(&self) -> bool {
        !self.gives_marks || self.weights().is_some()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::switch(ui, &mut self.gives_marks, tr!("Give marks"));
        if !self.gives_marks {
            return;
        }
        let labels = [tr!("Points for tests"), tr!("For the list"), tr!("For the memory")];
        for (label, field) in labels.into_iter().zip(&mut self.fields) {
            widgets::row(ui, &label, |ui| {
                let field = widgets::text_field(ui, field).id_salt(&label);
                ui.add(field.char_limit(8).desired_width(48.0));
            });
        }
        if !self.are_usable() {
            widgets::callout(ui, Tone::Error, tr!("Type numbers, with at least one above 0."));
        }
    }
}
