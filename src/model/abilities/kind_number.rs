//! A kind as a number, so that a formula can compare it and a counter can hold it.

use crate::{Kind, ecs::Kinds};

/// Every kind's number is from this up to twice this. That is far above what a counter counts to,
/// and still exact in a program that reads JSON numbers as floating point.
const LEAST: i64 = 1 << 52;

impl Kind {
    /// What `kind` comes to in a formula. The number follows from the name alone, so it is the same
    /// in every game, and it is never 0.
    pub fn number(&self) -> i64 {
        number_of(self.name())
    }
}

/// This is the FNV-1a hash. Recordings depend on it, so the standard library's hasher, which may
/// change between releases, will not do.
pub(super) fn number_of(name: &str) -> i64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    LEAST + name.bytes().fold(0xcbf2_9ce4_8422_2325, mix).cast_signed().rem_euclid(LEAST)
}

pub(super) fn is_a_kinds_number(number: i64) -> bool {
    (LEAST..2 * LEAST).contains(&number)
}

impl Kinds {
    /// The kind whose [number](Kind::number) is `number`.
    pub(crate) fn numbered(&self, number: i64) -> Option<&Kind> {
        is_a_kinds_number(number).then(|| self.iter().find(|kind| kind.number() == number))?
    }
}
