//! A batch gives exactly the bytes of the same single calls, which the known answers test.

use bike_core::accelerator::FaultKind;
use bike_core::{
    Backend, Bike1, Bike3, Bike5, Ciphertext, Error, Handle, Item, Kem, Level, Parameters, Spec,
    v5_2,
};

use crate::rng;

fn check<K: Kem>(handle: Handle<'_>, count: usize) {
    let (mut together, mut alone) = (rng(count as u64), rng(count as u64));
    let pairs = handle
        .try_generate_batch_from_rng(K::default(), &mut together, count)
        .unwrap();
    assert_eq!(pairs.len(), count);
    for (dk, ek) in &pairs {
        let (single_dk, single_ek) = K::generate_keypair_from_rng(&mut alone);
        assert_eq!((dk.to_bytes(), ek), (single_dk.to_bytes(), &single_ek));
    }

    let mut sent = handle
        .try_encapsulate_batch_with_rng(pairs.iter().map(|(_, ek)| ek), &mut together)
        .unwrap();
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
    assert_eq!(handle.try_decapsulate_batch(requests()).unwrap(), singles);
    let one_time = requests().map(|(dk, ciphertext)| (dk.clone().into_ephemeral(), ciphertext));
    assert_eq!(handle.try_decapsulate_batch(one_time).unwrap(), singles);
}

#[test]
fn at_every_level_on_every_backend() {
    for backend in Backend::available() {
        check::<Bike1>(Handle::new(&backend), 7);
        check::<Bike3>(Handle::new(&backend), 5);
        check::<Bike5>(Handle::new(&backend), 3);
        check::<v5_2::Bike1>(Handle::new(&backend), 11);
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
fn the_ordinary_call_gives_different_keys_that_work() {
    let pairs = Bike1::generate_batch(3);
    assert!(pairs.len() == 3 && pairs[0].1 != pairs[1].1);
    for (key, public) in pairs {
        let (ciphertext, sent) = public.encapsulate();
        assert_eq!(key.into_ephemeral().decapsulate(&ciphertext), sent);
    }
}

#[test]
fn versions_and_levels_mix_in_a_batch_and_a_mismatch_spoils_only_its_pair() {
    let sets = Parameters::all().chain(Parameters::all());
    let (keys, public): (Vec<_>, Vec<_>) = sets.map(Parameters::generate_keypair).unzip();
    let sent = Handle::installed()
        .try_encapsulate_batch_with_rng(&public, &mut rng(1))
        .unwrap();
    let mut alone = rng(1);
    let singles = public
        .iter()
        .map(|key| key.encapsulate_with_rng(&mut alone));
    assert_eq!(sent, Vec::from_iter(singles));

    let (mut ciphertexts, mut expected): (Vec<_>, Vec<_>) = sent
        .into_iter()
        .map(|(ciphertext, secret)| (ciphertext, Ok(secret)))
        .unzip();
    let item = Item::Ciphertext;
    ciphertexts[1] = ciphertexts[0].clone();
    expected[1] = Err(Error::WrongLevel {
        item,
        spec: Spec::V5_1,
        expected: Level::L3,
        actual: Level::L1,
    });
    ciphertexts[3] = ciphertexts[0].clone();
    expected[3] = Err(Error::WrongSpec {
        item,
        expected: Spec::V5_2,
        actual: Spec::V5_1,
    });
    let received = Handle::installed().try_decapsulate_batch(keys.iter().zip(&ciphertexts));
    assert_eq!(received.unwrap(), expected);
}

#[test]
fn an_absurd_count_is_an_error() {
    for count in [usize::MAX, usize::MAX / 64, usize::MAX >> 14] {
        let mut rng = rng(0);
        let fault =
            (Handle::installed().try_generate_batch_from_rng(Bike5, &mut rng, count)).unwrap_err();
        assert_eq!(fault.kind(), FaultKind::Input);
        assert_eq!(fault.downcast_ref(), Some(&Error::TooMany(count)));
        assert!(rng.requests.is_empty());
    }
}
