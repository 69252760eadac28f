//! The ring's kernels against the model, on every backend.

use std::vec;
use std::vec::Vec;

use proptest::collection::{btree_set, vec as vec_of};
use proptest::prelude::*;

use super::frobenius::Power;
use super::product::{sum_of_products, sum_of_products_scratch};
use super::*;
use crate::test_model::{self, noise};

const INVERTERS: [Inverter; 2] = [Inverter::Fermat, Inverter::Safegcd];

fn on_every_backend(r: usize) -> impl Iterator<Item = Ring> {
    let ring = Ring::new(r).unwrap();
    Backend::available().map(move |backend| ring.with_backend(backend))
}

/// An odd prime below `limit`.
fn degree(limit: usize) -> impl Strategy<Value = usize> {
    (3..limit).prop_map(|n| (3..=n).rev().find(|&r| Ring::new(r).is_ok()).unwrap())
}

fn multiply(ring: &Ring, a: &[bool], b: &[bool]) -> Vec<u8> {
    let mut product = vec![0xff; ring.element_len()];
    ring.multiply(
        &test_model::to_bytes(a),
        &test_model::to_bytes(b),
        &mut product,
    );
    product
}

fn invert(ring: &Ring, inverter: Inverter, a: &[bool]) -> Option<Vec<bool>> {
    let mut inverse = vec![0xff; ring.element_len()];
    let invertible = bool::from(ring.invert_with(inverter, &test_model::to_bytes(a), &mut inverse));
    assert!(
        invertible || inverse.iter().all(|&byte| byte == 0),
        "a failure gives zero"
    );
    invertible.then(|| test_model::from_bytes(&inverse, ring.r))
}

fn every_element(r: usize) -> Vec<Vec<bool>> {
    (0..1u32 << r)
        .map(|bits| test_model::from_bytes(&bits.to_le_bytes(), r))
        .collect()
}

fn odd_weight(mut a: Vec<bool>) -> Vec<bool> {
    a[0] ^= a.iter().filter(|&&bit| bit).count() % 2 == 0;
    a
}

#[test]
fn only_odd_primes_below_65536_make_rings() {
    let accepted: Vec<_> = (0..30).filter(|&r| Ring::new(r).is_ok()).collect();
    assert_eq!(accepted, [3, 5, 7, 11, 13, 17, 19, 23, 29]);
    assert_eq!(Ring::new(251 * 251), Err(Error::Degree(251 * 251)));
    assert_eq!(Ring::new(65537), Err(Error::Degree(65537)));
}

#[test]
fn every_product_in_tiny_rings_matches_the_model() {
    for ring in [3, 5, 7].into_iter().flat_map(on_every_backend) {
        let elements = every_element(ring.r);
        for a in &elements {
            for b in &elements {
                assert_eq!(
                    multiply(&ring, a, b),
                    test_model::to_bytes(&test_model::product(a, b)),
                    "{ring:?}"
                );
            }
        }
    }
}

/// x^7 + 1 has three factors, so some elements of odd weight have no inverse.
#[test]
fn every_inverse_in_tiny_rings_matches_a_search() {
    for r in [3, 5, 7, 11] {
        let (elements, one) = (every_element(r), test_model::from_positions(&[0], r));
        for a in &elements {
            let expected = elements.iter().find(|b| test_model::product(a, b) == one);
            for ring in on_every_backend(r) {
                for inverter in INVERTERS {
                    assert_eq!(
                        invert(&ring, inverter, a).as_ref(),
                        expected,
                        "{ring:?} {inverter:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn edge_elements_at_every_level() {
    for ring in crate::Level::ALL
        .into_iter()
        .flat_map(|level| on_every_backend(level.degree()))
    {
        let power = |q: usize| test_model::from_positions(&[q as u32], ring.r);
        let even = test_model::from_positions(&[0, ring.r as u32 - 1], ring.r);
        for inverter in INVERTERS {
            assert_eq!(invert(&ring, inverter, &power(0)), Some(power(0)));
            assert_eq!(invert(&ring, inverter, &power(ring.r - 1)), Some(power(1)));
            for singular in [&vec![false; ring.r], &vec![true; ring.r], &even] {
                assert_eq!(
                    invert(&ring, inverter, singular),
                    None,
                    "{ring:?} {inverter:?}"
                );
            }
        }
    }
}

#[test]
fn unused_bits_of_an_input_are_ignored() {
    let mut product = [0; 2];
    Ring::new(11)
        .unwrap()
        .multiply(&[0b11, 0xf8], &[0b11, 0x80], &mut product);
    assert_eq!(product, [0b101, 0]);
}

/// The lengths of Drucker, Gueron and Kostic, of LEDAcrypt, of HQC, and the largest of all.
#[test]
fn published_lengths_multiply_and_invert() {
    let software = [
        12323, 11779, 12347, 11789, 11821, 11933, 12149, 12157, 25603, 24659, 24677, 24733, 24821,
        25453, 24547, 24533, 24509,
    ];
    let leda = [7187, 8237, 10883, 13109, 15373, 21011, 21611, 35339, 40973];
    for r in software
        .into_iter()
        .chain(leda)
        .chain([17669, 35851, 57637, 65521])
    {
        let (a, one) = (
            odd_weight(noise(r as u64, r)),
            test_model::from_positions(&[0], r),
        );
        let inverse = invert(&Ring::new(r).unwrap(), Inverter::Fermat, &a).unwrap();
        assert!(test_model::product(&a, &inverse) == one, "{r}");
        for ring in on_every_backend(r) {
            for inverter in INVERTERS {
                assert!(
                    invert(&ring, inverter, &a).as_ref() == Some(&inverse),
                    "{ring:?} {inverter:?}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(test_model::config(96))]

    #[test]
    fn products_match_the_model(r in degree(9000), seed: u64) {
        let (a, b) = (noise(seed, r), noise(!seed, r));
        let expected = test_model::to_bytes(&test_model::product(&a, &b));
        for ring in on_every_backend(r) {
            prop_assert!(multiply(&ring, &a, &b) == expected, "{:?}", ring);
        }
    }

    #[test]
    fn the_inverters_agree_and_invert(r in degree(2000), seed: u64) {
        let a = noise(seed, r);
        let expected = invert(&Ring::new(r).unwrap(), Inverter::Fermat, &a);
        if let Some(inverse) = &expected {
            prop_assert!(test_model::product(&a, inverse) == test_model::from_positions(&[0], r));
        }
        for ring in on_every_backend(r) {
            for inverter in INVERTERS {
                prop_assert!(invert(&ring, inverter, &a) == expected, "{:?} {:?}", ring, inverter);
            }
        }
    }

    #[test]
    fn powers_of_two_permute_the_coefficients(r in degree(30_000), k in prop_oneof![1..20usize, 1..30_000usize], seed: u64) {
        let half = noise(seed, r);
        let a: Vec<_> = (0..r).map(|i| i > 0 && half[i.min(r - i)]).collect();
        let factor = (0..k).fold(1, |power, _| 2 * power % r);
        let mut expected = vec![false; r];
        (0..r).for_each(|i| expected[i * factor % r] = a[i]);

        let power = Power::new(r, k);
        for ring in on_every_backend(r) {
            scratch::on_stack(4 * ring.words(), |mut scratch| {
                let a = ring.take_loaded(&mut scratch, &test_model::to_bytes(&a));
                let half = scratch.take(ring.half_words());
                half.fill(u64::MAX);
                with_dense_isa!(ring.backend(), |isa| ring.frobenius(isa, half, a, &power, scratch));
                let (bits, m) = (test_model::from_words(half), r / 2);
                assert!(bits[..m] == expected[m + 1..] && !bits[m..].contains(&true), "{ring:?}");
            });
        }
    }

    #[test]
    fn sums_of_plain_products_match_the_model(
        pairs in 1..20usize, long in 1..90usize, out in 1..90usize, skip in 0..5000usize, seed: u64,
    ) {
        let lens = [2 * pairs, long, 2 * pairs, long];
        let factors: Vec<_> = (0..).zip(lens).map(|(i, len)| noise(seed ^ i, 64 * len)).collect();
        let products = [0, 2].map(|i| test_model::plain_product(&factors[i], &factors[i + 1]));
        let coefficient = |i| products.iter().filter(|product| product.get(i) == Some(&true)).count() == 1;
        let expected: Vec<_> = (skip..skip + 64 * out).map(coefficient).collect();

        for backend in Backend::available() {
            scratch::on_stack(400 + sum_of_products_scratch(2 * pairs, out), |mut scratch| {
                let [a, b, c, d] = [0, 1, 2, 3].map(|i| {
                    let words = scratch.take(lens[i]);
                    test_model::to_words(words, &factors[i]);
                    &*words
                });
                let sum = scratch.take(out);
                with_dense_isa!(backend, |isa| sum_of_products(isa, sum, [(a, b), (c, d)], skip, scratch));
                assert!(test_model::from_words(sum) == expected, "{backend}");
            });
        }
    }

    #[test]
    fn positions_become_bits(r in degree(42_000), positions in vec_of(0..42_000u32, 0..150)) {
        let edges = [0, r as u32 - 1, r as u32, u32::MAX];
        let positions = [&positions[..], &edges].concat();
        let expected = test_model::to_bytes(&test_model::from_positions(&positions, r));
        for ring in on_every_backend(r) {
            let mut element = vec![0xff; ring.element_len()];
            ring.sparse_element(&positions, &mut element);
            prop_assert!(element == expected, "{:?}", ring);
        }
    }

    #[test]
    fn bits_become_positions(positions in btree_set(0..640u32, 0..200)) {
        let positions = Vec::from_iter(positions);
        let (mut words, mut found) = ([0; 10], vec![0; positions.len()]);
        test_model::to_words(&mut words, &test_model::from_positions(&positions, 640));
        find_ones(&mut found, &words);
        prop_assert_eq!(found, positions);
    }

    /// 2 generates the units modulo 587, so all but one element of odd weight is invertible.
    #[test]
    fn a_batch_has_the_inverses_of_its_elements(seeds in vec_of(any::<u64>(), 0..6)) {
        let elements: Vec<_> = seeds.iter().map(|&seed| odd_weight(noise(seed, 587))).collect();
        let encoded: Vec<_> = elements.iter().map(|a| test_model::to_bytes(a)).collect();
        for (ring, inverter) in on_every_backend(587).flat_map(|ring| INVERTERS.map(|i| (ring.clone(), i))) {
            let mut inverses = encoded.clone();
            let jobs = encoded.iter().zip(&mut inverses);
            let mut jobs: Vec<_> = jobs.map(|(element, inverse)| Inversion { element, inverse }).collect();
            scratch::on_stack(ring.invert_all_scratch(inverter), |scratch| {
                with_dense_isa!(ring.backend(), |isa| ring.invert_all(isa, inverter, &mut jobs, scratch));
            });
            for (a, inverse) in elements.iter().zip(&inverses) {
                let product = test_model::product(a, &test_model::from_bytes(inverse, 587));
                prop_assert!(product == test_model::from_positions(&[0], 587));
            }
        }
    }
}
