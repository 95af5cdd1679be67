use std::ops::ControlFlow;

use super::*;
use crate::core::answer::Effort;
use crate::core::bomber::ArenaDraft;
use crate::core::position::Size;
use crate::core::progress::unwatched;
use crate::core::snake::CourseDraft;
use crate::core::study::study_level;

fn order(rows: usize, cols: usize, needs: &[Need], least_par: usize) -> Order {
    Order { size: Size::new(rows, cols), seed: 1, needs: needs.to_vec(), least_par }
}

fn assert_is_as_ordered<D: Draft>(order: &Order) {
    let Invention { level, par, needs } = invent::<D>(order, &mut unwatched).unwrap();
    let study = study_level(&level, Effort::Exhaustive, &mut unwatched).unwrap();
    assert!(level.problems().is_empty(), "{:?}", level.problems());
    assert_eq!(study.answer.par(), Some(par));
    assert!(par >= order.least_par);
    assert!(order.needs.iter().all(|need| needs.all().unwrap().contains(need)));
    assert_eq!(study.needs, Some(needs));
    assert_eq!(study.spare.unwrap().all(), Some(&[][..]));
}

#[test]
fn study_agrees_with_all_that_is_claimed_of_an_arena() {
    assert_is_as_ordered::<ArenaDraft>(&order(5, 6, &[Need::Throw], 10));
}

#[test]
fn study_agrees_with_all_that_is_claimed_of_a_course() {
    assert_is_as_ordered::<CourseDraft>(&order(6, 5, &[Need::Wrap], 20));
}

/// Compares the short search with the game's own solver, on random drafts and their changes.
fn assert_trials_agree_with_solve<D: Draft>() {
    let mut wins = 0;
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let mut draft = D::new(&order(4, 5, &[], 0), random);
        draft.scramble(random);
        for _ in 0..seed % 10 {
            draft.mutate(random);
        }
        let solved = || draft.level().solve(Effort::Normal, &mut unwatched, &mut drop);
        match draft.try_out(&[], &mut 0) {
            Trial::Won { par, .. } => {
                wins += 1;
                assert_eq!(solved().par(), Some(par), "seed {seed}");
            }
            Trial::Lost => assert_eq!(solved().at_least, None, "seed {seed}"),
            Trial::Undecided => {}
        }
    }
    assert!(wins >= 10, "{wins} wins");
}

#[test]
fn a_short_search_says_what_solve_says() {
    assert_trials_agree_with_solve::<ArenaDraft>();
    assert_trials_agree_with_solve::<CourseDraft>();
}

#[test]
fn what_cannot_be_had_is_refused_before_any_search() {
    let refusal = |order: Order| {
        invent::<ArenaDraft>(&order, &mut |_| panic!("it has begun to search")).unwrap_err()
    };
    assert_eq!(
        refusal(order(6, 64, &[], 0)),
        "a board of 64×6 is too large to search; the limit is 10 cells a side"
    );
    assert!(refusal(order(1, 6, &[], 0)).starts_with("a board of 6×1 is too small"));
    assert!(refusal(order(6, 6, &[], 500)).starts_with("that par is too high"));
    assert_eq!(refusal(order(6, 6, &[Need::Wrap], 0)), "no puzzle of this game needs `wrap`");
}

#[test]
fn a_cancelled_search_ends_at_once() {
    let mut reports = 0;
    let result = invent::<CourseDraft>(&order(6, 6, &[], 0), &mut |_| {
        reports += 1;
        if reports < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(result.is_err());
    assert_eq!(reports, 10);
}
