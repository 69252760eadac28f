//! Jobs of every kind, made from fresh random inputs that are nobody's secret.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::OnceLock;

use bike_core::accelerator::{
    Accelerator, Decapsulation, Decoding, Encapsulation, Fault, Generation, Inversion, OnFault,
    Product,
};
use bike_core::ring::Ring;
use bike_core::{Backend, Handle, Level, Parameters, Spec};

use crate::Kind;
use crate::job::{Job, PublicKey};

/// Does something with jobs of any one kind.
pub(crate) trait Visitor {
    type Output;

    fn visit<J: Job>(&mut self, jobs: &mut [J]) -> Self::Output;
}

/// The CPU, noting the positions of the first key that it makes.
#[derive(Default)]
struct KeyPositions(OnceLock<Vec<u32>>);

impl Accelerator for KeyPositions {
    fn generate(
        &self,
        set: Parameters,
        on_fault: OnFault,
        jobs: &mut [Generation<'_>],
    ) -> Result<(), Fault> {
        self.0.get_or_init(|| jobs[0].positions.to_vec());
        Backend::detect().generate(set, on_fault, jobs)
    }
}

/// One exchange, whose parts are the operands.
pub(crate) struct Examples {
    level: Level,
    /// The key's seed, and then σ.
    seed: [[u8; 32]; 2],
    message: [u8; 32],
    key_positions: Vec<u32>,
    error_positions: Vec<u32>,
    public_key: Vec<u8>,
    /// Of v5.1, and of v5.2: a good one, and the same with a bit of c1 inverted. That still
    /// decodes, so only the comparison can reject it.
    ciphertexts: [[Vec<u8>; 2]; 2],
}

impl Examples {
    pub(crate) fn new(level: Level) -> Self {
        let cpu = Backend::detect();
        let [key_seed, sigma, message] = [(); 3].map(|()| random_block());
        let seed = [key_seed, sigma];
        let whole_seed = seed.concat().try_into().expect("a seed is two blocks");
        let keys = KeyPositions::default();
        let (_, public_key) = Handle::new(&keys).keypair_from_seed(level, &whole_seed);
        let public_key = public_key.as_bytes();
        let ciphertexts = [Spec::V5_1, Spec::V5_2].map(|spec| {
            let mut ciphertext = vec![0; level.ciphertext_len()];
            let encapsulation = Encapsulation {
                public_key,
                message: &message,
                ciphertext: &mut ciphertext,
                shared_secret: &mut [0; 32],
            };
            Job::run_on(&cpu, Parameters::new(spec, level), &mut [encapsulation])
                .expect("the CPU has no faults");
            let mut altered = ciphertext.clone();
            altered[level.public_key_len() + random() % 32] ^= 1 << (random() % 8);
            [ciphertext, altered]
        });

        Self {
            level,
            seed,
            message,
            key_positions: keys.0.into_inner().expect("a key was made"),
            error_positions: spread(level.degree(), level.error_weight()),
            public_key: public_key.to_vec(),
            ciphertexts,
        }
    }

    /// How many jobs after the first a board with this many cores needs to show its faults.
    pub(crate) fn further_jobs(kind: Kind, cores: usize) -> usize {
        match kind {
            Kind::Decode | Kind::DecodeV5_2 => cores,
            Kind::Decaps | Kind::DecapsV5_2 => 1,
            _ => 0,
        }
    }

    /// Shows `visitor` the jobs with these numbers. Job 0 is an ordinary one. Odd decapsulations
    /// must be rejected, and all further decodings are [`lane_test`]s.
    pub(crate) fn visit<V: Visitor>(
        &self,
        kind: Kind,
        numbers: Range<usize>,
        visitor: &mut V,
    ) -> V::Output {
        let len = self.level.public_key_len();
        let mut rooms = vec![(vec![0; 2 * len], [0; 32]); numbers.len()];
        let rooms = rooms.iter_mut();
        let positions = &self.key_positions;
        let ciphertexts = &self.ciphertexts[usize::from(kind.spec() == Spec::V5_2)];
        match kind {
            Kind::Invert => show(
                visitor,
                rooms.map(|(room, _)| Inversion {
                    element: &self.public_key,
                    inverse: &mut room[..len],
                }),
            ),
            Kind::Multiply => show(
                visitor,
                rooms.map(|(room, _)| Product {
                    positions: &self.error_positions,
                    dense: &self.public_key,
                    result: &mut room[..len],
                }),
            ),
            Kind::Decode | Kind::DecodeV5_2 => {
                let set = Parameters::new(kind.spec(), self.level);
                let c0 = [&ciphertexts[0][..len], &lane_test(set, positions)];
                let jobs = rooms.zip(numbers).map(|((error, _), number)| Decoding {
                    positions,
                    c0: c0[number.min(1)],
                    error,
                });
                show(visitor, jobs)
            }
            Kind::Keygen | Kind::PublicKey => {
                let keys = rooms.map(|(room, _)| Generation {
                    seed: &self.seed[0],
                    positions,
                    public_key: &mut room[..len],
                });
                match kind {
                    Kind::Keygen => show(visitor, keys),
                    _ => show(visitor, keys.map(PublicKey)),
                }
            }
            Kind::Encaps | Kind::EncapsV5_2 => {
                let jobs = rooms.map(|(room, shared_secret)| Encapsulation {
                    public_key: &self.public_key,
                    message: &self.message,
                    ciphertext: &mut room[..self.level.ciphertext_len()],
                    shared_secret,
                });
                show(visitor, jobs)
            }
            Kind::Decaps | Kind::DecapsV5_2 => {
                let jobs = rooms
                    .zip(numbers)
                    .map(|((_, shared_secret), number)| Decapsulation {
                        positions,
                        sigma: &self.seed[1],
                        mu: self.public_key.first_chunk().expect("a key is longer"),
                        ciphertext: &ciphertexts[number % 2],
                        shared_secret,
                    });
                show(visitor, jobs)
            }
        }
    }
}

fn show<V: Visitor>(visitor: &mut V, jobs: impl Iterator<Item: Job>) -> V::Output {
    visitor.visit(&mut jobs.collect::<Vec<_>>())
}

/// A number that a board cannot have seen before.
fn random() -> usize {
    RandomState::new().hash_one(()) as usize
}

fn random_block() -> [u8; 32] {
    std::array::from_fn(|_| random() as u8)
}

/// A c0 whose decoding changes if any one position of the key adds nothing to the counters, or
/// always adds one. In v5.1 that holds for any number of positions, and so for a lane of any image.
///
/// A good ciphertext decodes in spite of such a fault, and in a random one nothing is flipped. This
/// one has a light syndrome. It gives six bits of the error the least count at which a bit ends up
/// flipped, and six one less, from checks that no two of them share. In each half a bit of either
/// sort has its count from the first positions, one from the middle ones and one from the last.
fn lane_test(Parameters { spec, level }: Parameters, key_positions: &[u32]) -> Vec<u8> {
    let (ring, r, d) = (level.ring(), level.degree(), level.key_weight());
    let least = match spec {
        Spec::V5_1 => d.div_ceil(2),
        // Three passes flip such a bit to and fro. The fourth flips it back only if the other
        // positions are a majority and the margin.
        _ => d.div_ceil(2) - level.threshold_v5_2().1 as usize,
    };
    let runs = |count| [0, (d - count) / 2, d - count].map(|first| first..first + count);
    let (mut is_taken, mut unsatisfied) = (vec![false; r], Vec::new());
    for h in key_positions.chunks(d) {
        for places in [least, least - 1].into_iter().flat_map(runs) {
            let checks = |bit| h.iter().map(move |&position| (bit + position as usize) % r);
            let mut bits = std::iter::repeat_with(|| random() % r);
            let bit = bits.find(|&bit| checks(bit).all(|check| !is_taken[check]));
            let checks = Vec::from_iter(checks(bit.expect("the search has no end")));
            checks.iter().for_each(|&check| is_taken[check] = true);
            unsatisfied.extend(checks[places].iter().map(|&check| check as u32));
        }
    }
    let [mut syndrome, mut h0, mut inverse, mut c0] = [(); 4].map(|()| vec![0; ring.element_len()]);
    ring.sparse_element(&unsatisfied, &mut syndrome);
    ring.sparse_element(&key_positions[..d], &mut h0);
    let _always = ring.invert(&h0, &mut inverse);
    ring.multiply(&syndrome, &inverse, &mut c0);
    c0
}

/// Distinct positions from the first to the last that a product can have.
fn spread(r: usize, weight: usize) -> Vec<u32> {
    let position = |i| i * (2 * r - 1) / (weight - 1).max(1);
    (0..weight).map(|i| position(i) as u32).collect()
}

/// A sparse product in any ring.
pub(crate) struct ProductExample {
    pub(crate) positions: Vec<u32>,
    pub(crate) dense: Vec<u8>,
    pub(crate) product: Vec<u8>,
}

impl ProductExample {
    pub(crate) fn new(ring: &Ring, weight: usize) -> Self {
        let (r, len) = (ring.degree(), ring.element_len());
        let positions = spread(r, weight);
        let mut dense = Vec::from_iter((0..len).map(|_| random() as u8));
        dense[len - 1] &= (1 << (r % 8)) - 1;
        let of_e1 = Vec::from_iter(positions.iter().filter_map(|q| q.checked_sub(r as u32)));
        let [mut e0, mut e1, mut product] = [(); 3].map(|()| vec![0; len]);
        ring.sparse_element(&positions, &mut e0);
        ring.sparse_element(&of_e1, &mut e1);
        ring.multiply(&e1, &dense, &mut product);
        product.iter_mut().zip(e0).for_each(|(sum, e0)| *sum ^= e0);
        Self {
            positions,
            dense,
            product,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The bits at the threshold are flipped, and none of those below it.
    #[test]
    fn the_lane_test_decodes_to_three_bits_in_each_half() {
        for (level, &spec) in Level::ALL
            .repeat(10)
            .into_iter()
            .zip(Spec::ALL.iter().cycle())
        {
            let (positions, len) = (&Examples::new(level).key_positions, level.public_key_len());
            let set = Parameters::new(spec, level);
            let (c0, error) = (&lane_test(set, positions), &mut vec![0; 2 * len]);
            let job = Decoding {
                positions,
                c0,
                error,
            };
            Job::run_on(&Backend::detect(), set, &mut [job]).unwrap();
            for half in error.chunks(len) {
                assert_eq!(half.iter().map(|byte| byte.count_ones()).sum::<u32>(), 3);
            }
        }
    }
}
