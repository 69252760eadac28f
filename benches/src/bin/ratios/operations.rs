//! The KEM against liboqs, through the public API and with the system's randomness on both sides.

use bike_benches::liboqs::Liboqs;
use bike_core::{Backend, Handle, Kem, Level};
use bike_testkit::race::Race;
use getrandom::SysRng;

use crate::{RACE, row, table};

pub const BATCH: u32 = 64;

pub const NAMES: [&str; 6] = [
    "keygen",
    "encaps",
    "decaps",
    "keygen, batches of 64",
    "encaps, batches of 64",
    "decaps, batches of 64",
];

/// Microseconds for one operation.
#[derive(Clone, Copy)]
pub struct Times {
    liboqs: f64,
    ours: f64,
}

impl Times {
    pub fn ratio(self) -> f64 {
        self.liboqs / self.ours
    }
}

/// The times at one level, in the order of [`NAMES`].
pub type Results = [Times; NAMES.len()];

pub fn measure<K: Kem>() -> Results {
    let liboqs = Liboqs::new(K::LEVEL);
    let pairs = K::generate_batch(BATCH as usize);
    let (handle, public_keys) = (Handle::installed(), || pairs.iter().map(|(_, ek)| ek));
    let encapsulate_all = || handle.try_encapsulate_batch_with_rng(public_keys(), &mut SysRng);
    let sent = encapsulate_all().expect("the CPU has no faults");
    let ((dk, ek), (ct, _)) = (&pairs[0], &sent[0]);
    let secret_key = dk.to_bytes();

    let times = Race::default()
        .with(|| liboqs.generate_keypair())
        .with(|| liboqs.encapsulate(ek.as_bytes()))
        .with(|| liboqs.decapsulate(&secret_key, ct.as_bytes()))
        .with(K::generate_keypair)
        .with(|| ek.encapsulate())
        .with(|| dk.decapsulate(ct))
        .with_batch(BATCH, || K::generate_batch(BATCH as usize))
        .with_batch(BATCH, encapsulate_all)
        .with_batch(BATCH, || {
            handle.try_decapsulate_batch(pairs.iter().zip(&sent).map(|((dk, _), (ct, _))| (dk, ct)))
        })
        .run(4 * RACE);
    std::array::from_fn(|i| Times {
        liboqs: times[i % 3],
        ours: times[3 + i],
    })
}

pub fn print(results: &[Results; 3]) {
    let columns = ["Operation", "Level 1", "Level 3", "Level 5"];
    table(
        "Times faster than liboqs (our µs against its µs, for each operation)",
        &columns,
    );
    for (i, name) in NAMES.into_iter().enumerate() {
        let cell = |times: Times| {
            format!(
                "**{:.2}** ({:.1} / {:.1})",
                times.ratio(),
                times.ours,
                times.liboqs
            )
        };
        row([name.to_owned()]
            .into_iter()
            .chain(results.iter().map(|level| cell(level[i]))));
    }
}

/// Each backend's ratio for keygen, encaps and decaps.
fn backend_ratios(level: Level) -> Vec<[f64; 3]> {
    let (liboqs, backends) = (Liboqs::new(level), Vec::from_iter(Backend::available()));
    let (dk, ek) = &level.generate_keypair();
    let ((ct, _), secret_key) = (&ek.encapsulate(), dk.to_bytes());

    let mut race = Race::default()
        .with(|| liboqs.generate_keypair())
        .with(|| liboqs.encapsulate(ek.as_bytes()))
        .with(|| liboqs.decapsulate(&secret_key, ct.as_bytes()));
    for handle in backends.iter().map(|backend| Handle::new(backend)) {
        race = race
            .with(move || handle.try_generate_keypair_from_rng(level, &mut SysRng))
            .with(move || handle.try_encapsulate_with_rng(ek, &mut SysRng))
            .with(move || handle.decapsulate(dk, ct));
    }
    let times = race.run(2 * RACE);
    let ratios = |ours: &[f64]| [0, 1, 2].map(|i| times[i] / ours[i]);
    times[3..].chunks(3).map(ratios).collect()
}

pub fn print_backends() {
    let by_level = Level::ALL.map(backend_ratios);
    table(
        "Each backend, forced: times faster than liboqs's fastest code, at levels 1 / 3 / 5",
        &["Backend", "keygen", "encaps", "decaps"],
    );
    for (index, backend) in Backend::available().enumerate() {
        let cell = |i: usize| {
            by_level
                .each_ref()
                .map(|ratios| format!("{:.2}", ratios[index][i]))
                .join(" / ")
        };
        row([format!("`{backend}`"), cell(0), cell(1), cell(2)]);
    }
}
