//! A fake host with its boards, and exchanges whose results are known.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::thread;
use std::time::{Duration, Instant};

use bike_core::{
    Bike1, Ciphertext, DecapsulationKey, EncapsulationKey, Handle, Kem, Level, SharedSecret,
};
use bike_fpga::{Config, Error, Fpga, Kind, Routing};
use bike_testkit::Repeat;
use bike_testkit::fake::{self, FakeBoard, FakeMachine};

pub struct Host {
    pub config: Config,
    pub machine: Arc<FakeMachine>,
    pub boards: Vec<FakeBoard>,
}

impl Host {
    /// Boards get all jobs. No time-out passes unless a test moves the clock, and a faulty board
    /// stays set aside.
    pub fn with_boards(count: usize) -> Self {
        let mut config = Config::default();
        config.routing = Routing::Always;
        config.timeout = Duration::from_secs(3600);
        config.retry_after = Duration::MAX;
        config.check_every = Duration::MAX;
        Self {
            config,
            machine: Arc::default(),
            boards: Vec::from_iter((0..count).map(|i| FakeBoard::new(&format!("board {i}")))),
        }
    }

    pub fn new() -> Self {
        Self::with_boards(1)
    }

    pub fn board(&self) -> &FakeBoard {
        &self.boards[0]
    }

    pub fn try_open(&self) -> Result<Fpga, Error> {
        fake::open(&self.config, Some(self.machine.clone()), &self.boards)
    }

    /// Opens the boards and passes level 1's known answers. Batches are recorded from then on.
    pub fn open(&self) -> Fpga {
        let fpga = self.try_open().unwrap();
        fpga.warm_up(Level::L1).unwrap();
        for board in &self.boards {
            board.state().batches = Some(Vec::new());
        }
        fpga
    }

    pub fn batches(&self) -> Vec<Vec<Kind>> {
        self.board().state().batches.clone().unwrap()
    }

    /// Lets no batch finish.
    pub fn hold(&self) {
        self.boards
            .iter()
            .for_each(|board| board.state().may_finish = 0);
    }

    pub fn release(&self) {
        self.boards
            .iter()
            .for_each(|board| board.state().may_finish = usize::MAX);
    }

    /// Moves the clock on in steps, until something has happened.
    pub fn run_clock_until(&self, step: Duration, mut happened: impl FnMut() -> bool) {
        eventually(|| {
            self.machine.advance(step);
            happened()
        });
    }
}

/// Waits for something that another thread will do.
#[track_caller]
pub fn eventually(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed().as_secs() < 120, "it never happened");
        thread::sleep(Duration::from_micros(500));
    }
}

/// Polls a future once, which must then be waiting for a board.
#[track_caller]
pub fn start<F: Future>(future: F) -> Pin<Box<F>> {
    let mut future = Box::pin(future);
    assert!(poll(&mut future).is_pending());
    future
}

pub fn poll<F: Future>(future: &mut Pin<Box<F>>) -> Poll<F::Output> {
    future
        .as_mut()
        .poll(&mut Context::from_waker(Waker::noop()))
}

/// An exchange that the CPU has made.
pub struct Exchange {
    pub seed: [u8; 64],
    pub key: DecapsulationKey<Bike1>,
    pub public: EncapsulationKey<Bike1>,
    pub ciphertext: Ciphertext<Bike1>,
    pub secret: SharedSecret,
}

impl Exchange {
    pub fn new(number: u8) -> Self {
        // σ is not the message, so that a rejection would show.
        let seed = std::array::from_fn(|i| if i < 32 { number } else { !number });
        let (key, public) = Bike1::keypair_from_seed(&seed);
        let (ciphertext, secret) = public.encapsulate_with_rng(&mut Repeat(&seed));
        Self {
            seed,
            key,
            public,
            ciphertext,
            secret,
        }
    }

    /// Decapsulates `count` times in one ordinary call.
    #[track_caller]
    pub fn check_batch(&self, fpga: &Fpga, count: usize) {
        let secrets = Handle::new(fpga)
            .or_cpu()
            .try_decapsulate_batch(vec![(&self.key, &self.ciphertext); count])
            .unwrap();
        assert!(secrets.iter().all(|secret| *secret == self.secret));
    }

    /// Decapsulates with no fallback.
    pub fn try_decapsulate(&self, fpga: &Fpga) -> Result<(), Error> {
        let secret = Handle::new(fpga).try_decapsulate(&self.key, &self.ciphertext);
        let secret = secret.map_err(|fault| fault.downcast_ref::<Error>().unwrap().clone())?;
        assert_eq!(secret, self.secret);
        Ok(())
    }

    /// Decapsulates as a future.
    pub async fn check(&self, fpga: &Fpga) {
        assert_eq!(
            fpga.decapsulate_async(&self.key, &self.ciphertext).await,
            self.secret
        );
    }
}
