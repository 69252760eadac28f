//! The CPU as an accelerator, and as the default for whatever another one leaves out.

use super::{Accelerator, Decoding, Encapsulation, Generation, Inversion, OnFault, Product};
use crate::arch::{with_dense_isa, with_isa};
use crate::kem::{self, Done, Sparse};
use crate::ring::{Inverter, expand};
use crate::{Backend, Level, Parameters, bits, decoder, scratch};

/// The CPU, with a choice of backend and of the inverter that generates keys.
///
/// Every choice gives the same keys. The default is what the ordinary calls use.
///
/// ```
/// use bike_core::accelerator::Cpu;
/// use bike_core::ring::Inverter;
/// use bike_core::{Bike1, Handle};
///
/// let cpu = Cpu::default().with_inverter(Inverter::Safegcd);
/// let (_, ek) = Handle::new(&cpu).keypair_from_seed(Bike1, &[7; 64]);
/// assert_eq!(ek, Handle::new(&Cpu::default()).keypair_from_seed(Bike1, &[7; 64]).1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cpu {
    backend: Backend,
    inverter: Inverter,
}

impl Cpu {
    /// That backend, with the faster inverter.
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            inverter: Inverter::default(),
        }
    }

    /// The same backend with another inverter.
    #[must_use]
    pub fn with_inverter(self, inverter: Inverter) -> Self {
        Self { inverter, ..self }
    }

    /// The inverter that generates keys.
    pub fn inverter(self) -> Inverter {
        self.inverter
    }

    /// A dense product is faster than a constant-time sparse one on every CPU.
    fn products(self, level: Level, jobs: &mut [Product<'_>], sparse: Sparse<'_>) -> Done {
        let ring = level.ring();
        scratch::on_stack(4 * ring.words() + ring.product_scratch(), |mut scratch| {
            let [dense, sum] = [(); 2].map(|()| scratch.take(ring.words()));
            let error = scratch.take(2 * ring.words());
            for (index, job) in jobs.iter_mut().enumerate() {
                ring.load(dense, job.dense);
                match sparse {
                    Sparse::Positions => {
                        with_isa!(self.backend, |isa| ring.expand_pair(
                            isa,
                            error,
                            job.positions
                        ));
                    }
                    Sparse::Factors(factors) => {
                        let e1 = &mut error[ring.words()..];
                        with_isa!(self.backend, |isa| expand(
                            isa,
                            e1,
                            factors[index],
                            ring.degree()
                        ));
                    }
                    Sparse::Encoded(encoded) => {
                        let halves = encoded[index].chunks(ring.element_len());
                        for (half, encoded) in error.chunks_mut(ring.words()).zip(halves) {
                            ring.load(half, encoded);
                        }
                    }
                }
                let ((e0, e1), scratch) = (error.split_at(ring.words()), scratch.lend());
                with_dense_isa!(self.backend, |isa| ring
                    .product(isa, sum, e1, dense, scratch));
                if !matches!(sparse, Sparse::Factors(_)) {
                    bits::xor_into(sum, e0);
                }
                ring.store(job.result, sum);
            }
        });
        Ok(())
    }
}

impl Accelerator for Cpu {
    fn backend(&self) -> Backend {
        self.backend
    }

    fn invert(&self, level: Level, jobs: &mut [Inversion<'_>]) -> Done {
        let (ring, inverter) = (level.ring(), self.inverter);
        scratch::on_stack(ring.invert_all_scratch(inverter), |scratch| {
            with_dense_isa!(self.backend, |isa| ring
                .invert_all(isa, inverter, jobs, scratch));
        });
        Ok(())
    }

    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Done {
        self.products(level, jobs, Sparse::Positions)
    }

    fn decode(&self, Parameters { spec, level }: Parameters, jobs: &mut [Decoding<'_>]) -> Done {
        for job in jobs {
            let (positions, d) = (job.positions, level.key_weight());
            assert_eq!(positions.len(), 2 * d, "a key has 2d positions");
            with_isa!(self.backend, |isa| decoder::decode(
                isa, spec, level, job.error, positions, job.c0
            ));
        }
        Ok(())
    }

    /// Unlike the default, this tells the product that it has no e0.
    fn generate(&self, set: Parameters, _: OnFault, jobs: &mut [Generation<'_>]) -> Done {
        kem::generate_public(
            self.backend,
            set.level,
            jobs,
            &|jobs| self.invert(set.level, jobs),
            &|jobs, factors| self.products(set.level, jobs, factors),
        )
    }

    /// Unlike the default, this gives the product the bits of the error, which L needs anyway.
    fn encapsulate(&self, set: Parameters, _: OnFault, jobs: &mut [Encapsulation<'_>]) -> Done {
        kem::encapsulate(self.backend, set, jobs, &|jobs, bits| {
            self.products(set.level, jobs, bits)
        })
    }
}

/// The same as [`Cpu::new`].
impl Accelerator for Backend {
    fn backend(&self) -> Backend {
        *self
    }

    fn generate(&self, set: Parameters, on_fault: OnFault, jobs: &mut [Generation<'_>]) -> Done {
        Cpu::new(*self).generate(set, on_fault, jobs)
    }

    fn encapsulate(
        &self,
        set: Parameters,
        on_fault: OnFault,
        jobs: &mut [Encapsulation<'_>],
    ) -> Done {
        Cpu::new(*self).encapsulate(set, on_fault, jobs)
    }
}
