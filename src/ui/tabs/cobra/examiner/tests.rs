use std::fs;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::core::level::Kind;
use crate::language::tr;
use crate::ui::tabs::cobra::CobraTab;
use crate::ui::testing::{Tour, Window};
use crate::ui::window::TabId;

const GAME: &str = "MATRIZ 3 5\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 0 2\nd\nFRUTA 0 4\ns\na\nd\n";
const PROGRAM: &str = include_str!("../../../../../tests/programs/plain.c");
const BEADS: &str = include_str!("../../../../../tests/programs/faults/right.c");

fn write(window: &Window, name: &str, fault: &str) {
    fs::write(window.path(name), format!("#define {fault}\n{PROGRAM}")).unwrap();
}

fn missing_prev() -> String {
    BEADS.replace("if (s->first) s->first->prev = b; else", "if (!s->first)")
}

fn open(window: &mut Window, source: &str) {
    let path = window.path("snake.c");
    fs::write(&path, source).unwrap();
    window.command("Run my program…");
    window.fill_in(&tr!("Path").to_string(), path.to_str().unwrap());
}

fn running(source: &str) -> Window {
    let mut window = Window::with_file("game.in", GAME);
    open(&mut window, source);
    window
}

fn script(window: &mut Window) -> String {
    window.tab::<CobraTab>(Kind::Cobra).document.level().text().into()
}

/// Returns the line of the script, and the line of C.
fn place(window: &mut Window) -> (usize, u32) {
    let tab = window.tab::<CobraTab>(Kind::Cobra);
    (tab.debugger.step() + 1, tab.stepper().unwrap().place().unwrap().line.1)
}

fn after(window: &mut Window, key: Key) -> (usize, u32) {
    window.key(key);
    place(window)
}

fn click_part(window: &mut Window, name: &str) {
    let at = window.harness.get_by_label_contains(name).rect().center();
    window.click_at(at);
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
    assert_shows(&window, "Choose or drop your .c files.");
    assert_eq!(script(&mut window), GAME);
}

#[test]
fn a_program_opens_at_the_cause_and_undo_brings_the_script_back() {
    let mut window = running(&missing_prev());
    let cause = place(&mut window);
    assert!((20..=22).contains(&cause.1), "{cause:?}");
    assert_shows(&window, "prev NULL (broken)");
    window.ctrl(Key::Z);
    assert_eq!(script(&mut window), GAME);
    assert_shows(&window, "Test with this script");
    click_part(&mut window, "Likely cause: line");
    assert_eq!(place(&mut window), cause);
}

#[test]
fn the_keys_step_by_the_script_and_by_the_c_and_stop_at_breakpoints() {
    let mut window = running(BEADS);
    assert_shows(&window, "List: doubly linked. Memory: no leaks.");
    assert_eq!(place(&mut window), (3, 55));
    assert_eq!(after(&mut window, Key::ArrowDown), (4, 54));
    assert_shows(&window, "Unread input: \\nFRUTA 0 2\\n");
    let lines = [(); 6].map(|()| after(&mut window, Key::ArrowDown).1);
    assert_eq!(lines, [55, 56, 57, 58, 59, 59]);
    assert_eq!(after(&mut window, Key::Enter), (4, 17));
    window.key(Key::F9);
    window.chord(Modifiers::SHIFT, Key::Enter);
    assert_eq!(place(&mut window), (4, 59));
    assert_eq!(after(&mut window, Key::ArrowRight), (4, 61));
    assert_eq!(after(&mut window, Key::F5), (6, 17));
    assert_eq!(after(&mut window, Key::ArrowUp), (6, 59));
    assert_eq!(after(&mut window, Key::ArrowLeft), (5, 55));
    window.click("Breakpoint at line 8");
    assert_eq!([(); 2].map(|()| after(&mut window, Key::F5)), [(6, 17), (8, 61)]);
}

#[test]
fn a_click_on_anything_goes_to_the_line_that_wrote_it() {
    let mut window = running(BEADS);
    window.command("Output pane");
    let clicks = [
        ("#1->prev", 22),
        ("#2", 17),
        ("first", 23),
        ("s->size 2", 24),
        ("the cell of #2", 19),
        ("*", 44),
    ];
    for (name, line) in clicks {
        window.key(Key::Home);
        while place(&mut window) != (4, 61) {
            window.key(Key::ArrowRight);
        }
        let name = format!("Go to the line that wrote {name}");
        let at = window.harness.query_all_by_label(&name).next().unwrap().rect().center();
        window.click_at(at);
        assert_eq!(place(&mut window).1, line, "{name}");
    }
}

#[test]
fn saving_tests_again_and_keeps_the_place_even_past_a_version_that_does_not_build() {
    let mut window = running(&missing_prev());
    let (instruction, line) = place(&mut window);
    window.key(Key::F9);
    fs::write(window.path("snake.c"), BEADS.replace("b->c = c;", "b->c = c")).unwrap();
    window.wait_until(|it| it.shows("“;”"));
    assert_shows(&window, "Line 19");
    fs::write(window.path("snake.c"), format!("// Mended.\n\n{BEADS}")).unwrap();
    window.wait_until(|it| it.shows("List: doubly linked."));
    assert_eq!(place(&mut window), (instruction, line + 2));
    window.key(Key::Home);
    assert_eq!(after(&mut window, Key::F5).1, line + 2);
}

#[test]
fn a_failing_game_is_no_unsaved_work_until_it_is_edited_and_a_note_says_which_game_it_means() {
    let mut window = Window::on(crate::ui::tabs::TabId::Cobra);
    open(&mut window, &missing_prev());
    assert!(script(&mut window).starts_with("MATRIZ 2 2"));
    assert!(!window.file(Kind::Cobra).is_unsaved() && !window.shows("In another game"));
    let document = &mut window.tab::<CobraTab>(Kind::Cobra).document;
    document.commit(tr!("Rename"), document.level().with_text(GAME));
    window.settle();
    assert!(window.file(Kind::Cobra).is_unsaved() && window.shows("In another game"));
}

#[test]
fn opening_the_same_file_again_keeps_the_place() {
    let mut window = running(&missing_prev());
    let before = after(&mut window, Key::ArrowUp);
    open(&mut window, &missing_prev());
    assert_eq!(place(&mut window), before);
}

#[test]
fn the_words_of_each_state_fit() {
    Tour::of(TabId::Cobra, |tour| {
        let wrong_output = BEADS.replace("fr = -1; }", "fr = fc = 0; }");
        let warned =
            BEADS.replace("int r, c;\n    scanf", "int r, c; if (r = 0) return 1;\n    scanf");
        let unsupported = BEADS.replace("int size; }", "int size : 20; }");
        for source in [
            missing_prev(),
            wrong_output,
            warned,
            unsupported,
            BEADS.replace("b->c = c;", "b->c = ;"),
        ] {
            open(&mut tour.window, &source);
            tour.look();
            for key in [Key::F11, Key::F11, Key::F8, Key::ArrowLeft] {
                tour.press(key);
            }
            tour.run("Close the program");
        }
        open(&mut tour.window, BEADS);
        tour.run("Show the right list too");
        tour.menus_and_keys();
        tour.window.resize(390.0, 760.0);
        assert_eq!(tour.window.misfits(), [""; 0]);
    });
}

#[test]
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

#[test]
fn a_program_that_fails_in_another_way_opens_at_its_new_cause() {
    let mut window = running(&missing_prev());
    open(&mut window, &BEADS.replacen("free(", "(void)(", 1));
    assert_shows(&window, "leak");
    assert!(!window.shows("In another game"));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_program_that_the_courses_flags_refuse_opens_at_the_compilers_line() {
    let mut window = Window::with_file("game.in", GAME);
    let folder = window.path("class");
    fs::create_dir(&folder).unwrap();
    let unused = format!("{BEADS}\nstatic int unused;\n");
    for name in ["ann.c", "bo.c"] {
        fs::write(folder.join(name), &unused).unwrap();
    }
    window.command(&super::table::RUN_FOLDER.label.english());
    window.answer_path(&folder);
    window.click("How to grade");
    window.fill_in("Compiler's flags", "-Werror=unused-variable");
    window.key(Key::F6);
    click_part(&mut window, "bo.c, ");
    window.harness.get_by_label(&format!("Line {}", unused.lines().count()));
}
