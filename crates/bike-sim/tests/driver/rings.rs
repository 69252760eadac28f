//! `Fpga::ring` at other schemes' lengths, through the device nodes of `bike-sim run --design ring`.

use bike_core::accelerator::{Inversion, Product};
use bike_core::ring::Ring;
use bike_fpga::{Error, Fpga};
use fastrand::Rng;

use crate::processes::under_simulator;

/// A random element of odd weight.
fn element(ring: &Ring, rng: &mut Rng) -> Vec<u8> {
    let positions = rng.choose_multiple(0..ring.degree() as u32, (ring.degree() / 2) | 1);
    let mut element = vec![0; ring.element_len()];
    (positions.iter()).for_each(|position| element[*position as usize / 8] |= 1 << (position % 8));
    element
}

/// e0 + e1 · `dense`, by the CPU's dense multiplication.
fn product(ring: &Ring, positions: &[u32], dense: &[u8]) -> Vec<u8> {
    let r = ring.degree() as u32;
    let [mut e0, mut e1, mut product] = [(); 3].map(|()| vec![0; ring.element_len()]);
    let of_e1 = Vec::from_iter(
        positions
            .iter()
            .filter_map(|position| position.checked_sub(r)),
    );
    ring.sparse_element(positions, &mut e0);
    ring.sparse_element(&of_e1, &mut e1);
    ring.multiply(&e1, dense, &mut product);
    product.iter().zip(e0).map(|(a, b)| a ^ b).collect()
}

/// Compares an inverse, and products of the least and the greatest weight, with the CPU's.
fn check(fpga: &Fpga, r: usize) {
    let (board, cpu) = (fpga.ring(r).unwrap(), Ring::new(r).unwrap());
    let (mut rng, before) = (Rng::with_seed(r as u64), fpga.counters());
    let dense = &element(&cpu, &mut rng);
    let [mut got, mut expected] = [(); 2].map(|()| vec![0; cpu.element_len()]);

    assert!(bool::from(cpu.invert(dense, &mut expected)));
    let (element, inverse) = (dense, &mut got);
    board.invert(&mut [Inversion { element, inverse }]).unwrap();
    assert!(got == expected, "the inverse at r = {r}");

    let (positions, result) = (&[2 * r as u32 - 1], &mut got);
    let job = Product {
        positions,
        dense,
        result,
    };
    board.multiply(&mut [job]).unwrap();
    assert!(
        got == product(&cpu, positions, dense),
        "the last position at r = {r}"
    );

    let positions = &rng.choose_multiple(0..2 * r as u32, board.max_weight());
    let got = board
        .products([(positions, dense)])
        .next()
        .unwrap()
        .unwrap();
    assert!(
        *got == product(&cpu, positions, dense),
        "the product at r = {r}"
    );

    let after = fpga.counters();
    assert_eq!(after.total_on_board() - before.total_on_board(), 3);
    eprintln!("r = {r}: {} cycles", after.cycles - before.cycles);
}

#[test]
fn a_small_ring_ledacrypts_and_hqcs_first() {
    under_simulator(&[], |config| {
        let fpga = Fpga::open(&config).unwrap();
        for r in [1019, 10883, 17669] {
            check(&fpga, r);
        }
        let limit = *fpga.boards()[0].capabilities.degrees().end();
        let error = fpga.ring(65521).unwrap_err();
        assert!(matches!(error, Error::DegreeLimit { greatest, .. } if greatest == limit));
    });
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long: part of `make test-full`"]
    fn hqcs_largest() {
        under_simulator(&[], |config| check(&Fpga::open(&config).unwrap(), 57637));
    }
}
