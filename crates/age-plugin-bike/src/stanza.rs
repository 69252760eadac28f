//! A file key, wrapped for one recipient. The program and the crate `age` have different types for a
//! stanza, so this speaks in its parts.

use bike_core::ct::wipe_stack_after;
use bike_core::rand_core::CryptoRng;
use bike_hybrid::{Ciphertext, DecapsulationKey, EncapsulationKey, SharedSecret};
use chacha20poly1305::{AeadInOut, ChaCha20Poly1305, Key, KeyInit, Nonce};
use hkdf::Hkdf;
use sha2::Sha256;

use crate::Error;

/// The stanza's type.
pub const TAG: &str = "bikel3xwing";

/// age lets recipients share a file only if they have the same labels.
pub const LABEL: &str = "postquantum";

/// The hybrid's ciphertext, the encrypted file key, and Poly1305's tag.
pub const BODY_LEN: usize = Ciphertext::LEN + FILE_KEY_LEN + 16;

const FILE_KEY_LEN: usize = 16;
const INFO: &[u8] = b"age-plugin-bike/v1/bikel3xwing";

/// A stanza's type, arguments and body.
pub type Parts<'a> = (&'a str, &'a [String], &'a [u8]);

/// A file key, which the caller must wipe. age's type for one takes the box over, and does.
pub type FileKey = Box<[u8; FILE_KEY_LEN]>;

/// The body of a stanza that carries `file_key` to the owner of `public`.
pub fn wrap(
    public: &EncapsulationKey,
    file_key: &[u8; FILE_KEY_LEN],
    rng: &mut impl CryptoRng,
) -> Vec<u8> {
    let (ciphertext, secret) = public.encapsulate_with_rng(rng);
    let mut body = Vec::with_capacity(BODY_LEN);
    body.extend_from_slice(ciphertext.as_bytes());
    wipe_stack_after(|| {
        let mut wrapped = *file_key;
        let tag = cipher(&secret)
            .encrypt_inout_detached(&Nonce::default(), &[], wrapped.as_mut_slice().into())
            .expect("a file key is short enough");
        body.extend(wrapped.into_iter().chain(tag));
    });
    body
}

/// The file key in the first of a file's stanzas that one of `keys` opens. Each of our stanzas costs
/// one decapsulation for each key, and those of other types are passed over.
///
/// # Errors
///
/// The index of our first malformed stanza, and its flaw, even if another would open.
pub fn unwrap<'a>(
    keys: &[DecapsulationKey],
    stanzas: impl Iterator<Item = Parts<'a>>,
) -> Result<Option<FileKey>, (usize, Error)> {
    let mut bodies = Vec::new();
    for (index, (tag, arguments, body)) in stanzas.enumerate() {
        match (tag, arguments.len(), body.len()) {
            (TAG, 0, BODY_LEN) => bodies.push(body),
            (TAG, 0, len) => return Err((index, Error::StanzaLength(len))),
            (TAG, count, _) => return Err((index, Error::StanzaArguments(count))),
            _ => {}
        }
    }
    Ok(bodies
        .into_iter()
        .find_map(|body| keys.iter().find_map(|key| open(key, body))))
}

/// Whether a stanza opens is public: the file does, or does not.
fn open(key: &DecapsulationKey, body: &[u8]) -> Option<FileKey> {
    let (ciphertext, rest) = body.split_at(Ciphertext::LEN);
    let (wrapped, tag) = rest.split_first_chunk().expect("the length was checked");
    let tag = tag.try_into().expect("the length was checked");
    let secret = key.decapsulate(&Ciphertext::from_bytes(ciphertext).expect("it was cut to fit"));

    let mut file_key: FileKey = Box::new(*wrapped);
    wipe_stack_after(|| {
        let buffer = file_key.as_mut_slice().into();
        cipher(&secret).decrypt_inout_detached(&Nonce::default(), &[], buffer, tag)
    })
    .ok()?;
    Some(file_key)
}

/// Each secret wraps one file key, so the nonce may be zero. It depends on the ciphertext and the
/// public key already, so HKDF needs no salt.
fn cipher(secret: &SharedSecret) -> ChaCha20Poly1305 {
    let mut key = Key::default();
    Hkdf::<Sha256>::new(None, secret.as_bytes())
        .expand(INFO, &mut key)
        .expect("a key is short enough");
    ChaCha20Poly1305::new(&key)
}
