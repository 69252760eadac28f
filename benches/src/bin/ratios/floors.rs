//! How far each operation is from the time of its permutations, multiplies and vector operations.

use std::cmp::min_by;

use bike_core::Level;
use bike_testkit::race::Race;
use keccak::Keccak;

use crate::peaks::{BURST, Vectors};
use crate::{RACE, row, table};

/// The work that an operation cannot do without, given its algorithms.
#[derive(Clone, Copy, Default)]
struct Work {
    /// Keccak permutations that must follow one another.
    permutations: usize,
    /// Carry-less products of two words.
    multiplies: usize,
    /// Shifts and logic on whole vectors.
    vector_operations: usize,
}

impl Work {
    /// The time, from that of one of each.
    fn micros(self, [permutation, multiply, vector_operation]: [f64; 3]) -> f64 {
        self.permutations as f64 * permutation
            + self.multiplies as f64 * multiply
            + self.vector_operations as f64 * vector_operation
    }
}

/// The word products in a Toeplitz product of `rows` by `columns` words: three for each halving,
/// down to leaves of up to five, with odd rows and columns left out.
fn word_products(rows: usize, columns: usize) -> usize {
    fn square(side: usize) -> usize {
        if side <= 5 {
            side * (side + 1) / 2
        } else {
            3 * square(side / 2)
        }
    }
    columns / rows * square(rows)
}

fn work(level: Level, vectors: Vectors, rates: [f64; 3]) -> [Work; 3] {
    let (r, element) = (level.degree(), level.public_key_len());
    let shake = |words: usize| (4 * words).div_ceil(136);
    let sha3 = |bytes: usize| bytes / 104 + 1;
    let (h, l, k) = (
        shake(level.error_weight()),
        sha3(2 * element),
        sha3(element + 64),
    );

    let (whole, half) = (
        word_products(r / 64, r / 64),
        word_products(r / 128, r / 128),
    );
    // Level 1's chain ends in a subfield, which takes two more products.
    let (chain, more) = match level {
        Level::L1 => (r / 2 / 101 - 1, 2),
        _ => (r / 2 - 1, 0),
    };
    let links = |k: usize| (k.ilog2() + k.count_ones() - 1) as usize;
    let chains = (1..=chain).filter(|&divisor| chain.is_multiple_of(divisor));
    let symmetric = 3
        + more
        + chains.fold(usize::MAX, |fewest, divisor| {
            fewest.min(links(divisor) + links(chain / divisor))
        });

    // A decoding has 14 counts and 13 products, each a sum of d rotations. If the distances were
    // public, a vector of a rotation would take a shift and an addition, and nothing else.
    let rotated = level.key_weight() * r.div_ceil(vectors.bits);
    let counting = Work {
        permutations: l + h + k,
        multiplies: 0,
        vector_operations: 14 * rotated * (vectors.shift + vectors.full_adder),
    };
    let dense = Work {
        multiplies: 13 * whole,
        ..counting
    };
    let products = 13 * (rotated * vectors.shift + rotated / vectors.terms_in_a_xor);
    let sparse = Work {
        vector_operations: counting.vector_operations + products,
        ..counting
    };
    [
        Work {
            permutations: shake(2 * level.key_weight()),
            multiplies: symmetric * half + whole,
            ..Work::default()
        },
        // All of K but its end runs beside L.
        Work {
            permutations: h + l + k - (element + 32) / 104,
            multiplies: whole,
            ..Work::default()
        },
        min_by(dense, sparse, |a, b| {
            a.micros(rates).total_cmp(&b.micros(rates))
        }),
    ]
}

pub fn print() {
    let Some(vectors) = Vectors::widest() else {
        return println!("\nThe floors are measured only on x86-64 with AVX2.");
    };
    table(
        "Distance from the floor",
        &[
            "Level",
            "Operation",
            "Permutations",
            "Word products",
            "Vector operations",
            "Floor, µs",
            "Measured, µs",
            "Ratio",
        ],
    );
    for level in Level::ALL {
        let (dk, ek) = level.generate_keypair();
        let ((ct, _), mut state) = (ek.encapsulate(), [0; 25]);
        let times = Race::default()
            .with(|| level.generate_keypair())
            .with(|| ek.encapsulate())
            .with(|| dk.decapsulate(&ct))
            .with_batch(16, || {
                Keccak::new().with_f1600(|permute| (0..16).for_each(|_| permute(&mut state)))
            })
            .with_batch(BURST * vectors.word_products, vectors.multiply)
            .with_batch(BURST, vectors.logic)
            .run(RACE);

        let rates = [times[3], times[4], times[5]];
        let works = work(level, vectors, rates);
        for ((name, work), measured) in crate::operations::NAMES.iter().zip(works).zip(&times) {
            let floor = work.micros(rates);
            row([
                level.number().to_string(),
                (*name).to_owned(),
                work.permutations.to_string(),
                work.multiplies.to_string(),
                work.vector_operations.to_string(),
                format!("{floor:.1}"),
                format!("{measured:.1}"),
                format!("{:.1}", measured / floor),
            ]);
        }
    }
}
