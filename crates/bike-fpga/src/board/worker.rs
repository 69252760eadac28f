//! A board's own thread: the only one that touches the device, from opening it to closing it.
//!
//! So callers' jobs meet in one queue and share batches, no caller is held by a system call that
//! does not return, and none pays for trying a faulty board again.

use std::sync::PoisonError;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use bike_core::ct;

use super::pipeline::{Pipeline, TEMPERATURE_EVERY};
use super::queue::Chore;
use super::self_test::SelfTest;
use super::{Activity, Board, State, link_times};
use crate::counters::Event;
use crate::device::session::Session;
use crate::transport::{Connector, Transport};
use crate::{Error, Routing};

/// A faulty board's rest grows to at most this many times the first.
const LONGEST_REST: u32 = 1024;

/// A board that another process has is asked for at least this often. Asking does not disturb it.
const WHILE_BUSY: Duration = Duration::from_millis(200);

/// Where CPU time counts for more than latency, the thread lets jobs gather for this long before it
/// goes idle. To be woken for each, and to make a trip for each, costs more than the job does.
const GATHER: Duration = Duration::from_micros(50);
/// It waits this much longer for each decoding that the callers have yet to finish, which takes
/// them longer than that. They are behind the board then, so no job would end sooner for a trip now.
const GATHER_PER_DECODING: Duration = Duration::from_micros(4);
/// Futures that nobody polls must not hold the others up for longer than this many would.
const MOST_DECODINGS_AWAITED: usize = 64;

/// Returns when the handle is closed or the board is retired.
pub(super) fn run(board: &Board, connector: Box<dyn Connector>) {
    let _end = End(board);
    board.state().threads.push(thread::current().id());
    let first_rest = board.common.config.first_pause();
    let mut rest = first_rest;
    loop {
        match attempt(board, &*connector) {
            Attempt::Busy => rest = first_rest.min(WHILE_BUSY),
            Attempt::Absent => rest = first_rest,
            Attempt::Served(time) if time > rest => rest = first_rest,
            Attempt::Served(_) | Attempt::Failed => {}
        }
        if wait_out(board, rest).is_err() {
            // It may still hold a card whose link is down.
            return board.heartbeat.during(|| drop(connector));
        }
        rest = rest
            .saturating_mul(2)
            .min(first_rest.saturating_mul(LONGEST_REST));
    }
}

enum Attempt {
    Busy,
    /// The board is not there yet, which is no fault of its own.
    Absent,
    Failed,
    /// It was in service for this long.
    Served(Duration),
}

/// Opens the board, and serves it for as long as that goes well.
fn attempt(board: &Board, connector: &dyn Connector) -> Attempt {
    let Some(seat) = Seat::take(&board.common.seats) else {
        board.announce(|state| state.turn_away(None));
        return Attempt::Absent;
    };
    let (error, attempt) = match board.heartbeat.during(|| connector.connect()) {
        Ok(transport) => match serve(board, transport) {
            Ok(time) => return Attempt::Served(time),
            Err(error) => (error, Attempt::Failed),
        },
        Err(error @ Error::Busy) => (error, Attempt::Busy),
        Err(error) if !board.is_admitted() => (error, Attempt::Absent),
        Err(error) => (error, Attempt::Failed),
    };
    drop(seat);
    tracing::debug!(target: "bike_fpga", board = board.name, %error, "board did not open");
    if matches!(error, Error::WrongResult(_)) {
        board.retire(&error);
    }
    board.announce(|state| state.turn_away(Some(error)));
    attempt
}

/// Returns the board's time in service, once it is set aside or the handle is closed.
fn serve(board: &Board, transport: Box<dyn Transport>) -> Result<Duration, Error> {
    let common = &board.common;
    let session = Session::open(transport, board.heartbeat.clone(), common.machine.clone())?;
    board.tally.export();
    let (mut pipeline, mut self_test) = (Pipeline::new(session, board), SelfTest::new(board));
    let costs = self_test.admit(&mut pipeline)?;
    pipeline.read_temperature()?;
    board.heartbeat.set_open(true);
    let (capabilities, start) = (pipeline.session().capabilities().clone(), board.now());
    board.announce(|state| {
        let is_back = state.admitted;
        let admitted = state.admit(capabilities, costs, start);
        admitted.map(|()| board.tally.count(Event::Recovery, is_back.into()))
    })?;
    tracing::info!(target: "bike_fpga", board = board.name, "board in service");

    while let Ok(work) = wait_for_work(board) {
        let done = match work {
            Work::Chore(Chore::Check(answer)) => {
                (self_test.run(&mut pipeline, answer)).map(|costs| {
                    finish_chore(board, |state| costs.map(|costs| state.set_measured(costs)))
                })
            }
            Work::Chore(Chore::MeasureLink) => {
                link_times::measure(pipeline.session(), || board.is_open())
                    .map(|times| finish_chore(board, |state| state.link_times = Some(times)))
            }
            Work::Temperature => pipeline.read_temperature(),
            Work::Jobs => Ok(()),
        };
        match done.and_then(|()| ct::wipe_stack_after(|| pipeline.run(board))) {
            Err(error @ Error::WrongResult(_)) => board.retire(&error),
            Err(error) => board.set_aside(&error),
            Ok(()) if matches!(common.config.routing, Routing::SaveCpu) => gather(board),
            Ok(()) => {}
        }
    }
    Ok(board.now().saturating_sub(start))
}

fn gather(board: &Board) {
    let decodings = board.state().queue.unfinished_decodings();
    thread::sleep(GATHER + GATHER_PER_DECODING * decodings.min(MOST_DECODINGS_AWAITED) as u32);
}

enum Work {
    Chore(Chore),
    Jobs,
    /// Reading it also shows whether an idle card is still there.
    Temperature,
}

/// Fails when the board leaves service.
fn wait_for_work(board: &Board) -> Result<Work, Error> {
    let mut state = board.state();
    loop {
        state.in_service()?;
        let chore = state.queue.next_chore();
        if chore.is_some() || state.queue.has_batch() {
            return Ok(chore.map_or(Work::Jobs, Work::Chore));
        }
        (state.activity, state.late) = (Activity::Idle, false);
        let limit = state.celsius.map_or(Duration::MAX, |_| TEMPERATURE_EVERY);
        let waited;
        (state, waited) =
            (board.work.wait_timeout(state, limit)).unwrap_or_else(PoisonError::into_inner);
        if state.activity == Activity::Idle {
            board.set_activity(state, Activity::Working);
            if waited.timed_out() {
                return Ok(Work::Temperature);
            }
            state = board.state();
        }
    }
}

fn finish_chore<T>(board: &Board, record: impl FnOnce(&mut State) -> T) {
    board.announce(|state| {
        if state.in_service().is_ok() {
            record(state);
            state.queue.finish_chore();
            state.late = false;
        }
    });
}

/// Sleeps for `rest`, unless the board is or gets closed or retired.
fn wait_out(board: &Board, rest: Duration) -> Result<(), Error> {
    let mut state = board.state();
    (state.activity, state.stuck) = (Activity::Resting, false);
    let rested = (board.work).wait_timeout_while(state, rest, |state| !state.is_over());
    let (state, _) = rested.unwrap_or_else(PoisonError::into_inner);
    board.set_activity(state, Activity::Working);
    board.is_open()
}

/// The right to hold one board, of which a handle has `max_boards`.
struct Seat<'a>(&'a AtomicUsize);

impl<'a> Seat<'a> {
    fn take(seats: &'a AtomicUsize) -> Option<Self> {
        let taken = seats.try_update(SeqCst, SeqCst, |free| free.checked_sub(1));
        taken.ok().map(|_| Self(seats))
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.0.fetch_add(1, SeqCst);
    }
}

/// Leaves no caller waiting, even if the thread panics.
struct End<'a>(&'a Board);

impl Drop for End<'_> {
    fn drop(&mut self) {
        self.0.set_aside(&Error::Closed);
        self.0.set_activity(self.0.state(), Activity::Ended);
    }
}
