//! What symbols usually mean in a maze, and when a file is too unusual for that to be trusted.

use super::reading::{Doubt, Reading};
use super::{Drawing, Legend, Meaning, Symbol, is_blank};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction::{self, Down, Left, Right, Up};
use crate::core::position::Position;
use crate::language::{Text, tr};

/// The marks for a start, the surest first. `+` is Sokoban's player on a goal.
const STARTS: [&[(char, Direction)]; 5] = [
    &[('@', Right)],
    &[('+', Right)],
    &[('▲', Up), ('▶', Right), ('►', Right), ('▼', Down), ('◀', Left), ('◄', Left)],
    &[('P', Right), ('p', Right), ('S', Right), ('s', Right)],
    &[('^', Up), ('>', Right), ('v', Down), ('<', Left)],
];
/// The rank of the letters in [`STARTS`].
const LETTER: u8 = 3;
/// Among known walls, an unknown symbol that a board has this often is a mark, such as a key. One
/// that it has more often may be a second kind of wall.
const MOST_MARKS: usize = 3;

/// Returns whether this is `#`, `%`, box drawing or a dark block.
pub fn is_wall(character: char) -> bool {
    matches!(character, '#' | '%' | '─'..='▐' | '▒' | '▓' | '■' | '⬛')
}

pub fn is_floor(character: char) -> bool {
    matches!(character, '.' | '·' | '░' | '□' | '⬜')
}

pub fn is_start_mark(character: char) -> bool {
    start(character).is_some()
}

fn start(character: char) -> Option<Meaning> {
    STARTS.iter().zip(0..).find_map(|(marks, rank)| {
        let &(_, heading) = marks.iter().find(|(mark, _)| *mark == character)?;
        Some(Meaning::Start { rank, heading })
    })
}

/// Ranges from 0 for black to 255 for white.
fn lightness(symbol: &Symbol) -> u32 {
    let [red, green, blue] = symbol.colour.unwrap_or([255; 3]).map(u32::from);
    (77 * red + 150 * green + 29 * blue) >> 8
}

impl Reading {
    fn has(&self, drawing: &Drawing, name: &str) -> bool {
        drawing.by_name.get(name).is_some_and(|&id| self.counts[usize::from(id)] > 0)
    }

    fn has_drawn_walls(&self, drawing: &Drawing) -> bool {
        let mut used = self.used().into_iter().map(|id| &drawing.symbols[id]);
        used.any(|it| it.meaning == Meaning::Barrier || it.character.is_some_and(is_wall))
    }

    pub(super) fn is_sokoban(&self, drawing: &Drawing) -> bool {
        let has = |name| self.has(drawing, name);
        has("#") && (has("$") || has("*")) && (has("@") || has("+"))
    }

    pub(super) fn usual_meanings(&self, drawing: &Drawing) -> Vec<Meaning> {
        match drawing.legend {
            Legend::Characters | Legend::Values => self.of_characters(drawing),
            Legend::Colours => self.of_colours(drawing),
            _ => drawing.symbols.iter().map(|symbol| symbol.meaning).collect(),
        }
    }

    fn of_characters(&self, drawing: &Drawing) -> Vec<Meaning> {
        let (has_walls, is_sokoban) = (self.has_drawn_walls(drawing), self.is_sokoban(drawing));
        let boards = self.boards.len();
        let meaning = |(symbol, &count): (&Symbol, &usize)| match symbol.character {
            _ if symbol.meaning != Meaning::Other => symbol.meaning,
            Some(it) if is_wall(it) => Meaning::Barrier,
            Some(it) if is_floor(it) => Meaning::Free,
            Some('$' | '*' | '-' | '_') if is_sokoban => Meaning::Free,
            // Some collections have levels for two players.
            Some('@') if is_sokoban => Meaning::Start { rank: 1, heading: Right },
            Some('+') if !is_sokoban => Meaning::Other,
            Some('1') if !has_walls => Meaning::Barrier,
            Some('0') if !has_walls => Meaning::Free,
            // A second `@` is a slip, and many are a wall.
            Some(it) if count <= boards || (it == '@' && count <= 2 * boards) || !it.is_ascii() => {
                start(it).unwrap_or(Meaning::Other)
            }
            _ => Meaning::Other,
        };
        drawing.symbols.iter().zip(&self.counts).map(meaning).collect()
    }

    /// Of two colours, the darker is the barrier. Among more, the vivid and the grey are unknown.
    fn of_colours(&self, drawing: &Drawing) -> Vec<Meaning> {
        let used: Vec<_> = self.used().iter().map(|&id| lightness(&drawing.symbols[id])).collect();
        let meaning = |symbol: &Symbol| {
            let [red, green, blue] = symbol.colour.unwrap_or_default();
            match (&used[..], lightness(symbol)) {
                (&[one, other], own) if own < one.max(other) => Meaning::Barrier,
                ([_, _], _) => Meaning::Free,
                _ if red.max(green).max(blue) - red.min(green).min(blue) > 110 => Meaning::Other,
                (_, ..112) => Meaning::Barrier,
                (_, 160..) => Meaning::Free,
                _ => Meaning::Other,
            }
        };
        drawing.symbols.iter().map(meaning).collect()
    }

    /// Notes a doubt about the walls, if there is one, and then suggests some.
    pub(super) fn judge_walls(&mut self, drawing: &Drawing) {
        let with = |meaning| -> Vec<_> {
            self.used().into_iter().filter(|&id| self.meanings[id] == meaning).collect()
        };
        let (barriers, free, unknown) =
            (with(Meaning::Barrier), with(Meaning::Free), with(Meaning::Other));
        let (rim, is_inside_busy) = self.rim(drawing);
        let is_rim_free = rim.is_some_and(|id| free.contains(&id)) && is_inside_busy;
        let is_rim_zero = is_rim_free && rim.is_some_and(|id| drawing.symbols[id].name == "0");
        let has_more_than =
            |most| unknown.iter().any(|&id| self.counts[id] > most * self.boards.len());
        let light = |id: usize| lightness(&drawing.symbols[id]);
        let is_in_doubt = match (drawing.legend, &barriers[..], &free[..]) {
            (Legend::Fixed, ..) => false,
            // Our own export names its tile, and may have no free cell.
            (Legend::Tiles, ..) => {
                free.is_empty() && barriers.iter().any(|&id| drawing.symbols[id].label != "barrier")
            }
            (Legend::IntGrid, ..) => barriers.len() > 1,
            (Legend::Colours, [], _) | (Legend::Colours, _, []) => true,
            (Legend::Colours, ..) if barriers.iter().any(|&id| drawing.symbols[id].is_faint) => {
                true
            }
            (Legend::Colours, &[dark], &[pale]) if light(pale) < light(dark) + 64 => true,
            (Legend::Colours, ..) => is_rim_free || has_more_than(MOST_MARKS),
            _ if self.has_drawn_walls(drawing) => {
                has_more_than(MOST_MARKS) && !self.is_known_game(drawing)
            }
            // One symbol on an empty ground can only be the walls.
            (_, [], &[ground])
                if unknown.len() == 1 && is_blank(ground as u16) && has_more_than(1) =>
            {
                self.meanings[unknown[0]] = Meaning::Barrier;
                false
            }
            _ => {
                // A word among numbers is more likely a spreadsheet's error than a mark.
                let has_word = unknown.iter().any(|&id| drawing.symbols[id].name.len() > 1);
                is_rim_zero
                    || has_word
                    || has_more_than(1)
                    || unknown.len() > MOST_MARKS * self.boards.len()
            }
        };
        if !is_in_doubt {
            return;
        }
        let reason = if is_rim_zero || (is_rim_free && drawing.legend == Legend::Colours) {
            tr!("what usually means a free cell goes all round the board, so it may be the wall")
        } else {
            tr!("the file does not say which symbols are barriers")
        };
        self.doubt(Doubt::Walls, "choose-walls", reason);
        let is_lone_one = matches!(barriers[..], [id] if drawing.symbols[id].name == "1")
            && !self.has(drawing, "0")
            && rim.is_some_and(|id| unknown.contains(&id));
        if is_rim_zero || is_lone_one || drawing.legend == Legend::Tiles {
            for &id in &barriers {
                self.meanings[id] = Meaning::Free;
            }
        }
        let may_be_wall = |id: &usize| is_rim_zero || unknown.contains(id) || barriers.contains(id);
        let wall = rim.filter(may_be_wall).or_else(|| {
            // The most frequent symbol is the floor, unless another is known to be.
            let rest = if free.is_empty() { self.used()[1..].to_vec() } else { unknown.clone() };
            rest.first().copied().filter(|&id| self.counts[id] > 1 && barriers.len() != 1)
        });
        let is_line = |id: usize| matches!(&*drawing.symbols[id].name, "+" | "-" | "|" | "_");
        let used = self.used();
        for &id in &used {
            if used.len() > 1 && wall.is_some_and(|it| it == id || (is_line(it) && is_line(id))) {
                self.meanings[id] = Meaning::Barrier;
            }
        }
    }

    /// Pac-Man's ghosts and capsules, and the warps of Nibbles, are no walls however many they are.
    fn is_known_game(&self, drawing: &Drawing) -> bool {
        let has = |name| self.has(drawing, name);
        let others = self.names(drawing, |it| it == Meaning::Other);
        (has("%") && has("P") && others.iter().all(|name| "oG1234".contains(name)))
            || (has("━") && ["▲", "▶", "▼", "◀"].into_iter().any(has))
    }

    /// Returns the symbol that makes most of the boards' edges, if one does. If it goes all round,
    /// also says whether the others fill enough of the inside to be corridors and not a few blocks.
    fn rim(&self, drawing: &Drawing) -> (Option<usize>, bool) {
        let (mut on_edge, mut edge) = (vec![0; self.counts.len()], 0);
        for cut in self.boards.iter().map(|board| &board.cut) {
            let size = cut.size();
            for row in 0..size.rows {
                let is_lid = row == 0 || row + 1 == size.rows;
                for col in (0..size.cols).step_by(if is_lid { 1 } else { (size.cols - 1).max(1) }) {
                    on_edge[usize::from(cut.symbol(drawing, Position::new(row, col)))] += 1;
                    edge += 1;
                }
            }
        }
        let cells: usize = self.counts.iter().sum();
        let rim =
            (0..on_edge.len()).max_by_key(|&id| on_edge[id]).filter(|&id| 2 * on_edge[id] > edge);
        let is_busy = |id: usize| {
            let others = cells - self.counts[id];
            20 * on_edge[id] >= 17 * edge && others > 5 && 5 * others >= cells - edge
        };
        (rim, rim.is_some_and(is_busy))
    }

    /// Different games start at `P` and at `S`, so a file with both is asked about.
    pub(super) fn judge_start(&mut self, drawing: &Drawing) {
        let rank = |id: usize| match self.meanings[id] {
            Meaning::Start { rank, .. } => {
                Some((rank, drawing.symbols[id].name.to_lowercase(), id))
            }
            _ => None,
        };
        let mut marks: Vec<_> = self.used().into_iter().filter_map(rank).collect();
        marks.sort();
        if let [(LETTER, ..), (LETTER, ..), ..] = marks[..] {
            marks[1..].iter().for_each(|&(.., id)| self.meanings[id] = Meaning::Other);
            self.doubt(Doubt::Start, "choose-start", tr!("more than one symbol may be the start"));
        }
    }

    fn doubt(&mut self, doubt: Doubt, code: &'static str, reason: Text) {
        self.doubts.push((doubt, Diagnostic::error(code, reason)));
    }
}
