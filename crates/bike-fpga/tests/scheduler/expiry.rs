//! A host that was suspended finds that the board has wiped its bank.

use std::sync::Arc;
use std::time::Duration;

use bike_fpga::internals::constants::EXPIRY_MILLIS;
use bike_fpga::{Direction, Routing};
use pollster::block_on;

use crate::host::{Exchange, Host, eventually, start};

const EXPIRY: Duration = Duration::from_millis(EXPIRY_MILLIS);

/// Has `suspend` stop the host during a decapsulation that the board holds back. Under `SaveCpu`
/// nothing checks the decoding, so zeros that were taken for one would give a wrong secret.
fn is_sent_again(prepare: impl Fn(&Host), suspend: impl Fn(&Host)) {
    for routing in [Routing::SaveCpu, Routing::Always] {
        let mut host = Host::new();
        host.config.routing = routing;
        let (fpga, exchange) = (host.open(), Exchange::new(0));
        prepare(&host);
        host.hold();
        let call = start(fpga.try_decapsulate_async(&exchange.key, &exchange.ciphertext));
        eventually(|| host.board().state().busy_banks() == 1);
        suspend(&host);
        host.release();
        assert_eq!(block_on(call).unwrap(), exchange.secret);

        let counters = fpga.counters();
        assert_eq!((counters.retries, counters.total_on_board()), (1, 1));
        assert!(fpga.outage().is_none() && counters.set_aside == 0);
    }
}

/// Stops the host at its next transfer in this direction.
fn suspend_at(direction: Direction) -> impl Fn(&Host) {
    move |host| {
        let mut machine = Some(Arc::clone(&host.machine));
        host.board().state().faults = Box::new(move |transfer| {
            machine.take_if(|_| transfer == direction)?.advance(EXPIRY);
            None
        });
    }
}

#[test]
fn a_batch_whose_bank_has_gone_idle_is_sent_again() {
    is_sent_again(
        |_| {},
        |host| {
            let mut board = host.board().state();
            board.finish_batch();
            host.machine.advance(EXPIRY);
        },
    );
}

#[test]
fn results_that_were_wiped_after_the_bank_was_seen_done_are_not_taken() {
    is_sent_again(suspend_at(Direction::FromBoard), |_| {});
}

#[test]
fn jobs_that_were_wiped_before_their_doorbell_are_sent_again() {
    is_sent_again(suspend_at(Direction::ToBoard), |_| {});
}

#[test]
fn a_known_answer_that_expires_retires_no_board() {
    for direction in [Direction::ToBoard, Direction::FromBoard] {
        let host = Host::new();
        suspend_at(direction)(&host);
        let fpga = host.open();
        assert_eq!(fpga.counters().retries, 1);
        Exchange::new(0).try_decapsulate(&fpga).unwrap();
    }
}
