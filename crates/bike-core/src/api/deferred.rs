//! Operations whose job is done later, for the futures of `bike-fpga`. This is no stable interface.
//!
//! `new` draws the randomness and takes the key, `job` lends the work, and `finish` gives the result
//! once that has been done.

use alloc::boxed::Box;

use rand_core::TryCryptoRng;

use super::jobs::{self, Seed};
use crate::accelerator::{Decapsulation, Encapsulation, Fault, Generation};
use crate::ct::wipe_stack_after;
use crate::keys::{Outcome, Secret};
use crate::{
    Backend, Ciphertext, DecapsulationKey, Decapsulator, EncapsulationKey, Error, Keypair,
    ParameterSet, SharedSecret,
};

fn draw<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Secret<Seed>, Fault> {
    let mut seed = Secret::<Seed>::zeroed();
    wipe_stack_after(|| jobs::draw(rng, &mut *seed))?;
    Ok(seed)
}

pub struct Keygen<P: ParameterSet>(Box<DecapsulationKey<P>>, Secret<Seed>);

impl<P: ParameterSet> Keygen<P> {
    pub fn new<R: TryCryptoRng + ?Sized>(set: P, rng: &mut R) -> Result<Self, Fault> {
        let (mut key, seed) = (Box::new(DecapsulationKey::zeroed(set.into())), draw(rng)?);
        wipe_stack_after(|| {
            jobs::sample(Backend::detect(), set.into(), &mut [(&mut *key, &*seed)])
        });
        Ok(Self(key, seed))
    }

    pub fn job(&mut self) -> Generation<'_> {
        jobs::generation(&mut self.0, &self.1)
    }

    pub fn finish(self) -> Keypair<P> {
        self.0.to_pair()
    }
}

pub struct Encaps<'k, P: ParameterSet> {
    key: &'k EncapsulationKey<P>,
    seed: Secret<Seed>,
    result: Box<(Ciphertext<P>, SharedSecret)>,
}

impl<'k, P: ParameterSet> Encaps<'k, P> {
    pub fn new<R: TryCryptoRng + ?Sized>(
        key: &'k EncapsulationKey<P>,
        rng: &mut R,
    ) -> Result<Self, Fault> {
        let result = Box::new((Ciphertext::zeroed(key.parameters()), SharedSecret::zeroed()));
        draw(rng).map(|seed| Self { key, seed, result })
    }

    pub fn job(&mut self) -> Encapsulation<'_> {
        let (ciphertext, secret) = &mut *self.result;
        jobs::encapsulation(self.key, &self.seed, ciphertext, &mut secret.0)
    }

    pub fn finish(self) -> (Ciphertext<P>, SharedSecret) {
        *self.result
    }
}

pub struct Decaps<'c, K, P: ParameterSet>(K, &'c Ciphertext<P>, SharedSecret);

impl<'c, K: Decapsulator<P>, P: ParameterSet> Decaps<'c, K, P> {
    pub fn new(key: K, ciphertext: &'c Ciphertext<P>) -> Self {
        Self(key, ciphertext, SharedSecret::zeroed())
    }

    pub fn job(&mut self) -> Result<Decapsulation<'_>, Error> {
        jobs::decapsulation(&self.0, self.1, &mut self.2.0)
    }

    pub fn finish(self) -> SharedSecret {
        self.2
    }
}

/// What an ordinary call gives for this outcome.
pub fn decapsulated<P: ParameterSet>(outcome: Result<SharedSecret, Error>) -> P::Decapsulated {
    Outcome::new(outcome)
}
