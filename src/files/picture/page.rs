//! A page that is laid out, and the surfaces that it can be printed on. Lengths are in points.

use crate::art::{Align, BoardImage, Cells, Colour, DisplayList, Face, Font, Pen, Point, pt};
use crate::core::words::is_unprintable;

/// The height of a line, as a share of its font's size.
pub const LEADING: f32 = 1.4;

/// What an output format must be able to draw besides a pen's shapes.
pub trait PageSurface: Pen {
    /// Draws `marks`, clipped to a box.
    fn clipped(&mut self, min: Point, max: Point, marks: &DisplayList);

    /// Draws each cell's shapes in a square of that `side`.
    fn stamp(&mut self, cells: &Cells, corner: Point, side: f32);

    /// Like [`Self::stamp`], with one colour a cell.
    fn tint(&mut self, cells: &Cells, corner: Point, side: f32);
}

pub enum Part {
    Marks(DisplayList),
    Clipped { min: Point, max: Point, marks: DisplayList },
    Cells { cells: Cells, corner: Point, side: f32, has_shapes: bool },
}

pub struct Page {
    pub size: Point,
    pub parts: Vec<Part>,
}

impl Page {
    pub fn new(size: Point) -> Self {
        let mut page = Self { size, parts: Vec::new() };
        page.draw(|pen| pen.rect(pt(0.0, 0.0), size, 0.0, BoardImage::PALETTE.paper));
        page
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut dyn Pen)) {
        self.parts.push(Part::Marks(DisplayList::of(draw)));
    }

    /// Writes lines one under another from `corner`, and returns the y at which they end.
    pub fn write(&mut self, corner: Point, lines: &[Line]) -> f32 {
        let mut top = corner.y;
        self.draw(|pen| {
            for line in lines {
                line.draw(pen, pt(corner.x, top));
                top += line.height();
            }
        });
        top
    }

    pub fn print_on(&self, paper: &mut impl PageSurface) {
        for part in &self.parts {
            match *part {
                Part::Marks(ref marks) => marks.draw(paper, pt(0.0, 0.0), 1.0),
                Part::Clipped { min, max, ref marks } => paper.clipped(min, max, marks),
                Part::Cells { ref cells, corner, side, has_shapes: true } => {
                    paper.stamp(cells, corner, side);
                }
                Part::Cells { ref cells, corner, side, .. } => paper.tint(cells, corner, side),
            }
        }
    }

    /// Returns the first letter that the embedded fonts lack.
    pub fn missing_letter(&self) -> Option<char> {
        let marks = self.parts.iter().filter_map(|part| match part {
            Part::Marks(marks) | Part::Clipped { marks, .. } => Some(marks),
            Part::Cells { .. } => None,
        });
        let mut words = marks.flat_map(DisplayList::words);
        words.find_map(|(font, text)| text.chars().find(|&it| font.face.glyph(it).0 == 0))
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub ink: Colour,
}

pub struct Line {
    pub text: String,
    pub style: Style,
}

impl Line {
    pub fn height(&self) -> f32 {
        self.style.font.size * LEADING
    }

    pub fn draw(&self, pen: &mut dyn Pen, corner: Point) {
        let at = corner + pt(0.0, self.height() / 2.0);
        pen.write(at, Align::Left, self.style.font, &self.text, self.style.ink);
    }
}

pub fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(Line::height).sum()
}

impl Style {
    pub const fn heading(size: f32) -> Self {
        Self { font: Font::bold(size), ink: BoardImage::PALETTE.text_strong }
    }

    pub const fn prose(size: f32) -> Self {
        Self { font: Font::regular(size), ink: BoardImage::PALETTE.text }
    }

    pub const fn code(size: f32) -> Self {
        Self { font: Font::mono(size), ink: BoardImage::PALETTE.text_strong }
    }

    /// Breaks any text into at most `most` lines of that `width`. A cut one ends in an ellipsis.
    pub fn lines(self, text: &str, width: f32, most: usize) -> Vec<Line> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        'text: for letter in text.trim().chars().map(fit_to_print) {
            if letter == ' ' && (line.is_empty() || line.ends_with(' ')) {
                continue;
            }
            let advance = self.room_for(letter);
            while used + advance > width && letter != ' ' && !line.is_empty() {
                if lines.len() + 1 >= most {
                    line.pop();
                    line.pop();
                    line.push('…');
                    break 'text;
                }
                let rest = line.split_off(last_break(&line, self.font.face));
                used = rest.chars().map(|it| self.room_for(it)).sum();
                lines.push(std::mem::replace(&mut line, rest));
            }
            line.push(letter);
            used += advance;
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines.into_iter().map(|text| Line { text: text.trim_end().into(), style: self }).collect()
    }

    /// Like [`Self::lines`], but keeps the text's own line breaks and empty lines.
    pub fn paragraphs(self, text: &str, width: f32, most: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            if lines.len() == most {
                lines.push(Line { text: "…".into(), style: self });
                break;
            }
            let wrapped = self.lines(paragraph, width, most - lines.len());
            if wrapped.is_empty() {
                lines.push(Line { text: String::new(), style: self });
            }
            lines.extend(wrapped);
        }
        lines
    }

    fn room_for(self, letter: char) -> f32 {
        let (Font { face, size }, glyph) = (self.font, self.font.face.glyph(letter));
        // An SVG's viewer draws a letter that we lack, and a Chinese one is a whole square. A letter
        // without width must not make a line endless.
        size * if glyph.0 == 0 { 1.0 } else { face.advance(glyph).max(0.125) }
    }
}

/// XML has no way to write a control character, and no page has a use for one.
pub fn fit_to_print(letter: char) -> char {
    if is_unprintable(letter) || matches!(letter, '\u{FFFE}' | '\u{FFFF}') { ' ' } else { letter }
}

/// Finds the last place to break a line: after a space or a square of a path, and in code only
/// between items. Without one, it breaks at the end.
fn last_break(line: &str, face: Face) -> usize {
    let after = |sign: &str| line.rfind(sign).map(|at| at + sign.len());
    let item = after(", ").filter(|_| face == Face::Mono);
    item.or(after(" ").max(after("),"))).unwrap_or(line.len())
}
