//! Placing, moving and renumbering the start and the course's fruit, and the goal that follows them.

use super::{Aim, Brush, Goal, Map, Tile};
use crate::core::editing::Editable;
use crate::core::position::Position;

impl Map {
    /// Applies a drag through `cells`. It puts the start on the last one, and a click on the start
    /// turns it clockwise.
    pub fn drag_start(&mut self, cells: &[Position]) {
        if cells == [self.start.at] {
            self.start.heading = self.start.heading.clockwise();
        } else if let Some(&last) = cells.last() {
            self.paint(last, Brush::Start);
        }
    }

    /// Applies a drag through `cells`. A drag from a fruit moves that fruit or, if it ends on another
    /// one, gives it that one's number. Any other drag, and a click, adds a fruit where it ends.
    pub fn drag_fruit(&mut self, cells: &[Position]) {
        let (Some(&from), Some(&to)) = (cells.first(), cells.last()) else { return };
        match (self.course.last_index_at(from), self.course.last_index_at(to)) {
            (Some(held), Some(target)) if cells.len() > 1 => self.course.renumber(held, target),
            (Some(held), None) => {
                self.course.move_fruit(held, to);
                self.grid.set(to, Tile::Free);
            }
            _ => self.paint(to, Brush::Course),
        }
    }

    /// Sets the goal after an edit of the board that began with `before`.
    ///
    /// A first fruit makes the course the goal and the map turn-based, unless the designer has chosen
    /// to score or survive. A goal to eat the whole course then grows and shrinks with it. When the
    /// last fruit goes, so does the goal, unless its time limit would be lost with it.
    pub(super) fn follow_course_with_goal(&mut self, before: &Self) {
        // A selection that is moved again starts from an older map, with an older goal.
        self.goal = before.goal;
        self.fruit.special_interval = before.fruit.special_interval;
        self.turn_based = before.turn_based;
        let count = self.course.len() as u32;
        let had = before.course.len() as u32;
        if count == had {
            return;
        }
        match before.goal {
            None | Some(Goal { aim: Aim::Eat, .. }) if had == 0 => {
                self.make_course_the_goal();
                self.turn_based = true;
            }
            Some(goal @ Goal { aim: Aim::Eat, .. }) if goal.count <= had => {
                let is_whole = goal.count == had;
                let count = if is_whole { count } else { count.min(goal.count) };
                self.goal = if count > 0 {
                    Some(Goal { count, ..goal })
                } else {
                    goal.within.map(|_| goal)
                };
                self.turn_based &= self.goal.is_some();
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::snake::testing::{course, map};

    fn cells(list: &[(usize, usize)]) -> Vec<Position> {
        list.iter().map(|&(row, col)| Position::new(row, col)).collect()
    }

    fn eat(count: u32, within: Option<u32>) -> Goal {
        Goal { aim: Aim::Eat, count, within }
    }

    #[test]
    fn the_start_keeps_its_heading_when_it_moves_and_a_click_turns_it() {
        let mut edited = map(">.. ...");
        edited.drag_start(&cells(&[(0, 0), (0, 1), (1, 1)]));
        assert_eq!(edited, map("... .>."));
        edited.drag_start(&cells(&[(1, 1), (1, 2), (1, 1)]));
        assert_eq!(edited, map("... .>."));
        edited.drag_start(&cells(&[(1, 1)]));
        assert_eq!(edited, map("... .v."));
    }

    #[test]
    fn a_drag_moves_renumbers_or_adds_a_fruit() {
        for (drag, expected) in [
            (vec![(0, 2), (1, 2)], vec![(0, 1), (1, 2), (0, 3)]),
            (vec![(0, 3), (0, 2), (0, 1)], vec![(0, 3), (0, 1), (0, 2)]),
            (vec![(0, 1), (0, 2), (0, 3)], vec![(0, 2), (0, 3), (0, 1)]),
            (vec![(0, 1), (1, 1), (0, 1)], vec![(0, 1), (0, 2), (0, 3)]),
            (vec![(0, 1)], vec![(0, 1), (0, 2), (0, 3), (0, 1)]),
            (vec![(1, 0), (1, 1), (1, 2)], vec![(0, 1), (0, 2), (0, 3), (1, 2)]),
        ] {
            let mut edited = course(">... ..#.", &[(0, 1), (0, 2), (0, 3)]);
            edited.drag_fruit(&cells(&drag));
            assert_eq!(edited.course.cells().collect::<Vec<_>>(), cells(&expected), "{drag:?}");
            assert!(edited.course.cells().all(|at| edited.grid[at] == Tile::Free));
        }
    }

    #[test]
    fn a_new_course_is_turn_based_and_an_old_one_keeps_its_clock() {
        let edited = |mut map: Map, fruits: &[(usize, usize)]| {
            let before = map.clone();
            map.course = cells(fruits).into_iter().collect();
            map.finish_edit(&before);
            map
        };
        let new = edited(map(">..."), &[(0, 1)]);
        assert!(new.turn_based);
        assert_eq!(edited(new, &[]), map(">..."));
        assert!(!edited(course(">...", &[(0, 1)]), &[(0, 1), (0, 2)]).turn_based);
    }

    #[test]
    fn the_goal_follows_the_course_unless_the_designer_chose_another() {
        let survive = Goal { aim: Aim::Survive, count: 9, within: None };
        for (had, goal, has, expected) in [
            (0, None, 1, Some(eat(1, None))),
            (0, Some(eat(10, Some(30))), 1, Some(eat(1, Some(30)))),
            (0, Some(survive), 1, Some(survive)),
            (1, None, 2, None),
            (2, Some(eat(2, None)), 3, Some(eat(3, None))),
            (3, Some(eat(3, None)), 2, Some(eat(2, None))),
            (2, Some(eat(1, None)), 3, Some(eat(1, None))),
            (3, Some(eat(2, None)), 1, Some(eat(1, None))),
            (2, Some(eat(10, None)), 1, Some(eat(10, None))),
            (1, Some(eat(1, None)), 0, None),
            (1, Some(eat(1, Some(30))), 0, Some(eat(1, Some(30)))),
        ] {
            let fruits = [(0, 1), (0, 2), (0, 3)];
            let mut before = course(">...", &fruits[..had]);
            before.goal = goal;
            let mut after = course(">...", &fruits[..has]);
            after.finish_edit(&before);
            assert_eq!(after.goal, expected, "{goal:?} from {had} to {has} fruits");
        }
    }
}
