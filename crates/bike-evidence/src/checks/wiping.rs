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

/// Memory after a run, from its end backwards, with the copies of public data left out.
struct Residue {
    bytes: Vec<Option<u8>>,
    /// The public data, backwards too.
    public: Vec<u8>,
}

fn without_public(memory: &[u8], input: &Input, derived: &[u8]) -> Residue {
    let public = [
        &input.public_key[..],
        &input.honest_ciphertext,
        &input.ciphertext,
        derived,
    ];
    let known: HashSet<_> = public
        .iter()
        .flat_map(|data| data.windows(WINDOW))
        .collect();
    let mut bytes = Vec::from_iter(memory.iter().copied().map(Some));
    for (at, window) in memory.windows(WINDOW).enumerate() {
        // Most of the memory is wiped, and hashing it all would be slow.
        if window != [0; WINDOW] && known.contains(window) {
            bytes[at..at + WINDOW].fill(None);
        }
    }
    let mut public = public.concat();
    bytes.reverse();
    public.reverse();
    Residue { bytes, public }
}

/// Describes where the residues differ.
fn compare(place: &str, residues: &[&Residue]) -> Result<(), String> {
    let len = residues
        .iter()
        .map(|residue| residue.bytes.len())
        .min()
        .unwrap_or(0);
    let differs = |&depth: &usize| {
        let mut values = residues.iter().filter_map(|residue| residue.bytes[depth]);
        values
            .next()
            .is_some_and(|first| values.any(|other| other != first))
    };
    // A shorter piece of public data is known by its place there, which is the same in every run.
    let is_public = |run: &[usize]| {
        (0..residues[0].public.len()).any(|start| {
            residues.iter().all(|Residue { bytes, public }| {
                let is_copy = |(&depth, at): (&usize, _)| {
                    bytes[depth].is_none() || bytes[depth].as_ref() == public.get(at)
                };
                run.iter().zip(start..).all(is_copy)
            })
        })
    };
    let differing = Vec::from_iter((0..len).filter(differs));
    let runs = differing.chunk_by(|a, b| a + 1 == *b);
    let differing = Vec::from_iter(runs.filter(|run| !is_public(run)).flatten());
    match (differing.first(), differing.last()) {
        (Some(&first), Some(&last)) => Err(format!(
            "{} secret bytes stay {place}, {} to {} bytes from the end of {len}",
            differing.len(),
            first + 1,
            last + 1,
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
        let derived = (subject.scenario.public)(input);
        left.push([stack.used(), freed].map(|memory| without_public(&memory, input, &derived)));
    }

    let [stacks, heaps] =
        [0, 1].map(|place| Vec::from_iter(left[1..].iter().map(|run| &run[place])));
    compare("on the stack", &stacks)?;
    compare("in freed memory", &heaps)?;
    let [stack, heap] = [stacks[0], heaps[0]].map(|residue| residue.bytes.len());
    Ok(format!(
        "nothing in {stack} bytes of stack and {heap} of heap"
    ))
}
