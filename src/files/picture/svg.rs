use std::fmt::{self, Display, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::board::extent;
use super::page::{Page, PageSurface, fit_to_print};
use super::png;
use crate::art::{Align, Cells, Colour, DisplayList, Face, Font, Pen, Point, pt};
use crate::files::markup::escaped;
use crate::files::seal::Markup;
use crate::language::Language;

pub fn write(page: &Page, title: &str) -> Vec<u8> {
    let mut svg = Svg { text: String::new(), ids: 0 };
    let (width, height) = (Number(page.size.x), Number(page.size.y));
    svg.put(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" xml:lang="{}" xml:space="preserve" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round" style="font-variant-ligatures: none">"#,
        Language::current().code()
    ));
    svg.put(format_args!("<title>{}</title>", content(title)));
    page.print_on(&mut svg);
    svg.put(format_args!("</svg>"));
    Markup::Svg.seal(&svg.text).into_bytes()
}

struct Svg {
    text: String,
    /// This counts the ids given out so far.
    ids: usize,
}

impl Svg {
    fn put(&mut self, element: fmt::Arguments) {
        let _ = writeln!(self.text, "{element}");
    }

    fn new_id(&mut self) -> usize {
        self.ids += 1;
        self.ids
    }
}

impl Pen for Svg {
    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour) {
        let (area, fill) = (area(min, max), paint("fill", colour));
        let rounding =
            if radius > 0.0 { format!(r#" rx="{}""#, Number(radius)) } else { String::new() };
        self.put(format_args!("<rect {area}{rounding} {fill}/>"));
    }

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        let ([x, y, radius], fill) =
            ([centre.x, centre.y, radius].map(Number), paint("fill", colour));
        self.put(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {fill}/>"#));
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let (points, width, stroke) = (through(points), Number(width), paint("stroke", colour));
        self.put(format_args!(
            r#"<polyline {points} fill="none" stroke-width="{width}" {stroke}/>"#
        ));
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.put(format_args!("<polygon {} {}/>", through(corners), paint("fill", colour)));
    }

    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, colour: Colour) {
        // The viewer may lack our fonts, so it aligns the text by its own widths.
        let anchor = match align {
            Align::Left => "",
            Align::Centre => r#" text-anchor="middle""#,
            Align::Right => r#" text-anchor="end""#,
        };
        let face = match font.face {
            Face::Regular => "",
            Face::Bold => r#" font-weight="600""#,
            Face::Mono => r#" font-family="'JetBrains Mono', Consolas, Menlo, monospace""#,
        };
        let [x, y, size] = [at.x, font.origin(at, align, text).y, font.size].map(Number);
        let (fill, text) = (paint("fill", colour), content(text));
        self.put(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}"{face}{anchor} {fill}>{text}</text>"#
        ));
    }
}

impl PageSurface for Svg {
    fn clipped(&mut self, min: Point, max: Point, marks: &DisplayList) {
        let (id, area) = (self.new_id(), area(min, max));
        self.put(format_args!(r#"<clipPath id="g{id}"><rect {area}/></clipPath>"#));
        self.put(format_args!(r#"<g clip-path="url(#g{id})">"#));
        marks.draw(self, pt(0.0, 0.0), 1.0);
        self.put(format_args!("</g>"));
    }

    fn stamp(&mut self, cells: &Cells, corner: Point, side: f32) {
        let id = self.new_id();
        self.put(format_args!("<defs>"));
        for (look, (shapes, _)) in cells.looks.iter().enumerate() {
            self.put(format_args!(r#"<g id="g{id}-{look}">"#));
            shapes.draw(self, pt(0.0, 0.0), side);
            self.put(format_args!("</g>"));
        }
        self.put(format_args!("</defs>"));
        for (at, look) in cells.drawn() {
            let at = corner + pt(at.col as f32, at.row as f32) * side;
            let (x, y) = (Number(at.x), Number(at.y));
            self.put(format_args!(r##"<use xlink:href="#g{id}-{look}" x="{x}" y="{y}"/>"##));
        }
    }

    fn tint(&mut self, cells: &Cells, corner: Point, side: f32) {
        let area = area(corner, corner + extent(cells.size) * side);
        let pixels = STANDARD.encode(png::of_cells(cells));
        self.put(format_args!(
            r#"<image {area} image-rendering="optimizeSpeed" style="image-rendering: pixelated" xlink:href="data:image/png;base64,{pixels}"/>"#
        ));
    }
}

fn content(text: &str) -> String {
    escaped(text.chars().map(fit_to_print).collect::<String>())
}

/// A number that is written to a hundredth of a point.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(formatter)
    }
}

/// This and the two functions below return an element's attributes.
fn area(min: Point, max: Point) -> String {
    let [x, y, width, height] = [min.x, min.y, max.x - min.x, max.y - min.y].map(Number);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

fn through(points: &[Point]) -> String {
    let pairs: Vec<_> =
        points.iter().map(|at| format!("{},{}", Number(at.x), Number(at.y))).collect();
    format!(r#"points="{}""#, pairs.join(" "))
}

fn paint(name: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let solid = format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##);
    let share = Number(f32::from(opacity) / 255.0);
    if opacity == u8::MAX { solid } else { format!(r#"{solid} {name}-opacity="{share}""#) }
}
