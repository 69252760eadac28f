//! Key generation, encapsulation and decapsulation, by every way into them.
//!
//! The calls that draw from the operating system only pass its generator to one of these.

use bike_core::accelerator::{Accelerator, Fault, OnFault};
use bike_core::deferred::{Decaps, Encaps, Keygen};
use bike_core::zeroize::Zeroizing;
use bike_core::{
    Ciphertext, EncapsulationKey, Handle, Kem, KeySlot, Level, ParameterSet, Parameters, ct,
};
use bike_testkit::Repeat;

use super::{Scenario, Stage};

/// Enough for AVX-512 to hash eight abreast. The others hash four, and then one alone.
const BATCH: usize = 5;

pub fn of_each_version<K: Kem>() -> Vec<Scenario> {
    let batch = |name, script| Scenario::new(name, script).on_each_backend().variant();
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
        variant("keygen strict", keygen_strict::<K>),
        variant("keygen ordinary", keygen_ordinary::<K>),
        variant("keygen run-time level", keygen_any),
        variant("encaps ordinary", encaps_ordinary::<K>),
        variant("encaps run-time level", encaps::<Level>),
        variant("decaps ephemeral", decaps_ephemeral::<K>),
        variant("decaps ephemeral batch", decaps_ephemeral_batch::<K>),
        variant("decaps run-time level", decaps_any),
        variant("in a slot", in_a_slot::<K>),
        variant("deferred", deferred::<K>),
    ]
}

fn public_key<P: ParameterSet>(stage: &Stage<'_>) -> EncapsulationKey<P> {
    EncapsulationKey::from_bytes(&stage.input.public_key).expect("the key is valid")
}

fn ciphertext<P: ParameterSet>(stage: &Stage<'_>) -> Ciphertext<P> {
    Ciphertext::from_bytes(&stage.input.ciphertext).expect("the length is right")
}

fn on_cpu<T>(result: &Result<T, Fault>) -> &T {
    result.as_ref().expect("the CPU has no faults")
}

fn keygen<K: Kem>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.seed));
    stage.observe(|output| {
        let pair = Handle::new(&backend).try_generate_keypair_from_rng(K::default(), &mut rng);
        output.push(on_cpu(&pair).1.as_bytes());
    });
}

fn keygen_from_seed<K: Kem>(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| output.push(K::keypair_from_seed(seed).1.as_bytes()));
}

fn keygen_strict<K: Kem>(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| {
        let pair = Handle::installed().try_keypair_from_seed(K::default(), seed);
        output.push(on_cpu(&pair).1.as_bytes());
    });
}

/// Keeps one call's results off the stack during the next, since the bounds are for one.
#[inline(never)]
fn apart<T>(call: impl FnOnce() -> T) -> T {
    call()
}

fn keygen_ordinary<K: Kem>(stage: Stage<'_>) {
    let mut rng = Repeat(&stage.input.seed);
    stage.observe(|output| output.push(K::generate_keypair_from_rng(&mut rng).1.as_bytes()));
}

fn keygen_any(stage: Stage<'_>) {
    let (level, mut rng) = (stage.input.level, Repeat(&stage.input.seed));
    stage.observe(|output| output.push(level.generate_keypair_from_rng(&mut rng).1.as_bytes()));
}

fn keygen_batch<K: Kem>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.seed));
    stage.observe(|output| {
        let pairs =
            Handle::new(&backend).try_generate_batch_from_rng(K::default(), &mut rng, BATCH);
        on_cpu(&pairs)
            .iter()
            .for_each(|pair| output.push(pair.1.as_bytes()));
    });
}

fn encaps<P: ParameterSet>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.message));
    let key = public_key::<P>(&stage);
    stage.observe(|output| {
        let result = Handle::new(&backend).try_encapsulate_with_rng(&key, &mut rng);
        output.push(on_cpu(&result).1.as_bytes());
    });
}

fn encaps_ordinary<K: Kem>(stage: Stage<'_>) {
    let (key, mut rng) = (public_key::<K>(&stage), Repeat(&stage.input.message));
    stage.observe(|output| output.push(key.encapsulate_with_rng(&mut rng).1.as_bytes()));
}

fn encaps_batch<K: Kem>(stage: Stage<'_>) {
    let (backend, mut rng) = (stage.backend, Repeat(&stage.input.message));
    let key = public_key::<K>(&stage);
    stage.observe(|output| {
        let results = Handle::new(&backend).try_encapsulate_batch_with_rng([&key; BATCH], &mut rng);
        on_cpu(&results)
            .iter()
            .for_each(|result| output.push(result.1.as_bytes()));
    });
}

fn decaps<K: Kem>(stage: Stage<'_>) {
    let (backend, ciphertext) = (stage.backend, ciphertext(&stage));
    let (key, _) = K::keypair_from_seed(&stage.input.seed);
    stage.observe(|output| {
        output.push(on_cpu(&Handle::new(&backend).try_decapsulate(&key, &ciphertext)).as_bytes());
    });
}

fn decaps_ephemeral<K: Kem>(stage: Stage<'_>) {
    let (ciphertext, mut rng) = (ciphertext(&stage), Repeat(&stage.input.seed));
    stage.observe(|output| {
        let (key, _) = K::generate_ephemeral_from_rng(&mut rng);
        output.push(key.decapsulate(&ciphertext).as_bytes());
    });
}

fn decaps_any(stage: Stage<'_>) {
    let ciphertext = ciphertext(&stage);
    let (key, _) = stage.input.level.keypair_from_seed(&stage.input.seed);
    stage.observe(|output| {
        output.push(
            key.decapsulate(&ciphertext)
                .expect("the levels agree")
                .as_bytes(),
        )
    });
}

fn decaps_batch<K: Kem>(stage: Stage<'_>) {
    let (backend, ciphertext) = (stage.backend, ciphertext(&stage));
    let (key, _) = K::keypair_from_seed(&stage.input.seed);
    stage.observe(|output| {
        let secrets = Handle::new(&backend).try_decapsulate_batch([(&key, &ciphertext); BATCH]);
        on_cpu(&secrets)
            .iter()
            .for_each(|secret| output.push(secret.as_bytes()));
    });
}

/// Keys of run-time parameters, as the command has them.
fn decaps_ephemeral_batch<K: Kem>(stage: Stage<'_>) {
    let ciphertext = ciphertext::<K>(&stage)
        .convert::<Parameters>()
        .expect("it holds any");
    let (key, _) = K::keypair_from_seed(&stage.input.seed);
    let one_time = || {
        key.clone()
            .into_ephemeral()
            .convert()
            .expect("it holds any")
    };
    stage.observe(|output| {
        let pairs = (0..BATCH).map(|_| (one_time(), &ciphertext));
        for secret in on_cpu(&Handle::installed().try_decapsulate_batch(pairs)) {
            output.push(secret.as_ref().expect("the levels agree").as_bytes());
        }
    });
}

fn in_a_slot<K: Kem>(stage: Stage<'_>) {
    let (input, ciphertext) = (stage.input, ciphertext(&stage));
    let stored = K::keypair_from_seed(&input.seed).0.to_bytes();
    stage.observe(|output| {
        let (mut slot, mut secret) = (KeySlot::<K>::default(), Zeroizing::new([0; 32]));
        let key = slot.generate(&mut Repeat(&input.seed));
        apart(|| {
            _ = (key.encapsulation_key()).encapsulate_into(&mut Repeat(&input.message), &mut secret)
        });
        output.push(&*secret);
        drop(key);
        (slot.read(&stored).expect("the key is valid")).decapsulate_into(&ciphertext, &mut secret);
        output.push(&*secret);
    });
}

/// What the driver's futures do around a board's job, whose stack they wipe.
fn deferred<K: Kem>(stage: Stage<'_>) {
    let (input, cpu, set) = (stage.input, stage.backend, K::default().into());
    let (public, ciphertext) = (public_key::<K>(&stage), ciphertext::<K>(&stage));
    stage.observe(|output| {
        let mut keygen =
            Keygen::new(K::default(), &mut Repeat(&input.seed)).expect("it has a seed");
        on_cpu(&ct::wipe_stack_after(|| {
            cpu.generate(set, OnFault::Fail, &mut [keygen.job()])
        }));
        apart(|| {
            let mut encaps =
                Encaps::new(&public, &mut Repeat(&input.message)).expect("it has a seed");
            on_cpu(&ct::wipe_stack_after(|| {
                cpu.encapsulate(set, OnFault::Fail, &mut [encaps.job()])
            }));
            output.push(encaps.finish().1.as_bytes());
        });
        let mut decaps = Decaps::new(apart(|| keygen.finish().0.into_ephemeral()), &ciphertext);
        let job = decaps.job().expect("the levels agree");
        on_cpu(&ct::wipe_stack_after(|| {
            cpu.decapsulate(set, OnFault::Fail, &mut [job])
        }));
        output.push(decaps.finish().as_bytes());
    });
}
