//! The thread that keeps the time for a board's callers, who have no timers of their own.
//!
//! It ends the calls that are past their deadline, and sets the board aside if the worker is stuck:
//! a kernel driver has no time-out for each call, and its own may be ten seconds or for ever. It
//! sleeps while the worker does.

use std::sync::PoisonError;
use std::thread;
use std::time::Duration;

use super::{Activity, Board, State};
use crate::Error;
use crate::machine::RunningClock;

/// It looks this often within a deadline, so a call ends at most an eighth late.
const LOOKS: u32 = 8;
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

pub(super) fn run(board: &Board) {
    board.state().threads.push(thread::current().id());
    let config = &board.common.config;
    let pause =
        (config.deadline().min(config.timeout) / LOOKS).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    let mut clock = RunningClock::new(board.now(), config.timeout);
    // The system call that the worker was last seen in, and since when.
    let mut watched = (None, Duration::ZERO);
    while wait(board, pause) {
        let (call, running) = (board.heartbeat.current_call(), clock.read(board.now()));
        if call != watched.0 {
            watched = (call, running);
        }
        let patience = board.heartbeat.timeout().saturating_mul(2);
        let stuck = call.is_some() && running - watched.1 > patience;
        if stuck {
            board.set_aside(&Error::Stalled(patience));
        }
        let was_stuck = board.change(|state| {
            let missed = state.queue.fail_overdue(board.now());
            state.late |= missed && state.activity == Activity::Working;
            std::mem::replace(&mut state.stuck, stuck)
        });
        if stuck && !was_stuck {
            board.changed.notify_all();
        }
    }
}

/// Waits for the next look, and says whether there is still anything to watch.
fn wait(board: &Board, pause: Duration) -> bool {
    let is_over =
        |state: &State| state.activity == Activity::Ended || (state.closed && state.stuck);
    let state = board.changed.wait_while(board.state(), |state| {
        state.watchdog_sleeps = state.activity != Activity::Working && !is_over(state);
        state.watchdog_sleeps
    });
    let state = state.unwrap_or_else(PoisonError::into_inner);
    let paused = (board.changed).wait_timeout_while(state, pause, |state| !is_over(state));
    !is_over(&paused.unwrap_or_else(PoisonError::into_inner).0)
}
