//! Known answers, which show that a board works and what its jobs cost.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use bike_core::ring::Ring;
use bike_core::{Level, Parameters};

use super::Board;
use super::pipeline::{Pipeline, Source};
use super::queue::{KnownAnswer, Queue, Terms};
use crate::counters::Event;
use crate::job::Job;
use crate::job::examples::{Examples, ProductExample, Visitor};
use crate::protocol::message::{Operand, Request};
use crate::protocol::shape::Shape;
use crate::secret::SecretBytes;
use crate::{Cost, Error, JobCosts, Kind, Setup};

/// A board is admitted on the first of these that it runs, which are in order of their cost.
const CHEAPEST_FIRST: [Kind; 10] = [
    Kind::Multiply,
    Kind::Encaps,
    Kind::EncapsV5_2,
    Kind::Decode,
    Kind::DecodeV5_2,
    Kind::Decaps,
    Kind::DecapsV5_2,
    Kind::Invert,
    Kind::PublicKey,
    Kind::Keygen,
];

/// The size of the larger batch that is timed.
const JOBS_PER_CORE: usize = 4;

/// An allowance for waking the board's thread and then the caller, which a self-test does not time:
/// the delay, and the CPU time.
const HANDOVER: Duration = Duration::from_micros(30);
const HANDOVER_ON_CPU: Duration = Duration::from_micros(10);

/// The times on the CPU and on the board, and the host's CPU time for the latter.
type Times = [Duration; 3];

/// Noise only ever adds to a time.
fn shorter(a: Times, b: Times) -> Times {
    std::array::from_fn(|side| a[side].min(b[side]))
}

/// Tests one board, for as long as it stays in service.
pub(super) struct SelfTest<'a> {
    board: &'a Board,
    /// The times of the last measurement, for one job and for many.
    last: HashMap<(Kind, Level), [Times; 2]>,
}

impl<'a> SelfTest<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let last = HashMap::new();
        Self { board, last }
    }

    /// Checks one cheap known answer on a board that has just been opened.
    pub(super) fn admit(&mut self, pipeline: &mut Pipeline<'_>) -> Result<JobCosts, Error> {
        let capabilities = pipeline.session().capabilities();
        let mut classes =
            (Level::ALL.into_iter()).flat_map(|level| CHEAPEST_FIRST.map(|kind| (kind, level)));
        let class = classes.find(|&(kind, level)| capabilities.supports(kind, level));
        let (kind, level) = class.ok_or(Setup::NoLevel)?;
        let costs = self.run(pipeline, KnownAnswer::At(kind, level))?;
        Ok(costs.expect("a level's jobs are timed"))
    }

    /// Checks a known answer, and returns what such jobs cost if they are a level's.
    pub(super) fn run(
        &mut self,
        pipeline: &mut Pipeline<'_>,
        answer: KnownAnswer,
    ) -> Result<Option<JobCosts>, Error> {
        let costs = match answer {
            KnownAnswer::At(kind, level) => Some(self.measure(pipeline, kind, level)?),
            KnownAnswer::Product(r) => self.check_product(pipeline, r).map(|()| None)?,
        };
        self.board.tally.count(Event::KnownAnswer, 1);
        Ok(costs)
    }

    fn measure(
        &mut self,
        pipeline: &mut Pipeline<'_>,
        kind: Kind,
        level: Level,
    ) -> Result<JobCosts, Error> {
        let (board, config) = (self.board, &self.board.common.config);
        let cores = pipeline.session().capabilities().cores().max(1);
        let is_needed = config.routing.measures() && config.given_costs(kind, level).is_none();
        let many = match is_needed {
            true => JOBS_PER_CORE * cores,
            false => Examples::further_jobs(kind, cores),
        };

        let examples = Examples::new(level);
        let has_v5_1 = (pipeline.session().capabilities()).supports(Kind::Decode, level);
        let mut run_as = |kind: Kind, numbers| {
            let set = Parameters::new(kind.spec(), level);
            examples.visit(
                kind,
                numbers,
                &mut TimedRun {
                    board,
                    pipeline,
                    set,
                },
            )
        };
        // The versions share the lanes. v5.2 flips a bit to and fro, so the faults of two positions
        // in one lane can cancel in its own test.
        if kind == Kind::DecodeV5_2 && has_v5_1 {
            run_as(Kind::Decode, 1..1 + cores)?;
        }
        let mut run = |numbers| run_as(kind, numbers);
        let mut times = [run(0..1)?; 2];
        if is_needed {
            // The first run also had to warm the caches and the buffers up.
            times[0] = shorter(times[0], run(0..1)?);
        }
        if many > 0 {
            times[1] = run(1..1 + many)?;
        }
        // One slow measurement may be noise, but two in a row are the board's.
        let last = self.last.insert((kind, level), times).unwrap_or(times);
        let best = [0, 1].map(|size| shorter(times[size], last[size]));
        let [cpu, on_board, host] = std::array::from_fn(|side| match is_needed {
            true => Cost::through(best[0][side], best[1][side], many as u32),
            false => Cost {
                fixed: Duration::ZERO,
                per_job: best[0][side],
            },
        });
        let costs = JobCosts::new(kind, level, cpu, on_board, host);
        tracing::debug!(target: "bike_fpga", board = board.name, %costs, "measured");
        Ok(costs)
    }

    fn check_product(&self, pipeline: &mut Pipeline<'_>, r: usize) -> Result<(), Error> {
        let ring = Ring::new(r).expect("jobs in this ring were asked for");
        let weight = pipeline.session().capabilities().max_weight_in(r);
        let example = ProductExample::new(&ring, weight);
        let operands = [
            Operand::Positions(&example.positions),
            Operand::Bytes(&example.dense),
        ];
        let request = (self.board).request(Shape::in_ring(Kind::Multiply, r, weight), &operands);
        match *run_alone(self.board, pipeline, vec![request])?[0] == *example.product {
            true => Ok(()),
            false => Err(Error::WrongResult(Kind::Multiply)),
        }
    }
}

/// A queue that no caller shares.
struct OwnQueue<'a>(&'a Board, RefCell<Queue>);

impl Source for OwnQueue<'_> {
    fn queue<T>(&self, work: impl FnOnce(&mut Queue) -> T) -> Result<T, Error> {
        self.0.is_open().map(|()| work(&mut self.1.borrow_mut()))
    }
}

/// Runs jobs on an otherwise empty board, and returns their outputs in order.
fn run_alone(
    board: &Board,
    pipeline: &mut Pipeline<'_>,
    requests: Vec<Request>,
) -> Result<Vec<SecretBytes>, Error> {
    let mut queue = Queue::default();
    let call = queue.open(Terms::default());
    queue.add(call, requests.into_iter().enumerate(), 0, board.now());
    let source = OwnQueue(board, queue.into());
    pipeline.run(&source)?;
    let mut outcomes = source.1.into_inner().collect(call, &mut None)?;
    outcomes.sort_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, output)| output).collect()
}

/// Does the same jobs on the CPU and on the board.
struct TimedRun<'a, 'p> {
    board: &'a Board,
    pipeline: &'a mut Pipeline<'p>,
    set: Parameters,
}

impl Visitor for TimedRun<'_, '_> {
    type Output = Result<Times, Error>;

    fn visit<J: Job>(&mut self, jobs: &mut [J]) -> Self::Output {
        let (machine, set) = (&*self.board.common.machine, self.set);
        // The second run is the warm one, as this thread has been asleep.
        let [_, cpu] = [(); 2].map(|()| {
            let start = machine.cpu_time();
            J::run_on(machine.cpu(), set, jobs).expect("the CPU has no faults");
            machine.cpu_time().saturating_sub(start)
        });
        let expected: Vec<_> = jobs.iter_mut().map(|job| job.outputs().concat()).collect();

        let start = (machine.now(), machine.cpu_time());
        let pack = |job: &J| self.board.request(job.shape(set), &job.operands(set.spec));
        let outputs = run_alone(self.board, self.pipeline, jobs.iter().map(pack).collect())?;
        for ((job, output), expected) in jobs.iter_mut().zip(outputs).zip(expected) {
            // The host's check is made as for any job, because it is part of the cost.
            if *output != *expected || job.verdict(set.level) == Some(false) {
                return Err(Error::WrongResult(J::kind(set.spec)));
            }
        }
        Ok([
            cpu,
            machine.now().saturating_sub(start.0) + HANDOVER,
            machine.cpu_time().saturating_sub(start.1) + HANDOVER_ON_CPU,
        ])
    }
}
