//! Decapsulations of different calls, whose decodings arrive together and are finished together.

use std::iter::zip;
use std::task::Poll;
use std::thread;

use bike_core::{Bike1, Handle, Level, Parameters, Spec, SysRng};
use bike_fpga::{Error, Fpga, Kind, Routing};
use bike_testkit::fake::{Lie, TILE};
use pollster::block_on;

use crate::host::{Exchange, Host, eventually, poll, start};

fn open() -> (Host, Fpga) {
    let mut host = Host::new();
    host.config.routing = Routing::SaveCpu;
    host.board().state().kinds = TILE.to_vec();
    let fpga = host.open();
    (host, fpga)
}

fn let_all_arrive(host: &Host, fpga: &Fpga) {
    host.release();
    eventually(|| fpga.counters().queue_depth == 0);
}

#[test]
fn each_call_gets_its_own_secret_whatever_its_company_and_whoever_is_polled_first() {
    let (host, fpga) = open();
    let sets = [
        Parameters::new(Spec::V5_1, Level::L1),
        Parameters::new(Spec::V5_2, Level::L1),
        Parameters::new(Spec::V5_1, Level::L3),
    ];
    sets.iter().for_each(|&set| fpga.warm_up(set).unwrap());
    let requests = Vec::from_iter((0..33).map(|number| {
        let set = sets[number % 3];
        let (key, public) = set.keypair_from_seed(&std::array::from_fn(|i| (i + number) as u8));
        let mut bytes = public.encapsulate().0.as_bytes().to_vec();
        // A good one, a wrong c1, and an unused bit of c0, which no board is shown.
        let (len, all) = (set.level.public_key_len(), bytes.len());
        match number % 4 {
            1 => bytes[all - 1] ^= 1,
            2 => bytes[len - 1] ^= 0x80,
            _ => {}
        }
        (key, set.parse_ciphertext(&bytes).unwrap())
    }));
    host.hold();
    let decapsulate = |(key, ciphertext)| start(fpga.try_decapsulate_async(key, ciphertext));
    let calls = Vec::from_iter(requests.iter().map(|(a, b)| (a, b)).map(decapsulate));
    let_all_arrive(&host, &fpga);

    for (mut call, (key, ciphertext)) in zip(calls, &requests).rev() {
        let Poll::Ready(secret) = poll(&mut call) else {
            panic!("no call waits for another");
        };
        assert_eq!(
            secret.ok(),
            Handle::installed().decapsulate(key, ciphertext).ok()
        );
    }
    assert_eq!(fpga.counters().total_on_board(), 33);
}

#[test]
fn calls_that_are_dropped_before_or_after_they_were_finished_harm_no_other() {
    let (host, fpga) = open();
    let exchanges = Vec::from_iter((0..12).map(Exchange::new));
    host.hold();
    let mut calls = Vec::from_iter(exchanges.iter().map(|one| start(one.check(&fpga))));
    let_all_arrive(&host, &fpga);
    drop(calls.remove(1));
    block_on(calls.remove(0));
    drop(calls.remove(0));
    calls.into_iter().for_each(block_on);
    assert_eq!(fpga.counters().on_board(Kind::Decode), 10);
}

#[test]
fn calls_that_nobody_polls_again_hold_up_no_other() {
    let (host, fpga) = open();
    let exchange = Exchange::new(0);
    host.hold();
    let forgotten = Vec::from_iter((0..40).map(|_| start(exchange.check(&fpga))));
    let_all_arrive(&host, &fpga);
    exchange.check_batch(&fpga, 13);
    exchange.check_batch(&fpga, 1);
    assert_eq!(fpga.counters().on_board(Kind::Decode), 14);
    drop(forgotten);
}

#[test]
fn threads_finish_each_others_calls() {
    let (_host, fpga) = open();
    let exchanges = Vec::from_iter((0..12).map(Exchange::new));
    thread::scope(|scope| {
        for exchange in &exchanges {
            scope.spawn(|| (0..50).for_each(|_| exchange.try_decapsulate(&fpga).unwrap()));
        }
    });
    assert_eq!(fpga.counters().on_board(Kind::Decode), 12 * 50);
}

#[test]
fn a_retired_boards_results_reach_no_caller_finished_or_not() {
    let (host, fpga) = open();
    let exchange = Exchange::new(0);
    host.hold();
    let decapsulate = |_| start(fpga.try_decapsulate_async(&exchange.key, &exchange.ciphertext));
    let mut calls = Vec::from_iter((0..12).map(decapsulate));
    let_all_arrive(&host, &fpga);
    assert_eq!(block_on(calls.remove(0)).unwrap(), exchange.secret);

    host.board().state().lie(Lie::Zero, TILE, 1.0);
    assert!(block_on(fpga.try_generate_keypair_from_rng_async(Bike1, &mut SysRng)).is_err());
    for call in calls {
        let fault = block_on(call).unwrap_err();
        assert!(matches!(fault.downcast_ref(), Some(Error::WrongResult(_))));
    }
}
