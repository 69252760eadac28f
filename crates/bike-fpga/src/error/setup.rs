//! What the host's administrator must put right before a board can be used.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Direction;
use crate::transport::pci::PciIds;

/// What is amiss with the host, a card's driver or its bitstream. Each message says what to do.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Setup {
    /// This is not Linux, or it is a 32-bit one and the card is on `vfio-pci`.
    #[error("PCIe boards are supported on Linux only, and under vfio-pci on 64-bit Linux only")]
    UnsupportedSystem,

    /// No PCI function has Xilinx's vendor id.
    #[error(
        "no Xilinx PCIe card is present; if one is installed, load its bitstream and then reboot \
         or rescan the PCI bus"
    )]
    NoCard,

    /// The configuration names a card that is not there.
    #[error("no Xilinx card has the PCI address {0:?}; `bike devices` lists those that exist")]
    NoSuchCard(String),

    /// The card's PCI ids are not those of a BIKE bitstream.
    #[error("the card holds another design ({0}) and was left alone; load a BIKE bitstream")]
    ForeignDesign(PciIds),

    /// The card has no driver, and `vfio-pci` could take it.
    #[error(
        "the card has no driver; give it to Linux's own, as root: driverctl set-override {0} vfio-pci"
    )]
    NoDriver(String),

    /// `vfio-pci` is loaded, and no IOMMU stands before the card.
    #[error(
        "vfio-pci needs an IOMMU, and the card is behind none; turn on VT-d or AMD-Vi in the \
         firmware, and boot with intel_iommu=on"
    )]
    NoIommu,

    /// The IOMMU does not keep a card from forging interrupts, so the kernel refuses VFIO.
    #[error(
        "the IOMMU does not remap interrupts; turn that on in the firmware, or if the card's users \
         are trusted like root, load vfio_iommu_type1, or iommufd if that stands in for it, with \
         allow_unsafe_interrupts=1"
    )]
    NoInterruptRemapping,

    /// The IOMMU cannot tell the card from these devices, which have drivers of their own.
    #[error(
        "the card shares its IOMMU group with {0}; move it to another slot, or bind those to \
         vfio-pci too"
    )]
    SharedGroup(String),

    /// The kernel would not pin this many bytes for VFIO.
    #[error(
        "could not lock {} KiB of memory for the card; raise the memlock limit, with `ulimit -l`, \
         systemd's LimitMEMLOCK or Docker's --ulimit",
        .0 >> 10
    )]
    MemoryLock(usize),

    /// The card has no driver, and no IOMMU for `vfio-pci`.
    #[error(
        "the xdma kernel module is not loaded, and vfio-pci, which needs none, finds no IOMMU; turn \
         on VT-d or AMD-Vi in the firmware and boot with intel_iommu=on, or else build the module \
         from Xilinx/dma_ip_drivers, sign it if Secure Boot is on, and load it with insmod"
    )]
    NoModule,

    /// A module of the right name is loaded, but it makes no device nodes.
    #[error(
        "the loaded xdma module is Linux's own, which makes no device nodes; unload it and load \
         the one from Xilinx/dma_ip_drivers with insmod"
    )]
    WrongModule,

    /// The module is loaded and has not taken the card.
    #[error(
        "the xdma module is loaded but not bound to the card; look in dmesg for a failed probe, \
         and reboot if the card was programmed after the host started"
    )]
    Unbound,

    /// The card is under Xilinx's module, no strict IOMMU confines it, and
    /// [`Config::allow_unconfined_dma`](crate::Config::allow_unconfined_dma) is off.
    #[error(
        "no strict IOMMU confines the card, so the xdma module can leave a secret in another user's \
         memory; bind vfio-pci, or boot with intel_iommu=on iommu.passthrough=0 iommu.strict=1, or \
         accept the risk with the setting allow_unconfined_dma (BIKE_ALLOW_UNCONFINED_DMA=true)"
    )]
    Unconfined,

    /// Another driver has taken the card.
    #[error("the card is bound to the driver {0:?}; unbind it, then bind vfio-pci or xdma")]
    OtherDriver(String),

    /// The driver found no register window, or one that is too small.
    #[error(
        "the card has no user register window of the right size; build the XDMA IP with its \
         AXI-Lite master on"
    )]
    NoRegisters,

    /// The host's pages are larger than the card's registers, which do not have one to themselves.
    #[error(
        "the kernel will not map the card's registers, since they share a page; boot with \
         pci=resource_alignment=ADDRESS, with the card's PCI address"
    )]
    SharedPage,

    /// The driver has the card, but a device node is missing.
    #[error("{} does not exist; check udev, or pass the node to the container", .0.display())]
    NoNode(PathBuf),

    /// A device node may not be opened.
    #[error(
        "no permission to open {}; join the group that its udev rule gives it, or run as root",
        .0.display()
    )]
    NoPermission(PathBuf),

    /// The configuration names something that does not open as a serial port.
    #[error("{name:?} is neither a PCI address, such as 01:00.0, nor a serial port: {cause}")]
    NoSerialPort {
        /// What the configuration says.
        name: String,
        /// What the system said.
        cause: Arc<io::Error>,
    },

    /// The XDMA IP was built for AXI-Stream.
    #[error("the card's DMA engines are in stream mode; build the XDMA IP as memory-mapped")]
    StreamMode,

    /// Another program left a DMA engine in fixed-address mode.
    #[error("the DMA engine {0} was left in fixed-address mode; reload the xdma module")]
    FixedAddress(Direction),

    /// The ids are ours, but the registers are not.
    #[error("the card does not answer as a BIKE board and was left alone; load a BIKE bitstream")]
    NotBike,

    /// The bitstream and this library are of different releases.
    #[error(
        "the board speaks protocol version {board} and this library version {library}; use a \
         bitstream and a library of the same release"
    )]
    Version {
        /// What the board reports.
        board: u64,
        /// What this library speaks.
        library: u64,
    },

    /// The bitstream was built for rings smaller than BIKE's.
    #[error("the board runs no job at any of BIKE's levels; load a bitstream built for them")]
    NoLevel,

    /// The bitstream was built for other levels.
    #[error("the board does not serve {0}; `bike devices` lists the levels of its bitstream")]
    LevelNotServed(bike_core::Level),
}
