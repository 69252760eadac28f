//! PCIe cards behind Linux's `vfio-pci`, which lends a card to a process behind the IOMMU.
//!
//! `device` makes the system calls of opening, `window` reaches the registers, `engines` moves
//! memory, and `lease` gives the card back when the kernel asks. This file joins them into a
//! [`Transport`].

mod device;
mod engines;
mod lease;
mod window;

use std::os::fd::AsFd;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use nix::poll::{PollFd, PollFlags, ppoll};
use nix::sys::eventfd::{EfdFlags, EventFd};
use vfio_bindings::bindings::vfio::{VFIO_PCI_MSI_IRQ_INDEX, VFIO_PCI_REQ_IRQ_INDEX};

use super::Transport;
use super::pci::Sysfs;
use crate::protocol::constants::register::magic;
use crate::protocol::constants::{BAR_BYTES, MAGIC};
use crate::{Config, Error, Setup};
use device::Device;
use engines::Engines;
use lease::{Lease, OpenCard, lock};

/// Opens one card, as often as it has to be tried again.
#[derive(Default)]
pub(super) struct Opener {
    /// The card, if its link was down when we were done with it.
    ///
    /// A lost link clears a card's configuration. The kernel puts that back when the card is closed,
    /// and only then, so closing waits until the card can be reached.
    unreachable: Arc<Mutex<Option<Lease>>>,
}

impl Opener {
    /// Opens the card at `address`, whose IOMMU group has the device node `node`.
    pub(super) fn open(
        &self,
        address: &str,
        node: &str,
        config: &Config,
    ) -> Result<Box<dyn Transport>, Error> {
        let sysfs = Sysfs(config);
        if sysfs.is_unreachable(address) {
            return Err(Error::Lost);
        }
        drop(lock(&self.unreachable).take());

        let device = Device::open(address, &config.dev_root.join(node), || {
            sysfs.neighbours(address)
        })?;
        let registers = device.window(0, BAR_BYTES as usize)?;
        match registers.read(magic::OFFSET as u32) {
            u32::MAX => return Err(Error::Lost),
            other if u64::from(other) != MAGIC => return Err(Setup::NotBike.into()),
            _ => {}
        }

        let subscribe = |kind| {
            let event = EventFd::from_flags(EfdFlags::EFD_CLOEXEC)?;
            device.signal(kind, event.as_fd()).map(|()| event)
        };
        let request = subscribe(VFIO_PCI_REQ_IRQ_INDEX)
            .map_err(|cause| Error::io("listen for the kernel's requests", cause))?;
        let interrupt = subscribe(VFIO_PCI_MSI_IRQ_INDEX).inspect_err(
            |cause| tracing::info!(target: "bike_fpga", %cause, "no interrupts; polling"),
        );

        let reclaimed = Arc::<AtomicBool>::default();
        let engines = Engines::start(device, config.timeout, reclaimed.clone())?;
        Ok(Box::new(Link {
            lease: Some(Lease::start(
                OpenCard { registers, engines },
                reclaimed,
                request,
            )?),
            interrupt: interrupt.ok(),
            unreachable: self.unreachable.clone(),
        }))
    }
}

struct Link {
    /// Absent only while the link is dropped.
    lease: Option<Lease>,
    /// Without it we only poll.
    interrupt: Option<EventFd>,
    unreachable: Arc<Mutex<Option<Lease>>>,
}

impl Link {
    fn with_card<T>(
        &self,
        work: impl FnOnce(&mut OpenCard) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.lease.as_ref().ok_or(Error::Closed)?.with_card(work)
    }
}

impl Transport for Link {
    fn read_register(&mut self, offset: u32) -> Result<u32, Error> {
        self.with_card(|card| Ok(card.registers.read(offset)))
    }

    fn write_register(&mut self, offset: u32, value: u32) -> Result<(), Error> {
        self.with_card(|card| {
            card.registers.write(offset, value);
            Ok(())
        })
    }

    fn read_memory(&mut self, address: u64, block: &mut [u8]) -> Result<(), Error> {
        self.with_card(|card| card.engines.read(address, block))
    }

    fn write_memory(&mut self, address: u64, block: &[u8]) -> Result<(), Error> {
        self.with_card(|card| card.engines.write(address, block))
    }

    fn wait(&mut self, limit: Duration) {
        let Some(interrupt) = &self.interrupt else {
            return thread::sleep(limit);
        };
        // A signal only ends the wait early, and the read that clears the event cannot block.
        let mut events = [PollFd::new(interrupt.as_fd(), PollFlags::POLLIN)];
        if ppoll(&mut events, Some(limit.into()), None) == Ok(1) {
            interrupt.read().ok();
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if matches!(self.read_register(magic::OFFSET as u32), Ok(u32::MAX)) {
            *lock(&self.unreachable) = self.lease.take();
        }
    }
}
