//! The shapes of the list: nodes, their two pointers, and the tags of variables.

use super::diagram::{Item, Placed, Rows};
use super::{END, LINK, Link, ListModel, Mark, NODE, NodeCard, Tag};
use crate::art::{Align, Colour, Font, Palette, Pen, Point, pt};
use crate::language::tr;

/// This space above a node holds its tags.
const HEADROOM: f32 = 27.0;
/// Links grow to hold their names, up to this.
const LONGEST_LINK: f32 = 70.0;
/// An arrow that ends at a name, and not at a node, is this long.
const STUB: f32 = 20.0;
/// A lost node drops this far, and links that go round run in lanes this far apart.
const DROP: f32 = 40.0;
const LANE: f32 = 13.0;
const RADIUS: f32 = 5.0;
const SMALL: Font = Font::regular(10.0);
const TAG: Font = Font::bold(11.0);
/// A text that would have to be smaller is cut.
const SMALLEST_SIZE: f32 = 8.0;

/// Something in the diagram that stands for a value. The first number is a node's place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Name(usize),
    Content(usize),
    Link(usize, usize),
    Tag(usize, usize),
}

pub fn link_length(names: &[String; 2]) -> f32 {
    (SMALL.width(&names[0]).max(SMALL.width(&names[1])) + 8.0).clamp(LINK, LONGEST_LINK)
}

/// Returns the width that a gap needs for a count of up to `most` nodes, clear of the tags.
pub fn gap_width(most: usize, link: f32) -> f32 {
    SMALL.width(&left_out(most)) + 24.0 - 2.0 * link
}

fn left_out(count: usize) -> String {
    tr!("{count} more", count).to_string()
}

/// Returns the top left corner of an item.
pub fn corner(placed: &Placed, rows: Rows) -> Point {
    pt(placed.left, placed.row as f32 * rows.height + HEADROOM)
}

/// Draws a diagram. Its methods take lengths at scale 1, from the diagram's corner.
pub struct Drawing<'a> {
    pub pen: &'a mut dyn Pen,
    pub palette: &'a Palette,
    pub chain: &'a dyn ListModel,
    pub origin: Point,
    pub scale: f32,
    pub rows: Rows,
    pub parts: Vec<(Part, Point, Point)>,
}

impl Drawing<'_> {
    pub fn all(mut self, items: &[Placed], lit: Option<usize>) -> Vec<(Part, Point, Point)> {
        let card = |placed: &Placed| match placed.item {
            Item::Node(place) if !self.chain.is_vacant(place) => Some(self.chain.card(place)),
            _ => None,
        };
        let cards: Vec<_> = items.iter().map(card).collect();
        let names = self.chain.pointer_names();
        let mut lanes = (1..=3).cycle();
        let mut tags_end = pt(0.0, 0.0);
        for (index, (placed, card)) in items.iter().zip(&cards).enumerate() {
            let mut min = corner(placed, self.rows);
            if let Item::Gap(count) = placed.item {
                self.gap(min, count);
            }
            let (Item::Node(place), Some(card)) = (placed.item, card) else { continue };
            min.y += if card.is_lost { DROP } else { 0.0 };
            self.node(min, card, lit == Some(place));
            let middle = min.y + NODE.y / 2.0;
            self.part(Part::Name(place), min, pt(min.x + NODE.x, middle));
            self.part(Part::Content(place), pt(min.x, middle), min + NODE);
            let left = if (tags_end.y - min.y).abs() < 1.0 { tags_end.x } else { 0.0 };
            let top = min + pt(NODE.x / 2.0, 0.0);
            tags_end = pt(self.tags(top, &card.tags, Some(place), left), min.y);
            let is_level = |other: &usize| {
                let is_shown = match &cards[*other] {
                    Some(other) => other.is_lost == card.is_lost,
                    None => matches!(items[*other].item, Item::Gap(_)),
                };
                is_shown && items[*other].row == placed.row
            };
            for (side, way) in [-1, 1].into_iter().enumerate() {
                let Some(link) = &card.pointers[side] else { continue };
                let beside = index.checked_add_signed(way).filter(|&it| it < items.len());
                let is_adjacent =
                    link.place.is_some() && link.place == place.checked_add_signed(way);
                let target =
                    items.iter().position(|it| Some(it.item) == link.place.map(Item::Node));
                let (part, name) = (Part::Link(place, side), &names[side]);
                match target.filter(is_level) {
                    Some(target) if !is_adjacent && !card.is_lost => {
                        let depth = LANE * lanes.next().unwrap_or(1) as f32;
                        let from = min + pt(NODE.x / 2.0 + way as f32 * 22.0, NODE.y);
                        let to = items[target].left + NODE.x / 2.0 + way as f32 * 8.0;
                        self.detour(from, to, depth, name, link.mark, part);
                    }
                    _ => {
                        let hemming = beside.filter(is_level).map(|_| is_adjacent);
                        self.pointer(min, way as f32, name, link, hemming, part);
                    }
                }
            }
        }
        if let Some(last) = items.last() {
            // These tags stand over the NULL that ends the list.
            let null = corner(last, self.rows) + pt(NODE.x + STUB + 16.0, 4.0);
            self.tags(null, &self.chain.null_tags(), None, 0.0);
        }
        for (line, value) in self.chain.values().iter().enumerate() {
            let at = pt(END / 2.0 - 2.0, HEADROOM + 1.0 + 12.0 * line as f32);
            self.text(at, Align::Centre, Font::bold(10.5), value, END - 8.0, self.palette.purple);
        }
        self.parts
    }

    fn part(&mut self, part: Part, one: Point, other: Point) {
        let min = pt(one.x.min(other.x), one.y.min(other.y));
        self.parts.push((part, self.at(min), self.at(one + other - min)));
    }

    /// Draws a link that goes round below the nodes, and comes up again at `to`.
    fn detour(&mut self, from: Point, to: f32, depth: f32, name: &str, mark: Mark, part: Part) {
        let (colour, width) = self.stroke(mark);
        let turns = [pt(from.x, from.y + depth), pt(to, from.y + depth)];
        self.line(from, turns[0], width, colour);
        self.line(turns[0], turns[1], width, colour);
        self.arrow(turns[1], pt(to, from.y), width, colour);
        let middle = (turns[0] + turns[1]) * 0.5;
        let half = pt(SMALL.width(name).min(LONGEST_LINK) / 2.0 + 3.0, 5.5);
        self.rect(middle - half, middle + half, 0.0, self.palette.panel);
        self.text(middle, Align::Centre, SMALL, name, LONGEST_LINK, colour);
        self.part(part, turns[0] - pt(0.0, 6.0), turns[1] + pt(0.0, 6.0));
    }

    fn stroke(&self, mark: Mark) -> (Colour, f32) {
        self.tint(mark).map_or((self.palette.text_weak, 1.3), |it| (it, 2.5))
    }

    fn node(&mut self, min: Point, card: &NodeCard, is_lit: bool) {
        let (palette, max, middle) = (self.palette, min + NODE, min + NODE * 0.5);
        let tint = if is_lit { Some(palette.accent) } else { self.tint(card.mark) };
        let inks = if card.is_hollow {
            self.dashed_box(min, max, tint.unwrap_or(palette.text_weak));
            [palette.text_weak, tint.unwrap_or(palette.text_weak)]
        } else {
            let plain_edge = (1.0, palette.hovered.mix(palette.text_weak, 0.5));
            let (width, edge) = tint.map_or(plain_edge, |tint| (2.0, tint));
            let fill = tint.map_or(palette.raised, |tint| palette.raised.mix(tint, 0.2));
            self.rect(min, max, RADIUS, edge);
            self.rect(min + pt(width, width), max - pt(width, width), RADIUS - width, fill);
            [palette.text_strong, palette.text]
        };
        let room = NODE.x - 8.0;
        let (name, content) = (middle - pt(0.0, 9.0), middle + pt(0.0, 10.0));
        self.text(name, Align::Centre, Font::bold(13.0), &card.name, room, inks[0]);
        self.text(content, Align::Centre, Font::regular(12.0), &card.content, room, inks[1]);
    }

    fn gap(&mut self, min: Point, count: usize) {
        let (middle, ink) = (min + pt(self.rows.gap, NODE.y) * 0.5, self.palette.text_weak);
        for aside in [-5.0, 0.0, 5.0] {
            self.pen.circle(self.at(middle + pt(aside, 0.0)), 1.3 * self.scale, ink);
        }
        self.text(middle - pt(0.0, 35.0), Align::Centre, SMALL, &left_out(count), f32::MAX, ink);
    }

    /// `way` is 1 for right and -1 for left. If another item lies that way, `hemming` says whether
    /// the link leads to it.
    fn pointer(
        &mut self,
        node: Point,
        way: f32,
        name: &str,
        link: &Link,
        hemming: Option<bool>,
        part: Part,
    ) {
        let start = node + NODE * 0.5 + pt(way * NODE.x / 2.0, -way * 8.0);
        let (along, length) = (|length: f32| start + pt(way * length, 0.0), self.rows.link);
        let (colour, width) = self.stroke(link.mark);
        let reach = if hemming.is_some() { length } else { END - 8.0 };
        self.part(part, start + pt(0.0, way * 7.0), along(reach) - pt(0.0, way * 17.0));
        if hemming.is_none() {
            self.arrow(start, along(STUB), width, colour);
            let align = if way > 0.0 { Align::Left } else { Align::Right };
            self.text(along(STUB + 3.0), align, SMALL, &link.target, END - STUB - 4.0, colour);
        } else if hemming == Some(true) {
            self.arrow(start, along(length), width, colour);
        } else {
            self.text(
                along(length / 2.0),
                Align::Centre,
                SMALL,
                &link.target,
                length - 2.0,
                colour,
            );
        }
        let beside = along(length / 2.0 - 1.0) - pt(0.0, way * 11.0);
        self.text(beside, Align::Centre, SMALL, name, length - 4.0, colour);
    }

    /// Draws tags side by side over `target`, but no further left than `left`. Returns where they
    /// end.
    fn tags(&mut self, target: Point, tags: &[Tag], place: Option<usize>, left: f32) -> f32 {
        const SPACE: f32 = 2.0;
        let reach = if place.is_some() { NODE.x / 2.0 - 8.0 } else { 8.0 };
        let width = |tag: &Tag| (TAG.width(&tag.name) + 10.0).clamp(20.0, 2.5 * NODE.x);
        let total = tags.iter().map(|tag| width(tag) + SPACE).sum::<f32>() - SPACE;
        let mut min = target - pt(total / 2.0, 25.0);
        min.x = min.x.max(left);
        for (index, tag) in tags.iter().enumerate() {
            let usual = if tag.is_global { self.palette.accent } else { self.palette.purple };
            let (colour, size) = (self.tint(tag.mark).unwrap_or(usual), pt(width(tag), 16.0));
            let middle = min + size * 0.5;
            let tip = pt(middle.x.clamp(target.x - reach, target.x + reach), target.y);
            let foot = tip.x.clamp(min.x + 8.0, min.x + size.x - 8.0);
            self.arrow(pt(foot, min.y + size.y - 1.0), tip, 1.5, colour);
            self.rect(min, min + size, 8.0, colour);
            self.text(middle, Align::Centre, TAG, &tag.name, size.x - 8.0, self.palette.on_accent);
            if let Some(place) = place {
                self.part(Part::Tag(place, index), min, min + size);
            }
            min.x += size.x + SPACE;
        }
        min.x
    }

    fn tint(&self, mark: Mark) -> Option<Colour> {
        match mark {
            Mark::Plain => None,
            Mark::Written => Some(self.palette.accent),
            Mark::Changed => Some(self.palette.warning),
            Mark::Faulty => Some(self.palette.error),
        }
    }

    fn at(&self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour) {
        self.pen.rect(self.at(min), self.at(max), radius * self.scale, colour);
    }

    fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.pen.line(&[self.at(from), self.at(to)], width * self.scale, colour);
    }

    fn arrow(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let whole = to - from;
        let way = whole * whole.x.hypot(whole.y).recip();
        let (base, wing) = (to - way * (4.5 + width), pt(-way.y, way.x) * (2.2 + width));
        self.line(from + way * (width / 2.0), base, width, colour);
        self.pen.polygon(&[to, base + wing, base - wing].map(|it| self.at(it)), colour);
    }

    fn dashed_box(&mut self, min: Point, max: Point, colour: Colour) {
        let corners = [min, pt(max.x, min.y), max, pt(min.x, max.y), min];
        for side in corners.windows(2) {
            let whole = side[1] - side[0];
            // An odd number of parts starts and ends a side with a dash.
            let parts = (whole.x.hypot(whole.y) / 4.0) as usize | 1;
            let after = |count: usize| side[0] + whole * (count as f32 / parts as f32);
            for part in (0..parts).step_by(2) {
                self.line(after(part), after(part + 1), 1.3, colour);
            }
        }
    }

    /// Shrinks the text to be no wider than `room`, and cuts it if that is not enough.
    fn text(&mut self, at: Point, align: Align, font: Font, text: &str, room: f32, ink: Colour) {
        let size = (font.size * room / font.width(text)).clamp(SMALLEST_SIZE, font.size);
        let (font, mut text) = (Font { size, ..font }, text.to_owned());
        if font.width(&text) > room + 0.1 {
            let mut left = room - font.width("…");
            text.retain(|letter| {
                left -= font.width(letter.encode_utf8(&mut [0; 4]));
                left >= 0.0
            });
            text.push('…');
        }
        self.pen.write(self.at(at), align, Font { size: size * self.scale, ..font }, &text, ink);
    }
}
