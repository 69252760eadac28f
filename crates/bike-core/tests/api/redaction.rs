//! Secrets stay out of logs: what is printed is the same whatever the secret.

use bike_core::{Bike1, DecapsulationKey, Kem};

use crate::rng;

fn printed(seed: u64) -> Vec<String> {
    let (dk, ek) = Bike1::generate_keypair_from_rng(&mut rng(seed));
    let (_, secret) = ek.encapsulate_with_rng(&mut rng(seed));
    let mut damaged = dk.to_bytes();
    damaged[0] ^= 1;
    let error = DecapsulationKey::<Bike1>::from_bytes(&damaged).unwrap_err();
    vec![
        format!("{dk:?}"),
        format!("{secret:?}"),
        format!("{:?} {:#?}", dk.to_bytes(), dk.to_der()),
        format!("{error} {error:?}"),
        format!("{:?}", dk.into_ephemeral()),
    ]
}

#[test]
fn no_debug_form_or_error_depends_on_a_secret() {
    // `assert!` keeps a failure from printing the secrets.
    assert!(printed(1) == printed(2));
    assert_eq!(
        printed(1)[..2],
        ["DecapsulationKey { level: L1, .. }", "SharedSecret { .. }"]
    );
}
