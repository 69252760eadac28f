//! The stanza is what the manual says.

use age::secrecy::ExposeSecret;
use age::{Identity as _, Recipient as _};
use age_core::format::{FileKey, Stanza};
use age_core::primitives::{aead_decrypt, hkdf};
use bike_hybrid::{Ciphertext, keypair_from_seed};

use crate::shell::identity;

const FILE_KEY: [u8; 16] = *b"sixteen bytes...";

fn stanza() -> Stanza {
    let wrapped = identity(1)
        .to_public()
        .wrap_file_key(&FileKey::new(Box::new(FILE_KEY)));
    let [stanza] = wrapped.unwrap().0.try_into().unwrap();
    stanza
}

#[test]
fn ages_own_primitives_open_a_stanza() {
    let Stanza { tag, args, body } = stanza();
    assert_eq!((&*tag, args.len(), body.len()), ("bikel3xwing", 0, 4267));

    let (key, _) = keypair_from_seed(&[1; 32]);
    let secret = key.decapsulate(&Ciphertext::from_bytes(&body[..4235]).unwrap());
    let wrapping_key = hkdf(b"", b"age-plugin-bike/v1/bikel3xwing", secret.as_bytes());
    let file_key = aead_decrypt(&wrapping_key, 16, &body[4235..]).unwrap();
    assert_eq!(file_key.expose_secret(), FILE_KEY);
}

/// The nonce is fixed, so this is what keeps it from being used twice.
#[test]
fn each_stanza_has_a_secret_of_its_own() {
    assert_ne!(stanza().body[4235..], stanza().body[4235..]);
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long"]
    fn no_stanza_opens_with_one_bit_flipped() {
        let (alice, mut stanza) = (identity(1), stanza());
        for bit in 0..8 * stanza.body.len() {
            stanza.body[bit / 8] ^= 1 << (bit % 8);
            assert!(alice.unwrap_stanza(&stanza).is_none(), "bit {bit}");
            stanza.body[bit / 8] ^= 1 << (bit % 8);
        }
        let opened = alice.unwrap_stanza(&stanza).unwrap().unwrap();
        assert_eq!(*opened.expose_secret(), FILE_KEY);
    }
}
