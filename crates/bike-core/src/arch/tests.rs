//! Each primitive of each instruction set against its definition.

use std::vec::Vec;

use proptest::prelude::*;

use super::{Backend, Isa, Multiplier, with_isa};
use crate::model;

fn bits<V: bytemuck::Pod>(vectors: &[V]) -> Vec<bool> {
    model::from_words(bytemuck::cast_slice(vectors))
}

/// Random words, and those that make the most and the fewest carries.
fn words() -> impl Strategy<Value = [u64; 8]> {
    proptest::array::uniform8(prop_oneof![4 => any::<u64>(), 1 => Just(u64::MAX), 1 => Just(0)])
}

fn check_products<I: Multiplier>(isa: I, a: &[u64], b: &[u64]) {
    let (left, right) = (isa.load(a, 0), isa.load(b, 0));
    for (half, product) in [isa.clmul_low(left, right), isa.clmul_high(left, right)]
        .iter()
        .enumerate()
    {
        let word = |words: &[u64], i: usize| model::from_words(&words[i..=i]);
        let lanes = (half..I::WORDS).step_by(2);
        let expected: Vec<_> = lanes
            .flat_map(|i| model::plain_product(&word(a, i), &word(b, i)))
            .collect();
        assert_eq!(bits(&[*product]), expected);
    }
    let spread: Vec<_> = bits(&[left])
        .into_iter()
        .flat_map(|bit| [bit, false])
        .collect();
    assert_eq!(bits(&isa.spread(left)), spread);
}

fn check_funnel<I: Isa>(isa: I, low: &[u64], high: &[u64]) {
    let pair = [isa.load(low, 0), isa.load(high, 0)];
    let both = bits(&pair);
    for by in 0..I::BITS {
        let shifted = isa.funnel(pair[0], pair[1], isa.shift(by as u32));
        assert_eq!(
            bits(&[shifted]),
            both[I::BITS - by..2 * I::BITS - by],
            "by {by}"
        );
    }
}

fn check_logic<I: Isa>(isa: I, words: [&[u64]; 3]) {
    let [a, b, c] = words.map(|words| isa.load(words, 0));
    let [sum, carry] = isa.full_add(a, b, c).map(|vector| bits(&[vector]));
    let addends = [a, b, c].map(|vector| bits(&[vector]));
    for i in 0..I::BITS {
        let ones = addends.iter().filter(|addend| addend[i]).count();
        assert_eq!(usize::from(sum[i]) + 2 * usize::from(carry[i]), ones);
    }
    assert_eq!(bits(&[isa.select(isa.mask(2), a, b)]), addends[0]);
    assert_eq!(bits(&[isa.select(isa.mask(3), a, b)]), addends[1]);

    // Keeping two bits of each half word makes a quarter of them agree.
    let [a, b] = [a, b].map(|vector| isa.and(vector, isa.splat32(0x4000_0001)));
    let halves = |vector: I::Vector| bytemuck::cast_slice::<_, u32>(&[vector]).to_vec();
    let agree = |(a, b)| if a == b { u32::MAX } else { 0 };
    let expected: Vec<_> = halves(a).into_iter().zip(halves(b)).map(agree).collect();
    assert_eq!(halves(isa.equal32(a, b)), expected);
}

proptest! {
    #![proptest_config(model::config(64))]

    #[test]
    fn carry_less_products_match_the_model(a in words(), b in words()) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_products(isa.multiplier(), &a, &b));
        }
    }

    #[test]
    fn funnels_shift_by_every_distance(low in words(), high in words()) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_funnel(isa, &low, &high));
        }
    }

    #[test]
    fn adders_selections_and_comparisons_match_the_model(a in words(), b in words(), c in words()) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_logic(isa, [&a, &b, &c]));
        }
    }
}

#[test]
fn backends_are_found_by_name_and_end_with_the_portable_one() {
    for backend in Backend::available() {
        assert_eq!(Backend::from_name(backend.name()), Some(backend));
    }
    assert_eq!(Backend::available().last(), Some(Backend::PORTABLE));
    assert_eq!(Backend::from_name("abacus"), None);
}
