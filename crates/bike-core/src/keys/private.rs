//! Decapsulation keys: one that can be kept, and one that is used once.

use core::fmt;

use subtle::{Choice, ConstantTimeEq};
use zeroize::ZeroizeOnDrop;

use super::{EncapsulationKey, Keypair, Secret, Wanted, wipe_moves_after};
use crate::ct::Mask;
use crate::level::SECRET_LEN;
use crate::spec::MU_LEN;
use crate::{Error, Item, Level, ParameterSet, Parameters, ct};

/// The words that σ takes.
pub(super) const SIGMA_WORDS: usize = SECRET_LEN.div_ceil(size_of::<u32>());

/// The secrets of a key: σ, then the positions of h0, then those of h1.
#[derive(Clone)]
pub struct Trapdoor<P: ParameterSet> {
    pub(crate) parameters: Parameters,
    pub(crate) words: Secret<P::Secrets>,
}

impl<P: ParameterSet> Trapdoor<P> {
    #[inline(always)]
    fn zeroed(parameters: Parameters) -> Self {
        let words = Secret::zeroed();
        Self { parameters, words }
    }

    /// The positions, and σ.
    pub(crate) fn parts(&self) -> (&[u32], &[u8; SECRET_LEN]) {
        let (sigma, rest) = (*self.words)
            .as_ref()
            .split_first_chunk::<SIGMA_WORDS>()
            .expect("σ fits");
        (
            &rest[..2 * self.parameters.level.key_weight()],
            bytemuck::must_cast_ref(sigma),
        )
    }

    pub(crate) fn parts_mut(&mut self) -> (&mut [u32], &mut [u8; SECRET_LEN]) {
        let (sigma, rest) = (*self.words)
            .as_mut()
            .split_first_chunk_mut::<SIGMA_WORDS>()
            .expect("σ fits");
        (
            &mut rest[..2 * self.parameters.level.key_weight()],
            bytemuck::must_cast_mut(sigma),
        )
    }

    #[inline(always)]
    fn convert<Q: ParameterSet>(&self) -> Result<Trapdoor<Q>, Error> {
        let mut copy = Trapdoor::zeroed(Wanted::by::<Q>().check(Item::SecretKey, self.parameters)?);
        let (to, from) = (copy.parts_mut(), self.parts());
        ct::wipe_stack_after(|| {
            to.0.copy_from_slice(from.0);
            to.1.copy_from_slice(from.1);
        });
        Ok(copy)
    }
}

/// A secret key that can be stored and used again.
///
/// **BIKE is specified for keys that are used once**; prefer [`EphemeralKey`]. Decapsulating many
/// ciphertexts with one key is safe only if the decoder fails as seldom as has been extrapolated,
/// which is not proven: failures that an attacker can observe reveal the key.
///
/// The key is wiped on drop, hidden from `Debug` and compared in constant time.
#[derive(Clone)]
pub struct DecapsulationKey<P: ParameterSet> {
    pub(crate) trapdoor: Trapdoor<P>,
    pub(crate) public: EncapsulationKey<P>,
}

impl<P: ParameterSet> DecapsulationKey<P> {
    #[inline(always)]
    pub(crate) fn zeroed(parameters: Parameters) -> Self {
        Self {
            trapdoor: Trapdoor::zeroed(parameters),
            public: EncapsulationKey::zeroed(parameters),
        }
    }

    /// The public half of the pair.
    pub fn encapsulation_key(&self) -> &EncapsulationKey<P> {
        &self.public
    }

    /// The security level.
    pub fn level(&self) -> Level {
        self.public.level()
    }

    /// The version and the level.
    pub fn parameters(&self) -> Parameters {
        self.public.parameters()
    }

    /// Restricts the key to one use. This is how a batch or a handle gives ephemeral keys.
    pub fn into_ephemeral(self) -> EphemeralKey<P> {
        // Dropping the original wipes it, which moving out of it would not where there is no heap.
        wipe_moves_after(|| self.to_ephemeral())
    }

    /// The same key under another parameter set, such as [`Level`] for [`Bike3`](crate::Bike3).
    ///
    /// # Errors
    ///
    /// If `Q` cannot stand for this version and level.
    pub fn convert<Q: ParameterSet>(&self) -> Result<DecapsulationKey<Q>, Error> {
        wipe_moves_after(|| {
            let (trapdoor, public) = (self.trapdoor.convert()?, self.public.convert()?);
            Ok(DecapsulationKey { trapdoor, public })
        })
    }

    #[inline(always)]
    pub(crate) fn to_ephemeral(&self) -> EphemeralKey<P> {
        let (trapdoor, mu) = (self.trapdoor.clone(), *self.public.mu());
        EphemeralKey { trapdoor, mu }
    }

    #[inline(always)]
    pub(crate) fn to_pair(&self) -> Keypair<P> {
        (self.clone(), self.public.clone())
    }
}

/// Keys are equal if they decapsulate alike, in whatever order they list their positions.
impl<P: ParameterSet> ConstantTimeEq for DecapsulationKey<P> {
    fn ct_eq(&self, other: &Self) -> Choice {
        let d = self.level().key_weight();
        if self.parameters() != other.parameters() {
            return Choice::from(0);
        }
        ct::wipe_stack_after(|| {
            let [ours, theirs] = [self, other].map(|key| key.trapdoor.parts().0.split_at(d));
            let within = |ours: &[u32], theirs: &[u32]| {
                let found = |q: &u32| {
                    let hit = |any, p: &u32| Mask::zero(p ^ q).select(1, any);
                    Mask::odd(theirs.iter().fold(0, hit))
                };
                ours.iter().fold(Mask::odd(1), |all, q| all & found(q))
            };
            let sigma = ct::equal(self.trapdoor.parts().1, other.trapdoor.parts().1);
            (within(ours.0, theirs.0) & within(ours.1, theirs.1) & sigma.into()).into()
        })
    }
}

impl<P: ParameterSet> PartialEq for DecapsulationKey<P> {
    fn eq(&self, other: &Self) -> bool {
        // The caller asked for the answer.
        ct::declassify(self.ct_eq(other))
    }
}

impl<P: ParameterSet> Eq for DecapsulationKey<P> {}

impl<P: ParameterSet> ZeroizeOnDrop for DecapsulationKey<P> {}

impl<P: ParameterSet> fmt::Debug for DecapsulationKey<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DecapsulationKey")
            .field("level", &self.level())
            .finish_non_exhaustive()
    }
}

/// A secret key for one exchange, as BIKE is specified. It cannot be cloned or exported.
///
/// ```
/// use bike_core::{Bike1, Kem};
///
/// let (key, ek) = Bike1::generate_ephemeral();
/// let (ct, sent) = ek.encapsulate();
/// assert_eq!(key.decapsulate(&ct), sent);
/// ```
///
/// A second use does not compile:
///
/// ```compile_fail,E0382
/// # use bike_core::{Bike1, Kem};
/// # let (key, ek) = Bike1::generate_ephemeral();
/// # let (ct, _) = ek.encapsulate();
/// key.decapsulate(&ct);
/// key.decapsulate(&ct);
/// ```
pub struct EphemeralKey<P: ParameterSet> {
    trapdoor: Trapdoor<P>,
    mu: [u8; MU_LEN],
}

impl<P: ParameterSet> EphemeralKey<P> {
    /// The security level.
    pub fn level(&self) -> Level {
        self.parameters().level
    }

    /// The version and the level.
    pub fn parameters(&self) -> Parameters {
        self.trapdoor.parameters
    }

    /// The same key under another parameter set, such as [`Level`] for [`Bike3`](crate::Bike3).
    ///
    /// # Errors
    ///
    /// If `Q` cannot stand for this version and level.
    pub fn convert<Q: ParameterSet>(self) -> Result<EphemeralKey<Q>, Error> {
        wipe_moves_after(|| {
            let (trapdoor, mu) = (self.trapdoor.convert()?, self.mu);
            Ok(EphemeralKey { trapdoor, mu })
        })
    }
}

impl<P: ParameterSet> ZeroizeOnDrop for EphemeralKey<P> {}

impl<P: ParameterSet> fmt::Debug for EphemeralKey<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EphemeralKey")
            .field("level", &self.level())
            .finish_non_exhaustive()
    }
}

/// What a [`Handle`](crate::Handle) decapsulates with: a `&`[`DecapsulationKey`], or an
/// [`EphemeralKey`] by value.
///
/// ```
/// # use bike_core::{Ciphertext, Decapsulator, Handle, Kem};
/// fn once<K: Kem>(key: impl Decapsulator<K>, ciphertext: &Ciphertext<K>) {
///     Handle::installed().decapsulate(key, ciphertext);
/// }
/// ```
///
/// The bound gives no way to copy the key:
///
/// ```compile_fail,E0061
/// # use bike_core::{Ciphertext, Decapsulator, Handle, Kem};
/// fn twice<K: Kem>(key: impl Decapsulator<K>, ciphertext: &Ciphertext<K>) {
///     let copy = key.secrets().0.clone();
///     Handle::installed().decapsulate(key, ciphertext);
///     Handle::installed().decapsulate(&copy, ciphertext);
/// }
/// ```
pub trait Decapsulator<P: ParameterSet>: Send {
    /// The secrets, and μ. No other crate can make the argument.
    #[doc(hidden)]
    fn secrets(&self, _: InCrate) -> (&Trapdoor<P>, &[u8; MU_LEN]);
}

pub struct InCrate(pub(crate) ());

impl<P: ParameterSet> Decapsulator<P> for &DecapsulationKey<P> {
    fn secrets(&self, _: InCrate) -> (&Trapdoor<P>, &[u8; MU_LEN]) {
        (&self.trapdoor, self.public.mu())
    }
}

impl<P: ParameterSet> Decapsulator<P> for EphemeralKey<P> {
    fn secrets(&self, _: InCrate) -> (&Trapdoor<P>, &[u8; MU_LEN]) {
        (&self.trapdoor, &self.mu)
    }
}
