//! Shares a call's jobs among the CPU and the boards, from public facts alone.

mod costs;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use bike_core::Level;
pub use costs::{Cost, JobCosts};

use crate::names::{self, serde_as_text};
use crate::{Error, Kind};

/// Which jobs go to a board. As text: `measured`, `save-cpu` or `always`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Routing {
    /// Those that would finish sooner there, by times measured on this host. A kind of job stays on
    /// the CPU until the board's thread has measured it, which its first use brings about.
    /// [`Config::costs`](crate::Config::costs) can give the times instead.
    Measured,
    /// All that a board can run.
    Always,
    /// Those that cost the host less CPU time there, until the board's backlog passes
    /// [`Config::max_backlog`](crate::Config::max_backlog). It measures as `Measured` does.
    SaveCpu,
}

impl Routing {
    /// Whether it goes by measured costs.
    pub(crate) fn measures(self) -> bool {
        matches!(self, Self::Measured | Self::SaveCpu)
    }
}

impl fmt::Display for Routing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Measured => "measured",
            Self::Always => "always",
            Self::SaveCpu => "save-cpu",
        })
    }
}

impl FromStr for Routing {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        names::parse(
            "routing",
            &[Self::Measured, Self::SaveCpu, Self::Always],
            text,
        )
    }
}

serde_as_text!(Routing);

/// Costs that leave the CPU nothing, and spread the jobs evenly over the boards.
pub(crate) fn always(kind: Kind, level: Level) -> JobCosts {
    let free = Cost::default();
    let mut costs = JobCosts::new(kind, level, free, free, free);
    costs.cpu.fixed = Duration::MAX;
    costs.board.per_job = Duration::from_micros(1);
    costs
}

/// What one board would do for a call.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) costs: JobCosts,
    /// The expected time of the jobs that it already has.
    pub(crate) backlog: Duration,
    /// Whether some of those have yet to leave, so that one more job would share their trip.
    pub(crate) has_company: bool,
    /// How many such jobs fit in a trip.
    pub(crate) capacity: usize,
}

/// How many of `jobs` each board gets. The rest are the CPU's.
pub(crate) fn share(
    routing: Routing,
    max_backlog: Duration,
    jobs: usize,
    offers: &[Offer],
) -> Vec<usize> {
    match routing {
        Routing::SaveCpu => for_least_cpu_time(jobs, offers, max_backlog),
        _ => for_earliest_end(jobs, offers),
    }
}

/// Gives each job in turn to the side that would finish it first. The CPU wins a tie.
fn for_earliest_end(jobs: usize, offers: &[Offer]) -> Vec<usize> {
    let mut shares = vec![0; offers.len()];
    let cpu = offers.iter().map(|offer| offer.costs.cpu);
    let Some(cpu) = cpu.min_by_key(|cost| cost.of(jobs)) else {
        return shares;
    };
    let mut on_cpu = 0;
    for _ in 0..jobs {
        let ends = (offers.iter().zip(&mut shares)).map(|(offer, share)| {
            let work = offer.costs.board.of(*share + 1);
            (offer.backlog.saturating_add(work), share)
        });
        match ends.min_by_key(|&(end, _)| end) {
            Some((end, share)) if end < cpu.of(on_cpu + 1) => *share += 1,
            _ => on_cpu += 1,
        }
    }
    shares
}

/// Fills one board after another, the least busy first, since each further trip costs CPU time.
fn for_least_cpu_time(mut jobs: usize, offers: &[Offer], max_backlog: Duration) -> Vec<usize> {
    let mut shares = vec![0; offers.len()];
    let mut boards = Vec::from_iter(offers.iter().zip(&mut shares));
    boards.sort_by_key(|(offer, _)| offer.backlog);
    for (offer, share) in boards {
        let JobCosts {
            cpu, board, host, ..
        } = offer.costs;
        let Some(room) = max_backlog.checked_sub(offer.backlog) else {
            break;
        };
        // The last job is the one that passes the limit.
        let count = jobs.min(board.jobs_in(room).saturating_add(1));
        let trips = count
            .div_ceil(offer.capacity)
            .saturating_sub(offer.has_company.into());
        let of_trips = host
            .fixed
            .saturating_mul(trips.try_into().unwrap_or(u32::MAX));
        // The CPU's fixed part, such as a batch's one inversion, goes only with its last job.
        let avoided = if count == jobs {
            cpu.of(count)
        } else {
            cpu.variable(count)
        };
        if of_trips.saturating_add(host.variable(count)) < avoided {
            *share = count;
            jobs -= count;
        }
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_micros(1000);

    fn cost((fixed, per_job): (u64, u64)) -> Cost {
        Cost {
            fixed: Duration::from_micros(fixed),
            per_job: Duration::from_micros(per_job),
        }
    }

    /// The fixed part and the part per job of the CPU, the board and the host, in microseconds.
    fn offer(costs: [(u64, u64); 3], backlog: u64) -> Offer {
        let [cpu, board, host] = costs.map(cost);
        Offer {
            costs: JobCosts::new(Kind::Decaps, Level::L1, cpu, board, host),
            backlog: Duration::from_micros(backlog),
            has_company: false,
            capacity: 10,
        }
    }

    #[test]
    fn a_small_call_does_not_pay_for_the_trip() {
        assert_eq!(
            for_earliest_end(7, &[offer([(0, 10), (70, 2), (0, 0)], 0)]),
            [0]
        );
    }

    #[test]
    fn a_large_call_ends_on_all_sides_together() {
        let board = |cpu, backlog| offer([(0, cpu), (70, 2), (0, 0)], backlog);
        assert_eq!(for_earliest_end(55, &[board(10, 0)]), [40]);
        assert_eq!(for_earliest_end(9, &[board(900, 0); 2]), [5, 4]);
        assert_eq!(
            for_earliest_end(9, &[board(900, 10), board(900, 0)]),
            [2, 7]
        );
    }

    #[test]
    fn a_slower_board_saves_cpu_time_until_its_backlog_passes_the_limit() {
        let slower = |backlog| offer([(0, 200), (30, 300), (20, 2)], backlog);
        assert_eq!(for_earliest_end(1, &[slower(0)]), [0]);
        let shares =
            [0, 700, 1000, 1001].map(|backlog| for_least_cpu_time(9, &[slower(backlog)], LIMIT)[0]);
        assert_eq!(shares, [4, 2, 1, 0]);
        assert_eq!(
            for_least_cpu_time(5, &[slower(100), slower(0)], LIMIT),
            [1, 4]
        );
    }

    #[test]
    fn a_job_that_is_cheaper_than_its_trip_goes_only_in_company() {
        let alone = offer([(0, 15), (30, 10), (20, 2)], 0);
        assert_eq!(for_least_cpu_time(1, &[alone], LIMIT), [0]);
        assert_eq!(for_least_cpu_time(2, &[alone], LIMIT), [2]);
        let accompanied = Offer {
            has_company: true,
            ..alone
        };
        assert_eq!(for_least_cpu_time(1, &[accompanied], LIMIT), [1]);
    }

    #[test]
    fn keys_that_share_an_inversion_stay_if_checking_them_costs_more() {
        let keygen = offer([(50, 20), (30, 10), (10, 25)], 0);
        assert_eq!(for_least_cpu_time(1, &[keygen], LIMIT), [1]);
        assert_eq!(for_least_cpu_time(64, &[keygen], LIMIT), [0]);
    }

    #[test]
    fn a_line_is_fitted_through_two_times_even_if_noise_reverses_them() {
        let micros = Duration::from_micros;
        assert_eq!(Cost::through(micros(80), micros(110), 4), cost((70, 10)));
        assert_eq!(Cost::through(micros(80), micros(60), 4), cost((80, 0)));
        assert_eq!(Cost::through(micros(10), micros(70), 4), cost((0, 20)));
    }

    #[test]
    fn endless_and_zero_costs_do_not_overflow() {
        let mut offer = offer([(0, 0); 3], 0);
        offer.costs.cpu = Cost {
            fixed: Duration::MAX,
            per_job: Duration::MAX,
        };
        assert_eq!(for_earliest_end(3, &[offer]), [3]);
        assert_eq!(for_least_cpu_time(3, &[offer], Duration::MAX), [3]);
    }
}
