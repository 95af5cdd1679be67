use super::*;
use crate::core::goto::fate::Lead;
use crate::core::goto::generate::Generated;
use crate::language::Argument;

/// Returns a healthy board whose path wanders at random, and may touch itself.
pub fn scribbled_path(side: usize, random: &mut Random) -> Board {
    let mut board = Board::default().cleared(Size::new(side, side));
    let mut at = board.start();
    for _ in 0..=random.below(side * side) {
        let free: Vec<_> = board
            .size()
            .neighbours(at)
            .filter(|&next| board.piece(next) == Square::Blank)
            .collect();
        let Some(next) = random.pick(&free) else { break };
        board.put(at, Square::Arrow(at.direction_to(next).unwrap()));
        at = next;
    }
    board.put(at, Square::Finish);
    board
}

fn count(board: &Board, square: Square) -> usize {
    board.grid().iter().filter(|(_, it)| **it == square).count()
}

fn infected(board: &Board, viruses: Viruses, strength: usize) -> Result<Board, String> {
    infect(board, Infection { viruses, strength, seed: 3 }).map_err(|refusal| refusal.to_string())
}

#[test]
fn an_infected_path_is_legal_and_can_be_cured() {
    let mut random = Random::new(2);
    for seed in 0..300 {
        let healthy = scribbled_path(2 + random.below(7), &mut random);
        let viruses = [Viruses::First, Viruses::Second, Viruses::Both][random.below(3)];
        match infect(&healthy, Infection { viruses, strength: 1 + random.below(100), seed }) {
            Ok(board) => {
                let solution = solve(&board).unwrap();
                assert_eq!(solution, solve(&healthy).unwrap(), "{}", rows(&board));
                let erased = BoardMetrics::of(board.grid(), solution.path().unwrap()).blanks;
                assert_eq!(erased == 0, viruses == Viruses::Second);
                assert!(viruses == Viruses::First || count(&board, Square::Blank) == erased);
                assert_eq!(cure(&board), Ok(healthy));
            }
            Err(refusal) => assert!(refusal.code == "walled-in" && viruses != Viruses::First),
        }
    }
}

#[test]
fn strength_sets_how_much_is_erased_and_each_virus_keeps_the_other_s_work() {
    let board = generate(12, Difficulty::Hard, 1, None).board;
    let [weak, strong] =
        [10, 90].map(|strength| infected(&board, Viruses::First, strength).unwrap());
    assert!(count(&weak, Square::Blank) * 4 < count(&strong, Square::Blank));
    let again = infected(&weak, Viruses::Second, 50).unwrap();
    assert!(again != weak && count(&again, Square::Blank) == count(&weak, Square::Blank));
}

#[test]
fn a_walled_in_square_refuses_the_second_virus_only() {
    let board = board(">>v ^.v ^F<");
    let refusal =
        infect(&board, Infection { viruses: Viruses::Both, strength: 50, seed: 0 }).unwrap_err();
    assert_eq!((refusal.code, refusal.cells), ("walled-in", vec![at(&board, 2, 2)]));
    assert!(infected(&board, Viruses::First, 50).is_ok());
}

#[test]
fn a_virus_needs_a_drawn_path_and_drops_stray_arrows() {
    assert_eq!(
        infected(&board("..F ... ^.."), Viruses::First, 50).unwrap_err(),
        "draw the path to the finish first: the arrows from (1,1) stop at the blank (1,2)"
    );
    assert_eq!(rows(&cure(&board("v.. ... >>F")).unwrap()), "... ... >>F");
}

#[test]
fn a_thousand_puzzles_are_legal_and_give_back_their_path() {
    for seed in 0..1000 {
        let (side, difficulty) = (2 + seed % 11, Difficulty::ALL[seed % 3]);
        let Generated { board, path, measure, .. } = generate(side, difficulty, seed as u64, None);
        assert!(measure.blanks > 0 && count(&board, Square::Blank) == measure.blanks);

        let blanks = path.iter().filter(|&&at| board.piece(at) == Square::Blank);
        let decoys =
            blanks.flat_map(|&at| board.size().neighbours(at)).filter(|at| !path.contains(at));
        let leads: Vec<_> = decoys
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .map(|at| Lead::follow(at, board.size(), |at| board.piece(at)).squares.len())
            .collect();
        assert_eq!((leads.len(), leads.iter().sum()), (measure.false_leads, measure.lead_squares));
        if side >= 6 {
            assert!(
                measure.bends >= 5
                    && leads.iter().filter(|&&length| length >= 3).count() * 2 > leads.len()
            );
        }
        assert_eq!(solve(&board).unwrap().verdict, Verdict::Legal { path });
    }
}

#[test]
fn harder_puzzles_measure_harder() {
    let [easy, medium, hard] =
        Difficulty::ALL.map(|difficulty| generate(40, difficulty, 5, None).measure);
    assert!(easy.blanks < medium.blanks && medium.blanks < hard.blanks);
    assert!(easy.lead_squares < medium.lead_squares && medium.lead_squares < hard.lead_squares);
}

#[test]
fn a_board_is_measured() {
    let explained = explained(INFECTED);
    assert_eq!(
        BoardMetrics::of(explained.board.grid(), explained.route()).to_text(),
        "a path of 8 squares with 3 bends and 2 blanks; 3 false leads of 3.3 squares on average and 6 at most"
    );
}

/// Users keep their seeds, so this may never change.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    assert_eq!(
        Difficulty::ALL.map(|difficulty| rows(&generate(6, difficulty, 7, None).board)),
        [
            ">>>>>F .>>>vv ^<>^vv <^.v<v ^<^>^> .>^>>^",
            "vv.<>v vvv^.> vF>v^. <<<>v^ >>^<<^ .>>.>^",
            ".<.>>v vv^.^< F^<^.< <<^<<. >.^.>^ .>.^>v"
        ]
    );
}
