//! Exchanges, and the rejection of bad ciphertexts.

use std::fmt;

use bike_core::accelerator::FaultKind;
use bike_core::rand_core::{TryCryptoRng, TryRng};
use bike_core::{
    Backend, Bike1, Bike3, Bike5, Ciphertext, DecapsulationKey, EncapsulationKey, EphemeralKey,
    Error, Handle, Item, Kem, KeySlot, Level, ParameterSet, Parameters, SharedSecret, Spec, v5_2,
};
use sha3::{Digest, Sha3_384};

use crate::rng;

fn typed_and_run_time_levels_agree<K: Kem>() {
    let (dk, ek) = K::generate_keypair_from_rng(&mut rng(1));
    let (ct, sent) = ek.encapsulate_with_rng(&mut rng(2));
    assert_eq!(dk.decapsulate(&ct), sent);
    assert_eq!(dk.encapsulation_key(), &ek);

    let (once, public) = K::generate_ephemeral_from_rng(&mut rng(1));
    assert_eq!(public, ek);
    assert_eq!(once.decapsulate(&ct), sent);

    let (mut slot, mut secrets) = (KeySlot::<K>::default(), [[0; 32]; 3]);
    assert_eq!(ek.encapsulate_into(&mut rng(2), &mut secrets[0]), ct);
    slot.generate(&mut rng(1))
        .decapsulate_into(&ct, &mut secrets[1]);
    slot.read(&dk.to_bytes())
        .unwrap()
        .decapsulate_into(&ct, &mut secrets[2]);
    assert_eq!(secrets, [*sent.as_bytes(); 3]);
    assert!(matches!(slot.read(&[0; 7]), Err(Error::Length { .. })));

    let (any_dk, any_ek) = dk.parameters().generate_keypair_from_rng(&mut rng(1));
    let (any_ct, any_sent) = any_ek.encapsulate_with_rng(&mut rng(2));
    assert_eq!(any_dk.to_bytes(), dk.to_bytes());
    assert_eq!((any_ct.as_bytes(), &any_sent), (ct.as_bytes(), &sent));
    assert_eq!(any_dk.into_ephemeral().decapsulate(&any_ct), Ok(sent));
}

#[test]
fn every_kind_of_key_gives_the_same_exchange() {
    typed_and_run_time_levels_agree::<Bike1>();
    typed_and_run_time_levels_agree::<Bike3>();
    typed_and_run_time_levels_agree::<Bike5>();
    typed_and_run_time_levels_agree::<v5_2::Bike1>();
}

#[test]
fn system_randomness_gives_new_keys_and_secrets() {
    let (dk, ek) = Bike1::generate_keypair();
    assert_ne!(dk, Bike1::generate_keypair().0);
    assert_ne!(ek.encapsulate().1, ek.encapsulate().1);
}

#[test]
fn each_operation_draws_64_bytes_in_one_request() {
    let (mut rng, mut seed) = (rng(3), [0; 64]);
    let (dk, ek) = Bike1::generate_keypair_from_rng(&mut rng);
    ek.encapsulate_with_rng(&mut rng);
    assert_eq!(rng.requests, [64, 64]);

    crate::rng(3).try_fill_bytes(&mut seed).unwrap();
    assert_eq!(Bike1::keypair_from_seed(&seed), (dk, ek));
}

/// K(σ, ct), from the end of the stored key.
fn rejection(key: &DecapsulationKey<impl ParameterSet>, ciphertext: &[u8]) -> [u8; 32] {
    let sigma = *key.to_bytes().last_chunk::<32>().unwrap();
    *Sha3_384::new()
        .chain_update(sigma)
        .chain_update(ciphertext)
        .finalize()
        .first_chunk()
        .unwrap()
}

#[test]
fn a_corrupted_ciphertext_gives_the_rejection_secret_also_after_reloading_the_key() {
    for set @ Parameters { level, .. } in Parameters::all() {
        let (dk, ek) = set.generate_keypair_from_rng(&mut rng(4));
        let (valid, _) = ek.encapsulate_with_rng(&mut rng(5));
        let keys = [
            DecapsulationKey::from_bytes(&dk.to_bytes()).unwrap(),
            DecapsulationKey::from_pem(&dk.to_pem()).unwrap(),
            dk.clone(),
        ];

        // The ends of c0, its first unused bit, and the ends of c1.
        let (r, c1) = (level.degree(), 8 * level.public_key_len());
        for bit in [0, r - 1, r, c1, c1 + 255] {
            let mut bytes = valid.as_bytes().to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            let corrupted = set.parse_ciphertext(&bytes).unwrap();
            for (key, backend) in keys
                .iter()
                .cycle()
                .zip(Backend::available().cycle())
                .take(5)
            {
                let secret = Handle::new(&backend).decapsulate(key, &corrupted).unwrap();
                assert_eq!(
                    secret.as_bytes(),
                    &rejection(&dk, &bytes),
                    "{set}, bit {bit}"
                );
            }
        }
    }
}

#[test]
fn another_key_gives_its_own_rejection_secret() {
    let (_, ek) = Level::L1.generate_keypair_from_rng(&mut rng(6));
    let (other, _) = Level::L1.generate_keypair_from_rng(&mut rng(7));
    let (ct, _) = ek.encapsulate();
    assert_eq!(
        other.decapsulate(&ct).unwrap().as_bytes(),
        &rejection(&other, ct.as_bytes())
    );
}

#[test]
fn a_ciphertext_of_another_level_is_refused_with_both_lengths() {
    let (dk, _) = Level::L3.generate_keypair();
    let (ct, _) = Level::L1.generate_keypair().1.encapsulate();
    let error = dk.decapsulate(&ct).unwrap_err();
    assert_eq!(
        error,
        Error::WrongLevel {
            item: Item::Ciphertext,
            spec: Spec::V5_1,
            expected: Level::L3,
            actual: Level::L1
        }
    );
    assert_eq!(
        error.to_string(),
        "expected a BIKE-L3 ciphertext (3115 bytes), found a BIKE-L1 one (1573 bytes)"
    );
    let fault = Handle::installed().try_decapsulate(&dk, &ct).unwrap_err();
    assert_eq!(fault.downcast_ref(), Some(&error));
}

struct Broken;

impl TryRng for Broken {
    type Error = fmt::Error;

    fn try_next_u32(&mut self) -> Result<u32, fmt::Error> {
        Err(fmt::Error)
    }

    fn try_next_u64(&mut self) -> Result<u64, fmt::Error> {
        Err(fmt::Error)
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), fmt::Error> {
        Err(fmt::Error)
    }
}

impl TryCryptoRng for Broken {}

#[test]
fn a_failing_generator_is_an_error() {
    let (handle, (_, public)) = (Handle::installed(), Bike1::generate_keypair());
    for fault in [
        handle
            .try_generate_keypair_from_rng(Bike1, &mut Broken)
            .unwrap_err(),
        handle
            .try_generate_batch_from_rng(Bike1, &mut Broken, 2)
            .unwrap_err(),
        handle
            .try_encapsulate_with_rng(&public, &mut Broken)
            .unwrap_err(),
        handle
            .try_encapsulate_batch_with_rng([&public], &mut Broken)
            .unwrap_err(),
    ] {
        assert_eq!(fault.kind(), FaultKind::Randomness);
        assert_eq!(fault.to_string(), "the random generator failed");
    }
}

#[test]
fn levels_are_read_as_people_write_them() {
    for name in ["3", "L3", "l3", "bike3", "bikel3", "BIKE-L3", " 3\n"] {
        assert_eq!(name.parse(), Ok(Level::L3), "{name:?}");
    }
    for name in ["", "2", "13", "L", "kyber3", "３"] {
        assert_eq!(name.parse::<Level>(), Err(Error::UnknownLevel), "{name:?}");
    }
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn parameters_are_read_only_with_their_version() {
    for set in Parameters::all() {
        assert_eq!(set.to_string().parse(), Ok(set));
    }
    assert_eq!(" 1\t V5.2\n".parse(), Ok(Parameters::from(v5_2::Bike1)));
    for text in ["3", "BIKE-L3 ", "3 5"] {
        assert_eq!(text.parse::<Parameters>(), Err(Error::UnknownSpec));
    }
    assert_eq!("2 5.1".parse::<Parameters>(), Err(Error::UnknownLevel));
}

const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(
        DecapsulationKey<Level>,
        EphemeralKey<Bike1>,
        EncapsulationKey<Bike3>,
    )>();
    is_send_and_sync::<(Ciphertext<Bike5>, SharedSecret, Handle<'static>)>();
};

/// So that a move leaves no secret behind.
#[test]
fn secrets_are_behind_a_pointer() {
    assert_eq!(size_of::<SharedSecret>(), size_of::<usize>());
    assert!(size_of::<EphemeralKey<Bike5>>() < 64);
}
