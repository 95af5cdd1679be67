//! The fields for a map's game and fruit settings.

use egui::Ui;

use crate::core::snake::{Aim, Borders, FruitRules, Goal, Map, Species};
use crate::language::{Text, tr};
use crate::ui::document::Document;
use crate::ui::tabs::snake::species_name;
use crate::ui::widgets;

const LONGEST_TIME: u32 = 1_000_000;
const USUAL_TIME: u32 = 300;

pub fn rules(ui: &mut Ui, document: &mut Document<Map>) {
    document.adjust(tr!("Turn-based"), |map| {
        widgets::switch(ui, &mut map.turn_based, tr!("Turn-based"));
    });
    field(ui, document, &tr!("Species"), |ui, map| {
        widgets::choice(ui, &mut map.species, &Species::ALL.map(|it| (it, species_name(it))))
    });
    field(ui, document, &tr!("Borders"), |ui, map| {
        let options = [(Borders::Wrap, tr!("Wrap")), (Borders::Solid, tr!("Solid"))];
        widgets::choice(ui, &mut map.borders, &options)
    });
    field(ui, document, &tr!("Start length"), |ui, map| {
        widgets::number(ui, &mut map.start_length, 1..=map.grid.size().area() as u32)
    });
    if document.level().turn_based {
        return;
    }
    field(ui, document, &tr!("Tick"), |ui, map| {
        widgets::amount(ui, &mut map.tick_ms, 10..=2000, |time| tr!("{time} ms", time))
    });
    let rate = Text::decimal(1000.0 / f64::from(document.level().tick_ms.max(1)), 1);
    widgets::figure(ui, tr!("Speed"), tr!("{rate} moves/s", rate));
}

pub fn goal(ui: &mut Ui, document: &mut Document<Map>) {
    document.adjust(tr!("Goal"), |map| {
        let mut aim = map.goal.map(|goal| goal.aim);
        let aims = [
            (None, tr!("a goal" => "Fill")),
            (Some(Aim::Eat), tr!("a goal" => "Eat")),
            (Some(Aim::Score), tr!("a goal" => "Score")),
            (Some(Aim::Survive), tr!("a goal" => "Survive")),
        ];
        if widgets::choice(ui, &mut aim, &aims) {
            map.goal = aim.map(|aim| first_goal(map, aim));
        }
        let Some(Goal { aim, count, within }) = &mut map.goal else { return };
        let unit: fn(u64) -> Text = match aim {
            Aim::Eat => |count| tr!("{n} fruit" | "{n} fruits" % count),
            Aim::Score => |count| tr!("{n} point" | "{n} points" % count),
            Aim::Survive => in_ticks,
        };
        widgets::row(ui, tr!("Goal"), |ui| widgets::amount(ui, count, 1..=LONGEST_TIME, unit));
        if *aim != Aim::Survive
            && widgets::switch(ui, &mut within.is_some(), tr!("Time limit")).changed()
        {
            *within = within.xor(Some(USUAL_TIME));
        }
        if let Some(ticks) = within {
            widgets::row(ui, tr!("Within"), |ui| time(ui, ticks));
        }
    });
}

fn first_goal(map: &Map, aim: Aim) -> Goal {
    match aim {
        Aim::Survive => Goal { aim, count: USUAL_TIME, within: None },
        _ if map.course.is_empty() => Goal { aim, count: 10, within: map.time_limit() },
        _ => Goal { aim, count: map.course.len() as u32, within: map.time_limit() },
    }
}

pub fn fruit(ui: &mut Ui, document: &mut Document<Map>) {
    let labels = [tr!("Simple fruit vanishes"), tr!("Lifetime")];
    optional_time(ui, document, &labels, |fruit| &mut fruit.simple_lifetime);
    let labels = [tr!("Special fruit appears"), tr!("Interval")];
    optional_time(ui, document, &labels, |fruit| &mut fruit.special_interval);
    if document.level().fruit.special_interval.is_none() {
        return;
    }
    field(ui, document, &tr!("Stays for"), |ui, map| time(ui, &mut map.fruit.special_lifetime));
    let total = document.level().fruit.weights.total().max(1);
    let weights: [(Text, Accessor<u32>); 3] = [
        (tr!("Big weight"), |fruit| &mut fruit.weights.big),
        (tr!("Bomb weight"), |fruit| &mut fruit.weights.bomb),
        (tr!("Decrease weight"), |fruit| &mut fruit.weights.decrease),
    ];
    for (label, place) in weights {
        field(ui, document, &label, |ui, map| {
            let weight = place(&mut map.fruit);
            widgets::number(ui, weight, 0..=1000);
            ui.weak(widgets::percent(*weight as f32 / total as f32))
        });
    }
}

type Accessor<T> = fn(&mut FruitRules) -> &mut T;

/// Shows a row whose control edits the map, as a step named after the row.
fn field<R>(
    ui: &mut Ui,
    document: &mut Document<Map>,
    label: &Text,
    control: impl FnOnce(&mut Ui, &mut Map) -> R,
) {
    document.adjust(label, |map| _ = widgets::row(ui, label, |ui| control(ui, map)));
}

/// Shows a switch and, while it is on, a row for its time, which starts as the default.
fn optional_time(
    ui: &mut Ui,
    document: &mut Document<Map>,
    [switch, label]: &[Text; 2],
    place: Accessor<Option<u32>>,
) {
    document.adjust(switch, |map| {
        let ticks = place(&mut map.fruit);
        if widgets::switch(ui, &mut ticks.is_some(), switch).changed() {
            *ticks = ticks.xor(*place(&mut FruitRules::default()));
        }
    });
    document.adjust(label, |map| {
        if let Some(ticks) = place(&mut map.fruit) {
            widgets::row(ui, label, |ui| time(ui, ticks));
        }
    });
}

fn time(ui: &mut Ui, ticks: &mut u32) {
    widgets::amount(ui, ticks, 1..=LONGEST_TIME, in_ticks);
}

fn in_ticks(count: u64) -> Text {
    tr!("{n} tick" | "{n} ticks" % count)
}
