//! The `.ldtk` projects of that editor, and their separate level files. One `IntGrid` layer holds the barriers.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::choices::other_layers;
use super::drawing::{Board, Drawing, Legend, Meaning};
use super::{Choices, ImportError};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::level::{GameLevel, json};
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::Start;
use crate::core::words::{printable, quoted};
use crate::language::{Text, tr};

/// Of one level.
const MAX_LAYERS: usize = 1000;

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

/// That of a layer, or of one of its values.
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

pub fn read(text: &str, choices: &Choices) -> Result<Drawing, ImportError> {
    let file: Part = json::parse(text)?;
    let in_worlds = file.worlds.iter().flat_map(|world| &world.levels);
    let parts: Vec<_> = [&file].into_iter().chain(&file.levels).chain(in_worlds).collect();
    let levels: Vec<_> = parts
        .iter()
        .filter_map(|it| Some((&it.identifier, it.layer_instances.as_ref()?)))
        .collect();
    // Every level has the project's layers.
    let Some((_, layers)) = levels.first() else {
        return Err(damaged(match parts.iter().find_map(|it| it.external_rel_path.as_ref()) {
            Some(path) => tr!(
                "this LDtk project keeps its levels in files of their own; open one, such as {path}",
                path = quoted(path)
            ),
            None => tr!("this LDtk project has no level"),
        })
        .into());
    };
    if layers.len() > MAX_LAYERS {
        let message = tr!("the map passes the limit of {limit} layers", limit = MAX_LAYERS);
        return Err(Diagnostic::error("too-large", message).into());
    }
    let path = |layer: &Layer| printable(&layer.name[..layer.name.floor_char_boundary(200)]);
    let grids: Vec<_> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    if grids.is_empty() {
        return Err(damaged(tr!("this LDtk project has no IntGrid layer")).into());
    }
    let chosen =
        grids[choices.layer_among(&grids.iter().copied().map(path).collect::<Vec<_>>())?];

    let mut drawing = Drawing::default();
    for (name, layers) in &levels {
        let board = board(&mut drawing, layers, &chosen.name).map_err(|problem| Diagnostic {
            message: tr!("level {number}: {cause}", number = quoted(name), cause = problem.message),
            ..problem
        });
        let mut board = board?;
        board.settings.header_mut().name = name.as_str().into();
        drawing.add(board)?;
    }
    drawing.explain(|symbol| if symbol.name == "0" { Meaning::Free } else { Meaning::Barrier });
    if drawing.used().filter(|symbol| symbol.meaning == Meaning::Barrier).count() > 1 {
        drawing.legend = Legend::Guessed;
    }
    let definition =
        file.defs.layers.iter().find(|it| it.identifier.as_ref() == Some(&chosen.name));
    for value in definition.iter().flat_map(|it| &it.int_grid_values) {
        let id = drawing.number(value.value)?;
        drawing.symbols[usize::from(id)].label = value.identifier.clone().unwrap_or_default();
    }
    let others: Vec<_> = layers.iter().filter(|it| it.name != chosen.name).map(path).collect();
    drawing.warn(other_layers(&path(chosen), &others.iter().collect::<Vec<_>>()));
    Ok(drawing)
}

fn board(drawing: &mut Drawing, layers: &[Layer], name: &str) -> Result<Board, Diagnostic> {
    let grid = layers.iter().find(|layer| layer.name == name);
    let Some((grid, values)) = grid.and_then(|grid| Some((grid, grid.cells?.get()))) else {
        return Err(damaged(tr!("it has no `intGridCsv`; save it with a newer LDtk")));
    };
    let size = Size::checked(grid.rows, grid.cols, MAX_SIDE)?;
    let misfit =
        || damaged(tr!("its `intGridCsv` is not {count} whole numbers", count = size.area()));
    let values = values.trim_matches(['[', ']']).split(',').take(size.area() + 1);
    let cells = values.map(|value| drawing.number(value.trim().parse().map_err(|_| misfit())?));
    let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
    if cells.len() != size.area() {
        return Err(misfit());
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
    Ok(Board { start, ..Board::new(size, cells) })
}

fn is_start(name: &str) -> bool {
    ["start", "player", "playerstart", "snake"]
        .contains(&name.replace('_', "").to_lowercase().as_str())
}

fn damaged(message: Text) -> Diagnostic {
    Diagnostic::error("bad-ldtk", message)
}
