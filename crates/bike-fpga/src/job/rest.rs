//! What the host does of a decapsulation after its decoding: L, H, the comparison and K.

use std::sync::Mutex;

use bike_core::Parameters;
use bike_core::accelerator::{Accelerator, Decapsulation, Decoding, Fault, OnFault};

use crate::secret::SecretBytes;

/// As many hashes as the widest CPU runs at once.
pub(crate) const SIDE_BY_SIDE: usize = 8;

const BLOCK_BYTES: usize = 32;

/// Finishes decapsulations from their decoded errors, with their hashes side by side.
pub(crate) fn finish<'e>(
    set: Parameters,
    jobs: &mut [Decapsulation<'_>],
    errors: impl Iterator<Item = &'e [u8]> + Send,
) {
    let done = Decoded(Mutex::new(errors)).decapsulate(set, OnFault::Fail, jobs);
    done.expect("the CPU has no faults");
}

/// The CPU, with decodings that were done elsewhere.
struct Decoded<I>(Mutex<I>);

impl<'e, I: Iterator<Item = &'e [u8]> + Send> Accelerator for Decoded<I> {
    fn decode(&self, _: Parameters, jobs: &mut [Decoding<'_>]) -> Result<(), Fault> {
        let mut errors = self.0.lock().expect("it is used once");
        for job in jobs {
            (job.error).copy_from_slice(errors.next().expect("each job was decoded"));
        }
        Ok(())
    }
}

/// A copy of all that it takes to finish one decapsulation, so that any caller's thread can.
pub(crate) struct Rest {
    pub(crate) set: Parameters,
    /// σ, μ and the ciphertext.
    inputs: SecretBytes,
}

impl Rest {
    pub(super) fn new(set: Parameters, job: &Decapsulation<'_>) -> Self {
        // This must not be left for another caller's thread to find.
        assert_eq!(
            job.ciphertext.len(),
            set.level.ciphertext_len(),
            "wrong ciphertext length"
        );
        let mut inputs = SecretBytes::with_room(2 * BLOCK_BYTES + job.ciphertext.len());
        for part in [job.sigma, job.mu, job.ciphertext] {
            inputs.extend(part);
        }
        Self { set, inputs }
    }

    /// The shared secret of each, from its decoded error. All must be of one parameter set.
    pub(crate) fn finish_all(decoded: Vec<(Self, SecretBytes)>) -> Vec<SecretBytes> {
        let mut secrets = Vec::from_iter(decoded.iter().map(|_| SecretBytes::zeroed(BLOCK_BYTES)));
        let jobs = decoded.iter().zip(&mut secrets).map(|((rest, _), secret)| {
            let (blocks, _) = rest.inputs.as_chunks();
            Decapsulation {
                positions: &[],
                sigma: &blocks[0],
                mu: &blocks[1],
                ciphertext: &rest.inputs[2 * BLOCK_BYTES..],
                shared_secret: secret.first_chunk_mut().expect("it is a block"),
            }
        });
        if let Some((first, _)) = decoded.first() {
            let errors = decoded.iter().map(|(_, error)| &**error);
            finish(first.set, &mut Vec::from_iter(jobs), errors);
        }
        secrets
    }
}
