//! One handshake's keys, between rustls, which makes and uses them, and the connector.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bike_core::{
    Backend, Ciphertext, EncapsulationKey, EphemeralKey, Handle, Level, SharedSecret, SysRng,
};
use bike_fpga::Fpga;

use super::hello::Share;
use crate::exchange::{Decapsulate, parse_server_share};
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
    Secret(Ciphertext<Level>, SharedSecret),
    #[default]
    Empty,
}

impl Keys {
    /// The keys that rustls asks for during `call` are added to these.
    pub(super) fn lend<T>(&self, call: impl FnOnce() -> T) -> T {
        LENT.sync_scope(self.clone(), call)
    }

    pub(crate) fn of_this_handshake() -> Option<Self> {
        LENT.try_with(Self::clone).ok()
    }

    /// Gets a key without waiting for a board.
    pub(crate) fn add(
        &self,
        group: Group,
        pool: Option<&KeyPool>,
    ) -> (Decapsulate, EncapsulationKey<Level>) {
        let (key, public) = pool.and_then(KeyPool::take_or_miss).unwrap_or_else(|| {
            let pair = Handle::new(&Backend::detect())
                .try_generate_keypair_from_rng(group.level(), &mut SysRng);
            let (key, public) = pair.unwrap_or_else(|fault| panic!("{fault}"));
            (key.into_ephemeral(), public)
        });
        let slot = Arc::new(Mutex::new(Slot::Key(key)));
        lock(&self.0).push((group, Arc::downgrade(&slot)));
        (
            Box::new(move |ciphertext| take(&slot).secret_for(&ciphertext)),
            public,
        )
    }

    /// Turns the key of the share's group into its secret. Refusing a share is left to rustls.
    pub(super) async fn decapsulate(&self, fpga: &Fpga, share: Share) -> Option<()> {
        let (_, ciphertext) = parse_server_share(share.group, &share.bytes).ok()?;
        let of_group =
            |(group, slot): &(_, Weak<_>)| slot.upgrade().filter(|_| *group == share.group);
        let slot = lock(&self.0).iter().find_map(of_group)?;
        if let Slot::Key(key) = take(&slot) {
            let secret = fpga.decapsulate_async(key, &ciphertext).await.ok()?;
            *lock(&slot) = Slot::Secret(ciphertext, secret);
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
            Self::Secret(ours, secret) => (ours == *ciphertext).then_some(secret),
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
