//! The board options on machines that have no usable board. `bike-sim`'s tests have one.

use bike_testkit::sysfs::{FOREIGN, OURS, Sysfs};
use serde_json::{Value, json};

use crate::shell::{Shell, assert_has, printed};

const CARD: &str = "0000:01:00.0";

fn devices(sysfs: &Sysfs) -> String {
    let (shell, config) = (Shell::new(), sysfs.config());
    let mut command = shell.command("devices");
    command.env("BIKE_XDMA_SYSFS", config.sysfs_root);
    command.env("BIKE_XDMA_DEV", config.dev_root);
    String::from_utf8(printed(command.output().unwrap())).unwrap()
}

#[test]
fn devices_says_what_is_missing_at_each_step_of_a_set_up() {
    let sysfs = Sysfs::new();
    assert_has(
        &devices(&sysfs),
        "portable\nno board: no Xilinx PCIe card is present",
    );
    sysfs.plug(CARD, OURS);
    assert_has(
        &devices(&sysfs),
        "failed: the xdma kernel module is not loaded",
    );
    sysfs.load_module();
    assert_has(
        &devices(&sysfs),
        "xdma module: interrupt_mode=0, poll_mode=1\n",
    );
    assert_has(
        &devices(&sysfs),
        "failed: the xdma module is loaded but not bound",
    );
    sysfs.probe(CARD, OURS, 0);
    assert_has(
        &devices(&sysfs),
        "5.0 GT/s PCIe x4, NUMA node 1, nodes xdma0_*\n",
    );
    assert_has(&devices(&sysfs), "does not exist; check udev");
    sysfs.write(
        &format!("bus/pci/devices/{CARD}/iommu_group"),
        "type",
        "identity",
    );
    assert_has(&devices(&sysfs), "strict IOMMU");
    sysfs.plug("0000:02:00.0", FOREIGN);
    assert_has(&devices(&sysfs), "failed: the card holds another design");
}

#[test]
fn a_board_that_was_demanded_is_never_replaced_by_the_cpu() {
    let shell = Shell::with_exchange(1);
    for (option, cause) in [
        ("--backend fpga", "no Xilinx PCIe card is present"),
        (
            "--device 07:00.0",
            "no Xilinx card has the PCI address \"07:00.0\"",
        ),
        ("--backend auto --device absent", "neither a PCI address"),
        ("--device pub", "neither a PCI address"),
    ] {
        for command in ["keygen --secret-key new --public-key new.pub", "selftest"] {
            assert_has(&shell.fails(&format!("{option} {command}")), cause);
        }
        let listing = shell
            .command(&format!("devices {option}"))
            .output()
            .unwrap();
        assert_eq!(listing.status.code(), Some(1));
        assert_has(&String::from_utf8(listing.stdout).unwrap(), cause);
    }
}

#[test]
fn a_wrong_time_out_is_named() {
    let shell = Shell::new();
    let mut command = shell.command("selftest");
    let line = shell.failure_of(command.env("BIKE_JOB_TIMEOUT_MS", "2s"));
    assert_has(
        &line,
        "BIKE_JOB_TIMEOUT_MS: expected a number of milliseconds",
    );
}

/// Case 11 of `docs/internals/xdma.md`.
#[test]
fn case_11_without_the_module_the_cpu_serves_unless_a_board_was_demanded() {
    let (shell, sysfs) = (Shell::new(), Sysfs::new());
    sysfs.plug(CARD, OURS);
    let command = |backend: &str| {
        let mut command = shell.command(&format!("selftest --backend {backend}"));
        command.env("BIKE_XDMA_SYSFS", sysfs.config().sysfs_root);
        command
    };
    let report = String::from_utf8(printed(command("auto").output().unwrap())).unwrap();
    assert!(report.contains("L5: known answers ok") && !report.contains("fpga"));
    assert_has(
        &shell.failure_of(&mut command("fpga")),
        "xdma kernel module",
    );
}

#[test]
fn devices_gives_the_same_as_json() {
    let (shell, sysfs) = (Shell::new(), Sysfs::new());
    let report = || -> Value {
        let mut command = shell.command("devices --json");
        command.env("BIKE_XDMA_SYSFS", sysfs.config().sysfs_root);
        command.env("BIKE_XDMA_DEV", sysfs.config().dev_root);
        serde_json::from_slice(&printed(command.output().unwrap())).unwrap()
    };
    let empty = report();
    assert_eq!(empty["boards"], json!([]));
    assert!(
        empty["cpu"]
            .as_array()
            .unwrap()
            .contains(&json!("portable"))
    );
    assert_has(empty["no_board"].as_str().unwrap(), "no Xilinx PCIe card");

    sysfs.probe(CARD, OURS, 0);
    let report = report();
    let board = &report["boards"][0];
    assert_eq!(report["xdma_module"]["poll_mode"], "1");
    assert_eq!(
        [&board["name"], &board["ready"]],
        [&json!(CARD), &json!(false)]
    );
    assert_eq!(
        [&board["pci"]["id"], &board["pci"]["driver"]],
        ["10ee:7024", "xdma"]
    );
    assert!(board["state"] == "failed" && board["pci"]["numa_node"] == 1);
    assert_has(board["error"].as_str().unwrap(), "does not exist");
    assert!(board["holder"].is_null() && report["no_board"].is_null());
}

/// A pseudo-terminal is a serial port that any machine has.
#[cfg(target_os = "linux")]
#[test]
fn devices_names_the_process_that_holds_a_board() {
    use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};
    use std::os::unix::fs::OpenOptionsExt;

    let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    unlockpt(&terminal).unwrap();
    let name = ptsname(&terminal, Vec::new())
        .unwrap()
        .into_string()
        .unwrap();
    let mut options = std::fs::File::options();
    options
        .read(true)
        .custom_flags(rustix::fs::OFlags::NOCTTY.bits() as i32);
    let port = options.open(&name).unwrap();
    port.lock().unwrap();

    let shell = Shell::new();
    let [text, json] = ["", " --json"].map(|option| {
        let output = shell
            .command(&format!("devices --device {name}{option}"))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stdout).unwrap()
    });
    let (id, program) = (
        std::process::id(),
        std::fs::read_to_string("/proc/self/comm").unwrap(),
    );
    assert_has(
        &text,
        &format!("  held by process {id} ({})\n", program.trim_end()),
    );
    let report: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        report["boards"][0]["holder"],
        json!({ "pid": id, "name": program.trim_end() })
    );
}
