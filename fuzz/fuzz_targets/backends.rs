//! Every backend gives the same keys, ciphertexts and secrets, for damaged ciphertexts too.

#![no_main]

use bike_core::{Backend, Ciphertext, Handle, Level, SEED_LEN};
use bike_testkit::Repeat;

/// The level, the seeds of the key and the message, and the ciphertext's bits to flip.
type Input = (u8, [[u8; SEED_LEN]; 2], Vec<u16>);

/// All that an exchange gives.
fn exchange(backend: Backend, (level, [key_seed, message], flips): &Input) -> [Vec<u8>; 4] {
    let handle = Handle::new(&backend);
    let level = Level::ALL[usize::from(*level) % Level::ALL.len()];
    let (secret_key, public_key) = handle.keypair_from_seed(level, key_seed);
    let (ciphertext, sent) = handle
        .try_encapsulate_with_rng(&public_key, &mut Repeat(message))
        .unwrap();

    let mut bytes = ciphertext.as_bytes().to_vec();
    for &flip in flips {
        let bit = usize::from(flip) % (8 * bytes.len());
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    let arrived = Ciphertext::from_bytes(&bytes).unwrap();
    let received = handle.decapsulate(&secret_key, &arrived).unwrap();
    assert_eq!(received == sent, arrived == ciphertext, "{backend}");
    [
        &secret_key.to_bytes(),
        &bytes[..],
        sent.as_ref(),
        received.as_ref(),
    ]
    .map(<[u8]>::to_vec)
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let expected = exchange(Backend::PORTABLE, &input);
    for backend in Backend::available().filter(|&backend| backend != Backend::PORTABLE) {
        assert!(exchange(backend, &input) == expected, "{backend} differs");
    }
});
