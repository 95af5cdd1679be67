//! The `.ldtk` projects of that editor, and their separate level files. `IntGrid` layers hold the barriers.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::Choices;
use super::choices::{Layers, check_layer_count, layer_name};
use super::drawing::{Drawing, Legend, Meaning};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::level::{GameLevel, json};
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::Start;
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// A project, one of its worlds, or a level: each may hold the next.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Part<'a> {
    identifier: String,
    defs: Definitions,
    #[serde(borrow)]
    worlds: Vec<Part<'a>>,
    levels: Vec<Part<'a>>,
    layer_instances: Option<Vec<Layer<'a>>>,
    external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<Definition>,
}

/// Defines a layer, or one of its values.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    identifier: Option<String>,
    value: u32,
    int_grid_values: Vec<Definition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    cols: usize,
    #[serde(rename = "__cHei")]
    rows: usize,
    #[serde(rename = "__gridSize")]
    pixels: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    y: f64,
    #[serde(rename = "intGridCsv", borrow)]
    cells: Option<&'a RawValue>,
    #[serde(rename = "entityInstances")]
    entities: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    /// The point of it that lies at `px`, as shares of its width and height.
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    px: [f64; 2],
    width: f64,
    height: f64,
}

pub fn read(text: &str, choices: &Choices) -> Result<Drawing, Diagnostic> {
    let text = without_tiles(text);
    let file: Part = json::parse(&text)?;
    let in_worlds = file.worlds.iter().flat_map(|world| &world.levels);
    let parts: Vec<_> = [&file].into_iter().chain(&file.levels).chain(in_worlds).collect();
    let levels = parts.iter().filter_map(|it| Some((&it.identifier, it.layer_instances.as_ref()?)));
    // Every level has the project's layers.
    let Some((_, layers)) = levels.clone().next() else {
        return Err(damaged(match parts.iter().find_map(|it| it.external_rel_path.as_ref()) {
            Some(path) => tr!(
                "this LDtk project keeps its levels in files of their own; open one, such as {path}",
                path = quoted(path)
            ),
            None => tr!("this LDtk project has no level"),
        }));
    };
    check_layer_count(layers.len())?;
    let path = |layer: &Layer| layer_name(&layer.name);
    let grids: Vec<_> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    if grids.is_empty() {
        return Err(damaged(tr!("this LDtk project has no IntGrid layer")));
    }
    let mut drawing = Drawing::new(Legend::IntGrid);
    drawing.layers = Layers::choose(grids.iter().copied().map(path).collect(), &choices.layers)?;
    let taken: Vec<_> = drawing.layers.taken.iter().map(|&index| &*grids[index].name).collect();
    for (name, layers) in levels {
        add_board(&mut drawing, name, layers, &taken).map_err(|problem| Diagnostic {
            message: tr!("level {number}: {cause}", number = quoted(name), cause = problem.message),
            ..problem
        })?;
    }
    // Each layer names its own values, so names are kept only where one layer is read.
    let definition =
        file.defs.layers.iter().find(|it| taken == [it.identifier.as_deref().unwrap_or_default()]);
    for value in definition.iter().flat_map(|it| &it.int_grid_values) {
        let id = drawing.number(value.value)?;
        drawing.symbols[usize::from(id)].label = value.identifier.clone().unwrap_or_default();
    }
    drawing.explain(|symbol| if symbol.name == "0" { Meaning::Free } else { Meaning::Barrier });
    let other_kinds = layers.iter().filter(|layer| layer.kind != "IntGrid").map(path);
    drawing.warnings.extend(drawing.layers.left_out(other_kinds));
    Ok(drawing)
}

/// Empties the lists of drawn tiles, which are most of a project and are never read, so that they
/// do not count against the limits of JSON. Every line keeps its number.
fn without_tiles(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(r#"Tiles":"#) {
        kept.extend([before, r#"Tiles":"#]);
        rest = after;
        if before.ends_with(r#""autoLayer"#) || before.ends_with(r#""grid"#) {
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            let Some(Ok(_)) = values.next() else { break };
            let (tiles, after) = rest.split_at(values.byte_offset());
            kept.extend(["[]"].into_iter().chain(tiles.matches('\n')));
            rest = after;
        }
    }
    kept + rest
}

/// Where the `taken` layers overlap, a cell has the value of the first that is not 0.
fn add_board(
    drawing: &mut Drawing,
    name: &str,
    layers: &[Layer],
    taken: &[&str],
) -> Result<(), Diagnostic> {
    let old = || damaged(tr!("it has no `intGridCsv`; save it with a newer LDtk"));
    let grids: Vec<_> = layers.iter().filter(|layer| taken.contains(&&*layer.name)).collect();
    let grid = grids.first().ok_or_else(old)?;
    let size = Size::checked(grid.rows, grid.cols, MAX_SIDE)?;
    let misfit =
        || damaged(tr!("its `intGridCsv` is not {count} whole numbers", count = size.area()));
    let zero = drawing.number(0)?;
    let mut cells = vec![zero; size.area()];
    for layer in &grids {
        if (layer.rows, layer.cols) != (size.rows, size.cols) {
            return Err(damaged(tr!("its layers have cells of different sizes; take only one")));
        }
        let mut values = layer.cells.ok_or_else(old)?.get().trim_matches(['[', ']']).split(',');
        for cell in &mut cells {
            let value = values.next().and_then(|it| it.trim().parse().ok()).ok_or_else(misfit)?;
            if *cell == zero {
                *cell = drawing.number(value)?;
            }
        }
        if values.next().is_some() {
            return Err(misfit());
        }
    }
    let mut entities =
        layers.iter().flat_map(|layer| layer.entities.iter().map(move |it| (layer, it)));
    let start = entities.find(|(_, entity)| is_start(&entity.name)).and_then(|(layer, it)| {
        let col = (layer.x - grid.x + it.px[0] + (0.5 - it.pivot[0]) * it.width) / grid.pixels;
        let row = (layer.y - grid.y + it.px[1] + (0.5 - it.pivot[1]) * it.height) / grid.pixels;
        let at = Position::new(row as usize, col as usize);
        (row >= 0.0 && col >= 0.0 && size.contains(at))
            .then_some(Start { at, heading: Direction::Right })
    });
    let board = drawing.push_board(size, &cells)?;
    board.settings.header_mut().name = name.into();
    if let Some(start) = start {
        board.set_start(start);
    }
    Ok(())
}

fn is_start(name: &str) -> bool {
    ["start", "player", "playerstart", "snake"]
        .contains(&name.replace('_', "").to_lowercase().as_str())
}

fn damaged(message: Text) -> Diagnostic {
    Diagnostic::error("bad-ldtk", message)
}
