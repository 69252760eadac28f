//! Races today's core against that of another commit, which `scripts/versus.sh` links as `base`.
//! Built in the workspace, it races today's against itself, which shows the noise.
//!
//! Usage: `versus [BACKEND...]`

use std::env;
use std::iter::zip;
use std::time::Duration;

#[cfg(not(bike_base))]
use bike_core as base;
use bike_testkit::race::{Race, median};
use getrandom::SysRng;

const RACE: Duration = Duration::from_millis(600);
const ROUNDS: usize = 15;
const BATCH: usize = 64;

/// Each with the operations in one call.
const ROWS: [(&str, usize); 8] = [
    ("keygen", 1),
    ("encaps", 1),
    ("decaps", 1),
    ("keygen, batches of 64", BATCH),
    ("encaps, batches of 64", BATCH),
    ("decaps, batches of 64", BATCH),
    ("Fermat", 1),
    ("safegcd", 1),
];

type Work = Box<dyn FnMut()>;

fn work<T>(mut call: impl FnMut() -> T + 'static) -> Work {
    Box::new(move || drop(std::hint::black_box(call())))
}

/// The work of [`ROWS`] in one of the two crates, whose types are strangers to each other.
macro_rules! contenders {
    ($core:ident, $kem:ident, $backend:expr) => {{
        use $core::ring::Inverter;
        use $core::{Backend, Handle, Kem, $kem};

        let backend = Backend::from_name($backend).expect("both commits have the backend");
        let handle = Handle::new(&*Box::leak(Box::new(backend)));
        let pairs = &*$kem::generate_batch(BATCH).leak();
        let public_keys = move || pairs.iter().map(|(_, public)| public);
        let sent = &*Vec::from_iter(public_keys().map(|key| key.encapsulate())).leak();
        let received = move || pairs.iter().zip(sent).map(|((key, _), (ct, _))| (key, ct));
        let invert = |inverter| {
            let ring = $kem::LEVEL.ring().with_backend(backend);
            let (element, mut inverse) = (pairs[0].1.as_bytes(), vec![0; ring.element_len()]);
            work(move || ring.invert_with(inverter, element, &mut inverse))
        };
        [
            work(move || handle.try_generate_keypair_from_rng($kem, &mut SysRng)),
            work(move || handle.try_encapsulate_with_rng(&pairs[0].1, &mut SysRng)),
            work(move || handle.decapsulate(&pairs[0].0, &sent[0].0)),
            work(move || handle.try_generate_batch_from_rng($kem, &mut SysRng, BATCH)),
            work(move || handle.try_encapsulate_batch_with_rng(public_keys(), &mut SysRng)),
            work(move || handle.try_decapsulate_batch(received())),
            invert(Inverter::Fermat),
            invert(Inverter::Safegcd),
        ]
    }};
}

/// A cell for each of [`ROWS`].
fn column(today: [Work; ROWS.len()], base: [Work; ROWS.len()]) -> Vec<String> {
    let cell = |((today, base), (_, operations)): ((Work, Work), (&str, usize))| {
        let race = Race::default().with_batch(operations as u32, today);
        let turns = race.with_batch(operations as u32, base).turns(RACE, ROUNDS);
        // A shared host changes speed for seconds at a time, so each turn is compared with the next.
        let ratios = zip(&turns[0], &turns[1]).map(|(today, base)| base / today);
        let ratio = median(ratios.collect());
        let times = Vec::from_iter(turns.into_iter().map(median));
        format!("**{ratio:.3}** ({:.1} / {:.1})", times[0], times[1])
    };
    today.into_iter().zip(base).zip(ROWS).map(cell).collect()
}

fn main() {
    let mut backends = Vec::from_iter(env::args().skip(1));
    if backends.is_empty() {
        backends.extend(base::Backend::available().map(|backend| backend.name().to_owned()));
    }
    println!("Times faster than the base, in the median round (today's µs / the base's µs)");
    for backend in &backends {
        macro_rules! at {
            ($kem:ident) => {
                column(
                    contenders!(bike_core, $kem, backend),
                    contenders!(base, $kem, backend),
                )
            };
        }
        let columns = [at!(Bike1), at!(Bike3), at!(Bike5)];
        println!("\n| `{backend}` | Level 1 | Level 3 | Level 5 |\n|---|---|---|---|");
        for (row, (name, _)) in ROWS.iter().enumerate() {
            let cells = columns.each_ref().map(|column| &column[row][..]);
            println!("| {name} | {} |", cells.join(" | "));
        }
    }
}
