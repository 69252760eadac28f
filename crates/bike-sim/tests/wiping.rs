//! Nothing of a job stays on the board.
//!
//! Two boards take the same steps with different secrets. If every register and memory of one then
//! equals the other's, neither holds anything that depends on its secrets, in any form. Each test
//! also shows that the two did differ before the wipe.

mod common;

use bike_sim::protocol::Kind;
use bike_sim::protocol::register::{acknowledge, doorbell, features, owner, reset};
use bike_sim::{Board, Design};
use clap::ValueEnum;
use common::{Job, Ring, SMALL, finish, settle, start};
use fastrand::Rng;

const LARGER: Ring = Ring {
    r: 1187,
    d: 15,
    t: 22,
};

struct Twins([(Board, Rng); 2]);

impl Twins {
    fn new(design: Design) -> Self {
        Self([1, 2].map(|seed| (Board::new(design), Rng::with_seed(seed))))
    }

    fn kinds(&mut self) -> Vec<Kind> {
        let word = self.both(|board| board.read_register(features::OFFSET as u32));
        let codes = (0..16).filter(|code| features::KINDS.get(word.into()) >> code & 1 == 1);
        codes.map(|code| Kind::from_code(code).unwrap()).collect()
    }

    /// Does the same to both, and requires the same outcome.
    fn both<T: PartialEq + std::fmt::Debug>(&mut self, step: impl Fn(&mut Board) -> T) -> T {
        let [first, second] = self.0.each_mut().map(|(board, _)| step(board));
        assert_eq!(first, second);
        first
    }

    /// Starts two jobs on each board, so that a design's second core gets one too.
    fn start(&mut self, bank: u64, ring: Ring, kind: Kind) -> [Job; 2] {
        let [jobs, _] = self.0.each_mut().map(|(board, random)| {
            let jobs = [(); 2].map(|()| ring.random_job(kind, random));
            start(board, bank, &jobs);
            jobs
        });
        jobs
    }

    fn differing_bytes(&mut self) -> usize {
        let [first, second] = self.0.each_mut().map(|(board, _)| board.state());
        assert_eq!(first.len(), second.len());
        first.iter().zip(&second).filter(|(a, b)| a != b).count()
    }

    /// Runs a batch to its acknowledgement, and returns how long the board was busy.
    fn assert_wiped_by_acknowledgement(&mut self, bank: u64, ring: Ring, kind: Kind) -> u64 {
        let before = self.both(Board::cycles);
        let jobs = self.start(bank, ring, kind);
        self.both(settle);
        assert_ne!(self.differing_bytes(), 0);
        self.both(|board| finish(board, bank, &jobs)[0].cycles);
        assert_eq!(self.differing_bytes(), 0, "after {kind:?} in {ring:?}");
        self.both(Board::cycles) - before
    }
}

#[test]
fn an_acknowledged_job_leaves_nothing() {
    for &design in Design::value_variants() {
        let mut twins = Twins::new(design);
        for kind in twins.kinds() {
            twins.assert_wiped_by_acknowledgement(0, LARGER, kind);
            twins.assert_wiped_by_acknowledgement(1, SMALL, kind);
        }
    }
}

#[test]
fn a_job_cut_into_pieces_by_a_wrong_doorbell_leaves_nothing() {
    let mut twins = Twins::new(Design::Ring);
    for (board, random) in &mut twins.0 {
        let job = LARGER.random_job(Kind::Invert, random);
        board.write_memory(0, &job.bytes);
    }
    let pieces = doorbell::JOBS.put(3) | doorbell::JOB_LINES.put(1) | doorbell::RESULT_LINES.put(1);
    twins.both(|board| board.write_register(doorbell::OFFSET as u32, pieces as u32));
    twins.both(settle);
    assert_eq!(twins.both(Board::jobs), 3);
    assert_ne!(twins.differing_bytes(), 0);
    twins.both(|board| board.write_register(acknowledge::OFFSET as u32, 0));
    twins.both(settle);
    assert_eq!(twins.differing_bytes(), 0);
}

#[test]
fn a_reset_in_the_middle_of_a_job_leaves_nothing() {
    let resets: [fn(&mut Board); 3] = [
        |board| board.write_register(reset::OFFSET as u32, 0),
        |board| {
            let old = board.read_register(owner::OFFSET as u32);
            board.write_register(owner::OFFSET as u32, old + 1);
        },
        Board::reset,
    ];
    for &design in Design::value_variants() {
        let mut twins = Twins::new(design);
        // The tile is slow to simulate, and `TileTest` resets a small one.
        let moments = if design == Design::Tile { 2 } else { 12 };
        for kind in twins.kinds() {
            let duration = twins.assert_wiped_by_acknowledgement(0, SMALL, kind);
            for (moment, reset) in (0..=moments).zip(resets.iter().cycle()) {
                let cycle = duration * moment / moments;
                twins.start(0, SMALL, kind);
                twins.start(1, SMALL, kind);
                twins.both(|board| board.run(cycle));
                assert_ne!(twins.differing_bytes(), 0);
                twins.both(reset);
                twins.both(settle);
                assert_eq!(
                    twins.differing_bytes(),
                    0,
                    "{design:?}, {kind:?}, cycle {cycle}"
                );
            }
        }
    }
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn an_acknowledged_job_of_each_level_leaves_nothing() {
        for &design in Design::value_variants() {
            let mut twins = Twins::new(design);
            for (r, d, t) in [(40973, 137, 264), (24659, 103, 199), (12323, 71, 134)] {
                if design == Design::Tile && r > 12323 {
                    continue; // It serves level 1 alone.
                }
                for kind in twins.kinds() {
                    twins.assert_wiped_by_acknowledgement(0, Ring { r, d, t }, kind);
                }
            }
        }
    }
}
