//! A host with simulated cards, and small jobs whose results are easy to check.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use bike_core::rand_core::SeedableRng;
use bike_core::{Backend, Bike1, Handle, Level};
use bike_fpga::internals::{Operand, Shape, open_on, run_job};
use bike_fpga::{Config, Error, Fpga, JobCosts, Kind, Routing};
use bike_sim::Design;
use bike_testkit::sysfs::{OURS, Sysfs};
use chacha20::ChaCha8Rng;
use fastrand::Rng;

use crate::kernel::{Card, Kernel};

/// Longer than any simulation takes, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// The time-out of the tests that wait for one.
pub const SHORT_TIMEOUT: Duration = Duration::from_secs(2);

/// Checks, when dropped, that no rule of the XDMA driver was broken.
pub struct Host {
    pub config: Config,
    pub cards: Vec<Arc<Card>>,
    pub sysfs: Sysfs,
}

impl Host {
    /// One card that inverts and multiplies.
    pub fn new() -> Self {
        Self::with(&[("0000:01:00.0", Design::Ring)])
    }

    /// These cards, probed in this order. Boards get all jobs, and a faulty one stays set aside.
    pub fn with(cards: &[(&str, Design)]) -> Self {
        let sysfs = Sysfs::new();
        for (number, (address, _)) in cards.iter().enumerate() {
            sysfs.probe(address, OURS, number);
        }
        let mut config = sysfs.config();
        config.routing = Routing::Always;
        config.timeout = PATIENCE;
        config.retry_after = Duration::MAX;
        config.check_every = Duration::MAX;
        let card = |&(_, design): &(_, Design)| Arc::new(Card::new(design));
        Self {
            config,
            cards: cards.iter().map(card).collect(),
            sysfs,
        }
    }

    pub fn card(&self) -> &Card {
        &self.cards[0]
    }

    pub fn try_open(&self) -> Result<Fpga, Error> {
        open_on(Arc::new(Kernel(self.cards.clone())), &self.config)
    }

    pub fn open(&self) -> Fpga {
        self.try_open().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if !thread::panicking() {
            for card in &self.cards {
                assert_eq!(card.state().violations, [""; 0]);
            }
        }
    }
}

/// Waits for something that the board's thread will do.
pub fn eventually(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

/// Primes modulo which 2 is a generator, so that an element of small odd weight is invertible.
const SMALL_RINGS: [usize; 4] = [131, 163, 197, 211];
const WEIGHT: usize = 5;

/// An inversion or a multiplication in a small ring.
pub struct SmallJob {
    shape: Shape,
    positions: Vec<u32>,
    pub dense: Vec<u8>,
}

impl SmallJob {
    pub fn random(seed: u64) -> Self {
        Self::new([Kind::Invert, Kind::Multiply][seed as usize % 2], seed)
    }

    pub fn new(kind: Kind, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let r = rng.choice(SMALL_RINGS).unwrap();
        let range = if kind == Kind::Invert { r } else { 2 * r };
        let positions = rng.choose_multiple(0..range as u32, WEIGHT);
        let dense = match kind {
            Kind::Invert => element(r, positions.iter().map(|&position| position as usize)),
            _ => element(r, (0..r).filter(|_| rng.bool())),
        };
        let shape = Shape {
            kind,
            r,
            d: 1,
            t: WEIGHT,
            threshold: (0, 0),
            margin: 0,
        };
        Self {
            shape,
            positions,
            dense,
        }
    }

    /// A multiplication whose operand repeats one byte, so that it can be recognised in a memory of
    /// any width.
    pub fn marked() -> Self {
        let mut job = Self::new(Kind::Multiply, 0);
        job.shape.r = 2003;
        job.positions = vec![1, 500, 2003 + 2, 2003 + 700, 2003 + 1999];
        job.dense = [[0xa7; 250].as_slice(), &[0]].concat();
        job
    }

    /// Runs the job on the board, and panics if the result is wrong.
    pub fn run(&self, fpga: &Fpga) -> Result<(), Error> {
        pollster::block_on(self.run_async(fpga))
    }

    /// The same as a future.
    pub async fn run_async(&self, fpga: &Fpga) -> Result<(), Error> {
        let (dense, r) = (Operand::Bytes(&self.dense), self.shape.r);
        let positions = self.positions.iter().map(|&position| position as usize);
        if self.shape.kind == Kind::Invert {
            let inverse = run_job(fpga, self.shape, &[dense]).await?;
            let terms = positions.flat_map(|shift| ones(&inverse).map(move |one| one + shift));
            assert_eq!(element(r, terms), element(r, [0]), "a wrong inverse");
        } else {
            let operands = [Operand::Positions(&self.positions), dense];
            let product = run_job(fpga, self.shape, &operands).await?;
            assert_eq!(*product, self.product(), "a wrong product");
        }
        Ok(())
    }

    /// e0 + e1·h, term by term.
    pub fn product(&self) -> Vec<u8> {
        let r = self.shape.r;
        let positions = self.positions.iter().map(|&position| position as usize);
        let (e0, e1): (Vec<_>, Vec<_>) = positions.partition(|&position| position < r);
        let shifted =
            (e1.into_iter()).flat_map(|shift| ones(&self.dense).map(move |one| one + shift));
        element(r, shifted.chain(e0))
    }
}

/// The sum of the powers of x with these exponents, modulo x^r + 1.
fn element(r: usize, exponents: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let mut bytes = vec![0; r.div_ceil(8)];
    for exponent in exponents {
        bytes[exponent % r / 8] ^= 1 << (exponent % r % 8);
    }
    bytes
}

fn ones(element: &[u8]) -> impl Iterator<Item = usize> {
    (0..8 * element.len()).filter(|bit| element[bit / 8] >> (bit % 8) & 1 == 1)
}

/// Repeatable randomness for keys and messages.
pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Makes a level-1 key on `handle` with the ordinary, falling-back call, and compares it with the
/// CPU's.
pub fn check_keygen(handle: Handle<'_>, seed: u8) {
    let on_cpu = Handle::new(&Backend::detect()).keypair_from_seed(Bike1, &[seed; 64]);
    assert_eq!(handle.keypair_from_seed(Bike1, &[seed; 64]).1, on_cpu.1);
}

/// The same for a batch of `count` encapsulations. Those are quick to simulate, but reach a board only
/// under [`Routing::Always`].
pub fn check_encapsulations(handle: Handle<'_>, count: usize) {
    let backend = Backend::detect();
    let cpu = Handle::new(&backend);
    let (_, key) = cpu.keypair_from_seed(Bike1, &[1; 64]);
    let [got, expected] = [handle, cpu].map(|side| {
        side.or_cpu()
            .try_encapsulate_batch_with_rng(vec![&key; count], &mut rng(count as u64))
            .unwrap()
    });
    assert_eq!(got, expected);
}

/// Costs by which a board always wins. A simulation is never measured to.
pub fn fast_board() -> Vec<JobCosts> {
    let costs = "cpu=0s+1s board=70us+10us host=0s+0s";
    let of_kind = |kind| Level::ALL.map(|level| format!("{kind} {level} {costs}"));
    let texts = Kind::ALL.iter().flat_map(of_kind);
    texts.map(|text| text.parse().unwrap()).collect()
}
