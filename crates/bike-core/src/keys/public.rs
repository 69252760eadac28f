//! What travels in the open: encapsulation keys and ciphertexts.

use core::fmt;

use bytemuck::Zeroable;

use super::Wanted;
use crate::spec::MU_LEN;
use crate::{Error, Item, Level, ParameterSet, Parameters, ct};

/// Declares a public string of bytes whose length depends on the level.
macro_rules! public_bytes {
    ($(#[$doc:meta])* $name:ident, $item:ident, $len:ident) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name<P: ParameterSet> {
            parameters: Parameters,
            bytes: P::$item,
        }

        impl<P: ParameterSet> $name<P> {
            #[inline(always)]
            pub(crate) fn zeroed(parameters: Parameters) -> Self {
                Self { parameters, bytes: Zeroable::zeroed() }
            }

            /// The raw form, as liboqs and Bouncy Castle have it.
            pub fn as_bytes(&self) -> &[u8] {
                &bytemuck::bytes_of(&self.bytes)[..self.level().$len()]
            }

            pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
                &mut bytemuck::bytes_of_mut(&mut self.bytes)[..self.parameters.level.$len()]
            }

            /// The security level.
            pub fn level(&self) -> Level {
                self.parameters.level
            }

            /// The version and the level.
            pub fn parameters(&self) -> Parameters {
                self.parameters
            }

            /// The same under another parameter set, such as [`Level`] for [`Bike3`](crate::Bike3).
            ///
            /// # Errors
            ///
            /// If `Q` cannot stand for this version and level.
            pub fn convert<Q: ParameterSet>(&self) -> Result<$name<Q>, Error> {
                let parameters = Wanted::by::<Q>().check(Item::$item, self.parameters)?;
                let mut copy = $name::zeroed(parameters);
                copy.bytes_mut().copy_from_slice(self.as_bytes());
                Ok(copy)
            }
        }

        impl<P: ParameterSet> TryFrom<&[u8]> for $name<P> {
            type Error = Error;

            fn try_from(bytes: &[u8]) -> Result<Self, Error> {
                Self::from_bytes(bytes)
            }
        }

        impl<P: ParameterSet> AsRef<[u8]> for $name<P> {
            fn as_ref(&self) -> &[u8] {
                self.as_bytes()
            }
        }

        impl<P: ParameterSet> PartialEq for $name<P> {
            fn eq(&self, other: &Self) -> bool {
                (self.parameters, self.as_bytes()) == (other.parameters, other.as_bytes())
            }
        }

        impl<P: ParameterSet> Eq for $name<P> {}

        impl<P: ParameterSet> core::hash::Hash for $name<P> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.as_bytes().hash(state);
            }
        }

        /// Shows the level and the first bytes.
        impl<P: ParameterSet> fmt::Debug for $name<P> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({}, ", stringify!($name), self.level())?;
                self.as_bytes()[..8].iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
                f.write_str("..)")
            }
        }
    };
}

public_bytes! {
    /// A public key.
    EncapsulationKey, PublicKey, public_key_len
}

public_bytes! {
    /// An encapsulated secret.
    Ciphertext, Ciphertext, ciphertext_len
}

impl<P: ParameterSet> EncapsulationKey<P> {
    /// Reads the raw form, of any level that `P` can hold. [`Level::parse_public_key`] accepts one.
    ///
    /// # Errors
    ///
    /// If the length is wrong, an unused bit is set, or the weight is even. Every real key has an
    /// odd weight, and any one flipped bit makes it even.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(Wanted::without_label::<P>(), bytes)
    }

    /// Every reader ends here.
    pub(crate) fn read(wanted: Wanted, bytes: &[u8]) -> Result<Self, Error> {
        let mut key = Self::zeroed(wanted.by_length(Item::PublicKey, bytes.len())?);
        let folded = bytes.iter().fold(0, |sum, byte| sum ^ byte);
        // The key is public.
        if !ct::declassify(key.level().ring().is_canonical(bytes).into()) {
            return Err(Error::UnusedBits(Item::PublicKey));
        }
        if !ct::declassify(ct::Mask::odd(folded.count_ones()).into()) {
            return Err(Error::EvenWeight);
        }
        key.bytes_mut().copy_from_slice(bytes);
        Ok(key)
    }

    /// What v5.2 binds an exchange to.
    pub(crate) fn mu(&self) -> &[u8; MU_LEN] {
        self.as_bytes().first_chunk().expect("a key is longer")
    }
}

impl<P: ParameterSet> Ciphertext<P> {
    /// Reads the raw form. Any bytes will do: a bad ciphertext yields an unrelated secret.
    ///
    /// # Errors
    ///
    /// If the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(Wanted::without_label::<P>(), bytes)
    }

    pub(crate) fn read(wanted: Wanted, bytes: &[u8]) -> Result<Self, Error> {
        let mut ciphertext = Self::zeroed(wanted.by_length(Item::Ciphertext, bytes.len())?);
        ciphertext.bytes_mut().copy_from_slice(bytes);
        Ok(ciphertext)
    }
}
