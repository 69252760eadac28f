//! Many inverses for one inversion and three products each, by Montgomery's trick.

use super::{Inverter, Ring};
use crate::arch::Isa;
use crate::scratch::Scratch;

/// An element to invert.
pub struct Inversion<'a> {
    /// An invertible element.
    pub element: &'a [u8],
    /// Receives its inverse.
    pub inverse: &'a mut [u8],
}

impl Ring {
    /// The scratch words that [`Ring::invert_all`] needs.
    pub(crate) const fn invert_all_scratch(&self, inverter: Inverter) -> usize {
        2 * self.words() + self.inverter_scratch(inverter)
    }

    /// Inverts every element, provided that all are invertible.
    ///
    /// Each job's output holds the product of the elements before it until its inverse is known,
    /// so the scratch space does not grow with the batch.
    pub(crate) fn invert_all<I: Isa>(
        &self,
        isa: I,
        inverter: Inverter,
        jobs: &mut [Inversion<'_>],
        mut scratch: Scratch<'_>,
    ) {
        let Some((first, rest)) = jobs.split_first_mut() else {
            return;
        };
        let mut running = scratch.take(self.words());
        let mut next = scratch.take(self.words());
        let times = |out: &mut [u64], a: &[u64], encoded: &[u8], mut scratch: Scratch<'_>| {
            let factor = scratch.take(self.words());
            self.load(factor, encoded);
            self.product(isa, out, a, factor, scratch);
        };

        self.load(running, first.element);
        for job in rest.iter_mut() {
            self.store(job.inverse, running);
            times(next, running, job.element, scratch.lend());
            core::mem::swap(&mut running, &mut next);
        }

        match inverter {
            Inverter::Fermat => self.fermat(isa, next, running, scratch.lend()),
            Inverter::Safegcd => _ = self.safegcd(isa, next, running, scratch.lend()),
        }
        core::mem::swap(&mut running, &mut next);

        // From here `running` is the inverse of the product of the elements that remain.
        for job in rest.iter_mut().rev() {
            times(next, running, job.inverse, scratch.lend());
            self.store(job.inverse, next);
            times(next, running, job.element, scratch.lend());
            core::mem::swap(&mut running, &mut next);
        }
        self.store(first.inverse, running);
    }
}
