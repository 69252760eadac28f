//! Which boards to use, and how.

mod environment;
#[cfg(feature = "serde")]
mod stored;
mod text;

use std::path::PathBuf;
use std::time::Duration;

use bike_core::Level;

use crate::{Error, JobCosts, Kind, Routing};

/// The settings of a handle. The library reads the environment only in [`Config::from_env`].
///
/// ```
/// let mut config = bike_fpga::Config::default();
/// config.devices.push("0000:01:00.0".into());
/// ```
///
/// As text it is words of the form `field=value`, quoted as in a shell. `device` and `costs` may be
/// repeated, `#` starts a comment, and a field that is not named keeps its default:
///
/// ```
/// let config: bike_fpga::Config = "routing=save-cpu deadline=50ms device=01:00.0".parse()?;
/// assert_eq!(config.deadline().as_millis(), 50);
/// # Ok::<(), bike_fpga::Error>(())
/// ```
///
/// The feature `serde` gives it the same fields and values, with `devices` and `costs` as lists.
///
/// Each way of reading it, and [`Fpga::open`](crate::Fpga::open), refuses the same values: a
/// `max_boards`, `deadline` or `timeout` of zero, a cost above a year, and a path that is not Unicode.
/// Any other `Config` reads back from its own text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Config {
    /// The boards to use: PCI addresses, or serial ports such as `/dev/ttyUSB0` and `COM3`. Each must
    /// open, unless [`max_boards`](Self::max_boards) or [`wait_for_board`](Self::wait_for_board) is
    /// set. By default it is empty, which means all PCIe boards that do.
    pub devices: Vec<String>,
    /// The most boards to hold at a time, so that some are left for other processes. By default, all.
    pub max_boards: Option<usize>,
    /// Whether to start without a board if none is free, and take boards as they appear or are
    /// released. Meanwhile the calls run on the CPU. Off by default.
    pub wait_for_board: bool,
    /// Whether to use a card under Xilinx's module although no strict IOMMU confines it. **If the
    /// process is ended during a transfer, a secret can then land in another user's memory.** Off by
    /// default, which refuses such a card with [`Setup::Unconfined`](crate::Setup::Unconfined).
    pub allow_unconfined_dma: bool,
    /// Which jobs go to a board. By default, those that are measured to be faster there.
    pub routing: Routing,
    /// Costs to go by instead of measuring them, for the kinds and levels that they name.
    pub costs: Vec<JobCosts>,
    /// Under [`Routing::SaveCpu`], how much work a board may have waiting before further jobs run on
    /// the CPU. Keep it below the deadline. 50 ms by default.
    pub max_backlog: Duration,
    /// How long an ordinary call waits for its next result from a board, before it finishes on the
    /// CPU. By default an eighth of [`timeout`](Self::timeout). `try_` calls have no deadline.
    pub deadline: Option<Duration>,
    /// How long a board may go without finishing a job. A system call may take twice as long.
    /// 2 s by default. While a board opens or closes it is at least 2.5 s.
    pub timeout: Duration,
    /// How long a faulty board stays set aside. Each further fault soon after doubles that, up to
    /// 1024 times. A missing board is looked for this often, and a busy one at least five times a
    /// second. 1 s by default, and never less than 10 ms.
    pub retry_after: Duration,
    /// How long a passed known answer vouches for its kind of job at its level. 60 s by default.
    pub check_every: Duration,
    /// Where the device nodes are. `/dev` by default.
    pub dev_root: PathBuf,
    /// Where sysfs is. `/sys` by default.
    pub sysfs_root: PathBuf,
}

impl Config {
    /// The deadline of ordinary calls: the one that is set, or else the one that follows from the
    /// time-out.
    pub fn deadline(&self) -> Duration {
        self.deadline.unwrap_or(self.timeout / 8)
    }

    /// Fails if a field has a value that the driver cannot work with. Every way in ends here.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.max_boards == Some(0) {
            return Err(Error::expected("max_boards", "a positive number", "0"));
        }
        for (field, time) in [("deadline", self.deadline), ("timeout", Some(self.timeout))] {
            if time == Some(Duration::ZERO) {
                return Err(Error::expected(field, "a time above zero", "0s"));
            }
        }
        for (field, path) in [
            ("dev_root", &self.dev_root),
            ("sysfs_root", &self.sysfs_root),
        ] {
            if path.to_str().is_none() {
                return Err(Error::expected(field, "Unicode", &path.to_string_lossy()));
            }
        }
        self.costs.iter().try_for_each(JobCosts::check)
    }

    /// The first pause before a board is tried again.
    pub(crate) fn first_pause(&self) -> Duration {
        self.retry_after.max(Duration::from_millis(10))
    }

    pub(crate) fn given_costs(&self, kind: Kind, level: Level) -> Option<JobCosts> {
        // An operation is routed as the job that goes out for it, so costs under either name count.
        let is_for = |given: Kind| given == kind || given.heavy_part() == Some(kind);
        let applies = |costs: &JobCosts| is_for(costs.kind) && costs.level == level;
        let given = self.costs.iter().copied().rfind(applies)?;
        Some(JobCosts { kind, ..given })
    }

    /// The devices that are PCI addresses, and those that are serial ports.
    pub(crate) fn addresses_and_ports(&self) -> (Vec<String>, Vec<String>) {
        let is_address = |name: &String| name.contains(':') && !name.contains(['/', '\\']);
        self.devices.iter().cloned().partition(is_address)
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            devices: Vec::new(),
            max_boards: None,
            wait_for_board: false,
            allow_unconfined_dma: false,
            routing: Routing::Measured,
            costs: Vec::new(),
            max_backlog: Duration::from_millis(50),
            deadline: None,
            timeout: Duration::from_secs(2),
            retry_after: Duration::from_secs(1),
            check_every: Duration::from_secs(60),
            dev_root: "/dev".into(),
            sysfs_root: "/sys".into(),
        }
    }
}
