//! Timing several contenders in turns, so that whatever disturbs one disturbs all.
//!
//! Times are the thread's CPU time, which stands still while another process has the core.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// A turn is long enough for the clock, and shorter than the scheduler's slice.
const TURN: Duration = Duration::from_micros(300);

/// Contenders that take turns.
#[derive(Default)]
pub struct Race<'a> {
    contenders: Vec<Contender<'a>>,
}

struct Contender<'a> {
    work: Box<dyn FnMut() + 'a>,
    /// The operations in one call.
    operations: u32,
}

impl<'a> Race<'a> {
    /// Adds a contender that does one operation a call.
    pub fn with<T>(self, work: impl FnMut() -> T + 'a) -> Self {
        self.with_batch(1, work)
    }

    /// Adds a contender that does several operations a call. Dropping its result is timed too.
    pub fn with_batch<T>(mut self, operations: u32, mut work: impl FnMut() -> T + 'a) -> Self {
        let work = Box::new(move || drop(black_box(work())));
        self.contenders.push(Contender { work, operations });
        self
    }

    /// Runs for about `length`, and returns each contender's median microseconds an operation.
    pub fn run(self, length: Duration) -> Vec<f64> {
        self.turns(length, 5).into_iter().map(median).collect()
    }

    /// Runs for about `length` and at least `rounds`, and returns each contender's microseconds an
    /// operation in each round.
    pub fn turns(mut self, length: Duration, rounds: usize) -> Vec<Vec<f64>> {
        let mut turns = vec![Vec::new(); self.contenders.len()];
        let start = Instant::now();
        while start.elapsed() < length || turns[0].len() < rounds {
            for (contender, turns) in self.contenders.iter_mut().zip(&mut turns) {
                turns.push(contender.turn());
            }
        }
        turns
    }
}

impl Contender<'_> {
    fn turn(&mut self) -> f64 {
        // The first call refills the caches that the others emptied.
        (self.work)();
        // The wall clock is the cheaper to read, so it ends the turn.
        let (start, wall, mut calls) = (ThreadTime::now(), Instant::now(), 0);
        while calls == 0 || wall.elapsed() < TURN {
            (self.work)();
            calls += 1;
        }
        start.elapsed().as_secs_f64() * 1e6 / f64::from(calls * self.operations)
    }
}

/// The middle value.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The CPU, as a figure names it.
pub fn cpu_name() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name| {
        let mut fields = info.lines().filter_map(|line| line.split_once(':'));
        fields
            .find(|(key, _)| key.trim() == name)
            .map(|(_, value)| value.trim())
    };
    match [field("model name"), field("cpu family"), field("model")] {
        [Some(name), Some(family), Some(model)] => {
            format!("{name} (family {family}, model {model})")
        }
        _ => std::env::consts::ARCH.to_owned(),
    }
}
