//! The raw forms of a secret key.
//!
//! ```text
//! v5.1, full:   positions of h0 ‖ positions of h1 ‖ h0 ‖ h1 ‖ public key ‖ σ
//! v5.1, short:                                      h0 ‖ h1 ‖              σ
//! v5.2:                                             h0 ‖ h1 ‖ μ ‖          σ
//! ```
//!
//! Whether a key is well formed is public: every key that was generated is.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};

#[cfg(feature = "alloc")]
use zeroize::Zeroizing;

use super::{DecapsulationKey, Wanted, wipe_moves_after};
use crate::accelerator::{Accelerator, Cpu, Generation, OnFault};
use crate::ct::{self, Mask};
use crate::level::SECRET_LEN;
use crate::{Error, Item, Level, ParameterSet, ring, scratch};

fn require(condition: impl Into<subtle::Choice>, error: Error) -> Result<(), Error> {
    if ct::declassify(condition.into()) {
        Ok(())
    } else {
        Err(error)
    }
}

/// Checks that h0 and h1 each have d ones, and none in an unused bit.
fn check_halves(level: Level, halves: &[u8]) -> Result<(), Error> {
    for half in halves.chunks(level.public_key_len()) {
        require(
            level.ring().is_canonical(half),
            Error::UnusedBits(Item::SecretKey),
        )?;
        let weight = half
            .iter()
            .fold(0u32, |sum, byte| sum.wrapping_add(byte.count_ones()));
        require(
            Mask::zero(weight ^ level.key_weight() as u32),
            Error::Weight,
        )?;
    }
    Ok(())
}

impl<P: ParameterSet> DecapsulationKey<P> {
    /// Reads a raw form. In v5.1 that is liboqs's full one or Bouncy Castle's short one, which are
    /// told apart by length. v5.2 has one.
    ///
    /// Only the full form has the public key, so reading another costs as much as generating a key.
    ///
    /// # Errors
    ///
    /// If the version, the length or a weight is wrong, an unused bit is set, or the parts contradict each other.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_new(Wanted::by::<P>(), bytes)
    }

    #[inline(always)]
    pub(super) fn read_new(wanted: Wanted, bytes: &[u8]) -> Result<Self, Error> {
        wipe_moves_after(|| {
            let mut key = Self::zeroed(wanted.by_length(Item::SecretKey, bytes.len())?);
            key.read(bytes)?;
            Ok(key)
        })
    }

    /// Every reader ends here, with bytes of a right length.
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Result<(), Error> {
        ct::wipe_stack_after(|| self.read_parts(bytes))
    }

    fn read_parts(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let level = self.level();
        let (rest, sigma) = bytes.split_at(bytes.len() - SECRET_LEN);
        self.trapdoor.parts_mut().1.copy_from_slice(sigma);
        if bytes.len() != level.secret_key_len() {
            let (halves, mu) = rest.split_at(2 * level.public_key_len());
            check_halves(level, halves)?;
            self.read_short(halves);
            return require(
                ct::equal(mu, &self.public.mu()[..mu.len()]),
                Error::Contradiction,
            );
        }
        let (positions, rest) = rest.split_at(8 * level.key_weight());
        let (halves, public) = rest.split_at(2 * level.public_key_len());
        check_halves(level, halves)?;
        self.read_full(positions, halves, public)
    }

    fn read_short(&mut self, halves: &[u8]) {
        let (ring, d) = (self.level().ring(), self.level().key_weight());
        let (p0, p1) = self.trapdoor.parts_mut().0.split_at_mut(d);
        let (h0, h1) = halves.split_at(ring.element_len());
        for (positions, half) in [(p0, h0), (p1, h1)] {
            scratch::on_stack(ring.words(), |mut scratch| {
                ring::find_ones(positions, ring.take_loaded(&mut scratch, half));
            });
        }

        let parameters = self.parameters();
        let job = Generation {
            // A stored key has none, and the CPU goes by the positions.
            seed: &[0; SECRET_LEN],
            positions: self.trapdoor.parts().0,
            public_key: self.public.bytes_mut(),
        };
        (Cpu::default().generate(parameters, OnFault::Fail, &mut [job]))
            .expect("the CPU has no faults");
    }

    fn read_full(&mut self, positions: &[u8], halves: &[u8], public: &[u8]) -> Result<(), Error> {
        let (ring, d) = (self.level().ring(), self.level().key_weight());
        require(
            ring.is_canonical(public),
            Error::UnusedBits(Item::SecretKey),
        )?;
        for (position, &word) in self
            .trapdoor
            .parts_mut()
            .0
            .iter_mut()
            .zip(positions.as_chunks().0)
        {
            *position = u32::from_le_bytes(word);
        }
        self.public.bytes_mut().copy_from_slice(public);

        // d positions make d ones only if they are distinct and in range.
        let (p0, p1) = self.trapdoor.parts().0.split_at(d);
        let (h0, h1) = halves.split_at(ring.element_len());
        scratch::on_stack(ring.words(), |mut scratch| {
            let expected = scratch.take(ring.element_len());
            for (positions, half) in [(p0, h0), (p1, h1)] {
                ring.sparse_element(positions, expected);
                require(ct::equal(expected, half), Error::Contradiction)?;
            }
            ring.multiply(h0, public, expected);
            require(ct::equal(expected, h1), Error::Contradiction)
        })
    }

    /// Writes the raw form that has the length of `out`. It is the caller's to
    /// wipe.
    ///
    /// # Errors
    ///
    /// If no form has that length.
    pub fn write_bytes(&self, out: &mut [u8]) -> Result<(), Error> {
        Wanted::exactly(self.parameters()).by_length(Item::SecretKey, out.len())?;
        self.write(out);
        Ok(())
    }

    pub(super) fn write(&self, out: &mut [u8]) {
        let (level, (positions, sigma)) = (self.level(), self.trapdoor.parts());
        let mu = &self.public.mu()[..self.parameters().spec.mu_len()];
        let full = out.len() == level.secret_key_len();
        ct::wipe_stack_after(|| {
            let mut rest = out;
            let mut next = |len| rest.split_off_mut(..len).expect("the length was checked");
            if full {
                positions
                    .iter()
                    .for_each(|q| next(4).copy_from_slice(&q.to_le_bytes()));
            }
            for half in positions.chunks(level.key_weight()) {
                level
                    .ring()
                    .sparse_element(half, next(level.public_key_len()));
            }
            if full {
                next(level.public_key_len()).copy_from_slice(self.public.as_bytes());
            }
            next(mu.len()).copy_from_slice(mu);
            next(SECRET_LEN).copy_from_slice(sigma);
        });
    }

    /// The form of the known-answer files: in v5.1 the full one, which is liboqs's.
    ///
    /// A key that was read from the short form lists its positions in rising order, where the
    /// original had them as they were drawn. The two work alike.
    #[cfg(feature = "alloc")]
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        self.to_vec(self.parameters().secret_key_len())
    }

    #[cfg(feature = "alloc")]
    pub(super) fn to_vec(&self, len: usize) -> Zeroizing<Vec<u8>> {
        let mut bytes = Zeroizing::new(vec![0; len]);
        self.write(&mut bytes);
        bytes
    }
}

#[cfg(feature = "alloc")]
impl<P: crate::HasOid> DecapsulationKey<P> {
    /// The short form, as Bouncy Castle has it.
    pub fn to_short_bytes(&self) -> Zeroizing<Vec<u8>> {
        self.to_vec(self.level().short_secret_key_len())
    }
}

impl<P: ParameterSet> TryFrom<&[u8]> for DecapsulationKey<P> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(bytes)
    }
}
