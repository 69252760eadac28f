//! The three operations as futures.

use std::future::poll_fn;
use std::pin::pin;

use bike_core::accelerator::{Fault, OnFault};
use bike_core::deferred::{self, Decaps, Encaps, Keygen};
use bike_core::rand_core::TryCryptoRng;
use bike_core::{
    Ciphertext, Decapsulator, EncapsulationKey, EphemeralKey, Keypair, ParameterSet, Parameters,
    SharedSecret, SysRng, ct,
};

use crate::Fpga;
use crate::dispatch::Dispatcher;
use crate::job::Job;

/// # Calls that do not block
///
/// These futures run on any executor, and use no thread of their own. Those that wait at the same
/// time share trips over the link. Each draws its randomness at once, and goes to
/// a board when it is first polled. Dropping one withdraws its job and wipes its secrets.
///
/// A job that the routing leaves to the CPU is computed inside `poll`, and so is one that falls back
/// after a fault or its deadline. That holds the executor's thread for one operation.
///
/// The plain methods never fail, and panic if the operating system has no randomness to give. The
/// `try_` methods have no deadline, and return every fault as [`Handle`](bike_core::Handle)'s do.
///
/// ```no_run
/// # async fn exchange() -> Result<(), bike_fpga::Error> {
/// let fpga = bike_fpga::Fpga::open(&bike_fpga::Config::from_env()?)?;
/// let (key, public) = fpga.generate_ephemeral_async(bike_core::Bike3).await;
/// let (ciphertext, sent) = fpga.encapsulate_async(&public).await;
/// assert_eq!(fpga.decapsulate_async(key, &ciphertext).await, sent);
/// # Ok(())
/// # }
/// ```
impl Fpga {
    /// Makes a key for one exchange, and its public key.
    pub fn generate_ephemeral_async<P: ParameterSet>(
        &self,
        set: P,
    ) -> impl Future<Output = (EphemeralKey<P>, EncapsulationKey<P>)> + Send {
        let pair = self.generate_keypair_async(set);
        async {
            let (key, public) = pair.await;
            (key.into_ephemeral(), public)
        }
    }

    /// Makes a key pair that can be kept.
    pub fn generate_keypair_async<P: ParameterSet>(
        &self,
        set: P,
    ) -> impl Future<Output = Keypair<P>> + Send {
        or_panic(self.keygen(OnFault::UseCpu, set, Keygen::new(set, &mut SysRng)))
    }

    /// Makes a key pair from 64 bytes of `rng`.
    pub fn try_generate_keypair_from_rng_async<'a, P: ParameterSet, R: TryCryptoRng + ?Sized>(
        &'a self,
        set: P,
        rng: &mut R,
    ) -> impl Future<Output = Result<Keypair<P>, Fault>> + Send + use<'a, P, R> {
        self.keygen(OnFault::Fail, set, Keygen::new(set, rng))
    }

    /// Makes a new secret, and the ciphertext that carries it.
    pub fn encapsulate_async<P: ParameterSet>(
        &self,
        key: &EncapsulationKey<P>,
    ) -> impl Future<Output = (Ciphertext<P>, SharedSecret)> + Send {
        or_panic(self.encaps(
            OnFault::UseCpu,
            key.parameters(),
            Encaps::new(key, &mut SysRng),
        ))
    }

    /// The same from 64 bytes of `rng`.
    pub fn try_encapsulate_with_rng_async<'a, 'k, P: ParameterSet, R: TryCryptoRng + ?Sized>(
        &'a self,
        key: &'k EncapsulationKey<P>,
        rng: &mut R,
    ) -> impl Future<Output = Result<(Ciphertext<P>, SharedSecret), Fault>> + Send + use<'a, 'k, P, R>
    {
        self.encaps(OnFault::Fail, key.parameters(), Encaps::new(key, rng))
    }

    /// Recovers the secret in a ciphertext, or an unrelated one if it is damaged or for another key.
    pub async fn decapsulate_async<P: ParameterSet>(
        &self,
        key: impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
    ) -> P::Decapsulated {
        let outcome = self.decaps(OnFault::UseCpu, key, ciphertext).await;
        let mismatch = |fault: Fault| {
            *fault
                .downcast_ref()
                .expect("the CPU takes over after any other")
        };
        deferred::decapsulated::<P>(outcome.map_err(mismatch))
    }

    /// The same. A ciphertext of another version or level is a fault, and a damaged one is not.
    pub async fn try_decapsulate_async<P: ParameterSet>(
        &self,
        key: impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
    ) -> Result<SharedSecret, Fault> {
        self.decaps(OnFault::Fail, key, ciphertext).await
    }

    async fn keygen<P: ParameterSet>(
        &self,
        on_fault: OnFault,
        set: P,
        operation: Result<Keygen<P>, Fault>,
    ) -> Result<Keypair<P>, Fault> {
        let (boards, set, mut operation) = (self.dispatcher(on_fault), set.into(), operation?);
        let jobs = &mut [operation.job()];
        let done = wiping(boards.generate(set, jobs)).await;
        settle(boards, on_fault, done, set, jobs)?;
        Ok(operation.finish())
    }

    async fn encaps<P: ParameterSet>(
        &self,
        on_fault: OnFault,
        set: Parameters,
        operation: Result<Encaps<'_, P>, Fault>,
    ) -> Result<(Ciphertext<P>, SharedSecret), Fault> {
        let (boards, mut operation) = (self.dispatcher(on_fault), operation?);
        let jobs = &mut [operation.job()];
        let done = wiping(boards.encapsulate(set, jobs)).await;
        settle(boards, on_fault, done, set, jobs)?;
        Ok(operation.finish())
    }

    async fn decaps<P: ParameterSet>(
        &self,
        on_fault: OnFault,
        key: impl Decapsulator<P>,
        ciphertext: &Ciphertext<P>,
    ) -> Result<SharedSecret, Fault> {
        let (boards, set) = (self.dispatcher(on_fault), ciphertext.parameters());
        let mut operation = Decaps::new(key, ciphertext);
        let jobs = &mut [operation.job()?];
        let done = wiping(boards.decapsulate(set, jobs)).await;
        settle(boards, on_fault, done, set, jobs)?;
        Ok(operation.finish())
    }
}

/// Wipes the stack that each poll of `work` has used.
async fn wiping<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| ct::wipe_stack_after(|| work.as_mut().poll(context))).await
}

/// Has the CPU do the jobs after a fault, if that is called for.
fn settle<J: Job>(
    boards: Dispatcher<'_>,
    on_fault: OnFault,
    done: Result<(), Fault>,
    set: Parameters,
    jobs: &mut [J],
) -> Result<(), Fault> {
    match (done, on_fault) {
        (Err(_), OnFault::UseCpu) => ct::wipe_stack_after(|| J::run_on(boards.cpu(), set, jobs)),
        (done, _) => done,
    }
}

/// For calls that fall back to the CPU, which can then lack only randomness.
async fn or_panic<T>(work: impl Future<Output = Result<T, Fault>>) -> T {
    work.await.unwrap_or_else(|fault| panic!("{fault}"))
}
