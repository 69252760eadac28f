//! Criterion benchmarks of each operation on each backend, for tuning and for finding regressions.

use bike_benches::DEGREES;
use bike_core::ring::{Inverter, Ring};
use bike_core::{Backend, Handle, Level};
use criterion::{BenchmarkId, Criterion};
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

fn kem(criterion: &mut Criterion, level: Level, rng: &mut ChaCha8Rng) {
    let mut group = criterion.benchmark_group(level.to_string());
    let (dk, ek) = level.generate_keypair_from_rng(rng);
    let (ct, _) = ek.encapsulate_with_rng(rng);
    for backend in Backend::available() {
        let (handle, id) = (Handle::new(&backend), |name| {
            BenchmarkId::new(name, backend)
        });
        group.bench_function(id("keygen"), |b| {
            b.iter(|| handle.try_generate_keypair_from_rng(level, rng))
        });
        group.bench_function(id("encaps"), |b| {
            b.iter(|| handle.try_encapsulate_with_rng(&ek, rng))
        });
        group.bench_function(id("decaps"), |b| b.iter(|| handle.decapsulate(&dk, &ct)));
    }
}

fn ring(criterion: &mut Criterion, name: &str, r: usize, rng: &mut ChaCha8Rng) {
    let mut group = criterion.benchmark_group(format!("{name} ring {r}"));
    let ring = Ring::new(r).expect("the published degrees are prime");
    let (mut a, mut out) = (vec![0; ring.element_len()], vec![0; ring.element_len()]);
    rng.fill_bytes(&mut a);
    group.bench_function("multiply", |b| b.iter(|| ring.multiply(&a, &a, &mut out)));
    for inverter in [Inverter::Fermat, Inverter::Safegcd] {
        let name = format!("{inverter:?}");
        group.bench_function(name, |b| {
            b.iter(|| ring.invert_with(inverter, &a, &mut out))
        });
    }
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    for level in Level::ALL {
        kem(criterion, level, rng);
    }
    for (name, degrees) in DEGREES {
        for &r in degrees {
            ring(criterion, name, r, rng);
        }
    }
    criterion.final_summary();
}
