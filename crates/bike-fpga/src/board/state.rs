//! What is known about one board, under its lock. No I/O and no clock.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::ThreadId;
use std::time::Duration;

use bike_core::Level;

use super::link_times::LinkTimes;
use super::pace::Lag;
use super::queue::{Batch, Chore, KnownAnswer, Queue};
use crate::protocol::shape::Shape;
use crate::{Capabilities, Config, Error, JobCosts, Kind};

/// What the worker is doing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Activity {
    #[default]
    Working,
    /// In service, and waiting for work.
    Idle,
    /// Out of service, and waiting to try again.
    Resting,
    Ended,
}

#[derive(Default)]
pub(super) struct State {
    pub(super) capabilities: Capabilities,
    /// Those of the capabilities.
    pub(super) levels: Vec<Level>,
    pub(super) celsius: Option<f64>,
    pub(super) queue: Queue,
    /// Whether the worker has finished its first attempt to open the board.
    pub(super) tried: bool,
    /// Whether it has ever been in service.
    pub(super) admitted: bool,
    fault: Option<Arc<Error>>,
    /// The fault is for good.
    retired: bool,
    pub(super) closed: bool,
    pub(super) activity: Activity,
    /// The worker and the watchdog.
    pub(super) threads: Vec<ThreadId>,
    /// The worker is in a system call that should have returned long ago.
    pub(super) stuck: bool,
    /// A call has missed its deadline, and the board has finished nothing since.
    pub(super) late: bool,
    pub(super) lag: Lag,
    pub(super) watchdog_sleeps: bool,
    /// When each known answer was last asked for, and how many chores are done once it has passed.
    checks: HashMap<KnownAnswer, (Duration, u64)>,
    pub(super) measured: Vec<JobCosts>,
    pub(super) link_times: Option<LinkTimes>,
}

impl State {
    pub(super) fn in_service(&self) -> Result<(), Error> {
        match &self.fault {
            _ if self.closed => Err(Error::Closed),
            Some(fault) => Err(Error::SetAside(fault.clone())),
            None => Ok(()),
        }
    }

    /// Whether it takes jobs now.
    pub(super) fn serves(&self) -> bool {
        self.admitted && !self.closed && self.fault.is_none()
    }

    pub(super) fn fault(&self) -> Option<Error> {
        self.fault.as_deref().cloned()
    }

    pub(super) fn is_retired(&self) -> bool {
        self.retired
    }

    /// Whether the board will never be used again.
    pub(super) fn is_over(&self) -> bool {
        self.closed || self.retired
    }

    /// Puts a freshly opened board into service. It has passed the known answer of these costs.
    pub(super) fn admit(
        &mut self,
        capabilities: Capabilities,
        costs: JobCosts,
        now: Duration,
    ) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::Closed);
        }
        self.checks = HashMap::from([(KnownAnswer::At(costs.kind, costs.level), (now, 0))]);
        self.levels = capabilities.levels();
        (self.capabilities, self.measured) = (capabilities, vec![costs]);
        (self.fault, self.lag) = (None, Lag::default());
        (self.tried, self.admitted, self.stuck, self.late) = (true, true, false, false);
        Ok(())
    }

    /// Records why the board did not open. One that has been in service keeps its first fault.
    pub(super) fn turn_away(&mut self, error: Option<Error>) {
        if !self.admitted {
            self.fault = error.map(Arc::new);
        }
        self.tried = true;
    }

    /// Fails what is queued, and says whether this fault is news: the first, or the first for good.
    pub(super) fn leave_service(&mut self, error: &Error, for_good: bool) -> bool {
        if self.is_over() || (self.fault.is_some() && !for_good) {
            return false;
        }
        (self.fault, self.retired) = (Some(Arc::new(error.clone())), for_good);
        self.link_times = None;
        self.queue.fail_all(error);
        if for_good {
            self.queue.discard_outcomes();
        }
        true
    }

    /// Queues a known answer if it is due. Returns how many chores are done once it has passed.
    pub(super) fn check_if_due(
        &mut self,
        answer: KnownAnswer,
        config: &Config,
        now: Duration,
    ) -> u64 {
        if let Some(&(asked, chores)) = self.checks.get(&answer) {
            let is_fresh = now.saturating_sub(asked) <= config.check_every;
            if is_fresh || chores > self.queue.chores_done() {
                return chores;
            }
        }
        let chores = self.queue.ask(Chore::Check(answer));
        self.checks.insert(answer, (now, chores));
        chores
    }

    pub(super) fn set_measured(&mut self, new: JobCosts) {
        (self.measured).retain(|old| (old.kind, old.level) != (new.kind, new.level));
        self.measured.push(new);
    }

    fn measured_for(&self, kind: Kind, level: Level) -> Option<JobCosts> {
        let applies = |costs: &JobCosts| (costs.kind, costs.level) == (kind, level);
        self.measured.iter().copied().find(applies)
    }

    /// The costs that the configuration gives, or else the measured ones.
    pub(super) fn costs(&self, config: &Config, kind: Kind, level: Level) -> Option<JobCosts> {
        (config.given_costs(kind, level)).or_else(|| self.measured_for(kind, level))
    }

    /// How long a batch takes by the measured costs, if all its jobs have some.
    pub(super) fn measured_time(&self, batch: &Batch) -> Option<Duration> {
        let (mut fixed, mut variable) = (Duration::ZERO, Duration::ZERO);
        for shape in batch.jobs.iter().map(|job| job.receipt.shape()) {
            let cost = self.measured_for(shape.kind, level_of(shape)?)?.board;
            fixed = fixed.max(cost.fixed);
            variable += cost.per_job;
        }
        Some(fixed + variable)
    }
}

pub(super) fn level_of(shape: &Shape) -> Option<Level> {
    Level::ALL
        .into_iter()
        .find(|level| level.degree() == shape.r)
}
