//! What can be wrong with an arena.

use super::arena::Arena;
use super::file::EntryKey;
use super::game::Game;
use super::item::Item;
use super::solve::obstacle;
use crate::core::diagnostic::Diagnostic;
use crate::language::tr;

/// Only this many problems of one kind are reported one by one.
const LISTED: usize = 20;

pub fn check(arena: &Arena) -> Vec<Diagnostic> {
    let mut problems = illegal_stacks(arena);
    problems.extend(player_problems(arena));
    problems.extend(unwinnable(arena));
    problems.extend(unused_entries(arena));
    problems.extend(unknown_keys(arena).take(LISTED));
    problems.extend(arena.puzzle_keys.warnings("puzzle.").filter(|_| arena.hero.is_some()));
    problems
}

fn illegal_stacks(arena: &Arena) -> Vec<Diagnostic> {
    let mut faults =
        arena.stacks.iter().filter_map(|(at, stack)| Some((at, stack, stack.main_fault()?)));
    let listed = faults.by_ref().take(LISTED).map(|(at, stack, fault)| {
        let message = tr!(
            "the stack `{stack}` at {at} is illegal: {fault}",
            stack = stack.to_string(),
            at,
            fault
        );
        Diagnostic::error("illegal-stack", message).at_cells([at])
    });
    let mut problems: Vec<_> = listed.collect();
    let others: Vec<_> = faults.map(|(at, ..)| at).collect();
    if let Some(first) = others.first() {
        let message = tr!(
            "{n} more illegal stack, from {first} on"
                | "{n} more illegal stacks, from {first} on" % others.len(),
            first
        );
        problems.push(Diagnostic::error("illegal-stack", message).at_cells(others));
    }
    problems
}

fn player_problems(arena: &Arena) -> Vec<Diagnostic> {
    let players = arena.players();
    if players.is_empty() {
        return vec![Diagnostic::warning(
            "no-player",
            tr!("the arena has no player, so nobody can act"),
        )];
    }
    let repeated = players.chunk_by(|(_, a), (_, b)| a.id == b.id).filter(|same| same.len() > 1);
    let problem = |same: &[_]| {
        let ((first, super::Player { id, .. }), (second, _)) = (same[0], same[1]);
        let message = tr!("player {id} stands at {first} and again at {second}", id, first, second);
        Diagnostic::error("duplicate-player", message).at_cells(same.iter().map(|(at, _)| *at))
    };
    repeated.map(problem).collect()
}

/// Finds only those obstacles to a win that need no search.
fn unwinnable(arena: &Arena) -> Option<Diagnostic> {
    let hero = arena.hero?;
    let game = Game::new(arena)?;
    let obstacle = obstacle(&game, hero)?;
    let out_of_reach = obstacle.safe_player().and_then(|id| game.player(id)).map(|(at, _)| at);
    let message = tr!("the puzzle cannot be won: {obstacle}", obstacle);
    Some(Diagnostic::warning("unwinnable", message).at_cells(out_of_reach))
}

fn unused_entries(arena: &Arena) -> impl Iterator<Item = Diagnostic> {
    arena.unused_entries.keys().take(LISTED).map(|subject| {
        let message =
            tr!("the entry for {subject} has no effect, since the grid has none", subject);
        let cell = match subject {
            EntryKey::Bomb(at) if arena.stacks.size().contains(at) => Some(at),
            _ => None,
        };
        Diagnostic::warning("unused-entry", message).at_cells(cell)
    })
}

fn unknown_keys(arena: &Arena) -> impl Iterator<Item = Diagnostic> {
    arena.entries().into_iter().flat_map(|(subject, item)| {
        let warnings = match item {
            Item::Player(_, keys) => Some(keys.warnings("players.")),
            Item::Bomb(_, keys) => Some(keys.warnings("bombs.")),
            _ => None,
        };
        warnings.into_iter().flatten().map(move |warning| Diagnostic {
            message: tr!(
                "in the entry for {subject}, {warning}",
                warning = warning.message,
                subject
            ),
            ..warning
        })
    })
}
