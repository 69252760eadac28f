//! The groups: their names, code points and halves, as oqs-provider has them.

use std::fmt;
use std::str::FromStr;

use bike_core::Level;
use rustls::NamedGroup;

use crate::Error;

/// A TLS 1.3 key-exchange group. It parses from its name, and displays as that.
///
/// ```
/// use bike_rustls::Group;
///
/// assert_eq!("p384_bikel3".parse::<Group>()?, Group::default());
/// # Ok::<(), bike_rustls::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// `bikel1`: level 1 alone.
    BikeL1 = 0xfe10,
    /// `p256_bikel1`: P-256 and level 1.
    P256BikeL1 = 0xfe11,
    /// `x25519_bikel1`: X25519 and level 1.
    X25519BikeL1 = 0xfe12,
    /// `bikel3`: level 3 alone.
    BikeL3 = 0xfe13,
    /// `p384_bikel3`: P-384 and level 3.
    #[default]
    P384BikeL3 = 0xfe14,
    /// `x448_bikel3`: X448 and level 3. It needs the feature `x448`, or a provider with that curve.
    X448BikeL3 = 0xfe15,
    /// `bikel5`: level 5 alone.
    BikeL5 = 0xfe16,
    /// `p521_bikel5`: P-521 and level 5. It needs the feature `p521`, or a provider with that curve.
    P521BikeL5 = 0xfe17,
}

impl Group {
    /// Every group that works with rustls's own providers and the features that are on, in the
    /// order of the code points.
    pub const ALL: &[Self] = &[
        Self::BikeL1,
        Self::P256BikeL1,
        Self::X25519BikeL1,
        Self::BikeL3,
        Self::P384BikeL3,
        #[cfg(feature = "x448")]
        Self::X448BikeL3,
        Self::BikeL5,
        #[cfg(feature = "p521")]
        Self::P521BikeL5,
    ];

    /// The group that a connection negotiated, if it is one of these.
    pub fn negotiated(connection: &rustls::CommonState) -> Option<Self> {
        Self::from_code(connection.negotiated_key_exchange_group()?.name())
    }

    /// The group with this code point, if it is one of these.
    pub fn from_code(code: NamedGroup) -> Option<Self> {
        Self::known().find(|&group| code == group.into())
    }

    /// The level of the BIKE half.
    pub const fn level(self) -> Level {
        match self {
            Self::BikeL1 | Self::P256BikeL1 | Self::X25519BikeL1 => Level::L1,
            Self::BikeL3 | Self::P384BikeL3 | Self::X448BikeL3 => Level::L3,
            Self::BikeL5 | Self::P521BikeL5 => Level::L5,
        }
    }

    /// Those of [`Group::ALL`], and those that the user's provider may have a curve for.
    fn known() -> impl Iterator<Item = Self> {
        (Self::ALL.iter().copied()).chain([Self::X448BikeL3, Self::P521BikeL5])
    }

    /// The names of [`Group::ALL`], for a message.
    pub(crate) fn names() -> String {
        Vec::from_iter(Self::ALL.iter().map(|group| group.name())).join(", ")
    }

    const fn name(self) -> &'static str {
        match self {
            Self::BikeL1 => "bikel1",
            Self::P256BikeL1 => "p256_bikel1",
            Self::X25519BikeL1 => "x25519_bikel1",
            Self::BikeL3 => "bikel3",
            Self::P384BikeL3 => "p384_bikel3",
            Self::X448BikeL3 => "x448_bikel3",
            Self::BikeL5 => "bikel5",
            Self::P521BikeL5 => "p521_bikel5",
        }
    }

    /// A hybrid's classical half, and the length of that half's share.
    pub(crate) const fn curve(self) -> Option<(NamedGroup, usize)> {
        match self {
            Self::P256BikeL1 => Some((NamedGroup::secp256r1, 65)),
            Self::X25519BikeL1 => Some((NamedGroup::X25519, 32)),
            Self::P384BikeL3 => Some((NamedGroup::secp384r1, 97)),
            Self::X448BikeL3 => Some((NamedGroup::X448, 56)),
            Self::P521BikeL5 => Some((NamedGroup::secp521r1, 133)),
            Self::BikeL1 | Self::BikeL3 | Self::BikeL5 => None,
        }
    }
}

impl From<Group> for NamedGroup {
    fn from(group: Group) -> Self {
        Self::from(group as u16)
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Ignores case, as OpenSSL does, and surrounding white space.
impl FromStr for Group {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |group: &Self| group.name().eq_ignore_ascii_case(name.trim());
        let found = Self::known().find(is_named);
        found.ok_or_else(|| Error::UnknownGroup(name.to_owned()))
    }
}
