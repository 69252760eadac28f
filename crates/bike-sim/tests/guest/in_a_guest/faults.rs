//! What befalls a card, or its owner.

use std::time::Duration;
use std::{fs, thread};

use bike_core::Handle;
use bike_fpga::{Error, Fpga, Setup};
use rustix::process::Signal;

use crate::harness::*;

fn await_stall() {
    eventually(|| count("stalled") == 1);
}

fn await_recovery(fpga: &Fpga) {
    eventually(|| fpga.boards()[0].fault.is_none());
    encapsulate(fpga).unwrap();
}

/// The error of an encapsulation in whose transfer `meanwhile` happens.
fn in_mid_transfer(fpga: &Fpga, stall: &str, meanwhile: impl FnOnce()) -> String {
    card(&format!("fault {stall}"));
    thread::scope(|scope| {
        let call = scope.spawn(|| encapsulate(fpga));
        await_stall();
        meanwhile();
        call.join().unwrap().unwrap_err().to_string()
    })
}

#[test]
#[ignore = "boots a guest"]
fn the_result_of_an_owner_killed_in_mid_transfer_lands_nowhere() {
    // A reset would clear the engine that holds the result.
    in_guest("--without reset", || {
        let stalled_owner = |stall: &str| {
            let mut owner = Owner::at_work();
            card(&format!("fault {stall}"));
            owner.tell("encapsulate");
            await_stall();
            owner
        };

        // The search finds a result that was delivered, and nothing once the driver has wiped it.
        let mut owner = stalled_owner("stall-read");
        owner.signal(Signal::STOP);
        thread::sleep(Duration::from_millis(200));
        card("heal");
        eventually(|| count("copies") == 1);
        owner.signal(Signal::CONT);
        assert_eq!((owner.answer(), count("copies")), ("ok".into(), 0));
        drop(owner);

        // The engine is free to go on before the next owner comes, or only while it opens the card.
        for heals_first in [true, false] {
            drop(stalled_owner("stall-read"));
            let (blocked, accesses) = (count("blocked"), count("accesses"));
            if heals_first {
                card("heal");
                assert_eq!(count("copies"), 0);
            }
            let mut next = Owner::spawn();
            if !heals_first {
                eventually(|| count("accesses") > accesses + 300);
                card("heal");
            }
            assert_eq!(next.answer(), "ok");
            assert_eq!((count("blocked"), count("copies")), (blocked + 1, 0));
            next.works();
        }

        drop(stalled_owner("stall-write"));
        card("heal");
        Owner::at_work();
    });
}

#[test]
#[ignore = "boots a guest"]
fn an_owner_killed_at_any_moment_leaves_a_card_that_works() {
    in_guest("--without reset", || {
        for moment in 0..8 {
            let mut owner = Owner::at_work();
            owner.tell("go on");
            thread::sleep(Duration::from_millis(37 * moment));
        }
        Owner::at_work();
    });
}

#[test]
#[ignore = "boots a guest"]
fn a_second_process_is_refused_until_the_first_has_gone() {
    in_guest("", || {
        let mut first = Owner::at_work();
        let transfers = count("transfers");
        assert_has(Owner::spawn().answer(), "the board is busy");
        assert_eq!(count("transfers"), transfers);
        let locks = fs::read_to_string("/proc/locks").unwrap();
        assert_has(locks, &format!(" {} ", first.id()));
        first.works();

        // Its child outlives it, and must not keep the card.
        first.tell("fork");
        assert_eq!(first.answer(), "ok");
        drop(first);
        Owner::at_work();
    });
}

#[test]
#[ignore = "boots a guest"]
fn a_stalled_engine_ends_in_an_error_and_the_cpus_result_and_may_recover() {
    in_guest("", || {
        let mut config = config();
        config.timeout = Duration::from_secs(8);
        let fpga = open(&config);
        for (stall, way) in [("stall-write", "to"), ("stall-read", "from")] {
            let error = in_mid_transfer(&fpga, stall, || {});
            assert_has(error, &format!("engine {way} the board has stalled"));

            let (key, public) = Handle::new(&fpga).keypair_from_seed(bike_core::Bike1, &[2; 64]);
            let (ciphertext, sent) = public.encapsulate();
            assert_eq!(Handle::new(&fpga).decapsulate(&key, &ciphertext), sent);

            card("heal");
            await_recovery(&fpga);
        }
        assert_eq!(count("copies"), 0, "the late result was not wiped");
    });
}

#[test]
#[ignore = "boots a guest"]
fn descriptor_errors_and_wrong_bits_cost_a_retry_and_three_set_the_board_aside() {
    in_guest("", || {
        let fpga = open(&config());
        for (retries, fault) in (1..).zip(["descriptor-error", "flip-bit"]) {
            card(&format!("fault {fault}"));
            encapsulate(&fpga).unwrap();
            assert_eq!(fpga.counters().retries, retries, "{fault}");
        }
        for _ in 0..3 {
            card("fault descriptor-error");
        }
        assert_has(
            encapsulate(&fpga).unwrap_err(),
            "failed with status 0x80000",
        );
        await_recovery(&fpga);
    });
}

#[test]
#[ignore = "boots a guest"]
fn a_link_that_is_lost_and_comes_back() {
    in_guest("", || {
        let fpga = open(&config());
        for stall in ["stall-write", "stall-read"] {
            let error = in_mid_transfer(&fpga, stall, || drop(card("fault link-down")));
            assert_has(error, "the device was lost");
            // The board's thread tries it again meanwhile.
            thread::sleep(Duration::from_millis(500));
            assert!(encapsulate(&fpga).is_err());
            card("heal");
            await_recovery(&fpga);
        }
        card("fault link-flap");
        assert!(encapsulate(&fpga).is_err());
        await_recovery(&fpga);
        assert_eq!(fpga.counters().set_aside, 3);
    });
}

#[test]
#[ignore = "boots a guest"]
fn an_open_card_can_be_unbound_idle_or_in_mid_transfer() {
    in_guest("", || {
        let fpga = open(&config());
        vfio_pci("unbind");
        assert_has(encapsulate(&fpga).unwrap_err(), "took the card back");
        assert!(matches!(
            Fpga::open(&config()),
            Err(Error::Setup(Setup::NoDriver(_)))
        ));
        vfio_pci("bind");
        await_recovery(&fpga);

        let error = in_mid_transfer(&fpga, "stall-read", || vfio_pci("unbind"));
        assert_has(error, "took the card back");
        card("heal");
        vfio_pci("bind");
        await_recovery(&fpga);
        assert_eq!(count("copies"), 0);
    });
}

#[test]
#[ignore = "boots a guest"]
fn a_card_that_is_pulled_in_mid_transfer_and_put_back() {
    in_guest("", || {
        let fpga = open(&config());
        let error = in_mid_transfer(&fpga, "stall-read", || drop(card("fault removal")));
        assert_has(error, "the device was lost");
        eventually(|| matches!(Fpga::open(&config()), Err(Error::Setup(Setup::NoCard))));
        card("heal");
        fs::write("/sys/bus/pci/rescan", "1").unwrap();
        await_recovery(&fpga);
    });
}
