//! The boards of one handle: opening them, looking for more, and closing them.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread;

use crate::board::{Board, FleetState};
use crate::counters::Tally;
use crate::machine::Machine;
use crate::process::Process;
use crate::transport::Connector;
use crate::{Config, Error, Setup};

/// Lists the boards that a configuration selects, without opening them.
pub(crate) type Search = dyn Fn(&Config) -> Result<Vec<Box<dyn Connector>>, Error> + Send;

/// What opening does about a board that another process has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfBusy {
    Leave,
    /// It counts as opened, and is taken when it is released.
    Wait,
}

pub(crate) struct Fleet {
    pub(crate) common: Arc<FleetState>,
    members: RwLock<Members>,
}

#[derive(Default)]
pub(crate) struct Members {
    /// While the handle waits for boards, also those that have not opened yet.
    pub(crate) boards: Vec<Arc<Board>>,
    /// Why the last search missed something.
    search_error: Option<Error>,
    /// Dropping it ends the thread that searches.
    searching: Option<Sender<()>>,
    closed: bool,
}

impl Members {
    /// Why there has been no board in service so far, if there has been none.
    pub(crate) fn absence(&self) -> Option<Error> {
        if self.boards.iter().any(|board| board.is_admitted()) {
            return None;
        }
        let faults = self.boards.iter().filter_map(|board| board.fault());
        Some(most_telling(faults.chain(self.search_error.clone())))
    }
}

/// What is wrong with a card of ours says more than that another card is not ours.
fn most_telling(errors: impl IntoIterator<Item = Error>) -> Error {
    let is_foreign = |error: &Error| matches!(error, Error::Setup(Setup::ForeignDesign(_)));
    (errors.into_iter().min_by_key(is_foreign)).unwrap_or(Setup::NoCard.into())
}

impl Fleet {
    /// A fleet with no board yet. It must be [closed](Self::close).
    pub(crate) fn new(config: &Config, machine: Arc<dyn Machine>) -> Result<Arc<Self>, Error> {
        config.check()?;
        let common = Arc::new(FleetState {
            config: config.clone(),
            tally: Tally::new(),
            machine,
            process: Process::current().map_err(|cause| Error::io("watch for forks", cause))?,
            seats: config.max_boards.unwrap_or(usize::MAX).into(),
        });
        let members = RwLock::default();
        Ok(Arc::new(Self { common, members }))
    }

    /// A forked child has neither the boards' threads nor usable locks.
    pub(crate) fn members(&self) -> Result<RwLockReadGuard<'_, Members>, Error> {
        match self.common.process.is_current() {
            true => Ok(self.members.read().unwrap_or_else(PoisonError::into_inner)),
            false => Err(Error::Forked),
        }
    }

    fn members_mut(&self) -> RwLockWriteGuard<'_, Members> {
        self.members.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// The boards that are or have been in service.
    pub(crate) fn admitted(&self) -> Result<Vec<Arc<Board>>, Error> {
        let mut boards = self.members()?.boards.clone();
        boards.retain(|board| board.is_admitted());
        Ok(boards)
    }

    /// Opens the boards that are there now, and goes on looking if the configuration says so.
    pub(crate) fn open(
        self: &Arc<Self>,
        search: Box<Search>,
        if_busy: IfBusy,
    ) -> Result<(), Error> {
        match self.common.config.wait_for_board {
            true => self.open_and_wait(search)?,
            false => self.open_now(&search, if_busy)?,
        }
        if let Some(reason) = self.members()?.absence() {
            tracing::warn!(target: "bike_fpga", %reason, "on the CPU until there is a board");
        }
        self.common.tally.export();
        Ok(())
    }

    fn open_now(&self, search: &Search, if_busy: IfBusy) -> Result<(), Error> {
        let config = &self.common.config;
        let each_must_open = !config.devices.is_empty() && config.max_boards.is_none();
        let (mut opened, mut errors) = (0, Vec::new());
        for connector in search(config)? {
            if Some(opened) == config.max_boards {
                break;
            }
            let board = Board::start(connector, self.common.clone())?;
            if board.opens() {
                self.members_mut().boards.push(board);
                opened += 1;
                continue;
            }
            let fault = board.fault();
            if if_busy == IfBusy::Wait && matches!(fault, Some(Error::Busy) | None) {
                self.members_mut().boards.push(board);
                continue;
            }
            board.close();
            if let Some(error) = fault {
                if each_must_open {
                    return Err(error);
                }
                tracing::info!(target: "bike_fpga", board = board.name, %error, "card not used");
                errors.push(error);
            }
        }
        match self.members()?.boards.is_empty() {
            true => Err(most_telling(errors)),
            false => Ok(()),
        }
    }

    fn open_and_wait(self: &Arc<Self>, search: Box<Search>) -> Result<(), Error> {
        self.add_new_boards(&search);
        let (searching, stopped) = mpsc::channel();
        self.members_mut().searching = Some(searching);
        let (fleet, pause) = (self.clone(), self.common.config.first_pause());
        let searcher = thread::Builder::new().name("bike-fpga-find".into());
        let started = searcher.spawn(move || {
            while stopped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                fleet.add_new_boards(&search);
            }
        });
        (started.map(drop)).map_err(|cause| Error::io("start looking for boards", cause))
    }

    /// Gives each newly found board its threads, which try to open it for as long as it takes.
    fn add_new_boards(&self, search: &Search) {
        // One at a time, so that a card that is missing does not hide the others.
        let config = &self.common.config;
        let only = |device: &String| Config {
            devices: vec![device.clone()],
            ..config.clone()
        };
        let selections = match config.devices.is_empty() {
            true => vec![config.clone()],
            false => config.devices.iter().map(only).collect(),
        };
        let add_all = |selection| {
            search(selection)?
                .into_iter()
                .try_for_each(|found| self.add(found))
        };
        let errors = Vec::from_iter(
            selections
                .iter()
                .filter_map(|selection| add_all(selection).err()),
        );
        self.members_mut().search_error = errors.into_iter().next();
    }

    fn add(&self, connector: Box<dyn Connector>) -> Result<(), Error> {
        let mut members = self.members_mut();
        if members.closed
            || members
                .boards
                .iter()
                .any(|board| board.name == connector.name())
        {
            return Ok(());
        }
        let board = Board::start(connector, self.common.clone())?;
        members.boards.push(board.clone());
        drop(members);
        // Waiting for each keeps their order, which decides who gets the last seat.
        board.opens();
        Ok(())
    }

    /// Wipes and releases the boards, unless this is a forked child.
    pub(crate) fn close(&self) {
        if !self.common.process.is_current() {
            return;
        }
        let mut members = self.members_mut();
        (members.closed, members.searching) = (true, None);
        let boards = members.boards.clone();
        drop(members);
        boards.iter().for_each(|board| board.close());
    }
}
