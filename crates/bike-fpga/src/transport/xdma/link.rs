//! An open XDMA card as a [`Transport`].

use std::time::{Duration, Instant};
use std::{io, thread};

use super::channel::Channel;
use super::system::{Access, Node, System};
use crate::protocol::constants::BAR_BYTES;
use crate::transport::xdma_ip::{self, DIRECTIONS};
use crate::transport::{Transport, pci};
use crate::{Config, Direction, Error, Setup};

/// An engine's register that the module sets when it probes the card, and a lost link clears.
const INTERRUPT_MASK: u32 = 0x90;

/// How often a transfer is repeated because the process was stopped in it.
const STOPS: usize = 32;

/// Opens the card at `address`, whose nodes' names start with `prefix`.
pub(crate) fn open(
    system: &dyn System,
    address: &str,
    prefix: &str,
    config: &Config,
) -> Result<Box<dyn Transport>, Error> {
    let open = |node: &str, access| {
        let path = config.dev_root.join(format!("{prefix}_{node}"));
        system
            .open(&path, access)
            .map_err(|cause| Error::opening(&path, cause))
    };
    let user = open("user", Access::ReadWrite)?;
    let ids = user.pci_ids();
    ids.map_err(|cause| Error::io("read the card's ids", cause))?
        .check()?;
    let user = Locked::new(user)?;

    let control = Control {
        node: open("control", Access::Read)?,
        address: address.into(),
    };
    control.check()?;
    let parameters = pci::module_parameters(&config.sysfs_root);
    let channel = |direction, name: &str, access| {
        let node = open(&format!("{name}_0"), access)?;
        let parameter = parameters
            .iter()
            .find(|(key, _)| *key == format!("{name}_timeout"));
        // A time-out of 0 is for ever. The module counts in ticks, so it may give up a little early.
        let patience = match parameter.and_then(|(_, seconds)| seconds.parse().ok()) {
            Some(0) => Duration::MAX,
            seconds => Duration::from_secs(seconds.unwrap_or(0)) / 10 * 9,
        };
        match node.has_fixed_address() {
            Ok(false) => Ok(Channel::new(node, direction, patience)),
            Ok(true) => Err(Setup::FixedAddress(direction).into()),
            Err(cause) => Err(Error::io("read a DMA engine's address mode", cause)),
        }
    };
    Ok(Box::new(Link {
        to_board: channel(Direction::ToBoard, "h2c", Access::Write)?,
        from_board: channel(Direction::FromBoard, "c2h", Access::Read)?,
        events: open("events_0", Access::Read).ok(),
        control,
        user,
    }))
}

/// The XDMA IP's registers, which we only read.
struct Control {
    node: Box<dyn Node>,
    address: String,
}

impl Control {
    /// Fails unless both engines suit us, and are as the module left them.
    ///
    /// If the link was lost in a transfer, the module still has that request queued, though freed,
    /// and the next transfer crashes the kernel. The card itself tells every process of the loss.
    fn check(&self) -> Result<(), Error> {
        for direction in DIRECTIONS {
            let read = |register| {
                read_word(
                    &*self.node,
                    u64::from(xdma_ip::engine(direction) + register),
                )
            };
            xdma_ip::check_identifier(direction, read(0)?)?;
            match read(INTERRUPT_MASK)? {
                u32::MAX => return Err(Error::Lost),
                0 => return Err(Error::NeedsProbe(self.address.clone())),
                _ => {}
            }
        }
        Ok(())
    }

    /// Makes a transfer, and after a failure lets no other follow unless the link has held.
    ///
    /// SIGSTOP and the freezer cannot be blocked, and the module takes them for a time-out. One that
    /// comes before the module's own time has run out is no fault of the card's.
    fn guard(
        &self,
        channel: &mut Channel,
        mut transfer: impl FnMut(&mut Channel) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut stops = 0;
        loop {
            let start = Instant::now();
            let Err(error) = transfer(channel) else {
                return Ok(());
            };
            let was_stopped =
                matches!(error, Error::TransferTimedOut(_)) && start.elapsed() < channel.patience;
            self.check()?;
            if !was_stopped || stops == STOPS {
                return Err(error);
            }
            stops += 1;
        }
    }
}

/// A node that we hold the lock of. Closing it would not be enough while a forked child lives.
struct Locked(Box<dyn Node>);

impl Locked {
    fn new(node: Box<dyn Node>) -> Result<Self, Error> {
        match node.lock() {
            Ok(()) => Ok(Self(node)),
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => Err(Error::Busy),
            Err(cause) => Err(Error::io("lock the card", cause)),
        }
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        if let Err(cause) = self.0.unlock() {
            tracing::debug!(target: "bike_fpga", %cause, "could not unlock the card");
        }
    }
}

struct Link {
    to_board: Channel,
    from_board: Channel,
    /// Without it we only poll.
    events: Option<Box<dyn Node>>,
    control: Control,
    user: Locked,
}

impl Transport for Link {
    fn read_register(&mut self, offset: u32) -> Result<u32, Error> {
        read_word(&*self.user.0, within_bar(offset))
    }

    fn write_register(&mut self, offset: u32, value: u32) -> Result<(), Error> {
        let word = value.to_le_bytes();
        whole_word(self.user.0.write_at(&word, within_bar(offset)))
            .map_err(|cause| Error::io("write a register", cause))
    }

    fn read_memory(&mut self, address: u64, block: &mut [u8]) -> Result<(), Error> {
        (self.control).guard(&mut self.from_board, |channel| channel.read(address, block))
    }

    fn write_memory(&mut self, address: u64, block: &[u8]) -> Result<(), Error> {
        (self.control).guard(&mut self.to_board, |channel| channel.write(address, block))
    }

    fn wait(&mut self, limit: Duration) {
        let Some(events) = &self.events else {
            return thread::sleep(limit);
        };
        // The read clears the flag. It has no time-out, so it may follow only a successful poll.
        let waited = events.poll(limit).and_then(|raised| match raised {
            true => whole_word(events.read_at(&mut [0; 4], 0)),
            false => Ok(()),
        });
        if let Err(cause) = waited
            && cause.kind() != io::ErrorKind::Interrupted
        {
            tracing::info!(target: "bike_fpga", %cause, "the events node failed; polling from now on");
            self.events = None;
        }
    }
}

/// The driver would carry out an access beyond the BAR.
fn within_bar(offset: u32) -> u64 {
    let offset = u64::from(offset);
    assert!(offset < BAR_BYTES && offset.is_multiple_of(4));
    offset
}

/// The driver moves four bytes whatever length it is given, so it is never given another.
fn read_word(node: &dyn Node, offset: u64) -> Result<u32, Error> {
    let mut word = [0; 4];
    whole_word(node.read_at(&mut word, offset))
        .map_err(|cause| Error::io("read a register", cause))?;
    Ok(u32::from_le_bytes(word))
}

fn whole_word(moved: io::Result<usize>) -> io::Result<()> {
    match moved? {
        4 => Ok(()),
        moved => Err(io::Error::other(format!("{moved} bytes instead of 4"))),
    }
}
