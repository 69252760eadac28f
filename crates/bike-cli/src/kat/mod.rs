//! NIST's known-answer files. All that they hold is public, the keys included.

mod parse;

use std::fmt;

use bike_core::{
    Ciphertext, DecapsulationKey, Level, ParameterSet, Parameters, SEED_LEN, SharedSecret, Spec,
};
use nist_pqc_seeded_rng::{NistPqcAes256CtrRng, Rng};
pub use parse::parse;
use sha2::{Digest, Sha256};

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

impl Record {
    /// Its version, which a file shows only by the secret key's length.
    pub fn spec(&self) -> Spec {
        match self.sk.len() == Parameters::new(Spec::V5_2, self.level).secret_key_len() {
            true => Spec::V5_2,
            false => Spec::V5_1,
        }
    }

    /// The record of the exchange that `seed` gave.
    pub fn new<P: ParameterSet>(
        count: usize,
        seed: RecordSeed,
        key: &DecapsulationKey<P>,
        ciphertext: &Ciphertext<P>,
        secret: &SharedSecret,
    ) -> Self {
        Self {
            count,
            level: key.level(),
            seed,
            pk: key.encapsulation_key().as_bytes().to_vec(),
            sk: key.to_bytes().to_vec(),
            ct: ciphertext.as_bytes().to_vec(),
            ss: secret.as_bytes().to_vec(),
        }
    }
}

/// The seeds of the standard records, in order and without end.
pub fn seeds() -> impl Iterator<Item = RecordSeed> {
    let mut master = NistPqcAes256CtrRng::from(std::array::from_fn(|i| i as u8));
    std::iter::repeat_with(move || draw(&mut master))
}

/// The random bytes of a record's key generation, and those of its encapsulation.
pub fn draws(seed: &RecordSeed) -> [[u8; SEED_LEN]; 2] {
    let mut drbg = NistPqcAes256CtrRng::from(seed);
    [draw(&mut drbg), draw(&mut drbg)]
}

/// Each request ends with a change of key, so two draws of 32 bytes differ from one of 64.
fn draw<const N: usize>(drbg: &mut NistPqcAes256CtrRng) -> [u8; N] {
    let mut bytes = [0; N];
    drbg.fill_bytes(&mut bytes);
    bytes
}

/// The SHA-256 digests that liboqs publishes: of the first record, and of all 100.
pub fn published_digests(level: Level) -> [&'static str; 2] {
    match level {
        Level::L1 => [
            "404a5504e7a13f18fa55a28fe6707329892f6e50201e6e965d9b724158026a34",
            "c1021bcf36875170f5102b3d3e31282ef2176c9306d4992ffd43bb1b09de48d1",
        ],
        Level::L3 => [
            "b393f15a2ba851fa55caaa1792b844d7ee7d7b358e7c450973df680c01c4db9a",
            "2b331fa24654efcd91b58df082e91f62835a378bd5fd92af5e0811445abbb8ca",
        ],
        Level::L5 => [
            "885fbb436472d61c4eaac3a616272ebee29accc0cf60dc7205bee06477d13905",
            "a94692ee958a57c0de7f098a5b7d982abb590a9e613d221836558df0e9e36e2a",
        ],
    }
}

/// The digests of whole files of v5.2: with the first record, and with all 100. They are those of the
/// BIKE team's reference code, rebuilt with NIST's generator.
fn reference_digests(level: Level) -> [&'static str; 2] {
    match level {
        Level::L1 => [
            "df97a5b142a2d1a95433a891d569d7526921e624e0c4f6f5d9f170358bca8f0e",
            "44a2dfa61eef9121fbb17f1254a2e92c28f013e566908972840d749944f7f465",
        ],
        Level::L3 => [
            "f944a0424dd67ea48f9117af26a9c0d63de4d348c118c7d732047466a64cce31",
            "b4e20a841a486642ac02700d16fc4e56e8e6d640571978ba1c30707c0ec9b041",
        ],
        Level::L5 => [
            "0026cd06001ba0feb17a71c7125e06a9244b6fe93609cb767113ac7f9288dbb1",
            "8c4fa524a7d57ce14a548690c3c67d552d14e4babce2860175643d79f89dab8e",
        ],
    }
}

/// The file that holds these records.
pub fn file(records: &[Record]) -> String {
    HEADING.to_owned() + &String::from_iter(records.iter().map(|record| format!("{record}\n")))
}

/// Whether these are the first standard record, or all 100, of their version and level.
pub fn are_the_known_answers(records: &[Record]) -> bool {
    let (Some(first), file) = (records.first(), file(records)) else {
        return false;
    };
    let (text, digests) = match first.spec() {
        Spec::V5_2 => (&file[..], reference_digests(first.level)),
        // liboqs leaves out the heading and the last empty line.
        _ => (
            &file[HEADING.len()..file.len() - 1],
            published_digests(first.level),
        ),
    };
    digests.contains(&&*base16ct::lower::encode_string(&Sha256::digest(text)))
}

/// Six lines. In a file an empty line follows.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "count = {}", self.count)?;
        let values = [&self.seed[..], &self.pk, &self.sk, &self.ct, &self.ss];
        for (name, value) in ["seed", "pk", "sk", "ct", "ss"].iter().zip(values) {
            writeln!(f, "{name} = {}", base16ct::upper::encode_string(value))?;
        }
        Ok(())
    }
}
