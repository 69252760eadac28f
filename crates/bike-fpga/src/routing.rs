//! Shares a call's jobs among the CPU and the boards, from public facts alone.

use std::time::Duration;

use bike_core::Level;

use crate::Kind;

/// Which jobs go to a board.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Routing {
    /// Those that would finish sooner there, by times measured on this host. A kind of job stays on
    /// the CPU until the board's thread has measured it, which its first use brings about.
    Measured,
    /// Those that would finish sooner there, by the costs that this function gives.
    Modelled(fn(Kind, Level) -> Costs),
    /// All that a board can run.
    Always,
}

/// What a kind of job costs on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// On the calling thread.
    pub cpu: Cost,
    /// On an idle board, with the transfers and the host's checks.
    pub board: Cost,
}

impl Costs {
    /// Costs that leave the CPU nothing, and spread the jobs evenly over the boards.
    pub(crate) const ALWAYS: Self = Self {
        cpu: Cost {
            fixed: Duration::MAX,
            per_job: Duration::ZERO,
        },
        board: Cost {
            fixed: Duration::ZERO,
            per_job: Duration::from_micros(1),
        },
    };
}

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

    pub(crate) fn of(&self, jobs: usize) -> Duration {
        self.fixed.saturating_add(self.variable(jobs))
    }

    /// The time without the fixed part.
    pub(crate) fn variable(&self, jobs: usize) -> Duration {
        (self.per_job).saturating_mul(u32::try_from(jobs).unwrap_or(u32::MAX))
    }
}

/// Gives each of `jobs` in turn to the side that would finish it first, and returns how many each
/// side got. Of equal sides the earlier wins.
pub(crate) fn share(jobs: usize, sides: &[Cost]) -> Vec<usize> {
    let mut shares = vec![0; sides.len()];
    for _ in 0..jobs {
        let finish = |&side: &usize| sides[side].of(shares[side] + 1);
        if let Some(first) = (0..sides.len()).min_by_key(finish) {
            shares[first] += 1;
        }
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(fixed: u64, per_job: u64) -> Cost {
        Cost {
            fixed: Duration::from_micros(fixed),
            per_job: Duration::from_micros(per_job),
        }
    }

    #[test]
    fn a_small_call_does_not_pay_for_the_trip() {
        assert_eq!(share(7, &[cost(0, 10), cost(70, 2)]), [7, 0]);
    }

    #[test]
    fn a_large_call_ends_on_all_sides_together() {
        assert_eq!(share(55, &[cost(0, 10), cost(70, 2)]), [15, 40]);
        assert_eq!(
            share(9, &[cost(0, 900), cost(70, 2), cost(70, 2)]),
            [0, 5, 4]
        );
    }

    #[test]
    fn a_line_is_fitted_through_two_times_even_if_noise_reverses_them() {
        let micros = Duration::from_micros;
        assert_eq!(Cost::through(micros(80), micros(110), 4), cost(70, 10));
        assert_eq!(Cost::through(micros(80), micros(60), 4), cost(80, 0));
        assert_eq!(Cost::through(micros(10), micros(70), 4), cost(0, 20));
    }

    #[test]
    fn endless_costs_do_not_overflow() {
        let never = Cost {
            fixed: Duration::MAX,
            per_job: Duration::MAX,
        };
        assert_eq!(share(3, &[never, cost(1, 1)]), [0, 3]);
    }
}
