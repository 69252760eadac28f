//! Bytes written as text: hex, base64 and PEM, as editors, shells and mail programs leave them.

pub mod base64;
pub mod hex;
pub mod pem;
pub(crate) mod unicode;

use std::fmt;

use bike_core::Item;
use bike_core::ct::declassify;

use crate::format::ct::{self, Count, has_at, is_blank, one_of, within};
use crate::{Buffer, Error};

/// A way to write bytes as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Two digits a byte.
    Hex,
    /// RFC 4648, in either alphabet.
    Base64,
    /// Base64 between BEGIN and END lines.
    Pem,
    /// The same with the labels of BIKE v5.2, which stand around raw bytes.
    PemV5_2,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hex => "hex",
            Self::Base64 => "base64",
            Self::Pem | Self::PemV5_2 => "PEM",
        })
    }
}

/// Why digits could not be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The character at this offset does not belong.
    Stray(usize),
    PartialByte,
}

impl Flaw {
    /// The error for digits that began at `start` in `text`.
    fn explain(self, notation: Notation, text: &[u8], start: usize) -> Error {
        let Self::Stray(offset) = self else {
            return Error::PartialByte(notation);
        };
        // Line ends are layout.
        let lines = text[..start + offset].split(|&c| declassify(one_of(c, b"\n")));
        let (line, before) = lines.fold((0, 0), |(count, _), line| (count + 1, line.len()));
        Error::Stray {
            notation,
            line,
            column: before + 1,
        }
    }
}

/// The bytes that a file stands for, and its notation unless it is binary.
///
/// Of several PEM blocks, it takes the one that can hold what is `wanted`.
pub fn decode(file: &[u8], wanted: Option<Item>) -> Result<(Buffer, Option<Notation>), Error> {
    match file {
        [] => Err(Error::Empty),
        _ if unicode::is_text(file) => {
            let (mut bytes, mut notation) = decode_text(&unicode::decode(file), wanted)?;
            // A whole PEM file in base64, as in a Kubernetes secret. That is layout.
            if notation == Notation::Base64 && declassify(unicode::has_marker(&bytes)) {
                (bytes, notation) = decode_text(&unicode::decode(&bytes), wanted)?;
            }
            Ok((bytes, Some(notation)))
        }
        _ => Ok((Buffer::from(file), None)),
    }
}

/// The part of [`decode`] that follows once a file has become UTF-8.
pub fn decode_text(text: &[u8], wanted: Option<Item>) -> Result<(Buffer, Notation), Error> {
    let text = unicode::tidy(text);
    let notation = notation(&text)?;
    let explain = |flaw: Flaw| flaw.explain(notation, &text, 0);
    let bytes = match notation {
        Notation::Hex => hex::decode(&text).map_err(explain)?,
        Notation::Base64 => base64::decode(&text).map_err(explain)?,
        Notation::Pem | Notation::PemV5_2 => return pem::decode(&text, wanted),
    };
    Ok((bytes, notation))
}

/// Judges the text as a whole: to ask of each base64 digit whether it is also a hex digit would
/// give away part of its value.
fn notation(text: &[u8]) -> Result<Notation, Error> {
    if pem::has_marker(text) {
        return Ok(Notation::Pem);
    }
    if ct::find(text, b"count = ").is_some() {
        return Err(Error::AnswerFile);
    }
    if ct::find(text, b" key material:").is_some() {
        return Err(Error::Container {
            what: "OpenSSL's listing of a key",
            advice: "`openssl pkey -in KEY -out NEW`, without -text and -noout, writes the key",
        });
    }
    // These verdicts are the file's layout.
    if declassify(has_at(text, 0, b"ssh-ed25519 ") | has_at(text, 0, b"ssh-rsa ")) {
        return Err(Error::Foreign("it is an OpenSSH key".into()));
    }
    if declassify(Count::of(text, |c| !is_blank(c)).is_zero()) {
        return Err(Error::Empty);
    }
    let all_hex = Count::of(text, |c| !hex::may_hold(c)).is_zero();
    // Five in eight hex digits are decimal, against one in six of base64's. So hex with a typing
    // error is still taken for hex, and the error is found.
    let decimals = Count::of(text, |c| within(c, b'0'..=b'9'));
    let others = Count::of(text, |c| !(within(c, b'0'..=b'9') | is_blank(c)));
    if declassify(all_hex | decimals.exceeds(others)) {
        Ok(Notation::Hex)
    } else {
        Ok(Notation::Base64)
    }
}
