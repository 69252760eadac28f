//! A batch gives exactly the bytes of the same single calls, which the known answers test.

use bike_core::{Backend, Bike1, Bike3, Bike5, Ciphertext, Handle, Kem};

use crate::rng;

fn check<K: Kem>(handle: Handle<'_>, count: usize) {
    let (mut together, mut alone) = (rng(count as u64), rng(count as u64));
    let pairs = handle.generate_batch_from_rng(K::default(), &mut together, count);
    assert_eq!(pairs.len(), count);
    for (dk, ek) in &pairs {
        let (single_dk, single_ek) = K::generate_keypair_from_rng(&mut alone);
        assert_eq!((dk.to_bytes(), ek), (single_dk.to_bytes(), &single_ek));
    }

    let mut sent = handle.encapsulate_batch_with_rng(pairs.iter().map(|(_, ek)| ek), &mut together);
    let singles: Vec<_> = pairs
        .iter()
        .map(|(_, ek)| ek.encapsulate_with_rng(&mut alone))
        .collect();
    assert_eq!(sent, singles);
    assert_eq!(together.requests, alone.requests);

    // Rejections are mixed in, so that one lane's verdict cannot serve another.
    for (ciphertext, _) in sent.iter_mut().skip(1).step_by(3) {
        let mut bytes = ciphertext.as_bytes().to_vec();
        *bytes.last_mut().unwrap() ^= 1;
        *ciphertext = Ciphertext::from_bytes(&bytes).unwrap();
    }
    let requests = || {
        pairs
            .iter()
            .zip(&sent)
            .map(|((dk, _), (ciphertext, _))| (dk, ciphertext))
    };
    let singles: Vec<_> = requests()
        .map(|(dk, ciphertext)| dk.decapsulate(ciphertext))
        .collect();
    assert_eq!(handle.decapsulate_batch(requests()), singles);
}

#[test]
fn at_every_level_on_every_backend() {
    for backend in Backend::available() {
        check::<Bike1>(Handle::new(&backend), 7);
        check::<Bike3>(Handle::new(&backend), 5);
        check::<Bike5>(Handle::new(&backend), 3);
    }
}

/// Hashes run four at a time, and inversions 256.
#[test]
fn of_every_size_around_the_group_sizes() {
    for count in (0..=9).chain([257]) {
        check::<Bike1>(Handle::installed(), count);
    }
}

#[test]
fn through_the_ordinary_calls() {
    let pairs = Bike1::generate_batch(3);
    let sent = Bike1::encapsulate_batch(pairs.iter().map(|(_, ek)| ek));
    let received =
        Bike1::decapsulate_batch(pairs.iter().zip(&sent).map(|((dk, _), (ct, _))| (dk, ct)));
    assert!(received.iter().eq(sent.iter().map(|(_, secret)| secret)));

    for ((dk, _), (ct, secret)) in pairs.into_iter().zip(sent) {
        assert_eq!(dk.into_ephemeral().decapsulate(&ct), secret);
    }
}
