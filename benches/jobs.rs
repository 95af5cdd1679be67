//! Whole jobs, on a small and a large input that nothing was tuned for, in the window and on the
//! command line. It leaves the inputs and their list for `page-jobs.mjs`, which times them in the page.

mod support;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use gridsmith::bench::snake::Map;
use gridsmith::bench::window::Window;
use serde::Serialize;
use serde_json::{Value, json};
use support::{GRIDSMITH, drain, median, milliseconds, timed};

const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/jobs");
const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Serialize)]
struct Job {
    name: String,
    file: PathBuf,
    /// The window runs this command once the file is open. Without one, the opening is the job.
    command: Option<&'static str>,
    /// The screen has these words once the job is done.
    shows: &'static str,
    /// The command line takes these words, and then the file.
    words: &'static str,
}

fn main() {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    fs::create_dir_all(FOLDER).expect("the build folder is writable");
    let jobs = jobs();
    write("jobs.json", json!(jobs).to_string());
    println!("{:<52} {:>12} {:>12} {:>14}", "", "command line", "window", "longest frame");
    for job in jobs.iter().filter(|job| job.name.contains(&wanted)) {
        let mut command = Command::new(GRIDSMITH);
        command.args(job.words.split(' ')).arg(&job.file);
        let terminal = milliseconds(median(3, || drain(&mut command)));
        let mut runs = [(); 3].map(|()| in_the_window(job));
        runs.sort();
        let [whole, frame] = runs[1].map(milliseconds);
        println!("{:<52} {terminal:>9.0} ms {whole:>9.0} ms {frame:>11.0} ms", job.name);
    }
}

fn jobs() -> Vec<Job> {
    let mut jobs = Vec::new();
    let mut add = |name: String, file: &Path, command, shows, words| {
        jobs.push(Job { name, file: file.to_owned(), command, shows, words });
    };
    for side in [41, 1001] {
        write("map.json", Map::drawn(side - 2, side - 2, false, 105).to_json());
        let wall = "#".repeat(side);
        let inside = printed("convert map.json - --to txt").replace('\n', "#\n#");
        let text = format!("{wall}\n#{inside}{}\n", &wall[1..]);
        let table = text.replace('#', "1,").replace(['.', '@'], "0,").replace(",\n", "\n");
        for (ending, content) in [("txt", text), ("csv", table)] {
            let file = write(&format!("maze{side}.{ending}"), content);
            add(
                format!("import a maze of {side}×{side} from .{ending}"),
                &file,
                None,
                "Board",
                "check",
            );
        }
    }
    for side in [12, 128] {
        let name = format!("find a slip on {side}×{side}");
        add(name, &board_with_a_slip(side), Some("Recover path"), "probably", "goto solve");
    }
    let invented =
        |side| printed(&format!("bomber generate --rows {side} --cols {side} --seed 101"));
    let course =
        |side, seed| Some(Map::drawn(side, side, false, seed).with_course(6, seed)?.to_json());
    for (name, level) in [
        ("a puzzle of 6×6", invented(6)),
        ("a puzzle of 10×10", invented(10)),
        ("a course of 12×12", course(12, 103).expect("it has room")),
        ("a course of 40×40", course(40, 104).expect("it has room")),
    ] {
        let file = write(&format!("{name}.json"), level);
        let shows = if name.contains("course") { "Par is" } else { "hortest win" };
        add(format!("solve and study {name}"), &file, None, shows, "study");
        let overlay = Some("What would this cell do?");
        add(format!("what-if on {name}"), &file, overlay, shows, "what-if");
    }
    let file = write("course100.json", course(100, 106).expect("it has room"));
    let dimming = Some("Dim the spare pieces");
    add("spare pieces of a course of 100×100".into(), &file, dimming, "Spare: ", "study");
    for count in [10, 200] {
        let levels = (100..).filter_map(|seed| course(15, seed)).take(count);
        let levels: Vec<Value> = levels.map(|it| it.parse().expect("it is JSON")).collect();
        let pack = json!({ "kind": "pack", "version": 1, "levels": levels });
        let file = write(&format!("pack{count}.json"), pack.to_string());
        let name = format!("report on a pack of {count} courses");
        add(name, &file, Some("Report on the pack"), "The curve of difficulty", "pack report");
    }
    let file = write("snake.c", program(1));
    add("find the bug in one C program".into(), &file, None, "Likely cause", "cobra grade");
    for count in [10, 300] {
        add(format!("grade a zip of {count}"), &class(count), None, "programs pass", "cobra grade");
    }
    jobs
}

/// Returns the time until the window has no work left, and its longest frame.
fn in_the_window(job: &Job) -> [Duration; 2] {
    let data = tempfile::tempdir().expect("a scratch folder");
    let mut window = Window::empty(data.path());
    window.drop_file(&job.file);
    let mut times = work_until_quiet(&mut window);
    if let Some(command) = job.command {
        window.choose(command);
        times = work_until_quiet(&mut window);
    }
    let words = window.words();
    assert!(words.contains(job.shows), "after “{}” the window says: {words}", job.name);
    times
}

/// Work that has ended may start more in the next frames, so several must be quiet in a row.
fn work_until_quiet(window: &mut Window) -> [Duration; 2] {
    let start = Instant::now();
    let mut done = Duration::ZERO;
    let mut longest = Duration::ZERO;
    let mut quiet_frames = 0;
    while quiet_frames < 10 {
        let ((), time) = timed(|| window.frame(Vec::new()));
        longest = longest.max(time);
        quiet_frames = if window.is_quiet() { quiet_frames + 1 } else { 0 };
        if quiet_frames == 1 {
            done = start.elapsed();
        }
        std::thread::sleep(FRAME.saturating_sub(time));
    }
    [done, longest]
}

/// Turns round an arrow in the middle of a generated board's path.
fn board_with_a_slip(side: usize) -> PathBuf {
    let name = format!("slip{side}.json");
    let level = printed(&format!("goto generate --size {side} --seed 102"));
    write(&name, &level);
    let solved = printed(&format!("goto solve --json {name}"));
    let [mut level, solved] = [level, solved].map(|it| it.parse::<Value>().expect("it is JSON"));
    let path: Vec<[usize; 2]> = serde_json::from_value(solved["path"].clone()).expect("a path");
    let mut grid: Vec<String> = serde_json::from_value(level["grid"].clone()).expect("a grid");
    let turned = |&[x, y]: &[usize; 2]| Some((x, y, "^v<>".find(&grid[side - y][x - 1..x])? ^ 1));
    let (x, y, arrow) = path[path.len() / 2..].iter().find_map(turned).expect("it has arrows");
    grid[side - y].replace_range(x - 1..x, &"^v<>"[arrow..=arrow]);
    level["grid"] = grid.into();
    write(&name, level.to_string())
}

/// Returns a program in a style that `blame` was not tuned on. Two in three have a mistake.
fn program(student: usize) -> String {
    let right = include_str!("../tests/programs/styles/aside-2.c");
    let mistakes = [("", ""), ("e->esq = f.fim;", "e->esq = NULL;"), ("free(aux);", "")];
    let (before, after) = mistakes[student % mistakes.len()];
    format!("// Student {student}\n{}", right.replacen(before, after, 1))
}

fn class(count: usize) -> PathBuf {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for student in 0..count {
        let name = format!("Student {student}_{student}_assignsubmission_file/snake.c");
        zip.start_file(name, zip::write::SimpleFileOptions::default()).expect("the name is new");
        zip.write_all(program(student).as_bytes()).expect("memory takes every write");
    }
    write(&format!("class{count}.zip"), zip.finish().expect("memory takes every write").get_ref())
}

fn write(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(FOLDER).join(name);
    fs::write(&path, content).expect("the build folder is writable");
    path
}

fn printed(words: &str) -> String {
    let mut command = Command::new(GRIDSMITH);
    let output = command.current_dir(FOLDER).args(words.split(' ')).output().expect("it runs");
    assert!(output.status.success(), "gridsmith {words} failed");
    String::from_utf8(output.stdout).expect("it prints text")
}
