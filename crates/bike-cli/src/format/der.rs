//! Tells what a DER file holds, so that the refusal of a wrong one can name it, and finds keys
//! in certificates and under other identifiers.

use bike_core::ct::declassify;
use bike_core::pkcs8::der::{self, AnyRef, Decode, Encode, Reader, SliceReader, Tag, Tagged};
use bike_core::pkcs8::spki::{AlgorithmIdentifierRef, SubjectPublicKeyInfoRef};
use bike_core::pkcs8::{ObjectIdentifier, PrivateKeyInfoRef};
use bike_core::{Item, Level};

use crate::format::ct::{has_at, is_line_end, reveal};
use crate::{Buffer, Error};

const SEQUENCE: u8 = 0x30;

/// The bytes before the key in PKCS#8, which are more than in a SubjectPublicKeyInfo.
const HEADER_LEN: usize = 30;

/// Where the algorithm's identifier starts in a SubjectPublicKeyInfo and in PKCS#8.
const IDENTIFIER_OFFSETS: [usize; 2] = [8, 11];

const ALGORITHMS: [(&str, &str); 11] = [
    ("1.2.840.113549.1.1.1", "RSA"),
    ("1.2.840.113549.1.1.10", "RSA-PSS"),
    ("1.2.840.10040.4.1", "DSA"),
    ("1.2.840.10045.2.1", "EC"),
    ("1.3.101.110", "X25519"),
    ("1.3.101.111", "X448"),
    ("1.3.101.112", "Ed25519"),
    ("1.3.101.113", "Ed448"),
    ("2.16.840.1.101.3.4.4.1", "ML-KEM-512"),
    ("2.16.840.1.101.3.4.4.2", "ML-KEM-768"),
    ("2.16.840.1.101.3.4.4.3", "ML-KEM-1024"),
];

/// The hybrid groups of TLS, each with the length of its classical public key.
const HYBRIDS: [(&str, Level, usize); 5] = [
    ("p256_bikel1", Level::L1, 65),
    ("x25519_bikel1", Level::L1, 32),
    ("p384_bikel3", Level::L3, 97),
    ("x448_bikel3", Level::L3, 56),
    ("p521_bikel5", Level::L5, 133),
];

/// Whether the bytes are DER, whole or cut short.
///
/// With the length of a raw form, they are only if they name BIKE, or hold a certificate or a whole
/// key of another algorithm. None happens by chance, so the verdict says nothing about a raw secret.
pub fn is_der(bytes: &[u8], has_raw_length: bool) -> bool {
    let names_bike = Level::ALL.into_iter().any(|level| {
        let is_at = |&offset: &usize| declassify(has_at(bytes, offset, level.oid().as_bytes()));
        IDENTIFIER_OFFSETS.iter().any(is_at)
    });
    if has_raw_length {
        let [high, low] = (bytes.len() as u16 - 4).to_be_bytes();
        let is_whole = has_at(bytes, 2, &[high, low]);
        let is_nested = has_at(bytes, 4, &[SEQUENCE, 0x82]);
        let may_be = declassify(has_at(bytes, 0, &[SEQUENCE, 0x82]) & (is_whole | is_nested));
        names_bike || may_be && members(bytes).is_ok_and(|members| members.len() > 1)
    } else {
        names_bike || declassify(has_at(bytes, 0, &[SEQUENCE])) && members(bytes).is_ok()
    }
}

/// Makes the tags, lengths and identifier public, for the DER parser to branch on.
pub fn reveal_header(der: &mut [u8]) {
    for byte in der.iter_mut().take(HEADER_LEN) {
        *byte = reveal(*byte);
    }
}

/// The members of the sequence that the bytes start with. Only their headers are looked at.
fn members(der: &[u8]) -> der::Result<Vec<AnyRef<'_>>> {
    members_of(AnyRef::decode(&mut SliceReader::new(der)?)?)
}

fn members_of(sequence: AnyRef<'_>) -> der::Result<Vec<AnyRef<'_>>> {
    let (mut reader, mut members) = (SliceReader::new(sequence.value())?, Vec::new());
    while !reader.is_finished() {
        members.push(AnyRef::decode(&mut reader)?);
    }
    Ok(members)
}

fn tags(members: &[AnyRef<'_>]) -> Vec<Tag> {
    members.iter().map(Tagged::tag).collect()
}

/// What DER is shaped like.
pub enum Content<'a> {
    /// A SubjectPublicKeyInfo or PKCS#8, without any line end after it.
    Key(Item, &'a [u8]),
    /// The SubjectPublicKeyInfo in an X.509 certificate, which is not verified.
    Certificate(Vec<u8>),
}

/// Finds the key, or names what the DER is instead.
pub fn content(der: &[u8]) -> Result<Content<'_>, Error> {
    // Every BIKE key takes two bytes to state its length.
    let expected = match *der {
        [SEQUENCE, 0x82, high, low, ..] => 4 + usize::from(u16::from_be_bytes([high, low])),
        _ => der.len(),
    };
    let actual = der.len();
    let (der, rest) =
        (der.split_at_checked(expected)).ok_or(Error::Truncated { expected, actual })?;
    let key = |item| match is_line_end(rest) {
        true => Ok(Content::Key(item, der)),
        false => Err(Error::Overlong { expected, actual }),
    };
    let foreign = |what: &str| Err(Error::Foreign(format!("it is {what}")));
    let members = members(der).map_err(bike_core::Error::Der)?;
    match tags(&members)[..] {
        [Tag::Sequence, Tag::BitString] => key(Item::PublicKey),
        [Tag::Integer, Tag::Sequence, Tag::OctetString, ..] => key(Item::SecretKey),
        // The rest of a chain may follow, or the uses for which OpenSSL trusts it.
        [Tag::Sequence, Tag::Sequence, Tag::BitString] => certificate(members[0]),
        [Tag::Sequence, Tag::OctetString] => Err(Error::Encrypted),
        [Tag::Integer, Tag::Sequence] | [Tag::Integer, Tag::Sequence, Tag::Sequence] => {
            Err(Error::Container {
                what: "a PKCS#12 bundle",
                advice: "`openssl pkcs12 -nodes -in FILE -out NEW` unpacks it, given the \
                         provider that made the key",
            })
        }
        [Tag::ObjectIdentifier, Tag::ContextSpecific { .. }] => Err(Error::Container {
            what: "a PKCS#7 bundle",
            advice: "`openssl pkcs7 -print_certs` unpacks it",
        }),
        [Tag::Integer, Tag::Integer, ..] => foreign("an RSA or DSA key"),
        [Tag::Integer, Tag::OctetString, ..] => foreign("an EC key"),
        _ => foreign("DER, but neither SubjectPublicKeyInfo nor PKCS#8"),
    }
}

/// Takes the key from a certificate's signed part by its place. The other fields are not used, so
/// they are not parsed, and no date, name or serial number can stand in the way.
fn certificate(signed: AnyRef<'_>) -> Result<Content<'static>, Error> {
    use Tag::{Integer, Sequence};
    let mut fields = members_of(signed).map_err(bike_core::Error::Der)?;
    // The version and the extensions are optional.
    fields.retain(|field| !field.tag().is_context_specific());
    match tags(&fields)[..] {
        // The serial number, the algorithm, the issuer, the dates, the subject and the key.
        [Integer, Sequence, Sequence, Sequence, Sequence, Sequence] => {
            let key = fields[5].to_der().map_err(bike_core::Error::Der)?;
            SubjectPublicKeyInfoRef::from_der(&key).map_err(bike_core::Error::Der)?;
            Ok(Content::Certificate(key))
        }
        [Integer, Sequence, Sequence] => Err(Error::Container {
            what: "a request for a certificate",
            advice: "`openssl req -pubkey -noout -in FILE` prints its key",
        }),
        _ => Err(Error::Foreign(
            "it is signed DER, but no certificate".into(),
        )),
    }
}

/// The key with BIKE's identifier in place of its own, if it has the length of one, and its level.
pub fn as_bike(item: Item, der: &[u8]) -> Option<(Buffer, Level)> {
    /// The tag and the length of an octet string around a key.
    const WRAPPING: usize = 4;
    let fitting = |fits: &dyn Fn(Level) -> bool| {
        let level = Level::ALL.into_iter().find(|&level| fits(level))?;
        let (oid, parameters) = (level.oid(), None);
        Some((AlgorithmIdentifierRef { oid, parameters }, level))
    };
    let level;
    if item == Item::PublicKey {
        let mut info = SubjectPublicKeyInfoRef::from_der(der).ok()?;
        let len = info.subject_public_key.raw_bytes().len();
        (info.algorithm, level) = fitting(&|level| {
            [0, WRAPPING]
                .map(|extra| level.public_key_len() + extra)
                .contains(&len)
        })?;
        Some((encode(&info)?, level))
    } else {
        let mut info = PrivateKeyInfoRef::from_der(der).ok()?;
        let len = info.private_key.as_bytes().len().checked_sub(WRAPPING)?;
        (info.algorithm, level) = fitting(&|level| {
            len == oqs_provider_len(level) || item.lengths(level).any(|own| own == len)
        })?;
        Some((encode(&info)?, level))
    }
}

/// What oqs-provider's PKCS#8 holds: the full secret key, and the public key again.
pub fn oqs_provider_len(level: Level) -> usize {
    level.secret_key_len() + level.public_key_len()
}

fn encode(value: &impl Encode) -> Option<Buffer> {
    let mut der = Buffer::zeroed(value.encoded_len().ok()?.try_into().ok()?);
    value.encode_to_slice(&mut der).ok()?;
    Some(der)
}

/// Names the algorithm of a key that is not marked as BIKE's.
pub fn foreign(oid: ObjectIdentifier, item: Item, der: &[u8]) -> Error {
    let known = ALGORITHMS
        .iter()
        .find(|(dotted, _)| ObjectIdentifier::new(dotted) == Ok(oid));
    let oid = oid.to_string();
    match (known, as_bike(item, der), hybrid(der)) {
        (Some((_, name)), ..) => Error::Foreign(format!("its algorithm is {name}")),
        (_, Some((_, level)), _) => Error::Identifier { oid, item, level },
        (.., Some(group)) => Error::Hybrid { group, oid },
        _ => Error::Foreign(format!("its algorithm is {oid}")),
    }
}

/// The group whose public key has this one's length. oqs-provider writes the classical key's length
/// in four bytes, and then both keys.
fn hybrid(der: &[u8]) -> Option<&'static str> {
    let info = SubjectPublicKeyInfoRef::from_der(der).ok()?;
    let len = info.subject_public_key.raw_bytes().len();
    HYBRIDS.into_iter().find_map(|(group, level, classical)| {
        (len == 4 + classical + level.public_key_len()).then_some(group)
    })
}
