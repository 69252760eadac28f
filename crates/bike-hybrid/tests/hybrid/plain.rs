//! The construction as the manual gives it, on plain vectors. X-Wing is put together from ML-KEM and
//! X25519, so this shares no code with the crate but those two, BIKE and the hashes.

use bike_core::v5_2::{Bike3, Kem};
use bike_testkit::Repeat;
use ml_kem::{Decapsulate, KeyExport, TryKeyInit, ml_kem_768};
use sha3::{Digest, Sha3_256};
use shake::{ExtendableOutput, Shake256};
use x25519_dalek::{X25519_BASEPOINT_BYTES as BASE, x25519};

/// BIKE's secret, and X-Wing's.
pub type Halves = [Vec<u8>; 2];

pub fn shake<const LEN: usize>(input: &[u8]) -> [u8; LEN] {
    let mut output = [0; LEN];
    Shake256::digest_xof(input, &mut output);
    output
}

fn sha3(parts: &[&[u8]]) -> Vec<u8> {
    Sha3_256::digest(parts.concat()).to_vec()
}

fn array<const LEN: usize>(bytes: &[u8]) -> [u8; LEN] {
    bytes.try_into().unwrap()
}

pub struct Key {
    bike: bike_core::DecapsulationKey<Bike3>,
    ml_kem: ml_kem_768::DecapsulationKey,
    scalar: [u8; 32],
}

impl Key {
    pub fn new(secret: &[u8; 32]) -> Self {
        let seeds = shake::<96>(secret);
        let x_wing = shake::<96>(&seeds[64..]);
        Self {
            bike: Bike3::keypair_from_seed(&array(&seeds[..64])).0,
            ml_kem: ml_kem_768::DecapsulationKey::from_seed(array::<64>(&x_wing[..64]).into()),
            scalar: array(&x_wing[64..]),
        }
    }

    pub fn public(&self) -> Vec<u8> {
        let bike = self.bike.encapsulation_key().as_bytes();
        let ml_kem = self.ml_kem.encapsulation_key().to_bytes();
        [bike, &ml_kem, &x25519(self.scalar, BASE)].concat()
    }

    pub fn decapsulate(&self, ciphertext: &[u8]) -> Halves {
        let bike = Bike3::parse_ciphertext(&ciphertext[..3115]).unwrap();
        let ml_kem = array::<1088>(&ciphertext[3115..4203]).into();
        let theirs = array(&ciphertext[4203..]);
        let x_wing = sha3(&[
            &self.ml_kem.decapsulate(&ml_kem),
            &x25519(self.scalar, theirs),
            &theirs,
            &x25519(self.scalar, BASE),
            br"\.//^\",
        ]);
        [self.bike.decapsulate(&bike).as_bytes().to_vec(), x_wing]
    }
}

/// The ciphertext that these random bytes give.
pub fn ciphertext(public: &[u8], random: &[u8; 128]) -> Vec<u8> {
    let bike = Bike3::parse_public_key(&public[..3083]).unwrap();
    let (bike, _) = bike.encapsulate_with_rng(&mut Repeat(&array(&random[..64])));
    let ml_kem = ml_kem_768::EncapsulationKey::new_from_slice(&public[3083..4267]).unwrap();
    let (ml_kem, _) = ml_kem.encapsulate_deterministic(&array::<32>(&random[64..96]).into());
    let point = x25519(array(&random[96..]), BASE);
    [bike.as_bytes(), &ml_kem, &point].concat()
}

pub fn combine([bike, x_wing]: &Halves, ciphertext: &[u8], public: &[u8]) -> Vec<u8> {
    sha3(&[bike, x_wing, ciphertext, public, b"BIKE-L3-v5.2+X-Wing"])
}
