//! The ways in which an engine gives wrong results under right checksums.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use bike_fpga::Kind;

/// What a faulty engine does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    /// The result is all zero.
    Zero,
    /// It is the right result of the previous job of that kind and size.
    Stale,
    /// It is always the same: that of the last such job before the lies began, or else the first.
    Frozen,
    /// It is random, from a fixed seed.
    Random,
    /// A whole decapsulation never gives the rejection's secret. A bad ciphertext c gets K(c1, c),
    /// which anyone can compute.
    AcceptsAll,
    /// Every decoding fails, so a whole decapsulation gives the rejection's secret.
    RejectsAll,
    /// In the decoder, one lane adds nothing to the counters. Good ciphertexts still decode.
    DeadLane {
        /// It has every `lanes`-th position of each half of the key, from this one on.
        lane: usize,
        /// How many lanes there are.
        lanes: usize,
    },
}

/// Decides which jobs get a lie, and keeps what it takes to tell one.
#[derive(Default)]
pub(super) struct Liar {
    /// The lie, the kinds that get it, and the share of their jobs.
    pub(super) plan: Option<(Lie, Vec<Kind>, f64)>,
    pub(super) wrong_results: usize,
    /// By kind and length.
    earlier: HashMap<(Kind, usize), Arc<[u8]>>,
    random: DefaultHasher,
}

impl Liar {
    fn random(&mut self) -> u64 {
        self.random.write_u8(0);
        self.random.finish()
    }

    /// The lie for the next job, if it gets one.
    pub(super) fn choose(&mut self, kind: Kind) -> Option<Lie> {
        let &(lie, _, rate) = self.plan.as_ref().filter(|plan| plan.1.contains(&kind))?;
        (f64::from(self.random() as u32) < rate * 2f64.powi(32)).then_some(lie)
    }

    /// Notes a job's right result, and returns the last one that was noted.
    pub(super) fn exchange(&mut self, kind: Kind, right: &Arc<[u8]>) -> Arc<[u8]> {
        let key = (kind, right.len());
        match self.plan {
            Some((Lie::Frozen, ..)) => self.earlier.entry(key).or_insert(right.clone()).clone(),
            _ => (self.earlier.insert(key, right.clone())).unwrap_or_else(|| right.clone()),
        }
    }

    pub(super) fn random_bytes(&mut self, len: usize) -> Arc<[u8]> {
        let words = (0..len / 8).map(|_| self.random().to_le_bytes());
        Vec::from_iter(words).into_flattened().into()
    }
}
