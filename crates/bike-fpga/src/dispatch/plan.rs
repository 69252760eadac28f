//! Asks the boards for their offers, and shares a call's jobs out.

use std::iter::zip;
use std::sync::Arc;

use bike_core::Level;

use super::Dispatcher;
use crate::board::{Board, KnownAnswer, Quote, Terms, Ticket};
use crate::protocol::shape::Shape;
use crate::{Error, JobCosts, Kind, routing};

/// The jobs of a call that one board is to get.
pub(super) struct Portion {
    pub(super) board: Arc<Board>,
    pub(super) jobs: usize,
    pub(super) costs: JobCosts,
}

impl Dispatcher<'_> {
    /// The portions of `jobs` jobs that are no larger than `shape`. The rest are the CPU's. It looks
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
    ) -> Result<Vec<Portion>, Error> {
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
            return outage.or_else(absence).map_or(Ok(Vec::new()), Err);
        }
        let shares = routing::share(config.routing, config.max_backlog, jobs, &offers);
        let portions = zip(boards, zip(offers, shares)).filter(|&(_, (_, jobs))| jobs > 0);
        Ok(Vec::from_iter(portions.map(|(board, (offer, jobs))| {
            Portion {
                board: board.clone(),
                jobs,
                costs: offer.costs,
            }
        })))
    }

    /// Takes a place in the queue for a portion.
    pub(super) fn ticket(self, portion: Portion, shape: &Shape) -> Result<Ticket, Error> {
        let JobCosts {
            kind, level, board, ..
        } = portion.costs;
        // A level's known answer vouches only for the weights that BIKE itself uses.
        let known_answer = match kind == Kind::Multiply && shape.t > level.error_weight() {
            true => KnownAnswer::Product(shape.r),
            false => KnownAnswer::At(kind, level),
        };
        let terms = Terms {
            known_answer: Some(known_answer),
            deadline: self.deadline,
            per_job: board.per_job,
        };
        let mut ticket = Ticket::new(portion.board, shape, terms)?;
        ticket.expect(portion.jobs);
        Ok(ticket)
    }
}
