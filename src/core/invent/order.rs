//! What the user asks for, and what is refused without a search.

use serde::{Deserialize, Serialize};

use super::Scope;
use crate::core::answer::Need;
use crate::core::position::Size;
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub size: Size,
    pub seed: u64,
    /// The puzzle has no win without these. It may need more.
    pub needs: Vec<Need>,
    pub least_par: usize,
}

impl Order {
    /// Returns the order for the puzzle at `index` of a series. Each takes the next seed.
    pub fn nth(&self, index: usize) -> Self {
        Self { seed: self.seed.wrapping_add(index as u64), ..self.clone() }
    }

    /// Fails with the reason why a game with this scope does not try.
    pub fn check(&self, scope: &Scope) -> Result<(), Text> {
        let Size { rows, cols } = self.size;
        let size = self.size;
        let (least, most) = (*scope.sides.start(), *scope.sides.end());
        if rows.max(cols) > most {
            return Err(tr!(
                "a board of {size} is too large to search; the limit is {most} cells a side",
                size,
                most
            ));
        }
        if rows.min(cols) < least {
            return Err(tr!(
                "a board of {size} is too small; a puzzle takes at least {least} cells a side",
                size,
                least
            ));
        }
        if self.least_par > scope.highest_par {
            let most = scope.highest_par;
            return Err(tr!("that par is too high to search for; ask for {most} or less", most));
        }
        match self.needs.iter().find(|need| !scope.needs.contains(need)) {
            Some(need) => Err(tr!("no puzzle of this game needs `{need}`", need = need.name())),
            None => Ok(()),
        }
    }
}
