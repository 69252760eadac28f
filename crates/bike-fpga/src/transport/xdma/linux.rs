//! The real kernel.

use std::fs::{File, OpenOptions};
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::Duration;

use nix::poll::{PollFd, PollFlags, ppoll};
use nix::sys::ioctl::ioctl_num_type;

use super::system::{Access, Node, System};
use crate::process::Uninherited;
use crate::transport::pci::PciIds;

/// The driver's `struct xdma_ioc_info`.
#[derive(Default)]
#[repr(C)]
pub struct Info {
    magic: u32,
    command: u32,
    vendor: u16,
    device: u16,
    subsystem_vendor: u16,
    subsystem_device: u16,
    engine_version: u32,
    driver_version: u32,
    feature_id: u64,
    domain: u16,
    bus: u8,
    slot: u8,
    function: u8,
}

const INFO_MAGIC: u32 = 0x586c_0c6c;
const GET_INFO: ioctl_num_type = nix::request_code_readwrite!(b'x', 1, size_of::<Info>());
const GET_ADDRESS_MODE: ioctl_num_type = nix::request_code_read!(b'q', 5, size_of::<i32>());

#[allow(unsafe_code)]
mod ioctl {
    nix::ioctl_readwrite_bad!(get_info, super::GET_INFO, super::Info);
    nix::ioctl_read_bad!(get_address_mode, super::GET_ADDRESS_MODE, i32);
}

pub(crate) struct Linux;

impl System for Linux {
    fn open(&self, path: &Path, access: Access) -> io::Result<Box<dyn Node>> {
        let mut options = OpenOptions::new();
        options
            .read(access != Access::Write)
            .write(access != Access::Read);
        Ok(Box::new(Uninherited::open(|| options.open(path))?))
    }
}

impl Node for Uninherited<File> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        FileExt::read_at(&**self, buffer, offset)
    }

    fn write_at(&self, buffer: &[u8], offset: u64) -> io::Result<usize> {
        FileExt::write_at(&**self, buffer, offset)
    }

    fn poll(&self, limit: Duration) -> io::Result<bool> {
        let mut nodes = [PollFd::new(self.as_fd(), PollFlags::POLLIN)];
        ppoll(&mut nodes, Some(limit.into()), None)?;
        Ok(nodes[0].all() == Some(true))
    }

    fn lock(&self) -> io::Result<()> {
        Ok(self.try_lock()?)
    }

    fn unlock(&self) -> io::Result<()> {
        File::unlock(self)
    }

    #[allow(unsafe_code)]
    fn pci_ids(&self) -> io::Result<PciIds> {
        let mut info = Info {
            magic: INFO_MAGIC,
            ..Info::default()
        };
        // SAFETY: the driver reads and writes one `Info`, for which all bit patterns are valid.
        unsafe { ioctl::get_info(self.as_raw_fd(), &mut info) }?;
        Ok(PciIds {
            vendor: info.vendor,
            device: info.device,
            subsystem_vendor: info.subsystem_vendor,
            subsystem_device: info.subsystem_device,
        })
    }

    #[allow(unsafe_code)]
    fn has_fixed_address(&self) -> io::Result<bool> {
        let mut mode = 0;
        // SAFETY: the driver writes one `int`.
        unsafe { ioctl::get_address_mode(self.as_raw_fd(), &mut mode) }?;
        Ok(mode != 0)
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use std::mem::offset_of;

    use super::*;

    #[test]
    fn requests_and_layout_are_the_drivers() {
        assert_eq!(GET_INFO, 0xc028_7801_u32 as ioctl_num_type);
        assert_eq!(GET_ADDRESS_MODE, 0x8004_7105_u32 as ioctl_num_type);
        assert_eq!(offset_of!(Info, vendor), 8);
        assert_eq!(offset_of!(Info, subsystem_device), 14);
        assert_eq!(offset_of!(Info, domain), 32);
    }
}
