//! Checked reads and writes of memory and registers. They are slow, and report every fault.

use super::faults::Access;
use super::{Location, Machine, Running, Touch, too_much_memory};
use crate::c::address::{self, Address};
use crate::c::arithmetic::{self, Word};
use crate::c::limits::MOST_MEMORY;
use crate::c::program::Register;
use crate::c::types::Scalar;

/// The library handles this many bytes in the time of one step.
const BYTES_PER_STEP: usize = 16;
/// Beyond this many, an unset word that is copied into memory forgets where it came from.
const MOST_UNSET_WORDS: usize = 100_000;

impl Machine {
    fn touch(&mut self, location: Location, size: usize, is_write: bool) {
        self.steps += (size / BYTES_PER_STEP) as u64;
        if let Some(touches) = &mut self.touches {
            touches.push(Touch { location, size: size as u32, is_write });
        }
    }

    pub(super) fn get(&mut self, register: Register) -> Word {
        let index = self.base + usize::from(register);
        self.touch(Location::Register(index), 1, false);
        self.registers[index]
    }

    pub(super) fn set(&mut self, register: Register, word: Word) {
        let index = self.base + usize::from(register);
        self.touch(Location::Register(index), 1, true);
        self.registers[index] = word;
    }

    /// Gives an unset word if any byte is unset, since only using it is a fault.
    pub(super) fn load(&mut self, address: Address, scalar: Scalar) -> Running<Word> {
        let size = scalar.size() as usize;
        self.check(address, size, Access::Read)?;
        Ok(match self.peek_memory(address, scalar) {
            Some(word) => word,
            None => self.unset_word_at(address),
        })
    }

    /// Returns `None` if any byte is unset.
    pub(super) fn peek_memory(&self, address: Address, scalar: Scalar) -> Option<Word> {
        let mut bytes = [0; 8];
        for (offset, byte) in (0..scalar.size()).zip(&mut bytes) {
            let (value, is_unset) = self.memory.byte(address.wrapping_add(offset.into()));
            if is_unset {
                return None;
            }
            *byte = value;
        }
        Some(arithmetic::from_memory(scalar, bytes))
    }

    pub(super) fn store(&mut self, address: Address, scalar: Scalar, word: Word) -> Running<()> {
        let size = scalar.size() as usize;
        if address::is_unset(word) {
            if self.memory.unset_words.len() < MOST_UNSET_WORDS {
                self.memory.unset_words.insert(address, word);
            }
            return self.write_marked(address, &[0; 8][..size], Some(&[1; 8][..size]));
        }
        self.write(address, &arithmetic::to_memory(scalar, word)[..size])
    }

    pub(super) fn write(&mut self, address: Address, bytes: &[u8]) -> Running<()> {
        self.write_marked(address, bytes, None)
    }

    fn write_marked(
        &mut self,
        address: Address,
        bytes: &[u8],
        marks: Option<&[u8]>,
    ) -> Running<()> {
        self.check(address, bytes.len(), Access::Write)?;
        if let Some((target, unset)) = self.memory.writable(address, bytes.len()) {
            target.copy_from_slice(bytes);
            match marks {
                Some(marks) => unset.copy_from_slice(marks),
                None => unset.fill(0),
            }
            return Ok(());
        }
        for (offset, &byte) in bytes.iter().enumerate() {
            let is_unset = marks.is_some_and(|marks| marks[offset] != 0);
            self.memory.set_byte(address.wrapping_add(offset as Word), (byte, is_unset));
            if self.memory.used > MOST_MEMORY {
                return self.refuse(too_much_memory);
            }
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, address: Address, byte: u8, length: Word) -> Running<()> {
        let length = self.length(address, length, Access::Write)?;
        self.write(address, &vec![byte; length])
    }

    /// Copies bytes together with their unset marks.
    pub(super) fn copy(&mut self, to: Address, from: Address, length: Word) -> Running<()> {
        let length = self.length(from, length, Access::Read)?;
        let (bytes, marks) = self.read_marked(from, length)?;
        self.write_marked(to, &bytes, Some(&marks))
    }

    /// Reads bytes whose values matter.
    pub(super) fn read(&mut self, address: Address, length: Word) -> Running<Vec<u8>> {
        let length = self.length(address, length, Access::Read)?;
        if let Some((bytes, marks)) = self.memory.readable(address, length)
            && !marks.contains(&1)
        {
            let bytes = bytes.to_vec();
            self.touch(Location::Memory(address), length, false);
            return Ok(bytes);
        }
        let (bytes, marks) = self.read_marked(address, length)?;
        if let Some(offset) = marks.iter().position(|&mark| mark != 0) {
            let word = self.unset_word_at(address.wrapping_add(offset as Word));
            self.used(word);
        }
        Ok(bytes)
    }

    fn read_marked(&mut self, address: Address, length: usize) -> Running<(Vec<u8>, Vec<u8>)> {
        self.check(address, length, Access::Read)?;
        if let Some((bytes, marks)) = self.memory.readable(address, length) {
            return Ok((bytes.to_vec(), marks.to_vec()));
        }
        self.steps += length as u64;
        let bytes =
            (0..length).map(|offset| self.memory.byte(address.wrapping_add(offset as Word)));
        Ok(bytes.map(|(byte, is_unset)| (byte, u8::from(is_unset))).unzip())
    }

    /// Reads a string without its final 0, but no more than `most` bytes.
    pub(super) fn bounded_string(&mut self, address: Address, most: usize) -> Running<Vec<u8>> {
        let end = self.memory.find(address, [0; 2], most);
        let mut bytes = self.read(address, end.map_or(most, |end| end + 1) as Word)?;
        bytes.truncate(end.unwrap_or(most));
        Ok(bytes)
    }

    pub(super) fn string(&mut self, address: Address) -> Running<Vec<u8>> {
        self.bounded_string(address, usize::MAX)
    }

    pub(super) fn write_string(&mut self, address: Address, text: &[u8]) -> Running<()> {
        self.write(address, &[text, &[0]].concat())
    }

    /// Makes sure that a length is small enough to be handled, before anything is allocated for it.
    fn length(&mut self, address: Address, length: Word, access: Access) -> Running<usize> {
        let length = length.min(1 << 30) as usize;
        if length > 0 && self.memory.readable(address, length).is_none() {
            self.invalid_access(address, length, access)?;
        }
        Ok(length)
    }

    fn check(&mut self, address: Address, length: usize, access: Access) -> Running<()> {
        let is_sound = match access {
            Access::Read => self.memory.readable(address, length).is_some(),
            Access::Write => self.memory.writable(address, length).is_some(),
        };
        if !is_sound && length > 0 {
            self.invalid_access(address, length, access)?;
        }
        self.touch(Location::Memory(address), length, access == Access::Write);
        Ok(())
    }
}
