//! Ownership of one board, and the steps of the protocol.

use std::sync::Arc;
use std::time::Duration;

use crate::device::heartbeat::Heartbeat;
use crate::machine::{Machine, RunningClock};
use crate::protocol::constants::register::{
    acknowledge, cycles, doorbell, interrupt, jobs, magic, owner, status, temperature, version,
};
use crate::protocol::constants::{self, BANK_STRIDE, BankState, RESULTS_OFFSET};
use crate::protocol::shape::Lines;
use crate::protocol::{LINE_BYTES, unpredictable};
use crate::secret::SecretBytes;
use crate::transport::Transport;
use crate::{Capabilities, Error, Setup};

pub(crate) const BANKS: usize = constants::BANKS as usize;

/// Waits up to this long are spent polling, since falling asleep would take longer.
const SPIN: Duration = Duration::from_micros(50);
/// The longest sleep between two looks at the board, and so the cost of a missing interrupt.
const LONGEST_SLEEP: Duration = Duration::from_millis(2);

/// A board that was identified, reset and made ours. It is reset again when dropped.
pub(crate) struct Session {
    transport: GuardedTransport,
    capabilities: Capabilities,
    owner: u64,
    machine: Arc<dyn Machine>,
    /// The board's count of busy cycles, as last read.
    cycles: u32,
}

impl Session {
    /// Identifies the board by reading, and only then writes to it.
    pub(crate) fn open(
        transport: Box<dyn Transport>,
        heartbeat: Heartbeat,
        machine: Arc<dyn Machine>,
    ) -> Result<Self, Error> {
        let transport = Some(transport);
        let mut transport = GuardedTransport {
            transport,
            heartbeat,
        };
        if transport.read(magic::OFFSET)? != constants::MAGIC {
            return Err(Setup::NotBike.into());
        }
        let version = transport.read(version::OFFSET)?;
        if version != constants::VERSION {
            return Err(Setup::Version {
                board: version,
                library: constants::VERSION,
            }
            .into());
        }
        let mut session = Self {
            capabilities: Capabilities::read(|offset| transport.read(offset))?,
            owner: status::OWNER.get(transport.read(status::OFFSET)?),
            transport,
            machine,
            cycles: 0,
        };
        session.reset()?;
        session.new_cycles()?;
        Ok(session)
    }

    pub(crate) fn capabilities(&self) -> &Capabilities {
        &self.capabilities
    }

    pub(crate) fn timeout(&self) -> Duration {
        self.transport.heartbeat.timeout()
    }

    /// Aborts all jobs and wipes the board, unless it has become another's.
    ///
    /// It does so by changing the owner: unlike a write to the reset register, that can be seen to
    /// have arrived.
    pub(crate) fn reset(&mut self) -> Result<(), Error> {
        self.banks()?;
        let next = another_owner(self.owner);
        self.transport.write(owner::OFFSET, next)?;
        let timeout = self.timeout();
        let mut clock = RunningClock::new(self.machine.now(), timeout);
        loop {
            let waited = clock.read(self.machine.now());
            let status = self.transport.read(status::OFFSET)?;
            if status::OWNER.get(status) == next {
                self.owner = next;
                if bank_states(status) == [BankState::Idle; BANKS] {
                    return self
                        .transport
                        .write(interrupt::OFFSET, interrupt::ENABLE.put(1));
                }
            }
            if waited > timeout {
                return Err(Error::Deadline(timeout));
            }
            self.pause(waited)?;
        }
    }

    pub(crate) fn banks(&mut self) -> Result<[BankState; BANKS], Error> {
        let status = self.transport.read(status::OFFSET)?;
        if status::OWNER.get(status) != self.owner {
            return Err(Error::TakenOver);
        }
        Ok(bank_states(status))
    }

    /// A count that changes whenever the board finishes a job. Any value is valid, all ones too.
    pub(crate) fn progress(&mut self) -> Result<u32, Error> {
        self.transport
            .call(|link| link.read_register(jobs::OFFSET as u32))
    }

    /// The cycles for which a bank has been busy since the last call.
    pub(crate) fn new_cycles(&mut self) -> Result<u32, Error> {
        let read = |link: &mut dyn Transport| link.read_register(cycles::OFFSET as u32);
        Ok(match self.transport.call(read)? {
            // The board may be lost. If it is not, the next call makes up for this.
            u32::MAX => 0,
            count => count.wrapping_sub(std::mem::replace(&mut self.cycles, count)),
        })
    }

    /// The chip's temperature, if the board has a sensor.
    pub(crate) fn celsius(&mut self) -> Result<Option<f64>, Error> {
        let reading = temperature::KELVIN16.get(self.transport.read(temperature::OFFSET)?);
        Ok((reading > 0).then(|| ((reading as f64 / 16.0 - 273.15) * 10.0).round() / 10.0))
    }

    /// Writes a batch to an idle bank and starts it.
    pub(crate) fn start(
        &mut self,
        bank: usize,
        slots: Lines,
        count: usize,
        block: &[u8],
    ) -> Result<(), Error> {
        self.write_jobs(bank, block)?;
        let batch = doorbell::JOBS.put(count as u64)
            | doorbell::JOB_LINES.put(slots.job as u64)
            | doorbell::RESULT_LINES.put(slots.result as u64)
            | doorbell::BANK.put(bank as u64);
        self.transport.write(doorbell::OFFSET, batch)
    }

    pub(crate) fn write_jobs(&mut self, bank: usize, block: &[u8]) -> Result<(), Error> {
        let address = bank as u64 * BANK_STRIDE;
        self.transport
            .call(|link| link.write_memory(address, block))
    }

    pub(crate) fn read_results(&mut self, bank: usize, lines: usize) -> Result<SecretBytes, Error> {
        let address = bank as u64 * BANK_STRIDE + RESULTS_OFFSET;
        let mut block = SecretBytes::zeroed(lines * LINE_BYTES);
        self.transport
            .call(|link| link.read_memory(address, &mut block))?;
        Ok(block)
    }

    /// Has a bank wiped. It is idle again afterwards.
    pub(crate) fn acknowledge(&mut self, bank: usize) -> Result<(), Error> {
        let bank = acknowledge::BANK.put(bank as u64);
        self.transport.write(acknowledge::OFFSET, bank)
    }

    /// Waits before the next look at the board: the longer it has been, the longer.
    pub(crate) fn pause(&mut self, waited: Duration) -> Result<(), Error> {
        match waited > SPIN {
            true => self.sleep((waited / 8).min(LONGEST_SLEEP)),
            false => Ok(()),
        }
    }

    /// Sleeps for at most `limit`, and less if the board signals.
    pub(crate) fn sleep(&mut self, limit: Duration) -> Result<(), Error> {
        self.transport.call(|link| {
            link.wait(limit);
            Ok(())
        })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Err(error) = self.reset() {
            tracing::debug!(target: "bike_fpga", %error, "could not wipe the board on closing it");
        }
    }
}

/// A transport whose calls show in a heartbeat, and that is closed as soon as a register reads as
/// all ones. After that a DMA call would only time out, and leave a freed request queued in the
/// kernel.
struct GuardedTransport {
    transport: Option<Box<dyn Transport>>,
    heartbeat: Heartbeat,
}

impl GuardedTransport {
    fn call<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Transport) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transport = self.transport.as_deref_mut().ok_or(Error::Lost)?;
        self.heartbeat.during(|| call(transport))
    }

    fn read(&mut self, offset: u64) -> Result<u64, Error> {
        let value = self.call(|link| link.read_register(offset as u32))?;
        if value == u32::MAX {
            self.close();
            return Err(Error::Lost);
        }
        Ok(value.into())
    }

    fn write(&mut self, offset: u64, value: u64) -> Result<(), Error> {
        self.call(|link| link.write_register(offset as u32, value as u32))
    }

    fn close(&mut self) {
        self.heartbeat.set_open(false);
        self.heartbeat.during(|| self.transport = None);
    }
}

impl Drop for GuardedTransport {
    fn drop(&mut self) {
        self.close();
    }
}

fn bank_states(status: u64) -> [BankState; BANKS] {
    [status::BANK0, status::BANK1].map(|field| {
        BankState::from_code(field.get(status)).expect("every two-bit code is a state")
    })
}

/// An id that fits the status register and is neither `current` nor 0, the id at power-up.
fn another_owner(current: u64) -> u64 {
    loop {
        let id = unpredictable() & status::OWNER.max();
        if id != 0 && id != current {
            return id;
        }
    }
}
