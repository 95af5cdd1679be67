//! Mazes of posts and walls, in which a wide gap and a narrow wall are one cell each.
//!
//! ```text
//! +---+---+
//! | S     |
//! +---+---+
//! ```

use crate::files::drawing::{Cut, Drawing, Meaning, SPACE, is_start_mark};

/// Returns `None` unless every row of `block` fits such a maze of two gaps or more. If they do, its
/// posts and walls become barriers.
pub fn cut(drawing: &mut Drawing, block: &Cut) -> Option<Cut> {
    let (left, post) = (block.cols[0], drawing.at(block.rows[0], block.cols[0]));
    let pitch =
        1 + block.cols[1..].iter().position(|&col| drawing.at(block.rows[0], col) == post)?;
    let (gaps, rows) = ((block.cols.len() - 1) / pitch, block.rows.len());
    let is_shaped = pitch > 1 && gaps * pitch + 1 == block.crop.width && rows % 2 == 1;
    if !is_shaped || gaps * (rows / 2) < 2 || !matches!(drawing.name(post), "+" | "o" | "O" | "*") {
        return None;
    }
    let [across, down] = [drawing.character('-').ok()?, drawing.character('|').ok()?];
    let fits = |(index, &row): (usize, &usize)| {
        block.cols.iter().all(|&col| {
            match (index % 2, (col - left) % pitch, drawing.at(row, col)) {
                (0, 0, id) => [post, across, down, SPACE].contains(&id),
                (0, _, id) => id != post && id != down,
                (_, 0, id) => id != post && id != across,
                (_, _, id) => ![post, across, down].contains(&id),
            }
        })
    };
    if !block.rows.iter().enumerate().all(fits) || !block.symbols(drawing).any(|id| id == down) {
        return None;
    }
    // A mark need not stand in the middle of its gap.
    let column_of = |gap: usize| {
        let (first, middle) = (left + gap * pitch + 1, left + gap * pitch + pitch / 2);
        let has_start = |&col: &usize| {
            let mut marks = block.rows.iter().skip(1).step_by(2).map(|&row| drawing.at(row, col));
            marks.any(|id| drawing.is(id, is_start_mark))
        };
        (first..first + pitch - 1).find(has_start).unwrap_or(middle)
    };
    let cols = (0..gaps).flat_map(|gap| [column_of(gap), left + (gap + 1) * pitch]);
    let cut = Cut { cols: [left].into_iter().chain(cols).collect(), ..block.clone() };
    for id in [post, across, down] {
        drawing.symbols[usize::from(id)].meaning = Meaning::Barrier;
    }
    Some(cut)
}
