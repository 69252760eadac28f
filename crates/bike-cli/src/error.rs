//! Why a file was refused.

use bike_core::{Item, Level, SEED_LEN};

use crate::format::SHARED_SECRET_LEN;
use crate::format::text::Notation;

/// Why a file was refused, in one line. No variant holds anything secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum Error {
    #[error("the file is empty")]
    Empty,
    #[error("line {line}, column {column}: not a character of {notation}")]
    Stray {
        notation: Notation,
        line: usize,
        column: usize,
    },
    #[error("truncated or not a BIKE file: the {0} stops in the middle of a byte")]
    PartialByte(Notation),
    #[error("truncated: the PEM block has no matching END line")]
    Unterminated,
    #[error("damaged: the PEM BEGIN line is missing or malformed")]
    BeginLine,
    #[error("holds {0} keys; put the one to use in a file of its own")]
    SeveralKeys(usize),
    #[error("holds {0} ciphertexts; put the one to use in a file of its own")]
    SeveralCiphertexts(usize),
    #[error("truncated: its DER header announces {expected} bytes, but it has {actual}")]
    Truncated { expected: usize, actual: usize },
    #[error("its DER header announces {expected} bytes, but it has {actual}")]
    Overlong { expected: usize, actual: usize },
    #[error("the key is encrypted; decrypt it with the program that wrote it")]
    Encrypted,
    #[error("not a BIKE key: {0}")]
    Foreign(String),
    #[error(
        "not a BIKE key by its identifier, {oid}, though it has the length of a {level} {item}; if \
         it is one, `bike convert --assume-bike` rewrites it"
    )]
    Identifier {
        oid: String,
        item: Item,
        level: Level,
    },
    #[error(
        "by its length a public key of the TLS hybrid {group}, under the identifier {oid}; the \
         command takes only keys of BIKE alone"
    )]
    Hybrid { group: &'static str, oid: String },
    #[error("it is {what}; {advice}")]
    Container {
        what: &'static str,
        advice: &'static str,
    },
    #[error(
        "{SEED_LEN} bytes, like a seed; `bike keygen --seed-file` makes a seed's keys, at the \
         --level and --spec that it is given"
    )]
    Seed,
    #[error("{SHARED_SECRET_LEN} bytes, like a shared secret, not a key or a ciphertext")]
    SharedSecret,
    #[error(
        "truncated or damaged: it has the length of a {level} {item}, but so many zero bytes that \
         it may be part of a secret key"
    )]
    Sparse { item: Item, level: Level },
    #[error("expected a {expected}, found a {level} {found}")]
    WrongKind {
        expected: Item,
        found: Item,
        level: Level,
    },
    #[error("truncated or not a BIKE file: {}{}", lengths(*.wanted, *.actual), after(*.notation))]
    Length {
        wanted: Option<Item>,
        actual: usize,
        notation: Option<Notation>,
    },
    #[error("a seed has {SEED_LEN} bytes, not {actual}{}", after(*.notation))]
    SeedLength {
        actual: usize,
        notation: Option<Notation>,
    },
    #[error(
        "a seed has {SEED_LEN} bytes, not {0} (read as {1}), and fewer would make a weaker key. If \
         you made a key from these very characters, `od -An -v -tx1 -N64` writes its seed"
    )]
    ShortSeed(usize, Notation),
    #[error("a known-answer file, not a key or a ciphertext; `bike kat --check` reads those")]
    AnswerFile,
    #[error("not a known-answer file: it has no `count = ` line")]
    NoRecords,
    #[error("line {line}: {problem}")]
    Record { line: usize, problem: String },
    #[error(transparent)]
    Invalid(#[from] bike_core::Error),
}

fn lengths(wanted: Option<Item>, actual: usize) -> String {
    match wanted {
        Some(item) => bike_core::Error::Length {
            item,
            spec: None,
            level: None,
            actual,
        }
        .to_string(),
        None => format!("no key or ciphertext has {actual} bytes"),
    }
}

fn after(notation: Option<Notation>) -> String {
    notation.map_or_else(String::new, |notation| format!(" (read as {notation})"))
}
