//! A board that turns slow after it was measured.

use std::thread;
use std::time::Duration;

use bike_core::Level;
use bike_fpga::{Cause, Fpga, Kind, Routing};

use crate::host::{Exchange, Host, eventually};

const DELAY: Duration = Duration::from_millis(150);

fn slowed(routing: Routing, mut host: Host) -> (Host, Fpga) {
    host.config.routing = routing;
    let fpga = host.open();
    host.board().state().per_batch = DELAY;
    (host, fpga)
}

#[test]
fn calls_move_to_the_cpu_and_try_the_board_again_later() {
    for routing in [Routing::Measured, Routing::SaveCpu] {
        let ((host, fpga), exchange) = (slowed(routing, Host::new()), Exchange::new(0));
        let on_board_of_ten = || {
            let before = fpga.counters().total_on_board();
            (0..10).for_each(|_| exchange.check_batch(&fpga, 1));
            fpga.counters().total_on_board() - before
        };
        assert_eq!(on_board_of_ten(), 2, "{routing}");
        host.machine.advance(40 * DELAY);
        assert_eq!(on_board_of_ten(), 1, "{routing}");
        host.board().state().per_batch = Duration::ZERO;
        host.machine.advance(40 * DELAY);
        assert_eq!(on_board_of_ten(), 10, "{routing}");
    }
}

#[test]
fn a_trickle_of_results_does_not_keep_a_call_past_its_deadline() {
    let mut host = Host::new();
    host.config.deadline = Some(Duration::from_millis(250));
    let (host, fpga) = slowed(Routing::Measured, host);
    host.board().state().may_finish = 2;
    thread::scope(|scope| {
        let call = scope.spawn(|| Exchange::new(0).check_batch(&fpga, 100));
        eventually(|| call.is_finished());
    });
    assert!(fpga.counters().fallbacks(Cause::Overdue) > 0);
    host.release();
}

#[test]
fn a_trips_delay_does_not_make_batches_smaller() {
    let (host, fpga) = slowed(Routing::Always, Host::new());
    let board = fpga.boards().remove(0).capabilities;
    Exchange::new(0).check_batch(&fpga, 8 * board.batch_size(Kind::Decaps, Level::L1));
    let batches = host.batches().len();
    assert!(batches < 16, "{batches}");
}

#[test]
fn two_slow_measurements_in_a_row_change_the_costs() {
    let mut host = Host::new();
    host.config.check_every = Duration::from_secs(60);
    let (host, fpga) = slowed(Routing::Measured, host);
    let is_slow = [(); 2].map(|()| {
        host.machine.advance(Duration::from_secs(61));
        fpga.warm_up(Level::L1).unwrap();
        let costs = fpga.boards().remove(0).costs;
        let decode = costs.iter().find(|costs| costs.kind == Kind::Decode);
        decode.unwrap().board.of(1) >= DELAY
    });
    assert_eq!(is_slow, [false, true]);
}
