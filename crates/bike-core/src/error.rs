//! Why an input was refused.

use core::fmt;

use pkcs8::ObjectIdentifier;

use crate::{Level, Parameters, Spec};

/// A kind of encoded value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// An encapsulation key.
    PublicKey,
    /// A decapsulation key.
    SecretKey,
    /// A ciphertext.
    Ciphertext,
}

impl Item {
    /// The lengths of the item's raw forms.
    pub fn lengths(self, parameters: impl Into<Parameters>) -> impl Iterator<Item = usize> {
        let parameters @ Parameters { spec, level } = parameters.into();
        let (usual, other) = match self {
            Self::PublicKey => (level.public_key_len(), None),
            Self::Ciphertext => (level.ciphertext_len(), None),
            Self::SecretKey => {
                let short = (spec == Spec::V5_1).then_some(level.short_secret_key_len());
                (parameters.secret_key_len(), short)
            }
        };
        core::iter::once(usual).chain(other)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::PublicKey => "public key",
            Self::SecretKey => "secret key",
            Self::Ciphertext => "ciphertext",
        })
    }
}

/// Why an input was refused. No variant holds anything secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input has none of the item's [lengths](Item::lengths).
    Length {
        /// What was being read.
        item: Item,
        /// The version that was asked for, or `None` if any would do.
        spec: Option<Spec>,
        /// The level that was asked for, or `None` if any would do.
        level: Option<Level>,
        /// The input's length.
        actual: usize,
    },
    /// A key or a ciphertext belongs to another level.
    WrongLevel {
        /// What has the wrong level.
        item: Item,
        /// Its version.
        spec: Spec,
        /// The level that was needed.
        expected: Level,
        /// The item's level.
        actual: Level,
    },
    /// A key has one of the unused bits in a ring element's last byte set.
    UnusedBits(Item),
    /// A public key has an even number of ones, which no real one has. One flipped bit does that.
    EvenWeight,
    /// A half of a secret key has the wrong number of ones.
    Weight,
    /// The position lists, the dense halves and the public key in a secret key do not agree.
    Contradiction,
    /// The input is not well-formed SPKI or PKCS#8.
    Der(pkcs8::der::Error),
    /// The text is not the PEM of one such item.
    Pem {
        /// What was being read.
        item: Item,
        /// What is wrong with the text.
        cause: &'static str,
    },
    /// The key is for another algorithm, with this identifier.
    ForeignKey(ObjectIdentifier),
    /// The text names no level.
    UnknownLevel,
    /// A ring cannot have this degree.
    Degree(usize),
    /// There is no memory for a batch of this many.
    TooMany(usize),
    /// A key or a ciphertext belongs to another version of the specification.
    WrongSpec {
        /// What has the wrong version.
        item: Item,
        /// The version that was needed.
        expected: Spec,
        /// The item's version.
        actual: Spec,
    },
    /// The text names no version of the specification.
    UnknownSpec,
    /// The process has an accelerator already.
    AlreadyInstalled,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length {
                item,
                spec,
                level,
                actual,
            } => {
                match level {
                    Some(level) => write!(f, "a {level} ")?,
                    None => f.write_str("a BIKE ")?,
                }
                // Only the lengths of a secret key depend on the version.
                let spec = if item == Item::SecretKey {
                    spec
                } else {
                    Some(Spec::V5_1)
                };
                if spec == Some(Spec::V5_2) {
                    f.write_str("v5.2 ")?;
                }
                write!(f, "{item} has ")?;
                write_lengths(f, item, spec, level)?;
                write!(f, ", not {actual}")
            }
            Self::WrongLevel {
                item,
                spec,
                expected,
                actual,
            } => {
                write!(f, "expected a {expected} {item} (")?;
                write_lengths(f, item, Some(spec), Some(expected))?;
                write!(f, "), found a {actual} one (")?;
                write_lengths(f, item, Some(spec), Some(actual))?;
                f.write_str(")")
            }
            Self::UnusedBits(item) => write!(f, "the {item} is damaged: it has unused bits set"),
            Self::EvenWeight => f.write_str("the public key is damaged: it has an even weight"),
            Self::Weight => f.write_str("the secret key is damaged: it has the wrong weight"),
            Self::Contradiction => {
                f.write_str("the secret key is damaged: its parts contradict each other")
            }
            Self::Der(cause) => write!(f, "malformed DER: {cause}"),
            Self::Pem { item, cause } => write!(f, "not the PEM of a {item}: {cause}"),
            Self::ForeignKey(oid) => write!(f, "not a BIKE key: its algorithm is {oid}"),
            Self::WrongSpec {
                item,
                expected,
                actual,
            } => write!(
                f,
                "expected a {item} of BIKE v{expected}, found one of v{actual}"
            ),
            Self::UnknownSpec => f.write_str("the version must be 5.1 or 5.2"),
            Self::AlreadyInstalled => f.write_str("an accelerator is already installed"),
            Self::UnknownLevel => f.write_str("the level must be 1, 3 or 5"),
            Self::TooMany(count) => write!(f, "there is no memory for a batch of {count}"),
            Self::Degree(r) => write!(f, "the degree must be an odd prime below 65536, not {r}"),
        }
    }
}

/// Writes, for example, "1541, 3083 or 5122 bytes".
fn write_lengths(
    f: &mut fmt::Formatter<'_>,
    item: Item,
    spec: Option<Spec>,
    level: Option<Level>,
) -> fmt::Result {
    let mut lengths = Parameters::all()
        .filter(|set| spec.is_none_or(|spec| spec == set.spec))
        .filter(|set| level.is_none_or(|level| level == set.level))
        .flat_map(|set| item.lengths(set))
        .enumerate()
        .peekable();
    while let Some((i, length)) = lengths.next() {
        let separator = match (i, lengths.peek()) {
            (0, _) => "",
            (_, Some(_)) => ", ",
            (_, None) => " or ",
        };
        write!(f, "{separator}{length}")?;
    }
    f.write_str(" bytes")
}

impl core::error::Error for Error {}

impl From<pkcs8::der::Error> for Error {
    fn from(cause: pkcs8::der::Error) -> Self {
        Self::Der(cause)
    }
}
