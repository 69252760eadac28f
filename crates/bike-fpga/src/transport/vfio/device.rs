//! The system calls of VFIO: a card, in its IOMMU group, in a container of its own.
//!
//! The structures are rust-vmm's `vfio-bindings`. Its `vfio-ioctls` does not serve: it panics on
//! closing a card that was removed, ignores failed accesses to the configuration, and opens its files
//! itself, so that a forked child would keep them.

#![allow(unsafe_code)]

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd};
use std::os::unix::fs::FileExt;
use std::path::Path;

use memmap2::{MmapMut, MmapOptions};
use nix::errno::Errno;
use vfio_bindings::bindings::vfio::*;

use super::window::Window;
use crate::process::Uninherited;
use crate::{Error, Setup};

/// The command register in the configuration space, and its bit that lets a card reach memory.
const COMMAND: u64 = 4;
const BUS_MASTER: u16 = 1 << 2;

/// A `vfio_irq_set` with one descriptor as its data.
#[repr(C)]
struct OneInterrupt(vfio_irq_set, i32);

/// VFIO's requests encode no size: each structure starts with its own.
macro_rules! request {
    ($kind:ident, $name:ident, $number:literal $(, $argument:ty)?) => {
        nix::$kind!($name, nix::request_code_none!(VFIO_TYPE, VFIO_BASE + $number) $(, $argument)?);
    };
}

request!(ioctl_write_int_bad, set_iommu, 2);
request!(ioctl_readwrite_bad, get_group_status, 3, vfio_group_status);
request!(ioctl_write_ptr_bad, set_container, 4, i32);
request!(ioctl_write_ptr_bad, get_device, 6, std::ffi::c_char);
request!(ioctl_readwrite_bad, get_region_info, 8, vfio_region_info);
request!(ioctl_write_ptr_bad, set_interrupt, 10, OneInterrupt);
request!(ioctl_write_ptr_bad, map_dma, 13, vfio_iommu_type1_dma_map);
request!(
    ioctl_readwrite_bad,
    unmap_dma,
    14,
    vfio_iommu_type1_dma_unmap
);

/// The files close in this order.
pub(super) struct Device {
    card: Uninherited<File>,
    _group: Uninherited<File>,
    container: Uninherited<File>,
}

impl Device {
    /// Takes the card at `address`. `neighbours` names the others in its group that have a driver.
    pub(super) fn open(
        address: &str,
        group_node: &Path,
        neighbours: impl FnOnce() -> String,
    ) -> Result<Self, Error> {
        let open = |path: &Path| {
            Uninherited::open_between_forks(|| File::options().read(true).write(true).open(path))
                .map_err(|cause| Error::opening(path, cause))
        };
        let group = open(group_node)?;
        // The kernel admits one opener anyway. The lock shows in /proc/locks who that is.
        group.try_lock().map_err(|_| Error::Busy)?;

        let mut status = vfio_group_status {
            argsz: size_of::<vfio_group_status>() as u32,
            flags: 0,
        };
        // SAFETY: the kernel writes one `vfio_group_status`.
        unsafe { get_group_status(group.as_raw_fd(), &mut status) }
            .map_err(|cause| failure("ask about the IOMMU group", cause))?;
        if status.flags & VFIO_GROUP_FLAGS_VIABLE == 0 {
            return Err(Setup::SharedGroup(neighbours()).into());
        }

        let container = open(&group_node.with_file_name("vfio"))?;
        // SAFETY: the kernel reads one `int`.
        unsafe { set_container(group.as_raw_fd(), &container.as_raw_fd()) }
            .map_err(|cause| failure("put the IOMMU group in a container", cause))?;
        // SAFETY: the argument is a plain number.
        match unsafe { set_iommu(container.as_raw_fd(), VFIO_TYPE1v2_IOMMU as i32) } {
            Err(Errno::EPERM) => return Err(Setup::NoInterruptRemapping.into()),
            other => other.map_err(|cause| failure("set up the IOMMU", cause))?,
        };

        let card = Uninherited::open(|| {
            let name = CString::new(address)?;
            // SAFETY: the kernel reads a C string, and returns a new descriptor that nothing else owns.
            Ok(unsafe { File::from_raw_fd(get_device(group.as_raw_fd(), name.as_ptr())?) })
        });
        Ok(Self {
            card: card.map_err(refusal)?,
            _group: group,
            container,
        })
    }

    fn region(&self, index: u32) -> io::Result<vfio_region_info> {
        let mut region = vfio_region_info {
            argsz: size_of::<vfio_region_info>() as u32,
            index,
            ..Default::default()
        };
        // SAFETY: the kernel reads and writes `argsz` bytes, and adds no capability beyond them.
        unsafe { get_region_info(self.card.as_raw_fd(), &mut region) }?;
        Ok(region)
    }

    /// Maps the first `len` bytes of a base address register's window.
    pub(super) fn window(&self, bar: u32, len: usize) -> Result<Window, Error> {
        let cannot_map = |cause| Error::io("map the card's registers", cause);
        let region = self.region(bar).map_err(cannot_map)?;
        check_window(&region, len)?;
        let pages = MmapOptions::new()
            .offset(region.offset)
            .len(len)
            .map_raw(&*self.card);
        pages.and_then(Window::new).map_err(cannot_map)
    }

    /// Lets the card reach what is mapped for it, and send interrupts. Closing it ends that.
    pub(super) fn enable_bus_master(&self) -> io::Result<()> {
        let offset = self.region(VFIO_PCI_CONFIG_REGION_INDEX)?.offset + COMMAND;
        let mut bytes = [0; 2];
        self.card.read_exact_at(&mut bytes, offset)?;
        let command = u16::from_le_bytes(bytes) | BUS_MASTER;
        self.card.write_all_at(&command.to_le_bytes(), offset)
    }

    /// Has the kernel signal `event` at the first interrupt of a kind.
    pub(super) fn signal(&self, kind: u32, event: BorrowedFd<'_>) -> io::Result<()> {
        let set = vfio_irq_set {
            argsz: size_of::<OneInterrupt>() as u32,
            flags: VFIO_IRQ_SET_DATA_EVENTFD | VFIO_IRQ_SET_ACTION_TRIGGER,
            index: kind,
            count: 1,
            ..Default::default()
        };
        // SAFETY: the kernel reads `argsz` bytes.
        unsafe { set_interrupt(self.card.as_raw_fd(), &OneInterrupt(set, event.as_raw_fd())) }?;
        Ok(())
    }

    /// Pins `buffer`, and shows it to the card at `address`.
    pub(super) fn map(&self, buffer: &mut MmapMut, address: u64) -> Result<(), Error> {
        let mapping = vfio_iommu_type1_dma_map {
            argsz: size_of::<vfio_iommu_type1_dma_map>() as u32,
            flags: VFIO_DMA_MAP_FLAG_READ | VFIO_DMA_MAP_FLAG_WRITE,
            vaddr: buffer.as_mut_ptr().expose_provenance() as u64,
            iova: address,
            size: buffer.len() as u64,
        };
        // SAFETY: the kernel reads one structure. The card can then write the buffer's pages, which
        // hold plain bytes and stay pinned, and so are no one else's, for as long as it can.
        match unsafe { map_dma(self.container.as_raw_fd(), &mapping) } {
            Ok(_) => Ok(()),
            Err(Errno::ENOMEM) => Err(Setup::MemoryLock(buffer.len()).into()),
            Err(cause) => Err(failure("map the DMA buffer", cause)),
        }
    }

    /// Once this has returned, the card cannot reach those `len` bytes.
    pub(super) fn unmap(&self, address: u64, len: usize) -> io::Result<()> {
        let mut mapping = vfio_iommu_type1_dma_unmap {
            argsz: size_of::<vfio_iommu_type1_dma_unmap>() as u32,
            iova: address,
            size: len as u64,
            ..Default::default()
        };
        // SAFETY: the kernel reads and writes one structure, and no flag asks for more.
        unsafe { unmap_dma(self.container.as_raw_fd(), &mut mapping) }?;
        Ok(())
    }
}

/// Where iommufd stands in for the container, it is getting the card that needs remapped interrupts.
fn refusal(cause: io::Error) -> Error {
    match cause.raw_os_error() {
        Some(libc::EPERM) => Setup::NoInterruptRemapping.into(),
        _ => Error::io("open the card through VFIO", cause),
    }
}

fn check_window(region: &vfio_region_info, len: usize) -> Result<(), Setup> {
    match region.flags & VFIO_REGION_INFO_FLAG_MMAP {
        _ if region.size < len as u64 => Err(Setup::NoRegisters),
        0 => Err(Setup::SharedPage),
        _ => Ok(()),
    }
}

fn failure(action: &str, cause: Errno) -> Error {
    Error::io(action, cause.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guest's kernel has neither iommufd nor pages of 64 KiB.
    #[test]
    fn what_other_kernels_refuse_is_named() {
        assert!(refusal(Errno::EPERM.into()).to_string().contains("iommufd"));
        let region = |flags| vfio_region_info {
            flags,
            size: 16 << 10,
            ..Default::default()
        };
        let unmappable = check_window(&region(VFIO_REGION_INFO_FLAG_READ), 16 << 10);
        assert!(matches!(unmappable, Err(Setup::SharedPage)));
        assert!(check_window(&region(VFIO_REGION_INFO_FLAG_MMAP), 16 << 10).is_ok());
    }
}
