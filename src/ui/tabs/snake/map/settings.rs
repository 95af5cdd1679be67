//! The fields for a map's game and fruit settings.

use egui::Ui;

use crate::core::direction::Direction;
use crate::core::snake::{Borders, FruitRules, Map};
use crate::ui::document::Document;
use crate::ui::theme::Icon;
use crate::ui::widgets::{self, button};

const LONGEST_TIME: u32 = 1_000_000;

pub fn game(ui: &mut Ui, document: &mut Document<Map>) {
    field(
        ui,
        document,
        "Borders",
        |map| &mut map.borders,
        |ui, borders| {
            widgets::choice(ui, borders, &[(Borders::Wrap, "Wrap"), (Borders::Solid, "Solid")]);
        },
    );
    field(
        ui,
        document,
        "Heading",
        |map| &mut map.start.heading,
        |ui, heading| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (direction, icon) in Direction::ALL.into_iter().zip([
                "arrow-up",
                "arrow-right",
                "arrow-down",
                "arrow-left",
            ]) {
                if button::icon(
                    ui,
                    Icon(icon),
                    &format!("Head {direction}"),
                    Some(*heading == direction),
                )
                .clicked()
                {
                    *heading = direction;
                }
            }
        },
    );
    let area = document.level().grid.size().area() as u32;
    field(
        ui,
        document,
        "Start length",
        |map| &mut map.start_length,
        |ui, length| {
            widgets::number(ui, length, 1..=area, "");
        },
    );
    field(
        ui,
        document,
        "Tick",
        |map| &mut map.tick_ms,
        |ui, tick| {
            widgets::number(ui, tick, 10..=2000, "ms");
            ui.weak(format!("{:.1} moves/s", 1000.0 / (*tick).max(1) as f32));
        },
    );
}

pub fn fruit(ui: &mut Ui, document: &mut Document<Map>) {
    let usual = FruitRules::default();
    optional_time(
        ui,
        document,
        ["Simple fruit vanishes", "Lifetime"],
        |map| &mut map.fruit.simple_lifetime,
        usual.simple_lifetime,
    );
    optional_time(
        ui,
        document,
        ["Special fruit appears", "Interval"],
        |map| &mut map.fruit.special_interval,
        usual.special_interval,
    );
    if document.level().fruit.special_interval.is_none() {
        return;
    }
    field(
        ui,
        document,
        "Stays for",
        |map| &mut map.fruit.special_lifetime,
        |ui, ticks| {
            widgets::number(ui, ticks, 1..=LONGEST_TIME, "ticks");
        },
    );
    let total = document.level().fruit.weights.total().max(1);
    let weights: [(&str, Place<u32>); 3] = [
        ("Big weight", |map| &mut map.fruit.weights.big),
        ("Bomb weight", |map| &mut map.fruit.weights.bomb),
        ("Decrease weight", |map| &mut map.fruit.weights.decrease),
    ];
    for (label, place) in weights {
        field(ui, document, label, place, |ui, weight| {
            widgets::number(ui, weight, 0..=1000, "");
            ui.weak(format!("{:.0} %", *weight as f32 * 100.0 / total as f32));
        });
    }
}

/// Finds one setting in a map.
type Place<T> = fn(&mut Map) -> &mut T;

/// A row whose control edits one setting, as a step named after the row.
fn field<T>(
    ui: &mut Ui,
    document: &mut Document<Map>,
    label: &str,
    place: Place<T>,
    control: impl FnOnce(&mut Ui, &mut T),
) {
    document.adjust(label, |map| widgets::row(ui, label, |ui| control(ui, place(map))));
}

/// A switch, and while it is on the row of its time.
fn optional_time(
    ui: &mut Ui,
    document: &mut Document<Map>,
    [switch, label]: [&str; 2],
    place: Place<Option<u32>>,
    usual: Option<u32>,
) {
    document.adjust(switch, |map| {
        let time = place(map);
        let mut is_on = time.is_some();
        if widgets::switch(ui, &mut is_on, switch).changed() {
            *time = usual.filter(|_| is_on);
        }
    });
    document.adjust(label, |map| {
        if let Some(ticks) = place(map) {
            widgets::row(ui, label, |ui| widgets::number(ui, ticks, 1..=LONGEST_TIME, "ticks"));
        }
    });
}
