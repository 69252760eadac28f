//! Deadlines, time-outs and retries, and the cause under which each fault is counted.

use std::thread;
use std::time::{Duration, Instant};

use bike_core::Level;
use bike_fpga::internals::Machine;
use bike_fpga::{Cause, Config, Direction, Error, Kind, Setup};
use bike_testkit::fake::LinkFault;
use pollster::block_on;

use crate::host::{Exchange, Host, eventually, poll, start};

const TIMEOUT: Duration = Duration::from_millis(80);

/// A host whose watchdog looks often.
fn impatient() -> Host {
    let mut host = Host::new();
    host.config.timeout = TIMEOUT;
    host
}

#[test]
fn the_default_deadline_follows_from_the_time_out() {
    let mut config = Config::default();
    assert_eq!(config.deadline(), Duration::from_millis(250));
    config.timeout *= 4;
    assert_eq!(config.deadline(), Duration::from_secs(1));
}

#[test]
fn past_the_deadline_ordinary_calls_finish_on_the_cpu_and_strict_ones_wait() {
    let mut host = Host::new();
    host.config.deadline = Some(Duration::from_millis(10));
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    host.hold();
    thread::scope(|scope| {
        let strict = scope.spawn(|| exchange.try_decapsulate(&fpga));
        let blocking = scope.spawn(|| exchange.check_batch(&fpga, 1));
        let mut future = start(exchange.check(&fpga));
        eventually(|| fpga.counters().queue_depth == 3);
        host.machine.advance(Duration::from_millis(9));
        thread::sleep(Duration::from_millis(20));
        assert!(poll(&mut future).is_pending() && !blocking.is_finished());

        host.machine.advance(Duration::from_millis(1));
        block_on(future);
        blocking.join().unwrap();
        // Until the board answers again, later calls do not even wait.
        assert!(poll(&mut Box::pin(exchange.check(&fpga))).is_ready());
        assert_eq!(fpga.counters().fallbacks(Cause::Overdue), 3);

        assert!(!strict.is_finished());
        host.release();
        strict.join().unwrap().unwrap();
    });
    exchange.check_batch(&fpga, 1);
    let counters = fpga.counters();
    assert_eq!(
        (counters.on_board(Kind::Decaps), counters.set_aside),
        (2, 0)
    );
}

#[test]
fn a_large_call_that_keeps_getting_results_has_no_deadline_to_fear() {
    let mut host = Host::new();
    host.config.deadline = Some(Duration::from_millis(10));
    let fpga = host.open();
    let start = host.machine.now();
    Exchange::new(0).check_batch(&fpga, 5000);
    assert!(host.machine.now() - start > Duration::from_millis(100));
    assert_eq!(fpga.counters().on_board(Kind::Decaps), 5000);
}

#[test]
fn a_dead_board_gets_three_attempts() {
    let host = impatient();
    let fpga = host.open();
    host.hold();
    thread::scope(|scope| {
        let call = scope.spawn(|| Exchange::new(0).try_decapsulate(&fpga));
        host.run_clock_until(TIMEOUT / 16, || call.is_finished());
        assert!(matches!(
            call.join().unwrap(),
            Err(Error::Deadline(TIMEOUT))
        ));
    });
    assert_eq!(
        (
            host.batches().len(),
            fpga.counters().fallbacks(Cause::TimeOut)
        ),
        (3, 1)
    );
}

#[test]
fn a_dead_board_is_set_aside_even_if_no_caller_waits_that_long() {
    let host = impatient();
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    host.hold();
    host.run_clock_until(TIMEOUT / 16, || {
        let mut call = Box::pin(exchange.check(&fpga));
        if poll(&mut call).is_pending() {
            thread::sleep(Duration::from_millis(1));
        }
        fpga.counters().set_aside == 1
    });
}

#[test]
fn a_stop_of_the_whole_process_is_held_against_no_board() {
    let host = impatient();
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    // The stop comes while the board computes, and then in the middle of a system call.
    for in_call in [false, true] {
        host.hold();
        let call = start(fpga.try_decapsulate_async(&exchange.key, &exchange.ciphertext));
        eventually(|| host.board().state().busy_banks() == 1);
        host.board().state().is_stuck = in_call;
        for _ in 0..2 {
            thread::sleep(Duration::from_millis(20));
            host.machine.advance(100 * TIMEOUT);
        }
        thread::sleep(Duration::from_millis(20));
        host.board().state().is_stuck = false;
        host.release();
        assert_eq!(block_on(call).unwrap(), exchange.secret);
    }
    assert_eq!((fpga.counters().retries, fpga.counters().set_aside), (0, 0));
}

#[test]
fn a_call_that_does_not_return_holds_up_neither_opening_nor_a_caller_nor_closing() {
    let host = impatient();
    let fpga = host.open();
    host.board().state().is_stuck = true;
    thread::scope(|scope| {
        let calls = scope.spawn(|| {
            let fault = Exchange::new(0).try_decapsulate(&fpga);
            drop(fpga);
            [fault, host.try_open().map(drop)]
        });
        host.run_clock_until(TIMEOUT / 4, || calls.is_finished());
        assert!(matches!(
            calls.join().unwrap(),
            [Err(Error::Stalled(_)), Err(Error::Stalled(_))]
        ));
    });
    // The threads that were left behind release the board when they can.
    host.board().state().is_stuck = false;
    eventually(|| host.board().state().connections == 2 && !host.board().state().is_locked);
}

#[test]
fn each_fault_of_the_link_is_counted_under_its_cause_after_its_attempts() {
    let fail = |error: Error| move || LinkFault::Fail(error.clone());
    let cases: [(Box<dyn Fn() -> LinkFault + Send>, _, _); 6] = [
        (Box::new(|| LinkFault::Flip(130)), Cause::Corruption, 9),
        (
            Box::new(fail(Error::TransferTimedOut(Direction::ToBoard))),
            Cause::TimeOut,
            2,
        ),
        (Box::new(fail(Error::CannotPin)), Cause::Transfer, 2),
        (Box::new(fail(Error::Refused("no"))), Cause::Refusal, 0),
        (Box::new(fail(Error::Offline)), Cause::BoardGone, 0),
        (Box::new(fail(Error::Unplugged)), Cause::BoardGone, 0),
    ];
    for (fault, cause, retries) in cases {
        let host = Host::new();
        let fpga = host.open();
        host.board().state().faults = Box::new(move |_| Some(fault()));
        Exchange::new(0).check_batch(&fpga, 1);
        let counters = fpga.counters();
        assert_eq!(
            (counters.fallbacks(cause), counters.retries),
            (1, retries),
            "{cause}"
        );
        assert_eq!(fpga.outage().unwrap().cause(), cause);
    }
}

#[test]
fn a_board_that_is_too_small_for_every_level_is_named_as_such() {
    let host = Host::new();
    host.board().state().max_r = Level::L1.degree() - 1;
    assert!(matches!(host.try_open(), Err(Error::Setup(Setup::NoLevel))));
}

#[test]
fn a_pause_of_zero_before_a_retry_is_no_spin() {
    let mut host = Host::new();
    host.config.retry_after = Duration::ZERO;
    let fpga = host.open();
    host.board().state().is_lost = true;
    let start = Instant::now();
    Exchange::new(0).check_batch(&fpga, 1);
    eventually(|| host.board().state().connections > 4);
    assert!(start.elapsed() >= Duration::from_millis(10 + 20 + 40 + 80));

    host.board().state().is_lost = false;
    eventually(|| fpga.outage().is_none());
    assert_eq!(fpga.counters().recoveries, 1);
}

#[test]
fn a_board_whose_thread_panics_is_closed_and_leaves_no_caller_waiting() {
    let host = Host::new();
    let fpga = host.open();
    host.board().state().faults = Box::new(|_| panic!("a transport's mistake"));
    assert!(matches!(
        Exchange::new(0).try_decapsulate(&fpga),
        Err(Error::Closed)
    ));
}
