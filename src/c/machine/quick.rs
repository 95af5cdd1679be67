//! Runs the commonest operations as fast as it can, while nothing is unusual about them.
//!
//! At anything else it stops and leaves the operation to `execute`, so it never reports a fault. A
//! test compares whole runs with and without it.

use super::Machine;
use super::memory::Memory;
use crate::c::address::{Address, is_unset};
use crate::c::arithmetic::{self, Comparison, Operator, Word};
use crate::c::program::{FRAME_SIZE, Op, Register};
use crate::c::types::Scalar;

/// An operation that needs only one decision. The fields are those of [`Op`], in its order.
#[derive(Debug, Clone, Copy)]
pub enum QuickOp {
    Move(Register, Register),
    AddInt(Register, Register, Register),
    Binary(Operator, Scalar, Register, Register, Register),
    Convert(Scalar, Scalar, Register, Register),
    Index(Register, Register, Register, Register, Register),
    LoadChar(Register, Register, u32),
    LoadInt(Register, Register, u32),
    LoadWord(Register, Register, u32),
    Load(Scalar, Register, Register, u32),
    Store(Scalar, Register, u32, Register),
    Jump(u32),
    JumpIfEqual(Register, Register, u32),
    JumpIfNotEqual(Register, Register, u32),
    JumpIfLess(Register, Register, u32),
    JumpIfNotLess(Register, Register, u32),
    Slow,
}

impl From<Op> for QuickOp {
    fn from(op: Op) -> Self {
        match op {
            Op::Move { to, from } => Self::Move(to, from),
            Op::Binary { operator: Operator::Add, scalar: Scalar::I32, to, left, right } => {
                Self::AddInt(to, left, right)
            }
            Op::Binary { operator, scalar, to, left, right } => {
                Self::Binary(operator, scalar, to, left, right)
            }
            Op::Convert { source, scalar, to, from } => Self::Convert(source, scalar, to, from),
            Op::Index { to, base, index, stride, length } => {
                Self::Index(to, base, index, stride, length)
            }
            Op::Load { scalar, to, address, offset } => match scalar {
                Scalar::I8 => Self::LoadChar(to, address, offset),
                Scalar::I32 => Self::LoadInt(to, address, offset),
                Scalar::I64 | Scalar::U64 | Scalar::F64 => Self::LoadWord(to, address, offset),
                _ => Self::Load(scalar, to, address, offset),
            },
            Op::Store { scalar, address, offset, from } => {
                Self::Store(scalar, address, offset, from)
            }
            Op::Jump { target } => Self::Jump(target),
            Op::JumpIf { comparison, left, right, target } => match comparison {
                Comparison::Equal => Self::JumpIfEqual(left, right, target),
                Comparison::NotEqual => Self::JumpIfNotEqual(left, right, target),
                Comparison::Less => Self::JumpIfLess(left, right, target),
                Comparison::Greater => Self::JumpIfLess(right, left, target),
                Comparison::GreaterOrEqual => Self::JumpIfNotLess(left, right, target),
                Comparison::LessOrEqual => Self::JumpIfNotLess(right, left, target),
            },
            _ => Self::Slow,
        }
    }
}

/// Its size is known, so no register's index needs a check.
struct Frame<'a>(&'a mut [Word; FRAME_SIZE]);

impl Frame<'_> {
    #[inline]
    fn any(&self, register: Register) -> Word {
        self.0[usize::from(register) % FRAME_SIZE]
    }

    #[inline]
    fn get(&self, register: Register) -> Option<Word> {
        Some(self.any(register)).filter(|&word| !is_unset(word))
    }

    /// An unset word is the address of no block, so it needs no check of its own.
    #[inline]
    fn address(&self, register: Register, offset: u32) -> Address {
        self.any(register).wrapping_add(offset.into())
    }

    #[inline]
    fn set(&mut self, register: Register, word: Word) {
        self.0[usize::from(register) % FRAME_SIZE] = word;
    }
}

#[inline]
fn load<const SIZE: usize>(memory: &Memory, address: Address) -> Option<[u8; 8]> {
    let (bytes, unset) = memory.readable(address, SIZE)?;
    let mut word = [0; 8];
    word[..SIZE].copy_from_slice(bytes);
    (*unset == [0; SIZE]).then_some(word)
}

#[inline]
fn store<const SIZE: usize>(memory: &mut Memory, address: Address, word: [u8; 8]) -> Option<()> {
    let (bytes, unset) = memory.writable(address, SIZE)?;
    bytes.copy_from_slice(&word[..SIZE]);
    unset.copy_from_slice(&[0; SIZE]);
    Some(())
}

/// Runs until `fuel` is 0 or an operation is declined. A declined operation has changed nothing.
#[inline]
fn run(
    ops: &[QuickOp],
    frame: &mut Frame,
    memory: &mut Memory,
    at: &mut usize,
    fuel: &mut u64,
) -> Option<()> {
    macro_rules! jump_if {
        ($left:ident $sign:tt $right:ident, $target:ident) => {
            if (frame.get($left)? as i64) $sign (frame.get($right)? as i64) {
                *at = $target as usize;
                *fuel -= 1;
                continue;
            }
        };
    }
    while *fuel > 0 {
        match *ops.get(*at)? {
            QuickOp::Move(to, from) => frame.set(to, frame.any(from)),
            QuickOp::AddInt(to, left, right) => {
                let sum = frame.get(left)?.wrapping_add(frame.get(right)?);
                frame.set(to, arithmetic::wrap(Scalar::I32, sum));
            }
            QuickOp::Binary(operator, scalar, to, left, right) => {
                let word = arithmetic::apply(operator, scalar, frame.get(left)?, frame.get(right)?);
                frame.set(to, word?);
            }
            QuickOp::Convert(source, scalar, to, from) => {
                frame.set(to, arithmetic::convert(source, scalar, frame.get(from)?));
            }
            QuickOp::Index(to, base, index, stride, length) => {
                let index = frame.get(index)?;
                let distance = (index as i64).checked_mul(frame.get(stride)? as i64)?;
                // An unknown length is 0, which makes the last index the largest word.
                let last = frame.get(length)?.wrapping_sub(1);
                if index > last || distance.unsigned_abs() >= 1 << 30 {
                    return None;
                }
                frame.set(to, frame.get(base)?.wrapping_add(distance as Word));
            }
            QuickOp::LoadChar(to, address, offset) => {
                let bytes = load::<1>(memory, frame.address(address, offset))?;
                frame.set(to, arithmetic::from_memory(Scalar::I8, bytes));
            }
            QuickOp::LoadInt(to, address, offset) => {
                let bytes = load::<4>(memory, frame.address(address, offset))?;
                frame.set(to, arithmetic::from_memory(Scalar::I32, bytes));
            }
            QuickOp::LoadWord(to, address, offset) => {
                let bytes = load::<8>(memory, frame.address(address, offset))?;
                frame.set(to, Word::from_le_bytes(bytes));
            }
            QuickOp::Load(scalar, to, address, offset) => {
                let address = frame.address(address, offset);
                let bytes = match scalar.size() {
                    1 => load::<1>(memory, address),
                    2 => load::<2>(memory, address),
                    _ => load::<4>(memory, address),
                };
                frame.set(to, arithmetic::from_memory(scalar, bytes?));
            }
            QuickOp::Store(scalar, address, offset, from) => {
                let address = frame.address(address, offset);
                let word = arithmetic::to_memory(scalar, frame.get(from)?);
                match scalar.size() {
                    1 => store::<1>(memory, address, word),
                    2 => store::<2>(memory, address, word),
                    4 => store::<4>(memory, address, word),
                    _ => store::<8>(memory, address, word),
                }?;
            }
            QuickOp::Jump(target) => *at = (target as usize).wrapping_sub(1),
            QuickOp::JumpIfEqual(left, right, target) => jump_if!(left == right, target),
            QuickOp::JumpIfNotEqual(left, right, target) => jump_if!(left != right, target),
            QuickOp::JumpIfLess(left, right, target) => jump_if!(left < right, target),
            QuickOp::JumpIfNotLess(left, right, target) => jump_if!(left >= right, target),
            QuickOp::Slow => return None,
        }
        *at = at.wrapping_add(1);
        *fuel -= 1;
    }
    Some(())
}

impl Machine {
    /// Leaves at least one step before the limits are checked, so that the check comes at the same
    /// step however the machine is run.
    pub(super) fn run_quick_ops(&mut self) {
        let Some(frame) = self.registers[self.base..].first_chunk_mut() else { return };
        let given = self.next_check.saturating_sub(self.steps + 1);
        let mut fuel = given;
        let mut at = self.op;
        run(&self.program.quick_ops, &mut Frame(frame), &mut self.memory, &mut at, &mut fuel);
        self.op = at;
        self.steps += given - fuel;
    }
}
