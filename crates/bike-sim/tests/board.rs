//! The board in process: its buses, its counters and the ring jobs of every design.

mod common;

use bike_sim::protocol::register::{doorbell, interrupt};
use bike_sim::protocol::{Kind, RESULTS_OFFSET, Section};
use bike_sim::{Board, Design};
use clap::ValueEnum;
use common::{Answer, Ring, SMALL, distinct, finish, pack, run, settle, start, terms};
use fastrand::Rng;

const LEVEL_1: Ring = Ring {
    r: 12323,
    d: 71,
    t: 134,
};

fn product(ring: Ring, sparse: &[usize], dense: &[u8]) -> Vec<usize> {
    let rotated = |&shift| terms(dense).map(move |term| (term + shift) % ring.r);
    sparse.iter().flat_map(rotated).collect()
}

#[test]
fn every_design_inverts_and_multiplies() {
    let random = &mut Rng::with_seed(1);
    for &design in Design::value_variants() {
        let board = &mut Board::new(design);
        for ring in [LEVEL_1, SMALL] {
            let a = distinct(random, ring.d, ring.r);
            let inverse = run(board, ring.job(Kind::Invert, &ring.element(a.clone()))).payload;
            assert!(ring.element(product(ring, &a, &inverse)) == ring.element([0]));

            let e = distinct(random, ring.t, 2 * ring.r);
            let h = ring.random_section(Section::Element, random);
            let (e0, e1): (Vec<_>, Vec<_>) = e.iter().partition(|&&position| position < ring.r);
            let expected = ring.element([e0, product(ring, &e1, &h)].concat());
            assert!(
                run(board, ring.job(Kind::Multiply, &[pack(&e), h].concat())).payload == expected
            );
        }
    }
}

#[test]
fn an_element_without_an_inverse_gets_the_same_status_and_time() {
    for &design in Design::value_variants() {
        let board = &mut Board::new(design);
        let cycles = [0..1, 0..0, 0..2, 0..SMALL.r]
            .map(|terms| run(board, SMALL.job(Kind::Invert, &SMALL.element(terms))).cycles);
        assert_eq!(cycles, [cycles[0]; 4]);
    }
}

#[test]
fn transfers_may_have_any_alignment_and_cross_pages() {
    let board = &mut Board::new(Design::Ring);
    let ring = Ring {
        r: 40973,
        d: 1,
        t: 1,
    };
    let h = ring.random_section(Section::Element, &mut Rng::with_seed(2));
    let job = ring.job(Kind::Multiply, &[pack(&[ring.r]), h.clone()].concat());

    for cut in [0, 1, 7, 40, 4099, job.bytes.len()].windows(2) {
        board.write_memory(cut[0] as u64, &job.bytes[cut[0]..cut[1]]);
    }
    board.write_register(doorbell::OFFSET as u32, job.doorbell(0, 1));
    settle(board);
    let mut slot = vec![0; job.result_bytes];
    for cut in [0, 3, 19, 4097, slot.len()].windows(2) {
        board.read_memory(RESULTS_OFFSET + cut[0] as u64, &mut slot[cut[0]..cut[1]]);
    }
    assert!(Answer::parse(&slot).unwrap().payload == h);
}

#[test]
fn each_batch_interrupts_once_and_is_counted() {
    let board = &mut Board::new(Design::Ring);
    let jobs = [(); 3].map(|()| SMALL.job(Kind::Invert, &SMALL.element([1])));
    board.write_register(interrupt::OFFSET as u32, 1);
    let mut in_cores = 0;
    for bank in [0, 1] {
        start(board, bank, &jobs);
        assert!(board.run(10) && !board.take_interrupt());
        board.run(u64::MAX);
        assert!(board.take_interrupt());
        in_cores += finish(board, bank, &jobs)
            .iter()
            .map(|answer| answer.cycles)
            .sum::<u64>();
        assert!(!board.take_interrupt());
    }
    assert_eq!(board.jobs(), 6);
    assert!((in_cores..in_cores + 6 * 200).contains(&board.cycles()));
}
