//! Finds cards, and the reason why one cannot be used, from sysfs alone.
//!
//! Nothing here opens a device node: a foreign design may hang or act on a mere read.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::protocol::constants::{
    BAR_BYTES, PCI_SUBSYSTEM_DEVICE, PCI_SUBSYSTEM_VENDOR, PCI_VENDOR,
};
use crate::{Config, Setup};

/// Linux's own driver that lends a card to a process.
pub(super) const VFIO_PCI: &str = "vfio-pci";

const UNCONFINED: &str = "no strict IOMMU confines this card, so the xdma module can leave the \
    secrets of a process that is ended in mid-transfer in another's memory; bind vfio-pci, or boot \
    with intel_iommu=on iommu.passthrough=0 iommu.strict=1";

/// The module parameters that decide how transfers complete.
const PARAMETERS: [&str; 4] = ["interrupt_mode", "poll_mode", "h2c_timeout", "c2h_timeout"];

/// The four ids of a PCI function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PciIds {
    /// The maker of the chip.
    pub vendor: u16,
    /// The XDMA IP's id, which unrelated designs share.
    pub device: u16,
    /// The maker of the design.
    pub subsystem_vendor: u16,
    /// The design.
    pub subsystem_device: u16,
}

impl PciIds {
    pub(super) fn check(self) -> Result<(), Setup> {
        let ids = [self.vendor, self.subsystem_vendor, self.subsystem_device];
        if ids.map(u64::from) == [PCI_VENDOR, PCI_SUBSYSTEM_VENDOR, PCI_SUBSYSTEM_DEVICE] {
            Ok(())
        } else {
            Err(Setup::ForeignDesign(self))
        }
    }
}

impl fmt::Display for PciIds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:04x}:{:04x}, subsystem {:04x}:{:04x}",
            self.vendor, self.device, self.subsystem_vendor, self.subsystem_device
        )
    }
}

/// A Xilinx PCIe card, which may or may not hold a BIKE design.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Card {
    /// The PCI address, such as `0000:01:00.0`. Unlike the number in `xdma0`, it is stable.
    pub address: String,
    /// The card's ids.
    pub ids: PciIds,
    /// The negotiated speed and width of the link, such as `5.0 GT/s PCIe x4`.
    pub link: Option<String>,
    /// The node of memory and processors that it is nearest to, on a host that has several.
    pub numa_node: Option<u32>,
    /// The kernel driver that has it, such as `vfio-pci` or `xdma`.
    pub driver: Option<String>,
    /// What the names of its device nodes start with, or why it cannot be used. That is `xdma0` or the
    /// like under the XDMA module, and under VFIO its IOMMU group's one node, such as `vfio/12`.
    pub nodes: Result<String, Setup>,
    /// A danger in how it is set up, which a setting has accepted, and the cure.
    pub warning: Option<&'static str>,
}

/// The cards at these addresses, or all if there are none. It is an error to find no card.
pub(crate) fn cards(config: &Config, addresses: &[String]) -> Result<Vec<Card>, Setup> {
    if !cfg!(target_os = "linux") {
        return Err(Setup::UnsupportedSystem);
    }
    let mut cards = Sysfs(config).cards();
    for name in addresses {
        if !cards.iter().any(|card| card.is_named(name)) {
            return Err(Setup::NoSuchCard(name.clone()));
        }
    }
    if !addresses.is_empty() {
        cards.retain(|card| addresses.iter().any(|name| card.is_named(name)));
    }
    if cards.is_empty() {
        return Err(Setup::NoCard);
    }
    Ok(cards)
}

pub(crate) fn module_parameters(sysfs_root: &Path) -> Vec<(&'static str, String)> {
    let directory = sysfs_root.join("module/xdma/parameters");
    let value = |name| Some((name, read(&directory.join(name))?));
    PARAMETERS.into_iter().filter_map(value).collect()
}

impl Card {
    /// The device node, below [`Config::dev_root`](crate::Config::dev_root), that the card's owner
    /// locks with `flock`.
    pub fn locked_node(&self) -> Option<String> {
        let nodes = self.nodes.as_ref().ok()?;
        Some(match self.driver.as_deref() {
            Some(VFIO_PCI) => nodes.clone(),
            _ => format!("{nodes}_user"),
        })
    }

    /// Accepts the address as `lspci` prints it too, without the domain 0000.
    fn is_named(&self, name: &str) -> bool {
        let name = name.trim().to_ascii_lowercase();
        self.address == name || self.address.strip_prefix("0000:") == Some(&name)
    }
}

/// Sysfs, where a configuration says that it is.
pub(super) struct Sysfs<'a>(pub(super) &'a Config);

impl Sysfs<'_> {
    fn cards(&self) -> Vec<Card> {
        let addresses = names_in(&self.0.sysfs_root.join("bus/pci/devices"));
        addresses.iter().filter_map(|a| self.card(a)).collect()
    }

    /// The card at `address`, if there is one of Xilinx's.
    pub(super) fn card(&self, address: &str) -> Option<Card> {
        let function = self.function(address);
        let id = |name| u16::try_from(parse_hex(&read(&function.join(name))?)?).ok();
        let ids = PciIds {
            vendor: id("vendor").filter(|&vendor| u64::from(vendor) == PCI_VENDOR)?,
            device: id("device")?,
            subsystem_vendor: id("subsystem_vendor")?,
            subsystem_device: id("subsystem_device")?,
        };
        let speed = read(&function.join("current_link_speed"));
        let width = read(&function.join("current_link_width"));
        let driver = link_name(&function.join("driver"));
        // A lazy IOMMU, `DMA-FQ`, still lets the card reach a page for a moment after it is freed.
        let is_confined = driver.as_deref() == Some(VFIO_PCI)
            || read(&function.join("iommu_group/type")).as_deref() == Some("DMA");
        let nodes = ids
            .check()
            .and_then(|()| self.nodes(address, driver.as_deref()));
        let nodes = match nodes {
            Ok(_) if !is_confined && !self.0.allow_unconfined_dma => Err(Setup::Unconfined),
            nodes => nodes,
        };
        Some(Card {
            address: address.to_owned(),
            ids,
            link: speed.zip(width).map(|(s, w)| format!("{s} x{w}")),
            numa_node: read(&function.join("numa_node")).and_then(|node| node.parse().ok()),
            warning: (nodes.is_ok() && !is_confined).then_some(UNCONFINED),
            driver,
            nodes,
        })
    }

    fn function(&self, address: &str) -> PathBuf {
        self.0.sysfs_root.join("bus/pci/devices").join(address)
    }

    fn nodes(&self, address: &str, driver: Option<&str>) -> Result<String, Setup> {
        let class = self.0.sysfs_root.join("class/xdma");
        let function = self.function(address);
        let group = link_name(&function.join("iommu_group"));
        let user_node = names_in(&class).into_iter().find_map(|node| {
            let prefix = node.strip_suffix("_user")?;
            let owner = link_name(&class.join(&node).join("device"))?;
            (owner == address).then(|| prefix.to_owned())
        });
        let is_make_believe =
            || read(&function.join("iommu_group/name")).as_deref() == Some("vfio-noiommu");
        let nodes = match (user_node, driver, group) {
            (Some(prefix), ..) => Ok(prefix),
            (_, Some(VFIO_PCI), Some(_)) if is_make_believe() => Err(Setup::NoIommu),
            (_, Some(VFIO_PCI), Some(group)) => Ok(format!("vfio/{group}")),
            (_, Some(driver), _) if driver.starts_with("xdma") => Err(Setup::NoRegisters),
            (_, Some(driver), _) => Err(Setup::OtherDriver(driver.into())),
            _ if class.exists() => Err(Setup::Unbound),
            (.., Some(_)) => Err(Setup::NoDriver(address.into())),
            _ if self.0.sysfs_root.join("module/vfio_pci").exists() => Err(Setup::NoIommu),
            _ if self.0.sysfs_root.join("module/xdma").exists() => Err(Setup::WrongModule),
            _ => Err(Setup::NoModule),
        }?;
        let fits = first_bar_bytes(&function).is_some_and(|bytes| bytes >= BAR_BYTES);
        fits.then_some(nodes).ok_or(Setup::NoRegisters)
    }
}

/// What VFIO asks.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
impl Sysfs<'_> {
    /// Whether the card's configuration reads as all ones. The other files give what it once said.
    pub(super) fn is_unreachable(&self, address: &str) -> bool {
        let mut vendor = [0; 2];
        let configuration = fs::File::open(self.function(address).join("config"));
        let read =
            configuration.and_then(|mut file| std::io::Read::read_exact(&mut file, &mut vendor));
        read.is_ok() && vendor == [0xff; 2]
    }

    /// The devices in the card's IOMMU group whose drivers keep VFIO from it, each with that driver.
    pub(super) fn neighbours(&self, address: &str) -> String {
        let members = names_in(&self.function(address).join("iommu_group/devices"));
        let in_the_way = members.iter().filter_map(|member| {
            let driver = link_name(&self.function(member).join("driver"))?;
            let is_harmless = [VFIO_PCI, "pci-stub", "pcieport"].contains(&driver.as_str());
            (!is_harmless).then(|| format!("{member} ({driver})"))
        });
        Vec::from_iter(in_the_way).join(", ")
    }
}

/// The size of BAR 0, where the XDMA IP puts the user registers. The driver does not check accesses
/// against it.
fn first_bar_bytes(function: &Path) -> Option<u64> {
    let resources = read(&function.join("resource"))?;
    let mut bounds = resources.split_whitespace().map(parse_hex);
    let (first, last) = (bounds.next()??, bounds.next()??);
    last.checked_sub(first)?.checked_add(1)
}

fn parse_hex(text: &str) -> Option<u64> {
    u64::from_str_radix(text.strip_prefix("0x")?, 16).ok()
}

fn read(path: &Path) -> Option<String> {
    Some(fs::read_to_string(path).ok()?.trim().to_owned())
}

/// The last component of a symbolic link's target.
fn link_name(link: &Path) -> Option<String> {
    Some(fs::read_link(link).ok()?.file_name()?.to_str()?.to_owned())
}

/// The sorted entries of a directory. One that does not exist has none.
fn names_in(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}
