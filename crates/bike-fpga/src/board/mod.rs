//! One board as callers and its two threads all see it: a queue and its health, which
//! are its `state`, and the lock and the signals around them.
//!
//! Callers reach it through a [`Ticket`]. The `worker` thread alone touches the device, and runs
//! `self_test`, `link_times` and `pipeline`. The `watchdog` thread keeps the time for the callers,
//! since the worker can be held in the kernel.

pub(crate) mod link_times;
mod pace;
mod pipeline;
mod queue;
mod self_test;
mod state;
mod ticket;
mod watchdog;
mod worker;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::{Duration, Instant};
use std::{hint, thread};

use bike_core::Level;
use link_times::LinkTimes;
use queue::Chore;
pub(crate) use queue::{KnownAnswer, Terms};
use state::{Activity, State};
pub(crate) use ticket::Ticket;

use crate::counters::{Event, Tally};
use crate::device::heartbeat::Heartbeat;
use crate::machine::Machine;
use crate::process::Process;
use crate::protocol::message::{Operand, Request};
use crate::protocol::shape::Shape;
use crate::protocol::unpredictable;
use crate::routing::{self, Offer};
use crate::transport::Connector;
use crate::{Capabilities, Config, Error, JobCosts, Kind};

/// How long a thread tries for the lock before it sleeps. The worker holds it while it copies a
/// batch, which takes less time than it does to put a thread to sleep and to wake it.
const SPIN: Duration = Duration::from_micros(30);

/// A board of a handle, at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BoardStatus {
    /// Its PCI address, or its serial port.
    pub name: String,
    /// What it could do when it was last opened.
    pub capabilities: Capabilities,
    /// Why it is set aside, if it is.
    pub fault: Option<Error>,
    /// What has been measured on it so far. A routing that does not go by measured costs times only
    /// its single known answers, so those costs have no fixed part.
    pub costs: Vec<JobCosts>,
    /// The jobs that are in its queue or on it.
    pub queue_depth: usize,
    /// The chip's temperature, if it has a sensor. It is read every second while in service.
    pub celsius: Option<f64>,
}

/// What the boards of one handle share.
pub(crate) struct FleetState {
    pub(crate) config: Config,
    pub(crate) tally: Tally,
    pub(crate) machine: Arc<dyn Machine>,
    pub(crate) process: Process,
    /// How many more boards may be held.
    pub(crate) seats: AtomicUsize,
}

/// What a board answers when it is asked to take a kind of job.
pub(crate) enum Quote {
    Unsupported,
    Unavailable(Error),
    /// There is no offer until the costs are known.
    Ready(Option<Offer>),
}

pub(crate) struct Board {
    pub(crate) name: String,
    pub(crate) tally: Tally,
    common: Arc<FleetState>,
    next_tag: AtomicU64,
    heartbeat: Heartbeat,
    state: Mutex<State>,
    /// Wakes the worker.
    work: Condvar,
    /// Wakes the watchdog, and whoever waits for an opening, a chore or the end.
    changed: Condvar,
}

impl Board {
    /// Starts the board's threads, which try to open it. They end once it is [closed](Self::close).
    pub(crate) fn start(
        connector: Box<dyn Connector>,
        common: Arc<FleetState>,
    ) -> Result<Arc<Self>, Error> {
        let board = Arc::new(Self {
            name: connector.name().to_owned(),
            tally: common.tally.of_board(connector.name()),
            next_tag: AtomicU64::new(unpredictable()),
            heartbeat: Heartbeat::new(common.config.timeout),
            common,
            state: Mutex::default(),
            work: Condvar::new(),
            changed: Condvar::new(),
        });
        let thread = |name: &str| thread::Builder::new().name(name.into());
        let [watched, worked] = [board.clone(), board.clone()];
        let started = (thread("bike-fpga-watch").spawn(move || watchdog::run(&watched)))
            .and_then(|_| thread("bike-fpga").spawn(move || worker::run(&worked, connector)));
        started.map_err(|cause| {
            board.set_activity(board.state(), Activity::Ended);
            Error::io("start the board's threads", cause)
        })?;
        Ok(board)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut since = None;
        loop {
            match self.state.try_lock() {
                Ok(state) => return state,
                Err(TryLockError::WouldBlock)
                    if since.get_or_insert_with(Instant::now).elapsed() < SPIN =>
                {
                    (0..8).for_each(|_| hint::spin_loop());
                }
                Err(_) => return self.state.lock().unwrap_or_else(PoisonError::into_inner),
            }
        }
    }

    /// Changes the state under the lock, and then wakes whoever that concerns.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        let (depth, served) = (state.queue.depth(), state.serves());
        let result = change(&mut state);
        self.tally.queue_depth(depth, state.queue.depth());
        self.tally.in_service(served, state.serves());
        let has_work = state.queue.next_chore().is_some() || state.queue.depth() > depth;
        let wakes_worker = has_work && state.activity == Activity::Idle;
        let woken = state.queue.take_woken();
        match wakes_worker {
            true => self.set_activity(state, Activity::Working),
            false => drop(state),
        }
        if wakes_worker {
            self.work.notify_one();
        }
        for waker in woken {
            // The panic has been reported, and concerns neither this thread nor the other callers.
            panic::catch_unwind(AssertUnwindSafe(|| waker.wake())).ok();
        }
        result
    }

    /// A [change](Self::change) that anyone may be waiting for.
    fn announce<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = self.change(change);
        self.work.notify_one();
        self.changed.notify_all();
        result
    }

    fn set_activity(&self, mut state: MutexGuard<'_, State>, activity: Activity) {
        state.activity = activity;
        let is_news = std::mem::take(&mut state.watchdog_sleeps) || activity == Activity::Ended;
        drop(state);
        if is_news {
            self.changed.notify_all();
        }
    }

    /// Waits until `has_happened`, or the worker is stuck or gone.
    fn wait_until(&self, has_happened: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waits = |state: &mut State| {
            !has_happened(state) && !state.stuck && state.activity != Activity::Ended
        };
        let state = self.changed.wait_while(self.state(), waits);
        state.unwrap_or_else(PoisonError::into_inner)
    }

    fn now(&self) -> Duration {
        self.common.machine.now()
    }

    /// Waits for the first attempt to open the board, and says whether it succeeded.
    pub(crate) fn opens(&self) -> bool {
        self.wait_until(|state| state.tried).admitted
    }

    /// Whether it has ever been in service.
    pub(crate) fn is_admitted(&self) -> bool {
        self.state().admitted
    }

    /// Why it is not in service, if that is known.
    pub(crate) fn fault(&self) -> Option<Error> {
        self.state().fault()
    }

    pub(crate) fn status(&self) -> BoardStatus {
        let state = self.state();
        BoardStatus {
            name: self.name.clone(),
            capabilities: state.capabilities.clone(),
            fault: state.fault(),
            costs: state.measured.clone(),
            queue_depth: state.queue.depth(),
            celsius: state.celsius,
        }
    }

    pub(crate) fn holds(&self, level: Level) -> bool {
        self.state().levels.contains(&level)
    }

    pub(crate) fn runs(&self, shape: &Shape) -> bool {
        self.state().capabilities.runs(shape)
    }

    /// Packs a job under a tag of its own.
    pub(crate) fn request(&self, shape: Shape, operands: &[Operand<'_>]) -> Request {
        Request::new(shape, self.next_tag.fetch_add(1, Relaxed), operands)
    }

    /// Says whether and at what cost the board would take such jobs from a call with this
    /// `deadline`, and queues their known answer if that is due.
    pub(crate) fn quote(&self, shape: &Shape, level: Level, deadline: Option<Duration>) -> Quote {
        let (kind, config, now) = (shape.kind, &self.common.config, self.now());
        let routing = config.routing;
        self.change(|state| {
            if !state.capabilities.runs(shape) {
                return Quote::Unsupported;
            }
            if let Err(error) = state.in_service() {
                return Quote::Unavailable(error);
            }
            if let Some(deadline) = deadline.filter(|_| state.late) {
                return Quote::Unavailable(Error::Overdue(deadline));
            }
            state.check_if_due(KnownAnswer::At(kind, level), config, now);
            let costs = match routing.measures() {
                true => state.costs(config, kind, level),
                false => Some(routing::always(kind, level)),
            };
            Quote::Ready(costs.map(|costs| Offer {
                costs,
                backlog: state.queue.backlog() + state.lag.at(now),
                has_company: state.queue.has_batch(),
                capacity: state.capabilities.capacity(shape.slots()),
            }))
        })
    }

    /// Has the board pass the known answer of such jobs, if it runs them, and waits for that.
    ///
    /// A whole decapsulation would hide a dead lane, so the decoding has to pass as well.
    pub(crate) fn prepare(&self, kind: Kind, level: Level) -> Result<(), Error> {
        if let Some(part @ (Kind::Decode | Kind::DecodeV5_2)) = kind.heavy_part() {
            self.prepare(part, level)?;
        }
        if !self.runs(&Shape::new(kind, level)) {
            return Ok(());
        }
        let answer = KnownAnswer::At(kind, level);
        self.wait_for_chore(|state| state.check_if_due(answer, &self.common.config, self.now()))
            .map(drop)
    }

    pub(crate) fn measure_link(&self) -> Result<LinkTimes, Error> {
        let state = self.wait_for_chore(|state| state.queue.ask(Chore::MeasureLink))?;
        state.link_times.clone().ok_or(Error::Closed)
    }

    fn wait_for_chore(
        &self,
        ask: impl FnOnce(&mut State) -> u64,
    ) -> Result<MutexGuard<'_, State>, Error> {
        let chores = self.change(|state| state.in_service().map(|()| ask(state)))?;
        let state = self.wait_until(|state| state.queue.chores_done() >= chores);
        state.fault().map_or(Ok(state), Err)
    }

    /// Takes the board out of service and fails what is queued. Only the first fault is reported.
    pub(crate) fn set_aside(&self, error: &Error) {
        self.leave_service(error, false);
    }

    /// Sets the board aside for the handle's life, and wipes the results that no caller has taken.
    ///
    /// It is for an engine that has given a wrong result. Which results it gets wrong may depend on
    /// secrets, so the first must be its last.
    pub(crate) fn retire(&self, error: &Error) {
        self.leave_service(error, true);
    }

    fn leave_service(&self, error: &Error, for_good: bool) {
        let is_news = self.announce(|state| {
            self.tally.count(Event::SetAside, state.serves().into());
            state.leave_service(error, for_good) && state.admitted
        });
        if is_news {
            tracing::warn!(target: "bike_fpga", board = self.name, %error, for_good, "board set aside");
        }
    }

    /// Fails once the handle is closed or the board is retired.
    fn is_open(&self) -> Result<(), Error> {
        match self.state().is_over() {
            true => Err(Error::Closed),
            false => Ok(()),
        }
    }

    /// Waits until the board is wiped and released, unless the worker is stuck in the kernel.
    pub(crate) fn close(&self) {
        // Waking a task can drop it, and with it the handle, on a thread that this would wait for.
        let on_own_thread = self.announce(|state| {
            state.closed = true;
            state.queue.fail_all(&Error::Closed);
            state.threads.contains(&thread::current().id())
        });
        if !on_own_thread && self.wait_until(|_| false).stuck {
            tracing::debug!(target: "bike_fpga", board = self.name, "left the board's thread behind");
        }
    }
}
