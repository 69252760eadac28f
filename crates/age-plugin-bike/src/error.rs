//! Why an input was refused.

use crate::stanza::{BODY_LEN, TAG};

/// Why a key, a file of keys or a stanza was refused. No variant holds anything secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text does not start like a key of age.
    #[error("not a key: an identity starts with AGE-PLUGIN-BIKE-1, and a recipient with age1bike1")]
    NotAKey,
    /// The character at this place in the key, counted from 1, is no digit of Bech32.
    #[error("character {0} of the key is not a Bech32 digit")]
    Character(usize),
    /// The key's checksum does not match.
    #[error("the key's checksum is wrong: it is mistyped or cut short")]
    Checksum,
    /// The key's digits are not those of whole bytes.
    #[error("the key has bits left over after its last byte")]
    Padding,
    /// A recipient was given for an identity.
    #[error("this is a recipient, which is public, and an identity is needed")]
    NotSecret,
    /// An identity was given for a recipient.
    #[error(
        "this is an identity, which is secret; `age-plugin-bike --recipient FILE` gives its recipient"
    )]
    NotPublic,
    /// The key is one of age's own, or another plugin's.
    #[error("this key is of another kind than age-plugin-bike's")]
    OtherKind,
    /// The key's bytes were refused.
    #[error(transparent)]
    Key(#[from] bike_hybrid::Error),
    /// A line of a file was refused. Lines are counted from 1.
    #[error("line {0}: {1}")]
    Line(usize, Box<Error>),
    /// The file holds no key of this plugin.
    #[error("it holds no key of age-plugin-bike")]
    NoKey,
    /// The file of keys is itself encrypted.
    #[error("it is encrypted; `age -d FILE` decrypts it")]
    Encrypted,
    /// A stanza has this many arguments.
    #[error("a {TAG} stanza has no arguments, and this one has {0}")]
    StanzaArguments(usize),
    /// A stanza's body has this many bytes.
    #[error("the body of a {TAG} stanza has {BODY_LEN} bytes, not {0}")]
    StanzaLength(usize),
}
