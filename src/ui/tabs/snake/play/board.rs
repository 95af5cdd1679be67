//! The board of a game under way, on the screen and as a picture.

use egui::Ui;

use super::game_loop::LoopState;
use super::snapshot::{Hint, Phase, Snapshot};
use crate::art::snake::{draw_borders, draw_course, draw_course_fruit, draw_fruit, draw_time_left};
use crate::art::{BoardImage, Coordinates, Palette, Pen, centre, pt};
use crate::core::snake::{Cause, Fruit, FruitKind, Map, Status, Tile};
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};
use crate::ui::canvas::{Canvas, Layer, View};
use crate::ui::shell::Shell;
use crate::ui::widgets::ScreenPen;

/// If cells would be smaller than this many points, only the part around the head is shown.
const SMALLEST_PLAYABLE_CELL: f32 = 8.0;
const FOLLOWED_CELL: f32 = 20.0;
/// A bump moves the snake by this share of a cell.
const BUMP_REACH: f32 = 0.14;
/// The fruit of a course that is still to come fades into the floor.
const COURSE_STRENGTH: f32 = 0.3;

pub fn show(
    ui: &mut Ui,
    shell: &mut Shell,
    canvas: &mut Canvas,
    barriers: &mut Layer<Tile>,
    map: &Map,
    state: &LoopState,
) {
    let (snapshot, progress, size) = (&*state.snapshot, state.progress(), map.grid.size());
    if progress < 1.0 {
        ui.request_repaint();
    }
    // A refused move nudges the snake instead.
    let nudge = (progress * std::f32::consts::PI).sin() * BUMP_REACH;
    let progress = if snapshot.bump.is_some() { 1.0 } else { progress };
    let head = snapshot.figure.head(progress);
    let fitted =
        (ui.available_width() / size.cols as f32).min(ui.available_height() / size.rows as f32);
    canvas.follow(head, if fitted < SMALLEST_PLAYABLE_CELL { FOLLOWED_CELL } else { 0.0 });
    let view = canvas.show(ui, shell, size);
    barriers.paint(&view, &map.grid);
    view.paint_grid_lines();
    draw_borders(&mut view.pen(), view.palette, map);
    draw_course(&mut view.pen(), view.palette, map, snapshot.served, COURSE_STRENGTH);
    paint_fruits(&view, map, snapshot, progress);

    let shift =
        snapshot.bump.map_or(pt(0.0, 0.0), |(way, _)| pt(0.0, 0.0).towards(way, nudge, 0.0));
    let pen = |painter| ScreenPen::new(painter, view.to_screen(shift), view.cell());
    let on_board = view.painter.with_clip_rect(view.board_rect());
    snapshot.figure.draw(&mut pen(on_board), view.palette, progress);
    snapshot.figure.draw_whole_head(&mut pen(view.painter.clone()), view.palette, progress);
    if let Some((way, _)) = snapshot.bump {
        let edge = [-0.35, 0.35].map(|aside| head.towards(way, 0.5, aside));
        view.pen().line(&edge, 0.1, view.palette.red);
    }

    if let Some(death) = snapshot.status.death() {
        let ahead = if death.cause == Cause::Border { 0.5 } else { 0.0 };
        let impact = centre(death.at).towards(snapshot.figure.heading, ahead, 0.0);
        view.pen().circle(impact, 1.2, view.palette.red.with_opacity(0.25));
        view.outline_cell(death.at, view.palette.red);
    }
    let is_setting_off = snapshot.phase == Phase::Waiting && !map.turn_based;
    let (way, colour) = match snapshot.hint {
        Hint::Way(way) => (Some(way), view.palette.warning),
        _ => (is_setting_off.then_some(snapshot.figure.heading), view.palette.text_weak),
    };
    if let Some(way) = way.filter(|_| snapshot.status == Status::Running) {
        let point = |ahead, aside| head.towards(way, ahead, aside);
        view.pen().polygon(&[point(0.75, -0.26), point(1.15, 0.0), point(0.75, 0.26)], colour);
    }
}

fn paint_fruits(view: &View, map: &Map, snapshot: &Snapshot, progress: f32) {
    let mut pen = view.pen();
    if let Some(eaten) = snapshot.figure.motion.eaten.filter(|_| progress < 1.0) {
        draw_fruit(&mut pen, view.palette, eaten.kind, centre(eaten.at), 1.0 - progress / 2.0);
    }
    let inside = view.painter.clip_rect().shrink(14.0);
    for &fruit in &snapshot.fruits {
        let place = view.to_screen(centre(fruit.at));
        if view.painter.clip_rect().contains(place) {
            draw_lying(&mut pen, view.palette, fruit, map, snapshot, progress);
        } else {
            // A fruit that is out of view shows at the nearest edge.
            let shift = (place.max(inside.min).min(inside.max) - place) / view.cell();
            let at = centre(fruit.at) + pt(shift.x, shift.y);
            pen.circle(at, 0.6, view.palette.hovered);
            draw_fruit(&mut pen, view.palette, fruit.kind, at, 0.7);
        }
    }
}

/// Draws a fruit on its cell, with its number in the course or else its time left.
fn draw_lying(
    pen: &mut dyn Pen,
    palette: &Palette,
    fruit: Fruit,
    map: &Map,
    game: &Snapshot,
    progress: f32,
) {
    let (at, tick) = (centre(fruit.at), game.tick as u64);
    let last_served = game.served.checked_sub(1).and_then(|it| map.course.cells().nth(it));
    if fruit.kind == FruitKind::Simple && last_served == Some(fruit.at) {
        return draw_course_fruit(pen, palette, at, &game.served.to_string(), 1.0);
    }
    draw_fruit(pen, palette, fruit.kind, at, if fruit.born == tick { progress } else { 1.0 });
    if let Some((left, lifetime)) = fruit.ticks_left(tick).zip(fruit.lifetime) {
        let share = ((left as f32 + 1.0 - progress) / lifetime as f32).min(1.0);
        draw_time_left(pen, palette, fruit.kind, at, share);
    }
}

pub fn picture(map: &Map, game: &Snapshot) -> PictureSubject {
    let mut image = BoardImage::of_cells(&map.grid, Coordinates::RowAndColumn);
    image.draw_whole(|pen, palette| {
        draw_borders(pen, palette, map);
        draw_course(pen, palette, map, game.served, COURSE_STRENGTH);
        for &fruit in &game.fruits {
            draw_lying(pen, palette, fruit, map, game, 1.0);
        }
    });
    image.draw(|pen, palette| game.figure.draw(pen, palette, 1.0));
    image.draw_whole(|pen, palette| game.figure.draw_whole_head(pen, palette, 1.0));
    if let Some(death) = game.status.death() {
        image.outline(death.at, BoardImage::PALETTE.red);
    }
    let (tick, score, length) = (game.tick, game.score, game.figure.body.len());
    let standing = tr!("Tick {tick}: score {score}, length {length}.", tick, score, length);
    let ending = match game.status {
        Status::Running => None,
        Status::Won => Some(tr!("The game is won.")),
        Status::Dead(death) => Some(tr!("The snake {death}.", death)),
    };
    PictureSubject::View(image, Text::join([standing].into_iter().chain(ending), " "))
}
