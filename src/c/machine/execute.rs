//! Carries out one operation with every check. This is what each operation means.

use std::sync::Arc;

use super::memory::Owner;
use super::{Call, Ending, FaultKind, Machine, Running, too_much_memory};
use crate::c::address::{self, Address};
use crate::c::arithmetic::{self, Operator, Word};
use crate::c::limits::{MOST_MEMORY, STACK_BYTES};
use crate::c::program::{Body, FRAME_SIZE, Home, Op, Program, Register, Routine};
use crate::c::types::Scalar;
use crate::language::tr;

impl Machine {
    pub(super) fn execute(&mut self, program: &Arc<Program>) -> Running<()> {
        let mut next = self.op + 1;
        match program.ops[self.op] {
            Op::Move { to, from } => {
                let word = self.get(from);
                self.set(to, word);
            }
            Op::Binary { operator, scalar, to, left, right } => {
                let words = [self.get(left), self.get(right)];
                let word = self.binary(operator, scalar, words)?;
                self.set(to, word);
            }
            Op::Convert { source, scalar, to, from } => {
                let word = self.get(from);
                let is_unset = address::is_unset(word);
                let word = if is_unset { word } else { arithmetic::convert(source, scalar, word) };
                self.set(to, word);
            }
            Op::Index { to, base, index, stride, length } => {
                let words = [base, index, stride, length].map(|it| self.get(it));
                let word = self.index(words);
                self.set(to, word);
            }
            Op::Load { scalar, to, address, offset } => {
                let address = self.address(address)?.wrapping_add(offset.into());
                let word = self.load(address, scalar)?;
                self.set(to, word);
            }
            Op::Store { scalar, address, offset, from } => {
                let address = self.address(address)?.wrapping_add(offset.into());
                let word = self.get(from);
                self.store(address, scalar, word)?;
            }
            Op::Copy { to, from, size } => {
                let to = self.address(to)?;
                let from = self.address(from)?;
                self.copy(to, from, size.into())?;
            }
            Op::Clear { address, size } => {
                let address = self.address(address)?;
                self.fill(address, 0, size.into())?;
            }
            Op::Declare { local, size } => self.declare(program, local, size)?,
            Op::Jump { target } => next = target as usize,
            Op::JumpIf { comparison, left, right, target } => {
                let [left, right] =
                    [left, right].map(|it| self.get(it)).map(|it| self.used(it) as i64);
                if comparison.holds(&left, &right) {
                    next = target as usize;
                }
            }
            Op::Call { to, function, arguments } => {
                next = self.call(program, to, function, arguments)?;
            }
            Op::Return { from } => {
                let word = self.get(from);
                next = self.leave(word)?;
            }
        }
        self.op = next;
        Ok(())
    }

    fn address(&mut self, register: Register) -> Running<Address> {
        let word = self.get(register);
        self.followed(word)
    }

    /// Computing with an unset word gives that word, so the fault waits until the result matters.
    fn binary(&mut self, operator: Operator, scalar: Scalar, words: [Word; 2]) -> Running<Word> {
        if let Some(unset) = words.into_iter().find(|&word| address::is_unset(word)) {
            return Ok(unset);
        }
        if let Some(word) = arithmetic::apply(operator, scalar, words[0], words[1]) {
            return Ok(word);
        }
        self.report(FaultKind::DivisionByZero, 0, |code| tr!("{code} divides by zero.", code));
        self.crash()
    }

    fn index(&mut self, [base, index, stride, length]: [Word; 4]) -> Word {
        let [index, stride, length] = [index, stride, length].map(|it| self.used(it));
        if address::is_unset(base) {
            return base;
        }
        if length != 0 && index >= length {
            self.report_at(self.here(), FaultKind::OutOfBounds, base, |machine, code| {
                let message = tr!(
                    "{code} has the index {index}, but the array's indices go from 0 to {last}.",
                    code,
                    index = index as i64,
                    last = length - 1
                );
                (message, machine.size_cause(base))
            });
        }
        // A wild index must not carry the pointer into another block.
        let distance = (index as i64).saturating_mul(stride as i64).clamp(-1 << 30, 1 << 30);
        base.wrapping_add(distance as Word)
    }

    fn declare(&mut self, program: &Program, local: u16, size: Option<Register>) -> Running<()> {
        let function = self.calls[self.calls.len() - 1].function;
        let Some(routine) = program.routine(function) else { return Ok(()) };
        let variable = &routine.locals[usize::from(local)];
        let old = self.registers[self.base + usize::from(local)];
        match (variable.home, size) {
            (Home::Block(size), _) => {
                self.steps += u64::from(size / 64);
                self.memory.unset_words.remove(&old);
                if let Some((bytes, unset)) = self.memory.writable(old, size as usize) {
                    bytes.fill(0);
                    unset.fill(1);
                }
            }
            (_, Some(size)) => {
                if let Some(at) = self.local_blocks.iter().rposition(|&it| it == old) {
                    self.local_blocks.remove(at);
                    let size = self.memory.block(old).map_or(0, |it| it.size);
                    self.stack_bytes = self.stack_bytes.saturating_sub(size.into());
                    self.memory.release(old, self.here());
                }
                let size = self.get(size);
                let size = self.used(size);
                // glibc's `qsort` does not keep a large buffer on the stack, as ours does.
                if !variable.name_span.is_standard() {
                    self.grow_stack(size)?;
                }
                let size = u32::try_from(size).unwrap_or(u32::MAX);
                let block = self.new_local_block(function, local.into(), size)?;
                self.set(local, block);
            }
            _ => self.set(local, variable.unset),
        }
        Ok(())
    }

    fn grow_stack(&mut self, bytes: u64) -> Running<()> {
        self.stack_bytes = self.stack_bytes.saturating_add(bytes);
        if self.stack_bytes <= STACK_BYTES {
            return Ok(());
        }
        let calls = self.calls.len();
        self.report(FaultKind::StackOverflow, 0, |code| match calls {
            ..100 => tr!("At {code}, the local variables need more than the stack's 8 MB.", code),
            _ => tr!(
                "{code} overflows the stack, with {calls} calls that have not returned.",
                code,
                calls
            ),
        });
        self.crash()
    }

    fn new_local_block(&mut self, function: usize, local: usize, size: u32) -> Running<Address> {
        let owner = Owner::Local { function: function as u32, local: local as u32 };
        let block = self.allocate(size.into(), owner, false)?;
        self.local_blocks.push(block);
        Ok(block)
    }

    pub(super) fn allocate(
        &mut self,
        size: Word,
        owner: Owner,
        is_zeroed: bool,
    ) -> Running<Address> {
        if size.saturating_add(self.memory.used as Word) > MOST_MEMORY as Word {
            return self.refuse(too_much_memory);
        }
        self.steps += size / 64;
        Ok(self.memory.allocate(size as u32, owner, self.here(), is_zeroed))
    }

    /// Returns the operation to go on at.
    fn call(
        &mut self,
        program: &Program,
        to: Register,
        function: Register,
        arguments: u32,
    ) -> Running<usize> {
        let pointer = self.address(function)?;
        let index = address::function_at(pointer).filter(|&it| it < program.functions.len());
        let Some(index) = index else {
            self.invalid_access(pointer.min(4096), 1, super::faults::Access::Read)?;
            return self.crash();
        };
        let mut words = std::mem::take(&mut self.passed);
        words.clear();
        let arguments = &program.arguments[arguments as usize];
        words.extend(arguments.iter().map(|it| (self.get(it.register), it.scalar)));
        let next = match &program.functions[index].body {
            Body::Own(routine) => self.enter(index, routine, &words, to)?,
            Body::Library(function) => {
                let word = function.call(self, &mut words)?;
                self.set(to, word);
                self.op + 1
            }
            Body::Missing => return self.crash(),
        };
        self.passed = words;
        Ok(next)
    }

    pub(super) fn enter(
        &mut self,
        function: usize,
        routine: &Routine,
        arguments: &[(Word, Scalar)],
        to: Register,
    ) -> Running<usize> {
        let stack_bytes = self.stack_bytes;
        self.grow_stack(routine.stack_bytes.into())?;
        let base = self.top;
        if base > MOST_MEMORY / 8 {
            return self.refuse(too_much_memory);
        }
        self.top = base + routine.frame.len();
        if self.registers.len() < base + FRAME_SIZE {
            self.registers.resize(base + FRAME_SIZE, 0);
        }
        self.registers[base..self.top].copy_from_slice(&routine.frame);
        self.steps += routine.frame.len() as u64 / 16;
        let (from, step) = (self.op, self.here().step);
        let blocks = self.local_blocks.len();
        self.calls.push(Call { function, base, from, step, to, blocks, stack_bytes });
        self.base = base;
        let (named, others) = arguments.split_at(routine.parameters.min(arguments.len()));
        for (register, &(word, _)) in (0..).zip(named) {
            self.set(register, word);
        }
        for &local in &routine.locals_in_blocks {
            let variable = &routine.locals[local];
            let Home::Block(size) = variable.home else { continue };
            let block = self.new_local_block(function, local, size)?;
            self.registers[base + local] = block;
            match (named.get(local), variable.ty.scalar()) {
                (Some(&(word, _)), Some(scalar)) => self.store(block, scalar, word)?,
                (Some(&(word, _)), None) => self.copy(block, word, size.into())?,
                (None, _) => {}
            }
        }
        if let Some(local) = routine.variable_arguments {
            let block = self.new_local_block(function, local, 8 * others.len() as u32)?;
            self.set(local as Register, block);
            for (slot, &(word, _)) in (0..).zip(others) {
                self.store(block + 8 * slot, Scalar::U64, word)?;
            }
        }
        Ok(routine.ops.start)
    }

    fn leave(&mut self, word: Word) -> Running<usize> {
        let call = self.calls[self.calls.len() - 1];
        while self.local_blocks.len() > call.blocks {
            let block = self.local_blocks.pop().unwrap_or_default();
            self.memory.release(block, self.here());
        }
        self.stack_bytes = call.stack_bytes;
        self.top = call.base;
        if self.calls.len() == 1 {
            self.report_leaks();
            return self.end(Ending::Exited(if address::is_unset(word) { 0 } else { word as i32 }));
        }
        self.calls.pop();
        self.base = self.calls[self.calls.len() - 1].base;
        self.set(call.to, word);
        Ok(call.from + 1)
    }
}
