//! What a board costs the host. `make bench-driver` runs this.
//!
//! Operations go as futures through the real packing, checksums, queue and the host's own part, to a
//! fake board that answers at once from memory. Its look-ups and copies count as the host's, and a
//! real link's register accesses are missing. The figures are printed as JSON.
//!
//! An argument such as `decaps-1` or `keygen` selects cases, for a profiler.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bike_core::{
    Backend, Bike1, Bike3, Bike5, Ciphertext, Handle, Kem, Keypair, SEED_LEN, SharedSecret,
};
use bike_fpga::{Config, Fpga, Kind, Routing};
use bike_testkit::Repeat;
use bike_testkit::fake::{self, FakeBoard, TILE};
use bike_testkit::race::{cpu_name, median};
use cpu_time::{ProcessTime, ThreadTime};
use serde_json::{Value, json};
use tokio::task::JoinSet;

const IN_FLIGHT: usize = 64;
/// The two sides take turns, so that whatever disturbs one disturbs both.
const ROUNDS: usize = 25;
/// How often each of the calls in flight is repeated in a round.
const REPEATS: usize = 50;

struct Exchange<K: Kem> {
    seed: [u8; SEED_LEN],
    pair: Keypair<K>,
    sent: (Ciphertext<K>, SharedSecret),
}

impl<K: Kem> Exchange<K> {
    fn new(number: usize) -> Arc<Self> {
        let seed = [number as u8; SEED_LEN];
        let pair = K::keypair_from_seed(&seed);
        let sent = pair.1.encapsulate();
        Arc::new(Self { seed, pair, sent })
    }

    async fn repeat(self: Arc<Self>, fpga: Arc<Fpga>, kind: Kind) {
        for _ in 0..REPEATS {
            if kind == Kind::PublicKey {
                let rng = &mut Repeat(&self.seed);
                let pair = fpga.try_generate_keypair_from_rng_async(K::default(), rng);
                assert_eq!(pair.await.unwrap().1, self.pair.1);
            } else {
                let secret = fpga.decapsulate_async(&self.pair.0, &self.sent.0).await;
                assert_eq!(secret.as_bytes(), self.sent.1.as_bytes());
            }
        }
    }
}

/// Microseconds for each of `count` operations: of CPU time on all threads and on this one, and by
/// the clock.
fn time(count: usize, work: impl FnOnce()) -> [f64; 3] {
    let start = (ProcessTime::now(), ThreadTime::now(), Instant::now());
    work();
    let times = [start.0.elapsed(), start.1.elapsed(), start.2.elapsed()];
    times.map(|time| time.as_secs_f64() * 1e6 / count as f64)
}

/// Measures the operation that sends jobs of this kind.
fn measure<K: Kem>(operation: &str, kind: Kind) -> Value {
    let mut config = Config::default();
    (config.routing, config.timeout) = (Routing::SaveCpu, Duration::from_secs(60));
    let costs = format!("{kind} {} cpu=0s+1s board=0s+1us host=0s+1us", K::LEVEL);
    config.costs.push(costs.parse().unwrap());
    let board = FakeBoard::new("fake");
    board.state().kinds = TILE.to_vec();
    board.state().trust_the_link();
    let fpga = Arc::new(fake::open(&config, None, &[board]).unwrap());
    fpga.warm_up(K::LEVEL).unwrap();
    let exchanges: [_; IN_FLIGHT] = std::array::from_fn(Exchange::<K>::new);
    let worker = tokio::runtime::Builder::new_current_thread().build();
    let worker = worker.unwrap();

    let on_cpu = || match kind {
        Kind::PublicKey => drop(K::generate_batch(IN_FLIGHT)),
        _ => {
            let pairs = exchanges.iter().map(|one| (&one.pair.0, &one.sent.0));
            Handle::installed().try_decapsulate_batch(pairs).unwrap();
        }
    };
    let on_board = || {
        let calls = exchanges
            .iter()
            .map(|one| one.clone().repeat(fpga.clone(), kind));
        worker.block_on(async { JoinSet::from_iter(calls).join_all().await });
    };
    // The board learns its answers.
    on_board();
    let rounds = [(); ROUNDS].map(|()| {
        let [doing, ..] = time(IN_FLIGHT, on_cpu);
        let [sending, of_callers, elapsed] = time(IN_FLIGHT * REPEATS, on_board);
        [doing, sending, sending - of_callers, 1e6 / elapsed]
    });
    let jobs = fpga.counters().on_board(kind) as usize;
    assert_eq!(jobs, (1 + ROUNDS) * IN_FLIGHT * REPEATS);

    let [doing, sending, of_board, rate] = std::array::from_fn(|column| {
        (100.0 * median(rounds.map(|round| round[column]).into())).round() / 100.0
    });
    json!({
        "level": K::LEVEL.number(),
        "operation": operation,
        "cpu_micros": doing,
        "host_micros": sending,
        "board_thread_micros": of_board,
        "per_second": rate.round(),
    })
}

fn main() {
    let selection = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let (selection, mut cases) = (selection.unwrap_or_default(), Vec::new());
    let levels = [measure::<Bike1>, measure::<Bike3>, measure::<Bike5>];
    for (level, measure) in [1, 3, 5].into_iter().zip(levels) {
        for (operation, kind) in [("keygen", Kind::PublicKey), ("decaps", Kind::Decode)] {
            if format!("{operation}-{level}").contains(&selection) {
                cases.push(measure(operation, kind));
            }
        }
    }
    let backend = Backend::detect().name();
    let figures = json!({ "machine": cpu_name(), "backend": backend, "cases": cases });
    println!("{figures:#}");
}
