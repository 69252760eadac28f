//! Exchanges with liboqs. Its randomness is the system's, so a failure prints the key.

use bike_benches::liboqs::Liboqs;
use bike_benches::liboqs_tls;
use bike_core::{Backend, Ciphertext, DecapsulationKey, EncapsulationKey, Handle, Level};
use bike_rustls::Group;
use bike_testkit::peers;
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

/// One implementation, on plain bytes.
enum Party {
    Ours(Backend),
    Theirs(Liboqs),
}

impl Party {
    fn generate(&self, level: Level, rng: &mut ChaCha8Rng) -> (Vec<u8>, Vec<u8>) {
        match self {
            Self::Theirs(liboqs) => liboqs.generate_keypair(),
            Self::Ours(backend) => {
                let (dk, ek) = Handle::new(backend)
                    .try_generate_keypair_from_rng(level, rng)
                    .unwrap();
                (dk.to_bytes().to_vec(), ek.as_bytes().to_vec())
            }
        }
    }

    fn encapsulate(&self, public_key: &[u8], rng: &mut ChaCha8Rng) -> (Vec<u8>, Vec<u8>) {
        match self {
            Self::Theirs(liboqs) => liboqs.encapsulate(public_key),
            Self::Ours(backend) => {
                let key = EncapsulationKey::<Level>::from_bytes(public_key).unwrap();
                let (ciphertext, secret) = Handle::new(backend)
                    .try_encapsulate_with_rng(&key, rng)
                    .unwrap();
                (ciphertext.as_bytes().to_vec(), secret.as_bytes().to_vec())
            }
        }
    }

    fn decapsulate(&self, secret_key: &[u8], ciphertext: &[u8]) -> Vec<u8> {
        match self {
            Self::Theirs(liboqs) => liboqs.decapsulate(secret_key, ciphertext),
            Self::Ours(backend) => {
                let key = DecapsulationKey::<Level>::from_bytes(secret_key).unwrap();
                let ciphertext = Ciphertext::from_bytes(ciphertext).unwrap();
                let secret = Handle::new(backend).decapsulate(&key, &ciphertext).unwrap();
                secret.as_bytes().to_vec()
            }
        }
    }
}

/// Copies of a ciphertext with one bit of c0 flipped, one of c1, a random c0, and all zeros.
fn corruptions(level: Level, ciphertext: &[u8], rng: &mut ChaCha8Rng) -> [Vec<u8>; 4] {
    let flipped = |bit: usize| {
        let mut bytes = ciphertext.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    };
    let mut random = ciphertext.to_vec();
    rng.fill_bytes(&mut random[..level.public_key_len() - 1]);
    [
        flipped(rng.next_u32() as usize % level.degree()),
        flipped(8 * level.public_key_len() + rng.next_u32() as usize % 256),
        random,
        vec![0; ciphertext.len()],
    ]
}

#[test]
fn every_mix_of_who_generates_encapsulates_and_decapsulates_agrees() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let on_every_backend = |level| Backend::available().map(move |backend| (level, backend));
    for (level, backend) in Level::ALL.into_iter().flat_map(on_every_backend) {
        let parties = [Party::Ours(backend), Party::Theirs(Liboqs::new(level))];
        for generator in &parties {
            let (secret_key, public_key) = generator.generate(level, rng);
            for sender in &parties {
                let (ciphertext, sent) = sender.encapsulate(&public_key, rng);
                let context = format!("{level}, {backend}, {secret_key:02x?}, {ciphertext:02x?}");
                let receive = |bytes: &[u8]| {
                    parties
                        .each_ref()
                        .map(|party| party.decapsulate(&secret_key, bytes))
                };

                assert_eq!(sent.len(), 32);
                assert_eq!(receive(&ciphertext), [&sent[..]; 2], "{context}");
                for corrupted in &corruptions(level, &ciphertext, rng) {
                    let [ours, theirs] = receive(corrupted);
                    assert_eq!(ours, theirs, "{context}");
                    assert_ne!(ours, sent, "{context}");
                }
            }
        }
    }
}

#[test]
fn liboqs_accepts_a_full_key_rebuilt_from_the_short_one() {
    for level in Level::ALL {
        let liboqs = Liboqs::new(level);
        let (secret_key, public_key) = liboqs.generate_keypair();
        let key = DecapsulationKey::<Level>::from_bytes(&secret_key).unwrap();
        assert_eq!(*key.to_bytes(), secret_key);

        let rebuilt = DecapsulationKey::<Level>::from_der(&key.to_der()).unwrap();
        assert_eq!(rebuilt.encapsulation_key().as_bytes(), public_key);
        let (ciphertext, sent) = liboqs.encapsulate(&public_key);
        assert_eq!(liboqs.decapsulate(&rebuilt.to_bytes(), &ciphertext), sent);
    }
}

#[test]
fn every_tls_group_carries_data_to_and_from_a_peer_on_liboqs() {
    for &group in Group::ALL {
        let [ours, theirs] = [peers::provider(group), liboqs_tls::provider(group)];
        for (client, server) in [(ours.clone(), theirs.clone()), (theirs, ours)] {
            let peers = peers::Peers::new(client, server);
            assert_eq!(peers.over_loopback().unwrap(), group.into());
        }
    }
}
