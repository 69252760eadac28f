//! Stored forms: their exact bytes, and what is refused.

use bike_core::pkcs8::{
    DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey, LineEnding,
};
use bike_core::{
    Bike1, Bike3, Ciphertext, DecapsulationKey, EncapsulationKey, Error, Item, Kem, Level, Spec,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::rng;

type SecretKey = DecapsulationKey<Level>;
type PublicKey = EncapsulationKey<Level>;

fn pair(level: Level) -> (SecretKey, PublicKey) {
    level.generate_keypair_from_rng(&mut rng(1))
}

#[test]
fn der_is_bouncy_castles_prefix_and_the_raw_key() {
    let prefixes = [
        (
            "30820619300d060b2b0601040181b01a0508010382060600",
            "30820c44020100300d060b2b0601040181b01a05080104820c2e04820c2a",
        ),
        (
            "30820c1f300d060b2b0601040181b01a05080203820c0c00",
            "30821850020100300d060b2b0601040181b01a0508020482183a04821836",
        ),
        (
            "30821416300d060b2b0601040181b01a0508030382140300",
            "3082283e020100300d060b2b0601040181b01a0508030482282804822824",
        ),
    ];
    for (level, (spki, pkcs8)) in Level::ALL.into_iter().zip(prefixes) {
        let (dk, ek) = pair(level);
        assert_eq!(
            hex::encode(ek.to_der()),
            spki.to_owned() + &hex::encode(&ek)
        );
        assert_eq!(
            hex::encode(dk.to_der()),
            pkcs8.to_owned() + &hex::encode(dk.to_short_bytes())
        );
    }
}

#[test]
fn every_form_gives_the_key_back() {
    for level in Level::ALL {
        let (dk, ek) = pair(level);
        assert_eq!(
            SecretKey::from_bytes(&dk.to_bytes()).unwrap().to_bytes(),
            dk.to_bytes()
        );
        for read in [
            SecretKey::from_bytes(&dk.to_short_bytes()).unwrap(),
            SecretKey::from_der(&dk.to_der()).unwrap(),
            SecretKey::from_pkcs8_pem(&dk.to_pkcs8_pem(LineEnding::CRLF).unwrap()).unwrap(),
        ] {
            assert_eq!((&read, read.encapsulation_key()), (&dk, &ek));
            assert_eq!(SecretKey::from_bytes(&read.to_bytes()).as_ref(), Ok(&dk));
        }

        let pem = ek.to_public_key_pem(LineEnding::LF).unwrap();
        assert_eq!(PublicKey::from_public_key_pem(&pem).as_ref(), Ok(&ek));
        assert_eq!(PublicKey::from_der(&ek.to_der()).as_ref(), Ok(&ek));
        assert_eq!(PublicKey::try_from(ek.as_bytes()), Ok(ek));
    }
}

#[test]
fn a_key_is_written_without_a_heap() {
    let (dk, _) = Bike1::generate_keypair();
    let mut buffer = [0; Level::L1.secret_key_len()];
    dk.write_bytes(&mut buffer).unwrap();
    assert_eq!(buffer[..], dk.to_bytes()[..]);
    let short = &mut buffer[..Level::L1.short_secret_key_len()];
    dk.write_bytes(short).unwrap();
    assert_eq!(short[..], dk.to_short_bytes()[..]);
    assert!(matches!(
        dk.write_bytes(&mut buffer[1..]),
        Err(Error::Length { actual: 5222, .. })
    ));
}

#[test]
fn keys_that_differ_only_in_sigma_are_not_equal() {
    let (dk, _) = pair(Level::L1);
    let mut bytes = dk.to_bytes();
    *bytes.last_mut().unwrap() ^= 1;
    assert_ne!(SecretKey::from_bytes(&bytes).unwrap(), dk);
    assert_ne!(pair(Level::L3).0, dk);
}

#[test]
fn a_wrong_length_or_level_is_refused_with_both_lengths() {
    let (dk, ek) = pair(Level::L1);
    let errors = [
        EncapsulationKey::<Bike3>::from_bytes(&[1; 3082]).err(),
        DecapsulationKey::<Bike3>::from_bytes(&[1; 9]).err(),
        Ciphertext::<Level>::from_bytes(&[]).err(),
        EncapsulationKey::<Bike3>::from_der(&ek.to_der()).err(),
        DecapsulationKey::<Bike3>::from_der(&dk.to_der()).err(),
    ];
    assert_eq!(
        errors.map(|error| error.unwrap().to_string()),
        [
            "a BIKE-L3 public key has 3083 bytes, not 3082",
            "a BIKE-L3 secret key has 10105 or 6198 bytes, not 9",
            "a BIKE ciphertext has 1573, 3115 or 5154 bytes, not 0",
            "expected a BIKE-L3 public key (3083 bytes), found a BIKE-L1 one (1541 bytes)",
            "expected a BIKE-L3 secret key (10105 or 6198 bytes), found a BIKE-L1 one (5223 or 3114 bytes)",
        ]
    );
}

#[test]
fn an_identifier_must_be_bikes_and_fit_its_key() {
    let mut der = pair(Level::L1).1.to_der();
    der[18] = 2;
    let expected = Error::WrongLevel {
        item: Item::PublicKey,
        spec: Spec::V5_1,
        expected: Level::L3,
        actual: Level::L1,
    };
    assert_eq!(PublicKey::from_der(&der), Err(expected));
    der[18] = 9;
    let error = PublicKey::from_der(&der).unwrap_err();
    assert_eq!(
        error.to_string(),
        "not a BIKE key: its algorithm is 1.3.6.1.4.1.22554.5.8.9"
    );
}

#[test]
fn unused_bits_are_refused_in_every_element_of_a_key() {
    for level in Level::ALL {
        let (dk, ek) = pair(level);
        let (len, positions) = (level.public_key_len(), 8 * level.key_weight());
        let set = |bytes: &[u8], end: usize, bit: usize| {
            let mut bytes = bytes.to_vec();
            bytes[end - 1] |= 1 << bit;
            bytes
        };
        for bit in level.degree() % 8..8 {
            let public = PublicKey::from_bytes(&set(ek.as_bytes(), len, bit));
            assert_eq!(public, Err(Error::UnusedBits(Item::PublicKey)));
            let full = (1..=3).map(|i| set(&dk.to_bytes(), positions + i * len, bit));
            for bytes in full.chain((1..=2).map(|i| set(&dk.to_short_bytes(), i * len, bit))) {
                assert_eq!(
                    SecretKey::from_bytes(&bytes),
                    Err(Error::UnusedBits(Item::SecretKey))
                );
            }
        }
    }
}

#[test]
fn a_secret_key_whose_parts_disagree_is_refused() {
    let (dk, _) = pair(Level::L1);
    let (len, d) = (Level::L1.public_key_len(), Level::L1.key_weight());
    let read = |change: &dyn Fn(&mut [u8])| {
        let mut bytes = dk.to_bytes();
        change(&mut bytes);
        SecretKey::from_bytes(&bytes).unwrap_err()
    };
    assert_eq!(read(&|key| key[0] ^= 1), Error::Contradiction);
    assert_eq!(read(&|key| key[4 * d + 3] = 0x80), Error::Contradiction);
    assert_eq!(read(&|key| key.copy_within(0..4, 4)), Error::Contradiction);
    assert_eq!(
        read(&|key| key[..8 * d].rotate_left(4 * d)),
        Error::Contradiction
    );
    assert_eq!(read(&|key| key[8 * d + 2 * len] ^= 1), Error::Contradiction);
    assert_eq!(read(&|key| key[8 * d] ^= 1), Error::Weight);
    assert_eq!(read(&|key| key[8 * d + len] ^= 1), Error::Weight);
    assert_eq!(SecretKey::from_bytes(&[0; 3114]), Err(Error::Weight));
}

proptest! {
    #![proptest_config(crate::config(400))]

    /// Changes fall mostly in the headers, where they change the structure.
    #[test]
    fn damaged_files_never_panic_and_what_is_accepted_works(
        form in 0..5usize,
        changes in vec((prop_oneof![3 => 0..32usize, 1 => 0..6000usize], any::<u8>()), 0..4),
        cut in prop_oneof![3 => Just(usize::MAX), 1 => 0..6000usize],
    ) {
        let (dk, ek) = pair(Level::L1);
        let forms: [&[u8]; 5] = [&dk.to_bytes(), &dk.to_short_bytes(), &dk.to_der(), &ek.to_der(), ek.as_bytes()];
        let mut bytes = forms[form].to_vec();
        for (at, byte) in changes {
            let len = bytes.len();
            bytes[at % len] = byte;
        }
        bytes.truncate(cut);

        for key in [SecretKey::from_bytes(&bytes), SecretKey::from_der(&bytes)].into_iter().flatten() {
            let (ct, sent) = key.encapsulation_key().encapsulate_with_rng(&mut rng(2));
            prop_assert_eq!(key.decapsulate(&ct), Ok(sent));
        }
        for key in [PublicKey::from_bytes(&bytes), PublicKey::from_der(&bytes)].into_iter().flatten() {
            prop_assert!(bytes.ends_with(key.as_bytes()));
        }
    }
}
