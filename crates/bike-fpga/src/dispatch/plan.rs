//! Asks the boards for their offers, and shares a call's jobs out.

use std::iter::zip;

use bike_core::Level;

use super::Dispatcher;
use crate::board::{KnownAnswer, Quote, Terms, Ticket};
use crate::counters::Event;
use crate::protocol::shape::Shape;
use crate::routing::{self, Offer};
use crate::{Error, JobCosts, Kind, Setup};

/// One board's part in a call.
pub(super) struct Share {
    pub(super) ticket: Ticket,
    pub(super) costs: JobCosts,
    /// All the jobs that it is to do, and those of them that are not packed yet.
    pub(super) jobs: usize,
    pub(super) unpacked: usize,
}

impl Dispatcher<'_> {
    /// The boards' shares of `jobs` jobs that are no larger than `shape`. The rest are the CPU's. It looks
    /// at nothing but the shape and the number.
    ///
    /// # Errors
    ///
    /// If there are or should be boards for such jobs, but none can be asked now.
    pub(super) fn plan(
        self,
        shape: &Shape,
        level: Level,
        jobs: usize,
    ) -> Result<Vec<Share>, Error> {
        let (members, config) = (self.fleet.members()?, &self.fleet.common.config);
        let (mut boards, mut offers) = (Vec::new(), Vec::new());
        let (mut outage, mut ready) = (None, false);
        for board in &members.boards {
            match board.quote(shape, level, self.deadline) {
                Quote::Unsupported => {}
                Quote::Unavailable(error) => outage = Some(error),
                Quote::Ready(offer) => {
                    ready = true;
                    boards.extend(offer.map(|_| board));
                    offers.extend(offer);
                }
            }
        }
        if !ready {
            let absence = || members.absence().map(|why| Error::NoBoardYet(why.into()));
            outage.or_else(absence).map_or(Ok(()), Err)?;
            if !members.boards.iter().any(|board| board.holds(level))
                && self.tally().count(Event::Unserved(level), jobs) == 0
            {
                let reason = Setup::LevelNotServed(level);
                tracing::warn!(target: "bike_fpga", %reason, "a level runs on the CPU");
            }
            return Ok(Vec::new());
        }
        let counts = routing::share(config.routing, config.max_backlog, jobs, &offers);
        // A level's known answer vouches only for the weights that BIKE itself uses.
        let known_answer = match shape.kind == Kind::Multiply && shape.t > level.error_weight() {
            true => KnownAnswer::Product(shape.r),
            false => KnownAnswer::At(shape.kind, level),
        };
        let mut shares = Vec::with_capacity(boards.len());
        for (board, (Offer { costs, .. }, jobs)) in zip(boards, zip(offers, counts)) {
            if jobs == 0 {
                continue;
            }
            let terms = Terms {
                known_answer: Some(known_answer),
                deadline: self.deadline,
                per_job: costs.board.per_job,
            };
            let mut ticket = Ticket::new(board.clone(), shape, terms)?;
            ticket.expect(jobs);
            shares.push(Share {
                ticket,
                costs,
                jobs,
                unpacked: jobs,
            });
        }
        Ok(shares)
    }
}
