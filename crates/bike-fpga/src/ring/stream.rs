//! Keeps the boards fed from an iterator, and gives the results back in its order.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::iter::Fuse;
use std::task::{Poll, Waker};

use bike_core::ct;
use zeroize::zeroize_bytes;

use super::{BoardRing, Element};
use crate::board::{KnownAnswer, Terms, Ticket};
use crate::counters::Event;
use crate::job::verify::{self, Verdict};
use crate::protocol::message::Operand;
use crate::secret::SecretBytes;
use crate::{Capabilities, Error, Kind};

/// Each input is positions, an element, and a `T` that comes back beside its result.
pub(super) struct Stream<'a, I, D, T> {
    ring: &'a BoardRing<'a>,
    kind: Kind,
    inputs: Fuse<I>,
    /// Taken with the first input.
    tickets: Vec<(Ticket, &'a Capabilities)>,
    /// The inputs whose results have not been given out, and the number of the first.
    window: VecDeque<Entry<D, T>>,
    first: usize,
    has_failed: bool,
}

struct Entry<D, T> {
    element: D,
    companion: T,
    result: Option<Result<Element, Error>>,
}

impl<'a, I, P, D, T> Stream<'a, I, D, T>
where
    I: Iterator<Item = (P, D, T)>,
    P: AsRef<[u32]>,
    D: AsRef<[u8]>,
{
    pub(super) fn new(ring: &'a BoardRing<'a>, kind: Kind, inputs: I) -> Self {
        Self {
            ring,
            kind,
            inputs: inputs.fuse(),
            tickets: Vec::new(),
            window: VecDeque::new(),
            first: 0,
            has_failed: false,
        }
    }

    /// Takes a place in the queue of each board that is in service and runs such jobs.
    fn open(&mut self) -> Result<(), Error> {
        let (ring, r) = (self.ring, self.ring.degree());
        drop(ring.fleet.members()?);
        let terms = Terms {
            // Every inverse is checked.
            known_answer: (self.kind == Kind::Multiply).then_some(KnownAnswer::Product(r)),
            ..Terms::default()
        };
        let mut why_none = Error::Unsupported { kind: self.kind, r };
        for (board, capabilities) in &ring.boards {
            let largest = ring.shape(self.kind, capabilities.max_weight_in(r));
            if capabilities.runs(&largest) {
                match Ticket::new(board.clone(), &largest, terms) {
                    Ok(ticket) => self.tickets.push((ticket, capabilities)),
                    Err(error) => why_none = error,
                }
            }
        }
        if self.tickets.is_empty() {
            Err(why_none)
        } else {
            Ok(())
        }
    }

    /// Reads inputs until the window is full.
    fn top_up(&mut self) -> Result<(), Error> {
        let room = |stream: &Self| {
            stream
                .tickets
                .iter()
                .map(|(ticket, _)| ticket.window())
                .sum()
        };
        while self.window.len() < usize::max(room(self), 1) {
            let Some((positions, element, companion)) = self.inputs.next() else {
                break;
            };
            let opened = if self.tickets.is_empty() {
                self.open()
            } else {
                Ok(())
            };
            let result = match opened {
                Ok(()) => self.send(positions.as_ref(), element.as_ref()).transpose(),
                Err(_) => None,
            };
            self.window.push_back(Entry {
                element,
                companion,
                result,
            });
            opened?;
        }
        Ok(())
    }

    /// Gives a job to the least busy board, or returns its result if it needs none.
    fn send(&mut self, positions: &[u32], element: &[u8]) -> Result<Option<Element>, Error> {
        self.ring.check_length(element)?;
        let (weight, r) = (positions.len(), self.ring.degree());
        let operands = match self.kind {
            Kind::Invert => &[Operand::Bytes(element)][..],
            _ if weight == 0 => return Ok(Some(Element(SecretBytes::zeroed(element.len())))),
            _ => &[Operand::Positions(positions), Operand::Bytes(element)],
        };
        let limit = |board: &Capabilities| board.max_weight_in(r);
        let greatest = self.tickets.iter().map(|(_, board)| limit(board)).max();
        let able = self
            .tickets
            .iter_mut()
            .filter(|(_, board)| weight <= limit(board));
        let (ticket, _) =
            (able.min_by_key(|(ticket, _)| ticket.in_flight())).ok_or(Error::WeightLimit {
                weight,
                limit: greatest.unwrap_or(0),
            })?;
        let index = self.first.wrapping_add(self.window.len());
        ticket.push(index, self.ring.shape(self.kind, weight), operands);
        Ok(None)
    }

    /// Sends what is packed and checks what has come. Ready when the first entry has its result.
    fn poll(&mut self, waker: &Waker) -> Poll<Result<(), Error>> {
        let tally = &self.ring.fleet.common.tally;
        for (ticket, _) in &mut self.tickets {
            while ticket.in_flight() > 0
                && let Poll::Ready(outcomes) = ticket.poll(waker)
            {
                for (index, mut output) in outcomes? {
                    let entry = &mut self.window[index.wrapping_sub(self.first)];
                    if let (Kind::Invert, Ok(inverse)) = (self.kind, &mut output) {
                        match verify::inverse(&self.ring.ring, entry.element.as_ref(), inverse) {
                            Verdict::Right => {}
                            Verdict::NoInverse => zeroize_bytes(inverse),
                            Verdict::Wrong => {
                                let error = Error::WrongResult(Kind::Invert);
                                ticket.board().retire(&error);
                                return Poll::Ready(Err(error));
                            }
                        }
                    }
                    match &output {
                        Ok(_) => ticket.board().tally.count(Event::OnBoard(self.kind), 1),
                        Err(error) => tally.count(Event::Fallback(error.cause()), 1),
                    };
                    entry.result = Some(output.map(Element));
                }
            }
        }
        match self.window.front() {
            Some(Entry { result: None, .. }) => Poll::Pending,
            _ => Poll::Ready(Ok(())),
        }
    }

    /// Ends the stream, and returns the companion of the first input that has not been given out.
    fn fail(&mut self, error: &Error) -> Option<T> {
        let lost = self
            .window
            .iter()
            .filter(|entry| entry.result.is_none())
            .count();
        (self.ring.fleet.common.tally).count(Event::Fallback(error.cause()), lost);
        self.has_failed = true;
        self.tickets.clear();
        self.window.drain(..).next().map(|entry| entry.companion)
    }
}

impl<I, P, D, T> Iterator for Stream<'_, I, D, T>
where
    I: Iterator<Item = (P, D, T)>,
    P: AsRef<[u32]>,
    D: AsRef<[u8]>,
{
    type Item = (T, Result<Element, Error>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let advanced = ct::wipe_stack_after(|| {
            self.top_up()?;
            pollster::block_on(poll_fn(|context| self.poll(context.waker())))
        });
        if let Err(error) = advanced {
            return self.fail(&error).map(|companion| (companion, Err(error)));
        }
        let entry = self.window.pop_front()?;
        self.first = self.first.wrapping_add(1);
        Some((entry.companion, entry.result?))
    }
}
