//! NIST's known-answer files. All that they hold is public, the keys included.

mod drbg;
mod parse;

use std::fmt;

use bike_core::{Level, SEED_LEN};
use drbg::Drbg;
pub use parse::parse;

/// What comes before the first record.
pub const HEADING: &str = "# BIKE\n\n";

/// What a record's generator starts from.
pub type RecordSeed = [u8; 48];

/// One exchange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its number, from zero.
    pub count: usize,
    /// Its level, which a file shows only by the lengths.
    pub level: Level,
    /// What determines the rest.
    pub seed: RecordSeed,
    /// The public key.
    pub pk: Vec<u8>,
    /// The secret key: the full form, or in some files the short one.
    pub sk: Vec<u8>,
    /// The ciphertext.
    pub ct: Vec<u8>,
    /// The shared secret.
    pub ss: Vec<u8>,
}

/// The seeds of the standard records, in order and without end.
pub fn seeds() -> impl Iterator<Item = RecordSeed> {
    let mut master = Drbg::new(&std::array::from_fn(|i| i as u8));
    std::iter::repeat_with(move || master.draw())
}

/// The random bytes of a record's key generation, and those of its encapsulation.
pub fn draws(seed: &RecordSeed) -> [[u8; SEED_LEN]; 2] {
    let mut drbg = Drbg::new(seed);
    [drbg.draw(), drbg.draw()]
}

/// Six lines. In a file an empty line follows.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "count = {}", self.count)?;
        let values = [&self.seed[..], &self.pk, &self.sk, &self.ct, &self.ss];
        for (name, value) in ["seed", "pk", "sk", "ct", "ss"].iter().zip(values) {
            writeln!(f, "{name} = {}", hex::encode_upper(value))?;
        }
        Ok(())
    }
}
