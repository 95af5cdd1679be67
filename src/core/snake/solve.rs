//! The answer for a Snake map, put together from the par search, the circuit and the autopilots.

use serde::{Deserialize, Serialize};

use super::autopilot::{self, Player, Playtest};
use super::circuit::{self, Proof};
use super::moves::Move;
use super::par::{Bounds, Budget, CourseSolver};
use super::{Aim, FruitKind, Game, Status};
use crate::core::answer::{Answer, Effort, Existence, Improved, Verdict};
use crate::core::progress::Progress;
use crate::language::tr;

/// The ticks that each player may spend on a map with chance, over all its games.
const TICKS_TO_TRY: u64 = 100_000;

/// Snake's part of an [`Answer`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub best: Option<Win>,
    /// Whether the best win of a course fills the board before the goal is met.
    pub misses_goal: bool,
    /// Whether a map without a par has a full circuit. A circuit is not always a win.
    pub circuit: Option<Proof>,
    /// In a course that cannot be won, the index of the earliest fruit that is proven out of reach.
    pub failing_fruit: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// On a map with a par, the moves win with every seed.
    pub seed: u64,
    pub moves: Vec<Move>,
}

/// A course may be under way. Ticks then count from its present tick.
///
/// On a map without a par, [`Effort::Quick`] only looks for a plain reason against any win.
pub(super) fn solve_from(
    game: &Game,
    effort: Effort,
    progress: Progress,
    improved: Improved<Solution>,
) -> Answer<Solution> {
    match game.map().fruits_to_par() {
        Ok(fruits) => solve_course(game, fruits, effort, progress, improved),
        Err(_) if is_plainly_lost(game) => course_answer(game, &Bounds::NO_WIN),
        Err(no_par) if effort == Effort::Quick => Answer::new(Verdict::Unknown, no_par),
        Err(_) => solve_with_chance(game, progress, improved),
    }
}

/// Adds a win that was found elsewhere, unless the answer has one that is as short.
pub fn add_win(game: &Game, answer: Answer<Solution>, win: Win) -> Answer<Solution> {
    match answer.at_least {
        _ if answer.length.is_some_and(|best| best <= win.moves.len()) => answer,
        Some(at_least) if game.map().fruits_to_par().is_ok() => {
            course_answer(game, &Bounds { best: Some(win.moves), at_least: at_least as u64 })
        }
        _ => chance_answer(game, Solution { best: Some(win), ..answer.solution }),
    }
}

fn solve_course(
    game: &Game,
    fruits: usize,
    effort: Effort,
    progress: Progress,
    improved: Improved<Solution>,
) -> Answer<Solution> {
    let mut tell = |bounds: &Bounds| improved(course_answer(game, bounds));
    let mut bounds = if is_plainly_lost(game) { Bounds::NO_WIN } else { Bounds::NOTHING_KNOWN };
    let solver = CourseSolver::new(game, fruits, progress);
    if let Some(solver) = &solver {
        solver.narrow(&mut bounds, game, Budget::SHORT, &mut |_| progress(0.0), &mut tell);
    }
    if bounds.needs_a_win() {
        // A course that is too long for the solver still takes a tick to win.
        bounds.at_least = bounds.at_least.max(game.is_running().into());
        bounds.best = autopilot::win_course(game, &mut |_| progress(0.0));
        tell(&bounds);
        if let Some(solver) = &solver {
            solver.improve_by_beam(&mut bounds, game, progress);
            tell(&bounds);
        }
    }
    if let Some(solver) = &solver {
        let budget = match effort {
            Effort::Quick => Budget::UNTIL_A_WIN,
            Effort::Normal => Budget::WITHIN_REACH,
            Effort::Exhaustive => Budget::FULL,
        };
        solver.narrow(&mut bounds, game, budget, progress, &mut tell);
    }
    if bounds.needs_a_win() && game.ticks() == 0 {
        // The playtest starts afresh from the map, so without wrapping it may have less to fill.
        let moves = first_win(game, Player::Fallible, progress).map(|win| win.moves);
        bounds.best = moves.filter(|moves| game.after(moves).status() == Status::Won);
    }
    let mut answer = course_answer(game, &bounds);
    if answer.verdict == Verdict::Impossible && effort > Effort::Quick && game.ticks() == 0 {
        improved(answer.clone());
        answer.solution.failing_fruit = Some(failing_fruit(game, fruits, progress));
    }
    answer
}

fn course_answer(game: &Game, bounds: &Bounds) -> Answer<Solution> {
    if bounds.is_impossible() {
        let summary =
            match game.map().time_limit() {
                Some(limit) => tr!("it cannot be won within {n} tick"
                    | "it cannot be won within {n} ticks" % limit),
                None => tr!("it cannot be won: no moves lead through the whole course"),
            };
        return Answer::new(Verdict::Impossible, summary);
    }
    let length = bounds.best.as_ref().map(Vec::len);
    let par_sentence = |ticks| tr!("par is {n} tick" | "par is {n} ticks" % ticks);
    let mut answer = Answer::between(length, bounds.at_least as usize, par_sentence);
    let goal = game.map().goal.map(|goal| goal.count.into());
    let misses_goal = bounds.best.as_ref().is_some_and(|moves| game.after(moves).achieved() < goal);
    if misses_goal && let Some(ticks) = length {
        answer.summary = if may_meet_goal(game) {
            let summary = answer.summary;
            tr!("{summary}; this win fills the board before the goal is met", summary)
        } else {
            tr!(
                "the goal cannot be met, but a win in {n} tick fills every cell that the snake can reach"
                    | "the goal cannot be met, but a win in {n} ticks fills every cell that the snake can reach"
                        % ticks
            )
        };
    }
    let best = bounds.best.clone().map(|moves| Win { seed: 0, moves });
    answer.map(|()| Solution { best, misses_goal, ..Solution::default() })
}

/// Bisects for the shortest start of the course that a short search proves impossible.
fn failing_fruit(game: &Game, fruits: usize, progress: Progress) -> usize {
    let (mut not_refuted, mut refuted) = (0, fruits);
    while refuted - not_refuted > 1 {
        let middle = not_refuted.midpoint(refuted);
        let mut bounds = Bounds::NOTHING_KNOWN;
        if let Some(solver) = CourseSolver::new(game, middle, progress) {
            solver.narrow(&mut bounds, game, Budget::SHORT, progress, &mut |_| ());
        }
        if bounds.is_impossible() {
            refuted = middle;
        } else {
            not_refuted = middle;
        }
    }
    refuted - 1
}

fn solve_with_chance(
    game: &Game,
    progress: Progress,
    improved: Improved<Solution>,
) -> Answer<Solution> {
    let circuit = circuit::prove(game.map(), progress).ok();
    let is_sure =
        full_circuit(game, circuit.as_ref()).is_some_and(|it| it.is_sure_to_win(game.map()));
    let answer = chance_answer(game, Solution { circuit, ..Solution::default() });
    if is_sure || !Playtest::can_finish(game) {
        return answer;
    }
    improved(answer.clone());
    let best = Player::ALL.into_iter().find_map(|player| first_win(game, player, progress));
    chance_answer(game, Solution { best, ..answer.solution })
}

fn chance_answer(game: &Game, solution: Solution) -> Answer<Solution> {
    let map = game.map();
    let length = solution.best.as_ref().map(|win| win.moves.len());
    let circuit = solution.circuit.as_ref();
    let full_circuit = full_circuit(game, circuit);
    let is_sure = full_circuit.is_some_and(|it| it.is_sure_to_win(map));
    let summary = match (length, circuit) {
        (Some(ticks), _) if map.goal.is_some() || !is_sure => {
            tr!("the playtest won in {n} tick; chance leaves it no par"
                | "the playtest won in {n} ticks; chance leaves it no par" % ticks)
        }
        (_, Some(proof)) if map.goal.is_none() || proof.verdict == Existence::Found => {
            proof.summary(map, game.cells_to_win())
        }
        _ => tr!("no win was found; it may still be possible"),
    };
    let can_be_won = length.is_some() || full_circuit.is_some_and(|it| it.wins_with_luck(map));
    let verdict = if can_be_won { Verdict::Winnable } else { Verdict::Unknown };
    Answer { verdict, length, at_least: Some(0), summary, solution }
}

/// Kitty may have more cells to fill than the circuit has.
fn full_circuit<'a>(game: &Game, circuit: Option<&'a Proof>) -> Option<&'a Proof> {
    circuit.filter(|proof| proof.cells.len() == game.cells_to_win())
}

fn first_win(game: &Game, player: Player, progress: Progress) -> Option<Win> {
    let playtest = Playtest { map: game.map().clone(), species: game.species(), player };
    playtest.first_win(TICKS_TO_TRY, progress)
}

/// Returns whether counting alone shows that the snake can neither meet the goal nor fill the board.
fn is_plainly_lost(game: &Game) -> bool {
    let longest = u64::from(game.map().start_length) + most_meals(game);
    let longest = longest.min(last_tick(game) + 1);
    !may_meet_goal(game) && longest < game.cells_to_win() as u64
}

fn may_meet_goal(game: &Game) -> bool {
    let Some(goal) = game.map().goal else { return false };
    let most = match goal.aim {
        Aim::Eat => most_meals(game),
        Aim::Score => most_meals(game) * FruitKind::Big.points() * game.species().score_factor(),
        Aim::Survive => return true,
    };
    most >= goal.count.into()
}

/// A snake eats at most once a tick, and no simple fruit follows a course's fruit that is sealed off.
fn most_meals(game: &Game) -> u64 {
    let map = game.map();
    match map.course.first_sealed(game.terrain()) {
        Some(index) if map.fruit.special_pause().is_none() => last_tick(game).min(index as u64),
        _ => last_tick(game),
    }
}

/// No goal counts further than `u32::MAX`, so that stands for a map without a time limit.
fn last_tick(game: &Game) -> u64 {
    game.map().time_limit().unwrap_or(u32::MAX).into()
}
