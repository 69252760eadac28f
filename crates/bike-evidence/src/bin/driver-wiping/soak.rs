//! Blocking calls and futures side by side on two fake boards, with cancellations and faults.

use std::hint::black_box;
use std::task::{Context, Waker};
use std::thread;
use std::time::{Duration, Instant};

use bike_core::{Bike1, Ciphertext, Handle, Kem, Keypair, SharedSecret, ct};
use bike_fpga::{Config, Error, Fpga, Kind, Routing};
use bike_testkit::Repeat;
use bike_testkit::fake::{self, FakeBoard, LinkFault};
use fastrand::Rng;

use crate::heap;
use crate::randomness::Randomness;

/// Different ones, so that a result that reaches the wrong caller shows.
pub const EXCHANGES: u8 = 8;
const ROUNDS: usize = 10;
/// Half of them block, and half have futures.
const THREADS: usize = 4;
/// The most jobs that a thread has in flight.
const BURST: usize = 48;
/// Queues keep the room that their longest moment took. A leak of one job's bytes in a hundred
/// would pass this in a run of 10,000.
const SLACK_BYTES: usize = 128 << 10;
/// Longer than any round takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

/// A byte at a time, it leaves no copy. A wipe here would hide what the driver has left.
fn digest(secret: &SharedSecret) -> u64 {
    let add =
        |sum: u64, byte: &u8| (sum ^ u64::from(*black_box(byte))).wrapping_mul(0x100_0000_01b3);
    secret.as_bytes().iter().fold(0, add)
}

/// An exchange as the CPU has made it. Of its shared secret it has only the digest.
struct Exchange {
    randomness: Box<Randomness>,
    pair: Keypair<Bike1>,
    ciphertext: Ciphertext<Bike1>,
    secret: u64,
}

impl Exchange {
    fn new(number: u8) -> Self {
        let randomness = Randomness::new(number);
        let pair = Bike1::keypair_from_seed(&randomness.seed);
        let (ciphertext, secret) = ct::wipe_stack_after(|| {
            let sent = pair
                .1
                .encapsulate_with_rng(&mut Repeat(&randomness.message));
            (sent.0.clone(), digest(&sent.1))
        });
        Self {
            randomness,
            pair,
            ciphertext,
            secret,
        }
    }

    fn check(&self, secret: &SharedSecret) {
        assert!(digest(secret) == self.secret, "a wrong secret");
    }

    /// One of the three operations, `count` times in one call.
    fn blocking(&self, handle: Handle<'_>, operation: u8, count: usize) {
        const DONE: &str = "the CPU takes over";
        let (Randomness { seed, message }, (key, public)) = (&*self.randomness, &self.pair);
        match operation {
            0 => {
                for pair in &handle
                    .try_generate_batch_from_rng(Bike1, &mut Repeat(seed), count)
                    .expect(DONE)
                {
                    assert_eq!(pair.1, *public);
                }
            }
            1 => {
                let keys = vec![public; count];
                for sent in &handle
                    .try_encapsulate_batch_with_rng(keys, &mut Repeat(message))
                    .expect(DONE)
                {
                    assert_eq!(sent.0, self.ciphertext);
                    self.check(&sent.1);
                }
            }
            _ => {
                let secrets = handle
                    .try_decapsulate_batch(vec![(key, &self.ciphertext); count])
                    .expect(DONE);
                secrets.iter().for_each(|secret| self.check(secret));
            }
        }
    }

    /// Only the strict futures take a generator, so those two may end in a fault.
    async fn future(&self, fpga: &Fpga, operation: u8) {
        let (Randomness { seed, message }, (key, public)) = (&*self.randomness, &self.pair);
        match operation {
            0 => {
                let pair = fpga.try_generate_keypair_from_rng_async(Bike1, &mut Repeat(seed));
                assert!(pair.await.ok().is_none_or(|pair| pair.1 == *public));
            }
            1 => {
                let sent = fpga.try_encapsulate_with_rng_async(public, &mut Repeat(message));
                if let Ok((ciphertext, secret)) = sent.await {
                    assert_eq!(ciphertext, self.ciphertext);
                    self.check(&secret);
                }
            }
            _ => self.check(&fpga.decapsulate_async(key, &self.ciphertext).await),
        }
    }
}

/// One thread's jobs in one round. It drops some futures at once, and some later.
fn work(fpga: &Fpga, exchanges: &[Exchange], seed: u64, mut jobs: usize) {
    let mut rng = Rng::with_seed(seed);
    while jobs > 0 {
        let count = rng.usize(1..=BURST).min(jobs);
        jobs -= count;
        let mut draw = || (&exchanges[rng.usize(..exchanges.len())], rng.u8(..3));
        if seed.is_multiple_of(2) {
            let (exchange, operation) = draw();
            exchange.blocking(Handle::new(fpga).or_cpu(), operation, count);
            continue;
        }
        let mut calls = Vec::from_iter((0..count).map(|_| {
            let (exchange, operation) = draw();
            Box::pin(exchange.future(fpga, operation))
        }));
        let context = &mut Context::from_waker(Waker::noop());
        calls.retain_mut(|call| call.as_mut().poll(context).is_pending() && rng.u8(..8) > 0);
        rng.shuffle(&mut calls);
        let kept = calls.into_iter().filter(|_| rng.u8(..8) > 0);
        kept.for_each(pollster::block_on);
    }
}

/// A board that one transfer in 30 fails to reach or to leave whole.
fn unreliable_board(number: u64) -> FakeBoard {
    let (board, mut rng) = (
        FakeBoard::new(&format!("board {number}")),
        Rng::with_seed(number),
    );
    board.state().faults = Box::new(move |direction| match rng.u8(..90) {
        0 => Some(LinkFault::Flip(rng.usize(..))),
        1 => Some(LinkFault::Drop),
        2 => Some(LinkFault::Fail(Error::TransferTimedOut(direction))),
        _ => None,
    });
    board
}

/// Ends the process if `happened` does not, since a thread that hangs cannot be joined.
fn wait_until(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        if start.elapsed() > PATIENCE {
            eprintln!("the soak hangs");
            std::process::exit(1);
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Runs the jobs and checks their results and the heap's size. Returns the handle, still open.
pub fn run(jobs: usize, routing: Routing, kinds: &[Kind]) -> Result<Fpga, Error> {
    let mut config = Config::default();
    (config.routing, config.retry_after) = (routing, Duration::ZERO);
    let costs = |kind| format!("{kind} L1 cpu=0s+1s board=0s+1us host=0s+1us").parse();
    config.costs = vec![costs(Kind::Keygen)?, costs(Kind::Decaps)?];
    let boards = [0, 1].map(unreliable_board);
    boards
        .iter()
        .for_each(|board| board.state().kinds = kinds.to_vec());
    let fpga = fake::open(&config, None, &boards)?;
    let exchanges = Vec::from_iter((0..EXCHANGES).map(Exchange::new));

    let mut usages = Vec::with_capacity(ROUNDS);
    for round in 0..ROUNDS {
        let (fpga, exchanges) = (&fpga, &exchanges);
        thread::scope(|scope| {
            let threads = Vec::from_iter((0..THREADS).map(|thread| {
                let seed = (round * THREADS + thread) as u64;
                scope.spawn(move || work(fpga, exchanges, seed, jobs.div_ceil(ROUNDS * THREADS)))
            }));
            let is_over = || threads.iter().all(|thread| thread.is_finished());
            // In each round one board is lost, and comes back.
            let (before, victim) = (fpga.counters(), &boards[round % 2]);
            wait_until(|| fpga.counters().batches > before.batches + 4 || is_over());
            victim.state().is_lost = true;
            wait_until(|| fpga.counters().set_aside > before.set_aside || is_over());
            victim.state().is_lost = false;
            wait_until(is_over);
        });
        wait_until(|| fpga.boards().iter().all(|board| board.fault.is_none()));
        wait_until(|| boards.iter().all(|board| board.state().is_wiped()));
        usages.push(heap::usage());
    }

    let counters = fpga.counters();
    let (in_use, peaks): (Vec<_>, Vec<_>) = usages.into_iter().unzip();
    let kibibytes = |bytes: &[usize]| Vec::from_iter(bytes.iter().map(|bytes| bytes >> 10));
    println!(
        "ok     {jobs} jobs under {routing}, none wrong: {} cancelled, a board set aside {} times; KiB of heap \
         after each round {:?}, and at most {:?}",
        counters.cancelled,
        counters.set_aside,
        kibibytes(&in_use),
        kibibytes(&peaks),
    );
    assert!(
        in_use[ROUNDS - 1] < in_use[0] + SLACK_BYTES,
        "the heap grows"
    );
    assert!(counters.cancelled > 0 && counters.retries > 0 && counters.recoveries > 0);
    // Encapsulations go to a board only under `Always`.
    let least = if routing == Routing::Always {
        jobs / 2
    } else {
        jobs / 3
    };
    assert!(counters.total_on_board() > least as u64 && counters.queue_depth == 0);
    Ok(fpga)
}
