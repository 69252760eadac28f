//! The handle to a host's boards.

use std::sync::{Arc, OnceLock};
use std::{fmt, mem};

use bike_core::accelerator::{
    self, Accelerator, Decapsulation, Decoding, Encapsulation, Fault, Generation, Inversion,
    OnFault, Product,
};
use bike_core::{Level, Parameters};
use pollster::block_on;

use crate::dispatch::{Dispatcher, key_jobs};
use crate::fleet::{Fleet, IfBusy, Search};
use crate::job::Job;
use crate::machine::{Machine, ThisMachine};
use crate::transport::find::{card_connector, connectors};
use crate::{BoardRing, BoardStatus, Config, Counters, Error, Kind, LinkTimes, Routing, Setup};

static INSTALLED: OnceLock<&Fpga> = OnceLock::new();

/// One or more open boards, as an [`Accelerator`].
///
/// Share it between threads and tasks: their jobs then share trips over the link. Dropping it wipes
/// and releases the boards. In a forked child it sends no job, and dropping it does nothing.
pub struct Fpga {
    pub(crate) fleet: Arc<Fleet>,
}

impl Fpga {
    /// Finds the boards, takes them for this process, and checks a known answer on each.
    ///
    /// A board that does not answer holds this up for a few time-outs at most.
    ///
    /// # Errors
    ///
    /// If no board opens, or one that the configuration names does not. Neither is an error with
    /// [`Config::wait_for_board`].
    pub fn open(config: &Config) -> Result<Self, Error> {
        Self::open_here(config, IfBusy::Leave)
    }

    fn open_here(config: &Config, if_busy: IfBusy) -> Result<Self, Error> {
        let search = |config: &Config| connectors(config, |card| card_connector(card, config));
        Self::open_with(
            config,
            Arc::new(ThisMachine::new()),
            Box::new(search),
            if_busy,
        )
    }

    pub(crate) fn open_with(
        config: &Config,
        machine: Arc<dyn Machine>,
        search: Box<Search>,
        if_busy: IfBusy,
    ) -> Result<Self, Error> {
        let fleet = Fleet::new(config, machine)?;
        // From here on, an error closes the boards that did open.
        let fpga = Self { fleet };
        fpga.fleet.open(search, if_busy).map(|()| fpga)
    }

    /// The handle that has been [installed](Self::install), if one has.
    pub fn installed() -> Option<&'static Self> {
        INSTALLED.get().copied()
    }

    /// Makes the ordinary calls of `bike-core` use these boards, for the rest of the process.
    ///
    /// Those calls block their thread while a board works, for up to [`Config::deadline()`] if it
    /// stops answering. On an async executor, prefer [the futures](#calls-that-do-not-block).
    ///
    /// # Errors
    ///
    /// If they already use an accelerator. The boards are then released.
    pub fn install(self) -> Result<&'static Self, Error> {
        let fpga: &'static Self = Box::leak(Box::new(self));
        if accelerator::install(fpga).is_err() {
            fpga.fleet.close();
            return Err(Error::AlreadyInstalled);
        }
        Ok(INSTALLED.get_or_init(|| fpga))
    }

    /// Inversion and sparse multiplication modulo x^r + 1, on the boards that hold that ring now.
    ///
    /// # Errors
    ///
    /// If r is outside every board's [limits](crate::Capabilities::degrees), or is no prime.
    pub fn ring(&self, r: usize) -> Result<BoardRing<'_>, Error> {
        BoardRing::new(&self.fleet, r)
    }

    /// Has the boards pass and time the known answers of a parameter set now, and waits for that.
    /// A [`Level`] means v5.1. Otherwise the first calls of each kind bring it about, and wait or
    /// run on the CPU meanwhile.
    ///
    /// # Errors
    ///
    /// If there are boards and none serves the level, or if one is set aside or fails.
    pub fn warm_up(&self, set: impl Into<Parameters>) -> Result<(), Error> {
        let Parameters { spec, level } = set.into();
        let boards = self.fleet.admitted()?;
        let capabilities = Vec::from_iter(boards.iter().map(|board| board.status().capabilities));
        if !boards.is_empty() && !capabilities.iter().any(|it| it.levels().contains(&level)) {
            return Err(Setup::LevelNotServed(level).into());
        }
        let sends_all = matches!(self.fleet.common.config.routing, Routing::Always);
        // Each operation's jobs, of which the first that a board runs is the one that it gets.
        let mut steps = vec![key_jobs(spec)];
        let (encapsulation, decapsulation) = (
            [Encapsulation::kind(spec), Kind::Multiply],
            [Decapsulation::kind(spec), Decoding::kind(spec)],
        );
        match sends_all {
            true => steps.extend([&encapsulation[..], &decapsulation]),
            false => steps.push(&decapsulation[1..]),
        }
        for (board, capabilities) in boards.iter().zip(capabilities) {
            let runs = |kind: &&Kind| capabilities.supports(**kind, level);
            for &kind in steps.iter().filter_map(|kinds| kinds.iter().find(runs)) {
                board.prepare(kind, level)?;
                if kind == Kind::Invert && sends_all {
                    board.prepare(Kind::Multiply, level)?;
                }
            }
        }
        Ok(())
    }

    /// What has happened so far.
    pub fn counters(&self) -> Counters {
        self.fleet.common.tally.snapshot()
    }

    /// The boards that are or have been in service. A forked child has none.
    pub fn boards(&self) -> Vec<BoardStatus> {
        let boards = self.fleet.admitted().unwrap_or_default();
        boards.iter().map(|board| board.status()).collect()
    }

    /// Why no board is in service now, if none is.
    pub fn outage(&self) -> Option<Error> {
        let members = match self.fleet.members() {
            Ok(members) => members,
            Err(error) => return Some(error),
        };
        members.absence().or_else(|| {
            let admitted = members.boards.iter().filter(|board| board.is_admitted());
            Option::<Vec<_>>::from_iter(admitted.map(|board| board.fault()))?.pop()
        })
    }

    /// Times the link to each board, in the order of [`Self::boards`]. Jobs wait meanwhile.
    ///
    /// # Errors
    ///
    /// If a board is set aside or a transfer fails.
    pub fn measure_links(&self) -> Result<Vec<LinkTimes>, Error> {
        let boards = self.fleet.admitted()?;
        boards.iter().map(|board| board.measure_link()).collect()
    }

    pub(crate) fn dispatcher(&self, on_fault: OnFault) -> Dispatcher<'_> {
        Dispatcher::new(&self.fleet, on_fault)
    }
}

impl Config {
    /// Opens this host's boards, and makes the ordinary calls of `bike-core` use them.
    ///
    /// A board that another process has is taken within a second of its release. The calls run on
    /// the CPU until then, and [`Fpga::outage`] says why. On a host with no board this starts no
    /// thread and changes nothing.
    ///
    /// # Errors
    ///
    /// Those of [`Fpga::open`] and [`Fpga::install`], but for [`Error::Busy`]. The ordinary calls
    /// then go on as before.
    pub fn install(&self) -> Result<&'static Fpga, Error> {
        Fpga::open_here(self, IfBusy::Wait)?.install()
    }
}

impl Accelerator for Fpga {
    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Result<(), Fault> {
        block_on(self.dispatcher(OnFault::Fail).run(level.into(), jobs))
    }

    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Result<(), Fault> {
        block_on(self.dispatcher(OnFault::Fail).multiply(level, jobs))
    }

    fn decode(&self, set: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        block_on(self.dispatcher(OnFault::Fail).run(set, jobs))
    }

    fn generate(
        &self,
        set: Parameters,
        on_fault: OnFault,
        jobs: &mut [Generation<'_>],
    ) -> Result<(), Fault> {
        block_on(self.dispatcher(on_fault).generate(set, jobs))
    }

    fn encapsulate(
        &self,
        set: Parameters,
        on_fault: OnFault,
        jobs: &mut [Encapsulation<'_>],
    ) -> Result<(), Fault> {
        block_on(self.dispatcher(on_fault).encapsulate(set, jobs))
    }

    fn decapsulate(
        &self,
        set: Parameters,
        on_fault: OnFault,
        jobs: &mut [Decapsulation<'_>],
    ) -> Result<(), Fault> {
        block_on(self.dispatcher(on_fault).decapsulate(set, jobs))
    }
}

impl Drop for Fpga {
    fn drop(&mut self) {
        match self.fleet.common.process.is_current() {
            true => self.fleet.close(),
            // A fork may have caught any of it half changed.
            false => mem::forget(self.fleet.clone()),
        }
    }
}

impl fmt::Debug for Fpga {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fpga")
            .field("boards", &self.boards())
            .field("routing", &self.fleet.common.config.routing)
            .finish_non_exhaustive()
    }
}
