//! Each reason why a card cannot be used is told apart from the others, from sysfs alone.

#![cfg(target_os = "linux")]

use std::fs;

use bike_fpga::{Error, Fpga, PciIds, Setup, survey};
use bike_testkit::sysfs::{FOREIGN, OURS, Sysfs};

const FIRST: &str = "0000:01:00.0";
const SECOND: &str = "0000:0a:00.0";

/// Opening fails with this error, and its message has this advice.
macro_rules! assert_diagnosis {
    ($sysfs:expr, $error:pat, $advice:literal) => {
        let error = Fpga::open(&$sysfs.config()).unwrap_err();
        assert!(matches!(error, $error), "{error:?}");
        assert!(error.to_string().contains($advice), "{error}");
    };
}

#[test]
fn no_card() {
    let sysfs = Sysfs::new();
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoCard), "rescan");
    let vendor = 0x8086;
    sysfs.plug(FIRST, PciIds { vendor, ..OURS });
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoCard), "rescan");
}

#[test]
fn no_module_the_wrong_module_or_an_unbound_card() {
    let sysfs = Sysfs::new();
    sysfs.plug(FIRST, OURS);
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoModule), "Secure Boot");
    sysfs.directory("module/xdma");
    assert_diagnosis!(sysfs, Error::Setup(Setup::WrongModule), "dma_ip_drivers");
    sysfs.load_module();
    assert_diagnosis!(sysfs, Error::Setup(Setup::Unbound), "dmesg");
}

#[test]
fn another_driver() {
    let sysfs = Sysfs::new();
    sysfs.plug(FIRST, OURS);
    sysfs.bind(FIRST, "vfio-pci");
    assert_diagnosis!(sysfs, Error::Setup(Setup::OtherDriver(_)), "vfio-pci");
}

#[test]
fn no_user_node() {
    let sysfs = Sysfs::new();
    sysfs.plug(FIRST, OURS);
    sysfs.load_module();
    sysfs.bind(FIRST, "xdma");
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoRegisters), "AXI-Lite");
}

#[test]
fn a_register_window_that_is_too_small() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, OURS, 0);
    let function = format!("bus/pci/devices/{FIRST}");
    for resource in ["0x1000 0x1fff 0x40200", "0x0 0x0 0x0", "0x2 0x1", ""] {
        sysfs.write(&function, "resource", resource);
        assert_diagnosis!(sysfs, Error::Setup(Setup::NoRegisters), "size");
    }
}

#[test]
fn the_module_needs_a_strict_iommu_or_a_setting_that_accepts_the_risk() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, OURS, 0);
    let group = format!("bus/pci/devices/{FIRST}/iommu_group");
    for domain in [Some("identity"), Some("DMA-FQ"), Some("unknown"), None] {
        match domain {
            Some(domain) => sysfs.write(&group, "type", domain),
            None => fs::remove_dir_all(sysfs.directory(&group)).unwrap(),
        }
        assert_diagnosis!(sysfs, Error::Setup(Setup::Unconfined), "iommu.strict=1");
        let mut config = sysfs.config();
        let listed = survey(&config).unwrap().cards.remove(0);
        assert!(matches!(listed.nodes, Err(Setup::Unconfined)));

        config.allow_unconfined_dma = true;
        let accepted = survey(&config).unwrap().cards.remove(0);
        assert!(accepted.nodes.is_ok() && accepted.warning.is_some());
    }
}

#[test]
fn a_node_that_is_missing_from_dev() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, OURS, 3);
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoNode(_)), "xdma3_user");
}

#[test]
fn a_node_that_is_a_plain_file_is_not_written_to() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, OURS, 0);
    sysfs.write("dev", "xdma0_user", "precious");
    assert_diagnosis!(sysfs, Error::Io { .. }, "ids");
    let node = sysfs.directory("dev").join("xdma0_user");
    assert_eq!(fs::read_to_string(node).unwrap(), "precious\n");
}

#[test]
fn a_foreign_design_does_not_hide_the_trouble_with_our_card() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, FOREIGN, 0);
    assert_diagnosis!(
        sysfs,
        Error::Setup(Setup::ForeignDesign(_)),
        "subsystem 10ee:0007"
    );
    sysfs.plug(SECOND, OURS);
    assert_diagnosis!(sysfs, Error::Setup(Setup::Unbound), "dmesg");
}

#[test]
fn the_survey_gives_the_link_and_both_module_parameters() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, OURS, 0);
    let survey = survey(&sysfs.config()).unwrap();
    assert_eq!(survey.cards[0].link.as_deref(), Some("5.0 GT/s PCIe x4"));
    let parameters = [("interrupt_mode", "0".into()), ("poll_mode", "1".into())];
    assert_eq!(survey.module_parameters, parameters);
}

#[test]
fn a_card_is_selected_by_its_address_as_people_write_it() {
    let sysfs = Sysfs::new();
    sysfs.probe(FIRST, OURS, 1);
    sysfs.probe(SECOND, OURS, 0);
    let select = |name: &str| {
        let mut config = sysfs.config();
        config.devices.push(name.into());
        survey(&config).map(|survey| survey.cards)
    };
    for name in [SECOND, "0a:00.0", "0000:0A:00.0", "0a:00.0\n"] {
        let cards = select(name).unwrap();
        assert_eq!(cards.len(), 1);
        assert_eq!(cards[0].nodes.as_deref().unwrap(), "xdma0");
    }
    for name in [":", "02:00.0", "0001:01:00.0"] {
        assert!(
            matches!(select(name), Err(Error::Setup(Setup::NoSuchCard(_)))),
            "{name}"
        );
    }
}

#[test]
fn any_other_name_must_be_a_serial_port_and_nothing_else_is_written_to() {
    let sysfs = Sysfs::new();
    sysfs.write("dev", "notes", "precious");
    let file = sysfs.directory("dev").join("notes");
    for name in ["", "xdma0", file.to_str().unwrap()] {
        let mut config = sysfs.config();
        config.devices.push(name.into());
        let error = Fpga::open(&config).unwrap_err();
        assert!(
            matches!(error, Error::Setup(Setup::NoSerialPort { .. })),
            "{error}"
        );
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "precious\n");
}

#[test]
fn each_step_of_giving_a_card_to_vfio() {
    let sysfs = Sysfs::new();
    sysfs.plug(FIRST, OURS);
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoModule), "intel_iommu=on");
    sysfs.directory("module/vfio_pci");
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoIommu), "intel_iommu=on");

    let link = sysfs
        .directory("bus/pci/devices")
        .join(FIRST)
        .join("iommu_group");
    std::os::unix::fs::symlink(sysfs.directory("kernel/iommu_groups/12"), link).unwrap();
    assert_diagnosis!(
        sysfs,
        Error::Setup(Setup::NoDriver(_)),
        "set-override 0000:01:00.0 vfio-pci"
    );
    sysfs.bind(FIRST, "vfio-pci");
    let card = survey(&sysfs.config()).unwrap().cards.remove(0);
    assert_eq!(
        (card.nodes.unwrap(), card.warning),
        ("vfio/12".into(), None)
    );
    if cfg!(target_pointer_width = "64") {
        assert_diagnosis!(sysfs, Error::Setup(Setup::NoNode(_)), "vfio/12");
        sysfs.write("dev/vfio", "12", "precious");
        assert_diagnosis!(sysfs, Error::Io { .. }, "IOMMU group");
        let node = sysfs.directory("dev/vfio").join("12");
        assert_eq!(fs::read_to_string(node).unwrap(), "precious\n");
    }

    sysfs.write("kernel/iommu_groups/12", "name", "vfio-noiommu");
    assert_diagnosis!(sysfs, Error::Setup(Setup::NoIommu), "needs an IOMMU");
}
