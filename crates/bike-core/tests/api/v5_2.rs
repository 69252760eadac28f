//! BIKE v5.2. The edge vectors and the command's known answers pin its bytes.

use bike_core::v5_2::{Bike1, Bike3, Kem};
use bike_core::{
    Ciphertext, DecapsulationKey, EncapsulationKey, Error, Item, Level, Parameters, Spec,
};

use crate::rng;

#[test]
fn a_secret_key_is_the_halves_and_mu_and_sigma_and_mu_is_checked() {
    for (level, len) in Level::ALL.into_iter().zip([3146, 6230, 10308]) {
        let set = Parameters::new(Spec::V5_2, level);
        let (key, public) = set.keypair_from_seed(&[7; 64]);
        let mut bytes = key.to_bytes();
        assert_eq!((bytes.len(), set.secret_key_len()), (len, len));
        assert_eq!(
            bytes[len - 64..],
            [&public.as_bytes()[..32], &[7; 32]].concat()
        );

        let read = DecapsulationKey::<Parameters>::from_bytes(&bytes).unwrap();
        assert_eq!((&read, read.encapsulation_key()), (&key, &public));
        let (ciphertext, sent) = public.encapsulate();
        assert_eq!(read.decapsulate(&ciphertext), Ok(sent));

        bytes[len - 40] ^= 1;
        assert_eq!(
            DecapsulationKey::<Parameters>::from_bytes(&bytes),
            Err(Error::Contradiction)
        );
    }
    let message = DecapsulationKey::<Bike3>::from_bytes(&[0; 5])
        .unwrap_err()
        .to_string();
    assert_eq!(message, "a BIKE-L3 v5.2 secret key has 6230 bytes, not 5");
}

#[test]
fn a_secret_key_of_the_other_version_is_refused_with_both_versions() {
    let (old, _) = Level::L1.keypair_from_seed(&[7; 64]);
    let (new, _) = Bike1::keypair_from_seed(&[7; 64]);
    let wrong = |expected, actual| Error::WrongSpec {
        item: Item::SecretKey,
        expected,
        actual,
    };
    for bytes in [old.to_bytes(), old.to_short_bytes()] {
        let read = DecapsulationKey::<Bike1>::from_bytes(&bytes);
        assert_eq!(read, Err(wrong(Spec::V5_2, Spec::V5_1)));
    }
    let error = DecapsulationKey::<Level>::from_bytes(&new.to_bytes()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "expected a secret key of BIKE v5.1, found one of v5.2"
    );
}

#[test]
fn a_ciphertext_of_the_other_version_is_rejected() {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(4));
    let as_old = EncapsulationKey::<bike_core::Bike1>::from_bytes(public.as_bytes()).unwrap();
    let (ciphertext, sent) = as_old.encapsulate_with_rng(&mut rng(5));
    assert_ne!(
        key.decapsulate(&Ciphertext::from_bytes(ciphertext.as_bytes()).unwrap()),
        sent
    );
}
