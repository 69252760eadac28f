//! From the KEM's operations to jobs for the boards, on the caller's thread.
//!
//! The host derives every shared secret. So a board gets only what the host can vouch for: an inverse
//! or a public key, which one product checks, and a decoding, which the rest of decapsulation checks.
//! Under [`Routing::Always`] it gets all that it can do, and the host does the same and compares.
//!
//! Each operation is a future, and a blocking call waits for it. `call` gets jobs of one kind done,
//! and `plan` says which board gets how many.

mod call;
mod plan;

use std::iter::zip;
use std::sync::Mutex;
use std::time::Duration;

use bike_core::accelerator::{
    Accelerator, Decapsulation, Decoding, Encapsulation, Fault, Generation, Inversion, OnFault,
    Product,
};
use bike_core::{Level, Parameters, Spec};
use zeroize::Zeroizing;

use crate::fleet::Fleet;
use crate::job::{Job, LoneDecapsulation, PublicKey, rest};
use crate::protocol::shape::Shape;
use crate::secret::SecretBytes;
use crate::{Kind, Routing};

/// How many operations go out in parts together. This bounds the memory for their parts.
const GROUP: usize = 256;

/// The jobs that can make a key of this version, the best first. A board's own sampler is v5.1's.
pub(crate) fn key_jobs(spec: Spec) -> &'static [Kind] {
    &[Kind::Keygen, Kind::PublicKey, Kind::Invert][usize::from(spec != Spec::V5_1)..]
}

/// The boards, as one caller uses them.
#[derive(Clone, Copy)]
pub(crate) struct Dispatcher<'a> {
    fleet: &'a Fleet,
    /// Only callers that can fall back to the CPU have one.
    deadline: Option<Duration>,
}

impl<'a> Dispatcher<'a> {
    pub(crate) fn new(fleet: &'a Fleet, on_fault: OnFault) -> Self {
        let deadline = (on_fault == OnFault::UseCpu).then(|| fleet.common.config.deadline());
        Self { fleet, deadline }
    }

    pub(crate) fn cpu(self) -> &'a dyn Accelerator {
        self.fleet.common.machine.cpu()
    }

    fn sends_all(self) -> bool {
        matches!(self.fleet.common.config.routing, Routing::Always)
    }

    fn any_board_runs(self, shape: Shape) -> bool {
        let members = self.fleet.members();
        members.is_ok_and(|members| members.boards.iter().any(|board| board.runs(&shape)))
    }

    /// Whether no board runs such jobs whole, and one runs their `part`.
    fn has_only(self, part: Kind, whole: Kind, level: Level) -> bool {
        let [part, whole] = [part, whole].map(|kind| Shape::new(kind, level));
        !self.any_board_runs(whole) && self.any_board_runs(part)
    }

    pub(crate) async fn generate(
        self,
        set: Parameters,
        jobs: &mut [Generation<'_>],
    ) -> Result<(), Fault> {
        let kinds = key_jobs(set.spec);
        let is_run = |kind: &&Kind| self.any_board_runs(Shape::new(**kind, set.level));
        let best = kinds.iter().chain([&Kind::Multiply]).find(is_run);
        match best.unwrap_or(&kinds[0]) {
            Kind::Keygen => self.run(set, jobs).await,
            Kind::PublicKey => {
                let keys = jobs.iter_mut().map(PublicKey::of);
                self.run(set, &mut Vec::from_iter(keys)).await
            }
            _ => {
                for jobs in jobs.chunks_mut(GROUP) {
                    self.generate_in_parts(set, jobs).await?;
                }
                Ok(())
            }
        }
    }

    /// h = h1 / h0, where the inverse is checked and the product is the host's.
    async fn generate_in_parts(
        self,
        set: Parameters,
        jobs: &mut [Generation<'_>],
    ) -> Result<(), Fault> {
        let (ring, d, len) = (
            set.level.ring(),
            set.level.key_weight(),
            set.level.public_key_len(),
        );
        let [mut h0, mut inverses] = [(); 2].map(|()| SecretBytes::zeroed(jobs.len() * len));
        let mut h1 = Zeroizing::new(Vec::with_capacity(jobs.len() * d));
        for (job, h0) in zip(&*jobs, h0.chunks_mut(len)) {
            ring.sparse_element(&job.positions[..d], h0);
            // Moved up by r, the positions are the e1 of a product that has no e0.
            h1.extend(
                job.positions[d..]
                    .iter()
                    .map(|q| q.wrapping_add(ring.degree() as u32)),
            );
        }
        let inversions = zip(h0.chunks(len), inverses.chunks_mut(len))
            .map(|(element, inverse)| Inversion { element, inverse });
        self.run(set, &mut Vec::from_iter(inversions)).await?;

        let products =
            zip(zip(h1.chunks(d), inverses.chunks(len)), jobs).map(|((positions, dense), job)| {
                Product {
                    positions,
                    dense,
                    result: job.public_key,
                }
            });
        self.multiply(set.level, &mut Vec::from_iter(products))
            .await
    }

    /// A wrong result could give the message away, and nothing short of doing it would show that.
    pub(crate) async fn encapsulate(
        self,
        set: Parameters,
        jobs: &mut [Encapsulation<'_>],
    ) -> Result<(), Fault> {
        if !self.sends_all() {
            return self.on_cpu(set, jobs);
        }
        if !self.has_only(Kind::Multiply, Encapsulation::kind(set.spec), set.level) {
            return self.run(set, jobs).await;
        }
        for jobs in jobs.chunks_mut(GROUP) {
            let errors = NotesErrors::default();
            errors.encapsulate(set, OnFault::Fail, jobs)?;
            let errors = errors.0.into_inner().expect("noting does not panic");
            let products = zip(&errors, jobs).map(|(positions, job)| Product {
                positions,
                dense: job.public_key,
                result: &mut job.ciphertext[..job.public_key.len()],
            });
            self.run(set, &mut Vec::from_iter(products)).await?;
        }
        Ok(())
    }

    /// Sends the decoding alone, so σ stays here, with L, H, the comparison and K.
    pub(crate) async fn decapsulate(
        self,
        set: Parameters,
        jobs: &mut [Decapsulation<'_>],
    ) -> Result<(), Fault> {
        let (part, whole) = (Decoding::kind(set.spec), Decapsulation::kind(set.spec));
        if self.sends_all() && !self.has_only(part, whole, set.level) {
            return self.run(set, jobs).await;
        }
        // Under `Always` the decoding itself is compared, since the secret would hide a small fault.
        if let ([job], false) = (&mut *jobs, self.sends_all()) {
            return self.run(set, &mut [LoneDecapsulation(job)]).await;
        }
        let len = set.level.public_key_len();
        for jobs in jobs.chunks_mut(GROUP) {
            let mut errors = SecretBytes::zeroed(jobs.len() * 2 * len);
            let decodings = zip(&*jobs, errors.chunks_mut(2 * len)).map(|(job, error)| Decoding {
                positions: job.positions,
                c0: &job.ciphertext[..len],
                error,
            });
            self.run(set, &mut Vec::from_iter(decodings)).await?;
            rest::finish(set, jobs, errors.chunks(2 * len));
        }
        Ok(())
    }

    /// Checking a product costs as much as computing it, so only [`Routing::Always`] sends any. One
    /// that is empty, or too heavy for every board, keeps no other from them.
    pub(crate) async fn multiply(
        self,
        level: Level,
        jobs: &mut [Product<'_>],
    ) -> Result<(), Fault> {
        let fits = |job: &Product<'_>| {
            self.sends_all()
                && ((1..=level.error_weight()).contains(&job.positions.len())
                    || self.any_board_runs(job.shape(level.into())))
        };
        let mut done = Ok(());
        for alike in jobs.chunk_by_mut(|a, b| fits(a) == fits(b)) {
            done = match fits(&alike[0]) {
                true => self.run(level.into(), alike).await,
                false => self.on_cpu(level.into(), alike),
            };
            if done.is_err() {
                break;
            }
        }
        done.inspect_err(|_| call::wipe_outputs(jobs))
    }
}

/// The CPU, noting the positions of each error that it multiplies.
#[derive(Default)]
struct NotesErrors(Mutex<Vec<Zeroizing<Vec<u32>>>>);

impl Accelerator for NotesErrors {
    fn multiply(&self, level: Level, jobs: &mut [Product<'_>]) -> Result<(), Fault> {
        let errors = jobs
            .iter()
            .map(|job| Zeroizing::new(job.positions.to_vec()));
        self.0.lock().expect("it is used once").extend(errors);
        self.backend().multiply(level, jobs)
    }
}
