use crate::art::snake::{draw_course_fruit, draw_start};
use crate::art::{CellArt, pt};
use crate::core::direction::Direction::{Down, Left, Right, Up};
use crate::core::snake::{Brush, Map, Tile};
use crate::language::{Text, tr};
use crate::ui::commands::{commands, digit};
use crate::ui::editor::{BrushInfo, EditedLevel};
use crate::ui::widgets::Sketch;

commands! { TABLE:
    tr!("Brushes") => {
        BARRIER = tr!("Barrier brush"), "wall", Palette, [digit(1)];
        FLOOR = tr!("Floor brush"), "square", Palette, [digit(2)];
        START_RIGHT = tr!("Start heading right"), "arrow-right", Palette, [digit(3)];
        START_DOWN = tr!("Start heading down"), "arrow-down", Palette, [digit(4)];
        START_LEFT = tr!("Start heading left"), "arrow-left", Palette, [digit(5)];
        START_UP = tr!("Start heading up"), "arrow-up", Palette, [digit(6)];
        COURSE = tr!("Course brush"), "orange", Palette, [digit(7)];
    }
}

pub const BARRIER_SKETCH: Sketch = |pen, palette| Tile::Barrier.draw(pen, palette);
pub const START_SKETCH: Sketch = |pen, palette| draw_start(pen, palette, pt(0.5, 0.5), Right);
pub const COURSE_SKETCH: Sketch =
    |pen, palette| draw_course_fruit(pen, palette, pt(0.5, 0.5), "1", 1.0);

macro_rules! start {
    ($heading:ident, $name:expr, $command:ident) => {
        BrushInfo {
            brush: Brush::Start($heading),
            name: $name,
            command: &$command,
            sketch: |pen, palette| draw_start(pen, palette, pt(0.5, 0.5), $heading),
        }
    };
}

impl EditedLevel for Map {
    const RESCUE_NOTE: Text = tr!("The start moves to the nearest free cell.");
    const BRUSHES: &'static [BrushInfo<Brush>] = &[
        BrushInfo {
            brush: Brush::Barrier,
            name: tr!("Barrier"),
            command: &BARRIER,
            sketch: BARRIER_SKETCH,
        },
        BrushInfo { brush: Brush::Floor, name: tr!("Floor"), command: &FLOOR, sketch: |_, _| {} },
        start!(Right, tr!("Start, right"), START_RIGHT),
        start!(Down, tr!("Start, down"), START_DOWN),
        start!(Left, tr!("Start, left"), START_LEFT),
        start!(Up, tr!("Start, up"), START_UP),
        BrushInfo {
            brush: Brush::Course,
            name: tr!("Course"),
            command: &COURSE,
            sketch: COURSE_SKETCH,
        },
    ];
}
