//! A call's place in one board's queue. It runs on the caller's thread, and never blocks.

use std::iter::zip;
use std::mem;
use std::sync::Arc;
use std::task::{Poll, Waker};

use super::Board;
use super::queue::{CallId, KnownAnswer, Outcome, Terms};
use crate::counters::Event;
use crate::job::rest::Rest;
use crate::protocol::message::{Operand, Request};
use crate::protocol::shape::Shape;
use crate::{Error, JobCosts, Kind};

/// A call may have this many banks' worth of jobs packed: the board's two, and the next.
const BANKS_IN_FLIGHT: usize = 3;

/// Dropping it withdraws and wipes the jobs that have no result yet.
pub(crate) struct Ticket {
    board: Arc<Board>,
    id: CallId,
    known_answer: Option<KnownAnswer>,
    /// How many jobs fit in a bank.
    capacity: usize,
    /// Pushed since the last poll.
    unsent: Vec<(usize, Request)>,
    /// Given since the last poll.
    rest: Option<Rest>,
    /// Pushed, and not yet returned by a poll.
    in_flight: usize,
    /// Announced since the last poll.
    expected: usize,
    costs: Option<JobCosts>,
}

impl Ticket {
    /// Opens a call whose jobs are no larger than `shape`.
    pub(crate) fn new(board: Arc<Board>, shape: &Shape, terms: Terms) -> Result<Self, Error> {
        let mut state = board.state();
        state.in_service()?;
        let (id, capacity) = (
            state.queue.open(terms),
            state.capabilities.capacity(shape.slots()),
        );
        drop(state);
        Ok(Self {
            board,
            id,
            known_answer: terms.known_answer,
            capacity: capacity.max(1),
            unsent: Vec::with_capacity(1),
            rest: None,
            in_flight: 0,
            expected: 0,
            costs: None,
        })
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(crate) fn in_flight(&self) -> usize {
        self.in_flight
    }

    /// The most jobs that should be in flight.
    pub(crate) fn window(&self) -> usize {
        BANKS_IN_FLIGHT * self.capacity
    }

    /// Announces jobs, which then count in the board's backlog until their results come.
    pub(crate) fn expect(&mut self, jobs: usize) {
        self.expected += jobs;
    }

    /// Packs a job, which the next poll queues.
    pub(crate) fn push(&mut self, index: usize, shape: Shape, operands: &[Operand<'_>]) {
        self.unsent
            .push((index, self.board.request(shape, operands)));
        self.in_flight += 1;
    }

    /// Makes the outcome of the call's only job, a decoding, the secret that `rest` gives with it.
    pub(crate) fn finish_with(&mut self, rest: Rest) {
        self.rest = Some(rest);
    }

    /// Returns one or more outcomes, in any order, or the fault that has ended the call.
    pub(crate) fn poll(&mut self, waker: &Waker) -> Poll<Result<Vec<Outcome>, Error>> {
        let (board, config) = (&*self.board, &self.board.common.config);
        if board.common.process.has_forked() {
            return Poll::Ready(Err(Error::Forked));
        }
        let mut waker = Some(waker.clone());
        let ((owners, decoded), mut outcomes) = board.change(|state| {
            if let Some(rest) = self.rest.take() {
                state.queue.finish_with(self.id, rest);
            }
            state.queue.expect(self.id, mem::take(&mut self.expected));
            // Out of service, the call has been failed and takes no more jobs.
            if !self.unsent.is_empty() && state.in_service().is_ok() {
                let after = self
                    .known_answer
                    .map(|answer| state.check_if_due(answer, config, board.now()));
                (state.queue).add(
                    self.id,
                    self.unsent.drain(..),
                    after.unwrap_or(0),
                    board.now(),
                );
            }
            if let (None, Some(KnownAnswer::At(kind, level))) = (self.costs, self.known_answer) {
                self.costs = state.costs(config, kind, level);
            }
            let taken = state.queue.take_decoded(self.id);
            let outcomes = match taken.0.is_empty() {
                true => state.queue.collect(self.id, &mut waker),
                false => Ok(Vec::new()),
            };
            outcomes.map(|outcomes| (taken, outcomes))
        })?;
        if !decoded.is_empty() {
            let secrets = zip(owners, Rest::finish_all(decoded));
            outcomes = board.change(|state| {
                // A retired board's results reach no caller, and every call has its fault by now.
                if !state.is_retired() {
                    secrets.for_each(|(owner, secret)| state.queue.hand_back(owner, secret));
                }
                state.queue.collect(self.id, &mut waker)
            })?;
        }
        self.in_flight -= outcomes.len();
        match outcomes.is_empty() {
            true => Poll::Pending,
            false => Poll::Ready(Ok(outcomes)),
        }
    }

    /// Counts jobs that the board has done, and the CPU time saved. The worker counts the trips.
    pub(crate) fn count_done(&self, kind: Kind, jobs: usize) {
        self.board.tally.count(Event::OnBoard(kind), jobs);
        if let Some(JobCosts { cpu, host, .. }) = self.costs.filter(|_| jobs > 0) {
            self.board.tally.cpu_time(cpu.of(jobs), host.variable(jobs));
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        // In a forked child the lock may be held for ever.
        if self.board.common.process.has_forked() {
            return;
        }
        let call = self.board.change(|state| state.queue.withdraw(self.id));
        let cancelled = call.map_or(0, |call| call.unfinished());
        if cancelled > 0 {
            self.board.tally.count(Event::Cancelled, cancelled);
        }
    }
}
