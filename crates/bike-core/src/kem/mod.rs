//! KeyGen, Encaps and Decaps, in the specification's order.
//!
//! Each works on a batch, and a single operation is a batch of one. Inverting, multiplying and
//! decoding are arguments, so that this code serves the CPU and any accelerator.
//! `docs/bike.md` explains the notation. μ is the public key's first 32 bytes in v5.2, and empty in v5.1.

mod fault;
mod functions;
mod group;
mod jobs;
mod list;

use core::iter::zip;

pub use fault::{Fault, FaultKind};
pub(crate) use functions::halves;
use functions::{H, K, L, L_then_K, xor};
use group::{Decode, Invert, Multiply, in_groups};
pub(crate) use group::{Done, Sparse};
pub use jobs::{Decapsulation, Decoding, Encapsulation, Generation, Inversion, Product};
pub(crate) use list::List;

use crate::hash::Stream;
use crate::level::SECRET_LEN;
use crate::{Backend, Level, Parameters, SEED_LEN, sampler};

/// KeyGen, first part: fills each key's positions and σ from its seed.
///
/// ```text
/// (h0, h1) = two elements of weight d, drawn from the seed's first half
/// σ        = the seed's second half
/// ```
pub(crate) fn generate_secret<'a>(
    backend: Backend,
    Parameters { spec, level }: Parameters,
    keys: impl Iterator<Item = (&'a [u8; SEED_LEN], &'a mut [u32], &'a mut [u8; SECRET_LEN])>,
) {
    let streams = keys.map(|(seed, words, sigma)| {
        let [seed, second_half] = halves(seed);
        sigma.copy_from_slice(second_half);
        Stream { seed, words }
    });
    sampler::keys(backend, spec, level, &mut streams.collect::<List<_>>());
}

/// KeyGen, second part.
///
/// ```text
/// h = h1 / h0
/// ```
pub(crate) fn generate_public(
    backend: Backend,
    level: Level,
    jobs: &mut [Generation<'_>],
    invert: Invert<'_>,
    multiply: Multiply<'_>,
) -> Done {
    let d = level.key_weight();
    in_groups(backend, level, jobs, |jobs, group| {
        let h0 = jobs
            .iter_mut()
            .map(|job| (&job.positions[..d], &mut *job.public_key));
        let inverses = group.invert(invert, h0)?;
        let h1: List<_> = jobs.iter().map(|job| &job.positions[d..]).collect();
        let h = jobs.iter_mut().map(|job| &mut *job.public_key);
        group.multiply(multiply, &h1, zip(inverses.iter().copied(), h))
    })
}

/// Encaps.
///
/// ```text
/// (e0, e1) = H(m, μ)
/// c0       = e0 + e1 · h
/// c1       = m + L(e0, e1)
/// secret   = K(m, c0, c1)
/// ```
pub(crate) fn encapsulate(
    backend: Backend,
    Parameters { spec, level }: Parameters,
    jobs: &mut [Encapsulation<'_>],
    multiply: Multiply<'_>,
) -> Done {
    in_groups(backend, level, jobs, |jobs, group| {
        let positions = H(group, jobs.iter().map(|job| (job.message, job.mu(spec))));
        let errors = group.encode(&positions);
        let h_and_c0 = jobs.iter_mut().map(Encapsulation::h_and_c0);
        group.multiply_add(multiply, &positions, &errors, h_and_c0)?;
        L_then_K(group.backend, jobs, &errors, |job, l| {
            *job.c1_mut() = xor(job.message, l)
        });
        Ok(())
    })
}

/// Decaps.
///
/// ```text
/// (e0, e1) = Decode(c0 · h0)
/// m        = c1 + L(e0, e1)
/// secret   = K(m, c0, c1) if H(m, μ) = (e0, e1), else K(σ, c0, c1)
/// ```
pub(crate) fn decapsulate(
    backend: Backend,
    Parameters { spec, level }: Parameters,
    jobs: &mut [Decapsulation<'_>],
    decode: Decode<'_>,
) -> Done {
    in_groups(backend, level, jobs, |jobs, group| {
        let errors = group.decode(
            decode,
            jobs.iter().map(|job| (job.positions, job.c0(level))),
        )?;
        let m = L(group, &errors);
        for (m, job) in zip(&mut *m, &*jobs) {
            *m = xor(job.c1(), m);
        }
        let expected = H(group, zip(&*m, jobs.iter().map(|job| job.mu(spec))));
        group.compare(&expected, &errors, |i, is_equal| {
            let accepted = is_equal & level.ring().is_canonical(jobs[i].c0(level));
            // Implicit rejection.
            m[i] = accepted.select_bytes(&m[i], jobs[i].sigma);
        });
        K(group.backend, m, jobs);
        Ok(())
    })
}
