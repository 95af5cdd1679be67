//! Finds painted words that do not fit.

use egui::epaint::{ClippedShape, TextShape};
use egui::{Color32, FontFamily, Rect, Shape, TextFormat};

enum Painted {
    Surface(Rect),
    Words { text: String, place: Rect, clip: Rect, is_cut: bool, may_scroll: bool },
}

pub fn among(shapes: &[ClippedShape]) -> Vec<String> {
    let mut painted = Vec::new();
    for ClippedShape { clip_rect, shape, .. } in shapes {
        flatten(shape, *clip_rect, &mut painted);
    }
    let mut found = Vec::new();
    for (index, item) in painted.iter().enumerate() {
        let &Painted::Words { ref text, place, clip, is_cut, may_scroll } = item else { continue };
        let spans = |outer: Rect| {
            outer.expand(1.0).x_range().intersection(place.x_range()) == place.x_range()
        };
        let ground = painted[..index].iter().rev().find_map(|it| match *it {
            Painted::Surface(rect) if rect.contains(place.center()) => Some(rect),
            _ => None,
        });
        if is_cut || !(may_scroll || spans(clip)) {
            found.push(format!("{text:?} is cut"));
        } else if !may_scroll && !ground.is_none_or(spans) {
            found.push(format!("{text:?} leaves its control"));
        }
        let mut seen = place.intersect(clip).shrink(1.0);
        for later in &painted[index + 1..] {
            match later {
                // A dialog or a menu hides what is behind it.
                Painted::Surface(rect) if rect.intersects(seen) => seen = Rect::NOTHING,
                Painted::Words { text: other, place, clip, .. }
                    if place.intersect(*clip).intersect(seen).is_positive() =>
                {
                    found.push(format!("{other:?} lies on {text:?}"));
                }
                _ => {}
            }
        }
    }
    found
}

fn flatten(shape: &Shape, clip: Rect, painted: &mut Vec<Painted>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| flatten(shape, clip, painted)),
        Shape::Rect(rect) if rect.fill.is_opaque() => {
            painted.push(Painted::Surface(rect.rect.intersect(clip)));
        }
        Shape::Text(text) if is_legible(text) => {
            let place = text.galley.mesh_bounds.translate(text.pos.to_vec2());
            if clip.y_range().intersects(place.y_range()) {
                let may_scroll = formats(text).any(|it| it.font_id.family == FontFamily::Monospace);
                let (text, is_cut) = (text.galley.text().to_owned(), text.galley.elided);
                painted.push(Painted::Words { text, place, clip, is_cut, may_scroll });
            }
        }
        _ => {}
    }
}

/// Leaves out a board's numbers, icons, and the invisible letters of the script's field.
fn is_legible(text: &TextShape) -> bool {
    text.galley.text().contains(char::is_alphabetic)
        && formats(text).any(|it| it.color != Color32::TRANSPARENT)
}

fn formats(text: &TextShape) -> impl Iterator<Item = &TextFormat> {
    text.galley.job.sections.iter().map(|section| &section.format)
}

#[test]
fn each_kind_of_misfit_is_found() {
    use egui::{Align2, FontId, pos2, vec2};

    let mut harness = egui_kittest::Harness::new_ui(|ui| {
        let row = |y| Rect::from_min_size(pos2(20.0, y), vec2(60.0, 20.0));
        let write = |painter: &egui::Painter, y, text| {
            let font = FontId::proportional(13.0);
            painter.text(row(y).center(), Align2::CENTER_CENTER, text, font, Color32::WHITE);
        };
        write(&ui.painter_at(row(20.0)), 20.0, "past the clip");
        for (y, text) in [(50.0, "past the button"), (80.0, "fits")] {
            ui.painter().rect_filled(row(y), 0, Color32::BLUE);
            write(ui.painter(), y, text);
        }
        write(ui.painter(), 80.0, "this");
    });
    harness.run();
    let expected = [
        r#""past the clip" is cut"#,
        r#""past the button" leaves its control"#,
        r#""this" lies on "fits""#,
    ];
    assert_eq!(among(&harness.output().shapes), expected);
}
