//! Opening a card that the kernel resets each time, and taking one that is released.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

use bike_fpga::{Config, Error, Fpga};

use crate::harness::*;

#[allow(unsafe_code)]
fn fork_and_reap() {
    // SAFETY: the child only exits, and the parent waits for it.
    unsafe {
        match libc::fork() {
            0 => libc::_exit(0),
            child => assert_eq!(libc::waitpid(child, std::ptr::null_mut(), 0), child),
        }
    }
}

#[test]
#[ignore = "boots a guest"]
fn a_process_that_forks_fifty_times_a_second_opens_it_with_one_reset() {
    in_guest("", || {
        let (resets, has_opened) = (count("resets"), AtomicBool::new(false));
        let fpga = thread::scope(|scope| {
            let forker = scope.spawn(|| {
                let (start, mut forks) = (Instant::now(), 0);
                while !has_opened.load(Relaxed) {
                    fork_and_reap();
                    forks += 1;
                    thread::sleep(
                        (forks * Duration::from_millis(20)).saturating_sub(start.elapsed()),
                    );
                }
                eprintln!("{forks} forks in {:.2?}", start.elapsed());
                forks
            });
            let fpga = Fpga::open(&config());
            has_opened.store(true, Relaxed);
            assert!(forker.join().unwrap() >= 5);
            fpga.unwrap()
        });
        assert_eq!(count("resets"), resets + 1);
        encapsulate(&fpga).unwrap();
        drop(fpga);
        assert_eq!(count("resets"), resets + 2);
    });
}

#[test]
#[ignore = "boots a guest"]
fn a_time_out_of_20_ms_does_not_fail_the_opening() {
    in_guest("", || {
        let mut config = config();
        config.timeout = Duration::from_millis(20);
        assert!(Fpga::open(&config).unwrap().outage().is_none());
    });
}

#[test]
#[ignore = "boots a guest"]
fn install_takes_a_card_when_its_owner_has_gone() {
    in_guest("", || {
        let owner = Owner::at_work();
        let fpga = bike_fpga::install().unwrap();
        assert!(matches!(fpga.outage(), Some(Error::Busy)));
        drop(owner);
        let released = Instant::now();
        eventually(|| fpga.outage().is_none());
        eprintln!("in service {:.2?} after the release", released.elapsed());
    });
}

/// The guest's console is the one real serial port at hand. No board answers on it.
#[test]
#[ignore = "boots a guest"]
fn a_serial_port_is_asked_for_low_latency() {
    in_guest("", || {
        let has_low_latency = || {
            let flags = fs::read_to_string("/sys/class/tty/ttyS0/flags").unwrap();
            u32::from_str_radix(&flags.trim()[2..], 16).unwrap() >> 13 & 1 == 1
        };
        assert!(!has_low_latency());
        let config: Config = "device=/dev/ttyS0 timeout=100ms".parse().unwrap();
        Fpga::open(&config).unwrap_err();
        assert!(has_low_latency());
    });
}
