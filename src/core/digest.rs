//! Fingerprints that are stored, and so must be the same in every release.

use std::io::{self, BufReader, Read};

use serde::{Deserialize, Serialize};

const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

/// Computes FNV-1a, which detects accidental changes but not deliberate collisions.
pub fn fnv(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(FNV_START, mix)
}

fn mix(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
}

/// A fingerprint of a file's content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    length: u64,
    fnv: u64,
}

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len() as u64, fnv: fnv(bytes.iter().copied()) }
    }

    pub fn read(source: impl Read) -> io::Result<Self> {
        BufReader::new(source).bytes().try_fold(Self::of(&[]), |Self { length, fnv }, byte| {
            Ok(Self { length: length + 1, fnv: mix(fnv, byte?) })
        })
    }
}
