//! Answers a job as a board would, by computing on the CPU or by remembering.

use std::collections::HashMap;
use std::sync::Arc;

use bike_core::accelerator::{
    Accelerator, Decapsulation, Decoding, Encapsulation, Generation, OnFault,
};
use bike_core::ring::Ring;
use bike_core::zeroize::Zeroizing;
use bike_core::{Backend, Handle, Level, Parameters, ct};
use bike_fpga::Kind;
use bike_fpga::internals::checksum;
use bike_fpga::internals::constants::{Field, Status, job, result};

use super::decoder;
use super::lies::{Liar, Lie};

/// What is remembered is kept under this mask, so that a search for secrets does not find it.
const MASK: u8 = 0xa5;
const MOST_REMEMBERED: usize = 1024;

#[derive(Default)]
pub(super) struct Engine {
    /// The results' payloads, by the checksum of the job without its tag.
    remembered: HashMap<u64, Arc<[u8]>>,
    pub(super) trusts_the_link: bool,
    pub(super) liar: Liar,
}

impl Engine {
    /// Fills a result's slot, which is all zero. Returns the job's kind unless it was damaged.
    pub(super) fn answer(&mut self, job: &[u8], slot: &mut [u8], remembers: bool) -> Option<Kind> {
        let (words, _) = job.as_chunks::<8>();
        let get = |field: Field| field.get(u64::from_le_bytes(words[field.word]));
        let end = job::HEADER_WORDS + get(job::LENGTH) as usize;
        let is_intact = |sum: &[u8; 8]| {
            ct::declassify(ct::equal(sum, &checksum(&job[..8 * end]).to_le_bytes()))
        };
        if !self.trusts_the_link && !words.get(end).is_some_and(is_intact) {
            seal(slot, [0, 0, Status::BadChecksum as u64, 0]);
            return None;
        }

        let kind = Kind::from_code(get(job::KIND)).expect("the driver sends known kinds");
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        let masked_payload = |lie| {
            let sizes = [job::R, job::D, job::T].map(|field| get(field) as usize);
            ct::wipe_stack_after(|| {
                let payload = compute(kind, sizes, &job[8 * job::HEADER_WORDS..], lie);
                Arc::from_iter(payload.iter().map(|byte| byte ^ MASK))
            })
        };
        let right = match remembers {
            true => (self.remembered.entry(checksum(&job[8..8 * end])))
                .or_insert_with(|| masked_payload(None)),
            false => &mut masked_payload(None),
        };
        let earlier = self.liar.exchange(kind, right);
        let lie = self.liar.choose(kind).map(|lie| match lie {
            Lie::Zero => vec![MASK; right.len()].into(),
            Lie::Stale | Lie::Frozen => earlier,
            Lie::Random => self.liar.random_bytes(right.len()),
            Lie::AcceptsAll | Lie::RejectsAll | Lie::DeadLane { .. } => masked_payload(Some(lie)),
        });
        self.liar.wrong_results += usize::from(lie.as_ref().is_some_and(|lie| lie != right));
        let masked = lie.as_ref().unwrap_or(right);
        let payload = &mut slot[8 * result::HEADER_WORDS..][..masked.len()];
        payload
            .iter_mut()
            .zip(&**masked)
            .for_each(|(byte, masked)| *byte = masked ^ MASK);
        let length = masked.len() as u64 / 8;
        seal(
            slot,
            [get(job::TAG), kind as u64, Status::Ok as u64, length],
        );
        Some(kind)
    }
}

/// Writes a result's tag, kind, status and length, and the checksum after its payload.
fn seal(slot: &mut [u8], values: [u64; 4]) {
    let mut header = [0; result::HEADER_WORDS];
    let fields = [result::TAG, result::KIND, result::STATUS, result::LENGTH];
    for (field, value) in fields.into_iter().zip(values) {
        header[field.word] |= field.put(value);
    }
    slot[..8 * header.len()].copy_from_slice(header.map(u64::to_le_bytes).as_flattened());
    let (body, rest) = slot.split_at_mut(8 * (header.len() + values[3] as usize));
    rest[..8].copy_from_slice(&checksum(body).to_le_bytes());
}

/// The sections of a payload, each padded to whole words.
struct Sections<'a>(&'a [u8]);

impl<'a> Sections<'a> {
    fn bytes(&mut self, len: usize) -> &'a [u8] {
        let padded = self.0.split_off(..len.next_multiple_of(8));
        &padded.expect("the job has its kind's length")[..len]
    }

    fn block(&mut self) -> &'a [u8; 32] {
        self.bytes(32).try_into().expect("it has 32 bytes")
    }

    fn positions(&mut self, count: usize) -> Zeroizing<Vec<u32>> {
        let words = self.bytes(4 * count).as_chunks().0.iter().copied();
        Zeroizing::new(words.map(u32::from_le_bytes).collect())
    }
}

fn compute(
    kind: Kind,
    [r, d, t]: [usize; 3],
    payload: &[u8],
    lie: Option<Lie>,
) -> Zeroizing<Vec<u8>> {
    let (cpu, ring) = (Backend::detect(), Ring::new(r).expect("r is a prime"));
    let level = || {
        Level::ALL
            .into_iter()
            .find(|level| level.degree() == r)
            .expect("r is a level's")
    };
    let set = || Parameters::new(kind.spec(), level());
    let zeros = |len| Zeroizing::new(vec![0; len]);
    let (len, mut job) = (ring.element_len(), Sections(payload));
    let (mut element, mut secret) = (zeros(len), Zeroizing::new([0; 32]));
    // With its halves exchanged, a key decodes nothing.
    let spoil = |key: &mut [u32]| key.rotate_left(d);
    let with_dead_lane = |key: &[u32], c0: &[u8]| match lie {
        Some(Lie::DeadLane { lane, lanes }) => {
            Some(decoder::decode(set(), key, c0, |i| i % lanes != lane))
        }
        _ => None,
    };
    match kind {
        Kind::Invert => {
            let _ = ring.invert(job.bytes(len), &mut element);
            padded(&[&element])
        }
        Kind::Multiply => {
            let (positions, mut half) = (job.positions(t), zeros(len));
            // Those of e0 become r, which is ignored. In a debug build `min` would be a branch.
            let in_e1 = |q: &u32| {
                let moved = q.wrapping_sub(r as u32);
                let is_of_e0 = (moved >> 31).wrapping_neg();
                moved & !is_of_e0 | r as u32 & is_of_e0
            };
            let of_e1 = Zeroizing::new(Vec::from_iter(positions.iter().map(in_e1)));
            ring.sparse_element(&of_e1, &mut half);
            ring.multiply(&half, job.bytes(len), &mut element);
            ring.sparse_element(&positions, &mut half);
            element
                .iter_mut()
                .zip(&*half)
                .for_each(|(sum, e0)| *sum ^= e0);
            padded(&[&element])
        }
        Kind::Decode | Kind::DecodeV5_2 => {
            let (positions, error) = (&mut job.positions(2 * d), &mut zeros(2 * len));
            let c0 = job.bytes(len);
            if let Some(error) = with_dead_lane(positions, c0) {
                return padded(&[&error[..len], &error[len..]]);
            }
            if lie == Some(Lie::RejectsAll) {
                spoil(positions);
            }
            (cpu.decode(
                set(),
                &mut [Decoding {
                    positions,
                    c0,
                    error,
                }],
            ))
            .expect("no fault");
            padded(&[&error[..len], &error[len..]])
        }
        Kind::Keygen => {
            let mut seed = Zeroizing::new([0; 64]);
            seed[..32].copy_from_slice(job.block());
            padded(&[Handle::new(&cpu)
                .keypair_from_seed(level(), &seed)
                .1
                .as_bytes()])
        }
        Kind::PublicKey => {
            let key = Generation {
                seed: &[0; 32],
                positions: &job.positions(2 * d),
                public_key: &mut element,
            };
            (cpu.generate(set(), OnFault::Fail, &mut [key])).expect("no fault");
            padded(&[&element])
        }
        Kind::Encaps | Kind::EncapsV5_2 => {
            let ciphertext = &mut zeros(len + 32);
            let encapsulation = Encapsulation {
                message: job.block(),
                public_key: job.bytes(len),
                ciphertext,
                shared_secret: &mut secret,
            };
            cpu.encapsulate(set(), OnFault::Fail, &mut [encapsulation])
                .expect("no fault");
            padded(&[&ciphertext[..len], &ciphertext[len..], &*secret])
        }
        Kind::Decaps | Kind::DecapsV5_2 => {
            let (positions, sigma) = (&mut job.positions(2 * d), job.block());
            let (c0, c1) = (job.bytes(len), job.block());
            let differs = |error| error != decoder::decode(set(), positions, c0, |_| true);
            if lie == Some(Lie::RejectsAll) || with_dead_lane(positions, c0).is_some_and(differs) {
                spoil(positions);
            }
            let decapsulation = Decapsulation {
                positions,
                sigma: if lie == Some(Lie::AcceptsAll) {
                    c1
                } else {
                    sigma
                },
                mu: if kind == Kind::Decaps {
                    &[0; 32]
                } else {
                    job.block()
                },
                ciphertext: &[c0, c1].concat(),
                shared_secret: &mut secret,
            };
            cpu.decapsulate(set(), OnFault::Fail, &mut [decapsulation])
                .expect("no fault");
            padded(&[&*secret])
        }
        _ => unimplemented!("a new kind of job"),
    }
}

fn padded(sections: &[&[u8]]) -> Zeroizing<Vec<u8>> {
    let room = sections.iter().map(|section| section.len() + 8).sum();
    let mut payload = Zeroizing::new(Vec::with_capacity(room));
    for section in sections {
        payload.extend_from_slice(section);
        let len = payload.len().next_multiple_of(8);
        payload.resize(len, 0);
    }
    payload
}
