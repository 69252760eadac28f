//! Which jobs go to a board.

use std::time::Duration;

use bike_core::{Bike1, Bike3, Handle, Level, SysRng};
use bike_fpga::{Config, Error, JobCosts, Kind, Routing, Setup};
use bike_testkit::Repeat;
use bike_testkit::fake::FakeMachine;
use pollster::block_on;

use crate::host::{Exchange, Host, eventually, poll, start};

/// A host with the default routing, or another, and a board that takes this long for each job.
fn host(routing: Option<Routing>, micros_per_job: u64) -> Host {
    let mut host = Host::new();
    host.config.routing = routing.unwrap_or(Config::default().routing);
    host.board().state().per_job = Duration::from_micros(micros_per_job);
    host
}

#[test]
fn the_default_routing_uses_a_faster_board_once_its_first_use_has_had_it_measured() {
    let host = host(None, 100);
    let (fpga, exchange) = (host.try_open().unwrap(), Exchange::new(0));
    // The call's own time on the one clock must not fall into a run that counts.
    host.hold();
    exchange.check_batch(&fpga, 1);
    host.release();
    assert_eq!(fpga.counters().on_cpu(Kind::Decode), 1);
    eventually(|| fpga.counters().known_answers == 2);
    fpga.warm_up(Level::L1).unwrap();

    exchange.check_batch(&fpga, 1);
    assert_eq!(fpga.counters().on_board(Kind::Decode), 1);
    // The board takes 100 µs for a job and the CPU 500, so they end together at five to one.
    exchange.check_batch(&fpga, 60);
    let counters = fpga.counters();
    assert_eq!(
        (
            counters.on_board(Kind::Decode),
            counters.on_cpu(Kind::Decode)
        ),
        (1 + 50, 1 + 10)
    );
}

#[test]
fn the_default_routing_leaves_a_single_job_off_a_slower_board() {
    let fpga = host(None, 600).open();
    Exchange::new(0).check_batch(&fpga, 1);
    assert_eq!(fpga.counters().on_cpu(Kind::Decode), 1);
}

#[test]
fn measured_costs_can_be_read_and_given_to_another_handle_which_then_measures_nothing() {
    let mut host = host(None, 100);
    let costs = host.open().boards().remove(0).costs;
    let decode = costs.iter().find(|costs| costs.kind == Kind::Decode);
    assert_eq!(
        decode.unwrap().to_string(),
        "decode BIKE-L1 cpu=0s+500us board=50us+100us host=30us+0s"
    );

    host.config.costs = costs;
    host.board().state().batches = Some(Vec::new());
    let fpga = host.try_open().unwrap();
    Exchange::new(0).check_batch(&fpga, 1);
    assert_eq!(fpga.counters().on_board(Kind::Decode), 1);
    assert_eq!(
        host.batches(),
        [
            [Kind::Multiply],
            [Kind::Decode],
            [Kind::Decode],
            [Kind::Decode]
        ]
    );
}

#[test]
fn save_cpu_uses_a_slower_board_and_counts_what_that_saves() {
    let fpga = host(Some(Routing::SaveCpu), 600).open();
    let exchange = Exchange::new(0);
    exchange.check_batch(&fpga, 1);
    block_on(exchange.check(&fpga));
    let counters = fpga.counters();
    assert_eq!(counters.on_board(Kind::Decode), 2);
    assert_eq!(
        counters.cpu_time_saved,
        2 * (FakeMachine::PER_JOB - Duration::from_micros(30))
    );
}

#[test]
fn save_cpu_keeps_a_job_that_costs_the_host_more_to_send() {
    let mut host = host(Some(Routing::SaveCpu), 1);
    let costs: JobCosts = "decaps L1 cpu=0s+20us board=0s+1us host=30us+1us"
        .parse()
        .unwrap();
    host.config.costs.push(costs);
    let fpga = host.open();
    Exchange::new(0).check_batch(&fpga, 1);
    assert_eq!(fpga.counters().on_cpu(Kind::Decode), 1);
}

#[test]
fn costs_that_are_given_for_decaps_route_the_decoding_of_a_board_that_has_no_more() {
    let mut host = host(None, 600);
    host.board().state().kinds = vec![Kind::Decode];
    host.config.costs = vec![
        "decaps L1 cpu=0s+1s board=0s+1us host=0s+1us"
            .parse()
            .unwrap(),
    ];
    let fpga = host.open();
    Exchange::new(0).check_batch(&fpga, 1);
    assert_eq!(host.batches(), [[Kind::Decode]]);
}

#[test]
fn save_cpu_overflows_to_the_cpu_while_the_backlog_is_past_its_limit() {
    let mut host = host(Some(Routing::SaveCpu), 1000);
    host.config.max_backlog = Duration::from_micros(4500);
    let (fpga, exchange) = (host.open(), Exchange::new(0));
    host.hold();
    let waiting = [(); 5].map(|()| start(exchange.check(&fpga)));
    assert!(poll(&mut Box::pin(exchange.check(&fpga))).is_ready());
    assert_eq!(fpga.counters().on_cpu(Kind::Decode), 1);

    host.release();
    waiting.into_iter().for_each(block_on);
    exchange.check_batch(&fpga, 1);
    assert_eq!(fpga.counters().on_board(Kind::Decode), 6);
}

#[test]
fn save_cpu_goes_on_feeding_a_board_during_a_batch_that_overflows() {
    let mut host = host(Some(Routing::SaveCpu), 1000);
    host.config.max_backlog = Duration::from_micros(4500);
    let fpga = host.open();
    Exchange::new(0).check_batch(&fpga, 2000);
    let counters = fpga.counters();
    let (on_board, on_cpu) = (
        counters.on_board(Kind::Decode),
        counters.on_cpu(Kind::Decode),
    );
    assert!(on_board > 5 && on_cpu > 0, "{on_board} and {on_cpu}");
    assert_eq!(on_board + on_cpu, 2000);
}

/// A key pool makes its keys by this call, on the installed accelerator.
#[test]
fn save_cpu_sends_a_batch_of_keys_to_the_board() {
    let fpga = host(Some(Routing::SaveCpu), 600).open();
    let pairs = Handle::new(&fpga)
        .try_generate_batch_from_rng(Bike1, &mut Repeat(&[3; 64]), 64)
        .unwrap();
    assert_eq!(pairs[63].1, Exchange::new(3).public);
    assert_eq!(fpga.counters().on_board(Kind::Keygen), 64);
}

#[test]
fn a_level_that_the_board_does_not_hold_stays_on_the_cpu() {
    let host = Host::new();
    host.board().state().max_r = Level::L1.degree();
    let fpga = host.open();
    assert_eq!(fpga.boards()[0].capabilities.levels(), [Level::L1]);
    assert!(matches!(
        fpga.warm_up(Level::L3),
        Err(Error::Setup(Setup::LevelNotServed(Level::L3)))
    ));
    let (key, public) =
        block_on(fpga.try_generate_keypair_from_rng_async(Bike3, &mut SysRng)).unwrap();
    let (ciphertext, sent) = block_on(fpga.encapsulate_async(&public));
    assert_eq!(
        Handle::new(&fpga)
            .try_decapsulate(&key, &ciphertext)
            .unwrap(),
        sent
    );
    let counters = fpga.counters();
    assert_eq!(
        (counters.total_on_board(), counters.total_fallbacks()),
        (0, 0)
    );
    assert_eq!(
        [Kind::Keygen, Kind::Encaps, Kind::Decaps].map(|kind| counters.on_cpu(kind)),
        [1; 3]
    );
}
