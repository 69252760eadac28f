//! The `serde` feature, in a text format and a binary one.

use std::fmt::Debug;

use bike_core::{
    Bike1, Bike3, Ciphertext, DecapsulationKey, EncapsulationKey, Kem, Level, Parameters, v5_2,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::rng;

fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, raw: &[u8]) {
    let text = serde_json::to_value(value).unwrap();
    assert_eq!(text, json!(hex::encode(raw)));
    assert_eq!(&serde_json::from_value::<T>(text).unwrap(), value);
    let binary = postcard::to_allocvec(value).unwrap();
    assert!(binary.ends_with(raw));
    assert_eq!(&postcard::from_bytes::<T>(&binary).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(bytes: &[u8]) -> String {
    let error = serde_json::from_value::<T>(json!(hex::encode(bytes)));
    error.unwrap_err().to_string()
}

#[test]
fn keys_and_ciphertexts_are_their_raw_bytes() {
    for level in Level::ALL {
        let (key, public) = level.generate_keypair_from_rng(&mut rng(1));
        let (ciphertext, _) = public.encapsulate_with_rng(&mut rng(2));
        assert_round_trips(&key, &key.to_bytes());
        assert_round_trips(&public, public.as_bytes());
        assert_round_trips(&ciphertext, ciphertext.as_bytes());
    }
}

#[test]
fn what_comes_in_is_validated() {
    let (key, public) = Bike1::generate_keypair_from_rng(&mut rng(3));
    let flipped = |bytes: &[u8]| [&[bytes[0] ^ 1], &bytes[1..]].concat();
    for (message, cause) in [
        (
            refusal::<EncapsulationKey<Bike1>>(&flipped(public.as_bytes())),
            "even weight",
        ),
        (
            refusal::<EncapsulationKey<Bike3>>(public.as_bytes()),
            "found a BIKE-L1 one",
        ),
        (
            refusal::<DecapsulationKey<Bike1>>(&flipped(&key.to_bytes())),
            "contradict",
        ),
        (refusal::<Ciphertext<Level>>(&[0; 9]), "not 9"),
        (
            refusal::<DecapsulationKey<Level>>(&[0; 100_000]),
            "invalid length",
        ),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn run_time_parameters_keep_their_version() {
    let set = Parameters::from(v5_2::Bike1);
    let (key, public) = set.generate_keypair_from_rng(&mut rng(4));
    assert_round_trips(&key, &key.to_bytes());
    assert!(refusal::<DecapsulationKey<Bike1>>(&key.to_bytes()).contains("v5.2"));
    assert_eq!(json!(public), json!(["BIKE-L1 v5.2", hex::encode(&public)]));
    let public = (public.encapsulate().0, public);
    assert_eq!(serde_json::from_value(json!(public)).ok(), Some(public));
    assert_eq!(
        postcard::from_bytes(&postcard::to_allocvec(&set).unwrap()),
        Ok(set)
    );
}

#[test]
fn a_level_is_a_number_or_a_name() {
    assert_eq!(json!(Level::ALL), json!([1, 3, 5]));
    let read = |value| serde_json::from_value::<Level>(value).map_err(|error| error.to_string());
    for value in [json!(3), json!("3"), json!("BIKE-L3")] {
        assert_eq!(read(value), Ok(Level::L3));
    }
    for value in [json!(2), json!(259), json!(-1), json!("high"), json!(null)] {
        assert!(read(value).unwrap_err().ends_with("the level 1, 3 or 5"));
    }
    let binary = postcard::to_allocvec(&Level::L5).unwrap();
    assert_eq!(postcard::from_bytes(&binary), Ok(Level::L5));
}
