//! The elements of Tiled's XML format, `.tmx`.

use std::cell::RefCell;
use std::str::FromStr;

use roxmltree::{Document, Node};

use super::data::Data;
use super::map::{self, Chunk, Object, Pixels, Place, Property, TileNotes, TiledMap, Tileset};
use super::{damaged, not_a_map};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::core::words::quoted;
use crate::language::{Text, tr};

pub fn parse<'a>(document: &'a Document<'a>) -> Result<TiledMap<'a>, Diagnostic> {
    let root = document.root_element();
    if !root.has_tag_name("map") {
        return Err(not_a_map(root.tag_name().name()));
    }
    let side = |name| {
        word(root, name).parse().map_err(|_| {
            let value = quoted(word(root, name));
            damaged(tr!("the map's {name} is {value}, not a whole number", name, value))
        })
    };
    let (reader, mut map) = (Reader::default(), TiledMap::default());
    root.attribute("orientation").unwrap_or("orthogonal").clone_into(&mut map.orientation);
    (map.is_infinite, map.extent) =
        (word(root, "infinite") == "1", [side("width")?, side("height")?]);
    (map.cell, map.properties) = (reader.pixels(root, "tilewidth", "tileheight"), properties(root));
    let tileset = |node| (reader.number(node, "firstgid").unwrap_or(0), reader.tileset(node));
    map.tilesets = named(root, "tileset").map(tileset).collect();
    reader.gather(root, &Place::default(), &mut map)?;
    map.doubts.extend(reader.unreadable.take());
    Ok(map)
}

#[derive(Default)]
struct Reader {
    /// The warning about the first number that could not be read.
    unreadable: RefCell<Option<Text>>,
}

impl Reader {
    fn gather<'a>(
        &self,
        parent: Node<'a, 'a>,
        group: &Place,
        map: &mut TiledMap<'a>,
    ) -> Result<(), Diagnostic> {
        for node in parent.children() {
            let tag = node.tag_name().name();
            if !matches!(tag, "group" | "layer" | "objectgroup" | "imagelayer") {
                continue;
            }
            let parallax = ["parallaxx", "parallaxy"].map(|name| self.real(node, name));
            let own = Place {
                path: word(node, "name").to_owned(),
                offset: self.pixels(node, "offsetx", "offsety"),
                is_hidden: self.is_hidden(node),
                has_parallax: parallax.iter().any(|it| it.is_some() && *it != Some(1.0)),
            };
            let place = map.enter(group, &own)?;
            map.has_layer_properties |= named(node, "properties").next().is_some();
            match tag {
                "group" => self.gather(node, &place, map)?,
                "layer" => map.add_tiles(place, self.chunks(node, map.is_infinite)),
                "objectgroup" => {
                    map.add_objects(place, named(node, "object").map(|it| self.object(it)));
                }
                _ => map.other_layers.push(place.path),
            }
        }
        Ok(())
    }

    fn tileset(&self, node: Node) -> Tileset {
        let notes = |tile| {
            let notes = TileNotes { class: class(tile), heading: map::heading(properties(tile)) };
            Some((self.number(tile, "id")?, notes))
        };
        Tileset {
            is_external: node.has_attribute("source"),
            alignment: word(node, "objectalignment").to_owned(),
            tile: self.pixels(node, "tilewidth", "tileheight"),
            offset: named(node, "tileoffset")
                .next()
                .map_or([0.0; 2], |it| self.pixels(it, "x", "y")),
            tiles: named(node, "tile").filter_map(notes).collect(),
        }
    }

    fn chunks<'a>(&self, layer: Node<'a, 'a>, is_infinite: bool) -> Vec<Chunk<'a>> {
        let (data, [left, top]) =
            (named(layer, "data").next().unwrap_or(layer), self.pixels(layer, "x", "y"));
        let chunk = |measured, content, [x, y]: Pixels| {
            let sides = self.number(measured, "height").zip(self.number(measured, "width"));
            let size = sides.map(|(rows, cols)| Size::new(rows, cols));
            Chunk { corner: [left + x, top + y], size, data: cells(data, content) }
        };
        if is_infinite || named(data, "chunk").next().is_some() {
            named(data, "chunk").map(|it| chunk(it, it, self.pixels(it, "x", "y"))).collect()
        } else {
            vec![chunk(layer, data, [0.0; 2])]
        }
    }

    fn object(&self, node: Node) -> Object {
        let outlines = named(node, "polygon").chain(named(node, "polyline"));
        let points =
            outlines.flat_map(|it| word(it, "points").split_whitespace()).filter_map(|point| {
                let (x, y) = point.split_once(',')?;
                Some([self.parsed("points", x)?, self.parsed("points", y)?])
            });
        Object {
            name: word(node, "name").to_owned(),
            class: class(node),
            anchor: self.pixels(node, "x", "y"),
            extent: self.pixels(node, "width", "height"),
            points: points.take(10_000).collect(),
            rotation: self.real(node, "rotation").unwrap_or(0.0),
            tile: self.number(node, "gid"),
            is_hidden: self.is_hidden(node),
            has_template: node.has_attribute("template"),
            heading: map::heading(properties(node)),
        }
    }

    fn is_hidden(&self, node: Node) -> bool {
        ["visible", "opacity"].iter().any(|name| self.real(node, name) == Some(0.0))
    }

    fn pixels(&self, node: Node, across: &str, down: &str) -> Pixels {
        [across, down].map(|name| self.real(node, name).unwrap_or(0.0))
    }

    fn real(&self, node: Node, attribute: &str) -> Option<f64> {
        self.number(node, attribute)
    }

    fn number<T: FromStr>(&self, node: Node, attribute: &str) -> Option<T> {
        self.parsed(attribute, node.attribute(attribute)?.trim())
    }

    fn parsed<T: FromStr>(&self, attribute: &str, value: &str) -> Option<T> {
        let number = value.parse().ok().filter(|_| value.parse().is_ok_and(f64::is_finite));
        if number.is_none() {
            self.unreadable.borrow_mut().get_or_insert_with(|| {
                let (attribute, value) = (quoted(attribute), quoted(value));
                tr!(
                    "{value} is no number for {attribute}, and is read as if it were not given",
                    value,
                    attribute
                )
            });
        }
        number
    }
}

/// `data` says how the cells in `content` are stored.
fn cells<'a>(data: Node, content: Node<'a, 'a>) -> Data<'a> {
    let (encoding, text) = (word(data, "encoding"), || text_in(content));
    if encoding.is_empty() {
        Data::Elements(content)
    } else if encoding.eq_ignore_ascii_case("csv") {
        Data::Csv(text().into())
    } else if encoding.eq_ignore_ascii_case("base64") {
        Data::base64(text(), word(data, "compression"))
    } else {
        Data::UnknownEncoding(quoted(encoding))
    }
}

/// A value of several lines is the element's text.
fn properties(node: Node) -> Vec<Property> {
    let property = |node: Node| Property {
        name: word(node, "name").to_owned(),
        value: node.attribute("value").map_or_else(|| text_in(node), str::to_owned),
    };
    named(node, "properties").flat_map(|list| named(list, "property")).map(property).collect()
}

/// Tiled 1.9 alone calls the type `class`.
fn class(node: Node) -> String {
    node.attribute("class").unwrap_or(word(node, "type")).to_owned()
}

fn text_in(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|it| it.text()).collect()
}

fn named<'a, 't>(parent: Node<'a, 't>, tag: &'static str) -> impl Iterator<Item = Node<'a, 't>> {
    parent.children().filter(move |child| child.has_tag_name(tag))
}

fn word<'a>(node: Node<'a, '_>, attribute: &str) -> &'a str {
    node.attribute(attribute).unwrap_or_default().trim()
}
