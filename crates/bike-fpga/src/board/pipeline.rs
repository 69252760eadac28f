//! Keeps both banks of a board at work.
//!
//! While one bank computes, the other is read, wiped and filled. A fault of the link resets the
//! board, and everything that was on it goes out again.

use std::iter::zip;
use std::mem;
use std::time::Duration;

use bike_core::ct;

use super::pace::{Pace, SLICE};
use super::queue::{Batch, Queue, SentJob};
use super::state::level_of;
use super::{Board, FleetState};
use crate::counters::Event;
use crate::device::session::{BANKS, Session};
use crate::machine::RunningClock;
use crate::protocol::LINE_BYTES;
use crate::protocol::constants::{BankState, EXPIRY_MILLIS};
use crate::{Cause, Direction, Error, Routing};

/// How often a job is sent before its board is given up on.
const ATTEMPTS: usize = 3;
/// Damage is seen at once and costs no time-out, so it is worth more attempts.
const ATTEMPTS_AFTER_DAMAGE: usize = 10;

/// A bank that the host leaves alone for this long wipes itself.
const EXPIRY: Duration = Duration::from_millis(EXPIRY_MILLIS);

/// How often the chip's temperature is read.
pub(super) const TEMPERATURE_EVERY: Duration = Duration::from_secs(1);

/// Where a pipeline gets its jobs.
pub(super) trait Source {
    /// Lends the queue, or fails to end the run.
    fn queue<T>(&self, work: impl FnOnce(&mut Queue) -> T) -> Result<T, Error>;

    fn started(&self, _batch: &Batch) {}

    /// A batch has come back after `time`. Returns how much of that was far beyond its costs.
    fn finished(&self, _batch: &Batch, _time: Duration) -> Duration {
        Duration::ZERO
    }
}

/// The callers' jobs.
impl Source for Board {
    fn queue<T>(&self, work: impl FnOnce(&mut Queue) -> T) -> Result<T, Error> {
        self.change(|state| state.in_service().map(|()| work(&mut state.queue)))
    }

    fn started(&self, batch: &Batch) {
        let (tally, config) = (&self.tally, &self.common.config);
        let waits = batch.jobs.iter().filter_map(|job| job.waited);
        waits.for_each(|waited| tally.sent(waited));
        let shape = batch.jobs[0].receipt.shape();
        let costs = level_of(shape).and_then(|level| self.state().costs(config, shape.kind, level));
        if let Some(costs) = costs {
            tally.cpu_time(Duration::ZERO, costs.host.fixed);
        }
    }

    fn finished(&self, batch: &Batch, time: Duration) -> Duration {
        let mut state = self.state();
        state.late = false;
        let measured = state.measured_time(batch);
        let delay = measured.map_or(Duration::ZERO, |measured| time.saturating_sub(2 * measured));
        if self.common.config.routing.measures() {
            state.lag.note(delay, self.now());
        }
        delay
    }
}

enum Bank {
    Free,
    Running(Running),
    Wiping { since: Duration },
}

struct Running {
    batch: Batch,
    started: Duration,
    /// The earliest time at which its bank can expire, by the clock that runs on while the process
    /// is stopped.
    expires: Duration,
    expected: Duration,
    /// When the batch started, or the board was last seen to make progress.
    since: Duration,
    /// The board's progress count at the last extension of the deadline.
    progress: Option<u32>,
    /// How many more extensions the jobs on the board can account for.
    extensions: usize,
}

pub(super) struct Pipeline<'a> {
    session: Session,
    board: &'a Board,
    common: &'a FleetState,
    clock: RunningClock,
    banks: [Bank; BANKS],
    pace: Pace,
    /// When a batch last started or ended.
    last_change: Duration,
    last_end: Duration,
    /// Faults since the last good batch. They count even if all its callers have given up.
    faults: usize,
    /// Whether a batch has left in this run.
    has_sent: bool,
    /// When the temperature is next read, if there is a sensor.
    temperature_due: Option<Duration>,
}

impl<'a> Pipeline<'a> {
    pub(super) fn new(session: Session, board: &'a Board) -> Self {
        let common = &*board.common;
        Self {
            pace: Pace::new(session.capabilities().cores()),
            session,
            board,
            common,
            clock: RunningClock::new(common.machine.now(), common.config.timeout),
            banks: [const { Bank::Free }; BANKS],
            last_change: Duration::ZERO,
            last_end: Duration::ZERO,
            faults: 0,
            has_sent: false,
            temperature_due: None,
        }
    }

    pub(super) fn read_temperature(&mut self) -> Result<(), Error> {
        let celsius = self.session.celsius()?;
        self.temperature_due = celsius.map(|_| self.board.now() + TEMPERATURE_EVERY);
        celsius.inspect(|&celsius| self.board.tally.temperature(celsius));
        self.board.state().celsius = celsius;
        Ok(())
    }

    pub(super) fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Runs until the source has no batch to give and both banks are wiped. After an error the
    /// pipeline is of no further use.
    pub(super) fn run(&mut self, source: &impl Source) -> Result<(), Error> {
        self.has_sent = false;
        while source.queue(|queue| self.has_batch(queue))?
            || self.banks.iter().any(|bank| !matches!(bank, Bank::Free))
        {
            if let Err(error) = self.step(source) {
                self.recover(source, error)?;
            }
        }
        Ok(())
    }

    /// Where CPU time counts for more than latency, a run does not follow a trickle of jobs.
    fn has_batch(&self, queue: &mut Queue) -> bool {
        let gathers = self.has_sent && matches!(self.common.config.routing, Routing::SaveCpu);
        queue.has_batch() && !(gathers && queue.can_wait(self.on_board()))
    }

    fn now(&mut self) -> Duration {
        self.clock.read(self.common.machine.now())
    }

    fn step(&mut self, source: &impl Source) -> Result<(), Error> {
        // The time is taken first, so that a thread that was not scheduled misses no deadline.
        let (now, timeout) = (self.now(), self.session.timeout());
        let states = self.session.banks()?;
        // If both batches have ended since the last look, their results still come in order.
        let order = match &self.banks {
            [Bank::Running(a), Bank::Running(b)] if b.started < a.started => [1, 0],
            _ => [0, 1],
        };
        for (bank, state) in order.map(|bank| (bank, states[bank])) {
            match (&self.banks[bank], state) {
                (Bank::Running(_), BankState::Done) => self.collect(source, bank)?,
                (Bank::Running(_), _) => self.watch(bank, state, now)?,
                (_, BankState::Idle) => self.fill(source, bank)?,
                (Bank::Free, _) => self.banks[bank] = Bank::Wiping { since: now },
                (Bank::Wiping { since }, _) if now.saturating_sub(*since) > timeout => {
                    return Err(Error::Deadline(timeout));
                }
                (Bank::Wiping { .. }, _) => {}
            }
        }
        match self.nap(now) {
            Some(nap) => self.session.sleep(nap),
            None => self.session.pause(now.saturating_sub(self.last_change)),
        }
    }

    /// When CPU time counts for more than latency: how long to sleep before the next look. That is
    /// until most of the oldest batch should be done, and then in growing steps.
    fn nap(&self, now: Duration) -> Option<Duration> {
        let is_wiping = |bank: &Bank| matches!(bank, Bank::Wiping { .. });
        if !matches!(self.common.config.routing, Routing::SaveCpu)
            || self.banks.iter().any(is_wiping)
        {
            return None;
        }
        let oldest = self.running().min_by_key(|running| running.started)?;
        let elapsed = now.saturating_sub(oldest.started.max(self.last_end));
        let nap = (oldest.expected * 3 / 4).saturating_sub(elapsed);
        Some(nap.max(elapsed / 8).min(self.common.config.timeout / 16))
    }

    fn fill(&mut self, source: &impl Source, bank: usize) -> Result<(), Error> {
        self.banks[bank] = Bank::Free;
        // A job that is sent again has the link to itself. A long one could otherwise use up its
        // attempts on the faults of short batches that come and go beside it.
        let is_again = |job: &SentJob| job.waited.is_none();
        if (self.running()).any(|running| running.batch.jobs.iter().any(is_again)) {
            return Ok(());
        }
        let (board, now) = (self.session.capabilities(), self.common.machine.now());
        let taken = source.queue(|queue| match self.has_batch(queue) {
            true => queue.take(board, |shape| self.pace.share(shape), now),
            false => None,
        })?;
        let Some((batch, block)) = taken else {
            return Ok(());
        };
        let jobs = batch.jobs.len();
        source.started(&batch);
        let started = self.now();
        self.session.start(bank, batch.slots, jobs, &block)?;
        tracing::trace!(target: "bike_fpga", bank, jobs, "started a batch");
        (self.last_change, self.has_sent) = (self.now(), true);
        self.banks[bank] = Bank::Running(Running {
            expected: self.pace.expected(&batch),
            batch,
            started,
            expires: now + EXPIRY,
            since: self.last_change,
            progress: None,
            extensions: 1 + jobs + self.on_board(),
        });
        Ok(())
    }

    /// Holds a running batch to its deadline, which moves on as long as jobs keep finishing.
    fn watch(&mut self, bank: usize, state: BankState, now: Duration) -> Result<(), Error> {
        let timeout = self.session.timeout();
        let Bank::Running(running) = &mut self.banks[bank] else {
            return Ok(());
        };
        // This process was stopped, and the board has not kept the jobs or their results.
        if state != BankState::Busy && self.common.machine.now() >= running.expires {
            return Err(Error::Corrupted(Direction::FromBoard));
        }
        // The first reading is put off, because most batches are done before they need one.
        let due = running.progress.map_or(timeout / 8, |_| timeout);
        if now.saturating_sub(running.since) <= due {
            return Ok(());
        }
        let progress = Some(self.session.progress()?);
        let alive = state == BankState::Busy && progress != running.progress;
        if running.progress.is_some() && (!alive || running.extensions == 0) {
            return Err(Error::Deadline(timeout));
        }
        running.since = self.clock.read(self.common.machine.now());
        running.progress = progress;
        running.extensions -= 1;
        Ok(())
    }

    /// Hands out the results of a finished batch, but for those that are damaged.
    fn collect(&mut self, source: &impl Source, bank: usize) -> Result<(), Error> {
        let now = self.now();
        let Bank::Running(running) = mem::replace(&mut self.banks[bank], Bank::Free) else {
            return Ok(());
        };
        let Batch { jobs, slots } = &running.batch;
        let results = self.session.read_results(bank, slots.result * jobs.len())?;
        self.session.acknowledge(bank)?;
        let clock_khz = self.session.capabilities().clock_khz();
        self.board.tally.busy(self.session.new_cycles()?, clock_khz);
        if (self.temperature_due).is_some_and(|due| self.board.now() >= due) {
            self.read_temperature()?;
        }

        let time = now.saturating_sub(running.started.max(self.last_end));
        let is_delayed = source.finished(&running.batch, time) > SLICE;
        // Calls that came here for the measured times do not wait for a trickle of results.
        let is_progress = !(is_delayed && self.common.config.routing.measures());
        let (mut damage, arrival) = (None, is_progress.then(|| self.common.machine.now()));

        let slot_bytes = slots.result * LINE_BYTES;
        let check = |(job, slot): (&SentJob, _)| job.receipt.check(slot);
        let checks = ct::wipe_stack_after(|| {
            Vec::from_iter(zip(jobs, results.chunks(slot_bytes)).map(check))
        });
        self.board.tally.count(Event::Batch, 1);

        // The outputs are written without the lock, which all callers need.
        let claimed = source.queue(|queue| {
            let claim = |(job, check): (_, Result<u64, Error>)| match check {
                Err(error) if error.is_transient() => {
                    damage = Some(error);
                    None
                }
                check => queue
                    .claim(job, arrival)
                    .map(|request| check.map(|_| request)),
            };
            Vec::from_iter(zip(jobs, checks).map(claim))
        })?;
        let outputs = zip(claimed, results.chunks(slot_bytes))
            .map(|(claimed, slot)| Some(claimed?.map(|request| request.into_output(slot))));
        let outputs = Vec::from_iter(outputs);
        // No other copy of a result is left by the time that its caller goes on.
        drop(results);
        source.queue(|queue| {
            let wanted = zip(jobs, outputs).filter_map(|(job, output)| Some((job, output?)));
            wanted.for_each(|(job, output)| queue.finish(job, output));
        })?;
        damage.map_or(Ok(()), Err)?;

        // The delay may be the trip's, and smaller batches would then pay it more often.
        if !is_delayed {
            self.pace.learn(&running.batch, time);
        }
        (self.last_end, self.last_change, self.faults) = (now, self.now(), 0);
        self.banks[bank] = Bank::Wiping {
            since: self.last_change,
        };
        Ok(())
    }

    /// Prepares another attempt after `error`, or returns the error that ends the run.
    fn recover(&mut self, source: &impl Source, error: Error) -> Result<(), Error> {
        if !error.is_transient() {
            return Err(error);
        }
        self.banks = [const { Bank::Free }; BANKS];
        self.faults += 1;
        let attempts = source.queue(Queue::recall)?.max(self.faults);
        // A transfer to a board that has vanished looks like any other that failed.
        self.session.banks()?;
        let is_damage = error.cause() == Cause::Corruption;
        if attempts
            >= if is_damage {
                ATTEMPTS_AFTER_DAMAGE
            } else {
                ATTEMPTS
            }
        {
            return Err(error);
        }
        tracing::debug!(target: "bike_fpga", %error, "resetting the board to try again");
        self.board.tally.count(Event::Retry, 1);
        self.session.reset()
    }

    fn on_board(&self) -> usize {
        self.running().map(|running| running.batch.jobs.len()).sum()
    }

    fn running(&self) -> impl Iterator<Item = &Running> {
        self.banks.iter().filter_map(|bank| match bank {
            Bank::Running(running) => Some(running),
            _ => None,
        })
    }
}
