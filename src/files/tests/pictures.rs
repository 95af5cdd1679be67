//! Mazes as PNG pictures.

use super::*;

const MAZE: [&[u8; 7]; 5] = [b"#######", b"#...#.#", b"#.#.#.#", b"#.#...#", b"#######"];
const READ: &str = "#######/#>..#.#/#.#.#.#/#.#...#/####### no-start";
const ASKED: &str = "?choose-board #######/#>..#.#/#.#.#.#/#.#...#/####### no-start";
const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];

fn png([width, height]: [usize; 2], colour: impl Fn(usize, usize) -> [u8; 3]) -> Vec<u8> {
    let pixels: Vec<_> =
        (0..width * height).flat_map(|it| colour(it % width, it / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

fn cell(col: usize, row: usize) -> [u8; 3] {
    if MAZE.get(row).and_then(|row| row.get(col)) == Some(&b'#') { BLACK } else { WHITE }
}

pub fn scaled(pitch: usize) -> Vec<u8> {
    png([7 * pitch, 5 * pitch], |x, y| cell(x / pitch, y / pitch))
}

#[test]
fn a_picture_is_reduced_to_its_cells() {
    let thin = |pixel: usize| pixel / 16 * 2 + usize::from(pixel % 16 >= 2);
    let is_dot = |x: usize, y: usize| (13..17).contains(&x) && (13..17).contains(&y);
    let lined = |x: usize, y: usize| x.is_multiple_of(10) || y.is_multiple_of(10);
    assert_summaries([
        (scaled(1), READ),
        (scaled(2), READ),
        (scaled(25), READ),
        (png([76, 56], |x, y| cell(x.wrapping_sub(3) / 10, y.wrapping_sub(3) / 10)), ASKED),
        (png([50, 34], |x, y| cell(thin(x), thin(y))), READ),
        (png([100, 71], |x, y| cell(x * 7 / 100, y * 5 / 71)), ASKED),
        (png([71, 51], |x, y| if lined(x, y) { [150; 3] } else { cell(x / 10, y / 10) }), ASKED),
        (
            png([70, 50], |x, y| if is_dot(x, y) { [250, 250, 200] } else { cell(x / 10, y / 10) }),
            ASKED,
        ),
    ]);
}

#[test]
fn cells_that_are_no_squares_are_asked_about() {
    let checked =
        |x: usize, y: usize| if (x / 8 + y / 4).is_multiple_of(2) { BLACK } else { WHITE };
    assert!(summary(png([56, 28], checked), Choices::NONE).starts_with("?choose-board #>#.#.#/"));
}

#[test]
fn the_noise_of_a_photograph_is_no_other_colour() {
    let noisy = |x: usize, y: usize| {
        let noise = [x * y % 5, (x + y) % 7, x % 3].map(|it| it as u8);
        if cell(x / 10, y / 10) == BLACK {
            noise.map(|it| 22 + it)
        } else {
            noise.map(|it| 226 + it)
        }
    };
    assert_summaries([(png([70, 50], noisy), READ)]);
}

#[test]
fn an_arena_with_a_few_blocks_keeps_its_size() {
    for (side, blocks) in [(17, [7, 8, 9]), (15, [6, 7, 8]), (23, [10, 11, 12]), (23, [4, 11, 18])]
    {
        let is_wall = |col: usize, row: usize| {
            [col, row].iter().any(|&it| it == 0 || it == side - 1)
                || (blocks.contains(&col) && blocks.contains(&row))
        };
        let at = |pitch| {
            png([side * pitch; 2], |x, y| if is_wall(x / pitch, y / pitch) { BLACK } else { WHITE })
        };
        assert_eq!(summary(at(10), Choices::NONE), summary(at(1), Choices::NONE), "{side}");
    }
}

#[test]
fn a_picture_whose_cells_do_not_show_is_asked_about() {
    let disc = |x: usize, y: usize| x.abs_diff(100).pow(2) + y.abs_diff(40).pow(2) < 900;
    let found =
        summary(png([200, 150], |x, y| if disc(x, y) { BLACK } else { WHITE }), Choices::NONE);
    assert!(found.starts_with("?choose-board"), "{found}");
}

#[test]
fn a_resized_picture_in_a_margin_gives_its_cells() {
    let within = |pixel: usize, margin: usize, cells: usize, side: usize| {
        pixel.checked_sub(margin).map_or(usize::MAX, |pixel| pixel * cells / side)
    };
    let picture = png([320, 240], |x, y| cell(within(x, 41, 7, 247), within(y, 29, 5, 176)));
    assert_summaries([(picture, ASKED)]);
}

#[test]
fn colours_that_are_not_plain_are_asked_for() {
    let picture = png([3, 1], |x, _| [[200, 0, 0], [0, 0, 250], [0, 160, 0]][x]);
    assert_eq!(summary(&picture, Choices::NONE), "?choose-walls >.. no-start");
    assert_eq!(summary(&picture, &walls(&["C80000", "#00a000"])), "#># no-start");
    let marked = png([4, 1], |x, _| [BLACK, [255, 0, 0], WHITE, BLACK][x]);
    assert_eq!(summary(marked, Choices::NONE), "#>.# other-symbols no-start");
}

#[test]
fn noise_is_asked_about_and_a_damaged_or_huge_picture_is_refused() {
    let noise = |x: usize, y: usize| [(x * x * 31 + y * y * 17 + x * y) as u8; 3];
    assert!(summary(png([200, 200], noise), Choices::NONE).starts_with('?'));
    // The pixels are cut off, so only the header can have told.
    let large = png([4097, 1], |_, _| WHITE)[..40].to_vec();
    assert_summaries([(large, "!too-large"), (scaled(9)[..60].to_vec(), "!bad-picture")]);
}
