//! SIGSTOP, for the simulator and for the board's owner.

use std::time::{Duration, Instant};
use std::{io, thread};

use bike_core::Handle;
use bike_fpga::internals::constants::register;
use bike_fpga::{Config, Error, Fpga};
use rustix::process::{Pid, Signal, getppid, kill_process};

use crate::host::{SHORT_TIMEOUT, SmallJob, check_keygen, eventually};
use crate::processes::{is_other_client, read_register, start_other_client, under_simulator};

/// A process that is stopped until this is dropped.
struct Stopped(Pid);

impl Stopped {
    fn new(process: Pid) -> Self {
        kill_process(process, Signal::STOP).unwrap();
        Self(process)
    }
}

impl Drop for Stopped {
    fn drop(&mut self) {
        kill_process(self.0, Signal::CONT).unwrap();
    }
}

#[test]
fn a_stopped_simulator_holds_up_neither_a_call_nor_opening_and_is_used_once_it_goes_on() {
    under_simulator(&[], |mut config| {
        config.deadline = Some(Duration::from_millis(100));
        let fpga = Fpga::open(&config).unwrap();
        let simulator = Stopped::new(getppid().unwrap());
        check_keygen(Handle::new(&fpga), 1);
        assert!(fpga.counters().total_fallbacks() > 0);

        config.timeout = Duration::from_millis(250);
        let start = Instant::now();
        assert!(matches!(Fpga::open(&config), Err(Error::Stalled(_))));
        eprintln!("opening gave up after {:.1?}", start.elapsed());

        drop(simulator);
        SmallJob::random(0).run(&fpga).unwrap();
    });
}

/// Stops a busy owner so many times, each for over twice its time-out.
fn stop_the_owner(mut config: Config, times: u64) {
    if is_other_client() {
        config.timeout = SHORT_TIMEOUT;
        let fpga = Fpga::open(&config).unwrap();
        let end = thread::spawn(|| io::stdin().lines().count());
        for seed in (0..).take_while(|_| !end.is_finished()) {
            SmallJob::random(seed).run(&fpga).unwrap();
        }
        let counters = fpga.counters();
        eprintln!("{} batches through {times} stops", counters.batches);
        return assert_eq!((counters.retries, counters.set_aside), (0, 0));
    }
    let mut owner = start_other_client();
    let jobs = || read_register(&config, register::jobs::OFFSET);
    for _ in 0..times {
        let before = jobs();
        eventually(|| jobs() > before + 20 || owner.try_wait().unwrap().is_some());
        assert!(owner.try_wait().unwrap().is_none(), "the owner has failed");
        let _stopped = Stopped::new(Pid::from_child(&owner));
        thread::sleep(SHORT_TIMEOUT * 9 / 4);
    }
    let before = jobs();
    eventually(|| jobs() > before + 20 || owner.try_wait().unwrap().is_some());
    let status = owner.wait().unwrap();
    assert!(status.success(), "{status}");
}

#[test]
fn a_stopped_owner_goes_on_with_its_board() {
    under_simulator(&[], |config| stop_the_owner(config, 1));
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn an_owner_that_is_stopped_at_many_moments() {
        under_simulator(&[], |config| stop_the_owner(config, 62));
    }
}
