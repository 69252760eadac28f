//! The crate gives the bytes of the plain implementation.

use bike_core::rand_core::UnwrapErr;
use bike_hybrid::{Ciphertext, keypair_from_seed};
use bike_testkit::Replay;

use crate::plain::{self, shake};

/// The secret key, the sender's random bytes, and what the plain implementation makes of them.
struct Vector {
    seed: [u8; 32],
    random: [u8; 128],
    key: plain::Key,
    public: Vec<u8>,
    ciphertext: Vec<u8>,
}

impl Vector {
    fn new(seed: [u8; 32], random: [u8; 128]) -> Self {
        let key = plain::Key::new(&seed);
        let public = key.public();
        let ciphertext = plain::ciphertext(&public, &random);
        Self {
            seed,
            random,
            key,
            public,
            ciphertext,
        }
    }

    fn seeded(number: u8) -> Self {
        Self::new(shake(&[0, number]), shake(&[1, number]))
    }

    fn secret_of(&self, ciphertext: &[u8]) -> Vec<u8> {
        plain::combine(&self.key.decapsulate(ciphertext), ciphertext, &self.public)
    }

    /// The same from the crate.
    fn decapsulate(&self, ciphertext: &[u8]) -> Vec<u8> {
        let (key, _) = keypair_from_seed(&self.seed);
        let secret = key.decapsulate(&Ciphertext::from_bytes(ciphertext).unwrap());
        secret.as_bytes().to_vec()
    }
}

#[test]
fn keys_ciphertexts_and_secrets_are_those_of_the_plain_implementation() {
    let edges = [0, 0xff].map(|byte| Vector::new([byte; 32], [byte; 128]));
    for vector in (0..6).map(Vector::seeded).chain(edges) {
        let (_, public) = keypair_from_seed(&vector.seed);
        let (ciphertext, sent) =
            public.encapsulate_with_rng(&mut UnwrapErr(Replay(&vector.random)));
        let secret = vector.secret_of(&vector.ciphertext);
        assert_eq!(public.as_bytes(), vector.public);
        assert_eq!(ciphertext.as_bytes(), vector.ciphertext);
        assert_eq!(sent.as_bytes()[..], secret);
        assert_eq!(vector.decapsulate(&vector.ciphertext), secret);
    }
}

/// This holds both implementations still if a crate under them should change.
#[test]
fn the_manuals_example_is_right() {
    let count = |index| index as u8;
    let vector = Vector::new(std::array::from_fn(count), std::array::from_fn(count));
    let secret = vector.secret_of(&vector.ciphertext);
    assert_eq!(vector.decapsulate(&vector.ciphertext), secret);
    let secret = hex::encode(secret);
    let manual = include_str!("../../../../docs/encrypting.md");
    assert!(manual.contains(&secret), "{secret}");
}

#[test]
fn zeros_in_place_of_either_secret_change_the_result() {
    let vector = Vector::seeded(0);
    let received = vector.decapsulate(&vector.ciphertext);
    let combine = |halves: &_| plain::combine(halves, &vector.ciphertext, &vector.public);
    let halves = vector.key.decapsulate(&vector.ciphertext);
    assert_eq!(combine(&halves), received);
    for half in 0..2 {
        let mut halves = halves.clone();
        halves[half].fill(0);
        assert_ne!(combine(&halves), received, "half {half}");
    }
}

#[test]
fn a_damaged_ciphertext_gives_the_plain_implementations_other_secret() {
    let vector = Vector::seeded(1);
    let sent = vector.secret_of(&vector.ciphertext);
    // BIKE's c0, an unused bit of it, c1, ML-KEM's part, the point, and the bit that X25519 ignores.
    let bits = [
        (0, 1),
        (3082, 0x80),
        (3083, 1),
        (3115, 1),
        (4203, 1),
        (4234, 0x80),
    ];
    let flipped = bits.map(|(at, bit)| {
        let mut ciphertext = vector.ciphertext.clone();
        ciphertext[at] ^= bit;
        ciphertext
    });
    let uniform = [0, 0xff].map(|byte| vec![byte; Ciphertext::LEN]);
    for ciphertext in flipped.iter().chain(&uniform) {
        let received = vector.decapsulate(ciphertext);
        assert_eq!(received, vector.secret_of(ciphertext));
        assert_ne!(received, sent);
    }
}
