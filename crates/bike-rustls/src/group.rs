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
    /// `bikel5`: level 5 alone.
    BikeL5 = 0xfe16,
}

impl Group {
    /// Every group, in the order of the code points.
    pub const ALL: &[Self] = &[
        Self::BikeL1,
        Self::P256BikeL1,
        Self::X25519BikeL1,
        Self::BikeL3,
        Self::P384BikeL3,
        Self::BikeL5,
    ];

    /// The group that a connection negotiated, if it is one of these.
    pub fn negotiated(connection: &rustls::CommonState) -> Option<Self> {
        let name = connection.negotiated_key_exchange_group()?.name();
        Self::all().find(|&group| name == group.into())
    }

    /// The level of the BIKE half.
    pub const fn level(self) -> Level {
        match self {
            Self::BikeL1 | Self::P256BikeL1 | Self::X25519BikeL1 => Level::L1,
            Self::BikeL3 | Self::P384BikeL3 => Level::L3,
            Self::BikeL5 => Level::L5,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    /// Every name, for a message.
    pub(crate) fn names() -> String {
        Vec::from_iter(Self::all().map(Self::name)).join(", ")
    }

    const fn name(self) -> &'static str {
        match self {
            Self::BikeL1 => "bikel1",
            Self::P256BikeL1 => "p256_bikel1",
            Self::X25519BikeL1 => "x25519_bikel1",
            Self::BikeL3 => "bikel3",
            Self::P384BikeL3 => "p384_bikel3",
            Self::BikeL5 => "bikel5",
        }
    }

    /// A hybrid's classical half, and the length of that half's share.
    pub(crate) const fn curve(self) -> Option<(NamedGroup, usize)> {
        match self {
            Self::P256BikeL1 => Some((NamedGroup::secp256r1, 65)),
            Self::X25519BikeL1 => Some((NamedGroup::X25519, 32)),
            Self::P384BikeL3 => Some((NamedGroup::secp384r1, 97)),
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
        let found = Self::all().find(is_named);
        found.ok_or_else(|| Error::UnknownGroup(name.to_owned()))
    }
}
