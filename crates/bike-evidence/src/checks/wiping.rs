//! What an operation leaves behind, on the stack that it used and in the memory that it freed.
//!
//! The operation runs twice at the same addresses, with no secret in common. A byte that differs
//! afterwards depends on a secret, and must belong to a copy of a public key or a ciphertext. This
//! finds what a search for known bytes would, and also whatever is derived from them: hash states,
//! syndromes, counters, a single position.

use std::collections::HashSet;

use super::{Subject, Verdict};
use crate::harness::heap;
use crate::harness::inputs::Input;
use crate::harness::painted::PaintedStack;

/// This many bytes in a row identify a copy of public data.
const WINDOW: usize = 4;

/// Memory after a run, with the copies of public data left out.
type Residue = Vec<Option<u8>>;

fn without_public(memory: &[u8], input: &Input) -> Residue {
    let public = [
        &input.public_key,
        &input.honest_ciphertext,
        &input.ciphertext,
    ];
    let known: HashSet<_> = public
        .iter()
        .flat_map(|data| data.windows(WINDOW))
        .collect();
    let mut residue: Residue = memory.iter().copied().map(Some).collect();
    for (at, window) in memory.windows(WINDOW).enumerate() {
        // Most of the memory is wiped, and hashing it all would be slow.
        if window != [0; WINDOW] && known.contains(window) {
            residue[at..at + WINDOW].fill(None);
        }
    }
    residue
}

/// Describes where two residues differ in `least` bytes in a row, counting from their ends.
fn compare(place: &str, one: &Residue, other: &Residue, least: usize) -> Result<(), String> {
    let pairs = one.iter().rev().zip(other.iter().rev());
    let differing: Vec<_> = (1..)
        .zip(pairs)
        .filter(|(_, pair)| matches!(pair, (Some(a), Some(b)) if a != b))
        .map(|(depth, _)| depth)
        .collect();
    let runs = differing.chunk_by(|a, b| a + 1 == *b);
    let differing = Vec::from_iter(runs.filter(|run| run.len() >= least).flatten());
    match (differing.first(), differing.last()) {
        (Some(first), Some(last)) => Err(format!(
            "{} secret bytes stay {place}, {first} to {last} bytes from the end of {}",
            differing.len(),
            one.len(),
        )),
        _ => Ok(()),
    }
}

pub fn check(subject: &Subject<'_>) -> Verdict {
    let mut stack = PaintedStack::new();
    let mut left = Vec::with_capacity(subject.inputs.len() + 1);
    // The first run is only to get the detection of CPU features over with.
    for input in subject.inputs[..1].iter().chain(subject.inputs) {
        let mut freed = Vec::new();
        stack.repaint();
        subject.play(input, &mut |operation| {
            freed = heap::left_by(|| subject.cpu.run(&mut || stack.run(operation)));
        });
        left.push([stack.used(), freed].map(|memory| without_public(&memory, input)));
    }

    // A later call can cut an earlier one's copy of public data into pieces too short to identify.
    let least = if subject.scenario.has_several_calls {
        WINDOW
    } else {
        1
    };
    let [stack, freed] = &left[1];
    for [other_stack, other_freed] in &left[2..] {
        compare("on the stack", stack, other_stack, least)?;
        compare("in freed memory", freed, other_freed, 1)?;
    }
    Ok(format!(
        "nothing in {} bytes of stack and {} of heap",
        stack.len(),
        freed.len()
    ))
}
