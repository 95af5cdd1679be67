//! What a map is painted with.

use crate::art::snake::{draw_course_fruit, draw_start};
use crate::art::{CellArt, pt};
use crate::core::direction::Direction::Right;
use crate::core::snake::{Brush, Map, Tile};
use crate::language::{Text, tr};
use crate::ui::commands::{Command, commands, digit};
use crate::ui::editor::{self, BrushInfo, EditedLevel, OwnTool};
use crate::ui::widgets::Sketch;

commands! { TABLE:
    tr!("Brushes") => {
        BARRIER = tr!("Barrier brush"), "wall", Palette, [digit(1)];
        FLOOR = tr!("Floor brush"), "square", Palette, [digit(2)];
        START = tr!("Start brush"), "arrow-right", Palette, [digit(3)];
        COURSE = tr!("Course brush"), "orange", Palette, [digit(4)];
    }
}

pub const BARRIER_SKETCH: Sketch = |pen, palette| Tile::Barrier.draw(pen, palette);
pub const START_SKETCH: Sketch = |pen, palette| draw_start(pen, palette, pt(0.5, 0.5), Right);
pub const COURSE_SKETCH: Sketch =
    |pen, palette| draw_course_fruit(pen, palette, pt(0.5, 0.5), "1", 1.0);

static PLACE_START: OwnTool<Map> = OwnTool {
    command: &START,
    hint: tr!("Click or drag to place the start · Click the start to turn it"),
    step: tr!("Move or turn the start"),
    apply: Map::drag_start,
};

static PLACE_FRUIT: OwnTool<Map> = OwnTool {
    command: &COURSE,
    hint: tr!("Click to add a fruit · Drag one to move it, or onto another to take its number"),
    step: tr!("Edit the course"),
    apply: Map::drag_fruit,
};

impl EditedLevel for Map {
    const RESCUE_NOTE: Text = tr!("The start moves to the nearest free cell.");
    const RARE_TOOLS: &'static [&'static Command] = &[
        &editor::LINE,
        &editor::FILLED_RECTANGLE,
        &editor::PICKER,
        &editor::MIRROR_LEFT_RIGHT,
        &editor::MIRROR_TOP_BOTTOM,
    ];
    const BRUSHES: &'static [BrushInfo<Brush>] = &[
        BrushInfo {
            brush: Brush::Barrier,
            name: tr!("Barrier"),
            command: &BARRIER,
            sketch: BARRIER_SKETCH,
        },
        BrushInfo { brush: Brush::Floor, name: tr!("Floor"), command: &FLOOR, sketch: |_, _| {} },
        BrushInfo {
            brush: Brush::Start,
            name: tr!("a brush" => "Start"),
            command: &START,
            sketch: START_SKETCH,
        },
        BrushInfo {
            brush: Brush::Course,
            name: tr!("Course"),
            command: &COURSE,
            sketch: COURSE_SKETCH,
        },
    ];

    fn marker_tool(brush: Brush) -> Option<&'static OwnTool<Self>> {
        match brush {
            Brush::Start => Some(&PLACE_START),
            Brush::Course => Some(&PLACE_FRUIT),
            Brush::Barrier | Brush::Floor => None,
        }
    }
}
