use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use super::*;
use crate::ui::platform::{FileAnswer, FileDialog};

type Reply = Rc<Cell<Option<FileAnswer>>>;

/// An edited example, whose system dialog stays open until it is given a reply.
fn with_dialog() -> (Window, Reply) {
    let reply = Reply::default();
    let shared = reply.clone();
    let dialog: FileDialog = Rc::new(move |_| {
        let reply = shared.clone();
        Box::pin(std::future::poll_fn(move |_| reply.take().map_or(Poll::Pending, Poll::Ready)))
    });
    let mut window = Window::with_dialog(tempfile::tempdir().unwrap(), &[], Some(dialog));
    window.click_cell((0, 2));
    (window, reply)
}

fn choose(window: &mut Window, reply: &Reply, names: &[&str]) {
    reply.set(Some(FileAnswer::Chosen(names.iter().map(|name| window.path(name)).collect())));
    window.settle();
}

#[test]
fn a_dialog_that_outlives_cancel_still_saves_but_closes_nothing() {
    let (mut window, reply) = with_dialog();
    window.ctrl(Key::W);
    window.click("Save");
    window.click("Cancel");
    choose(&mut window, &reply, &["late.json"]);
    assert!(window.shows("Saved late.json") && front(&window) == "late.json");
}

#[test]
fn a_second_export_starts_in_the_folder_of_the_first() {
    let mut window = Window::with_file("map.json", MAP);
    let out = window.path("out");
    fs::create_dir(&out).unwrap();
    window.command("Export a picture…");
    window.click("Export…");
    window.answer_path(&out.join("first.png"));
    window.command("Export a picture…");
    window.click("Export…");
    window.key(Key::Enter);
    window.wait_until(|window| window.shows("Saved map.png"));
    assert!(out.join("map.png").exists());
}

#[test]
fn a_tiled_export_is_in_the_format_that_its_ending_names() {
    let mut window = Window::with_file("map.json", MAP);
    for (name, start) in [("a.tmx", "<?xml"), ("a.tmj", "{")] {
        window.command("Export a Tiled map");
        window.answer_path(&window.path(name));
        window.wait_until(|window| window.shows(&format!("Saved {name}")));
        assert!(fs::read_to_string(window.path(name)).unwrap().starts_with(start), "{name}");
        assert_eq!(window.path("gridsmith-barrier.png").exists(), name == "a.tmj");
    }
}

#[test]
fn a_dialog_that_outlives_its_level_says_so() {
    let (mut window, reply) = with_dialog();
    window.ctrl(Key::S);
    window.click("Cancel");
    window.ctrl(Key::W);
    window.click("Discard");
    choose(&mut window, &reply, &["late.json"]);
    assert!(window.shows("has been closed") && !window.path("late.json").exists());
}

#[test]
fn one_dialog_opens_several_files_and_a_missing_one_gives_way_to_typing() {
    let (mut window, reply) = with_dialog();
    for name in ["a.json", "b.json"] {
        fs::write(window.path(name), MAP).unwrap();
    }
    window.ctrl(Key::O);
    choose(&mut window, &reply, &["a.json", "b.json"]);
    assert_eq!(listed(&window)[1..], ["a.json", "b.json"]);

    reply.set(Some(FileAnswer::NoDialog));
    window.ctrl(Key::O);
    window.answer_path(&window.path("a.json"));
    assert_eq!(front(&window), "a.json");
}
