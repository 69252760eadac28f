//! What can go wrong, and what to do about it. No error holds a payload or a checksum.

mod cause;
mod setup;

use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

pub use cause::Cause;
pub use setup::Setup;

use crate::protocol::Kind;

/// Why a board could not be used, or why a job failed on it.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The host or the board is not set up for use.
    #[error(transparent)]
    Setup(#[from] Setup),

    /// Another process has the board.
    #[error("the board is busy: another process, or another handle in this one, has it open")]
    Busy,

    /// Registers read as all ones.
    #[error(
        "the device was lost: its registers read as all ones; check its power and cooling, then \
         stop this program and rescan the PCI bus"
    )]
    Lost,

    /// The card at this address was reset under the XDMA module, which cannot go on safely.
    #[error(
        "the card's link was lost, after which a transfer through the xdma module can crash the \
         kernel; stop the card's users, then have the module probe it again: write {0} to \
         /sys/bus/pci/drivers/xdma/unbind, and then to bind"
    )]
    NeedsProbe(String),

    /// The kernel asked for the card, and was given it.
    #[error("the kernel took the card back from vfio-pci, to unbind or remove it")]
    Reclaimed,

    /// The serial port hung up.
    #[error("the serial port was disconnected")]
    Unplugged,

    /// No good reply came over the serial line.
    #[error(
        "no BIKE board answered on the serial port within {0:?}; check its cable and bitstream"
    )]
    NoAnswer(Duration),

    /// The kernel is resetting the card.
    #[error("the card is offline for a PCI reset or error recovery; see dmesg")]
    Offline,

    /// The board's owner id changed under us.
    #[error("the board was reset, or taken over by a process that does not share our lock")]
    TakenOver,

    /// The kernel driver gave up on a transfer.
    #[error(
        "a transfer {0} timed out, or this process was stopped in it again and again; if interrupts \
         do not arrive on this host, load the xdma module with poll_mode=1"
    )]
    TransferTimedOut(Direction),

    /// Under VFIO, a DMA engine did not finish within the time-out.
    #[error("the DMA engine {0} has stalled; if it stays so, reset the card or restart the host")]
    EngineStalled(Direction),

    /// Under VFIO, a DMA engine reported an error.
    #[error(
        "the DMA engine {direction} failed with status {status:#x}; see dmesg for faults of the \
         IOMMU or the link"
    )]
    EngineFault {
        /// Which engine it was.
        direction: Direction,
        /// Its status register, which AMD's guide PG195 explains.
        status: u32,
    },

    /// A transfer reported another length than was asked for.
    #[error("a transfer {direction} reported {moved} bytes instead of {asked}; see dmesg")]
    TransferCount {
        /// Which way it went.
        direction: Direction,
        /// The length of the call.
        asked: usize,
        /// The length that it returned.
        moved: usize,
    },

    /// The kernel could not pin a buffer (`EFAULT`).
    #[error("the kernel could not pin a DMA buffer (EFAULT); see dmesg, and check for free memory")]
    CannotPin,

    /// Any other failure of a system call.
    #[error("could not {action}: {cause}")]
    Io {
        /// What was tried.
        action: String,
        /// What the system said.
        cause: Arc<io::Error>,
    },

    /// The board made no progress.
    #[error("the board missed its deadline: nothing happened for {0:?}")]
    Deadline(Duration),

    /// A system call has not returned.
    #[error("a call into the kernel driver has not returned for {0:?}; see dmesg")]
    Stalled(Duration),

    /// A tag, a length or a checksum did not match.
    #[error("data was lost or damaged on its way {0}; check the link and the IOMMU settings")]
    Corrupted(Direction),

    /// The board received a job intact and would not run it.
    #[error("the board refused a job: {0}")]
    Refused(&'static str),

    /// The board's answer arrived intact and is wrong.
    #[error("the board computed a wrong {0} result; check its bitstream, clock and cooling")]
    WrongResult(Kind),

    /// The board failed earlier, and has not yet passed its checks again.
    #[error("the board is set aside after a fault: {0}")]
    SetAside(Arc<Error>),

    /// An ordinary call has waited for as long as it may.
    #[error("a board has kept a call waiting past its deadline of {0:?}")]
    Overdue(Duration),

    /// The handle is still waiting for its first board.
    #[error("no board is in service yet: {0}")]
    NoBoardYet(Arc<Error>),

    /// No board holds a ring of this degree.
    #[error("r = {r} is outside the board's limits: it holds r from {least} to {greatest}")]
    #[non_exhaustive]
    DegreeLimit {
        /// What was asked for.
        r: usize,
        /// The least degree of the largest board.
        least: usize,
        /// Its greatest.
        greatest: usize,
    },

    /// The host cannot check results in a ring of this degree.
    #[error("r = {0} is not an odd prime")]
    NotPrime(usize),

    /// A product has more positions than any board takes.
    #[error("a product has {weight} positions, and the board's limit is {limit}")]
    #[non_exhaustive]
    WeightLimit {
        /// What was asked for.
        weight: usize,
        /// The most that a board takes.
        limit: usize,
    },

    /// A slice is not as long as an element.
    #[error("an element has {expected} bytes at r = {r}, not {actual}")]
    #[non_exhaustive]
    ElementLength {
        /// The ring's degree.
        r: usize,
        /// The bytes in an element.
        expected: usize,
        /// The bytes in the slice.
        actual: usize,
    },

    /// No board has the engine for this job, and banks that are large enough.
    #[error("no board can {kind} at r = {r}: it lacks the engine, or its banks are too small")]
    #[non_exhaustive]
    Unsupported {
        /// What was asked for.
        kind: Kind,
        /// The ring's degree.
        r: usize,
    },

    /// The handle was made by another process.
    #[error("the board was opened before a fork and belongs to the parent process")]
    Forked,

    /// The handle was dropped.
    #[error("the board has been closed")]
    Closed,

    /// A setting has a value that it cannot take.
    #[error("{name}: {reason}")]
    Setting {
        /// The variable or the field.
        name: String,
        /// What is wrong with it.
        reason: String,
    },

    /// The ordinary calls already have an accelerator.
    #[error("an accelerator is already installed in this process")]
    AlreadyInstalled,
}

impl Error {
    pub(crate) fn io(action: impl Into<String>, cause: io::Error) -> Self {
        Self::Io {
            action: action.into(),
            cause: Arc::new(cause),
        }
    }

    /// Why a card's device node did not open.
    #[cfg(target_os = "linux")]
    pub(crate) fn opening(node: &std::path::Path, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => Setup::NoNode(node.into()).into(),
            io::ErrorKind::PermissionDenied => Setup::NoPermission(node.into()).into(),
            io::ErrorKind::ResourceBusy => Self::Busy,
            _ => Self::io(format!("open {}", node.display()), cause),
        }
    }

    /// The setting `name` should have had another value.
    pub(crate) fn expected(name: &str, form: &str, value: &str) -> Self {
        Self::Setting {
            name: name.into(),
            reason: format!("expected {form}, not {value:?}"),
        }
    }

    /// The heading under which a fallback for this error is counted.
    pub fn cause(&self) -> Cause {
        match self {
            Self::TransferTimedOut(_)
            | Self::EngineStalled(_)
            | Self::Deadline(_)
            | Self::Stalled(_)
            | Self::NoAnswer(_) => Cause::TimeOut,
            Self::Corrupted(_) => Cause::Corruption,
            Self::TransferCount { .. }
            | Self::EngineFault { .. }
            | Self::CannotPin
            | Self::Io { .. } => Cause::Transfer,
            Self::Refused(_)
            | Self::DegreeLimit { .. }
            | Self::NotPrime(_)
            | Self::WeightLimit { .. }
            | Self::ElementLength { .. }
            | Self::Unsupported { .. } => Cause::Refusal,
            Self::Overdue(_) => Cause::Overdue,
            Self::NoBoardYet(_) => Cause::NoBoard,
            Self::WrongResult(_) => Cause::WrongResult,
            Self::SetAside(_) => Cause::SetAside,
            Self::Forked => Cause::Fork,
            // The board vanished or changed hands, or it no longer opens.
            Self::Lost
            | Self::Unplugged
            | Self::Offline
            | Self::TakenOver
            | Self::Closed
            | Self::Setup(_)
            | Self::NeedsProbe(_)
            | Self::Reclaimed
            | Self::Busy
            | Self::Setting { .. }
            | Self::AlreadyInstalled => Cause::BoardGone,
        }
    }

    /// Whether a soft reset and a second attempt may help.
    pub(crate) fn is_transient(&self) -> bool {
        matches!(
            self.cause(),
            Cause::TimeOut | Cause::Corruption | Cause::Transfer
        )
    }
}

/// Which way data travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the host to the board: XDMA's H2C.
    ToBoard,
    /// From the board to the host: XDMA's C2H.
    FromBoard,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ToBoard => "to the board",
            Self::FromBoard => "from the board",
        })
    }
}
