//! Levels as their numbers, and keys and ciphertexts as raw bytes: in hex if the format is text.

use alloc::{string::String, vec};
use core::fmt;

use serdect::serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use serdect::serde::{Serialize, Serializer};
use serdect::slice::{HexLowerOrBin, deserialize_hex_or_bin, serialize_hex_lower_or_bin};
use zeroize::Zeroizing;

use super::{Ciphertext, DecapsulationKey, EncapsulationKey, Wanted};
use crate::{Level, ParameterSet, Parameters, ct};

/// The number 1, 3 or 5.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

/// The number, or in a text format any name that `FromStr` reads.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(LevelVisitor)
        } else {
            deserializer.deserialize_u8(LevelVisitor)
        }
    }
}

/// Text, such as `BIKE-L3 v5.2`.
impl Serialize for Parameters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Parameters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (String::deserialize(deserializer)?.parse()).map_err(de::Error::custom)
    }
}

struct LevelVisitor;

impl Visitor<'_> for LevelVisitor {
    type Value = Level;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the level 1, 3 or 5")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Level, E> {
        let level = u8::try_from(number).ok().and_then(|n| n.try_into().ok());
        level.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Level, E> {
        let negative = |_| E::invalid_value(Unexpected::Signed(number), &Self);
        self.visit_u64(number.try_into().map_err(negative)?)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Level, E> {
        (name.parse()).map_err(|_| E::invalid_value(Unexpected::Str(name), &self))
    }
}

/// Raw bytes do not show their version, so a type that leaves it open has its parameters before them.
macro_rules! public_bytes {
    ($($name:ident)*) => {$(
        impl<P: ParameterSet> Serialize for $name<P> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let bytes = HexLowerOrBin::from(self.as_bytes());
                match P::ONLY_SPEC {
                    Some(_) => bytes.serialize(serializer),
                    None => (self.parameters(), bytes).serialize(serializer),
                }
            }
        }

        /// Validates as `from_bytes` does.
        impl<'de, P: ParameterSet> Deserialize<'de> for $name<P> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let (wanted, bytes) = match P::ONLY_SPEC {
                    Some(_) => (Wanted::by::<P>(), HexLowerOrBin::deserialize(deserializer)?),
                    None => <(Parameters, _)>::deserialize(deserializer)
                        .map(|(set, bytes)| (Wanted::exactly(set), bytes))?,
                };
                Self::read(wanted, bytes.as_ref()).map_err(de::Error::custom)
            }
        }
    )*};
}

public_bytes!(EncapsulationKey Ciphertext);

/// The form of [`DecapsulationKey::to_bytes`]. What the format does with those secret bytes is up
/// to it: most neither wipe their buffers nor run in constant time.
impl<P: ParameterSet> Serialize for DecapsulationKey<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ct::wipe_stack_after(|| serialize_hex_lower_or_bin(&self.to_bytes(), serializer))
    }
}

/// Validates as [`DecapsulationKey::from_bytes`] does.
impl<'de, P: ParameterSet> Deserialize<'de> for DecapsulationKey<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut buffer = Zeroizing::new(vec![0; Level::L5.secret_key_len()]);
        let read = || deserialize_hex_or_bin(&mut buffer, deserializer).map(<[u8]>::len);
        let len = ct::wipe_stack_after(read)?;
        Self::from_bytes(&buffer[..len]).map_err(de::Error::custom)
    }
}
