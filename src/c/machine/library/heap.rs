//! `malloc` and `free`.

use super::super::memory::Owner;
use super::super::{FaultKind, Machine, Running};
use super::{LibraryFunction, Purpose, computes, function};
use crate::c::address::{self, Address};
use crate::c::arithmetic::Word;
use crate::language::tr;

/// No real system has this much, so asking for it gives NULL.
const IMPOSSIBLE_SIZE: Word = 1 << 40;
/// A loop that only allocates is then stopped by the limit on steps, before that on memory.
const STEPS_PER_BLOCK: u64 = 130;

pub const ALL: &[LibraryFunction] = &[
    computes("malloc", |machine, it| machine.malloc(it[0], false)),
    computes("calloc", |machine, it| machine.malloc(it[0].saturating_mul(it[1]), true)),
    computes("realloc", |machine, it| machine.realloc(it[0], it[1])),
    function("free", Purpose::CleansUp, |machine, it| machine.free(it[0]).map(|()| 0)),
];

impl Machine {
    pub(super) fn malloc(&mut self, size: Word, is_zeroed: bool) -> Running<Address> {
        self.steps += STEPS_PER_BLOCK;
        if size >= IMPOSSIBLE_SIZE { Ok(0) } else { self.allocate(size, Owner::Heap, is_zeroed) }
    }

    pub(super) fn realloc(&mut self, old: Address, size: Word) -> Running<Address> {
        if old == 0 {
            return self.malloc(size, false);
        }
        let old_size = self.freeable(old)?;
        if size == 0 {
            return self.free(old).map(|()| 0);
        }
        let new = self.malloc(size, false)?;
        if new != 0 {
            self.copy(new, old, size.min(old_size))?;
            self.free(old)?;
        }
        Ok(new)
    }

    fn free(&mut self, pointer: Address) -> Running<()> {
        if pointer != 0 {
            self.freeable(pointer)?;
            self.memory.release(pointer, self.here());
        }
        Ok(())
    }

    /// Returns the size of a block that may be freed. Any other ends the run, as glibc does.
    fn freeable(&mut self, pointer: Address) -> Running<Word> {
        let is_start = address::offset_of(pointer) == 0;
        let block = self.memory.block(pointer).filter(|it| it.owner == Owner::Heap && is_start);
        let ended = match block {
            Some(block) if block.ended.is_none() => return Ok(block.size.into()),
            block => block.and_then(|it| it.ended),
        };
        self.report_at(self.here(), FaultKind::BadFree, pointer, |machine, code| match ended {
            Some(ended) => (
                tr!("{code} frees a block that has already been freed.", code),
                Some(machine.cause(ended, tr!("The block is freed here for the first time."))),
            ),
            None => (tr!("{code} frees an address that `malloc` did not give.", code), None),
        });
        self.crash()
    }
}
