//! One handshake's keys, between rustls, which makes and uses them, and the connector.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bike_core::{
    Backend, Ciphertext, EncapsulationKey, EphemeralKey, Handle, Level, SharedSecret, SysRng,
};
use bike_fpga::Fpga;

use crate::{Group, KeyPool};

tokio::task_local! {
    static LENT: Keys;
}

/// rustls owns each slot, so that a key which it gives up is wiped at once.
type Slots = Vec<(Group, Weak<Mutex<Slot>>)>;

#[derive(Clone, Default)]
pub(crate) struct Keys(Arc<Mutex<Slots>>);

#[derive(Default)]
enum Slot {
    Key(EphemeralKey<Level>),
    Secret(Box<Ciphertext<Level>>, SharedSecret),
    #[default]
    Empty,
}

impl Keys {
    /// The keys that rustls asks for during `call` are added to these.
    pub(crate) fn lend<T>(&self, call: impl FnOnce() -> T) -> T {
        LENT.sync_scope(self.clone(), call)
    }

    pub(crate) fn of_this_handshake() -> Option<Self> {
        LENT.try_with(Self::clone).ok()
    }

    /// Gets a key without waiting for a board. Returns what uses it up, and its public key.
    pub(crate) fn add(
        &self,
        group: Group,
        pool: Option<&KeyPool>,
    ) -> (
        impl FnOnce(Ciphertext<Level>) -> Option<SharedSecret> + use<>,
        EncapsulationKey<Level>,
    ) {
        let (key, public) = pool.and_then(KeyPool::take_or_miss).unwrap_or_else(|| {
            let pair = Handle::new(&Backend::detect())
                .try_generate_keypair_from_rng(group.level(), &mut SysRng);
            let (key, public) = pair.unwrap_or_else(|fault| panic!("{fault}"));
            (key.into_ephemeral(), public)
        });
        let slot = Arc::new(Mutex::new(Slot::Key(key)));
        lock(&self.0).push((group, Arc::downgrade(&slot)));
        (
            move |ciphertext| take(&slot).secret_for(&ciphertext),
            public,
        )
    }

    /// Turns the key of this group, if there is one, into its secret.
    pub(crate) async fn decapsulate(
        &self,
        fpga: &Fpga,
        group: Group,
        ciphertext: Ciphertext<Level>,
    ) -> Option<()> {
        let of_group = |(its, slot): &(_, Weak<_>)| slot.upgrade().filter(|_| *its == group);
        let slot = lock(&self.0).iter().find_map(of_group)?;
        if let Slot::Key(key) = take(&slot) {
            let secret = fpga.decapsulate_async(key, &ciphertext).await.ok()?;
            *lock(&slot) = Slot::Secret(ciphertext.into(), secret);
        }
        Some(())
    }
}

impl Slot {
    /// A key serves one ciphertext. If rustls has read another than we did, the handshake fails.
    fn secret_for(self, ciphertext: &Ciphertext<Level>) -> Option<SharedSecret> {
        match self {
            Self::Key(key) => Handle::new(&Backend::detect())
                .try_decapsulate(key, ciphertext)
                .ok(),
            Self::Secret(ours, secret) => (*ours == *ciphertext).then_some(secret),
            Self::Empty => None,
        }
    }
}

fn take(slot: &Mutex<Slot>) -> Slot {
    mem::take(&mut lock(slot))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
