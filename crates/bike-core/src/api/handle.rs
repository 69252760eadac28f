//! The KEM on a chosen accelerator, one operation at a time.

use core::fmt;

use rand_core::TryCryptoRng;

use super::jobs::{self, Seed};
use crate::accelerator::{self, Accelerator, Cpu, Fault, OnFault};
use crate::ct::{in_own_frame, wipe_stack_after};
use crate::kem::{Done, List};
use crate::keys::{Outcome, wipe_moves_after};
use crate::{
    Backend, Ciphertext, DecapsulationKey, Decapsulator, EncapsulationKey, Error, Keypair,
    ParameterSet, Parameters, SEED_LEN, SharedSecret,
};

/// The KEM on one [`Accelerator`] or one CPU [`Backend`], with no global state. The bytes are the
/// same wherever they are computed.
///
/// A `try_` method returns every failure as a [`Fault`]: that of the random generator, of the
/// request, and of the accelerator unless the handle [falls back](Self::or_cpu). The other two
/// methods always fall back.
///
/// ```
/// use bike_core::{Backend, Bike1, Handle};
///
/// let portable = Handle::new(&Backend::PORTABLE);
/// let (dk, ek) = portable.keypair_from_seed(Bike1, &[7; 64]);
/// let (ct, sent) = ek.encapsulate();
/// assert_eq!(portable.decapsulate(&dk, &ct), sent);
/// ```
#[derive(Clone, Copy)]
pub struct Handle<'a> {
    /// None stands for the fastest backend, which is detected when it is needed.
    accelerator: Option<&'a dyn Accelerator>,
    on_fault: OnFault,
}

impl Handle<'static> {
    /// What the ordinary calls use: the installed accelerator if there is one, or else the CPU.
    /// It [falls back](Self::or_cpu).
    pub fn installed() -> Self {
        let (accelerator, on_fault) = (accelerator::installed(), OnFault::UseCpu);
        Self {
            accelerator,
            on_fault,
        }
    }
}

impl<'a> Handle<'a> {
    /// A handle that sends all its work to `accelerator`.
    pub const fn new(accelerator: &'a dyn Accelerator) -> Self {
        let (accelerator, on_fault) = (Some(accelerator), OnFault::Fail);
        Self {
            accelerator,
            on_fault,
        }
    }

    /// The same handle, but the CPU does the work again if the accelerator has a fault.
    #[must_use]
    pub const fn or_cpu(self) -> Self {
        let on_fault = OnFault::UseCpu;
        Self { on_fault, ..self }
    }

    /// Makes the key pair that a seed determines.
    pub fn keypair_from_seed<P: ParameterSet>(self, set: P, seed: &[u8; SEED_LEN]) -> Keypair<P> {
        with_blank_key(set, |key| {
            or_panic(self.or_cpu().generate(set.into(), &mut [(key, seed)]));
            in_own_frame(|| key.to_pair())
        })
    }

    /// Makes the key pair that a seed determines.
    pub fn try_keypair_from_seed<P: ParameterSet>(
        self,
        set: P,
        seed: &[u8; SEED_LEN],
    ) -> Result<Keypair<P>, Fault> {
        with_blank_key(set, |key| {
            self.generate(set.into(), &mut [(key, seed)])?;
            in_own_frame(|| Ok(key.to_pair()))
        })
    }

    /// Makes a key pair from 64 bytes of `rng`.
    pub fn try_generate_keypair_from_rng<P: ParameterSet, R: TryCryptoRng + ?Sized>(
        self,
        set: P,
        rng: &mut R,
    ) -> Result<Keypair<P>, Fault> {
        with_blank_key(set, |key| {
            self.generate_into(key, rng)?;
            in_own_frame(|| Ok(key.to_pair()))
        })
    }

    /// Makes a new secret from 64 bytes of `rng`, and the ciphertext that carries it.
    pub fn try_encapsulate_with_rng<P: ParameterSet, R: TryCryptoRng + ?Sized>(
        self,
        key: &EncapsulationKey<P>,
        rng: &mut R,
    ) -> Result<(Ciphertext<P>, SharedSecret), Fault> {
        wipe_moves_after(|| {
            let blank = || (Ciphertext::zeroed(key.parameters()), SharedSecret::zeroed());
            let mut result = in_own_frame(blank);
            self.encapsulate_into(key, rng, &mut result.0, &mut result.1.0)?;
            Ok(result)
        })
    }

    /// Recovers the secret in a ciphertext, or an unrelated one if it is damaged or for another key.
    pub fn decapsulate<P: ParameterSet>(
        self,
        key: impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
    ) -> P::Decapsulated {
        self.recover(&key, ciphertext)
    }

    /// Takes the key by reference, so that a one-time key is wiped where it lies.
    pub(super) fn recover<P: ParameterSet>(
        self,
        key: &impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
    ) -> P::Decapsulated {
        wipe_moves_after(|| {
            let mut secret = SharedSecret::zeroed();
            let done = self
                .or_cpu()
                .decapsulate_into(key, ciphertext, &mut secret.0);
            Outcome::new(done.map(or_panic).map(|()| secret))
        })
    }

    /// The same. A ciphertext of another version or level is a fault, and a damaged one is not.
    pub fn try_decapsulate<P: ParameterSet>(
        self,
        key: impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
    ) -> Result<SharedSecret, Fault> {
        wipe_moves_after(|| {
            let mut secret = SharedSecret::zeroed();
            self.decapsulate_into(&key, ciphertext, &mut secret.0)??;
            Ok(secret)
        })
    }
}

/// The operations in place. Each wipes the stack that it used.
impl Handle<'_> {
    pub(super) fn generate<P: ParameterSet>(
        self,
        set: Parameters,
        keys: &mut [(&mut DecapsulationKey<P>, &Seed)],
    ) -> Done {
        wipe_stack_after(|| self.generate_unwiped(set, keys))
    }

    fn generate_unwiped<P: ParameterSet>(
        self,
        set: Parameters,
        keys: &mut [(&mut DecapsulationKey<P>, &Seed)],
    ) -> Done {
        jobs::sample(self.backend(), set, keys);
        let jobs = keys
            .iter_mut()
            .map(|(key, seed)| jobs::generation(key, seed));
        let mut jobs: List<_> = jobs.collect();
        self.run(|side, on_fault| side.generate(set, on_fault, &mut jobs))
    }

    pub(super) fn generate_into<P: ParameterSet, R: TryCryptoRng + ?Sized>(
        self,
        key: &mut DecapsulationKey<P>,
        rng: &mut R,
    ) -> Done {
        wipe_stack_after(|| {
            let seed = &mut [0; SEED_LEN];
            jobs::draw(rng, seed)?;
            self.generate_unwiped(key.parameters(), &mut [(key, seed)])
        })
    }

    pub(super) fn encapsulate_into<P: ParameterSet, R: TryCryptoRng + ?Sized>(
        self,
        key: &EncapsulationKey<P>,
        rng: &mut R,
        ciphertext: &mut Ciphertext<P>,
        secret: &mut [u8; 32],
    ) -> Done {
        wipe_stack_after(|| {
            let seed = &mut [0; SEED_LEN];
            jobs::draw(rng, seed)?;
            let jobs = &mut [jobs::encapsulation(key, seed, ciphertext, secret)];
            self.run(|side, on_fault| side.encapsulate(key.parameters(), on_fault, jobs))
        })
    }

    /// The outer error is that the key and the ciphertext do not belong together.
    pub(super) fn decapsulate_into<P: ParameterSet>(
        self,
        key: &impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
        secret: &mut [u8; 32],
    ) -> Result<Done, Error> {
        let set = ciphertext.parameters();
        let jobs = &mut [jobs::decapsulation(key, ciphertext, secret)?];
        Ok(wipe_stack_after(|| {
            self.run(|side, on_fault| side.decapsulate(set, on_fault, jobs))
        }))
    }

    /// Has the accelerator do `work`, and then the CPU if that is called for.
    pub(super) fn run(self, mut work: impl FnMut(&dyn Accelerator, OnFault) -> Done) -> Done {
        match self.accelerator.map(|side| work(side, self.on_fault)) {
            Some(done) if done.is_ok() || self.on_fault == OnFault::Fail => done,
            _ => work(&Cpu::new(self.backend()), self.on_fault),
        }
    }

    fn backend(self) -> Backend {
        self.accelerator
            .map_or_else(Backend::detect, Accelerator::backend)
    }
}

/// Lends room for a key, on the heap if there is one. `f` builds its result from it in a frame of its own, so that no second copy
/// is on the stack during the inversion, which is when the stack is deepest.
#[inline(always)]
pub(super) fn with_blank_key<P: ParameterSet, T>(
    set: P,
    f: impl FnOnce(&mut DecapsulationKey<P>) -> T,
) -> T {
    let blank = || DecapsulationKey::zeroed(set.into());
    #[cfg(feature = "alloc")]
    let blank = || alloc::boxed::Box::new(blank());
    wipe_moves_after(|| f(&mut in_own_frame(blank)))
}

/// For calls that fall back to the CPU, which can then lack only randomness or memory.
pub(super) fn or_panic<T>(result: Result<T, Fault>) -> T {
    result.unwrap_or_else(|fault| panic!("{fault}"))
}

impl fmt::Debug for Handle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handle")
            .field("backend", &self.backend())
            .field("on_fault", &self.on_fault)
            .finish_non_exhaustive()
    }
}
