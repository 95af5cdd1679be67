//! Exports the shown tick of a game as a picture.

use super::snapshot::Snapshot;
use crate::art::snake::{draw_borders, draw_course, draw_course_fruit, draw_fruit, draw_time_left};
use crate::art::{BoardImage, Coordinates, centre};
use crate::core::snake::{FruitKind, Map, Status};
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};

pub fn of(map: &Map, game: &Snapshot) -> PictureSubject {
    let mut board_image = BoardImage::of_cells(&map.grid, Coordinates::RowAndColumn);
    board_image.draw_whole(|pen, palette| {
        draw_borders(pen, palette, map);
        draw_course(pen, palette, map, game.served, 0.3);
        let last_served = game.served.checked_sub(1).and_then(|it| map.course.cells().nth(it));
        for fruit in &game.fruits {
            let at = centre(fruit.at);
            if fruit.kind == FruitKind::Simple && last_served == Some(fruit.at) {
                draw_course_fruit(pen, palette, at, &game.served.to_string(), 1.0);
                continue;
            }
            draw_fruit(pen, palette, fruit.kind, at, 1.0);
            if let Some((left, all)) = fruit.ticks_left(game.tick as u64).zip(fruit.lifetime) {
                draw_time_left(pen, palette, fruit.kind, at, (left as f32 / all as f32).min(1.0));
            }
        }
    });
    board_image.draw(|pen, palette| game.figure.draw(pen, palette, 1.0));
    board_image.draw_whole(|pen, palette| game.figure.draw_whole_head(pen, palette, 1.0));
    if let Some(death) = game.status.death() {
        board_image.outline(death.at, BoardImage::PALETTE.red);
    }
    let (tick, score, length) = (game.tick, game.score, game.figure.body.len());
    let standing = tr!("Tick {tick}: score {score}, length {length}.", tick, score, length);
    let ending = match game.status {
        Status::Running => None,
        Status::Won => Some(tr!("The game is won.")),
        Status::Dead(death) => Some(tr!("The snake {death}.", death)),
    };
    PictureSubject::View(board_image, Text::join([standing].into_iter().chain(ending), " "))
}
