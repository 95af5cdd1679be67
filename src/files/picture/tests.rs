use std::collections::HashSet;

use proptest::prelude::*;
use tiny_skia::Pixmap;

use super::page::Style;
use super::testing::{pdf_pages, svg_texts, svg_words};
use super::*;
use crate::core::bomber::testing::arena;
use crate::core::bomber::{self, Arena, Command, Status};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, Difficulty, Exam};
use crate::core::level::{Content, GameLevel, Header};
use crate::core::progress::unwatched;
use crate::core::snake::{self, Map, Species};
use crate::core::testing::seeded;
use crate::files::{Choices, import};
use crate::language::Language;

const SOLVED: &str = "size(2). goto(1,1,u). goto(1,2,f).";
const STUCK: &str = "size(2). goto(1,1,l). goto(1,2,f).";
const SIX_PUZZLES: &str = include_str!("../../../tests/levels/six-puzzles.json");
const SCRIPT: &str = "MATRIZ 3 4\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 2 2\ns\nw\n";

fn level(text: impl AsRef<[u8]>) -> AnyLevel {
    import(text.as_ref(), Choices::NONE).unwrap().content.levels()[0].clone()
}

fn print(subject: PictureSubject, title: Option<&str>, medium: PictureFormat) -> Exported {
    Picture { subject, title: title.map(Into::into), medium }.print(&mut unwatched).unwrap()
}

fn alone(text: &str, with_answer: bool) -> PictureSubject {
    PictureSubject::Level { level: level(text), with_answer }
}

fn bare(text: &str, with_answer: bool) -> Pixmap {
    Pixmap::decode_png(&print(alone(text, with_answer), None, PictureFormat::Png).bytes).unwrap()
}

fn sheet_of(levels: Vec<AnyLevel>, with_answers: bool) -> Exported {
    let pack = Pack { header: Header::default(), levels };
    print(PictureSubject::Sheet { pack, with_answers }, Some("Exam"), PictureFormat::Pdf)
}

fn codes(exported: &Exported) -> Vec<&str> {
    exported.warnings.iter().map(Diagnostic::code).collect()
}

#[test]
fn a_bare_picture_shows_each_cell_in_its_place() {
    for (cols, side) in [(3, 64), (1024, 4)] {
        let picture = bare(&format!("@.#\n{}", ".".repeat(cols)), false);
        assert_eq!((picture.width(), picture.height()), (cols as u32 * side, 2 * side));
        let is_floor = |row: u32, col: u32| {
            let pixel = picture.pixel(col * side + side / 4, row * side + side / 4).unwrap();
            [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()] == BoardImage::PALETTE.floor.0
        };
        assert_eq!([is_floor(0, 0), is_floor(0, 2), is_floor(1, 2)], [false, false, true]);
    }
}

#[test]
fn the_answer_is_drawn_only_on_request_and_its_absence_is_named() {
    assert!(bare(SOLVED, true) != bare(SOLVED, false));
    let [plain, asked] = [false, true].map(|it| print(alone(STUCK, it), None, PictureFormat::Png));
    assert!(plain.bytes == asked.bytes && plain.warnings.is_empty());
    assert_eq!(asked.warnings[0].message, "no answer is drawn: the board has no path");
}

#[test]
fn the_start_lies_over_the_circuit() {
    let [plain, answered] = [false, true].map(|it| bare("@.\n..", it));
    assert_ne!(plain.pixel(96, 32), answered.pixel(96, 32));
    for (x, y) in [(32, 32), (32, 52)] {
        assert_eq!(plain.pixel(x, y), answered.pixel(x, y));
    }
}

#[test]
fn a_bare_picture_draws_a_circuit_even_on_cells_too_small_for_shapes() {
    let picture = bare(&format!("@{0}\n.{0}", ".".repeat(599)), true);
    let colours: HashSet<_> = (0..6).map(|y| picture.pixel(1803, y).unwrap().red()).collect();
    assert!(colours.len() > 1 && colours.contains(&BoardImage::PALETTE.floor.0[0]), "{colours:?}");
}

#[test]
fn each_game_has_its_own_axes() {
    let upright_and_across = |text: &str| {
        let mut numbers = svg_texts(&print(alone(text, false), Some(""), PictureFormat::Svg).bytes);
        numbers.sort_by(|(_, a), (_, b)| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        numbers.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(upright_and_across(SOLVED), "Y 2 1 1 2 X");
    assert_eq!(
        upright_and_across("@..\n..."),
        "row 0 1 2 col 0 1 Each edge leads to the opposite one."
    );
}

#[test]
fn a_title_stays_text_whatever_it_holds() {
    let title = "</text><b a=\"1\">&amp; (Ação\\) 蛇\u{1}\u{FFFF}!";
    let [svg, pdf, png] = [PictureFormat::Svg, PictureFormat::Pdf, PictureFormat::Png]
        .map(|medium| print(alone(SOLVED, false), Some(title), medium));
    assert!(svg_words(&svg.bytes).starts_with("</text><b a=\"1\">&amp; (Ação\\) 蛇 !"));
    assert!(pdf_pages(&pdf.bytes)[0].starts_with("</text><b a=\"1\">&amp; (Ação\\) \u{FFFD} !"));
    assert!(Pixmap::decode_png(&png.bytes).is_ok());
    assert_eq!(
        [&svg, &pdf, &png].map(codes),
        [&[][..], &["missing-letters"], &["missing-letters"]]
    );
}

#[test]
fn slides_have_a_page_for_each_step_or_pointer_step_in_either_language() {
    let script = Script::from_text(SCRIPT);
    let trace = trace_of(&script).unwrap();
    let slides = |steps, by_pointer| {
        let subject = PictureSubject::Steps(
            script.clone(),
            SlidePosition::all(&trace, steps, by_pointer).unwrap(),
        );
        let printed = print(subject, Some("Lists"), PictureFormat::Pdf);
        assert_eq!(printed.warnings, []);
        pdf_pages(&printed.bytes)
    };
    let pages = slides(0..=6, false);
    assert_eq!(pages.len(), 7);
    for part in ["Lists Line 6 of 7", "the head goes down", "#2", "#3", "head", "tail", "NULL"] {
        assert!(pages[5].contains(part), "{part} in {}", pages[5]);
    }
    assert!(pages[5].contains("1 MATRIZ 3 4 2 COBRA 0 0 3 FRUTA 0 1 4 d 5 FRUTA 2 2 6 s 7 w"));
    assert!(!pages[5].contains("#1") && pages[6].contains("GAME OVER"));

    let pages = slides(5..=5, true);
    let [.., freed, whole] = &pages[..] else { panic!("{pages:?}") };
    assert!(freed.contains(&format!("pointer step {0} of {0}", pages.len() - 1)), "{freed}");
    assert!(freed.contains("free(old);") && !whole.contains("pointer step"), "{freed}");

    Language::PORTUGUESE.make_current();
    let page = &slides(5..=5, false)[0];
    assert!(page.contains("Linha 6 de 7") && page.contains("cabeça"), "{page}");
}

#[test]
fn too_many_slides_are_refused_with_a_range_that_fits() {
    let script = Script::from_text(&format!("MATRIZ 1 9\nCOBRA 0 0\n{}", "d\n".repeat(600)));
    let trace = trace_of(&script).unwrap();
    assert!(
        SlidePosition::all(&trace, 7..=601, false).unwrap_err().message.ends_with("such as 7-506")
    );
    assert_eq!(SlidePosition::all(&trace, 7..=506, false).unwrap().len(), 500);
    assert_eq!(SlidePosition::all(&trace, 0..=500, true).unwrap_err().code, TOO_MANY_SLIDES);
    assert_eq!(SlidePosition::all(&trace, 602..=602, false).unwrap_err().code, "no-such-step");
}

#[test]
fn a_sheet_has_six_boards_a_page_and_only_its_key_has_their_paths() {
    let exam = Exam { side: 8, difficulty: Difficulty::Hard, seed: 1, trap: None, count: 7 };
    let levels = exam.generate(&mut unwatched).unwrap().levels;
    let [sheet, key] = [false, true].map(|it| pdf_pages(&sheet_of(levels.clone(), it).bytes));
    assert!(sheet.len() == 2 && sheet[0].contains("6. Goto #6") && sheet[1].contains("7. Goto #7"));
    assert!(sheet[1].ends_with("Page 2 of 2") && !sheet.concat().contains("C = "));
    assert!(key[0].starts_with("Answer key: Exam") && key.len() == 2);
    for level in levels {
        let board = Board::try_from(level).unwrap();
        let path = goto::answer::write(goto::solve(&board).unwrap().path().unwrap(), board.size());
        assert!(key.concat().replace(' ', "").contains(&path.replace(' ', "")), "{path}");
    }
}

fn case(json: &str, with_answers: bool) -> Vec<String> {
    let Ok(Content::Pack(pack)) = Content::from_json_to_edit(json) else { panic!("it is a pack") };
    let subject = PictureSubject::Sheet { pack, with_answers };
    pdf_pages(&print(subject, Some("Exam"), PictureFormat::Pdf).bytes)
}

#[test]
fn a_sheet_gives_each_rule_once_and_the_numbers_of_each_puzzle() {
    let words = case(SIX_PUZZLES, false).join(" ");
    for (part, times) in [
        ("Get every star.", 1),
        ("Goto: ", 1),
        ("Snake: ", 1),
        ("Bomberman: ", 1),
        ("“throw” sends", 1),
        ("“dash E”", 0),
        ("COBRA: ", 0),
        ("Eat 4 fruits. The snake's length is 7. The edges are deadly. Par is ", 1),
        ("The snake's length is 3. Each edge leads to the opposite one.", 1),
        ("with skates 0 and throw 0. Your bombs have range 1 and fuse 4.", 2),
        ("Par is 25 turns.", 1),
    ] {
        assert_eq!(words.matches(part).count(), times, "{part} in {words}");
    }
}

#[test]
fn a_key_uses_the_compass_of_its_language() {
    let level = || vec![arena("g1 g g g2", r#""fuse": 1"#).into()];
    assert!(pdf_pages(&sheet_of(level(), true).bytes)[0].contains("1: move E, 2: bomb, 3: move W"));
    Language::PORTUGUESE.make_current();
    assert!(pdf_pages(&sheet_of(level(), true).bytes)[0].contains("1: move L, 2: bomb, 3: move O"));
}

#[test]
fn notes_are_printed_whole_with_their_line_breaks() {
    let words = case(include_str!("../../../tests/levels/long-note.json"), false).join(" ");
    for number in 1..=20 {
        assert!(words.contains(&format!("Question {number}: write")), "{number}");
        assert!(words.contains(&format!("Part {number}: draw")), "{number}");
    }
    let lines = |most| Style::prose(10.0).paragraphs("a\r\n\r\nb c\nd", 99.0, most);
    assert_eq!(lines(4).iter().map(|it| &it.text).collect::<Vec<_>>(), ["a", "", "b c", "d"]);
    assert_eq!(lines(3)[3].text, "…");
}

#[test]
fn a_script_is_asked_beside_an_empty_grid_and_answered_with_its_list() {
    let one_line = level(SCRIPT.replace('\n', " "));
    let [sheet, key] =
        [false, true].map(|it| pdf_pages(&sheet_of(vec![one_line.clone()], it).bytes).concat());
    assert!(
        sheet.contains("1 MATRIZ 3 4 2 COBRA 0 0 3 FRUTA 0 1 4 d 5 FRUTA 2 2 6 s 7 w"),
        "{sheet}"
    );
    assert!(["#2", "#3", "NULL"].iter().all(|it| key.contains(it) && !sheet.contains(it)), "{key}");
    let grid = crate::art::LevelArt::image(&Script::from_text(SCRIPT), None, true).unwrap();
    assert!(grid.ground.is_none() && grid.overlays.is_empty());
}

#[test]
fn a_written_answer_gets_ruled_lines_for_its_length() {
    let ruled = |letters| strip::Strip::ruled(letters, 260.0).count();
    assert_eq!([0, 1, 40, 41, 9999].map(ruled), [0, 1, 1, 2, 12]);
    let assignment = arena("g1 g g g2", r#""fuse": 1"#).assignment(&mut unwatched);
    assert!(assignment.letters >= "move E, bomb, move W".len());
}

#[test]
fn a_course_without_a_goal_has_the_task_that_its_key_answers() {
    let mut map = snake::testing::course(">.. ...", &[(0, 2)]);
    map.goal = None;
    assert!(pdf_pages(&sheet_of(vec![map.into()], false).bytes)[0].contains("Find a circuit."));
}

#[test]
fn a_legend_names_only_the_pieces_on_the_sheet() {
    let levels = [arena("g1 gs# w g2", "").into(), level("@..\n...")];
    let mut marks = art::DisplayList::default();
    legend::draw(&mut marks, &levels, 500.0);
    let words: String = marks.words().map(|(_, text)| text).collect();
    let shown = ["stone", "skates gift", "wall", "start and heading"];
    let absent = ["throw gift", "hole", "bomb,", "barrier", "fruit"];
    assert_eq!(shown.map(|it| words.contains(it)), [true; 4], "{words}");
    assert_eq!(absent.map(|it| words.contains(it)), [false; 5], "{words}");
}

#[test]
fn a_bomberman_answer_marks_the_cell_of_its_bomb() {
    let level = bomber::testing::level_text("g g1 g g2", r#""fuse": 1"#);
    let [plain, answered] = [false, true].map(|it| bare(&level, it));
    let differs = |col: u32| plain.pixel(64 * col + 32, 32) != answered.pixel(64 * col + 32, 32);
    assert_eq!([differs(2), differs(3)], [true, false]);
}

#[test]
fn a_sheet_never_drops_a_part_of_a_task_silently() {
    let script = |moves| level(format!("MATRIZ 1 9\nCOBRA 0 0\n{}", "d\n".repeat(moves)));
    let words = |level| pdf_pages(&sheet_of(vec![level], false).bytes).join(" ");
    // The rules name the letter once too.
    assert_eq!(words(script(900)).split(' ').filter(|it| *it == "d").count(), 900 + 1);
    assert!(words(script(2100)).contains("The last 102 steps are not written out."));

    let mut map = Map::default();
    map.goal = Some(snake::Goal { aim: snake::Aim::Survive, count: 77, within: None });
    map.header_mut().note = "Mind the walls. ".repeat(300).into();
    let words = words(map.into());
    assert!(words.matches("walls.").count() == 300 && words.contains("77"), "{words}");
}

#[test]
fn a_key_says_where_there_is_no_answer() {
    let key = sheet_of([STUCK, "#####\n#@..#\n#####", SCRIPT].map(level).into(), true);
    let words = pdf_pages(&key.bytes).concat();
    for part in ["The board has no path.", "There is no full circuit", "ends with GAME OVER"] {
        assert!(words.contains(part), "{part} in {words}");
    }
    assert_eq!(codes(&key), ["no-answer"; 2]);
    assert!(key.warnings[1].message.starts_with("level 2: "));
}

#[test]
fn the_moves_that_a_key_writes_out_win() {
    let pack = Content::from_json_to_edit(crate::core::level::pack::FIRST_STEPS).unwrap();
    let written = |index: usize| {
        let level = pack.levels()[index].clone();
        (with_level!(&level, level => level.answer_key(&mut unwatched).caption.listing), level)
    };
    let (moves, map) = written(1);
    let mut game = snake::Game::new(&Map::try_from(map).unwrap(), Species::Simple, 0).unwrap();
    moves.chars().filter_map(Direction::from_wasd).for_each(|way| game.tick(Some(way)));
    assert_eq!(game.status(), snake::Status::Won);

    let (actions, arena) = written(4);
    let mut game = bomber::Game::new(&Arena::try_from(arena).unwrap()).unwrap();
    let lines: Vec<_> =
        actions.split(", ").map(|it| format!("1 {}", it.split_once(": ").unwrap().1)).collect();
    for read in bomber::read_commands(&lines.join("\n")) {
        let (_, command): (_, Command) = read.unwrap();
        game.apply(command, &mut drop).unwrap();
    }
    assert_eq!(game.status(), Status::Won(1));
}

#[test]
fn an_action_or_an_instruction_is_never_broken_between_lines() {
    let lines = Style::code(10.0).lines(&["FRUTA 10 20"; 9].join(", "), 130.0, usize::MAX);
    assert!(lines.len() == 9 && lines.iter().all(|line| line.text.starts_with("FRUTA 10 20")));
}

#[test]
fn a_huge_board_gives_a_small_file_and_says_what_it_leaves_out() {
    let level = goto::generate(200, Difficulty::Easy, 1, None).board.into();
    let svg =
        print(PictureSubject::Level { level, with_answer: true }, Some(""), PictureFormat::Svg);
    assert!(svg.bytes.len() < 200_000 && svg_words(&svg.bytes).contains("are not written out"));
    assert_eq!(codes(&svg), ["plain-cells"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wrapped_lines_fit_and_lose_no_letter(text in "[iW1,() é]{0,120}", width in 30.0..200.0_f32) {
        let style = Style::prose(10.0);
        let lines: Vec<_> = style.lines(&text, width, usize::MAX).into_iter().map(|it| it.text).collect();
        prop_assert!(lines.iter().all(|line| style.font.width(line) <= width + 0.01), "{lines:?}");
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        let cut = style.lines(&text, width, 2);
        prop_assert_eq!(cut.len(), lines.len().min(2));
        prop_assert_eq!(cut.last().is_some_and(|it| it.text.ends_with('…')), lines.len() > 2);
    }
}
