//! The board as a student's own nodes have it, with the right snake's cells outlined.

use super::cobra::draw_fruit;
use super::{Align, Font, Palette, Pen, Point, pt};
use crate::core::cobra::inspect::Cell;
use crate::core::cobra::student::stepping::{ShownNode, Sight};
use crate::core::position::Size;

/// On smaller cells, measured in points, numbers and grid lines would only be noise.
const SMALLEST_NUMBERED: f32 = 18.0;
const SMALLEST_LINED: f32 = 5.0;

/// Returns the middle of a cell. One that is off the board lies just outside its edge.
pub fn middle(size: Size, (row, col): Cell) -> Point {
    let within = |at: i64, count: usize| at.clamp(-1, count as i64) as f32 + 0.5;
    pt(within(col, size.cols), within(row, size.rows))
}

/// `cell` is the side of a cell in points. The drawing takes one cell more on every side.
pub fn draw(pen: &mut dyn Pen, palette: &Palette, size: Size, sight: &Sight, cell: f32) {
    let far = pt(size.cols as f32, size.rows as f32);
    let hair = 1.0 / cell;
    pen.rect(pt(-hair, -hair), far + pt(hair, hair), 0.0, palette.border);
    pen.rect(pt(0.0, 0.0), far, 0.0, palette.floor);
    for (count, along, across) in
        [(size.cols, pt(1.0, 0.0), pt(0.0, far.y)), (size.rows, pt(0.0, 1.0), pt(far.x, 0.0))]
    {
        for index in 0..count {
            let at = along * index as f32;
            if index > 0 && cell >= SMALLEST_LINED {
                pen.line(&[at, at + across], hair, palette.grid_line);
            }
            if cell >= SMALLEST_NUMBERED {
                let label = at + along * 0.5 - pt(along.y, along.x) * (10.0 * hair);
                let font = Font::regular(10.0 * hair);
                pen.write(label, Align::Centre, font, &index.to_string(), palette.text_weak);
            }
        }
    }
    if let Some(fruit) = sight.fruit {
        draw_fruit(pen, palette, fruit);
    }
    for &right in &sight.right_cells {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let corners = corners.map(|(x, y)| middle(size, right) + pt(x, y) * 0.45);
        pen.line(&corners, (2.0 * hair).min(0.1), palette.success);
    }
    let on_board =
        || sight.list.nodes().filter_map(|(_, node)| Some((node, middle(size, node.cell?))));
    let skin = |node: &ShownNode| if node.is_astray { palette.red } else { palette.green };
    for (node, at) in on_board() {
        let next =
            node.links[1].as_ref().and_then(|it| sight.list.places[it.place?].as_ref()?.cell);
        let Some(next) = next.map(|it| middle(size, it)) else { continue };
        if (next.x - at.x).abs() + (next.y - at.y).abs() < 1.5 {
            pen.line(&[at, next], 0.3, palette.green.mix(palette.floor, 0.35));
        }
    }
    // The head comes last, so that it covers any node on the same cell.
    for (node, at) in on_board().rev() {
        let half = pt(0.35, 0.35);
        pen.rect(at - half, at + half, 0.2, skin(node));
        if cell >= SMALLEST_NUMBERED {
            let font = (1.0 / node.name.chars().count() as f32).min(0.34).min(16.0 * hair);
            pen.text(at, font, &node.name, palette.ink);
        }
    }
}
