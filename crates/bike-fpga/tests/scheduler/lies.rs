//! Engines that give wrong results under right checksums.

use std::time::Duration;

use bike_core::{Level, Parameters, Spec};
use bike_fpga::internals::{Operand, Shape, run_job};
use bike_fpga::{Error, Fpga, Kind, Routing};
use bike_testkit::fake::{Lie, TILE};
use pollster::block_on;

use crate::host::{Exchange, Host, eventually};

/// The first byte of the board's product x^`power` · 1, which nothing checks.
fn unchecked_product(fpga: &Fpga, power: u32) -> u8 {
    let mut shape = Shape::new(Kind::Multiply, Level::L1);
    shape.t = 1;
    let dense = vec![0; Level::L1.public_key_len()];
    let operands = [Operand::Positions(&[power]), Operand::Bytes(&dense)];
    block_on(run_job(fpga, shape, &operands)).unwrap()[0]
}

#[test]
fn the_fake_board_lies_as_it_is_told() {
    for (lie, kind, results) in [
        (Lie::Zero, Kind::Multiply, [0, 0, 0]),
        (Lie::Stale, Kind::Multiply, [1, 2, 4]),
        (Lie::Frozen, Kind::Multiply, [1, 1, 1]),
        (Lie::Zero, Kind::Decode, [2, 4, 8]),
    ] {
        let host = Host::new();
        let fpga = host.try_open().unwrap();
        assert_eq!(unchecked_product(&fpga, 0), 1);
        host.board().state().lie(lie, &[kind], 1.0);
        let got = [1, 2, 3].map(|power| unchecked_product(&fpga, power));
        assert_eq!(got, results, "{lie:?}");
    }

    let host = Host::new();
    let fpga = host.try_open().unwrap();
    host.board().state().lie(Lie::Zero, Kind::ALL, 0.25);
    let zeros = (0..400).filter(|_| unchecked_product(&fpga, 0) == 0);
    let zeros = zeros.count();
    assert!((60..140).contains(&zeros), "{zeros}");
    assert_eq!(host.board().state().wrong_results(), zeros);
}

#[test]
fn a_board_that_fails_a_known_answer_is_released_and_never_tried_again() {
    for at_opening in [true, false] {
        let mut host = Host::new();
        (host.config.retry_after, host.config.wait_for_board) = (Duration::ZERO, true);
        let lie = |rate| host.board().state().lie(Lie::Random, Kind::ALL, rate);
        lie(at_opening.into());
        let fpga = host.try_open().unwrap();
        lie(1.0);
        Exchange::new(0).check_batch(&fpga, 1);
        lie(0.0);

        eventually(|| !host.board().state().is_locked);
        // A board that is only set aside would be tried after 10 ms.
        std::thread::sleep(Duration::from_millis(100));
        assert_eq!(host.board().state().connections, 1);
        assert!(matches!(fpga.outage(), Some(Error::WrongResult(_))));
        assert!(Exchange::new(0).try_decapsulate(&fpga).is_err());
    }
}

/// Whether a board that lies from the start passes a level's known answers.
fn passes(routing: Routing, level: Level, lie: Lie, kind: Kind) -> bool {
    let mut host = Host::new();
    host.config.routing = routing;
    host.board().state().lie(lie, &[kind], 1.0);
    match host
        .try_open()
        .unwrap()
        .warm_up(Parameters::new(kind.spec(), level))
    {
        Ok(()) => true,
        Err(Error::WrongResult(wrong)) if wrong == kind => false,
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn known_answers_need_both_an_acceptance_and_a_rejection() {
    for lie in [Lie::AcceptsAll, Lie::RejectsAll] {
        assert!(!passes(Routing::Always, Level::L1, lie, Kind::Decaps));
    }
}

#[test]
fn known_answers_find_a_dead_lane_that_a_good_ciphertext_hides() {
    let dead = |lane, lanes| Lie::DeadLane { lane, lanes };
    for (routing, level) in [(Routing::Measured, Level::L1), (Routing::Always, Level::L3)] {
        let d = level.key_weight();
        for kind in [Kind::Decode, Kind::DecodeV5_2] {
            for lane in [0, d / 2, d - 1] {
                assert!(!passes(routing, level, dead(lane, d), kind));
            }
            // A lane that has no position does no harm.
            assert!(passes(routing, level, dead(d, d + 1), kind));
        }
    }

    let host = Host::new();
    host.board().state().lie(dead(0, 71), &[Kind::Decaps], 1.0);
    Exchange::new(0).try_decapsulate(&host.open()).unwrap();
}

#[test]
fn known_answers_of_v5_2_find_a_dead_lane_of_two_positions() {
    let host = Host::new();
    host.board().state().kinds = TILE.to_vec();
    // Positions 4 and 44 cancel in the decoder of v5.2.
    let lie = Lie::DeadLane { lane: 4, lanes: 40 };
    host.board().state().lie(lie, TILE, 1.0);
    let set = Parameters::new(Spec::V5_2, Level::L1);
    let outcome = host.try_open().unwrap().warm_up(set);
    assert!(matches!(outcome, Err(Error::WrongResult(_))));
}

#[test]
fn a_result_that_passed_one_known_answer_fails_the_next() {
    for kind in [
        Kind::Invert,
        Kind::Multiply,
        Kind::Keygen,
        Kind::PublicKey,
        Kind::Encaps,
    ] {
        let mut host = Host::new();
        host.config.check_every = Duration::ZERO;
        host.board().state().kinds = vec![kind];
        let fpga = host.open();
        host.board().state().lie(Lie::Frozen, &[kind], 1.0);
        host.machine.advance(Duration::from_secs(1));
        let outcome = fpga.warm_up(Level::L1);
        assert!(matches!(outcome, Err(Error::WrongResult(_))), "{kind}");
    }
}

#[test]
fn warming_up_times_the_decoding_of_a_board_that_decapsulates() {
    let costs = Host::new().open().boards().remove(0).costs;
    assert!(costs.iter().any(|costs| costs.kind == Kind::Decode));
}
