//! What jobs cost on either side, as values and as text.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use bike_core::Level;

use crate::names::serde_as_text;
use crate::{Error, Kind, time};

/// With no part of a cost above this, the backlog of any number of jobs that memory can hold is
/// still a [`Duration`].
const YEAR: Duration = Duration::from_secs(31_557_600);

/// The time that a number of jobs take together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// The part that they share, such as a trip over the link.
    pub fixed: Duration,
    /// What each adds.
    pub per_job: Duration,
}

impl Cost {
    /// The line through the times of one job and of `count` jobs.
    pub(crate) fn through(one: Duration, many: Duration, count: u32) -> Self {
        let per_job = many.saturating_sub(one) / (count - 1);
        Self {
            fixed: one.saturating_sub(per_job),
            per_job,
        }
    }

    /// The time of this many jobs.
    pub fn of(&self, jobs: usize) -> Duration {
        self.fixed.saturating_add(self.variable(jobs))
    }

    /// The time without the fixed part.
    pub(crate) fn variable(&self, jobs: usize) -> Duration {
        (self.per_job).saturating_mul(u32::try_from(jobs).unwrap_or(u32::MAX))
    }

    /// How many jobs' variable time fits in `time`.
    pub(crate) fn jobs_in(&self, time: Duration) -> usize {
        let jobs = time.as_nanos().checked_div(self.per_job.as_nanos());
        (jobs.and_then(|jobs| jobs.try_into().ok())).unwrap_or(usize::MAX)
    }
}

/// All that routing needs to know about one kind of job at one level.
///
/// [`BoardStatus::costs`](crate::BoardStatus::costs) has the measured ones, and
/// [`Config::costs`](crate::Config::costs) takes your own. As text, each cost is its fixed part plus
/// its part per job, and neither may pass a year:
///
/// ```
/// let costs: bike_fpga::JobCosts = "decaps L3 cpu=0s+600us board=30us+400us host=20us+2us".parse()?;
/// assert_eq!(costs.host.of(10).as_micros(), 40);
/// # Ok::<(), bike_fpga::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JobCosts {
    /// The kind of job.
    pub kind: Kind,
    /// Its level.
    pub level: Level,
    /// The time on the calling thread.
    pub cpu: Cost,
    /// The time on an idle board, with the transfers and the host's checks.
    pub board: Cost,
    /// The CPU time that the host spends on having a board do the jobs.
    pub host: Cost,
}

impl JobCosts {
    /// Costs of your own.
    pub const fn new(kind: Kind, level: Level, cpu: Cost, board: Cost, host: Cost) -> Self {
        Self {
            kind,
            level,
            cpu,
            board,
            host,
        }
    }

    /// Fails if a sum of these costs could overflow.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let fits = |cost: &Cost| cost.fixed.max(cost.per_job) <= YEAR;
        match [self.cpu, self.board, self.host].iter().all(fits) {
            true => Ok(()),
            false => Err(Error::expected(
                "costs",
                "no time above a year",
                &self.to_string(),
            )),
        }
    }
}

impl fmt::Display for JobCosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.level)?;
        for (name, cost) in [
            ("cpu", self.cpu),
            ("board", self.board),
            ("host", self.host),
        ] {
            let [fixed, per_job] = [cost.fixed, cost.per_job].map(time::format);
            write!(f, " {name}={fixed}+{per_job}")?;
        }
        Ok(())
    }
}

impl FromStr for JobCosts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cost = |word: &str, name: &str| {
            let (fixed, per_job) = word.strip_prefix(name)?.split_once('+')?;
            Some(Cost {
                fixed: time::parse(name, fixed).ok()?,
                per_job: time::parse(name, per_job).ok()?,
            })
        };
        let parse = || {
            let words = Vec::from_iter(text.split_whitespace());
            let [kind, level, cpu, board, host] = words.try_into().ok()?;
            Some(Self {
                kind: kind.parse().ok()?,
                level: level.parse().ok()?,
                cpu: cost(cpu, "cpu=")?,
                board: cost(board, "board=")?,
                host: cost(host, "host=")?,
            })
        };
        let form = "a form like \"decaps L3 cpu=0s+600us board=30us+400us host=20us+2us\"";
        let costs = parse().ok_or_else(|| Error::expected("costs", form, text))?;
        costs.check().map(|()| costs)
    }
}

serde_as_text!(JobCosts);
