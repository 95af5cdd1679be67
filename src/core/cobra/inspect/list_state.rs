//! A program's own list, as it is shown: head first, with each pointer judged.

use serde::{Deserialize, Serialize};

use super::list_layout::Cell;
use super::snapshot::without_function;
use crate::c::address::Address;
use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, TestRun};
use crate::core::grading::Outcome;
use crate::core::named::named_enum;
use crate::core::position::Size;
use crate::core::words::quoted;
use crate::language::{Text, tr};

named_enum! {
    /// What is wrong with a list. The most serious problem comes first.
    pub enum Problem {
        NoList = "no-list",
        SinglyLinked = "singly-linked",
        BrokenLink = "broken-link",
        StaleEnd = "stale-end",
        WrongCells = "wrong-cells",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Null,
    /// The number is the node's index in the list.
    Node(usize),
    /// A node that is not in the list.
    Outside,
    Freed,
    /// Memory that cannot be read.
    Wild,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    pub target: Target,
    pub is_faulty: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnNode {
    pub address: Address,
    /// Nodes are numbered from 1, in the order in which they joined the list.
    pub number: usize,
    /// A dummy node has no cell.
    pub cell: Option<Cell>,
    /// The right snake has another cell at this index, or none.
    pub is_misplaced: bool,
    /// The first points towards the head, the second towards the tail. A singly linked list has
    /// one.
    pub pointers: [Option<Pointer>; 2],
    /// The program's variables that point at it.
    pub labels: Vec<String>,
}

/// The list after one instruction.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListState {
    pub step: usize,
    pub line: usize,
    /// The machine had carried out this many operations when the list was seen.
    pub count: u64,
    /// This root should lead to the end of the list, and does not. A program may move it only when
    /// it needs it, so that is a problem only in a run that goes wrong.
    pub stale_end: Option<String>,
    /// This is `None` if the list could not be seen.
    pub nodes: Option<Vec<OwnNode>>,
    pub problem: Option<Problem>,
    /// This is the length that the snake should have.
    pub right_length: usize,
}

impl ListState {
    pub fn cells(&self) -> Option<Vec<Cell>> {
        Some(self.nodes.as_ref()?.iter().filter_map(|node| node.cell).collect())
    }

    /// Finds the first cell whose row or column lies outside the board.
    pub fn cell_off_board(&self, size: Size) -> Option<Cell> {
        let is_inside = |at: i64, count: usize| (0..count as i64).contains(&at);
        let mut cells = self.cells()?.into_iter();
        cells.find(|&(row, col)| !is_inside(row, size.rows) || !is_inside(col, size.cols))
    }

    /// Finds the first wrong pointer: its node's index, which of the two it is, and its target.
    pub fn broken_pointer(&self) -> Option<(usize, usize, Target)> {
        self.nodes.iter().flatten().enumerate().find_map(|(place, node)| {
            let faulty = |side: usize| node.pointers[side].filter(|it| it.is_faulty);
            (0..2).find_map(|side| Some((place, side, faulty(side)?.target)))
        })
    }
}

/// What the program calls the parts of its list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    pub node: String,
    /// The first points towards the head, and the second towards the tail.
    pub pointers: [Option<String>; 2],
}

/// A program's list all through one script.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Inspection {
    pub script: Script,
    pub names: Names,
    /// There is one state a step, from `COBRA` on, as far as the program got.
    pub sights: Vec<ListState>,
    /// This gives the reason if the list could not be checked.
    pub unchecked: Option<Text>,
}

impl Inspection {
    pub fn unchecked(script: &Script, reason: Text) -> Self {
        let script = script.clone();
        Self { script, names: Names::default(), sights: vec![], unchecked: Some(reason) }
    }

    /// Adds the problems that count only in a run that goes wrong.
    pub fn add_problems_of_failure(&mut self, game: &Game) {
        for state in self.sights.iter_mut().filter(|it| it.stale_end.is_some()) {
            state.problem.get_or_insert(Problem::StaleEnd);
        }
        // The list may be in any state once the game is over, unless the program has missed that.
        if let Some(last) = self.sights.last_mut()
            && last.cell_off_board(game.trace.size()).is_some()
        {
            last.problem.get_or_insert(Problem::WrongCells);
        }
    }

    /// Keeps the steps at which the program of `test_run` was still playing the right game.
    pub fn comparable_part(mut self, game: &Game, test_run: &TestRun) -> Self {
        if test_run.outcome != Outcome::Pass {
            self.add_problems_of_failure(game);
        }
        self.sights.retain(|it| it.step <= test_run.last_comparable_step());
        self
    }

    pub fn state(&self, step: usize) -> Option<&ListState> {
        self.sights.get(step.checked_sub(self.sights.first()?.step)?)
    }

    /// Returns the first state that has a problem. Later ones are likely to follow from it.
    pub fn first_fault(&self) -> Option<&ListState> {
        self.sights.iter().find(|it| it.problem.is_some())
    }

    pub fn problem(&self) -> Option<Problem> {
        self.first_fault()?.problem
    }

    /// Returns whether the list goes wrong at some step, rather than in its declaration.
    pub fn breaks(&self) -> bool {
        matches!(
            self.problem(),
            Some(Problem::BrokenLink | Problem::StaleEnd | Problem::WrongCells)
        )
    }

    pub fn label(&self) -> Text {
        match self.problem() {
            _ if self.unchecked.is_some() => tr!("not checked"),
            None => tr!("doubly linked"),
            Some(Problem::NoList) => tr!("no list"),
            Some(Problem::SinglyLinked) => tr!("singly linked"),
            Some(Problem::BrokenLink) => tr!("broken link"),
            Some(Problem::StaleEnd) => tr!("stale end"),
            Some(Problem::WrongCells) => tr!("wrong cells"),
        }
    }

    /// Says how the list did in the whole script.
    pub fn verdict(&self) -> Text {
        if let Some(reason) = &self.unchecked {
            return tr!("The list could not be checked: {reason}.", reason);
        }
        let Some((state, fault)) = self.first_fault().and_then(|it| Some((it, self.fault(it)?)))
        else {
            return tr!(
                "The list is doubly linked, and holds the snake's cells at every step that was seen."
            );
        };
        if self.breaks() {
            tr!("After script line {line}, {fault}.", line = Text::verbatim(state.line), fault)
        } else {
            tr!("{summary}.", summary = fault.capitalised())
        }
    }

    /// Says what is wrong at one step.
    pub fn fault(&self, state: &ListState) -> Option<Text> {
        Some(match state.problem? {
            Problem::NoList => tr!(
                "the program never makes a struct that points to its own type, so it has no linked list"
            ),
            Problem::SinglyLinked => tr!(
                "{node} has one pointer to its own type, but a doubly linked list needs two",
                node = quoted(&self.names.node)
            ),
            Problem::BrokenLink => self.broken_link(state)?,
            Problem::StaleEnd => {
                let name = quoted(without_function(state.stale_end.as_ref()?));
                tr!("{name} no longer leads to the end of the list", name)
            }
            Problem::WrongCells => {
                let count = state.cells()?.len();
                match state.nodes.as_ref()?.iter().find(|node| node.is_misplaced) {
                    Some(OwnNode { number, cell: Some((row, col)), .. })
                        if count == state.right_length =>
                    {
                        let [number, row, col] = [*number as i64, *row, *col].map(Text::verbatim);
                        tr!(
                            "node #{number} holds row {row}, col {col}, which is not that node's cell",
                            number,
                            row,
                            col
                        )
                    }
                    _ => tr!(
                        "the list has {n} node, but the snake's length is {length}"
                            | "the list has {n} nodes, but the snake's length is {length}" % count,
                        length = state.right_length
                    ),
                }
            }
        })
    }

    fn broken_link(&self, state: &ListState) -> Option<Text> {
        let ((place, side, target), nodes) = (state.broken_pointer()?, state.nodes.as_ref()?);
        let node = |place: usize| Text::verbatim(format!("#{}", nodes[place].number));
        let neighbour = if side == 0 { place.checked_sub(1) } else { Some(place + 1) };
        let is = match target {
            Target::Null => tr!("is NULL"),
            Target::Node(other) => tr!("points to {node}", node = node(other)),
            Target::Outside => tr!("points to a node that has left the list"),
            Target::Freed => tr!("points to freed memory"),
            Target::Wild => tr!("holds no valid address"),
        };
        let (pointer, owner) = (quoted(self.names.pointers[side].as_ref()?), node(place));
        Some(match neighbour.filter(|&it| it < nodes.len()).map(node) {
            Some(right) => tr!(
                "the {pointer} of node {owner} {is}, but should point back to {right}",
                pointer,
                owner,
                is,
                right
            ),
            None => tr!(
                "the {pointer} of node {owner} {is}, but the list ends there",
                pointer,
                owner,
                is
            ),
        })
    }
}
