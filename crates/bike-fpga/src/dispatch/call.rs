//! A call's jobs of one kind, however many they are.
//!
//! The boards take jobs from the front, a few banks' worth at a time, so the memory in flight does
//! not grow with the call. The calling thread does the CPU's share from the back, in pieces, and
//! feeds the boards in between.

use std::future::poll_fn;
use std::ops::Range;
use std::sync::Arc;
use std::task::{Poll, Waker};

use bike_core::accelerator::Fault;
use bike_core::{Backend, Parameters, ct};
use zeroize::zeroize_bytes;

use super::Dispatcher;
use super::plan::Share;
use crate::board::Board;
use crate::counters::{Event, Tally};
use crate::job::Job;
use crate::protocol::shape::Shape;
use crate::{Error, Routing};

impl<'a> Dispatcher<'a> {
    /// Does the jobs where the routing says. After a fault their outputs are all zero.
    pub(crate) async fn run<J: Job>(self, set: Parameters, jobs: &mut [J]) -> Result<(), Fault> {
        let Some(shape) = jobs
            .iter()
            .map(|job| job.shape(set))
            .max_by_key(|shape| shape.t)
        else {
            return Ok(());
        };
        let shares = match self.plan(&shape, set.level, jobs.len()) {
            Ok(shares) if shares.is_empty() => return self.on_cpu(set, jobs),
            Ok(shares) => shares,
            Err(why) if self.sends_all() || matches!(why, Error::Forked) => {
                return Err(self.give_up(&shape, jobs.len(), jobs, why));
            }
            Err(why) => {
                self.tally().count(Event::Fallback(why.cause()), jobs.len());
                return J::run_on(self.cpu(), set, jobs);
            }
        };
        let mut call = Call {
            dispatcher: self,
            set,
            shape,
            untouched: 0..jobs.len(),
            offloaded: shares.iter().map(|share| share.jobs).sum(),
            shares,
            jobs,
        };
        let ran = poll_fn(|context| call.poll(context.waker())).await;
        call.end(ran)
    }

    /// Does jobs that are left to the CPU.
    pub(super) fn on_cpu<J: Job>(self, set: Parameters, jobs: &mut [J]) -> Result<(), Fault> {
        self.tally()
            .count(Event::OnCpu(J::kind(set.spec)), jobs.len());
        J::run_on(self.cpu(), set, jobs)
    }

    /// Gives a job its board's output, if that passes the host's check.
    fn accept<J: Job>(
        self,
        board: &Board,
        set: Parameters,
        job: &mut J,
        output: &[u8],
    ) -> Result<(), Error> {
        job.store(output);
        if (job.verdict(set.level)).unwrap_or_else(|| !self.sends_all() || agrees(set, job, output))
        {
            return Ok(());
        }
        // A difference may show whether a ciphertext was good, so it must be the last.
        let error = Error::WrongResult(J::kind(set.spec));
        board.retire(&error);
        Err(error)
    }

    /// Counts the `offloaded` jobs that got no result, and wipes what results have been written.
    fn give_up<J: Job>(
        self,
        shape: &Shape,
        offloaded: usize,
        jobs: &mut [J],
        error: Error,
    ) -> Fault {
        if !matches!(error, Error::Forked) {
            tracing::debug!(target: "bike_fpga", kind = %shape.kind, jobs = offloaded, %error, "jobs failed on a board");
        }
        self.tally()
            .count(Event::Fallback(error.cause()), offloaded);
        wipe_outputs(jobs);
        Fault::from_error(error)
    }

    pub(super) fn tally(self) -> &'a Tally {
        &self.fleet.common.tally
    }
}

/// Replaces a job's result by the CPU's, and compares that with a board's `output`.
fn agrees<J: Job>(set: Parameters, job: &mut J, mut output: &[u8]) -> bool {
    J::run_on(&Backend::detect(), set, std::slice::from_mut(job)).expect("the CPU has no faults");
    let equal = job
        .outputs()
        .into_iter()
        .map(|ours| ct::equal(ours, output.split_off(..ours.len()).expect("it was stored")));
    let all = equal.fold(1, |all, equal| all & equal.unwrap_u8());
    // A sound board agrees on every input, good and bad ciphertexts alike.
    ct::declassify(ct::equal(&[all], &[1]))
}

pub(super) fn wipe_outputs<J: Job>(jobs: &mut [J]) {
    jobs.iter_mut().flat_map(J::outputs).for_each(zeroize_bytes);
}

struct Call<'a, J> {
    dispatcher: Dispatcher<'a>,
    set: Parameters,
    /// That of the largest job.
    shape: Shape,
    jobs: &'a mut [J],
    shares: Vec<Share>,
    /// The jobs that neither side has started.
    untouched: Range<usize>,
    offloaded: usize,
}

impl<J: Job> Call<'_, J> {
    /// Adds each share to the one that its board has already, if any.
    fn assign(&mut self, shares: Vec<Share>) {
        for new in shares {
            self.offloaded += new.jobs;
            let is_same = |old: &&mut Share| Arc::ptr_eq(old.ticket.board(), new.ticket.board());
            if let Some(old) = self.shares.iter_mut().find(is_same) {
                old.ticket.expect(new.jobs);
                old.jobs += new.jobs;
                old.unpacked += new.jobs;
            } else {
                self.shares.push(new);
            }
        }
    }

    /// The jobs that are left for the CPU.
    fn for_cpu(&self) -> usize {
        let unpacked = self.shares.iter().map(|share| share.unpacked);
        self.untouched.len() - unpacked.sum::<usize>()
    }

    fn poll(&mut self, waker: &Waker) -> Poll<Result<(), Error>> {
        loop {
            self.exchange(waker)?;
            if self.for_cpu() == 0 {
                let is_done = |share: &Share| share.ticket.in_flight() == 0;
                return match self.shares.iter().all(is_done) {
                    true => Poll::Ready(Ok(())),
                    false => Poll::Pending,
                };
            }
            self.work_on_cpu();
        }
    }

    /// Takes the results that have come, and fills the room that they leave.
    fn exchange(&mut self, waker: &Waker) -> Result<(), Error> {
        for Share {
            ticket, unpacked, ..
        } in &mut self.shares
        {
            while ticket.in_flight() + *unpacked > 0 {
                let count = (ticket.window() - ticket.in_flight()).min(*unpacked);
                for index in self.untouched.by_ref().take(count) {
                    let job = &self.jobs[index];
                    ticket.push(index, job.shape(self.set), &job.operands(self.set.spec));
                    if let Some(rest) = job.rest(self.set) {
                        ticket.finish_with(rest);
                    }
                }
                *unpacked -= count;
                let Poll::Ready(outcomes) = ticket.poll(waker) else {
                    break;
                };
                for (index, output) in outcomes? {
                    self.dispatcher.accept(
                        ticket.board(),
                        self.set,
                        &mut self.jobs[index],
                        &output?,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Does as many of the CPU's jobs as take about as long as a bank of the fastest board.
    fn work_on_cpu(&mut self) {
        let saves_cpu = matches!(
            self.dispatcher.fleet.common.config.routing,
            Routing::SaveCpu
        );
        let pieces = self
            .shares
            .iter()
            .filter(|share| saves_cpu || share.unpacked > 0)
            .map(|share| {
                let bank = share
                    .costs
                    .board
                    .variable(share.ticket.capacity().min(share.jobs));
                share.costs.cpu.jobs_in(bank).max(1)
            });
        let count = pieces.fold(self.for_cpu(), usize::min);
        self.untouched.end -= count;
        let jobs = &mut self.jobs[self.untouched.end..][..count];
        (self.dispatcher.on_cpu(self.set, jobs)).expect("the CPU has no faults");

        // What overflowed may fit by now.
        if saves_cpu && self.for_cpu() > 0 {
            let shares = self
                .dispatcher
                .plan(&self.shape, self.set.level, self.for_cpu());
            self.assign(shares.unwrap_or_default());
        }
    }

    fn end(self, ran: Result<(), Error>) -> Result<(), Fault> {
        if let Err(error) = ran {
            // This cancels the call's jobs on the other boards.
            drop(self.shares);
            return Err(self
                .dispatcher
                .give_up(&self.shape, self.offloaded, self.jobs, error));
        }
        for Share { ticket, jobs, .. } in &self.shares {
            ticket.count_done(self.shape.kind, *jobs);
        }
        Ok(())
    }
}
