//! The elements of Tiled's XML format, `.tmx`.

use std::cell::OnceCell;
use std::str::FromStr;

use roxmltree::Node;
use serde::de::IgnoredAny;

use super::data::Data;
use super::file::{Layer, MapFile, Object, Point, Property, Tileset};
use super::tiles::MAX_CHUNKS;
use super::{damaged, not_a_map};
use crate::core::diagnostic::Diagnostic;
use crate::core::words::quoted;
use crate::files::choices::check_layer_count;
use crate::language::{Text, tr};

/// Also returns a remark on the first number that could not be read, if there is one.
pub fn parse<'a>(root: Node<'a, 'a>) -> Result<(MapFile<'a>, Option<Text>), Diagnostic> {
    if !root.has_tag_name("map") {
        return Err(not_a_map(root.tag_name().name()));
    }
    let side = |name| {
        word(root, name).parse().map_err(|_| {
            let value = quoted(&word(root, name));
            damaged(tr!("the map's {name} is {value}, not a whole number", name, value))
        })
    };
    let (width, height) = (Some(side("width")?), Some(side("height")?));
    // A million empty layers would take much more memory here than in the file.
    let members = root.children().filter(is_layer).flat_map(|layer| layer.descendants());
    check_layer_count(members.filter(is_layer).count())?;
    let reader = Reader { is_infinite: word(root, "infinite") == "1", remark: OnceCell::new() };
    let file = MapFile {
        r#type: None,
        orientation: root.attribute("orientation").map(str::to_owned),
        infinite: reader.is_infinite,
        width,
        height,
        tilewidth: reader.or_zero(root, "tilewidth"),
        tileheight: reader.or_zero(root, "tileheight"),
        properties: properties(root),
        tilesets: named(root, "tileset").map(|it| reader.tileset(it)).collect(),
        layers: root.children().filter(is_layer).map(|it| reader.layer(it)).collect(),
    };
    Ok((file, reader.remark.into_inner()))
}

struct Reader {
    is_infinite: bool,
    remark: OnceCell<Text>,
}

impl Reader {
    fn tileset(&self, node: Node) -> Tileset {
        let offset = named(node, "tileoffset").next();
        let tile = |tile| Some((self.number(tile, "id")?, self.object(tile)));
        Tileset {
            firstgid: self.or_zero(node, "firstgid"),
            source: node.attribute("source").map(str::to_owned),
            objectalignment: word(node, "objectalignment"),
            tilewidth: self.or_zero(node, "tilewidth"),
            tileheight: self.or_zero(node, "tileheight"),
            tileoffset: offset.map(|it| self.point(it)).unwrap_or_default(),
            tiles: named(node, "tile").filter_map(tile).collect(),
        }
    }

    fn layer<'a>(&self, node: Node<'a, 'a>) -> Layer<'a> {
        let data = named(node, "data").next().unwrap_or(node);
        // One past the limit is enough to be refused.
        let chunks = named(data, "chunk").take(MAX_CHUNKS + 1);
        let chunks: Vec<_> = chunks.map(|it| self.cells(it, data, it)).collect();
        Layer {
            r#type: if node.has_tag_name("layer") { "tilelayer" } else { node.tag_name().name() }
                .into(),
            name: word(node, "name"),
            offsetx: self.or_zero(node, "offsetx"),
            offsety: self.or_zero(node, "offsety"),
            parallaxx: self.number(node, "parallaxx"),
            parallaxy: self.number(node, "parallaxy"),
            visible: Some(self.is_visible(node)),
            compression: Some(word(data, "compression")),
            properties: named(node, "properties").next().map(|_| IgnoredAny),
            chunks: (self.is_infinite || !chunks.is_empty()).then_some(chunks),
            layers: node.children().filter(is_layer).map(|it| self.layer(it)).collect(),
            objects: named(node, "object").map(|it| self.object(it)).collect(),
            ..self.cells(node, data, data)
        }
    }

    /// `node` gives the place and the size, and `data` says how the cells in `content` are stored.
    fn cells<'a>(&self, node: Node, data: Node, content: Node<'a, 'a>) -> Layer<'a> {
        let data = Some(match data.attribute("encoding").unwrap_or_default().trim() {
            "" => Data::Elements(content),
            it if it.eq_ignore_ascii_case("csv") => Data::Csv(text_in(content).into()),
            it if it.eq_ignore_ascii_case("base64") => Data::Base64(text_in(content)),
            other => Data::UnknownEncoding(quoted(other)),
        });
        let Point { x, y } = self.point(node);
        let [width, height] = ["width", "height"].map(|side| self.or_zero(node, side));
        Layer { x, y, width, height, data, ..Layer::default() }
    }

    fn object(&self, node: Node) -> Object {
        let outlines = named(node, "polygon").chain(named(node, "polyline"));
        let corners =
            outlines.filter_map(|it| it.attribute("points")).flat_map(str::split_whitespace);
        let corners = corners.filter_map(|corner| {
            let (x, y) = corner.split_once(',')?;
            Some(Point { x: self.parsed("points", x)?, y: self.parsed("points", y)? })
        });
        Object {
            name: word(node, "name"),
            r#type: word(node, "type"),
            class: word(node, "class"),
            x: self.or_zero(node, "x"),
            y: self.or_zero(node, "y"),
            width: self.or_zero(node, "width"),
            height: self.or_zero(node, "height"),
            polygon: corners.take(10_000).collect(),
            rotation: self.or_zero(node, "rotation"),
            gid: self.number(node, "gid"),
            visible: Some(self.is_visible(node)),
            template: node.attribute("template").map(str::to_owned),
            properties: properties(node),
            ..Object::default()
        }
    }

    fn is_visible(&self, node: Node) -> bool {
        ["visible", "opacity"].iter().all(|name| self.number(node, name) != Some(0.0))
    }

    fn point(&self, node: Node) -> Point {
        Point { x: self.or_zero(node, "x"), y: self.or_zero(node, "y") }
    }

    fn or_zero<T: FromStr + Default>(&self, node: Node, attribute: &str) -> T {
        self.number(node, attribute).unwrap_or_default()
    }

    fn number<T: FromStr>(&self, node: Node, attribute: &str) -> Option<T> {
        self.parsed(attribute, node.attribute(attribute)?.trim())
    }

    fn parsed<T: FromStr>(&self, attribute: &str, value: &str) -> Option<T> {
        let number = value.parse().ok().filter(|_| value.parse().is_ok_and(f64::is_finite));
        if number.is_none() {
            self.remark.get_or_init(|| {
                tr!(
                    "{value} is no number for {attribute}, and is read as if it were not given",
                    value = quoted(value),
                    attribute = quoted(attribute)
                )
            });
        }
        number
    }
}

fn is_layer(node: &Node) -> bool {
    matches!(node.tag_name().name(), "group" | "layer" | "objectgroup" | "imagelayer")
}

/// A value of several lines is the element's text.
fn properties(node: Node) -> Vec<Property> {
    let property = |node: Node| Property {
        name: word(node, "name"),
        value: node.attribute("value").map_or_else(|| text_in(node), str::to_owned),
    };
    named(node, "properties").flat_map(|list| named(list, "property")).map(property).collect()
}

fn text_in(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|it| it.text()).collect()
}

fn named<'a, 't>(parent: Node<'a, 't>, tag: &'static str) -> impl Iterator<Item = Node<'a, 't>> {
    parent.children().filter(move |child| child.has_tag_name(tag))
}

fn word(node: Node, attribute: &str) -> String {
    node.attribute(attribute).unwrap_or_default().trim().to_owned()
}
