//! The ignored tests need gcc and gdb; `.ci/run` installs them, and runs those.

use std::fs;

use egui::Key;

use crate::core::level::Kind;
use crate::ui::tabs::cobra::CobraTab;
use crate::ui::testing::Window;

const GAME: &str = "MATRIZ 3 5\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 0 2\nd\nFRUTA 0 4\ns\na\nd\n";
const PROGRAM: &str = include_str!("../../../../../tests/programs/plain.c");

fn write(window: &Window, name: &str, fault: &str) {
    let path = window.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("#define {fault}\n{PROGRAM}")).unwrap();
}

fn running(fault: &str) -> Window {
    let mut window = Window::with_file("game.in", GAME);
    write(&window, "snake.c", fault);
    window.command("Run my program…");
    window.answer_path(&window.path("snake.c"));
    window
}

/// Returns the script, and the line that the debugger is at.
fn place(window: &mut Window) -> (String, String) {
    let tab = window.tab::<CobraTab>(Kind::Cobra);
    let text = tab.document.level().text();
    (text.into(), text.lines().nth(tab.debugger.step()).unwrap().into())
}

#[track_caller]
fn assert_shows(window: &Window, text: &str) {
    assert!(window.shows(text), "the window does not show {text:?}");
    assert_eq!(window.misfits(), [""; 0]);
}

#[test]
fn what_is_no_program_is_refused_and_the_script_stays() {
    let mut window = Window::with_file("game.in", GAME);
    window.command("Run my program…");
    window.answer_path(&window.path("game.in"));
    assert_shows(&window, "The file is neither a “.c” file nor an executable.");
    window.click("Close the program");
    assert_shows(&window, "Choose a .c file or an executable.");
    assert_eq!(place(&mut window).0, GAME);
}

#[test]
#[ignore = "needs gcc and gdb"]
fn a_program_lands_on_its_smallest_failure_and_only_again_reruns_it() {
    let mut window = running("ONE_SIDE");
    let (script, line) = place(&mut window);
    assert!(script.lines().count() < 12 && ["w", "a"].contains(&line.as_str()), "{script}");
    assert_shows(&window, "Likely mistake: the edges wrap on one side only.");
    assert_shows(&window, "Both frames");

    write(&window, "snake.c", "MENDED");
    window.ctrl(Key::Z);
    assert_eq!(place(&mut window).0, GAME);
    assert_shows(&window, "Your program has not been run on this script.");
    window.key(Key::F6);
    assert_shows(&window, "Passes 34 of 34 tests.");
    window.key(Key::Home);
    window.key(Key::PageDown);
    assert_shows(&window, "Your node #2 (0, 1): ant NULL, prox #1");
}

#[test]
#[ignore = "needs gcc and gdb"]
fn a_failing_game_keeps_what_was_written_about_the_script_but_not_its_breakpoints() {
    let level = r#"{"kind": "cobra", "version": 2, "name": "Mine", "author": "A", "note": "N",
        "script": ["MATRIZ 3 5", "COBRA 0 0", "FRUTA 0 1", "d"]}"#;
    let mut window = Window::with_file("game.json", level);
    let before = window.document(Kind::Cobra).snapshot();
    window.click("Breakpoint at line 2");
    write(&window, "snake.c", "ONE_SIDE");
    window.command("Run my program…");
    window.answer_path(&window.path("snake.c"));
    let after = window.document(Kind::Cobra).snapshot();
    assert_ne!(after, before);
    assert_eq!(after.header(), before.header());
    assert!(window.tab::<CobraTab>(Kind::Cobra).debugger.breakpoints().is_empty());
}

#[test]
#[ignore = "needs gcc and gdb"]
fn a_dangling_pointer_is_marked_from_the_step_where_it_broke() {
    let mut window = running("DANGLING");
    assert_shows(&window, "The “prox” of node #2 points to freed memory");
    window.key(Key::ArrowLeft);
    assert_shows(&window, "ant NULL, prox NULL");
    window.click("Go to where the list breaks");
    assert_shows(&window, "ant NULL, prox freed");
}

/// The filter answers as a kernel without Landlock does. The window's threads inherit it.
#[test]
#[cfg(target_os = "linux")]
fn a_program_that_cannot_be_confined_waits_for_the_user_to_agree() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let absent = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, absent, processor).unwrap();
    let work = move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        let mut window = Window::with_file("game.in", GAME);
        let marker = window.path("was-run");
        fs::write(window.path("ann"), format!("#!/bin/sh\n: > {}\n", marker.display())).unwrap();
        window.command("Run my program…");
        window.answer_path(&window.path("ann"));
        assert_shows(&window, "Run it unconfined?");
        assert!(!marker.exists());
        window.click("Run with my own rights");
        assert!(marker.exists() && !window.shows("Run it unconfined?"));
    };
    std::thread::spawn(work).join().unwrap();
}
