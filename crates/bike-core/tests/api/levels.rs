//! A level that a service has chosen, and moving between typed and run-time levels.

use bike_core::pkcs8::DecodePublicKey;
use bike_core::{
    Bike1, Bike3, DecapsulationKey, EncapsulationKey, Error, Item, Kem, Level, Parameters, Spec,
    v5_2,
};

use crate::rng;

fn wrong_level(item: Item, expected: Level, actual: Level) -> Error {
    Error::WrongLevel {
        item,
        spec: Spec::V5_1,
        expected,
        actual,
    }
}

#[test]
fn a_level_reads_its_own_keys_in_every_form_and_names_any_other() {
    for actual in Level::ALL {
        let (_, public) = actual.generate_keypair_from_rng(&mut rng(1));
        let (ciphertext, _) = public.encapsulate_with_rng(&mut rng(2));
        let public_pem = public.to_pem();
        for level in Level::ALL {
            let verdict = |item| {
                if level == actual {
                    Ok(())
                } else {
                    Err(wrong_level(item, level, actual))
                }
            };
            for read in [
                level.parse_public_key(public.as_bytes()),
                level.parse_public_key_der(&public.to_der()),
                level.parse_public_key_pem(&public_pem),
            ] {
                assert_eq!(read, verdict(Item::PublicKey).map(|()| public.clone()));
            }
            let read = level.parse_ciphertext(ciphertext.as_bytes());
            assert_eq!(read, verdict(Item::Ciphertext).map(|()| ciphertext.clone()));
        }
    }
    let message = Level::L3.parse_public_key(&[1; 7]).unwrap_err().to_string();
    assert_eq!(message, "a BIKE-L3 public key has 3083 bytes, not 7");
}

#[test]
fn pem_of_the_wrong_level_names_both_levels() {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(3));
    let public_pem = public.to_pem();
    let secret_pem = key.to_pem();
    assert_eq!(EncapsulationKey::from_pem(&public_pem), Ok(public));
    assert_eq!(DecapsulationKey::from_pem(&secret_pem), Ok(key));

    let expected = |item| wrong_level(item, Level::L3, Level::L1);
    let read = EncapsulationKey::<Bike3>::from_pem(&public_pem);
    assert_eq!(read, Err(expected(Item::PublicKey)));
    let read = DecapsulationKey::<Bike3>::from_pem(&secret_pem);
    assert_eq!(read, Err(expected(Item::SecretKey)));
}

#[test]
fn every_reader_refuses_a_public_key_with_any_one_bit_flipped() {
    let (_, public) = Bike1::generate_keypair_from_rng(&mut rng(4));
    for bit in (0..Level::L1.degree()).step_by(101) {
        let mut der = public.to_der();
        let start = der.len() - public.as_bytes().len();
        der[start + bit / 8] ^= 1 << (bit % 8);
        let armour = |label, bytes| {
            bike_core::pkcs8::der::pem::encode_string(label, Default::default(), bytes).unwrap()
        };
        let (bytes, pem) = (&der[start..], armour("PUBLIC KEY", &der));
        for read in [
            EncapsulationKey::from_bytes(bytes),
            EncapsulationKey::try_from(bytes),
            EncapsulationKey::from_der(&der),
            EncapsulationKey::from_pem(&pem),
            Bike1::parse_public_key(bytes),
            Bike1::parse_public_key_der(&der),
            Bike1::parse_public_key_pem(&pem),
        ] {
            assert_eq!(read, Err(Error::EvenWeight));
        }
        let read =
            EncapsulationKey::<v5_2::Bike1>::from_pem(&armour("BIKE V5.2 PUBLIC KEY", bytes));
        assert_eq!(read, Err(Error::EvenWeight));
        assert!(EncapsulationKey::<Bike1>::from_public_key_der(&der).is_err());
        assert!(EncapsulationKey::<Bike1>::from_public_key_pem(&pem).is_err());
    }
}

#[test]
fn everything_converts_to_the_sets_that_can_stand_for_it_and_to_no_other() {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(5));
    let (ciphertext, sent) = public.encapsulate_with_rng(&mut rng(6));
    let one_time = || key.clone().into_ephemeral();
    let any_ciphertext = ciphertext.convert::<Parameters>().unwrap();
    assert_eq!(
        one_time().convert().unwrap().decapsulate(&any_ciphertext),
        Ok(sent)
    );
    assert_eq!(key.convert::<Level>().unwrap().convert().as_ref(), Ok(&key));
    assert_eq!(
        public.convert::<Level>().unwrap().convert().as_ref(),
        Ok(&public)
    );
    assert_eq!(any_ciphertext.convert().as_ref(), Ok(&ciphertext));

    for (error, item) in [
        (key.convert::<Bike3>().err(), Item::SecretKey),
        (one_time().convert::<Bike3>().err(), Item::SecretKey),
        (public.convert::<Bike3>().err(), Item::PublicKey),
        (ciphertext.convert::<Bike3>().err(), Item::Ciphertext),
    ] {
        assert_eq!(error, Some(wrong_level(item, Level::L3, Level::L1)));
    }
    assert!(matches!(
        key.convert::<v5_2::Bike1>(),
        Err(Error::WrongSpec { .. })
    ));
}

#[test]
fn only_the_numbers_1_3_and_5_are_levels() {
    let levels = (0..=u8::MAX).filter_map(|number| Some((number, Level::try_from(number).ok()?)));
    assert!(levels.eq([(1, Level::L1), (3, Level::L3), (5, Level::L5)]));
    assert_eq!(Level::try_from(2), Err(Error::UnknownLevel));
}
