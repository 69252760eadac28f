//! Queues are fair and bounded.

use std::thread;
use std::time::Duration;

use bike_core::{Bike1, Handle, Level};
use bike_fpga::{Cause, Kind};
use bike_testkit::Repeat;
use bike_testkit::fake::Lie;
use pollster::block_on;

use crate::host::{Exchange, Host, eventually, start};

#[test]
fn a_single_call_joins_the_next_batch_however_large_another_call_is() {
    let host = Host::new();
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    let bank = fpga.boards()[0]
        .capabilities
        .batch_size(Kind::Decaps, Level::L1);
    host.hold();
    thread::scope(|scope| {
        scope.spawn(|| exchange.check_batch(&fpga, 1000));
        eventually(|| host.board().state().busy_banks() == 2);
        assert_eq!(
            fpga.counters().queue_depth,
            3 * bank as u64,
            "no more of it is packed"
        );
        let single = start(
            fpga.try_encapsulate_with_rng_async(&exchange.public, &mut Repeat(&exchange.seed)),
        );
        host.board().state().may_finish = 3;
        assert_eq!(block_on(single).unwrap().1, exchange.secret);
        host.release();
    });
    assert!(host.batches()[2].contains(&Kind::Encaps));
    assert_eq!(fpga.counters().queue_depth, 0);
}

#[test]
fn one_call_takes_only_a_slice_of_time_in_each_batch_of_a_slow_board() {
    for (micros_per_job, largest) in [(20, 14), (900, 4), (23_000, 1)] {
        let host = Host::new();
        host.board().state().per_job = Duration::from_micros(micros_per_job);
        Exchange::new(0).check_batch(&host.open(), 28);
        assert_eq!(host.batches().iter().map(Vec::len).max(), Some(largest));
    }
}

#[test]
fn a_decapsulation_waits_for_one_batch_of_a_key_pools_refill_and_does_not_starve_it() {
    let host = Host::new();
    host.board().state().per_job = Duration::from_millis(2);
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    exchange.check_batch(&fpga, 1);
    host.hold();
    thread::scope(|scope| {
        scope.spawn(|| {
            Handle::new(&fpga)
                .try_generate_batch_from_rng(Bike1, &mut Repeat(&[3; 64]), 16)
                .unwrap()
        });
        for round in 1..=4 {
            eventually(|| host.batches().len() >= 2 * round);
            // A refill that wanted the other bank would have it by now.
            thread::sleep(Duration::from_millis(20));
            let call = start(exchange.check(&fpga));
            eventually(|| host.batches().len() > 2 * round);
            if host.batches()[2 * round] != [Kind::Decaps] {
                break;
            }
            host.board().state().may_finish = 2;
            block_on(call);
        }
        host.release();
    });
    for pair in host.batches()[1..9].chunks(2) {
        assert!(pair[0].iter().all(|&kind| kind == Kind::Keygen));
        assert_eq!(pair[1], [Kind::Decaps]);
    }
}

#[test]
fn the_time_in_the_queue_is_counted() {
    let host = Host::new();
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    host.hold();
    let on_board = [1, 2].map(|banks| {
        let call = start(exchange.check(&fpga));
        eventually(|| host.board().state().busy_banks() == banks);
        call
    });
    let queued = start(exchange.check(&fpga));
    assert_eq!(fpga.boards()[0].queue_depth, 3);
    host.machine.advance(Duration::from_secs(1));
    host.release();
    on_board.into_iter().for_each(block_on);
    block_on(queued);
    let counters = fpga.counters();
    assert_eq!(
        (counters.jobs_sent, counters.waiting_time.as_millis()),
        (3, 1000)
    );
}

#[test]
fn a_call_that_falls_back_cancels_its_jobs_on_the_other_board() {
    let host = Host::with_boards(2);
    let fpga = host.open();
    host.hold();
    thread::scope(|scope| {
        scope.spawn(|| Exchange::new(0).check_batch(&fpga, 200));
        eventually(|| {
            host.boards
                .iter()
                .all(|board| board.state().busy_banks() == 2)
        });
        host.boards[1].state().is_lost = true;
    });
    let counters = fpga.counters();
    assert_eq!(
        (counters.fallbacks(Cause::BoardGone), counters.queue_depth),
        (200, 0)
    );
    assert_eq!(counters.cancelled, 42);

    host.release();
    Exchange::new(1).try_decapsulate(&fpga).unwrap();
    assert_eq!(
        Vec::from_iter(host.batches().iter().map(Vec::len)),
        [14, 14, 1]
    );
}

#[test]
fn known_answers_come_before_their_jobs_and_cannot_starve_them() {
    let mut host = Host::new();
    host.config.check_every = Duration::ZERO;
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| exchange.check_batch(&fpga, 100));
        }
    });
    assert_eq!(fpga.counters().on_board(Kind::Decaps), 300);

    host.machine.advance(Duration::from_secs(1));
    host.board().state().lie(Lie::Random, Kind::ALL, 1.0);
    assert!(exchange.try_decapsulate(&fpga).is_err());
}
