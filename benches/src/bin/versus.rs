//! Races today's core against that of another commit, which `scripts/versus.sh` links as `base`.
//! Built in the workspace, it races today's against itself, which shows the noise.
//!
//! Usage: `versus [BACKEND...]`

use std::env;
use std::iter::zip;
use std::process::Command;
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

/// Compares today's turns with the base's.
fn cell(turns: Vec<Vec<f64>>) -> String {
    // A shared host changes speed for seconds at a time, so each turn is compared with the next.
    let ratios = zip(&turns[0], &turns[1]).map(|(today, base)| base / today);
    let ratio = median(ratios.collect());
    let times = Vec::from_iter(turns.into_iter().map(median));
    format!("**{ratio:.3}** ({:.1} / {:.1})", times[0], times[1])
}

/// A cell for each of [`ROWS`].
fn column(today: [Work; ROWS.len()], base: [Work; ROWS.len()]) -> Vec<String> {
    let race = |((today, base), (_, operations)): ((Work, Work), (&str, usize))| {
        let race = Race::default().with_batch(operations as u32, today);
        cell(race.with_batch(operations as u32, base).turns(RACE, ROUNDS))
    };
    today.into_iter().zip(base).zip(ROWS).map(race).collect()
}

/// Prints the microseconds for a key in a loop over batches, which is all that this process does.
fn plain_loop(side: &str, level: &str) {
    let work = match (side, level) {
        ("today", "1") => work(|| <bike_core::Bike1 as bike_core::Kem>::generate_batch(BATCH)),
        ("today", "3") => work(|| <bike_core::Bike3 as bike_core::Kem>::generate_batch(BATCH)),
        ("today", _) => work(|| <bike_core::Bike5 as bike_core::Kem>::generate_batch(BATCH)),
        (_, "1") => work(|| <base::Bike1 as base::Kem>::generate_batch(BATCH)),
        (_, "3") => work(|| <base::Bike3 as base::Kem>::generate_batch(BATCH)),
        _ => work(|| <base::Bike5 as base::Kem>::generate_batch(BATCH)),
    };
    let race = Race::default().with_batch(BATCH as u32, work);
    print!("{}", race.run(RACE / 20)[0]);
}

/// Runs [`plain_loop`] in a new process. If memory is to be `warm`, glibc keeps all that is freed.
fn time_loop(side: &str, level: &str, warm: bool) -> f64 {
    const KEEPING: &str =
        "glibc.malloc.trim_threshold=1073741824:glibc.malloc.mmap_threshold=33554432";
    let output = Command::new(env::current_exe().expect("this program has a path"))
        .args(["--loop", side, level])
        .env("GLIBC_TUNABLES", if warm { KEEPING } else { "" })
        .output()
        .expect("this program starts");
    let time = String::from_utf8_lossy(&output.stdout).parse();
    time.expect("the loop prints its time")
}

fn print_loops() {
    println!(
        "\n| Batches of 64 keys, in a process each | Level 1 | Level 3 | Level 5 |\n|---|---|---|---|"
    );
    let rows = [
        ("with warm memory", ("today", true), ("base", true)),
        ("in a plain loop", ("today", false), ("base", false)),
        (
            "today's plain loop, against its own warm one",
            ("today", false),
            ("today", true),
        ),
    ];
    for (name, first, second) in rows {
        let cells = ["1", "3", "5"].map(|level| {
            let round = |_| [first, second].map(|(side, warm)| time_loop(side, level, warm));
            let (today, base) = (0..ROUNDS).map(round).map(<(_, _)>::from).unzip();
            cell(vec![today, base])
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn main() {
    let mut backends = Vec::from_iter(env::args().skip(1));
    if let [option, side, level] = &backends[..]
        && option == "--loop"
    {
        return plain_loop(side, level);
    }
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
    print_loops();
}
