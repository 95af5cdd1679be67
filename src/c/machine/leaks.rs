//! Finds the blocks that a program has not freed when it ends.

use super::memory::{Block, Owner};
use super::{FaultKind, Machine};
use crate::c::address::{self, Address};
use crate::language::{Text, quoted, tr};

impl Machine {
    /// Returns for each block whether a variable leads to it. Any aligned word counts as a pointer.
    pub fn reachable_blocks(&self) -> Vec<bool> {
        let blocks = &self.memory.blocks;
        let mut is_reached = vec![false; blocks.len()];
        let variables = blocks.iter().filter(|it| it.owner != Owner::Heap && it.ended.is_none());
        let mut waiting: Vec<Address> = variables.map(Block::start).collect();
        for call in self.calls.iter().filter(|call| call.base < self.top) {
            let locals = self.program.routine(call.function).map_or(0, |it| it.locals.len());
            waiting.extend(&self.registers[call.base..][..locals]);
        }
        while let Some(pointer) = waiting.pop() {
            let Some(block) = self.memory.block(pointer).filter(|it| it.ended.is_none()) else {
                continue;
            };
            if !std::mem::replace(&mut is_reached[address::index_of(pointer)], true) {
                let words =
                    block.bytes.as_chunks().0.iter().map(|&word| Address::from_le_bytes(word));
                waiting.extend(words.filter(|&word| address::key_of(word) != 0));
            }
        }
        is_reached
    }

    pub(super) fn report_leaks(&mut self) {
        let is_left = |block: &Block| block.owner == Owner::Heap && block.ended.is_none();
        if !self.memory.blocks.iter().any(is_left) {
            return;
        }
        let is_reached = self.reachable_blocks();
        let left = self.memory.blocks.iter().zip(is_reached).filter(|(block, _)| is_left(block));
        let mut left: Vec<_> =
            left.map(|(block, is_reached)| (is_reached, block.made, block.start())).collect();
        left.sort_by_key(|&(is_reached, made, _)| (is_reached, made.op));
        for group in left.chunk_by(|one, other| (one.0, one.1.op) == (other.0, other.1.op)) {
            let (is_reached, made, start) = group[0];
            let kind = if is_reached { FaultKind::NeverFreed } else { FaultKind::Leak };
            self.report_at(made, kind, start, |machine, code| {
                let ty = machine.memory.block(start).and_then(|it| machine.allocated_type(it));
                let what = ty.map_or(code, |ty| quoted(&ty.name(&machine.program.records)));
                (left_behind(&what, machine.span_of(made).line, group.len(), is_reached), None)
            });
        }
    }
}

fn left_behind(what: &str, line: u32, count: usize, is_reached: bool) -> Text {
    let line = Text::verbatim(line);
    if is_reached {
        tr!(
            "{n} block of {what} from line {line} is still in use when the program ends, and is never freed."
                | "{n} blocks of {what} from line {line} are still in use when the program ends, and are never freed."
                    % count,
            what,
            line
        )
    } else {
        tr!(
            "{n} block of {what} from line {line} leaks: it is never freed, and no pointer leads to it."
                | "{n} blocks of {what} from line {line} leak: they are never freed, and no pointer leads to them."
                    % count,
            what,
            line
        )
    }
}
