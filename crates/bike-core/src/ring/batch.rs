//! Many inverses for one inversion, by Montgomery's trick on the elements' norms.

use super::{Inverter, Ring, dickson};
use crate::arch::Isa;
use crate::bits;
use crate::ct::Mask;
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
        let inverting = match inverter {
            Inverter::Fermat => self.fermat_scratch(),
            Inverter::Safegcd => self.safegcd_scratch(),
        };
        let around = self.words() + self.half_words() + self.norm_scratch();
        self.half_words()
            + if inverting > around {
                inverting
            } else {
                around
            }
    }

    /// Inverts every element, provided that all are invertible. [`Inverter::Safegcd`] also finds
    /// out whether all their norms are.
    ///
    /// Until its inverse is known, each job's output holds two halves: of its norm, and of the
    /// product of the norms before it. So the scratch space does not grow with the batch.
    pub(crate) fn invert_all<I: Isa>(
        &self,
        isa: I,
        inverter: Inverter,
        jobs: &mut [Inversion<'_>],
        mut scratch: Scratch<'_>,
    ) -> Option<Mask> {
        let (first, rest) = jobs.split_first_mut()?;
        let (m, running) = (self.half_len(), scratch.take(self.half_words()));

        let mut room = scratch.lend();
        let whole = self.take_loaded(&mut room, first.element);
        self.norm(isa, running, whole, room.lend());
        for job in rest.iter_mut() {
            let mut room = room.lend();
            let norm = room.take(self.half_words());
            self.load(whole, job.element);
            self.norm(isa, norm, whole, room.lend());
            // It is multiplied now and on the way back, so it is stored as powers.
            dickson::to_powers(isa, self.half_vectors::<I>(running));
            isa.enter(
                #[inline(always)]
                || {
                    bits::extract(whole, norm, 0..m);
                    bits::or_from(whole, m, running);
                    self.store(job.inverse, whole);
                },
            );
            let factor = self.factor_of(isa, norm, &mut room);
            self.multiply_powers(isa, running, &factor, room);
        }

        let verdict = match inverter {
            Inverter::Fermat => {
                self.fermat(isa, running, scratch.lend());
                None
            }
            Inverter::Safegcd => Some(self.safegcd(isa, running, scratch.lend())),
        };

        // From here `running` is the inverse of the product of the norms that remain.
        let [whole, own] = [self.words(), self.half_words()].map(|words| scratch.take(words));
        for job in rest.iter_mut().rev() {
            let mut room = scratch.lend();
            let factor = self.factor_of(isa, running, &mut room);
            isa.enter(
                #[inline(always)]
                || {
                    self.load(whole, job.inverse);
                    bits::extract(running, whole, 0..m);
                    bits::extract(own, whole, m..2 * m);
                },
            );
            self.multiply_half(isa, running, &factor, room.lend());
            self.multiply_powers(isa, own, &factor, room);
            self.finish(isa, job, whole, own, scratch.lend());
        }
        self.finish(isa, first, whole, running, scratch);
        verdict
    }

    fn finish<I: Isa>(
        &self,
        isa: I,
        job: &mut Inversion<'_>,
        whole: &mut [u64],
        inverse_of_norm: &mut [u64],
        scratch: Scratch<'_>,
    ) {
        self.load(whole, job.element);
        self.inverse_from_norm(isa, whole, inverse_of_norm, scratch);
        self.store(job.inverse, whole);
    }
}
