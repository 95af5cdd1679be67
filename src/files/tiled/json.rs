//! Tiled's JSON format, `.tmj`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::data::Data;
use super::{HEADING, Layers, Marker, TiledMap, damaged, is_start, not_a_map};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::json;
use crate::core::position::Size;
use crate::language::tr;

#[derive(Default, Deserialize)]
#[serde(default)]
struct MapFile<'a> {
    r#type: Option<String>,
    orientation: Option<String>,
    infinite: bool,
    width: Option<usize>,
    height: Option<usize>,
    tilewidth: f64,
    tileheight: f64,
    properties: Option<IgnoredAny>,
    #[serde(borrow)]
    layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    r#type: String,
    name: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    compression: Option<String>,
    properties: Option<IgnoredAny>,
    layers: Vec<Layer<'a>>,
    objects: Vec<Object<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object<'a> {
    name: String,
    r#type: String,
    class: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    gid: Option<u32>,
    /// A list, but an object before Tiled 1.2.
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Property<'a> {
    name: String,
    #[serde(borrow)]
    value: &'a RawValue,
}

pub fn parse(text: &str) -> Result<TiledMap<'_>, Diagnostic> {
    let file: MapFile = json::parse(text)?;
    if let Some(other) = file.r#type.filter(|it| !it.eq_ignore_ascii_case("map")) {
        return Err(not_a_map(&other));
    }
    let (Some(rows), Some(cols)) = (file.height, file.width) else {
        return Err(damaged(tr!("this looks like a Tiled map, but it lacks `width` or `height`")));
    };
    let mut layers = Layers::default();
    layers.have_properties = file.properties.is_some();
    gather(file.layers, "", &mut layers)?;
    Ok(TiledMap {
        orientation: file.orientation.unwrap_or_else(|| "orthogonal".to_owned()),
        infinite: file.infinite,
        size: Size::new(rows, cols),
        tile: (file.tilewidth, file.tileheight),
        layers,
    })
}

fn gather<'a>(
    from: Vec<Layer<'a>>,
    group: &str,
    layers: &mut Layers<'a>,
) -> Result<(), Diagnostic> {
    for layer in from {
        let path = layers.enter(group, &layer.name)?;
        layers.have_properties |= layer.properties.is_some();
        match layer.r#type.to_ascii_lowercase().as_str() {
            "group" => gather(layer.layers, &path, layers)?,
            "tilelayer" => layers.add_tiles(&path, data(layer.data, layer.compression)),
            "objectgroup" => layers.add_objects(path, layer.objects.iter().map(marker)),
            _ => layers.add_other(path),
        }
    }
    Ok(())
}

/// A string is base64, and a list of numbers is CSV between brackets.
fn data(raw: Option<&RawValue>, compression: Option<String>) -> Data<'_> {
    let json = raw.map_or("", RawValue::get);
    if let Ok(text) = serde_json::from_str::<String>(json) {
        return Data::Base64 { text: text.into(), compression: compression.unwrap_or_default() };
    }
    Data::Csv(json.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(json).into())
}

fn marker(object: &Object) -> Option<Marker> {
    is_start([&object.name, &object.r#type, &object.class]).then(|| {
        let properties = object.properties.and_then(|raw| Vec::<Property>::deserialize(raw).ok());
        let heading =
            properties.into_iter().flatten().find(|it| it.name.eq_ignore_ascii_case(HEADING));
        Marker {
            corner: (object.x, object.y),
            extent: (object.width, object.height),
            is_tile: object.gid.is_some(),
            heading: heading.map(|it| it.value.get().trim_matches('"').to_owned()),
        }
    })
}
