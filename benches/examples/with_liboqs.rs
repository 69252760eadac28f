//! An exchange with liboqs in each direction. Only plain bytes pass between the two.
//!
//! Usage: `cargo run -p bike-benches --example with_liboqs`

use std::error::Error;

use bike_core::{Bike3, Ciphertext, EncapsulationKey, Kem};
use oqs::kem::Algorithm;

fn main() -> Result<(), Box<dyn Error>> {
    oqs::init();
    let liboqs = oqs::kem::Kem::new(Algorithm::BikeL3)?;

    let (key, public) = Bike3::generate_ephemeral();
    let public = liboqs.public_key_from_bytes(public.as_bytes());
    let (ciphertext, sent) = liboqs.encapsulate(public.ok_or("liboqs refuses the key")?)?;
    let received = key.decapsulate(&Ciphertext::from_bytes(ciphertext.as_ref())?);
    assert!(received.as_bytes() == sent.as_ref());
    println!("liboqs sent a secret to our key");

    let (public, key) = liboqs.keypair()?;
    let (ciphertext, sent) = EncapsulationKey::<Bike3>::from_bytes(public.as_ref())?.encapsulate();
    let ciphertext = liboqs.ciphertext_from_bytes(ciphertext.as_bytes());
    let received = liboqs.decapsulate(&key, ciphertext.ok_or("liboqs refuses the ciphertext")?)?;
    assert!(received.as_ref() == sent.as_bytes());
    println!("we sent a secret to liboqs's key");
    Ok(())
}
