//! Batches. Each gives the bytes of the same single calls in order, and shares work among them.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::zip;

use rand_core::TryCryptoRng;
use zeroize::Zeroizing;

use super::Handle;
use super::jobs::{self, Seed};
use crate::accelerator::{Accelerator, Fault, OnFault};
use crate::ct::wipe_stack_after;
use crate::kem::Done;
use crate::keys::Outcome;
use crate::{
    Ciphertext, DecapsulationKey, Decapsulator, EncapsulationKey, Error, Keypair, ParameterSet,
    Parameters, SEED_LEN, SharedSecret,
};

/// Asks once for each seed, since a caller's generator may give other bytes to one long request.
fn draw_each<R: TryCryptoRng + ?Sized>(rng: &mut R) -> impl FnOnce(&mut [Seed]) -> Done {
    |seeds| seeds.iter_mut().try_for_each(|seed| jobs::draw(rng, seed))
}

fn seeds(
    count: usize,
    draw: impl FnOnce(&mut [Seed]) -> Done,
) -> Result<Zeroizing<Vec<Seed>>, Fault> {
    let mut seeds = Zeroizing::new(vec![[0; SEED_LEN]; count]);
    wipe_stack_after(|| draw(&mut seeds))?;
    Ok(seeds)
}

impl Handle<'_> {
    /// Makes `count` key pairs with a shared inversion, about twice as fast as one by one.
    ///
    /// A `count` for whose pairs the system has no room is a fault, with [`Error::TooMany`].
    pub fn try_generate_batch_from_rng<P: ParameterSet, R: TryCryptoRng + ?Sized>(
        self,
        set: P,
        rng: &mut R,
        count: usize,
    ) -> Result<Vec<Keypair<P>>, Fault> {
        self.generate_batch(set, count, draw_each(rng))
    }

    pub(super) fn generate_batch<P: ParameterSet>(
        self,
        set: P,
        count: usize,
        draw: impl FnOnce(&mut [Seed]) -> Done,
    ) -> Result<Vec<Keypair<P>>, Fault> {
        let (set, mut pairs) = (set.into(), Vec::new());
        (pairs.try_reserve_exact(count)).map_err(|_| Error::TooMany(count))?;
        pairs.resize_with(count, || {
            (DecapsulationKey::zeroed(set), EncapsulationKey::zeroed(set))
        });
        let seeds = seeds(count, draw)?;
        let keys = pairs.iter_mut().map(|(key, _)| key);
        self.generate(set, &mut Vec::from_iter(zip(keys, &*seeds)))?;
        for (key, public) in &mut pairs {
            public.bytes_mut().copy_from_slice(key.public.as_bytes());
        }
        Ok(pairs)
    }

    /// Encapsulates to each key, hashing several at once. The keys may differ in what `P` leaves open.
    pub fn try_encapsulate_batch_with_rng<'k, P: ParameterSet, R: TryCryptoRng + ?Sized>(
        self,
        keys: impl IntoIterator<Item = &'k EncapsulationKey<P>>,
        rng: &mut R,
    ) -> Result<Vec<(Ciphertext<P>, SharedSecret)>, Fault> {
        let keys = Vec::from_iter(keys);
        let seeds = seeds(keys.len(), draw_each(rng))?;
        let blank = |key: &&EncapsulationKey<P>| {
            (Ciphertext::zeroed(key.parameters()), SharedSecret::zeroed())
        };
        let mut results = Vec::from_iter(keys.iter().map(blank));
        let jobs =
            zip(zip(keys, &*seeds), &mut results).map(|((key, seed), (ciphertext, secret))| {
                (
                    key.parameters(),
                    jobs::encapsulation(key, seed, ciphertext, &mut secret.0),
                )
            });
        self.run_by_set(jobs.collect(), |side, set, on_fault, jobs| {
            side.encapsulate(set, on_fault, jobs)
        })?;
        Ok(results)
    }

    /// Decapsulates each ciphertext with its key, hashing several at once.
    ///
    /// The pairs may differ in what `P` leaves open, and one whose two halves differ spoils no
    /// other. A fault uses up one-time keys too.
    pub fn try_decapsulate_batch<'k, P: ParameterSet>(
        self,
        pairs: impl IntoIterator<Item = (impl Decapsulator<P>, &'k Ciphertext<P>)>,
    ) -> Result<Vec<P::Decapsulated>, Fault> {
        let blank = |(key, ciphertext)| (key, ciphertext, SharedSecret::zeroed(), Ok(()));
        let mut requests = Vec::from_iter(pairs.into_iter().map(blank));
        let jobs = requests
            .iter_mut()
            .filter_map(|(key, ciphertext, secret, verdict)| {
                let job = jobs::decapsulation(key, ciphertext, &mut secret.0);
                Some((
                    ciphertext.parameters(),
                    job.map_err(|error| *verdict = Err(error)).ok()?,
                ))
            });
        self.run_by_set(jobs.collect(), |side, set, on_fault, jobs| {
            side.decapsulate(set, on_fault, jobs)
        })?;
        let outcomes = requests
            .into_iter()
            .map(|(_, _, secret, verdict)| verdict.map(|()| secret));
        Ok(outcomes.map(Outcome::new).collect())
    }

    /// An accelerator takes one version and level at a time.
    fn run_by_set<J>(
        self,
        mut jobs: Vec<(Parameters, J)>,
        work: impl Fn(&dyn Accelerator, Parameters, OnFault, &mut [J]) -> Done,
    ) -> Done {
        while let Some(&(set, _)) = jobs.first() {
            let alike = jobs.extract_if(.., |(other, _)| *other == set);
            let alike = &mut Vec::from_iter(alike.map(|(_, job)| job));
            wipe_stack_after(|| self.run(|side, on_fault| work(side, set, on_fault, alike)))?;
        }
        Ok(())
    }
}
