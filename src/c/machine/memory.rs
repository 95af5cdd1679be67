//! Memory as separate blocks, each of which knows which of its bytes have been set.
//!
//! A block from `malloc` is never used again, so a dangling pointer always shows. The block of a
//! local variable is, but under a new key.

use super::Moment;
use crate::c::FastMap;
use crate::c::address::{self, Address};
use crate::c::arithmetic::Word;
use crate::c::program::Static;

/// A larger block gives its bytes back when it is freed.
const LARGEST_KEPT: usize = 4096;
/// This is what a block costs besides its bytes.
const OVERHEAD: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// Block 0 stands for NULL.
    Nobody,
    Static(usize),
    Local {
        function: u32,
        local: u32,
    },
    Heap,
}

#[derive(Debug, Clone)]
pub struct Block {
    pub key: u32,
    /// These are the key while the block may be read or written, and otherwise no pointer's key.
    pub(super) read_key: u32,
    pub(super) write_key: u32,
    pub(super) bytes: Vec<u8>,
    /// Each byte that has never been set has a 1 here.
    pub(super) unset: Vec<u8>,
    pub size: u32,
    pub owner: Owner,
    pub made: Moment,
    pub ended: Option<Moment>,
}

impl Block {
    pub fn start(&self) -> Address {
        address::start_of(self.key)
    }
}

#[derive(Debug, Clone)]
pub struct Memory {
    pub(super) blocks: Vec<Block>,
    spare_locals: Vec<usize>,
    /// What was written just outside a block is kept here, since a real run would often survive it.
    pub(super) slack: FastMap<Address, u8>,
    /// An unset word that was copied into memory still knows where it came from.
    pub(super) unset_words: FastMap<Address, Word>,
    pub(super) used: usize,
}

impl Memory {
    pub fn new(statics: &[Static]) -> Self {
        let mut memory = Self {
            blocks: Vec::with_capacity(statics.len() + 32),
            spare_locals: Vec::new(),
            slack: FastMap::default(),
            unset_words: FastMap::default(),
            used: 0,
        };
        memory.allocate(0, Owner::Nobody, Moment::default(), true);
        for (index, variable) in statics.iter().enumerate() {
            memory.allocate(variable.size, Owner::Static(index), Moment::default(), true);
            let block = &mut memory.blocks[index + 1];
            block.bytes[..variable.initial.len()].copy_from_slice(&variable.initial);
            if variable.is_read_only {
                block.write_key = u32::MAX;
            }
        }
        memory
    }

    pub fn allocate(&mut self, size: u32, owner: Owner, made: Moment, is_zeroed: bool) -> Address {
        let length = size as usize;
        self.used += length + OVERHEAD;
        let spare = if owner == Owner::Heap { None } else { self.spare_locals.pop() };
        let (index, key, bytes, unset) = if let Some(index) = spare {
            let old = &mut self.blocks[index];
            let [mut bytes, mut unset] = [&mut old.bytes, &mut old.unset].map(std::mem::take);
            bytes.clear();
            bytes.resize(length, 0);
            unset.clear();
            unset.resize(length, u8::from(!is_zeroed));
            (index, address::next_generation(old.key), bytes, unset)
        } else {
            let index = self.blocks.len();
            (index, index as u32, vec![0; length], vec![u8::from(!is_zeroed); length])
        };
        let (read_key, write_key) = (key, key);
        let block =
            Block { key, read_key, write_key, bytes, unset, size, owner, made, ended: None };
        match self.blocks.get_mut(index) {
            Some(old) => *old = block,
            None => self.blocks.push(block),
        }
        address::start_of(key)
    }

    pub fn release(&mut self, address: Address, ended: Moment) {
        let index = address::index_of(address);
        let block = &mut self.blocks[index];
        block.read_key = u32::MAX;
        block.write_key = u32::MAX;
        block.ended = Some(ended);
        if block.owner != Owner::Heap {
            self.spare_locals.push(index);
            self.used -= block.bytes.len() + OVERHEAD;
        } else if block.bytes.len() > LARGEST_KEPT {
            self.used -= block.bytes.len();
            block.bytes = Vec::new();
            block.unset = Vec::new();
        }
    }

    /// Returns the block that a pointer was made from, even if it has ended.
    pub fn block(&self, address: Address) -> Option<&Block> {
        let block = self.blocks.get(address::index_of(address))?;
        (block.key == address::key_of(address) && block.owner != Owner::Nobody).then_some(block)
    }

    /// Returns the bytes and their unset marks, if all of them lie in a living block.
    #[inline]
    pub fn readable(&self, address: Address, length: usize) -> Option<(&[u8], &[u8])> {
        let block = self.blocks.get(address::index_of(address))?;
        if block.read_key != address::key_of(address) {
            return None;
        }
        let start = address::offset_of(address) as u32 as usize;
        let range = start..start.wrapping_add(length);
        Some((block.bytes.get(range.clone())?, block.unset.get(range)?))
    }

    #[inline]
    pub fn writable(&mut self, address: Address, length: usize) -> Option<(&mut [u8], &mut [u8])> {
        let block = self.blocks.get_mut(address::index_of(address))?;
        if block.write_key != address::key_of(address) {
            return None;
        }
        let start = address::offset_of(address) as u32 as usize;
        let range = start..start.wrapping_add(length);
        Some((block.bytes.get_mut(range.clone())?, block.unset.get_mut(range)?))
    }

    /// Returns a byte as a real run would probably find it, and whether it is unset.
    pub fn byte(&self, address: Address) -> (u8, bool) {
        let at = address::offset_of(address) as usize;
        let inside =
            self.block(address).and_then(|it| Some((*it.bytes.get(at)?, it.unset[at] != 0)));
        inside.unwrap_or_else(|| (self.slack.get(&address).copied().unwrap_or(0), false))
    }

    /// Finds either of two bytes among the first `most` from an address on.
    pub fn find(&self, address: Address, wanted: [u8; 2], most: usize) -> Option<usize> {
        let start = address::offset_of(address) as usize;
        let inside = self.block(address).and_then(|it| it.bytes.get(start..)).unwrap_or_default();
        let inside = &inside[..inside.len().min(most)];
        let is_wanted =
            |offset: &usize| wanted.contains(&self.byte(address.wrapping_add(*offset as Word)).0);
        // Every search for 0 ends in the slack. Any other is given up a little beyond it.
        let end = if wanted.contains(&0) { most } else { most.min(inside.len() + LARGEST_KEPT) };
        memchr::memchr2(wanted[0], wanted[1], inside)
            .or_else(|| (inside.len()..end).find(is_wanted))
    }

    pub fn set_byte(&mut self, address: Address, (byte, is_unset): (u8, bool)) {
        let at = address::offset_of(address) as usize;
        let block = self.blocks.get_mut(address::index_of(address));
        match block.filter(|it| it.key == address::key_of(address) && at < it.bytes.len()) {
            Some(block) => {
                block.bytes[at] = byte;
                block.unset[at] = is_unset.into();
            }
            None => {
                if self.slack.insert(address, byte).is_none() {
                    self.used += OVERHEAD;
                }
            }
        }
    }
}
