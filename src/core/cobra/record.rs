//! Writes a script by playing it.

use super::{Action, Event, Fault, Instruction, Script, Trace};
use crate::language::{Text, tr};

/// Returns the script with everything after `step` replaced by `action`, or why that is refused. A
/// fruit right after a fruit replaces it, so that a second click corrects a wrong one.
pub fn record(script: &Script, trace: &Trace, step: usize, action: Action) -> Result<Script, Text> {
    let last = trace.instructions()[step].action();
    let step = step - usize::from(matches!((last, action), (Action::Fruit(_), Action::Fruit(_))));
    let mut machine = trace.machine_at(step);
    match machine.execute(action) {
        Ok(Event::Nothing) if machine.verdict().is_some() => return Err(tr!("the game has ended")),
        Ok(Event::Nothing) => return Err(tr!("place the snake first")),
        Err(Fault::FruitOnSnake(_)) => {
            return Err(tr!("a fruit and the snake cannot share a cell"));
        }
        Err(Fault::SecondFruit { .. }) => {
            return Err(tr!("there is one fruit at a time: eat it first"));
        }
        Ok(_) => {}
    }
    let next = script.runnable_part().and_then(|program| program.instructions().get(step + 1));
    let kept = &script.text()[..next.copied().map_or(script.text().len(), Instruction::offset)];
    Ok(script.with_text(&format!("{}\n{action}\n", kept.trim_end())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::cobra::tests::{script, trace};
    use crate::core::direction::Direction;
    use crate::core::position::Position;

    const LEFT: Action = Action::Move(Direction::Left);

    fn recorded(text: &str, step: usize, action: Action) -> Result<String, Text> {
        let script = script(text);
        record(&script, &trace(&script), step, action).map(|it| it.text().replace('\n', "/"))
    }

    fn fruit(col: usize) -> Action {
        Action::Fruit(Position::new(0, col))
    }

    #[test]
    fn an_action_replaces_what_came_later_and_keeps_the_earlier_text() {
        assert_eq!(
            recorded("matriz 1 4/cobra 0 0/d d d", 2, LEFT).unwrap(),
            "matriz 1 4/cobra 0 0/d/a/"
        );
    }

    #[test]
    fn a_fruit_right_after_a_fruit_moves_it() {
        let text = "MATRIZ 1 4/COBRA 0 0/FRUTA 0 2";
        assert_eq!(recorded(text, 2, fruit(3)).unwrap(), "MATRIZ 1 4/COBRA 0 0/FRUTA 0 3/");
    }

    #[test]
    fn nothing_that_breaks_a_rule_is_recorded() {
        for (text, step, action, refusal) in [
            ("MATRIZ 1 4", 0, LEFT, "place the snake first"),
            ("MATRIZ 1 4/COBRA 0 0/w", 2, LEFT, "the game has ended"),
            ("MATRIZ 1 4/COBRA 0 0", 1, fruit(0), "a fruit and the snake cannot share a cell"),
            (
                "MATRIZ 1 4/COBRA 0 0/FRUTA 0 2/d",
                3,
                fruit(3),
                "there is one fruit at a time: eat it first",
            ),
        ] {
            assert_eq!(recorded(text, step, action).unwrap_err(), refusal);
        }
    }
}
