//! A directory that plays sysfs, beside an empty one that plays `/dev`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use bike_fpga::{Config, PciIds};
use tempfile::TempDir;

/// The ids of a BIKE bitstream.
pub const OURS: PciIds = PciIds {
    vendor: 0x10ee,
    device: 0x7024,
    subsystem_vendor: 0x10ee,
    subsystem_device: 0xb1ce,
};

/// The ids of any design that keeps the XDMA IP's defaults.
pub const FOREIGN: PciIds = PciIds {
    subsystem_device: 0x0007,
    ..OURS
};

/// The two directories, which are removed on drop.
pub struct Sysfs(TempDir);

impl Sysfs {
    /// A machine with no PCI device.
    #[allow(clippy::new_without_default, reason = "it makes a directory")]
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A configuration that looks here.
    pub fn config(&self) -> Config {
        let mut config = Config::default();
        config.sysfs_root = self.0.path().to_owned();
        config.dev_root = self.directory("dev");
        config
    }

    /// Makes a directory.
    pub fn directory(&self, path: &str) -> PathBuf {
        let path = self.0.path().join(path);
        fs::create_dir_all(&path).unwrap();
        path
    }

    /// Makes a file of one line.
    pub fn write(&self, directory: &str, name: &str, line: &str) {
        fs::write(self.directory(directory).join(name), format!("{line}\n")).unwrap();
    }

    /// Adds a PCI function with a register window of 16 KiB, and no driver.
    pub fn plug(&self, address: &str, ids: PciIds) {
        let function = format!("bus/pci/devices/{address}");
        for (name, id) in [
            ("vendor", ids.vendor),
            ("device", ids.device),
            ("subsystem_vendor", ids.subsystem_vendor),
            ("subsystem_device", ids.subsystem_device),
        ] {
            self.write(&function, name, &format!("{id:#06x}"));
        }
        let bar = "0x00000000f7c10000 0x00000000f7c13fff 0x0000000000040200";
        self.write(&function, "resource", bar);
        self.write(&function, "current_link_speed", "5.0 GT/s PCIe");
        self.write(&function, "current_link_width", "4");
        self.write(&function, "numa_node", "1");
    }

    /// Loads Xilinx's module.
    pub fn load_module(&self) {
        self.directory("class/xdma");
        self.write("module/xdma/parameters", "interrupt_mode", "0");
        self.write("module/xdma/parameters", "poll_mode", "1");
    }

    /// Gives a PCI function to a driver.
    pub fn bind(&self, address: &str, driver: &str) {
        let function = self.directory(&format!("bus/pci/devices/{address}"));
        let driver = self.directory(&format!("bus/pci/drivers/{driver}"));
        symlink(driver, function.join("driver")).unwrap();
    }

    /// Adds a card that the module has probed as its `number`th, behind a strict IOMMU.
    pub fn probe(&self, address: &str, ids: PciIds, number: usize) {
        self.plug(address, ids);
        self.load_module();
        self.bind(address, "xdma");
        let group = format!("bus/pci/devices/{address}/iommu_group");
        self.write(&group, "type", "DMA");
        let node = self.directory(&format!("class/xdma/xdma{number}_user"));
        let function = format!("../../../bus/pci/devices/{address}");
        symlink(function, node.join("device")).unwrap();
    }
}
