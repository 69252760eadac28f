//! Each primitive of each instruction set against its definition.

use std::vec::Vec;

use proptest::prelude::*;

use super::{Backend, ByteMap, Isa, Multiplier, with_isa};
use crate::test_model;

fn bits<V: bytemuck::Pod>(vectors: &[V]) -> Vec<bool> {
    test_model::from_words(bytemuck::cast_slice(vectors))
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
        let word = |words: &[u64], i: usize| test_model::from_words(&words[i..=i]);
        let lanes = (half..I::WORDS).step_by(2);
        let expected: Vec<_> = lanes
            .flat_map(|i| test_model::plain_product(&word(a, i), &word(b, i)))
            .collect();
        assert_eq!(bits(&[*product]), expected);
    }
    let spread: Vec<_> = bits(&[left])
        .into_iter()
        .flat_map(|bit| [bit, false])
        .collect();
    assert_eq!(bits(&isa.spread(left)), spread);
}

fn check_shifts<I: Isa>(isa: I, low: &[u64], high: &[u64]) {
    let [low, high] = [isa.load(low, 0), isa.load(high, 0)];
    assert_eq!(
        bits(&[isa.next_words(low, high)]),
        bits(&[low, high])[64..][..I::BITS]
    );

    let interleaved = |vector| {
        let bits = bits(&[vector]);
        Vec::from_iter((0..I::BITS).map(|i| bits[i % I::WORDS * 64 + i / I::WORDS]))
    };
    let both = [interleaved(low), interleaved(high)].concat();
    for by in 0..I::BITS {
        let [zero, turned] =
            [0, 1].map(|keep| isa.turn(low, high, isa.prepare_turn(by as u32, keep)));
        assert_eq!(interleaved(turned), both[I::BITS - by..][..I::BITS], "{by}");
        assert!(!bits(&[zero]).contains(&true), "{by}");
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

/// Each lane of the table is the span of its own four bytes of `basis`.
fn check_look_up<I: Isa>(isa: I, basis: &[u64], indices: &[u64]) {
    let entry = |byte: usize, index: u8| {
        let members = (0..4).filter(|bit| index >> bit & 1 == 1);
        members.fold(0, |sum, bit| sum ^ basis[byte >> 4].to_le_bytes()[bit])
    };
    let vector = |byte: &dyn Fn(usize) -> u8| {
        let bytes: [u8; 64] = core::array::from_fn(byte);
        let words = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        isa.load(&Vec::from_iter(words), 0)
    };
    let index = |byte: usize| indices[byte >> 3].to_le_bytes()[byte & 7] & 15;
    let found = isa.look_up(vector(&|byte| entry(byte, byte as u8)), vector(&index));
    assert_eq!(
        bits(&[found]),
        bits(&[vector(&|byte| entry(byte, index(byte)))])
    );
}

fn check_bytes<I: Isa>(isa: I, words: &[u64], images: [u8; 8]) {
    let bytes = |vector: I::Vector| test_model::to_bytes(&bits(&[vector]));
    let (a, len) = (isa.load(words, 0), 8 * I::WORDS);
    let given = bytes(a);
    for block in (1..=len.ilog2()).map(|level| 1 << level) {
        let expected = Vec::from_iter((0..len).map(|i| given[i ^ (block - 1)]));
        assert_eq!(bytes(isa.reverse_bytes(a, block)), expected, "{block}");
    }

    let entry = |i: usize| given[i & !15 | usize::from(given[i] >> 4)];
    let shuffled = isa.shuffle(a, isa.nibbles(a)[1]);
    assert_eq!(bytes(shuffled), Vec::from_iter((0..len).map(entry)));

    let image = |byte: &u8| (0..8).fold(0, |sum, bit| sum ^ ((byte >> bit & 1) * images[bit]));
    let (map, expected) = (
        ByteMap::new(images),
        Vec::from_iter(given.iter().map(image)),
    );
    assert_eq!(bytes(isa.map_bytes(&map, a)), expected);
    assert_eq!(bytes(map.by_tables(isa, a)), expected);
}

proptest! {
    #![proptest_config(test_model::config(64))]

    #[test]
    fn look_ups_match_the_model(basis in words(), indices in words()) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_look_up(isa, &basis, &indices));
        }
    }

    #[test]
    fn reversals_shuffles_and_maps_of_bytes_match_the_model(words in words(), images: [u8; 8]) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_bytes(isa, &words, images));
        }
    }

    #[test]
    fn portable_products_by_words_and_by_halves_agree(words in words()) {
        for pair in words.windows(2) {
            let [low, high] = super::portable::clmul_by_halves(pair[0], pair[1]);
            let by_words = super::portable::clmul_by_words(pair[0], pair[1]);
            prop_assert_eq!(u128::from(high) << 64 | u128::from(low), by_words);
        }
    }

    #[test]
    fn carry_less_products_match_the_model(a in words(), b in words()) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_products(isa.multiplier(), &a, &b));
        }
    }

    #[test]
    fn shifts_match_the_model_at_every_distance(low in words(), high in words()) {
        for backend in Backend::available() {
            with_isa!(backend, |isa| check_shifts(isa, &low, &high));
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
