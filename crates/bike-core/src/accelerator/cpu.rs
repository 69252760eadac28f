//! The CPU as an accelerator, and as the default for whatever another one leaves out.

use super::{Accelerator, Decoding, Encapsulation, Fault, Inversion, Product};
use crate::arch::with_isa;
use crate::ring::{Ring, bits};
use crate::scratch::{self, Scratch};
use crate::{Backend, Level, decoder, kem};

impl Accelerator for Backend {
    fn backend(&self) -> Backend {
        *self
    }

    fn encapsulate(&self, level: Level, jobs: &mut [Encapsulation<'_>]) -> Result<(), Fault> {
        // The error is already in bits for L, which saves expanding it again for the product.
        kem::encapsulate(*self, level, jobs, &|products, errors| {
            let ring = level.ring();
            scratch::on_stack(multiply_scratch(ring), |mut scratch| {
                for (product, error) in products.iter_mut().zip(errors) {
                    let halves = error.split_at(ring.element_len());
                    let load = |out: &mut [u64], first| {
                        ring.load(out, if first { halves.0 } else { halves.1 });
                    };
                    multiply_add(*self, ring, product, load, scratch.lend());
                }
            });
            Ok(())
        })
    }
}

pub(super) fn invert(backend: Backend, level: Level, jobs: &mut [Inversion<'_>]) {
    let ring = level.ring();
    scratch::on_stack(ring.invert_all_scratch(), |scratch| {
        with_isa!(backend, |isa| ring.invert_all(isa, jobs, scratch));
    });
}

pub(super) fn multiply(backend: Backend, level: Level, jobs: &mut [Product<'_>]) {
    let ring = level.ring();
    scratch::on_stack(multiply_scratch(ring), |mut scratch| {
        for job in jobs {
            let positions = job.positions;
            let expand = |out: &mut [u64], first| {
                let base = if first { 0 } else { ring.degree() as u32 };
                with_isa!(backend, |isa| ring.expand(isa, out, positions, base));
            };
            multiply_add(backend, ring, job, expand, scratch.lend());
        }
    });
}

pub(super) fn decode(backend: Backend, level: Level, jobs: &mut [Decoding<'_>]) {
    for Decoding {
        positions,
        c0,
        error,
    } in jobs
    {
        assert_eq!(
            positions.len(),
            2 * level.key_weight(),
            "a key has 2d positions"
        );
        with_isa!(backend, |isa| decoder::decode(
            isa, level, error, positions, c0
        ));
    }
}

fn multiply_scratch(ring: &Ring) -> usize {
    3 * ring.words() + ring.product_scratch()
}

/// Computes e0 + e1 · dense, where `half(out, true)` gives e0 and `half(out, false)` gives e1.
///
/// A dense product is faster than a constant-time sparse one on every CPU.
fn multiply_add(
    backend: Backend,
    ring: &Ring,
    job: &mut Product<'_>,
    half: impl Fn(&mut [u64], bool),
    mut scratch: Scratch<'_>,
) {
    let dense = ring.take_loaded(&mut scratch, job.dense);
    let (sparse, sum) = (scratch.take(ring.words()), scratch.take(ring.words()));
    half(sparse, false);
    with_isa!(backend, |isa| ring
        .product(isa, sum, sparse, dense, scratch));
    half(sparse, true);
    bits::xor_into(sum, sparse);
    ring.store(job.result, sum);
}
