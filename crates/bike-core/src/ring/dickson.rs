//! Symmetric elements as polynomials in y = x + 1/x, of half the degree.
//!
//! The low half of a symmetric element lists its terms 1 and D(i) = x^i + x^-i. For k a power of
//! two and i below it,
//!
//! ```text
//! D(k) = y^k        D(k + i) = y^k D(i) + D(k - i)
//! ```
//!
//! So adding term k + i to term k - i splits 2k terms into two such lists of k, the upper one times
//! y^k. That is repeated down to single terms, and each step undoes itself.

/// Turns the terms of a symmetric element into the coefficients of its polynomial in y.
#[inline(always)]
pub(super) fn to_powers(words: &mut [u64]) {
    for level in (0..levels(words)).rev() {
        fold_words(words, 1 << level);
    }
    for word in words {
        *word = fold::<2>(fold::<4>(fold::<8>(fold::<16>(fold::<32>(*word)))));
    }
}

/// Undoes [`to_powers`].
#[inline(always)]
pub(super) fn from_powers(words: &mut [u64]) {
    for word in &mut *words {
        *word = fold::<32>(fold::<16>(fold::<8>(fold::<4>(fold::<2>(*word)))));
    }
    for level in 0..levels(words) {
        fold_words(words, 1 << level);
    }
}

fn levels(words: &[u64]) -> u32 {
    words.len().next_power_of_two().ilog2()
}

/// The step for k of `half` whole words.
#[inline(always)]
fn fold_words(words: &mut [u64], half: usize) {
    for block in words.chunks_mut(2 * half) {
        let Some((low, high)) = block.split_at_mut_checked(half) else {
            break;
        };
        for (i, (low, &word)) in low.iter_mut().rev().zip(&*high).enumerate() {
            let next = high.get(i + 1).unwrap_or(&0);
            *low ^= (word >> 1 | next << 63).reverse_bits();
        }
    }
}

/// The step for k = `K`, in each block of 2k bits of a word.
#[inline(always)]
fn fold<const K: u32>(word: u64) -> u64 {
    /// The low half of each block of 2^(i + 1) bits.
    const LOW_HALVES: [u64; 6] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0f0f_0f0f_0f0f_0f0f,
        0x00ff_00ff_00ff_00ff,
        0x0000_ffff_0000_ffff,
        0x0000_0000_ffff_ffff,
    ];
    let (smaller, own) = LOW_HALVES.split_at(K.ilog2() as usize);
    let mut upper = word >> K & own[0];
    for (i, low) in smaller.iter().enumerate() {
        upper = (upper & low) << (1 << i) | upper >> (1 << i) & low;
    }
    word ^ (upper << 1 & own[0])
}
