//! What the real XDMA module did under faults, taught to its stand-in.
//!
//! The numbers are those of the table in `docs/internals/xdma.md`.

use std::time::Duration;
use std::{fs, thread};

use bike_fpga::{Error, Setup};

use crate::host::{Host, SmallJob, eventually};
use crate::kernel::{Call, Fault};

const CARD: &str = "0000:01:00.0";

/// The stand-in fails any test in which a transfer follows the loss.
#[test]
fn case_18_after_a_link_is_lost_in_a_transfer_no_dma_starts_until_the_next_probe() {
    let is_read = |call| matches!(call, Call::Read(_));
    for selects in [Call::is_dma, is_read] {
        let mut host = Host::new();
        host.config.retry_after = Duration::from_millis(1);
        // With this known, the failed transfer also looks like one that a stop has aborted.
        host.sysfs
            .write("module/xdma/parameters", "h2c_timeout", "10");
        let fpga = host.open();
        host.card().fail(selects, 1, Fault::Flap);
        let error = SmallJob::random(0).run(&fpga).unwrap_err();
        assert!(matches!(error, Error::NeedsProbe(_)), "{error}");
        let advice = format!("write {CARD} to /sys/bus/pci/drivers/xdma/unbind, and then to bind");
        assert!(error.to_string().contains(&advice), "{error}");

        // The handle tries the board again meanwhile.
        thread::sleep(Duration::from_millis(100));
        assert_eq!(fpga.counters().recoveries, 0);
        host.card().probe();
        eventually(|| SmallJob::random(1).run(&fpga).is_ok());

        // Another process knows nothing of the loss but what the card shows.
        host.card().fail(selects, 1, Fault::Flap);
        SmallJob::random(2).run(&fpga).unwrap_err();
        drop(fpga);
        assert!(matches!(host.try_open(), Err(Error::NeedsProbe(_))));
    }
}

#[test]
fn case_19_a_card_that_no_strict_iommu_confines_is_not_touched_unless_the_risk_is_accepted() {
    let mut host = Host::new();
    fs::remove_dir_all(
        host.sysfs
            .directory(&format!("bus/pci/devices/{CARD}/iommu_group")),
    )
    .unwrap();
    assert!(matches!(
        host.try_open(),
        Err(Error::Setup(Setup::Unconfined))
    ));
    assert_eq!(host.card().state().calls, []);

    host.config.allow_unconfined_dma = true;
    SmallJob::random(0).run(&host.open()).unwrap();
}

#[test]
fn case_20_transfers_that_a_stop_aborts_are_repeated_and_are_no_fault() {
    // The module's time-out: its default, and for ever.
    for seconds in ["10", "0"] {
        let host = Host::new();
        for name in ["h2c_timeout", "c2h_timeout"] {
            host.sysfs.write("module/xdma/parameters", name, seconds);
        }
        let fpga = host.open();
        let mut calls = 0..;
        host.card().inject(move |call| {
            let is_stopped = call.is_dma() && calls.next().unwrap() % 10 != 9;
            is_stopped.then_some(Fault::Errno(libc::ETIMEDOUT))
        });
        SmallJob::random(0).run(&fpga).unwrap();
        assert_eq!(
            (host.card().count(Call::is_dma), fpga.counters().retries),
            (20, 0)
        );

        (host.card()).fail(Call::is_dma, usize::MAX, Fault::Errno(libc::ETIMEDOUT));
        let message = SmallJob::random(1).run(&fpga).unwrap_err().to_string();
        assert!(message.contains("stopped") && !message.contains("interrupt_mode"));
    }
}

#[test]
fn case_20_a_time_out_that_took_the_modules_whole_time_counts() {
    let host = Host::new();
    host.sysfs
        .write("module/xdma/parameters", "h2c_timeout", "1");
    let fpga = host.open();
    host.card()
        .fail(Call::is_dma, 1, Fault::Hang(Duration::from_secs(1)));
    SmallJob::random(0).run(&fpga).unwrap();
    assert_eq!(fpga.counters().retries, 1);
}

/// We cannot keep the module from using what it has freed, but we add nothing to that.
#[test]
fn case_22_the_nodes_of_a_card_that_was_removed_are_closed_and_left_alone() {
    let mut host = Host::new();
    host.config.retry_after = Duration::from_millis(1);
    let fpga = host.open();
    fs::remove_dir_all(host.sysfs.directory(&format!("bus/pci/devices/{CARD}"))).unwrap();
    host.card().fail(Call::is_dma, 1, Fault::Vanish);
    assert!(matches!(SmallJob::random(0).run(&fpga), Err(Error::Lost)));
    eventually(|| !host.card().state().locked);

    host.card().heal();
    thread::sleep(Duration::from_millis(100));
    assert_eq!(host.card().state().calls, []);
}
