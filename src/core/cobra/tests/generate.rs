use std::collections::HashSet;
use std::ops::ControlFlow;

use super::trace;
use crate::core::cobra::{Ending, Part, Script, Verdict, generate, generate_watched};
use crate::core::direction::Direction;
use crate::core::level::GameLevel;
use crate::core::position::{Position, Size};

/// Tries every snake that has not won. The board wraps, so all start at one cell.
fn parts_that_can_be_bitten(size: Size) -> HashSet<Part> {
    let (mut parts, mut snakes) = (HashSet::new(), vec![vec![Position::new(0, 0)]]);
    while let Some(snake) = snakes.pop() {
        for direction in Direction::ALL.into_iter().filter(|_| snake.len() < size.area()) {
            let target = size.step_wrapping(snake[0], direction);
            match snake.iter().position(|&cell| cell == target) {
                None => snakes.push([&[target], snake.as_slice()].concat()),
                Some(1) => parts.extend([Part::Neck]),
                Some(last) if last == snake.len() - 1 => parts.extend([Part::Tail]),
                Some(_) => parts.extend([Part::Body]),
            }
        }
    }
    parts
}

#[test]
fn a_script_ends_as_asked_and_has_no_problems() {
    for corner in Size::new(7, 7).positions() {
        let size = Size::new(corner.row + 1, corner.col + 1);
        for (ending, seed) in
            Ending::ALL.into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed)))
        {
            let Ok(text) = generate(size, ending, seed) else {
                assert!(size.area() <= 4, "{size} {ending} {seed}");
                continue;
            };
            let script = Script::from_text(&text);
            assert_eq!(script.check(), [], "{text}");
            let part = match trace(&script).verdict().unwrap() {
                Verdict::Won => None,
                Verdict::Lost(collision) => Some(collision.part),
            };
            assert_eq!(part, ending.part(), "{text}");
        }
    }
}

#[test]
fn an_ending_is_refused_only_where_no_game_has_it() {
    for corner in Size::new(3, 3).positions() {
        let size = Size::new(corner.row + 1, corner.col + 1);
        let possible = parts_that_can_be_bitten(size);
        for ending in Ending::ALL {
            let can_happen = ending.part().is_none_or(|part| possible.contains(&part));
            for seed in 0..8 {
                assert_eq!(generate(size, ending, seed).is_ok(), can_happen, "{size} {ending}");
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_script() {
    let script = |seed| generate(Size::new(2, 3), Ending::Tail, seed).unwrap().replace('\n', "/");
    assert_eq!(script(1), "MATRIZ 2 3/COBRA 1 1/FRUTA 0 1/a/w/d/FRUTA 0 2/d/FRUTA 1 2/d/");
    assert_ne!(script(1), script(2));
}

#[test]
fn a_long_win_reports_its_progress_and_stops_when_told() {
    let mut shares = Vec::new();
    let mut watch = |share| {
        shares.push(share);
        if share > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    assert_eq!(generate_watched(Size::new(100, 100), Ending::Win, 1, &mut watch), None);
    assert!(shares.len() == 2 && shares[1] < 0.5, "{shares:?}");
}
