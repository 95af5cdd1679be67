mod generate;
mod pointer_steps;
mod rules;
mod syntax;
mod time_travel;

use proptest::prelude::*;

use super::{Action, Machine, Script, Trace, Transcript};
use crate::core::direction::Direction;
use crate::core::level::GameLevel;
use crate::core::position::Size;
use crate::core::random::Random;

/// Returns a script with `/` for its line ends.
pub fn script(text: &str) -> Script {
    Script::from_text(&text.replace('/', "\n"))
}

pub fn trace(script: &Script) -> Trace {
    Trace::new(script.program().unwrap())
}

pub fn output(script: &Script) -> String {
    let mut bytes = Vec::new();
    Transcript::write(script.program().unwrap(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Returns the code and the line of each problem.
fn problems(text: &str) -> Vec<(&'static str, usize)> {
    script(text).check().iter().map(|problem| (problem.code, problem.line().unwrap())).collect()
}

/// Games on small boards that mostly avoid a collision, and end in every way.
pub fn games() -> impl Strategy<Value = Script> {
    (1..5_usize, 1..6_usize, 0..60_usize, any::<u64>()).prop_map(|(rows, cols, length, seed)| {
        let (size, mut random) = (Size::new(rows, cols), Random::new(seed));
        let mut machine = Machine::new(size);
        let mut lines = vec![Action::Board(size).to_string()];
        while lines.len() < length && machine.verdict().is_none() {
            let is_free = |cell| machine.occupant(cell).is_none() && machine.fruit() != Some(cell);
            let free: Vec<_> = size.positions().filter(|&cell| is_free(cell)).collect();
            let Some(cell) = random.pick(&free).or(machine.fruit()) else { break };
            let action = match machine.list().iter().next() {
                _ if machine.fruit().is_none() && random.chance(60) => Action::Fruit(cell),
                None if is_free(cell) => Action::Snake(cell),
                None => break,
                Some((_, head)) => {
                    let mut directions = Direction::ALL;
                    random.shuffle(&mut directions);
                    let is_safe = |&direction: &Direction| {
                        machine.occupant(size.step_wrapping(head.cell(), direction)).is_none()
                    };
                    let safe = directions.into_iter().find(is_safe).filter(|_| random.chance(90));
                    Action::Move(safe.unwrap_or(directions[0]))
                }
            };
            machine.execute(action).unwrap();
            lines.push(action.to_string());
        }
        Script::from_text(&lines.join("\n"))
    })
}
