//! A board's registers and banks, which answer at once unless a test holds them back.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use bike_core::zeroize::zeroize_bytes;
use bike_fpga::internals::constants::register::{
    acknowledge, bank_size, clock_khz, cycles, doorbell, features, jobs, magic, owner, ring_limits,
    status, temperature, version, weight_limits,
};
use bike_fpga::internals::constants::{
    BANK_STRIDE, BankState, EXPIRY_MILLIS, LINE_BYTES, MAGIC, VERSION,
};
use bike_fpga::internals::{Connector, Machine, Transport};
use bike_fpga::{Direction, Error, Kind};
use cpu_time::ThreadTime;

use super::engine::Engine;
use super::{FakeMachine, Lie};

/// As on the cards.
const BANK_BYTES: usize = 32 << 10;
/// The host's time for one transfer, on a [`FakeMachine`].
const TRANSFER: Duration = Duration::from_micros(10);
/// How long a board that is held back really sleeps between two looks.
const NAP: Duration = Duration::from_micros(200);

/// What happens to a transfer instead of the right thing.
pub enum LinkFault {
    /// This bit, modulo the length, is inverted on the way.
    Flip(usize),
    /// It succeeds and moves nothing.
    Drop,
    /// It fails.
    Fail(Error),
}

/// What a test can set, and see.
pub struct BoardState {
    /// The kinds of job that it runs.
    pub kinds: Vec<Kind>,
    /// The greatest r.
    pub max_r: usize,
    /// The time of each job, on a [`FakeMachine`].
    pub per_job: Duration,
    /// What each batch adds to that.
    pub per_batch: Duration,
    /// How many more batches may finish.
    pub may_finish: usize,
    /// Whether a search finds it.
    pub is_plugged: bool,
    /// Whether someone has it open.
    pub is_locked: bool,
    /// Whether its registers read as all ones.
    pub is_lost: bool,
    /// Whether calls do not return.
    pub is_stuck: bool,
    /// Whether it answers a job that it has seen before from memory. That is quick, and is not done
    /// in constant time.
    pub remembers: bool,
    /// Asked about each transfer. Time that it lets pass comes after a write, and before a read.
    pub faults: Box<dyn FnMut(Direction) -> Option<LinkFault> + Send>,
    /// If it is `Some`, gains the kinds of each batch's jobs.
    pub batches: Option<Vec<Vec<Kind>>>,
    /// What its sensor reads, if it has one.
    pub celsius: Option<f64>,
    /// The CPU time that it has taken to compute results, if that is `Some`.
    pub computing_time: Option<Duration>,
    /// How often someone has tried to open it.
    pub connections: usize,
    pub(super) machine: Option<Arc<FakeMachine>>,
    engine: Engine,
    owner: u64,
    banks: [Bank; 2],
    /// The busy banks in order, each with its number of jobs.
    running: VecDeque<(usize, u32)>,
    jobs_done: u32,
    busy_time: Duration,
}

struct Bank {
    state: BankState,
    /// When it wipes itself, on a [`FakeMachine`], if it is done or has jobs and no doorbell.
    expires: Option<Duration>,
    jobs: Vec<u8>,
    results: Vec<u8>,
}

/// A board with one core, for all kinds and levels.
#[derive(Clone)]
pub struct FakeBoard {
    name: String,
    state: Arc<Mutex<BoardState>>,
}

impl FakeBoard {
    /// A board that is plugged in and free.
    pub fn new(name: &str) -> Self {
        let bank = |()| Bank {
            state: BankState::Idle,
            expires: None,
            jobs: Vec::with_capacity(BANK_BYTES),
            results: Vec::with_capacity(BANK_BYTES),
        };
        let state = BoardState {
            kinds: Kind::ALL.to_vec(),
            max_r: 57637,
            per_job: Duration::from_micros(20),
            per_batch: Duration::ZERO,
            may_finish: usize::MAX,
            is_plugged: true,
            is_locked: false,
            is_lost: false,
            is_stuck: false,
            remembers: true,
            faults: Box::new(|_| None),
            batches: None,
            celsius: None,
            computing_time: None,
            connections: 0,
            machine: None,
            engine: Engine::default(),
            owner: 0,
            banks: [(); 2].map(bank),
            running: VecDeque::new(),
            jobs_done: 0,
            busy_time: Duration::ZERO,
        };
        Self {
            name: name.into(),
            state: Arc::new(state.into()),
        }
    }

    /// The driver's calls wait while this is held.
    pub fn state(&self) -> MutexGuard<'_, BoardState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The state as one of the driver's calls gets it.
    fn in_call(&self) -> MutexGuard<'_, BoardState> {
        loop {
            match self.state() {
                state if state.is_stuck => drop(state),
                mut state => {
                    state.expire();
                    return state;
                }
            }
            thread::sleep(NAP);
        }
    }
}

impl Bank {
    fn wipe(&mut self) {
        for memory in [&mut self.jobs, &mut self.results] {
            zeroize_bytes(memory);
            memory.clear();
        }
        (self.state, self.expires) = (BankState::Idle, None);
    }
}

impl BoardState {
    /// How many banks hold a batch that has not finished.
    pub fn busy_banks(&self) -> usize {
        self.running.len()
    }

    /// From now on, this share of the jobs of these kinds get a lie. A rate of 0 ends the lies.
    pub fn lie(&mut self, lie: Lie, kinds: &[Kind], rate: f64) {
        self.engine.liar.plan = Some((lie, kinds.to_vec(), rate));
    }

    /// How many results a [lie](Self::lie) has changed.
    pub fn wrong_results(&self) -> usize {
        self.engine.liar.wrong_results
    }

    /// Stops checking the jobs' checksums, which costs a real board's host nothing.
    pub fn trust_the_link(&mut self) {
        self.engine.trusts_the_link = true;
    }

    /// Whether neither bank holds anything.
    pub fn is_wiped(&self) -> bool {
        self.banks.iter().all(|bank| bank.jobs.is_empty())
    }

    /// Finishes the oldest batch, if there is one, without waiting for the driver to look.
    pub fn finish_batch(&mut self) {
        if let Some((bank, jobs)) = self.running.pop_front() {
            self.jobs_done = self.jobs_done.wrapping_add(jobs);
            self.banks[bank].state = BankState::Done;
            let time = self.per_batch + self.per_job * jobs;
            self.busy_time += time;
            (self.machine.iter()).for_each(|machine| machine.advance(time));
            self.banks[bank].expires = self.expiry();
        }
    }

    /// When a bank that is left now wipes itself.
    fn expiry(&self) -> Option<Duration> {
        Some(self.machine.as_ref()?.now() + Duration::from_millis(EXPIRY_MILLIS))
    }

    fn expire(&mut self) {
        let now = self.machine.as_ref().map(|machine| machine.now());
        let has_expired = |bank: &&mut Bank| bank.expires.is_some() && bank.expires <= now;
        (self.banks.iter_mut().filter(has_expired)).for_each(Bank::wipe);
    }

    /// A look at the status finishes the oldest batch.
    fn status(&mut self) -> u64 {
        if self.may_finish > 0 && !self.running.is_empty() {
            self.may_finish -= 1;
            self.finish_batch();
        }
        let [first, second] = self.banks.each_ref().map(|bank| bank.state as u64);
        status::BANK0.put(first) | status::BANK1.put(second) | status::OWNER.put(self.owner)
    }

    fn start(&mut self, batch: u64) {
        let (number, count) = (
            doorbell::BANK.get(batch) as usize,
            doorbell::JOBS.get(batch),
        );
        let [job_bytes, result_bytes] = [doorbell::JOB_LINES, doorbell::RESULT_LINES]
            .map(|field| (field.get(batch) * LINE_BYTES) as usize);
        let bank = &mut self.banks[number];
        assert_eq!(bank.state, BankState::Idle);
        assert!(count as usize * job_bytes.max(result_bytes) <= BANK_BYTES);
        bank.jobs.resize(count as usize * job_bytes, 0);
        bank.results.resize(count as usize * result_bytes, 0);
        let slots = (bank.jobs.chunks(job_bytes)).zip(bank.results.chunks_mut(result_bytes));
        let answer = |(job, slot)| (self.engine).answer(job, slot, self.remembers);
        let timed = (self.computing_time.as_mut()).map(|total| (total, ThreadTime::now()));
        let kinds = Vec::from_iter(slots.filter_map(answer));
        if let Some((total, start)) = timed {
            *total += start.elapsed();
        }
        self.batches
            .iter_mut()
            .for_each(|batches| batches.push(kinds.clone()));
        (bank.state, bank.expires) = (BankState::Busy, None);
        self.running.push_back((number, count as u32));
    }

    /// Moves `from` to `to`, which is all zero.
    fn transfer(fault: Option<LinkFault>, from: &[u8], to: &mut [u8]) -> Result<(), Error> {
        match fault {
            Some(LinkFault::Fail(error)) => return Err(error),
            Some(LinkFault::Drop) => return Ok(()),
            _ => to[..from.len()].copy_from_slice(from),
        }
        if let Some(LinkFault::Flip(bit)) = fault {
            to[bit / 8 % to.len()] ^= 1 << (bit % 8);
        }
        Ok(())
    }

    fn begin_transfer(
        &mut self,
        direction: Direction,
        address: u64,
    ) -> (Option<LinkFault>, &mut Bank) {
        self.machine
            .iter()
            .for_each(|machine| machine.work(TRANSFER));
        let fault = (self.faults)(direction);
        self.expire();
        (fault, &mut self.banks[(address / BANK_STRIDE) as usize])
    }
}

impl Connector for FakeBoard {
    fn name(&self) -> &str {
        &self.name
    }

    fn connect(&self) -> Result<Box<dyn Transport>, Error> {
        let mut state = self.in_call();
        state.connections += 1;
        match std::mem::replace(&mut state.is_locked, true) {
            true => Err(Error::Busy),
            false => Ok(Box::new(Opened(self.clone()))),
        }
    }
}

struct Opened(FakeBoard);

impl Transport for Opened {
    fn read_register(&mut self, offset: u32) -> Result<u32, Error> {
        let mut board = self.0.in_call();
        let lines = BANK_BYTES as u64 / LINE_BYTES;
        let value = match offset.into() {
            _ if board.is_lost => u64::MAX,
            status::OFFSET => board.status(),
            magic::OFFSET => MAGIC,
            version::OFFSET => VERSION,
            features::OFFSET => {
                let kinds = board.kinds.iter().map(|&kind| 1 << kind as u32).sum();
                features::KINDS.put(kinds) | features::CORES.put(1)
            }
            ring_limits::OFFSET => {
                ring_limits::MIN_R.put(67) | ring_limits::MAX_R.put(board.max_r as u64)
            }
            weight_limits::OFFSET => weight_limits::MAX_D.put(137) | weight_limits::MAX_T.put(264),
            bank_size::OFFSET => {
                bank_size::JOB_LINES.put(lines) | bank_size::RESULT_LINES.put(lines)
            }
            clock_khz::OFFSET => 125_000,
            jobs::OFFSET => board.jobs_done.into(),
            cycles::OFFSET => board.busy_time.as_nanos() as u64 / 8,
            temperature::OFFSET => {
                (board.celsius).map_or(0, |it| (16.0 * (it + 273.15)).round() as u64)
            }
            _ => 0,
        };
        Ok(value as u32)
    }

    fn write_register(&mut self, offset: u32, value: u32) -> Result<(), Error> {
        let (mut board, value) = (self.0.in_call(), u64::from(value));
        match offset.into() {
            doorbell::OFFSET => board.start(value),
            acknowledge::OFFSET => board.banks[acknowledge::BANK.get(value) as usize].wipe(),
            owner::OFFSET => {
                board.owner = value;
                board.running.clear();
                board.banks.iter_mut().for_each(Bank::wipe);
            }
            _ => {}
        }
        Ok(())
    }

    fn read_memory(&mut self, address: u64, block: &mut [u8]) -> Result<(), Error> {
        let mut board = self.0.in_call();
        let (fault, bank) = board.begin_transfer(Direction::FromBoard, address);
        BoardState::transfer(fault, &bank.results, block)
    }

    fn write_memory(&mut self, address: u64, block: &[u8]) -> Result<(), Error> {
        let mut board = self.0.in_call();
        let expires = board.expiry().map(|time| time + TRANSFER);
        let (fault, bank) = board.begin_transfer(Direction::ToBoard, address);
        bank.wipe();
        bank.expires = expires;
        bank.jobs.resize(block.len(), 0);
        BoardState::transfer(fault, block, &mut bank.jobs)
    }

    fn wait(&mut self, limit: Duration) {
        let is_held = self.0.state().may_finish == 0;
        if is_held {
            thread::sleep(limit.min(NAP));
        }
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.0.state().is_locked = false;
    }
}
