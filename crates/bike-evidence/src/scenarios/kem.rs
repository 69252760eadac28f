//! Key generation, encapsulation and decapsulation, by every way into them.

use bike_core::deferred::{DeferredDecaps, DeferredEncaps, DeferredKeygen};
use bike_core::{
    Ciphertext, EncapsulationKey, EphemeralKey, FixedScheme, Handle, Kem, Level, Scheme, ct,
};
use bike_testkit::Repeat;

use super::{Scenario, Stage};

/// Enough for AVX-512 to hash eight abreast. The others hash four, and then one alone.
const BATCH: usize = 5;

pub fn of_each_version<K: FixedScheme>() -> Vec<Scenario> {
    let batch = |name, script| {
        Scenario::new(name, script)
            .on_each_backend()
            .allocating()
            .variant()
    };
    vec![
        Scenario::new("keygen", keygen::<K>).on_each_backend(),
        Scenario::new("encaps", encaps::<K>).on_each_backend(),
        Scenario::new("decaps", decaps::<K>).on_each_backend(),
        batch("keygen batch", keygen_batch::<K>),
        batch("encaps batch", encaps_batch::<K>),
        batch("decaps batch", decaps_batch::<K>),
    ]
}

/// The other ways in, which all versions share.
pub fn variants<K: Kem>() -> Vec<Scenario> {
    let variant = |name, script| Scenario::new(name, script).variant();
    vec![
        variant("keygen from a seed", keygen_from_seed::<K>),
        variant("keygen fallible", keygen_fallible::<K>),
        variant("keygen ephemeral", keygen_ephemeral::<K>),
        variant("keygen ephemeral fallible", keygen_ephemeral_fallible::<K>),
        variant("keygen strict", keygen_strict::<K>),
        variant("keygen run-time level", keygen_any),
        variant("encaps fallible", encaps_fallible::<K>),
        variant("encaps strict", encaps_strict::<K>),
        variant("encaps run-time level", encaps::<Level>),
        variant("decaps ephemeral", exchange::<K>),
        variant("decaps pooled", exchange_pooled::<K>).allocating(),
        variant("decaps ephemeral batch", exchange_batch::<K>).allocating(),
        variant("keygen deferred", keygen_deferred::<K>).allocating(),
        variant("encaps deferred", encaps_deferred::<K>).allocating(),
        variant("decaps deferred", decaps_deferred::<K>).allocating(),
        variant("decaps strict", decaps_strict::<K>),
        variant("decaps run-time level", decaps_any),
    ]
}

fn public_key<P: Scheme>(stage: &Stage<'_>) -> EncapsulationKey<P> {
    EncapsulationKey::from_bytes(&stage.input.public_key).expect("the key is valid")
}

fn ciphertext<P: Scheme>(stage: &Stage<'_>) -> Ciphertext<P> {
    Ciphertext::from_bytes(&stage.input.ciphertext).expect("the length is right")
}

fn keygen<K: FixedScheme>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.seed));
    stage.observe(|output| {
        let pair = Handle::new(&backend).generate_keypair_from_rng(K::default(), &mut rng);
        output.push(pair.1.as_bytes());
    });
}

fn keygen_from_seed<K: Kem>(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| output.push(K::keypair_from_seed(seed).1.as_bytes()));
}

fn keygen_fallible<K: Kem>(stage: Stage<'_>) {
    let mut rng = Repeat(&stage.input.seed);
    stage.observe(|output| {
        let pair = K::try_generate_keypair_from_rng(&mut rng);
        output.push(pair.as_ref().expect("the generator works").1.as_bytes());
    });
}

fn keygen_ephemeral<K: Kem>(stage: Stage<'_>) {
    let mut rng = Repeat(&stage.input.seed);
    stage.observe(|output| output.push(K::generate_ephemeral_from_rng(&mut rng).1.as_bytes()));
}

fn keygen_ephemeral_fallible<K: Kem>(stage: Stage<'_>) {
    let mut rng = Repeat(&stage.input.seed);
    stage.observe(|output| {
        let pair = K::try_generate_ephemeral_from_rng(&mut rng);
        output.push(pair.as_ref().expect("the generator works").1.as_bytes());
    });
}

fn keygen_strict<K: Kem>(stage: Stage<'_>) {
    let mut rng = Repeat(&stage.input.seed);
    stage.observe(|output| {
        let pair = Handle::installed().try_generate_keypair_from_rng(K::default(), &mut rng);
        output.push(pair.as_ref().expect("the CPU has no faults").1.as_bytes());
    });
}

fn keygen_any(stage: Stage<'_>) {
    let (level, mut rng) = (stage.input.level, Repeat(&stage.input.seed));
    stage.observe(|output| output.push(level.generate_keypair_from_rng(&mut rng).1.as_bytes()));
}

fn keygen_batch<K: FixedScheme>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.seed));
    stage.observe(|output| {
        for pair in Handle::new(&backend).generate_batch_from_rng(K::default(), &mut rng, BATCH) {
            output.push(pair.1.as_bytes());
        }
    });
}

fn encaps<P: Scheme>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.message));
    let key = public_key::<P>(&stage);
    stage.observe(|output| {
        let result = Handle::new(&backend).encapsulate_with_rng(&key, &mut rng);
        output.push(result.1.as_bytes());
    });
}

fn encaps_fallible<K: Kem>(stage: Stage<'_>) {
    let (key, mut rng) = (public_key::<K>(&stage), Repeat(&stage.input.message));
    stage.observe(|output| {
        let result = key.try_encapsulate_with_rng(&mut rng);
        output.push(result.as_ref().expect("the generator works").1.as_bytes());
    });
}

fn encaps_strict<K: Kem>(stage: Stage<'_>) {
    let (key, mut rng) = (public_key::<K>(&stage), Repeat(&stage.input.message));
    stage.observe(|output| {
        let result = Handle::installed().try_encapsulate_with_rng(&key, &mut rng);
        output.push(result.as_ref().expect("the CPU has no faults").1.as_bytes());
    });
}

fn encaps_batch<K: FixedScheme>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.message));
    let key = public_key::<K>(&stage);
    stage.observe(|output| {
        for result in Handle::new(&backend).encapsulate_batch_with_rng([&key; BATCH], &mut rng) {
            output.push(result.1.as_bytes());
        }
    });
}

fn decaps<K: FixedScheme>(stage: Stage<'_>) {
    let (backend, ciphertext) = (stage.backend, ciphertext(&stage));
    let (key, _) = Handle::installed().keypair_from_seed(K::default(), &stage.input.seed);
    stage.observe(|output| {
        let secret = Handle::new(&backend).decapsulate(&key, &ciphertext);
        output.push(secret.as_bytes());
    });
}

/// The whole life of an ephemeral key. Taking it out of its pair is a move, whose leavings are the
/// caller's to wipe. From then on it stays where it is, and decapsulation must wipe it there.
fn exchange<K: Kem>(stage: Stage<'_>) {
    let (ciphertext, mut rng) = (ciphertext(&stage), Repeat(&stage.input.seed));
    stage.observe(|output| {
        let generate = || K::generate_ephemeral_from_rng(&mut rng).0;
        let secret = ct::wipe_stack_after(generate).decapsulate(&ciphertext);
        output.push(secret.as_bytes());
    });
}

#[inline(never)]
fn from_pool<K: Kem>(rng: &mut Repeat<'_>) -> EphemeralKey<K> {
    K::generate_batch_from_rng(rng, 2)
        .remove(0)
        .0
        .into_ephemeral()
}

/// The whole life of a key from a pool, which is moved several times.
fn exchange_pooled<K: Kem>(stage: Stage<'_>) {
    let (ciphertext, mut rng) = (ciphertext(&stage), Repeat(&stage.input.seed));
    stage.observe(|output| {
        output.push(from_pool::<K>(&mut rng).decapsulate(&ciphertext).as_bytes());
    });
}

/// Keys that were made singly, and so hold their secrets inline, in more than a new vector holds.
fn exchange_batch<K: Kem>(stage: Stage<'_>) {
    let (ciphertext, (key, _)) = (ciphertext(&stage), K::keypair_from_seed(&stage.input.seed));
    stage.observe(|output| {
        let pairs = (0..BATCH).map(|_| (key.clone().into_ephemeral(), &ciphertext));
        for secret in K::decapsulate_ephemeral_batch(pairs) {
            output.push(secret.as_bytes());
        }
    });
}

fn decaps_strict<K: Kem>(stage: Stage<'_>) {
    let ciphertext = ciphertext(&stage);
    let (key, _) = K::keypair_from_seed(&stage.input.seed);
    stage.observe(|output| {
        let secret = Handle::installed().try_decapsulate(&key, &ciphertext);
        output.push(secret.as_ref().expect("the CPU has no faults").as_bytes());
    });
}

fn decaps_any(stage: Stage<'_>) {
    let ciphertext = ciphertext(&stage);
    let (key, _) = stage.input.level.keypair_from_seed(&stage.input.seed);
    stage.observe(|output| {
        let secret = key.decapsulate(&ciphertext);
        output.push(secret.as_ref().expect("the levels agree").as_bytes());
    });
}

fn decaps_batch<K: FixedScheme>(stage: Stage<'_>) {
    let (backend, ciphertext) = (stage.backend, ciphertext(&stage));
    let (key, _) = Handle::installed().keypair_from_seed(K::default(), &stage.input.seed);
    stage.observe(|output| {
        for secret in Handle::new(&backend).decapsulate_batch([(&key, &ciphertext); BATCH]) {
            output.push(secret.as_bytes());
        }
    });
}

/// What the driver's futures do around a board's job. So do the next two.
fn keygen_deferred<K: Kem>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.seed));
    stage.observe(|output| {
        let Ok(mut keygen) = DeferredKeygen::new(K::default(), &mut rng);
        keygen.run(&backend).expect("the CPU has no faults");
        output.push(keygen.finish().1.as_bytes());
    });
}

fn encaps_deferred<K: Kem>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.message));
    let key = public_key::<K>(&stage);
    stage.observe(|output| {
        let Ok(mut encaps) = DeferredEncaps::new(&key, &mut rng);
        encaps.run(&backend).expect("the CPU has no faults");
        output.push(encaps.finish().1.as_bytes());
    });
}

fn decaps_deferred<K: Kem>(stage: Stage<'_>) {
    let (backend, ciphertext) = (stage.backend, ciphertext::<K>(&stage));
    let mut rng = Repeat(&stage.input.seed);
    stage.observe(|output| {
        let key = from_pool::<K>(&mut rng);
        let mut decaps = DeferredDecaps::new(key, &ciphertext).expect("the levels agree");
        decaps.run(&backend).expect("the CPU has no faults");
        output.push(decaps.finish().as_bytes());
    });
}
