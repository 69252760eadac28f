//! The specification's functions H, L and K, each on all the jobs of a group.

#![allow(non_snake_case, reason = "these are the specification's names")]

use core::iter::zip;

use super::group::Group;
use super::{Decapsulation, Encapsulation, List};
use crate::hash::{self, Hashes, Input, LANES, Stream};
use crate::level::SECRET_LEN;
use crate::{Backend, SEED_LEN, sampler};

/// A message, a mask, σ or a shared secret.
type Secret = [u8; SECRET_LEN];

/// H: the t positions of an error, below 2r, from each m and μ.
pub(super) fn H<'a, 'm>(
    group: &mut Group<'a>,
    messages: impl Iterator<Item = (&'m Secret, &'m [u8])>,
) -> List<&'a [u32]> {
    let messages = messages.map(|(m, mu)| {
        let seed = group.scratch.take(SECRET_LEN + mu.len());
        seed[..SECRET_LEN].copy_from_slice(m);
        seed[SECRET_LEN..].copy_from_slice(mu);
        (&*seed, group.scratch.take(group.level.error_weight()))
    });
    let mut messages: List<_> = messages.collect();
    let streams = messages
        .iter_mut()
        .map(|(seed, words)| Stream { seed, words });
    sampler::errors(
        group.backend,
        group.level,
        &mut streams.collect::<List<_>>(),
    );
    let positions = messages.iter_mut().map(|(_, words)| core::mem::take(words));
    positions.map(|positions| &*positions).collect()
}

/// L: the first 32 bytes of SHA3-384 of each encoded error.
pub(super) fn L<'a>(group: &mut Group<'a>, errors: &[&[u8]]) -> &'a mut [Secret] {
    let masks = group.scratch.take(errors.len());
    hash::sha3(
        group.backend,
        zip(errors, &mut *masks).map(|(&error, mask)| ([error, &[]], mask)),
    );
    masks
}

/// K: each job's shared secret is the first 32 bytes of SHA3-384 of its m and its ciphertext.
pub(super) fn K(backend: Backend, m: &[Secret], jobs: &mut [Decapsulation<'_>]) {
    hash::sha3(
        backend,
        zip(m, jobs).map(|(m, job)| ([m, job.ciphertext], &mut *job.shared_secret)),
    );
}

/// Hands L(error) to `set_c1`, for each job that has its c0, and sets its secret to K(m, c0, c1).
///
/// Only the end of K's input waits for L, so the rest of K runs beside L.
pub(super) fn L_then_K(
    backend: Backend,
    jobs: &mut [Encapsulation<'_>],
    errors: &[&[u8]],
    set_c1: impl Fn(&mut Encapsulation<'_>, &Secret),
) {
    hash::wiping_lanes(|| {
        for (jobs, errors) in zip(jobs.chunks_mut(LANES), errors.chunks(LANES)) {
            let hashes = &mut Hashes::default();
            let all_of_l = errors.iter().map(|error| Input::ending([error, &[]]));
            let most_of_k = jobs
                .iter()
                .map(|job| Input::beginning([job.message, job.c0()]));
            hashes.absorb(backend, most_of_k.chain(all_of_l));

            let count = jobs.len();
            for (index, job) in jobs.iter_mut().enumerate() {
                set_c1(job, &hashes.truncated(count + index));
            }
            let c1 = jobs
                .iter_mut()
                .map(|job| Input::ending([job.c1_mut(), &[]]));
            hashes.absorb(backend, c1);
            for (index, job) in jobs.iter_mut().enumerate() {
                *job.shared_secret = hashes.truncated(index);
            }
        }
    });
}

/// The two halves of the bytes that an operation draws.
pub(crate) fn halves(seed: &[u8; SEED_LEN]) -> &[Secret; 2] {
    bytemuck::must_cast_ref(seed)
}

pub(super) fn xor(a: &Secret, b: &Secret) -> Secret {
    core::array::from_fn(|i| a[i] ^ b[i])
}
