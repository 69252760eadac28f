//! Making, storing and refusing keys.

use bike_core::rand_core::UnwrapErr;
use bike_hybrid::{
    Ciphertext, DecapsulationKey, EncapsulationKey, Error, generate_keypair,
    generate_keypair_from_rng, keypair_from_seed,
};
use bike_testkit::{Repeat, in_smallest_thread};

#[test]
fn a_stored_key_serves_many_exchanges_in_the_smallest_thread() {
    in_smallest_thread(|| {
        let (key, public) = generate_keypair();
        let stored = DecapsulationKey::from_bytes(&key.to_bytes()).unwrap();
        assert_eq!((&stored, stored.encapsulation_key()), (&key, &public));

        let public = EncapsulationKey::from_bytes(public.as_bytes()).unwrap();
        let [first, second] = [(); 2].map(|()| public.encapsulate());
        assert_ne!(first.1, second.1);
        let (other, _) = generate_keypair();
        assert_ne!(other, key);
        for (ciphertext, sent) in [first, second] {
            assert_eq!(stored.clone().decapsulate(&ciphertext), sent);
            assert_ne!(other.decapsulate(&ciphertext), sent);
        }
    });
}

#[test]
fn the_secret_key_is_what_the_generator_gave() {
    let (key, public) = generate_keypair_from_rng(&mut UnwrapErr(Repeat(&[7; 64])));
    assert_eq!(*key.to_bytes(), [7; 32]);
    assert_eq!((key, public), keypair_from_seed(&[7; 32]));
}

#[test]
fn a_wrong_length_is_refused_with_both_lengths() {
    let bytes = [0; 5000];
    for (item, len) in [
        ("secret key", 32),
        ("public key", 4299),
        ("ciphertext", 4235),
    ] {
        for actual in [0, len - 1, len + 1] {
            let error = match item {
                "secret key" => DecapsulationKey::try_from(&bytes[..actual]).err(),
                "public key" => EncapsulationKey::try_from(&bytes[..actual]).err(),
                _ => Ciphertext::try_from(&bytes[..actual]).err(),
            };
            let message = format!("a hybrid {item} has {len} bytes, not {actual}");
            assert_eq!(error.unwrap().to_string(), message);
        }
    }
}

#[test]
fn each_part_of_a_public_key_is_checked() {
    let (_, public) = keypair_from_seed(&[1; 32]);
    let error_after = |damage: &dyn Fn(&mut [u8])| {
        let mut bytes = public.as_bytes().to_vec();
        damage(&mut bytes);
        EncapsulationKey::from_bytes(&bytes).unwrap_err()
    };
    let even = Error::Bike(bike_core::Error::EvenWeight);
    assert_eq!(error_after(&|key| key[5] ^= 1), even);
    assert_eq!(error_after(&|key| key[3083..3086].fill(0xff)), Error::MlKem);

    // 0, 1, a point of order 8, and 0 as 2^255 - 19.
    let points = [
        "00".repeat(32),
        format!("01{}", "00".repeat(31)),
        "e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800".into(),
        format!("ed{}7f", "ff".repeat(30)),
    ];
    for point in points {
        let error = error_after(&|key| hex::decode_to_slice(&point, &mut key[4267..]).unwrap());
        assert_eq!(error, Error::X25519);
    }
}

#[test]
fn debug_shows_no_secret() {
    let (key, public) = generate_keypair();
    let shown = format!("{key:?} {:?}", public.encapsulate().1);
    assert!(shown == "DecapsulationKey { .. } SharedSecret { .. }");
}
