//! The calls that wait for one board, and whose turn it is. No I/O, no lock and no clock.
//!
//! Calls take turns job by job, so a single call joins the very next batch however large another
//! is. A job's bytes stay here until its result comes, so that withdrawing a call wipes them.

mod decoded;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem;
use std::task::Waker;
use std::time::Duration;

use bike_core::{Level, Parameters};

use crate::job::rest::Rest;
use crate::protocol::LINE_BYTES;
use crate::protocol::message::{Receipt, Request};
use crate::protocol::shape::{Lines, Shape};
use crate::secret::SecretBytes;
use crate::{Capabilities, Error, Kind};

/// A refill keeps to one bank until this many batches in a row have had no other call's job.
const BATCHES_OF_COURTESY: u64 = 8;

/// Names a call. None is used twice, so a late result cannot reach another call.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CallId(u64);

/// A job's place in its call, beside its output or its error.
pub(crate) type Outcome = (usize, Result<SecretBytes, Error>);

/// A job whose result the host knows, and which vouches for others like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KnownAnswer {
    At(Kind, Level),
    /// A product in the ring of this degree, at the greatest weight that the board takes.
    Product(usize),
}

/// Work that needs the board to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    Check(KnownAnswer),
    MeasureLink,
}

/// How a call wants to be served.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    /// What the board must pass before it gets the call's jobs.
    pub(crate) known_answer: Option<KnownAnswer>,
    /// How long the call waits for its next result.
    pub(crate) deadline: Option<Duration>,
    /// What each job adds to the board's backlog.
    pub(crate) per_job: Duration,
}

struct QueuedJob {
    request: Request,
    index: usize,
    queued_at: Duration,
    attempts: usize,
}

/// Drop it outside the board's lock: dropping its waker may run anybody's code.
#[derive(Default)]
pub(super) struct Call {
    terms: Terms,
    /// Those on the board, and then those that wait.
    jobs: VecDeque<QueuedJob>,
    on_board: usize,
    /// Its part of the queue's `claimed`.
    claimed: usize,
    outcomes: Vec<Outcome>,
    /// While this is here, its outcome is a decoding that has yet to become a secret.
    rest: Option<Rest>,
    fault: Option<Error>,
    waker: Option<Waker>,
    /// Its jobs wait until this many chores are done.
    after_chores: u64,
    /// When it last got a result, or began to wait for one.
    since: Duration,
    /// Its part of the backlog, which includes jobs that it has yet to add.
    backlog: Duration,
    /// Whether it is among the turns, or held back from them.
    has_turn: bool,
    /// It makes many keys, as a pool does ahead of their use. Each takes far longer than a decoding.
    is_refill: bool,
    /// The last batch that it had jobs in, and how many.
    in_batch: (u64, usize),
}

impl Call {
    pub(super) fn unfinished(&self) -> usize {
        self.jobs.len()
    }
}

/// A job on its way, without its secrets.
pub(super) struct SentJob {
    call: CallId,
    index: usize,
    pub(super) receipt: Receipt,
    /// How long it was in the queue, unless it has been sent before.
    pub(super) waited: Option<Duration>,
}

/// The jobs of one trip.
pub(super) struct Batch {
    pub(super) jobs: Vec<SentJob>,
    pub(super) slots: Lines,
}

#[derive(Default)]
pub(super) struct Queue {
    calls: BTreeMap<CallId, Box<Call>>,
    /// The calls that may have jobs to send, in the order of their turns.
    turns: VecDeque<CallId>,
    /// Those whose turn came while they waited for a chore.
    held: Vec<CallId>,
    /// Those that have a `rest`, and the decoding for it.
    decoded: BTreeSet<(Parameters, CallId)>,
    calls_opened: u64,
    batches: u64,
    /// Up to this batch, a refill leaves a bank to the other calls.
    courtesy_until: u64,
    depth: usize,
    /// The jobs between [`Self::claim`] and [`Self::finish`], which `depth` has left out.
    claimed: usize,
    backlog: Duration,
    chores: VecDeque<Chore>,
    chores_done: u64,
    /// One batch may leave between two chores, so that chores cannot starve jobs.
    may_overtake: bool,
    /// To be woken once the board's lock is released.
    woken: Vec<Waker>,
}

/// What callers use.
impl Queue {
    pub(super) fn open(&mut self, terms: Terms) -> CallId {
        self.calls_opened += 1;
        let id = CallId(self.calls_opened);
        self.calls.insert(
            id,
            Box::new(Call {
                terms,
                ..Call::default()
            }),
        );
        id
    }

    /// Counts jobs in the backlog before they are added.
    pub(super) fn expect(&mut self, id: CallId, jobs: usize) {
        if let Some(call) = self.calls.get_mut(&id).filter(|call| call.fault.is_none()) {
            // A model may call a cost endless.
            let per_job = call.terms.per_job.min(Duration::from_secs(3600));
            let work = per_job.saturating_mul(jobs.try_into().unwrap_or(u32::MAX));
            call.backlog += work;
            self.backlog += work;
        }
    }

    /// Adds jobs to a call. They are held back until `after_chores` chores are done.
    pub(super) fn add(
        &mut self,
        id: CallId,
        jobs: impl ExactSizeIterator<Item = (usize, Request)>,
        after_chores: u64,
        now: Duration,
    ) {
        let Some(call) = self.calls.get_mut(&id).filter(|call| call.fault.is_none()) else {
            return;
        };
        if call.jobs.is_empty() {
            call.since = now;
        }
        call.after_chores = after_chores;
        self.depth += jobs.len();
        // Most calls have one job, and the board's thread should not have to make room for its outcome.
        call.jobs.reserve_exact(jobs.len());
        call.outcomes.reserve_exact(jobs.len());
        call.jobs.extend(jobs.map(|(index, request)| QueuedJob {
            request,
            index,
            queued_at: now,
            attempts: 0,
        }));
        let makes_key = |job: &QueuedJob| {
            [Kind::Keygen, Kind::PublicKey, Kind::Invert].contains(&job.request.shape().kind)
        };
        call.is_refill |= call.jobs.get(1).is_some_and(makes_key);
        if !mem::replace(&mut call.has_turn, true) {
            self.turns.push_back(id);
        }
    }

    /// Takes what a call has got so far. If that is nothing, `waker` is woken when it changes, and
    /// trades places with the one before.
    pub(super) fn collect(
        &mut self,
        id: CallId,
        waker: &mut Option<Waker>,
    ) -> Result<Vec<Outcome>, Error> {
        let call = self.calls.get_mut(&id).ok_or(Error::Closed)?;
        if call.outcomes.is_empty() {
            call.fault.clone().map_or(Ok(()), Err)?;
            mem::swap(&mut call.waker, waker);
            return Ok(Vec::new());
        }
        Ok(mem::take(&mut call.outcomes))
    }

    /// Ends a call. Results that still come for it are wiped.
    pub(super) fn withdraw(&mut self, id: CallId) -> Option<Box<Call>> {
        let call = self.calls.remove(&id)?;
        if let Some(rest) = &call.rest {
            self.decoded.remove(&(rest.set, id));
        }
        self.depth -= call.jobs.len();
        self.claimed -= call.claimed;
        self.backlog -= call.backlog;
        // Its turn lapses when it comes up, but a board that takes nothing would let them pile up.
        if self.turns.len() + self.held.len() > 2 * self.calls.len() {
            self.held.retain(|id| self.calls.contains_key(id));
            self.turns.retain(|id| self.calls.contains_key(id));
        }
        Some(call)
    }

    /// Queues a chore, and returns how many will be done once it is.
    pub(super) fn ask(&mut self, chore: Chore) -> u64 {
        self.chores.push_back(chore);
        self.chores_done + self.chores.len() as u64
    }

    pub(super) fn chores_done(&self) -> u64 {
        self.chores_done
    }

    /// The jobs that wait or are on the board.
    pub(super) fn depth(&self) -> usize {
        self.depth + self.claimed
    }

    /// The expected time of the jobs that callers wait for.
    pub(super) fn backlog(&self) -> Duration {
        self.backlog
    }

    pub(super) fn take_woken(&mut self) -> Vec<Waker> {
        mem::take(&mut self.woken)
    }

    /// Fails every call, and drops the chores.
    pub(super) fn fail_all(&mut self, error: &Error) {
        self.fail(|_| Some(error.clone()));
        self.turns.clear();
        self.held.clear();
        // The board is out of service, so their outcomes will not come.
        self.claimed = 0;
        self.calls.values_mut().for_each(|call| call.claimed = 0);
        self.chores_done += mem::take(&mut self.chores).len() as u64;
    }

    /// Wipes the results that their calls have not collected.
    pub(super) fn discard_outcomes(&mut self) {
        (self.calls.values_mut()).for_each(|call| call.outcomes.clear());
        self.decoded.clear();
    }

    /// Fails the calls that are past their deadline, and says whether there were any.
    pub(super) fn fail_overdue(&mut self, now: Duration) -> bool {
        self.fail(|call| {
            let deadline = call.terms.deadline.filter(|_| !call.jobs.is_empty())?;
            (now.saturating_sub(call.since) >= deadline).then_some(Error::Overdue(deadline))
        })
    }

    fn fail(&mut self, verdict: impl Fn(&Call) -> Option<Error>) -> bool {
        let mut any = false;
        for call in self.calls.values_mut().filter(|call| call.fault.is_none()) {
            let Some(error) = verdict(call) else {
                continue;
            };
            self.depth -= mem::take(&mut call.jobs).len();
            self.backlog -= mem::take(&mut call.backlog);
            (call.on_board, call.fault, any) = (0, Some(error), true);
            self.woken.extend(call.waker.take());
        }
        any
    }
}

/// What the board's thread uses.
impl Queue {
    /// The chore to do now. It stays queued until [`Self::finish_chore`].
    pub(super) fn next_chore(&self) -> Option<Chore> {
        self.chores.front().copied()
    }

    pub(super) fn finish_chore(&mut self) {
        self.chores_done += u64::from(self.chores.pop_front().is_some());
        self.may_overtake = true;
        let held = mem::take(&mut self.held);
        self.go_first(held);
    }

    fn go_first(&mut self, calls: Vec<CallId>) {
        (calls.into_iter().rev()).for_each(|id| self.turns.push_front(id));
    }

    /// The first call that has a job ready. Those before it leave the turns, so that none is looked
    /// at twice however often this is asked.
    fn next_turn(&mut self) -> Option<CallId> {
        loop {
            let id = *self.turns.front()?;
            match self.calls.get_mut(&id) {
                Some(call) if call.on_board == call.jobs.len() => call.has_turn = false,
                Some(call) if call.after_chores > self.chores_done => self.held.push(id),
                Some(_) => return Some(id),
                None => {}
            }
            self.turns.pop_front();
        }
    }

    /// Whether jobs are ready to leave.
    pub(super) fn has_batch(&mut self) -> bool {
        (self.chores.is_empty() || self.may_overtake) && self.next_turn().is_some()
    }

    /// Fills a bank with one job from each call in turn, and with at most `share` jobs from any one.
    /// Returns the batch beside its bytes.
    ///
    /// A batch's results come together, so refills travel apart from all other calls.
    pub(super) fn take(
        &mut self,
        board: &Capabilities,
        share: impl Fn(&Shape) -> usize,
        now: Duration,
    ) -> Option<(Batch, SecretBytes)> {
        if !self.has_batch() {
            return None;
        }
        let number = self.batches + 1;
        let room = self.depth.min(board.capacity(Lines { job: 1, result: 1 }));
        let (mut jobs, mut slots) = (Vec::with_capacity(room), Lines::default());
        let (mut places, mut passed_over, mut of_refills) =
            (Vec::with_capacity(room), Vec::new(), None);
        while let Some(id) = self.next_turn() {
            self.turns.pop_front();
            let call = self.calls.get_mut(&id).expect("it has the turn");
            let job = &mut call.jobs[call.on_board];
            let shape = job.request.shape();
            let taken = if call.in_batch.0 == number {
                call.in_batch.1
            } else {
                0
            };
            let has_enough = match taken {
                0 => call.is_refill && call.on_board > 0 && number <= self.courtesy_until,
                _ => taken >= share(shape),
            };
            if has_enough || *of_refills.get_or_insert(call.is_refill) != call.is_refill {
                passed_over.push(id);
                continue;
            }
            let wider = slots.max(shape.slots());
            if !jobs.is_empty() && jobs.len() >= board.capacity(wider) {
                self.turns.push_front(id);
                break;
            }
            slots = wider;
            jobs.push(SentJob {
                call: id,
                index: job.index,
                receipt: job.request.receipt(),
                waited: (job.attempts == 0).then(|| now.saturating_sub(job.queued_at)),
            });
            places.push(call.on_board);
            job.attempts += 1;
            call.on_board += 1;
            call.in_batch = (number, taken + 1);
            call.has_turn = call.on_board < call.jobs.len();
            self.turns.extend(call.has_turn.then_some(id));
        }
        self.go_first(passed_over);
        if !of_refills? {
            self.courtesy_until = number + BATCHES_OF_COURTESY;
        }
        (self.batches, self.may_overtake) = (number, false);

        let slot_bytes = slots.job * LINE_BYTES;
        let mut block = SecretBytes::with_room(jobs.len() * slot_bytes);
        for (job, place) in jobs.iter().zip(places) {
            let end = block.len() + slot_bytes;
            block.extend(self.calls[&job.call].jobs[place].request.bytes());
            block.pad_to(end);
        }
        Some((Batch { jobs, slots }, block))
    }

    /// Takes out a job that has come back, if its call still wants it. The call's deadline starts
    /// again at `progress`.
    pub(super) fn claim(&mut self, job: &SentJob, progress: Option<Duration>) -> Option<Request> {
        let call = self.calls.get_mut(&job.call)?;
        let mut on_board = call.jobs.iter().take(call.on_board);
        let place = on_board.position(|queued| queued.index == job.index)?;
        (call.on_board, call.claimed) = (call.on_board - 1, call.claimed + 1);
        call.since = progress.unwrap_or(call.since);
        let work = call.terms.per_job.min(call.backlog);
        call.backlog -= work;
        self.backlog -= work;
        (self.depth, self.claimed) = (self.depth - 1, self.claimed + 1);
        call.jobs.remove(place).map(|queued| queued.request)
    }

    /// Hands a claimed job's outcome to its call, or wipes it if that has been withdrawn meanwhile.
    pub(super) fn finish(&mut self, job: &SentJob, output: Result<SecretBytes, Error>) {
        let Some(call) = self.calls.get_mut(&job.call) else {
            return;
        };
        (self.claimed, call.claimed) = (self.claimed - 1, call.claimed - 1);
        if let (Some(rest), Ok(_)) = (&call.rest, &output) {
            self.decoded.insert((rest.set, job.call));
        }
        call.outcomes.push((job.index, output));
        self.woken.extend(call.waker.take());
    }

    /// Takes back the jobs that are on the board, to go out first. Returns how often the one that
    /// was tried most has been sent.
    pub(super) fn recall(&mut self) -> usize {
        let mut attempts = 0;
        for (&id, call) in self.calls.iter_mut().rev() {
            let recalled = call.jobs.iter().take(mem::take(&mut call.on_board));
            if let Some(most) = recalled.map(|job| job.attempts).max() {
                attempts = attempts.max(most);
                if !mem::replace(&mut call.has_turn, true) {
                    self.turns.push_front(id);
                }
            }
        }
        attempts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::message::Operand;

    #[test]
    fn calls_that_wait_for_a_known_answer_are_not_looked_at_again_and_keep_their_order() {
        let mut queue = Queue::default();
        queue.ask(Chore::MeasureLink);
        queue.finish_chore();
        let after = queue.ask(Chore::Check(KnownAnswer::At(Kind::Keygen, Level::L1)));
        let calls = Vec::from_iter((0..100).map(|tag| {
            let id = queue.open(Terms::default());
            let shape = Shape::new(Kind::Keygen, Level::L1);
            let request = Request::new(shape, tag, &[Operand::Bytes(&[0; 32])]);
            queue.add(id, [(0, request)].into_iter(), after, Duration::ZERO);
            assert!(!queue.has_batch() && queue.turns.is_empty());
            id
        }));
        queue.finish_chore();
        assert!(queue.has_batch() && queue.turns == calls);
    }
}
