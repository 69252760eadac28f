//! The versions of the specification, and a version with a level.

use core::fmt;
use core::str::FromStr;

use crate::{Error, Level};

/// The bytes in μ, where a version has it.
pub(crate) const MU_LEN: usize = 32;

/// A version of BIKE's specification. Both sides of an exchange must use the same.
///
/// The two have the same r, d and t, and public keys and ciphertexts of the same lengths. They
/// differ in H's input, the secret key's layout, the key sampler and the decoder's passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spec {
    /// That of liboqs, AWS and Bouncy Castle, and of a bare [`Level`].
    #[default]
    V5_1,
    /// That of October 2024.
    V5_2,
}

impl Spec {
    /// Every version, the oldest first.
    pub const ALL: &[Self] = &[Self::V5_1, Self::V5_2];

    /// The bytes in μ, the start of the public key that H takes after m.
    pub(crate) const fn mu_len(self) -> usize {
        match self {
            Self::V5_1 => 0,
            Self::V5_2 => MU_LEN,
        }
    }

    const fn number(self) -> &'static str {
        match self {
            Self::V5_1 => "5.1",
            Self::V5_2 => "5.2",
        }
    }
}

/// `5.1` or `5.2`.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.number())
    }
}

/// Reads `5.2` or `v5.2`.
impl FromStr for Spec {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let name = name.trim();
        let number = name.strip_prefix(['v', 'V']).unwrap_or(name);
        let found = Self::ALL.iter().find(|spec| spec.number() == number);
        found.copied().ok_or(Error::UnknownSpec)
    }
}

/// A version and a level, both chosen at run time. It has the methods of [`Level`].
///
/// ```
/// use bike_core::{Level, Parameters, Spec};
///
/// let parameters: Parameters = "BIKE-L1 v5.2".parse()?;
/// assert_eq!(parameters, Parameters::new(Spec::V5_2, Level::L1));
///
/// let (key, public) = parameters.generate_ephemeral();
/// let (ciphertext, sent) = parameters.parse_public_key(public.as_bytes())?.encapsulate();
/// assert_eq!(key.decapsulate(&parameters.parse_ciphertext(ciphertext.as_bytes())?)?, sent);
/// # Ok::<(), bike_core::Error>(())
/// ```
///
/// A raw public key or ciphertext does not show its version, so it cannot be read without one:
///
/// ```compile_fail,E0080
/// bike_core::EncapsulationKey::<bike_core::Parameters>::from_bytes(&[1; 1541]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Parameters {
    /// The version of the specification.
    pub spec: Spec,
    /// The security level.
    pub level: Level,
}

impl Parameters {
    /// That level of that version.
    pub const fn new(spec: Spec, level: Level) -> Self {
        Self { spec, level }
    }

    /// Every level of every version, the oldest version and the lowest level first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Spec::ALL.iter()).flat_map(|&spec| Level::ALL.map(|level| Self { spec, level }))
    }

    /// The bytes in a secret key: for v5.1, in its full form.
    pub const fn secret_key_len(self) -> usize {
        match self.spec {
            Spec::V5_1 => self.level.secret_key_len(),
            Spec::V5_2 => self.level.short_secret_key_len() + self.spec.mu_len(),
        }
    }
}

/// That level of v5.1.
impl From<Level> for Parameters {
    fn from(level: Level) -> Self {
        Self::new(Spec::V5_1, level)
    }
}

/// For example `BIKE-L3 v5.2`.
impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} v{}", self.level, self.spec)
    }
}

/// Reads a [`Level`], a space and a [`Spec`]. The version is never guessed.
impl FromStr for Parameters {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (level, spec) = (text.trim().split_once(char::is_whitespace)).unwrap_or((text, ""));
        let level = level.parse()?;
        Ok(Self::new(spec.parse()?, level))
    }
}
