use egui::Context;
use serde::{Deserialize, Serialize};

use super::*;
use crate::ui::platform::WorkTracker;
use crate::ui::testing::{Window, wait};

#[derive(Serialize, Deserialize)]
enum Errand {
    Answer,
    Panic,
    ShareUntilCancelled,
}

impl Task for Errand {
    type Output = u8;

    fn run(self, reporter: &Reporter<u8>) -> u8 {
        match self {
            Self::Answer => {}
            Self::Panic => panic!("out of cheese"),
            Self::ShareUntilCancelled => {
                while reporter.report(0.5).is_continue() && reporter.share(7).is_continue() {
                    std::thread::yield_now();
                }
            }
        }
        42
    }
}

fn settle(ctx: &Context) {
    wait(|| WorkTracker::of(ctx).is_quiet());
}

fn assert_told_once(ctx: &Context, cause: &str) {
    let sentence = format!("A fault in gridsmith stopped the work ({cause}).");
    assert_eq!(WorkTracker::of(ctx).take_notices(), [sentence.as_str()]);
}

#[test]
fn a_job_that_panics_is_told_and_frees_its_slot() {
    let ctx = Context::default();
    let mut slot = Some(Job::start(&ctx, Errand::Panic));
    settle(&ctx);
    assert_eq!((Job::finish(&mut slot), slot.is_none()), (None, true));
    assert_told_once(&ctx, "out of cheese");
}

#[test]
fn a_job_shares_its_best_so_far_and_stops_when_dropped() {
    let ctx = Context::default();
    let job = Job::start(&ctx, Errand::ShareUntilCancelled);
    wait(|| job.take_so_far() == Some(7));
    assert!(job.progress() > 0.4 && !WorkTracker::of(&ctx).is_quiet());
    drop(job);
    settle(&ctx);
}

#[test]
fn a_frame_is_not_quiet_if_work_began_and_ended_in_it() {
    let tracker = WorkTracker::of(&Context::default());
    assert!(!tracker.stays_quiet(|| drop(tracker.begin())));
    assert!(tracker.stays_quiet(|| ()));
}

#[test]
fn a_rework_is_only_for_the_revision_that_it_started_from() {
    let ctx = Context::default();
    let [mut kept, mut edited] = [(); 2].map(|()| ReplaceJob::start(&ctx, 1, Errand::Answer));
    settle(&ctx);
    assert_eq!((kept.finish(1), edited.finish(2), edited.is_idle()), (Some(42), None, true));
}

#[test]
fn a_worker_goes_on_in_order_after_a_panic() {
    let mut worker = Worker::new(&Context::default());
    worker.send(async || 1);
    worker.send(async || panic!("disk {}", 2));
    worker.send(async || 3);
    worker.finish();
    let results: Vec<_> = std::iter::from_fn(|| worker.poll()).collect();
    assert_eq!(results, [Ok(1), Err(Failure { cause: "disk 2".into() }), Ok(3)]);
}

#[test]
fn an_analysis_that_panics_is_told_once_and_the_next_input_is_analysed() {
    for is_heavy in [false, true] {
        let (ctx, mut derived) = (Context::default(), Derived::default());
        for divisor in [0, 0, 0, 5, 5] {
            derived.update(&ctx, divisor, &divisor, is_heavy, |divisor| 10_u64 / divisor);
            settle(&ctx);
        }
        assert_told_once(&ctx, "attempt to divide by zero");
        assert_eq!(derived.current(5), Some(&2));
    }
}

#[test]
fn the_window_tells_of_a_failure_and_still_saves() {
    let mut window = Window::with_file("map.txt", "MATRIZ 3 3\nCOBRA 0 0\n");
    let ctx = window.harness.ctx.clone();
    let mut slot = Some(Job::start(&ctx, Errand::Panic));
    settle(&ctx);
    Job::finish(&mut slot);
    window.expects_panics = true;
    window.settle();
    assert!(window.shows("A fault in gridsmith stopped the work (out of cheese)."));
    window.command("Save as");
    window.answer_path(&window.path("after.json"));
    assert!(std::fs::read_to_string(window.path("after.json")).unwrap().contains("COBRA 0 0"));
}

#[test]
#[should_panic(expected = "unheard")]
fn the_test_window_fails_on_a_panic_that_nobody_asks_about() {
    let mut window = Window::with_file("map.txt", "MATRIZ 3 3\nCOBRA 0 0\n");
    let _later = Promise::<()>::spawn(&window.harness.ctx, async || panic!("unheard"));
    window.settle();
}
