//! Faults made on purpose. A check that misses one of its own proves nothing.

use std::hint::black_box;

use bike_core::Level;

use super::{Scenario, Stage};
use crate::check::{Check, stack_bound};

const BRANCH: Scenario = Scenario::new("a secret branch", branch);
const INDEX: Scenario = Scenario::new("a secret index", index);
const DIVISION: Scenario = Scenario::new("a secret division", division);
const EARLY_EXIT: Scenario = Scenario::new("a comparison that stops early", early_exit);
const ON_STACK: Scenario = Scenario::new("sigma left on the stack", left_on_stack);
const POSITION: Scenario = Scenario::new("one position left on the stack", position_left);
const ON_HEAP: Scenario = Scenario::new("a seed in freed memory", left_on_heap);
const DEEP: Scenario = Scenario::new("a large frame", large_frame);

/// What a check must catch.
pub fn for_check(check: Check) -> Vec<Scenario> {
    match check {
        Check::Valgrind => vec![BRANCH, INDEX],
        Check::Trace => vec![BRANCH, INDEX, DIVISION],
        Check::Timing => vec![EARLY_EXIT],
        Check::Wiping => vec![ON_STACK, POSITION, ON_HEAP],
        Check::Stack => vec![DEEP],
    }
}

fn branch(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| {
        if seed[0] & 1 == 1 {
            black_box(seed);
        }
        output.push(seed);
    });
}

fn index(stage: Stage<'_>) {
    let (seed, table) = (&stage.input.seed, [0u8; 256]);
    stage.observe(|output| {
        black_box(black_box(&table)[usize::from(seed[0])]);
        output.push(seed);
    });
}

fn division(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| {
        black_box(u32::from(seed[0]) / black_box(3329));
        output.push(seed);
    });
}

fn early_exit(stage: Stage<'_>) {
    let input = stage.input;
    stage.observe(|output| {
        let pairs = input.ciphertext.iter().zip(&input.honest_ciphertext);
        output.push(&[pairs.into_iter().all(|(a, b)| black_box(a) == b).into()]);
    });
}

fn left_on_stack(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| {
        let sigma: [u8; 32] = *seed.last_chunk().expect("a seed ends with sigma");
        output.push(&sigma);
    });
}

fn position_left(stage: Stage<'_>) {
    let positions = stage.input.key_positions();
    stage.observe(|output| output.push(&positions[0].to_le_bytes()));
}

fn left_on_heap(stage: Stage<'_>) {
    let seed = &stage.input.seed;
    stage.observe(|output| output.push(&black_box(seed.to_vec())));
}

fn large_frame(stage: Stage<'_>) {
    stage.observe(|_| {
        black_box(&mut [0u8; stack_bound(Level::L5)]);
    });
}
