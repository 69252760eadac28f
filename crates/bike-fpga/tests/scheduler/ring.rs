//! Polynomials of any length: limits, order and memory. `bike-sim` has them on the Verilog.

use std::cell::Cell;

use bike_core::Level;
use bike_core::accelerator::{Accelerator, Inversion, Product};
use bike_fpga::{Error, Kind};
use bike_testkit::fake::Lie;

use crate::host::Host;

const R: usize = 1019;

/// x^`exponent`.
fn power(r: usize, exponent: usize) -> Vec<u8> {
    let mut element = vec![0; r.div_ceil(8)];
    element[exponent % r / 8] = 1 << (exponent % r % 8);
    element
}

#[test]
fn an_endless_stream_comes_back_in_order_from_two_boards_and_is_not_read_far_ahead() {
    let host = Host::with_boards(2);
    let fpga = host.open();
    let (ring, read) = (fpga.ring(R).unwrap(), Cell::new(0));
    let powers = (0..)
        .map(|exponent| power(R, exponent))
        .inspect(|_| read.set(read.get() + 1));
    for (exponent, inverse) in ring.inverses(powers).take(3000).enumerate() {
        assert_eq!(*inverse.unwrap(), power(R, R - exponent % R));
        assert!(read.get() <= exponent + 2 * 3 * 170);
    }
    assert_eq!(fpga.counters().queue_depth, 0);
    assert!(
        host.boards
            .iter()
            .all(|board| board.state().batches != Some(Vec::new()))
    );
}

#[test]
fn an_element_with_no_inverse_gets_zero_and_a_wrong_inverse_sets_the_board_aside() {
    let host = Host::new();
    let fpga = host.open();
    let ring = fpga.ring(R).unwrap();
    let (x, mut even) = (power(R, 1), power(R, 1));
    even[0] |= 1;
    let invert = || {
        let mut results = [[0xff; R.div_ceil(8)]; 2];
        let jobs = [&even, &x].into_iter().zip(&mut results);
        let jobs = jobs.map(|(element, inverse)| Inversion { element, inverse });
        (ring.invert(&mut Vec::from_iter(jobs)), results.concat())
    };
    let (outcome, results) = invert();
    outcome.unwrap();
    assert_eq!(results, [vec![0; x.len()], power(R, R - 1)].concat());

    host.board().state().lie(Lie::Random, Kind::ALL, 1.0);
    let (outcome, results) = invert();
    assert!(matches!(outcome, Err(Error::WrongResult(Kind::Invert))));
    assert!(results.iter().all(|&byte| byte == 0));
    let results = Vec::from_iter(ring.inverses([&x; 3]));
    assert!(matches!(results[..], [Err(Error::SetAside(_))]));
}

#[test]
fn a_multiplier_must_pass_a_known_answer_in_the_ring() {
    let host = Host::new();
    let fpga = host.open();
    host.board().state().lie(Lie::Random, Kind::ALL, 1.0);
    let ring = fpga.ring(R).unwrap();
    let product = ring.products([([5], power(R, 0))]).next().unwrap();
    assert!(matches!(product, Err(Error::WrongResult(Kind::Multiply))));
}

#[test]
fn what_is_past_a_limit_gets_an_error_that_names_it() {
    let host = Host::new();
    let fpga = host.open();
    let board = fpga.boards().remove(0).capabilities;
    assert_eq!(
        (board.degrees(), board.max_weight(), board.max_key_weight()),
        (67..=57637, 264, 137)
    );
    for r in [0, 61, 57641, usize::MAX] {
        let expected =
            format!("r = {r} is outside the board's limits: it holds r from 67 to 57637");
        assert_eq!(fpga.ring(r).unwrap_err().to_string(), expected);
    }
    assert_eq!(
        fpga.ring(1024).unwrap_err().to_string(),
        "r = 1024 is not an odd prime"
    );
    assert_eq!(fpga.ring(67).unwrap().max_weight(), 134);

    let (ring, x) = (fpga.ring(R).unwrap(), power(R, 1));
    let heavy = Vec::from_iter(0..265);
    let inputs = [
        (&heavy[..], &x[..]),
        (&[R as u32], &x[1..]),
        (&[], &x),
        (&[R as u32 + 1], &x),
    ];
    let results = ring.products(inputs).map(|result| match result {
        Ok(product) => Ok(product.to_vec()),
        Err(error) => Err(error.to_string()),
    });
    let expected = [
        Err("a product has 265 positions, and the board's limit is 264".into()),
        Err("an element has 128 bytes at r = 1019, not 127".into()),
        Ok(vec![0; 128]),
        Ok(power(R, 2)),
    ];
    assert_eq!(Vec::from_iter(results), expected);

    let (positions, dense, result) = (&heavy[..], &x[..], &mut [7; 128]);
    let refusal = ring.multiply(&mut [Product {
        positions,
        dense,
        result,
    }]);
    assert!(matches!(refusal, Err(Error::WeightLimit { limit: 264, .. })) && *result == [7; 128]);
}

#[test]
fn a_board_without_the_engine_says_so() {
    let host = Host::new();
    host.board().state().kinds = vec![Kind::Multiply];
    let fpga = host.open();
    let ring = fpga.ring(R).unwrap();
    let inverse = ring.inverses([power(R, 1)]).next().unwrap();
    assert!(matches!(
        inverse,
        Err(Error::Unsupported {
            kind: Kind::Invert,
            ..
        })
    ));
}

#[test]
fn a_levels_product_goes_to_the_board_at_any_weight_that_the_board_takes() {
    let fpga = Host::new().open();
    let (dense, all) = (power(Level::L1.degree(), 0), Vec::from_iter(0..265));
    let mut results = [(); 4].map(|()| vec![0; dense.len()]);
    let jobs = [135, 265, 264, 0]
        .into_iter()
        .zip(&mut results)
        .map(|(weight, result)| Product {
            positions: &all[..weight],
            dense: &dense,
            result,
        });
    fpga.multiply(Level::L1, &mut Vec::from_iter(jobs)).unwrap();
    let weight = |element: Vec<u8>| element.iter().map(|byte| byte.count_ones()).sum::<u32>();
    assert_eq!(results.map(weight), [135, 265, 264, 0]);
    let counters = fpga.counters();
    assert_eq!(
        (
            counters.on_board(Kind::Multiply),
            counters.on_cpu(Kind::Multiply)
        ),
        (2, 2)
    );
}
